//! The balance lab.

use farside_ai::lab::{Brief, Lab, Measure, Outcome, Question, Rota, Study};
use farside_engine::files::{Options, Recipe};
use farside_engine::game::{BySide, Event, Player, Side};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

const VENUS: &str = "venus-platforms";

fn brief(scenario: &str, question: Question) -> Brief {
    Brief {
        recipe: Recipe::new(scenario, &Options::default()),
        question,
        players: BySide::both(Player::Random),
        swap_ends: false,
    }
}

fn played(brief: &Brief, numbers: Range<u64>, threads: usize) -> Study {
    Lab::new(brief, &[]).unwrap().run(numbers, threads, &AtomicBool::new(false), |_| ()).unwrap()
}

/// A study with those winners in each arm, and no game played.
fn supposed(brief: &Brief, winners: &[&dyn Fn(u64) -> Side], games: u64) -> Study {
    let mut study = Lab::new(brief, &[]).unwrap().study().clone();
    study.numbers.push(0..games);
    for (arm, winner) in study.arms.iter_mut().zip(winners) {
        let outcome =
            |game| Outcome { winner: Some(winner(game)), rounds: 5, score: BySide::default(), lost: BySide::default() };
        arm.outcomes = (0..games).map(outcome).collect();
    }
    study
}

fn first_if(holds: bool) -> Side {
    if holds { Side::First } else { Side::Second }
}

#[test]
fn a_study_is_the_same_on_any_threads_and_from_any_parts() {
    let brief = Brief { swap_ends: true, ..brief(VENUS, Question::Rule("acid-clouds".into())) };
    let whole = played(&brief, 10..16, 1);
    assert_eq!(played(&brief, 10..16, 3), whole);
    // The cut falls inside a pair.
    let (early, late) = (played(&brief, 10..13, 2), played(&brief, 13..16, 2));
    assert_eq!(late.merged(early.clone()), Ok(whole.clone()));
    let more = early.reopen(&[]).unwrap().run(13..16, 2, &AtomicBool::new(false), |_| ()).unwrap();
    assert_eq!(early.clone().merged(more), Ok(whole.clone()));
    assert_eq!(whole.merged(early), Err("game 10 would be counted twice".into()));
}

#[test]
fn studies_of_different_games_do_not_merge() {
    let [venus, luna] =
        [(VENUS, 0..1), ("luna-crater", 1..2)].map(|(id, numbers)| played(&brief(id, Question::Fairness), numbers, 1));
    assert!(venus.merged(luna).unwrap_err().contains("differ"));
}

#[test]
fn a_study_that_is_stopped_keeps_its_first_games() {
    let (brief, stop) = (brief(VENUS, Question::Fairness), AtomicBool::new(false));
    let halt = |study: &Study| stop.store(study.games() >= 2, Ordering::Relaxed);
    let partial = Lab::new(&brief, &[]).unwrap().run(0..100_000, 2, &stop, halt).unwrap();
    assert!((2..100_000).contains(&partial.games()));
    assert_eq!(partial, played(&brief, 0..partial.games() as u64, 1));
}

#[test]
fn each_seed_is_played_once_in_every_seating() {
    let rota = Rota { players: BySide([Player::Veteran, Player::Random]), swap_ends: true };
    let seatings = (8..12).map(|number| rota.seating(number));
    let seen: Vec<_> =
        seatings.map(|seating| (seating.seed, rota.seated(seating)[Side::First], seating.ends_swapped)).collect();
    assert_eq!(
        seen,
        [
            (8, Player::Veteran, false),
            (8, Player::Veteran, true),
            (8, Player::Random, false),
            (8, Player::Random, true)
        ]
    );
    let mirror = Rota { players: BySide::both(Player::Veteran), swap_ends: false };
    assert_eq!([8, 9].map(|number| mirror.seating(number).seed), [8, 9]);
}

#[test]
fn replays_hold_every_wound_and_loss_that_was_tallied() {
    for scenario in [VENUS, "tornado-alley"] {
        let study = played(&Brief { swap_ends: true, ..brief(scenario, Question::Fairness) }, 0..2, 2);
        let (arm, mut damage, mut models) = (&study.arms[0], BySide::both(0), BySide::both(0));
        let replays = [0, 1].map(|number| study.replay(arm, number, &[]).unwrap());
        for (table, record) in
            replays.iter().flat_map(|game| game.records().map(|record| (game.game().table(), record)))
        {
            match record.event {
                Event::Damaged { unit, lost, .. } => damage[table.side(unit)] += u64::from(lost.total()),
                Event::Destroyed { unit, .. } => models[table.side(unit)] += 1,
                _ => {}
            }
        }
        for side in Side::BOTH {
            let tolls = || arm.tally.causes[side].values();
            assert_eq!(tolls().map(|toll| toll.damage).sum::<u64>(), damage[side]);
            assert_eq!(tolls().map(|toll| toll.models).sum::<u64>(), models[side]);
            let dealt: u64 = arm.tally.weapons[side.other()].values().map(|used| used.toll.damage).sum();
            assert!(dealt > 0 && dealt <= damage[side]);
        }
        let [usual, swapped] = replays.each_ref().map(|game| game.game().table().stage.zones);
        assert_eq!(usual[Side::First], swapped[Side::Second]);
        assert_eq!(arm.tally.orders, replays.iter().map(|game| u64::from(game.game().table().orders)).sum::<u64>());
    }
}

#[test]
fn a_rule_is_blamed_only_in_the_games_that_have_it() {
    let study = played(&brief(VENUS, Question::Rule("meteors".into())), 0..6, 2);
    let blamed =
        study.compared().unwrap().map(|arm| arm.tally.ranked_causes().iter().any(|(cause, _)| *cause == "Meteors"));
    assert_eq!(blamed, [false, true]);
}

#[test]
fn a_verdict_claims_only_what_its_interval_allows() {
    let verdict = |in_ten: u64, games| {
        supposed(&brief(VENUS, Question::Fairness), &[&|game| first_if(game % 10 < in_ten)], games).verdict().headline
    };
    assert!(verdict(5, 1000).starts_with("It is fair"));
    assert!(verdict(2, 100).starts_with("It is lopsided: Ember Syndicate takes 80%"));
    assert!(verdict(6, 1000).starts_with("It leans to Cobalt Guild"));
    assert!(verdict(7, 10).contains("needs more games"));
}

#[test]
fn pairing_shows_a_change_that_two_separate_intervals_would_hide() {
    let brief = brief(VENUS, Question::Rule("acid-clouds".into()));
    let study = supposed(&brief, &[&|game| first_if(game % 20 < 10), &|game| first_if(game % 20 < 11)], 400);
    let (arms, measure) = (study.compared().unwrap(), Measure::SeatShare(Side::First));
    assert!(study.estimate(arms[0], measure).high > study.estimate(arms[1], measure).low);
    assert!(study.change(arms, measure).low > 0.0);
    assert_eq!(study.verdict().headline, "Cobalt Guild does better with Acid clouds.");
}

#[test]
fn worlds_are_sorted_into_good_and_poor() {
    let brief = brief(VENUS, Question::Worlds(["luna", "earth", "mars"].map(String::from).into()));
    let study = supposed(&brief, &[&|_| Side::Second, &|game| first_if(game % 4 < 2), &|_| Side::First], 40);
    assert_eq!(study.verdict().headline, "Cobalt Guild beats Ember Syndicate on Mars, and loses on Luna.");
}
