//! What a hazard puts on the ground: the rule's boundary, and the marks of its look.

use super::Sheet;
use super::drape::{Drape, Pen};
use crate::play::Play;
use crate::table::hazards::HazardMarker;
use crate::table::kit::{Paint, jagged};
use crate::table::space::{flat, hash, world};
use bevy::prelude::*;
use farside_engine::environment::{HazardLook, Shape};
use farside_engine::geometry::{Bearing, Circle, Footprint};

type Shown = (usize, Vec<(Footprint, HazardLook, f32)>);

pub(super) fn draw_hazards(mut sheet: Sheet<Shown>, markers: Query<(&HazardMarker, &Transform)>, play: Res<Play>) {
    let board = play.shown.table().board();
    let shown =
        markers.iter().map(|(marker, place)| (marker.footprint_at(place.translation), marker.look, marker.presence));
    sheet.show((board.revision(), shown.collect()), |kit| {
        let mut drape = Drape { kit, board };
        for (marker, place) in &markers {
            let (paint, footprint) =
                (Paint::of(marker.look.color().0).alpha(marker.presence), marker.footprint_at(place.translation));
            // A cloud's own mist already fills its circle.
            if !matches!((marker.look, marker.shape), (HazardLook::Cloud(_), Shape::Circle { .. })) {
                drape.wash(footprint, paint.alpha(0.16 * marker.presence));
            }
            for (seed, plot) in (marker.id.0 as i32 * 50..).zip(marker.plots_at(place.translation, board)) {
                marks(&mut drape, marker.look, plot, paint, seed);
            }
            drape.outline(footprint, paint.times(1.2), Pen::Bold);
        }
    });
}

fn marks(drape: &mut Drape, look: HazardLook, Circle { centre, radius }: Circle, paint: Paint, seed: i32) {
    let spokes = |count: usize| Bearing::new(f64::from(hash(seed, 61)) * 360.0).round(count);
    let mut cracks = |count: usize, from: f64| {
        for (seed, out) in (seed..).zip(spokes(count)) {
            let [start, end] = [from, 0.95].map(|share| world(centre + out * radius * share, 0.0));
            let path: Vec<_> = jagged(start, end, 5, radius as f32 * 0.11, seed).into_iter().map(flat).collect();
            drape.line(&path, paint, Pen::Fine);
        }
    };
    match look {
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
