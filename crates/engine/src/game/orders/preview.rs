//! What an order would do, worked out by the code that resolves it.

use crate::board::Sight;
use crate::figure::{Figure, percent};
use crate::game::{Gait, Refusal, Track, UnitId};
use crate::geometry::{Bearing, Circle, Inches, Point};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub refusal: Option<Refusal>,
    pub travel: Option<(Travel, Bearing)>,
    pub volley: Option<Volley>,
    /// The ground that a token would act on.
    pub area: Option<Circle>,
    pub risks: Vec<Risk>,
}

/// A legal move, jump, flight or deployment.
#[derive(Clone, Debug, PartialEq)]
pub struct Travel {
    pub gait: Gait,
    /// The leader's is first.
    pub tracks: Vec<Track>,
    /// The leader's, with rough ground counted as it costs.
    pub length: Inches,
    /// The facing that the order itself imposes.
    pub facing: Option<Bearing>,
    /// It ends in certain destruction, so a player should be asked to confirm it.
    pub fatal: bool,
}

impl Travel {
    pub fn end(&self) -> Point {
        self.tracks[0].end()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    pub target: UnitId,
    pub distance: Inches,
    pub sight: Sight,
    /// The friend whose sight that is.
    pub spotter: Option<UnitId>,
    pub shots: Vec<ShotLine>,
    /// For each unit that is attacked.
    pub odds: Vec<Odds>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShotLine {
    pub weapon: String,
    pub target: UnitId,
    /// The dice that are rolled, and the number that each needs; or why it does not fire.
    pub dice: Result<(Figure, Figure), Refusal>,
    /// The figures of any rolls that follow.
    pub then: Vec<crate::game::Stat>,
}

/// Exact chances for one target, including collisions and falls.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub target: UnitId,
    /// The chance of losing each number of points of Armor and Structure together. A fall takes them all.
    pub damage: Vec<f64>,
    /// The chance that the whole unit is destroyed.
    pub destroyed: f64,
    pub shove: Option<Shove>,
}

impl Odds {
    pub fn mean(&self) -> f64 {
        self.damage.iter().enumerate().map(|(points, chance)| points as f64 * chance).sum()
    }
}

impl std::fmt::Display for Odds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} damage, {} to destroy", self.mean(), percent(self.destroyed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shove {
    pub chance: f64,
    pub to: Point,
    /// If any push would be fatal, only those that would are counted.
    pub fatal: bool,
    /// It is towards the attacker.
    pub drag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Note,
    Danger,
    Fatal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    pub severity: Severity,
    pub text: String,
}

impl Risk {
    pub fn new(severity: Severity, text: impl Into<String>) -> Self {
        Self { severity, text: text.into() }
    }
}
