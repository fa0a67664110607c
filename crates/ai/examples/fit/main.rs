//! Fits a game's doctrine to games that bots play against themselves, and writes it where the bots are built from.
//!
//! `cargo run --release -p farside-ai --example fit -- steel-rift|dropzone BATCHES GAMES_A_BATCH [FIRST_SEED]`
//!
//! The bots now and then pass over their best plan. How the chance of winning then moves says what each motive is worth.

mod lessons;
mod regression;

use farside_ai::{Doctrine, Effort, Ledger, Style, random_battle, random_game};
use farside_engine::RulesetId;
use farside_engine::files::Options;
use farside_engine::game::{Motive, Player};
use lessons::{Lessons, Position};
use rayon::prelude::*;
use regression::Evidence;
use std::{collections::VecDeque, error::Error, fs};

const WHIM: f64 = 0.018;
/// In chance of winning. It only sets the scale of the weights, so that they come out near their plain ones.
const WORTH_OF_A_FORCE: f64 = 0.8;
/// It chooses among more moves than the veteran does, so that it learns about places that it would rule out.
const SEQUELS: usize = 6;
/// What is left of a batch's evidence after each later one, which was played by a better doctrine.
const FADING: f64 = 0.96;
const BATCHES_OF_POSITIONS: usize = 5;
/// How far a weight, and its slant with the situation, is expected to be from what it was before this run.
const SPREAD: [f64; 2] = [0.35, 0.25];
const SPREAD_OF_ODDS: [f64; 2] = [1.5, 1.5];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, batches, games, rest @ ..] = &arguments[..] else { return Err("give a game, batches and games".into()) };
    let ruleset = RulesetId::ALL.into_iter().find(|ruleset| ruleset.id() == game).ok_or("there is no such game")?;
    let (batches, games): (u64, u64) = (batches.parse()?, games.parse()?);
    let first: u64 = rest.first().map_or(Ok(1_000_000), |seed| seed.parse())?;
    let path = format!("{}/doctrines/{game}.ron", env!("CARGO_MANIFEST_DIR"));
    let mut doctrine: Doctrine = ron::from_str(&fs::read_to_string(&path)?)?;
    let before = doctrine.clone();
    let (mut turns, mut plans, mut positions) = (Evidence::default(), Evidence::default(), VecDeque::new());
    for batch in 0..batches {
        let veteran = Style::of(Player::Veteran, ruleset).ok_or("the veteran has a style")?;
        let style =
            Style { doctrine: &doctrine, whim: WHIM, effort: Effort { sequels: SEQUELS, ..veteran.effort }, ..veteran };
        let draw = if ruleset == RulesetId::Dropzone { random_battle } else { random_game };
        let seeds = (first + batch * games..first + (batch + 1) * games).into_par_iter();
        let played = seeds.map(|seed| Ok(Lessons::of(draw(seed, Options::default())?, &style, seed)));
        let played = played.collect::<Result<Vec<Lessons>, farside_engine::files::Problems>>()?;

        // Until there are odds to go by, nothing can be said of an order.
        if !doctrine.odds.0.is_empty() {
            turns.fade(FADING);
            plans.fade(FADING);
            played.iter().flat_map(|lessons| &lessons.turns).for_each(|lesson| turns.add(lesson));
            played.iter().flat_map(|lessons| &lessons.plans).for_each(|lesson| plans.add(lesson));
            doctrine.plans = plans.solve(&before.plans, SPREAD, WORTH_OF_A_FORCE, plans.noise());
            doctrine.turns = turns.solve(&before.turns, SPREAD, WORTH_OF_A_FORCE, turns.noise());
        }
        positions.push_front(played.into_iter().flat_map(|lessons| lessons.positions).collect::<Vec<_>>());
        positions.truncate(BATCHES_OF_POSITIONS);
        println!("batch {batch}: the odds were out by {:.3}", error(&doctrine.odds, &positions[0]));
        doctrine.odds = odds(doctrine.odds, positions.iter().flatten());
        fs::write(&path, text(&doctrine))?;
    }
    Ok(())
}

fn error(odds: &Ledger, positions: &[Position]) -> f64 {
    let squares = positions.iter().map(|position| (position.outcome - position.chance(odds)).powi(2));
    (squares.sum::<f64>() / positions.len() as f64).sqrt()
}

/// Logistic regression, by Newton's method.
fn odds<'a>(mut odds: Ledger, positions: impl Iterator<Item = &'a Position> + Clone) -> Ledger {
    for _ in 0..if odds.0.is_empty() { 5 } else { 2 } {
        let mut evidence = Evidence::default();
        positions.clone().for_each(|position| evidence.add(&position.lesson(&odds)));
        odds = evidence.solve(&Ledger::default(), SPREAD_OF_ODDS, 1.0, 2.0);
    }
    odds
}

fn text(Doctrine { turns, plans, odds }: &Doctrine) -> String {
    let line = |(motive, slants): (&Motive, &[f32; 5])| {
        format!("        {motive:?}: ({}),\n", slants.map(|slant| format!("{slant:.2}")).join(", "))
    };
    let part = |(name, ledger): (&str, &Ledger)| {
        format!("    {name}: {{\n{}    }},\n", ledger.0.iter().map(line).collect::<String>())
    };
    let parts = [("turns", turns), ("plans", plans), ("odds", odds)].map(part).concat();
    format!(
        "// The `fit` example goes on from these. Each motive has a weight, and its slants with the `Situation`.\n(\n{parts})\n"
    )
}
