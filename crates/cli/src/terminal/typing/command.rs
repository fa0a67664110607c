//! Everything that can be typed.

use super::referee::{self, Supplies};
use super::{help, names, order, words};
use crate::terminal::{Objection, rules};
use farside_engine::RulesetId;
use farside_engine::game::{Action, Game, Order, Player, Question, Side, UnitId};
use farside_engine::id::suggestion;
use std::path::PathBuf;

pub enum Command {
    Give(Order),
    Auto,
    Hint,
    Why,
    Preview(Action),
    Help(String),
    Map,
    Units,
    /// Each of these is about one rule, by its index, or else all.
    Forecast(Option<usize>),
    Rules(Option<usize>),
    ReloadRules,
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
    Detonate,
    Ask,
}

const ANSWERS: [(&str, Always); 6] = [
    ("return", Always::Return),
    ("react", Always::Return),
    ("hold", Always::Hold),
    ("pass", Always::Pass),
    ("detonate", Always::Detonate),
    ("ask", Always::Ask),
];

/// Each is [`Order::Decline`], and may be cut to its first words.
const DECLININGS: [&str; 7] =
    ["pass", "hold fire", "hold the mine", "stay put", "carry on", "hand over the first go", "end the activation"];

/// Each command that is not an order, with what must follow it.
const FORMS: [(&str, &str); 23] = [
    ("pass", ""),
    ("hold", ""),
    ("stay", ""),
    ("carry", " on"),
    ("hand", " over"),
    ("end", ""),
    ("referee", " RULING"),
    ("auto", ""),
    ("hint", ""),
    ("why", ""),
    ("preview", " ORDER"),
    ("help", ""),
    ("map", ""),
    ("units", ""),
    ("show", " UNIT"),
    ("forecast", " [RULE]"),
    ("rules", " [RULE]"),
    ("undo", ""),
    ("rewind", ""),
    ("save", " FILE"),
    ("always", " return|react|hold|pass|detonate|ask"),
    ("side", " 1|2 PLAYER"),
    ("quit", ""),
];

impl Command {
    /// None for a blank line or a comment.
    pub fn read(line: &str, game: &Game, supplies: &Supplies) -> Result<Option<Self>, Objection> {
        let words = words::split(line)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        let (phrase, ruleset) = (words.join(" ").to_lowercase(), game.table().stage.ruleset);
        if phrase == "reload rules" {
            return Ok(Some(Self::ReloadRules));
        } else if DECLININGS.iter().any(|whole| begins(whole, &phrase)) {
            return declining(&phrase, game).map(|order| Some(Self::Give(order)));
        } else if let Some((verb, rest)) = order::verb_of(&words, ruleset) {
            return Ok(Some(Self::Give(order::read(verb, rest, game)?.confirmed(game)?.into())));
        }
        Ok(Some(match (first.to_lowercase().as_str(), rest) {
            ("auto", []) => Self::Auto,
            ("hint", []) => Self::Hint,
            ("why", []) => Self::Why,
            ("preview", [word, ..]) => {
                let (verb, rest) = order::verb_of(rest, ruleset).ok_or_else(|| {
                    format!("`{word}` is not an order{}", suggestion(word, order::verbs(ruleset).map(|(name, _)| name)))
                })?;
                Self::Preview(order::read(verb, rest, game)?.action)
            }
            ("referee" | "ref", []) => Self::Help(help::rulings(ruleset)),
            ("referee" | "ref", [kind, rest @ ..]) => {
                Self::Give(referee::read(kind, rest, game.table(), supplies)?.into())
            }
            ("help" | "?", [topic]) if words::same(topic, "referee") => Self::Help(help::rulings(ruleset)),
            ("help" | "?", _) => Self::Help(help::commands(ruleset)),
            ("map", []) => Self::Map,
            ("units", []) => Self::Units,
            ("show", [unit]) => Self::Show(names::unit(unit, game.table())?),
            ("forecast", []) => Self::Forecast(None),
            ("forecast", [rule]) => Self::Forecast(Some(rules::named(rule, game.table())?)),
            ("rules", []) => Self::Rules(None),
            ("rules", [rule]) => Self::Rules(Some(rules::named(rule, game.table())?)),
            ("undo", []) => Self::Undo,
            ("rewind", []) => Self::Rewind,
            ("save", [path]) => Self::Save(path.into()),
            ("always", [answer]) => Self::Always(words::one_of(answer, &ANSWERS)?),
            ("side", [side, player]) => Self::Seat(names::side(side, game.table())?, player.parse()?),
            ("quit" | "exit", []) => Self::Quit,
            (word, _) => return Err(misused(word, ruleset)),
        }))
    }
}

fn begins(whole: &str, words: &str) -> bool {
    whole.strip_prefix(words).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// A battlegroup's go is given up only in so many words: a `hold` that came too late must not lose it.
fn declining(phrase: &str, game: &Game) -> Result<Order, Objection> {
    let question = game.decision().map(|decision| decision.question);
    let weighty = matches!(question, Some(Question::FirstGo | Question::NextSquad { .. }));
    match question.and_then(Question::declining).map(str::to_lowercase) {
        Some(answer) if weighty && !begins(&answer, phrase) => {
            Err(format!("`{phrase}` is no answer now; to {answer}, type that"))
        }
        _ => Ok(Order::Decline),
    }
}

fn misused(word: &str, ruleset: RulesetId) -> Objection {
    if let Some((name, rest)) = FORMS.iter().find(|(name, _)| *name == word) {
        return format!("write it as `{name}{rest}`");
    }
    let known = FORMS.iter().map(|(name, _)| *name).chain(order::verbs(ruleset).map(|(name, _)| name));
    match suggestion(word, known) {
        hint if hint.is_empty() => format!("`{word}` is not a command; `help` lists them"),
        hint => format!("`{word}` is not a command{hint}"),
    }
}
