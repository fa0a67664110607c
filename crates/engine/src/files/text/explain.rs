//! From the parser's complaint to its cause, in words that say what to do.

use super::syntax::{Syntax, first_word};
use super::{Kind, Problem, Source, Version};
use crate::environment::listed;
use crate::id::suggestion;
use ron::Error::*;
use std::fmt::Display;

pub(super) const CURLY_QUOTES: &str = "this line has curly quotes, and needs straight ones";

/// What a word processor, or another country's habits, may have done to a line.
pub(super) fn slip_in(line: &str) -> Option<&'static str> {
    let unquoted = || line.split("//").take(1).flat_map(|code| code.split('"').step_by(2));
    let has_comma = |code: &str| {
        code.as_bytes().windows(3).any(|run| run[0].is_ascii_digit() && run[1] == b',' && run[2].is_ascii_digit())
    };
    let has = |symbols: &[char]| unquoted().any(|code| code.contains(symbols));
    let slips = [
        (has(&['“', '”', '„', '‘', '’', '«', '»']) || is_half_curly(line), CURLY_QUOTES),
        (has(&['\u{a0}', '\u{202f}']), "this line has no-break spaces, and needs ordinary ones"),
        (has(&['−', '–', '—']), "this line has a long dash, and needs a plain -"),
        (unquoted().any(has_comma), "if this line has a decimal comma, it needs a point, as in 0.5"),
    ];
    slips.into_iter().find_map(|(made, cure)| made.then_some(cure))
}

/// Its quote opens straight and closes curly, so the parser reads on and stumbles later.
pub(super) fn is_half_curly(line: &str) -> bool {
    line.replace("\\\"", "").matches('"').count() % 2 == 1 && line.contains(['“', '”'])
}

fn cause_of(error: &ron::Error, line: &str) -> String {
    let hint = match error {
        NoSuchEnumVariant { expected, found, .. } | NoSuchStructField { expected, found, .. } => {
            return format!("{error}{}", suggestion(found, expected.iter().copied()));
        }
        MissingStructField { .. } | DuplicateStructField { .. } => return error.to_string(),
        _ if let Some(slip) = slip_in(line) => slip,
        _ if line.trim_start().starts_with('#') => "a comment starts with //",
        SuggestRawIdentifier(found) => return format!("Expected a field's name before `{found}`, as in `radius: 2`"),
        ExpectedString => "put it in quotes, even if it is an amount such as \"3\" or \"d6\"",
        ExpectedFloat | ExpectedInteger => "write a plain number, with no quotes",
        ExpectedComma => "one is missing just before this, or a whole number has a point",
        InvalidEscape(_) => "write a path with /, as in \"art/mat.jpg\"",
        ExceededRecursionLimit => return "brackets are nested past the limit".into(),
        Eof => "a bracket is not closed",
        _ => return error.to_string(),
    };
    format!("{error}; {hint}")
}

impl Source {
    pub(super) fn explain(&self, error: &ron::error::SpannedError) -> Problem {
        let (start, end) = (error.span.start, error.span.end);
        let wanted = match error.code {
            ExpectedDifferentStructName { expected, .. } | ExpectedNamedStructLike(expected) => Kind::of(expected),
            _ => None,
        };
        // A save holds a world and rules of its own, further in.
        let at_the_top = || self.problem_at(first_word(&self.text).0, "").position.is_some_and(|top| end.line <= top.0);
        if let Some(kind) = wanted.filter(|kind| self.kind() != Some(*kind) && at_the_top()) {
            return self.is_not(kind);
        } else if let Some(newer) = self.newer() {
            return newer;
        }
        let line = self.text.lines().nth(end.line.saturating_sub(1)).unwrap_or_default();
        let at_the_end = end.line >= self.text.lines().count() && end.col >= line.chars().count();
        let cause = match &error.code {
            _ if at_the_end && self.kind().is_some_and(Kind::is_record) => "it is cut short".into(),
            ExpectedDifferentStructName { expected: "Effect", found } => {
                format!("{}; write (what: {found})", error.code)
            }
            other => cause_of(other, line),
        };
        self.mistake_on((end.line, if start.line == end.line { start.col } else { end.col }), self.as_damage(cause))
    }

    /// Where a parser stumbled, unless a curly quote on an earlier line is what tripped it.
    pub(super) fn mistake_on(&self, position @ (line, _): (usize, usize), cause: String) -> Problem {
        let tripped = |line: &str| is_half_curly(line) && !line.trim_start().starts_with("//");
        match self.text.lines().take(line.saturating_sub(1)).position(tripped) {
            Some(index) => Problem { position: Some((index + 1, 1)), ..Problem::new(&self.name, CURLY_QUOTES) },
            None => Problem { position: Some(position), ..Problem::new(&self.name, cause) },
        }
    }

    pub(super) fn as_damage(&self, cause: impl Display) -> String {
        let record = self.kind().filter(|kind| kind.is_record());
        record.map_or(cause.to_string(), |kind| format!("this {} is damaged: {cause}", kind.noun()))
    }

    /// A newer file may trip the parser before its version is reached.
    fn newer(&self) -> Option<Problem> {
        let syntax = Syntax::of(&self.text);
        let field = syntax.root.field("version")?;
        Some(self.problem_at(field.start, Version::newer(field.text.parse().ok()?)?))
    }

    /// It is of another kind, or of none. A file that is not ours is not quoted.
    pub(crate) fn is_not(&self, wanted: Kind) -> Problem {
        let Some(kind) = self.kind() else {
            return self.lacks_kind(format!("a {} must begin with its kind, as `{wanted}(`", wanted.noun()), &[wanted]);
        };
        let advice = match kind {
            Kind::Campaign => ". `farside campaign FILE` goes on with it, and so does dropping it on the window",
            Kind::Save => ". `farside play FILE` goes on with it",
            _ => "",
        };
        self.problem_at(first_word(&self.text).0, format!("this is a `{kind}`, and a `{wanted}` is wanted{advice}"))
    }

    pub fn is_of_no_kind(&self) -> Problem {
        self.lacks_kind(format!("a file must begin with its kind: {}", listed(Kind::ALL, "or")), &Kind::ALL)
    }

    fn lacks_kind(&self, cause: String, kinds: &[Kind]) -> Problem {
        let ((start, word), kinds) = (first_word(&self.text), kinds.iter().map(Kind::to_string).collect::<Vec<_>>());
        let hint = match word {
            _ if self.text.trim().is_empty() => "; this one is empty".into(),
            _ if word.starts_with('#') => "; a comment starts with //".into(),
            _ if !self.text[start + word.len()..].trim_start().starts_with('(') => String::new(),
            _ => suggestion(word, kinds.iter().map(String::as_str)),
        };
        self.problem_at(start, cause + &hint)
    }
}
