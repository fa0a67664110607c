//! Advantages and disadvantages.

use farside_engine::id::Id;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The fields that the builder offers and the game master draws from. A file may name any other.
pub const FIELDS: [&str; 4] = ["armor", "weapons", "drives", "industry"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advantage {
    ExcellentDiplomats,
    LoadBearingState,
    Transhumanoid,
    Superscience,
    TombworldRaider,
    FerventPopulation,
    SecondAmendment,
    GameOfEnders,
    Superior(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disadvantage {
    NoMassShadow,
    PariahState,
    SocialContractDispute,
    AllChildrenLeftBehind,
    VerySuperWeapons,
    ScourgeOfSpace,
    Inferior(Id),
}

impl Advantage {
    /// With `Superior` once for each of [`FIELDS`].
    pub fn all() -> Vec<Self> {
        let plain = [
            Self::ExcellentDiplomats,
            Self::LoadBearingState,
            Self::Transhumanoid,
            Self::Superscience,
            Self::TombworldRaider,
            Self::FerventPopulation,
            Self::SecondAmendment,
            Self::GameOfEnders,
        ];
        plain.into_iter().chain(FIELDS.map(|field| Self::Superior(Id::new(field)))).collect()
    }

    /// What it says about a nation, in a sentence.
    pub fn gist(&self) -> &'static str {
        match self {
            Self::ExcellentDiplomats => "Its envoys are welcome everywhere.",
            Self::LoadBearingState => "So much trade rests on it that blame slides off.",
            Self::Transhumanoid => "Its people remake their bodies and minds as they please.",
            Self::Superscience => "One more Tactical slot, or one slot raised a tier.",
            Self::TombworldRaider => "It has a knack for finding ancient treasures.",
            Self::FerventPopulation => "Its people back their leaders, and distrust foreigners.",
            Self::SecondAmendment => "Its people are armed, so it is hard to occupy.",
            Self::GameOfEnders => "It raises exceptional commanders and soldiers.",
            Self::Superior(_) => "Advancement is one rank higher in this field.",
        }
    }
}

impl Disadvantage {
    /// With `Inferior` once for each of [`FIELDS`].
    pub fn all() -> Vec<Self> {
        let plain = [
            Self::NoMassShadow,
            Self::PariahState,
            Self::SocialContractDispute,
            Self::AllChildrenLeftBehind,
            Self::VerySuperWeapons,
            Self::ScourgeOfSpace,
        ];
        plain.into_iter().chain(FIELDS.map(|field| Self::Inferior(Id::new(field)))).collect()
    }

    /// What it says about a nation, in a sentence.
    pub fn gist(&self) -> &'static str {
        match self {
            Self::NoMassShadow => "Its home has no curb, so traders and invaders arrive at full speed.",
            Self::PariahState => "Nobody trusts it.",
            Self::SocialContractDispute => "It seethes with unrest that foreigners can use.",
            Self::AllChildrenLeftBehind => "Its research is slow.",
            Self::VerySuperWeapons => "One more slot of each tier, but conventional forces cost double.",
            Self::ScourgeOfSpace => "It is hostile to the transhuman.",
            Self::Inferior(_) => "Advancement is one rank lower in this field.",
        }
    }
}

impl fmt::Display for Advantage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::ExcellentDiplomats => "Excellent Diplomats",
            Self::LoadBearingState => "Load-Bearing State",
            Self::Transhumanoid => "Transhumanoid",
            Self::Superscience => "Superscience",
            Self::TombworldRaider => "Tombworld Raider",
            Self::FerventPopulation => "Fervent Population",
            Self::SecondAmendment => "Second Amendment",
            Self::GameOfEnders => "Game of Enders",
            Self::Superior(field) => return write!(f, "Superior {field}"),
        })
    }
}

impl fmt::Display for Disadvantage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoMassShadow => "No Mass Shadow",
            Self::PariahState => "Pariah State",
            Self::SocialContractDispute => "Social Contract Dispute",
            Self::AllChildrenLeftBehind => "All Children Left Behind",
            Self::VerySuperWeapons => "Very Super Weapons",
            Self::ScourgeOfSpace => "Scourge of Space",
            Self::Inferior(field) => return write!(f, "Inferior {field}"),
        })
    }
}
