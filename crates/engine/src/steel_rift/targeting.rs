//! What one unit can see of another, and from which arc.

use super::SteelRift;
use crate::board::{Cover, Sight, Silhouette};
use crate::game::{Refusal, UnitId};
use crate::geometry::{Circle, Inches, TOLERANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arc {
    Front,
    Side,
    Rear,
}

/// One model's sight of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glimpse {
    pub from: usize,
    pub to: usize,
    pub distance: Inches,
    pub sight: Sight,
}

impl SteelRift {
    fn silhouette(&self, unit: UnitId, base: Circle) -> Silhouette {
        Silhouette { base, feet: self.table.board().level(base.centre), height: self.table.miniature(unit).height.0 }
    }

    /// Whether any part of a base lies in a unit's front half. An auxiliary unit sees all round.
    pub(super) fn faces(&self, unit: UnitId, base: Circle) -> bool {
        let piece = self.table.piece(unit);
        !self.profile(unit).is_hev()
            || (base.centre - piece.at()).dot(piece.facing.direction()) >= -base.radius - TOLERANCE
    }

    /// Every pair of models, hidden or not and whichever way they face, the nearest first.
    pub(super) fn glimpses(&self, unit: UnitId, target: UnitId) -> Vec<Glimpse> {
        let mut glimpses = Vec::new();
        for (from, own) in self.table.bases(unit) {
            let viewer = self.silhouette(unit, own);
            glimpses.extend(self.table.bases(target).map(|(to, other)| {
                let sight = self.table.board().sight(&viewer, &self.silhouette(target, other));
                Glimpse { from, to, distance: own.gap(other), sight }
            }));
        }
        glimpses.sort_by(|a, b| a.distance.0.total_cmp(&b.distance.0));
        glimpses
    }

    /// The sight between the two nearest models alone.
    pub(super) fn nearest_glimpse(&self, unit: UnitId, target: UnitId) -> Option<Glimpse> {
        let pairs = self.table.bases(unit).flat_map(|own| self.table.bases(target).map(move |other| (own, other)));
        let ((from, own), (to, other)) = pairs.min_by(|a, b| a.0.1.gap(a.1.1).0.total_cmp(&b.0.1.gap(b.1.1).0))?;
        let sight = self.table.board().sight(&self.silhouette(unit, own), &self.silhouette(target, other));
        Some(Glimpse { from, to, distance: own.gap(other), sight })
    }

    /// The pairs of models with sight, the nearest first. It is never empty.
    pub(super) fn view(&self, unit: UnitId, target: UnitId) -> Result<Vec<Glimpse>, Refusal> {
        let in_front = |model: usize| {
            self.faces(
                unit,
                Circle::new(self.table.piece(target).models[model].at, self.table.miniature(target).radius.0),
            )
        };
        if !self.table.bases(target).any(|(model, _)| in_front(model)) {
            return Err(Refusal::Unit(target, "is behind it: an HE-V sees only its front 180°"));
        }
        let mut glimpses = self.glimpses(unit, target);
        glimpses.retain(|glimpse| glimpse.sight.cover != Cover::Hidden && in_front(glimpse.to));
        if glimpses.is_empty() { Err(Refusal::Unit(target, "is hidden by terrain")) } else { Ok(glimpses) }
    }

    /// The nearest pair of models with sight, or else the nearest pair, with the cover that counts against the target.
    pub(super) fn telling_glimpse(&self, unit: UnitId, target: UnitId) -> Option<Glimpse> {
        let glimpses = self.view(unit, target).unwrap_or_else(|_| self.glimpses(unit, target));
        let mut glimpse = *glimpses.iter().find(|glimpse| glimpse.sight.cover != Cover::Hidden).or(glimpses.first())?;
        if self.flies(target) && glimpse.sight.cover != Cover::Hidden {
            (glimpse.sight.cover, glimpse.sight.obstacle) = (Cover::Open, None);
        }
        Some(glimpse)
    }

    /// The arc of a target that one of the attacker's models is in. A boundary favours the target.
    pub(super) fn arc(&self, attacker: UnitId, model: usize, target: UnitId) -> Arc {
        let piece = self.table.piece(target);
        let towards = (self.table.piece(attacker).models[model].at - piece.at()).unit();
        let diagonal = std::f64::consts::FRAC_1_SQRT_2;
        match towards.dot(piece.facing.direction()) {
            ahead if !self.profile(target).is_hev() || ahead >= diagonal - TOLERANCE => Arc::Front,
            ahead if ahead >= -diagonal - TOLERANCE => Arc::Side,
            _ => Arc::Rear,
        }
    }

    /// Whether a unit can see some other enemy that is nearer than a target at that distance.
    pub(super) fn bypasses(&self, unit: UnitId, target: UnitId, distance: Inches) -> bool {
        let nearer = |other: Inches| other.0 < distance.0 - TOLERANCE;
        self.table.enemies(unit).any(|enemy| {
            enemy != target
                && nearer(self.table.distance(unit, enemy))
                && self.view(unit, enemy).is_ok_and(|view| nearer(view[0].distance))
        })
    }
}
