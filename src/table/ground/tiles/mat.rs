//! The player's own picture, over all ground but that which has a look of its own for a rule's sake.

use crate::table::ground::TerrainTile;
use crate::table::kit::{Kit, Paint};
use crate::table::space::world;
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};

pub fn mesh<'a>(tiles: impl Iterator<Item = &'a TerrainTile>, board: &Board) -> Mesh {
    let mesh = Kit::build(|kit| {
        for tile in tiles.filter(|tile| matches!(tile.tile.ground, Ground::Open | Ground::Rough)) {
            let ((least, most), rough) = (tile.corners(board), tile.tile.ground == Ground::Rough);
            kit.plate(least, most, Paint(Vec4::ONE).times(if rough { super::land::ROUGH } else { 1.0 }));
        }
    });
    let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|places| places.as_float3()).unwrap_or_default();
    let uvs: Vec<Vec2> = places.iter().map(|[x, _, z]| Vec2::new(*x, *z) / world(board.size(), 0.0).xz()).collect();
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
}
