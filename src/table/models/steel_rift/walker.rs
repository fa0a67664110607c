//! A walker, one unit high and facing north. Each class has its own stance, so that it reads from its outline.

use super::{gear, weapons};
use crate::table::kit::{Kit, Paint};
use crate::table::models::{Livery, Outfit};
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use farside_engine::game::{Chassis, Family, Gear};

pub struct Build {
    chassis: Chassis,
    pub hip: f32,
    /// From the middle to each leg.
    pub stance: f32,
    pub girth: f32,
    chest: Vec3,
    /// Its knees bend backwards, like a bird's.
    bird_legged: bool,
}

impl Build {
    pub fn of(outfit: &Outfit) -> Self {
        let (hip, stance, girth, chest, bird_legged) = match outfit.chassis {
            Chassis::UltraLightWalker => (0.4, 0.19, 0.15, vec3(0.44, 0.4, 0.46), true),
            Chassis::LightWalker => (0.56, 0.17, 0.095, vec3(0.3, 0.24, 0.42), true),
            Chassis::HeavyWalker => (0.43, 0.165, 0.165, vec3(0.48, 0.38, 0.36), false),
            Chassis::UltraWalker => (0.45, 0.22, 0.17, vec3(0.52, 0.35, 0.56), true),
            _ => (0.49, 0.135, 0.125, vec3(0.38, 0.29, 0.27), false),
        };
        let hip = if outfit.has(Gear::Tracks) || outfit.has(Gear::ExtraLegs) { 0.39 } else { hip };
        Self { chassis: outfit.chassis, hip, stance, girth, chest, bird_legged }
    }

    /// The right leg, hanging from its hip.
    pub fn leg(&self, kit: &mut Kit, livery: &Livery) {
        let (girth, down) = (self.girth, -self.hip);
        let knee = if self.bird_legged { vec3(0.02, down * 0.46, 0.17) } else { vec3(0.02, down * 0.44, -0.05) };
        let ankle = vec3(0.03, down + 0.06, if self.bird_legged { -0.01 } else { 0.02 });
        let axle = Vec3::X * girth * 0.62;
        kit.rod(-axle, axle, [girth * 0.55; 2], 6, livery.steel);
        kit.rod(knee - axle * 0.9, knee + axle * 0.9, [girth * 0.45; 2], 6, livery.steel);
        if self.bird_legged {
            kit.limb(knee, Vec3::Y * 0.03, vec2(girth * 0.9, girth * 1.1), 1.45, livery.armor);
            kit.limb(ankle, knee, vec2(girth * 0.6, girth * 0.7), 1.25, livery.frame);
            kit.limb(
                ankle.lerp(knee, 0.15) - Vec3::Z * girth * 0.3,
                ankle.lerp(knee, 0.7) - Vec3::Z * girth * 0.3,
                vec2(girth * 0.85, girth * 0.5),
                1.0,
                livery.trim,
            );
        } else {
            kit.limb(knee, Vec3::ZERO, vec2(girth * 0.75, girth * 0.8), 1.15, livery.frame);
            kit.limb(ankle, knee, vec2(girth * 1.25, girth * 1.4), 0.8, livery.armor);
            kit.tapered(
                knee + vec3(0.0, 0.01, -girth * 0.55),
                vec3(girth * 0.9, girth * 0.95, girth * 0.5),
                vec2(0.75, 0.7),
                livery.trim,
            );
        }
        let foot = vec3(ankle.x, down + 0.035, -0.04);
        kit.tapered(foot, vec3(girth * 1.35, 0.07, girth * 1.2 + 0.14), vec2(0.8, 0.7), livery.frame);
        kit.chip(foot + vec3(0.0, 0.0, -girth * 0.6 - 0.05), vec3(girth * 1.1, 0.05, 0.06), livery.steel);
    }

    fn chest_centre(&self) -> Vec3 {
        Vec3::Y * (0.09 + self.chest.y / 2.0)
    }

    /// Everything above the hips.
    pub fn torso(&self, kit: &mut Kit, outfit: &Outfit) {
        let livery = &outfit.livery;
        kit.block(Vec3::ZERO, vec3(self.stance * 1.5, 0.11, 0.17), livery.frame);
        kit.rod(Vec3::ZERO, Vec3::Y * 0.12, [self.chest.x * 0.24; 2], 8, livery.steel);
        kit.at(self.chest_centre(), |kit| {
            match self.chassis {
                Chassis::UltraLightWalker => self.pod(kit, livery),
                _ => self.hull(kit, livery),
            }
            self.armament(kit, outfit.arms, livery);
            self.backpack(kit, outfit.has(Gear::Jets), livery);
            self.equipment(kit, outfit);
        });
    }

