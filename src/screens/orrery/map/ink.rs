//! Lines, specks and glows, gathered into one mesh. With no GPU, this costs a third of what egui's own shapes would.

use super::camera::Lens;
use bevy::math::Vec3;
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Rect, vec2};
use std::f32::consts::TAU;

pub struct Ink {
    pub lens: Lens,
    mesh: Mesh,
}

/// A colour that adds its light to what is under it.
pub fn light(color: Color32, strength: f32) -> Color32 {
    color.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// A circle in the plane, with its first point repeated.
pub fn ring(center: Vec3, radius: f32, sides: usize) -> impl Iterator<Item = Vec3> {
    (0..=sides)
        .map(move |side| center + bevy::math::Vec2::from_angle(TAU * side as f32 / sides as f32).extend(0.0) * radius)
}

impl Ink {
    pub fn new(lens: Lens) -> Self {
        Self { lens, mesh: Mesh::default() }
    }

    /// Paints what has been gathered, so that whatever comes next is over it.
    pub fn flush(&mut self, painter: &Painter) {
        painter.add(std::mem::take(&mut self.mesh));
    }

    fn quad(&mut self, corners: [(Pos2, Color32); 4]) {
        let first = self.mesh.vertices.len() as u32;
        corners.into_iter().for_each(|(at, color)| self.mesh.colored_vertex(at, color));
        self.mesh.add_triangle(first, first + 1, first + 2);
        self.mesh.add_triangle(first + 2, first + 3, first);
    }

    pub fn speck(&mut self, at: Pos2, size: f32, color: Color32) {
        if self.lens.rect.contains(at) {
            self.mesh.add_colored_rect(Rect::from_center_size(at, vec2(size, size)), color);
        }
    }

    pub fn segment(&mut self, (from, first): (Pos2, Color32), (to, last): (Pos2, Color32), width: f32) {
        if self.lens.rect.intersects(Rect::from_two_pos(from, to)) {
            let side = (to - from).normalized().rot90() * width / 2.0;
            self.quad([(from - side, first), (from + side, first), (to + side, last), (to - side, last)]);
        }
    }

    /// Through points of the map, each with its colour.
    pub fn line(&mut self, points: impl IntoIterator<Item = (Vec3, Color32)>, width: f32) {
        let mut last = None;
        for (point, color) in points {
            let next = self.lens.project(point).map(|spot| (spot.at, color));
            if let Some((from, to)) = last.zip(next) {
                self.segment(from, to, width);
            }
            last = next;
        }
    }

    /// `dash` is the length of a dash, and of a gap.
    pub fn dashes(&mut self, points: impl IntoIterator<Item = Pos2>, dash: f32, width: f32, color: Color32) {
        let (mut last, mut phase) = (None, 0.0);
        for to in points {
            let Some(from): Option<Pos2> = last.replace(to) else { continue };
            let length = from.distance(to).min(4000.0);
            let along = (to - from).normalized();
            let mut start = -phase;
            while start < length {
                let (begin, end) = (f32::max(start, 0.0), (start + dash).min(length));
                if begin < end {
                    self.segment((from + along * begin, color), (from + along * end, color), width);
                }
                start += 2.0 * dash;
            }
            phase = (phase + length) % (2.0 * dash);
        }
    }

    /// As [`Self::dashes`], through points of the map.
    pub fn dashed_line(&mut self, points: impl IntoIterator<Item = Vec3>, dash: f32, width: f32, color: Color32) {
        let lens = self.lens;
        self.dashes(points.into_iter().filter_map(|point| Some(lens.project(point)?.at)), dash, width, color);
    }

    pub fn dashed_circle(&mut self, center: Pos2, radius: f32, color: Color32) {
        let sides = (radius as usize / 2).clamp(6, 48) * 4;
        let corner = |side: usize| (center + egui::Vec2::angled(TAU * side as f32 / sides as f32) * radius, color);
        for side in (0..sides).filter(|side| side % 4 < 2 || (side % 4 == 2 && radius > 40.0)) {
            self.segment(corner(side), corner(side + 1), 1.0);
        }
    }

    /// Rings of colour round a point, from the inside out, each with its radius.
    pub fn halo(&mut self, center: Pos2, stops: &[(f32, Color32)]) {
        let reach = stops.last().map_or(0.0, |(radius, _)| *radius);
        if !self.lens.rect.expand(reach).contains(center) {
            return;
        }
        halo(&mut self.mesh, center, stops);
    }

    /// A light that fades away to nothing at that radius.
    pub fn glow(&mut self, center: Pos2, radius: f32, color: Color32, strength: f32) {
        let stops = [(0.0, 1.0), (0.18, 0.62), (0.38, 0.3), (0.65, 0.11), (1.0, 0.0)];
        self.halo(center, &stops.map(|(out, share)| (out * radius, light(color, strength * share))));
    }
}

pub fn halo(mesh: &mut Mesh, center: Pos2, stops: &[(f32, Color32)]) {
    let reach = stops.last().map_or(0.0, |(radius, _)| *radius);
    let (first, sides) = (mesh.vertices.len() as u32, (reach.sqrt() * 4.5).clamp(10.0, 64.0) as u32);
    for (radius, color) in stops {
        for side in 0..sides {
            mesh.colored_vertex(center + egui::Vec2::angled(TAU * side as f32 / sides as f32) * *radius, *color);
        }
    }
    for (band, side) in (1..stops.len() as u32).flat_map(|band| (0..sides).map(move |side| (band, side))) {
        let [outer, next] = [side, (side + 1) % sides].map(|side| first + band * sides + side);
        mesh.add_triangle(outer, next, outer - sides);
        mesh.add_triangle(next, next - sides, outer - sides);
    }
}
