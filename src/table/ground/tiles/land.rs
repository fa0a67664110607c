//! A tile of natural ground: soil on top, and strata down every cliff.

use crate::palette::DANGER;
use crate::table::ground::{Brink, TerrainTile};
use crate::table::kit::{Kit, Paint};
use crate::table::setting::Setting;
use crate::table::space::{flat, hash};
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};
use farside_engine::geometry::Circle;

const STRATUM: f32 = 0.5;
/// How bright rough ground is, beside open ground.
pub const ROUGH: f32 = 0.68;
const SLAB: f32 = 3.0;
/// Things to a square inch.
const LITTER: f32 = 0.085;
const PEBBLES: f32 = 1.4;

pub fn build(kit: &mut Kit, tile: &TerrainTile, board: &Board, setting: &Setting, matted: bool) {
    let (least, most) = tile.corners(board);
    if tile.tile.ground == Ground::Empty {
        // What lies far below is too like the ground for a hole to show against it.
        return kit.plate(least.with_y(-SLAB), most, Paint::of([10, 8, 12]).glowing());
    }
    let (soil, rock) = (setting.soil(), setting.rock());
    let (stain, rough) =
        (setting.look.stain.map_or(soil, |stain| Paint::of(stain.0)), tile.tile.ground == Ground::Rough);
    let top = |at: Vec3| {
        let blot = (at.x * 0.31 + 2.0 * (at.z * 0.23).sin()).sin() * (at.z * 0.37 + 1.5 * (at.x * 0.17).cos()).sin();
        let paint = soil.mix(stain, (blot * 1.6).clamp(0.0, 1.0)).mix(rock, (least.y * 0.14).min(0.6));
        paint.times(
            if rough { ROUGH } else { 0.9 + 0.1 * least.y.min(4.0) } * (0.9 + 0.2 * hash(at.x as i32, at.z as i32)),
        )
    };
    let plain = !super::crust::build(kit, tile, board, soil, setting) && !matted;
    if plain {
        kit.blend(&[least, least.with_z(most.z), most, least.with_x(most.x)].map(|corner| (corner, top(corner))));
    }

    let (column, row) = (tile.column as i32, tile.row as i32);
    let (middle, side) = (least.midpoint(most), most.x - least.x);
    if plain && !rough && hash(column, row + 99) < LITTER * side * side && !is_built_on(board, middle) {
        let place = middle + Vec3::new(hash(column * 7, row) - 0.5, 0.0, hash(column, row * 7 + 3) - 0.5) * side * 0.4;
        super::litter::strew(kit, place, (side * 0.45).min(1.3), top(place), setting);
    }
    for stone in (0..(side * side * PEBBLES).clamp(2.0, 6.0) as i32).filter(|_| rough) {
        let share = Vec3::new(hash(column * 7 + stone, row), 0.0, hash(column, row * 7 + stone + 3)) * 0.8 + 0.1;
        let size = 0.12 + 0.16 * hash(stone + row, column);
        super::litter::pebble(kit, least + (most - least) * share, size, rock.mix(soil, 0.3));
    }
    for brink in tile.brinks(board) {
        let beyond = flat(brink.ends[0].midpoint(brink.ends[1]) + brink.out * 0.1);
        if brink.foot.is_none() && board.holds(Circle::new(beyond, 0.0)) {
            // A fatal drop must not pass for a step down, even in fog.
            cliff(kit, &brink, rock.times(0.06));
            let inside = Vec3::Y * 0.03 - brink.out * 0.09;
            kit.stripe(brink.ends[0] + inside, brink.ends[1] + inside, 0.18, Paint::of(DANGER).glowing());
        } else {
            cliff(kit, &brink, rock);
        }
    }
}

fn is_built_on(board: &Board, place: Vec3) -> bool {
    board.patches()[..board.scenery().len()].iter().any(|patch| patch.footprint.distance_to(flat(place)) < 0.6)
}

/// The strata bulge a little, but both ends of each keep to the line that is judged.
fn cliff(kit: &mut Kit, &Brink { ends: [left, right], out, foot }: &Brink, rock: Paint) {
    let bottom = foot.unwrap_or(-SLAB);
    // Under the table's edge, strata need not tell a height.
    let stratum = if foot.is_some() { STRATUM } else { 2.0 * STRATUM };
    let layers = ((left.y - bottom) / stratum).ceil().max(1.0) as i32;
    let course = |layer: i32| {
        let height = left.y.lerp(bottom, layer as f32 / layers as f32);
        [0.0, 0.45, 1.0].map(|share| {
            let point = left.lerp(right, share).with_y(height);
            let luck = |salt: i32| hash((point.x * 9.0) as i32 + salt, (point.z * 9.0 + height * 41.0) as i32);
            let free = share > 0.0 && share < 1.0 && layer > 0;
            point + if free { out * 0.2 * luck(0) + Vec3::Y * (luck(5) - 0.9) * 0.2 } else { Vec3::ZERO }
        })
    };
    for layer in 0..layers {
        let (upper, lower) = (course(layer), course(layer + 1));
        let paint = rock.times(0.7 + 0.5 * hash((upper[0].y / STRATUM).round() as i32, 17));
        for part in 0..2 {
            kit.face(&[lower[part], lower[part + 1], upper[part + 1], upper[part]], paint);
        }
    }
    let inside = Vec3::Y * 0.015 - out * 0.05;
    kit.stripe(left + inside, right + inside, 0.1, rock.times(1.9));
}
