//! How much a bot cares about each motive, and how that changes as a game goes on.

use farside_engine::RulesetId;
use farside_engine::game::{Motive, Scoring, Side, Table, Worth};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::LazyLock};

/// However a fit comes out, no bot is careless of what plainly matters.
const LEAST_PLAIN_WEIGHT: f32 = 0.25;

/// One number for each figure of a [`Situation`].
pub type Slants = [f32; 5];

/// The figures about a game by which weights vary. The first is always 1.
pub struct Situation(pub Slants);

impl Situation {
    /// How late it is, whether this is the last round, whether only kills score, and how far a side is ahead.
    pub fn for_orders(table: &Table, side: Side) -> Self {
        let (mission, lead) =
            (&table.stage.mission, f64::from(table.score[side]) - f64::from(table.score[side.other()]));
        let (kills, last) = (mission.scoring == Scoring::Attrition, table.round >= mission.rounds);
        let close = if kills { 0.16 * table.stage.force_size() } else { 2.0 };
        let lead = lead / (lead.abs() + close.max(1.0));
        Self(
            [1.0, table.progress().0 - 0.5, u8::from(last).into(), f64::from(u8::from(kills)) - 0.3, lead]
                .map(|x| x as f32),
        )
    }

    /// A lead counts for more as time runs out, and differently where only kills score.
    pub fn for_odds(table: &Table) -> Self {
        let (mission, (late, of_round)) = (&table.stage.mission, table.progress());
        let kills = f64::from(u8::from(mission.scoring == Scoring::Attrition));
        let ending = if table.round >= mission.rounds { of_round } else { 0.0 };
        Self([1.0, late * late, ending, kills, kills * late * late].map(|x| x as f32))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ledger(pub BTreeMap<Motive, Slants>);

impl Ledger {
    fn fixed(weights: impl IntoIterator<Item = (Motive, f32)>) -> Self {
        Self(weights.into_iter().map(|(motive, weight)| (motive, [weight, 0.0, 0.0, 0.0, 0.0])).collect())
    }

    pub fn weights(&self, Situation(figures): &Situation) -> Worth {
        let mut weights = Worth::NOTHING;
        for (motive, slants) in &self.0 {
            weights[*motive] = slants.iter().zip(figures).map(|(slant, figure)| slant * figure).sum();
        }
        weights
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doctrine {
    /// For choosing which unit to plan for.
    pub turns: Ledger,
    /// For choosing between plans.
    pub plans: Ledger,
    /// For the log-odds that a side wins.
    pub odds: Ledger,
}

impl Doctrine {
    /// It takes everything at face value, and goes first with those that can shoot or search, and last with AA.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Doctrine> = LazyLock::new(|| Doctrine {
            turns: Ledger::fixed([(Motive::Opening, 1.0), (Motive::Task, 1.0), (Motive::Vigilance, -1.0)]),
            plans: Ledger::fixed(Motive::ALL.iter().filter(|motive| motive.is_plain()).map(|motive| (*motive, 1.0))),
            odds: Ledger::default(),
        });
        &PLAIN
    }

    /// What the `fit` example has made of many games between bots.
    pub fn fitted(ruleset: RulesetId) -> &'static Self {
        fn read(text: &str) -> Doctrine {
            ron::from_str(text).expect("a built-in doctrine is sound")
        }
        static STEEL_RIFT: LazyLock<Doctrine> = LazyLock::new(|| read(include_str!("../doctrines/steel-rift.ron")));
        static DROPZONE: LazyLock<Doctrine> = LazyLock::new(|| read(include_str!("../doctrines/dropzone.ron")));
        match ruleset {
            RulesetId::SteelRift => &STEEL_RIFT,
            RulesetId::Dropzone => &DROPZONE,
        }
    }

    pub fn plan_weights(&self, situation: &Situation) -> Worth {
        let mut weights = self.plans.weights(situation);
        for &motive in Motive::ALL.iter().filter(|motive| motive.is_plain()) {
            weights[motive] = weights[motive].max(LEAST_PLAIN_WEIGHT);
        }
        weights
    }

    /// That a side wins, from how it stands. A draw is half a win.
    pub fn chance(&self, table: &Table, side: Side, balance: impl FnOnce() -> Worth) -> f64 {
        match table.outcome {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| u8::from(winner == side).into()),
            None => 1.0 / (1.0 + libm::exp(-balance().weighed(&self.odds.weights(&Situation::for_odds(table))))),
        }
    }
}
