//! The base game's single numbers.

use crate::board::Footing;
use crate::geometry::Inches;
use serde::{Deserialize, Serialize};

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// Read from the publisher's own list builder or FAQ.
    Published,
    /// What we believe the rulebook says.
    Unchecked,
    /// Our own ruling.
    House,
}

/// One figure, for the manual.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureLine {
    pub name: &'static str,
    pub value: f64,
    pub provenance: Provenance,
    pub meaning: &'static str,
}

/// Declares each figure once: for the rules, for a player's corrections, and for the manual.
macro_rules! figures {
    ($($name:ident: $type:ty, $provenance:ident, $meaning:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Figures {
            $(#[doc = $meaning] pub $name: $type,)*
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
        #[serde(rename = "Figures", default, deny_unknown_fields)]
        pub struct Corrections {
            $($name: Option<$type>,)*
        }

        impl Figures {
            pub(super) fn correct(&mut self, corrections: Corrections) {
                $(self.$name = corrections.$name.unwrap_or(self.$name);)*
            }

            pub fn lines(&self) -> Vec<FigureLine> {
                vec![$(FigureLine {
                    name: stringify!($name),
                    value: self.$name.into(),
                    provenance: Provenance::$provenance,
                    meaning: $meaning,
                },)*]
            }
        }
    };
}

figures! {
    step: Inches, House, "The highest step that a unit can walk up or down";
    rough_cost: Inches, Unchecked, "What an inch of Rough ground costs";
    contact: Inches, House, "Bases this near count as touching";
    from_side: i8, Unchecked, "Dice for an attack from the side";
    from_rear: i8, Unchecked, "Dice for an attack from the rear";
    covered: i8, Unchecked, "Dice against a Covered target";
    blocked: i8, Published, "Dice against a Blocked target";
    not_first_target: i8, Unchecked, "Dice against any but the order's first target";
    not_nearest_enemy: i8, Unchecked, "Dice against any but the nearest visible enemy";
    spotted: i8, Published, "Dice for a Smart weapon that uses a spotter";
    blast_bystander: i8, Published, "Dice for a unit that a Blast catches";
    blast_squadron: i8, Published, "Dice for a Blast against a squadron on the ground";
    flak: i8, Published, "Dice for Missiles, Rockets and mines against a unit with Flak";
    smash_after_move: i8, House, "Dice for a Smash straight after a Move";
    smash_after_jump: i8, House, "Dice for a Smash straight after a Jump";
    locked_on: i8, House, "Added to the number needed to evade, after Lock On";
    staggered: i8, Published, "Added to the number that a Staggered unit needs to evade";
    frag: i8, Published, "Added to the number needed to evade a Frag weapon";
    flying: i8, Published, "Added to the number that a flyer needs to evade an Engage";
    anti_air: i8, Published, "Added to the number that a flyer needs to evade Anti-Air";
    infantry_in_open: i8, Published, "Added to the number that infantry in the open need to evade";
    gap_need: u8, Published, "What a d6 and the gap in class must reach, for Kinetic and Concussive";
    kinetic_turn: u8, Published, "The degrees by which Kinetic turns its target";
    disrupts_on: u8, Published, "What Disruptive needs to Redline its target";
    drag: u8, Published, "Added to a d6 and the gap in class, for the inches of a Drag";
    tether_breaks_on: u8, Published, "What a Tethered unit needs to break free";
    parry: u8, Published, "The defence dice that Parry re-rolls";
    guidance: i8, Published, "The damage that a Guidance marker can add to one weapon";
    screen: Inches, Published, "How far from a screen units are Covered";
    command: Inches, Published, "How far a commanded HE-V shifts";
    repair: u8, Published, "The Armor that resupply gives back";
    muster: Inches, Published, "How near to its carrier a squad's leader Musters";
    mine_spacing: Inches, Published, "The least distance between a side's mines";
    mine_trigger: Inches, Published, "How near an enemy must end an order for a mine to be set off";
    mine_damage: u8, Published, "A mine's damage";
    mine_ap: u8, Published, "A mine's AP";
    mine_blast: Inches, Published, "A mine's Blast";
    mine_defence: u8, Published, "What a mine needs to evade";
    plating: u8, Published, "The points, and the tons, of Reinforced and Stripped";
}

impl Figures {
    pub fn footing(&self) -> Footing {
        Footing { step: self.step, rough_cost: self.rough_cost }
    }
}
