//! The terrain's shade, occlusion and grain, baked into a picture of the table from above.

use crate::table::lighting::light::shade_is_a_rule;
use crate::table::lighting::material::picture;
use crate::table::space::{hash, world};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use farside_engine::board::{Board, Ground, SceneryLook};
use farside_engine::environment::Sun;
use farside_engine::game::Stage;
use farside_engine::geometry::Point;
use fastnoise_lite::{FastNoiseLite, FractalType};
use std::sync::LazyLock;

const MOST_TEXELS: usize = 720;
/// How far from a wall the ground is darkened, in inches.
const OCCLUSION_REACH: f64 = 0.45;
/// No scenery is narrower, in inches, so none can slip between samples that are this close.
const NARROWEST_SCENERY: f64 = 0.2;

/// All that the map depends on.
#[derive(Clone, PartialEq)]
pub struct Survey {
    board: Board,
    sun: Sun,
    /// Shade is a rule here, so nothing else may darken the ground.
    strict: bool,
}

/// The height that a full channel stands for.
pub fn map_height(board: &Board) -> f32 {
    board.patches().iter().map(|patch| patch.top as f32 + 1.0).fold(12.75, f32::max)
}

struct Grid {
    wide: usize,
    deep: usize,
    texel: f64,
}

impl Grid {
    fn place(&self, column: usize, row: usize) -> Point {
        Point::new(column as f64 + 0.5, row as f64 + 0.5) * self.texel
    }

    fn each<T>(&self, value: impl Fn(usize, usize) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.wide * self.deep);
        (0..self.deep).for_each(|row| values.extend((0..self.wide).map(|column| value(column, row))));
        values
    }

    /// Whether the values are the same from `before` texels north-west of one to `after` south-east of it.
    fn is_even<T: PartialEq>(&self, values: &[T], (column, row): (usize, usize), [before, after]: [usize; 2]) -> bool {
        let span = |at: usize, count: usize| at.saturating_sub(before)..(at + after + 1).min(count);
        let own = &values[row * self.wide + column];
        span(row, self.deep)
            .all(|row| values[row * self.wide..][span(column, self.wide)].iter().all(|other| other == own))
    }
}

impl Survey {
    pub fn of(stage: &Stage) -> Self {
        Self { board: stage.board.clone(), sun: stage.world.sun, strict: shade_is_a_rule(stage) }
    }

    pub fn bake(&self) -> Image {
        let (board, size, full) = (&self.board, self.board.size(), map_height(&self.board));
        let texel = size.x.max(size.y) / MOST_TEXELS as f64;
        let grid = Grid { wide: (size.x / texel).round() as usize, deep: (size.y / texel).round() as usize, texel };
        let surfaces = grid.each(|column, row| board.surface(grid.place(column, row)));
        let heights: Vec<f32> = surfaces.iter().map(|surface| surface.level as f32).collect();
        let (ceilings, sunlit) = (self.ceilings(&grid, self.thinned(&grid, &heights)), self.sunlit(&grid));
        let reach = (OCCLUSION_REACH / texel).ceil() as usize;
        let around = blurred(&blurred(&heights, 1, grid.wide, reach), grid.wide, grid.deep, reach);
        let darkest = if self.strict { 0.0 } else { 0.42 };

        let channel = |share: f32| (share * 255.0 + 0.5) as u8;
        let texels = grid.each(|column, row| {
            let index = row * grid.wide + column;
            let open = 1.0 - ((around[index] - heights[index]) * 0.55).clamp(0.0, darkest);
            let ground = if surfaces[index].ground == Ground::Empty { 1.0 } else { heights[index] / full };
            let grain = GRAIN[row * MOST_TEXELS + column];
            [channel(ceilings[index] / full), channel(sunlit[index]), channel(open * grain), channel(ground)]
        });
        picture(UVec2::new(grid.wide as u32, grid.deep as u32), texels.into_flattened(), TextureFormat::Rgba8Unorm)
    }

