//! The wording of the log.

use crate::support::*;
use farside_engine::game::{Side, Verb};

#[test]
fn a_mine_is_put_down_to_whoever_placed_it() {
    let mut play = alone(attacker("Medium", &[]).upgrades(&["mine-drone-carrier"])).start();
    play.mine(Side::First, 5.0, 5.0);
    assert_says(play.log(), "The referee places the mine at 5");
    assert!(!play.log().contains("A places"));
    play.lay("A", 18.0, 21.0);
    assert_says(play.log(), "A places a mine at 18");
}

#[test]
fn a_name_that_ends_in_s_takes_only_an_apostrophe() {
    for (name, its) in [("Scouts", "Scouts' Laser"), ("Anvil", "Anvil's Laser")] {
        let mut play = duel(medium(name, 18.0, 24.0).weapons(&["laser"]), target("Medium")).start();
        play.attack(play.against(name, Verb::Engage, "B"), &[6, 6]);
        assert_says(play.log(), its);
    }
}
