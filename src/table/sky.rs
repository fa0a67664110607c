//! What surrounds the table: a sea of cloud or a landscape far below, fading into the world's sky.

use super::kit::{Kit, Paint, ring};
use super::material::{Finish, Light, TableMaterial, picture};
use super::playback::{NewStage, OfStage};
use super::space::world;
use crate::app::Frame;
use crate::play::Play;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::environment::Scenic;
use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, FastNoiseLite, NoiseType};

const TEXELS: usize = 768;
/// The inches that the picture of the depths covers. Beyond that it is mirrored.
const SPREAD: f32 = 230.0;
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
    light.map = Vec4::new(1.0 / SPREAD, 1.0 / SPREAD, 1.0, 0.0);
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
        (0.0, -DEPTH, horizon.alpha(0.02)),
        (0.3, -DEPTH, horizon.alpha(0.06)),
        (0.6, -DEPTH, horizon.alpha(0.4)),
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

/// Heaped domes on a slow swell make cloud; creases make ridges of land.
fn relief(cloud: bool) -> Vec<f32> {
    let mut swell = FastNoiseLite::with_seed(11);
    swell.set_frequency(Some(1.0));
    let mut domes = FastNoiseLite::with_seed(4);
    domes.set_frequency(Some(1.0));
    domes.set_noise_type(Some(NoiseType::Cellular));
    domes.set_cellular_distance_function(Some(CellularDistanceFunction::EuclideanSq));
    domes.set_cellular_return_type(Some(CellularReturnType::Distance));
    let height = |index: usize| {
        let (x, y) = ((index % TEXELS) as f32, (index / TEXELS) as f32);
        let wave = |frequency: f32| swell.get_noise_2d(x * frequency, y * frequency + 900.0 * frequency);
        let (slow, ripple) = (wave(0.0062), wave(0.05));
        let dome =
            |frequency: f32| -domes.get_noise_2d((x + 1.2 * ripple) * frequency, (y + 14.0 * slow) * frequency) - 0.78;
        let ridge = |frequency: f32| 0.35 - (wave(frequency).powi(2) + 0.004).sqrt();
        0.5 + 0.26 * slow
            + match cloud {
                true => 0.46 * dome(0.024) + 0.24 * dome(0.058) + 0.09 * dome(0.13),
                false => 0.26 * ridge(0.011) + 0.1 * ridge(0.029) + 0.025 * ripple + 0.012 * wave(0.14),
            }
    };
    (0..TEXELS * TEXELS).map(height).collect()
}

/// The relief in the world's colours, lit from the sun's side.
fn depths(look: &Scenic, cloud: bool) -> Image {
    let heights = relief(cloud);
    let (trough, crest) = (Paint::of(look.depths.0.0), Paint::of(look.depths.1.0));
    let texels = (0..heights.len()).map(|index| {
        let (x, y) = (index % TEXELS, index / TEXELS);
        let sunward = heights[(y + 3).min(TEXELS - 1) * TEXELS + x.saturating_sub(3)];
        let lit = (heights[index] - 0.5) * 0.95 + 0.5 + (heights[index] - sunward) * if cloud { 1.25 } else { 2.6 };
        let share = SmoothStepCurve.sample_clamped(lit);
        trough.mix(crest, share * share.sqrt()).0.to_array().map(|channel| (channel.sqrt() * 255.0) as u8)
    });
    let mut image = picture(UVec2::splat(TEXELS as u32), texels.collect());
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::MirrorRepeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
