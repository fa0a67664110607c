//! One random slip in a file.

use rand::{RngExt, seq::IndexedRandom};

const NUMBERS: [&str; 14] =
    ["0", "1", "2", "3", "7", "30", "100", "255", "256", "9999", "-1", "0.0001", "1e300", "NaN"];
const SCRAPS: [&str; 10] = ["", "(", ")", "]", "\"", ",", "é", "/*", "None", "[]"];

/// Each run of the characters that `belongs` accepts.
fn runs(text: &str, belongs: fn(char) -> bool) -> Vec<&str> {
    text.split(|letter| !belongs(letter)).filter(|run| !run.is_empty()).collect()
}

pub fn mutate(text: &str, rng: &mut impl RngExt) -> String {
    let (numbers, words) = (runs(text, |c| c.is_ascii_digit() || c == '.'), runs(text, char::is_alphabetic));
    let lines: Vec<&str> = text.lines().collect();
    let (olds, news): (&[&str], &[&str]) = match rng.random_range(0..8) {
        0 => (&words, &SCRAPS),
        1 => (&words, &words),
        2 => (&lines, &[""]),
        3 => (&lines, &lines),
        _ => (&numbers, &NUMBERS),
    };
    let Some(old) = olds.choose(rng) else { return text.into() };
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], news.choose(rng).unwrap(), &text[start + old.len()..]].concat()
}
