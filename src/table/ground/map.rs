//! The terrain's shadows, occlusion and grain, baked once into a picture of the table from above.

use crate::table::material::picture;
use bevy::prelude::*;
use farside_engine::board::{Board, Ground};
use farside_engine::geometry::Point;
use fastnoise_lite::{FastNoiseLite, FractalType};

/// Towards the sun. It stands in the south-west, so that shadows run along the map's diagonals.
pub const SUN: Vec3 = Vec3::new(-1.0, 1.55, 1.0);
/// The height that a full channel stands for.
pub const MAP_HEIGHT: f32 = 12.75;

const MOST_TEXELS: f64 = 720.0;
/// How far from a wall the ground is darkened, in inches.
const OCCLUSION_REACH: f32 = 0.45;

pub fn bake_map(board: &Board) -> Image {
    let size = board.size();
    let texel = size.x.max(size.y) / MOST_TEXELS;
    let (wide, deep) = ((size.x / texel).round() as usize, (size.y / texel).round() as usize);
    let place = |index: usize| Point::new((index % wide) as f64 + 0.5, (index / wide) as f64 + 0.5) * texel;
    let surfaces: Vec<_> = (0..wide * deep).map(|index| board.surface(place(index))).collect();
    let heights: Vec<f32> = surfaces.iter().map(|surface| surface.level as f32).collect();

    let mut shadow = heights.clone();
    for index in (0..wide * (deep - 1)).rev().filter(|index| index % wide > 0) {
        shadow[index] = shadow[index].max(shadow[index + wide - 1] - texel as f32 * SUN.y);
    }
    // Taken from a little nearer the sun, so that nothing's own height darkens the ground at its sunny foot.
    let cast = |index: usize| shadow[index].min(shadow.get(index + 2 * wide - 2).copied().unwrap_or(0.0));
    let capped: Vec<f32> = heights.iter().map(|height| height.min(MAP_HEIGHT)).collect();
    let reach = (OCCLUSION_REACH / texel as f32).ceil() as usize;
    let around = blurred(&blurred(&capped, 1, wide, reach), wide, deep, reach);

    let mut noise = FastNoiseLite::with_seed(5);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(2));
    noise.set_fractal_lacunarity(Some(5.3));
    noise.set_frequency(Some(0.33));
    let channel = |share: f32| (share.clamp(0.0, 1.0) * 255.0).round() as u8;
    let texels = (0..heights.len()).map(|index| {
        let open = 1.0 - ((around[index] - capped[index]) * 0.55).clamp(0.0, 0.42);
        let speckle = crate::table::space::hash(index as i32, 1) - 0.5;
        let grain = 0.5 + 0.06 * noise.get_noise_2d(place(index).x as f32, place(index).y as f32) + 0.035 * speckle;
        let ground = if surfaces[index].ground == Ground::Empty { 1.0 } else { heights[index] / MAP_HEIGHT };
        [channel(cast(index) / MAP_HEIGHT), channel(open), channel(grain), channel(ground)]
    });
    picture(UVec2::new(wide as u32, deep as u32), texels.collect())
}

/// A box blur along one axis, whose texels are `stride` apart and `length` to a line.
fn blurred(values: &[f32], stride: usize, length: usize, reach: usize) -> Vec<f32> {
    let mean = |index: usize| {
        let along = index / stride % length;
        let near = along.saturating_sub(reach)..(along + reach + 1).min(length);
        near.clone().map(|other| values[index - along * stride + other * stride]).sum::<f32>() / near.len() as f32
    };
    (0..values.len()).map(mean).collect()
}
