//! Force lists, and the catalogues that they are chosen from: what is the same in every game.

mod appraisal;
mod entries;
mod force;

pub(crate) use appraisal::transport_called;
pub use appraisal::{Appraisal, Fault, Load, Muster};
pub use entries::{Flaw, Listed, look_up};
pub(crate) use entries::{merge, misshapen_base, repeats, unknown, unless};
pub(crate) use force::is_default;
pub use force::{Design, Force, Placement};
