//! A lit world, with its air and its rings.

use super::faces::Face;
use super::ink::{halo, light};
use super::{SPACE, surface};
use crate::hud::theme::color;
use bevy::math::{Mat3, Vec3};
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Sense, Ui, epaint::Vertex, pos2, vec2};
use farside_campaign::space::{Body, World};
use std::f32::consts::{PI, TAU};

/// The light on the night side, so that it is never quite lost against the sky.
const NIGHT: f32 = 0.13;
/// A swarm's rocks: where each is and how large, in radii.
const ROCKS: [(f32, f32, f32); 5] =
    [(-1.15, -0.75, 0.3), (0.95, -0.95, 0.22), (0.0, 0.0, 0.85), (1.2, 0.6, 0.4), (-0.85, 1.0, 0.26)];

/// Directions are right, up and towards the eye.
#[derive(Clone, Copy)]
pub struct Globe {
    pub world: World,
    pub center: Pos2,
    pub radius: f32,
    pub to_sun: Vec3,
    /// How far above its equator it is seen from, and how far it has turned, in radians.
    pub elevation: f32,
    pub spin: f32,
}

/// A world by itself, in a frame of that size.
pub fn portrait(ui: &mut Ui, world: World, size: egui::Vec2) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 8.0, SPACE);
    let reach = if is_swarm(world) { 1.4 } else { Face::of(world).extent().powf(0.75) };
    let (radius, to_sun) = (size.min_elem() * 0.42 / reach, Vec3::new(-0.62, 0.3, 0.72));
    Globe { world, center: rect.center(), radius, to_sun, elevation: 0.3, spin: 0.0 }.paint(&painter);
}

fn is_swarm(world: World) -> bool {
    world.place().body() == Body::Swarm
}

impl Globe {
    pub fn paint(&self, painter: &Painter) {
        let face = Face::of(self.world);
        if !painter.clip_rect().expand(self.radius * 2.5).contains(self.center) {
            return;
        }
        if is_swarm(self.world) {
            for (x, y, size) in ROCKS {
                let center = self.center + vec2(x, y) * self.radius;
                let rock = Self { center, radius: self.radius * size, spin: self.spin + x * 2.0, ..*self };
                painter.add(rock.ball(painter.ctx(), &Face { tilt: face.tilt + y * 70.0, ..face }));
            }
            return;
        }
        let mut behind = self.rings(&face, false);
        if let Some(air) = face.air.map(color) {
            let (edge, depth) = (self.radius * face.roundness, 2.0 + self.radius * 0.13);
            let sunward = self.center + vec2(self.to_sun.x, -self.to_sun.y) * depth * 0.6;
            let stops = [(-0.5, 0.75), (0.35, 0.3), (1.2, 0.0)];
            halo(&mut behind, sunward, &stops.map(|(out, glow)| (edge + out * depth, light(air, glow))));
        }
        painter.add(behind);
        painter.add(self.ball(painter.ctx(), &face));
        painter.add(self.rings(&face, true));
    }

    /// From its own axes, with y through its north pole.
    fn attitude(&self, face: &Face) -> Mat3 {
        Mat3::from_rotation_z(face.tilt.to_radians()) * Mat3::from_rotation_x(self.elevation)
    }

    fn on_screen(&self, point: Vec3) -> Pos2 {
        self.center + vec2(point.x, -point.y) * self.radius
    }

    fn ball(&self, ctx: &egui::Context, face: &Face) -> Mesh {
        let texture = surface::texture(ctx, self.world, self.radius * ctx.pixels_per_point());
        let paint = if texture.is_some() { Color32::WHITE } else { color(face.colors[1]) };
        let rows = (self.radius.sqrt() * 3.2).clamp(5.0, 30.0) as u32;
        let (columns, attitude) = (rows * 2, self.attitude(face));
        let mut mesh = Mesh::with_texture(texture.unwrap_or_default());
        for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
            let uv = pos2(column as f32 / columns as f32, row as f32 / rows as f32);
            let ((across, up), (right, out)) = ((uv.y * PI).sin_cos(), ((uv.x - 0.5) * TAU + self.spin).sin_cos());
            let own = Vec3::new(across * right, up, across * out);
            let normal = attitude * own;
            let day = ((normal.dot(self.to_sun) + 0.08) / 0.85).clamp(0.0, 1.0).powf(0.6);
            let shade = (NIGHT + (1.0 - NIGHT) * day) * (0.82 + 0.18 * normal.z.max(0.0).sqrt());
            mesh.vertices.push(Vertex {
                pos: self.on_screen(attitude * own.with_y(up * face.roundness)),
                uv: if texture.is_some() { uv } else { egui::epaint::WHITE_UV },
                color: Color32::BLACK.lerp_to_gamma(paint, shade),
            });
        }
        for corner in (0..rows).flat_map(|row| (0..columns).map(move |column| row * (columns + 1) + column)) {
            let below = corner + columns + 1;
            for triangle in [[corner, corner + 1, below], [below + 1, below, corner + 1]] {
                let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].pos);
                if (b - a).rot90().dot(c - a) < 0.0 {
                    mesh.indices.extend(triangle);
                }
            }
        }
        mesh
    }

    /// The half that is nearer than the planet, or the half that is further.
    fn rings(&self, face: &Face, near: bool) -> Mesh {
        let (mut mesh, attitude, steps) = (Mesh::default(), self.attitude(face), (self.radius as u32).clamp(12, 48));
        for (inner, outer, tint, opacity) in face.rings {
            for step in 0..=steps {
                let (out, right) = (PI * step as f32 / steps as f32).sin_cos();
                let first = mesh.vertices.len() as u32;
                for radius in [inner, outer] {
                    let point = attitude * Vec3::new(right, 0.0, if near { out } else { -out }) * *radius;
                    let shaded = point.dot(self.to_sun) < 0.0 && point.reject_from(self.to_sun).length() < 1.0;
                    let paint = Color32::BLACK.lerp_to_gamma(color(*tint), if shaded { 0.25 } else { 1.0 });
                    mesh.colored_vertex(self.on_screen(point), paint.gamma_multiply(*opacity));
                }
                if step > 0 {
                    mesh.indices.extend([first - 2, first - 1, first, first + 1, first, first - 1]);
                }
            }
        }
        mesh
    }
}
