//! Where typed lines come from, and which line is being read.

use super::typing::words;
use crate::Console;
use farside_engine::files::{Problem, Source};

pub struct Orders<'s> {
    name: &'s str,
    /// None for standard input.
    script: Option<std::str::Lines<'s>>,
    line: usize,
}

impl<'s> Orders<'s> {
    pub fn standard_input() -> Self {
        Self { name: "standard input", script: None, line: 0 }
    }

    pub fn file(source: &'s Source) -> Self {
        Self { name: &source.name, script: Some(source.text.lines()), line: 0 }
    }

    pub(super) fn is_standard_input(&self) -> bool {
        self.script.is_none()
    }

    pub(super) fn next(&mut self, prompt: &str, console: &mut Console) -> Result<Option<String>, Problem> {
        self.line += 1;
        match &mut self.script {
            Some(lines) => Ok(lines.next().map(String::from)),
            None => console.ask(prompt).map_err(|error| self.blame(format!("cannot be read: {error}"))),
        }
    }

    pub(super) fn blame(&self, cause: String) -> Problem {
        Problem { position: Some((self.line, 1)), ..Problem::new(self.name, cause) }
    }

    /// A note on the first order of a file that the game did not last long enough for.
    pub(super) fn unread(&mut self) -> Option<Problem> {
        self.line += 1 + self.script.as_mut()?.position(|line| words::split(line) != Ok(Vec::new()))?;
        Some(self.blame("the game is over, so the orders from here on were not read".into()))
    }
}
