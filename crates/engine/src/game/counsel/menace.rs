//! Who could hurt whom as the table stands: whom an enemy would pick on, and whom friends could finish off.

use super::{Counsel, Intel, Motive, Worth};
use crate::game::UnitId;
use std::cell::OnceCell;

/// The menace of a unit that has acted in this round, beside one that has not.
const SPENT: f64 = 0.3;
/// The share of what friends could do to a target that they are expected to.
const JOINING_IN: f64 = 0.6;
/// The share of the fire that a unit draws which is expected to come.
const DRAWN: f64 = 0.3;

/// Each part is worked out when it is first wanted.
#[derive(Default)]
pub(super) struct Menaces {
    /// Its two best targets, with what it would take from each.
    prey: OnceCell<[(f64, Option<UnitId>); 2]>,
    /// The share of its life that each enemy could take soon.
    hunters: OnceCell<Vec<(UnitId, f64)>>,
}

/// The rough chance that attacks which take that share of a unit's life on average finish it.
pub(crate) fn chance_to_fall(share: f64) -> f64 {
    ((share - 0.5) / 0.9).clamp(0.0, 0.95)
}

/// The fire that a unit draws, from enemies that have other targets too.
#[derive(Default)]
pub(crate) struct Siege(f64);

impl Siege {
    /// `share` is what that enemy could take of the unit's life.
    pub fn add<G: Counsel>(&mut self, unit: UnitId, enemy: UnitId, share: f64, intel: &Intel<G>) {
        if share > 0.0 {
            let (own, other) = (share.min(1.0) * intel.on(unit).worth, intel.best_prey_but(enemy, unit));
            self.0 += intel.readiness(enemy) * share * own * own / (own * own + other * other).max(1e-9);
        }
    }

    pub fn cost(self, at_stake: f64) -> Worth {
        Worth::of(Motive::Singled, -DRAWN * at_stake * self.0.min(1.2))
            .and(Motive::Mortal, -DRAWN * at_stake * chance_to_fall(self.0))
    }
}

impl<G: Counsel> Intel<'_, G> {
    fn readiness(&self, unit: UnitId) -> f64 {
        if self.on(unit).fresh { 1.0 } else { SPENT }
    }

    fn best_prey_but(&self, unit: UnitId, but: UnitId) -> f64 {
        let [first, second] = *self.menaces[unit.0].prey.get_or_init(|| {
            self.enemies(self.game.table(), unit).into_iter().fold([(0.0, None); 2], |[first, second], (target, _)| {
                match (self.game.menace(unit, target, self).min(1.0) * self.on(target).worth, Some(target)) {
                    next if next.0 > first.0 => [next, first],
                    next if next.0 > second.0 => [first, next],
                    _ => [first, second],
                }
            })
        });
        if first.1 == Some(but) { second.0 } else { first.0 }
    }

    /// What taking a share of a target's life adds to the chance that a unit's friends then finish it, times its worth.
    pub(crate) fn ganging(&self, unit: UnitId, target: UnitId, share: f64) -> f64 {
        let hunters = self.menaces[target.0].hunters.get_or_init(|| {
            let friends = self.enemies(self.game.table(), target).into_iter();
            friends
                .map(|(friend, _)| (friend, self.readiness(friend) * self.game.menace(friend, target, self)))
                .collect()
        });
        let others =
            JOINING_IN * hunters.iter().filter(|(friend, _)| *friend != unit).map(|(_, share)| share).sum::<f64>();
        0.5 * self.on(target).worth
            * (chance_to_fall(others + share) - chance_to_fall(others).max(chance_to_fall(share))).max(0.0)
    }
}
