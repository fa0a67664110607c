//! What points are spent on.

use super::Slots;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Category {
    Advantages,
    Infrastructure,
    Growth,
    MilitarySize,
    MilitarySupport,
    MilitaryQuality,
    Superweapons,
    Espionage,
    Advancement,
    Ftl,
    Outsystem,
}

/// What the points in a category come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Below 0 only for growth.
    pub rank: i32,
    pub wasted: u32,
}

impl Category {
    pub const ALL: [Self; 11] = [
        Self::Advantages,
        Self::Infrastructure,
        Self::Growth,
        Self::MilitarySize,
        Self::MilitarySupport,
        Self::MilitaryQuality,
        Self::Superweapons,
        Self::Espionage,
        Self::Advancement,
        Self::Ftl,
        Self::Outsystem,
    ];

    /// As a file spells it.
    pub fn id(self) -> String {
        self.name().to_lowercase().replace(' ', "_")
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Advantages => "Advantages",
            Self::Infrastructure => "Infrastructure",
            Self::Growth => "Growth",
            Self::MilitarySize => "Military size",
            Self::MilitarySupport => "Military support",
            Self::MilitaryQuality => "Military quality",
            Self::Superweapons => "Superweapons",
            Self::Espionage => "Espionage",
            Self::Advancement => "Advancement",
            Self::Ftl => "FTL",
            Self::Outsystem => "Outsystem",
        }
    }

    /// The total cost of each rank from 0.
    fn costs(self) -> &'static [i32] {
        match self {
            Self::Advantages => &[0, 1, 2, 4, 6, 9],
            Self::Infrastructure | Self::Growth | Self::MilitarySize | Self::MilitarySupport => &[0, 1, 2, 3, 4, 5],
            Self::MilitaryQuality => &[0, 1, 3, 5, 8],
            Self::Superweapons => &[0, 1, 2, 3, 5, 8],
            Self::Espionage => &[0, 1, 2, 4, 6],
            Self::Advancement => &[0, 4, 8],
            Self::Ftl | Self::Outsystem => &[0, 1, 3, 6],
        }
    }

    /// For those with no top rank: what ranks 0 to 5 give, what each further one adds, and of what.
    fn scale(self) -> Option<([u32; 6], u32, &'static str)> {
        match self {
            Self::Infrastructure => Some(([20, 45, 70, 90, 110, 125], 15, "construction")),
            Self::MilitarySize => Some(([50, 200, 350, 490, 620, 740], 100, "military points")),
            Self::MilitarySupport => Some(([100, 300, 500, 675, 825, 950], 100, "support")),
            _ => None,
        }
    }

    pub fn top_rank(self) -> Option<i32> {
        self.scale().is_none().then(|| self.costs().len() as i32 - 1)
    }

    /// In all, or nothing past the top rank. A rank below 0 or past the table costs its own number.
    pub fn cost(self, rank: i32) -> Option<i32> {
        let listed = usize::try_from(rank).ok().and_then(|rank| self.costs().get(rank));
        self.top_rank().is_none_or(|top| rank <= top).then(|| listed.copied().unwrap_or(rank))
    }

    /// `points` includes the population's modifier.
    pub fn standing(self, points: i32) -> Standing {
        if points < 0 || self.top_rank().is_none() {
            return Standing { rank: points, wasted: 0 };
        }
        let rank = self.costs().partition_point(|cost| *cost <= points) - 1;
        Standing { rank: rank as i32, wasted: points.abs_diff(self.costs()[rank]) }
    }

    /// The construction, military points or support of a rank, before the population's bonus. 0 for other categories.
    pub fn amount(self, rank: i32) -> u32 {
        self.scale().map_or(0, |(table, step, _)| table[rank.clamp(0, 5) as usize] + step * (rank - 5).max(0) as u32)
    }

    pub(super) fn unit(self) -> Option<&'static str> {
        self.scale().map(|(.., unit)| unit)
    }

    /// What a rank gives, in a few words. `bonus` is the population's.
    pub fn gives(self, rank: i32, bonus: u32) -> String {
        let pick = |words: &[&str]| words[(rank.max(0) as usize).min(words.len() - 1)].to_owned();
        match self {
            Self::Advantages => format!("{rank} {}", if rank == 1 { "advantage" } else { "advantages" }),
            Self::Infrastructure | Self::MilitarySize | Self::MilitarySupport => {
                format!("{} {}", self.amount(rank) + bonus, self.unit().unwrap_or_default())
            }
            Self::Growth => format!("New infrastructure costs x{}", growth_factor(rank)),
            Self::MilitaryQuality => pick(&["Rabble", "Green", "Average", "Veteran", "The best"]),
            Self::Superweapons => {
                format!("{}, at {}%", Slots::of_rank(rank), super::superweapon::price_percent(rank))
            }
            Self::Espionage => pick(&["Leaky", "Poor", "Average", "Sharp", "Superb"]),
            Self::Advancement => pick(&["Behind", "Average", "Ahead"]),
            Self::Ftl => pick(&["No jumpships", "Drives one class lower", "Normal drives", "Drives one class higher"]),
            Self::Outsystem => {
                pick(&["Nothing", "Fuelling stops", "Stations that support fleets", "A self-sustaining colony"])
            }
        }
    }
}

/// What new infrastructure's cost is multiplied by, at a rank of growth.
pub(super) fn growth_factor(rank: i32) -> u32 {
    (6 - rank).max(1) as u32
}

macro_rules! points {
    ($($field:ident: $category:ident),*) => {
        /// The points that the player has put in each category.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Points {
            $(pub $field: u16),*
        }

        impl Index<Category> for Points {
            type Output = u16;

            fn index(&self, category: Category) -> &u16 {
                match category {
                    $(Category::$category => &self.$field),*
                }
            }
        }

        impl IndexMut<Category> for Points {
            fn index_mut(&mut self, category: Category) -> &mut u16 {
                match category {
                    $(Category::$category => &mut self.$field),*
                }
            }
        }
    };
}

points! {
    advantages: Advantages, infrastructure: Infrastructure, growth: Growth, military_size: MilitarySize,
    military_support: MilitarySupport, military_quality: MilitaryQuality, superweapons: Superweapons,
    espionage: Espionage, advancement: Advancement, ftl: Ftl, outsystem: Outsystem
}
