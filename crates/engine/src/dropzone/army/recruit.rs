//! A squad that is ready for a game.

use super::{Appraisal, COMMANDER_POINTS, GroupKind, Squad};
use crate::dropzone::catalog::{Catalog, UnitEntry};
use crate::dropzone::{Kind, Profile, Recruit, Special};
use crate::environment::Tag;
use crate::game::{Berth, Figurine, Gear, Health, MOST_MODELS, Miniature, Piece, Side};
use crate::geometry::Inches;
use crate::id::misnamed;
use crate::lists::{Design, unless};

const LIGHT_ARMOUR: u8 = 9;

impl Catalog {
    /// One squad on its own, with the faults that would keep it from being played.
    pub fn appraise(&self, squad: &Squad) -> Appraisal {
        let mut appraisal = Appraisal::default();
        misnamed(&squad.name).into_iter().for_each(|cause| appraisal.broken(None, cause));
        let Some(entry) = appraisal.look_up("unit", &squad.unit, &self.units) else { return appraisal };
        let (strength, best) = (usize::from(squad.strength(entry)), COMMANDER_POINTS.len());
        let faults = [
            unless((1..=MOST_MODELS).contains(&strength), &format!("a squad has from 1 to {MOST_MODELS} models")),
            unless(strength <= 1 || entry.profile.body().is_none(), "a behemoth is a squad of 1"),
            unless(usize::from(squad.commander) <= best, &format!("a commander's Command Value is from 1 to {best}")),
            unless(!squad.harness || entry.profile.body().is_some(), "only a behemoth has a drop-harness"),
        ];
        if faults.iter().all(Option::is_none) {
            let recruit = recruit(squad, entry);
            appraisal.cost = recruit.miniature.cost() as u32;
            appraisal.recruits.push(recruit);
        }
        faults.into_iter().flatten().for_each(|cause| appraisal.broken(None, cause));
        if squad.group.is_some() && squad.battlegroup(entry).is_none() {
            appraisal.broken(None, "an auxiliary squad has no `group`: a transport goes with its cargo");
        }
        appraisal
    }
}

fn recruit(squad: &Squad, entry: &UnitEntry) -> Recruit {
    let group = squad.battlegroup(entry);
    let profile = Profile {
        command: squad.commander,
        headquarters: group.is_some_and(|group| group.kind == GroupKind::Headquarters),
        harness: squad.harness,
        ..entry.profile.clone()
    };
    let figurine = Figurine {
        kind: entry.card.name.clone(),
        chassis: entry.chassis,
        arms: profile.weapons.iter().map(|weapon| weapon.family).collect(),
        gear: gear(&profile),
        cost: entry.card.points.into(),
        full: Health { armor: 0, structure: entry.dp },
    };
    let mut figurines = vec![figurine; squad.strength(entry).into()];
    figurines[0].cost += squad.commander.checked_sub(1).map_or(0.0, |rank| COMMANDER_POINTS[usize::from(rank)].into());
    let miniature = Miniature {
        sculpt: None,
        name: squad.name().into(),
        kind: entry.card.name.clone(),
        side: Side::First,
        group: group.map(String::from),
        tags: tags(&profile),
        flying: profile.is_aircraft(),
        radius: Inches(entry.base.0 / 2.0),
        height: entry.height,
        opening: Piece::waiting(Berth::Table, figurines.iter().map(|figurine| figurine.full)),
        figurines,
    };
    Recruit { miniature, profile }
}

fn those_that_hold<T>(candidates: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    candidates.into_iter().filter_map(|(candidate, holds)| holds.then_some(candidate)).collect()
}

fn tags(profile: &Profile) -> Vec<Tag> {
    those_that_hold([
        (Tag::Infantry, profile.is_infantry()),
        (Tag::Aircraft, profile.is_aircraft()),
        (Tag::Fast, profile.fast().is_some()),
        (Tag::Skimmer, profile.kind == Kind::Skimmer),
        (Tag::Behemoth, profile.body().is_some()),
        (Tag::Fauna, profile.lair().is_some()),
        (Tag::LightlyArmored, profile.armour <= LIGHT_ARMOUR),
    ])
}

fn gear(profile: &Profile) -> Vec<Gear> {
    those_that_hold([
        (Gear::Jets, profile.specials.iter().any(|special| matches!(special, Special::Hop(_)))),
        (Gear::Shield, profile.countermeasures.passive.is_some()),
        (Gear::Sensors, profile.has(Special::Scout)),
    ])
}
