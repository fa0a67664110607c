//! What is drawn over a demo's table: its measurements, and its units' names and health.

use super::viewer::Viewer;
use crate::hud::signs::Signs;
use crate::hud::sketch::{Canvas, path};
use crate::hud::theme::{ACCENT, PANEL, TEXT, bold};
use crate::hud::widgets::{paint_emblem, paint_health};
use crate::table::{Lens, Unit, flat, on_ground, stature, world};
use bevy::prelude::Vec3;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, TextureHandle, Ui, pos2, vec2};
use farside_engine::demo::{Drawn, Measurement};
use farside_engine::game::{Event, Record, Table, UnitId};
use farside_engine::geometry::{Bearing, Circle, Footprint, Point};

const FIGURE: f32 = 12.5;
const TAG_HEIGHT: f32 = 23.0;

/// Paints a table's picture, and lets `draw` paint over it with its top left corner as the origin.
pub fn over<R>(
    ui: &Ui,
    place: Rect,
    (texture, lens): (Option<TextureHandle>, Lens),
    draw: impl FnOnce(&Canvas) -> R,
) -> R {
    let (ctx, layer, own) = (ui.ctx(), ui.layer_id(), Rect::from_min_size(Pos2::ZERO, place.size()));
    let painter = Painter::new(ctx.clone(), layer, own);
    let first = ctx.graphics_mut(|graphics| graphics.entry(layer).next_idx());
    match texture {
        Some(texture) => {
            painter.image(texture.id(), own, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE)
        }
        None => painter.rect_filled(own, 0.0, Color32::BLACK),
    };
    let drawn = draw(&Canvas { painter, lens });
    ctx.graphics_mut(|graphics| {
        let shapes = graphics.entry(layer);
        shapes.transform_range(first, shapes.next_idx(), TSTransform::from_translation(place.min.to_vec2()));
    });
    drawn
}

/// The way that a move's first model went, through the air if it jumped.
pub fn route(table: &Table, record: &Record) -> Option<Vec<Vec3>> {
    let Event::Moved { gait, tracks, .. } = &record.event else { return None };
    Some(path(table, tracks.first()?, *gait))
}

/// A measurement's words.
pub struct Figure<'a> {
    text: &'a str,
    about: Pos2,
    /// How far below that it would like to be.
    drop: f32,
}

impl Signs {
    pub fn figures(&mut self, canvas: &Canvas, figures: Vec<Figure>) {
        let mut placed = Vec::new();
        for Figure { text, about, drop } in figures {
            let size = canvas.painter.layout_no_wrap(crate::settings::localized(text), bold(FIGURE), ACCENT).size()
                + vec2(10.0, 3.0);
            let place = self.place(canvas, Rect::from_center_size(about + vec2(0.0, drop), size));
            // It may have been crowded nearer to something else than to what it is about.
            for stroke in [Stroke::new(3.0, PANEL), Stroke::new(1.2, TEXT)] {
                canvas.painter.line_segment([about, place.shrink(5.0).clamp(about)], stroke);
            }
            placed.push((place, text));
        }
        placed.into_iter().for_each(|(place, text)| _ = canvas.label(place.center(), text, FIGURE, ACCENT));
    }

