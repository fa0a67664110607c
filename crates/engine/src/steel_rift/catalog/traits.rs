//! What weapons can do, and the words for it.

use crate::geometry::Inches;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trait {
    AntiAir,
    Aware,
    Blast(Inches),
    Bulky,
    Concussive(Inches),
    Disruptive,
    Drag,
    Draining,
    Flak,
    Frag,
    FromEdge,
    Kinetic,
    Light,
    Limited(u8),
    Locked,
    Parry,
    Short(Inches),
    Smart,
    Stagger,
    Tether,
    Unmodified,
}

impl Trait {
    pub fn name(self) -> String {
        match self {
            Self::AntiAir => "Anti-Air".into(),
            Self::Aware => "Awareness drone".into(),
            Self::Locked => "Targeting drone".into(),
            Self::FromEdge => "From the edge".into(),
            Self::Blast(radius) => format!("Blast {}", radius.0),
            Self::Concussive(distance) => format!("Concussive {}", distance.0),
            Self::Limited(uses) => format!("Limited {uses}"),
            Self::Short(range) => format!("Short {}", range.0),
            plain => format!("{plain:?}"),
        }
    }

    pub fn meaning(self) -> String {
        match self {
            Self::AntiAir => "Flyers defend at -2, and damage carries across their squadron.".into(),
            Self::Aware => "It sees all round, and loses no dice for a second or a farther target.".into(),
            Self::Blast(radius) => {
                format!("Every other ground unit within {radius} of the target, friend or foe, is attacked too.")
            }
            Self::Bulky => "Takes two slots.".into(),
            Self::Concussive(distance) => {
                format!("On damage, d6 + the gap in class of 4+ shoves the target {distance} straight back.")
            }
            Self::Disruptive => "On damage, 3+ Redlines the target.".into(),
            Self::Drag => "On damage, the target is pulled d6 + 4 + the gap in class towards the attacker.".into(),
            Self::Draining => "Its user is Redlined afterwards, and cannot fire it while Redlined.".into(),
            Self::Flak => "Mines, and Missiles and Rockets fired at its carrier's front, lose a die.".into(),
            Self::Frag => "The target defends at -1.".into(),
            Self::FromEdge => "It comes from its side's table edge: arcs and cover count, but nothing hides.".into(),
            Self::Kinetic => "On damage, d6 + the gap in class of 4+ turns the target 45°.".into(),
            Self::Light => "Its damage is halved, rounding down.".into(),
            Self::Limited(uses) => format!("Uses in a game: {uses}."),
            Self::Locked => "It always counts as Locked On, unless the target has countermeasures.".into(),
            Self::Parry => {
                "Once an order, its carrier re-rolls up to 2 defence dice against an attacker in sight.".into()
            }
            Self::Short(range) => format!("Its range is {range}."),
            Self::Smart => "It may take its sight and arc from a designating friend, for one die.".into(),
            Self::Stagger => "On damage, the target is Staggered.".into(),
            Self::Tether => "On damage, the target cannot move away from the attacker until it breaks free.".into(),
            Self::Unmodified => "Arcs, cover and the choice of target do not change its dice.".into(),
        }
    }
}
