//! A model-maker's kit: low-poly parts with painted faces and highlighted edges, glued into one mesh.

mod shapes;

use super::space::hash;
use crate::palette::Rgb;
use bevy::asset::RenderAssetUsages;
use bevy::math::{Affine3A, FloatOrd};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use std::f32::consts::TAU;

/// Linear colour. On a solid, alpha is how far it takes light; elsewhere it is opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub Vec4);

impl Paint {
    pub fn of([red, green, blue]: Rgb) -> Self {
        Self(Color::srgb_u8(red, green, blue).to_linear().to_vec4())
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self(self.0.with_w(alpha))
    }

    pub fn glowing(self) -> Self {
        self.alpha(0.0)
    }

    pub fn times(self, brightness: f32) -> Self {
        Self((self.0.truncate() * brightness).extend(self.0.w))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share))
    }

    /// More saturated, so that a pale colour still shows on pale ground.
    pub fn deepened(self) -> Self {
        Self(self.0.truncate().powf(1.5).extend(self.0.w))
    }

    fn highlight(self) -> Self {
        Self((self.0.truncate() * 1.45 + 0.035).extend(self.0.w))
    }
}

#[derive(Default)]
pub struct Kit {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colors: Vec<Vec4>,
    indices: Vec<u32>,
    frame: Affine3A,
}

/// Points round the y axis, anticlockwise from above.
pub fn ring(radius: f32, height: f32, sides: usize) -> Vec<Vec3> {
    let point = |index: usize| {
        let (sin, cos) = (TAU * (index as f32 + 0.5) / sides as f32).sin_cos();
        Vec3::new(sin * radius, height, cos * radius)
    };
    (0..sides).map(point).collect()
}

/// A zigzag in so many steps, which strays up to `stray` from the straight line between its ends.
pub fn jagged(from: Vec3, to: Vec3, steps: i32, stray: f32, seed: i32) -> Vec<Vec3> {
    let point = |step: i32| {
        let luck = Vec3::from_array([1, 2, 3].map(|salt| hash(seed * 4 + salt, step * 31) * 2.0 - 1.0));
        from.lerp(to, step as f32 / steps as f32) + luck * if step % steps == 0 { 0.0 } else { stray }
    };
    (0..=steps).map(point).collect()
}

impl Kit {
    pub fn build(make: impl FnOnce(&mut Self)) -> Mesh {
        let mut kit = Self::default();
        make(&mut kit);
        if kit.indices.is_empty() {
            // The renderer refuses a mesh with nothing in it.
            kit.face(&[Vec3::ZERO; 3], Paint(Vec4::ZERO));
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, kit.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, kit.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, kit.colors)
            .with_inserted_indices(Indices::U32(kit.indices))
    }

    /// Orders all that is built so far from the top down, so that little is shaded only to be covered.
    pub fn put_highest_first(&mut self) {
        let mut triangles = self.indices.as_chunks::<3>().0.to_vec();
        triangles.sort_by_cached_key(|corners| {
            corners.map(|corner| FloatOrd(-self.positions[corner as usize].y)).into_iter().max()
        });
        self.indices = triangles.into_flattened();
    }

    pub fn within(&mut self, transform: Transform, make: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * transform.compute_affine();
        make(self);
        self.frame = outer;
    }

    pub fn at(&mut self, place: Vec3, make: impl FnOnce(&mut Self)) {
        self.within(Transform::from_translation(place), make);
    }

    pub fn scaled(&mut self, place: Vec3, scale: f32, make: impl FnOnce(&mut Self)) {
        self.within(Transform::from_translation(place).with_scale(Vec3::splat(scale)), make);
    }

    /// Tips a part's nose up, by so many radians.
    pub fn raised(&mut self, angle: f32, make: impl FnOnce(&mut Self)) {
        self.within(Transform::from_rotation(Quat::from_rotation_x(angle)), make);
    }

    /// Builds the right-hand part, and its mirror image.
    pub fn pair(&mut self, make: impl Fn(&mut Self)) {
        make(self);
        self.within(Transform::from_scale(Vec3::new(-1.0, 1.0, 1.0)), make);
    }

