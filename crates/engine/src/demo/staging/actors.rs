//! The built-in units that a staged demo can call on.

use super::scene::written;
use crate::environment::{Arm, WeaponFilter};
use crate::files::{UnitCatalog, catalog};
use crate::geometry::Point;
use crate::{RulesetId, dropzone, steel_rift::Class};

#[derive(Clone)]
pub(super) struct Actor {
    pub name: String,
    /// As a file has it, but for its place and its closing bracket.
    design: String,
    /// How far from its centre a range to it is measured.
    pub rim: f64,
    /// The inches that it needs ahead of it, to go as far as it can.
    pub runway: f64,
}

/// What follows a carrier's name in that of its passengers.
const PASSENGERS: &str = "-B";

impl Actor {
    pub fn at(&self, at: Point) -> String {
        format!("{}, at: {})", self.design.replace("NAME", self.name.trim_end_matches(PASSENGERS)), written(at))
    }

    pub fn called(self, name: &str) -> Self {
        Self { name: format!("{name}{}", if self.is_carried() { PASSENGERS } else { "" }), ..self }
    }

    /// It starts in a carrier, and must get out.
    pub fn is_carried(&self) -> bool {
        self.name.ends_with(PASSENGERS)
    }
}

/// `rest` follows its weapons.
fn hev(name: &str, class: Class, weapon: &str, rest: &str) -> Actor {
    let design = format!(r#"Hev(name: "NAME", class: {class:?}, weapons: ["{weapon}"]{rest}"#);
    Actor { name: name.into(), design, rim: catalog().classes[class].base.0 / 2.0, runway: 18.0 }
}

fn support(name: &str, kind: &str) -> Actor {
    Actor { name: name.into(), design: format!(r#"Support(name: "NAME", kind: "{kind}""#), rim: 0.5, runway: 20.0 }
}

pub(super) fn squad(name: &str, unit: &str) -> Actor {
    Actor { name: name.into(), design: format!(r#"(name: "NAME", unit: "{unit}""#), rim: 0.0, runway: 14.0 }
}

/// Between them they are every kind of unit that takes orders on the table. The plainest is first.
pub(super) fn troupe(game: RulesetId) -> Vec<Actor> {
    const JETS: &str = r#", upgrades: ["jump-jets"]"#;
    match game {
        RulesetId::SteelRift => vec![
            hev("Lancer", Class::Medium, "autocannon", JETS),
            hev("Plodder", Class::Medium, "autocannon", ""),
            hev("Veteran", Class::Medium, "autocannon", ", worn: (armor: 8)"),
            hev("Scout", Class::Light, "autocannon", JETS),
            hev("Bastion", Class::Heavy, "autocannon", JETS),
            hev("Colossus", Class::UltraHeavy, "autocannon", JETS),
            support("Air Wing", "las-wing-attack"),
            support("Buggy Troop", "light-vehicles"),
            support("Truck Troop", "support-vehicles"),
            support("Ultra-Light Troop", "ultra-lights"),
            support("Carrier-B", "assault-vehicles"),
        ],
        RulesetId::Dropzone => vec![
            squad("Strider", "strider"),
            squad("Rifle Squad", "riflemen"),
            Actor { runway: 30.0, ..squad("Gunship", "gunship") },
            squad("Barge", "command-barge"),
            squad("Scout Troop", "scout-car"),
            Actor { runway: 42.0, ..squad("Fighter", "interceptor") },
            squad("Tripod", "tripod"),
        ],
    }
}

/// The unit that is shot at, or shoots, or stands by, when the rule is not about it.
pub(super) fn extra(game: RulesetId, name: &str) -> Actor {
    match game {
        RulesetId::SteelRift => hev(name, Class::Medium, "autocannon", ""),
        RulesetId::Dropzone => squad(name, "strider"),
    }
}

pub(super) fn armed_with(weapon: &str) -> Actor {
    hev("Gunner", Class::Medium, weapon, "")
}

/// Units that may have a weapon that the filters pick: a gun, or else one for melee.
pub(super) fn gunners(game: RulesetId, weapons: &[WeaponFilter], melee: bool) -> Vec<Actor> {
    let armed: Vec<Actor> = match game {
        RulesetId::SteelRift => {
            let picked = catalog().weapons.iter().filter(|weapon| {
                melee == (weapon.melee[Class::Medium] > 0)
                    && WeaponFilter::any_match(weapons, Some(Arm::plain(&weapon.id, weapon.family)))
            });
            let mut picked: Vec<_> = picked.collect();
            // Those that do nothing but damage make the plainest demos.
            picked.sort_by_key(|weapon| weapon.traits.len());
            let classes =
                |id: &str| [Class::Medium, Class::Light, Class::UltraHeavy].map(|class| hev("Gunner", class, id, ""));
            let assets = catalog().support_assets().map(|asset| support("Gunner", asset.id.as_str()));
            let hevs = |rank: usize| picked.iter().map(move |weapon| classes(weapon.id.as_str())[rank].clone());
            hevs(0).chain(hevs(1)).chain(hevs(2)).chain(assets).collect()
        }
        RulesetId::Dropzone => {
            let units = <dropzone::Catalog as UnitCatalog>::built_in().units.iter();
            units.map(|unit| squad("Gunner", unit.card.id.as_str())).collect()
        }
    };
    let plain = weapons.is_empty().then(|| extra(game, "Gunner"));
    plain.into_iter().chain(armed).collect()
}

pub(super) fn spotter() -> Actor {
    hev("Spotter", Class::Light, "autocannon", r#", upgrades: ["target-designator"]"#)
}
