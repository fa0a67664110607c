//! The sky itself: its colours, its stars, and the body that hangs in it.

use super::SIDES;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::lighting::light::Air;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::environment::{Companion, Markings, Scenic};
use fastnoise_lite::{FastNoiseLite, FractalType};
use std::f32::consts::TAU;

const STARS: i32 = 1500;

pub struct Sky {
    horizon: Paint,
    zenith: Paint,
    air: Air,
}

impl Sky {
    pub fn of(look: &Scenic, air: Air) -> Self {
        let veiled = |color: [u8; 3], thinning: i32| {
            let clear = Paint::of([3, 4, 9]).mix(Paint::of(color), air.sky.powi(thinning));
            clear.mix(air.haze, air.aloft() * 1.5).alpha(1.0)
        };
        Self { horizon: veiled(look.horizon.0, 2), zenith: veiled(look.zenith.0, 4), air }
    }

    /// Its colour at a height over the horizon.
    pub fn at(&self, height: f32) -> Paint {
        self.zenith.mix(self.horizon, (-height.max(0.0) * (34.0 - 22.0 * self.air.sky)).exp())
    }

    pub fn mesh(&self, starry: bool) -> Mesh {
        Kit::build(|kit| {
            for pair in [-0.1, 0.0, 0.02, 0.05, 0.1, 0.17, 0.3, 3.0].windows(2) {
                let [upper, lower] = [pair[1], pair[0]].map(|height| ring(1.0, height, SIDES / 2));
                kit.band(&upper, &lower, [self.at(pair[1]), self.at(pair[0])]);
            }
            let clarity = 1.0 - self.air.sky * 1.4 - self.air.aloft() * 3.0;
            (0..STARS).filter(|_| starry && clarity > 0.0).for_each(|star| self.star(kit, star, clarity));
        })
    }

    fn star(&self, kit: &mut Kit, star: i32, clarity: f32) {
        let (height, magnitude) = (0.55 * hash(star, 21).powf(1.4), hash(star, 22).powi(4));
        let light = Paint::of([255, 232, 200]).mix(Paint::of([190, 214, 255]), hash(star, 23));
        let paint = self.at(height).mix(light, clarity * (0.3 + 0.7 * magnitude));
        let corners = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y];
        kit.within(Transform::from_rotation(Quat::from_rotation_y(TAU * hash(star, 20))), |kit| {
            kit.face(&corners.map(|out| Vec3::new(0.0, height, -0.98) + out * (0.0011 + 0.0013 * magnitude)), paint);
        });
    }

    /// A disc of radius 1 that faces +z, painted as a globe.
    pub fn companion(&self, Companion { markings, colors, .. }: Companion) -> Mesh {
        const ROWS: usize = 40;
        const COLUMNS: usize = 20;
        let [first, second, third] = [colors.0, colors.1, colors.2].map(|color| Paint::of(color.0));
        let ramp = |share: f32| {
            first.mix(second, (share * 2.0).clamp(0.0, 1.0)).mix(third, (share * 2.0 - 1.0).clamp(0.0, 1.0))
        };
        let mut noise = FastNoiseLite::with_seed(3);
        noise.set_frequency(Some(1.0));
        noise.set_fractal_type(Some(FractalType::FBm));
        let (sky, veil) = (self.at(0.05), 0.3 * self.air.sky + self.air.aloft());
        let corner = |row: usize, column: usize| {
            let (across, up) = (TAU / 2.0 * row as f32 / ROWS as f32).sin_cos();
            let (out, along) = (TAU / 2.0 * column as f32 / COLUMNS as f32).sin_cos();
            let at = Vec3::new(along * across, up, out * across);
            let lit = (at.dot(Vec3::new(0.6, 0.25, 0.76)) * 1.3).clamp(0.0, 1.0);
            let eddy = |scale: Vec3| noise.get_noise_3d(at.x * scale.x, at.y * scale.y, at.z * scale.z);
            let (paint, lit) = match markings {
                Markings::Glowing => (ramp(1.0 - at.z), 1.0),
                Markings::Marbled => (ramp(0.5 + 1.5 * eddy(Vec3::new(1.1, 1.7, 1.1))), lit),
                _ => (ramp(0.4 + 0.3 * (at.y * 13.0).sin() + 0.6 * eddy(Vec3::new(1.5, 7.0, 1.5))), lit),
            };
            (at.with_z(0.0), sky.mix(paint, (0.02 + 0.98 * lit) * (1.0 - veil)))
        };
        Kit::build(|kit| {
            kit.within(Transform::from_rotation(Quat::from_rotation_z(0.25)), |kit| {
                for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
                    kit.blend(&[(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, left)| corner(row + down, column + left)));
                }
                let rings = [(1.25, 1.6, second), (1.68, 2.1, first)];
                for (inner, outer, paint) in rings.into_iter().filter(|_| markings == Markings::Ringed) {
                    let paint = sky.mix(paint, 1.0 - veil);
                    kit.raised(0.3, |kit| kit.band(&ring(outer, 0.0, 32), &ring(inner, 0.0, 32), [paint; 2]));
                }
            });
        })
    }
}
