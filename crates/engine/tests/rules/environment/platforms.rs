//! `floating-platforms`, for every kind of unit. Pushes into a gap are in `pushes`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Fate, Severity, Verb};

/// A gap right across the table, from 20 to 21 south.
fn gap(setup: Setup) -> Setup {
    setup.void(0..36, 20..21)
}

#[test]
fn only_flyers_may_move_over_a_gap_or_stop_above_one() {
    for kind in Kind::mobile() {
        let play = kind.at(18.0, 22.0, gap);
        let may = [21.0, 20.5, 19.5].map(|y| play.can_go(kind.name(), Verb::Move, 18.0, y));
        assert_eq!(may, [true, kind == Kind::Wings, kind == Kind::Wings], "{kind:?}");
        let filled = kind.at(18.0, 22.0, |setup| gap(setup).without("floating-platforms"));
        assert!(filled.can_go(kind.name(), Verb::Move, 18.0, 20.5), "{kind:?}");
    }
    let mut play = Kind::Wings.at(18.0, 22.0, gap);
    play.go("A", Verb::Move, 18.0, 20.5);
    play.done("A");
    assert_eq!(play.lost("A"), 0);
}

#[test]
fn a_model_that_jumps_with_its_centre_into_a_gap_falls_alone() {
    use Kind::*;
    for kind in [Light, Medium, Heavy, UltraHeavy, UltraLights, Infantry, Suits] {
        for (y, fate) in [(21.0, None), (20.9, Some(Fate::Fell))] {
            let mut play = kind.at(18.0, 21.5, |setup| gap(setup).gravity(0.2));
            let jump = play.to(kind.name(), Verb::Jump, 18.0, y);
            let fatal = play.preview(&jump).risks.into_iter().find(|risk| risk.severity == Severity::Fatal);
            assert_eq!(fatal.is_some_and(|risk| risk.text.contains("Floating platforms")), fate.is_some());
            play.order(jump, &[]);
            let models = &play.game.table().piece(play.id(kind.name())).models;
            assert!(models[0].fate == fate && models[1..].iter().all(|model| model.fate.is_none()), "{kind:?} at {y}");
            assert_eq!(play.causes() == ["floating-platforms"], fate.is_some());
        }
    }
}

#[test]
fn a_gap_blocks_neither_sight_nor_a_jump() {
    let mut play = gap(duel(attacker("Medium", &["autocannon"]).jets(), medium("B", 18.0, 10.0))).start();
    assert_eq!(play.shots(Verb::Engage), [(4, 4)]);
    play.go("A", Verb::Jump, 18.0, 18.0);
    assert!(play.alive("A"));
}
