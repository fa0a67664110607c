//! What each look of hazard does when it goes off.

use super::Stagehand;
use super::motes::{Mote, puff};
use crate::table::hazards::{CLOUD_BASE, HazardMarker};
use crate::table::kit::{Kit, Paint, jagged, ring};
use crate::table::space::{Gravity, hash};
use bevy::prelude::*;
use farside_engine::environment::{HazardLook, Marker};

const WHITE_HOT: [u8; 3] = [255, 252, 240];
const METEOR_SECONDS: f32 = 0.4;

impl Stagehand<'_, '_, '_, '_> {
    pub fn set_off(&mut self, marker: &Marker) {
        let Some(shown) = HazardMarker::of(self.table, marker) else { return };
        let (paint, table) = (Paint::of(shown.look.color().0), self.table);
        for (seed, plot) in (marker.id.0 as i32..).zip(shown.plots_at(shown.centre(), table.board())) {
            let (at, radius) = (self.just_above(plot.centre), plot.radius as f32);
            match shown.look {
                HazardLook::Bolt(_) => self.lightning(at, radius, paint, seed),
                HazardLook::Storm(_) => self.sheet_lightning(at, radius, paint, seed),
                HazardLook::Chasm(_) => self.heave(at, radius, seed),
                HazardLook::Tremor(_) if shown.is_widespread() => self.heave(at, radius, seed),
                HazardLook::Meteor(_) => self.meteor(at, radius, paint),
                HazardLook::Vent(_) => self.eruption(at, radius, paint),
                HazardLook::Field(_) => self.discharge(at, radius, paint, seed),
                HazardLook::Tremor(_) | HazardLook::Cracks(_) => self.quake(at, radius, paint),
                HazardLook::Beast(_) | HazardLook::Funnel(_) => self.upheaval(at, radius * 0.7),
                HazardLook::Cloud(_) | HazardLook::Curtain(_) => self.ripple(at, radius, paint),
            }
        }
    }

    /// Rings that spread to the edge of what is struck.
    pub fn ripple(&mut self, at: Vec3, radius: f32, paint: Paint) {
        for (step, share) in [0.4, 0.7, 1.0].into_iter().enumerate() {
            let [outer, inner] = [share, share - 0.3].map(|share| ring(radius * share, 0.0, 28));
            let mesh = Kit::build(|kit| kit.band(&outer, &inner, [paint.times(1.3).alpha(0.75), paint.alpha(0.0)]));
            self.after(0.11 * step as f32, |hand| hand.flash(mesh, at, 0.25));
        }
    }

    /// Stones thrown up, and dust.
    pub fn upheaval(&mut self, at: Vec3, radius: f32) {
        let look = &self.table.stage.world.look;
        let (rock, dust) = (Paint::of(look.rock.0).times(0.5), Paint::of(look.ground.0).times(1.4).alpha(0.7));
        self.spray(at, radius, 2.0, Kit::build(|kit| kit.chip(Vec3::ZERO, Vec3::new(0.26, 0.2, 0.3), rock)), false);
        ring(radius * 0.6, 0.0, 3).into_iter().for_each(|out| self.billow(at + out, radius.min(2.5) * 0.45, dust, 1.1));
    }

    /// Many of one thing, flung about that high from all over a circle.
    fn spray(&mut self, at: Vec3, radius: f32, height: f32, mesh: Mesh, soft: bool) {
        // On a light world they would otherwise hang in the air long after the game had moved on.
        let gravity = Gravity::of(&self.table.stage).0.max(8.0 * height / 1.5f32.powi(2));
        let motes = (0..).zip(ring(radius, 0.0, 16)).map(|(index, out)| {
            let speed = (2.0 * gravity * height * (0.35 + 0.65 * hash(index, 51))).sqrt();
            let (from, age) = (at + out * hash(index, 52), -0.35 * hash(index, 53));
            Mote {
                from,
                velocity: out * 0.4 + Vec3::Y * speed,
                gravity,
                age,
                life: 2.0 * speed / gravity,
                swells: soft,
            }
        });
        self.launch(mesh, soft, motes);
    }

    fn arc(&mut self, at: Vec3, paths: &[Vec<Vec3>], girth: f32, paint: Paint, life: f32) {
        let mesh = Kit::build(|kit| {
            for (girth, paint) in [(girth * 3.0, paint.alpha(0.45)), (girth, Paint::of(WHITE_HOT))] {
                paths.iter().for_each(|path| kit.wire(path, girth, paint));
            }
        });
        self.flash(mesh, at, life);
    }

