//! Builds an HE-V.

use super::recruit::{Body, Recruit};
use super::{Appraisal, Hev};
use crate::environment::Tag;
use crate::game::Health;
use crate::id::Id;
use crate::steel_rift::catalog::{Ability, Catalog, Class, Fitting, Trait, WeaponEntry};
use crate::steel_rift::profile::{Frame, Grant, Melee, Models, Profile, Weapon};

const MOST_ITEMS: usize = 24;

impl WeaponEntry {
    /// What one more costs, when an HE-V has that many already.
    pub fn price(&self, class: Class, earlier: usize) -> i64 {
        i64::from(self.cost[class]) * (2 + earlier as i64) / 2
    }

    pub fn slots(&self) -> i64 {
        if self.traits.contains(&Trait::Bulky) { 2 } else { 1 }
    }
}

impl Catalog {
    /// A weapon as one class carries it.
    pub fn mount(&self, entry: &WeaponEntry, class: Class) -> Weapon {
        let smash = self.classes[class].smash_as_larger;
        let melee = Melee { size: class as i8 + 1, smash, dice: entry.melee[class], reach: entry.reach[class] };
        Weapon {
            id: entry.id.clone(),
            name: entry.name.clone(),
            family: entry.family,
            damage: entry.damage[class],
            melee: (melee.dice > 0).then_some(melee),
            ap: entry.ap[class],
            traits: entry.traits.clone(),
            carriers: Models::only(0),
        }
    }

    pub(super) fn appraise_hev(&self, hev: &Hev, appraisal: &mut Appraisal) {
        let (class, entry) = (hev.class, &self.classes[hev.class]);
        appraisal.cost = entry.tons.into();
        if hev.weapons.len() + hev.upgrades.len() > MOST_ITEMS {
            return appraisal.broken(None, "it lists more equipment than any unit can carry");
        }
        let holder = format!("{} {class} HE-V", if class == Class::UltraHeavy { "an" } else { "a" });
        let check_class = |appraisal: &mut Appraisal, id: &Id, only: &[Class]| {
            appraisal.illegal_unless(only.is_empty() || only.contains(&class), Some(id), || {
                format!("{holder} cannot take `{id}`")
            });
        };
        let [armor, structure] = [hev.armor, hev.structure].map(|plating| plating as i8 * self.figures.plating as i8);
        let mut full = Health {
            armor: entry.health.armor.saturating_add_signed(armor),
            structure: entry.health.structure.saturating_add_signed(structure).max(1),
        };
        let (mut tons, mut slots) = (i64::from(armor + structure), 0);

        let mut weapons: Vec<Weapon> = Vec::new();
        for id in &hev.weapons {
            let Some(weapon) = appraisal.look_up("weapon", id, &self.weapons) else { continue };
            check_class(appraisal, id, &weapon.only);
            tons += weapon.price(class, weapons.iter().filter(|other| other.id == *id).count());
            slots += weapon.slots();
            weapons.push(self.mount(weapon, class));
        }

        let grant = |name: &str, ability| Grant { name: name.into(), ability, carriers: Models::only(0) };
        let mut abilities: Vec<Grant> =
            entry.abilities.iter().map(|ability| grant(&format!("{class} frame"), *ability)).collect();
        let mut fittings = Vec::new();
        for (index, id) in hev.upgrades.iter().enumerate() {
            let Some(upgrade) = appraisal.look_up("upgrade", id, &self.upgrades) else { continue };
            check_class(appraisal, id, &upgrade.only);
            appraisal
                .illegal_unless(!hev.upgrades[..index].contains(id), Some(id), || format!("`{id}` is listed twice"));
            tons += i64::from(upgrade.cost[class]);
            fittings.push(upgrade.fitting);
            abilities.extend(upgrade.abilities_on(class).map(|ability| grant(&upgrade.name, ability)));
        }
        let served = weapons
            .iter()
            .position(|weapon| weapon.is_gun() && hev.drone_on.as_ref().is_none_or(|id| weapon.id == *id));
        if let (Some(id), None) = (&hev.drone_on, served) {
            appraisal.broken(None, format!("its drone serves `{id}`, which is not one of its guns"));
        }
        for grant in &abilities {
            match (grant.ability, served) {
                (Ability::ExtraArmor(points), _) => full.armor = full.armor.saturating_add(points),
                (Ability::Drone(given), Some(weapon)) => weapons[weapon].traits.push(given),
                _ => {}
            }
        }

        let fitted = |kind| fittings.iter().filter(|fitting| **fitting == kind).count() as i64;
        appraisal.load("tons of equipment", tons, entry.free_tons.into(), &holder);
        appraisal.load(
            "slots in use",
            slots + fitted(Fitting::Slot) + fitted(Fitting::Legs),
            entry.slots.into(),
            &holder,
        );
        appraisal.load("Compact upgrades", fitted(Fitting::Compact), 1, &holder);
        appraisal.load("armour packages", fitted(Fitting::ArmorPackage), entry.armor_packages.into(), &holder);
        appraisal.load("kinds of legs", fitted(Fitting::Legs), 1, &holder);

        let criticals = self.criticals.range(..=full.structure).next_back().map(|(_, steps)| steps.clone());
        let profile = Profile {
            frame: Frame::Hev { class, jump: entry.jump, smash: entry.smash, criticals: criticals.unwrap_or_default() },
            size: class as i8,
            speeds: vec![entry.speed],
            defence: entry.defence,
            weapons,
            abilities,
        };
        let kind = format!("{class} HE-V");
        let body = Body { kind: kind.clone(), chassis: entry.chassis, tons: entry.tons.into(), full };
        let mut recruit = Recruit::new(hev.name.trim().into(), kind, (entry.base, entry.height), profile, vec![body]);
        recruit.miniature.tags.extend([
            Tag::Walker,
            Tag::Hev,
            [Tag::Light, Tag::Medium, Tag::Heavy, Tag::UltraHeavy][class as usize],
        ]);
        if hev.worn.armor > full.armor || hev.worn.structure >= full.structure {
            let Health { armor, structure } = full;
            appraisal.broken(
                None,
                format!("`worn` is more than it can lose: it has {armor} Armor and {structure} Structure"),
            );
        } else {
            recruit.miniature.opening.models[0].health =
                Health { armor: full.armor - hev.worn.armor, structure: full.structure - hev.worn.structure };
        }
        appraisal.recruits.push(recruit);
    }
}
