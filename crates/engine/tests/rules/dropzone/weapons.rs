//! Weapons' special rules.

use super::*;

const SHELL: &str = "-, 360, inf/24, 1, 4+, E10, Area";

/// "B" is the target. "Near" and the friend "Mate" are touched by a template on it, and "Clear" is not.
fn crowd(stats: &str, more: Squad) -> Play {
    let sturdy = |name| tank(name).stat("dp", 9);
    let enemies = [sturdy("B").at(24.0, 24.0), sturdy("Near").at(26.7, 24.0), sturdy("Clear").at(24.0, 21.1), more];
    city(&[gunner(stats), sturdy("Mate").at(21.5, 24.0)], &enemies).begin(&[])
}

fn losses(play: &Play) -> [u8; 4] {
    ["B", "Mate", "Near", "Clear"].map(|name| 9 - play.dp(name)[0])
}

fn damage(stats: &str, target: Squad, faces: &[u8]) -> u8 {
    let mut play = range(stats, target.stat("dp", 20)).begin(&[]);
    play.shoot("A", "B", faces);
    20 - play.dp("B")[0]
}

#[test]
fn an_area_hit_strikes_all_that_its_template_touches_on_either_side() {
    let mut play = crowd(SHELL, far());
    play.shoot("A", "B", &[4, 3, 5, 3]);
    assert_eq!(losses(&play), [1, 2, 1, 0]);
}

#[test]
fn an_area_miss_grazes_the_target_alone_and_a_one_does_nothing() {
    for (faces, lost) in [(&[2, 5][..], 1), (&[3, 4], 0), (&[1], 0)] {
        let mut play = crowd(SHELL, far());
        play.shoot("A", "B", faces);
        assert_eq!(losses(&play), [lost, 0, 0, 0], "{faces:?}");
    }
}

#[test]
fn infantry_under_a_template_take_a_die_of_hits() {
    assert_eq!(damage(SHELL, infantry("B"), &[4, 3, 2, 1, 6]), 4);
}

#[test]
fn only_an_aa_template_touches_flying_aircraft() {
    let over = || aircraft("Over").at(24.0, 26.0);
    let mut play = crowd(SHELL, over());
    play.shoot("A", "B", &[4, 1, 1, 1]);
    assert!(play.alive("Over"));
    let mut play = crowd(&format!("{SHELL}, AA-1"), over());
    play.shoot("A", "B", &[4, 1, 1, 1, 2, 6]);
    assert!(!play.alive("Over"));
}

#[test]
fn devastator_does_its_number_to_the_types_that_it_names_and_the_best_applies() {
    let gun = "-, 360, inf/24, 1, 3+, E10, Dev-2 (All), Dev-3 (Vehicle)";
    assert_eq!([3, 5].map(|face| damage(gun, tank("B"), &[3, face])), [3, 6]);
    assert_eq!(damage(gun, infantry("B"), &[3, 2]), 4);
    assert_eq!(damage("-, 360, inf/24, 1, 3+, E10, Dev-3 (Infantry)", tank("B"), &[3, 3]), 1);
}

#[test]
fn focus_gives_up_hits_for_energy() {
    let gun = "-, 360, inf/24, 3, 3+, E6, Focus-2";
    assert_eq!(damage(gun, tank("B").stat("armour", 15), &[3, 3, 3, 5]), 1, "three hits make one of E10");
    assert_eq!(damage(gun, tank("B").stat("armour", 15), &[3, 3, 3, 4]), 0);
    assert_eq!(damage(gun, tank("B").stat("armour", 15), &[3, 3, 1]), 0, "E8 cannot harm it");
}

#[test]
fn reduced_loses_shots_with_each_dp() {
    let men = infantry("A").gun("-, 360, 36/12, 4, 3+, E3, Reduced-1").at(24.0, 34.0);
    let mut play = city(&[men], &[infantry("B").at(24.0, 24.0)]).begin(&[]);
    play.set_dp("A", 0, 3);
    play.shoot("A", "B", &[1, 1]);
}

#[test]
fn reduced_shots_merge_into_one_of_at_most_energy_9() {
    for (shots, energy) in [(4, 6), (9, 9)] {
        let mut play =
            range(&format!("-, 360, 36/12, {shots}, 3+, E3, Reduced-1"), hulk().stat("armour", 12)).begin(&[]);
        play.shoot("A", "B", &[3, 6]);
        assert_eq!(play.fired()[0].2, energy);
    }
}

#[test]
fn a_merged_shot_reaches_aircraft_within_six() {
    let refusal = |y| {
        city(&[gunner("-, 360, 36/12, 4, 3+, E3, Reduced-1")], &[aircraft("B").at(24.0, y)])
            .begin(&[])
            .why_no_shot("A", "B")
    };
    assert_eq!(refusal(29.0), "");
    assert_says(refusal(27.0), "out of range");
}

#[test]
fn penetrative_always_damages_on_a_six() {
    let dart = "-, 360, inf/24, 1, 3+, E3, Penetrative";
    assert_eq!([5, 6].map(|face| damage(dart, tank("B"), &[3, face])), [0, 1]);
}

#[test]
fn a_destroyer_hit_is_a_critical_with_no_damage_roll_which_passive_saves_still_stop() {
    let missile = "-, 360, inf/24, 1, 3+, E10, Destroyer 5+";
    assert_eq!(damage(missile, tank("B"), &[5]), 2);
    assert_eq!(damage(missile, tank("B"), &[4, 3]), 1);
    assert_eq!(damage(missile, tank("B").text("cm", "P4+"), &[6, 4, 3]), 1);
}

#[test]
fn a_resilient_unit_takes_no_criticals() {
    assert_eq!(damage(RIFLE, tank("B").text("special", "Resilient"), &[3, 6]), 1);
}

#[test]
fn strafe_fires_again_at_models_within_three_of_another_target() {
    let start = range("-, 360, inf/24, 1, 2+, E12, Strafe-2", tank("B").with("models: 2")).begin(&[]);
    let survivors = |apart: f64, faces: &[u8]| {
        let mut play = start.clone();
        play.place("B", Some(1), 24.0 + apart, 24.0);
        play.shoot("A", "B", faces);
        play.dp("B").len()
    };
    assert_eq!(survivors(3.0, &[2, 2, 2, 2]), 0);
    assert_eq!(survivors(3.5, &[1, 2, 2]), 1);
}

#[test]
fn only_one_weapon_of_an_alt_group_fires_in_a_round() {
    let shooter = gunner("-, 360, inf/24, 1, 3+, E8, Alt-1").gun("-, 360, inf/24, 1, 3+, E11, Alt-1");
    let mut play = city(&[shooter], &[hulk().at(24.0, 24.0)]).begin(&[]);
    play.shoot("A", "B", &[1]);
    assert_eq!(play.fired()[0].2, 11);
}

#[test]
fn a_limited_weapon_runs_out() {
    let mut play = range("-, 360, inf/24, 1, 3+, E10, Limited-2", hulk()).begin(&[]);
    for _ in 0..2 {
        play.shoot("A", "B", &[1]);
        play.next_round(&[], &[]);
    }
    assert_says(play.why_no_shot("A", "B"), "no uses left");
}
