//! From a typed line to its words.

use crate::terminal::Objection;
use farside_engine::id::suggestion;

/// Quotes hold a name with spaces together, `#` starts a comment, and `12, 10` is one word.
pub fn split(line: &str) -> Result<Vec<String>, Objection> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let is_half_curly = rest.strip_prefix('"').is_some_and(|quoted| !quoted.contains('"') && quoted.contains('”'));
        if rest.starts_with(['“', '”', '„', '‘']) || is_half_curly {
            return Err("this line has curly quotes, and needs straight ones".into());
        }
        let (word, after) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').ok_or("a quote is opened and not closed")?,
            None => {
                rest.split_at(rest.find(|letter: char| letter.is_whitespace() || letter == '#').unwrap_or(rest.len()))
            }
        };
        match words.last_mut().filter(|last| last.ends_with(',') || word.starts_with(',')) {
            Some(last) => last.push_str(word),
            None => words.push(word.into()),
        }
        rest = after.trim_start();
    }
    Ok(words)
}

pub fn same(word: &str, name: &str) -> bool {
    word.to_lowercase() == name.to_lowercase()
}

/// The meaning of one of a few words, or the nearest of them to a mistyped one.
pub fn one_of<T: Copy>(word: &str, meanings: &[(&str, T)]) -> Result<T, Objection> {
    meanings.iter().find(|(name, _)| same(word, name)).map(|(_, meaning)| *meaning).ok_or_else(|| {
        let names: Vec<&str> = meanings.iter().map(|(name, _)| *name).collect();
        format!("`{word}` is not one of {}{}", names.join(", "), suggestion(word, names.iter().copied()))
    })
}
