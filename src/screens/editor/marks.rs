//! What is drawn over the table: zones, names, the grid, fresh paint, the selection, its measurements, and problems.

use super::pages::{Stroke as Tool, swatch};
use super::picking::{Body, lies_flat};
use super::{Editor, Held, Page, handles};
use crate::hud::sketch::{Canvas, rim};
use crate::hud::theme::{ACCENT, DANGER, PANEL, TEXT, bold};
use crate::hud::widgets::side_color;
use crate::table::world;
use bevy_egui::egui::{Align2, Color32, Pos2, Shape, Stroke, StrokeKind, vec2};
use farside_engine::editing::{Cell, Item};
use farside_engine::files::Part;
use farside_engine::game::{Side, Zone};
use farside_engine::geometry::{Edge, Footprint, Point};

const TWIN: Color32 = Color32::from_rgb(104, 232, 226);

pub fn draw(canvas: &Canvas, editor: &Editor) {
    let (draft, size) = (&editor.draft, editor.draft.blueprint().board.size());
    if !canvas.lens.is_grazing() {
        rim(canvas, size);
    }
    fresh_paint(canvas, editor);
    if editor.page == Page::Ground {
        grid(canvas, editor);
        brush(canvas, editor);
    }
    Side::BOTH.into_iter().for_each(|side| zone(canvas, editor, side));
    axes(canvas, editor, size);
    let outline =
        |part: Part, width, ink| editor.body_of(part).into_iter().for_each(|body| cage(canvas, &body, width, ink));
    editor
        .bench
        .trial
        .defects
        .iter()
        .flat_map(|defect| defect.part)
        .filter(|part| !lies_flat(*part))
        .for_each(|part| outline(part, 2.0, DANGER));
    editor.pointer.part.into_iter().for_each(|part| outline(part, 1.0, TEXT));
    if let [part] = draft.selection[..] {
        draft.twins(part).into_iter().for_each(|(twin, _)| outline(twin, 1.0, TWIN));
    }
    draft.selection.iter().for_each(|part| outline(*part, 1.5, ACCENT));
    draft
        .parts()
        .filter(|part| !matches!(part, Part::Scenery(_) | Part::Zone(_)))
        .for_each(|part| name(canvas, editor, part));

    let unit = match (&editor.held, editor.pointer.spot) {
        (Some(Held::Unit(part)), Some(at)) => draft.item(*part).map(|unit| unit.moved_to(at)),
        _ => None,
    };
    let held: Vec<Body> = editor.held_items().iter().chain(&unit).filter_map(|item| editor.body(item)).collect();
    held.iter().for_each(|body| cage(canvas, body, 1.0, TWIN));
    let alone = draft.selection.first().filter(|part| draft.selection.len() == 1 && !matches!(part, Part::Zone(_)));
    held.first()
        .copied()
        .or(alone.and_then(|part| editor.body_of(*part)))
        .into_iter()
        .for_each(|body| tape(canvas, &body, size));
    if editor.held.is_none() {
        handles::draw(canvas, editor);
    }
    problems(canvas, editor);
    if let Some(marquee) = editor.pointer.marquee {
        canvas.painter.rect(marquee, 0.0, ACCENT.gamma_multiply(0.12), Stroke::new(1.0, ACCENT), StrokeKind::Inside);
    }
}

fn on_screen(canvas: &Canvas, points: impl IntoIterator<Item = Point>, height: f64) -> Vec<Pos2> {
    points.into_iter().filter_map(|point| canvas.point(world(point, height))).collect()
}

fn cage(canvas: &Canvas, body: &Body, width: f32, ink: Color32) {
    let corners = body.footprint.outline(32);
    let round = |height| corners.iter().chain(corners.first()).map(move |corner| world(*corner, height));
    canvas.line(round(body.foot), width, ink);
    if body.top > body.foot && body.pose.shape.is_some() {
        canvas.line(round(body.top), width, ink);
        for corner in corners.iter().filter(|_| matches!(body.footprint, Footprint::Oblong { .. })) {
            let ends = [body.foot, body.top].into_iter().filter_map(|height| canvas.point(world(*corner, height)));
            canvas.painter.add(Shape::line(ends.collect(), Stroke::new(1.0, ink.gamma_multiply(0.6))));
        }
    }
}

/// From the tile at its north-west corner to that at its south-east.
fn block(canvas: &Canvas, editor: &Editor, cells: [Cell; 2], fill: Color32, stroke: Stroke) {
    let board = &editor.draft.blueprint().board;
    let ([first, last], half) = (cells.map(|cell| board.centre(cell)), Point::new(0.5, 0.5) * board.tile.0);
    let (least, most) = (first - half, last + half);
    let corners = [least, Point::new(most.x, least.y), most, Point::new(least.x, most.y)];
    canvas.painter.add(Shape::convex_polygon(on_screen(canvas, corners, editor.level(first)), fill, stroke));
}

/// The tiles that the scene does not show yet.
fn fresh_paint(canvas: &Canvas, editor: &Editor) {
    let (now, laid) = (&editor.draft.blueprint().board, &editor.bench.laid.shown.board);
    if (now.tile, now.size()) != (laid.tile, laid.size()) || (&now.rows, &now.legend) == (&laid.rows, &laid.legend) {
        return;
    }
    for (column, row) in now.cells() {
        if let Some(tile) = now.tile(column, row).filter(|tile| Some(*tile) != laid.tile(column, row)) {
            block(canvas, editor, [(column, row); 2], swatch(tile.ground).gamma_multiply(0.85), Stroke::NONE);
        }
    }
}

