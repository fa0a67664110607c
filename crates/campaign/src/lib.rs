//! Solar Destiny: nations, travel and the campaign. As in a skirmish, orders go in and events come out.
//!
//! ```
//! use farside_campaign::{Campaign, Order, Setup, nation::load_nation};
//!
//! let nations = vec![(load_nation("earth")?, true), (load_nation("mars")?, false)];
//! let mut campaign = Campaign::new(&Setup::new(nations, 7))?;
//! campaign.give(Order::EndTurn)?;
//! campaign.let_bots_play();
//! assert_eq!(campaign.state().turn, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod counsel;
pub mod event;
pub mod ground;
pub mod house;
mod narrate;
pub mod nation;
mod order;
mod rules;
pub mod space;
pub mod state;

pub use campaign::Campaign;
pub use counsel::{Advice, turns_in_words};
pub use narrate::money;
pub use order::{Order, Refusal};
pub use rules::{DOMINION, Odds, Passage, Prospect, Setup, Standing};
