//! Plays seeded campaigns between bots, and prints who won and how long they took.
//!
//! `cargo bench -p farside-campaign -- [COUNT] [FIGURES.ron]`

use farside_campaign::event::{Event, Means};
use farside_campaign::house::House;
use farside_campaign::nation::built_in_nations;
use farside_campaign::state::{Phase, Stance, Victory};
use farside_campaign::{Campaign, Setup};
use farside_engine::RulesetId;
use farside_engine::figure::Detail;
use farside_engine::files::Source;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use std::{collections::BTreeMap, path::Path, time::Instant};

/// A nation's campaigns, wins, the wins that chance alone would give it, and the sum of its progress.
#[derive(Default)]
struct Tally {
    played: u32,
    won: u32,
    fair: f64,
    progress: f64,
}

/// Two to six nations, drawn from those that ship. One campaign in ten is in Dropzone Commander.
fn setup(seed: u64, house: &House) -> Setup {
    let mut nations: Vec<_> = built_in_nations().iter().map(|(_, nation)| (nation.clone(), false)).collect();
    nations.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    nations.truncate([2, 3, 4, 5, 6, 4, 6][seed as usize % 7]);
    let game = if seed % 10 == 9 { RulesetId::Dropzone } else { RulesetId::SteelRift };
    Setup { game, turns: house.lengths[1], house: house.clone(), ..Setup::new(nations, seed) }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let count: u64 = arguments.first().map_or(Ok(100), |count| count.parse())?;
    let house = House::read(&arguments.get(1).map_or(Ok(House::source()), |path| Source::read(Path::new(path)))?)?;
    let (mut nations, mut counts) = (BTreeMap::<String, Tally>::new(), BTreeMap::<&str, u32>::new());
    let (mut lengths, mut landings, started) = (Vec::new(), [(0, 0, 0.0); 3], Instant::now());
    for seed in 0..count {
        let mut campaign = Campaign::new(&setup(seed, &house))?;
        while campaign.due().is_some() {
            let state = campaign.state();
            let estimate = match state.phase {
                Phase::Invasion { landing, .. } => state
                    .army(landing.army)
                    .map(|(_, army)| (landing, state.prospect(landing.seat, army, landing.world, Detail::Bare).chance)),
                _ => None,
            };
            campaign.decide();
            if let Some((landing, chance)) = estimate {
                let taken = campaign.state().owner(landing.world) == Some(landing.seat);
                let (fought, won, expected) = &mut landings[usize::from(chance > 0.65) + usize::from(chance > 0.8)];
                (*fought, *won, *expected) = (*fought + 1, *won + u32::from(taken), *expected + chance);
            }
        }
        let state = campaign.state();
        let Phase::Over(outcome) = &state.phase else { unreachable!("no decision is due") };
        for seat in state.seats() {
            let tally = nations.entry(state.name(seat).into()).or_default();
            tally.played += 1;
            tally.won += u32::from(outcome.winners.contains(&seat));
            tally.fair += outcome.winners.len() as f64 / state.powers.len() as f64;
            tally.progress += state.standing(seat).progress();
        }
        lengths.push(state.turn);
        campaign
            .history()
            .iter()
            .filter_map(|record| kind(&record.event))
            .for_each(|kind| *counts.entry(kind).or_default() += 1);
    }
    lengths.sort_unstable();
    let turns = [0, lengths.len() / 2, lengths.len().saturating_sub(1)].map(|at| lengths.get(at).copied().unwrap_or(0));
    println!(
        "{count} campaigns ended, in {:.0} s. Turns, least, median and most: {turns:?}",
        started.elapsed().as_secs_f64()
    );
    println!("\n{:24} played  won  by chance  share of aim", "nation");
    for (name, Tally { played, won, fair, progress }) in nations {
        println!("{name:24} {played:6} {won:4} {fair:10.1} {:12.0}%", 100.0 * progress / f64::from(played));
    }
    println!("\nIn a campaign, on average:");
    counts.iter().for_each(|(kind, total)| println!("{:6.2} {kind}", f64::from(*total) / count as f64));
    println!("\nSkirmishes, by the estimate shown:");
    for (band, (fought, won, expected)) in ["to 65%", "65 to 80%", "over 80%"].into_iter().zip(landings) {
        println!("{band:10} {fought:5} fought, {won:5} won by the invader, {expected:5.0} expected");
    }
    Ok(())
}

fn kind(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Landed { .. } => "skirmishes",
        Event::LandingCalledOff { .. } => "landings called off",
        Event::Fought { .. } => "fleet battles",
        Event::Withdrew { .. } => "withdrawals",
        Event::StanceChanged { stance: Stance::War, .. } => "wars",
        Event::StanceChanged { stance: Stance::Alliance, .. } => "alliances",
        Event::ChangedHands { how: Means::Treaty, .. } => "worlds won by treaty",
        Event::ChangedHands { how: Means::Conquest, .. } => "worlds conquered",
        Event::ChangedHands { how: Means::Surrender, .. } => "worlds surrendered",
        Event::ChangedHands { how: Means::Revolt, .. } => "revolts",
        Event::PlotTried { .. } => "plots",
        Event::WorksBuilt { .. } => "works",
        Event::OutpostBuilt { .. } => "outposts built or raised",
        Event::Fell { .. } => "nations fallen",
        Event::Ended { outcome } if outcome.by == Victory::Dominion => "wins by dominion",
        _ => return None,
    })
}
