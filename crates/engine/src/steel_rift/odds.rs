//! Exact odds, by running the damage rules once for every way that the dice can fall.

use super::SteelRift;
use super::damage::Condition;
use super::volley::Shot;
use crate::dice::Outcomes;
use crate::figure::Detail;
use crate::game::{Health, Odds, Shove, UnitId, Verb};

type Spread = Vec<(Condition, f64)>;

fn then(spread: Spread, rule: impl Fn(&mut Condition, &mut Outcomes)) -> Spread {
    let mut next: Spread = Vec::new();
    for (before, chance) in spread {
        let outcomes = Outcomes::of(|luck| {
            let mut condition = before;
            rule(&mut condition, luck);
            // Which way it faces makes no difference to these odds, and dropping it lets more outcomes merge.
            Condition { twists: 0, ..condition }
        });
        for (after, share) in outcomes {
            match next.iter_mut().find(|(known, _)| *known == after) {
                Some((_, total)) => *total += chance * share,
                None => next.push((after, chance * share)),
            }
        }
    }
    next
}

impl SteelRift {
    /// The odds for every unit that the shots or their blasts attack, in the order in which they are first hit.
    pub(super) fn odds(&self, unit: UnitId, shots: &[Shot]) -> Vec<Odds> {
        let with_blast = |shot: &Shot| [shot.clone()].into_iter().chain(self.bystanders(unit, shot, Detail::Bare));
        let shots: Vec<Shot> = shots.iter().flat_map(with_blast).collect();
        let mut odds: Vec<Odds> = Vec::new();
        for shot in &shots {
            if !odds.iter().any(|known| known.target == shot.target) {
                odds.push(self.odds_for(unit, shot.target, &shots));
            }
        }
        odds
    }

    /// The odds of the Engage that has been declared on a unit.
    pub(super) fn incoming(&self, target: UnitId) -> Option<Odds> {
        let exchange = self.exchange.as_ref()?;
        let shots = self.shots(exchange.attacker, Verb::Engage, &exchange.attack, Detail::Bare).ok()?;
        self.odds(exchange.attacker, &shots).into_iter().find(|odds| odds.target == target)
    }

    fn odds_for(&self, unit: UnitId, target: UnitId, shots: &[Shot]) -> Odds {
        let (profile, before) = (self.profile(target), Condition::of(self.table.piece(target)));
        let mut spread = vec![(before, 1.0)];
        for shot in shots.iter().filter(|shot| shot.target == target) {
            spread = then(spread, |condition, luck| condition.defend(profile, &shot.hit, luck));
        }
        let shoved = |condition: &Condition| condition.shoved.filter(|_| condition.alive());
        let shove = spread.iter().find_map(|(condition, _)| shoved(condition)).map(|distance| {
            let push = self.shove(unit, target, distance);
            let chance =
                spread.iter().filter(|(condition, _)| shoved(condition).is_some()).map(|(_, chance)| chance).sum();
            (push, Shove { chance, to: push.end, fatal: push.fatal })
        });
        if let Some((push, _)) = shove {
            spread = then(spread, |condition, luck| match shoved(condition) {
                Some(_) if push.fatal => condition.health[0] = Health::default(),
                Some(_) if push.crash.is_some() => condition.crash(profile, luck),
                _ => {}
            });
        }

        let mut odds = Odds { target, damage: Vec::new(), destroyed: 0.0, shove: shove.map(|(_, shove)| shove) };
        for (after, chance) in spread {
            let lost = (before.points() - after.points()) as usize;
            odds.damage.resize(odds.damage.len().max(lost + 1), 0.0);
            odds.damage[lost] += chance;
            odds.destroyed += if after.alive() { 0.0 } else { chance };
        }
        odds
    }
}
