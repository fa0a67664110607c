use crate::environment::Equipment;
use crate::game::{Table, UnitId, Verb};
use crate::geometry::Inches;

/// Why an order is not legal. It holds no text until it is asked for some.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// A reason that needs no figures.
    Because(&'static str),
    /// A reason that follows a unit's name.
    Unit(UnitId, &'static str),
    Repeated(Verb),
    NoRoomForTheRest,
    TooFar {
        distance: Inches,
        verb: Verb,
        limit: Inches,
    },
    TooNear {
        distance: Inches,
        least: Inches,
    },
    TooHigh {
        height: Inches,
        limit: Inches,
    },
    OutOfRange {
        distance: Inches,
        range: Inches,
    },
    /// As `OutOfRange`, with the index of the rule that has made the range what it is.
    RangeChanged {
        distance: Inches,
        range: Inches,
        rule: usize,
    },
    /// The index of the rule that does not allow it.
    Disabled(Equipment, usize),
    NotInContact {
        target: UnitId,
        gap: Inches,
    },
    /// One of a squadron's models cannot end where it was told to.
    Model(usize, &'static str),
    /// The unit has done something that must be followed by this order.
    Owed(Verb),
    NearAnotherMine {
        gap: Inches,
        least: Inches,
    },
    /// The index of an impassable marker's rule.
    InHazard(usize),
}

impl Refusal {
    pub fn explain(&self, table: &Table) -> String {
        match *self {
            Self::Because(reason) => reason.into(),
            Self::Unit(unit, reason) => format!("{} {reason}", table.name(unit)),
            Self::NoRoomForTheRest => {
                format!("the rest of the {} has no room there", table.stage.ruleset.words().squad)
            }
            Self::Repeated(verb) => format!("a unit's two orders must differ, and it has taken {verb}"),
            Self::TooFar { distance, verb: Verb::Land | Verb::Embark | Verb::Disembark, limit } => {
                format!("too far: {distance}, and it can go {} in", crate::figure::tidy(limit.0))
            }
            Self::TooFar { distance, verb, limit } => {
                format!("too far: {distance}, and its {verb} is {} in", crate::figure::tidy(limit.0))
            }
            Self::TooNear { distance, least } => {
                format!("too near: {} in, and it must fly at least {} in", (distance.0 * 10.0).floor() / 10.0, least.0)
            }
            Self::TooHigh { height, limit } => format!("too high: {height} to clear, and its Jump is {} in", limit.0),
            Self::OutOfRange { distance, range } => format!("out of range: {distance}, and range is {} in", range.0),
            Self::RangeChanged { distance, range, rule } => {
                format!("out of range: {distance}, and range is {} in ({})", range.0, table.stage.rules[rule].id)
            }
            Self::Disabled(equipment, rule) => {
                format!("{equipment} cannot be used here ({})", table.stage.rules[rule].id)
            }
            Self::NotInContact { target, gap } => format!("{} is {gap} away, not in base contact", table.name(target)),
            Self::Model(model, reason) => format!("model {} {reason}", model + 1),
            Self::Owed(verb) => format!("what it has just done goes with its {verb}, which must come next"),
            Self::NearAnotherMine { gap, least } => {
                format!(
                    "too near another of your mines: {} in, and they must be {} in apart",
                    (gap.0 * 10.0).floor() / 10.0,
                    least.0
                )
            }
            Self::InHazard(rule) => {
                let marker = table.stage.rules[rule].hazard.as_ref().map_or("hazard", |hazard| &hazard.marker);
                format!("no unit may enter the {}", marker.to_lowercase())
            }
        }
    }
}
