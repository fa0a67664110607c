use super::{Effect, Filter, Gravity, Hazard, Tag, World};
use crate::{board::Ground, figure::Figure, files::Version, geometry::Inches, id::Id};
use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 24;
const MOST_HARMS: usize = 24;
/// A save holds its rules further in than their own files do, and must still be within the parser's depth.
const DEEPEST_ROLL: usize = 3;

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

impl Rule {
    /// Each field that is past a limit, and what the limit is.
    pub(crate) fn past_limits(&self) -> Vec<(&'static str, String)> {
        let mut faults = Vec::new();
        if let Some(hazard) = &self.hazard {
            if !(0.1..=120.0).contains(&hazard.radius()) {
                faults.push(("radius", "a hazard's radius must be from 0.1 to 120 inches".into()));
            }
            if hazard.schedule.iter().map(|phase| phase.steps.len()).sum::<usize>() > MOST_STEPS {
                faults.push(("schedule", format!("a hazard may have at most {MOST_STEPS} steps")));
            }
        }
        let of_ground = self.ground.iter().map(|ground| ("ending", &ground.ending));
        for (field, effects) in of_ground.chain(self.hazard.iter().map(|hazard| ("effects", &hazard.effects))) {
            let depths: Vec<usize> = effects.iter().flat_map(|effect| effect.what.depths()).collect();
            if depths.len() > MOST_HARMS || depths.iter().any(|depth| *depth > DEEPEST_ROLL) {
                faults.push((
                    field,
                    format!("there may be at most {MOST_HARMS} harms, in rolls up to {DEEPEST_ROLL} deep"),
                ));
            }
        }
        faults
    }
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
