//! A tile of a floating platform: plating, warning stripes at each drop, and the works that hold it up.

use crate::table::ground::{Brink, THICKNESS, TerrainTile};
use crate::table::kit::{Kit, Paint};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};
use farside_engine::environment::Scenic;

const SEAM: f32 = 0.05;
const STRIPE_WIDTH: f32 = 0.2;

pub fn steel(look: &Scenic) -> Paint {
    Paint::of([126, 134, 144]).mix(Paint::of(look.ground.0), 0.25)
}

pub fn build(kit: &mut Kit, tile: &TerrainTile, board: &Board, setting: &Setting, matted: bool) {
    let look = &setting.look;
    let (least, most) = tile.corners(board);
    let (column, row) = (tile.column as i32, tile.row as i32);
    let steel =
        steel(look).times(0.88 + 0.2 * hash(column / 2, row / 2) + 0.08 * hash(column, row) + 0.12 * least.y.min(2.0));
    let (seam, inner) = (steel.times(0.5), least + Vec3::new(SEAM, 0.0, SEAM));
    let plain = !super::crust::build(kit, tile, board, steel, setting) && !matted;
    if plain {
        kit.plate(least, most.with_z(inner.z), seam);
        kit.plate(least.with_z(inner.z), most.with_x(inner.x), seam);
        kit.plate(inner, most, steel);
    }

    let (centre, size) = (least.midpoint(most) + Vec3::Y * 0.015, most.x - least.x);
    let brinks: Vec<Brink> = tile.brinks(board).collect();
    if tile.tile.ground == Ground::Rough {
        for piece in 0..4 {
            let offset =
                Vec3::new(hash(column + piece, row + 7) - 0.5, 0.06, hash(column - 3, row + piece) - 0.5) * size * 0.7;
            let strewn = Transform::from_translation(centre + offset)
                .with_rotation(Quat::from_rotation_y(6.0 * hash(piece, row)));
            kit.within(strewn, |kit| kit.chip(Vec3::ZERO, Vec3::new(0.55, 0.16, 0.28), Paint::of([136, 92, 60])));
        }
    } else if plain && brinks.is_empty() && hash(row, column + 40) < 0.09 {
        for slat in [-0.27, -0.09, 0.09, 0.27] {
            kit.stripe(
                centre + Vec3::new(-0.3, 0.0, slat) * size,
                centre + Vec3::new(0.3, 0.0, slat) * size,
                0.1 * size,
                steel.times(0.42),
            );
        }
    } else if plain && brinks.is_empty() && hash(row + 9, column) < 0.04 {
        kit.rod(centre, centre + Vec3::Y * 0.03, [0.36 * size, 0.32 * size], 10, steel.times(0.72));
    }
    for brink in &brinks {
        edge(kit, brink, steel, hash(column * 3 + brink.out.x as i32, row * 5 + brink.out.z as i32));
    }
    if brinks.is_empty() && column % 4 == 2 && row % 4 == 2 {
        lift_engine(kit, centre.with_y(-THICKNESS), size);
    }
}

fn edge(kit: &mut Kit, &Brink { ends: [left, right], out, foot }: &Brink, steel: Paint, luck: f32) {
    let wall = |kit: &mut Kit, top: f32, bottom: f32, lean: f32, paints: [Paint; 2]| {
        let back = out * -lean;
        let corners =
            [(left + back).with_y(bottom), (right + back).with_y(bottom), right.with_y(top), left.with_y(top)];
        kit.blend(&[
            (corners[0], paints[1]),
            (corners[1], paints[1]),
            (corners[2], paints[0]),
            (corners[3], paints[0]),
        ]);
    };
    let hull = Paint::of([66, 74, 88]);
    wall(kit, left.y, left.y - 0.16, 0.0, [steel.times(1.5); 2]);
    wall(kit, left.y - 0.16, foot.unwrap_or(-THICKNESS), 0.0, [hull, hull.times(0.6)]);
    if foot.is_some() {
        let inside = Vec3::Y * 0.02 - out * 0.05;
        return kit.stripe(left + inside, right + inside, 0.1, Paint::of([226, 230, 234]));
    }

    let inside = Vec3::Y * (0.02 + 0.004 * out.x.abs()) - out * STRIPE_WIDTH / 2.0;
    for dash in 0..4 {
        let [from, to] = [dash, dash + 1].map(|step| left.lerp(right, step as f32 / 4.0) + inside);
        kit.stripe(from, to, STRIPE_WIDTH, Paint::of(if dash % 2 == 0 { [240, 190, 40] } else { [36, 36, 40] }));
    }
    wall(kit, -THICKNESS, -THICKNESS - 0.8, 0.7, [hull.times(0.5), hull.times(0.3)]);
    let middle = left.midpoint(right).with_y(-0.5);
    let along = (right - left).normalize();
    let lamp = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| middle + out * 0.01 + along * 0.22 * x + Vec3::Y * 0.04 * y);
    kit.face(&lamp, Paint::of([150, 232, 255]).glowing());
    if luck < 0.16 {
        let tank = middle.with_y(-2.1) - out * 0.55;
        kit.ball(tank, Vec3::new(0.62, 0.85, 0.62), 8, Paint::of([226, 220, 204]));
    } else if luck < 0.42 {
        let top = middle.with_y(-THICKNESS) - out * 0.2;
        kit.rod(top, top.with_y(-2.2 - 7.0 * luck) - out * 0.9, [0.11, 0.05], 4, hull);
    }
}

fn lift_engine(kit: &mut Kit, under: Vec3, size: f32) {
    let down = |inches: f32| under - Vec3::Y * inches;
    kit.rod(down(2.6), down(0.1), [0.5 * size, 0.95 * size], 8, Paint::of([70, 76, 90]));
    kit.rod(down(3.4), down(2.6), [0.62 * size, 0.4 * size], 8, Paint::of([44, 48, 58]));
    kit.rod(down(4.8), down(3.4), [0.05, 0.45 * size], 8, Paint::of([170, 232, 255]).glowing());
}
