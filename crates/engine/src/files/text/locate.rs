//! The way from a value that has been parsed back to its line.

use super::syntax::Syntax;
use super::{Problem, Problems, Source};
use crate::environment::Site;
use crate::id::Id;
use std::{cell::LazyCell, fmt::Display};

impl Source {
    pub fn problem_at(&self, offset: usize, cause: impl Display) -> Problem {
        let before = self.text.get(..offset).unwrap_or_default();
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let position = (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
        Problem { position: Some(position), ..Problem::new(&self.name, cause) }
    }

    /// A problem with the value at a path such as `board.scenery.3.at`.
    pub fn problem_on(&self, path: &str, cause: impl Display) -> Problem {
        self.problem_at(Syntax::of(&self.text).along(path).start, cause)
    }

    /// As [`Self::problem_on`], for any number at the cost of one.
    pub fn problems_on(&self, flaws: impl IntoIterator<Item = (String, impl Display)>) -> Problems {
        let syntax = LazyCell::new(|| Syntax::of(&self.text));
        Problems(flaws.into_iter().map(|(path, cause)| self.problem_at(syntax.along(&path).start, cause)).collect())
    }

    /// A problem with the outermost field of that name.
    pub fn problem_in(&self, field: &str, cause: impl Display) -> Problem {
        self.problem_at(Syntax::of(&self.text).outermost(field).map_or(0, |node| node.key_start), cause)
    }

    /// Refuses it for each of those fields that has a cause.
    pub(crate) fn unless_flawed<'a>(
        &self,
        flaws: impl IntoIterator<Item = (&'a str, Option<String>)>,
    ) -> Result<(), Problems> {
        Problems(flaws.into_iter().filter_map(|(field, cause)| Some(self.problem_in(field, cause?))).collect()).or(())
    }

    /// Where a problem is, if it is in this file.
    pub(crate) fn offset_at(&self, problem: &Problem) -> Option<usize> {
        let (line, column) = problem.position.filter(|_| problem.file == self.name)?;
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.text[start..].char_indices().nth(column.saturating_sub(1)).map(|(offset, _)| start + offset)
    }

    /// Where each item of the list at a path is.
    pub(crate) fn items_on(&self, path: &str) -> Vec<usize> {
        Syntax::of(&self.text).along(path).items.iter().map(|item| item.start).collect()
    }

    /// Where an id is next written, in quotes and in any letter case.
    pub fn find_quoted(&self, id: &str, from: usize) -> Option<usize> {
        let (rest, id) = (self.text.get(from..)?, Id::new(id));
        let is_it = |at: &usize| rest[at + 1..].split_once('"').is_some_and(|(word, _)| is_id(word, &id));
        rest.match_indices('"').map(|(at, _)| at).find(is_it).map(|at| from + at)
    }
}

impl Syntax<'_> {
    pub(crate) fn site(&self, site: Site) -> usize {
        let mut nodes = self.root.with_all_within().into_iter();
        match site {
            Site::Field(field, earlier) => {
                nodes.filter(|node| node.key == Some(field)).take(earlier + 1).last().map_or(0, |node| node.key_start)
            }
            Site::Word(word) => nodes.find(|node| node.text.starts_with(word)).map_or(0, |node| node.start),
        }
    }

    /// Where a list defines an id, after defining it that many times already; or else where the list begins.
    pub(crate) fn entry_in(&self, list: &str, id: &Id, earlier: usize) -> usize {
        let Some(list) = self.outermost(list) else { return 0 };
        let ids = list.items.iter().filter_map(|entry| entry.field("id"));
        let mut its_own = ids.filter(|own| is_id(own.text.trim_matches('"'), id));
        its_own.nth(earlier).map_or(list.key_start, |own| own.start)
    }
}

fn is_id(word: &str, id: &Id) -> bool {
    word.trim().chars().flat_map(char::to_lowercase).eq(id.as_str().chars())
}
