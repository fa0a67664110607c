//! What one unit can see of another, and from which arc.

use crate::board::{Cover, Sight, Silhouette};
use crate::game::{Refusal, Token, UnitId};
use crate::geometry::{Circle, Inches, Point, TOLERANCE};
use crate::steel_rift::SteelRift;

const TOKEN_HEIGHT: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arc {
    Front,
    Side,
    Rear,
}

/// One model's sight of another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glimpse {
    pub from: usize,
    pub to: usize,
    pub distance: Inches,
    pub sight: Sight,
}

impl SteelRift {
    pub(super) fn silhouette(&self, unit: UnitId, base: Circle) -> Silhouette {
        Silhouette { base, feet: self.table.board().level(base.centre), height: self.table.miniature(unit).height.0 }
    }

    /// Whether any part of a base lies in a unit's front half. An auxiliary unit sees all round.
    pub(crate) fn faces(&self, unit: UnitId, base: Circle) -> bool {
        let piece = self.table.piece(unit);
        !self.profile(unit).is_hev()
            || (base.centre - piece.at()).dot(piece.facing.direction()) >= -base.radius - TOLERANCE
    }

    /// Every pair of models, hidden or not and whichever way they face, the nearest first.
    pub(crate) fn glimpses(&self, unit: UnitId, target: UnitId) -> Vec<Glimpse> {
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
    pub(crate) fn nearest_glimpse(&self, unit: UnitId, target: UnitId) -> Option<Glimpse> {
        let pairs = self.table.bases(unit).flat_map(|own| self.table.bases(target).map(move |other| (own, other)));
        let ((from, own), (to, other)) = pairs.min_by(|a, b| a.0.1.gap(a.1.1).0.total_cmp(&b.0.1.gap(b.1.1).0))?;
        let sight = self.table.board().sight(&self.silhouette(unit, own), &self.silhouette(target, other));
        Some(Glimpse { from, to, distance: own.gap(other), sight })
    }

    /// The pairs of models with sight, the nearest first. It is never empty.
    pub(crate) fn view(&self, unit: UnitId, target: UnitId) -> Result<Vec<Glimpse>, Refusal> {
        let in_front = |model: usize| self.faces(unit, self.table.base(target, model));
        if !self.table.bases(target).any(|(model, _)| in_front(model)) {
            return Err(Refusal::Unit(target, "is behind it: an HE-V sees only its front 180°"));
        }
        self.view_of(unit, target, in_front)
    }

    /// As [`Self::view`], whichever way the unit faces.
    pub(crate) fn view_all_round(&self, unit: UnitId, target: UnitId) -> Result<Vec<Glimpse>, Refusal> {
        self.view_of(unit, target, |_| true)
    }

    fn view_of(&self, unit: UnitId, target: UnitId, counts: impl Fn(usize) -> bool) -> Result<Vec<Glimpse>, Refusal> {
        let mut glimpses = self.glimpses(unit, target);
        glimpses.retain(|glimpse| glimpse.sight.cover != Cover::Hidden && counts(glimpse.to));
        if glimpses.is_empty() { Err(Refusal::Unit(target, "is hidden by terrain")) } else { Ok(glimpses) }
    }

    /// Each of a unit's models that can see a token, with its distance.
    pub(crate) fn token_view(&self, unit: UnitId, token: &Token) -> impl Iterator<Item = (usize, Inches)> {
        let board = self.table.board();
        let seen = Silhouette { base: token.base(), feet: board.level(token.at), height: TOKEN_HEIGHT };
        let sees = move |base: Circle| {
            self.faces(unit, seen.base) && board.sight(&self.silhouette(unit, base), &seen).cover != Cover::Hidden
        };
        self.table
            .bases(unit)
            .filter(move |(_, base)| sees(*base))
            .map(move |(model, base)| (model, base.gap(seen.base)))
    }

    /// The nearest pair of models with sight, or else the nearest pair, with the cover that counts against the target.
    pub(crate) fn telling_glimpse(&self, unit: UnitId, target: UnitId) -> Option<Glimpse> {
        if !self.table.piece(unit).deployed || !self.table.piece(target).deployed {
            return None;
        }
        let glimpses = self.view(unit, target).unwrap_or_else(|_| self.glimpses(unit, target));
        let mut glimpse = *glimpses.iter().find(|glimpse| glimpse.sight.cover != Cover::Hidden).or(glimpses.first())?;
        if glimpse.sight.cover != Cover::Hidden {
            glimpse.sight.cover = self.cover_against(unit, target, glimpse.sight.cover).0;
            glimpse.sight.obstacle.take_if(|_| glimpse.sight.cover == Cover::Open);
            if self.obscured(target, glimpse.distance).is_some() {
                glimpse.sight.cover = glimpse.sight.cover.max(Cover::Covered);
            }
        }
        Some(glimpse)
    }

    /// The arc of a target that a point is in. A boundary favours the target.
    pub(crate) fn arc(&self, from: Point, target: UnitId) -> Arc {
        let piece = self.table.piece(target);
        let towards = (from - piece.at()).unit();
        let diagonal = std::f64::consts::FRAC_1_SQRT_2;
        match towards.dot(piece.facing.direction()) {
            ahead if !self.profile(target).is_hev() || ahead >= diagonal - TOLERANCE => Arc::Front,
            ahead if ahead >= -diagonal - TOLERANCE => Arc::Side,
            _ => Arc::Rear,
        }
    }

    /// Whether a unit can see some other enemy that is nearer than a target at that distance.
    pub(crate) fn bypasses(&self, unit: UnitId, target: UnitId, distance: Inches) -> bool {
        let nearer = |other: Inches| other.0 < distance.0 - TOLERANCE;
        self.table.enemies(unit).any(|enemy| {
            enemy != target
                && nearer(self.table.distance(unit, enemy))
                && self.view(unit, enemy).is_ok_and(|view| nearer(view[0].distance))
        })
    }
}
