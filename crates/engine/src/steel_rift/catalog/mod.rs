//! Steel Rift's figures, as they are written in its data file and in players' own.

mod abilities;
mod entries;
mod figures;
mod flaws;
mod traits;

pub use crate::lists::{Listed, look_up};
pub use abilities::{Ability, Job, Occasion, Task};
pub use entries::{
    AssetEntry, AuxiliaryWeaponEntry, ByClass, Class, ClassEntry, Count, Fitting, Formation, ModelEntry, PodEntry,
    SizeEntry, UpgradeEntry, WeaponEntry, Weight,
};
pub use figures::{FigureLine, Figures, Provenance};
pub use traits::Trait;

use crate::files::Version;
use crate::{RulesetId, lists::merge};
use figures::Corrections;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    pub version: Version,
    pub figures: Figures,
    pub sizes: Vec<SizeEntry>,
    pub classes: ByClass<ClassEntry>,
    /// For each starting Structure, the points lost at which each step of critical damage comes.
    pub criticals: BTreeMap<u8, Vec<u8>>,
    pub weapons: Vec<WeaponEntry>,
    pub upgrades: Vec<UpgradeEntry>,
    pub auxiliary_weapons: Vec<AuxiliaryWeaponEntry>,
    pub assets: Vec<AssetEntry>,
}

/// A player's catalogue: any part of ours. An entry replaces the one of its id, or else is added.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Catalog", deny_unknown_fields)]
pub struct Amendment {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(default, rename = "ruleset")]
    _ruleset: RulesetId,
    #[serde(default)]
    figures: Corrections,
    #[serde(default)]
    sizes: Option<Vec<SizeEntry>>,
    #[serde(default)]
    classes: Option<ByClass<ClassEntry>>,
    #[serde(default)]
    criticals: BTreeMap<u8, Vec<u8>>,
    #[serde(default)]
    weapons: Vec<WeaponEntry>,
    #[serde(default)]
    upgrades: Vec<UpgradeEntry>,
    #[serde(default)]
    auxiliary_weapons: Vec<AuxiliaryWeaponEntry>,
    #[serde(default)]
    assets: Vec<AssetEntry>,
}

impl Catalog {
    pub fn weapon_ids(&self) -> impl Iterator<Item = &str> {
        self.weapons
            .iter()
            .map(|weapon| &weapon.id)
            .chain(self.auxiliary_weapons.iter().map(|weapon| &weapon.id))
            .map(|id| id.as_str())
    }

    pub fn amend(&mut self, amendment: Amendment) {
        self.figures.correct(amendment.figures);
        self.criticals.extend(amendment.criticals);
        if let Some(sizes) = amendment.sizes {
            self.sizes = sizes;
        }
        if let Some(classes) = amendment.classes {
            self.classes = classes;
        }
        merge(&mut self.weapons, amendment.weapons);
        merge(&mut self.upgrades, amendment.upgrades);
        merge(&mut self.auxiliary_weapons, amendment.auxiliary_weapons);
        merge(&mut self.assets, amendment.assets);
    }

    /// The assets that a force can choose, which passengers are not.
    pub fn support_assets(&self) -> impl Iterator<Item = &AssetEntry> {
        self.assets.iter().filter(|asset| asset.count != Count::Carried)
    }
}