    fn fan(&mut self, corners: impl ExactSizeIterator<Item = (Vec3, Vec3, Paint)>) {
        let (first, count) = (self.positions.len() as u32, corners.len() as u32);
        for (position, normal, paint) in corners {
            self.positions.push(self.frame.transform_point3(position));
            self.normals.push(normal);
            self.colors.push(paint.0);
        }
        let flip = u32::from(self.frame.matrix3.determinant() < 0.0);
        self.indices.extend((1..count - 1).flat_map(|index| [first, first + index + flip, first + index + 1 - flip]));
    }

    /// A flat convex polygon, anticlockwise as seen from outside, with a paint at each corner.
    pub fn blend(&mut self, corners: &[(Vec3, Paint)]) {
        let point = |index: usize| self.frame.transform_point3(corners[index % corners.len()].0);
        let area: Vec3 =
            (1..corners.len()).map(|index| (point(index) - point(0)).cross(point(index + 1) - point(0))).sum();
        let normal = (area * self.frame.matrix3.determinant().signum()).normalize_or(Vec3::Y);
        self.fan(corners.iter().map(|(position, paint)| (*position, normal, *paint)));
    }

    /// A fan for the `Sprite` finish, anticlockwise, which the shader turns to the eye with its y along the drift.
    pub fn sprite(&mut self, phase: f32, corners: &[(Vec2, Paint)]) {
        self.fan(corners.iter().map(|(offset, paint)| (Vec3::ZERO, offset.extend(phase), *paint)));
    }

    pub fn face(&mut self, corners: &[Vec3], paint: Paint) {
        self.blend(&corners.iter().map(|corner| (*corner, paint)).collect::<Vec<_>>());
    }

    /// An upward oblong between two opposite corners, at the height of the first.
    pub fn plate(&mut self, a: Vec3, b: Vec3, paint: Paint) {
        let (least, most) = (a.min(b), a.max(b));
        let corners = [(least.x, least.z), (least.x, most.z), (most.x, most.z), (most.x, least.z)];
        self.face(&corners.map(|(x, z)| Vec3::new(x, a.y, z)), paint);
    }

    /// The wall between two loops of as many points, painted from bottom to top.
    pub fn band(&mut self, lower: &[Vec3], upper: &[Vec3], [below, above]: [Paint; 2]) {
        for index in 0..lower.len() {
            let next = (index + 1) % lower.len();
            self.blend(&[(lower[index], below), (lower[next], below), (upper[next], above), (upper[index], above)]);
        }
    }

    /// A box with bevelled edges, whose top is `taper` times as wide and as deep as its bottom.
    pub fn tapered(&mut self, centre: Vec3, size: Vec3, taper: Vec2, paint: Paint) {
        let bevel = size.min_element() * 0.2;
        let outline = |height: f32, scale: Vec2, inset: f32| {
            let Vec2 { x, y: z } = size.xz() * scale / 2.0 - inset;
            let cut = (bevel - inset * 0.5).min(x).min(z);
            let corners = [(x - cut, z), (x, z - cut), (x, cut - z), (x - cut, -z)];
            let both = corners.into_iter().chain(corners.map(|(x, z)| (-x, -z)));
            both.map(|(x, z)| centre + Vec3::new(x, height, z)).collect::<Vec<_>>()
        };
        let mut bottom = outline(-size.y / 2.0, Vec2::ONE, 0.0);
        let (shoulder, top) =
            (outline(size.y / 2.0 - bevel * 0.7, taper, 0.0), outline(size.y / 2.0, taper, bevel * 0.7));
        self.band(&bottom, &shoulder, [paint.times(0.62), paint]);
        self.band(&shoulder, &top, [paint.highlight(); 2]);
        self.face(&top, paint);
        bottom.reverse();
        self.face(&bottom, paint.times(0.5));
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3, paint: Paint) {
        self.tapered(centre, size, Vec2::ONE, paint);
    }

    /// A convex side view, as (z, y) corners clockwise with z to the right, drawn out to a width and bevelled.
    pub fn prism(&mut self, middle: f32, width: f32, outline: &[(f32, f32)], paint: Paint) {
        let corners = || outline.iter().map(|(z, y)| Vec3::new(0.0, *y, *z));
        let (least, most) = corners().fold((Vec3::MAX, Vec3::MIN), |(least, most), at| (least.min(at), most.max(at)));
        let (centre, size) = (least.midpoint(most), (most - least).with_x(width));
        let bevel = size.min_element() * 0.12;
        let slice = |x: f32, inset: f32| -> Vec<Vec3> {
            corners().map(|at| (centre + (at - centre) * (1.0 - 2.0 * inset / size)).with_x(x)).collect()
        };
        let (shoulder, cheek) = (slice(width / 2.0 - bevel, 0.0), slice(width / 2.0, bevel));
        let shaded: Vec<_> =
            cheek.iter().map(|at| (*at, paint.times(0.62 + 0.38 * (at.y - least.y) / size.y))).collect();
        self.at(Vec3::X * middle, |kit| {
            kit.band(&slice(bevel - width / 2.0, 0.0), &shoulder, [paint; 2]);
            kit.pair(|kit| {
                kit.band(&shoulder, &cheek, [paint.highlight(); 2]);
                kit.blend(&shaded);
            });
        });
    }

