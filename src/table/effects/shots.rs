//! What each family of weapon looks like in flight, from a model or from off the table.

use super::Stagehand;
use super::motes::{Mote, puff};
use crate::table::kit::{Kit, Paint};
use crate::table::playback::timing::FLIGHT_SECONDS;
use crate::table::space::{flat, hash};
use bevy::prelude::*;
use farside_engine::game::Family;

/// How far above its target a strike from the sky comes into view.
const SKY: f32 = 40.0;
const SKIN: f32 = 0.6;

/// Rounds that follow one another.
struct Burst {
    color: [u8; 3],
    rounds: i32,
    girth: f32,
    length: f32,
    /// How high it is lobbed, as a share of the range.
    arc: f32,
}

const SHELL: Burst = Burst { color: [255, 214, 120], rounds: 3, girth: 0.17, length: 1.6, arc: 0.0 };

impl Stagehand<'_, '_, '_, '_> {
    pub fn shoot(&mut self, from: Vec3, to: Vec3, family: Family) {
        // It bursts on the target's skin, where it can be seen.
        let to = to.move_towards(from, SKIN.min(from.distance(to) / 4.0));
        match family {
            Family::Cannon => self.burst(from, to, SHELL),
            Family::Rotary => {
                self.burst(from, to, Burst { color: [255, 236, 170], rounds: 9, girth: 0.1, length: 1.1, arc: 0.0 })
            }
            Family::Rifle => {
                self.burst(from, to, Burst { color: [255, 250, 220], rounds: 5, girth: 0.07, length: 0.6, arc: 0.0 })
            }
            Family::Energy => {
                self.burst(from, to, Burst { color: [200, 110, 255], rounds: 2, girth: 0.36, length: 1.5, arc: 0.0 })
            }
            Family::Rockets => {
                self.burst(from, to, Burst { color: [255, 130, 50], rounds: 7, girth: 0.15, length: 1.0, arc: 0.04 });
                self.dust(from, to, 0.5, FLIGHT_SECONDS);
            }
            Family::Missiles => {
                self.burst(from, to, Burst { color: [255, 244, 230], rounds: 2, girth: 0.22, length: 1.6, arc: 0.26 });
                self.after(FLIGHT_SECONDS, |hand| hand.explosion(to, 0.55));
            }
            Family::Artillery => {
                self.billow(from, 0.35, Paint::of([200, 196, 190]).alpha(0.7), 0.6);
                self.burst(from, to, Burst { rounds: 1, girth: 0.3, arc: 0.4, ..SHELL });
                self.after(FLIGHT_SECONDS, |hand| hand.explosion(to, 0.85));
            }
            Family::Laser => self.beam(from, to, 0.14, Paint::of([255, 80, 100]), 0.45),
            Family::Rail => self.slug(from, to),
            Family::Flame => self.flame(from, to),
            Family::Tether => {
                self.burst(from, to, Burst { color: [220, 226, 236], rounds: 1, girth: 0.16, ..SHELL });
                self.after(FLIGHT_SECONDS * 0.6, |hand| hand.beam(from, to, 0.045, Paint::of([240, 190, 40]), 1.0));
            }
            Family::Mine => {
                self.explosion(from, 0.7);
                self.burst(from, to, Burst { rounds: 6, arc: 0.15, ..SHELL });
                self.after(FLIGHT_SECONDS, |hand| hand.explosion(to, 0.6));
            }
            Family::Dozer => {
                self.dust(from, to, 0.5, 0.2);
                self.sparks(from.midpoint(to), 8, 5.0);
            }
            Family::Hammer => {
                self.ripple(self.just_above(flat(to)), 2.2, Paint::of([255, 236, 200]));
                self.sparks(to, 20, 9.0);
            }
            Family::Blade => self.slash(from, to),
            Family::Fist => {
                self.pop(from.lerp(to, 0.7), 0.5, Paint::of([255, 244, 210]), 0.25);
                self.sparks(from.midpoint(to), 14, 7.0);
            }
        }
    }

