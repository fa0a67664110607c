//! Damage to scenery, collateral tokens and collapses. The building at 24,24 has Armour 10 and 10 DP.

use super::*;
use farside_engine::board::SceneryLook;

const CANNON: &str = "-, 360, inf/24, 1, 5+, E7";
const WRECKER: &str = "-, 360, inf/24, 1, 3+, E8, Dev-9 (Scenery)";
const TORCH: &str = "-, 360, 12/12, 1, 3+, E3, Flame";

fn street(stats: &str, enemies: &[Squad]) -> Setup {
    city(&[gunner(stats)], &[enemies, &[far()]].concat())
}

/// At the wall that faces "A".
fn garrison(name: &str) -> Squad {
    infantry(name).stat("dp", 20).at(24.0, 25.5)
}

fn small(setup: Setup, dp: u8) -> Play {
    setup.piece("Building", (24.0, 24.0), &format!("shape: Oblong(4, 4), height: 3, armour: 10, dp: {dp}")).begin(&[])
}

/// A building of 10 DP with 9 lost, whose collapse is the next thing that "A" does.
fn tottering(enemies: &[Squad]) -> Play {
    let mut play = small(street(WRECKER, enemies), 10);
    let wear = Wear { lost: 9, tokens: 0 };
    let event = Event::SceneryWorn { piece: 0, lost: 9, wear };
    play.game.apply(&farside_engine::game::Record { round: 1, rule: None, event });
    play
}

#[test]
fn scenery_is_hit_on_two_and_a_critical_does_one_dp_and_a_token() {
    for (faces, wear) in [(&[1][..], (0, 0)), (&[2, 2], (0, 0)), (&[2, 3], (1, 0)), (&[2, 5], (1, 1))] {
        let mut play = small(street(CANNON, &[]), 10);
        play.demolish("A", 24.0, 24.0, faces);
        assert_eq!(play.wear(), wear, "{faces:?}");
    }
}

#[test]
fn a_devastator_critical_on_scenery_is_not_doubled() {
    let mut play = small(street("-, 360, inf/24, 1, 3+, E7, Dev-3 (Scenery)", &[]), 10);
    play.demolish("A", 24.0, 24.0, &[2, 6]);
    assert_eq!(play.wear(), (3, 1));
}

#[test]
fn an_area_weapon_hits_scenery_d3_times_with_no_template() {
    let mut play = small(street(&format!("{CANNON}, Area"), &[tank("Near").at(27.0, 24.0)]), 10);
    play.demolish("A", 24.0, 24.0, &[2, 5, 3, 3, 3]);
    assert_eq!((play.wear(), play.alive("Near")), ((3, 0), true));
}

#[test]
fn tokens_resolve_at_round_up_and_stay_only_if_they_damage() {
    let mut play = small(street("-, 360, inf/24, 2, 3+, E7", &[]), 10);
    play.demolish("A", 24.0, 24.0, &[2, 2, 5, 5]);
    assert_eq!(play.wear(), (2, 2));
    play.next_round(&[6, 5], &[]);
    assert_eq!(play.wear(), (3, 1));
}

#[test]
fn a_token_always_damages_on_a_six() {
    let bunker =
        street("-, 360, inf/24, 1, 3+, E12", &[]).piece("Bunker", (24.0, 24.0), "shape: Oblong(4, 4), height: 3");
    let mut play = bunker.begin(&[]);
    play.demolish("A", 24.0, 24.0, &[2, 3]);
    play.next_round(&[6], &[]);
    assert_eq!(play.wear(), (2, 1));
}

#[test]
fn tokens_strike_a_garrison_at_once_with_no_criticals_and_no_body_cover() {
    for (face, lost) in [(2, 0), (3, 1), (6, 1)] {
        let mut play = small(street(CANNON, &[garrison("B")]), 10);
        play.demolish("A", 24.0, 24.0, &[2, 5, 1, face]);
        assert_eq!((play.wear(), 20 - play.dp("B")[0]), ((1, 0), lost), "{face}");
    }
}

#[test]
fn passive_saves_and_dodges_stop_tokens() {
    let nimble = garrison("B").text("cm", "P5+").text("special", "Dodge 4+");
    let mut play = small(street(CANNON, &[nimble]), 10);
    play.demolish("A", 24.0, 24.0, &[2, 5, 1, 6, 4, 4]);
    assert_eq!(play.dp("B"), [20]);
}

#[test]
fn flame_adds_a_token_hit_or_not_and_two_of_energy_2_to_what_is_flammable() {
    let mut play = small(street(TORCH, &[]), 10);
    play.demolish("A", 24.0, 24.0, &[1]);
    assert_eq!(play.wear(), (0, 1));
    let mut play =
        street(TORCH, &[garrison("B")]).piece("Forest", (24.0, 24.0), "shape: Oblong(4, 4), height: 3").begin(&[]);
    play.shoot("A", "B", &[1, 4, 5, 4, 5]);
    assert_eq!((play.wear(), play.dp("B")), ((1, 1), vec![19]));
}

#[test]
fn every_flame_adds_its_token_though_an_earlier_one_killed_the_target() {
    let torches = gunner(TORCH).gun(TORCH);
    let mut play = small(city(&[torches], &[garrison("B").stat("dp", 1), far()]), 10);
    play.shoot("A", "B", &[3, 4]);
    assert_eq!(play.wear(), (0, 2));
}

#[test]
fn a_collapse_hits_units_within_a_d3_that_many_times_and_leaves_tough_ground() {
    let sturdy = |name, x| tank(name).stat("dp", 9).at(x, 24.0);
    let mut play = tottering(&[sturdy("Near", 28.0), sturdy("Clear", 18.0)]);
    play.demolish("A", 24.0, 24.0, &[2, 2, 4, 3, 2]);
    assert_eq!((play.dp("Near"), play.dp("Clear")), (vec![8], vec![9]));
    let ruin = &play.game.table().board().scenery()[0];
    assert_eq!((ruin.look, ruin.rough, ruin.fabric.garrison), (SceneryLook::Rubble, true, false));
    assert!(play.game.sight(play.id("A"), play.id("Far")).is_some_and(|sight| sight.obstacle.is_none()));
}

#[test]
fn every_occupant_takes_one_roll_of_2d3_hits() {
    let mut play = tottering(&[garrison("B").stat("armour", 13).with("models: 2")]);
    play.demolish("A", 24.0, 24.0, &[2, 2, 6, 1, 3, 3, 3, 3, 3, 2, 2]);
    assert_eq!((play.dp("B"), play.is_inside("B")), (vec![17, 19], false));
}

#[test]
fn a_piece_of_nine_dp_just_vanishes() {
    let mut play = small(street(WRECKER, &[garrison("B"), tank("Near").at(27.0, 24.0)]), 9);
    play.demolish("A", 24.0, 24.0, &[2, 2]);
    assert_eq!(
        (play.dp("B"), play.alive("Near"), play.game.table().board().scenery()[0].rough),
        (vec![20], true, false)
    );
}

#[test]
fn a_falling_bunker_is_no_weapon_and_so_denies_no_passive_save() {
    let shielded = hulk().text("cm", "P4+").at(27.0, 24.0);
    let setup = city(&[gunner("-, 360, inf/24, 2, 3+, E9, Dev-5 (Scenery)")], &[shielded]);
    let mut play = setup.piece("Bunker", (24.0, 24.0), "shape: Oblong(4, 4), height: 3, dp: 10").begin(&[]);
    play.demolish("A", 24.0, 24.0, &[2, 2, 4, 4, 1, 2, 4, 4]);
    assert_eq!(play.dp("B"), [20]);
}
