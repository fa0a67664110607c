//! A model that stands behind terrain shows through it, in stripes of its side's colour.

use crate::play::Play;
use crate::table::motion::falls::Falling;
use crate::table::motion::flight::Altitude;
use crate::table::motion::units::Unit;
use crate::table::space::flat;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::geometry::Circle;

const STEP: f32 = 0.4;
const STEPS: u8 = 50;

/// A copy of one part of that model.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct Silhouette(pub Entity);

/// The depth test picks the pixels. This only spares drawing every model twice.
pub fn show_silhouettes(
    mut silhouettes: Query<(&Silhouette, &mut Visibility)>,
    models: Query<(Entity, &Unit, &Transform, Option<&Altitude>), Without<Falling>>,
    camera: Single<&Transform, With<Camera3d>>,
    play: Res<Play>,
) {
    let table = play.shown.table();
    let screened = models.iter().filter(|(_, unit, place, altitude)| {
        let knees = altitude.map_or(table.miniature(unit.id).height.0 as f32 * 0.3, |Altitude(height)| *height);
        screened(place.translation + Vec3::Y * knees, camera.translation, table.board())
    });
    let screened: Vec<Entity> = screened.map(|(entity, ..)| entity).collect();
    for (Silhouette(model), mut visibility) in &mut silhouettes {
        visibility.set_if_neq(if screened.contains(model) { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn screened(place: Vec3, eye: Vec3, board: &Board) -> bool {
    (1..=STEPS)
        .map(|step| place.move_towards(eye, f32::from(step) * STEP))
        .any(|point| board.holds(Circle::new(flat(point), 0.0)) && f64::from(point.y) < board.level(flat(point)))
}
