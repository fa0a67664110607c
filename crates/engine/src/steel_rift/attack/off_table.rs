//! Strikes that are called in from off the table.

use super::Shot;
use crate::board::Cover;
use crate::figure::Detail;
use crate::game::{Attack, Refusal, UnitId};
use crate::geometry::{Circle, Point};
use crate::steel_rift::{SteelRift, catalog::Trait};

/// How many points along an edge are tried.
const POINTS_ON_AN_EDGE: u32 = 24;

impl SteelRift {
    pub(super) fn call_strike(&self, unit: UnitId, attack: &Attack, detail: Detail) -> Result<Vec<Shot>, Refusal> {
        let (target, spotting) = (attack.target, self.spotting(unit, attack.target, attack.spotter)?);
        let guns = self.arms(unit).filter(|(index, weapon)| weapon.is_gun() && self.ready(unit, *index).is_ok());
        let shots = guns.map(|(index, weapon)| {
            let victim = spotting.view[0].to;
            let mut pool = self.rating(unit, weapon, 1, detail);
            let rating = pool.count();
            let origin = weapon.is(Trait::FromEdge).then(|| self.best_point_on_edge(unit, target, victim)).flatten();
            let arc = origin.map(|(from, _)| self.arc(from, target));
            if let Some(((_, cover), arc)) = origin.zip(arc).filter(|_| !weapon.is(Trait::Unmodified)) {
                self.add_arc(&mut pool, arc);
                self.add_cover(&mut pool, unit, target, cover);
            }
            self.add_blast_on_squadron(&mut pool, weapon.blast(), target);
            pool.at_least(1.0);
            let mut shot = Shot {
                weapon: Some(index),
                rating,
                spotter: Some(spotting.spotter),
                from: origin.map(|(from, _)| from),
                ..Shot::plain(
                    target,
                    pool,
                    self.own_defence(target, victim, detail),
                    spotting.view.iter().map(|glimpse| glimpse.to),
                )
            };
            self.arm(&mut shot, weapon, self.profile(unit).size);
            self.guard(&mut shot, None, arc);
            shot
        });
        Some(shots.collect::<Vec<_>>()).filter(|shots| !shots.is_empty()).ok_or(Refusal::Because("no uses left"))
    }

    /// The point of a side's own edge that gives the most dice, and the cover from there. Nothing is hidden from it.
    fn best_point_on_edge(&self, unit: UnitId, target: UnitId, model: usize) -> Option<(Point, Cover)> {
        let (board, size) = (self.table.board(), self.table.board().size());
        let stretches = self.table.stage.zones[self.table.side(unit)].own_edge(size);
        let points = stretches.into_iter().flat_map(|(start, end)| {
            (0..=POINTS_ON_AN_EDGE).map(move |step| start.lerp(end, f64::from(step) / f64::from(POINTS_ON_AN_EDGE)))
        });
        let seen = self.silhouette(target, self.table.base(target, model));
        let sighted = points.map(|from| {
            (from, board.sight(&self.silhouette(unit, Circle::new(from, 0.0)), &seen).cover.min(Cover::Blocked))
        });
        sighted.min_by_key(|(from, cover)| {
            -i16::from(self.arc_dice(self.arc(*from, target))) - i16::from(self.cover_dice(*cover))
        })
    }
}
