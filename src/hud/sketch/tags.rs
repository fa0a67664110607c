//! The name, health and markers that float over each unit.

use super::Canvas;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, PANEL, TEXT, bold};
use crate::hud::widgets::{health, paint_emblem, paint_health, paint_prize, prize_of};
use crate::table::Unit;
use bevy::prelude::{Query, Transform, Vec3};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use farside_engine::game::{Badge, Status, Table, UnitId};

const HEIGHT: f32 = 23.0;
/// For a unit with no Armor to show.
const LOW: f32 = 19.5;
/// With more units than this on the table, only those that matter now are named. A marker matters unless so many have one.
const CROWD: usize = 16;
const NAMELESS: Vec2 = vec2(38.0, 11.0);
const WARNING_HEIGHT: f32 = 14.0;
/// Where a tag tries to go, in tags to the right and up.
const NUDGES: [(f32, f32); 15] = [
    (0.0, 0.0),
    (-0.75, -0.9),
    (0.75, -0.9),
    (0.0, 0.5),
    (-0.75, 0.0),
    (0.75, 0.0),
    (0.0, 1.0),
    (-1.0, 1.0),
    (1.0, 1.0),
    (0.0, 2.0),
    (0.0, 3.0),
    (-1.0, -2.0),
    (1.0, -2.0),
    (0.0, -2.2),
    (0.0, -3.2),
];

/// Tags keep off the models and the other `sights`. Gives back where each is, since pointing at one is pointing at its unit.
pub fn draw(
    canvas: &Canvas,
    desk: &Desk,
    models: &Query<(&Unit, &Transform)>,
    mut sights: Vec<Rect>,
) -> Vec<(UnitId, Rect)> {
    let (table, painter) = (desk.play.shown.table(), &canvas.painter);
    let mut bodies: Vec<_> =
        table.in_play().filter_map(|unit| Some((unit, body(canvas, table, unit, models)?))).collect();
    bodies.sort_by(|a, b| b.1.top().total_cmp(&a.1.top()));
    sights.extend(bodies.iter().map(|(_, body)| *body));

    let mut placed: Vec<(UnitId, Rect)> = Vec::new();
    let (bar, crowded) = (crate::hud::score::depth(painter.ctx()), bodies.len() > CROWD);
    let badges: Vec<_> = bodies.iter().map(|(unit, _)| table.badges(*unit)).collect();
    let markers_are_rare = badges.iter().filter(|badges| !badges.is_empty()).count() <= CROWD;
    let (under_the_tags, mut leaders) = (painter.add(Shape::Noop), Vec::new());
    for ((unit, body), badges) in bodies.into_iter().zip(badges) {
        let (piece, side) = (table.piece(unit), table.side(unit));
        let spent = piece.has(Status::Activated);
        let lit = [desk.intent.selected, desk.intent.pointer.unit, desk.view.named].contains(&Some(unit));
        let rank = desk.intent.targets.iter().position(|odds| odds.target == unit);
        let riders = table.passengers(unit).collect::<Vec<_>>();
        let prized = riders.iter().chain([&unit]).any(|bearer| prize_of(table, *bearer).is_some());
        let note = note(desk, badges, rank);
        let acting = desk.intent.usable.iter().any(|offer| offer.unit == unit) && desk.play.progress.group.is_some()
            || desk.play.progress.begun.last() == Some(&unit);
        let marked = note.is_some() && markers_are_rare;
        if crowded && rank.is_none() && !marked && !prized && !lit && !acting {
            let rect = Align2::CENTER_BOTTOM.anchor_size(body.center_top() - vec2(0.0, 1.0), NAMELESS);
            let edge = note.map_or(Stroke::NONE, |(_, ink)| Stroke::new(1.0, ink));
            painter.rect(rect, 0.0, PANEL, edge, StrokeKind::Outside);
            paint_emblem(painter, rect.left_center() + vec2(5.5, 0.0), 3.4, side, spent);
            paint_health(
                painter,
                Rect::from_min_max(rect.min + vec2(11.0, 1.5), rect.max - vec2(2.0, 1.5)),
                table,
                unit,
            );
            sights.push(rect);
            continue;
        }
        let load = if riders.is_empty() { String::new() } else { format!(" +{}", riders.len()) };
        let name = crate::hud::widgets::nicknames::of(table, unit) + &load;
        let name = painter.layout_no_wrap(name, bold(10.5), if spent && rank.is_none() { MUTED } else { TEXT });
        let headroom = if note.is_some() { WARNING_HEIGHT } else { 0.0 };
        let (least, height) = if health(table, unit)[0].2 > 0 { (50.0, HEIGHT) } else { (0.0, LOW) };
        let size = vec2((name.size().x + 20.0).max(least), height + headroom);
        let whole = berth(body.center_top(), size, bar, &placed, &sights);
        placed.push((unit, whole));

        let rect = whole.with_min_y(whole.top() + headroom);
        let anchor = body.center_top().lerp(body.center(), 0.4);
        if !rect.x_range().contains(anchor.x) || rect.bottom() < body.top() - 4.0 {
            leaders.push(Shape::line_segment([rect.center(), anchor], Stroke::new(1.5, PANEL)));
        }
        let edge = match rank {
            _ if lit => Stroke::new(1.5, TEXT),
            Some(_) => Stroke::new(2.0, DANGER),
            None => Stroke::NONE,
        };
        painter.rect(rect, 4.0, PANEL, edge, StrokeKind::Outside);
        paint_emblem(painter, rect.min + vec2(8.0, 7.5), 3.8, side, spent);
        painter.galley(rect.min + vec2(15.0, 1.0), name, TEXT);
        paint_health(painter, Rect::from_min_max(rect.min + vec2(4.0, 14.5), rect.max - vec2(3.0, 2.5)), table, unit);
        if prized {
            paint_prize(painter, rect.right_top() + vec2(3.0, 2.0));
        }
        if let Some((text, ink)) = note {
            canvas.label(rect.center_top() - vec2(0.0, WARNING_HEIGHT / 2.0 + 1.0), text, 9.0, ink);
        }
    }
    painter.set(under_the_tags, leaders);
    placed
}

