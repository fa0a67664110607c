//! What a player or a referee can ask for, what would come of it, and why it may be refused.

mod order;
mod preview;
mod refusal;
mod ruling;
mod verb;

pub use order::{Action, Aim, Attack, Decision, Offer, Order, Question, Twist};
pub use preview::{Odds, Preview, Risk, Severity, ShotLine, Shove, Travel, Volley};
pub use refusal::Refusal;
pub use ruling::{MOST_FIXED_DICE, Recruits, Ruling};
pub use verb::{Needs, Verb};
