//! Turns a force list's entry into a unit, and says what is illegal about it.

use super::catalog::{Ability, Catalog, Class, Fitting, Trait, WeaponEntry};
use super::profile::{Frame, Profile, Weapon};
use crate::environment::Tag;
use crate::game::{Chassis, Family, Health, Miniature, Model, Piece, Side};
use crate::geometry::{Bearing, Inches, Point};
use crate::id::{Id, suggestion};
use serde::Deserialize;

/// What Stripped and Reinforced take off or add, in points and in tons.
const PLATING_STEP: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Plating {
    Stripped = -1,
    #[default]
    Standard = 0,
    Reinforced = 1,
}

#[derive(Clone, Debug)]
pub enum Design {
    Hev {
        class: Class,
        armor: Plating,
        structure: Plating,
        weapons: Vec<Id>,
        upgrades: Vec<Id>,
    },
    /// `models` lists each model's weapons.
    Squadron {
        kind: Id,
        models: Vec<Vec<Id>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The id at fault, where it is not the design as a whole.
    pub item: Option<Id>,
    pub cause: String,
}

/// A legal unit, not yet named or on a side.
#[derive(Clone, Debug)]
pub struct Build {
    pub profile: Profile,
    kind: String,
    chassis: Chassis,
    models: usize,
    base: Inches,
    height: Inches,
    tons: u8,
    full: Health,
}

impl Build {
    pub fn miniature(&self, name: String, side: Side) -> Miniature {
        let arms = |model: usize| -> Vec<Family> {
            let carried = self.profile.weapons.iter().filter(|weapon| weapon.carriers.contains(&model));
            carried.map(|weapon| weapon.family).collect()
        };
        let models = vec![Model { at: Point::default(), health: self.full, fate: None }; self.models];
        Miniature {
            name,
            kind: self.kind.clone(),
            side,
            chassis: self.chassis,
            arms: (0..self.models).map(arms).collect(),
            jets: self.profile.has(Ability::Jets),
            flying: self.profile.has(Ability::Flying),
            radius: Inches(self.base.0 / 2.0),
            height: self.height,
            tons: f64::from(self.tons) / self.models as f64,
            full: self.full,
            opening: Piece { deployed: false, facing: Bearing::default(), models, statuses: Vec::new() },
        }
    }
}

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn unless(&mut self, sound: bool, item: Option<&Id>, cause: impl FnOnce() -> String) {
        if !sound {
            self.0.push(Fault { item: item.cloned(), cause: cause() });
        }
    }

    fn look_up<'a, T>(&mut self, what: &str, id: &Id, entries: &'a [T], key: fn(&T) -> &Id) -> Option<&'a T> {
        let found = entries.iter().find(|entry| key(entry) == id);
        self.unless(found.is_some(), Some(id), || {
            format!(
                "there is no {what} `{id}`{}",
                suggestion(id.as_str(), entries.iter().map(|entry| key(entry).as_str()))
            )
        });
        found
    }

    fn unless_open_to(&mut self, class: Class, id: &Id, only: &[Class]) {
        self.unless(only.is_empty() || only.contains(&class), Some(id), || {
            format!("a {class} HE-V cannot take `{id}`")
        });
    }
}

impl Catalog {
    pub fn build(&self, design: &Design) -> Result<Build, Vec<Fault>> {
        let mut faults = Faults::default();
        let build = match design {
            Design::Hev { class, armor, structure, weapons, upgrades } => {
                Some(self.hev(*class, [*armor, *structure], weapons, upgrades, &mut faults))
            }
            Design::Squadron { kind, models } => self.squadron(kind, models, &mut faults),
        };
        build.filter(|_| faults.0.is_empty()).ok_or(faults.0)
    }

