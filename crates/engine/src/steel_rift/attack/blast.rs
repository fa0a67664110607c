//! Blasts, and the mines that make them.

use super::Shot;
use crate::figure::{Detail, Figure};
use crate::game::{Token, UnitId};
use crate::geometry::{Inches, Point};
use crate::steel_rift::SteelRift;

impl SteelRift {
    /// A unit's surviving models, by their distance from a point.
    pub(crate) fn nearest_first(&self, unit: UnitId, to: Point) -> Vec<usize> {
        let mut models: Vec<usize> = self.table.bases(unit).map(|(model, _)| model).collect();
        let distance = |model: &usize| self.table.base(unit, *model).centre.distance(to).0;
        models.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        models
    }

    pub(super) fn add_blast_on_squadron(&self, pool: &mut Figure, blast: Option<Inches>, target: UnitId) {
        if blast.is_some() && self.is_ground_squadron(target) {
            pool.add(self.figures.blast_squadron, "Blast on a squadron");
        }
    }

    /// The other units that a shot's Blast catches, each with the dice that it must roll.
    pub(crate) fn bystanders(&self, shot: &Shot, detail: Detail) -> Vec<Shot> {
        let Some(blast) = shot.blast.filter(|_| !self.flies(shot.target)) else { return Vec::new() };
        let struck = self.table.base(shot.target, shot.hit.first_victim());
        let near = |other: &UnitId| {
            *other != shot.target && !self.flies(*other) && self.table.gap(struck, *other).within(blast)
        };
        let caught = self.table.in_play().filter(near).map(|other| {
            let mut pool = Figure::new(detail, shot.rating, "damage");
            pool.add(self.figures.blast_bystander, "Blast");
            self.add_blast_on_squadron(&mut pool, shot.blast, other);
            pool.at_least(1.0);
            let victims = self.nearest_first(other, struck.centre);
            let defence = self.own_defence(other, victims[0], detail);
            let mut caught =
                Shot { blast: shot.blast, light: shot.light, ..Shot::plain(other, pool, defence, victims) };
            self.guard(&mut caught, None, None);
            caught
        });
        caught.collect()
    }

    /// What a mine does to the unit that it is set off on.
    pub(crate) fn mine_shot(&self, mine: &Token, target: UnitId, detail: Detail) -> Shot {
        let (figures, victims) = (&self.figures, self.nearest_first(target, mine.at));
        let (mut pool, blast) = (Figure::new(detail, figures.mine_damage, "mine"), Some(figures.mine_blast));
        if self.has_flak(target) {
            pool.add(figures.flak, "Flak");
        }
        self.add_blast_on_squadron(&mut pool, blast, target);
        pool.at_least(1.0);
        let defence = self.own_defence(target, victims.first().copied().unwrap_or(0), detail);
        let mut shot = Shot {
            rating: figures.mine_damage,
            blast,
            from: Some(mine.at),
            ..Shot::plain(target, pool, defence, victims)
        };
        shot.hit.ap = figures.mine_ap;
        self.guard(&mut shot, None, None);
        shot
    }
}
