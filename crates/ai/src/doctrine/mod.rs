//! What bots have learnt from playing each other: which unit to act with, what it should care about, and who is winning.

mod cues;
mod leaning;
mod net;
mod position;

pub use cues::{Cues, Situation};
pub use leaning::{Case, Leaning};
pub use net::{Layer, Net};
pub use position::Position;

use farside_engine::RulesetId;
use farside_engine::game::{Counsel, Intel, Motive, Side, Table, UnitId, Worth};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// However a fit comes out, no bot is careless of what plainly matters.
const LEAST_PLAIN_WEIGHT: f32 = 0.15;
/// In usual units. No fit has seen smaller forces than the second, and its guesses about them are wild.
const DUEL: f32 = 1.5;
const SMALLEST_FITTED: f32 = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doctrine {
    pub leanings: Vec<Leaning>,
    /// Those that there were when its nets were fitted. They are good for no others.
    pub motives: Vec<Motive>,
    /// From a unit's cues to how urgent its activation is.
    pub turns: Net,
    /// From a unit's cues to how far each motive's weight is from its face value, before any leaning.
    pub plans: Option<Net>,
    /// From a unit's cues to what it brings to its side, and from a position so summed up to the log-odds of winning.
    pub units: Net,
    pub odds: Net,
}

impl Doctrine {
    /// The share of a usual unit's cost that an urgency of 1 is worth.
    pub const URGENCY: f64 = 0.1;
    /// In chance of winning. It only sets the scale of the weights, so that they come out near their face values.
    pub const WORTH_OF_A_FORCE: f64 = 0.8;

    /// What the `fit` example has made of many games between bots.
    pub fn fitted(ruleset: RulesetId) -> &'static Self {
        fn read(text: &str) -> Doctrine {
            ron::from_str(text).expect("a built-in doctrine is sound")
        }
        static STEEL_RIFT: LazyLock<Doctrine> = LazyLock::new(|| read(include_str!("../../doctrines/steel-rift.ron")));
        static DROPZONE: LazyLock<Doctrine> = LazyLock::new(|| read(include_str!("../../doctrines/dropzone.ron")));
        match ruleset {
            RulesetId::SteelRift => &STEEL_RIFT,
            RulesetId::Dropzone => &DROPZONE,
        }
    }

    /// In usual units' costs.
    pub fn urgency(&self, cues: &Cues) -> f64 {
        Self::URGENCY * f64::from(self.turns.answer(&cues.0)[0])
    }

    /// Only a doctrine with a net for plans needs the cues.
    pub(crate) fn weights<G: Counsel>(&self, game: &G, intel: &Intel<G>, unit: UnitId, cues: Option<&Cues>) -> Worth {
        let learnt = self.plans.as_ref().zip(cues).map(|(plans, cues)| plans.answer(&cues.0));
        let (mut shifts, figure) = (learnt.unwrap_or(vec![0.0; Motive::ALL.len()]), leaning::cases(game, intel, unit));
        for Leaning { motive, when, by, .. } in &self.leanings {
            shifts[*motive as usize] += by * when.iter().map(&figure).product::<f32>();
        }
        let (mut weights, trust) = (Worth::NOTHING, trust((intel.size / G::USUAL_COST) as f32));
        for (motive, shift) in Motive::ALL.iter().zip(shifts) {
            weights[*motive] = Self::weight(*motive, trust * shift).0;
        }
        weights
    }

    /// A motive's weight when it is shifted from its face value, and how fast that is changing.
    pub fn weight(motive: Motive, shift: f32) -> (f32, f32) {
        let room = 1.0 - LEAST_PLAIN_WEIGHT;
        match motive.is_plain() {
            false => (shift, 1.0),
            true if shift >= 0.0 => (1.0 + shift, 1.0),
            true => {
                let left = room / (room - shift);
                (LEAST_PLAIN_WEIGHT + room * left, left * left)
            }
        }
    }

    /// That the first side wins. A draw is half a win.
    pub fn chance(&self, table: &Table, position: impl FnOnce() -> Position) -> f64 {
        match table.outcome {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| u8::from(winner == Side::First).into()),
            None => self.chance_in(&position()),
        }
    }

    pub fn chance_in(&self, position: &Position) -> f64 {
        let sums = position.summed_up(&self.units);
        let [first, second] = Side::BOTH.map(|side| f64::from(self.odds.answer(&sums[side])[0]));
        1.0 / (1.0 + libm::exp(f64::from(trust(1.0 / position.share)) * (second - first)))
    }
}

/// From 0 to 1, how much of what was fitted holds for forces of so many usual units.
fn trust(units: f32) -> f32 {
    ((units - DUEL) / (SMALLEST_FITTED - DUEL)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_doctrine_was_fitted_to_the_motives_and_cues_that_there_are() {
        for ruleset in RulesetId::ALL {
            let Doctrine { motives, turns, plans, units, odds, .. } = Doctrine::fitted(ruleset);
            assert_eq!(motives, Motive::ALL, "fit the nets of {ruleset} again");
            assert!(plans.iter().chain([turns, units]).all(|net| net.hidden.inputs() == Cues::COUNT));
            assert!(plans.iter().all(|plans| plans.output.width == Motive::ALL.len()));
            assert_eq!(odds.hidden.inputs(), Situation::COUNT + 2 * units.output.width);
        }
    }

    #[test]
    fn no_shift_makes_a_bot_careless_of_a_plain_motive() {
        assert_eq!([0.0, 2.0].map(|shift| Doctrine::weight(Motive::Hazard, shift).0), [1.0, 3.0]);
        assert!(Doctrine::weight(Motive::Hazard, -1e3).0 > LEAST_PLAIN_WEIGHT);
        assert_eq!(Doctrine::weight(Motive::Front, -2.0).0, -2.0);
    }
}
