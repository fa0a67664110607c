use super::course::{Course, Piece, Sphere};
use super::{AU_PER_LIGHT_YEAR, DAYS_PER_YEAR, Date, LIGHT_SECONDS_PER_AU, Moment, Place, Vector, Way, Zone};
use serde::{Deserialize, Serialize};

/// The aim is corrected until the time changes by less than this many days.
const CLOSE_ENOUGH: f64 = 1e-3;
/// As a fraction of the speed of light.
const SLEEPER_SPEED: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Civilian,
    #[default]
    Military,
}

impl Pace {
    pub fn name(self) -> &'static str {
        match self {
            Self::Civilian => "civilian",
            Self::Military => "military",
        }
    }

    /// In light-seconds an hour.
    pub fn base_speed(self) -> f64 {
        match self {
            Self::Civilian => 2.5,
            Self::Military => 5.0,
        }
    }

    /// To go that far at base speed.
    fn days(self, au: f64) -> f64 {
        au * LIGHT_SECONDS_PER_AU / self.base_speed() / 24.0
    }

    fn days_over(self, piece: &Piece) -> f64 {
        self.days(piece.length / piece.zone.speed())
    }
}

/// A passage to where a place will be. Planning one allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub from: Place,
    pub to: Place,
    pub departs: Date,
    pub pace: Pace,
    pub days: f64,
    course: Course,
}

/// Part of a route that is sailed at one speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub zone: Zone,
    pub light_seconds: f64,
    pub days: f64,
}

impl Route {
    pub fn plan(from: Place, to: Place, departs: Date, pace: Pace) -> Self {
        Self::plan_without_curbs(from, to, departs, pace, &[])
    }

    /// As [`Self::plan`], where some places have no curb because their nations cast no mass shadow.
    pub fn plan_without_curbs(from: Place, to: Place, departs: Date, pace: Pace, bare: &[Place]) -> Self {
        let curb = |place: Place, days: f64| Sphere {
            center: place.position(Moment::from(departs).plus(days)),
            radius: if bare.contains(&place) { 0.0 } else { place.curb() / LIGHT_SECONDS_PER_AU },
        };
        let home = curb(from, 0.0);
        let aim = |days| {
            let (course, effort) = Course::quickest(home, curb(to, days));
            Self { from, to, departs, pace, days: pace.days(effort), course }
        };
        // Every ship is several times quicker than any planet, so each correction is a fraction of the last.
        let (mut guess, mut route) = (0.0, aim(0.0));
        for _ in 0..16 {
            if (route.days - guess).abs() < CLOSE_ENOUGH {
                break;
            }
            (guess, route) = (route.days, aim(route.days));
        }
        route
    }

    /// The days between two fixed points, in AU, with curbs of so many light-seconds round them.
    pub fn days_between([from, to]: [Vector; 2], curbs: [f64; 2], pace: Pace) -> f64 {
        let curb = |center, radius| Sphere { center, radius: radius / LIGHT_SECONDS_PER_AU };
        pace.days(Course::quickest(curb(from, curbs[0]), curb(to, curbs[1])).1)
    }

    pub fn way(&self) -> Way {
        self.course.way
    }

    pub fn arrives(&self) -> Moment {
        Moment::from(self.departs).plus(self.days)
    }

    /// As sailed.
    pub fn light_seconds(&self) -> f64 {
        self.course.pieces().map(|piece| piece.length).sum::<f64>() * LIGHT_SECONDS_PER_AU
    }

    /// Where the ship is. It is at one end or the other before it leaves and after it arrives.
    pub fn position(&self, when: impl Into<Moment>) -> Vector {
        let mut left = when.into().days_since(self.departs).max(0.0);
        for piece in self.course.pieces() {
            let days = self.pace.days_over(&piece);
            if left < days {
                return piece.point(left / days);
            }
            left -= days;
        }
        self.course.target.center
    }

    pub fn stretches(&self) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for piece in self.course.pieces() {
            let (light_seconds, days) = (piece.length * LIGHT_SECONDS_PER_AU, self.pace.days_over(&piece));
            match stretches.last_mut() {
                Some(last) if last.zone == piece.zone => {
                    last.light_seconds += light_seconds;
                    last.days += days;
                }
                _ if light_seconds < 1e-3 => {}
                _ => stretches.push(Stretch { zone: piece.zone, light_seconds, days }),
            }
        }
        stretches
    }

    /// Lines to draw it by, each with its zone. Their points are closer near the Sun, where a map has more detail.
    pub fn lines(&self) -> impl Iterator<Item = (Zone, Vec<Vector>)> {
        self.course.pieces().filter(|piece| piece.length > 1e-6).map(|piece| {
            let next = |done: &f64| {
                let stride = 0.05 * piece.point(*done).length().max(0.2) / piece.length;
                (*done < 1.0).then_some((done + stride).min(1.0))
            };
            (piece.zone, std::iter::successors(Some(0.0), next).take(512).map(|done| piece.point(done)).collect())
        })
    }

    /// Where a stretch lies: "in the Sun's curb".
    pub fn whereabouts(&self, zone: Zone) -> String {
        match zone {
            Zone::SunCurb => "in the Sun's curb".into(),
            Zone::HomeCurb => format!("out of {}'s curb", self.from),
            Zone::TargetCurb => format!("into {}'s curb", self.to),
            Zone::Open => "in open space".into(),
            Zone::Void => "in the deep void".into(),
        }
    }
}

/// To sail between stars with no jump drive, all of it through the deep void.
pub fn sublight_days(light_years: f64, pace: Pace) -> f64 {
    pace.days(light_years * AU_PER_LIGHT_YEAR / Zone::Void.speed())
}

pub fn sleeper_days(light_years: f64) -> f64 {
    light_years / SLEEPER_SPEED * DAYS_PER_YEAR
}
