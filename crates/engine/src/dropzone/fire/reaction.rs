//! AA fire on a squad that is moving as an aircraft.

use super::{Salvo, Spare};
use crate::dropzone::state::Flight;
use crate::dropzone::{Dropzone, Resolver};
use crate::figure::Detail;
use crate::game::{Attack, Event, Referee, Refusal, Track, UnitId, Verb};

/// A path is tried at places this far apart.
const PACE: f64 = 1.5;

impl Dropzone {
    fn could_react(&self, unit: UnitId) -> bool {
        (0..self.profile(unit).weapons.len()).any(|weapon| self.is_ready(unit, weapon, Verb::React).is_ok())
    }

    /// The enemies that could fire on a squad, were it to fly along some tracks.
    pub(crate) fn interceptors(&self, unit: UnitId, tracks: &[Track]) -> Vec<(UnitId, Vec<Salvo>)> {
        let armed: Vec<UnitId> = self.table.enemies(unit).filter(|enemy| self.could_react(*enemy)).collect();
        if armed.is_empty() {
            return Vec::new();
        }
        let (facing, tracks) = (self.table.piece(unit).facing, tracks.to_vec());
        let flight = Flight { unit, verb: Verb::Move, tracks, facing, asking: Vec::new(), firing: Vec::new() };
        let game = Self { flight: Some(flight), ..self.clone() };
        let each = armed
            .into_iter()
            .filter_map(|enemy| Some((enemy, game.interception(enemy, &Attack::on(unit), Detail::Bare).ok()?.1)));
        each.collect()
    }

    /// The game with the flight that is under way at a share of its path.
    pub(crate) fn in_mid_flight(&self, share: f64) -> Self {
        let mut game = self.clone();
        game.advance_flight(share);
        game
    }

    fn advance_flight(&mut self, share: f64) {
        let Some(Flight { unit, tracks, .. }) = &self.flight else { return };
        let piece = &mut self.table.pieces[unit.0];
        piece.deployed = true;
        tracks.iter().for_each(|track| piece.models[track.model].at = track.at(share));
    }

    /// House rule: a squad fires at the first point of the path at which it expects most. Gives that share of the way.
    pub(crate) fn interception(
        &self,
        unit: UnitId,
        attack: &Attack,
        detail: Detail,
    ) -> Result<(f64, Vec<Salvo>), Refusal> {
        let flight = self.flight.as_ref().filter(|flight| attack.targets().all(|target| target == flight.unit));
        let flight = flight.ok_or(Refusal::Because("reaction fire is only at the aircraft that is moving"))?;
        let (path, mut game) = (&flight.tracks[0], self.in_mid_flight(0.0));
        game.well_aimed(unit, attack)?;
        let countered = self.profile(flight.unit).countermeasures.active;
        let guns = self.profile(unit).weapons.iter().filter(|weapon| weapon.anti_air().is_some());
        let range = guns.map(|weapon| self.range(unit, weapon, countered, Detail::Bare).value).fold(0.0, f64::max);
        let in_range = |share: &f64| {
            flight.tracks.iter().any(|track| {
                self.table.bases(unit).any(|(_, base)| base.centre.distance(track.at(*share)).0 <= range + 6.0)
            })
        };
        let steps = (path.length() / PACE).ceil().max(1.0) as u32;
        let mut best: Option<(f64, f64)> = None;
        for share in (0..=steps).map(|step| f64::from(step) / f64::from(steps)).filter(in_range) {
            game.advance_flight(share);
            let salvos = game.salvos(unit, Verb::React, attack, Spare::Held, Detail::Bare);
            let expected: f64 = salvos.iter().map(|salvo| salvo.expected).sum();
            if salvos.iter().any(|salvo| salvo.shots.is_ok()) && best.is_none_or(|(most, _)| expected > most + 1e-9) {
                best = Some((expected, share));
            }
        }
        let (_, share) = best.ok_or(Refusal::Because("no point of its path is in range and in sight"))?;
        game.advance_flight(share);
        Ok((share, game.salvos(unit, Verb::React, attack, Spare::Held, detail)))
    }
}

impl Resolver<'_> {
    /// Flies the path, stopping for each squad that fires on it.
    pub(in crate::dropzone) fn run_the_gauntlet(&mut self, Flight { unit, verb, tracks, facing, firing, .. }: Flight) {
        let standing = firing.into_iter().filter(|(gunner, _)| self.table().piece(*gunner).in_play());
        let mut stops: Vec<_> = standing
            .filter_map(|(gunner, attack)| {
                Some((self.game.interception(gunner, &attack, Detail::Bare).ok()?.0, gunner, attack))
            })
            .collect();
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut flown = 0.0;
        for (share, gunner, attack) in stops {
            if share > flown || !self.table().piece(unit).deployed {
                let part = |track: &Track| track.up_to(share).beyond(if share > 0.0 { flown / share } else { 0.0 });
                self.proceed(unit, verb, tracks.iter().map(part).collect(), self.table().piece(unit).facing);
                flown = share;
            }
            if self.table().piece(unit).alive() && self.table().piece(gunner).in_play() {
                self.fire(gunner, self.game.salvos(gunner, Verb::React, &attack, Spare::Held, Detail::Explained));
            }
        }
        self.emit(Event::FireSettled);
        let rest = tracks.iter().map(|track| if flown > 0.0 { track.beyond(flown) } else { track.clone() });
        self.arrive(unit, verb, rest.collect(), facing);
    }
}
