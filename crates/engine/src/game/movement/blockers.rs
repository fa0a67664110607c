//! What a base may not overlap.

use crate::board::Obstruction;
use crate::game::{Refusal, Table, UnitId};
use crate::geometry::Circle;

#[derive(Clone, Copy)]
pub(crate) enum Occupant {
    Model(UnitId, usize),
    /// The index of the marker's rule.
    Marker(usize),
}

#[derive(Clone, Default)]
pub(crate) struct Blockers {
    pub circles: Vec<Circle>,
    pub occupants: Vec<Occupant>,
}

impl Blockers {
    /// The bases of the other units that `block` it, and the impassable markers that it is not under.
    pub fn of(table: &Table, unit: UnitId, block: impl Fn(UnitId) -> bool) -> Self {
        let mut blockers = Self::default();
        for other in
            table.in_play().filter(|other| *other != unit && table.piece(*other).post.is_none() && block(*other))
        {
            table.bases(other).for_each(|(model, base)| blockers.add(base, Occupant::Model(other, model)));
        }
        for (marker, area) in table.impassable() {
            let under = table.piece(unit).deployed && table.bases(unit).any(|(_, base)| base.overlaps(area));
            let rule = table.stage.rules.iter().position(|rule| rule.id == marker.rule);
            if let Some(rule) = rule.filter(|_| !under) {
                blockers.add(area, Occupant::Marker(rule));
            }
        }
        blockers
    }

    /// For one model that goes without the rest of its unit.
    pub fn and_comrades(mut self, table: &Table, unit: UnitId, model: usize) -> Self {
        for (other, base) in table.bases(unit).filter(|(other, _)| *other != model) {
            self.add(base, Occupant::Model(unit, other));
        }
        self
    }

    fn add(&mut self, circle: Circle, occupant: Occupant) {
        self.circles.push(circle);
        self.occupants.push(occupant);
    }

    pub fn refusal(&self, obstruction: Obstruction) -> Refusal {
        match obstruction {
            Obstruction::TableEdge => Refusal::Because("its base would be off the table"),
            Obstruction::Wall | Obstruction::Drop => Refusal::Because("its base does not fit against that terrain"),
            Obstruction::Empty => Refusal::Because("there is no ground there"),
            Obstruction::Blocker(index) => match self.occupants[index] {
                Occupant::Model(other, _) => Refusal::Unit(other, "is in the way"),
                Occupant::Marker(rule) => Refusal::InHazard(rule),
            },
        }
    }
}
