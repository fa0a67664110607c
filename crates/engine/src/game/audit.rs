//! Checks on a game read from a file, so that a damaged save is an error and never a crash.

use super::{Attack, Event, MOST_MODELS, Piece, Record, Table, UnitId};
use crate::environment::Rule;

impl Attack {
    pub(crate) fn units(&self) -> impl Iterator<Item = UnitId> {
        self.split.iter().filter_map(|(_, target)| *target).chain([self.target])
    }
}

impl Table {
    pub(crate) fn knows(&self, unit: UnitId) -> bool {
        unit.0 < self.pieces.len()
    }

    pub(crate) fn audit(&self) -> Result<(), String> {
        if self.pieces.len() != self.stage.cast.len() {
            return Err("its units do not match its scenario".into());
        }
        if let Some((_, cause)) = self.stage.rules.iter().flat_map(Rule::past_limits).next() {
            return Err(cause);
        }
        for unit in self.units() {
            let miniature = self.miniature(unit);
            let count = miniature.arms.len();
            let fits = |piece: &Piece| {
                let sound = |model: &super::Model| {
                    model.health.armor <= miniature.full.armor && model.health.structure <= miniature.full.structure
                };
                piece.models.len() == count && piece.models.iter().all(sound)
            };
            let sized = (0.1..=6.0).contains(&miniature.radius.0) && miniature.tons.is_finite();
            if !(1..=MOST_MODELS).contains(&count) || !fits(self.piece(unit)) || !fits(&miniature.opening) || !sized {
                return Err(format!("the models of {} do not match its scenario", miniature.name));
            }
            if self.piece(unit).deployed && !self.bases(unit).all(|(_, base)| self.board().holds(base)) {
                return Err(format!("{} is off the table", miniature.name));
            }
        }
        Ok(())
    }

    /// Whether everything that an event refers to exists.
    pub(crate) fn admits(&self, record: &Record) -> bool {
        let known = |unit: UnitId| self.knows(unit);
        let has_model = |unit: UnitId, model: usize| known(unit) && model < self.piece(unit).models.len();
        match record.event {
            Event::Rolled { unit, ref dice, .. } => {
                unit.is_none_or(known) && dice.iter().all(|face| (1..=6).contains(face))
            }
            Event::ActivationBegan { unit, .. }
            | Event::OrderTaken { unit, .. }
            | Event::ActivationEnded { unit }
            | Event::Turned { unit, .. }
            | Event::WeaponUsed { unit, .. }
            | Event::CriticalDamage { unit, .. }
            | Event::Marked { unit, .. }
            | Event::Unmarked { unit, .. }
            | Event::HazardStruck { unit } => known(unit),
            Event::Moved { unit, ref tracks, .. } => {
                !tracks.is_empty()
                    && tracks.iter().all(|track| has_model(unit, track.model) && !track.points.is_empty())
            }
            Event::LockedOn { unit, target } => known(unit) && known(target),
            Event::FireDeclared { unit, ref attack, ref asking } => {
                known(unit) && attack.units().chain(asking.iter().copied()).all(known)
            }
            Event::FireAnswered { unit, ref attack } => known(unit) && attack.iter().flat_map(Attack::units).all(known),
            Event::Attacked { attacker: other, target: unit, .. } | Event::Collided { unit, with: other } => {
                known(unit) && other.is_none_or(known)
            }
            Event::Damaged { unit, model, .. } | Event::Destroyed { unit, model, .. } => has_model(unit, model),
            Event::Scored { objective, .. } => objective < self.stage.objectives.len(),
            Event::RoundBegan { .. }
            | Event::RolledOff { .. }
            | Event::TurnPassed { .. }
            | Event::BearingDrawn { .. }
            | Event::FireSettled
            | Event::EdgeChosen { .. }
            | Event::HazardPlaced { .. }
            | Event::HazardMoved { .. }
            | Event::HazardRemoved { .. }
            | Event::Rewound { .. }
            | Event::GameOver { .. } => true,
        }
    }
}
