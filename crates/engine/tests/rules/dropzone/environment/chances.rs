//! How often the random events come over seeded games, against their arithmetic and against the forecast.

use super::*;
use crate::environment::forecast::{eve_of, margin};
use farside_engine::game::{Game, Record, UnitId};

const GAMES: u32 = 1_500;
const ROUNDS: u32 = 4_000;
const SAMPLES: u32 = 4_000;
const EVENTS: [&str; 5] = ["storms", "tornadoes", "earthquakes", "orbital-debris", "unstable-battlefield"];

/// For each round that is played in each game, the markers that a rule places.
fn placings(rule: &str) -> Vec<Vec<Vec<(Point, f64)>>> {
    let fresh = city(&[behemoth("A").at(3.0, 45.0)], &[behemoth("B").at(45.0, 3.0)]).rule(rule).game();
    let play = |seed: u32| {
        let (mut game, mut dice) = (fresh.clone(), Dice::new(seed.into(), &[]));
        let mut records = game.open(&mut dice);
        while game.decision().is_some() {
            let order = idle(&game);
            records.extend(game.resolve(&order, &mut dice).unwrap());
        }
        let mut rounds = vec![Vec::new(); game.table().round.into()];
        for Record { round, event, .. } in records {
            if let Event::HazardPlaced { at, heading, .. } = event {
                rounds[usize::from(round) - 1].push((at, heading.degrees()));
            }
        }
        rounds
    };
    (0..GAMES).map(play).collect()
}

#[track_caller]
fn assert_rate(what: impl std::fmt::Debug, outcomes: impl Iterator<Item = bool>, chance: f64) {
    let (trials, times) = outcomes.fold((0, 0), |(trials, times), came| (trials + 1, times + u32::from(came)));
    let seen = f64::from(times) / f64::from(trials);
    assert!((seen - chance).abs() <= margin(chance, trials), "{what:?}: {times} of {trials}, against {chance}");
}

#[test]
fn storms_come_in_four_rounds_of_six_and_tornadoes_in_two() {
    for (rule, faces) in [("storms", 4.0), ("tornadoes", 2.0)] {
        assert_rate(rule, placings(rule).concat().iter().map(|placed| !placed.is_empty()), faces / 6.0);
    }
}

#[test]
fn debris_falls_in_half_of_all_rounds_in_each_number_of_pieces_alike() {
    let rounds = placings("orbital-debris").concat();
    for pieces in 0..=6 {
        let chance = if pieces == 0 { 0.5 } else { 0.5 / 6.0 };
        assert_rate(pieces, rounds.iter().map(|placed| placed.len() == pieces), chance);
    }
}

#[test]
fn each_quarter_shakes_in_one_round_of_six() {
    let rounds = placings("unstable-battlefield").concat();
    for middle in [(12.0, 12.0), (36.0, 12.0), (36.0, 36.0), (12.0, 36.0)] {
        let shakes = |placed: &Vec<(Point, f64)>| placed.iter().any(|(at, _)| (at.x, at.y) == middle);
        assert_rate(middle, rounds.iter().map(shakes), 1.0 / 6.0);
    }
}

#[test]
fn every_game_has_one_earthquake_likelier_each_round_and_from_each_edge_and_point_alike() {
    let games = placings("earthquakes");
    assert!(games.iter().all(|rounds| rounds.concat().len() == 1));
    let mut calm = 1.0;
    for round in 1..=6 {
        let now = round as f64 / 6.0;
        assert_rate(round, games.iter().map(|rounds| !rounds[round - 1].is_empty()), calm * now);
        calm *= 1.0 - now;
    }
    // A corner belongs to two edges, and so is twice as likely as a middle.
    for (eighth, chance) in (0..8).zip([1.0 / 12.0, 2.0 / 12.0].into_iter().cycle()) {
        let heads = |rounds: &Vec<Vec<(Point, f64)>>| (rounds.concat()[0].1 / 45.0).round() as i32 % 8 == eighth;
        assert_rate(eighth, games.iter().map(heads), chance);
    }
}

