//! From the roll to hit to the last save.

use super::*;

/// The DP that one shot of Energy 10 takes from "B".
fn damage(stats: &str, target: Squad, faces: &[u8]) -> u8 {
    let mut play = range(stats, target).begin(&[]);
    play.shoot("A", "B", faces);
    20 - play.dp("B")[0]
}

#[test]
fn the_damage_roll_follows_its_table() {
    // Armour less Energy, and the least faces that damage and that are a critical.
    for (gap, damages, critical) in
        [(-1, 2, 2), (0, 2, 2), (1, 2, 3), (2, 2, 4), (3, 3, 5), (4, 4, 6), (5, 5, 7), (6, 6, 7)]
    {
        let start = range(RIFLE, hulk().stat("armour", 10 + gap)).begin(&[]);
        for face in 1..=6 {
            let mut play = start.clone();
            play.shoot("A", "B", &[3, face]);
            assert_eq!(20 - play.dp("B")[0], u8::from(face >= damages) + u8::from(face >= critical), "{gap}, {face}");
        }
    }
}

#[test]
fn a_six_does_not_damage_by_itself() {
    assert_says(range(RIFLE, hulk().stat("armour", 17)).begin(&[]).why_no_shot("A", "B"), "too weak");
}

#[test]
fn a_one_always_misses_and_a_six_always_hits() {
    assert_eq!(damage("-, 360, inf/24, 1, 1+, E10", hulk(), &[1]), 0);
    assert_eq!(damage(RIFLE, hulk().text("cm", "E+5"), &[5]), 0);
    assert_eq!(damage(RIFLE, hulk().text("cm", "E+5"), &[6, 3]), 1);
}

#[test]
fn a_weapon_with_no_accuracy_hits_without_a_roll() {
    assert_eq!(damage("-, 360, inf/24, 2, -, E10", hulk().text("cm", "E+5"), &[3, 2]), 1);
}

#[test]
fn active_countermeasures_force_the_shorter_range_which_runs_between_centres() {
    let refusal = |stats, cm| range(stats, hulk().text("cm", cm)).begin(&[]).why_no_shot("A", "B");
    assert_eq!(refusal("-, 360, 10/9, 1, 3+, E10", "E+1"), "");
    assert_eq!(refusal("-, 360, 12/10, 1, 3+, E10", "A"), "");
    assert_says(refusal("-, 360, 10/9, 1, 3+, E10", "A"), "out of range");
}

#[test]
fn range_is_measured_up_to_an_aircraft() {
    let flak = "-, 360, 10/10, 1, 3+, E10, AA-0";
    assert_says(range(flak, aircraft("B")).begin(&[]).why_no_shot("A", "B"), "out of range");
}

#[test]
fn a_passive_save_is_rolled_for_each_point_after_criticals_and_devastator() {
    let shielded = || hulk().text("cm", "P5+");
    assert_eq!(damage(RIFLE, shielded(), &[3, 5, 5, 4]), 1);
    assert_eq!(damage("-, 360, inf/24, 1, 3+, E10, Dev-2 (Vehicle)", shielded(), &[3, 5, 6, 1, 2, 4]), 3);
}

#[test]
fn a_weapon_of_energy_13_denies_passive_saves_but_focus_does_not() {
    let shielded = || hulk().text("cm", "P2+").stat("armour", 17);
    assert_eq!(damage("-, 360, inf/24, 1, 3+, E13", shielded(), &[3, 4]), 1);
    assert_eq!(damage("-, 360, inf/24, 2, 3+, E10, Focus-3", shielded(), &[3, 3, 4, 2]), 0);
}

#[test]
fn arcs_are_quarters_tested_on_the_targets_centre() {
    let bears = |arc: &str, facing: u16| {
        let shooter = gunner(&format!("-, {arc}, inf/24, 1, 3+, E10")).with(&format!("facing: {facing}"));
        city(&[shooter], &[hulk().at(24.0, 24.0)]).begin(&[]).why_no_shot("A", "B").is_empty()
    };
    assert_eq!([44, 46, 316, 314].map(|facing| bears("F", facing)), [true, false, true, false]);
    assert_eq!([0, 90, 180, 270].map(|facing| bears("S(Left)", facing)), [false, true, false, false]);
    assert_eq!([0, 90, 180, 270].map(|facing| bears("S/R", facing)), [false, true, true, true]);
}

#[test]
fn move_and_fire_limits_the_move_in_either_order() {
    let start = range("2, 360, inf/24, 1, 3+, E10", hulk()).begin(&[]);
    let after = |inches: f64| {
        let mut play = start.clone();
        play.go("A", Verb::Move, 24.0 + inches, 34.0);
        play.why_no_shot("A", "B").is_empty()
    };
    assert_eq!([after(2.0), after(2.1)], [true, false]);
    let mut play = start.clone();
    play.shoot("A", "B", &[1]);
    assert_eq!([26.0, 26.1].map(|x| play.can_go("A", Verb::Move, x, 34.0)), [true, false]);
}

#[test]
fn turning_counts_as_moving() {
    let shooter = gunner("0, 360, inf/24, 1, 3+, E10");
    let start = city(&[shooter, tank("Mate").at(4.0, 44.0)], &[hulk().at(24.0, 24.0)]).begin(&[]);
    let mut play = start.clone();
    play.go("A", Verb::Move, 24.0, 34.0);
    assert_ne!(play.why_no_shot("A", "B"), "");
    let mut play = start;
    play.shoot("A", "B", &[1]);
    assert!(!play.may("A", Verb::Move));
}

#[test]
fn one_weapons_shots_all_go_at_one_model_and_overkill_is_wasted() {
    let mut play = range("-, 360, inf/24, 3, 3+, E10", tank("B").with("models: 3")).begin(&[]);
    play.shoot("A", "B", &[6, 6, 6, 6, 6, 6]);
    assert_eq!(play.dp("B"), [1, 1]);
}

#[test]
fn a_squad_spreads_its_weapons_over_the_models_of_its_target() {
    let shooters = gunner("-, 360, inf/24, 1, 2+, E12").with("models: 3");
    let mut play = city(&[shooters], &[tank("B").with("models: 3").at(24.0, 24.0), far()]).begin(&[]);
    play.shoot("A", "B", &[2; 6]);
    assert!(!play.alive("B"));
}

#[test]
fn each_weapon_may_take_its_own_target_or_be_held() {
    let shooter = gunner(RIFLE).gun(RIFLE).gun(RIFLE);
    let mut play = city(&[shooter], &[hulk().at(24.0, 24.0), tank("C").at(30.0, 24.0)]).begin(&[]);
    let attack = Attack { split: vec![(1, Some(play.id("C"))), (2, None)], ..Attack::on(play.id("B")) };
    play.order(Action { unit: play.id("A"), verb: Verb::Shoot, aim: Aim::Target(attack) }, &[3, 3, 3, 3]);
    assert_eq!((play.dp("B"), play.alive("C")), (vec![19], false));
}

#[test]
fn solid_scenery_blocks_sight_and_squad_mates_do_not() {
    assert_says(range(RIFLE, hulk()).building(24.0, 29.0).begin(&[]).why_no_shot("A", "B"), "no line of sight");
    let mut play = city(&[gunner(RIFLE).with("models: 2")], &[hulk().at(24.0, 24.0)]).begin(&[]);
    play.place("A", Some(1), 24.0, 32.0);
    play.shoot("A", "B", &[1, 1]);
}
