//! Places that are marked over the scene: objectives, each side's own edge, and the scenery that an order is about.

use super::Canvas;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, GOOD};
use crate::hud::widgets::side_color;
use crate::table::{on_ground, world};
use bevy_egui::egui::{Rect, Shape, Stroke, vec2};
use farside_engine::board::{Fabric, Patch};
use farside_engine::game::{Aim, Post, Side, Start, Table, Verb, possessive};
use farside_engine::geometry::{Footprint, Point};

/// Gives back where their names are.
pub fn draw(canvas: &Canvas, desk: &Desk) -> Vec<Rect> {
    let table = desk.play.shown.table();
    let patches = table.board().patches();
    for at in &desk.intent.marks {
        scenery_at(table, *at).into_iter().for_each(|piece| canvas.roof(&patches[piece], 2.0, ACCENT));
    }
    if let Some(proposal) = &desk.intent.proposal {
        proposal.post.into_iter().for_each(|post| station(canvas, &patches[post.building], post));
        if let (Verb::Demolish, Aim::Spot(at), None) =
            (proposal.action.verb, &proposal.action.aim, proposal.preview.refusal)
        {
            scenery_at(table, *at).into_iter().for_each(|piece| canvas.roof(&patches[piece], 3.5, DANGER));
        }
    }
    let edges = Side::BOTH
        .into_iter()
        .filter(|_| table.stage.mission.start != Start::Deployed || table.stage.mission.has_cargo());
    let mut names: Vec<Rect> = edges.filter_map(|side| edge(canvas, desk, side)).collect();
    names.extend((0..table.prizes.len()).filter_map(|index| objective(canvas, table, index)));
    names
}

fn scenery_at(table: &Table, at: Point) -> Option<usize> {
    table.board().scenery().iter().position(|piece| piece.fabric != Fabric::default() && piece.footprint().contains(at))
}

/// The piece under the pointer, or the one that the unit under it is in, unless it is inert.
pub fn pointed_scenery(desk: &Desk) -> Option<usize> {
    let (table, pointer) = (desk.play.shown.table(), desk.intent.pointer);
    match pointer.unit {
        Some(unit) => table.piece(unit).post.map(|post| post.building),
        None => scenery_at(table, pointer.ground?),
    }
}

/// One that is carried is marked on its bearer's tag.
fn objective(canvas: &Canvas, table: &Table, index: usize) -> Option<Rect> {
    let prize = table.prizes[index];
    let carried = prize.holder.is_some() && table.stage.mission.has_cargo();
    let point = canvas.point(on_ground(table.place_of(index), table.board())).filter(|_| !prize.gone && !carried)?;
    let ink = table.side_holding(index).map_or(ACCENT, side_color);
    Some(canvas.label(point + vec2(0.0, 19.0), &table.stage.objectives[index].name, 10.0, ink))
}

/// It is named only for the side that is deciding, since the far one has no room to spare.
fn edge(canvas: &Canvas, desk: &Desk, side: Side) -> Option<Rect> {
    let table = desk.play.shown.table();
    let (size, zone) = (table.board().size(), table.stage.zones[side]);
    let stretches = zone.own_edge(size);
    for (from, to) in &stretches {
        canvas.line([world(*from, 0.0), world(*to, 0.0)], 3.0, side_color(side));
    }
    desk.play.asking().filter(|decision| decision.side == side)?;
    let point = canvas.point(world(stretches[0].0.lerp(stretches[0].1, 0.19), 0.0))? - vec2(0.0, 7.0);
    let point = point.min(canvas.painter.clip_rect().max - vec2(0.0, crate::bars::BOTTOM + 23.0));
    Some(canvas.label(point, format!("{} edge", possessive(&table.stage.sides[side])), 10.0, side_color(side)))
}

/// The wall that a squad would hold, or the middle of the roof.
fn station(canvas: &Canvas, patch: &Patch, post: Post) {
    let (footprint, centre) = (patch.footprint, patch.footprint.centre());
    canvas.roof(patch, 1.0, GOOD);
    let axis = if let Footprint::Oblong { axis, .. } = footprint { axis } else { Point::new(1.0, 0.0) };
    let out = |way: Point| way * footprint.reach_along(way);
    let corners = match post.wall.map(|wall| axis * -wall.inward().x + axis.right() * -wall.inward().y) {
        Some(way) => {
            let [left, right] = [-1.0, 1.0].map(|end| centre + out(way) + out(way.right()) * end);
            [(left, 0.0), (left, patch.top), (right, patch.top), (right, 0.0)]
        }
        None => [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
            .map(|(x, y)| (centre + (out(axis) * x + out(axis.right()) * y) * 0.35, patch.top)),
    };
    let points = corners.into_iter().filter_map(|(point, height)| canvas.point(world(point, height))).collect();
    canvas.painter.add(Shape::convex_polygon(points, GOOD.gamma_multiply(0.3), Stroke::new(2.0, GOOD)));
}
