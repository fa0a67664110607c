//! A unit's figures as they stand now, for showing.

use crate::figure::Figure;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub stats: Vec<Stat>,
    /// Parts that are damaged apart from the whole.
    pub gauges: Vec<Gauge>,
    pub weapons: Vec<WeaponLine>,
    /// Upgrades and lasting damage, each with what it does.
    pub notes: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub part: super::Part,
    pub left: u8,
    pub full: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub name: &'static str,
    pub figure: Figure,
    /// What follows the number: " in" or "+".
    pub suffix: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeaponLine {
    pub name: String,
    /// None for a melee weapon.
    pub damage: Option<Figure>,
    /// Each with what it does.
    pub traits: Vec<(String, String)>,
    pub uses_left: Option<u8>,
    /// It may turn its target, so an attack's [`super::Twist`] matters.
    pub twists: bool,
    /// It can take its sight from a spotter.
    pub smart: bool,
    /// It is a melee weapon that can strike two targets.
    pub sweeps: bool,
}
