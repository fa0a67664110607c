//! Plays seeded bot games, and prints how fast, how fair and how eventful they were.
//!
//! `cargo bench -p farside-ai --bench bots -- [GAMES [FIRST_SEED [SCENARIO...]]]`

use farside_ai::Bot;
use farside_engine::files::{Options, Shelf, load_scenario};
use farside_engine::game::{BySide, Event, Fate, Game, Player, Record, Session, Side};
use std::{error::Error, ops::Range, time::Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let games: u64 = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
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
