//! Jump drives, and the chains of jumps that they can make.

use super::Star;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// How long a drive needs between jumps.
pub const SETTLING_DAYS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum DriveClass {
    I,
    II,
    III,
    IV,
    V,
}

impl DriveClass {
    pub const ALL: [Self; 5] = [Self::I, Self::II, Self::III, Self::IV, Self::V];

    pub fn light_years(self) -> f64 {
        [3.0, 4.5, 6.0, 7.0, 8.0][self as usize]
    }

    /// So many classes higher or lower, but never past I or V.
    pub fn shifted(self, classes: isize) -> Self {
        Self::ALL[(self as usize).saturating_add_signed(classes).min(Self::V as usize)]
    }

    pub fn reaches(self, from: Star, to: Star) -> bool {
        from.light_years_to(to) <= self.light_years()
    }

    /// The lowest that makes it in one jump.
    pub fn needed(from: Star, to: Star) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.reaches(from, to))
    }
}

impl fmt::Display for DriveClass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Takes `III` or `3`.
impl FromStr for DriveClass {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_it = |class: &Self| class.to_string().eq_ignore_ascii_case(text) || text.parse() == Ok(*class as u8 + 1);
        Self::ALL.into_iter().find(is_it).ok_or_else(|| "classes run from I to V".into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drive {
    pub class: DriveClass,
    /// Each raises the class by one for one jump. A jump can use only one.
    pub boosters: u32,
}

/// The share of its combat value that a ship has left, after entering that many systems since it last took on fuel.
pub fn strength_after(dry_systems: u32) -> f64 {
    libm::exp2(-f64::from(dry_systems.saturating_sub(1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jump {
    pub from: Star,
    pub to: Star,
    pub boosted: bool,
    /// The systems entered since it last took on fuel, this one among them. It is 0 at a fuelling post, and at Sol.
    pub dry_systems: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voyage {
    pub jumps: Vec<Jump>,
}

impl Voyage {
    /// See [`Voyages::to`].
    pub fn plan(from: Star, to: Star, drive: Drive, posts: &[Star]) -> Option<Self> {
        Voyages::from(from, drive, posts).to(to)
    }

    /// Jumps are instant, so these are the waits between them.
    pub fn days(&self) -> u32 {
        SETTLING_DAYS * (self.jumps.len() as u32).saturating_sub(1)
    }

    pub fn boosters(&self) -> u32 {
        self.jumps.iter().filter(|jump| jump.boosted).count() as u32
    }

    /// On arrival, from 0 to 1.
    pub fn strength(&self) -> f64 {
        strength_after(self.jumps.last().map_or(0, |jump| jump.dry_systems))
    }
}

/// "Sirius (5.3 ly, boosted)".
impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boost = if self.boosted { ", boosted" } else { "" };
        let fuel = if self.dry_systems == 0 { ", refuels" } else { "" };
        write!(f, "{} ({:.2} ly{boost}{fuel})", self.to, self.from.light_years_to(self.to))
    }
}

/// "3 jumps in 14 days".
impl fmt::Display for Voyage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.jumps.len() {
            1 => f.write_str("1 jump"),
            jumps => write!(f, "{jumps} jumps in {} days", self.days()),
        }
    }
}

/// Every voyage worth making from one star, on full tanks.
pub struct Voyages(Vec<Arrival>);

struct Arrival {
    jump: Jump,
    jumps: u32,
    boosters: u32,
    /// The index of the arrival before. The first, which stands for the start, has none.
    after: Option<usize>,
}

impl Voyages {
    pub fn from(origin: Star, drive: Drive, posts: &[Star]) -> Self {
        let start = Jump { from: origin, to: origin, boosted: false, dry_systems: 0 };
        let mut arrivals = vec![Arrival { jump: start, jumps: 0, boosters: 0, after: None }];
        let mut index = 0;
        // Breadth first, so that an arrival is worth keeping only if it saves fuel or boosters on all the earlier ones.
        while let Some(&Arrival { jump: Jump { to: from, dry_systems, .. }, jumps, boosters, .. }) = arrivals.get(index)
        {
            for to in Star::all().filter(|to| drive.class.shifted(1).reaches(from, *to)) {
                let boosted = !drive.class.reaches(from, to);
                let boosters = boosters + u32::from(boosted);
                let dry_systems = if to == Star::SOL || posts.contains(&to) { 0 } else { dry_systems + 1 };
                let beats_it = |old: &Arrival| {
                    old.jump.to == to && old.boosters <= boosters && old.jump.dry_systems <= dry_systems
                };
                if boosters <= drive.boosters && !arrivals.iter().any(beats_it) {
                    let jump = Jump { from, to, boosted, dry_systems };
                    arrivals.push(Arrival { jump, jumps: jumps + 1, boosters, after: Some(index) });
                }
            }
            index += 1;
        }
        Self(arrivals)
    }

    /// The one that arrives strongest, then soonest, then with the fewest boosters spent.
    pub fn to(&self, star: Star) -> Option<Voyage> {
        let there = self.0.iter().filter(|arrival| arrival.jump.to == star);
        let best = there.min_by_key(|arrival| (arrival.jump.dry_systems.max(1), arrival.jumps, arrival.boosters))?;
        let back = std::iter::successors(Some(best), |arrival| self.0.get(arrival.after?));
        let mut jumps: Vec<Jump> = back.take(best.jumps as usize).map(|arrival| arrival.jump).collect();
        jumps.reverse();
        Some(Voyage { jumps })
    }
}
