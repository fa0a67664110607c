//! A tape measure. Between two units it measures and sights as the rules do.

use super::Canvas;
use crate::hud::Desk;
use crate::hud::theme::TEXT;
use crate::play::Pointer;
use crate::table::{on_ground, world};
use bevy_egui::egui::vec2;
use farside_engine::board::Cover;
use farside_engine::game::Table;
use farside_engine::geometry::Circle;

#[derive(Clone, Copy, Default)]
pub struct Ruler {
    ends: [Pointer; 2],
}

impl Ruler {
    pub fn begin(&mut self, at: Pointer) {
        self.ends = [at; 2];
    }

    pub fn stretch(&mut self, to: Pointer) {
        self.ends[1] = to;
    }
}

/// A unit's bases or their centres, as its game measures; or the bare point.
fn circles(end: Pointer, table: &Table) -> Vec<Circle> {
    let measured =
        |base: Circle| if table.stage.ruleset.measures_from_bases() { base } else { Circle::new(base.centre, 0.0) };
    match end.unit.filter(|unit| table.piece(*unit).in_play()) {
        Some(unit) => table.bases(unit).map(|(_, base)| measured(base)).collect(),
        None => end.ground.map(|point| Circle::new(point, 0.0)).into_iter().collect(),
    }
}

pub fn draw(canvas: &Canvas, desk: &Desk) {
    let Some(Ruler { ends: [start, end] }) = desk.view.ruler else { return };
    let (game, table) = (&desk.play.shown, desk.play.shown.table());
    let pairs = circles(start, table).into_iter().flat_map(|a| circles(end, table).into_iter().map(move |b| (a, b)));
    let Some((from, to)) = pairs.min_by(|a, b| a.0.gap(a.1).0.total_cmp(&b.0.gap(b.1).0)) else {
        let hint = "Ruler: drag between two places or units. Esc puts it away.";
        canvas.label(
            canvas.painter.clip_rect().center_top() + vec2(0.0, crate::hud::score::depth(canvas.painter.ctx()) + 18.0),
            hint,
            13.0,
            TEXT,
        );
        return;
    };
    let way = (to.centre - from.centre).unit();
    let tips = [(from, 1.0), (to, -1.0)].map(|(circle, sign)| {
        on_ground(circle.centre + way * (circle.radius * sign), table.board())
            .with_y(on_ground(circle.centre, table.board()).y)
    });
    let units = start.unit.zip(end.unit).filter(|(one, other)| one != other);
    let judged = units.and_then(|(one, other)| Some((game.sight(one, other)?, game.distance(one, other))));
    // A game that measures from centres does so along the line of sight, which may not join the nearest two.
    let sighted =
        judged.filter(|(sight, _)| !table.stage.ruleset.measures_from_bases() && sight.cover != Cover::Hidden);
    let tips = sighted.map_or(tips, |(sight, _)| sight.line.map(|end| world(end.flat, end.height)));
    canvas.line(tips, 2.0, TEXT);
    tips.into_iter().for_each(|tip| canvas.dot(tip, TEXT));
    judged.iter().for_each(|(sight, _)| canvas.sight(sight, table));
    let cover = table.stage.ruleset.words().cover;
    let reading = judged
        .map_or(from.gap(to).to_string(), |(sight, distance)| format!("{distance}, {}", cover[sight.cover as usize]));
    if let Some(middle) = canvas.point(tips[0].midpoint(tips[1])) {
        canvas.label(middle + vec2(0.0, 16.0), reading, 14.0, TEXT);
    }
}
