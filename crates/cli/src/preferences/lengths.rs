//! Inches or centimetres. The engine and the rule files write lengths into their prose, so it is prose that is converted.

use farside_engine::dice::Expression;
use serde::{Deserialize, Serialize};

const CENTIMETRES_AN_INCH: f64 = 2.54;
const UNIT: &str = " in";
/// After one of these, "in" is only the preposition: "Tank 2 in round 3".
const NOT_LENGTHS: [&str; 10] =
    ["round", "each", "every", "its", "the", "this", "all", "shade", "Readiness", "Reserve"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lengths {
    #[default]
    Inches,
    Centimetres,
}

impl Lengths {
    /// A length as a bare number. A tenth of an inch is over two tenths of a centimetre, so those that read differently still do.
    pub fn figure(self, inches: f64) -> f64 {
        match self {
            Self::Inches => inches,
            Self::Centimetres => (inches * CENTIMETRES_AN_INCH * 10.0).round() / 10.0,
        }
    }

    /// The small marks of a rule laid along that many inches: how many inches along each is, and the number on it, if any.
    pub fn marks(self, length: f64) -> impl Iterator<Item = (f64, Option<u32>)> {
        let (to_an_inch, step, numbered) = match self {
            Self::Inches => (1.0, 1, 6),
            Self::Centimetres => (CENTIMETRES_AN_INCH, 2, 10),
        };
        let marks = (0..=(length * to_an_inch) as u32).step_by(step);
        marks.map(move |mark| (f64::from(mark) / to_an_inch, (mark % numbered == 0).then_some(mark)))
    }

    /// Rewrites each "12 in", "24/12 in" and "2d6 in", and each place such as "to 12,4.5". Doing so twice changes nothing more.
    pub fn restate(self, text: String) -> String {
        if self == Self::Inches {
            return text;
        }
        let text = places_in_centimetres(&text);
        let (mut told, mut from) = (String::new(), 0);
        for (at, _) in text.match_indices(UNIT) {
            let (before, after) = (&text[from..at], &text[at + UNIT.len()..]);
            let amount = before.rsplit([' ', '(', '\n']).next().unwrap_or_default();
            let Some(metric) = in_centimetres(amount).filter(|_| ends_a_length(after)) else { continue };
            told += &before[..before.len() - amount.len()];
            told += &metric;
            // The sum that follows is the rules' own, in inches.
            if after.starts_with(" =") || after.strip_prefix(": ").is_some_and(|sum| sum.starts_with(char::is_numeric))
            {
                told += &format!(", or {amount}″");
            }
            from = at + UNIT.len();
        }
        told + &text[from..]
    }
}

fn ends_a_length(after: &str) -> bool {
    let next = after.strip_prefix(' ').and_then(|rest| rest.split(|letter: char| !letter.is_alphabetic()).next());
    !after.starts_with(char::is_alphanumeric) && !next.is_some_and(|word| NOT_LENGTHS.contains(&word))
}

fn figure(inches: &str) -> Option<String> {
    match inches.parse::<f64>() {
        Ok(value) if inches.ends_with(char::is_numeric) => Some(Lengths::Centimetres.figure(value).to_string()),
        _ => (inches == "∞").then(|| inches.into()),
    }
}

fn places_in_centimetres(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let place = |index: usize| {
        let introduced = index > 0 && ["to", "To", "at", "from"].contains(&words[index - 1]);
        let done = words.get(index + 1).is_some_and(|next| next.starts_with("cm"));
        let bare = words[index].trim_end_matches([',', '.', ':', ';', ')']);
        let (x, y) = bare.split_once(',').filter(|_| introduced && !done)?;
        Some(format!("{},{} cm{}", figure(x)?, figure(y)?, &words[index][bare.len()..]))
    };
    (0..words.len()).map(|index| place(index).unwrap_or_else(|| words[index].into())).collect::<Vec<_>>().join(" ")
}

fn in_centimetres(amount: &str) -> Option<String> {
    if let Some(figures) = amount.split('/').map(figure).collect::<Option<Vec<_>>>() {
        return Some(format!("{} cm", figures.join("/")));
    }
    amount.parse::<Expression>().ok().filter(|_| amount.contains('d'))?;
    let roll = if amount.contains(['+', '-']) { format!("({amount})") } else { amount.into() };
    Some(format!("{roll} × {CENTIMETRES_AN_INCH} cm"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::RulesetId;
    use farside_engine::files::{Shelf, load_rule};

    fn metric(text: &str) -> String {
        Lengths::Centimetres.restate(text.into())
    }

    #[test]
    fn lengths_are_converted_once() {
        for (inches, centimetres) in [
            ("Move 10 in", "Move 25.4 cm"),
            ("out of range: 12.1 in, and range is 12 in", "out of range: 30.7 cm, and range is 30.5 cm"),
            ("To 10,2.5, facing east", "To 25.4,6.4 cm, facing east"),
            ("∞/24 in", "∞/61 cm"),
            ("it flies 5 in in each activation (2 in)", "it flies 12.7 cm in each activation (5.1 cm)"),
            ("wanders 2d6 in, or d6+4 in.", "wanders 2d6 × 2.54 cm, or (d6+4) × 2.54 cm."),
            ("10 in = 8 base + 2 low-gravity", "25.4 cm, or 10″ = 8 base + 2 low-gravity"),
        ] {
            assert_eq!([metric(inches), metric(centimetres)], [centimetres; 2]);
            assert_eq!(Lengths::Inches.restate(inches.into()), inches);
        }
    }

    #[test]
    fn other_words_are_left_alone() {
        for text in ["lost to Tank 2 in round 3", "3 infantry", "room for 2 in each hold", " in in", "an inf in it"] {
            assert_eq!(metric(text), text);
        }
    }

    #[test]
    fn no_shipped_rule_keeps_a_length_in_inches() {
        for rule in Shelf::Rules.ids().into_iter().map(|id| load_rule(id).unwrap()) {
            for text in [RulesetId::SteelRift, RulesetId::Dropzone].map(|game| metric(&rule.summary_in(game))) {
                let words: Vec<&str> = text.split([' ', ',', '.']).collect();
                let left = words.windows(3).any(|run| {
                    run[0].ends_with(char::is_numeric) && run[1] == "in" && !["its", "each"].contains(&run[2])
                });
                assert!(!left, "{text}");
            }
        }
    }

    #[test]
    fn a_rule_is_numbered_every_six_inches_or_ten_centimetres() {
        let numbers = |lengths: Lengths| lengths.marks(12.0).filter_map(|(_, number)| number).collect::<Vec<_>>();
        assert_eq!(numbers(Lengths::Inches), [0, 6, 12]);
        assert_eq!(numbers(Lengths::Centimetres), [0, 10, 20, 30]);
    }
}
