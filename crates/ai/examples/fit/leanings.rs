//! Fits the leanings. Two bots lean opposite ways at random for a whole game, and the doctrine moves towards the winner.
//! That is slow, but sees what only pays off rounds later.

use crate::{Fit, practice_game};
use farside_ai::{Bot, Doctrine, Effort, Style};
use farside_engine::game::{BySide, Game, Scoring, Side};
use farside_engine::{RulesetId, dice::Dice};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use std::ops::Range;

/// A pair of games moves a leaning by its spread over this, which grows with each batch.
const FIRST_INERTIA: f32 = 32.0;
const MORE_INERTIA: f32 = 1.0;
/// Far more than any game needs.
const MOST_DECISIONS: usize = 3000;
/// How hard a leaning is drawn back to where it began, which is all that holds one that makes no difference.
const HOMING: f32 = 0.003;

pub struct Trials {
    start: Vec<f32>,
    /// The doctrine keeps a running mean of these, which is less noisy.
    now: Vec<f32>,
    batches: f32,
}

impl Trials {
    pub fn new(doctrine: &Doctrine) -> Self {
        let start: Vec<f32> = doctrine.leanings.iter().map(|leaning| leaning.by).collect();
        Self { now: start.clone(), start, batches: 0.0 }
    }

    /// Which way each leaning went, times how much better that did than the other way.
    fn pair(&self, doctrine: &Doctrine, game: &Game, seed: u64) -> Vec<f32> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let ways: Vec<f32> = self.now.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        let [one, other] = [1.0, -1.0].map(|sign| {
            let mut jolted = doctrine.clone();
            for ((leaning, now), way) in jolted.leanings.iter_mut().zip(&self.now).zip(&ways) {
                leaning.by = now + sign * way * leaning.spread;
            }
            jolted
        });
        let lead = 0.5 * (margin(game, BySide([&one, &other]), seed) - margin(game, BySide([&other, &one]), seed));
        ways.iter().map(|way| way * lead).collect()
    }
}

impl Fit for Trials {
    fn batch(&mut self, doctrine: &mut Doctrine, ruleset: RulesetId, seeds: Range<u64>) -> String {
        let seeds = seeds.start..seeds.start.midpoint(seeds.end);
        let pair = |seed| Some(self.pair(doctrine, &practice_game(ruleset, seed)?, seed));
        let pairs: Vec<Vec<f32>> = seeds.into_par_iter().filter_map(pair).collect();
        let (inertia, share) = (FIRST_INERTIA + MORE_INERTIA * self.batches, 3.0 / (3.0 + self.batches));
        let mut moved = 0.0;
        for (index, leaning) in doctrine.leanings.iter_mut().enumerate() {
            let (now, homeward) = (self.now[index], self.start[index] - self.now[index]);
            let pull: f32 = pairs.iter().map(|pair| pair[index] * leaning.spread + HOMING * homeward).sum();
            self.now[index] = now + pull / inertia;
            leaning.by = ((leaning.by + share * (self.now[index] - leaning.by)) * 1e3).round() / 1e3;
            moved += (leaning.by - self.start[index]).abs() / leaning.spread.max(0.01);
        }
        self.batches += 1.0;
        format!("the leanings have moved {:.2} spreads on average", moved / self.now.len() as f32)
    }
}

/// From -1 to 1, how well the first side did. A wide win says more than a narrow one.
fn margin(game: &Game, doctrines: BySide<&Doctrine>, seed: u64) -> f32 {
    let (mut game, mut bot) = (game.clone(), Bot::default());
    let (mut dice, mut rng) = (Dice::new(seed, &[]), Xoshiro256PlusPlus::seed_from_u64(!seed));
    game.open(&mut dice);
    for _ in 0..MOST_DECISIONS {
        let Some(due) = game.decision() else { break };
        let style = Style { doctrine: Some(doctrines[due.side]), effort: Effort::BRISK, whim: 0.0, lookahead: None };
        let choice = bot.think(&style, &game, rng.random()).expect("a decision is due");
        game.resolve(&choice.order, &mut dice).expect("a bot's order is legal");
    }
    if game.decision().is_some() {
        eprintln!("the game of seed {seed} stalled");
    }
    let (table, lead) = (game.table(), |of: BySide<f64>| of[Side::First] - of[Side::Second]);
    let kills = lead(table.cost_destroyed()) / table.stage.force_size();
    let width = match table.stage.mission.scoring {
        Scoring::Attrition => 4.0 * kills,
        _ => 0.35 * lead(BySide::from_fn(|side| table.score[side].into())) + 1.5 * kills,
    };
    let winner = table.outcome.and_then(|outcome| outcome.winner);
    (0.4 * lead(BySide::from_fn(|side| u8::from(winner == Some(side)).into())) + 0.7 * width.tanh()) as f32
}
