//! Fits a game's doctrine by playing bots against each other. It goes on from the file in `doctrines`, and rewrites it
//! after each batch.
//!
//! `cargo run -p farside-ai --example fit -- steel-rift|dropzone nets|leanings BATCHES [FIRST_SEED]`

mod leanings;
mod lessons;
mod nets;
mod pupil;
mod teaching;

use farside_ai::{Doctrine, Forces, generated_game, random_battle, random_game};
use farside_engine::files::{Options, Problems, write_text};
use farside_engine::{RulesetId, game::Game};
use ron::ser::PrettyConfig;
use std::{error::Error, fs, ops::Range, path::Path};

const GAMES_IN_A_BATCH: u64 = 400;

/// One way of improving a doctrine.
trait Fit {
    /// Plays games from those seeds, and says how that went.
    fn batch(&mut self, doctrine: &mut Doctrine, ruleset: RulesetId, seeds: Range<u64>) -> String;
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, part, batches, first @ ..] = &arguments[..] else {
        return Err("give a game, `nets` or `leanings`, and a number of batches".into());
    };
    let ruleset = RulesetId::ALL.into_iter().find(|ruleset| ruleset.id() == game).ok_or("there is no such game")?;
    let first: u64 = first.first().map_or(Ok(0), |seed| seed.parse())?;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("doctrines/{game}.ron"));
    let mut doctrine: Doctrine = ron::from_str(&fs::read_to_string(&path)?)?;
    let mut fit: Box<dyn Fit> = match part.as_str() {
        "nets" => Box::new(nets::School::new(&mut doctrine, first)),
        "leanings" => Box::new(leanings::Trials::new(&doctrine)),
        _ => return Err("fit `nets` or `leanings`".into()),
    };
    for batch in 0..batches.parse::<u64>()? {
        let first = first + batch * GAMES_IN_A_BATCH;
        println!("{batch}: {}", fit.batch(&mut doctrine, ruleset, first..first + GAMES_IN_A_BATCH));
        let text = ron::ser::to_string_pretty(&doctrine, PrettyConfig::new().depth_limit(2).separator(""))?;
        write_text(&text, &path).map_err(Problems::from)?;
    }
    Ok(())
}

/// Mostly generated boards, and half of all with one force on both sides, where skill tells most.
fn practice_game(ruleset: RulesetId, seed: u64) -> Option<Game> {
    let (number, options) = (seed / 8, Options::default());
    match (seed % 8, ruleset) {
        (0, RulesetId::SteelRift) => random_game(number, options),
        (0, RulesetId::Dropzone) => random_battle(number, options),
        (1..=3, _) => generated_game(ruleset, seed, Forces::Different, &options),
        _ => generated_game(ruleset, seed, Forces::Mirrored, &options),
    }
    .ok()
}
