//! A file's text, and the way from a parsed value back to its line.

use super::syntax::Syntax;
use super::{Problem, Problems};
use crate::environment::Site;
use crate::id::suggestion;
use ron::{extensions::Extensions, value::RawValue};
use serde::{Deserialize, Deserializer, de::DeserializeOwned, de::Error as _};
use std::io::Read;
use std::path::{Path, PathBuf};

pub(super) const LARGEST_FILE: u64 = 16 << 20;

#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// Where the paths that it names start from.
    pub(super) folder: PathBuf,
    pub text: String,
}

pub(super) fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(64)
}

/// The parser's complaint about a line, and what to do about it.
fn cause_of(error: &ron::Error, line: &str) -> String {
    use ron::Error::*;
    let hint = match error {
        NoSuchEnumVariant { expected, found, .. } | NoSuchStructField { expected, found, .. } => {
            return format!("{error}{}", suggestion(found, expected.iter().copied()));
        }
        _ if line.contains(['“', '”', '‘', '’']) => "this line has curly quotes, and needs straight ones",
        _ if line.contains('\u{a0}') => "this line has no-break spaces, and needs ordinary ones",
        _ if line.trim_start().starts_with('#') => "a comment starts with //",
        SuggestRawIdentifier(found) => return format!("Expected a field's name before `{found}`, as in `radius: 2`"),
        ExpectedString => "put it in quotes, even if it is an amount such as \"3\" or \"d6\"",
        ExpectedFloat | ExpectedInteger => "write a plain number, with no quotes",
        ExpectedComma => "one is missing just before this",
        ExpectedDifferentStructName { expected: "Effect", found } => return format!("{error}; write (what: {found})"),
        Eof => "a bracket is not closed",
        _ => return error.to_string(),
    };
    format!("{error}; {hint}")
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), folder: PathBuf::new(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Problems> {
        let fail = |cause: String| Problems::from(Problem::new(path.display(), cause));
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(|error| fail(format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(fail(format!("is larger than the limit of {} MB", LARGEST_FILE >> 20)));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let folder = path.parent().unwrap_or(path).to_owned();
        let source = Self { name: path.display().to_string(), folder, text: text.into_owned() };
        match source
            .text
            .find([char::REPLACEMENT_CHARACTER, '\0'])
            .filter(|at| malformed || source.text[*at..].starts_with('\0'))
        {
            Some(offset) => Err(source.problem_at(offset, "this is not UTF-8 text; save the file as UTF-8").into()),
            None => Ok(source),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problems> {
        options().from_str(&self.text).map_err(|error| self.explain(&error).into())
    }

    /// The name before the opening bracket, if there is one.
    pub fn kind(&self) -> Result<Option<String>, Problems> {
        #[derive(Deserialize)]
        struct Unnamed {}
        match options().from_str::<Unnamed>(&self.text) {
            Ok(_) => Ok(None),
            Err(error) => match error.code {
                ron::Error::ExpectedDifferentStructName { found, .. } => Ok(Some(found)),
                ron::Error::ExpectedNamedStructLike(_) => Ok(None),
                _ => Err(self.explain(&error).into()),
            },
        }
    }

    fn explain(&self, error: &ron::error::SpannedError) -> Problem {
        let end = error.span.end;
        let line = self.text.lines().nth(end.line.saturating_sub(1)).unwrap_or_default();
        let start = error.span.start;
        let column = if start.line == end.line { start.col } else { end.col };
        Problem { position: Some((end.line, column)), ..Problem::new(&self.name, cause_of(&error.code, line)) }
    }

    pub(super) fn problem_at(&self, offset: usize, cause: impl std::fmt::Display) -> Problem {
        let before = self.text.get(..offset).unwrap_or_default();
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let position = (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
        Problem { position: Some(position), ..Problem::new(&self.name, cause) }
    }

    pub(super) fn problem<T>(&self, with: &Located<T>, cause: impl std::fmt::Display) -> Problem {
        self.problem_at(self.offset_of(&with.mark), cause)
    }

    /// A problem with the value at a path such as `board.scenery.3.at`.
    pub fn problem_on(&self, path: &str, cause: impl std::fmt::Display) -> Problem {
        self.problem_at(Syntax::of(&self.text).along(path).start, cause)
    }

    /// Where a problem is, if it is in this file.
    pub(super) fn offset_at(&self, problem: &Problem) -> Option<usize> {
        let (line, column) = problem.position.filter(|_| problem.file == self.name)?;
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.text[start..].char_indices().nth(column.saturating_sub(1)).map(|(offset, _)| start + offset)
    }

    pub(super) fn offset_of(&self, mark: &Mark) -> usize {
        mark.0.wrapping_sub(self.text.as_ptr().addr())
    }

    /// Where an id is next written, in quotes and in any letter case.
    pub(super) fn find_quoted(&self, id: &str, from: usize) -> Option<usize> {
        let rest = self.text.get(from..)?;
        let is_it =
            |at: &usize| rest[at + 1..].split_once('"').is_some_and(|(word, _)| word.trim().eq_ignore_ascii_case(id));
        rest.match_indices('"').map(|(at, _)| at).find(is_it).map(|at| from + at)
    }

    /// A problem with a field of a file that has only one of that name.
    pub fn problem_in(&self, field: &str, cause: impl std::fmt::Display) -> Problem {
        self.problem_at(self.field_offset(field), cause)
    }

    fn field_offset(&self, field: &str) -> usize {
        self.word_offset(&format!("{field}:"), 0)
    }

    pub(super) fn site(&self, site: Site) -> usize {
        match site {
            Site::Field(field, earlier) => self.word_offset(&format!("{field}:"), earlier),
            Site::Word(word) => self.word_offset(word, 0),
        }
    }

    /// Where a word begins a field or a value, after doing so that many times already.
    fn word_offset(&self, word: &str, earlier: usize) -> usize {
        let begins =
            |offset: &usize| self.text[..*offset].trim_end_matches([' ', '\t']).ends_with(['(', ',', ':', '\n']);
        self.text.match_indices(word).map(|(offset, _)| offset).filter(begins).take(earlier + 1).last().unwrap_or(0)
    }

    /// Where a list defines an id, after defining it that many times already; or else where the list begins.
    pub(super) fn entry_in(&self, list: &str, id: &str, earlier: usize) -> usize {
        let start = self.field_offset(list);
        let mentions = std::iter::successors(self.find_quoted(id, start), |last| self.find_quoted(id, last + 1));
        mentions.filter(|offset| self.text[..*offset].trim_end().ends_with("id:")).nth(earlier).unwrap_or(start)
    }
}

/// A short value that remembers where in its [`Source`] it was written.
#[derive(Clone, Debug)]
pub(super) struct Located<T> {
    pub value: T,
    mark: Mark,
}

/// The place in its [`Source`] of a value that is not itself read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark(usize);

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(deserializer)?.trim().get_ron().as_ptr().addr()))
    }
}

// RON gives positions only with its own errors, but a raw value is a slice of the text, and so has an address in it.
impl<'de, T: DeserializeOwned> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.trim().get_ron();
        let value = options().from_str(text).map_err(|error| D::Error::custom(error.code))?;
        Ok(Self { value, mark: Mark(text.as_ptr().addr()) })
    }
}
