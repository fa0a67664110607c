//! Everything that can be typed.

use super::{Objection, names, order, words};
use farside_engine::game::{Action, Game, Order, Player, Side, UnitId};
use farside_engine::id::suggestion;
use std::path::PathBuf;

pub enum Command {
    Give(Order),
    Auto,
    Preview(Action),
    Help,
    Map,
    Units,
    Show(UnitId),
    Undo,
    Rewind,
    Save(PathBuf),
    Always(Always),
    Seat(Side, Player),
    Quit,
}

#[derive(Clone, Copy)]
pub enum Always {
    Return,
    Hold,
    Pass,
    Ask,
}

const ANSWERS: [(&str, Always); 4] =
    [("return", Always::Return), ("hold", Always::Hold), ("pass", Always::Pass), ("ask", Always::Ask)];

/// Each command that is not an order, with what must follow it.
const FORMS: [(&str, &str); 14] = [
    ("pass", ""),
    ("hold", ""),
    ("auto", ""),
    ("preview", " ORDER"),
    ("help", ""),
    ("map", ""),
    ("units", ""),
    ("show", " UNIT"),
    ("undo", ""),
    ("rewind", ""),
    ("save", " FILE"),
    ("always", " return|hold|pass|ask"),
    ("side", " 1|2 human|veteran|random"),
    ("quit", ""),
];

impl Command {
    /// None for a blank line or a comment.
    pub fn read(line: &str, game: &Game) -> Result<Option<Self>, Objection> {
        let words = words::split(line)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        if let Ok(verb) = words::one_of(first, &order::VERBS) {
            return Ok(Some(Self::Give(order::read(verb, rest, game)?.confirmed(game)?.into())));
        }
        Ok(Some(match (first.to_lowercase().as_str(), rest) {
            ("pass" | "hold", []) => Self::Give(Order::Decline),
            ("auto", []) => Self::Auto,
            ("preview", [verb, rest @ ..]) => {
                Self::Preview(order::read(words::one_of(verb, &order::VERBS)?, rest, game)?.action)
            }
            ("help" | "?", _) => Self::Help,
            ("map", []) => Self::Map,
            ("units", []) => Self::Units,
            ("show", [unit]) => Self::Show(names::unit(unit, game.table())?),
            ("undo", []) => Self::Undo,
            ("rewind", []) => Self::Rewind,
            ("save", [path]) => Self::Save(path.into()),
            ("always", [answer]) => Self::Always(words::one_of(answer, &ANSWERS)?),
            ("side", [side, player]) => Self::Seat(names::side(side, game.table())?, player.parse()?),
            ("quit" | "exit", []) => Self::Quit,
            (word, _) => return Err(misused(word)),
        }))
    }
}

fn misused(word: &str) -> Objection {
    if let Some((name, rest)) = FORMS.iter().find(|(name, _)| *name == word) {
        return format!("write it as `{name}{rest}`");
    }
    let known = FORMS.iter().map(|(name, _)| *name).chain(order::VERBS.iter().map(|(name, _)| *name));
    match suggestion(word, known) {
        hint if hint.is_empty() => format!("`{word}` is not a command; `help` lists them"),
        hint => format!("`{word}` is not a command{hint}"),
    }
}
