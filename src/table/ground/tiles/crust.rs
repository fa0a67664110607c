//! Special ground, on land or on a deck. Lava and unstable ground are broken plates over a bed, with a line along the rule's boundary.

use crate::table::ground::TerrainTile;
use crate::table::kit::{Kit, Paint};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};

/// About how wide a plate is, in inches.
const PLATE: f32 = 1.0;

/// Paints a tile's top, unless it is plain ground. `top` is the paint that it would otherwise have.
pub fn build(kit: &mut Kit, tile: &TerrainTile, board: &Board, top: Paint, setting: &Setting) -> bool {
    let (least, most) = tile.corners(board);
    match tile.tile.ground {
        Ground::Lava => {
            let heat = |at: Vec3| hash((at.x * 4.0) as i32, (at.z * 4.0) as i32);
            let molten = |at: Vec3| Paint::of([236, 62, 10]).mix(Paint::of([255, 196, 48]), heat(at).powi(2)).glowing();
            kit.blend(&[least, least.with_z(most.z), most, least.with_x(most.x)].map(|at| (at, molten(at))));
            for (plate, luck) in plates(tile, board).filter(|(_, luck)| *luck < 0.5) {
                let size = 0.5 + 0.55 * luck;
                kit.face(&shrunk(&plate, size + 0.13, 0.008), Paint::of([168, 30, 10]).glowing());
                kit.face(&shrunk(&plate, size, 0.016), Paint::of([84, 34, 24]).times(0.6 + luck).alpha(0.6));
            }
            border(kit, tile, board, [Paint::of([255, 224, 110]).glowing(), Paint::of([34, 22, 22])]);
        }
        Ground::Unstable => {
            kit.plate(least, most, top.times(0.2));
            let dry = top.mix(Paint::of([226, 204, 150]), 0.3);
            for (plate, luck) in plates(tile, board) {
                kit.face(&shrunk(&plate, 0.86 + 0.09 * luck, 0.012), dry.times(0.8 + 0.4 * luck));
            }
            border(kit, tile, board, [top.times(0.08), Paint::of([250, 226, 160]).alpha(0.6)]);
        }
        Ground::Road => super::roads::build(kit, tile, board, setting),
        _ => return false,
    }
    true
}

/// A jumbled lattice that joins up with the neighbours', each plate with a random number of its own.
fn plates(tile: &TerrainTile, board: &Board) -> impl Iterator<Item = (Vec<Vec3>, f32)> {
    let (least, most) = tile.corners(board);
    let across = ((most.x - least.x) / PLATE).round().max(2.0) as i32;
    let (west, north, pitch) =
        (tile.column as i32 * across, tile.row as i32 * across, (most.x - least.x) / across as f32);
    let corner = move |east: i32, south: i32| {
        let jumble = |step: i32, salt: i32| match step % across {
            0 => step as f32,
            _ => step as f32 + 0.6 * (hash(west + east + salt, north + south) - 0.5),
        };
        least + Vec3::new(jumble(east, 0), 0.0, jumble(south, 77)) * pitch
    };
    (0..across * across).flat_map(move |index| {
        let (east, south) = (index % across, index / across);
        let luck = |salt: i32| hash(west + east, (north + south) * 7 + salt);
        let mut quad = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, z)| corner(east + x, south + z));
        quad.rotate_left((luck(1) * 3.99) as usize);
        let [a, b, c, d] = quad;
        let pieces = match luck(2) {
            ..0.25 => vec![vec![a, b, c, d]],
            ..0.55 => vec![vec![a, b, c], vec![a, c, d]],
            _ => vec![vec![a, b, b.lerp(c, 0.6)], vec![a, b.lerp(c, 0.6), c, d]],
        };
        pieces.into_iter().zip([luck(3), luck(4)])
    })
}

fn shrunk(plate: &[Vec3], scale: f32, lift: f32) -> Vec<Vec3> {
    let centre = plate.iter().sum::<Vec3>() / plate.len() as f32;
    plate.iter().map(|corner| centre.lerp(*corner, scale) + Vec3::Y * lift).collect()
}

/// Two lines just inside each side that faces another ground, the inner one first.
fn border(kit: &mut Kit, tile: &TerrainTile, board: &Board, paints: [Paint; 2]) {
    for ([left, right], out, _) in tile.sides(board).filter(|(.., beyond)| *beyond != Some(tile.tile)) {
        for (paint, (width, lift)) in paints.into_iter().zip([(0.19, 0.022), (0.11, 0.03)]) {
            let inside = Vec3::Y * (lift + 0.003 * out.x.abs()) - out * width / 2.0;
            kit.stripe(left + inside, right + inside, width, paint);
        }
    }
}
