//! A change to a named quantity.

use super::{Filter, Rule, WeaponFilter};
use crate::figure::Figure;
use serde::{Deserialize, Serialize};

/// Further than any table is wide, so that stacked modifiers cannot run away.
const CEILING: f64 = 1000.0;
/// No rule raises a pool past this, so that its odds can still be worked out at once.
const MOST_DICE: f64 = 40.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// The unit whose quantity it is.
    #[serde(default)]
    pub who: Vec<Filter>,
    #[serde(default)]
    pub weapons: Vec<WeaponFilter>,
    /// Only for a shot at more than this distance.
    #[serde(default)]
    pub beyond: Option<crate::geometry::Inches>,
    pub quantity: Quantity,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    Move,
    Jump,
    /// The share of its Jump that a unit keeps without jets. It starts at 0.
    JumpWithoutJets,
    Flight,
    /// The number that a unit needs to evade, so that more is worse.
    Defence,
    /// The points of damage from Redline that a unit ignores in a round. It starts at 0.
    RedlineDamageIgnored,
    /// The distance beyond which a unit counts as Covered. It starts with no limit.
    ClearSight,
    /// Dice added to an Engage against a unit.
    DiceAgainst,
    /// Dice added for a unit that a Blast catches. It starts at -1.
    Blast,
    /// Of a gun on the table. One without Short starts with no limit.
    Range,
    Damage,
    Smash,
    /// What is added to the number needed to hit a unit.
    Evasion,
    /// The number that a unit's weapon needs to hit, so that more is worse.
    Accuracy,
    Energy,
    /// A unit's, against a weapon.
    Armour,
    /// The number that saves a point of damage from a weapon. With no save, it starts with no limit.
    PassiveSave,
    /// The inches that a vehicle gains by keeping to a road.
    RoadBonus,
    /// What is added to a unit's roll to find an objective. It starts at 0.
    Search,
    /// The dice that a behemoth rolls for each instance of a landing condition, beyond the usual. It starts at 0.
    HarnessDice,
    /// The D3s of damage and collateral tokens that each use of a weapon adds to a building. It starts at 0.
    Blaze,
    /// Over 0, a unit has cover from overgrown scenery as infantry do.
    Foliage,
    /// How far from a collapsing building a unit is hit. It starts at the roll of a D3.
    CollapseReach,
}

impl Quantity {
    /// Whether it belongs to one weapon, which `weapons` can then pick.
    pub fn is_of_a_weapon(self) -> bool {
        use Quantity::*;
        matches!(self, Range | Damage | Smash | DiceAgainst | Accuracy | Energy | Armour | PassiveSave | Blaze)
    }

    /// Whether it is wanted for a shot at a known distance, which `beyond` can then ask about.
    pub fn is_at_a_distance(self) -> bool {
        matches!(self, Self::Evasion | Self::Accuracy)
    }

    /// What a change comes to. Whatever is not a distance is rounded down.
    fn settle(self, before: f64, after: f64) -> f64 {
        match self {
            Self::Move | Self::Jump | Self::JumpWithoutJets | Self::Flight | Self::ClearSight | Self::Range => after,
            Self::RoadBonus | Self::CollapseReach => after,
            _ => after.floor().min(MOST_DICE.max(before)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Add(Amount),
    /// Adds the first, but not past the second. A figure that is already past it stays.
    AddUpTo(Amount, Amount),
    Subtract(Amount),
    Times(Amount),
    Set(Amount),
    /// Only for a quantity that has no limit, which no other change but `Set` and `AtMost` gives one.
    IfUnlimited(Amount),
    /// This and `AtLeast` come after all the others, whichever rule they are in.
    AtMost(Amount),
    AtLeast(Amount),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Amount(pub f64);

impl TryFrom<f64> for Amount {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if (0.0..=100.0).contains(&value) { Ok(Self(value)) } else { Err(format!("{value} must be from 0 to 100")) }
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        amount.0
    }
}

impl Change {
    fn of(self, value: f64) -> f64 {
        match self {
            Self::Set(Amount(new)) => new,
            Self::AtMost(Amount(most)) => value.min(most),
            Self::AtLeast(Amount(least)) => value.max(least),
            Self::AddUpTo(Amount(more), Amount(most)) => (value + more).min(most).max(value),
            Self::IfUnlimited(Amount(limit)) if value.is_infinite() => limit,
            Self::Add(Amount(more)) if value.is_finite() => (value + more).min(CEILING),
            Self::Subtract(Amount(less)) if value.is_finite() => (value - less).max(-CEILING),
            Self::Times(Amount(factor)) if value.is_finite() => (value * factor).clamp(-CEILING, CEILING),
            _ => value,
        }
    }
}

/// Applies every modifier of a quantity that `matches`, and gives back the index of the last rule to change it.
pub fn adjust(
    rules: &[Rule],
    quantity: Quantity,
    matches: impl Fn(&Rule, &Modifier) -> bool,
    figure: &mut Figure,
) -> Option<usize> {
    let mut last = None;
    for capping in [false, true] {
        for (index, rule) in rules.iter().enumerate() {
            let due = |modifier: &&Modifier| {
                modifier.quantity == quantity
                    && matches!(modifier.change, Change::AtMost(_) | Change::AtLeast(_)) == capping
            };
            for modifier in rule.modifiers.iter().filter(due).filter(|modifier| matches(rule, modifier)) {
                let value = quantity.settle(figure.value, modifier.change.of(figure.value));
                if value != figure.value {
                    figure.set(value, &rule.id);
                    last = Some(index);
                }
            }
        }
    }
    last
}
