//! How long each event is dwelt on. A volley's shots and their dice overlap, so that a squad fires as one.

use bevy::prelude::*;
use farside_engine::game::{Event, Fate, Gait, Status};

/// From a gun to its target.
pub const FLIGHT_SECONDS: f32 = 0.3;
/// After a volley's first shot. Each gap is shorter than the last, so that all of them come to under a second.
const FIRST_GAP: f32 = 0.14;
const QUICKENING: f32 = 0.85;
/// For seeing what a volley did, once it has landed.
const AFTERMATH: f32 = 0.35;
/// Between two of a kind, such as the same test for each model of a squad.
const BEAT: f32 = 0.15;

/// A run of shots, with their dice and the harm that they do.
#[derive(Resource, Default)]
pub struct Volley {
    shots: i32,
    in_flight: f32,
}

impl Volley {
    /// The seconds until its last shot lands, which is when what it does is to be seen.
    pub fn in_flight(&self) -> f32 {
        self.in_flight
    }

    pub fn tick(&mut self, seconds: f32) {
        self.in_flight = (self.in_flight - seconds).max(0.0);
    }

    /// The seconds to dwell on an event, beyond any motion that it starts.
    pub fn dwell(&mut self, event: &Event, next: Option<&Event>) -> f32 {
        let mut gap = 0.0;
        if let Event::Fired { by, .. } = event {
            gap = FIRST_GAP * QUICKENING.powi(self.shots);
            (self.shots, self.in_flight) = (self.shots + 1, if by.is_some() { FLIGHT_SECONDS } else { 0.0 });
        }
        match next {
            Some(next) if self.shots > 0 && belongs_to_volley(next) => gap,
            _ if self.shots > 0 => {
                self.shots = 0;
                self.in_flight + AFTERMATH
            }
            Some(Event::FlightTested { .. }) => 0.0,
            Some(next) if are_alike(event, next) => BEAT,
            _ => dwell(event),
        }
    }
}

fn belongs_to_volley(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Fired { .. }
            | Rolled { .. }
            | WeaponUsed { .. }
            | TileDrawn { .. }
            | CriticalDamage { .. }
            | Burst { .. }
            | HazardStruck { .. }
            | Damaged { .. }
            | ZoneDamaged { .. }
            | SceneryWorn { .. }
            | Destroyed { fate: Fate::Wrecked | Fate::Trapped, .. }
    )
}

fn are_alike(event: &Event, next: &Event) -> bool {
    match (event, next) {
        (Event::Rolled { unit: Some(_), purpose, .. }, Event::Rolled { purpose: next, .. }) => purpose == next,
        (Event::Destroyed { fate: Fate::Flung, .. }, Event::Destroyed { fate: Fate::Flung, .. }) => true,
        (Event::HazardFired { .. }, Event::HazardFired { .. })
        | (Event::HazardRemoved { .. }, Event::HazardRemoved { .. }) => true,
        _ => false,
    }
}

/// For an event that stands alone.
fn dwell(event: &Event) -> f32 {
    match event {
        Event::RoundBegan { .. } => 1.1,
        Event::Moved { gait: Gait::Deploy | Gait::Muster, .. }
        | Event::TokenPlaced { .. }
        | Event::TokenMoved { .. }
        | Event::Turned { .. } => 0.25,
        Event::Moved { gait: Gait::Dropped, .. } => crate::table::motion::walks::DROP_SECONDS + 0.5,
        Event::Moved { .. } | Event::Withdrew { .. } | Event::HazardMoved { .. } => 0.01,
        Event::Destroyed { fate: Fate::Trapped, .. } => 0.0,
        Event::MineAttacked { .. }
        | Event::Linked { .. }
        | Event::Spotted { .. }
        | Event::Mended { .. }
        | Event::Restocked { .. }
        | Event::Attacked { .. }
        | Event::LockedOn { .. } => 0.45,
        Event::HazardPlaced { .. } | Event::HazardResized { .. } | Event::GroundChanged { .. } => 0.65,
        Event::HazardFired { .. } | Event::HazardWidened { .. } => 1.0,
        Event::FlightTested { .. } | Event::HazardSpent { .. } => 0.5,
        Event::HazardRemoved { .. } | Event::Burst { .. } | Event::SceneryWorn { .. } => 0.35,
        Event::Objective { .. } | Event::Awarded { .. } | Event::SceneryAdded { .. } => 0.6,
        Event::Rolled { unit: Some(_), .. } | Event::Damaged { .. } | Event::Scored { .. } => 0.55,
        Event::Destroyed { fate: Fate::Fell | Fate::Flung, .. } | Event::Collapsed { .. } => 1.6,
        Event::Destroyed { .. } | Event::RolledOff { .. } | Event::Initiative { .. } => 0.7,
        Event::Marked { status: Status::Activated, .. } => 0.0,
        Event::Marked { .. } | Event::CriticalDamage { .. } | Event::HazardStruck { .. } | Event::Collided { .. } => {
            0.4
        }
        _ => 0.0,
    }
}
