//! How far the battlegroup that is active has got, as the events that have been shown tell it.

use farside_engine::game::{Event, Offer, Track, UnitId};

#[derive(Default)]
pub struct Progress {
    /// One of its squads.
    pub group: Option<UnitId>,
    /// The squads that have begun to act with it.
    pub begun: Vec<UnitId>,
    /// The last order that one of those took.
    pub last: Option<Offer>,
    /// The paths of a flight that waits for the enemy's AA.
    pub flight: Vec<Track>,
}

impl Progress {
    pub(super) fn follow(&mut self, event: &Event) {
        match *event {
            Event::GroupBegan { unit } => *self = Self { group: Some(unit), ..Self::default() },
            Event::GroupEnded => *self = Self::default(),
            Event::ActivationBegan { unit, .. } if self.group.is_some() => self.begun.push(unit),
            Event::OrderTaken { unit, verb, .. } if self.begun.contains(&unit) => {
                self.last = Some(Offer { unit, verb })
            }
            Event::FlightDeclared { ref tracks, .. } => self.flight = tracks.clone(),
            Event::FireSettled => self.flight.clear(),
            _ => {}
        }
    }
}
