//! The size and outline of a piece of scenery, and the ways of building on them.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::space::{hash, turned, world};
use bevy::prelude::*;
use farside_engine::board::{Outline, Scenery};

const MOST_SPOTS_ACROSS: f32 = 9.0;

/// Where the foot of a piece with that top is, and how it is turned.
pub fn site(piece: &Scenery, top: f64) -> Transform {
    Transform::from_translation(world(piece.at, top - piece.height.0)).with_rotation(turned(piece.turn))
}

/// An oblong on a wall, between two corners. It lies over those of a lower layer.
pub fn pane(kit: &mut Kit, least: Vec2, most: Vec2, layer: u8, paint: Paint) {
    let corners = [least, Vec2::new(most.x, least.y), most, Vec2::new(least.x, most.y)];
    kit.face(&corners.map(|corner| corner.extend(0.012 * f32::from(layer + 1))), paint);
}

/// About the middle of its foot, before it is turned.
pub struct Form {
    pub size: Vec3,
    pub round: bool,
    pub seed: i32,
}

impl Form {
    pub fn of(piece: &Scenery) -> Self {
        let (Outline::Oblong(wide, deep) | Outline::Round(wide @ deep)) = piece.shape;
        Self {
            size: Vec3::new(wide.0 as f32, piece.height.0 as f32, deep.0 as f32),
            round: matches!(piece.shape, Outline::Round(_)),
            seed: (piece.at.x * 13.0 + piece.at.y * 71.0) as i32,
        }
    }

    /// A number from 0 to 1 that is this piece's own, and another for each salt.
    pub fn luck(&self, salt: i32) -> f32 {
        hash(self.seed, salt)
    }

    pub fn pick<T: Copy>(&self, salt: i32, choices: &[T]) -> T {
        choices[(self.luck(salt) * choices.len() as f32) as usize % choices.len()]
    }

    /// Half the size of the largest oblong on its roof.
    pub fn clearing(&self) -> Vec3 {
        self.size.with_y(0.0) * if self.round { 0.35 } else { 0.5 }
    }

    /// Scattered places on the ground, about so far apart, each with a random number of its own.
    pub fn spots(&self, spacing: f32) -> impl Iterator<Item = (Vec3, f32)> + use<'_> {
        let counts = (self.size.xz() / spacing).round().clamp(Vec2::ONE, Vec2::splat(MOST_SPOTS_ACROSS));
        (0..counts.element_product() as i32).map(move |index| {
            let cell = Vec2::new((index % counts.x as i32) as f32, (index / counts.x as i32) as f32);
            let jitter = Vec2::new(self.luck(index * 3 + 100), self.luck(index * 3 + 101)) * 0.4 + 0.3;
            let square = (cell + jitter) / counts * 2.0 - 1.0;
            let share = if self.round { square * (1.0 - square.yx().powf(2.0) / 2.0).powf(0.5) } else { square };
            (Vec3::new(share.x, 0.0, share.y) * self.size / 2.0, self.luck(index * 3 + 102))
        })
    }

    /// Calls `make` for each wall, with half its length and its number, in a frame at its foot whose z points out of it.
    pub fn walls(&self, kit: &mut Kit, mut make: impl FnMut(&mut Kit, f32, i32)) {
        let outline = self.outline(0.0, 0.0);
        for (index, from) in outline.iter().enumerate() {
            let to = outline[(index + 1) % outline.len()];
            let frame = Transform::from_translation(from.midpoint(to)).looking_to(Vec3::Y.cross(to - *from), Vec3::Y);
            kit.within(frame, |kit| make(kit, from.distance(to) / 2.0, index as i32));
        }
    }

    /// Its outline at a height, drawn in by some inches.
    pub fn outline(&self, height: f32, inset: f32) -> Vec<Vec3> {
        let Vec2 { x, y: z } = (self.size.xz() / 2.0 - inset).max(Vec2::splat(0.02));
        if self.round {
            return ring(x, height, 16);
        }
        [(-x, z), (x, z), (x, -z), (-x, -z)].map(|(x, z)| Vec3::new(x, height, z)).to_vec()
    }

    /// Courses of wall, each given by the height of its top, its inset there, and its paint; then the roof.
    pub fn stack(&self, kit: &mut Kit, courses: &[(f32, f32, Paint)], roof: Paint) {
        let mut below = self.outline(0.0, courses[0].1);
        for &(height, inset, paint) in courses {
            let above = self.outline(height, inset);
            kit.band(&below, &above, [paint.times(0.85), paint]);
            below = above;
        }
        kit.face(&below, roof);
    }

    /// Calls `make` at even steps along each wall, in a frame whose z points out of it.
    pub fn along_walls(&self, kit: &mut Kit, spacing: f32, make: impl Fn(&mut Kit, f32)) {
        self.walls(kit, |kit, half, wall| {
            let count = (2.0 * half / spacing).round().clamp(1.0, 24.0) as i32;
            for step in 0..count {
                let along = ((2 * step + 1) as f32 / count as f32 - 1.0) * half;
                kit.at(Vec3::X * along, |kit| make(kit, hash(self.seed + step, wall)));
            }
        });
    }
}
