//! Plays seeded bot games, and prints how fast, how fair and how eventful they were.
//!
//! `cargo bench -p farside-ai --bench bots -- [GAMES [FIRST_SEED [SCENARIO...]]]`
//!
//! With `soak` before the numbers, it plays random forces on every scenario and mission instead, under random worlds,
//! special conditions and house rules. `soak dropzone` does the same with the shipped armies of that game.

use farside_ai::{Bot, random_battle, random_game};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Problems, Rulebook, Shelf, load_scenario};
use farside_engine::game::{BySide, Event, Game, News, Order, Player, Record, Session, Side, Verb};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::{collections::BTreeMap, error::Error, fs, ops::Range, sync::LazyLock, time::Instant};

const HOUSE_RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");
/// Far more than any game needs: one that takes this many has stalled.
const MOST_DECISIONS: usize = 3000;
const PAIRINGS: [[Player; 2]; 4] = {
    use Player::*;
    [[Veteran, Veteran], [Veteran, Random], [Random, Random], [Random, Veteran]]
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).peekable();
    let soaking = arguments.next_if_eq("soak").is_some();
    let dropzone = soaking && arguments.next_if_eq(RulesetId::Dropzone.id()).is_some();
    let games: u64 = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    if soaking {
        return soak(
            if dropzone { RulesetId::Dropzone } else { RulesetId::SteelRift },
            first..first.saturating_add(games),
        );
    }
    let mut scenarios: Vec<String> = arguments.collect();
    if scenarios.is_empty() {
        scenarios.extend(Shelf::Scenarios.ids().into_iter().map(String::from));
    }
    for scenario in scenarios {
        println!("{scenario}: {games} games from seed {first}");
        let game = load_scenario(&scenario, &Options::default())?;
        between_veterans(&game, first..first.saturating_add(games));
        against_random(&game, first..first.saturating_add(games));
    }
    Ok(())
}

/// This thread's processor time, which other work on the machine does not swell. Only Linux says; elsewhere, the clock's.
fn seconds_used() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let figures = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = figures.split(' ').next().and_then(|figure| figure.parse::<f64>().ok());
    nanoseconds.map_or_else(|| START.elapsed().as_secs_f64(), |nanoseconds| nanoseconds / 1e9)
}

fn played(game: &Game, seed: u64, players: BySide<Player>) -> Session {
    let mut session = Session::new(game.clone(), seed, &[], players);
    Bot::play_out(&mut session);
    session
}

fn winner(session: &Session) -> Option<Side> {
    session.game().table().outcome?.winner
}

fn share<T>(games: &[T], holds: impl Fn(&T) -> bool) -> String {
    format!("{:.1}%", 100.0 * games.iter().filter(|game| holds(game)).count() as f64 / games.len() as f64)
}

fn between_veterans(game: &Game, seeds: Range<u64>) {
    let start = seconds_used();
    let games: Vec<Session> = seeds.map(|seed| played(game, seed, BySide::both(Player::Veteran))).collect();
    let orders: u32 = games.iter().map(|session| session.game().table().orders).sum();
    println!("  orders a second       {:.0}", f64::from(orders) / (seconds_used() - start));

    let [first, second, draws] =
        [Some(Side::First), Some(Side::Second), None].map(|side| share(&games, |session| winner(session) == side));
    println!("  wins by seat          {first} and {second}, {draws} drawn");
    let see = |happens: &dyn Fn(&Record) -> bool| share(&games, |session| session.records().any(happens));
    println!("  reach round 4         {}", see(&|record| record.round >= 4));
    let rules = game.table().stage.rules.iter();
    for rule in rules.filter(|rule| rule.hazard.is_some() || rule.ground.is_some() || rule.exposure.is_some()) {
        let acts = |record: &Record| record.rule.as_ref() == Some(&rule.id) && touches_a_unit(&record.event);
        println!("  {:<21} touches a unit in {}", rule.id.as_str(), see(&acts));
    }
    if game.table().stage.mission.has_cargo() {
        let news = |wanted: fn(&News) -> bool| {
            see(&|record| matches!(&record.event, Event::Objective { news, .. } if wanted(news)))
        };
        println!("  an objective is found {}", news(|news| matches!(news, News::Found(_))));
        println!("  one is taken home     {}", news(|news| matches!(news, News::TakenHome(_))));
    }
    let lost_by = |round: u8| {
        let lost = games.iter().map(|session| cost_lost(session, round)).sum::<f64>() / games.len() as f64;
        format!("{lost:.0}")
    };
    println!(
        "  cost lost, by round   {}",
        (1..=game.table().stage.mission.rounds).map(lost_by).collect::<Vec<_>>().join(" ")
    );
}

