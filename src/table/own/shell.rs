//! The triangles of a sculpt that share one material: how they are thinned out, and how they take the light.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use optimesh::simplifier::{SIMPLIFY_PRUNE, SimplifyTarget, VertexData, simplify, simplify_sloppy};

/// As a share of its size.
const GRAIN: f32 = 1.0 / 65_536.0;
/// More than this are first merged on a grid, which is many times quicker than weighing each edge.
const MOST_WEIGHED: usize = 250_000;
/// As a share of its size. Past this it would lose whole limbs, and a grid does better.
const MOST_ERROR: f32 = 0.03;
/// Faces that meet at less than 35 degrees are shaded as one curve.
const CREASE: f32 = 0.82;
/// A face with less than this share of the area round a corner may point anywhere, so it is shaded as its neighbours are.
const SLIVER: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub place: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Linear. On a bare shell it is how much of the paint shows.
    pub color: Vec3,
}

impl Corner {
    pub fn at(place: Vec3) -> Self {
        Self { place, normal: Vec3::ZERO, uv: Vec2::ZERO, color: Vec3::ONE }
    }

    fn spot(&self) -> [u32; 3] {
        // Adding zero makes one of its two signs.
        (self.place + 0.0).to_array().map(f32::to_bits)
    }

    fn identity(&self) -> ([u32; 3], [u32; 8]) {
        let Self { normal, uv, color, .. } = self;
        (self.spot(), [normal.x, normal.y, normal.z, uv.x, uv.y, color.x, color.y, color.z].map(f32::to_bits))
    }
}

#[derive(Default)]
pub struct Shell {
    pub corners: Vec<Corner>,
    pub indices: Vec<u32>,
    /// Among its carving's.
    pub picture: Option<usize>,
    /// It has no colours of its own.
    pub bare: bool,
}

impl Shell {
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    pub fn check(&self) -> Result<(), String> {
        let whole = self.indices.len().is_multiple_of(3)
            && self.indices.iter().all(|index| (*index as usize) < self.corners.len());
        let real = self.corners.iter().all(|corner| corner.place.abs().cmplt(Vec3::splat(1e9)).all());
        if whole && real { Ok(()) } else { Err("is damaged: a corner of it is nowhere".into()) }
    }

    pub fn faces(&self) -> impl Iterator<Item = [Corner; 3]> {
        self.indices.as_chunks().0.iter().map(|face| face.map(|index: u32| self.corners[index as usize]))
    }

    pub fn turn_inside_out(&mut self) {
        self.indices.chunks_exact_mut(3).for_each(|face| face.swap(1, 2));
    }

    /// Takes these corners, three to a triangle, and keeps one of each that are alike.
    fn weld(&mut self, corners: impl Iterator<Item = Corner>) {
        let (mut known, mut kept) = (HashMap::new(), Vec::new());
        let index_of = |corner: Corner| {
            *known.entry(corner.identity()).or_insert_with(|| {
                kept.push(corner);
                kept.len() as u32 - 1
            })
        };
        self.indices = corners.map(index_of).collect();
        self.corners = kept;
    }

    /// Brings together the corners that differ only by an exporter's rounding.
    pub fn snap(&mut self) {
        let places = self.corners.iter().map(|corner| corner.place);
        let size = places.clone().fold(Vec3::MIN, Vec3::max) - places.fold(Vec3::MAX, Vec3::min);
        let step = (size.max_element() * GRAIN).max(1e-12);
        self.corners.iter_mut().for_each(|corner| corner.place = (corner.place / step).round() * step);
    }

    pub fn simplify(&mut self, triangles: usize) {
        if self.triangles() <= triangles {
            return;
        }
        self.thin(MOST_WEIGHED, merge_on_a_grid);
        self.weld(self.faces().flatten().collect::<Vec<_>>().into_iter());
        self.thin(triangles, |kept, indices, places, target_index_count| {
            let target = SimplifyTarget { target_index_count, target_error: MOST_ERROR, options: SIMPLIFY_PRUNE };
            simplify(kept, indices, places, &target).0
        });
        self.thin(triangles, merge_on_a_grid);
    }

    fn thin(&mut self, triangles: usize, how: impl Fn(&mut [u32], &[u32], &VertexData, usize) -> usize) {
        if self.triangles() > triangles {
            let positions: Vec<f32> = self.corners.iter().flat_map(|corner| corner.place.to_array()).collect();
            let places = VertexData { positions: &positions, count: self.corners.len(), stride: size_of::<Vec3>() };
            let mut kept = vec![0; self.indices.len()];
            let count = how(&mut kept, &self.indices, &places, triangles * 3);
            kept.truncate(count);
            self.indices = kept;
        }
    }

    /// Gives it normals. A bare shell is also washed and drybrushed: dark in its hollows, and light on its ridges.
    pub fn shade(&mut self) {
        let area = |[a, b, c]: &[Corner; 3]| (b.place - a.place).cross(c.place - a.place);
        let faces: Vec<_> = self.faces().filter(|face| area(face).try_normalize().is_some()).collect();
        // For each place, the areas of its faces, and the sum of the ways to their middles.
        let mut around: HashMap<[u32; 3], (Vec<Vec3>, Vec3)> = HashMap::new();
        for face in &faces {
            let middle = face.iter().map(|corner| corner.place).sum::<Vec3>() / 3.0;
            for corner in face {
                let (areas, ways) = around.entry(corner.spot()).or_default();
                areas.push(area(face));
                *ways += (middle - corner.place).normalize_or_zero();
            }
        }
        let bare = self.bare;
        let shaded = |face: &[Corner; 3]| {
            let own = area(face).normalize();
            face.map(|corner| {
                let (areas, ways) = &around[&corner.spot()];
                let sliver = area(face).length() < SLIVER * areas.iter().map(|other| other.length()).sum::<f32>();
                let curve: Vec3 = areas.iter().filter(|other| sliver || other.normalize().dot(own) > CREASE).sum();
                let proud = -areas.iter().sum::<Vec3>().normalize_or_zero().dot(*ways) / areas.len() as f32;
                let color = if bare { Vec3::splat((0.85 + 1.5 * proud).clamp(0.3, 1.5)) } else { corner.color };
                Corner { normal: curve.normalize_or(own), color, ..corner }
            })
        };
        self.weld(faces.iter().flat_map(shaded));
    }
}

fn merge_on_a_grid(kept: &mut [u32], indices: &[u32], places: &VertexData, count: usize) -> usize {
    simplify_sloppy(kept, indices, places, None, count, 1.0).0
}
