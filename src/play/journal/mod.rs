//! The log of what has been shown: in full, and with each salvo as one line.

pub mod salvo;

use farside_engine::game::{Event, Gait, Line, Record, Table, Tone, narrate};
use farside_engine::id::Id;
use salvo::{Heard, Salvo};

#[derive(Clone)]
pub struct LogEntry {
    pub line: Line,
    pub rule: Option<Id>,
}

#[derive(Default)]
pub struct Journal {
    pub whole: Vec<LogEntry>,
    pub digest: Vec<LogEntry>,
    salvo: Option<Salvo>,
    /// The salvo's place in the digest.
    folded: usize,
    /// The last line is the roll for a number of hits, which a salvo that follows says again.
    counted: bool,
}

impl Journal {
    /// A line that is no part of the game, and is only in the whole log.
    pub(super) fn aside(&mut self, text: &str) {
        let line = Line { tone: Tone::Detail, side: None, text: text.into(), dice: Vec::new(), working: None };
        self.whole.push(LogEntry { line, rule: None });
    }

    pub(super) fn note(&mut self, record: &Record, table: &Table) {
        let entry = |line| LogEntry { line, rule: record.rule.clone() };
        let told = narrate(record, table).map(entry);
        self.whole.extend(told.clone());
        match (Salvo::hear(&mut self.salvo, &record.event), &self.salvo) {
            (Heard::Began, Some(salvo)) => {
                self.digest.pop_if(|_| self.counted);
                self.folded = self.digest.len();
                self.digest.push(entry(salvo.line(table)));
            }
            (Heard::Joined, Some(salvo)) => self.digest[self.folded].line = salvo.line(table),
            // Every air drop has a limit to explain.
            _ if matches!(record.event, Event::Moved { gait: Gait::Fly, .. }) => {
                self.digest.extend(told.map(|told| entry(Line { working: None, ..told.line })))
            }
            _ => self.digest.extend(told),
        }
        self.counted = record.rule.is_some()
            && matches!(record.event, Event::Rolled { need: None, total: Some(_), unit: None, .. });
    }
}
