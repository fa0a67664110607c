//! Which parts each chassis has, at what size, and where each one pivots.

use super::dropzone::{armour, behemoths, fauna, gravcraft, platoons, rotorcraft, skimmers, striders};
use super::poses::Part;
use super::steel_rift::vehicles::{self, Vehicle};
use super::steel_rift::{aircraft, gear, troops, undercarriage, walker};
use super::{Livery, Outfit};
use crate::table::kit::{Kit, Paint, ring};
use crate::table::motion::flight::hover_height;
use crate::table::own::{Cabinet, Fit, Piece};
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::game::{Chassis, Gear, Miniature};

const BASE_HEIGHT: f32 = 0.12;
const AUXILIARY_BASE_HEIGHT: f32 = 0.07;
/// A base with a greater radius is only a rim, or it would hide a whole street.
const WIDEST_DISC: f32 = 1.5;
/// A flying sculpt's width, in widths of its base.
const WINGSPAN: f32 = 1.25;
/// Any other's greatest height, as a share of its base's width or of the height that is judged.
const TALLEST: f32 = 1.15;

/// A model's base or its stand, with the bench raised to where the model goes.
fn mounted(miniature: &Miniature, chassis: Chassis) -> Bench {
    let (radius, hover, livery) = (miniature.radius.0 as f32, hover_height(miniature), &Livery::of(miniature.side));
    let mut bench = Bench { parts: Vec::new(), floor: 0.0, scale: Vec3::ONE };
    match miniature.flying {
        true => bench.add(Part::Stand, Vec3::ZERO, |kit| aircraft::stand(kit, radius, hover, livery)),
        false if is_hev(chassis) => bench.add(Part::Base, Vec3::ZERO, |kit| arc_base(kit, radius, livery)),
        false => bench.add(Part::Base, Vec3::ZERO, |kit| plain_base(kit, radius, livery)),
    }
    Bench { floor: if miniature.flying { hover } else { base_height(chassis) }, ..bench }
}

fn base_height(chassis: Chassis) -> f32 {
    if is_hev(chassis) { BASE_HEIGHT } else { AUXILIARY_BASE_HEIGHT }
}

/// Each part of one model, built about its own pivot: the player's own sculpt if that is to hand, or else the stock one.
pub fn parts(miniature: &Miniature, model: usize, cabinet: &Cabinet) -> Vec<(Part, Vec3, Piece)> {
    sculpted(miniature, model, cabinet).unwrap_or_else(|| stock(miniature, model))
}

fn sculpted(miniature: &Miniature, model: usize, cabinet: &Cabinet) -> Option<Vec<(Part, Vec3, Piece)>> {
    let (across, height) = (2.0 * miniature.radius.0 as f32, miniature.height.0 as f32);
    let size = if miniature.flying {
        vec3(WINGSPAN, 0.9, WINGSPAN) * across
    } else {
        vec3(across, across.max(height) * TALLEST, across)
    };
    let paint = Livery::of(miniature.side).armor.mix(Paint::of([220; 3]), 0.06);
    let pieces = cabinet.pieces(miniature.sculpt.as_ref()?, Fit { size, scenery: false, paint })?;
    let Bench { mut parts, floor, .. } = mounted(miniature, miniature.figurines[model].chassis);
    let (part, foot) = if miniature.flying { (Part::Craft, floor - 0.1 * across) } else { (Part::Troops, floor) };
    parts.extend(pieces.into_iter().map(|piece| (part, Vec3::Y * foot, piece)));
    Some(parts)
}

