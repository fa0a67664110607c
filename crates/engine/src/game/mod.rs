//! What every game shares: the table, orders, events, previews, and a session's history.

mod battered;
mod card;
mod counsel;
mod elements;
mod event;
pub(crate) mod movement;
mod narrate;
mod orders;
mod outlook;
mod own;
mod perils;
mod resolving;
mod ruleset;
mod session;
mod side;
mod soundness;
mod tabletop;

pub use card::{Card, Gauge, Stat, WeaponLine};
pub use counsel::{Character, Control, Counsel, Dossier, Intel, Motive, Worth};
pub(crate) use counsel::{Siege, chance_to_fall, plain_gain, result};
pub(crate) use elements::weather_risks;
pub use event::{Event, Fate, Gait, Mark, Part, Record, Supply};
pub use movement::{Reach, Track};
pub use narrate::{Die, Line, Tone, narrate, possessive, prompt, verdict};
pub use orders::*;
pub use outlook::Outlook;
pub use own::{Axis, Decor, Medium, OwnFile, Sculpt};
pub(crate) use perils::{Perils, affliction_cost, chance_of, share_of_drops};
pub(crate) use resolving::*;
pub use ruleset::{Game, Ruleset};
pub use session::{Author, Player, Session, Standing, Step, UndoError};
pub use side::{BySide, Side};
pub use soundness::DEEPEST_NESTING;
pub use tabletop::*;
