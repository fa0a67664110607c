//! Plays seeded bot games, and prints how fast, how fair and how eventful they were.
//!
//! `cargo bench -p farside-ai --bench bots -- [GAMES [FIRST_SEED [SCENARIO...]]]`
//!
//! With `soak` before the numbers, it plays random forces on every scenario and mission instead.

use farside_ai::{Bot, random_game};
use farside_engine::files::{Options, Shelf, load_scenario};
use farside_engine::game::{BySide, Event, Fate, Game, Order, Player, Record, Session, Side, Verb};
use std::{collections::BTreeMap, error::Error, ops::Range, time::Instant};

/// Far more than any game needs: one that takes this many has stalled.
const MOST_DECISIONS: usize = 3000;
/// The soak's players, in turn. There are four, so that each meets every scenario, mission and size.
const PAIRINGS: [[Player; 2]; 4] = {
    use Player::*;
    [[Veteran, Veteran], [Veteran, Random], [Random, Random], [Random, Veteran]]
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).peekable();
    let soaking = arguments.next_if_eq("soak").is_some();
    let games: u64 = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    if soaking {
        return soak(first..first.saturating_add(games));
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
    let start = Instant::now();
    let games: Vec<Session> = seeds.map(|seed| played(game, seed, BySide::both(Player::Veteran))).collect();
    let orders: u32 = games.iter().map(|session| session.game().table().orders).sum();
    println!("  orders a second       {:.0}", f64::from(orders) / start.elapsed().as_secs_f64());

    let [first, second, draws] =
        [Some(Side::First), Some(Side::Second), None].map(|side| share(&games, |session| winner(session) == side));
    println!("  wins by seat          {first} and {second}, {draws} drawn");
    let see = |happens: fn(&Record) -> bool| share(&games, |session| session.records().any(happens));
    println!("  with a fall           {}", see(is_fall));
    println!("  with an acid hit      {}", see(is_acid_hit));
    println!("  reach round 4         {}", see(|record| record.round >= 4));
    let lost_by = |round: u8| {
        let lost = games.iter().map(|session| tons_lost(session, round)).sum::<f64>() / games.len() as f64;
        format!("{lost:.0}")
    };
    println!(
        "  tons lost, by round   {}",
        (1..=game.table().stage.mission.rounds).map(lost_by).collect::<Vec<_>>().join(" ")
    );
}

fn is_fall(record: &Record) -> bool {
    matches!(record.event, Event::Destroyed { fate: Fate::Fell, .. })
}

fn is_acid_hit(record: &Record) -> bool {
    matches!(record.event, Event::Damaged { .. }) && record.rule.as_ref().is_some_and(|id| id.as_str() == "acid-clouds")
}

fn tons_lost(session: &Session, round: u8) -> f64 {
    session.records().fold(0.0, |tons, record| match record.event {
        Event::Destroyed { unit, model, .. } if record.round == round => {
            tons + session.game().table().miniature(unit).figurines[model].tons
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
        let (start, own_turn) = (Instant::now(), side == session.game().table().turn);
        bot.take_turn(session);
        so_far += if player == Player::Veteran && own_turn { start.elapsed().as_secs_f64() } else { 0.0 };
        let mut records = session.history().last().into_iter().flat_map(|step| &step.records);
        if so_far > 0.0
            && records.any(|record| matches!(record.event, Event::TurnPassed { .. } | Event::ActivationEnded { .. }))
        {
            seconds.push(std::mem::take(&mut so_far));
        }
    }
    Err(format!("the game of seed {} has stalled", session.seed))
}

fn soak(seeds: Range<u64>) -> Result<(), Box<dyn Error>> {
    let (start, mut seconds, mut verbs) = (Instant::now(), Vec::new(), BTreeMap::<String, u32>::new());
    let (mut between_veterans, mut veteran_wins) = (0, BTreeMap::<String, Vec<bool>>::new());
    for seed in seeds.clone() {
        let players = BySide(PAIRINGS[seed as usize % PAIRINGS.len()]);
        let mut session = Session::new(random_game(seed)?, seed, &[], players);
        let (times, table) = (timed(&mut session)?, session.game().table());
        if table.stage.cast.iter().map(|miniature| miniature.tons()).sum::<f64>() > 300.0 {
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
    println!(
        "{} games from seed {} finished in {:.0} s",
        seeds.end - seeds.start,
        seeds.start,
        start.elapsed().as_secs_f64()
    );
    println!("  between veterans      {between_veterans}");
    println!("  veteran and random    {mixed}");
    for (mission, wins) in veteran_wins {
        println!("  veteran wins          {} at {mission}", share(&wins, |won| *won));
    }
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last() {
        let [median, p99] = [50, 99].map(|percent| seconds[seconds.len() * percent / 100]);
        println!(
            "  activation at 200 t   {median:.3} s median, {p99:.3} s at the 99th percentile, {most:.3} s at most"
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
