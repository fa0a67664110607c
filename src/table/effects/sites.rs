//! Where on the table each effect belongs.

use crate::table::motion::flight::altitude;
use crate::table::motion::units::{Unit, ride};
use crate::table::space::{flat, on_ground, world};
use bevy::prelude::*;
use farside_engine::game::{Family, Fate, Mark, Table, UnitId};

/// The middle of a model, or of the one that it rides in. None for what is not on the table.
pub fn heart(table: &Table, id: UnitId, model: usize) -> Option<Vec3> {
    if !table.piece(id).deployed {
        return ride(table, id, model).and_then(|carrier| heart(table, carrier.id, carrier.model));
    }
    Some(on_ground(table.piece(id).models[model].at, table.board()) + Vec3::Y * altitude(table, id))
}

/// Where a shot strikes: a model's middle, or the wall that faces the gun. With no gun, it strikes the roof.
pub fn bullseye(table: &Table, mark: Mark, gun: Option<Vec3>) -> Option<Vec3> {
    let patch = match mark {
        Mark::Model(id, model) => return heart(table, id, model),
        Mark::Scenery(piece) => table.board().patches().get(piece)?,
    };
    let middle = patch.footprint.centre();
    let wall = gun.map(flat).and_then(|gun| Some(gun.lerp(middle, patch.footprint.crossing(gun, middle)?.0)));
    Some(wall.map_or(world(middle, patch.top), |wall| world(wall, patch.top * 0.65)))
}

pub fn hearts(table: &Table, id: UnitId) -> Vec<Vec3> {
    table.piece(id).standing().filter_map(|(model, _)| heart(table, id, model)).collect()
}

pub fn nearest(places: &[Vec3], to: Vec3) -> Option<Vec3> {
    places.iter().copied().min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

/// From each model with a weapon of the family to the nearest of the targets. Only the closest model lands a blow.
pub fn lines_of_fire(table: &Table, id: UnitId, family: Family, targets: &[Vec3]) -> Vec<(Vec3, Vec3)> {
    let armed = |model: &usize| family == Family::Fist || table.miniature(id).figurines[*model].arms.contains(&family);
    let muzzles =
        table.piece(id).standing().map(|(model, _)| model).filter(armed).filter_map(|model| heart(table, id, model));
    let mut lines: Vec<_> = muzzles.filter_map(|from| Some((from, nearest(targets, from)?))).collect();
    if matches!(family, Family::Fist | Family::Hammer | Family::Blade | Family::Dozer) {
        lines.sort_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)));
        lines.truncate(1);
    }
    lines
}

/// The models that were shot to pieces on the ground.
pub fn wrecks(table: &Table) -> impl Iterator<Item = Unit> {
    let grounded = table.units().filter(|id| table.piece(*id).deployed && !table.flies(*id));
    grounded.flat_map(|id| {
        let models = table.piece(id).models.iter().enumerate();
        models.filter(|(_, model)| model.fate == Some(Fate::Wrecked)).map(move |(model, _)| Unit { id, model })
    })
}
