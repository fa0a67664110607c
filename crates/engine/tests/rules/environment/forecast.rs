//! The forecast, against rounds that the game itself resolves.

use super::{examples::example, inventions::fixture};
use crate::support::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Aim, Event, Game, Severity, UnitId, Verb};
use farside_engine::geometry::{Circle, Point};

const ROUNDS: u32 = 10_000;
const SAMPLES: u32 = 4_000;

/// Units with no Armor, so that every hazard has something to do to them, near and far from where each falls.
fn probes() -> Setup {
    let places =
        [(3.0, 10.0), (10.0, 19.5), (15.0, 15.0), (20.5, 22.5), (26.0, 16.5), (30.0, 30.0), (18.0, 6.0), (33.0, 4.0)];
    let units: Vec<Unit> = (0..).zip(places).map(|(n, (x, y))| medium(&format!("P{n}"), x, y).worn(8, 0)).collect();
    table(&units[..4], &units[4..])
}

/// The game with one order left in that round.
pub fn eve_of(round: u8, mut game: Game, dice: &mut Dice) -> Game {
    loop {
        let before = game.clone();
        game.resolve(&idle(&before), dice).unwrap();
        if game.table().round > round {
            return before;
        }
    }
}

/// For each unit, how often it is struck before units next act, and how often its place is then under a marker.
fn frequencies(eve: &Game) -> Vec<[f64; 2]> {
    let (order, mut dice) = (idle(eve), Dice::new(SEED, &[]));
    let mut counts = vec![[0, 0]; eve.table().pieces.len()];
    for _ in 0..ROUNDS {
        let mut game = eve.clone();
        let (records, table) = (game.resolve(&order, &mut dice).unwrap(), game.table());
        for (unit, [struck, covered]) in table.units().zip(&mut counts) {
            let mut swaths = table.markers.iter().filter_map(|marker| table.swath(marker));
            *struck += u32::from(records.iter().any(|record| record.event == Event::HazardStruck { unit }));
            *covered += u32::from(swaths.any(|swath| swath.touches(eve.table().base(unit, 0))));
        }
    }
    counts.into_iter().map(|each| each.map(|count| f64::from(count) / f64::from(ROUNDS))).collect()
}

/// Four standard errors, and none at all for what is sure or impossible.
pub fn margin(chance: f64, trials: u32) -> f64 {
    4.0 * (chance * (1.0 - chance) / f64::from(trials)).abs().sqrt() + 1e-9
}

fn assert_forecast_holds(rule: &str, round: u8, exact: bool) {
    let (mut game, mut dice) = (probes().rule(rule).game(), Dice::new(SEED, &[]));
    game.open(&mut dice);
    let eve = eve_of(round, game, &mut dice);
    let (prospect, frequencies) = (eve.table().forecast(SAMPLES).prospects.remove(0), frequencies(&eve));
    assert_eq!(prospect.exact, exact, "{rule}");
    assert!(frequencies.iter().flatten().any(|frequency| *frequency > 0.0), "{rule} reaches no probe");
    for unit in eve.table().in_play() {
        let base = [eve.table().base(unit, 0)];
        for (chance, seen) in
            [prospect.chance(&base), prospect.chance_inside(&base)].into_iter().zip(frequencies[unit.0])
        {
            let allowed = margin(chance, ROUNDS) + if exact { 0.0 } else { margin(seen, SAMPLES) };
            assert!((chance - seen).abs() <= allowed, "{rule} on {unit:?}: forecast {chance}, and seen {seen}");
        }
    }
}

#[test]
fn the_forecast_of_each_shipped_hazard_matches_ten_thousand_rounds() {
    for rule in ["acid-clouds", "lightning", "meteors", "magnetic-storm", "quakes"] {
        assert_forecast_holds(rule, 2, true);
    }
    assert_forecast_holds("tornadoes", 2, false);
    assert_forecast_holds("orbital-debris", 2, false);
    assert_forecast_holds("unstable-battlefield", 2, true);
}

#[test]
fn the_forecast_of_each_example_matches_ten_thousand_rounds() {
    for id in ["geysers", "dawn-line", "sand-worm", "crumbling-deck"] {
        assert_forecast_holds(&example(id), 1, true);
    }
}

#[test]
fn the_forecast_of_other_house_rules_matches_ten_thousand_rounds() {
    for id in ["rising-tide", "fog-bank", "solar-flare", "falling-debris"] {
        assert_forecast_holds(&fixture(id), 2, true);
    }
}

