//! Kepler's ellipses. The trigonometry is `libm`'s, so that every platform agrees on when a fleet arrives.

use super::{Moment, Vector};
use libm::sincos;
use std::f64::consts::TAU;

/// Elements in the form of JPL's tables: semi-major axis in AU and eccentricity, then in degrees the inclination, the
/// mean longitude, and the longitudes of perihelion and of the ascending node.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    pub at_j2000: [f64; 6],
    pub per_century: [f64; 6],
    /// JPL's b, c, s and f, which correct the mean anomaly of the outer planets.
    pub corrections: [f64; 4],
}

/// An orbit as it lies at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Ellipse {
    /// From its centre to perihelion.
    major: Vector,
    minor: Vector,
    eccentricity: f64,
    /// The eccentric anomaly of the body on it.
    anomaly: f64,
}

impl Orbit {
    /// One that never changes, from its shape, inclination, node, argument of perihelion and mean anomaly at J2000.
    pub const fn fixed([axis, eccentricity, tilt, node, argument, anomaly]: [f64; 6], years: f64) -> Self {
        Self {
            at_j2000: [axis, eccentricity, tilt, node + argument + anomaly, node + argument, node],
            per_century: [0.0, 0.0, 0.0, 36_000.0 / years, 0.0, 0.0],
            corrections: [0.0; 4],
        }
    }

    /// The same orbit, that many degrees further on.
    pub const fn ahead(mut self, degrees: f64) -> Self {
        self.at_j2000[3] += degrees;
        self
    }

    pub fn at(&self, moment: Moment) -> Ellipse {
        let t = moment.centuries();
        let [axis, eccentricity, tilt, longitude, perihelion, node] =
            std::array::from_fn(|element| self.at_j2000[element] + self.per_century[element] * t);
        let [b, c, s, f] = self.corrections;
        let (sine, cosine) = sincos((f * t).to_radians());
        let mean = (longitude - perihelion + b * t * t + c * cosine + s * sine).to_radians().rem_euclid(TAU);
        let [(sin_w, cos_w), (sin_n, cos_n), (sin_i, cos_i)] =
            [perihelion - node, node, tilt].map(|degrees| sincos(degrees.to_radians()));
        let (to_node, across) = (Vector::new(cos_n, sin_n, 0.0), Vector::new(-sin_n * cos_i, cos_n * cos_i, sin_i));
        Ellipse {
            major: (to_node * cos_w + across * sin_w) * axis,
            minor: (across * cos_w - to_node * sin_w) * (axis * (1.0 - eccentricity * eccentricity).sqrt()),
            eccentricity,
            anomaly: eccentric_anomaly(mean, eccentricity),
        }
    }
}

/// Newton's method on Kepler's equation.
fn eccentric_anomaly(mean: f64, eccentricity: f64) -> f64 {
    let mut anomaly = mean;
    for _ in 0..8 {
        let (sine, cosine) = sincos(anomaly);
        let step = (mean - anomaly + eccentricity * sine) / (1.0 - eccentricity * cosine);
        anomaly += step;
        if step.abs() < 1e-5 {
            break;
        }
    }
    anomaly
}

impl Ellipse {
    pub fn position(&self) -> Vector {
        self.point(0.0)
    }

    /// The point that part of a lap ahead of the body.
    pub fn point(&self, laps: f64) -> Vector {
        let (sine, cosine) = sincos(self.anomaly + laps * TAU);
        self.major * (cosine - self.eccentricity) + self.minor * sine
    }
}
