//! A game's history as lines of text or JSON. `run` and `replay` both print through this.

use crate::{Console, setting::in_figures};
use farside_engine::figure::tidy;
use farside_engine::game::{Record, Session, Side, Table, Tone, narrate, verdict};
use heck::ToKebabCase;
use serde_json::{Map, Value, json};

pub struct Log {
    pub json: bool,
    steps_printed: usize,
}

impl Log {
    pub fn begin(session: &Session, json: bool, console: &mut Console) -> Self {
        let stage = session.game().table().first_stage();
        if !json {
            let (first, second) = (&stage.sides[Side::First], &stage.sides[Side::Second]);
            console.print(format_args!("{}: {first} against {second}", stage.name));
            console.print(format_args!("{}. Seed {}.", in_figures(&stage.world), session.seed));
            console.print(format_args!("{}: {}", stage.mission.name, stage.mission.text));
            stage
                .rules
                .iter()
                .for_each(|rule| console.print(format_args!("{}: {}", rule.name, rule.summary_in(stage.ruleset))));
            console.print("");
        }
        Self { json, steps_printed: 0 }
    }

    /// Prints the steps that have not been printed yet.
    pub fn catch_up(&mut self, session: &Session, console: &mut Console) {
        let table = session.game().table();
        let fresh = &session.history()[self.steps_printed..];
        for record in fresh.iter().flat_map(|step| &step.records) {
            let line = if self.json { Some(as_json(record, table).to_string()) } else { as_text(record, table) };
            line.into_iter().for_each(|line| console.print(line));
        }
        if let Some(verdict) = verdict(table).filter(|_| !self.json && !fresh.is_empty()) {
            console.print(verdict);
        }
        self.steps_printed = session.history().len();
    }

    /// After orders are taken back, what follows the steps that were kept is new.
    pub fn keep(&mut self, steps: usize) {
        self.steps_printed = self.steps_printed.min(steps);
    }
}

fn as_text(record: &Record, table: &Table) -> Option<String> {
    let line = narrate(record, table)?;
    let rule = record.rule.as_ref().map_or(String::new(), |rule| format!(" ({rule})"));
    Some(match line.tone {
        Tone::Heading => format!("\n== {line} =="),
        Tone::Order => format!("{line}{rule}"),
        Tone::Detail | Tone::Harm => format!("  {line}{rule}"),
        Tone::Environment => format!("* {line}{rule}"),
    })
}

pub fn as_json(record: &Record, table: &Table) -> Value {
    let (name, fields) = tagged(&record.event);
    let mut line = Map::new();
    line.insert("round".into(), record.round.into());
    line.insert("event".into(), name.into());
    line.extend(record.rule.iter().map(|rule| ("rule".into(), json!(rule))));
    for (key, value) in &fields {
        match key.as_str() {
            "rule" => line.extend([(key.clone(), value["id"].clone()), ("definition".into(), value.clone())]),
            "at" if value.is_array() => line.extend([("x".into(), value[0].clone()), ("y".into(), value[1].clone())]),
            _ => line.extend([(key.clone(), value.clone())]),
        }
    }
    line.extend(narrate(record, table).map(|told| ("text".into(), told.to_string().into())));
    Value::Object(line)
}

/// An event's name, and its fields.
pub fn tagged(event: &impl serde::Serialize) -> (String, Map<String, Value>) {
    let (name, fields) = match json!(event) {
        Value::Object(tagged) => tagged.into_iter().next().unwrap_or_default(),
        unit_variant => (unit_variant.as_str().unwrap_or_default().into(), Value::Null),
    };
    (name.to_kebab_case(), fields.as_object().cloned().unwrap_or_default())
}

/// To a hundredth, and without a point if it is whole.
pub fn number(value: f64) -> Value {
    if tidy(value).fract() == 0.0 { json!(tidy(value) as i64) } else { json!(tidy(value)) }
}