    fn lightning(&mut self, at: Vec3, radius: f32, paint: Paint, seed: i32) {
        for (stroke, (delay, life)) in (seed * 3..).zip([(0.0, 0.25), (0.3, 0.55)]) {
            let trunk = jagged(Vec3::new(1.5, 26.0, -1.0), Vec3::ZERO, 16, 1.0, stroke);
            let forks = (0..)
                .zip(ring(radius * 0.8, 0.0, 3))
                .map(|(fork, foot)| jagged(trunk[11 + fork], foot, 6, 0.6, stroke + fork as i32));
            let forks: Vec<_> = forks.collect();
            self.after(delay, |hand| {
                hand.arc(at, &[trunk], 0.12, paint, life);
                hand.arc(at, &forks, 0.045, paint, life);
            });
        }
        self.billow(at, radius.min(3.0) * 0.6, paint.times(1.6), 0.8);
        self.sparks(at, 20, 9.0);
        self.ripple(at, radius, paint);
    }

    /// From cloud to cloud, since a storm does nothing to the ground.
    fn sheet_lightning(&mut self, at: Vec3, radius: f32, paint: Paint, seed: i32) {
        let reach = Quat::from_rotation_y(seed as f32 * 2.4) * Vec3::X * radius;
        let path = jagged(reach, -reach, 9, radius * 0.12, seed);
        self.after(0.7 * hash(seed, 55), |hand| hand.arc(at.with_y(CLOUD_BASE), &[path], 0.07, paint, 0.3));
    }

    /// What an aircraft has to get through. It strikes one that fails, and passes beside one that does not.
    pub fn buffet(&mut self, craft: Vec3, look: Option<HazardLook>, passed: bool) {
        let (at, seed) = (craft + if passed { Vec3::new(1.6, -0.6, 0.0) } else { Vec3::ZERO }, (craft.x * 9.0) as i32);
        match look {
            Some(HazardLook::Storm(tint) | HazardLook::Bolt(tint)) => {
                let bolt = jagged(Vec3::new(1.0, CLOUD_BASE, -0.6), Vec3::ZERO, 8, 0.5, seed);
                self.arc(at, &[bolt], 0.07, Paint::of(tint.color.0), 0.4);
            }
            _ => {
                let rock = Paint::of(self.table.stage.world.look.rock.0);
                let spike = Kit::build(|kit| kit.rod(Vec3::Z * 1.4, Vec3::ZERO, [0.3, 0.0], 5, rock));
                let velocity = Vec3::NEG_Y * CLOUD_BASE / METEOR_SECONDS;
                self.launch(
                    spike,
                    false,
                    [Mote { from: at + Vec3::Y * CLOUD_BASE, velocity, life: METEOR_SECONDS * 1.25, ..default() }],
                );
            }
        }
    }

    fn meteor(&mut self, at: Vec3, radius: f32, paint: Paint) {
        let (way, size) = (crate::table::hazards::METEOR_APPROACH * 34.0, radius.clamp(0.8, 3.0) * 0.3);
        let mesh = Kit::build(|kit| {
            kit.rod(Vec3::Z * 11.0, Vec3::ZERO, [0.0, size * 1.3], 8, paint.alpha(0.55));
            kit.rod(Vec3::Z * 5.0, Vec3::ZERO, [0.0, size * 0.8], 8, Paint::of(WHITE_HOT));
            kit.ball(Vec3::ZERO, Vec3::splat(size), 8, Paint::of(WHITE_HOT));
        });
        self.launch(
            mesh,
            false,
            [Mote { from: at + way, velocity: -way / METEOR_SECONDS, life: METEOR_SECONDS, ..default() }],
        );
        self.after(METEOR_SECONDS, |hand| {
            hand.explosion(at, radius.min(3.0) * 0.7);
            hand.upheaval(at, radius);
            hand.ripple(at, radius, paint);
        });
    }

    fn eruption(&mut self, at: Vec3, radius: f32, paint: Paint) {
        let size = radius.min(3.0);
        self.spray(at, size * 0.25, 4.0 * size, puff(size * 0.36, paint.times(1.2).alpha(0.9)), true);
        self.spray(at, size * 0.12, 4.5 * size, puff(size * 0.2, Paint::of(WHITE_HOT)), true);
        self.ripple(at, radius, paint);
    }

    fn discharge(&mut self, at: Vec3, radius: f32, paint: Paint, seed: i32) {
        for wave in 0..3 {
            let feet = ring(radius, 0.0, 4 + wave as usize).into_iter().zip(seed + wave * 9..);
            let arcs: Vec<_> =
                feet.map(|(foot, seed)| jagged(Vec3::Y * radius * 0.6, foot, 7, radius * 0.12, seed)).collect();
            self.after(0.25 * wave as f32, |hand| hand.arc(at, &arcs, 0.05, paint, 0.3));
        }
        self.ripple(at, radius, paint);
    }

    /// One of many, which do not all come at once.
    fn heave(&mut self, at: Vec3, radius: f32, seed: i32) {
        self.after(0.5 * hash(seed, 54), |hand| hand.upheaval(at, radius));
    }

    fn quake(&mut self, at: Vec3, radius: f32, paint: Paint) {
        self.upheaval(at, radius * 0.85);
        [0.0, 0.45].into_iter().for_each(|delay| self.after(delay, |hand| hand.ripple(at, radius, paint)));
    }
}
