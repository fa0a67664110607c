//! The facts of one side of a demo, set against those of the other.

use super::facts::{Fact, Topic};
use super::measure::{Drawn, Measurement};
use super::script::Performance;
use crate::environment::listed;

/// The subjects that one line has room for.
const MOST_SUBJECTS: usize = 3;

/// What is so in one game and not in the other. With no other, there is nothing.
pub(super) fn differences(own: &Performance, other: Option<&Performance>) -> Vec<Fact> {
    let Some(other) = other else { return Vec::new() };
    let twin = |fact: &Fact, among: &'_ Performance| {
        among.facts.iter().find(|twin| twin.is_about(&fact.subject, &fact.topic)).cloned()
    };
    let present = own.facts.iter().filter(|fact| match twin(fact, other) {
        Some(twin) => twin.text != fact.text,
        None => fact.otherwise.is_some(),
    });
    let absent = other.facts.iter().filter(|fact| twin(fact, own).is_none()).filter_map(|fact| {
        let table = own.session.game().table();
        let here = table.units().find(|unit| table.name(*unit) == fact.subject).map(|unit| table.piece(unit).at());
        let after = if fact.topic == Topic::Fielded { 0 } else { own.session.records().count() };
        Some(Fact { text: fact.otherwise.clone()?, after, at: here.unwrap_or(fact.at), ..fact.clone() })
    });
    let mut facts: Vec<Fact> = present.cloned().collect();
    // That a unit was spared something slight is worth saying only if there is nothing else to say of it.
    let (slight, grave): (Vec<Fact>, Vec<Fact>) =
        absent.partition(|fact| matches!(fact.topic, Topic::Redline | Topic::Stagger | Topic::Shrugged));
    facts.extend(grave);
    for fact in slight {
        if facts.iter().all(|told| told.subject != fact.subject) {
            facts.push(fact);
        }
    }
    // Units come in the order of the file, so that the two sides' lines can be read against each other.
    let roll = if own.fielded().count() < other.fielded().count() { other } else { own };
    let rank = |fact: &Fact| roll.fielded().position(|name| name == fact.subject).unwrap_or(usize::MAX);
    facts.sort_by_key(|fact| (rank(fact), fact.subject.clone(), fact.after));
    facts
}

/// How plainly two games differ: 0 if they come to the same.
pub(super) fn contrast(without: &Performance, with: &Performance) -> usize {
    differences(with, Some(without)).len()
}

impl Performance {
    fn fielded(&self) -> impl Iterator<Item = &str> {
        self.facts.iter().filter(|fact| fact.topic == Topic::Fielded).map(|fact| fact.subject.as_str())
    }
}

/// The facts to tell, by subject.
pub(super) struct Contrast(Vec<Vec<Fact>>);

impl Contrast {
    /// Where nothing differs, it is what happened.
    pub fn of(mut facts: Vec<Fact>, own: &Performance) -> Self {
        if facts.is_empty() {
            let telling = |fact: &&Fact| fact.topic == Topic::Travel || fact.otherwise.is_some();
            facts = own.facts.iter().filter(|fact| fact.topic != Topic::Fielded).filter(telling).cloned().collect();
            facts.sort_by_key(|fact| (own.fielded().position(|name| name == fact.subject), fact.after));
        }
        Self(facts.chunk_by(|a, b| a.subject == b.subject).map(<[Fact]>::to_vec).collect())
    }

    pub fn sentence(&self) -> String {
        let told = self.0.iter().take(MOST_SUBJECTS).map(|facts| format!("{} {}.", facts[0].subject, said(facts)));
        let rest = (self.0.len() > MOST_SUBJECTS).then(|| format!("And {} more.", self.0.len() - MOST_SUBJECTS));
        told.chain(rest).reduce(|a, b| a + " " + &b).unwrap_or_else(|| "Nothing comes to any harm.".into())
    }

    /// One by each subject, once all that it says has happened. A distance gone is on its line already.
    pub fn labels(&self) -> Vec<Measurement> {
        let label = |facts: &Vec<Fact>| {
            let is_drawn =
                |fact: &&Fact| matches!(fact.topic, Topic::Travel | Topic::Shoved) && fact.text.ends_with(" in");
            let facts: Vec<Fact> = facts.iter().filter(|fact| !is_drawn(fact)).cloned().collect();
            let last = facts.iter().max_by_key(|fact| fact.after)?;
            Some(Measurement { shape: Drawn::Label(last.at), text: said(&facts), from: last.after })
        };
        self.0.iter().filter_map(label).collect()
    }
}

fn said(facts: &[Fact]) -> String {
    listed(facts.iter().map(|fact| &fact.text), "and")
}
