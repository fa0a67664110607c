//! What surrounds the table: a sea of cloud or a landscape far below, fading into the world's sky.

use super::kit::{Kit, Paint, ring};
use super::material::{Finish, Light, TableMaterial, picture};
use super::playback::{NewStage, OfStage};
use super::space::world;
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::environment::Scenic;
use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};

const TEXELS: usize = 640;
/// For a table 36 across.
const REACH: f32 = 330.0;
const DEPTH: f32 = 42.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, raise_sky.in_set(Frame::Stage).run_if(on_message::<NewStage>));
}

fn raise_sky(
    mut commands: Commands,
    play: Res<Play>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<TableMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let stage = &play.shown.table().stage;
    let (look, size) = (&stage.world.look, stage.board.size());
    let mut light = Light::default();
    light.map = Vec4::new(0.5 / REACH, 0.5 / REACH, 1.0, 0.0);
    let map = images.add(depths(look, stage.board.has(Ground::Empty)));
    let scale = (size.x.max(size.y) as f32 / 36.0).max(1.0);
    commands.spawn((
        OfStage,
        Mesh3d(meshes.add(dome(look))),
        MeshMaterial3d(materials.add(TableMaterial { light, map, finish: Finish::Backdrop })),
        Transform::from_translation(world(size * 0.5, 0.0)).with_scale(Vec3::splat(scale)),
    ));
}

/// A vertex's alpha is how far the sky's colour hides the depths.
fn dome(look: &Scenic) -> Mesh {
    let (horizon, zenith) = (Paint::of(look.horizon.0), Paint::of(look.zenith.0));
    let loops = [
        (0.0, -DEPTH, horizon.alpha(0.04)),
        (0.3, -DEPTH, horizon.alpha(0.1)),
        (0.6, -DEPTH, horizon.alpha(0.45)),
        (1.0, -DEPTH, horizon),
        (1.0, -10.0, horizon.mix(zenith, 0.15)),
        (1.0, 40.0, horizon.mix(zenith, 0.6)),
        (0.9, 130.0, zenith),
        (0.0, 300.0, zenith),
    ];
    Kit::build(|kit| {
        for pair in loops.windows(2) {
            let [outer, inner] = [pair[1], pair[0]].map(|(radius, height, _)| ring(radius * REACH, height, 24));
            kit.band(&outer, &inner, [pair[1].2, pair[0].2]);
        }
    })
}

/// Billows of cloud, or ridges of land, lit from the sun's side.
fn depths(look: &Scenic, cloud: bool) -> Image {
    let mut noise = FastNoiseLite::with_seed(11);
    noise.set_noise_type(Some(NoiseType::OpenSimplex2));
    noise.set_fractal_type(Some(FractalType::None));
    noise.set_frequency(Some(1.0));
    let height = |index: usize| {
        let (x, y) = ((index % TEXELS) as f32, (index / TEXELS) as f32);
        let octaves = [(0.014, 0.5), (0.033, 0.27), (0.074, 0.15), (0.16, 0.06)].into_iter().enumerate();
        let layers = octaves.map(|(octave, (frequency, weight))| {
            let value = noise.get_noise_2d(x * frequency + 31.0 * octave as f32, y * frequency);
            let crease = (value * value + 0.02).sqrt();
            weight
                * if octave == 0 {
                    0.5 + 0.6 * value
                } else if cloud {
                    1.3 * crease
                } else {
                    1.0 - 1.3 * crease
                }
        });
        layers.sum::<f32>()
    };
    let heights: Vec<f32> = (0..TEXELS * TEXELS).map(height).collect();
    let (trough, crest) = (Paint::of(look.depths.0.0), Paint::of(look.depths.1.0));
    let texels = (0..heights.len()).map(|index| {
        let sunward = heights[(index + 2 * TEXELS - 2).min(heights.len() - 1)];
        let lit = (heights[index] - 0.5) * 1.35 + 0.5 + (heights[index] - sunward) * if cloud { 1.7 } else { 2.2 };
        trough.mix(crest, lit.clamp(-0.1, 1.15)).0.to_array().map(|channel| (channel.max(0.0).sqrt() * 255.0) as u8)
    });
    picture(UVec2::splat(TEXELS as u32), texels.collect())
}