#[test]
fn a_moves_preview_gives_the_frequency_with_which_its_destination_is_struck() {
    let moves =
        [("quakes".into(), (20.0, 16.0)), (example("geysers"), (18.0, 16.5)), (example("sand-worm"), (18.0, 29.0))];
    for (rule, (x, y)) in moves {
        let setup = alone(medium("A", 18.0, 24.0)).rule(&rule);
        let mut play = setup.start_rolling(if rule.contains("worm") { &[1] } else { &[] });
        let action = play.to("A", Verb::Move, x, y);
        let danger = play.preview(&action).risks.into_iter().find(|risk| risk.severity == Severity::Danger).unwrap();
        let shown = danger.text.split(['(', '%']).nth(1).unwrap().parse::<f64>().unwrap() / 100.0;
        play.order(action, &[]);
        let seen = frequencies(&eve_of(1, play.game, &mut Dice::new(SEED, &[])))[0][0];
        assert!((shown - seen).abs() <= 0.005 + margin(shown, ROUNDS), "{}, and seen {seen}", danger.text);
    }
}

#[test]
fn a_squadrons_preview_counts_only_the_models_that_the_hazard_can_harm() {
    let setup = alone(asset("A", "light-vehicles", &["engineering", "recon"]).at(18.0, 10.0)).rule("acid-clouds");
    let mut play = setup.start_rolling(&[4, 2]);
    play.line_up("A", &[(13.0, 10.0), (16.0, 10.0)]);
    let mut action = play.to("A", Verb::Move, 13.0, 10.0);
    for (x, harmed) in [(16.0, false), (11.0, true)] {
        if let Aim::Place { posts, .. } = &mut action.aim {
            *posts = vec![(1, Point::new(x, 10.0))];
        }
        assert_eq!(play.warnings(&action).contains("Acid cloud"), harmed);
    }
}

#[test]
fn what_is_certain_is_a_ghost_and_the_rest_is_a_field_of_chances() {
    let play = alone(medium("A", 18.0, 24.0)).rule("acid-clouds").rule("lightning").start_rolling(&[4, 2]);
    let [acid, lightning] = &play.game.table().forecast(1).prospects[..] else { panic!("two prospects") };
    let ghosts: Vec<Point> = acid.certain().map(|swath| swath.footprint.centre()).collect();
    assert_eq!((ghosts.len(), lightning.certain().count()), (1, 0));
    assert_near(ghosts[0], 7.0, 10.0);

    let field = lightning.field((37, 37), 1.0);
    for (x, y) in (0..37).flat_map(|x| (0..37).map(move |y| (x, y))) {
        let off = |at: usize| (1..=6).map(|face| at.abs_diff(5 * face).pow(2)).min().unwrap();
        let expected = if off(x) + off(y) <= 4 { 1.0 / 36.0 } else { 0.0 };
        let exact = lightning.chance(&[Circle::new(Point::new(x as f64, y as f64), 0.0)]);
        assert!((f64::from(field[y * 37 + x]) - expected).abs() < 1e-6 && (exact - expected).abs() < 1e-9, "{x},{y}");
    }
}

#[test]
fn the_field_of_a_slanting_fault_is_its_chance_at_each_point() {
    let play = alone(medium("A", 18.0, 24.0)).rule("earthquakes").start_rolling(&[1]);
    let prospect = play.game.table().forecast(1).prospects.remove(0);
    assert!(prospect.exact);
    for (index, chance) in prospect.field((25, 25), 1.5).into_iter().enumerate() {
        let at = Point::new((index % 25) as f64, (index / 25) as f64) * 1.5;
        assert!((f64::from(chance) - prospect.chance(&[Circle::new(at, 0.0)])).abs() < 1e-4, "at {at}");
    }
}

#[test]
fn nothing_is_forecast_for_a_round_that_will_not_be_played() {
    let mut play = alone(medium("A", 18.0, 24.0)).rule("tornadoes").start_rolling(&[1]);
    let chance =
        |play: &Play| play.game.table().forecast(SAMPLES).prospects[0].chance(&[play.game.table().base(UnitId(0), 0)]);
    for _ in 0..4 {
        assert!(chance(&play) > 0.0);
        play.finish_round(&[1]);
    }
    assert_eq!(chance(&play), 0.0);
}

#[test]
fn a_finished_game_has_no_forecast() {
    let (mut game, mut dice) = (probes().rule("quakes").start().game, Dice::new(1, &[]));
    while game.decision().is_some() {
        assert_eq!(game.table().forecast(SAMPLES).prospects.len(), 1);
        let order = idle(&game);
        game.resolve(&order, &mut dice).unwrap();
    }
    assert!(game.table().forecast(SAMPLES).prospects.is_empty());
}
