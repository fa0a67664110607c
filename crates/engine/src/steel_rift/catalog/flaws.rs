//! What makes a player's catalogue unusable.

use super::{Amendment, AssetEntry, Catalog, Class, Count, Formation};
use crate::game::Health;
use crate::id::Id;
use crate::limits::MOST_ENTRIES;
use crate::lists::{Flaw, look_up, misshapen_base, repeats, unknown, unless};
use crate::steel_rift::MOST_MODELS;

const MOST_DAMAGE: u8 = 30;
const MOST_POINTS: u8 = 60;
const MOST_WEAPONS: usize = 8;

impl Amendment {
    pub fn flaws(&self) -> Vec<Flaw> {
        [
            repeats("weapons", &self.weapons),
            repeats("upgrades", &self.upgrades),
            repeats("auxiliary_weapons", &self.auxiliary_weapons),
            repeats("assets", &self.assets),
        ]
        .concat()
    }
}

impl Catalog {
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        let mut note = |field, id: Option<&Id>, causes: Vec<Option<String>>| {
            let flaw = |cause| Flaw { field, entry: id.map(|id| (id.clone(), 0)), quote: None, cause };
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
                vec![health(entry.health), defence(entry.defence), misshapen_base(entry.base, entry.height), smash],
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
            misshapen_base(asset.base, asset.height),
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
