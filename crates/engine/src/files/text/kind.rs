//! The kinds of file that Farside reads and writes as RON.

use super::syntax::first_word;
use crate::limits::{LARGEST_FILE_MB, LARGEST_WRITTEN_MB};
use std::fmt;

/// A file begins with the name of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scenario,
    Force,
    Catalog,
    Rule,
    Demo,
    World,
    Mission,
    Nation,
    House,
    Settings,
    Save,
    Campaign,
    /// A game on a real table, which the window keeps.
    Companion,
}

impl Kind {
    pub const ALL: [Self; 13] = {
        use Kind::*;
        [Scenario, Force, Catalog, Rule, Demo, World, Mission, Nation, House, Settings, Save, Campaign, Companion]
    };

    pub fn of(text: &str) -> Option<Self> {
        let (_, word) = first_word(text);
        Self::ALL.into_iter().find(|kind| kind.to_string() == word)
    }

    /// What a sentence calls one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Scenario => "scenario",
            Self::Force => "force",
            Self::Catalog => "catalogue",
            Self::Rule => "rule",
            Self::Demo => "demo",
            Self::World => "world",
            Self::Mission => "mission",
            Self::Nation => "nation",
            Self::House => "file of campaign figures",
            Self::Settings => "settings file",
            Self::Save => "save",
            Self::Campaign => "campaign",
            Self::Companion => "companion's game",
        }
    }

    /// Whether it records play. Only Farside writes those, so a mistake in one is damage.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Save | Self::Campaign | Self::Companion)
    }

    pub(crate) fn largest_mb(self) -> usize {
        if self.is_record() { LARGEST_FILE_MB } else { LARGEST_WRITTEN_MB }
    }
}

/// As a file spells it.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}
