//! Which parts each chassis has, at what size, and where each one pivots.

use super::poses::Part;
use super::vehicles::{self, Vehicle};
use super::{Livery, Outfit, aircraft, gear, hover_height, troops, undercarriage, walker};
use crate::table::kit::{Kit, Paint, ring};
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::game::{Chassis, Gear, Miniature};

const BASE_HEIGHT: f32 = 0.12;
const AUXILIARY_BASE_HEIGHT: f32 = 0.07;

/// Each part of one model, built about its own pivot.
pub fn parts(miniature: &Miniature, model: usize) -> Vec<(Part, Vec3, Mesh)> {
    let outfit = Outfit::of(miniature, model);
    let (radius, height, livery) = (miniature.radius.0 as f32, miniature.height.0 as f32, &outfit.livery);
    let mut bench = Bench { parts: Vec::new(), floor: 0.0, scale: 1.0 };
    let (hev, hover) = (is_hev(outfit.chassis), hover_height(miniature));
    match miniature.flying {
        true => bench.add(Part::Stand, Vec3::ZERO, |kit| aircraft::stand(kit, radius, hover, livery)),
        false if hev => bench.add(Part::Base, Vec3::ZERO, |kit| arc_base(kit, radius, livery)),
        false => bench.add(Part::Base, Vec3::ZERO, |kit| plain_base(kit, radius, livery)),
    }
    let base = if hev { BASE_HEIGHT } else { AUXILIARY_BASE_HEIGHT };
    bench.floor = if miniature.flying { hover } else { base };
    bench.scale = if hev || outfit.chassis == Chassis::UltraLightWalker { height - base } else { radius * 2.0 };
    match outfit.chassis {
        Chassis::UltraLightWalker
        | Chassis::LightWalker
        | Chassis::MediumWalker
        | Chassis::HeavyWalker
        | Chassis::UltraWalker => bench.walker(&outfit),
        Chassis::Aircraft => bench.add(Part::Craft, Vec3::ZERO, |kit| aircraft::attack_craft(kit, &outfit)),
        Chassis::AirTransport => bench.add(Part::Craft, Vec3::ZERO, |kit| aircraft::transport(kit, &outfit)),
        Chassis::Buggy => bench.vehicle(&vehicles::BUGGY, &outfit),
        Chassis::ArmoredCar => bench.vehicle(&vehicles::ARMORED_CAR, &outfit),
        Chassis::Truck => bench.vehicle(&vehicles::TRUCK, &outfit),
        Chassis::Tank => bench.vehicle(&vehicles::TANK, &outfit),
        Chassis::Bunker => bench.vehicle(&vehicles::BUNKER, &outfit),
        Chassis::Infantry | Chassis::PowerSuit => {
            bench.add(Part::Troops, Vec3::ZERO, |kit| troops::squad(kit, &outfit))
        }
        Chassis::Unseen => {}
    }
    if outfit.has(Gear::Drone) {
        bench.add(Part::Drone, vec3(-0.42, 1.12, 0.22), |kit| {
            kit.scaled(Vec3::ZERO, 0.5, |kit| gear::drone(kit, livery))
        });
    }
    bench.parts
}

fn is_hev(chassis: Chassis) -> bool {
    matches!(chassis, Chassis::LightWalker | Chassis::MediumWalker | Chassis::HeavyWalker | Chassis::UltraWalker)
}

/// Turns a model's own units into inches above the ground.
struct Bench {
    parts: Vec<(Part, Vec3, Mesh)>,
    floor: f32,
    scale: f32,
}

impl Bench {
    fn add(&mut self, part: Part, pivot: Vec3, make: impl FnOnce(&mut Kit)) {
        self.mirrored(part, pivot, Vec3::ONE, make);
    }

    fn mirrored(&mut self, part: Part, pivot: Vec3, signs: Vec3, make: impl FnOnce(&mut Kit)) {
        let scale = signs * self.scale;
        let mesh = Kit::build(|kit| kit.within(Transform::from_scale(scale), make));
        self.parts.push((part, pivot * scale + Vec3::Y * self.floor, mesh));
    }

    fn vehicle(&mut self, vehicle: &Vehicle, outfit: &Outfit) {
        self.add(Part::Hull, Vec3::ZERO, |kit| vehicle.hull(kit, outfit));
        self.add(Part::Turret, vehicle.ring, |kit| vehicle.turret(kit, outfit));
    }

    fn walker(&mut self, outfit: &Outfit) {
        let (build, livery) = (walker::Build::of(outfit), &outfit.livery);
        let hips = Vec3::Y * build.hip;
        self.add(Part::Torso, hips, |kit| build.torso(kit, outfit));
        if outfit.has(Gear::Jets) {
            self.add(Part::Flame, hips, |kit| build.flames(kit));
        }
        if outfit.has(Gear::Tracks) {
            self.add(Part::Hull, Vec3::ZERO, |kit| undercarriage::tracked_body(kit, &build, livery));
            let cleats = Part::Cleats(undercarriage::CLEAT_PITCH * self.scale);
            self.add(cleats, Vec3::ZERO, |kit| undercarriage::cleats(kit, livery));
        } else if outfit.has(Gear::ExtraLegs) {
            self.add(Part::Hull, hips, |kit| undercarriage::pelvis(kit, livery));
            for signs in [1.0, -1.0].into_iter().flat_map(|x| [vec3(x, 1.0, 1.0), vec3(x, 1.0, -1.0)]) {
                let socket = hips + undercarriage::SOCKET;
                self.mirrored(Part::Strut(signs.xz()), socket, signs, |kit| undercarriage::strut(kit, &build, livery));
            }
        } else {
            for hand in [1.0, -1.0] {
                let hip = hips + Vec3::X * build.stance;
                self.mirrored(Part::Leg(hand), hip, vec3(hand, 1.0, 1.0), |kit| build.leg(kit, livery));
            }
        }
    }
}

fn rim_paint(livery: &Livery) -> Paint {
    livery.armor.times(1.5).alpha(0.5)
}

/// The front half of its rim is in the side's colour, with an arrow dead ahead.
fn arc_base(kit: &mut Kit, radius: f32, livery: &Livery) {
    const SIDES: usize = 24;
    let (outer, inner) = (ring(radius, 0.0, SIDES), ring(radius - 0.13, BASE_HEIGHT, SIDES));
    for index in 0..SIDES {
        let next = (index + 1) % SIDES;
        let front = outer[index].z + outer[next].z < 0.01;
        let paint = if front { rim_paint(livery) } else { livery.frame.times(0.5) };
        kit.face(&[outer[index], outer[next], inner[next], inner[index]], paint);
    }
    kit.face(&inner, Paint::of([44, 47, 55]));
    let tip = vec3(0.0, BASE_HEIGHT + 0.01, 0.14 - radius);
    kit.face(&[tip, tip + vec3(-0.22, 0.0, 0.27), tip + vec3(0.22, 0.0, 0.27)], livery.trim.alpha(0.4));
}

/// An auxiliary unit has no arcs, so its rim is painted all round.
fn plain_base(kit: &mut Kit, radius: f32, livery: &Livery) {
    const SIDES: usize = 16;
    let inner = ring(radius - 0.07, AUXILIARY_BASE_HEIGHT, SIDES);
    kit.band(&ring(radius, 0.0, SIDES), &inner, [rim_paint(livery); 2]);
    kit.face(&inner, Paint::of([66, 69, 78]));
}
