//! The balance lab: many real games between bots, and what they show.
//!
//! A game's number fixes its dice and its seating, and every tally is a whole number. So a study comes out the same on
//! any number of threads, ranges of numbers can be played apart and merged, and any game can be played again.
//!
//! ```
//! use farside_ai::lab::{Brief, Lab, Question};
//! use farside_engine::files::{Options, Recipe};
//! use farside_engine::game::{BySide, Player};
//!
//! let recipe = Recipe::new("venus-platforms", &Options::default());
//! let brief = Brief { recipe, question: Question::Fairness, players: BySide::both(Player::Random), swap_ends: false };
//! let study = Lab::new(&brief, &[])?.run(0..2, 1, &Default::default(), |_| ())?;
//! assert_eq!(study.games(), 2);
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod blame;
mod brief;
mod estimate;
mod findings;
mod run;
mod seating;
mod study;
mod tally;
mod verdict;

pub use brief::{Brief, Question};
pub use estimate::Estimate;
pub use findings::{Findings, Measure};
pub use run::{Lab, MOST_GAMES};
pub use seating::{Rota, Seating};
pub use study::{Arm, Outcome, Study};
pub use tally::{DeathMap, Tally, Toll, Use};
pub use verdict::{FAIR_UP_TO, Verdict};
