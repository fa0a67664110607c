//! `storms`, the flight hazards test, and the environmental phase.

use super::*;

#[test]
fn on_three_up_each_flying_aircraft_tests_and_is_destroyed_on_a_two() {
    let setup = under("storms", &[aircraft("A").with("models: 2").at(24.0, 24.0), tank("T").at(4.0, 44.0)]);
    assert_eq!(setup.begin(&[2]).dp("A").len(), 2);
    assert_eq!(setup.begin(&[3, 1, 2, 2, 1]).dp("A").len(), 2);
    assert_eq!(setup.begin(&[6, 6, 6, 1, 1, 5]).dp("A").len(), 1);
}

#[test]
fn a_fast_aircraft_is_destroyed_on_a_two_or_a_three() {
    let survives =
        |faces: &[u8]| under("storms", &[fast("A").at(24.0, 44.0), tank("T").at(4.0, 44.0)]).begin(faces).alive("A");
    assert_eq!([&[3, 1, 1, 5][..], &[3, 1, 2, 5], &[3, 2, 2]].map(survives), [false, false, true]);
}

#[test]
fn the_usual_crash_follows() {
    let play =
        under("storms", &[aircraft("A").at(24.0, 24.0), hulk("Below").at(24.0, 26.5)]).begin(&[3, 1, 1, 3, 3, 1]);
    assert_eq!((play.hits(), play.lost("Below")), (vec![("Below", 2, 10)], 1));
}

#[test]
fn an_aircraft_that_has_landed_or_is_off_the_table_does_not_test() {
    let setup = under("storms", &[aircraft("A").at(24.0, 30.0), aircraft("Waiting")]).mission("targets-of-opportunity");
    let mut play = setup.objective(24.0, 10.0).begin(&[1]);
    play.go("A", Verb::Land, 24.0, 24.0);
    play.next_round(&[], &[6]);
}

#[test]
fn events_combine_in_a_phase_before_each_round_s_activations_with_every_start_before_any_end() {
    let setup = under("unstable-battlefield", &[tank("A").at(4.0, 44.0)]).rule("storms").rule("orbital-debris");
    let mut play = setup.begin(&[1, 1, 1]);
    for _ in 0..2 {
        assert_eq!(play.causes(), ["storms", "orbital-debris", "unstable-battlefield"]);
        let began = play.last.iter().rposition(|record| matches!(record.event, Event::RoundBegan { .. })).unwrap();
        assert!(play.last[..began].iter().all(|record| record.rule.is_none()));
        assert!(matches!(play.events().last(), Some(Event::TurnPassed { .. })));
        play.next_round(&[], &[1, 1, 1]);
    }
}
