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
use farside_engine::geometry::{Bearing, Circle};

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

/// A circle that follows the ground up and down, and stops at the table's edge. A dark edging shows it on any ground.
fn drape_circle(kit: &mut Kit, board: &Board, circle: Circle, paint: Paint, pen: Pen) {
    let steps = ((circle.radius * 5.0) as usize).clamp(10, 100) * 4;
    let ways: Vec<_> = Bearing::default().round(steps).collect();
    for (half_width, paint) in [(0.115, Paint::of([10, 12, 18]).alpha(0.6)), (0.06, paint)] {
        for step in (0..steps).filter(|step| pen == Pen::Solid || step % 4 < 2) {
            let (from, to) = (ways[step], ways[(step + 1) % steps]);
            let middle = circle.centre + (from + to) * (circle.radius / 2.0);
            if board.holds(Circle::new(middle, 0.0)) {
                let height = board.level(middle) + f64::from(LIFT) * 1.3;
                let corner = |way, out: f64| world(circle.centre + way * (circle.radius + out * half_width), height);
                kit.face(&[corner(from, 1.0), corner(from, -1.0), corner(to, -1.0), corner(to, 1.0)], paint);
            }
        }
    }
}