    /// A flat convex polygon that shows from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], paint: Paint) {
        self.face(corners, paint);
        self.face(&corners.iter().rev().copied().collect::<Vec<_>>(), paint);
    }

    /// A plain box, for details too small to bevel.
    pub fn chip(&mut self, centre: Vec3, size: Vec3, paint: Paint) {
        let across = Transform::from_translation(centre).with_scale(size);
        self.within(across, |kit| {
            kit.rod(Vec3::Y * -0.5, Vec3::Y * 0.5, [std::f32::consts::FRAC_1_SQRT_2; 2], 4, paint)
        });
    }

    /// In a frame whose y runs from one point to the other. `make` is told how far that is.
    pub fn between(&mut self, from: Vec3, to: Vec3, make: impl FnOnce(&mut Self, f32)) {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        self.within(Transform::from_translation(from).with_rotation(turn), |kit| make(kit, from.distance(to)));
    }

    /// A capped cylinder or cone, with a radius for each end.
    pub fn rod(&mut self, from: Vec3, to: Vec3, [start, end]: [f32; 2], sides: usize, paint: Paint) {
        self.between(from, to, |kit, length| {
            let (mut lower, upper) = (ring(start, 0.0, sides), ring(end, length, sides));
            kit.band(&lower, &upper, [paint; 2]);
            kit.face(&upper, paint);
            lower.reverse();
            kit.face(&lower, paint);
        });
    }

    /// A thin open tube along a path.
    pub fn wire(&mut self, path: &[Vec3], radius: f32, paint: Paint) {
        path.windows(2).for_each(|leg| self.tube(leg[0], leg[1], [radius; 2], 3, paint));
    }

    /// A bevelled box from one joint to another.
    pub fn limb(&mut self, from: Vec3, to: Vec3, girth: Vec2, taper: f32, paint: Paint) {
        self.between(from, to, |kit, length| {
            kit.tapered(Vec3::Y * length / 2.0, Vec3::new(girth.x, length, girth.y), Vec2::splat(taper), paint);
        });
    }

    /// A smooth ellipsoid.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, sides: usize, paint: Paint) {
        let rings: Vec<Vec<Vec3>> = (0..=sides / 2)
            .map(|step| (TAU / 2.0 * step as f32 / (sides / 2) as f32).sin_cos())
            .map(|(sin, cos)| ring(sin, -cos, sides))
            .collect();
        let first = self.positions.len() as u32;
        for out in rings.iter().flatten() {
            self.positions.push(self.frame.transform_point3(centre + *out * radii));
            self.normals.push(self.frame.transform_vector3(*out / radii).normalize());
            self.colors.push(paint.0);
        }
        let (sides, flip) = (sides as u32, self.frame.matrix3.determinant() < 0.0);
        for lower in 0..sides * (sides / 2) {
            let next = lower - lower % sides + (lower + 1) % sides;
            let (near, far) = if flip { (next, lower) } else { (lower, next) };
            self.indices.extend([near, far, far + sides, near, far + sides, near + sides].map(|index| first + index));
        }
    }

    /// A disc that fades from its centre's paint to its rim's.
    pub fn disc(&mut self, centre: Vec3, radius: f32, sides: usize, paints: [Paint; 2]) {
        self.at(centre, |kit| kit.band(&ring(radius, 0.0, sides), &ring(0.0, 0.0, sides), [paints[1], paints[0]]));
    }

    /// A flat upward strip along a segment.
    pub fn stripe(&mut self, from: Vec3, to: Vec3, width: f32, paint: Paint) {
        let side = (to - from).cross(Vec3::Y).normalize_or_zero() * width / 2.0;
        self.face(&[from - side, from + side, to + side, to - side], paint);
    }
}
