//! Blasts, and the mines that make them.

use super::Shot;
use crate::environment::Quantity;
use crate::figure::{Detail, Figure};
use crate::game::{Token, UnitId};
use crate::geometry::{Circle, Inches, Point};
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
        self.caught((struck, blast), Some(shot.target), (shot.rating, shot.light), detail)
    }

    pub(crate) fn caught_by_mine(&self, mine: &Token, detail: Detail) -> Vec<Shot> {
        self.caught((mine.base(), self.figures.mine_blast), None, (self.figures.mine_damage, false), detail)
    }

    fn caught(
        &self,
        (struck, blast): (Circle, Inches),
        target: Option<UnitId>,
        (rating, light): (u8, bool),
        detail: Detail,
    ) -> Vec<Shot> {
        let near = |other: &UnitId| {
            Some(*other) != target && !self.flies(*other) && self.table.gap(struck, *other).within(blast)
        };
        let caught = self.table.in_play().filter(near).map(|other| {
            let (mut pool, mut dice) =
                (Figure::new(detail, rating, "damage"), Figure::new(detail, self.figures.blast_bystander, "Blast"));
            self.table.modify(other, Default::default(), Quantity::Blast, &mut dice);
            pool.join(dice);
            self.add_blast_on_squadron(&mut pool, Some(blast), other);
            pool.at_least(1.0);
            let victims = self.nearest_first(other, struck.centre);
            let defence = self.own_defence(other, victims[0], detail);
            let mut caught = Shot { blast: Some(blast), light, ..Shot::plain(other, pool, defence, victims) };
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
