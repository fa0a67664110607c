use crate::space::DriveClass;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The ability that is a jump drive.
pub const JUMP_ABILITY: &str = "ftl";
/// The deficiency that keeps a superweapon at home.
pub const PLANETBOUND: &str = "planetbound";

const FREE_ABILITIES: usize = 2;
const SURCHARGE_PERCENT: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tier {
    Tactical,
    Strategic,
    National,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Tactical, Self::Strategic, Self::National];

    pub fn name(self) -> &'static str {
        ["Tactical", "Strategic", "National"][self as usize]
    }

    pub fn base_price(self) -> u32 {
        [12, 50, 200][self as usize]
    }

    /// The tier that it beats.
    pub fn prey(self) -> Self {
        [Self::National, Self::Tactical, Self::Strategic][self as usize]
    }

    pub fn beats(self, other: Self) -> bool {
        self.prey() == other
    }

    /// The class of its own drive, and how many abilities that counts as. A Tactical one must be carried.
    pub fn jump_drive(self) -> Option<(DriveClass, usize)> {
        [None, Some((DriveClass::III, 1)), Some((DriveClass::II, 2))][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Superweapon {
    pub name: String,
    pub tier: Tier,
    #[serde(default)]
    pub abilities: Vec<String>,
    /// Each pays for one further ability.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deficiencies: Vec<String>,
}

fn is(word: &str, wanted: &str) -> bool {
    word.trim().eq_ignore_ascii_case(wanted)
}

impl Superweapon {
    /// One with only the two abilities that are free.
    pub fn plain(name: impl Into<String>, tier: Tier) -> Self {
        Self { name: name.into(), tier, abilities: Vec::new(), deficiencies: Vec::new() }
    }

    pub fn jumps(&self) -> bool {
        self.abilities.iter().any(|ability| is(ability, JUMP_ABILITY))
    }

    pub fn is_planetbound(&self) -> bool {
        self.deficiencies.iter().any(|deficiency| is(deficiency, PLANETBOUND))
    }

    /// All but its jump drive.
    pub fn other_abilities(&self) -> usize {
        self.abilities.iter().filter(|ability| !is(ability, JUMP_ABILITY)).count()
    }

    /// Whether a National one's drive would have to be among its first two abilities.
    pub(super) fn jumps_too_soon(&self) -> bool {
        self.tier == Tier::National && self.jumps() && self.other_abilities() < FREE_ABILITIES
    }

    /// The abilities past the first two that no deficiency pays for.
    pub fn paid_abilities(&self) -> usize {
        let drive = if self.jumps() { self.tier.jump_drive().map_or(1, |(_, abilities)| abilities) } else { 0 };
        (self.other_abilities() + drive).saturating_sub(FREE_ABILITIES + self.deficiencies.len())
    }

    /// Before the nation's rank and slots are counted.
    pub fn list_price(&self) -> f64 {
        f64::from(self.tier.base_price()) * (1.0 + self.paid_abilities() as f64 / 2.0)
    }
}

/// What Superscience does for a nation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlotChoice {
    ExtraTactical,
    RaiseTactical,
    RaiseStrategic,
}

impl SlotChoice {
    pub const ALL: [Self; 3] = [Self::ExtraTactical, Self::RaiseTactical, Self::RaiseStrategic];

    pub fn name(self) -> &'static str {
        ["One more Tactical slot", "A Tactical slot becomes Strategic", "A Strategic slot becomes National"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slots {
    /// So many superweapons in all, ever, of any tier.
    Ever(u32),
    /// Tactical, Strategic and National.
    Tiered([u32; 3]),
    Unlimited,
}

impl Slots {
    pub fn of_rank(rank: i32) -> Self {
        match rank {
            ..=0 => Self::Ever(1),
            1 => Self::Tiered([1, 1, 1]),
            2 => Self::Tiered([2, 1, 1]),
            3 => Self::Tiered([3, 1, 1]),
            4 => Self::Tiered([3, 2, 1]),
            _ => Self::Unlimited,
        }
    }

    pub(super) fn with_one_more_of_each(self) -> Self {
        self.changed([1, 1, 1])
    }

    pub(super) fn with(self, choice: SlotChoice) -> Self {
        self.changed([[1, 0, 0], [-1, 1, 0], [0, -1, 1]][choice as usize])
    }

    /// Rank 0 has no slots to add to.
    fn changed(self, by: [i32; 3]) -> Self {
        match self {
            Self::Tiered(slots) => {
                Self::Tiered(std::array::from_fn(|tier| slots[tier].saturating_add_signed(by[tier])))
            }
            other => other,
        }
    }

    /// How many are left without one, when a lower tier may fill a higher tier's slot.
    pub fn lacking(self, tiers: impl IntoIterator<Item = Tier>) -> u32 {
        let Self::Tiered(slots) = self else { return 0 };
        let mut counts = [0; 3];
        tiers.into_iter().for_each(|tier| counts[tier as usize] += 1);
        let (mut spare, mut lacking) = (0, 0);
        for (slots, count) in slots.into_iter().zip(counts).rev() {
            lacking += u32::saturating_sub(count, slots + spare);
            spare = (slots + spare).saturating_sub(count);
        }
        lacking
    }
}

impl fmt::Display for Slots {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ever(count) => write!(f, "Only {count}, ever"),
            Self::Tiered([tactical, strategic, national]) => write!(f, "Slots {tactical} / {strategic} / {national}"),
            Self::Unlimited => f.write_str("Unlimited slots"),
        }
    }
}

pub(super) fn price_percent(rank: i32) -> u32 {
    [200, 200, 150, 100, 75, 50][rank.clamp(0, 5) as usize]
}

/// The terms on which a nation has superweapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arsenal {
    pub slots: Slots,
    pub price_percent: u32,
}

impl Arsenal {
    /// What those without a slot add to the price and upkeep of all.
    pub fn surcharge_percent(&self, tiers: impl IntoIterator<Item = Tier>) -> u32 {
        SURCHARGE_PERCENT * self.slots.lacking(tiers)
    }

    /// The price and upkeep of one of `all`.
    pub fn price_among(&self, weapon: &Superweapon, all: impl IntoIterator<Item = Tier>) -> f64 {
        self.priced(weapon.list_price(), all)
    }

    /// Before upkeep is counted. The one being built counts towards the surcharge.
    pub fn price_to_build(&self, weapon: &Superweapon, owned: impl IntoIterator<Item = Tier>) -> f64 {
        self.price_among(weapon, owned.into_iter().chain([weapon.tier]))
    }

    /// The support that they fill, which is also their price when bought together.
    pub fn upkeep<'a>(&self, weapons: impl IntoIterator<Item = &'a Superweapon> + Clone) -> f64 {
        let listed = weapons.clone().into_iter().fold(0.0, |sum, weapon| sum + weapon.list_price());
        self.priced(listed, weapons.into_iter().map(|weapon| weapon.tier))
    }

    /// Whether a nation may have had that many, counting those that it has lost.
    pub fn allows(&self, ever_built: usize) -> bool {
        !matches!(self.slots, Slots::Ever(most) if ever_built > most as usize)
    }

    fn priced(&self, listed: f64, all: impl IntoIterator<Item = Tier>) -> f64 {
        listed * f64::from(self.price_percent) * f64::from(100 + self.surcharge_percent(all)) / 10_000.0
    }
}
