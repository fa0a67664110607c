//! Scenery that is being moved about. Each piece is a mesh of its own, so that the ground need not be built again.

use super::form::site;
use crate::play::Play;
use crate::table::ground::scenery;
use crate::table::kit::Kit;
use crate::table::lighting::coats::Workshop;
use crate::table::setting::Setting;
use bevy::prelude::*;
use farside_engine::board::Scenery;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Loose {
    /// The board's own pieces that are not to be drawn, by their places in its list.
    pub lifted: Vec<usize>,
    /// Each with the height of its top.
    pub pieces: Vec<(Scenery, f64)>,
}

/// With the piece that its mesh is of, at the origin and unturned.
#[derive(Component)]
pub struct Carried(Scenery);

pub fn show(
    mut commands: Commands,
    (loose, play): (Res<Loose>, Res<Play>),
    mut shown: Query<(Entity, &Carried, &mut Transform)>,
    mut workshop: Workshop,
) {
    if !loose.is_changed() && !workshop.coats.is_changed() {
        return;
    }
    let mut spare: Vec<_> = shown.iter_mut().collect();
    for (piece, top) in &loose.pieces {
        let (plain, place) = (Scenery { at: default(), turn: default(), ..piece.clone() }, site(piece, *top));
        match spare.iter().position(|(_, carried, _)| carried.0 == plain && !workshop.coats.is_changed()) {
            Some(index) => *spare.swap_remove(index).2 = place,
            None => {
                let setting = Setting::of(play.shown.table());
                let mesh = Kit::build(|kit| scenery::build(kit, &plain, &plain, plain.height.0, &setting));
                commands.spawn((workshop.part(mesh, |coats| &coats.solid), place, Carried(plain)));
            }
        }
    }
    spare.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
}