fn grid(canvas: &Canvas, editor: &Editor) {
    let board = &editor.draft.blueprint().board;
    let (size, along) = (board.size(), |index: usize| index as f64 * board.tile.0);
    let down = (0..=board.columns()).map(|column| [0.0, size.y].map(|y| Point::new(along(column), y)));
    let across = (0..=board.rows.len()).map(|row| [0.0, size.x].map(|x| Point::new(x, along(row))));
    for ends in down.chain(across) {
        canvas.painter.add(Shape::line(on_screen(canvas, ends, 0.0), Stroke::new(1.0, Color32::from_black_alpha(48))));
    }
}

fn brush(canvas: &Canvas, editor: &Editor) {
    let Some(at) = editor.pointer.ground.filter(|_| !editor.pointer.is_dragging()) else { return };
    let (draft, board, pale) = (&editor.draft, &editor.draft.blueprint().board, Color32::from_white_alpha(50));
    if editor.tools.stroke == Tool::Fill {
        let region: Vec<Cell> = draft.mirrored(&board.region(at)).into_iter().collect();
        for run in region.chunk_by(|above, below| *below == (above.0, above.1 + 1)) {
            block(canvas, editor, [run[0], run[run.len() - 1]], pale, Stroke::NONE);
        }
    }
    let width = if editor.tools.stroke == Tool::Pen { editor.tools.width } else { 1 };
    for cell in draft.mirrored(&board.trail(at, at, width)) {
        block(canvas, editor, [cell; 2], pale, Stroke::new(1.5, TEXT));
    }
}

fn zone(canvas: &Canvas, editor: &Editor, side: Side) {
    let (zone, size) = (editor.draft.zones()[side], editor.draft.blueprint().board.size());
    let height = editor.body_of(Part::Zone(side)).map_or(0.0, |body| body.foot);
    let (corners, ink) = (on_screen(canvas, zone.outline(size), height), side_color(side));
    canvas.painter.add(Shape::convex_polygon(corners, ink.gamma_multiply(0.13), Stroke::new(1.5, ink)));
    // Aside, since the middle is where units are put.
    let along = zone.facing(size).direction().right();
    let aside = if matches!(zone, Zone::Corner(..)) { 0.0 } else { zone.footprint(size).reach_along(along) * -0.62 };
    if let Some(middle) = canvas.point(world(zone.centre(size) + along * aside, height)) {
        canvas.label(middle, format!("{} deploys", editor.bench.trial.game.table().stage.sides[side]), 10.0, ink);
    }
}

fn axes(canvas: &Canvas, editor: &Editor, size: Point) {
    let (middle, flips) = (size * 0.5, editor.draft.symmetry.flips());
    for flip in flips {
        let ends = match (flip.east_west, flip.north_south) {
            (true, true) => {
                on_screen(canvas, [middle], editor.level(middle))
                    .into_iter()
                    .for_each(|at| _ = canvas.painter.circle_stroke(at, 6.0, (2.0, TWIN)));
                continue;
            }
            (true, false) => [0.0, size.y].map(|y| Point::new(middle.x, y)),
            (false, _) => [0.0, size.x].map(|x| Point::new(x, middle.y)),
        };
        canvas.painter.extend(Shape::dashed_line(&on_screen(canvas, ends, 0.0), Stroke::new(1.5, TWIN), 9.0, 6.0));
    }
}

fn name(canvas: &Canvas, editor: &Editor, part: Part) {
    let Some((item, body)) = editor.draft.item(part).zip(editor.body_of(part)) else { return };
    let (text, ink, drop) = match &item {
        Item::Area(area) => (format!("{}, {}", area.name, area.temperature_c), TEXT, -16.0),
        Item::Unit(side, _) => (item.title(), side_color(*side), 22.0),
        _ => (item.title(), ACCENT, 19.0),
    };
    if let Some(point) = canvas.point(world(body.pose.at, body.foot)) {
        canvas.label(point + vec2(0.0, drop), text, 10.0, ink);
    }
}

/// From its centre to the nearer edge, each way.
fn tape(canvas: &Canvas, body: &Body, size: Point) {
    for edges in [[Edge::West, Edge::East], [Edge::North, Edge::South]] {
        let at = body.pose.at;
        let edge = if edges[0].depth(at, size) <= edges[1].depth(at, size) { edges[0] } else { edges[1] };
        let (inches, near) = (edge.depth(at, size), at - edge.inward() * body.footprint.reach_along(edge.inward()));
        if let [from, to] = on_screen(canvas, [at - edge.inward() * inches, near], body.foot)[..] {
            canvas.painter.extend(Shape::dashed_line(&[from, to], Stroke::new(1.0, TEXT), 4.0, 4.0));
            canvas.label(from.lerp(to, 0.25), format!("{} in", (inches * 100.0).round() / 100.0), 10.5, TEXT);
        }
    }
}

/// Each has its number from the list.
fn problems(canvas: &Canvas, editor: &Editor) {
    for (index, (part, _)) in super::problems::grouped(&editor.bench.trial.defects).into_iter().enumerate() {
        let Some(body) = part.and_then(|part| editor.body_of(part)) else { continue };
        if let Some(point) = canvas.point(world(body.pose.at, body.top)).map(|point| point - vec2(0.0, 20.0)) {
            canvas.painter.circle(point, 9.0, DANGER, Stroke::new(1.5, PANEL));
            canvas.painter.text(point, Align2::CENTER_CENTER, index + 1, bold(11.0), PANEL);
        }
    }
}
