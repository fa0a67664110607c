//! Where the selected unit can go, or put a token. Every point of it is the engine's own answer.

use super::{LIFT, Sheet};
use crate::palette;
use crate::play::{Intent, Play};
use crate::table::kit::{Kit, Paint, ring};
use crate::table::space::world;
use bevy::prelude::*;
use farside_engine::board::{Board, Patch};
use farside_engine::game::{Action, Needs, Offer, Reach, UnitId, Verb};
use farside_engine::geometry::{Bearing, Bounds, Point};

const WASH: f32 = 0.22;
const FINEST_CELL: f64 = 0.5;
/// How far the legal points may reach past the samples of them that the game gives.
const SPOT_MARGIN: f64 = 4.0;
const MOST_CELLS_ACROSS: f64 = 80.0;

pub(super) fn draw_reach(mut sheet: Sheet<Option<(u64, UnitId, Verb)>>, play: Res<Play>, intent: Res<Intent>) {
    let armed = intent.selected.zip(intent.verb.filter(|verb| intent.wants_ground() && *verb != Verb::Demolish));
    sheet.show(armed.map(|(unit, verb)| (play.revision, unit, verb)), |kit| {
        let Some((unit, verb)) = armed else { return };
        let (game, board, paint) = (&play.shown, play.shown.table().board(), Paint::of(palette::travel(verb)));
        if verb.needs() == Needs::Spot {
            let spots =
                game.spots(Offer { unit, verb }).into_iter().map(|spot| Bounds::around(spot, spot, SPOT_MARGIN));
            let whole = spots.reduce(|a, b| Bounds {
                least: Point::new(a.least.x.min(b.least.x), a.least.y.min(b.least.y)),
                most: Point::new(a.most.x.max(b.most.x), a.most.y.max(b.most.y)),
            });
            let legal = |at| game.check(&Action::at(unit, verb, at).into()).is_ok();
            whole.into_iter().for_each(|bounds| region(kit, bounds, &legal, board, paint));
        } else if let Ok(reach) = game.reach(unit, verb) {
            // Forming a squadron up at every point would be slow, and it is rare that the leader fits and the rest do not.
            region(kit, reach.bounds(), &|to| reach.lead(to).is_ok_and(|travel| !travel.fatal), board, paint);
            if !game.table().miniature(unit).flying {
                doors(&*reach, board).for_each(|patch| invite(kit, patch, paint));
            }
        }
    });
}

/// The buildings that a squad on foot can get into, at the middle or along some wall.
fn doors<'a>(reach: &'a dyn Reach, board: &'a Board) -> impl Iterator<Item = &'a Patch> {
    let garrisons = board.scenery().iter().zip(board.patches()).filter(|(piece, _)| piece.fabric.garrison);
    garrisons.map(|(_, patch)| patch).filter(|patch| {
        let middle = patch.footprint.centre();
        let walls =
            Bearing::default().round(4).map(|out| patch.footprint.nearest_to(middle + out * 60.0).lerp(middle, 0.05));
        walls.chain([middle]).any(|post| reach.lead(post).is_ok())
    })
}

/// A piece of scenery in a coat of one colour.
pub(super) fn pick_out(kit: &mut Kit, patch: &Patch, paint: Paint) {
    let centre = patch.footprint.centre();
    let outline = |height: f64| -> Vec<Vec3> {
        let points = patch.footprint.outline(20).into_iter().rev();
        points.map(|point| world(point + (point - centre).unit() * 0.14, height)).collect()
    };
    kit.band(&outline(0.0), &outline(patch.top + 0.16), [paint.alpha(0.5), paint.alpha(0.2)]);
    kit.face(&outline(patch.top + 0.16), paint.alpha(0.28));
}

/// The same, under an arrow that points in.
fn invite(kit: &mut Kit, patch: &Patch, paint: Paint) {
    pick_out(kit, patch, paint);
    let (tip, white) = (world(patch.footprint.centre(), patch.top + 0.4), Paint::of(palette::WHITE));
    kit.horn(tip + Vec3::Y * 1.1, tip, 0.8, 4, white);
    kit.at(tip, |kit| kit.face(&ring(0.8, 1.1, 4), paint.times(0.25)));
    kit.stump(tip + Vec3::Y * 1.1, 0.7, [0.28; 2], 4, white);
}

/// Marching squares, with each crossing of the boundary found by bisection.
fn region(kit: &mut Kit, bounds: Bounds, legal: &dyn Fn(Point) -> bool, board: &Board, paint: Paint) {
    let span = bounds.most - bounds.least;
    let cell = FINEST_CELL * (span.x.max(span.y) / FINEST_CELL / MOST_CELLS_ACROSS).ceil().max(1.0);
    // Off the tiles' own lines, so that no sample sits exactly on a brink.
    let origin = Point::new((bounds.least.x / cell).floor() - 0.02, (bounds.least.y / cell).floor() - 0.02) * cell;
    let (wide, deep) = ((span.x / cell) as usize + 3, (span.y / cell) as usize + 3);
    let place = |index: usize| origin + Point::new((index % wide) as f64, (index / wide) as f64) * cell;

    let inside: Vec<bool> = (0..wide * deep).map(|index| legal(place(index))).collect();
    let crossing = |mut within: Point, mut without: Point| {
        for _ in 0..4 {
            let middle = within.lerp(without, 0.5);
            *(if legal(middle) { &mut within } else { &mut without }) = middle;
        }
        within
    };

    let corners_of = |first: usize| [first, first + wide, first + wide + 1, first + 1];
    // The height of each cell that is wholly inside. A run of them is one face, since a long flight has thousands.
    let whole = |first: usize| {
        let filled = first % wide < wide - 1 && corners_of(first).iter().all(|corner| inside[*corner]);
        filled.then(|| board.level(place(first + wide + 1)) + f64::from(LIFT))
    };
    let cells: Vec<(usize, Option<f64>)> = (0..wide * (deep - 1)).map(|first| (first, whole(first))).collect();
    for run in cells.chunk_by(|a, b| a.1 == b.1) {
        if let Some(height) = run[0].1 {
            let (least, most) = (place(run[0].0), place(run[run.len() - 1].0 + wide + 1));
            kit.plate(world(least, height), world(most, height), paint.alpha(WASH));
        }
    }

    for (first, _) in cells.into_iter().filter(|(first, whole)| first % wide < wide - 1 && whole.is_none()) {
        let corners = corners_of(first);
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
        kit.face(&outline.iter().map(|(point, _)| *point).collect::<Vec<_>>(), paint.alpha(WASH));
        for (index, (from, on_boundary)) in outline.iter().enumerate() {
            if let (true, (to, true)) = (on_boundary, outline[(index + 1) % outline.len()]) {
                kit.stripe(*from + Vec3::Y * 0.005, to + Vec3::Y * 0.005, 0.1, paint);
            }
        }
    }
}