fn touches_a_unit(event: &Event) -> bool {
    use Event::*;
    matches!(event, HazardStruck { .. } | Exposed { .. } | GroundMet { .. } | Damaged { .. } | Destroyed { .. })
}

fn cost_lost(session: &Session, round: u8) -> f64 {
    session.records().fold(0.0, |tons, record| match record.event {
        Event::Destroyed { unit, model, .. } if record.round == round => {
            tons + session.game().table().miniature(unit).figurines[model].cost
        }
        _ => tons,
    })
}

fn against_random(game: &Game, seeds: Range<u64>) {
    let wins = seeds.zip(Side::BOTH.into_iter().cycle()).map(|(seed, seat)| {
        let players = BySide::from_fn(|side| if side == seat { Player::Veteran } else { Player::Random });
        winner(&played(game, seed, players)) == Some(seat)
    });
    println!("  veteran beats random  {}", share(&wins.collect::<Vec<_>>(), |won| *won));
}

/// Plays a game to its end, and gives the seconds that each of the veteran's activations took to choose.
fn timed(session: &mut Session) -> Result<Vec<f64>, String> {
    let (mut bot, mut seconds, mut so_far) = (Bot::default(), Vec::new(), 0.0);
    for _ in 0..MOST_DECISIONS {
        let Some((side, player)) = session.to_play() else { return Ok(seconds) };
        let (start, own_turn) = (seconds_used(), side == session.game().table().turn);
        bot.take_turn(session);
        session.game().audit().map_err(|cause| format!("the game of seed {} is broken: {cause}", session.seed))?;
        so_far += if player == Player::Veteran && own_turn { seconds_used() - start } else { 0.0 };
        let mut records = session.history().last().into_iter().flat_map(|step| &step.records);
        if so_far > 0.0
            && records.any(|record| matches!(record.event, Event::TurnPassed { .. } | Event::ActivationEnded { .. }))
        {
            seconds.push(std::mem::take(&mut so_far));
        }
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

fn soak(ruleset: RulesetId, seeds: Range<u64>) -> Result<(), Box<dyn Error>> {
    let (start, mut seconds, mut verbs) = (seconds_used(), Vec::new(), BTreeMap::<String, u32>::new());
    let (mut between_veterans, mut veteran_wins) = (0, BTreeMap::<String, Vec<bool>>::new());
    let house_rules = house_rules()?;
    for seed in seeds.clone() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let players = BySide(PAIRINGS[rng.random_range(0..PAIRINGS.len())]);
        let set_up = if ruleset == RulesetId::Dropzone { random_battle } else { random_game };
        let mut session =
            Session::new(set_up(seed, random_conditions(ruleset, &house_rules, rng)?)?, seed, &[], players);
        let (times, table) = (timed(&mut session)?, session.game().table());
        if table.stage.cast.iter().map(|miniature| miniature.cost()).sum::<f64>() > 300.0 {
            seconds.extend(times);
        }
        match Side::BOTH.into_iter().filter(|side| players[*side] == Player::Veteran).collect::<Vec<_>>()[..] {
            [seat] => {
                veteran_wins.entry(table.stage.mission.name.clone()).or_default().push(winner(&session) == Some(seat))
            }
            [_, _] => between_veterans += 1,
            _ => {}
        }
        for verb in veterans_verbs(&session) {
            *verbs.entry(verb.to_string()).or_default() += 1;
        }
    }
    let mixed: usize = veteran_wins.values().map(Vec::len).sum();
    println!("{} games from seed {} finished in {:.0} s", seeds.end - seeds.start, seeds.start, seconds_used() - start);
    println!("  between veterans      {between_veterans}");
    println!("  veteran and random    {mixed}");
    for (mission, wins) in veteran_wins {
        println!("  veteran wins          {} at {mission}", share(&wins, |won| *won));
    }
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last() {
        let [median, p99] = [50, 99].map(|percent| seconds[seconds.len() * percent / 100]);
        println!(
            "  a large activation    {median:.3} s median, {p99:.3} s at the 99th percentile, {most:.3} s at most"
        );
    }
    println!("  veteran's orders      {verbs:?}");
    Ok(())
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
