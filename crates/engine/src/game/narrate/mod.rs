//! Events and decisions in words, the same in the window and the terminal.

mod combat;
mod doings;
mod elements;
mod frame;
mod prompt;

pub use prompt::{prompt, verdict};

use super::{Record, Side, Stage, Table, UnitId};
use crate::board::Scenery;
use crate::environment::Rule;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    /// Whose doing or lot it is.
    pub side: Option<Side>,
    pub text: String,
    pub dice: Vec<Die>,
    /// The arithmetic behind it.
    pub working: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Order,
    Detail,
    Harm,
    Environment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub face: u8,
    /// None where there is no number to meet.
    pub passed: Option<bool>,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        if !self.dice.is_empty() {
            write!(f, " [{}]", self.dice.iter().map(|die| die.face.to_string()).collect::<Vec<_>>().join(" "))?;
        }
        self.working.iter().try_for_each(|working| write!(f, " ({working})"))
    }
}

/// What every line may refer to.
struct Narrator<'a> {
    table: &'a Table,
    stage: &'a Stage,
    /// The rule that caused the event, with what its markers are called, and its own name.
    rule: Option<&'a Rule>,
    marker: &'a str,
    rule_name: &'a str,
}

/// None for book-keeping that a reader does not need. The table is as it was after the event, or any time later.
pub fn narrate(Record { rule, event, .. }: &Record, table: &Table) -> Option<Line> {
    let rule = rule.as_ref().and_then(|id| table.stage.rule(id));
    let (marker, rule_name) = rule.map_or(("Hazard", "A rule"), |rule| (rule.agent(), &rule.name));
    let narrator = Narrator { table, stage: &table.stage, rule, marker, rule_name };
    [Narrator::frame, Narrator::doings, Narrator::combat, Narrator::elements]
        .into_iter()
        .find_map(|tell| tell(&narrator, event))
}

impl Narrator<'_> {
    fn about(&self, unit: UnitId, tone: Tone, text: String) -> Line {
        Line { side: Some(self.table.side(unit)), ..plain(tone, format!("{} {text}", self.table.name(unit))) }
    }

    fn about_model(&self, unit: UnitId, model: usize, tone: Tone, text: String) -> Line {
        Line { side: Some(self.table.side(unit)), ..plain(tone, format!("{} {text}", self.model_of(unit, model))) }
    }

    fn model_of(&self, unit: UnitId, model: usize) -> String {
        match &self.table.miniature(unit).figurines[..] {
            [_] => self.table.name(unit).to_owned(),
            figurines => format!("{} {} {}", possessive(self.table.name(unit)), figurines[model].kind, model + 1),
        }
    }

    fn piece_name(&self, piece: usize) -> String {
        self.table.first_stage().board.scenery().get(piece).map_or("the wreck".into(), Scenery::name)
    }
}

fn plain(tone: Tone, text: String) -> Line {
    Line { tone, side: None, text, dice: Vec::new(), working: None }
}

fn shown(dice: &[u8], need: Option<u8>) -> Vec<Die> {
    dice.iter().map(|&face| Die { face, passed: need.map(|need| face >= need) }).collect()
}

/// "Anvil's", but "Scouts'".
pub fn possessive(name: &str) -> String {
    format!("{name}'{}", if name.ends_with(['s', 'S']) { "" } else { "s" })
}
