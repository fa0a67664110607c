//! Fauna ignore the permanent modifiers, but not the random events.

use super::*;

fn wild(squad: Squad) -> Squad {
    squad.stat("category", "Fauna").text("special", "Fauna").stat("size", "")
}

#[test]
fn gravity_does_not_change_their_move() {
    for rule in ["high-g", "low-g"] {
        let play = under(rule, &[tank("A").at(4.0, 44.0), wild(tank("Beast")).at(24.0, 24.0)]).begin(&[]);
        assert_eq!(play.stat("Beast", "Move").value, 4.0);
    }
}

#[test]
fn their_weapons_gain_no_energy_and_lose_no_accuracy() {
    let beast = wild(tank("Beast")).gun("-, 360, inf/inf, 1, 3+, E10").at(24.0, 4.0);
    let mut play = city(&[tank("A").at(24.0, 44.0)], &[beast]).rule("airless").rule("harsh-desert").begin(&[]);
    play.plain("A", Verb::Done, &[1]);
    assert_eq!(play.fired(), [(Mark::Model(play.id("A"), 0), Some(3), 10, 13)]);
}

#[test]
fn they_gain_no_evasion_and_no_cover() {
    for rule in ["lava-world", "jungle"] {
        let setup =
            firing("2+, E10", wild(tank("B")), 20.0).piece("Park", (24.0, 10.0), "shape: Round(4), height: 0.2");
        assert_eq!(accuracy(setup.rule(rule)), 2, "{rule}");
    }
}

#[test]
fn they_fly_freely_underground_but_a_storm_still_strikes_them() {
    let swarm = wild(aircraft("Swarm")).text("type", "Aircraft-S").at(24.0, 4.0);
    let setup = city(&[tank("A").at(24.0, 44.0)], &[swarm, tank("Far").at(47.0, 6.0)]);
    setup.clone().rule("subterranean").begin(&[]).next_round(&[], &[]);
    assert!(!setup.rule("storms").begin(&[3, 1, 1]).alive("Swarm"), "and an Aircraft-S does not crash");
}
