//! Where each rule does harm over a whole game.

use super::{Audit, Field, Grain};
use crate::board::Ground;
use crate::environment::{Effect, GroundRule, Harm, Rule};
use crate::game::{BySide, Side};
use crate::geometry::{Circle, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    /// Its rule's index among those in force, and its name.
    pub rule: usize,
    pub name: String,
    /// In how many of the game's rounds a model that stayed at each place would expect to be caught.
    pub rounds: Field<f64>,
    /// The mean of that over each side's half of the table.
    pub halves: BySide<f64>,
}

impl Risk {
    /// The share of it that falls on a side's half.
    pub fn share(&self, side: Side) -> f64 {
        let both = self.halves[side] + self.halves[side.other()];
        if both > 0.0 { self.halves[side] / both } else { 0.5 }
    }
}

fn hurts(effects: &[Effect]) -> bool {
    let mut harms = effects.iter().flat_map(|effect| effect.what.unfolded());
    harms.any(|(harm, _)| !matches!(harm, Harm::Repair(_) | Harm::Afflict | Harm::Roll(_) | Harm::Save { .. }))
}

impl Audit {
    /// The rules that do more harm at some places than at others, or at some times.
    pub fn risky_rules(&self) -> impl Iterator<Item = (usize, &Rule)> {
        self.stage()
            .rules
            .iter()
            .enumerate()
            .filter(|(_, rule)| self.strikes(rule) || self.harmful_ground(rule).is_some() || self.scorches(rule))
    }

    fn strikes(&self, rule: &Rule) -> bool {
        rule.hazard.as_ref().is_some_and(|hazard| {
            hurts(&hazard.effects) || !hazard.buildings.is_empty() || rule.makes().next().is_some()
        })
    }

    /// A drop is no risk to what stands on the ground.
    fn harmful_ground<'a>(&self, rule: &'a Rule) -> Option<&'a GroundRule> {
        let ground =
            rule.ground.as_ref().filter(|ground| ground.kind != Ground::Empty && self.stage().board.has(ground.kind));
        ground.filter(|ground| hurts(&ground.ending) || hurts(&ground.crossing))
    }

    /// Whether it harms at some of the table's temperatures, but not at all of them.
    fn scorches(&self, rule: &Rule) -> bool {
        let band =
            rule.temperature_band().filter(|_| rule.exposure.as_ref().is_some_and(|exposure| hurts(&exposure.effects)));
        band.is_some_and(|band| self.stage().temperatures().iter().any(|temperature| !band.includes(temperature.0)))
    }

    /// Of one of the rules in force.
    pub fn risk(&self, index: usize, grain: Grain) -> Risk {
        let (stage, table) = (self.stage(), self.game.table());
        let rule = &stage.rules[index];
        let season = self.strikes(rule).then(|| table.season(index, grain.games())).flatten();
        let (ground, band) = (self.harmful_ground(rule), rule.temperature_band().filter(|_| self.scorches(rule)));
        let in_force = (1..=stage.mission.rounds).filter(|round| rule.holds_in(*round)).count() as f64;
        let rounds = Field::of(self.size(), grain.pitch(), |at: Point| {
            let spot = Circle::new(at, 0.1);
            let always = || {
                ground.is_some_and(|ground| ground.bears(spot, &stage.board))
                    || band.is_some_and(|band| band.includes(stage.temperature_at(at).0))
            };
            let struck = || season.as_ref().map_or(0.0, |season| season.chance(&[spot]));
            let firm = stage.board.surface(at).ground != Ground::Empty && !self.is_abandoned();
            firm.then(|| if always() { in_force } else { struck() })
        });
        let halves = BySide::from_fn(|side| rounds.mean(|at| self.half_of(at) == Some(side), |rounds| *rounds));
        Risk { rule: index, name: rule.name.clone(), rounds, halves }
    }

    pub fn risks(&self) -> &[Risk] {
        self.risks.get_or_init(|| self.risky_rules().map(|(index, _)| self.risk(index, Grain::Fine)).collect())
    }
}
