//! From a force list to its units, with what each weighs and whatever is illegal about it.

mod design;
mod hev;
mod recruit;
mod support;

pub use design::{Design, Force, Hev, ModelDesign, Plating, Support};
pub use recruit::Recruit;

use super::Profile;
use super::catalog::{Catalog, look_up};
use crate::game::Berth;
use crate::id::{Id, misnamed};
use crate::lists::{self, transport_called};

pub type Appraisal = lists::Appraisal<Profile>;
pub type Muster = lists::Muster<Profile>;

impl Catalog {
    /// One design on its own. Its recruits are numbered from its own first.
    pub fn appraise(&self, design: &Design) -> Appraisal {
        let mut appraisal = Appraisal::default();
        if let Some(cause) = misnamed(match design {
            Design::Hev(Hev { name, .. }) | Design::Support(Support { name, .. }) => name,
        }) {
            appraisal.broken(None, cause);
        }
        match design {
            Design::Hev(hev) => self.appraise_hev(hev, &mut appraisal),
            Design::Support(support) => self.appraise_support(support, &mut appraisal),
        }
        appraisal
    }

    /// A list with the limits of its size of game.
    pub fn muster(&self, force: &Force) -> Muster {
        let mut muster = self.muster_designs(&force.units);
        if let Some(cause) = misnamed(&force.name) {
            muster.whole.broken(None, cause);
        }
        let size = self.sizes.iter().find(|size| size.tons >= force.size).or(self.sizes.last());
        let assets = force.units.iter().filter(|design| matches!(design, Design::Support(_))).count();
        let game = format!("a game of {} tons", force.size);
        muster.whole.load("tons", muster.whole.cost.into(), force.size.into(), &game);
        muster.whole.load("support assets", assets as i64, size.map_or(0, |size| size.support_assets.into()), &game);
        muster
    }

    /// A list of any size.
    pub fn muster_designs(&self, designs: &[Design]) -> Muster {
        let mut muster = Muster::of_each(designs, |design| self.appraise(design));
        for (index, design) in designs.iter().enumerate().take(muster.units.len()) {
            match self.transport_of(index, designs) {
                Ok(Some(transport)) if muster.units[index].recruits.len() > 1 => {
                    let (cargo, transport) = (design.name(), designs[transport].name());
                    muster.units[index]
                        .broken(None, format!("{cargo} cannot be aboard {transport} with passengers of its own"));
                }
                Ok(Some(transport)) => {
                    let transport = muster.first_of(transport);
                    muster.units[index].recruits.iter_mut().take(1).for_each(|cargo| cargo.board(transport))
                }
                Ok(None) => {}
                Err(cause) => muster.units[index].broken(None, format!("{} {cause}", design.name())),
            }
        }
        let on_table = muster.recruits().any(|(_, recruit)| recruit.miniature.opening.berth == Berth::Table);
        if !on_table && muster.faults().next().is_none() {
            muster.whole.broken(None, "a side needs a unit on the table");
        }
        muster
    }

    /// The design that another says it is aboard.
    fn transport_of(&self, index: usize, designs: &[Design]) -> Result<Option<usize>, String> {
        let aboard = |design: &Design| match design {
            Design::Support(support) => support.aboard.as_deref().map(Id::new),
            Design::Hev(_) => None,
        };
        let (Design::Support(cargo), Some(name)) = (&designs[index], aboard(&designs[index])) else { return Ok(None) };
        let found = transport_called(&name, designs)?;
        if designs[..index].iter().any(|other| aboard(other).as_ref() == Some(&name)) {
            Err(format!("cannot be aboard {}, which is full", designs[found].name()))
        } else if cargo.at.is_some() || aboard(&designs[found]).is_some() || !self.can_haul(&designs[found], cargo) {
            Err(format!(
                "cannot be aboard {}: that takes a transport for each of its models, and no `at`",
                designs[found].name()
            ))
        } else {
            Ok(Some(found))
        }
    }

    /// Whether a design has a model to carry each of an asset's.
    pub fn can_haul(&self, transport: &Design, cargo: &Support) -> bool {
        let Design::Support(transport) = transport else { return false };
        let (Some(asset), Some(cargo_asset)) =
            (look_up(&self.assets, &transport.kind), look_up(&self.assets, &cargo.kind))
        else {
            return false;
        };
        let hauls = |model: &ModelDesign| {
            look_up(&asset.models, &model.kind).is_some_and(|entry| entry.hauls.as_ref() == Some(&cargo.kind))
        };
        let (lifters, lifted) = (self.models_of(asset, transport), self.models_of(cargo_asset, cargo));
        let squadrons =
            [asset, cargo_asset].iter().all(|asset| matches!(asset.formation, super::catalog::Formation::Squadron(_)));
        squadrons && lifters.len() >= lifted.len() && lifters.iter().all(hauls)
    }
}
