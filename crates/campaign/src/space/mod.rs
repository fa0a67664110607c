//! Where everything is, and how long it takes to get there.
//!
//! ```
//! use farside_campaign::space::{Date, Pace, Place, Route};
//!
//! let route = Route::plan(Place::Earth, Place::Pluto, Date::START, Pace::Military);
//! assert!((13.0..15.0).contains(&route.days));
//! ```

mod course;
mod date;
mod elements;
mod jump;
mod orbit;
mod place;
mod route;
mod star;
mod vector;
mod world;

pub use course::{SUN_CURB, VOID_AU, Way, Zone};
pub use date::{Date, Moment};
pub use jump::{Drive, DriveClass, Jump, SETTLING_DAYS, Voyage, Voyages, strength_after};
pub use orbit::Ellipse;
pub use place::{Body, Place};
pub use route::{Pace, Route, Stretch, sleeper_days, sublight_days};
pub use star::Star;
pub use vector::Vector;
pub use world::World;

pub const LIGHT_SECONDS_PER_AU: f64 = 499.004_784;
pub const AU_PER_LIGHT_YEAR: f64 = 63_241.077;
pub const DAYS_PER_YEAR: f64 = 365.25;

/// A name as an id: "The Belt" is `belt`, and "Barnard's Star" is `barnards-star`.
fn id_of(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words = name.split([' ', '-', '_']).filter(|word| !["", "the"].contains(word));
    words.collect::<Vec<_>>().join("-")
}

/// A span of time in the unit that suits it: "9 hours", "13.6 days" or "104 years".
pub fn span(days: f64) -> String {
    match days {
        _ if days < 1.0 => format!("{:.1} hours", days * 24.0),
        _ if days < 100.0 => format!("{days:.1} days"),
        _ if days < 1000.0 => format!("{days:.0} days"),
        _ => format!("{:.0} years", days / DAYS_PER_YEAR),
    }
}

/// Writes a type as its name, and stores it as its id.
macro_rules! known_by_id {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl TryFrom<String> for $type {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.id().into()
            }
        }
    };
}
use known_by_id;