/// Over a tag: the odds on the best target, and otherwise the unit's markers.
fn note(desk: &Desk, badges: Vec<Badge>, rank: Option<usize>) -> Option<(String, Color32)> {
    let best = (rank == Some(0)).then(|| format!("Best: {:.1} damage", desk.intent.targets[0].mean()));
    let ink = match () {
        _ if best.is_some() => ACCENT,
        _ if badges.iter().any(|badge| badge.harmful) => DANGER,
        _ => GOOD,
    };
    let text = best.into_iter().chain(badges.into_iter().map(|badge| badge.name)).reduce(|a, b| a + ", " + &b)?;
    Some((text, ink))
}

/// The part of the screen that a unit's models fill.
fn body(canvas: &Canvas, table: &Table, unit: UnitId, models: &Query<(&Unit, &Transform)>) -> Option<Rect> {
    let miniature = table.miniature(unit);
    let top = Vec3::Y * (crate::table::stature(table, unit) + 0.1);
    let standing =
        models.iter().filter(|(model, _)| model.id == unit && table.piece(unit).models[model.model].fate.is_none());
    let outlines = standing.filter_map(|(_, place)| {
        let (head, feet) = (canvas.point(place.translation + top)?, canvas.point(place.translation)?);
        let radius = canvas.lens.pixels_per_inch(place.translation) * miniature.radius.0 as f32;
        // Seen from above, the head is over the base, so the base is what stands highest.
        let highest = head.y.min(feet.y - radius);
        Some(Rect::from_x_y_ranges(head.x - radius * 0.8..=head.x + radius * 0.8, highest..=feet.y))
    });
    outlines.reduce(Rect::union)
}

/// The place near a unit's head that least covers other tags, and then sights. The first of equals wins.
fn berth(head: Pos2, size: Vec2, bar: f32, tags: &[(UnitId, Rect)], sights: &[Rect]) -> Rect {
    let wanted = Align2::CENTER_BOTTOM.anchor_size(head - vec2(0.0, 3.0), size);
    let overlap = |one: Rect, other: Rect| if one.intersects(other) { one.intersect(other).area() } else { 0.0 };
    let places = NUDGES.into_iter().map(|(right, up)| {
        let place = wanted.translate((size + vec2(12.0, 2.0)) * vec2(right, -up));
        let under_the_bar = if head.y > bar - 2.0 * HEIGHT { (bar - place.top()).max(0.0) } else { 0.0 };
        place.translate(vec2(0.0, under_the_bar))
    });
    let cost = |place: &Rect| {
        let on_tags: f32 = tags.iter().map(|(_, tag)| overlap(place.expand(1.0), *tag)).sum();
        let on_sights: f32 = sights.iter().map(|sight| overlap(*place, *sight)).sum();
        8.0 * on_tags + on_sights + 3.0 * place.min.distance(wanted.min)
    };
    places.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted)
}
