//! What makes a player's catalogue unusable.

use super::{Amendment, AssetEntry, Catalog, Class, Count, Formation, Listed, look_up};
use crate::game::Health;
use crate::geometry::Inches;
use crate::id::{Id, suggestion};
use crate::steel_rift::MOST_MODELS;

const MOST_ENTRIES: usize = 500;
const MOST_DAMAGE: u8 = 30;
const MOST_POINTS: u8 = 60;
const MOST_WEAPONS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The figure, or the list, at fault.
    pub field: &'static str,
    /// The list's entry, and how many before it have the same id.
    pub entry: Option<(Id, usize)>,
    pub cause: String,
}

impl Amendment {
    /// What is wrong with it before it is merged, which would hide a repeated id.
    pub fn flaws(&self) -> Vec<Flaw> {
        let lists = [
            ("weapons", ids(&self.weapons)),
            ("upgrades", ids(&self.upgrades)),
            ("auxiliary_weapons", ids(&self.auxiliary_weapons)),
            ("assets", ids(&self.assets)),
        ];
        let mut flaws = Vec::new();
        for (field, ids) in lists {
            if ids.len() > MOST_ENTRIES {
                flaws.push(Flaw {
                    field,
                    entry: None,
                    cause: format!("a list may have at most {MOST_ENTRIES} entries"),
                });
                continue;
            }
            for (at, id) in ids.iter().copied().enumerate() {
                let earlier = ids[..at].iter().filter(|other| **other == id).count();
                let cause = "it is defined twice".into();
                flaws.extend((earlier > 0).then(|| Flaw { field, entry: Some((id.clone(), earlier)), cause }));
            }
        }
        flaws
    }
}

fn ids<T: Listed>(entries: &[T]) -> Vec<&Id> {
    entries.iter().map(Listed::id).collect()
}

impl Catalog {
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        let mut note = |field, id: Option<&Id>, causes: Vec<Option<String>>| {
            let flaw = |cause| Flaw { field, entry: id.map(|id| (id.clone(), 0)), cause };
            flaws.extend(causes.into_iter().flatten().map(flaw));
        };
        note("rough_cost", None, vec![unless(self.figures.rough_cost.0 >= 1.0, "rough ground costs at least 1")]);
        note("mine_damage", None, vec![damage(self.figures.mine_damage)]);
        note("mine_ap", None, vec![damage(self.figures.mine_ap)]);
        note("plating", None, vec![unless(self.figures.plating <= 10, "plating is at most 10")]);
        for class in Class::ALL {
            let entry = &self.classes[class];
            let smash = damage(entry.smash.max(entry.smash_as_larger));
            note(
                "classes",
                None,
                vec![health(entry.health), defence(entry.defence), size(entry.base, entry.height), smash],
            );
        }
        for weapon in &self.weapons {
            let most = Class::ALL.map(|class| weapon.damage[class].max(weapon.melee[class]).max(weapon.ap[class]));
            let one_kind = Class::ALL.iter().all(|class| (weapon.damage[*class] == 0) != (weapon.melee[*class] == 0));
            let kind = unless(one_kind, "a weapon has `damage` or `melee` for each class, but not both");
            note("weapons", Some(&weapon.id), vec![most.into_iter().find_map(damage), kind]);
        }
        for weapon in &self.auxiliary_weapons {
            let dice = weapon.damage.max(weapon.ap).max(weapon.smasher.map_or(0, |(_, dice)| dice));
            let kind = unless(
                (weapon.damage == 0) == weapon.smasher.is_some(),
                "a weapon has `damage` or `smasher`, but not both",
            );
            note("auxiliary_weapons", Some(&weapon.id), vec![damage(dice), kind]);
        }
        for asset in &self.assets {
            note("assets", Some(&asset.id), self.asset_flaws(asset));
        }
        flaws
    }

    fn asset_flaws(&self, asset: &AssetEntry) -> Vec<Option<String>> {
        let count = match (asset.count, asset.formation) {
            (Count::Exactly(1), _) => true,
            (_, Formation::OffTable) => false,
            (Count::Exactly(count), _) => (1..=MOST_MODELS).contains(&count.into()),
            (Count::ByTons, _) => asset.models.iter().all(|model| model.tons > 0),
            (Count::Carried, formation) => formation != Formation::Apart,
        };
        let mut flaws = vec![
            defence(asset.defence),
            size(asset.base, asset.height),
            unless((1..=MOST_ENTRIES).contains(&asset.models.len()), "it needs at least one kind of model"),
            unless(
                count,
                &format!("it needs from 1 to {MOST_MODELS} models (1 if off the table), with tons if counted by them"),
            ),
        ];
        for model in &asset.models {
            let carried = |id: &Id| look_up(&self.assets, id).is_some_and(|kind| kind.count == Count::Carried);
            flaws.extend([
                health(model.health),
                unless(
                    model.weapons.len() + model.choices.len() <= MOST_WEAPONS,
                    &format!("a model has at most {MOST_WEAPONS} weapons"),
                ),
                unless(model.choices.iter().all(|choice| !choice.is_empty()), "a choice of weapons cannot be empty"),
                unless(
                    model
                        .seats
                        .as_ref()
                        .is_none_or(|(seats, kind)| usize::from(*seats) <= MOST_MODELS && carried(kind)),
                    &format!("`seats` are up to {MOST_MODELS}, for an asset whose count is Carried"),
                ),
                unless(
                    model.seats.is_none() || asset.formation != Formation::OffTable,
                    "an asset that is off the table has no seats",
                ),
                model.hauls.as_ref().and_then(|id| unknown("asset", id, &self.assets)),
            ]);
        }
        let of_models =
            asset.models.iter().flat_map(|model| model.weapons.iter().chain(model.choices.iter().flatten()));
        let weapons = of_models.chain(asset.pods.iter().flat_map(|pod| &pod.weapons));
        flaws.extend(weapons.map(|id| unknown("auxiliary weapon", id, &self.auxiliary_weapons)));
        flaws
    }
}

/// Why an id is not among some entries, if it is not.
pub(in crate::steel_rift) fn unknown<T: Listed>(what: &str, id: &Id, entries: &[T]) -> Option<String> {
    let hint = || suggestion(id.as_str(), entries.iter().map(|entry| entry.id().as_str()));
    look_up(entries, id).is_none().then(|| format!("there is no {what} `{id}`{}", hint()))
}

fn unless(sound: bool, cause: &str) -> Option<String> {
    (!sound).then(|| cause.into())
}

fn damage(dice: u8) -> Option<String> {
    unless(dice <= MOST_DAMAGE, &format!("damage, dice and AP are at most {MOST_DAMAGE}"))
}

fn defence(need: u8) -> Option<String> {
    unless((2..=6).contains(&need), "`defence` is from 2 to 6")
}

fn health(Health { armor, structure }: Health) -> Option<String> {
    let sound = armor <= MOST_POINTS && (1..=MOST_POINTS).contains(&structure);
    unless(sound, &format!("Armor is at most {MOST_POINTS}, and Structure from 1 to {MOST_POINTS}"))
}

fn size(base: Inches, height: Inches) -> Option<String> {
    unless(
        (0.2..=12.0).contains(&base.0) && (0.1..=20.0).contains(&height.0),
        "a base is 0.2 to 12 in across, and 0.1 to 20 high",
    )
}
