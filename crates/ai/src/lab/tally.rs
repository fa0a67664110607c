//! Sums over games. They are whole numbers, so the order in which they are added makes no difference.

use farside_engine::game::{BySide, Side};
use farside_engine::geometry::{Bounds, Point};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Costs are counted in thousandths of a ton or a point.
const GRAIN: f64 = 1000.0;
/// Along the table's longer side.
const CELLS: f64 = 24.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub orders: u64,
    /// What each side suffered, by its cause.
    pub causes: BySide<BTreeMap<String, Toll>>,
    /// What each side's weapons did to the other.
    pub weapons: BySide<BTreeMap<String, Use>>,
    pub deaths: DeathMap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toll {
    /// Points of Armor and Structure, or DP.
    pub damage: u64,
    pub models: u64,
    /// The share of each model's cost that went with its health.
    thousandths: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    pub attacks: u64,
    pub toll: Toll,
}

/// How many models each side lost in each square of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeathMap {
    /// A square's side, in inches.
    pub cell: f64,
    columns: u16,
    rows: u16,
    counts: Vec<BySide<u64>>,
}

impl Toll {
    pub(super) fn new(damage: u32, models: u64, value: f64) -> Self {
        Self { damage: damage.into(), models, thousandths: (value * GRAIN).round() as u64 }
    }

    /// In tons or points.
    pub fn value(self) -> f64 {
        self.thousandths as f64 / GRAIN
    }

    pub fn add(&mut self, other: Self) {
        self.damage = self.damage.saturating_add(other.damage);
        self.models = self.models.saturating_add(other.models);
        self.thousandths = self.thousandths.saturating_add(other.thousandths);
    }
}

impl DeathMap {
    fn new(table: Point) -> Self {
        let cell = table.x.max(table.y) / CELLS;
        let [columns, rows] = [table.x, table.y].map(|side| (side / cell - 1e-9).ceil() as u16);
        Self { cell, columns, rows, counts: vec![BySide::default(); usize::from(columns) * usize::from(rows)] }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.counts.len() == usize::from(self.columns) * usize::from(self.rows) && self.cell > 0.0
    }

    pub(super) fn mark(&mut self, at: Point, side: Side) {
        let along = |inches: f64, count: u16| ((inches / self.cell) as usize).min(usize::from(count) - 1);
        let index = along(at.y, self.rows) * usize::from(self.columns) + along(at.x, self.columns);
        self.counts[index][side] += 1;
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns.into(), self.rows.into())
    }

    /// Each square in which a model was lost.
    pub fn squares(&self) -> impl Iterator<Item = (Bounds, BySide<u64>)> {
        let columns = usize::from(self.columns);
        self.counts.iter().enumerate().filter(|(_, lost)| **lost != BySide::default()).map(move |(index, lost)| {
            let least = Point::new((index % columns) as f64, (index / columns) as f64) * self.cell;
            (Bounds { least, most: least + Point::new(self.cell, self.cell) }, *lost)
        })
    }
}

impl Tally {
    pub(super) fn new(table: Point) -> Self {
        Self { orders: 0, causes: BySide::default(), weapons: BySide::default(), deaths: DeathMap::new(table) }
    }

    pub(super) fn add(&mut self, mut other: Self) {
        self.orders = self.orders.saturating_add(other.orders);
        for side in Side::BOTH {
            for (cause, toll) in std::mem::take(&mut other.causes[side]) {
                self.causes[side].entry(cause).or_default().add(toll);
            }
            for (weapon, Use { attacks, toll }) in std::mem::take(&mut other.weapons[side]) {
                let sum = self.weapons[side].entry(weapon).or_default();
                sum.attacks = sum.attacks.saturating_add(attacks);
                sum.toll.add(toll);
            }
            for (sum, lost) in self.deaths.counts.iter_mut().zip(&other.deaths.counts) {
                sum[side] = sum[side].saturating_add(lost[side]);
            }
        }
    }

    /// Each cause with what it cost each side, the dearest first.
    pub fn ranked_causes(&self) -> Vec<(&str, BySide<Toll>)> {
        let mut causes: BTreeMap<&str, BySide<Toll>> = BTreeMap::new();
        for side in Side::BOTH {
            self.causes[side].iter().for_each(|(cause, toll)| causes.entry(cause).or_default()[side] = *toll);
        }
        let mut causes: Vec<_> = causes.into_iter().collect();
        causes.sort_by_key(|(_, BySide([first, second]))| {
            std::cmp::Reverse(first.thousandths.saturating_add(second.thousandths))
        });
        causes
    }

    /// The one that did most first.
    pub fn ranked_weapons(&self, side: Side) -> Vec<(&str, Use)> {
        let mut weapons: Vec<_> = self.weapons[side].iter().map(|(name, used)| (name.as_str(), *used)).collect();
        weapons.sort_by_key(|(_, used)| std::cmp::Reverse(used.toll.thousandths));
        weapons
    }
}
