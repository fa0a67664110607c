//! The table from above, or a part of it, with a rule round it and a tag on each piece.

mod finish;
mod key;
mod layers;
mod tags;

pub use key::key;
pub use tags::{Tags, badge};

use super::inventory::{EDGES, Inventory};
use super::lettering::{Align, Style};
use super::sheet::{BLACK, GREY, Pen, Region, Sheet, oblong};
use farside_engine::game::Table;
use farside_engine::geometry::{Bounds, Edge, Point};

/// Round the table, for the rule's numbers and the names of the edges.
pub const RIM: f64 = 25.0;
/// In inches.
const NUMBERED_EVERY: i32 = 6;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub table: &'a Table,
    pub inventory: &'a Inventory,
    /// The part that is shown, in inches.
    pub window: Bounds,
    /// Points to an inch.
    pub scale: f64,
}

impl<'a> Plan<'a> {
    /// As large as fits some room, with its rim.
    pub fn fitted(table: &'a Table, inventory: &'a Inventory, window: Bounds, room: Point) -> Self {
        let span = window.most - window.least;
        Self { table, inventory, window, scale: ((room.x - 2.0 * RIM) / span.x).min((room.y - 2.0 * RIM) / span.y) }
    }

    pub fn on_sheet(&self, place: Point) -> Point {
        (place - self.window.least) * self.scale + Point::new(RIM, RIM)
    }

    pub fn region(&self, inches: Region) -> Region {
        inches.into_iter().map(|outline| outline.into_iter().map(|place| self.on_sheet(place)).collect()).collect()
    }

    /// The window, on the sheet.
    pub fn face(&self) -> Bounds {
        Bounds { least: self.on_sheet(self.window.least), most: self.on_sheet(self.window.most) }
    }

    pub fn shows(&self, place: Point) -> bool {
        self.window.meets(&Bounds::around(place, place, 0.0))
    }

    pub fn draw(&self, tags: Tags) -> Sheet {
        let mut sheet = Sheet::new(self.face().most.x + RIM, self.face().most.y + RIM);
        sheet.within(oblong(self.face()), |sheet| layers::draw(self, tags, sheet));
        EDGES.into_iter().for_each(|edge| self.ruler(edge, &mut sheet));
        tags::draw(self, tags, &mut sheet);
        sheet
    }

    /// Each inch from the west or the north, along a side of the window.
    fn ruler(&self, edge: Edge, sheet: &mut Sheet) {
        let (window, out) = (self.window, edge.inward() * -1.0);
        let ends = <[Point; 2]>::from(edge.ends(window.most - window.least)).map(|end| end + window.least);
        let is_the_tables = edge.depth(ends[0], self.table.board().size()) < 0.01;
        let side = ends.map(|end| self.on_sheet(end));
        sheet.lines([side], if is_the_tables { Pen::new(BLACK, 1.4) } else { Pen::new(GREY, 0.6).dashed(3.0, 3.0) });
        let (along, figures) = (Point::new(out.y.abs(), out.x.abs()), Style::new(6.5).aligned(Align::Centre));
        let mut ticks = Vec::new();
        for inch in window.least.dot(along).ceil() as i32..=window.most.dot(along) as i32 {
            let at = self.on_sheet(ends[0] + along * (f64::from(inch) - ends[0].dot(along)));
            let numbered = inch % NUMBERED_EVERY == 0;
            ticks.push([at, at + out * if numbered { 4.5 } else { 2.4 }]);
            if numbered {
                sheet.text(at.x + out.x * 11.0, at.y + out.y * 9.5 + 2.3, &inch.to_string(), figures);
            }
        }
        sheet.lines(ticks, Pen::new(BLACK, 0.45));
        if is_the_tables {
            let at = side[0].lerp(side[1], 0.5) + out * (RIM - 4.0);
            sheet.text(at.x, at.y + 2.8, &initial(edge), Style::new(8.0).bold().aligned(Align::Centre));
        }
    }
}

fn initial(edge: Edge) -> String {
    edge.to_string()[..1].to_uppercase()
}
