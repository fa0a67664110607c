//! Rules drawn on the ground. Each overlay is rebuilt only when what it shows has changed.

mod boundaries;
mod ghost;
mod reach;

use super::kit::{Kit, Paint};
use super::material::Workshop;
use super::space::world;
use crate::app::Frame;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::geometry::{Bearing, Circle, Point};

/// Just clear of the ground, and of what is painted on it.
const LIFT: f32 = 0.045;

pub fn plugin(app: &mut App) {
    let overlays = (
        boundaries::draw_standing_rules,
        boundaries::draw_hazards,
        boundaries::draw_marks,
        reach::draw_reach,
        ghost::show_ghost,
    );
    app.add_systems(Update, overlays.after(Frame::Animate));
}

/// One overlay's entity, and the key of what it now shows.
#[derive(SystemParam)]
struct Sheet<'w, 's, K: PartialEq + Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    workshop: Workshop<'w>,
    drawn: Local<'s, Option<(K, Entity)>>,
}

impl<K: PartialEq + Send + Sync + 'static> Sheet<'_, '_, K> {
    fn show(&mut self, key: K, draw: impl FnOnce(&mut Kit)) {
        if self.drawn.as_ref().is_some_and(|(drawn, _)| *drawn == key) && !self.workshop.coats.is_changed() {
            return;
        }
        let entity = self.commands.spawn(self.workshop.part(Kit::build(draw), |coats| &coats.glow)).id();
        if let Some((_, old)) = self.drawn.replace((key, entity)) {
            self.commands.entity(old).despawn();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pen {
    Solid,
    Dashed,
}

fn drape_circle(kit: &mut Kit, board: &Board, circle: Circle, paint: Paint, pen: Pen) {
    let steps = ((circle.radius * 5.0) as usize).clamp(10, 100) * 4;
    let outline: Vec<Point> = Bearing::default().round(steps).map(|out| circle.centre + out * circle.radius).collect();
    drape(kit, board, &outline, paint, pen);
}

fn drape_oblong(kit: &mut Kit, board: &Board, centre: Point, half: Point, paint: Paint) {
    const STEPS: u8 = 48;
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| centre + Point::new(half.x * x, half.y * y));
    let side = |side: usize| {
        (0..STEPS).map(move |step| corners[side].lerp(corners[(side + 1) % 4], f64::from(step) / f64::from(STEPS)))
    };
    drape(kit, board, &(0..4).flat_map(side).collect::<Vec<_>>(), paint, Pen::Solid);
}

/// A clockwise outline that follows the ground up and down, and stops at the table's edge. Its dark edging shows it on any ground.
fn drape(kit: &mut Kit, board: &Board, outline: &[Point], paint: Paint, pen: Pen) {
    for (half_width, paint) in [(0.115, Paint::of([10, 12, 18]).alpha(0.6)), (0.06, paint)] {
        for step in (0..outline.len()).filter(|step| pen == Pen::Solid || step % 4 < 2) {
            let (from, to) = (outline[step], outline[(step + 1) % outline.len()]);
            let (middle, inward) = (from.lerp(to, 0.5), (to - from).unit().right() * half_width);
            if board.holds(Circle::new(middle, 0.0)) {
                let height = board.level(middle) + f64::from(LIFT) * 1.3;
                kit.face(
                    &[from - inward, from + inward, to + inward, to - inward].map(|corner| world(corner, height)),
                    paint,
                );
            }
        }
    }
}
