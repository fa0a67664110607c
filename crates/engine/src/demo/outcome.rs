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
    // What a subject was spared is worth saying only if there is nothing else to say of it.
    let mut absent: Vec<Fact> = absent.collect();
    absent.sort_by_key(|fact| fact.topic.clone());
    for fact in absent {
        if fact.topic <= Topic::Deed || facts.iter().all(|told| told.subject != fact.subject) {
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
    differences(with, Some(without)).len() + differences(without, Some(with)).len()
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
        let lots: Vec<String> = self.0.iter().map(|facts| listed(facts.iter().map(|fact| &fact.text), "and")).collect();
        let subjects = self.0.iter().map(|facts| &facts[0].subject);
        if let [first, _, ..] = &lots[..]
            && let Some(state) = first.strip_prefix("is ").filter(|state| !state.contains(" and "))
            && lots.iter().all(|lot| lot == first)
        {
            return format!("{} are {state}.", listed(subjects, "and").replace(" The ", " the "));
        }
        let told = subjects.zip(&lots).take(MOST_SUBJECTS).map(|(subject, lot)| format!("{subject} {lot}."));
        let rest = (lots.len() > MOST_SUBJECTS).then(|| format!("And {} more.", lots.len() - MOST_SUBJECTS));
        told.chain(rest).reduce(|a, b| a + " " + &b).unwrap_or_else(|| "Nothing comes to any harm.".into())
    }

    /// One where each subject ends, in few words, for what befell it. A distance gone is on its line already.
    pub fn labels(&self, own: &Performance) -> Vec<Measurement> {
        let table = own.session.game().table();
        let label = |facts: &Vec<Fact>| {
            let subject = &facts[0].subject;
            let happened = |fact: &&Fact| own.facts.contains(fact) != (fact.topic == Topic::Fielded);
            let is_drawn =
                |fact: &&Fact| matches!(fact.topic, Topic::Travel | Topic::Shoved) && fact.text.ends_with(" in");
            let words = facts.iter().filter(happened).filter(|fact| !is_drawn(fact));
            let words: Vec<&str> = words.map(|fact| fact.text.as_str()).collect();
            let last = own.facts.iter().filter(|fact| fact.subject == *subject).max_by_key(|fact| fact.after);
            let Fact { at, after, .. } = *last.unwrap_or(&facts[0]);
            // What is not on the table has no name over it.
            let standing = table.in_play().find(|unit| table.name(*unit) == subject);
            let (stands, at) = (standing.is_some(), standing.map_or(at, |unit| table.piece(unit).at()));
            let brief: Vec<&str> = words.iter().map(|text| text.trim_start_matches("is ")).collect();
            let text = if stands { brief.join(", ") } else { format!("{subject} {}", listed(&words, "and")) };
            (!words.is_empty()).then_some(Measurement { shape: Drawn::Label(at), text, from: after })
        };
        self.0.iter().filter_map(label).collect()
    }
}
