//! The exact chances of a volley, from the same dice that resolve it.

use super::{Blow, Delivery, Shot};
use crate::dice::Outcomes;
use crate::dropzone::Dropzone;
use crate::dropzone::damage::Tally;
use crate::game::{Mark, Odds, Part, UnitId, chance_of};
use std::collections::BTreeMap;

type Spread = BTreeMap<Tally, f64>;

impl Blow {
    /// The chance of each amount of damage.
    pub(crate) fn chances(&self) -> BTreeMap<u8, f64> {
        let merged = |outcomes: Vec<(u8, f64)>| {
            outcomes.into_iter().fold(BTreeMap::new(), |mut sums, (damage, chance)| {
                *sums.entry(damage).or_insert(0.0) += chance;
                sums
            })
        };
        let struck = merged(Outcomes::of(|luck| self.strike(luck).damage)).into_iter();
        let saved = struck.flat_map(|(damage, first)| {
            Outcomes::of(|luck| self.unsaved(damage, luck))
                .into_iter()
                .map(move |(left, chance)| (left, first * chance))
        });
        merged(saved.collect())
    }
}

impl Dropzone {
    /// For each squad that the shots can harm. What follows from a loss, such as a crash, is left out.
    pub(crate) fn odds(&self, shots: &[&Shot]) -> Vec<Odds> {
        let mut victims: Vec<UnitId> = Vec::new();
        for shot in shots {
            shot.means(
                |_| 1,
                |mark, _| match mark {
                    Mark::Model(unit, _) if !victims.contains(&unit) => victims.push(unit),
                    _ => {}
                },
            );
        }
        victims.into_iter().map(|unit| self.odds_on(unit, shots)).collect()
    }

    fn odds_on(&self, target: UnitId, shots: &[&Shot]) -> Odds {
        let start = self.tally(target);
        let mut spread = Spread::from([(start, 1.0)]);
        for shot in shots {
            let struck =
                |spread: Spread, (mark, blow): &(Mark, Blow)| self.after(target, spread, *mark, blow, shot.zone);
            spread = match &shot.delivery {
                Delivery::Direct(blow) => struck(spread, &(shot.at, *blow)),
                Delivery::Template { on, under, graze, .. } => (0..shot.shots).fold(spread, |spread, _| {
                    let (hit, near) = on.map_or((1.0, 1.0), |on| (chance_of(on), chance_of(2)));
                    let ways = [
                        (hit, under.iter().fold(spread.clone(), struck)),
                        (near - hit, struck(spread.clone(), &(shot.at, *graze))),
                        (1.0 - near, spread),
                    ];
                    let mut mixed = Spread::new();
                    for (share, way) in ways {
                        way.into_iter().for_each(|(tally, chance)| *mixed.entry(tally).or_default() += share * chance);
                    }
                    mixed
                }),
            };
        }
        let (mut damage, mut destroyed) = (vec![0.0; start.total() + 1], 0.0);
        for (tally, chance) in spread {
            damage[start.total() - tally.total()] += chance;
            destroyed += if tally.total() == 0 { chance } else { 0.0 };
        }
        Odds { target, damage, destroyed, shove: None }
    }

    fn after(&self, target: UnitId, before: Spread, at: Mark, blow: &Blow, zone: Option<Part>) -> Spread {
        let Mark::Model(_, model) = at else { return before };
        if at != Mark::Model(target, model) {
            return before;
        }
        let (chances, mut after) = (blow.chances(), Spread::new());
        for (tally, so_far) in before {
            for (damage, chance) in &chances {
                let tally = tally.wounded(self.profile(target), (!blow.pooled).then_some(model), zone, *damage);
                *after.entry(tally).or_default() += so_far * chance;
            }
        }
        after
    }
}
