//! A side's units, as a scenario lists them.

use super::source::Located;
use super::{Problems, Source, catalog};
use crate::game::{Health, Miniature, Side};
use crate::geometry::{Bearing, Point};
use crate::id::Id;
use crate::steel_rift::{Class, Design, Plating, Profile};
use serde::Deserialize;

const LONGEST_NAME: usize = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Force {
    pub name: Located<String>,
    pub units: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Entry {
    Hev {
        name: Located<String>,
        class: Class,
        #[serde(default)]
        armor: Plating,
        #[serde(default)]
        structure: Plating,
        #[serde(default)]
        weapons: Vec<Located<Id>>,
        #[serde(default)]
        upgrades: Vec<Located<Id>>,
        /// Points lost before the game.
        #[serde(default)]
        worn: Health,
        #[serde(default)]
        at: Option<Point>,
        #[serde(default)]
        facing: Option<Bearing>,
    },
    Squadron {
        name: Located<String>,
        kind: Located<Id>,
        models: Vec<Vec<Located<Id>>>,
        #[serde(default)]
        at: Option<Point>,
    },
}

/// A name must fit on a card, and be something that a player can type.
pub(super) fn check_name(name: &Located<String>, source: &Source) -> Result<(), Problems> {
    let length = name.value.trim().chars().count();
    if (1..=LONGEST_NAME).contains(&length) && !name.value.contains(char::is_control) {
        return Ok(());
    }
    Err(source.problem(name, format!("a name must be one line of 1 to {LONGEST_NAME} characters")).into())
}

impl Entry {
    pub fn name(&self) -> &Located<String> {
        let (Self::Hev { name, .. } | Self::Squadron { name, .. }) = self;
        name
    }

    /// Where the scenario itself deploys it.
    pub fn placement(&self) -> Option<(Point, Option<Bearing>)> {
        match *self {
            Self::Hev { at, facing, .. } => Some((at?, facing)),
            Self::Squadron { at, .. } => Some((at?, None)),
        }
    }

    pub fn muster(&self, side: Side, source: &Source) -> Result<(Miniature, Profile), Problems> {
        let ids = |list: &[Located<Id>]| list.iter().map(|id| id.value.clone()).collect();
        let (design, items, worn): (_, Vec<_>, _) = match self {
            Self::Hev { class, armor, structure, weapons, upgrades, worn, .. } => (
                Design::Hev {
                    class: *class,
                    armor: *armor,
                    structure: *structure,
                    weapons: ids(weapons),
                    upgrades: ids(upgrades),
                },
                weapons.iter().chain(upgrades).collect(),
                *worn,
            ),
            Self::Squadron { kind, models, .. } => (
                Design::Squadron { kind: kind.value.clone(), models: models.iter().map(|model| ids(model)).collect() },
                models.iter().flatten().chain([kind]).collect(),
                Health::default(),
            ),
        };
        let name = self.name();
        check_name(name, source)?;
        let blame = |cause: &str| source.problem(name, format!("{}: {cause}", name.value));
        if items.len() > 64 {
            return Err(blame("it lists more equipment than any unit can carry").into());
        }
        let build = catalog().build(&design).map_err(|faults| {
            let problems =
                faults.iter().map(|fault| match items.iter().find(|item| Some(&item.value) == fault.item.as_ref()) {
                    Some(item) => source.problem(item, &fault.cause),
                    None => blame(&fault.cause),
                });
            Problems(problems.collect())
        })?;

        let mut miniature = build.miniature(name.value.trim().into(), side);
        let full = miniature.full;
        if worn.armor > full.armor || worn.structure >= full.structure {
            let cause = format!(
                "`worn` is more than it can lose: it has {} Armor and {} Structure",
                full.armor, full.structure
            );
            return Err(blame(&cause).into());
        }
        for model in &mut miniature.opening.models {
            model.health = Health { armor: full.armor - worn.armor, structure: full.structure - worn.structure };
        }
        Ok((miniature, build.profile))
    }
}
