//! A tile of road: tarmac, a kerb on each side that leaves it, a centre line, and a crossing at each junction.

use crate::table::ground::TerrainTile;
use crate::table::ground::scenery::city::lamplight;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};
use farside_engine::environment::Landscape;

const KERB: f32 = 0.26;
/// Anything paved that is wider than this both ways is a junction or a square, and has no markings.
const WIDEST_STREET: f32 = 6.0;
const DASH: f32 = 1.5;
const LAMP_SPACING: f32 = 6.0;

pub fn paving(setting: &Setting) -> Paint {
    setting.settled(Paint::of([148, 146, 142]))
}

/// How many more tiles of road there are in a direction.
fn run(board: &Board, from: IVec2, step: IVec2) -> i32 {
    let is_road = |at: IVec2| board.tile(at.x as isize, at.y as isize).is_some_and(|tile| tile.ground == Ground::Road);
    (1..).take_while(|count| is_road(from + step * *count)).count() as i32
}

/// The inches of road across a tile in a direction.
fn width(board: &Board, at: IVec2, across: IVec2) -> f32 {
    (run(board, at, across) + run(board, at, -across) + 1) as f32 * board.tile_size() as f32
}

pub fn build(kit: &mut Kit, tile: &TerrainTile, board: &Board, setting: &Setting) {
    let ((least, most), at) = (tile.corners(board), IVec2::new(tile.column as i32, tile.row as i32));
    let tarmac = Paint::of([70, 72, 80]).mix(setting.settled(Paint::of([70, 72, 80])), 0.22);
    let worn = |corner: Vec3| (corner, tarmac.times(0.88 + 0.24 * hash(corner.x as i32, corner.z as i32)));
    kit.blend(&[least, least.with_z(most.z), most, least.with_x(most.x)].map(worn));
    for ([left, right], out, beyond) in tile.sides(board) {
        if beyond.is_some_and(|beyond| beyond.ground != Ground::Road) {
            let inside = Vec3::Y * (0.026 + 0.004 * out.x.abs()) - out * KERB / 2.0;
            kit.stripe(left + inside, right + inside, KERB, paving(setting).times(1.15));
            let along = left.midpoint(right).dot(out.zyx().abs()) + out.element_sum() * LAMP_SPACING / 4.0;
            if setting.is(Landscape::Cavern) && along.rem_euclid(LAMP_SPACING) < most.x - least.x {
                street_lamp(kit, left.midpoint(right) + inside, out, tarmac);
            }
        }
    }
    let [across, along] = if width(board, at, IVec2::X) < width(board, at, IVec2::Y) {
        [IVec2::X, IVec2::Y]
    } else {
        [IVec2::Y, IVec2::X]
    };
    if width(board, at, across) <= WIDEST_STREET.min(width(board, at, along) - 0.5) {
        markings(kit, least.midpoint(most) + Vec3::Y * 0.012, at, [across, along], board);
    }
}

fn markings(kit: &mut Kit, centre: Vec3, at: IVec2, [across, along]: [IVec2; 2], board: &Board) {
    let (size, level) = (board.tile_size() as f32, |way: IVec2| Vec3::new(way.x as f32, 0.0, way.y as f32));
    let (sideways, ahead, white) = (level(across), level(along), Paint::of([156, 156, 154]));
    let junction =
        |way: &i32| run(board, at, along * *way) > 0 && width(board, at + along * *way, across) > WIDEST_STREET;
    if let Some(way) = [1, -1].into_iter().find(junction) {
        let (bars, edge) = ((size / 0.5).round(), centre + ahead * way as f32 * (size / 2.0 - 0.15));
        for bar in 0..bars as i32 {
            let start = edge + sideways * ((bar as f32 + 0.5) / bars - 0.5) * size;
            kit.stripe(start, start - ahead * way as f32 * 0.75, 0.25, white);
        }
        return;
    }
    // The tile that holds the middle of the street draws its line.
    let offset = run(board, at, across) - run(board, at, -across);
    let dashes = (size / DASH).round().max(1.0);
    for dash in (0..dashes as i32).filter(|_| offset == 0 || offset == 1) {
        let middle = centre + (sideways * offset as f32 / 2.0 + ahead * ((dash as f32 + 0.5) / dashes - 0.5)) * size;
        let half = ahead * size / dashes * 0.28;
        kit.stripe(middle - half, middle + half, 0.13, Paint::of([176, 158, 100]));
    }
}

fn street_lamp(kit: &mut Kit, foot: Vec3, out: Vec3, tarmac: Paint) {
    let lamp = foot + Vec3::Y * 1.3 - out * 0.3;
    kit.tube(foot, lamp, [0.04; 2], 3, Paint::of([40, 42, 50]));
    kit.stump(lamp, 0.12, [0.16, 0.1], 4, lamplight().times(1.3));
    let pool = (foot - out * 1.15).with_y(foot.y - 0.021);
    kit.at(pool, |kit| kit.peak(&ring(1.25, 0.0, 8), Vec3::ZERO, [tarmac, lamplight().times(0.3)]));
}
