//! The star systems within 12.5 light-years, after Wikipedia's list of the nearest stars. Proxima is counted with
//! Alpha Centauri, and their own motions are left out.

use super::{AU_PER_LIGHT_YEAR, Vector, id_of, known_by_id};
use farside_engine::id::suggestion;
use libm::sincos;
use serde::{Deserialize, Serialize};
use std::{str::FromStr, sync::LazyLock};

/// Somewhere that a jump can end: a star system, or Tyche.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Star(u8);

/// Id, name and spectral type; then light-years from the Sun, and galactic longitude and latitude.
const STARS: [(&str, &str, &str, [f64; 3]); 26] = [
    ("sol", "Sol", "G2V", [0.0, 0.0, 0.0]),
    ("tyche", "Tyche", "", [1000.0 / AU_PER_LIGHT_YEAR, 140.0, -20.0]),
    ("alpha-centauri", "Alpha Centauri", "G2V", [4.34, 315.7, -0.7]),
    ("barnards-star", "Barnard's Star", "M4V", [5.96, 31.0, 14.1]),
    ("luhman-16", "Luhman 16", "L8", [6.51, 285.2, 5.3]),
    ("wolf-359", "Wolf 359", "M6V", [7.86, 244.1, 56.1]),
    ("lalande-21185", "Lalande 21185", "M2V", [8.3, 185.1, 65.4]),
    ("sirius", "Sirius", "A1V", [8.71, 227.2, -8.9]),
    ("gliese-65", "Gliese 65", "M5.5V", [8.77, 175.5, -75.7]),
    ("ross-154", "Ross 154", "M3.5V", [9.71, 11.3, -10.3]),
    ("ross-248", "Ross 248", "M5.5V", [10.31, 110.0, -16.9]),
    ("epsilon-eridani", "Epsilon Eridani", "K2V", [10.47, 195.8, -48.1]),
    ("lacaille-9352", "Lacaille 9352", "M0.5V", [10.72, 5.1, -66.0]),
    ("ross-128", "Ross 128", "M4V", [11.01, 270.1, 59.6]),
    ("ez-aquarii", "EZ Aquarii", "M5V", [11.11, 47.1, -57.0]),
    ("61-cygni", "61 Cygni", "K5V", [11.4, 82.3, -5.8]),
    ("procyon", "Procyon", "F5IV-V", [11.46, 213.7, 13.0]),
    ("struve-2398", "Struve 2398", "M3V", [11.49, 89.3, 24.2]),
    ("groombridge-34", "Groombridge 34", "M1.5V", [11.62, 116.7, -18.4]),
    ("dx-cancri", "DX Cancri", "M6.5V", [11.68, 197.0, 32.4]),
    ("epsilon-indi", "Epsilon Indi", "K5V", [11.87, 336.2, -48.0]),
    ("tau-ceti", "Tau Ceti", "G8.5V", [11.91, 173.1, -73.4]),
    ("gj-1061", "GJ 1061", "M5.5V", [11.98, 251.9, -52.9]),
    ("yz-ceti", "YZ Ceti", "M4.5V", [12.12, 149.7, -78.8]),
    ("luytens-star", "Luyten's Star", "M3.5V", [12.35, 212.3, 10.4]),
    ("teegardens-star", "Teegarden's Star", "M6.5V", [12.5, 160.3, -37.0]),
];

static POSITIONS: LazyLock<[Vector; Star::COUNT]> = LazyLock::new(|| {
    STARS.map(|(.., [distance, longitude, latitude])| {
        let ((sin_l, cos_l), (sin_b, cos_b)) = (sincos(longitude.to_radians()), sincos(latitude.to_radians()));
        Vector::new(cos_b * cos_l, cos_b * sin_l, sin_b) * distance
    })
});

impl Star {
    pub const SOL: Self = Self(0);
    pub const TYCHE: Self = Self(1);
    pub const ALPHA_CENTAURI: Self = Self(2);
    pub const COUNT: usize = STARS.len();

    /// Nearest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn id(self) -> &'static str {
        STARS[self.index()].0
    }

    pub fn name(self) -> &'static str {
        STARS[self.index()].1
    }

    /// That of its brightest star. Tyche has none.
    pub fn spectral_type(self) -> &'static str {
        STARS[self.index()].2
    }

    pub fn kind(self) -> &'static str {
        match self.spectral_type().chars().next() {
            Some('A') => "white star",
            Some('F') => "yellow-white star",
            Some('G') => "yellow star",
            Some('K') => "orange star",
            Some('M') => "red dwarf",
            Some(_) => "brown dwarf",
            None => "ice giant",
        }
    }

    pub fn position(self) -> Vector {
        POSITIONS[self.index()]
    }

    pub fn light_years_to(self, other: Self) -> f64 {
        self.position().distance(other.position())
    }
}

/// Takes an id or a name in any letter case.
impl FromStr for Star {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match id_of(text).as_str() {
            "sun" => Ok(Self::SOL),
            "proxima" | "proxima-centauri" => Ok(Self::ALPHA_CENTAURI),
            id => Self::all().find(|star| star.id() == id).ok_or_else(|| {
                format!("there is no star called `{text}`{}", suggestion(id, Self::all().map(Self::id)))
            }),
        }
    }
}

known_by_id!(Star);
