//! Sorts egui's triangles into opaque fills and everything else, with depths that keep the order they were painted in.

use bevy::math::URect;
use bevy_egui::egui::epaint::{Mesh, Vertex, WHITE_UV};
use bevy_egui::egui::{Pos2, Rect, TextureId};
use std::ops::Range;

/// The scene comes this near only within an inch of the eye.
const FARTHEST: f32 = 0.9;
const LAYER: f32 = 1e-5;
/// In square points. A smaller fill is cheaper to blend than to mask.
const LEAST_FILL: f32 = 200.0;

#[derive(Default)]
pub struct Layers {
    pub vertices: Vec<Vertex>,
    /// One for each vertex. Greater is nearer.
    pub depths: Vec<f32>,
    pub fills: Vec<u32>,
    pub details: Vec<u32>,
    pub runs: Vec<Run>,
    layers: f32,
}

/// One of egui's meshes.
pub struct Run {
    pub fills: Range<u32>,
    pub details: Range<u32>,
    pub texture: TextureId,
    /// In pixels.
    pub clip: URect,
}

impl Layers {
    pub fn add(&mut self, mesh: &Mesh, clip: URect) {
        let (first, fills, details) = (self.vertices.len() as u32, self.fills.len() as u32, self.details.len() as u32);
        self.vertices.extend_from_slice(&mesh.vertices);
        self.depths.resize(self.vertices.len(), 0.0);
        let mut outline = Vec::new();
        for fan in mesh.indices.as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0] && a[2] == b[1]) {
            outline.clear();
            outline.extend([fan[0][0], fan[0][1]].into_iter().chain(fan.iter().map(|[.., last]| *last)));
            let filled = is_fill(mesh, &outline);
            self.layers += if filled { 2.0 } else { 0.0 };
            let depth = (FARTHEST + LAYER * (self.layers + if filled { 0.0 } else { 1.0 })).min(1.0);
            if filled {
                let start = self.vertices.len() as u32;
                self.vertices.extend(outline.iter().map(|index| mesh.vertices[*index as usize]));
                self.depths.resize(self.vertices.len(), depth);
                halve(start, self.vertices.len() as u32 - 1, &mut self.fills);
            } else {
                outline.iter().for_each(|index| self.depths[(first + index) as usize] = depth);
                self.details.extend(fan.as_flattened().iter().map(|index| first + index));
            }
        }
        let (fills, details) = (fills..self.fills.len() as u32, details..self.details.len() as u32);
        self.runs.push(Run { fills, details, texture: mesh.texture_id, clip });
    }
}

/// Whether it is large, convex and of one opaque colour.
fn is_fill(mesh: &Mesh, outline: &[u32]) -> bool {
    let corner = |step: usize| mesh.vertices[outline[step % outline.len()] as usize];
    let (steps, color) = (0..outline.len(), corner(0).color);
    let turn = |step: usize| {
        let [a, b, c]: [Pos2; 3] = [0, 1, 2].map(|ahead| corner(step + ahead).pos);
        (b - a).dot((c - b).rot90())
    };
    mesh.texture_id == TextureId::default()
        && steps.clone().all(|step| corner(step).uv == WHITE_UV && corner(step).color == color && color.is_opaque())
        && steps.clone().fold(Rect::NOTHING, |bounds, step| bounds | Rect::from_pos(corner(step).pos)).area()
            > LEAST_FILL
        && (steps.clone().all(|step| turn(step) >= -0.01) || steps.clone().all(|step| turn(step) <= 0.01))
}

/// Cuts a convex outline into stout triangles. A fan's slivers each cost a software renderer as much as a wide strip.
fn halve(first: u32, last: u32, indices: &mut Vec<u32>) {
    if last > first + 1 {
        let middle = first.midpoint(last);
        indices.extend([first, middle, last]);
        halve(first, middle, indices);
        halve(middle, last, indices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy_egui::egui::epaint::{RectShape, TessellationOptions, Tessellator};
    use bevy_egui::egui::{Color32, pos2, vec2};

    #[test]
    fn opaque_panels_become_fills_and_each_thing_is_nearer_than_those_painted_before_it() {
        let options = TessellationOptions { feathering: false, ..Default::default() };
        let (mut tessellator, mut mesh) = (Tessellator::new(1.0, options, [1, 1], Vec::new()), Mesh::default());
        let paints = [Color32::RED, Color32::from_black_alpha(100), Color32::BLUE, Color32::from_white_alpha(9)];
        for paint in paints {
            let rect = Rect::from_min_size(pos2(10.0, 10.0), vec2(100.0, 50.0));
            tessellator.tessellate_rect(&RectShape::filled(rect, 8.0, paint), &mut mesh);
        }
        let mut layers = Layers::default();
        layers.add(&mesh, URect::EMPTY);
        let painted = |indices: &[u32], paint| {
            let own = indices.iter().filter(|index| layers.vertices[**index as usize].color == paint);
            own.map(|index| layers.depths[*index as usize]).collect::<Vec<_>>()
        };
        let depths =
            paints.map(|paint| painted(if paint.is_opaque() { &layers.fills } else { &layers.details }, paint));
        assert!(depths.iter().all(|own| own.len() == mesh.indices.len() / 4));
        assert!(depths.windows(2).all(|pair| pair[0].iter().all(|under| pair[1].iter().all(|over| over > under))));
    }
}