/// Squads and buildings that nothing can harm, with the game one order short of round 2.
fn probes(rule: &str) -> Game {
    let stout = |name: &str, x, y| hulk(name).stat("armour", 20).at(x, y);
    let first = [stout("A", 24.0, 30.0), stout("B", 9.0, 22.0), aircraft("C").stat("armour", 20).at(33.0, 33.0)];
    let walls = |setup: Setup, at| setup.piece("Building", at, "shape: Oblong(5, 3), height: 3, turn: 30, armour: 20");
    let setup =
        [(24.0, 24.0), (14.0, 12.0), (40.0, 20.0)].into_iter().fold(city(&first, &[stout("D", 40.0, 6.0)]), walls);
    eve_of(1, setup.rule(rule).begin(&[1]).game, &mut Dice::new(SEED, &[]))
}

#[test]
fn the_forecast_of_each_event_matches_resolved_rounds_for_squads_and_for_buildings() {
    for rule in EVENTS {
        let (eve, mut dice) = (probes(rule), Dice::new(SEED, &[]));
        let rounds: Vec<Vec<Record>> =
            (0..ROUNDS).map(|_| eve.clone().resolve(&idle(&eve), &mut dice).unwrap()).collect();
        let (table, own) = (eve.table(), &eve.table().stage.rules[0]);
        let prospect = table.forecast(SAMPLES).prospects.remove(0);
        assert_eq!(prospect.exact, !["tornadoes", "orbital-debris"].contains(&rule));
        let agrees = |chance: f64, struck: &dyn Fn(&Event) -> bool| {
            let times = rounds.iter().filter(|records| records.iter().any(|record| struck(&record.event))).count();
            let seen = times as f64 / f64::from(ROUNDS);
            let allowed = margin(chance, ROUNDS) + if prospect.exact { 0.0 } else { margin(seen, SAMPLES) };
            assert!((chance - seen).abs() <= allowed, "{rule}: forecast {chance}, and seen {seen}");
        };
        let threatened: Vec<UnitId> = table.in_play().filter(|unit| !table.threats(*unit, own).is_empty()).collect();
        assert!(!threatened.is_empty());
        for unit in threatened {
            agrees(prospect.chance(&[table.base(unit, 0)]), &|event| *event == Event::HazardStruck { unit });
        }
        for (index, piece) in table.board().scenery().iter().enumerate().filter(|_| rule != "storms") {
            let hit = |event: &Event| matches!(event, Event::Fired { at, .. } if *at == Mark::Scenery(index));
            agrees(prospect.chance_for_scenery(piece.footprint()), &hit);
        }
    }
}

#[test]
fn a_move_into_a_building_is_told_the_chance_for_the_building() {
    let play = under("earthquakes", &[infantry("A").at(24.0, 28.0)]).building(24.0, 24.0).begin(&[1]);
    let warnings = play.warnings(&play.to("A", Verb::Move, 24.0, 24.0));
    assert_says(warnings, "Fault may reach its building (33%), which takes 3d6 E10 hits");
}

#[test]
fn a_bot_expects_a_frail_building_on_every_fault_line_to_fall_and_a_bunker_to_stand() {
    let bunker = "shape: Oblong(4, 4), height: 3, armour: 13, dp: 30";
    let setup = under("earthquakes", &[tank("A").at(4.0, 30.0)]);
    let fall = |setup: Setup| farside_engine::game::Outlook::new(setup.begin(&[1]).game.table()).collapses[0];
    // The fault opens in round 2 on 5+, and its 3d6 hits average 8.75 DP of the building's 10.
    assert!((0.1..1.0 / 3.0).contains(&fall(setup.clone().building(24.0, 24.0))));
    assert!(fall(setup.piece("Bunker", (24.0, 24.0), bunker)) < 0.01);
}
