//! Wheels and tracks, and what a walker may have in place of two legs.

use super::walker::Build;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::models::Livery;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;

/// Of a walker's tracks, in its own units.
pub const CLEAT_PITCH: f32 = 0.085;
const TRACK: Vec3 = vec3(0.17, 0.2, 0.72);
const TRACK_MIDDLE: f32 = 0.24;

pub fn rubber() -> Paint {
    Paint::of([40, 41, 46])
}

/// On the right-hand side, standing on the ground.
pub fn wheel(kit: &mut Kit, x: f32, z: f32, radius: f32, livery: &Livery) {
    let (axle, half) = (vec3(x, radius, z), Vec3::X * radius * 0.45);
    kit.rod(axle - half, axle + half, [radius; 2], 8, rubber());
    hub(kit, axle + half, radius * 0.55, livery.steel);
}

fn hub(kit: &mut Kit, centre: Vec3, radius: f32, paint: Paint) {
    let outwards =
        Transform::from_translation(centre + Vec3::X * 0.004).with_rotation(Quat::from_rotation_arc(Vec3::Y, Vec3::X));
    kit.within(outwards, |kit| kit.face(&ring(radius, 0.0, 6), paint));
}

/// On the right-hand side, with its road wheels.
pub fn track(kit: &mut Kit, x: f32, size: Vec3, livery: &Livery) {
    let (top, end) = (size.y, size.z / 2.0);
    let (foot, crown) = (end - top * 0.55, end - top * 0.2);
    let outline = [(-foot, 0.0), (-end, top * 0.6), (-crown, top), (crown, top), (end, top * 0.6), (foot, 0.0)];
    kit.prism(x, size.x, &outline, rubber());
    for share in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        hub(kit, vec3(x + size.x / 2.0, top * 0.42, share * foot * 0.92), top * 0.3, livery.steel);
    }
}

/// From the ground up to the hips.
pub fn tracked_body(kit: &mut Kit, build: &Build, livery: &Livery) {
    let deck = build.hip - 0.05;
    let outline = [(-0.26, 0.07), (-0.36, 0.17), (-0.14, deck), (0.18, deck), (0.3, 0.2), (0.26, 0.07)];
    kit.prism(0.0, 0.32, &outline, livery.armor);
    kit.pair(|kit| {
        track(kit, TRACK_MIDDLE, TRACK, livery);
        kit.tapered(vec3(TRACK_MIDDLE, 0.235, 0.13), vec3(0.2, 0.07, 0.34), vec2(0.8, 0.85), livery.armor);
        kit.chip(vec3(TRACK_MIDDLE, 0.27, 0.13), vec3(0.05, 0.01, 0.26), livery.trim);
        kit.chip(vec3(0.09, 0.21, -0.315), vec3(0.06, 0.035, 0.04), livery.lamp);
    });
}

pub fn cleats(kit: &mut Kit, livery: &Livery) {
    kit.pair(|kit| {
        for index in -3..1 {
            let at = vec3(TRACK_MIDDLE, TRACK.y + 0.005, (index as f32 + 0.3) * CLEAT_PITCH);
            kit.chip(at, vec3(TRACK.x * 0.9, 0.02, 0.035), livery.steel);
        }
    });
}

/// Where the right rear leg of four joins the body, from the middle of the hips.
pub const SOCKET: Vec3 = vec3(0.11, -0.06, 0.11);

/// What four legs join, about the middle of the hips.
pub fn pelvis(kit: &mut Kit, livery: &Livery) {
    kit.tapered(Vec3::Y * SOCKET.y, vec3(0.24, 0.15, 0.26), vec2(1.35, 1.35), livery.armor);
}

/// The right rear leg of four, from its socket.
pub fn strut(kit: &mut Kit, build: &Build, livery: &Livery) {
    let girth = 0.05 + build.girth * 0.5;
    let (knee, foot) = (vec3(0.15, 0.03, 0.15), vec3(0.2, -build.hip - SOCKET.y, 0.2));
    kit.rod(Vec3::ZERO, knee, [girth * 0.5; 2], 6, livery.steel);
    kit.limb(foot + Vec3::Y * 0.07, knee + Vec3::Y * 0.03, Vec2::splat(girth * 0.7), 1.7, livery.armor);
    kit.tapered(knee + Vec3::Y * 0.04, vec3(girth, 0.04, girth), vec2(0.7, 0.7), livery.trim);
    kit.rod(foot, foot + Vec3::Y * 0.09, [girth * 0.55, girth * 0.3], 5, livery.steel);
}
