//! Dropzone Commander's state beyond the table.

use super::profile::{Profile, Special, Trait};
use crate::figure::figure_of;
use crate::game::{Berth, Event, Gait, Mark, Part, Record, Recruits, Side, Stage, Table, Track, UnitId, Verb};
use crate::geometry::{Bearing, Inches, Point};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dropzone {
    pub(crate) roster: Arc<[Profile]>,
    pub(crate) table: Table,
    /// For each squad.
    pub(super) deeds: Vec<Deeds>,
    /// Every use of a Limited weapon.
    pub(super) spent: Vec<(UnitId, usize)>,
    /// The DP left in the zones of each behemoth that has lost any.
    pub(super) zones: Vec<(UnitId, [u8; 3])>,
    /// A squad of the battlegroup that is active.
    pub(super) group: Option<UnitId>,
    pub(super) flight: Option<Flight>,
    /// The side that has won the initiative, until it goes first or hands that over.
    pub(super) initiative: Option<Side>,
    /// The last shot was at close quarters.
    pub(super) brawling: bool,
}

/// What one squad has done in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Deeds {
    /// Where its activation began.
    pub began: Option<Point>,
    pub began_on_table: bool,
    began_in: Option<usize>,
    pub staggered: bool,
    pub actions: u8,
    /// The last order by which it moved.
    pub went: Option<Verb>,
    /// How many orders have moved it. An aircraft that lands may fly on.
    pub legs: u8,
    pub inches: f64,
    pub has_shot: bool,
    /// One bit for each weapon.
    fired: u32,
    /// The least M&F of the weapons that it has fired in its activation.
    pub held_to: Option<Inches>,
    pub exit: Option<Exit>,
    /// It has entered a building that the enemy held.
    pub stormed: bool,
    pub cargo: Option<Handling>,
    /// It has flown over something that aircraft cannot usually clear.
    pub high: bool,
    /// It has been hurt at close quarters since the active battlegroup began.
    pub bloodied: bool,
}

/// What a squad has got out of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Exit {
    Vehicle,
    LandedAircraft,
    FlyingAircraft,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Handling {
    Loaded,
    /// With the inches that its passengers' Rapid Insertion lets it fly beyond half its Move.
    Unloaded(Inches),
}

/// A move as an aircraft, which waits for the enemy to say who fires on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Flight {
    pub unit: UnitId,
    pub verb: Verb,
    pub tracks: Vec<Track>,
    pub facing: Bearing,
    pub asking: Vec<UnitId>,
    pub firing: Vec<(UnitId, crate::game::Attack)>,
}

impl Deeds {
    /// Reaction fire included.
    pub fn has_fired_any(&self) -> bool {
        self.has_shot || self.fired != 0
    }

    pub fn has_fired(&self, weapon: usize) -> bool {
        self.fired & bit(weapon) != 0
    }
}

fn bit(weapon: usize) -> u32 {
    1_u32.checked_shl(weapon as u32).unwrap_or(0)
}

