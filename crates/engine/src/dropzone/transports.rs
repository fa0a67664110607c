//! Getting into transports, and out of them.

use super::army::seating::seat;
use super::damage::CRUSHING;
use super::movement::Mover;
use super::profile::Special;
use super::state::Handling;
use super::{Dropzone, Resolver};
use crate::figure::figure_of;
use crate::game::{
    Berth, DEEPEST_NESTING, Event, Fate, Gait, Mark, News, Referee, Refusal, Status, Travel, UnitId, Verb,
};
use crate::geometry::{Footprint, Inches};

/// A squad's way into a transport, and the model of that which each of its own rides in.
pub(super) struct Boarding {
    pub travel: Travel,
    pub seats: Vec<(usize, usize)>,
}

impl Dropzone {
    /// The passengers' models in one model of a transport.
    pub(super) fn seated_in(&self, carrier: UnitId, seat: usize) -> Vec<(UnitId, usize)> {
        let seated = self.table.passengers(carrier).flat_map(|unit| {
            let models = self.table.piece(unit).standing().filter(move |(_, model)| model.seat == seat);
            models.map(move |(model, _)| (unit, model))
        });
        seated.collect()
    }

    /// Whether a transport may load a squad now, or else unload it.
    pub(super) fn opens_for(&self, carrier: UnitId, unit: UnitId, loading: bool) -> Result<(), Refusal> {
        let (piece, deeds) = (self.table.piece(carrier), self.deeds(carrier));
        let rapid = self.profile(unit).find(figure_of!(Special::RapidInsertion)).filter(|_| !loading);
        let limit = Inches(self.half_move(carrier) + rapid.map_or(0.0, f64::from));
        Err(Refusal::Unit(
            carrier,
            match deeds.cargo {
                _ if !piece.in_play() => "is not on the table",
                _ if !self.profile(carrier).is_aircraft() => return Ok(()),
                _ if !piece.has(Status::Landed) && rapid.is_none() => "must Land first",
                _ if !Inches(deeds.inches).within(limit) => "has flown too far in this round to load or unload",
                Some(Handling::Loaded) if !loading => "has loaded in this round",
                Some(Handling::Unloaded(_)) if loading => "has unloaded in this round",
                _ => return Ok(()),
            },
        ))
    }

    /// The seats that a squad would have in a transport, wherever the two are.
    pub(super) fn seats_for(&self, unit: UnitId, carrier: UnitId) -> Result<Vec<(usize, usize)>, Refusal> {
        let (table, refuse) = (&self.table, |reason| Err(Refusal::Unit(carrier, reason)));
        let Some(size) = &self.profile(unit).size else { return Err(Refusal::Unit(unit, "cannot be carried")) };
        if !self.profile(carrier).is_transport() || carrier == unit || self.depth_of_cargo(unit) >= DEEPEST_NESTING {
            return refuse("cannot carry it");
        } else if !self.in_one_group(unit, carrier) {
            return refuse("carries only squads of its own battlegroup");
        }
        let loads = |model| {
            self.seated_in(carrier, model)
                .into_iter()
                .filter_map(|(other, _)| self.profile(other).size.as_ref())
                .collect()
        };
        let taken: Vec<_> = table.bases(carrier).map(|(model, _)| (model, loads(model))).collect();
        match seat(self.profile(carrier), &taken, size, table.bases(unit).count()) {
            Some(seats) => Ok(table.bases(unit).map(|(model, _)| model).zip(seats).collect()),
            None => refuse("has no room for it"),
        }
    }

    fn depth_of_cargo(&self, unit: UnitId) -> usize {
        self.table.passengers(unit).map(|inner| 1 + self.depth_of_cargo(inner)).max().unwrap_or(0)
    }

    pub(super) fn boarding(&self, unit: UnitId, carrier: UnitId) -> Result<Boarding, Refusal> {
        if !self.table.knows(carrier) {
            return Err(Refusal::Because("there is no such unit"));
        }
        let seats = self.seats_for(unit, carrier)?;
        self.opens_for(carrier, unit, true)?;
        Ok(Boarding { travel: Mover::new(self, unit, Verb::Embark)?.embark(carrier, &seats)?, seats })
    }
}

impl Resolver<'_> {
    pub(super) fn embark(&mut self, unit: UnitId, carrier: UnitId) {
        let Ok(Boarding { travel, mut seats }) = self.game.boarding(unit, carrier) else { return };
        self.set_off(unit, Verb::Embark, travel.tracks, self.table().piece(carrier).facing);
        let table = self.table();
        seats.retain(|(model, _)| table.piece(unit).models[*model].fate.is_none());
        let arrived =
            seats.iter().all(|(model, seat)| table.base(unit, *model).centre == table.base(carrier, *seat).centre);
        self.emit_all((arrived && !seats.is_empty()).then_some(Event::Withdrew {
            unit,
            berth: Berth::Aboard(carrier),
            seats,
        }));
    }

    pub(super) fn withdraw_into_readiness(&mut self, unit: UnitId) {
        if self.table().piece(unit).alive() {
            self.emit(Event::Withdrew { unit, berth: Berth::Readiness, seats: Vec::new() });
        }
    }

    pub(super) fn trap_passengers(&mut self, carrier: UnitId, seat: usize) {
        self.game.seated_in(carrier, seat).into_iter().for_each(|(unit, model)| self.wreck(unit, model, Fate::Trapped));
    }

    /// House rule: a squad that was spread over several transports all gets out at the wreck, but only those in it are hit.
    pub(super) fn bail_out(&mut self, carrier: UnitId, seat: usize, hits: u8) {
        let (wreck, seated) = (Footprint::Round(self.table().base(carrier, seat)), self.game.seated_in(carrier, seat));
        for squad in seated.chunk_by(|a, b| a.0 == b.0) {
            let (unit, prize) = (squad[0].0, self.game.held_by(squad[0].0));
            self.set_down(unit, wreck, Gait::Fled);
            squad
                .iter()
                .for_each(|(_, model)| _ = self.pelt("Wreck", Mark::Model(unit, *model), hits, CRUSHING, |blow| blow));
            let lost = prize.filter(|_| self.game.profile(carrier).is_aircraft() && !self.table().piece(unit).alive());
            self.emit_all(lost.map(|objective| Event::Objective { objective, news: News::Destroyed }));
        }
    }
}
