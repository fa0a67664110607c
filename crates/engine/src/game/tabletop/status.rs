//! The markers that units carry, the tokens that they leave, and the links between them.

use crate::game::UnitId;
use crate::geometry::{Circle, Inches, Point};
use crate::{RulesetId, id::Id};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Activated,
    Redline,
    Stagger,
    Designating,
    Hunkered,
    DugIn,
    Landed,
    Scanning,
}

impl Status {
    /// Those that a game has.
    pub fn all(ruleset: RulesetId) -> &'static [Self] {
        use Status::*;
        match ruleset {
            RulesetId::SteelRift => &[Activated, Redline, Stagger, Designating, Hunkered, DugIn],
            RulesetId::Dropzone => &[Activated, Redline, Stagger, Landed, Scanning],
        }
    }

    pub fn meaning(self, ruleset: RulesetId) -> &'static str {
        match self {
            Self::Activated if ruleset == RulesetId::Dropzone => "Has acted this round.",
            Self::Redline if ruleset == RulesetId::Dropzone => "A +1 accuracy penalty in its next activation.",
            Self::Stagger if ruleset == RulesetId::Dropzone => "One action in its next activation.",
            Self::Landed => "On the ground, where any weapon can fire at it, until it next moves.",
            Self::Scanning => "It gives +1 to one search within 2 in, unless it moves first.",
            Self::Activated => "Has acted this round, and cannot Return Fire.",
            Self::Redline => "No Overdrive, Return Fire or Draining weapons. A second marker is 1 Structure damage.",
            Self::Stagger => "-1 defence against the next attack. If it activates first: one order, and not Move.",
            Self::Designating => "It can spot once for a Smart weapon or an off-table strike, until it next activates.",
            Self::Hunkered => "Its cover is one step better, until it is moved or Smashed.",
            Self::DugIn => "It counts as in Rough ground until it next activates.",
        }
    }

    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Redline | Self::Stagger)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Activated => "Activated",
            Self::Redline => "Redlined",
            Self::Stagger => "Staggered",
            Self::Designating => "Designating",
            Self::Hunkered => "Hunkered down",
            Self::DugIn => "Dug in",
            Self::Landed => "Landed",
            Self::Scanning => "Scanning",
        })
    }
}

/// A hold that one unit has on an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub kind: LinkKind,
    pub from: UnitId,
    pub to: UnitId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkKind {
    Tether,
    Guidance,
}

impl LinkKind {
    /// What the unit that is held is called, and what that means for it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Tether => ("Tethered", "It cannot end a move farther from the unit that holds it."),
            Self::Guidance => ("Marked", "The next Engage on it has Lock On, or more damage on one weapon."),
        }
    }
}

/// Something from a rule that lasts until a unit's next activation ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub unit: UnitId,
    pub rule: Id,
    pub lasting: Lasting,
    /// That activation has begun.
    pub ending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lasting {
    /// The rule's own hold on it.
    Rule,
    /// Its Redline marker, which the end of a round then does not clear.
    Redline,
}

/// A status, a link or an affliction, for showing.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub name: String,
    pub meaning: String,
    pub harmful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TokenId(pub u32);

/// Something that a unit has left on the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Token {
    pub id: TokenId,
    pub kind: TokenKind,
    pub owner: UnitId,
    pub at: Point,
    /// How far from its edge it acts.
    pub reach: Inches,
    /// It is the referee's gift, and `owner` stands only for its side.
    pub granted: bool,
}

impl Token {
    pub const RADIUS: f64 = 0.5;

    pub fn base(&self) -> Circle {
        Circle::new(self.at, Self::RADIUS)
    }

    pub fn touches(&self, base: Circle) -> bool {
        self.base().gap(base).within(self.reach)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TokenKind {
    Mine,
    Screen,
}

impl fmt::Display for TokenKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Mine { "mine" } else { "screen" })
    }
}