    /// With no point on the table's edge to come from, it comes from the sky.
    pub fn strike(&mut self, edge: Option<Vec3>, to: Vec3, family: Family) {
        let overhead = to + Vec3::Y * SKY;
        match (edge, family) {
            (Some(edge), _) => {
                let from = edge + (edge - to).normalize_or_zero() * 8.0;
                self.lance(from, to, Paint::of([160, 220, 255]));
            }
            (None, Family::Laser) => self.lance(overhead, to, Paint::of([255, 80, 100])),
            (None, Family::Rail | Family::Energy) => self.lance(overhead, to, Paint::of([160, 220, 255])),
            (None, _) => {
                for shell in 0..5 {
                    let miss = Vec3::new(hash(shell, 15) - 0.5, 0.0, hash(shell, 16) - 0.5) * 1.2 * shell as f32;
                    let from = overhead + miss + Vec3::new(-9.0, 0.0, -5.0);
                    self.after(0.09 * shell as f32, |hand| {
                        hand.burst(from, to + miss, Burst { rounds: 1, girth: 0.26, length: 5.0, ..SHELL });
                        hand.after(FLIGHT_SECONDS, |hand| hand.explosion(to + miss, 0.9));
                    });
                }
            }
        }
    }

    /// A great beam with a white core.
    pub fn lance(&mut self, from: Vec3, to: Vec3, paint: Paint) {
        self.beam(from, to, 0.42, paint.alpha(0.5), 0.8);
        self.beam(from, to, 0.16, Paint::of([255, 250, 245]), 0.7);
        self.billow(to, 1.1, paint.times(1.4), 0.8);
        self.sparks(to, 18, 9.0);
    }

    pub fn beam(&mut self, from: Vec3, to: Vec3, girth: f32, paint: Paint, life: f32) {
        let mesh = Kit::build(|kit| kit.rod(Vec3::ZERO, Vec3::NEG_Z * from.distance(to), [girth; 2], 6, paint));
        // A mote points the way that it goes, so even a beam must creep.
        self.launch(mesh, false, [Mote { from, velocity: (to - from) * 1e-4, life, ..default() }]);
    }

    /// A thin streak, with a wake of shocks along it.
    fn slug(&mut self, from: Vec3, to: Vec3) {
        let paint = Paint::of([160, 220, 255]);
        self.beam(from, to, 0.09, paint.times(1.4), 0.45);
        let motes = (1..8).map(|step| {
            let from = from.lerp(to, step as f32 / 8.0);
            Mote { from, velocity: Vec3::Y * 0.3, age: -0.015 * step as f32, life: 0.5, swells: true, ..default() }
        });
        self.launch(puff(0.3, paint.alpha(0.7)), true, motes);
    }

    /// Two cuts that cross in front of the target.
    fn slash(&mut self, from: Vec3, to: Vec3) {
        let (middle, across) = (from.lerp(to, 0.6), (to - from).cross(Vec3::Y).normalize_or(Vec3::X));
        for (seconds, side) in [(0.0, 1.0), (0.14, -1.0)] {
            let reach = Vec3::Y * 0.8 + across * side * 1.1;
            self.after(seconds, |hand| {
                hand.beam(middle + reach, middle - reach, 0.07, Paint::of([190, 255, 240]), 0.4)
            });
        }
        self.sparks(middle, 10, 7.0);
    }

    fn flame(&mut self, from: Vec3, to: Vec3) {
        const LIFE: f32 = 0.45;
        for (size, color) in [(0.65, [255, 150, 30]), (0.4, [255, 244, 170])] {
            let motes = (0..7).map(|lick| {
                let velocity = (to + scatter(lick) * 1.6 - from) * 1.25 / LIFE;
                Mote { from, velocity, age: -0.05 * lick as f32, life: LIFE, swells: true, ..default() }
            });
            self.launch(puff(size, Paint::of(color).times(1.5)), true, motes);
        }
    }

    fn burst(&mut self, from: Vec3, to: Vec3, Burst { color, rounds, girth, length, arc }: Burst) {
        let (life, gravity) = (FLIGHT_SECONDS, 8.0 * arc * from.distance(to) / FLIGHT_SECONDS.powi(2));
        let mesh = Kit::build(|kit| kit.rod(Vec3::Z * length, Vec3::ZERO, [girth * 0.3, girth], 5, Paint::of(color)));
        let motes = (0..rounds).map(|round| {
            let velocity = (to + scatter(round) - from) / life + Vec3::Y * gravity * life / 2.0;
            Mote { from, velocity, gravity, age: -0.25 * round as f32 / rounds as f32, life, swells: false }
        });
        self.launch(mesh, false, motes);
        self.pop(from, 3.0 * girth, Paint::of(color).times(1.5), life);
    }
}

fn scatter(round: i32) -> Vec3 {
    Vec3::new(hash(round, 9), hash(round, 10), hash(round, 11)) * 0.5 - 0.25
}
