//! What lies on the table, from the ground up.

use super::finish::Finish;
use super::{Plan, Tags};
use crate::print::inventory::nearest_edges;
use crate::print::sheet::{BLACK, GREY, Pen, Sheet, disc, oblong, region};
use crate::print::tracts::{self, Cells};
use farside_engine::board::Obstacle;
use farside_engine::game::{Scope, Side};
use farside_engine::geometry::{Bounds, Point};

/// Shadows are tested at this many places along the table's longer side.
const SHADE_SAMPLES: f64 = 160.0;
/// In points. A finer grid would be a grey blur.
const FINEST_GRID: f64 = 5.0;
/// With more than this many, tapes to the edges would hide the table.
const MOST_TAPES: usize = 24;

pub fn draw(plan: &Plan, tags: Tags, sheet: &mut Sheet) {
    ground(plan, sheet);
    shade(plan, sheet);
    let stage = &plan.table.stage;
    for side in Side::BOTH {
        Finish::zone(side).apply(plan.region(vec![stage.zones[side].outline(stage.board.size())]), sheet);
    }
    for area in &stage.areas {
        Finish::AREA.apply(plan.region(region(area.shape.footprint(area.at, area.turn))), sheet);
    }
    objectives(plan, sheet);
    if tags == Tags::Measured {
        tapes(plan, sheet);
    }
    for kind in [Obstacle::Flat, Obstacle::Covering, Obstacle::Blocking] {
        let pieces = stage.board.scenery().iter().filter(|piece| piece.kind == kind).map(|piece| piece.footprint());
        for footprint in pieces.filter(|footprint| footprint.bounds().meets(&plan.window)) {
            Finish::scenery(kind).apply(plan.region(region(footprint)), sheet);
        }
    }
    play(plan, sheet);
}

fn ground(plan: &Plan, sheet: &mut Sheet) {
    let board = plan.table.board();
    let kinds = tracts::by_kind(board).into_iter();
    let kinds =
        kinds.map(|(tile, cells)| (Finish::ground(tile), plan.region(tracts::outline(&cells, board.tile_size()))));
    let kinds: Vec<_> = kinds.collect();
    kinds.iter().for_each(|(finish, outline)| finish.shade(outline.clone(), sheet));
    let grid = |step: f64| {
        let marks = move |length: f64| (1..(length / step).ceil() as i32).map(move |mark| f64::from(mark) * step);
        let Point { x: wide, y: deep } = board.size();
        let down = marks(wide).map(move |x| [Point::new(x, 0.0), Point::new(x, deep)]);
        let across = marks(deep).map(move |y| [Point::new(0.0, y), Point::new(wide, y)]);
        down.chain(across).map(|line| line.map(|end| plan.on_sheet(end)))
    };
    if kinds.len() > 1 && board.tile_size() * plan.scale >= FINEST_GRID {
        sheet.lines(grid(board.tile_size()), Pen::new([206, 211, 219], 0.2));
    }
    sheet.lines(grid(super::NUMBERED_EVERY.into()), Pen::new([160, 167, 180], 0.4));
    for (_, tract) in plan.inventory.tracts.iter().filter(|(_, tract)| tract.oblong) {
        sheet.outline(plan.region(oblong(tract.bounds)), Pen::new(GREY, 0.45));
    }
    kinds.into_iter().for_each(|(finish, outline)| finish.outline(outline, sheet));
}

/// Only where it is colder than the sunlight.
fn shade(plan: &Plan, sheet: &mut Sheet) {
    let (board, world) = (plan.table.board(), &plan.table.stage.world);
    if world.shade_c.is_some() {
        let step = board.size().x.max(board.size().y) / SHADE_SAMPLES;
        let corners = Bounds::around(plan.window.least, plan.window.most, step).on_table(board.size()).grid(step);
        let shaded = corners.filter(|corner| board.is_shaded(*corner + Point::new(step, step) * 0.5, world.sun));
        let cells: Cells = shaded.map(|at| ((at.y / step).round() as i32, (at.x / step).round() as i32)).collect();
        Finish::SHADE.apply(plan.region(tracts::outline(&cells, step)), sheet);
    }
}

/// From each piece's centre to the edges that it is measured from.
fn tapes(plan: &Plan, sheet: &mut Sheet) {
    let size = plan.table.board().size();
    let places: Vec<Point> = plan.inventory.items.iter().map(|item| item.at).filter(|at| plan.shows(*at)).collect();
    if places.len() <= MOST_TAPES {
        let tapes = places.into_iter().flat_map(|at| {
            nearest_edges(at, size)
                .map(|edge| [at, at - edge.inward() * edge.depth(at, size)].map(|end| plan.on_sheet(end)))
        });
        sheet.lines(tapes, Pen::new(BLACK, 0.55).dashed(0.01, 2.0));
    }
}

fn objectives(plan: &Plan, sheet: &mut Sheet) {
    let objectives = plan.table.stage.objectives.iter().enumerate();
    for (index, objective) in objectives.filter(|(index, _)| !plan.table.prizes[*index].gone) {
        let at = plan.table.place_of(index);
        match objective.scope {
            Scope::Within(reach) => Finish::OBJECTIVE.apply(plan.region(disc(at, reach.0)), sheet),
            Scope::Area(half) => {
                Finish::OBJECTIVE.outline(plan.region(oblong(Bounds::around(at - half, at + half, 0.0))), sheet)
            }
        }
    }
}

/// The markers and the models of a game that has begun.
fn play(plan: &Plan, sheet: &mut Sheet) {
    let table = plan.table;
    for marker in &table.markers {
        if let Some((hazard, swath)) = table.stage.hazard(&marker.rule).zip(table.swath(marker)) {
            Finish::hazard(hazard.look.color().0).apply(plan.region(region(swath.footprint)), sheet);
        }
    }
    for unit in table.in_play() {
        let ahead = table.piece(unit).facing.direction();
        for (_, base) in table.bases(unit) {
            Finish::base(table.side(unit)).apply(plan.region(disc(base.centre, base.radius)), sheet);
            let nose = [0.5, 1.3].map(|share| plan.on_sheet(base.centre + ahead * (base.radius * share)));
            sheet.lines([nose], Pen::new(BLACK, 0.9));
        }
    }
}
