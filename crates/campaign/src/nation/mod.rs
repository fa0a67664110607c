//! Building a nation, and what its forces cost.
//!
//! ```
//! use farside_campaign::nation::{Category, load_nation};
//!
//! let earth = load_nation("earth")?;
//! assert_eq!(earth.rank(Category::Advancement), 1);
//! assert_eq!(earth.spent(), earth.budget());
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod category;
mod charter;
mod draw;
mod figures;
mod file;
mod flaws;
mod loadout;
mod population;
mod qualities;
mod sheet;
mod ships;
mod superweapon;
mod upkeep;

pub use category::{Category, Points, Standing};
pub use charter::Charter;
pub use figures::Nation;
pub use file::{
    built_in_nations, charter_text, is_nation, load_nation, open_nation, read_charter, read_nation, write_charter,
};
pub use flaws::{Flaw, MOST_ABILITIES, MOST_CHOSEN_DISADVANTAGES, MOST_FLEETS, MOST_SUPERWEAPONS, Part};
pub use loadout::{Loadout, TACTICAL_ROOM};
pub use population::Population;
pub use qualities::{Advantage, Disadvantage, FIELDS};
pub use sheet::sheet;
pub use ships::{FUELLING_POST_COST, Fleet, Hold, Ship};
pub use superweapon::{Arsenal, JUMP_ABILITY, PLANETBOUND, SlotChoice, Slots, Superweapon, Tier};
pub use upkeep::Upkeep;
