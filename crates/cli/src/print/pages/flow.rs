//! Blocks one under another, on as many pages as they need.

use crate::print::lettering::Style;
use crate::print::sheet::{BLACK, GREY, Pen, Sheet};
use farside_engine::geometry::Point;

pub const BODY: Style = Style::new(8.5);
pub const GUTTER: f64 = 14.0;

pub struct Flow {
    /// Of a page, within its margins.
    pub room: Point,
    full: Vec<Sheet>,
    page: Sheet,
}

impl Flow {
    pub fn new(room: Point) -> Self {
        Self { room, full: Vec::new(), page: Sheet::new(room.x, 0.0) }
    }

    /// With nothing on it, and as wide as a page.
    pub fn block(&self) -> Sheet {
        Sheet::new(self.room.x, 0.0)
    }

    pub fn column_width(&self) -> f64 {
        (self.room.x - GUTTER) / 2.0
    }

    pub fn left(&self) -> f64 {
        self.room.y - self.page.size.y
    }

    pub fn turn(&mut self) {
        if !self.page.marks.is_empty() {
            let fresh = self.block();
            self.full.push(std::mem::replace(&mut self.page, fresh));
        }
    }

    pub fn skip(&mut self, gap: f64) {
        self.page.size.y += if self.page.marks.is_empty() { 0.0 } else { gap };
    }

    /// Turns the page unless there is that much left of it, and says whether it did.
    pub fn make_room(&mut self, height: f64) -> bool {
        let cramped = height > self.left();
        if cramped {
            self.turn();
        }
        cramped
    }

    pub fn add(&mut self, block: Sheet) {
        self.make_room(block.size.y);
        self.page.append(0.0, block);
    }

    /// Down the left of a page and then down its right, evenly if they all fit. One that is longer than a page shrinks.
    pub fn add_in_columns(&mut self, blocks: Vec<Sheet>, gap: f64) {
        let mut blocks = std::collections::VecDeque::from(blocks);
        while let Some(first) = blocks.front() {
            self.make_room(first.size.y.min(self.room.y / 2.0));
            let heights: Vec<f64> = blocks.iter().map(|block| block.size.y).collect();
            let (depth, mut pair) = (self.left().min(even_depth(&heights, gap)), self.block());
            for x in [0.0, self.column_width() + GUTTER] {
                let mut y = 0.0;
                while let Some(block) = blocks.pop_front_if(|block| x + y == 0.0 || y + block.size.y <= depth + 0.01) {
                    let height = block.size.y.min(self.left());
                    pair.place_scaled(Point::new(x, y), height / block.size.y, block);
                    pair.size.y = pair.size.y.max(y + height);
                    y += height + gap;
                }
            }
            self.page.append(0.0, pair);
            if !blocks.is_empty() {
                self.turn();
            }
        }
    }

    pub fn finish(mut self) -> Vec<Sheet> {
        self.turn();
        self.full
    }
}

/// The least depth in which two columns hold some blocks, in their order.
pub fn even_depth(heights: &[f64], gap: f64) -> f64 {
    let depth = |column: &[f64]| column.iter().map(|height| height + gap).sum::<f64>() - gap;
    let splits = (0..=heights.len()).map(|split| depth(&heights[..split]).max(depth(&heights[split..])));
    splits.fold(f64::INFINITY, f64::min).max(0.0)
}

/// A page's or a section's title, over a line, with what it is about.
pub fn heading(width: f64, title: &str, size: f64, about: &str) -> Sheet {
    let mut heading = Sheet::new(width, 0.0);
    heading.write(0.0, title, Style::new(size).bold());
    heading.rule(heading.size.y + 1.0, Pen::new(BLACK, size / 16.0));
    heading.size.y += 6.0;
    heading.write(0.0, about, BODY.ink(GREY));
    heading.size.y += 6.0;
    heading
}
