//! What goes on which page.

mod cards;
mod flow;
mod lists;
mod plans;
mod rules;

use super::Paper;
use super::inventory::Inventory;
use super::lettering::{Align, Style};
use super::sheet::{GREY, Sheet};
use farside_engine::game::{Game, Table};
use farside_engine::geometry::Point;
use flow::Flow;

const MARGIN: f64 = 34.0;
const FOOT: f64 = 12.0;

pub fn booklet(game: &Game, paper: Paper) -> Vec<Sheet> {
    let (table, size) = (game.table(), paper.size());
    let (inventory, mut flow) = (Inventory::of(table), Flow::new(size - Point::new(2.0 * MARGIN, 2.0 * MARGIN + FOOT)));
    plans::paged(table, &inventory, &mut flow);
    flow.turn();
    lists::add(table, &inventory, &mut flow);
    flow.turn();
    rules::add(table, &mut flow);
    cards::add(game, &mut flow);
    let (bodies, small) = (flow.finish(), Style::new(7.0).ink(GREY));
    let (count, running) = (bodies.len(), format!("{} · {}", table.stage.name, table.stage.world.name));
    let pages = (1..).zip(bodies).map(|(number, body)| {
        let (mut page, baseline) = (Sheet::new(size.x, size.y), size.y - MARGIN + 6.0);
        page.place(MARGIN, MARGIN, body);
        page.text(MARGIN, baseline, &running, small);
        page.text(
            size.x - MARGIN,
            baseline,
            &format!("Farside · page {number} of {count}"),
            small.aligned(Align::Right),
        );
        page
    });
    pages.collect()
}

/// One sheet, as long as it needs to be.
pub fn poster(table: &Table) -> Sheet {
    let width = Paper::A4.size().x;
    let (inventory, mut flow) = (Inventory::of(table), Flow::new(Point::new(width - 2.0 * MARGIN, f64::INFINITY)));
    plans::whole(table, &inventory, &mut flow);
    flow.skip(18.0);
    lists::add(table, &inventory, &mut flow);
    let mut poster = Sheet::new(width, MARGIN);
    for body in flow.finish() {
        let top = poster.size.y;
        poster.size.y += body.size.y + MARGIN;
        poster.place(MARGIN, top, body);
    }
    poster
}
