//! A referee's changes to a game. Each is a step of its history, like an order.

use crate::environment::{MarkerId, Rule, listed};
use crate::game::{Health, Miniature, Side, Status, Table, TokenId, UnitId};
use crate::geometry::{Bearing, Point};
use crate::{dropzone, steel_rift};
use serde::{Deserialize, Serialize};

pub const MOST_FIXED_DICE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ruling {
    /// With no model, the leader goes there and the rest form up.
    Place {
        unit: UnitId,
        model: Option<usize>,
        to: Point,
    },
    Face {
        unit: UnitId,
        facing: Bearing,
    },
    /// No Structure destroys a model, and some brings a destroyed one back.
    SetHealth {
        unit: UnitId,
        model: usize,
        health: Health,
    },
    Mark {
        unit: UnitId,
        status: Status,
        on: bool,
    },
    /// Ends every link that holds it.
    Release(UnitId),
    Remove(UnitId),
    Add {
        side: Side,
        recruits: Recruits,
        at: Point,
    },
    /// A rule that is not in force comes into force with its marker.
    AddHazard {
        rule: Box<Rule>,
        at: Point,
    },
    /// Brings a rule into force, or takes the place of the one of its id.
    Amend(Box<Rule>),
    MoveHazard {
        marker: MarkerId,
        to: Point,
    },
    RemoveHazard(MarkerId),
    AddMine {
        side: Side,
        at: Point,
    },
    RemoveToken(TokenId),
    SetScore {
        side: Side,
        points: u32,
    },
    /// The next d6s that the game rolls. None hands the dice back to the generator.
    Dice(Vec<u8>),
}

/// Units that are ready to join a game of one ruleset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recruits {
    SteelRift(Vec<steel_rift::Recruit>),
    Dropzone(Vec<dropzone::Recruit>),
}

impl Recruits {
    pub fn miniatures(&self) -> impl Iterator<Item = &Miniature> {
        match self {
            Self::SteelRift(recruits) => recruits.iter().map(|recruit| &recruit.miniature).collect::<Vec<_>>(),
            Self::Dropzone(recruits) => recruits.iter().map(|recruit| &recruit.miniature).collect(),
        }
        .into_iter()
    }
}

impl Ruling {
    /// The unit that it is about, if it is about one that is already in the game.
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Self::Place { unit, .. }
            | Self::Face { unit, .. }
            | Self::SetHealth { unit, .. }
            | Self::Mark { unit, .. }
            | Self::Release(unit)
            | Self::Remove(unit) => Some(unit),
            _ => None,
        }
    }

    /// What the referee does, for the log.
    pub(crate) fn describe(&self, table: &Table) -> String {
        let name = self.unit().map_or("", |unit| table.name(unit));
        match self {
            Self::Place { .. } => format!("moves {name}"),
            Self::Face { facing, .. } => format!("turns {name} to face {facing}"),
            Self::SetHealth { .. } => format!("changes the damage on {name}"),
            Self::Mark { status, on: true, .. } => format!("marks {name} as {status}"),
            Self::Mark { status, on: false, .. } => format!("rules that {name} is no longer {status}"),
            Self::Release(_) => format!("releases {name}"),
            Self::Remove(_) => format!("removes {name}"),
            Self::Add { side, .. } => format!("reinforces {}", table.stage.sides[*side]),
            Self::AddHazard { rule, .. } => format!("adds a hazard: {}", rule.agent()),
            Self::Amend(rule) => format!("takes up the changes to {}", rule.name),
            Self::MoveHazard { .. } => "moves a hazard".into(),
            Self::RemoveHazard(_) => "removes a hazard".into(),
            Self::AddMine { side, .. } => format!("gives {} a mine", table.stage.sides[*side]),
            Self::RemoveToken(_) => "removes a token".into(),
            Self::SetScore { side, points } => format!("sets the score of {} to {points}", table.stage.sides[*side]),
            Self::Dice(faces) if faces.is_empty() => "hands the dice back to the game".into(),
            Self::Dice(faces) => format!("fixes the next dice as {}", listed(faces, "and")),
        }
    }
}
