//! Drag, Tether and Magnetic Grapples.

use crate::support::*;
use farside_engine::game::{LinkKind::Tether, Ruling, Status, Verb};

fn harpooner() -> Unit {
    hev("A", "UltraHeavy").at(18.0, 30.0).weapons(&["harpoon-gun"])
}

/// One point of damage, and then the Drag's die.
fn harpooned(setup: Setup, drag: u8) -> Play {
    let mut play = setup.start();
    play.engage("A", "B", &[failing(1, 6), vec![drag]].concat());
    play
}

#[test]
fn drag_pulls_a_die_and_four_and_the_gap_in_class() {
    for (class, gap) in CLASSES.into_iter().zip([3.0, 2.0, 1.0, 0.0]) {
        let play = harpooned(duel(harpooner(), hev("B", class).at(18.0, 16.0)), 2);
        assert_near(play.at("B"), 18.0, 16.0 + 2.0 + 4.0 + gap);
        assert!(play.holds("A", Tether, "B"));
    }
}

#[test]
fn a_drag_into_the_attacker_hurts_only_the_target_and_into_another_unit_both() {
    let play = harpooned(duel(harpooner(), target("Medium")), 6);
    assert_near(play.at("B"), 18.0, 30.0 - 2.4);
    assert_eq!([play.health("A"), play.health("B")], [(12, 10), (6, 6)]);
    let play = harpooned(table(&[harpooner(), medium("C", 18.0, 24.0)], &[target("Medium")]), 6);
    assert_near(play.at("B"), 18.0, 22.0);
    assert_eq!([play.health("B"), play.health("C")], [(6, 6), (7, 6)]);
}

#[test]
fn a_drag_over_an_edge_destroys_and_leaves_no_tether() {
    let play = harpooned(table(&[harpooner()], &[target("Medium"), medium("D", 34.0, 2.0)]).void(0..36, 22..26), 1);
    assert!(!play.alive("B") && play.game.table().links.is_empty());
}

#[test]
fn nothing_drags_a_flyer_or_a_fortification() {
    let bunkers = asset("B", "infantry-outpost", &["bunker+missile-pack"; 2]);
    for (enemy, name) in [(strike_wings("B"), "B"), (bunkers, "B-1")] {
        let mut play = duel(harpooner(), enemy.at(18.0, 18.0)).start();
        play.engage("A", name, &failing(1, 6));
        assert_near(play.at(name), 18.0, 18.0);
    }
}

fn tethered(faces: &[u8]) -> Play {
    let first = [attacker("Medium", &["mag-tether"]), medium("C", 2.0, 34.0), medium("E", 6.0, 34.0)];
    let mut play = table(&first, &[target("Medium").upgrades(&["jump-jets", "directional-thruster"])]).start();
    play.engage("A", "B", faces);
    play.done("A");
    play
}

#[test]
fn a_tether_needs_damage_and_then_bars_any_move_that_ends_farther_away() {
    assert!(tethered(&[6; 3]).can_go("B", Verb::Move, 18.0, 17.0));
    let play = tethered(&failing(1, 3));
    for verb in [Verb::Move, Verb::Jump, Verb::Dash] {
        assert_says(play.refusal(play.to("B", verb, 18.0, 17.9)), "Tethered");
        assert!(play.can_go("B", verb, 18.0, 19.0));
    }
    assert!(play.can_go("B", Verb::Move, 24.0, 24.0));
}

#[test]
fn a_tether_breaks_on_four_up_after_an_activation_but_not_an_overdrive() {
    let mut play = tethered(&failing(1, 3));
    let mut freed = play.clone();
    freed.plain("B", Verb::Done, &[4]);
    play.plain("B", Verb::Done, &[3]);
    play.done("C");
    play.plain("B", Verb::Overdrive, &[]);
    play.done("B");
    assert_eq!([freed, play].map(|play| play.holds("A", Tether, "B")), [false, true]);
}

#[test]
fn a_tether_ends_with_the_attacker() {
    let mut play = tethered(&failing(1, 3));
    play.order(Ruling::Remove(play.id("A")), &[]);
    assert!(play.can_go("B", Verb::Move, 18.0, 12.0));
}

#[test]
fn a_shock_net_staggers_and_tethers() {
    let mut play = duel(attacker("Medium", &["shock-net"]), medium("B", 18.0, 22.0)).start();
    play.smash("A", "B", &failing(1, 5 + 1));
    assert!(play.has("B", Status::Stagger) && play.holds("A", Tether, "B"));
}

#[test]
fn grapples_tether_an_enemy_that_their_model_moves_into_contact_with() {
    for (leader, y, held) in [("netter", 19.5, true), ("netter", 19.8, false), ("aa", 19.5, false)] {
        let mut play = duel(assault("A", [leader, "aa", "aa", "aa"]).at(18.0, 24.0), target("Medium")).start();
        play.go("A", Verb::Move, 18.0, y);
        assert_eq!(play.holds("A", Tether, "B"), held, "{leader} at {y}");
    }
}
