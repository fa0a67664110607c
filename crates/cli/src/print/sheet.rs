//! A drawing, in points from its top left corner, that either format can write.

use super::lettering::{Style, printable};
use farside_engine::game::Side;
use farside_engine::geometry::{Bounds, Circle, Footprint, Point};

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [22, 26, 34];
pub const GREY: Rgb = [96, 103, 116];
pub const RULE: Rgb = [190, 195, 204];
pub const WASH: Rgb = [241, 243, 246];
pub const WHITE: Rgb = [255; 3];
pub const AMBER: Rgb = [156, 92, 0];

/// Enough that no corner shows on a circle as wide as a page.
const CIRCLE_SIDES: usize = 96;

pub fn side_ink(side: Side) -> Rgb {
    [[28, 84, 176], [184, 48, 28]][side as usize]
}

/// A circle for the first side and a diamond for the second, as in the window.
pub fn emblem(side: Side) -> &'static str {
    ["●", "◆"][side as usize]
}

/// Closed outlines. One that lies inside another is a hole.
pub type Region = Vec<Vec<Point>>;

pub fn region(footprint: Footprint) -> Region {
    vec![footprint.outline(CIRCLE_SIDES)]
}

pub fn disc(centre: Point, radius: f64) -> Region {
    region(Footprint::Round(Circle::new(centre, radius)))
}

pub fn oblong(Bounds { least, most }: Bounds) -> Region {
    vec![vec![least, Point::new(most.x, least.y), most, Point::new(least.x, most.y)]]
}

pub fn frame(x: f64, y: f64, width: f64, height: f64) -> Bounds {
    Bounds { least: Point::new(x, y), most: Point::new(x + width, y + height) }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Rgb,
    pub width: f64,
    /// A dash and a gap. Ends are round, so a dash of no length is a dot.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    pub const fn new(ink: Rgb, width: f64) -> Self {
        Self { ink, width, dash: None }
    }

    pub const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

pub enum Mark {
    Fill {
        region: Region,
        ink: Rgb,
        opacity: f64,
    },
    Stroke {
        lines: Vec<Vec<Point>>,
        closed: bool,
        pen: Pen,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        style: Style,
    },
    Moved {
        offset: Point,
        scale: f64,
        marks: Vec<Mark>,
    },
    Clipped {
        clip: Region,
        marks: Vec<Mark>,
    },
}

impl Mark {
    /// The letters in it that the font has no shape for.
    pub fn missing_letters(&self) -> Vec<char> {
        match self {
            Self::Text { text, style, .. } => text.chars().filter(|letter| style.lacks(*letter)).collect(),
            Self::Moved { marks, .. } | Self::Clipped { marks, .. } => {
                marks.iter().flat_map(Self::missing_letters).collect()
            }
            Self::Fill { .. } | Self::Stroke { .. } => Vec::new(),
        }
    }
}

#[derive(Default)]
pub struct Sheet {
    pub size: Point,
    pub marks: Vec<Mark>,
}

impl Sheet {
    pub fn new(width: f64, height: f64) -> Self {
        Self { size: Point::new(width, height), marks: Vec::new() }
    }

    pub fn fill(&mut self, region: Region, ink: Rgb) {
        self.tint(region, ink, 1.0);
    }

    pub fn tint(&mut self, region: Region, ink: Rgb, opacity: f64) {
        self.marks.push(Mark::Fill { region, ink, opacity });
    }

    pub fn outline(&mut self, lines: Region, pen: Pen) {
        self.marks.push(Mark::Stroke { lines, closed: true, pen });
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = [Point; 2]>, pen: Pen) {
        self.marks.push(Mark::Stroke { lines: lines.into_iter().map(Vec::from).collect(), closed: false, pen });
    }

    /// Right across the sheet.
    pub fn rule(&mut self, y: f64, pen: Pen) {
        self.lines([[Point::new(0.0, y), Point::new(self.size.x, y)]], pen);
    }

    pub fn text(&mut self, x: f64, baseline: f64, text: &str, style: Style) {
        self.marks.push(Mark::Text { at: Point::new(x, baseline), text: printable(text), style });
    }

    /// Adds lines of text at the foot of the sheet, from `left` to its right edge, and lengthens it to hold them.
    pub fn write(&mut self, left: f64, text: &str, style: Style) {
        for line in style.wrap(text, self.size.x - left) {
            self.text(left, self.size.y + style.size, &line, style);
            self.size.y += style.leading();
        }
    }

    /// As [`Self::write`], with a term in bold to begin it.
    pub fn define(&mut self, term: &str, meaning: &str, style: Style) {
        let (term, top) = (style.bold().fit(term, self.size.x), self.size.y);
        let indent = style.bold().width(&term) + style.size * 0.4;
        self.text(0.0, top + style.size, &term, style.bold().ink(BLACK));
        for (index, line) in style.wrap_after(indent, meaning, self.size.x).iter().enumerate() {
            self.text(if index == 0 { indent } else { 0.0 }, self.size.y + style.size, line, style);
            self.size.y += style.leading();
        }
    }

    pub fn place(&mut self, x: f64, y: f64, other: Self) {
        self.place_scaled(Point::new(x, y), 1.0, other);
    }

    pub fn place_scaled(&mut self, offset: Point, scale: f64, other: Self) {
        self.marks.push(Mark::Moved { offset, scale, marks: other.marks });
    }

    /// Adds another sheet at the foot of this one, after a gap.
    pub fn append(&mut self, gap: f64, other: Self) {
        let top = self.size.y + gap;
        self.size.y = top + other.size.y;
        self.place(0.0, top, other);
    }

    pub fn within(&mut self, clip: Region, draw: impl FnOnce(&mut Self)) {
        let mut inner = Self { size: self.size, marks: Vec::new() };
        draw(&mut inner);
        self.marks.push(Mark::Clipped { clip, marks: inner.marks });
    }
}
