//! The files that are JSON: lists from the Hangar, and the lab's studies.

use super::explain::{CURLY_QUOTES, is_half_curly, slip_in};
use super::{Problem, Source};

impl Source {
    /// With spaces for the comments and last commas that JSON forbids. Every line stays where it was.
    pub fn as_strict_json(&self) -> Self {
        let mut stripped = self.text.clone().into_bytes();
        if json_strip_comments::strip_slice(&mut stripped).is_err() {
            return self.clone();
        }
        let bytes = stripped.into_iter().zip(self.text.bytes()).map(|(new, old)| if old == b'\n' { old } else { new });
        Self { text: String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into(), ..self.clone() }
    }

    /// `preface` says what it means that the parser failed.
    pub fn json_problem(&self, error: &serde_json::Error, preface: &str) -> Problem {
        let complaint = error.to_string();
        let complaint = complaint.rsplit_once(" at line ").map_or(complaint.as_str(), |(complaint, _)| complaint);
        let hint = match self.text.lines().nth(error.line().saturating_sub(1)) {
            _ if error.is_eof() => Some("it is cut short"),
            Some(line) if error.is_syntax() && is_half_curly(line) => Some(CURLY_QUOTES),
            // One line may hold the whole file, so only what is beside the stumble counts.
            Some(line) if error.is_syntax() => {
                let (start, end) = (error.column().saturating_sub("0,5".len()), error.column());
                slip_in(&line[line.floor_char_boundary(start)..line.ceil_char_boundary(end)].replace('"', ""))
            }
            _ => None,
        };
        let hint = hint.map_or(String::new(), |hint| format!("; {hint}"));
        self.mistake_on((error.line().max(1), error.column().max(1)), format!("{preface}: {complaint}{hint}"))
    }
}
