//! What a hazard puts on the ground: the rule's boundary, and the marks of its look.

use super::Sheet;
use super::drape::{Drape, Pen};
use crate::play::Play;
use crate::table::hazards::{HazardMarker, Kink};
use crate::table::kit::{Paint, jagged};
use crate::table::space::{flat, hash, world};
use bevy::prelude::*;
use farside_engine::board::Obstacle;
use farside_engine::environment::{HazardLook, Shape};
use farside_engine::geometry::{Bearing, Circle, Footprint, Point};

/// How much of its colour a scar keeps.
const SCARRED: f32 = 0.3;

type Shown = (usize, Vec<(Footprint, HazardLook, [f32; 2])>);

pub(super) fn draw_hazards(mut sheet: Sheet<Shown>, markers: Query<(&HazardMarker, &Transform)>, play: Res<Play>) {
    let board = play.shown.table().board();
    let shown = markers
        .iter()
        .map(|(marker, place)| (marker.footprint_at(place.translation), marker.look, [marker.presence, marker.heat]));
    sheet.show((board.revision(), shown.collect()), |kit| {
        let mut drape = Drape { kit, board };
        for (marker, place) in &markers {
            let (color, footprint) = (Paint::of(marker.look.color().0), marker.footprint_at(place.translation));
            let strength = marker.presence * marker.heat;
            // A line has no boundary until it has a width.
            let bounded = strength > 0.0 && !matches!(footprint, Footprint::Oblong { half, .. } if half.y < 0.05);
            match (marker.look, marker.shape) {
                // A cloud's own mist already fills its circle.
                (HazardLook::Cloud(_), Shape::Circle { .. }) => {}
                _ if !bounded => {}
                (HazardLook::Storm(_), _) => drape.wash(footprint, color.times(0.02).alpha(0.5 * strength)),
                _ => drape.wash(footprint, color.alpha(0.16 * strength)),
            }
            for (seed, plot) in (marker.id.0 as i32 * 50..).zip(marker.plots_at(place.translation, board)) {
                marks(&mut drape, marker, plot, color.alpha(marker.presence * marker.heat.max(SCARRED)), seed);
            }
            if matches!(marker.look, HazardLook::Chasm(_)) {
                chasm(&mut drape, marker, flat(place.translation), color);
            }
            if bounded {
                drape.outline(footprint, color.alpha(strength).times(1.2), Pen::Bold);
            }
        }
    });
}

/// It runs open from one end, and the fire in its depths dies down as it becomes a scar. It passes under buildings.
fn chasm(drape: &mut Drape, marker: &HazardMarker, centre: Point, fire: Paint) {
    let crack = marker.crack();
    let opened = &crack[..(marker.presence * crack.len() as f32) as usize];
    let glow = fire.times(1.5).alpha(marker.heat.max(SCARRED));
    for (share, paint) in [(1.0, Paint::of([14, 9, 8])), (0.12 + 0.25 * f64::from(marker.heat), glow)] {
        let across = |Kink { middle, gape }: Kink| [-share, share].map(|share| centre + middle + gape * share);
        for pair in opened.windows(2) {
            let ([a, b], [d, c]) = (across(pair[0]), across(pair[1]));
            if !drape
                .board
                .scenery()
                .iter()
                .any(|piece| piece.kind == Obstacle::Blocking && piece.footprint().contains(a.lerp(c, 0.5)))
            {
                drape.patch(a.lerp(c, 0.5), &[a, b, c, d], paint);
            }
        }
    }
}

fn marks(drape: &mut Drape, marker: &HazardMarker, Circle { centre, radius }: Circle, paint: Paint, seed: i32) {
    let spokes = |count: usize| Bearing::new(f64::from(hash(seed, 61)) * 360.0).round(count);
    let mut cracks = |count: usize, from: f64| {
        for (seed, out) in (seed..).zip(spokes(count)) {
            let [start, end] = [from, 0.95].map(|share| world(centre + out * radius * share, 0.0));
            let path: Vec<_> = jagged(start, end, 5, radius as f32 * 0.11, seed).into_iter().map(flat).collect();
            drape.line(&path, paint, Pen::Fine);
        }
    };
    match marker.look {
        HazardLook::Tremor(_) if marker.is_widespread() => cracks(3, 0.0),
        HazardLook::Cracks(_) => cracks(6, 0.0),
        HazardLook::Vent(_) => cracks(5, 0.4),
        HazardLook::Tremor(_) => {
            cracks(5, 0.0);
            for share in [0.35, 0.68] {
                let points = spokes(36)
                    .enumerate()
                    .map(|(step, out)| centre + out * radius * (share + 0.04 * (step % 2) as f64));
                drape.closed(points.collect(), paint, Pen::Fine);
            }
        }
        HazardLook::Bolt(_) | HazardLook::Meteor(_) => {
            for out in Bearing::default().round(4) {
                drape.line(&[0.3, 1.0].map(|share| centre + out * radius * share), paint, Pen::Fine);
            }
        }
        _ => {}
    }
}
