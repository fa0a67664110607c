//! The Hangar's ids. Each is ours in capitals, but for those listed here.

use crate::id::Id;
use crate::steel_rift::{Class, Plating};

pub(super) const CLASSES: [(&str, Class); 4] = [
    ("SIZE_LIGHT", Class::Light),
    ("SIZE_MEDIUM", Class::Medium),
    ("SIZE_HEAVY", Class::Heavy),
    ("SIZE_ULTRA", Class::UltraHeavy),
];

pub(super) const PLATINGS: [(&str, Plating); 3] =
    [("MOD_STRIPPED", Plating::Stripped), ("MOD_STANDARD", Plating::Standard), ("MOD_REINFORCED", Plating::Reinforced)];

/// What the Hangar calls one kind of thing.
pub(super) struct Glossary {
    pub what: &'static str,
    renamed: &'static [(&'static str, &'static str)],
    /// Words that the Hangar puts before or after such an id.
    affixes: (&'static str, &'static str),
}

impl Glossary {
    pub fn ours(&self, theirs: &str) -> Id {
        let theirs = theirs.to_uppercase();
        let bare = theirs.trim_start_matches(self.affixes.0).trim_end_matches(self.affixes.1);
        match self.renamed.iter().find(|(name, _)| name.eq_ignore_ascii_case(&theirs)) {
            Some((_, ours)) => Id::new(ours),
            None => Id::new(&bare.replace(['_', ' '], "-")),
        }
    }
}

pub(super) const WEAPONS: Glossary = Glossary {
    what: "weapon",
    renamed: &[("AUTO_CANNON", "autocannon"), ("MELEE_WEAPON", "basic-melee-weapon")],
    affixes: ("", ""),
};

pub(super) const UPGRADES: Glossary = Glossary {
    what: "upgrade",
    renamed: &[
        ("MINEFIELD_DRONE_CARRIER_SYSTEM", "mine-drone-carrier"),
        ("MINEFIELD_DRONE_TRACKING_SYSTEM", "mine-tracking-munitions"),
        ("Minefield Drone Tracking Submunitions", "mine-tracking-munitions"),
        ("OPTIC_CAMO", "optic-camouflage"),
        ("DRONE_TARGETING_SUPPORT", "targeting-drone"),
        ("DRONE_TACTICAL_AWARENESS", "awareness-drone"),
        ("DRONE_MINE_DIRECTOR", "mine-director-drone"),
    ],
    affixes: ("", ""),
};

pub(super) const ARMOR: Glossary = Glossary {
    what: "armour package",
    renamed: &[("EXTRA_PLATING_ARMOR_UPGRADE", "extra-plating"), ("HEAVY_PLATING_ARMOR_UPGRADE", "heavy-plating")],
    affixes: ("", "_UPGRADE"),
};

pub(super) const LEGS: Glossary =
    Glossary { what: "kind of legs", renamed: &[("MOBILITY_MULTI_LIMB", "multi-limbed")], affixes: ("MOBILITY_", "") };

pub(super) const ASSETS: Glossary = Glossary {
    what: "support asset",
    renamed: &[
        ("ULTRA_LIGHT_HEV_SQUADRON", "ultra-lights"),
        ("LIGHT_VEHICLE_SQUADRON", "light-vehicles"),
        ("ASSAULT_VEHICLE_SQUADRON", "assault-vehicles"),
        ("SUPPORT_VEHICLE_SQUADRON", "support-vehicles"),
        ("HEAVY_TANK_SQUADRON", "heavy-tanks"),
    ],
    affixes: ("", "_SQUADRON"),
};

pub(super) const MODELS: Glossary = Glossary {
    what: "model",
    renamed: &[
        ("STRIKE_LAS_WING", "strike"),
        ("RECON_LAS_WING", "recon"),
        ("INFANTRY_AIR_TRANSPORT", "infantry-transport"),
        ("POWER_SUIT_AIR_TRANSPORT", "suit-transport"),
        ("UL_HEV_AIR_TRANSPORT", "ul-transport"),
        ("DIRECT_FIRE_TANK", "direct-fire"),
        ("GENERAL_FIRE_TANK", "general-fire"),
        ("MISSILE_BATTERY_TANK", "missile-battery"),
        ("INFANTRY_ASSAULT_TANK", "infantry-assault"),
        ("INFANTRY_FIGHTING_VEHICLE", "ifv"),
        ("COMBAT_ENGINEERING_VEHICLE", "engineer"),
        ("SCRAMBLER_VEHICLE", "obscuration"),
    ],
    affixes: ("", "_VEHICLE"),
};

/// Before schema 3.
pub(super) const OLD_ULTRA_LIGHTS: Glossary =
    Glossary { renamed: &[("FIRE_SUPPORT", "pyro"), ("TACTICAL", "commando"), ("ENGINEERING", "rifleman")], ..MODELS };

pub(super) const PODS: Glossary = Glossary {
    what: "pod",
    renamed: &[("POD_MISSILE_PACK", "short-range-missiles"), ("POD_ROCKET_PACK", "cluster-rockets")],
    affixes: ("POD_", ""),
};

pub(super) const CHOICES: Glossary = Glossary {
    what: "auxiliary weapon",
    renamed: &[
        ("VEH_LES_AUTO_CANNON", "autocannon"),
        ("VEH_AUTO_CANNON", "autocannon"),
        ("VEH_AGM_MISSILES", "ag-missiles"),
        ("BUNKER_AUTO_CANNON", "bunker-autocannon"),
        ("BUNKER_MISSILE_PACK", "missile-pack"),
    ],
    affixes: ("VEH_", ""),
};

pub(super) const SQUADS: Glossary = Glossary {
    what: "squad",
    renamed: &[
        ("INFANTRY_ENGINEER_SQUAD", "engineers"),
        ("INFANTRY_ARC_SUIT_SQUAD", "arc"),
        ("INFANTRY_REAPER_SUIT_SQUAD", "reaper"),
        ("INFANTRY_VIPER_SUIT_SQUAD", "viper"),
    ],
    affixes: ("INFANTRY_", "_SQUAD"),
};

/// The Hangar does not name assets. Each gets one word, for typing.
pub(super) fn call_sign(asset: &Id) -> Option<&'static str> {
    const CALL_SIGNS: [(&str, &str); 12] = [
        ("artillery-barrage", "Artillery"),
        ("orbital-laser", "Orbital"),
        ("mass-driver", "Driver"),
        ("mine-drone-barrage", "Mines"),
        ("las-wing-attack", "Wing"),
        ("las-wing-transport", "Lift"),
        ("ultra-lights", "Ultralights"),
        ("light-vehicles", "Scouts"),
        ("assault-vehicles", "Assault"),
        ("support-vehicles", "Convoy"),
        ("heavy-tanks", "Tank"),
        ("infantry-outpost", "Bunker"),
    ];
    CALL_SIGNS.iter().find(|(id, _)| *id == asset.as_str()).map(|(_, name)| *name)
}

/// "TEAM_FIRE_SUPPORT" less its "TEAM_" is "Fire Support".
pub(super) fn in_words(id: &str) -> String {
    let word = |word: &str| -> String {
        word.chars().take(1).chain(word.chars().skip(1).flat_map(char::to_lowercase)).collect()
    };
    id.split('_').map(word).collect::<Vec<_>>().join(" ")
}
