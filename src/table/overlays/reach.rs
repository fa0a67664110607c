//! Where the selected unit can go. Every point of it is the engine's own answer.

use super::{LIFT, Sheet};
use crate::palette;
use crate::play::{Intent, Play};
use crate::table::kit::{Kit, Paint};
use crate::table::space::world;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::{Needs, Reach, UnitId, Verb};
use farside_engine::geometry::Point;

const FINEST_CELL: f64 = 0.5;
const MOST_CELLS_ACROSS: f64 = 80.0;

pub(super) fn draw_reach(mut sheet: Sheet<Option<(u64, UnitId, Verb)>>, play: Res<Play>, intent: Res<Intent>) {
    let armed = intent.selected.zip(intent.verb.filter(|verb| verb.needs() == Needs::Place));
    sheet.show(armed.map(|(unit, verb)| (play.revision, unit, verb)), |kit| {
        if let Some((verb, Ok(reach))) = armed.map(|(unit, verb)| (verb, play.shown.reach(unit, verb))) {
            region(kit, reach.as_ref(), play.shown.table().board(), Paint::of(palette::travel(verb)));
        }
    });
}

/// Marching squares, with each crossing of the boundary found by bisection.
fn region(kit: &mut Kit, reach: &dyn Reach, board: &Board, paint: Paint) {
    let bounds = reach.bounds();
    let span = bounds.most - bounds.least;
    let cell = FINEST_CELL * (span.x.max(span.y) / FINEST_CELL / MOST_CELLS_ACROSS).ceil().max(1.0);
    // Off the tiles' own lines, so that no sample sits exactly on a brink.
    let origin = Point::new((bounds.least.x / cell).floor() - 0.02, (bounds.least.y / cell).floor() - 0.02) * cell;
    let (wide, deep) = ((span.x / cell) as usize + 3, (span.y / cell) as usize + 3);
    let place = |index: usize| origin + Point::new((index % wide) as f64, (index / wide) as f64) * cell;
    let legal = |point: Point| reach.safe(point).is_some();
    let inside: Vec<bool> = (0..wide * deep).map(|index| legal(place(index))).collect();
    let crossing = |mut within: Point, mut without: Point| {
        for _ in 0..4 {
            let middle = within.lerp(without, 0.5);
            *(if legal(middle) { &mut within } else { &mut without }) = middle;
        }
        within
    };

    for first in (0..wide * (deep - 1)).filter(|index| index % wide < wide - 1) {
        let corners = [first, first + wide, first + wide + 1, first + 1];
        let Some(last_inside) = corners.into_iter().filter(|corner| inside[*corner]).max() else { continue };
        let height = board.level(place(last_inside)) + f64::from(LIFT);
        // Each point says whether it lies on the boundary.
        let mut outline: Vec<(Vec3, bool)> = Vec::new();
        for (index, here) in corners.into_iter().enumerate() {
            let next = corners[(index + 1) % 4];
            if inside[here] {
                outline.push((world(place(here), height), false));
            }
            if inside[here] != inside[next] {
                let (within, without) = if inside[here] { (here, next) } else { (next, here) };
                outline.push((world(crossing(place(within), place(without)), height), true));
            }
        }
        kit.face(&outline.iter().map(|(point, _)| *point).collect::<Vec<_>>(), paint.alpha(0.22));
        for (index, (from, on_boundary)) in outline.iter().enumerate() {
            if let (true, (to, true)) = (on_boundary, outline[(index + 1) % outline.len()]) {
                kit.stripe(*from + Vec3::Y * 0.005, to + Vec3::Y * 0.005, 0.1, paint);
            }
        }
    }
}
