//! What the companion may ask the players, and what they may answer.

use crate::geometry::{Bearing, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub need: Need,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// That many d6s.
    Dice(usize),
    Direction,
    /// Of a model that a hazard hunts.
    Place,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The companion is to roll.
    Ours,
    Dice(Vec<u8>),
    Direction(Bearing),
    /// None where there is no such model.
    Place(Option<Point>),
}

impl Need {
    /// How to type an answer.
    pub fn hint(self) -> String {
        match self {
            Self::Dice(1) => "type its face, from 1 to 6".into(),
            Self::Dice(count) => format!("type their {count} faces, each from 1 to 6"),
            Self::Direction => "type a compass point such as NE, or degrees clockwise from north".into(),
            Self::Place => "type its inches from the west edge and from the north, such as 12,30, or `none`".into(),
        }
    }

    /// An empty line leaves a roll to the companion.
    pub fn read(self, typed: &str) -> Result<Answer, String> {
        let words: Vec<&str> = typed.split([' ', ',', '\t', '\r', '\n']).filter(|word| !word.is_empty()).collect();
        let number = |word: &str| word.trim_end_matches('°').parse::<f64>().ok().filter(|number| number.is_finite());
        let answer = match (self, &words[..]) {
            (Self::Dice(_) | Self::Direction, []) => Some(Answer::Ours),
            (Self::Dice(_), _) => words
                .concat()
                .chars()
                .map(|face| Some(face.to_digit(10)? as u8))
                .collect::<Option<_>>()
                .map(Answer::Dice),
            (Self::Direction, _) => {
                Bearing::from_compass(&words.concat()).or(number(typed.trim()).map(Bearing::new)).map(Answer::Direction)
            }
            (Self::Place, [word]) if word.eq_ignore_ascii_case("none") => Some(Answer::Place(None)),
            (Self::Place, [x, y]) => number(x).zip(number(y)).map(|(x, y)| Answer::Place(Some(Point::new(x, y)))),
            (Self::Place, _) => None,
        };
        answer.ok_or_else(|| self.hint())
    }

    pub(super) fn admit(self, answer: &Answer, table: Point) -> Result<(), String> {
        match (self, answer) {
            (Self::Dice(count), Answer::Dice(faces))
                if faces.len() == count && faces.iter().all(|face| (1..=6).contains(face)) =>
            {
                Ok(())
            }
            (Self::Place, Answer::Place(Some(at)))
                if !(0.0..=table.x).contains(&at.x) || !(0.0..=table.y).contains(&at.y) =>
            {
                Err(format!("{at} is off the table, which is {} by {} in", table.x, table.y))
            }
            (Self::Dice(_) | Self::Direction, Answer::Ours)
            | (Self::Direction, Answer::Direction(_))
            | (Self::Place, Answer::Place(_)) => Ok(()),
            _ => Err(self.hint()),
        }
    }
}
