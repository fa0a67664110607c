//! Plays both games on every core for a time, on shipped and generated boards, with random forces, worlds, special
//! conditions, house rules and bots. It fails if a game panics or stalls, or its state is unsound or does not save.
//!
//! `cargo bench -p farside-ai --bench soak -- [MINUTES [FIRST_SEED]]`

use farside_ai::{Bot, Forces, generated_game, random_battle, random_game};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Problems, Rulebook, Shelf, Source, save_text};
use farside_engine::game::{BySide, Game, Order, Player, Session, Verb};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;
use std::{collections::BTreeMap, error::Error, fs, panic, time::Instant};

const HOUSE_RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");
/// Far more than any game needs: one that takes this many has stalled.
const MOST_DECISIONS: usize = 3000;
/// With how often each plays. The slower ones play less.
const PLAYERS: [(Player, u32); 5] =
    [(Player::Random, 80), (Player::Gentle, 40), (Player::Veteran, 70), (Player::Rookie, 9), (Player::Ace, 1)];

/// What became of a seed, if nothing went wrong.
enum Fate {
    Played {
        ruleset: RulesetId,
        verbs: Vec<Verb>,
    },
    /// No board or force could be found for its conditions.
    Refused,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let minutes: f64 = arguments.next().map_or(Ok(1.0), |minutes| minutes.parse())?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let (start, house_rules) = (Instant::now(), house_rules()?);
    let seeds = (first..).take_while(|_| start.elapsed().as_secs_f64() < 60.0 * minutes);
    let fates = seeds.par_bridge().map(|seed| {
        let fate = panic::catch_unwind(|| try_seed(seed, &house_rules)).unwrap_or_else(|_| Err("it panicked".into()));
        fate.inspect_err(|cause| eprintln!("seed {seed}: {cause}")).ok()
    });
    let (mut games, mut orders) = (BTreeMap::<String, u32>::new(), BTreeMap::<String, u32>::new());
    let fates: Vec<Option<Fate>> = fates.collect();
    for fate in fates.iter().flatten() {
        let Fate::Played { ruleset, verbs } = fate else {
            *games.entry("refused at set-up".into()).or_default() += 1;
            continue;
        };
        *games.entry(ruleset.to_string()).or_default() += 1;
        verbs.iter().for_each(|verb| *orders.entry(verb.to_string()).or_default() += 1);
    }
    println!("games from seed {first} in {:.0} s: {games:?}", start.elapsed().as_secs_f64());
    println!("the veteran's orders: {orders:?}");
    match fates.iter().filter(|fate| fate.is_none()).count() {
        0 => Ok(()),
        failures => Err(format!("{failures} games failed").into()),
    }
}

fn try_seed(seed: u64, house_rules: &[String]) -> Result<Fate, String> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let ruleset = RulesetId::ALL[rng.random_range(0..RulesetId::ALL.len())];
    let players =
        BySide::from_fn(|_| PLAYERS.choose_weighted(rng, |player| player.1).map_or(Player::Random, |player| player.0));
    let conditions = random_conditions(ruleset, house_rules, rng).map_err(|problems| problems.to_string())?;
    let Ok(game) = set_up(ruleset, seed, conditions, rng.random()) else { return Ok(Fate::Refused) };
    let mut session = Session::new(game, seed, &[], players);
    play(&mut session, rng.random_range(0..100))?;
    Ok(Fate::Played { ruleset, verbs: veterans_verbs(&session).collect() })
}

fn set_up(ruleset: RulesetId, seed: u64, conditions: Options, generated: bool) -> Result<Game, Problems> {
    match ruleset {
        _ if generated => generated_game(ruleset, seed, Forces::Different, &conditions),
        RulesetId::SteelRift => random_game(seed, conditions),
        RulesetId::Dropzone => random_battle(seed, conditions),
    }
}

/// To its end, saving and loading it after one decision on the way.
fn play(session: &mut Session, saved_after: usize) -> Result<(), String> {
    let mut bot = Bot::default();
    for decision in 0..MOST_DECISIONS {
        if !bot.take_turn(session) {
            return Ok(());
        }
        session.game().check_soundness()?;
        if decision == saved_after {
            let text = save_text(session).map_err(|error| error.to_string())?;
            if Source::new("save", text).session().map_err(|problems| problems.to_string())? != *session {
                return Err("its save is of another game".into());
            }
        }
    }
    Err("it has stalled".into())
}

/// The paths of the manual's examples.
fn house_rules() -> std::io::Result<Vec<String>> {
    let paths = fs::read_dir(HOUSE_RULES)?.map(|entry| Ok(entry?.path().display().to_string()));
    let mut paths = paths.collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The scenario's own world or any other, and up to three more special conditions and house rules.
fn random_conditions(ruleset: RulesetId, house_rules: &[String], rng: &mut impl RngExt) -> Result<Options, Problems> {
    let extras: Vec<String> =
        Rulebook::with(house_rules)?.special_conditions(ruleset).map(|rule| rule.id.to_string()).collect();
    let (world, count) = (Shelf::Worlds.ids().choose(rng).map(ToString::to_string), rng.random_range(0..=3));
    Ok(Options {
        world: world.filter(|_| rng.random()),
        with: extras.sample(rng, count).cloned().collect(),
        house_rules: house_rules.to_vec(),
        ..Options::default()
    })
}

fn veterans_verbs(session: &Session) -> impl Iterator<Item = Verb> {
    session.history().iter().filter_map(|step| match &step.order {
        Some((_, Order::Act(action)))
            if session.players[session.game().table().side(action.unit)] == Player::Veteran =>
        {
            Some(action.verb)
        }
        _ => None,
    })
}