    fn hev(&self, class: Class, plating: [Plating; 2], weapons: &[Id], upgrades: &[Id], faults: &mut Faults) -> Build {
        let entry = &self.classes[class];
        let [armor, structure] = plating.map(|plating| plating as i32 * PLATING_STEP);
        let mut full = Health {
            armor: entry.health.armor.saturating_add_signed(armor as i8),
            structure: entry.health.structure.saturating_add_signed(structure as i8),
        };
        let (mut tons, mut slots) = (i64::from(armor + structure), 0);
        let mut mounted: Vec<&WeaponEntry> = Vec::new();
        for id in weapons {
            let Some(weapon) = faults.look_up("weapon", id, &self.weapons, |entry| &entry.id) else { continue };
            faults.unless_open_to(class, id, &weapon.only);
            let earlier = mounted.iter().filter(|other| other.id == *id).count() as i64;
            tons += i64::from(weapon.cost[class]) * (2 + earlier) / 2;
            slots += if weapon.traits.contains(&Trait::Bulky) { 2 } else { 1 };
            mounted.push(weapon);
        }

        let mut abilities: Vec<_> =
            entry.abilities.iter().map(|ability| (format!("{class} frame"), *ability)).collect();
        let mut fittings = Vec::new();
        for (index, id) in upgrades.iter().enumerate() {
            let Some(upgrade) = faults.look_up("upgrade", id, &self.upgrades, |entry| &entry.id) else { continue };
            faults.unless_open_to(class, id, &upgrade.only);
            faults.unless(!upgrades[..index].contains(id), Some(id), || format!("`{id}` is listed twice"));
            tons += i64::from(upgrade.cost[class]);
            if let Ability::ExtraArmor(points) = upgrade.ability {
                full.armor = full.armor.saturating_add(points);
            }
            fittings.push(upgrade.fitting);
            abilities.push((upgrade.name.clone(), upgrade.ability));
        }

        let fitted = |kind| fittings.iter().filter(|fitting| **fitting == kind).count() as i64;
        let limits = [
            ("tons of equipment", tons, entry.free_tons),
            ("slots in use", slots + fitted(Fitting::Slot), entry.slots),
            ("Compact upgrades", fitted(Fitting::Compact), 1),
            ("armour packages", fitted(Fitting::ArmorPackage), if class == Class::UltraHeavy { 2 } else { 1 }),
        ];
        for (what, used, most) in limits {
            faults
                .unless(used <= most.into(), None, || format!("it has {used} {what}; a {class} HE-V may have {most}"));
        }

        let weapons = mounted.into_iter().map(|weapon| Weapon {
            name: weapon.name.clone(),
            family: weapon.family,
            damage: weapon.damage[class],
            melee: weapon.melee[class],
            ap: weapon.ap[class],
            traits: weapon.traits.clone(),
            carriers: vec![0],
        });
        let criticals = self.criticals.get(&full.structure).cloned().unwrap_or_default();
        let frame = Frame::Hev {
            class,
            jump: entry.jump,
            smash: entry.smash,
            smash_as_larger: entry.smash_as_larger,
            criticals,
        };
        Build {
            profile: Profile {
                frame,
                speed: entry.speed,
                defence: entry.defence,
                weapons: weapons.collect(),
                abilities,
                tags: vec![Tag::Walker],
            },
            kind: format!("{class} HE-V"),
            chassis: entry.chassis,
            models: 1,
            base: entry.base,
            height: entry.height,
            tons: entry.tons,
            full,
        }
    }

    fn squadron(&self, kind: &Id, models: &[Vec<Id>], faults: &mut Faults) -> Option<Build> {
        let entry = faults.look_up("squadron", kind, &self.squadrons, |entry| &entry.id)?;
        faults.unless(models.len() == entry.models, None, || {
            format!("it lists {} models; a {} has {}", models.len(), entry.name, entry.models)
        });
        let mut weapons: Vec<Weapon> = Vec::new();
        for (model, ids) in models.iter().enumerate().take(entry.models) {
            let one_from_each = ids.len() == entry.choices.len()
                && entry.choices.iter().all(|choice| ids.iter().any(|id| choice.contains(id)));
            faults.unless(one_from_each, None, || {
                let either = |choice: &Vec<Id>| choice.iter().map(Id::as_str).collect::<Vec<_>>().join(" or ");
                let choices: Vec<_> = entry.choices.iter().map(either).collect();
                format!("model {} must carry {}", model + 1, choices.join(", and "))
            });
            for id in ids {
                let Some(found) = faults.look_up("weapon", id, &self.auxiliary_weapons, |entry| &entry.id) else {
                    continue;
                };
                match weapons.iter_mut().find(|weapon| weapon.name == found.name) {
                    Some(like) => like.carriers.push(model),
                    None => weapons.push(Weapon {
                        name: found.name.clone(),
                        family: found.family,
                        damage: found.damage,
                        melee: 0,
                        ap: 0,
                        traits: found.traits.clone(),
                        carriers: vec![model],
                    }),
                }
            }
        }
        Some(Build {
            profile: Profile {
                frame: Frame::Squadron { spacing: entry.spacing },
                speed: entry.speed,
                defence: entry.defence,
                weapons,
                abilities: entry.abilities.iter().map(|ability| (format!("{ability:?}"), *ability)).collect(),
                tags: entry.tags.clone(),
            },
            kind: entry.name.clone(),
            chassis: entry.chassis,
            models: entry.models,
            base: entry.base,
            height: entry.height,
            tons: entry.tons,
            full: entry.health,
        })
    }
}
