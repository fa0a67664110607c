//! Pictures of what lies far below. Each has one channel, from trough to crest, and is lit from its south.

use crate::table::lighting::material::picture;
use crate::table::space::hash;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use farside_engine::environment::Relief;
use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, FastNoiseLite, NoiseType};

const TEXELS: usize = 768;

fn cells(distance: CellularDistanceFunction, measure: CellularReturnType) -> FastNoiseLite {
    let mut cells = FastNoiseLite::with_seed(4);
    cells.set_frequency(Some(1.0));
    cells.set_noise_type(Some(NoiseType::Cellular));
    cells.set_cellular_distance_function(Some(distance));
    cells.set_cellular_return_type(Some(measure));
    cells
}

fn heights(relief: Relief) -> Vec<f32> {
    let mut swell = FastNoiseLite::with_seed(11);
    swell.set_frequency(Some(1.0));
    let domes = cells(CellularDistanceFunction::EuclideanSq, CellularReturnType::Distance);
    let floes = cells(CellularDistanceFunction::Euclidean, CellularReturnType::Distance2Sub);
    let height = |index: usize| {
        let (x, y) = ((index % TEXELS) as f32, (index / TEXELS) as f32);
        let wave = |frequency: f32| swell.get_noise_2d(x * frequency, y * frequency + 900.0 * frequency);
        let (slow, ripple) = (wave(0.0062), wave(0.05));
        let warped = |cells: &FastNoiseLite, frequency: f32| {
            cells.get_noise_2d((x + 1.2 * ripple) * frequency, (y + 14.0 * slow) * frequency)
        };
        let dome = |frequency: f32| -warped(&domes, frequency) - 0.78;
        let ridge = |frequency: f32| 0.35 - (wave(frequency).powi(2) + 0.004).sqrt();
        let crack = |frequency: f32, width: f32| 1.0 - ((warped(&floes, frequency) + 1.0) / width).min(1.0);
        0.5 + match relief {
            Relief::Clouds => 0.26 * slow + 0.46 * dome(0.024) + 0.24 * dome(0.058) + 0.09 * dome(0.13),
            Relief::Ridges => 0.26 * (slow + ridge(0.011)) + 0.1 * ridge(0.029) + 0.025 * ripple + 0.012 * wave(0.14),
            Relief::Craters => 0.06 + 0.14 * slow + 0.015 * ripple + 0.008 * wave(0.16),
            Relief::Ice => 0.24 + 0.12 * slow + 0.01 * ripple - 0.26 * crack(0.014, 0.09) - 0.1 * crack(0.04, 0.14),
            Relief::Dunes => {
                let along = ((y + 0.4 * x + 26.0 * slow + 5.0 * wave(0.021)) / 15.0).rem_euclid(1.0);
                0.17 * slow + (0.07 + 0.04 * slow) * (along / 0.35).min((1.0 - along) / 0.65) + 0.008 * ripple
            }
            Relief::Belts => {
                let latitude = y + 0.3 * x + 9.0 * slow + 6.0 * wave(0.024) + 2.0 * ripple;
                0.04 + 0.26 * (latitude * 0.075).sin() + 0.1 * (latitude * 0.23).sin() + 0.07 * dome(0.07)
            }
        }
    };
    let mut heights: Vec<f32> = (0..TEXELS * TEXELS).map(height).collect();
    (0..900).filter(|_| relief == Relief::Craters).for_each(|crater| dig(&mut heights, crater));
    heights
}

/// A bowl with a raised rim.
fn dig(heights: &mut [f32], crater: i32) {
    let centre = Vec2::new(hash(crater, 31), hash(crater * 7, 32)) * TEXELS as f32;
    let radius = 2.5 + 5.0 * hash(crater, 33) + 26.0 * hash(crater, 34).powi(14);
    let span = |middle: f32| (middle - radius * 1.6) as usize..((middle + radius * 1.6) as usize).min(TEXELS);
    for (x, y) in span(centre.y).flat_map(|y| span(centre.x).map(move |x| (x, y))) {
        let out = Vec2::new(x as f32, y as f32).distance(centre) / radius;
        let profile = (out.powi(4) - 0.7).min(0.3 * ((1.6 - out).max(0.0) / 0.6).powi(2));
        heights[y * TEXELS + x] += profile * 0.03 * radius.sqrt();
    }
}

pub fn picture_of(relief: Relief) -> Image {
    let heights = heights(relief);
    let contrast = match relief {
        Relief::Clouds => 1.6,
        Relief::Belts | Relief::Ice => 0.5,
        Relief::Ridges => 2.2,
        Relief::Craters | Relief::Dunes => 3.2,
    };
    let texels = (0..heights.len()).map(|index| {
        let sunward = heights.get(index + 3 * TEXELS).unwrap_or(&heights[index]);
        let lit = (heights[index] - 0.5) * 0.95 + 0.5 + (heights[index] - sunward) * contrast;
        (SmoothStepCurve.sample_clamped(lit).powf(0.75) * 255.0) as u8
    });
    picture(UVec2::splat(TEXELS as u32), texels.collect(), TextureFormat::R8Unorm)
}
