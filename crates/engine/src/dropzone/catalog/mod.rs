//! Dropzone Commander's units, as they are written in its data file and in players' own.

mod card;
mod flaws;
mod notation;
mod scenery;

pub use card::{Category, StatCard, WeaponCard};
pub use scenery::{FOOTING, Furnishing, MATERIALS, Material, OBJECTIVE_SPACING};

use super::Profile;
use crate::RulesetId;
use crate::files::Version;
use crate::game::Chassis;
use crate::geometry::Inches;
use crate::id::Id;
use crate::lists::{Flaw, Listed, merge, repeats};
use serde::Deserialize;

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub units: Vec<UnitEntry>,
}

/// A stat card that has been read, and found sound.
#[derive(Clone, Debug)]
pub struct UnitEntry {
    pub card: StatCard,
    pub profile: Profile,
    /// The numbers of models that a squad may have, least first.
    pub squad_sizes: Vec<u8>,
    /// Of one model.
    pub dp: u8,
    pub chassis: Chassis,
    pub base: Inches,
    pub height: Inches,
}

/// A catalogue file. A unit replaces the one of its id, or else is added.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Catalog", deny_unknown_fields)]
pub struct Amendment {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(default, rename = "ruleset")]
    _ruleset: RulesetId,
    units: Vec<StatCard>,
}

impl Listed for UnitEntry {
    fn id(&self) -> &Id {
        &self.card.id
    }

    fn name(&self) -> &str {
        &self.card.name
    }
}

impl Catalog {
    /// Takes in the cards that are sound, and says what is wrong with the rest.
    pub fn amend(&mut self, amendment: Amendment) -> Vec<Flaw> {
        let (mut flaws, mut sound) = (repeats("units", &amendment.units), Vec::new());
        if !flaws.is_empty() {
            return flaws;
        }
        for card in amendment.units {
            let entry = Some((card.id.clone(), 0));
            match card.read() {
                Ok(unit) => sound.push(unit),
                Err(slips) => flaws.extend(slips.into_iter().map(|(quote, cause)| Flaw {
                    field: "units",
                    entry: entry.clone(),
                    quote,
                    cause,
                })),
            }
        }
        merge(&mut self.units, sound);
        flaws
    }

    pub fn weapon_ids(&self) -> impl Iterator<Item = &str> {
        self.units.iter().flat_map(|unit| &unit.profile.weapons).map(|weapon| weapon.id.as_str())
    }

    /// The name of each army, in the order in which they first appear.
    pub fn armies(&self) -> Vec<&str> {
        let mut armies = Vec::new();
        for army in self.units.iter().filter_map(|unit| unit.card.army.as_deref()) {
            if !armies.contains(&army) {
                armies.push(army);
            }
        }
        armies
    }

    /// That army's units, and those that any army may take.
    pub fn open_to<'a>(&'a self, army: &'a str) -> impl Iterator<Item = &'a UnitEntry> + Clone {
        self.units.iter().filter(move |unit| unit.card.army.as_deref().is_none_or(|own| own == army))
    }
}
