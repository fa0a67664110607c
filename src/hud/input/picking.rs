//! What a ray from the camera meets, judged on the engine's shapes and not on the meshes.

use crate::table::{altitude, flat, on_ground};
use bevy::math::bounding::{BoundingSphere, RayCast3d};
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::{Table, UnitId};
use farside_engine::geometry::{Circle, Point};

/// How far outside the rim still counts as pointing at the table.
const SLACK: f64 = 1.0;
/// In inches, from a base.
const NEAR: f64 = 0.6;

/// Over empty ground, this is where the deck would be.
pub fn ground(ray: Ray3d, board: &Board) -> Option<Point> {
    let highest = board.patches().iter().map(|patch| patch.top as f32).fold(0.0, f32::max);
    let down_to = |height: f32| ray.intersect_plane(Vec3::Y * height, InfinitePlane3d::new(Vec3::Y));
    let (near, far) = (down_to(highest).unwrap_or(0.0), down_to(0.0)?);
    let steps = ((far - near) / 0.04).clamp(1.0, 1500.0) as u32;
    let mut places = (0..steps).map(|step| ray.get_point(near.lerp(far, step as f32 / steps as f32)));
    let raised = places
        .find(|place| board.holds(Circle::new(flat(*place), 0.0)) && f64::from(place.y) <= board.level(flat(*place)));
    Some(flat(raised.unwrap_or(ray.get_point(far)))).filter(|point| board.holds(Circle::new(*point, -SLACK)))
}

/// At the height of open ground, on the table or off it.
pub fn level(ray: Ray3d) -> Option<Point> {
    ray.plane_intersection_point(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y)).map(flat)
}

/// The unit with a base nearest to a place, if that is close: a squad is mostly gaps.
pub fn unit_near(at: Point, table: &Table) -> Option<UnitId> {
    let bases = table.in_play().flat_map(|unit| table.bases(unit).map(move |(_, base)| (unit, base)));
    let gaps = bases.map(|(unit, base)| (base.gap(Circle::new(at, 0.0)).0, unit));
    gaps.filter(|(gap, _)| *gap < NEAR).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, unit)| unit)
}

pub fn unit(ray: Ray3d, table: &Table) -> Option<UnitId> {
    let cast = RayCast3d::from_ray(ray, f32::MAX);
    let spheres = table.in_play().flat_map(|unit| {
        let miniature = table.miniature(unit);
        let (radius, height) = (miniature.radius.0 as f32, miniature.height.0 as f32);
        let bodies = match miniature.flying {
            true => [(0.0, radius), (altitude(table, unit), radius * 1.5)],
            false => [(height * 0.2, radius * 0.85), (height * 0.66, radius * 0.85)],
        };
        table.bases(unit).flat_map(move |(_, base)| {
            bodies.map(|(up, radius)| {
                (unit, BoundingSphere::new(on_ground(base.centre, table.board()) + Vec3::Y * up, radius))
            })
        })
    });
    let hits = spheres.filter_map(|(unit, sphere)| Some((cast.sphere_intersection_at(&sphere)?, unit)));
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, unit)| unit)
}
