//! What a nation's build does in play: each part of it changes some named quantities.

use crate::nation::{Advantage, Category, Disadvantage, FIELDS, Nation};
use farside_engine::figure::{Detail, Figure};
use farside_engine::id::Id;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(super) const AVERAGE_RANK: i32 = 2;
pub(super) const AVERAGE_ADVANCEMENT: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quantity {
    /// Each of these is a share to add.
    Fleets,
    Armies,
    Militia,
    Income,
    Speed,
    Refits,
    Blame,
    /// Added to `Fleets` with each turn.
    Research,
    /// Added to `Fleets` over a world of its own that has a curb.
    Curb,
    /// What its envoy gains each turn.
    Goodwill,
    Regard,
    /// Two nations' regard for each other falls by the one's `Loathing` times the other's `Strangeness`.
    Loathing,
    Strangeness,
    /// Each of these is a chance.
    Spying,
    Security,
    Treasure,
    /// Further turns for which a world that is taken from it gives nothing.
    Unrest,
}

pub(super) type Changes = BTreeMap<Quantity, f64>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    pub(super) everyone: Changes,
    pub(super) military_quality: Changes,
    pub(super) espionage: Changes,
    pub(super) fields: BTreeMap<Id, Changes>,
    pub(super) other_field: Changes,
    pub(super) advantages: Vec<(Advantage, Changes)>,
    pub(super) disadvantages: Vec<(Disadvantage, Changes)>,
}

impl Effects {
    pub(super) fn field(&self, field: &Id) -> &Changes {
        self.fields.get(field).unwrap_or(&self.other_field)
    }

    /// Adds a nation's quantity, times `scale`, to a figure, term by term.
    pub fn add_to(&self, figure: &mut Figure, nation: &Nation, quantity: Quantity, scale: f64) {
        let mut add = |changes: &Changes, times: i32, why: &dyn std::fmt::Display| {
            figure.add(changes.get(&quantity).map_or(0.0, |amount| amount * f64::from(times) * scale), why);
        };
        let base = match quantity {
            Quantity::Curb => "for the curb",
            Quantity::Research => "research",
            _ => "base",
        };
        add(&self.everyone, 1, &base);
        add(&self.military_quality, nation.rank(Category::MilitaryQuality) - AVERAGE_RANK, &"quality");
        add(&self.espionage, nation.rank(Category::Espionage) - AVERAGE_RANK, &"espionage");
        for advantage in &nation.charter().advantages {
            if let Advantage::Superior(field) = advantage {
                add(self.field(field), 1, advantage);
            }
            self.advantages.iter().filter(|(of, _)| of == advantage).for_each(|(_, it)| add(it, 1, advantage));
        }
        for flaw in nation.disadvantages() {
            if let Disadvantage::Inferior(field) = flaw {
                add(self.field(field), -1, flaw);
            }
            self.disadvantages.iter().filter(|(of, _)| of == flaw).for_each(|(_, it)| add(it, 1, flaw));
        }
        let ahead = nation.rank(Category::Advancement) - AVERAGE_ADVANCEMENT;
        if ahead != 0 {
            add(&self.advancement(), ahead, &"advancement");
        }
    }

    pub fn total(&self, nation: &Nation, quantity: Quantity) -> f64 {
        let mut figure = Figure::new(Detail::Bare, 0.0, "");
        self.add_to(&mut figure, nation, quantity, 1.0);
        figure.value
    }

    /// A whole rank of it is a rank in every field.
    pub(super) fn advancement(&self) -> Changes {
        let mut all = Changes::new();
        let known = self.fields.iter().filter(|(field, _)| FIELDS.contains(&field.as_str()));
        known.flat_map(|(_, changes)| changes).for_each(|(what, amount)| *all.entry(*what).or_default() += amount);
        all
    }
}
