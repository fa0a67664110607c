//! The names by which files refer to each other.

use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

/// The id of a rule, world, weapon or the like. Letter case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Id(Arc<str>);

impl Id {
    pub fn new(text: &str) -> Self {
        Self(text.trim().to_lowercase().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.0.to_string()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// "; did you mean `x`?" for the candidate nearest to a mistyped word, or nothing if none is close.
pub fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.to_lowercase().chars().take(64).collect();
    candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, &candidate.to_lowercase()), candidate))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, nearest)| format!("; did you mean `{nearest}`?"))
        .unwrap_or_default()
}

pub const LONGEST_NAME: usize = 40;

/// Why a name will not do. It must fit on a card, and be something that a player can type.
pub fn misnamed(name: &str) -> Option<String> {
    let sound = (1..=LONGEST_NAME).contains(&name.trim().chars().count()) && !name.contains(char::is_control);
    (!sound).then(|| format!("a name must be one line of 1 to {LONGEST_NAME} characters"))
}

/// "Anvil", or else "Anvil2" and so on: still one word, for typing. "Tank 1" becomes "Tank 1-2", and not "Tank 12".
pub fn unused_name(name: &str, taken: &[Id]) -> String {
    let joint = if name.ends_with(|last: char| last.is_ascii_digit()) { "-" } else { "" };
    let others = (2..).map(|number| format!("{name}{joint}{number}"));
    std::iter::once(name.to_owned()).chain(others).find(|name| !taken.contains(&Id::new(name))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_name_never_runs_two_numbers_together() {
        let taken = ["Anvil", "Tank 1", "tank 1-2"].map(Id::new);
        let names = ["Anvil", "Tank 1", "Tank 2"].map(|name| unused_name(name, &taken));
        assert_eq!(names, ["Anvil2", "Tank 1-3", "Tank 2"]);
    }
}
