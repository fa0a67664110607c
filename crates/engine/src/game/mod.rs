//! What every game shares: the table, orders, events, previews, and a session's history.

mod audit;
mod card;
mod event;
mod narrate;
mod order;
mod outlook;
mod preview;
mod reach;
mod referee;
mod refusal;
mod ruleset;
mod session;
mod side;
mod stage;
mod table;

pub use card::{Card, Stat, WeaponLine};
pub use event::{Event, Fate, Gait, Record, Track};
pub use narrate::{Die, Line, Tone, narrate, prompt, verdict};
pub use order::{Action, Aim, Attack, Decision, Needs, Offer, Order, Question, Twist, Verb};
pub use outlook::Outlook;
pub use preview::{Odds, Preview, Risk, Severity, ShotLine, Shove, Travel, Volley};
pub use reach::Reach;
pub(crate) use referee::Referee;
pub use refusal::Refusal;
pub use ruleset::{Game, Ruleset};
pub use session::{Author, Player, Session, Standing, Step, UndoError};
pub use side::{BySide, Side};
pub use stage::{Chassis, Family, Miniature, Mission, Objective, Stage, Zone};
pub use table::{Health, MOST_MODELS, Model, Outcome, Piece, Status, Table, UnitId};