    /// Gives back the part of the picture that each unit and its tag fill.
    pub fn tags(&mut self, canvas: &Canvas, viewer: &Viewer) -> Vec<(UnitId, Rect)> {
        let (table, painter, models) = (viewer.table(), &canvas.painter, viewer.models());
        let outline = |(model, feet): &(Unit, Vec3)| {
            let ends = [canvas.point(*feet)?, canvas.point(*feet + Vec3::Y * stature(table, model.id))?];
            let radius = canvas.lens.pixels_per_inch(*feet) * table.miniature(model.id).radius.0 as f32;
            Some(Rect::from_points(&ends).expand2(vec2(radius, radius * 0.5)))
        };
        // One that is falling has no tag, and must still be seen.
        models.iter().filter_map(outline).for_each(|body| _ = self.keep(body.shrink(2.0)));
        let body = |unit: UnitId| {
            let standing = |model: usize| table.piece(unit).models[model].fate.is_none();
            let own = models.iter().filter(|(model, _)| model.id == unit && standing(model.model));
            let body = own.filter_map(outline).reduce(Rect::union)?;
            painter.clip_rect().intersects(body).then_some((unit, body))
        };
        let tag = |(unit, body): (UnitId, Rect)| {
            let name = painter.layout_no_wrap(table.name(unit).into(), bold(10.5), TEXT);
            let size = vec2((name.size().x + 20.0).max(50.0), TAG_HEIGHT);
            let rect = self.place(canvas, Align2::CENTER_BOTTOM.anchor_size(body.center_top(), size));
            painter.rect_filled(rect, 4.0, PANEL);
            paint_emblem(painter, rect.min + vec2(8.0, 7.5), 3.8, table.side(unit), false);
            painter.galley(rect.min + vec2(15.0, 1.0), name, TEXT);
            let bars = Rect::from_min_max(rect.min + vec2(4.0, 14.5), rect.max - vec2(3.0, 2.5));
            paint_health(painter, bars, table, unit);
            (unit, body.union(rect))
        };
        table.in_play().filter_map(body).map(tag).collect()
    }
}

/// Draws the lines and rings, and gives back their figures, which go over everything else.
pub fn measure<'a>(
    canvas: &Canvas,
    (table, records): (&Table, &[Record]),
    measurements: impl Iterator<Item = &'a Measurement>,
) -> Vec<Figure<'a>> {
    let ground = |point| on_ground(point, table.board());
    let figures = measurements.filter_map(|measurement| {
        let (at, drop) = match measurement.shape {
            Drawn::Line(from, to) => {
                let record = measurement.from.checked_sub(1).and_then(|index| records.get(index));
                let route = record.and_then(|record| route(table, record)).filter(|route| {
                    let ends = route.first().zip(route.last());
                    ends.is_some_and(|(first, last)| flat(*first).distance(from).0 + flat(*last).distance(to).0 < 0.1)
                });
                let route = route.unwrap_or(vec![ground(from), ground(to)]);
                let middle = if route.len() > 2 { route[route.len() / 2] } else { ground(from).midpoint(ground(to)) };
                canvas.line(route, 2.0, ACCENT);
                [from, to].into_iter().for_each(|end| canvas.dot(ground(end), ACCENT));
                (middle, 0.0)
            }
            Drawn::Ring(circle, at) => {
                ring(canvas, Footprint::Round(Circle::new(circle.centre, 0.0)), circle.radius, table);
                (ground(at), 0.0)
            }
            Drawn::Around(footprint, reach, at) => {
                ring(canvas, footprint, reach.0, table);
                (ground(at), 0.0)
            }
            Drawn::Label(at) => (ground(at), 26.0),
        };
        Some(Figure { text: &measurement.text, about: canvas.point(at)?, drop })
    });
    figures.filter(|figure| !figure.text.is_empty()).collect()
}

/// The line that is `reach` from a footprint: only as much of it as lies over the table.
fn ring(canvas: &Canvas, footprint: Footprint, reach: f64, table: &Table) {
    let (ways, corners) =
        (Bearing::default().round(120).chain([Bearing::default().direction()]), footprint.outline(60));
    let farthest = |out: Point| corners.iter().copied().max_by(|a, b| a.dot(out).total_cmp(&b.dot(out)));
    let points: Vec<Point> = ways.filter_map(|out| Some(farthest(out)? + out * reach)).collect();
    let height = table.board().level(footprint.centre());
    for arc in points.split(|point| !table.board().holds(Circle::new(*point, -0.3))).filter(|arc| arc.len() > 1) {
        canvas.line(arc.iter().map(|point| world(*point, height)), 2.0, ACCENT);
    }
}
