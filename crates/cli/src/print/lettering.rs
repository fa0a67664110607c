//! The font, and how much room words take in it.

use super::sheet::{BLACK, Rgb};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, charmap::Charmap, metrics::GlyphMetrics};
use std::sync::LazyLock;

pub static INTER: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
pub static INTER_SEMIBOLD: &[u8] = include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf");

/// What a font says of its letters. The PDF library measures no text.
struct Face {
    letters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    units_per_em: f64,
}

/// The regular, and then the bold.
static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [INTER, INTER_SEMIBOLD].map(|bytes| {
        let font = FontRef::new(bytes).expect("the built-in fonts open");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let units_per_em = font.metrics(size, location).units_per_em.into();
        Face { letters: font.charmap(), metrics: font.glyph_metrics(size, location), units_per_em }
    })
});

impl Face {
    /// A letter that it lacks is taken to be an em wide, as most are in whatever font stands in for an SVG.
    fn ems(&self, letter: char) -> f64 {
        let advance = self.letters.map(letter).and_then(|glyph| self.metrics.advance_width(glyph));
        advance.map_or(1.0, |units| f64::from(units) / self.units_per_em)
    }
}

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

impl Style {
    fn face(self) -> &'static Face {
        &FACES[usize::from(self.bold)]
    }

    /// Whether the font has no shape for a letter.
    pub fn lacks(self, letter: char) -> bool {
        self.face().letters.map(letter).is_none()
    }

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
        text.chars().map(|letter| self.face().ems(letter)).sum::<f64>() * self.size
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
    fn letters_of_every_script_have_their_own_widths() {
        let width = |text| Style::new(10.0).width(text);
        assert!((width("í") - width("i")).abs() < 0.2 && width("í") < width("é") / 2.0);
        assert!(width("ι") < width("ω") / 2.0 && width("Щ") > width("Г") * 1.5);
    }

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let (style, text) = (Style::new(10.0), format!("Où est   la\ntour {} fin", "É".repeat(40)));
        let lines = style.wrap(&text, 60.0);
        assert!(lines.iter().all(|line| style.width(line) <= 60.0), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert_eq!(lines[0], "Où est la");
    }
}