    /// An Ultra-Light is little more than its pilot's seat.
    fn pod(&self, kit: &mut Kit, livery: &Livery) {
        let outline = [(-0.16, -0.2), (-0.28, -0.04), (-0.1, 0.2), (0.14, 0.2), (0.23, 0.06), (0.18, -0.2)];
        kit.prism(0.0, self.chest.x, &outline, livery.armor);
        kit.prism(0.0, 0.24, &[(-0.285, -0.01), (-0.24, 0.13), (-0.12, 0.2), (-0.1, 0.0)], livery.lamp);
        kit.chip(vec3(0.0, 0.2, 0.02), vec3(0.12, 0.02, 0.24), livery.trim);
    }

    fn equipment(&self, kit: &mut Kit, outfit: &Outfit) {
        let (half, livery) = (self.chest / 2.0, &outfit.livery);
        for item in outfit.gear {
            match item {
                Gear::Shield => kit.within(
                    Transform::from_xyz(-half.x - self.girth - 0.1, -0.15, -0.16)
                        .with_rotation(Quat::from_rotation_y(0.7)),
                    |kit| gear::shield(kit, livery),
                ),
                Gear::Sensors => {
                    let foot = vec3(half.x * 0.4, half.y - 0.02, half.z + 0.03);
                    kit.scaled(foot, self.heft() * 0.62, |kit| gear::sensors(kit, outfit.pattern, livery))
                }
                Gear::MineRack => {
                    kit.scaled(vec3(0.0, -half.y - 0.07, half.z + 0.14), 0.6, |kit| gear::mine_rack(kit, livery))
                }
                Gear::Stores => kit.scaled(vec3(0.0, 0.0, half.z + 0.14), 0.5, |kit| gear::stores(kit, livery)),
                Gear::Jets | Gear::Tracks | Gear::ExtraLegs | Gear::Drone => {}
            }
        }
    }

    /// The smallest walker's fittings are overscale, or they could not be seen.
    fn heft(&self) -> f32 {
        if self.chassis == Chassis::UltraLightWalker { 1.25 } else { 1.0 }
    }

    fn hull(&self, kit: &mut Kit, livery: &Livery) {
        let (chest, half) = (self.chest, self.chest / 2.0);
        if self.bird_legged {
            kit.tapered(Vec3::ZERO, chest, vec2(0.82, 0.8), livery.armor);
            let (root, nose) = (vec3(0.0, -0.01, -half.z * 0.7), vec3(0.0, -half.y * 0.4, -half.z - 0.13));
            kit.limb(root, nose, vec2(chest.x * 0.75, chest.y * 0.75), 0.55, livery.trim);
            kit.limb(
                root + Vec3::Y * half.y * 0.55,
                nose + vec3(0.0, half.y * 0.5, 0.05),
                vec2(chest.x * 0.42, chest.y * 0.3),
                0.6,
                livery.lamp,
            );
            kit.chip(vec3(0.0, half.y, 0.03), vec3(chest.x * 0.2, 0.012, chest.z * 0.55), livery.trim);
        } else {
            kit.tapered(Vec3::ZERO, chest * vec3(0.72, 1.0, 0.85), vec2(1.4, 1.2), livery.armor);
            kit.tapered(
                vec3(0.0, 0.02, -half.z * 0.9),
                vec3(chest.x * 0.42, chest.y * 0.6, 0.1),
                vec2(1.35, 1.0),
                livery.trim,
            );
            let head = if self.chassis == Chassis::HeavyWalker {
                vec3(0.0, half.y + 0.02, -half.z * 0.55)
            } else {
                vec3(0.0, half.y + 0.06, -0.02)
            };
            kit.tapered(head, vec3(0.15, 0.13, 0.17), vec2(0.8, 0.8), livery.trim);
            kit.chip(head + vec3(0.0, 0.005, -0.075), vec3(0.115, 0.04, 0.035), livery.lamp);
        }
        let mast = vec3(-half.x * 0.6, half.y, half.z * 0.6);
        match self.chassis {
            Chassis::LightWalker | Chassis::MediumWalker => {
                kit.rod(mast, mast + vec3(0.0, 0.2, 0.05), [0.012, 0.005], 4, livery.steel)
            }
            _ => kit.pair(|kit| {
                kit.rod(
                    mast * vec3(0.6, 0.5, 1.2),
                    mast * vec3(0.6, 1.0, 1.3) + Vec3::Y * 0.1,
                    [0.045; 2],
                    6,
                    livery.frame,
                )
            }),
        }
    }

