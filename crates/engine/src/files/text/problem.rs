//! What is wrong with a file, and where.

use std::fmt;

/// In characters. A cause may quote any amount of a file.
const LONGEST_SHOWN: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, or the argument, at fault.
    pub file: String,
    /// Line and column, each counted from 1.
    pub position: Option<(usize, usize)>,
    pub cause: String,
}

impl Problem {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), position: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = self.position.map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        write!(f, "{}{place}: {:.LONGEST_SHOWN$}", self.file, self.cause)
    }
}

/// Everything that is wrong with a file, one problem to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Keeps a failure, so that checking can go on. A file that both sides field is complained of once.
    pub(crate) fn note<T>(&mut self, result: Result<T, Self>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(problems) if self.0.ends_with(&problems.0) => {}
            Err(problems) => self.0.extend(problems.0),
        }
        None
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 50;
        let mut lines: Vec<String> = self.0.iter().take(MOST_SHOWN).map(Problem::to_string).collect();
        if self.0.len() > MOST_SHOWN {
            lines.push(format!("and {} more problems", self.0.len() - MOST_SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
