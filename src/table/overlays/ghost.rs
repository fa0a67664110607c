//! A see-through copy of the selected unit, where the order under the pointer would leave it.

use crate::play::{Intent, Play};
use crate::table::lighting::coats::Workshop;
use crate::table::space::{on_ground, turned};
use crate::table::{Cabinet, models};
use bevy::prelude::*;
use farside_engine::game::UnitId;

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub(super) struct Ghost {
    unit: UnitId,
    model: usize,
}

pub(super) fn show_ghost(
    mut commands: Commands,
    mut ghosts: Query<(Entity, &Ghost, &mut Transform, &mut Visibility)>,
    play: Res<Play>,
    (intent, cabinet): (Res<Intent>, Res<Cabinet>),
    mut workshop: Workshop,
) {
    let table = play.shown.table();
    let travel = intent.proposal.as_ref().and_then(|proposal| proposal.preview.travel.as_ref());
    for (entity, ghost, mut transform, mut visibility) in &mut ghosts {
        let place = travel.and_then(|(travel, facing)| {
            Some((travel.tracks.iter().find(|track| track.model == ghost.model)?, facing))
        });
        visibility.set_if_neq(if place.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if Some(ghost.unit) != intent.selected || workshop.coats.is_changed() || cabinet.is_changed() {
            commands.entity(entity).despawn();
        } else if let Some((track, facing)) = place {
            *transform =
                Transform::from_translation(on_ground(track.end(), table.board())).with_rotation(turned(*facing));
        }
    }
    let Some(unit) = intent.selected.filter(|_| ghosts.is_empty()) else { return };
    for (model, _) in table.piece(unit).standing() {
        let ghost = commands.spawn(Ghost { unit, model }).id();
        for (pivot, mesh) in models::ghost(table.miniature(unit), model, &cabinet) {
            commands.spawn((
                ChildOf(ghost),
                Transform::from_translation(pivot),
                workshop.part(mesh, |coats| &coats.ghost),
            ));
        }
    }
}
