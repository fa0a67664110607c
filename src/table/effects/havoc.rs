//! What a battle does to a city, and to the giants that walk through it.

use super::Stagehand;
use super::motes::{Mote, puff};
use super::sites::heart;
use crate::palette::Rgb;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::motion::jumps::{Leap, WIND_UP};
use crate::table::motion::units::ORBIT;
use crate::table::motion::walks::DROP_SECONDS;
use crate::table::playback::timing::FLIGHT_SECONDS;
use crate::table::space::{Gravity, hash, world};
use bevy::prelude::*;
use farside_engine::board::{Scenery, Substance};
use farside_engine::game::{Family, Mark, Part, Track, UnitId};
use farside_engine::geometry::Point;

fn masonry() -> Paint {
    Paint::of([206, 196, 180]).alpha(0.85)
}

fn fire() -> Paint {
    Paint::of([255, 170, 60]).times(1.4)
}

fn tracer(family: Family) -> Option<Rgb> {
    match family {
        Family::Cannon => Some([255, 190, 90]),
        Family::Rotary | Family::Rifle => Some([255, 244, 200]),
        Family::Energy => Some([214, 150, 255]),
        _ => None,
    }
}

impl Stagehand<'_, '_, '_, '_> {
    /// One puff that swells and shrinks where it is.
    pub fn pop(&mut self, at: Vec3, size: f32, paint: Paint, life: f32) {
        self.launch(puff(size, paint), true, [Mote { from: at, velocity: Vec3::Y, life, swells: true, ..default() }]);
    }

    /// A shot from a gun of a family, or with none a blow from a crash or a hazard.
    pub fn hit(&mut self, gun: Option<(Vec3, Family)>, to: Vec3, mark: Mark) {
        let paint = if matches!(mark, Mark::Scenery(_)) { masonry() } else { fire() };
        let Some((from, family)) = gun else { return self.pop(to, 0.7, masonry(), 0.5) };
        self.pop(from.move_towards(to, 0.9), 0.4, fire(), 0.18);
        self.shoot(from, to, family);
        // Among tall buildings and small models, a round in flight is too slight to show who is firing at whom.
        if let Some(color) = tracer(family) {
            self.beam(from, to, 0.07, Paint::of(color).alpha(0.7), FLIGHT_SECONDS + 0.15);
        }
        self.after(FLIGHT_SECONDS, |hand| hand.pop(to.move_towards(from, 0.4), 0.5, paint, 0.3));
    }

    pub fn burst_at(&mut self, at: Point, radius: f32) {
        self.explosion(self.just_above(at), (radius * 0.55).min(2.2));
        self.ripple(self.just_above(at), radius, fire());
    }

    /// From a stricken aircraft down to the ground.
    pub fn smoke_trail(&mut self, from: Vec3, size: f32) {
        let gravity = Gravity::of(&self.table.stage).0;
        let motes = [0.6, 1.2, 1.8].map(|fall: f32| Mote {
            from: from - Vec3::Y * fall,
            velocity: Vec3::Y,
            age: -(2.0 * fall / gravity).sqrt(),
            life: 1.3,
            swells: true,
            ..default()
        });
        self.launch(puff(size * 0.8, Paint::of([34, 32, 34]).alpha(0.85)), true, motes);
    }

    /// Masonry breaks from the top of a piece.
    pub fn chip_away(&mut self, piece: usize) {
        let Some(patch) = self.table.board().patches().get(piece).filter(|patch| patch.substance == Substance::Solid)
        else {
            return;
        };
        let (gravity, middle) = (Gravity::of(&self.table.stage).0, patch.footprint.centre());
        let motes = (0..).zip(patch.footprint.outline(8)).map(|(index, edge)| Mote {
            from: world(edge.lerp(middle, 0.3 * f64::from(hash(index, 61))), patch.top),
            velocity: world((edge - middle).unit(), 1.0 + f64::from(hash(index, 62))) * 2.0,
            gravity,
            life: 0.8,
            ..default()
        });
        let lump = Kit::build(|kit| kit.chip(Vec3::ZERO, Vec3::new(0.3, 0.24, 0.34), masonry().times(0.5).alpha(1.0)));
        self.launch(lump, false, motes.collect::<Vec<_>>());
    }

    /// It rolls out from the foot of a piece, and a column of it rises in the middle.
    pub fn dust_cloud(&mut self, piece: &Scenery) {
        let (bounds, foot) = (piece.footprint().bounds(), self.just_above(piece.at));
        let radius = (bounds.least.distance(bounds.most).0 as f32 * 0.35).min(5.0);
        let skirt = (0..).zip(ring(1.0, 0.0, 9)).map(|(index, out)| Mote {
            from: foot + out * radius * 0.9,
            velocity: out * (0.7 + hash(index, 63)) + Vec3::Y * 0.3,
            age: -0.15 - 0.4 * hash(index, 64),
            life: 2.4,
            swells: true,
            ..default()
        });
        self.launch(puff(radius * 0.72, masonry()), true, skirt);
        self.after(0.5, |hand| hand.pop(foot + Vec3::Y * radius * 0.4, radius * 0.9, masonry().times(0.7), 2.4));
    }

    /// Fire breaks out at the height of one of a behemoth's zones.
    pub fn wound(&mut self, unit: UnitId, zone: Part) {
        let Some(middle) = heart(self.table, unit, 0) else { return };
        let miniature = self.table.miniature(unit);
        let (aside, above) = match zone {
            Part::Hull => (0.0, 0.2),
            Part::Legs => (0.6, -0.25),
            Part::Weapons => (-0.45, 0.3),
        };
        let at = middle + Vec3::new(aside * miniature.radius.0 as f32, above * miniature.height.0 as f32, 0.5);
        self.pop(at, 1.1, fire(), 0.6);
        self.sparks(at, 8, 6.0);
    }

    /// A pillar of fire, and a shock wave as it sets down.
    pub fn planetfall(&mut self, unit: UnitId) {
        let (at, radius) = (self.just_above(self.table.piece(unit).at()), self.table.miniature(unit).radius.0 as f32);
        self.lance(at + Vec3::Y * ORBIT, at, fire());
        self.after(DROP_SECONDS * 0.8, |hand| {
            hand.upheaval(at, radius);
            hand.ripple(at, radius * 2.0, fire());
        });
    }

    /// Where a jump begins, and then where it ends.
    pub fn kick_up_dust(&mut self, track: &Track, radius: f32) {
        let aloft = Leap::along(track, self.table.board(), Gravity::of(&self.table.stage)).seconds;
        for (seconds, place) in [(0.0, track.start()), (aloft, track.end())] {
            let at = self.just_above(place);
            self.after(WIND_UP + seconds, |hand| {
                hand.ripple(at, radius * 1.8, masonry());
                hand.billow(at, radius * 0.6, masonry().alpha(0.6), 0.7);
            });
        }
    }

    pub fn downwash(&mut self, unit: UnitId) {
        for (_, base) in self.table.bases(unit) {
            self.ripple(self.just_above(base.centre), base.radius as f32 * 1.8, masonry());
        }
    }
}
