//! What a game tells its bots. These are judgements, not rules.

mod company;
mod ground;
mod intel;
mod menace;
mod motive;
mod race;
mod worth;

pub use ground::Control;
pub(crate) use ground::result;
pub use intel::{Character, Dossier, Intel};
pub(crate) use menace::{Siege, chance_to_fall};
pub use motive::Motive;
pub use worth::Worth;

use super::{Action, Offer, Outlook, Ruleset, Travel, UnitId};
use crate::geometry::Point;

/// Every figure is in the game's own cost, tons or points, and is kept apart by motive for a bot to weigh.
pub trait Counsel: Ruleset + Clone {
    /// What only this game keeps in a unit's dossier.
    type Notes;

    /// What a middling unit costs.
    const USUAL_COST: f64;

    fn dossier(&self, unit: UnitId) -> Dossier<Self::Notes>;

    fn character(&self, unit: UnitId, intel: &Intel<Self>) -> Character;

    /// What a unit counts for at an objective, where it stands.
    fn claim(&self, unit: UnitId, objective: usize) -> f64;

    /// What one point on the score sheet is worth.
    fn point(&self) -> f64;

    /// Roughly the share of an enemy's life that a unit could take in its next activation. It may be over 1.
    fn menace(&self, unit: UnitId, target: UnitId, intel: &Intel<Self>) -> f64;

    /// What an action is expected to gain, apart from where it leaves the unit. None if it is illegal.
    fn appraise(&self, action: &Action, intel: &Intel<Self>) -> Option<Worth>;

    /// What a move is expected to cost on the way, as less than nothing.
    fn toll(&self, unit: UnitId, travel: &Travel, intel: &Intel<Self>) -> Worth;

    /// What a unit's place is worth to its side.
    fn standing(&self, unit: UnitId, intel: &Intel<Self>) -> Worth;

    /// Of the units that could act, the one to think about first in each activation that could come next.
    fn contenders(&self, units: Vec<UnitId>) -> Vec<UnitId> {
        units
    }

    /// What is at stake in the activation that a contender would begin.
    fn urgency(&self, unit: UnitId, intel: &Intel<Self>) -> Worth {
        self.standing(unit, intel)
    }

    /// A quick guess at an attack, for choosing which to work out. With none, the nearest come first.
    fn promise(&self, _unit: UnitId, _target: UnitId, _intel: &Intel<Self>) -> Option<f64> {
        None
    }

    /// Places that a unit has reason to head for, beyond the stage's objectives and its enemies.
    fn goals(&self, _unit: UnitId) -> Vec<Point> {
        Vec::new()
    }

    /// The points that are worth picking for an order that needs one.
    fn sites(&self, offer: Offer) -> Vec<Point> {
        self.spots(offer)
    }
}

/// What an action gains on the face of it.
pub(crate) fn plain_gain(game: &impl Counsel, action: &Action) -> Option<f64> {
    game.appraise(action, &Intel::of(game, &Outlook::default())).map(|worth| worth.plain())
}