    /// Close-combat weapons and guns go in the hands first; the rest ride on top, as far as there is room.
    fn armament(&self, kit: &mut Kit, arms: &[Family], livery: &Livery) {
        let rides = |family: Family| weapons::is_launcher(family) || family == Family::Artillery;
        let mut carried = arms.to_vec();
        carried.sort_by_key(|family| match family {
            Family::Hammer | Family::Blade | Family::Fist | Family::Dozer => 0,
            _ => 1 + u8::from(rides(*family)),
        });
        let mounts = self.mounts();
        let handy = carried.iter().filter(|family| !rides(**family)).count();
        let in_hand = handy.max(carried.len().saturating_sub(mounts.len())).min(2);
        let (half, pad) = (self.chest / 2.0, self.girth * 1.15 + 0.02);
        for (index, hand) in [1.0, -1.0].into_iter().enumerate() {
            kit.within(Transform::from_scale(vec3(hand, 1.0, 1.0)), |kit| {
                let shoulder = vec3(half.x + pad * 0.35, half.y * 0.45, 0.0);
                let elbow = shoulder + vec3(0.025, -0.19, 0.02);
                kit.tapered(shoulder, vec3(pad, pad * 0.9, pad * 1.35), vec2(0.75, 0.8), livery.armor);
                kit.chip(shoulder + Vec3::Y * pad * 0.45, vec3(pad * 0.22, 0.012, pad * 0.85), livery.trim);
                kit.limb(elbow, shoulder, Vec2::splat(self.girth * 0.55), 1.0, livery.frame);
                let family = carried[..in_hand].get(index).copied().unwrap_or(Family::Fist);
                kit.scaled(elbow, self.heft(), |kit| weapons::build(kit, family, livery));
            });
        }
        for (family, mount) in carried[in_hand..].iter().zip(mounts) {
            kit.rod(mount * vec3(0.8, 0.3, 1.0), mount, [0.035; 2], 4, livery.frame);
            kit.scaled(mount, 0.85 * self.heft(), |kit| weapons::build(kit, *family, livery));
        }
    }

    /// On each shoulder, outboard of those, and high on the back.
    fn mounts(&self) -> [Vec3; 5] {
        let half = self.chest / 2.0;
        let inner = vec3(half.x * 0.75, half.y + 0.07, 0.07);
        let outer = vec3(inner.x + 0.19, half.y * 0.45 + self.girth * 0.5 + 0.08, 0.03);
        let mirror = vec3(-1.0, 1.0, 1.0);
        [inner * mirror, inner, outer * mirror, outer, vec3(0.0, half.y + 0.21, 0.13)]
    }

    fn nozzle(&self) -> Vec3 {
        vec3(self.chest.x * 0.26, -self.chest.y * 0.45, self.chest.z / 2.0 + 0.09)
    }

    fn backpack(&self, kit: &mut Kit, jets: bool, livery: &Livery) {
        kit.block(Vec3::Z * self.chest.z / 2.0, vec3(self.chest.x * 0.6, self.chest.y * 0.7, 0.12), livery.frame);
        kit.chip(vec3(0.0, 0.02, self.chest.z / 2.0 + 0.06), vec3(0.05, self.chest.y * 0.35, 0.012), livery.lamp);
        if jets {
            let nozzle = self.nozzle();
            kit.pair(|kit| {
                kit.rod(
                    nozzle + Vec3::Y * 0.06,
                    nozzle + vec3(0.0, self.chest.y * 0.85, -0.03),
                    [0.052, 0.045],
                    6,
                    livery.trim,
                );
                kit.rod(nozzle - Vec3::Y * 0.02, nozzle + Vec3::Y * 0.06, [0.062, 0.035], 6, livery.steel);
            });
        }
    }

    pub fn flames(&self, kit: &mut Kit) {
        let nozzle = self.chest_centre() + self.nozzle();
        kit.pair(|kit| {
            kit.rod(nozzle + vec3(0.0, -0.32, 0.06), nozzle, [0.0, 0.045], 6, Paint::of([255, 250, 220]));
            kit.rod(nozzle + vec3(0.0, -0.62, 0.12), nozzle, [0.0, 0.085], 6, Paint::of([255, 160, 60]).alpha(0.6));
        });
    }
}
