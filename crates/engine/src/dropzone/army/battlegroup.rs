//! The kinds of battlegroup: what each holds, and how many of each a game allows.

use crate::dropzone::catalog::Category;
use crate::environment::listed;
use crate::id::suggestion;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive};

const MOST_OF_A_KIND: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupKind {
    Headquarters,
    Frontline,
    Armour,
    Vanguard,
    WarEngine,
    Beasts,
}

/// Written as its kind, with a number after it if it is not the first: "Frontline 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Battlegroup {
    pub kind: GroupKind,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameSize {
    Skirmish,
    Clash,
    Battle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub category: Category,
    pub used: usize,
    pub least: usize,
    pub most: usize,
}

impl GroupKind {
    pub const ALL: [Self; 6] =
        [Self::Headquarters, Self::Frontline, Self::Armour, Self::Vanguard, Self::WarEngine, Self::Beasts];

    pub fn name(self) -> &'static str {
        ["HQ", "Frontline", "Armour", "Vanguard", "War Engine", "Beasts"][self as usize]
    }

    /// How many squads of each category it holds.
    pub fn empty_slots(self) -> Vec<Slot> {
        self.slots().iter().map(|&(category, least, most)| Slot { category, used: 0, least, most }).collect()
    }

    fn slots(self) -> &'static [(Category, usize, usize)] {
        use Category::*;
        match self {
            Self::Headquarters => &[(Command, 1, 2), (Scout, 0, 2), (Heavy, 0, 1)],
            Self::Frontline => &[(Troops, 1, 3), (Exotic, 0, 1), (Support, 0, 1)],
            Self::Armour => &[(Standard, 1, 3), (Heavy, 0, 2), (Support, 0, 1)],
            Self::Vanguard => &[(Scout, 0, 2), (Exotic, 0, 2), (Support, 0, 1)],
            Self::WarEngine => &[(Behemoth, 1, 1)],
            Self::Beasts => &[(Fauna, 1, 6)],
        }
    }

    pub fn takes(self, category: Category) -> bool {
        self.slots().iter().any(|(own, ..)| *own == category)
    }

    /// None for an auxiliary squad.
    pub fn usual_for(category: Category) -> Option<Self> {
        use Category::*;
        Some(match category {
            Command => Self::Headquarters,
            Troops => Self::Frontline,
            Standard | Heavy | Support => Self::Armour,
            Scout | Exotic => Self::Vanguard,
            Behemoth => Self::WarEngine,
            Fauna => Self::Beasts,
            Auxiliary => return None,
        })
    }
}

impl Battlegroup {
    pub fn first(kind: GroupKind) -> Self {
        Self { kind, number: 1 }
    }
}

impl GameSize {
    pub const ALL: [Self; 3] = [Self::Skirmish, Self::Clash, Self::Battle];

    pub fn of(points: u16) -> Self {
        Self::ALL.into_iter().rfind(|size| size.least_points() <= points).unwrap_or(Self::Skirmish)
    }

    pub fn least_points(self) -> u16 {
        [500, 1000, 2000][self as usize]
    }

    /// How many battlegroups of a kind an army has.
    pub fn allows(self, kind: GroupKind) -> RangeInclusive<usize> {
        let by_size = match kind {
            GroupKind::Headquarters => [0..=1, 1..=1, 1..=2],
            GroupKind::Frontline => [1..=2, 1..=3, 1..=4],
            GroupKind::Armour => [1..=1, 1..=2, 1..=3],
            GroupKind::Vanguard => [0..=1, 0..=2, 0..=3],
            GroupKind::WarEngine => [0..=1, 0..=1, 0..=2],
            GroupKind::Beasts => [0..=1, 0..=1, 0..=1],
        };
        by_size[self as usize].clone()
    }

    /// The percentage of an army's points that one battlegroup may cost.
    pub fn cap(self, kind: GroupKind) -> Option<u32> {
        match (kind, self) {
            (GroupKind::WarEngine, _) => None,
            (GroupKind::Beasts, _) => Some(15),
            (_, Self::Skirmish) => Some(50),
            _ => Some(33),
        }
    }
}

impl fmt::Display for GameSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Battlegroup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            1 => f.write_str(self.kind.name()),
            number => write!(f, "{} {number}", self.kind.name()),
        }
    }
}

impl From<Battlegroup> for String {
    fn from(group: Battlegroup) -> Self {
        group.to_string()
    }
}

impl TryFrom<String> for Battlegroup {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.trim();
        let (name, digits) = text.split_at(text.trim_end_matches(|letter: char| letter.is_ascii_digit()).len());
        let (name, names) = (name.trim(), GroupKind::ALL.map(GroupKind::name));
        let kind = GroupKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!("`{text}` is not a battlegroup: write {}{}", listed(names, "or"), suggestion(name, names))
        })?;
        match if digits.is_empty() { Ok(1) } else { digits.parse() } {
            Ok(number @ 1..=MOST_OF_A_KIND) => Ok(Self { kind, number }),
            _ => Err(format!("battlegroups of one kind are numbered from 1 to {MOST_OF_A_KIND}")),
        }
    }
}
