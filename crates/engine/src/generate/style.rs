//! The kinds of board, which of them suit a world, and what stands on each.

use crate::board::Ground;
use crate::board::SceneryLook::{self, *};
use crate::environment::{Landscape, Relief, Rule, World};
use std::{fmt, str::FromStr};

/// Rock glows from about here up.
const MOLTEN_C: f64 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    City,
    Craters,
    Dunes,
    Ice,
    Jungle,
    Lava,
    Mesas,
    Platforms,
}

impl Style {
    pub const ALL: [Self; 8] =
        [Self::City, Self::Craters, Self::Dunes, Self::Ice, Self::Jungle, Self::Lava, Self::Mesas, Self::Platforms];

    pub fn id(self) -> &'static str {
        ["city", "craters", "dunes", "ice", "jungle", "lava", "mesas", "platforms"][self as usize]
    }

    /// The special ground that it is made of.
    pub(super) fn ground(self) -> Option<Ground> {
        match self {
            Self::Platforms => Some(Ground::Empty),
            Self::Lava => Some(Ground::Lava),
            Self::Ice => Some(Ground::Unstable),
            _ => None,
        }
    }

    pub(super) fn landscape(self) -> Option<Landscape> {
        match self {
            Self::Jungle => Some(Landscape::Jungle),
            Self::Lava => Some(Landscape::Volcanic),
            _ => None,
        }
    }

    /// Those to draw from, the likelier more than once. The rules `in_force` decide if they can, and else the world does.
    pub(super) fn suiting(world: &World, in_force: &[&Rule], suggested: &[&Rule]) -> Vec<Self> {
        let called_for = |style: Self, rules: &[&Rule]| {
            rules.iter().any(|rule| {
                rule.ground.as_ref().is_some_and(|ground| Some(ground.kind) == style.ground())
                    || rule.landscape.is_some_and(|landscape| Some(landscape) == style.landscape())
            })
        };
        if let Some(style) =
            [Self::Platforms, Self::Lava, Self::Jungle].into_iter().find(|style| called_for(*style, in_force))
        {
            return vec![style];
        }
        let native = match world.look.relief {
            Relief::Clouds | Relief::Belts => return vec![Self::Platforms],
            Relief::Craters => Self::Craters,
            Relief::Ice => Self::Ice,
            Relief::Dunes => Self::Dunes,
            Relief::Ridges => Self::Mesas,
        };
        let mut styles = vec![native, native, native, Self::City, Self::Mesas];
        if world.is_temperate() {
            styles.extend([Self::Jungle, Self::Jungle, Self::Jungle, Self::City, Self::City]);
        }
        if called_for(Self::Lava, suggested) || world.temperature_c.0 >= MOLTEN_C {
            styles.extend([Self::Lava; 8]);
        }
        styles.extend(called_for(Self::Platforms, suggested).then_some(Self::Platforms));
        styles
    }

    /// What stands on the lots of its town.
    pub(super) fn lots(self) -> &'static [SceneryLook] {
        match self {
            Self::City => &[Building, Building, Building, Building, Building, Building, Building, Park],
            Self::Jungle => &[Forest, Forest, Forest, Forest, Shack, Building, Park],
            Self::Platforms => &[Building, Building, Building, Shack, Tank, Pipes],
            _ => &[Building, Building, Building, Shack, Shack, Tank, Crops],
        }
    }

    /// What stands on those in a deployment zone.
    pub(super) fn outskirts(self) -> &'static [SceneryLook] {
        match self {
            Self::City | Self::Jungle => &[Crops, Crops, Park, Barricade],
            Self::Platforms | Self::Lava => &[Pipes, Barricade],
            _ => &[Crops, Boulders, Barricade, Pipes],
        }
    }

    /// The groups of pieces that stand by an objective in the open.
    pub(super) fn outposts(self) -> &'static [&'static [SceneryLook]] {
        match self {
            Self::Jungle => &[&[Bunker, Barricade], &[Shack, Crops], &[Shack, Shack]],
            _ => &[&[Building, Tank, Containers], &[Tank, Tank, Pipes], &[Building, Pipes], &[Bunker, Containers]],
        }
    }

    /// Those that stand anywhere.
    pub(super) fn wilds(self) -> &'static [&'static [SceneryLook]] {
        match self {
            Self::City => &[&[Containers, Containers], &[Barricade], &[Tank, Pipes], &[Park], &[Pipes]],
            Self::Jungle => &[&[Forest, Boulders], &[Forest, Forest], &[Forest], &[Forest], &[Rock, Forest]],
            Self::Platforms => &[&[Containers, Containers], &[Tank, Pipes], &[Pipes], &[Containers], &[Building]],
            _ => &[
                &[Rock, Boulders],
                &[Rock, Rock, Boulders],
                &[Boulders],
                &[Boulders],
                &[Rock],
                &[Rock, Rock],
                &[Rock, Boulders],
                &[Hulk],
            ],
        }
    }

    /// How many of those a table 36 inches square has on each half.
    pub(super) fn clutter(self) -> f64 {
        match self {
            Self::Jungle => 7.0,
            Self::City => 4.0,
            _ => 3.0,
        }
    }

    /// What is put up to keep the zones out of each other's sight.
    pub(super) fn screens(self) -> &'static [SceneryLook] {
        match self {
            Self::City | Self::Platforms => &[Building, Tank, Tank, Containers],
            Self::Jungle => &[Forest, Rock],
            _ => &[Rock],
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["City", "Craters", "Dunes", "Ice", "Jungle", "Lava field", "Mesas", "Platforms"][*self as usize])
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let style = Self::ALL.into_iter().find(|style| style.id().eq_ignore_ascii_case(text.trim()));
        style.ok_or_else(|| format!("the styles are {}", crate::environment::listed(Self::ALL.map(Self::id), "and")))
    }
}
