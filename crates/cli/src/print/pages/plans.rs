//! The pages that show the table: all of it, and then each part of one that is too crowded to measure at a glance.

use super::flow::{BODY, Flow, heading};
use crate::print::inventory::{Inventory, dimensions};
use crate::print::lettering::Style;
use crate::print::plan::{Plan, Tags, key};
use crate::print::sheet::{AMBER, GREY, RULE, Sheet, frame, oblong};
use farside_engine::figure::tidy;
use farside_engine::game::Table;
use farside_engine::geometry::{Bounds, Point, tenths};

const MOST_PARTS_ACROSS: u32 = 5;
/// The size of the labels on a crowded table, which would otherwise hide its pieces.
const OVERVIEW: f64 = 0.75;
const BLURB_LINES: f64 = 4.0;
const READING: &str = "Each tag gives the inches from the two nearest edges to the dot at the piece's centre: \
    “W 14, N 5” is 14 in from the west edge and 5 in from the north.";

fn all_of(table: &Table) -> Bounds {
    Bounds { least: Point::default(), most: table.board().size() }
}

fn title(table: &Table, width: f64) -> Sheet {
    let stage = &table.stage;
    let facts = [
        stage.ruleset.to_string(),
        stage.world.name.clone(),
        format!("{} in table", dimensions(table.board().size())),
        format!("{}, {} rounds", stage.mission.name, stage.mission.rounds),
    ];
    let round = (table.round > 0).then(|| format!("as it stands in round {}", table.round));
    let mut title = heading(width, &stage.name, 22.0, "");
    title.size.y -= 6.0;
    title.write(
        0.0,
        &facts.into_iter().chain(round).collect::<Vec<_>>().join(" · "),
        Style::new(9.5).bold().ink(AMBER),
    );
    title.size.y += 2.0;
    title.write(0.0, &BODY.fit(&stage.blurb, width * BLURB_LINES), BODY.ink(GREY));
    title.size.y += 8.0;
    title
}

fn legend(table: &Table, inventory: &Inventory, width: f64, reading: &str) -> Sheet {
    let mut legend = Sheet::new(width, 0.0);
    legend.append(10.0, key(table, inventory, width));
    let squares = format!("A small square is {} in, and a large one 6 in.", tidy(table.board().tile_size()));
    legend.write(0.0, &format!("{reading} {squares}"), Style::new(7.5).ink(GREY));
    legend
}

/// In the middle of the page's width.
fn add_plan(plan: Sheet, scale: f64, flow: &mut Flow) {
    let mut block = Sheet::new(flow.room.x, plan.size.y * scale);
    block.place_scaled(Point::new((flow.room.x - plan.size.x * scale) / 2.0, 0.0), scale, plan);
    flow.add(block);
}

/// For a screen, where a crowded plan can have small tags and be zoomed into.
pub fn whole(table: &Table, inventory: &Inventory, flow: &mut Flow) {
    let (width, room) = (flow.room.x, Point::new(flow.room.x, flow.room.x * 1.5));
    let fitted = |room| Plan::fitted(table, inventory, all_of(table), room);
    let shrink = fitted(room).room_for_measurements().sqrt().min(1.0);
    flow.add(title(table, width));
    add_plan(fitted(room * (1.0 / shrink)).draw(Tags::Measured), shrink, flow);
    flow.add(legend(table, inventory, width, READING));
}

pub fn paged(table: &Table, inventory: &Inventory, flow: &mut Flow) {
    let width = flow.room.x;
    flow.add(title(table, width));
    let foot = legend(table, inventory, width, READING);
    let whole_room = Point::new(width, (flow.left() - foot.size.y).max(width / 2.0) - 1.0);
    let overview = Plan::fitted(table, inventory, all_of(table), whole_room);
    if overview.room_for_measurements() >= 1.0 {
        add_plan(overview.draw(Tags::Measured), 1.0, flow);
        return flow.add(foot);
    }
    let head = |number: usize, Bounds { least, most }| {
        let [west, east, north, south] = [least.x, most.x, least.y, most.y].map(tenths);
        let about = format!("From {west} to {east} in from the west edge, and {north} to {south} in from the north.");
        let mut head = heading(width, &format!("Part {number} of the table"), 15.0, &format!("{about} {READING}"));
        head.size.y += 4.0;
        head
    };
    let room = Point::new(width, flow.room.y - head(1, all_of(table)).size.y - 20.0);
    let parts = parts(table, inventory, room);
    add_plan(
        Plan::fitted(table, inventory, all_of(table), whole_room * (1.0 / OVERVIEW)).draw(Tags::Labels),
        OVERVIEW,
        flow,
    );
    let reading = format!("The next {} pages enlarge it, part by part, with every piece's measurements.", parts.len());
    flow.add(legend(table, inventory, width, &reading));
    for (number, part) in (1..).zip(&parts) {
        flow.turn();
        let mut head = head(number, part.window);
        head.place(width - 34.0, -6.0, locator(part.window, table.board().size()));
        flow.add(head);
        add_plan(part.draw(Tags::Measured), 1.0, flow);
    }
}

/// The fewest equal parts in which every tag has room, or else those in which they have most.
fn parts<'a>(table: &'a Table, inventory: &'a Inventory, room: Point) -> Vec<Plan<'a>> {
    let cut = |(columns, rows): (u32, u32)| {
        let size = Point::new(table.board().size().x / f64::from(columns), table.board().size().y / f64::from(rows));
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (f64::from(column), f64::from(row))));
        let windows = cells.map(|(column, row)| frame(column * size.x, row * size.y, size.x, size.y));
        windows.map(|window| Plan::fitted(table, inventory, window, room)).collect::<Vec<_>>()
    };
    let grids = (1..=MOST_PARTS_ACROSS).flat_map(|columns| (1..=MOST_PARTS_ACROSS).map(move |rows| (columns, rows)));
    let merit = |parts: &Vec<Plan>| {
        let room = parts.iter().map(Plan::room_for_measurements).fold(f64::INFINITY, f64::min);
        [room.min(1.0), -(parts.len() as f64), room]
    };
    let choices = grids.skip(1).map(cut).map(|parts| (merit(&parts), parts));
    choices.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, parts)| parts).unwrap_or_default()
}

/// The table in miniature, with one part of it marked.
fn locator(part: Bounds, table: Point) -> Sheet {
    let (mut sheet, scale) = (Sheet::default(), (34.0 / table.x).min(23.0 / table.y));
    let shrunk = |Bounds { least, most }| oblong(Bounds { least: least * scale, most: most * scale });
    sheet.fill(shrunk(frame(0.0, 0.0, table.x, table.y)), RULE);
    sheet.fill(shrunk(part), AMBER);
    sheet
}
