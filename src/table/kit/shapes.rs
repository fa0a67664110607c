//! The kit's cheapest parts, with no bevels and no hidden faces, for what comes by the dozen.

use super::{Kit, Paint, ring};
use bevy::math::vec3;
use bevy::prelude::*;
use std::f32::consts::TAU;

/// One cut across a fuselage: its z, the height of its middle, and half its width and height.
pub type Section = (f32, f32, f32, f32);

impl Kit {
    /// A cylinder or cone with open ends.
    pub fn tube(&mut self, from: Vec3, to: Vec3, [start, end]: [f32; 2], sides: usize, paint: Paint) {
        self.between(from, to, |kit, length| kit.band(&ring(start, 0.0, sides), &ring(end, length, sides), [paint; 2]));
    }

    /// The faces from a loop up to a point, painted from bottom to top.
    pub fn peak(&mut self, lower: &[Vec3], tip: Vec3, [below, above]: [Paint; 2]) {
        for (index, corner) in lower.iter().enumerate() {
            self.blend(&[(*corner, below), (lower[(index + 1) % lower.len()], below), (tip, above)]);
        }
    }

    pub fn horn(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize, paint: Paint) {
        self.between(from, to, |kit, length| kit.peak(&ring(radius, 0.0, sides), Vec3::Y * length, [paint; 2]));
    }

    /// Walls between two loops, and a roof on the upper one.
    pub fn drum(&mut self, lower: &[Vec3], upper: &[Vec3], paint: Paint) {
        self.band(lower, upper, [paint.times(0.55), paint.times(1.25)]);
        self.face(upper, paint);
    }

    /// An upright drum, with a radius for each end.
    pub fn stump(&mut self, foot: Vec3, height: f32, [start, end]: [f32; 2], sides: usize, paint: Paint) {
        self.at(foot, |kit| kit.drum(&ring(start, 0.0, sides), &ring(end, height, sides), paint));
    }

    /// A box with no bottom, standing on `foot`.
    pub fn lid(&mut self, foot: Vec3, size: Vec3, paint: Paint) {
        self.within(Transform::from_translation(foot).with_scale(size), |kit| {
            kit.stump(Vec3::ZERO, 1.0, [std::f32::consts::FRAC_1_SQRT_2; 2], 4, paint)
        });
    }

    /// A convex plan, given as the (x, z) corners of its right half from nose to tail, whose roof is `taper` times as large.
    pub fn slab(&mut self, half: &[(f32, f32)], [floor, roof]: [f32; 2], taper: f32, paint: Paint) {
        let left = half.iter().filter(|(x, _)| *x > 0.0).map(|(x, z)| vec3(-x, floor, *z));
        let lower: Vec<Vec3> = left.chain(half.iter().rev().map(|(x, z)| vec3(*x, floor, *z))).collect();
        let centre = lower.iter().sum::<Vec3>() / lower.len() as f32;
        let upper: Vec<Vec3> = lower.iter().map(|corner| centre.lerp(*corner, taper).with_y(roof)).collect();
        self.drum(&lower, &upper, paint);
    }

    /// [`Kit::prism`], unbevelled.
    pub fn wedge(&mut self, middle: f32, width: f32, outline: &[(f32, f32)], paint: Paint) {
        let heights = || outline.iter().map(|(_, y)| *y);
        let (low, high) = (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
        let cheek = |x: f32| outline.iter().map(|(z, y)| vec3(x, *y, *z)).collect::<Vec<_>>();
        let (left, right) = (cheek(-width / 2.0), cheek(width / 2.0));
        let shaded: Vec<_> =
            right.iter().map(|at| (*at, paint.times(0.55 + 0.6 * (at.y - low) / (high - low)))).collect();
        self.at(Vec3::X * middle, |kit| {
            kit.band(&left, &right, [paint; 2]);
            kit.pair(|kit| kit.blend(&shaded));
        });
    }

    /// A six-sided fuselage through its sections, from nose to tail. Its back is paler than its belly.
    pub fn fuselage(&mut self, sections: &[Section], paint: Paint) {
        let hoop = |&(z, y, wide, high): &Section| -> [(Vec3, Paint); 6] {
            std::array::from_fn(|index| {
                let (sin, cos) = (TAU * index as f32 / 6.0).sin_cos();
                (vec3(cos * wide, y + sin * high, z), paint.times(0.85 + 0.35 * sin))
            })
        };
        let hoops: Vec<_> = sections.iter().map(hoop).collect();
        for pair in hoops.windows(2) {
            for (index, next) in (0..6).map(|index| (index, (index + 1) % 6)) {
                self.blend(&[pair[0][index], pair[0][next], pair[1][next], pair[1][index]]);
            }
        }
        if let [mut nose, .., tail] = hoops[..] {
            nose.reverse();
            self.blend(&nose);
            self.blend(&tail);
        }
    }

    /// A rounded mass with a flat top, such as a bush, painted from bottom to top. `size` holds two radii and its height.
    pub fn lump(&mut self, foot: Vec3, size: Vec3, [below, above]: [Paint; 2]) {
        let turn = Quat::from_rotation_y((foot.x * 7.3 + foot.z * 3.1) % TAU);
        self.within(Transform { translation: foot, rotation: turn, scale: size }, |kit| {
            let (waist, middle) = (ring(1.0, 0.5, 5), below.mix(above, 0.55));
            let crown: Vec<_> = ring(0.55, 1.0, 5).into_iter().map(|at| at + Vec3::Y * at.x * 0.12).collect();
            kit.band(&ring(0.6, 0.0, 5), &waist, [below, middle]);
            kit.band(&waist, &crown, [middle, above]);
            kit.face(&crown, above);
        });
    }
}