    /// The share of each texel that the engine says is in the sun. It is asked closely only near the shade's edge.
    fn sunlit(&self, grid: &Grid) -> Vec<f32> {
        let lit = |point| !self.board.is_shaded(point, self.sun);
        let stride = ((NARROWEST_SCENERY / grid.texel) as usize).max(1);
        let coarse = Grid { wide: grid.wide / stride + 1, deep: grid.deep / stride + 1, texel: grid.texel };
        // A thinner shadow than the samples can catch hugs whatever casts it, so each change of level is an edge too.
        let sample = |point| (lit(point), self.board.level(point));
        let samples = coarse.each(|column, row| sample(grid.place(column * stride, row * stride)));
        let even = coarse.each(|column, row| coarse.is_even(&samples, (column, row), [1, 2]));
        let block = |column: usize, row: usize| row / stride * coarse.wide + column / stride;
        let centres = grid.each(|column, row| match block(column, row) {
            block if even[block] => samples[block].0,
            _ => lit(grid.place(column, row)),
        });
        grid.each(|column, row| {
            let centre = f32::from(centres[row * grid.wide + column]);
            if even[block(column, row)] || grid.is_even(&centres, (column, row), [1, 1]) {
                return centre;
            }
            let offsets = [(0.2, 0.45), (0.45, -0.2), (-0.2, -0.45), (-0.45, 0.2)];
            let near = offsets.map(|(x, y)| f32::from(lit(grid.place(column, row) + Point::new(x, y) * grid.texel)));
            (centre + near.iter().sum::<f32>()) / 5.0
        })
    }

    /// The heights with each forest's cut down, or its trees would all be in its own shadow.
    fn thinned(&self, grid: &Grid, heights: &[f32]) -> Vec<f32> {
        let mut heights = heights.to_vec();
        let pieces = self.board.scenery().iter().zip(self.board.patches());
        for (piece, patch) in pieces.filter(|(piece, _)| piece.look == SceneryLook::Forest) {
            let span = |least: f64, most: f64, count: usize| {
                (least / grid.texel) as usize..((most / grid.texel) as usize + 1).min(count)
            };
            let (least, most) = (patch.bounds.least, patch.bounds.most);
            for row in span(least.y, most.y, grid.deep) {
                let line = &mut heights[row * grid.wide..][span(least.x, most.x, grid.wide)];
                let canopy = line.iter_mut().filter(|height| **height == patch.top as f32);
                canopy.for_each(|height| *height -= piece.height.0 as f32 * 0.65);
            }
        }
        heights
    }

    /// How high the shadows reach, for shading walls and models. Each line of texels takes from the one nearer the sun.
    fn ceilings(&self, grid: &Grid, mut ceilings: Vec<f32>) -> Vec<f32> {
        let way = world(self.sun.bearing.direction(), 0.0).xz();
        let (columns, rows) = ((grid.wide, 1), (grid.deep, grid.wide));
        let (way, (lines, line_stride), (length, stride)) =
            if way.x.abs() > way.y.abs() { (way, columns, rows) } else { (way.yx(), rows, columns) };
        let drop = (grid.texel / self.sun.shadow_length()) as f32 / way.x.abs();
        let start = |step: usize| line_stride * if way.x > 0.0 { lines - 1 - step } else { step };
        let slant = |step: usize| (step as f32 * way.y / way.x.abs()).round() as isize;
        for step in 1..lines {
            let (here, before, shift) = (start(step), start(step - 1), slant(step) - slant(step - 1));
            for along in 0..length {
                if let Some(sunward) = along.checked_add_signed(shift).filter(|sunward| *sunward < length) {
                    let cast = ceilings[before + sunward * stride] - drop;
                    ceilings[here + along * stride] = ceilings[here + along * stride].max(cast);
                }
            }
        }
        ceilings
    }
}

static GRAIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut noise = FastNoiseLite::with_seed(5);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(2));
    noise.set_fractal_lacunarity(Some(5.3));
    noise.set_frequency(Some(0.0165));
    Grid { wide: MOST_TEXELS, deep: MOST_TEXELS, texel: 1.0 }.each(|column, row| {
        let speckle = hash(column as i32, row as i32) - 0.5;
        0.5 + 0.06 * noise.get_noise_2d(column as f32, row as f32) + 0.035 * speckle
    })
});

/// A box blur along one axis, whose texels are `stride` apart and `length` to a line.
fn blurred(values: &[f32], stride: usize, length: usize, reach: usize) -> Vec<f32> {
    let (mut means, mut sums) = (vec![0.0; values.len()], vec![0.0; length + 1]);
    for line in 0..values.len() / length {
        let first = if stride == 1 { line * length } else { line };
        (0..length).for_each(|along| sums[along + 1] = sums[along] + values[first + along * stride]);
        for along in 0..length {
            let (from, to) = (along.saturating_sub(reach), (along + reach + 1).min(length));
            means[first + along * stride] = (sums[to] - sums[from]) / (to - from) as f32;
        }
    }
    means
}
