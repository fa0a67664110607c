use super::{Effect, Filter, Gravity, Hazard, Tag, World};
use crate::{board::Ground, figure::Figure, files::Version, geometry::Inches, id::Id};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub version: Version,
    pub id: Id,
    pub name: String,
    /// What it does, in a sentence or two for players.
    pub text: String,
    /// The worlds on which it is in force unasked.
    #[serde(default)]
    pub band: Option<Band>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub ground: Option<GroundRule>,
    #[serde(default)]
    pub hazard: Option<Hazard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Band {
    Gravity {
        #[serde(default)]
        over: Option<Gravity>,
        #[serde(default)]
        from: Option<Gravity>,
        #[serde(default)]
        under: Option<Gravity>,
    },
}

impl Band {
    pub fn includes(&self, world: &World) -> bool {
        let Self::Gravity { over, from, under } = self;
        let g = world.gravity;
        over.is_none_or(|over| g > over) && from.is_none_or(|from| g >= from) && under.is_none_or(|under| g < under)
    }
}

/// What a kind of ground does to a unit that ends a move, a jump or a push on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundRule {
    pub kind: Ground,
    pub ending: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    #[serde(default)]
    pub who: Vec<Filter>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Add(Inches),
    Subtract(Inches),
    Times(Factor),
    Set(Factor),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Factor(f64);

impl TryFrom<f64> for Factor {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if (0.0..=100.0).contains(&value) { Ok(Self(value)) } else { Err(format!("{value} must be from 0 to 100")) }
    }
}

impl From<Factor> for f64 {
    fn from(factor: Factor) -> Self {
        factor.0
    }
}

/// Applies, in order, every modifier of a quantity that matches a unit.
pub fn adjust(rules: &[Rule], quantity: Quantity, has: &impl Fn(Tag) -> bool, figure: &mut Figure) {
    // Further than any table is wide, so that stacked modifiers cannot run away.
    const CEILING: f64 = 1000.0;
    for rule in rules {
        for modifier in &rule.modifiers {
            if modifier.quantity == quantity && Filter::all_match(&modifier.who, has) {
                let value = match modifier.change {
                    Change::Add(amount) => figure.value + amount.0,
                    Change::Subtract(amount) => figure.value - amount.0,
                    Change::Times(Factor(factor)) => figure.value * factor,
                    Change::Set(Factor(value)) => value,
                };
                figure.set(value.clamp(0.0, CEILING), &rule.id);
            }
        }
    }
}