fn stock(miniature: &Miniature, model: usize) -> Vec<(Part, Vec3, Piece)> {
    let outfit = Outfit::of(miniature, model);
    let (radius, height, livery) = (miniature.radius.0 as f32, miniature.height.0 as f32, &outfit.livery);
    let (sleek, mut bench) = (&Livery::sleek(miniature.side), mounted(miniature, outfit.chassis));
    let (hev, base) = (is_hev(outfit.chassis), base_height(outfit.chassis));
    bench.scale = match (outfit.chassis, proportion(outfit.chassis)) {
        (chassis, _) if hev || chassis == Chassis::UltraLightWalker => Vec3::splat(height - base),
        (_, Some(tall)) => vec3(1.0, ((height - base) / (2.0 * radius * tall)).clamp(0.6, 1.6), 1.0) * 2.0 * radius,
        (_, None) => Vec3::splat(2.0 * radius),
    };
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
        Chassis::BattleTank => armour::battle_tank(&mut bench, livery),
        Chassis::FlakTank => armour::flak_tank(&mut bench, livery),
        Chassis::Howitzer => armour::howitzer(&mut bench, livery),
        Chassis::RocketTruck => armour::rocket_truck(&mut bench, livery),
        Chassis::ScoutCar => armour::scout_car(&mut bench, livery),
        Chassis::CommandTank => armour::command_tank(&mut bench, livery),
        Chassis::FlameTruck => armour::flame_truck(&mut bench, livery),
        Chassis::Halftrack => armour::halftrack(&mut bench, livery),
        Chassis::Riflemen => platoons::riflemen(&mut bench, livery),
        Chassis::Grenadiers => platoons::grenadiers(&mut bench, livery),
        Chassis::Skycrane => rotorcraft::skycrane(&mut bench, livery),
        Chassis::Tiltrotor => rotorcraft::tiltrotor(&mut bench, livery),
        Chassis::Gunship => rotorcraft::gunship(&mut bench, livery),
        Chassis::Interceptor => rotorcraft::interceptor(&mut bench, livery),
        Chassis::Colossus => behemoths::colossus(&mut bench, livery),
        Chassis::Skimmer => skimmers::skimmer(&mut bench, sleek),
        Chassis::ShieldSkimmer => skimmers::shield_skimmer(&mut bench, sleek),
        Chassis::MortarSkimmer => skimmers::mortar_skimmer(&mut bench, sleek),
        Chassis::Outrider => skimmers::outrider(&mut bench, sleek),
        Chassis::CommandBarge => skimmers::command_barge(&mut bench, sleek),
        Chassis::Barge => skimmers::barge(&mut bench, sleek),
        Chassis::Strider => striders::strider(&mut bench, sleek),
        Chassis::Hopper => striders::hopper(&mut bench, sleek),
        Chassis::FlakStrider => striders::flak_strider(&mut bench, sleek),
        Chassis::FlameStrider => striders::flame_strider(&mut bench, sleek),
        Chassis::Acolytes => platoons::acolytes(&mut bench, sleek),
        Chassis::Wardens => platoons::wardens(&mut bench, sleek),
        Chassis::Manta => gravcraft::manta(&mut bench, sleek),
        Chassis::Skiff => gravcraft::skiff(&mut bench, sleek),
        Chassis::Wasp => gravcraft::wasp(&mut bench, sleek),
        Chassis::Crescent => gravcraft::crescent(&mut bench, sleek),
        Chassis::Tripod => behemoths::tripod(&mut bench, sleek),
        Chassis::Beast => fauna::beast(&mut bench, livery),
        Chassis::Pack => fauna::pack(&mut bench, livery),
        Chassis::Swarm => fauna::swarm(&mut bench, livery),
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

/// How high a chassis is built, in widths of its base, if it is to be stretched to the height that the rules give it.
fn proportion(chassis: Chassis) -> Option<f32> {
    use Chassis::*;
    match chassis {
        BattleTank | FlakTank | Howitzer | RocketTruck | ScoutCar | CommandTank | FlameTruck | Halftrack => Some(0.46),
        Skimmer | ShieldSkimmer | MortarSkimmer | Outrider | CommandBarge | Barge => Some(0.46),
        Riflemen | Grenadiers | Acolytes | Wardens | Pack => Some(0.46),
        Strider | Hopper | FlakStrider | FlameStrider | Colossus => Some(1.0),
        Beast => Some(0.9),
        Tripod => Some(1.2),
        _ => None,
    }
}

/// Turns a model's own units into inches above the ground.
pub struct Bench {
    parts: Vec<(Part, Vec3, Piece)>,
    floor: f32,
    scale: Vec3,
}

impl Bench {
    pub fn add(&mut self, part: Part, pivot: Vec3, make: impl FnOnce(&mut Kit)) {
        self.mirrored(part, pivot, Vec3::ONE, make);
    }

    pub fn mirrored(&mut self, part: Part, pivot: Vec3, signs: Vec3, make: impl FnOnce(&mut Kit)) {
        let scale = signs * self.scale;
        let mesh = Kit::build(|kit| kit.within(Transform::from_scale(scale), make));
        self.parts.push((part, pivot * scale + Vec3::Y * self.floor, Piece { mesh, picture: None }));
    }

    /// Four legs, from the right rear one and its socket.
    pub fn struts(&mut self, socket: Vec3, make: impl Fn(&mut Kit)) {
        for signs in [1.0, -1.0].into_iter().flat_map(|x| [vec3(x, 1.0, 1.0), vec3(x, 1.0, -1.0)]) {
            self.mirrored(Part::Strut(signs.xz()), socket, signs, &make);
        }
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
            let cleats = Part::Cleats(undercarriage::CLEAT_PITCH * self.scale.z);
            self.add(cleats, Vec3::ZERO, |kit| undercarriage::cleats(kit, livery));
        } else if outfit.has(Gear::ExtraLegs) {
            self.add(Part::Hull, hips, |kit| undercarriage::pelvis(kit, livery));
            self.struts(hips + undercarriage::SOCKET, |kit| undercarriage::strut(kit, &build, livery));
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
    let (sides, rim) = if radius > WIDEST_DISC { (28, 0.16) } else { (14, 0.13) };
    let inner = ring(radius - rim, AUXILIARY_BASE_HEIGHT, sides);
    kit.band(&ring(radius, 0.0, sides), &inner, [rim_paint(livery); 2]);
    if radius <= WIDEST_DISC {
        kit.face(&inner, Paint::of([36, 38, 46]));
    }
}
