//! Taking sight from a friend that holds a Target Designator marker.

use super::Glimpse;
use crate::environment::Equipment;
use crate::game::{Refusal, Status, UnitId};
use crate::steel_rift::{SteelRift, catalog::Ability};

pub(crate) struct Spotting {
    pub spotter: UnitId,
    /// From its models that carry a designator, the nearest first. It is never empty.
    pub view: Vec<Glimpse>,
}

impl SteelRift {
    /// The friends that could spot for a unit.
    pub(crate) fn designators(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        let working = self.table.allows(Equipment::Designators).is_ok();
        self.table
            .friends(unit)
            .filter(move |friend| working && *friend != unit && self.table.piece(*friend).has(Status::Designating))
    }

    /// Whether a model of a designating unit spots. All do in a unit whose marker can only be the referee's gift.
    pub(crate) fn can_spot(&self, spotter: UnitId, model: usize) -> bool {
        let designator = self.profile(spotter).abilities.iter().find(|grant| grant.ability == Ability::Designator);
        designator.is_none_or(|grant| grant.carriers.contains(model))
    }

    /// Through the named spotter, or else the one whose arc and sight give the most dice.
    pub(crate) fn spotting(&self, unit: UnitId, target: UnitId, named: Option<UnitId>) -> Result<Spotting, Refusal> {
        let sighted =
            self.designators(unit).filter(|friend| named.is_none_or(|named| named == *friend)).filter_map(|spotter| {
                let mut view = self.view(spotter, target).ok()?;
                view.retain(|glimpse| self.can_spot(spotter, glimpse.from));
                let nearest = view.first()?;
                let arc = self.arc(self.table.base(spotter, nearest.from).centre, target);
                let dice = i16::from(self.arc_dice(arc)) + i16::from(self.cover_dice(nearest.sight.cover));
                Some((dice, Spotting { spotter, view }))
            });
        sighted.min_by_key(|(dice, _)| -dice).map(|(_, spotting)| spotting).ok_or(match named {
            Some(named) => Refusal::Unit(named, "is not designating with the target in sight"),
            None => Refusal::Unit(target, "is not in sight of any designating unit"),
        })
    }
}
