//! Two bots on generated boards with random forces, none of which they were fitted to.
//!
//! `cargo bench -p farside-ai --bench strength -- steel-rift|dropzone BOT BOT GAMES [mirror|alone]...`
//!
//! Each set-up is played twice on one seed, with the bots changing sides. With `mirror` both sides have the same force.
//! With `alone` games are played one at a time, so that the first bot's time for an activation means something.

use farside_ai::{Bot, Forces, generated_game};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Problems};
use farside_engine::game::{BySide, Event, Game, Player, Session, Side};
use rayon::prelude::*;
use std::{collections::BTreeMap, error::Error, time::Instant};

/// No fit has seen a game with a number this high.
const FIRST_SEED: u64 = 7_000_000;

struct Pair {
    mission: String,
    /// The first bot's wins in the two games. A draw is half of one.
    share: f64,
    seconds: Vec<f64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let [game, one, other, games, flags @ ..] = &arguments[..] else {
        return Err("give a game, two bots and a number".into());
    };
    let ruleset = RulesetId::ALL.into_iter().find(|ruleset| ruleset.id() == game).ok_or("there is no such game")?;
    let (bots, pairs): ([Player; 2], u64) = ([one.parse()?, other.parse()?], games.parse::<u64>()? / 2);
    let [mirror, alone] = ["mirror", "alone"].map(|flag| flags.iter().any(|given| given == flag));
    let forces = if mirror { Forces::Mirrored } else { Forces::Different };
    let pair = |number| {
        let seed = FIRST_SEED + number;
        generated_game(ruleset, seed, forces, &Options::default()).map(|game| play_both_ways(&game, bots, seed))
    };
    let pairs: Result<Vec<Pair>, Problems> =
        if alone { (0..pairs).map(pair).collect() } else { (0..pairs).into_par_iter().map(pair).collect() };
    let pairs = pairs?;

    let mut shares = BTreeMap::<&str, Vec<f64>>::new();
    for Pair { mission, share, .. } in &pairs {
        ["All", mission].into_iter().for_each(|heading| shares.entry(heading).or_default().push(*share));
    }
    println!("{one} against {other} in {ruleset}, {} games", 2 * pairs.len());
    shares.into_iter().for_each(|(heading, shares)| println!("  {heading:<24}{}", summary(&shares)));
    let mut seconds: Vec<f64> = pairs.into_iter().flat_map(|pair| pair.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last().filter(|_| alone) {
        let [median, p99] = [50, 99].map(|percent| seconds[seconds.len() * percent / 100]);
        println!(
            "  an activation takes {median:.3} s at the median, {p99:.3} s at the 99th percentile, {most:.3} s at most"
        );
    }
    Ok(())
}

fn summary(shares: &[f64]) -> String {
    let (count, mean) = (shares.len() as f64, shares.iter().sum::<f64>() / shares.len() as f64);
    let error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1}%, give or take {:.1}", 100.0 * mean, 196.0 * error)
}

fn play_both_ways(game: &Game, [one, other]: [Player; 2], seed: u64) -> Pair {
    let mut pair = Pair { mission: game.table().stage.mission.name.clone(), share: 0.0, seconds: Vec::new() };
    for seat in Side::BOTH {
        let mut session =
            Session::new(game.clone(), seed, &[], BySide::from_fn(|side| if side == seat { one } else { other }));
        let (mut bot, mut seconds) = (Bot::default(), 0.0);
        while let Some((side, _)) = session.to_play() {
            let start = Instant::now();
            bot.take_turn(&mut session);
            seconds += if side == seat { start.elapsed().as_secs_f64() } else { 0.0 };
            let mut records = session.history().last().into_iter().flat_map(|step| &step.records);
            if seconds > 0.0
                && records
                    .any(|record| matches!(record.event, Event::TurnPassed { .. } | Event::ActivationEnded { .. }))
            {
                pair.seconds.push(std::mem::take(&mut seconds));
            }
        }
        let winner = session.game().table().outcome.and_then(|outcome| outcome.winner);
        pair.share += winner.map_or(0.25, |winner| if winner == seat { 0.5 } else { 0.0 });
    }
    pair
}
