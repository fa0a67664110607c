//! The list of pieces, and of the ground to lay under them.

use super::flow::{Flow, heading};
use crate::print::inventory::{EDGES, Inventory, Item, dimensions, nearest_edges};
use crate::print::lettering::{Align, Style};
use crate::print::plan::badge;
use crate::print::sheet::{BLACK, GREY, Pen, RULE, Rgb, Sheet, WASH, frame, oblong};
use crate::print::tracts::Tract;
use crate::wording::capitalized;
use farside_engine::environment::listed;
use farside_engine::game::Table;
use farside_engine::geometry::{Edge, Inches, Point, tenths};
use std::collections::BTreeMap;

const CELL: Style = Style::new(8.0);
const NOTE: Style = Style::new(7.0).ink(GREY);
const NAME: f64 = 40.0;
const SIZE: f64 = 136.0;
/// The right of the column of heights. Those of the four edges follow.
const HEIGHT: f64 = 214.0;
const FIGURE_WIDTH: f64 = 31.0;
const NOTES: f64 = HEIGHT + 4.0 * FIGURE_WIDTH + 12.0;

struct Row {
    label: String,
    ink: Rgb,
    name: String,
    size: String,
    height: Option<Inches>,
    /// From each of [`EDGES`].
    inches: [f64; 4],
    nearest: [Edge; 2],
    notes: String,
}

impl Row {
    fn item(item: &Item, table: Point) -> Self {
        Self {
            label: item.label.clone(),
            ink: item.ink,
            name: item.name.clone(),
            size: item.size.clone(),
            height: item.height,
            inches: EDGES.map(|edge| edge.depth(item.at, table)),
            nearest: nearest_edges(item.at, table),
            notes: capitalized(&item.notes.join(", ")),
        }
    }

    fn tract((label, tract): &(String, Tract), inventory: &Inventory, table: Point) -> Self {
        let (least, most) = (tract.bounds.least, tract.bounds.most);
        Self {
            label: label.clone(),
            ink: GREY,
            name: inventory.name_of(tract.tile),
            size: dimensions(most - least),
            height: Some(tract.tile.height).filter(|height| height.0 > 0.0),
            inches: EDGES.map(|edge| edge.depth(least, table).min(edge.depth(most, table))),
            nearest: nearest_edges(least.lerp(most, 0.5), table),
            notes: if tract.oblong { "" } else { "Irregular: follow the plan's squares" }.into(),
        }
    }

    fn draw(self, width: f64, banded: bool) -> Sheet {
        let (mut name, mut notes) = (Sheet::new(SIZE - 4.0, 1.6), Sheet::new(width - 2.0, 2.6));
        name.write(NAME, &self.name, CELL);
        notes.write(NOTES, &self.notes, NOTE);
        let (mut row, baseline) = (Sheet::new(width, name.size.y.max(notes.size.y) + 1.2), 9.6);
        if banded {
            row.fill(oblong(frame(0.0, 0.0, width, row.size.y)), WASH);
        }
        row.outline(oblong(frame(3.0, 3.4, 6.6, 6.6)), Pen::new(GREY, 0.5));
        row.place(14.0, 2.0, badge(&self.label, self.ink, 9.5));
        row.place(0.0, 0.0, name);
        row.text(SIZE, baseline, &self.size, CELL);
        let figure = CELL.aligned(Align::Right);
        self.height.into_iter().for_each(|height| row.text(HEIGHT, baseline, &tenths(height.0).to_string(), figure));
        for (column, (edge, inches)) in (1..).zip(EDGES.into_iter().zip(self.inches)) {
            let style = if self.nearest.contains(&edge) { figure.bold() } else { figure.ink(GREY) };
            row.text(HEIGHT + f64::from(column) * FIGURE_WIDTH, baseline, &tenths(inches).to_string(), style);
        }
        row.place(0.0, 0.0, notes);
        row
    }
}

fn column_names(width: f64) -> Sheet {
    let (mut row, style) = (Sheet::new(width, 13.0), Style::new(7.0).bold());
    [(NAME, "What"), (SIZE, "Size"), (NOTES, "Notes")].into_iter().for_each(|(x, name)| row.text(x, 8.0, name, style));
    let figures = ["Height".into()].into_iter().chain(EDGES.map(|edge| capitalized(&edge.to_string())));
    for (column, name) in (0..).zip(figures) {
        row.text(HEIGHT + f64::from(column) * FIGURE_WIDTH, 8.0, &name, style.aligned(Align::Right));
    }
    row.rule(12.0, Pen::new(BLACK, 0.5));
    row
}

fn list(title: &str, about: &str, rows: Vec<Row>, flow: &mut Flow) {
    if rows.is_empty() {
        return;
    }
    let (width, head) = (flow.room.x, heading(flow.room.x, title, 15.0, about));
    flow.make_room(head.size.y + 60.0);
    flow.add(head);
    for (index, row) in rows.into_iter().enumerate() {
        let row = row.draw(width, index % 2 == 1);
        if flow.make_room(row.size.y + 0.5) || index == 0 {
            flow.add(column_names(width));
        }
        flow.add(row);
    }
    let mut foot = flow.block();
    foot.rule(0.0, Pen::new(RULE, 0.5));
    flow.add(foot);
    flow.skip(18.0);
}

/// "You need: 4 × building and 2 × rock."
fn needs(table: &Table) -> Option<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    table.board().scenery().iter().for_each(|piece| *counts.entry(piece.look.name()).or_default() += 1);
    let each = counts.iter().map(|(name, count)| format!("{count} × {name}"));
    (!counts.is_empty()).then(|| format!(" You need {}.", listed(each, "and")))
}

pub fn add(table: &Table, inventory: &Inventory, flow: &mut Flow) {
    let size = table.board().size();
    let rest = match inventory.tracts_left_out {
        0 => String::new(),
        count => format!(" Another {count} small patches are only on the plan."),
    };
    let bare = if inventory.platforms { "empty space" } else { "open ground" };
    let about = format!(
        "Lay this first. All else is {bare}. Each figure is the inches from that edge of the table to the nearest \
         side of the patch, and a size is west to east by north to south.{rest}"
    );
    list("The ground", &about, inventory.tracts.iter().map(|tract| Row::tract(tract, inventory, size)).collect(), flow);
    let about = format!(
        "Each figure is the inches from that edge to the piece's centre, with the two shortest in bold. A size is \
         west to east by north to south, before any turn.{}",
        needs(table).unwrap_or_default()
    );
    list("The pieces", &about, inventory.items.iter().map(|item| Row::item(item, size)).collect(), flow);
}
