//! Paints a world's face onto a flat map, off the main thread, and keeps it as a texture.

use super::continents::is_land;
use super::faces::{Face, Pattern};
use crate::hud::theme::color;
use bevy::math::Vec3;
use bevy::tasks::{AsyncComputeTaskPool, TaskPool};
use bevy_egui::egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use farside_campaign::space::World;
use fastnoise_lite::{CellularReturnType, FastNoiseLite, FractalType, NoiseType};
use std::sync::{Arc, OnceLock};

/// Textures have no smaller copies of their own, so a small globe is given a small one. These are their heights.
const SIZES: [usize; 3] = [20, 56, 168];

/// The best that is ready, for a globe of that radius in pixels.
pub fn texture(ctx: &Context, world: World, radius: f32) -> Option<TextureId> {
    let wanted = SIZES.iter().position(|size| radius * 2.0 < *size as f32 * 1.15).unwrap_or(SIZES.len() - 1);
    SIZES[..=wanted].iter().rev().find_map(|height| painted(ctx, world, *height))
}

fn painted(ctx: &Context, world: World, height: usize) -> Option<TextureId> {
    let begin = || {
        let slot = Arc::new(OnceLock::new());
        let (ctx, filled) = (ctx.clone(), slot.clone());
        let work = async move {
            let image = Brush::new(world).map(height);
            _ = filled.set(ctx.load_texture(world.id(), image, TextureOptions::LINEAR));
        };
        AsyncComputeTaskPool::get_or_init(TaskPool::default).spawn(work).detach();
        slot
    };
    let key = Id::new(("surface", world, height));
    let slot: Arc<OnceLock<TextureHandle>> = ctx.data(|data| data.get_temp(key)).unwrap_or_else(|| {
        let slot = begin();
        ctx.data_mut(|data| data.insert_temp(key, slot.clone()));
        slot
    });
    // A texture reaches the renderer a frame after egui has it.
    let now = ctx.cumulative_frame_nr();
    let since = slot.get().map(|_| ctx.data_mut(|data| *data.get_temp_mut_or(key, now)));
    let ready = slot.get().filter(|_| since.is_some_and(|since| now > since + 1));
    if ready.is_none() {
        ctx.request_repaint();
    }
    ready.map(TextureHandle::id)
}

struct Brush {
    face: Face,
    clouds: FastNoiseLite,
    cells: FastNoiseLite,
}

/// From 0 below `low` to 1 above `high`.
fn step(low: f32, high: f32, value: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

impl Brush {
    fn new(world: World) -> Self {
        let [mut clouds, mut cells] = [0, 1].map(|_| FastNoiseLite::with_seed(world.index() as i32));
        clouds.set_frequency(Some(1.0));
        clouds.set_fractal_type(Some(FractalType::FBm));
        clouds.set_fractal_octaves(Some(4));
        cells.set_frequency(Some(1.0));
        cells.set_noise_type(Some(NoiseType::Cellular));
        cells.set_cellular_return_type(Some(CellularReturnType::Distance));
        Self { face: Face::of(world), clouds, cells }
    }

    fn map(&self, height: usize) -> ColorImage {
        let degrees = |pixel: usize| (pixel as f32 + 0.5) * 180.0 / height as f32;
        let rows = (0..height).flat_map(|row| (0..2 * height).map(move |column| (row, column)));
        let pixels = rows.map(|(row, column)| self.paint(degrees(column) - 180.0, 90.0 - degrees(row)));
        ColorImage::new([2 * height, height], pixels.collect())
    }

    /// From about -1 to 1.
    fn cloud(&self, at: Vec3) -> f32 {
        self.clouds.get_noise_3d(at.x, at.y, at.z) * 1.4
    }

    /// Bright rims round dark floors.
    fn craters(&self, at: Vec3) -> f32 {
        let out = (self.cells.get_noise_3d(at.x, at.y, at.z) + 1.0).max(0.0).sqrt();
        0.3 * (1.0 - step(0.0, 0.07, (out - 0.33).abs())) - 0.22 * (1.0 - step(0.2, 0.3, out))
    }

    fn ramp(&self, share: f32) -> Color32 {
        let [dark, middle, light] = self.face.colors.map(color);
        dark.lerp_to_gamma(middle, step(0.0, 0.5, share)).lerp_to_gamma(light, step(0.5, 1.0, share))
    }

    fn paint(&self, east: f32, north: f32) -> Color32 {
        let ((sin_e, cos_e), (sin_n, cos_n)) = (east.to_radians().sin_cos(), north.to_radians().sin_cos());
        let at = Vec3::new(cos_n * cos_e, cos_n * sin_e, sin_n);
        let grain = self.cloud(at * 3.5);
        let mut paint = match self.face.pattern {
            Pattern::Banded(belts, stir) => {
                let height = at.z + stir * 0.5 * self.cloud(at * Vec3::new(2.2, 2.2, 5.0));
                let streaks = self.cloud(Vec3::new(at.x * 0.5, at.y * 0.5, height * 9.0));
                self.ramp(0.52 + 0.4 * (height * belts).cos() * (1.0 - at.z * at.z) + 0.26 * streaks)
            }
            Pattern::Mottled => self.ramp(0.55 + 0.4 * self.cloud(at * 1.3) + 0.18 * grain),
            Pattern::Cratered => {
                let craters = self.craters(at * 2.8) + 0.7 * self.craters(at * 6.5);
                self.ramp(0.5 + 0.3 * self.cloud(at * 1.2) + 0.12 * grain + craters)
            }
            Pattern::Cracked => {
                let crack = self.cloud(at * 0.8).abs().min(self.cloud(at * 1.1 + 9.0).abs());
                self.ramp((0.78 + 0.25 * grain) * (0.15 + 0.85 * step(0.0, 0.06, crack)))
            }
            Pattern::Seas if is_land(east + 15.0 + 1.5 * grain, north + 1.5 * grain) => {
                self.ramp(0.5 + 0.5 * (1.0 - step(5.0, 13.0, (north.abs() - 24.0 + 7.0 * grain).abs())))
            }
            Pattern::Seas => self.ramp(0.0),
        };
        let is_gas = matches!(self.face.pattern, Pattern::Banded(..));
        for ([x, y, width, height], tint) in self.face.patches {
            let out = ((east - x) / width).hypot((north - y) / height) + grain * if is_gas { 0.06 } else { 0.25 };
            paint = paint.lerp_to_gamma(color(*tint), 0.88 * (1.0 - step(0.75, 1.1, out)));
        }
        let ice = step(-1.5, 1.5, north.abs() + 5.0 * grain - self.face.caps);
        let weather = || 0.85 * step(0.2, 0.75, self.cloud(at * Vec3::new(1.8, 1.8, 3.8) + 0.25 * grain));
        let white = if self.face.pattern == Pattern::Seas { ice.max(weather()) } else { ice };
        paint.lerp_to_gamma(Color32::from_rgb(246, 248, 252), white)
    }
}
