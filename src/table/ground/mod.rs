//! The terrain: an entity with a collider for each tile and each solid piece of scenery, and one mesh to show them all.

mod city;
mod collapse;
mod crumbling;
mod crust;
mod deck;
mod flora;
mod form;
mod land;
mod litter;
mod loose;
mod map;
mod mat;
mod rim;
mod roads;
mod scenery;
mod wear;
mod works;

#[cfg(test)]
pub use collapse::Debris;
pub use crumbling::Slab;
pub use loose::Loose;
pub use map::{Survey, map_height};

use super::kit::Kit;
use super::material::{Lighting, TableMaterial, Workshop, pictured};
use super::overlays::Sheet;
use super::own::{Cabinet, Piece, Stocking};
use super::playback::{NewStage, OfStage};
use super::setting::Setting;
use super::space::{turned, world};
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use farside_engine::board::{Board, Ground, Obstacle, Outline, Scenery, Tile};
use farside_engine::game::{Table, Wear};

/// How far the ground goes down below its open level.
const THICKNESS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Loose>()
        .add_systems(Update, lay_terrain.in_set(Frame::Stage).run_if(ground_is_new))
        .add_systems(Update, (crumbling::break_off, collapse::break_up).in_set(Frame::Cue))
        .add_systems(Update, crumbling::drop_slabs.in_set(Frame::Animate));
}

pub fn looks(app: &mut App) {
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

fn ground_is_new(
    mut new_stage: MessageReader<NewStage>,
    (play, loose): (Res<Play>, Res<Loose>),
    mut laid: Local<Option<(usize, Setting, Vec<usize>)>>,
) -> bool {
    let now = Some((play.shown.table().board().revision(), Setting::of(play.shown.table()), loose.lifted.clone()));
    (new_stage.read().count() > 0) | (std::mem::replace(&mut *laid, now) != *laid)
}

/// It is laid afresh whenever the ground changes.
#[derive(Component, Default)]
#[require(OfStage)]
struct OfGround;

/// One square of the board. An empty one has no collider.
#[derive(Component, Clone, Copy, Debug)]
pub struct TerrainTile {
    pub column: isize,
    pub row: isize,
    pub tile: Tile,
}

/// One piece of scenery, as it stood when the ground was laid. A solid one has a collider.
#[derive(Component)]
pub struct Landmark {
    pub index: usize,
    piece: Scenery,
    top: f64,
}

/// One side of a tile, where the ground beyond it is lower or missing.
struct Brink {
    /// Along its top, left to right as seen from outside.
    ends: [Vec3; 2],
    out: Vec3,
    /// The height of the ground beyond, if there is any.
    foot: Option<f32>,
}

impl TerrainTile {
    /// The north-west and south-east corners of its top.
    fn corners(&self, board: &Board) -> (Vec3, Vec3) {
        let size = board.tile_size() as f32;
        let least = Vec3::new(self.column as f32 * size, self.tile.height.0 as f32, self.row as f32 * size);
        (least, least + Vec3::new(size, 0.0, size))
    }

    /// Each side's ends, left to right as seen from outside; the way out; and the ground beyond, if there is any.
    fn sides(&self, board: &Board) -> impl Iterator<Item = ([Vec3; 2], Vec3, Option<Tile>)> {
        let (least, most) = self.corners(board);
        let (centre, half) = (least.midpoint(most), (most.x - least.x) / 2.0);
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().map(move |(east, south)| {
            let beyond = board.tile(self.column + east, self.row + south).filter(|tile| tile.ground != Ground::Empty);
            let out = Vec3::new(east as f32, 0.0, south as f32);
            let along = Vec3::Y.cross(out);
            ([centre + (out - along) * half, centre + (out + along) * half], out, beyond)
        })
    }

    fn brinks(&self, board: &Board) -> impl Iterator<Item = Brink> {
        let lower =
            self.sides(board).filter(|(.., beyond)| beyond.is_none_or(|beyond| beyond.height.0 < self.tile.height.0));
        lower.map(|(ends, out, beyond)| Brink { ends, out, foot: beyond.map(|tile| tile.height.0 as f32) })
    }
}

fn lay_terrain(mut commands: Commands, play: Res<Play>, old: Query<Entity, With<OfGround>>) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let board = play.shown.table().board();
    let half = board.tile_size() as f32 / 2.0;
    for (column, row) in (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (column, row))) {
        let Some(tile) = board.tile(column as isize, row as isize) else { continue };
        let depth = tile.height.0 as f32 + THICKNESS;
        let centre = world(board.tile_centre(column, row), tile.height.0) - Vec3::Y * depth / 2.0;
        let terrain = TerrainTile { column: column as isize, row: row as isize, tile };
        let mut entity = commands.spawn((OfGround, terrain, Transform::from_translation(centre)));
        if tile.ground != Ground::Empty {
            entity.insert(Collider::cuboid(half, depth / 2.0, half));
        }
    }
    for (index, (piece, patch)) in board.scenery().iter().zip(board.patches()).enumerate() {
        let half_height = piece.height.0 as f32 / 2.0;
        let collider = match piece.shape {
            Outline::Oblong(wide, deep) => Collider::cuboid(wide.0 as f32 / 2.0, half_height, deep.0 as f32 / 2.0),
            Outline::Round(across) => Collider::cylinder(half_height, across.0 as f32 / 2.0),
        };
        let place = Transform::from_translation(world(piece.at, patch.top) - Vec3::Y * half_height);
        let landmark = Landmark { index, piece: piece.clone(), top: patch.top };
        commands
            .spawn((OfGround, landmark, place.with_rotation(turned(piece.turn))))
            .insert_if(collider, || piece.kind == Obstacle::Blocking);
    }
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
