//! From an army list to its squads, with what each costs and whatever is illegal about it.

mod battlegroup;
mod limits;
mod recruit;
pub(crate) mod seating;
mod transports;

pub use battlegroup::{Battlegroup, GameSize, GroupKind, Slot};
pub use limits::GroupTally;

use super::Profile;
use super::catalog::{Catalog, UnitEntry};
use crate::RulesetId;
use crate::game::{Recruits, Sculpt};
use crate::geometry::{Bearing, Point};
use crate::id::{Id, misnamed};
use crate::lists::{self, Design, Placement, is_default, look_up};
use serde::{Deserialize, Serialize};

pub type Army = lists::Force<Squad>;
pub type Appraisal = lists::Appraisal<Profile>;
pub type Muster = lists::Muster<Profile>;

/// By Command Value, from 1.
pub const COMMANDER_POINTS: [u16; 6] = [0, 35, 65, 95, 125, 155];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub name: String,
    pub unit: Id,
    /// With none, the least that it may have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub models: Option<u8>,
    /// With none, the first that takes its category. An auxiliary transport goes with its cargo.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<Battlegroup>,
    /// The Command Value of the commander in its first model, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub commander: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub harness: bool,
    /// The name of the army's transport squad that it starts in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aboard: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sculpt: Option<Sculpt>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Bearing>,
}

impl Squad {
    /// The smallest squad of a unit, on foot, in its usual battlegroup.
    pub fn new(name: impl Into<String>, unit: &str) -> Self {
        Self { name: name.into(), unit: Id::new(unit), ..Self::default() }
    }

    pub fn strength(&self, entry: &UnitEntry) -> u8 {
        self.models.unwrap_or(entry.squad_sizes[0])
    }

    /// The one that it fills a slot of, which an auxiliary squad does not.
    pub fn battlegroup(&self, entry: &UnitEntry) -> Option<Battlegroup> {
        let usual = GroupKind::usual_for(entry.card.category)?;
        Some(self.group.unwrap_or(Battlegroup::first(usual)))
    }
}

impl Design for Squad {
    const RULESET: RulesetId = RulesetId::Dropzone;

    fn name(&self) -> &str {
        self.name.trim()
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn aboard_mut(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.aboard)
    }

    fn place(&mut self, placement: Placement) {
        (self.at, self.facing) = placement.map_or((None, None), |(at, facing)| (Some(at), facing));
    }

    fn sculpt(&self) -> Option<&Sculpt> {
        self.sculpt.as_ref()
    }

    fn sculpt_mut(&mut self) -> &mut Option<Sculpt> {
        &mut self.sculpt
    }

    fn placement(&self) -> Placement {
        Some((self.at?, self.facing))
    }
}

impl Catalog {
    pub fn entry(&self, squad: &Squad) -> Option<&UnitEntry> {
        look_up(&self.units, &squad.unit)
    }

    /// One squad for a referee to add to a game. Its size need not be one that an army could buy.
    pub fn reinforcement(&self, squad: &Squad) -> Result<Recruits, String> {
        let Appraisal { recruits, faults, .. } = self.appraise(squad);
        faults.into_iter().next().map_or(Ok(Recruits::Dropzone(recruits)), |fault| Err(fault.cause))
    }

    /// A list with the limits of its size of game.
    pub fn muster(&self, army: &Army) -> Muster {
        let mut muster = self.muster_designs(&army.units);
        if let Some(cause) = misnamed(&army.name) {
            muster.whole.broken(None, cause);
        }
        self.check_limits(army, &mut muster);
        muster
    }

    /// Any squads that can be played, whether or not they could be bought.
    pub fn muster_designs(&self, squads: &[Squad]) -> Muster {
        let mut muster = Muster::of_each(squads, |squad| self.appraise(squad));
        if !muster.units.is_empty() {
            transports::load(squads, &mut muster);
        }
        muster
    }
}
