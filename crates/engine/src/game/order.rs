//! What a player is asked, and what they can answer.

use super::{Side, UnitId};
use crate::geometry::{Bearing, Point};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Who must decide what next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub side: Side,
    pub question: Question,
    /// The unit concerned, where there is no choice of unit.
    pub unit: Option<UnitId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Deploy,
    Activate,
    NextOrder,
    Overdrive,
    ReturnFire { at: UnitId },
}

impl Question {
    /// What [`Order::Decline`] is called, if it is an answer.
    pub fn declining(self) -> Option<&'static str> {
        match self {
            Self::Overdrive => Some("Pass"),
            Self::ReturnFire { .. } => Some("Hold fire"),
            Self::Deploy | Self::Activate | Self::NextOrder => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Act(Action),
    Decline,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub unit: UnitId,
    pub verb: Verb,
    pub aim: Aim,
}

impl Action {
    pub fn plain(unit: UnitId, verb: Verb) -> Self {
        Self { unit, verb, aim: Aim::Nothing }
    }

    pub fn to(unit: UnitId, verb: Verb, to: Point, facing: Option<Bearing>) -> Self {
        Self { unit, verb, aim: Aim::Place { to, facing } }
    }

    pub fn against(unit: UnitId, verb: Verb, target: UnitId) -> Self {
        Self { unit, verb, aim: Aim::Target(Attack::on(target)) }
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Deploy,
    Move,
    Jump,
    Engage,
    LockOn,
    Smash,
    Overdrive,
    ReturnFire,
    Done,
}

/// What must be picked to complete an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    Place,
    Target,
}

impl Verb {
    pub fn needs(self) -> Needs {
        match self {
            Self::Deploy | Self::Move | Self::Jump => Needs::Place,
            Self::Engage | Self::LockOn | Self::Smash | Self::ReturnFire => Needs::Target,
            Self::Overdrive | Self::Done => Needs::Nothing,
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Deploy => "Set the unit down inside your zone.",
            Self::Move => "Walk round terrain, or fly over it, and end facing any way.",
            Self::Jump => "Leap over gaps, terrain and units, and land facing any way.",
            Self::Engage => "Fire the unit's weapons at enemies that it can see.",
            Self::LockOn => "Pick an enemy in sight. It defends at -1 against this unit's Engage that follows.",
            Self::Smash => "Strike an enemy in base contact. It hits harder straight after a Move or a Jump.",
            Self::Overdrive => "Take one more order, for 1 Structure and a Redline marker.",
            Self::ReturnFire => {
                "Re-roll 1s in defence, then shoot back. It spends the unit's activation for this round."
            }
            Self::Done => "End this unit's activation.",
        }
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LockOn => f.write_str("Lock On"),
            Self::ReturnFire => f.write_str("Return Fire"),
            other => write!(f, "{other:?}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Aim {
    Nothing,
    /// A squadron's leader goes to the place, and the rest form up. With no facing, it faces the nearest enemy.
    Place {
        to: Point,
        facing: Option<Bearing>,
    },
    Target(Attack),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Every weapon that can fires at this unit, but for those in `split`.
    pub target: UnitId,
    /// Weapons, by their place on the unit's card, that take another target or none.
    pub split: Vec<(usize, Option<UnitId>)>,
    pub twist: Twist,
}

impl Attack {
    pub fn on(target: UnitId) -> Self {
        Self { target, split: Vec::new(), twist: Twist::Away }
    }
}

/// The way that the attacker chooses to turn a target, should a weapon turn it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    /// Whichever way shows the attacker more of its back.
    #[default]
    Away,
    Left,
    Right,
}

/// A kind of order that a unit may be given now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub unit: UnitId,
    pub verb: Verb,
}
