//! One mesh for all the tiles and scenery, and others for what changes more often.

use super::scenery::{self, collapse, form, loose, wear};
use super::tiles::{deck, land, mat};
use super::{Loose, OfGround, Slab, THICKNESS, TerrainTile, ground_is_new, lay_terrain, rim};
use crate::app::Frame;
use crate::play::Play;
use crate::table::kit::Kit;
use crate::table::lighting::coats::{Lighting, Workshop, pictured};
use crate::table::lighting::material::TableMaterial;
use crate::table::overlays::Sheet;
use crate::table::own::{Cabinet, Piece, Stocking};
use crate::table::setting::Setting;
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::game::{Table, Wear};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_terrain
            .in_set(Frame::Stage)
            .after(Lighting)
            .after(Stocking)
            .after(lay_terrain)
            .run_if(ground_is_new.or_eager(resource_changed::<Cabinet>)),
    )
    .add_systems(Update, loose::show.after(Frame::Stage))
    .add_systems(Update, (paint_slabs, collapse::paint_debris, paint_wear).after(Frame::Cue).before(Frame::Animate));
}

/// A table that began with gaps is a deck. Land that loses a tile stays land.
fn is_floating(table: &Table) -> bool {
    table.first_stage().board.has(Ground::Empty)
}

#[derive(Component)]
#[require(OfGround)]
struct Painted;

fn paint_terrain(
    mut commands: Commands,
    (play, cabinet, loose): (Res<Play>, Res<Cabinet>, Res<Loose>),
    (tiles, old): (Query<&TerrainTile>, Query<Entity, With<Painted>>),
    (mut workshop, mut materials): (Workshop, ResMut<Assets<TableMaterial>>),
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let table = play.shown.table();
    let (board, setting, floating) = (table.board(), &Setting::of(table), is_floating(table));
    let (decor, mut own) = (&table.stage.decor, Vec::new());
    let mat = decor.mat.as_ref().and_then(|file| cabinet.mat(file));
    let mesh = Kit::build(|kit| {
        for (index, (piece, patch)) in board.scenery().iter().zip(board.patches()).enumerate() {
            if loose.lifted.contains(&index) {
                continue;
            }
            let first = table.first_stage().board.scenery().get(index).unwrap_or(piece);
            // A ruin is always the stock one.
            let sculpt = decor.scenery.get(&index).filter(|_| piece == first);
            match sculpt.and_then(|sculpt| cabinet.pieces(sculpt, scenery::room(piece, setting))) {
                Some(pieces) => own.extend(pieces.into_iter().map(|own| (form::site(piece, patch.top), own))),
                None => scenery::build(kit, piece, first, patch.top, setting),
            }
        }
        let build = if floating { deck::build } else { land::build };
        for tile in tiles.iter().filter(|tile| !floating || tile.tile.ground != Ground::Empty) {
            build(kit, tile, board, setting, mat.is_some());
        }
        rim::build(kit, board, floating);
        kit.put_highest_first();
    });
    let mat = mat.map(|picture| Piece { mesh: mat::mesh(tiles.iter(), board), picture: Some(picture) });
    let flat = mat.into_iter().chain([Piece { mesh, picture: None }]).map(|piece| (Transform::IDENTITY, piece));
    for (place, Piece { mesh, picture }) in own.into_iter().chain(flat) {
        let coat = pictured(&workshop.coats.solid, &picture, &mut materials);
        commands.spawn((Painted, place, Mesh3d(workshop.meshes.add(mesh)), MeshMaterial3d(coat)));
    }
}

/// It has a mesh of its own, since it changes far more often than the ground.
fn paint_wear(mut sheet: Sheet<(usize, Vec<Wear>)>, play: Res<Play>) {
    let (table, board) = (play.shown.table(), play.shown.table().board());
    sheet.show((board.revision(), table.wear.clone()), |kit| {
        for ((piece, patch), wear) in board.scenery().iter().zip(board.patches()).zip(&table.wear) {
            if *wear != Wear::default() {
                wear::build(kit, piece, patch.top, *wear);
            }
        }
    });
}

fn paint_slabs(
    mut commands: Commands,
    play: Res<Play>,
    slabs: Query<(Entity, &Slab), Added<Slab>>,
    mut workshop: Workshop,
) {
    let table = play.shown.table();
    let (setting, size) = (Setting::of(table), table.board().tile_size() as f32);
    let paint = if is_floating(table) { deck::steel(&setting.look) } else { setting.soil() };
    for (entity, slab) in &slabs {
        let depth = slab.tile.tile.height.0 as f32 + THICKNESS;
        let mesh = Kit::build(|kit| kit.block(Vec3::Y * -depth / 2.0, Vec3::new(size, depth, size), paint));
        commands.entity(entity).insert(workshop.part(mesh, |coats| &coats.solid));
    }
}
