//! Plays random forces on every scenario and mission, under random worlds, special conditions and house rules.
//! It fails if a game stalls or its state is unsound.
//!
//! `cargo bench -p farside-ai --bench soak -- [dropzone] [GAMES [FIRST_SEED]]`

use farside_ai::{Bot, random_battle, random_game};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Problems, Rulebook, Shelf};
use farside_engine::game::{BySide, Order, Player, Session, Verb};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::{collections::BTreeMap, error::Error, fs, time::Instant};

const HOUSE_RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");
/// Far more than any game needs: one that takes this many has stalled.
const MOST_DECISIONS: usize = 3000;
const PLAYERS: [Player; 5] = [Player::Veteran, Player::Veteran, Player::Gentle, Player::Random, Player::Random];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).peekable();
    let ruleset = arguments.next_if_eq(RulesetId::Dropzone.id()).map_or(RulesetId::SteelRift, |_| RulesetId::Dropzone);
    let games: u64 = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let (start, house_rules, mut verbs) = (Instant::now(), house_rules()?, BTreeMap::<String, u32>::new());
    for seed in first..first.saturating_add(games) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let players = BySide::from_fn(|_| PLAYERS[rng.random_range(0..PLAYERS.len())]);
        let set_up = if ruleset == RulesetId::Dropzone { random_battle } else { random_game };
        let mut session =
            Session::new(set_up(seed, random_conditions(ruleset, &house_rules, rng)?)?, seed, &[], players);
        play(&mut session)?;
        veterans_verbs(&session).for_each(|verb| *verbs.entry(verb.to_string()).or_default() += 1);
    }
    println!("{games} games from seed {first} finished in {:.0} s", start.elapsed().as_secs_f64());
    println!("the veteran's orders: {verbs:?}");
    Ok(())
}

fn play(session: &mut Session) -> Result<(), String> {
    let mut bot = Bot::default();
    for _ in 0..MOST_DECISIONS {
        if !bot.take_turn(session) {
            return Ok(());
        }
        session
            .game()
            .check_soundness()
            .map_err(|cause| format!("the game of seed {} is broken: {cause}", session.seed))?;
    }
    Err(format!("the game of seed {} has stalled", session.seed))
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
