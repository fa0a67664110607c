//! What a player is asked, and what they can answer.

use crate::game::{Needs, Refusal, Ruling, Side, TokenId, UnitId, Verb};
use crate::geometry::{Bearing, Point};
use serde::{Deserialize, Serialize};

/// Who must decide what next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub side: Side,
    pub question: Question,
    /// The unit concerned, where there is no choice of unit.
    pub unit: Option<UnitId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Question {
    Deploy,
    Activate,
    NextOrder,
    /// An order to any squad activates its battlegroup.
    Battlegroup,
    /// The same, for the side that has won the initiative and may hand it over.
    FirstGo,
    /// A battlegroup is active. It may not end while one of its squads has something that it must do.
    NextSquad {
        may_end: bool,
    },
    /// An enemy aircraft's path passes within reach of the unit.
    AntiAir {
        at: UnitId,
    },
    /// The side has no fresh unit on the table, but could Overdrive, Muster or call a strike.
    Overdrive,
    ReturnFire {
        at: UnitId,
    },
    /// An enemy has ended an order near a mine. The decision's unit is the one that laid it.
    Mine {
        mine: TokenId,
        on: UnitId,
    },
    /// The unit has been commanded to shift.
    Shift,
    /// A ruling has left nothing to decide, and the game waits for the referee to finish.
    CarryOn,
}

impl Question {
    /// What [`Order::Decline`] is called, if it is an answer.
    pub fn declining(self) -> Option<&'static str> {
        match self {
            Self::Overdrive => Some("Pass"),
            Self::ReturnFire { .. } | Self::AntiAir { .. } => Some("Hold fire"),
            Self::FirstGo => Some("Hand over the first go"),
            Self::NextSquad { may_end } => may_end.then_some("End the activation"),
            Self::Mine { .. } => Some("Hold the mine"),
            Self::Shift => Some("Stay put"),
            Self::CarryOn => Some("Carry on"),
            Self::Deploy | Self::Activate | Self::NextOrder | Self::Battlegroup => None,
        }
    }

    /// For a chance to fire out of turn: the order that takes it, and its target.
    pub fn reaction(self) -> Option<(Verb, UnitId)> {
        match self {
            Self::ReturnFire { at } => Some((Verb::ReturnFire, at)),
            Self::AntiAir { at } => Some((Verb::React, at)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Act(Action),
    Decline,
    Rule(Ruling),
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
        Self { unit, verb, aim: Aim::Place { to, facing, posts: Vec::new() } }
    }

    pub fn at(unit: UnitId, verb: Verb, spot: Point) -> Self {
        Self { unit, verb, aim: Aim::Spot(spot) }
    }

    /// On an enemy, or for a friend, as the verb needs.
    pub fn against(unit: UnitId, verb: Verb, other: UnitId) -> Self {
        let aim = if verb.needs() == Needs::Friend { Aim::Friend(other) } else { Aim::Target(Attack::on(other)) };
        Self { unit, verb, aim }
    }
}

impl From<Ruling> for Order {
    fn from(ruling: Ruling) -> Self {
        Self::Rule(ruling)
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self::Act(action)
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
        /// Other models, by index, that are to end at places of their own.
        posts: Vec<(usize, Point)>,
    },
    Spot(Point),
    Target(Attack),
    Friend(UnitId),
}

impl Aim {
    /// Whether it is the kind of thing that an order needs picked.
    pub(crate) fn suits(&self, verb: Verb) -> Result<(), Refusal> {
        Err(Refusal::Because(match (verb.needs(), self) {
            (Needs::Nothing, Self::Nothing)
            | (Needs::Place, Self::Place { .. })
            | (Needs::Spot, Self::Spot(_))
            | (Needs::Target, Self::Target(_))
            | (Needs::Friend, Self::Friend(_)) => return Ok(()),
            (Needs::Nothing, _) => "that order takes no place or target",
            (Needs::Place | Needs::Spot, _) => "that order needs a place",
            (Needs::Target, _) => "that order needs a target",
            (Needs::Friend, _) => "that order needs a friendly unit",
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Every weapon that can fires at this unit, but for those in `split`.
    pub target: UnitId,
    /// Weapons, by their place on the unit's card, that take another target or none.
    /// A melee weapon with Reach that is given another target strikes both.
    pub split: Vec<(usize, Option<UnitId>)>,
    pub twist: Twist,
    /// The friend that spots. With none, the best one does, and only for a target that the unit cannot see.
    pub spotter: Option<UnitId>,
    /// The weapon that takes a Guidance marker's extra damage. With none, the marker gives Lock On if it can.
    pub boost: Option<usize>,
    /// How many dice of a split Smash go to its second target. With none, half of them.
    pub share: Option<u8>,
    /// The zone of a behemoth. With none, the one that is nearest to being lost.
    pub zone: Option<crate::game::Part>,
}

impl Attack {
    pub fn on(target: UnitId) -> Self {
        Self { target, split: Vec::new(), twist: Twist::Away, spotter: None, boost: None, share: None, zone: None }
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
