//! The terrain: an entity with a collider for each tile and each solid piece of scenery.

mod crumbling;
mod map;
pub mod painting;
mod rim;
mod scenery;
mod tiles;

pub use crumbling::Slab;
pub use map::{Survey, map_height};
#[cfg(test)]
pub use scenery::collapse::Debris;
pub use scenery::loose::Loose;

use super::playback::{NewStage, OfStage};
use super::setting::Setting;
use super::space::{turned, world};
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use farside_engine::board::{Board, Ground, Obstacle, Outline, Scenery, Tile};
use scenery::collapse;

/// How far the ground goes down below its open level.
const THICKNESS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Loose>()
        .add_systems(Update, lay_terrain.in_set(Frame::Stage).run_if(ground_is_new))
        .add_systems(Update, (crumbling::break_off, collapse::break_up).in_set(Frame::Cue))
        .add_systems(Update, crumbling::drop_slabs.in_set(Frame::Animate));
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
