//! The font, and how much room words take in it.

use super::sheet::{BLACK, Rgb};

pub static INTER: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
pub static INTER_SEMIBOLD: &[u8] = include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf");

/// Inter's advances from the space to the tilde, in hundredths of an em. The PDF library measures no text.
#[rustfmt::skip]
const ADVANCES: [u8; 95] = [
    28, 28, 40, 63, 64, 81, 64, 22, 36, 36, 50, 66, 28, 46, 28, 36, 62, 46, 61, 64, 64, 61, 62, 57, 62, 62, 28, 28, 66,
    66, 66, 51, 94, 68, 65, 73, 72, 60, 59, 74, 74, 26, 54, 65, 56, 89, 75, 76, 63, 76, 64, 64, 64, 74, 68, 95, 64, 66,
    62, 36, 36, 36, 47, 45, 50, 56, 62, 56, 62, 58, 36, 61, 59, 24, 24, 54, 24, 87, 59, 60, 61, 61, 37, 52, 36, 58, 56,
    81, 54, 56, 54, 36, 33, 36, 66,
];
const SEMIBOLD_WIDENING: f64 = 1.04;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f64,
    pub bold: bool,
    pub ink: Rgb,
    pub align: Align,
}

/// With a space for each character that XML forbids or that has no shape.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&letter), " ")
}

fn ems(letter: char) -> f64 {
    match (ADVANCES.get((letter as usize).wrapping_sub(' ' as usize)), letter) {
        (Some(advance), _) => f64::from(*advance) / 100.0,
        (None, '·' | '’' | '‘') => 0.28,
        (None, _) if letter.is_lowercase() || letter < '\u{100}' && !letter.is_uppercase() => 0.62,
        (None, _) if letter.is_uppercase() => 0.76,
        (None, _) => 1.0,
    }
}

impl Style {
    pub const fn new(size: f64) -> Self {
        Self { size, bold: false, ink: BLACK, align: Align::Left }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn ink(self, ink: Rgb) -> Self {
        Self { ink, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn leading(self) -> f64 {
        self.size * 1.36
    }

    pub fn width(self, text: &str) -> f64 {
        text.chars().map(ems).sum::<f64>() * self.size * if self.bold { SEMIBOLD_WIDENING } else { 1.0 }
    }

    /// How many bytes of a text fit.
    fn fitting(self, text: &str, width: f64) -> usize {
        let mut used = 0.0;
        let over = text.char_indices().find(|(_, letter)| {
            used += self.width(letter.encode_utf8(&mut [0; 4]));
            used > width
        });
        over.map_or(text.len(), |(at, _)| at)
    }

    /// On one line, cut short if it must be.
    pub fn fit(self, text: &str, width: f64) -> String {
        match self.fitting(text, width) {
            all if all == text.len() => text.into(),
            _ => format!("{}…", text[..self.fitting(text, width - self.size)].trim_end()),
        }
    }

    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = self.wrap_after(0.0, text, width);
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// The first line begins that far in, and may be empty. Only a word that is longer than a line is broken.
    pub fn wrap_after(self, indent: f64, text: &str, width: f64) -> Vec<String> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut rest, mut room, mut lines) = (text.as_str(), width - indent, Vec::new());
        loop {
            let fits = self.fitting(rest, room);
            let end = match rest[..fits].rfind(' ') {
                _ if fits == rest.len() || rest[fits..].starts_with(' ') => fits,
                Some(space) => space,
                None if room < width => 0,
                None => rest.ceil_char_boundary(fits.max(1)),
            };
            lines.push(rest[..end].to_owned());
            (rest, room) = (rest[end..].trim_start(), width);
            if rest.is_empty() {
                return lines;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let (style, text) = (Style::new(10.0), format!("Où est   la\ntour {} fin", "É".repeat(40)));
        let lines = style.wrap(&text, 60.0);
        assert!(lines.iter().all(|line| style.width(line) <= 60.0), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert_eq!(lines[0], "Où est la");
    }
}
