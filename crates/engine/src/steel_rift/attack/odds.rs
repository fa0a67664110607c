//! Exact odds, by running the damage rules once for every way that the dice can fall.

use super::{Condition, Hit, Shot};
use crate::dice::Outcomes;
use crate::figure::Detail;
use crate::game::{Fate, Health, Odds, Shove, UnitId, Verb};
use crate::geometry::Point;
use crate::steel_rift::{MOST_MODELS, SteelRift, movement::Push, profile::Models};
use std::{borrow::Cow, collections::HashMap, hash::Hash};

/// Runs a rule on each state in every way that it can fall, and merges equal results.
fn then<A: Copy, B: Copy + Eq + Hash>(spread: Vec<(A, f64)>, rule: impl Fn(A, &mut Outcomes) -> B) -> Vec<(B, f64)> {
    // The list keeps the order of the sums, and so their last digits, the same in every run.
    let (mut next, mut places) = (Vec::<(B, f64)>::new(), HashMap::new());
    for (before, chance) in spread {
        for (after, share) in Outcomes::of(|luck| rule(before, luck)) {
            let place = *places.entry(after).or_insert_with(|| {
                next.push((after, 0.0));
                next.len() - 1
            });
            next[place].1 += chance * share;
        }
    }
    next
}

/// A model, the inches that it is pushed, and which of its unit's models have survived to be in its way.
type Way = (usize, f64, Models);

fn way_of(condition: &Condition) -> Option<Way> {
    let survivors = (0..MOST_MODELS).filter(|model| condition.health[*model].structure > 0);
    condition.push().map(|(model, inches)| (model, inches, survivors.collect()))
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

    fn push_by(&self, from: Point, target: UnitId, (model, inches, survivors): Way) -> Push {
        let mut after = Cow::Borrowed(self);
        for (lost, _) in self.table.bases(target).filter(|(other, _)| !survivors.contains(*other)) {
            after.to_mut().table.pieces[target.0].models[lost].fate = Some(Fate::Wrecked);
        }
        after.shove(from, target, model, inches)
    }

    fn odds_for(&self, target: UnitId, shots: &[Shot]) -> Odds {
        let (profile, before) = (self.profile(target), self.condition(target));
        let shots = shots.iter().filter(|shot| shot.target == target);
        let mut spread = vec![(before, 1.0)];
        for shot in shots.clone() {
            // Its facing and markers make no difference to these odds, and without them more outcomes merge.
            let hit = &Hit { twists_on: None, staggers: false, tethers: false, ..shot.hit };
            // In two steps, so that the many ways to the same damage are merged before that damage is taken.
            let evaded = then(spread, |mut condition, luck| (condition.evade(hit, luck), condition));
            spread = then(evaded, |(damage, mut condition), luck| {
                condition.suffer(profile, hit, damage, luck);
                condition
            });
        }

        let from = shots.clone().find_map(|shot| shot.from).unwrap_or_default();
        let mut pushes: Vec<(Way, Push, f64)> = Vec::new();
        for (way, chance) in spread.iter().filter_map(|(condition, chance)| Some((way_of(condition)?, *chance))) {
            match pushes.iter_mut().find(|(known, ..)| *known == way) {
                Some((.., total)) => *total += chance,
                None => pushes.push((way, self.push_by(from, target, way), chance)),
            }
        }
        let fatal = pushes.iter().any(|(_, push, _)| push.fatal);
        let counted = pushes.iter().filter(|(_, push, _)| push.fatal == fatal);
        let shove = counted.clone().max_by(|a, b| a.2.total_cmp(&b.2)).map(|((_, inches, _), push, _)| Shove {
            chance: counted.map(|(.., chance)| chance).sum(),
            to: push.end,
            fatal,
            drag: *inches < 0.0,
        });
        spread = then(spread, |mut condition, luck| {
            match way_of(&condition).and_then(|way| pushes.iter().find(|(known, ..)| *known == way)) {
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
