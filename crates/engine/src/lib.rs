//! Farside's rules: orders in, events out. No window, no clock and no global dice.
//!
//! ```
//! use farside_engine::files::{Options, load_scenario};
//! use farside_engine::game::{BySide, Player, Question, Session};
//!
//! let game = load_scenario("venus-platforms", &Options::default())?;
//! let session = Session::new(game, 7, &[], BySide::both(Player::Human));
//! assert_eq!(session.game().decision().unwrap().question, Question::Deploy);
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

pub mod audit;
pub mod board;
pub mod companion;
pub mod demo;
pub mod dice;
pub mod dropzone;
pub mod editing;
pub mod environment;
pub mod figure;
pub mod files;
pub mod game;
pub mod generate;
pub mod geometry;
pub mod id;
pub mod limits;
pub mod lists;
mod ruleset_id;
pub mod steel_rift;

pub use ruleset_id::{RulesetId, Words};
