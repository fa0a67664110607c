//! The entries of a catalogue, and what can be wrong with them.

use crate::geometry::Inches;
use crate::id::{Id, suggestion};
use crate::limits::MOST_ENTRIES;

pub trait Listed {
    fn id(&self) -> &Id;
    fn name(&self) -> &str;
}

pub fn look_up<'a, T: Listed>(entries: &'a [T], id: &Id) -> Option<&'a T> {
    entries.iter().find(|entry| entry.id() == id)
}

/// Why an id is not among some entries, if it is not.
pub(crate) fn unknown<T: Listed>(what: &str, id: &Id, entries: &[T]) -> Option<String> {
    let hint = || suggestion(id.as_str(), entries.iter().map(|entry| entry.id().as_str()));
    look_up(entries, id).is_none().then(|| format!("there is no {what} `{id}`{}", hint()))
}

/// A newer entry replaces the one of its id, or else is added.
pub(crate) fn merge<T: Listed>(entries: &mut Vec<T>, newer: Vec<T>) {
    for entry in newer {
        match entries.iter_mut().find(|older| older.id() == entry.id()) {
            Some(older) => *older = entry,
            None => entries.push(entry),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The figure, or the list, at fault.
    pub field: &'static str,
    /// The list's entry, and how many before it have the same id.
    pub entry: Option<(Id, usize)>,
    /// The words of that entry which are at fault, where it is not the whole of it.
    pub quote: Option<String>,
    pub cause: String,
}

/// What is wrong with a list before it is merged, which would hide a repeated id.
pub(crate) fn repeats<T: Listed>(field: &'static str, entries: &[T]) -> Vec<Flaw> {
    let flaw = |entry, cause| Flaw { field, entry, quote: None, cause };
    if entries.len() > MOST_ENTRIES {
        return vec![flaw(None, format!("a list may have at most {MOST_ENTRIES} entries"))];
    }
    let repeat = |(at, entry): (usize, &T)| {
        let earlier = entries[..at].iter().filter(|other| other.id() == entry.id()).count();
        (earlier > 0).then(|| flaw(Some((entry.id().clone(), earlier)), "it is defined twice".into()))
    };
    entries.iter().enumerate().filter_map(repeat).collect()
}

pub(crate) fn unless(sound: bool, cause: &str) -> Option<String> {
    (!sound).then(|| cause.into())
}

pub(crate) fn misshapen_base(base: Inches, height: Inches) -> Option<String> {
    unless(
        (0.2..=12.0).contains(&base.0) && (0.1..=20.0).contains(&height.0),
        "a base is 0.2 to 12 in across, and 0.1 to 20 high",
    )
}
