//! Exact odds, by running the damage rules once for every way that the dice can fall.

use super::{Condition, Shot};
use crate::dice::Outcomes;
use crate::figure::Detail;
use crate::game::{Health, Odds, Shove, UnitId, Verb};
use crate::steel_rift::SteelRift;

/// Runs a rule on each state in every way that it can fall, and merges equal results.
fn then<A: Copy, B: PartialEq>(spread: Vec<(A, f64)>, rule: impl Fn(A, &mut Outcomes) -> B) -> Vec<(B, f64)> {
    let mut next: Vec<(B, f64)> = Vec::new();
    for (before, chance) in spread {
        for (after, share) in Outcomes::of(|luck| rule(before, luck)) {
            match next.iter_mut().rev().find(|(known, _)| *known == after) {
                Some((_, total)) => *total += chance * share,
                None => next.push((after, chance * share)),
            }
        }
    }
    next
}

impl SteelRift {
    /// The odds for every unit that the shots or their blasts attack, in the order in which they are first hit.
    pub(crate) fn odds(&self, shots: &[Shot]) -> Vec<Odds> {
        let with_blast = |shot: &Shot| [shot.clone()].into_iter().chain(self.bystanders(shot, Detail::Bare));
        let shots: Vec<Shot> = shots.iter().flat_map(with_blast).collect();
        let mut odds: Vec<Odds> = Vec::new();
        for shot in &shots {
            if !odds.iter().any(|known| known.target == shot.target) {
                odds.push(self.odds_for(shot.target, &shots));
            }
        }
        odds
    }

    /// The odds of the Engage that has been declared on a unit.
    pub(crate) fn incoming(&self, target: UnitId) -> Option<Odds> {
        let exchange = self.exchange.as_ref()?;
        let shots = self.shots(exchange.attacker, Verb::Engage, &exchange.attack, Detail::Bare).ok()?;
        self.odds(&shots).into_iter().find(|odds| odds.target == target)
    }

    fn odds_for(&self, target: UnitId, shots: &[Shot]) -> Odds {
        let (profile, before) = (self.profile(target), Condition::of(self.table.piece(target)));
        let shots = shots.iter().filter(|shot| shot.target == target);
        let mut spread = vec![(before, 1.0)];
        for Shot { hit, .. } in shots.clone() {
            // In two steps, so that the many ways to the same damage are merged before that damage is taken.
            let evaded = then(spread, |mut condition, luck| (condition.evade(hit, luck), condition));
            spread = then(evaded, |(damage, mut condition), luck| {
                condition.suffer(profile, hit, damage, luck);
                // Its facing and markers make no difference to these odds, and dropping them lets more outcomes merge.
                Condition { twists: 0, staggered: false, tethered: false, ..condition }
            });
        }

        let from = shots.clone().find_map(|shot| shot.from).unwrap_or_default();
        let ways = then(spread.clone(), |condition, _| condition.push());
        let pushes: Vec<_> = (ways.into_iter())
            .filter_map(|(way, chance)| {
                way.map(|(model, inches)| ((model, inches), self.shove(from, target, model, inches), chance))
            })
            .collect();
        let fatal = pushes.iter().any(|(_, push, _)| push.fatal);
        let counted = pushes.iter().filter(|(_, push, _)| push.fatal == fatal);
        let shove = counted.clone().max_by(|a, b| a.2.total_cmp(&b.2)).map(|((_, inches), push, _)| Shove {
            chance: counted.map(|(.., chance)| chance).sum(),
            to: push.end,
            fatal,
            drag: *inches < 0.0,
        });
        spread = then(spread, |mut condition, luck| {
            match pushes.iter().find(|(way, ..)| Some(*way) == condition.push()) {
                Some((_, push, _)) if push.fatal => condition.health[push.model] = Health::default(),
                Some((_, push, _)) if push.crash.is_some() => {
                    let comrade = push.crash.flatten().filter(|(unit, _)| *unit == target).map(|(_, model)| model);
                    [push.model].into_iter().chain(comrade).for_each(|model| condition.crash(profile, model, luck));
                }
                _ => {}
            }
            condition
        });

        let mut odds = Odds { target, damage: Vec::new(), destroyed: 0.0, shove };
        for (after, chance) in spread {
            let lost = (before.points() - after.points()) as usize;
            odds.damage.resize(odds.damage.len().max(lost + 1), 0.0);
            odds.damage[lost] += chance;
            odds.destroyed += if after.alive() { 0.0 } else { chance };
        }
        odds
    }
}