impl Dropzone {
    /// `roster` has a profile for each of the stage's cast.
    pub(crate) fn new(stage: Arc<Stage>, roster: Arc<[Profile]>) -> Self {
        Self {
            deeds: vec![Deeds::default(); roster.len()],
            roster,
            table: Table::new(stage),
            spent: Vec::new(),
            zones: Vec::new(),
            group: None,
            flight: None,
            initiative: None,
            brawling: false,
        }
    }

    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.roster[unit.0]
    }

    pub(super) fn deeds(&self, unit: UnitId) -> &Deeds {
        &self.deeds[unit.0]
    }

    /// It reads the table as it was before the event.
    pub(super) fn take_in(&mut self, record: &Record) {
        match record.event {
            Event::RoundBegan { .. } => self.deeds.fill(Deeds::default()),
            Event::Initiative { winner, .. } => self.initiative = winner,
            Event::Passed { .. } => self.initiative = None,
            Event::GroupBegan { unit } => (self.group, self.initiative) = (Some(unit), None),
            Event::GroupEnded => {
                self.group = None;
                self.deeds.iter_mut().for_each(|deeds| deeds.bloodied = false);
            }
            Event::ActivationBegan { unit, staggered, .. } => {
                let (at, inside) = (self.table.whereabouts(unit), self.building_of(unit));
                let deeds = &mut self.deeds[unit.0];
                (deeds.began, deeds.began_in, deeds.staggered) = (Some(at), inside, staggered);
                deeds.began_on_table = self.table.piece(unit).deployed;
            }
            Event::OrderTaken { unit, verb, free } => self.count_order(unit, verb, free),
            Event::Moved {
                unit,
                gait: gait @ (Gait::Walk | Gait::Fly | Gait::Jump | Gait::Muster),
                ref tracks,
                ..
            } => self.count_move(unit, gait, tracks),
            Event::Garrisoned { unit, post } => {
                let held =
                    self.table.garrison(post.building).any(|other| self.table.side(other) != self.table.side(unit));
                let deeds = &mut self.deeds[unit.0];
                deeds.stormed = held
                    && deeds.went.is_some()
                    && deeds.began_in != Some(post.building)
                    && deeds.exit != Some(Exit::FlyingAircraft);
            }
            Event::Withdrew { berth: Berth::Aboard(carrier), .. } => {
                self.deeds[carrier.0].cargo = Some(Handling::Loaded)
            }
            Event::WeaponUsed { unit, weapon } => self.count_use(unit, weapon),
            Event::Fired { by, at, .. } => {
                self.brawling =
                    matches!((by, at), (Some((unit, _)), Mark::Model(target, _)) if self.share_a_building(unit, target))
            }
            Event::Damaged { unit, .. } if self.brawling && record.rule.is_none() => self.deeds[unit.0].bloodied = true,
            Event::ZoneDamaged { unit, zone, left } => {
                let mut zones = self.zones_of(unit).unwrap_or_default();
                zones[zone as usize] = left;
                self.set_zones(unit, zones);
            }
            Event::Mended { unit, health, .. } => {
                if let Some(body) = self.profile(unit).body() {
                    self.set_zones(unit, body.evenly_worn(health.structure));
                }
            }
            Event::FlightDeclared { unit, verb, ref tracks, facing, ref asking } => {
                let (tracks, asking) = (tracks.clone(), asking.clone());
                self.flight = Some(Flight { unit, verb, tracks, facing, asking, firing: Vec::new() });
            }
            Event::FireAnswered { unit, ref attack } => {
                if let Some(flight) = &mut self.flight {
                    flight.asking.retain(|asked| *asked != unit);
                    flight.firing.extend(attack.clone().map(|attack| (unit, attack)));
                }
            }
            Event::FireSettled => self.flight = None,
            Event::Joined { recruits: Recruits::Dropzone(ref recruits) } => {
                self.roster =
                    self.roster.iter().chain(recruits.iter().map(|recruit| &recruit.profile)).cloned().collect();
                self.deeds.resize(self.roster.len(), Deeds::default());
            }
            _ => {}
        }
        self.table.apply(record);
    }

    fn count_order(&mut self, unit: UnitId, verb: Verb, free: bool) {
        use super::orders::Sort;
        let deeds = &mut self.deeds[unit.0];
        self.brawling = false;
        let sort = Sort::of(verb);
        deeds.actions = deeds.actions.saturating_add(if free { 0 } else { sort.actions() });
        match sort {
            Sort::Moving => (deeds.went, deeds.legs) = (Some(verb), deeds.legs.saturating_add(1)),
            // An action cannot be split, so an aircraft that fires after landing has ended its move.
            Sort::Shooting if deeds.went == Some(Verb::Land) => (deeds.has_shot, deeds.went) = (true, Some(Verb::Move)),
            Sort::Shooting => deeds.has_shot = true,
            Sort::Task | Sort::Free => {}
        }
    }

    fn count_move(&mut self, unit: UnitId, gait: Gait, tracks: &[Track]) {
        let mut inches = tracks.iter().map(Track::length).fold(0.0, f64::max);
        if let Some(carrier) = self.table.carrier(unit).filter(|_| gait == Gait::Muster) {
            inches = (inches - self.table.miniature(carrier).radius.0 - super::garrisons::DOORSTEP).max(0.0);
            let exit = match () {
                _ if self.table.flies(carrier) => Exit::FlyingAircraft,
                _ if self.profile(carrier).is_aircraft() => Exit::LandedAircraft,
                _ => Exit::Vehicle,
            };
            let further = self.profile(unit).find(figure_of!(Special::RapidInsertion)).unwrap_or_default();
            (self.deeds[unit.0].exit, self.deeds[carrier.0].cargo) = (Some(exit), Some(Handling::Unloaded(further)));
        }
        let high = self.profile(unit).fast().is_some() && tracks.iter().any(|track| self.is_too_high(&track.points));
        let deeds = &mut self.deeds[unit.0];
        deeds.inches += inches;
        deeds.high |= high;
    }

    fn count_use(&mut self, unit: UnitId, index: usize) {
        let (weapon, deeds) = (&self.roster[unit.0].weapons[index], &mut self.deeds[unit.0]);
        deeds.fired |= bit(index);
        if let Some(most) = weapon.move_and_fire.filter(|_| self.flight.is_none()) {
            deeds.held_to = Some(Inches(deeds.held_to.map_or(most.0, |held| held.0.min(most.0))));
        }
        if weapon.find(figure_of!(Trait::Limited)).is_some() {
            self.spent.push((unit, index));
        }
    }

    /// The DP left in each zone of a behemoth.
    pub(super) fn zones_of(&self, unit: UnitId) -> Option<[u8; 3]> {
        let (body, worn) = (self.profile(unit).body()?, self.zones.iter().find(|(other, _)| *other == unit));
        Some(worn.map_or(Part::ALL.map(|part| body.zone(part).full()), |(_, zones)| *zones))
    }

    fn set_zones(&mut self, unit: UnitId, zones: [u8; 3]) {
        self.zones.retain(|(other, _)| *other != unit);
        self.zones.push((unit, zones));
    }

    /// The rest of the state is held to the history, which is replayed.
    pub(super) fn check_state(&self) -> Result<(), String> {
        self.table.check_soundness()?;
        let units = self.table.pieces.len();
        if self.roster.len() != units || self.deeds.len() != units || !self.roster.iter().all(Profile::is_sound) {
            return Err("a squad's figures are missing, or past a limit".into());
        }
        Ok(())
    }

    pub(super) fn can_take_in(&self, record: &Record) -> bool {
        self.table.admits(record)
            && match record.event {
                Event::WeaponUsed { unit, weapon } => weapon < self.profile(unit).weapons.len(),
                Event::ZoneDamaged { unit, zone, left } => {
                    self.profile(unit).body().is_some_and(|body| left <= body.zone(zone).full())
                }
                Event::Joined { ref recruits } => matches!(recruits, Recruits::Dropzone(_)),
                _ => true,
            }
    }
}
