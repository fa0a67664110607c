//! The line that a ship steers between two fixed points, cut into pieces of one speed. Lengths are in AU.

use super::{LIGHT_SECONDS_PER_AU, Vector};
use libm::{acos, sincos};
use serde::{Deserialize, Serialize};

/// The radius of a star's curb, in light-seconds.
pub const SUN_CURB: f64 = 500.0;
/// How far from the Sun the deep void begins.
pub const VOID_AU: f64 = 50.0;

const SUN_CURB_AU: f64 = SUN_CURB / LIGHT_SECONDS_PER_AU;
/// A ship that follows the edge of the Sun's curb is outside it.
const SKIM_AU: f64 = SUN_CURB_AU + 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Straight,
    /// Straight out of the Sun's curb, round its edge as far as need be, and straight in again.
    RoundTheSun,
}

impl std::fmt::Display for Way {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(if *self == Self::Straight { "in a straight line" } else { "round the Sun's curb" })
    }
}

/// What sets a ship's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    SunCurb,
    HomeCurb,
    TargetCurb,
    Open,
    Void,
}

impl Zone {
    /// As a multiple of base speed.
    pub fn speed(self) -> f64 {
        match self {
            Self::SunCurb | Self::HomeCurb | Self::TargetCurb => 1.0,
            Self::Open => 10.0,
            Self::Void => 30.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sphere {
    pub center: Vector,
    pub radius: f64,
}

impl Sphere {
    const fn round_the_sun(radius: f64) -> Self {
        Self { center: Vector::new(0.0, 0.0, 0.0), radius }
    }

    fn holds(&self, point: Vector) -> bool {
        let offset = point - self.center;
        offset.dot(offset) < self.radius * self.radius
    }
}

#[derive(Clone, Copy)]
enum Leg {
    Line {
        from: Vector,
        along: Vector,
    },
    /// Along the edge of the Sun's curb, starting at an angle from `x` towards `y`.
    Arc {
        x: Vector,
        y: Vector,
        start: f64,
    },
}

impl Leg {
    fn line(from: Vector, to: Vector) -> (Self, f64) {
        (Self::Line { from, along: (to - from).unit().unwrap_or_default() }, from.distance(to))
    }

    fn point(&self, distance: f64) -> Vector {
        match *self {
            Self::Line { from, along } => from + along * distance,
            Self::Arc { x, y, start } => {
                let (sine, cosine) = sincos(start + distance / SKIM_AU);
                (x * cosine + y * sine) * SKIM_AU
            }
        }
    }

    /// How far along it meets a sphere, whose centre is in its plane.
    fn crossings(&self, Sphere { center, radius }: Sphere) -> Option<[f64; 2]> {
        let (middle, half) = match *self {
            Self::Line { from, along } => {
                let offset = center - from;
                let middle = offset.dot(along);
                let square = radius * radius - offset.dot(offset) + middle * middle;
                (square > 0.0).then(|| (middle, square.sqrt()))?
            }
            Self::Arc { x, start, .. } => {
                let out = center.length();
                let cosine = (SKIM_AU * SKIM_AU + out * out - radius * radius) / (2.0 * SKIM_AU * out);
                let bearing = || acos((center.dot(x) / out).clamp(-1.0, 1.0));
                (cosine.abs() < 1.0).then(|| ((bearing() - start) * SKIM_AU, acos(cosine) * SKIM_AU))?
            }
        };
        Some([middle - half, middle + half])
    }
}

/// Part of a leg that lies in one zone.
pub(super) struct Piece {
    leg: Leg,
    start: f64,
    pub length: f64,
    pub zone: Zone,
}

impl Piece {
    pub fn point(&self, fraction: f64) -> Vector {
        self.leg.point(self.start + self.length * fraction)
    }
}

/// From the middle of one curb to the middle of another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Course {
    pub home: Sphere,
    pub target: Sphere,
    pub way: Way,
}

impl Course {
    /// The quicker way, and its [`Self::effort`].
    pub fn quickest(home: Sphere, target: Sphere) -> (Self, f64) {
        let straight = Self { home, target, way: Way::Straight };
        let (mut effort, mut meets_curb) = (0.0, false);
        for piece in straight.pieces() {
            effort += piece.length / piece.zone.speed();
            meets_curb |= piece.zone == Zone::SunCurb;
        }
        let round = Self { way: Way::RoundTheSun, ..straight };
        meets_curb.then(|| (round, round.effort())).filter(|(_, round)| *round < effort).unwrap_or((straight, effort))
    }

    /// How far a ship would go at base speed in the time that this takes.
    pub fn effort(&self) -> f64 {
        self.pieces().map(|piece| piece.length / piece.zone.speed()).sum()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let zones = [
            (Sphere::round_the_sun(SUN_CURB_AU), Zone::SunCurb),
            (self.home, Zone::HomeCurb),
            (self.target, Zone::TargetCurb),
            (Sphere::round_the_sun(VOID_AU), Zone::Open),
        ];
        self.legs().into_iter().filter(|(_, length)| *length > 0.0).flat_map(move |(leg, length)| {
            let (mut cuts, mut count) = ([0.0; 10], 1);
            let crossings = zones.iter().filter_map(|(sphere, _)| leg.crossings(*sphere)).flatten();
            for cut in crossings.filter(|cut| 0.0 < *cut && *cut < length).chain([length]) {
                cuts[count] = cut;
                count += 1;
            }
            cuts[..count].sort_unstable_by(f64::total_cmp);
            (1..count).map(move |end| {
                let (start, length) = (cuts[end - 1], cuts[end] - cuts[end - 1]);
                let middle = leg.point(start + length / 2.0);
                let zone = zones.iter().find(|(sphere, _)| sphere.holds(middle)).map_or(Zone::Void, |(_, zone)| *zone);
                Piece { leg, start, length, zone }
            })
        })
    }

    /// Each with its length, which is 0 for one that is not needed.
    fn legs(&self) -> [(Leg, f64); 5] {
        let (from, to) = (self.home.center, self.target.center);
        let none = (Leg::Line { from, along: Vector::default() }, 0.0);
        let (Way::RoundTheSun, Some(x), Some(toward)) = (self.way, from.unit(), to.unit()) else {
            return [Leg::line(from, to), none, none, none, none];
        };
        let (exit_radius, entry_radius) = (from.length().max(SKIM_AU), to.length().max(SKIM_AU));
        let (exit, entry) = (x * exit_radius, toward * entry_radius);
        let start = acos(SKIM_AU / exit_radius);
        let sweep = acos(x.dot(toward).clamp(-1.0, 1.0)) - start - acos(SKIM_AU / entry_radius);
        if sweep <= 0.0 {
            return [Leg::line(from, exit), Leg::line(exit, entry), Leg::line(entry, to), none, none];
        }
        let sideways = || Vector::new(-x.y, x.x, 0.0).unit();
        let y = (toward - x * x.dot(toward)).unit().or_else(sideways).unwrap_or(Vector::new(1.0, 0.0, 0.0));
        let (arc, length) = (Leg::Arc { x, y, start }, sweep * SKIM_AU);
        [
            Leg::line(from, exit),
            Leg::line(exit, arc.point(0.0)),
            (arc, length),
            Leg::line(arc.point(length), entry),
            Leg::line(entry, to),
        ]
    }
}
