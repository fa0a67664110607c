//! Fits the nets. Bots pass over their best unit or plan now and then, and how their chance of winning then moves says
//! what each was worth. That chance is learnt from the same games.

use crate::lessons::{Lesson, Lessons};
use crate::pupil::{Pace, Pupil, blank};
use crate::teaching::{Whim, teach_odds};
use crate::{Fit, practice_game};
use farside_ai::{Cues, Doctrine, Effort, Position, Situation, Style};
use farside_engine::{RulesetId, game::Motive};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;
use std::{collections::VecDeque, ops::Range};

/// More plans are kept than in play, and further apart, so that there is more to choose between.
const EFFORT: Effort = Effort { sequels: 7, deployments: [32, 6], apart: 3.5, ..Effort::BRISK };
const WHIM: f64 = 0.03;
const BATCHES_KEPT: usize = 32;
/// How often each lesson is taught, on average.
const REUSE: usize = 5;
const OF_WHIMS: Pace = Pace { lessons: 256, rate: 7e-4, decay: 0.3, memory: 600.0 };
const OF_ODDS: Pace = Pace { lessons: 64, rate: 1e-3, decay: 0.2, memory: 300.0 };
/// The figures that a unit is summed up in.
const TRAITS: usize = 16;

pub struct School {
    turns: Pupil,
    plans: Option<Pupil>,
    units: Pupil,
    odds: Pupil,
    /// The latest first.
    batches: VecDeque<Lessons>,
    /// Whims teach nothing until the odds mean something.
    batches_for_odds_alone: usize,
    rng: Xoshiro256PlusPlus,
}

impl School {
    /// Nets that were fitted to other motives begin again.
    pub fn new(doctrine: &mut Doctrine, seed: u64) -> Self {
        let (mut rng, stale) = (Xoshiro256PlusPlus::seed_from_u64(seed), doctrine.motives != Motive::ALL);
        if stale {
            doctrine.motives = Motive::ALL.into();
            doctrine.turns = blank(Cues::COUNT, 16, 1, &mut rng);
            doctrine.plans.iter_mut().for_each(|plans| *plans = blank(Cues::COUNT, 32, Motive::ALL.len(), &mut rng));
            doctrine.units = blank(Cues::COUNT, 48, TRAITS, &mut rng);
            doctrine.units.output.weights.fill_with(|| rng.random_range(-0.2..0.2));
            doctrine.odds = blank(Situation::COUNT + 2 * TRAITS, 48, 1, &mut rng);
        }
        let [turns, units, odds] =
            [&doctrine.turns, &doctrine.units, &doctrine.odds].map(|net| Pupil::new(net.clone()));
        let (plans, batches_for_odds_alone) = (doctrine.plans.clone().map(Pupil::new), if stale { 2 } else { 0 });
        Self { turns, plans, units, odds, batches: VecDeque::new(), batches_for_odds_alone, rng }
    }

    fn study_odds(&mut self) {
        let all: Vec<&(Position, f32)> = self.batches.iter().flat_map(|batch| &batch.positions).collect();
        for _ in 0..REUSE * self.batches[0].positions.len() / OF_ODDS.lessons {
            for (position, outcome) in all.sample(&mut self.rng, OF_ODDS.lessons) {
                teach_odds(position, *outcome, &mut self.units, &mut self.odds);
            }
            self.units.step(OF_ODDS);
            self.odds.step(OF_ODDS);
        }
    }
}

impl Fit for School {
    fn batch(&mut self, doctrine: &mut Doctrine, ruleset: RulesetId, seeds: Range<u64>) -> String {
        let style = Style { doctrine: Some(doctrine), effort: EFFORT, whim: WHIM, lookahead: None };
        let play = |seed| Some(Lessons::of(practice_game(ruleset, seed)?, &style, doctrine, seed));
        let mut fresh = seeds.into_par_iter().filter_map(play).reduce(Lessons::default, Lessons::and);
        let errors =
            fresh.positions.iter().map(|(position, outcome)| doctrine.chance_in(position) - f64::from(*outcome));
        let error = (errors.map(|error| error * error).sum::<f64>() / fresh.positions.len() as f64).sqrt();
        if self.batches.len() < self.batches_for_odds_alone {
            fresh = Lessons { positions: fresh.positions, ..Lessons::default() };
        }
        self.batches.push_front(fresh);
        self.batches.truncate(BATCHES_KEPT);

        self.study_odds();
        study(&mut self.turns, self.batches.iter().map(|batch| &batch.turns[..]).collect(), &mut self.rng);
        if let Some(plans) = &mut self.plans {
            study(plans, self.batches.iter().map(|batch| &batch.plans[..]).collect(), &mut self.rng);
        }
        doctrine.plans = self.plans.as_ref().map(|plans| plans.settled.clone());
        [doctrine.turns, doctrine.units, doctrine.odds] =
            [&self.turns, &self.units, &self.odds].map(|pupil| pupil.settled.clone());
        format!("the odds were out by {error:.4}")
    }
}

fn study<T: Whim>(pupil: &mut Pupil, batches: Vec<&[Lesson<T>]>, rng: &mut impl RngExt) {
    let all: Vec<&Lesson<T>> = batches.iter().copied().flatten().collect();
    for _ in 0..REUSE * batches[0].len() / OF_WHIMS.lessons {
        all.sample(rng, OF_WHIMS.lessons).for_each(|lesson| lesson.teach(pupil));
        pupil.step(OF_WHIMS);
    }
}
