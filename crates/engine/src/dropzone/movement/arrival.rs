//! Carrying out a move, and moves that a model does not choose.

use crate::board::Ground;
use crate::dropzone::garrisons::DOORSTEP;
use crate::dropzone::{Dropzone, Resolver};
use crate::figure::Detail;
use crate::game::movement::{Blockers, spiral};
use crate::game::{Event, Fate, Gait, Referee, Status, Track, Travel, UnitId, Verb};
use crate::geometry::{Bearing, Circle, Footprint, Inches, Point};

/// The most that a Fast aircraft turns after it has flown.
const BANK: f64 = 90.0;

impl Dropzone {
    /// The facing that a move ends with: the one that is wanted, or towards the nearest enemy, as far as it can turn.
    pub(crate) fn facing_after(&self, unit: UnitId, travel: &Travel, wanted: Option<Bearing>) -> Bearing {
        let (track, wanted) =
            (&travel.tracks[0], wanted.unwrap_or_else(|| self.table.natural_facing(unit, travel.end())));
        if self.profile(unit).fast().is_none() || travel.gait != Gait::Fly {
            return wanted;
        }
        let heading = Bearing::between(track.start(), track.end());
        heading.turned(heading.turn_to(wanted).clamp(-BANK, BANK))
    }

    fn moved(&self, unit: UnitId, verb: Verb, tracks: Vec<Track>, facing: Bearing, detail: Detail) -> Event {
        let gait = if verb == Verb::Deploy { Gait::Deploy } else { self.gait(unit, verb) };
        // The last leg into a building or a transport costs nothing.
        let enters =
            verb == Verb::Embark || (self.profile(unit).is_infantry() && self.post_at(tracks[0].end()).is_some());
        let legs = tracks[0].points.windows(2).rev().skip(enters.into());
        let length = Inches(legs.fold(0.0, |inches, leg| inches + leg[0].distance(leg[1]).0));
        let limit = self.allowance_for(unit, verb, detail);
        Event::Moved { unit, gait, tracks, facing, length, limit }
    }

    /// A move's end, with the post that it takes or its landing.
    pub(crate) fn arrival_events(
        &self,
        unit: UnitId,
        verb: Verb,
        tracks: Vec<Track>,
        facing: Bearing,
        detail: Detail,
    ) -> Vec<Event> {
        let post = self.post_at(tracks[0].end()).filter(|_| self.profile(unit).is_infantry() && verb != Verb::Embark);
        let mut events = vec![self.moved(unit, verb, tracks, facing, detail)];
        events.extend(post.map(|post| Event::Garrisoned { unit, post }));
        events.extend((verb == Verb::Land).then_some(Event::Marked { unit, status: Status::Landed }));
        events
    }

    /// What a squad loses by moving at all.
    pub(crate) fn setting_off(&self, unit: UnitId) -> impl Iterator<Item = Event> {
        let held =
            [Status::Landed, Status::Scanning].into_iter().filter(move |status| self.table.piece(unit).has(*status));
        held.map(move |status| Event::Unmarked { unit, status })
    }

    /// The nearest place to a point at which a model fits, clear of `taken` too.
    fn room_near(&self, unit: UnitId, at: Point, taken: &[Circle], allowed: impl Fn(Point) -> bool) -> Option<Point> {
        let (table, radius) = (&self.table, self.table.miniature(unit).radius.0);
        let others = Blockers::of(table, unit, |_| true).circles;
        spiral(at, table.board().size().length() / 2.0).find(|place| {
            let base = Circle::new(*place, radius);
            allowed(*place)
                && table.board().holds(base)
                && others.iter().chain(taken).all(|other| !other.overlaps(base))
                && (table.flies(unit) || self.has_footing(unit, *place))
        })
    }
}

impl Resolver<'_> {
    fn surviving(&self, unit: UnitId, mut tracks: Vec<Track>) -> Option<Vec<Track>> {
        tracks.retain(|track| self.table().piece(unit).models[track.model].fate.is_none());
        Some(tracks).filter(|tracks| !tracks.is_empty())
    }

    /// A legal move, as far as the enemy's first chance to fire on it.
    pub(crate) fn set_off(&mut self, unit: UnitId, verb: Verb, tracks: Vec<Track>, facing: Bearing) {
        let takes_off = verb == Verb::Hop || self.table().piece(unit).has(Status::Landed);
        if self.game.post_at(tracks[0].end()).map(|post| post.building) != self.game.building_of(unit) {
            self.break_out(unit);
        }
        self.emit_all(self.game.setting_off(unit).collect::<Vec<_>>());
        if takes_off && verb != Verb::Deploy {
            self.weather_flight(unit);
        }
        let Some(tracks) = self.surviving(unit, tracks) else { return };
        let flies = verb != Verb::Deploy && matches!(self.game.gait(unit, verb), Gait::Fly | Gait::Jump);
        let guns = if flies { self.game.interceptors(unit, &tracks) } else { Vec::new() };
        match guns.into_iter().map(|(enemy, _)| enemy).collect::<Vec<_>>() {
            asking if asking.is_empty() => self.arrive(unit, verb, tracks, facing),
            asking => self.emit(Event::FlightDeclared { unit, verb, tracks, facing, asking }),
        }
    }

    /// Part of a flight.
    pub(crate) fn proceed(&mut self, unit: UnitId, verb: Verb, tracks: Vec<Track>, facing: Bearing) {
        self.emit_all(
            self.surviving(unit, tracks).map(|tracks| self.game.moved(unit, verb, tracks, facing, Detail::Bare)),
        );
    }

    pub(crate) fn arrive(&mut self, unit: UnitId, verb: Verb, tracks: Vec<Track>, facing: Bearing) {
        let Some(tracks) = self.surviving(unit, tracks) else { return };
        let (stage, gait) = (self.table().stage.clone(), self.game.gait(unit, verb));
        let came_on = self.game.deeds(unit).began.is_some() && !self.game.deeds(unit).began_on_table;
        let gait = if gait == Gait::Muster { Gait::Walk } else { gait };
        let wanted = Travel { gait, length: Inches(tracks[0].length()), tracks, facing: None, fatal: false };
        let (Travel { tracks, .. }, tolls) = self.cross(&stage, unit, &wanted);
        // A squad whose leader is already indoors is past the ground that would stop it.
        let indoors = self.game.profile(unit).is_infantry() && self.game.post_at(tracks[0].end()).is_some();
        let tracks = if indoors { wanted.tracks.clone() } else { tracks };
        let halted = tracks != wanted.tracks;
        let trampled = self
            .game
            .profile(unit)
            .body()
            .filter(|_| verb != Verb::Deploy)
            .map(|_| self.game.waded(unit, &tracks[0].points));
        let first_leg = self.game.deeds(unit).legs == 1;
        self.emit_all(self.game.arrival_events(unit, verb, tracks, facing, Detail::Explained));
        self.pay(unit, tolls);
        if came_on && first_leg && self.game.profile(unit).is_aircraft() {
            self.weather_flight(unit);
        }
        match verb {
            Verb::Leave => return self.withdraw_into_readiness(unit),
            Verb::Embark if !halted => return,
            _ => trampled.into_iter().for_each(|waded| self.trample(unit, waded)),
        }
        self.settle(unit, false);
        if halted {
            // It may have been stopped on something that it was only crossing.
            self.clear_the_ground(None);
        }
        self.clear_the_ground(Some(unit));
    }

    pub(crate) fn give_way(&mut self, unit: UnitId, track: Track) {
        self.shift(unit, Gait::Yield, vec![track]);
    }

    fn shift(&mut self, unit: UnitId, gait: Gait, tracks: Vec<Track>) {
        let (facing, length) = (self.table().piece(unit).facing, Inches(tracks[0].length()));
        self.emit(Event::Moved { unit, gait, tracks, facing, length, limit: None });
    }

    /// Moves aside each model that is under a squad, or that scenery has left with no footing.
    pub(crate) fn clear_the_ground(&mut self, keeper: Option<UnitId>) {
        let loose = |unit: &UnitId| Some(*unit) != keeper && self.table().piece(*unit).post.is_none();
        let models: Vec<_> = self
            .table()
            .in_play()
            .filter(loose)
            .flat_map(|unit| self.table().bases(unit).map(move |(model, base)| (unit, model, base)))
            .collect();
        let keeping =
            keeper.filter(|unit| self.table().piece(*unit).in_play() && self.table().piece(*unit).post.is_none());
        for (unit, model, base) in models {
            let (table, under) = (self.table(), |keeper| self.table().bases(keeper).any(|(_, own)| own.overlaps(base)));
            let stranded = || {
                !table.flies(unit)
                    && table.board().surface(base.centre).ground != Ground::Empty
                    && !self.game.has_footing(unit, base.centre)
            };
            if keeping.is_some_and(under) || (keeper.is_none() && stranded()) {
                let fellows: Vec<Circle> =
                    table.bases(unit).filter(|(other, _)| *other != model).map(|(_, base)| base).collect();
                match self.game.room_near(unit, base.centre, &fellows, |_| true) {
                    Some(to) => self.give_way(unit, Track { model, points: vec![base.centre, to] }),
                    None => self.wreck(unit, model, Fate::Trapped),
                }
            }
        }
    }

    /// Puts a squad within 2 inches of what it was in. A model for which there is no room is lost.
    pub(crate) fn set_down(&mut self, unit: UnitId, around: Footprint, gait: Gait) {
        let (mut tracks, mut taken) = (Vec::new(), Vec::new());
        for (model, base) in self.table().bases(unit).collect::<Vec<_>>() {
            let from = if self.table().piece(unit).deployed { base.centre } else { around.centre() };
            match self.game.room_near(unit, from, &taken, |place| around.distance_to(place) <= DOORSTEP) {
                Some(to) => {
                    taken.push(Circle { centre: to, ..base });
                    tracks.push(Track { model, points: vec![from, to] });
                }
                None => self.wreck(unit, model, Fate::Trapped),
            }
        }
        if !tracks.is_empty() {
            self.shift(unit, gait, tracks);
            self.settle(unit, false);
        }
    }

    /// It stops short of whatever it meets.
    pub(crate) fn throw(&mut self, unit: UnitId, model: usize, step: Point) {
        let (table, base) = (self.table(), self.table().base(unit, model));
        let blockers = Blockers::of(table, unit, |_| true).and_comrades(table, unit, model);
        let end = table.board().slide(base, base.centre + step, &blockers.circles).end;
        let (stage, tracks) = (table.stage.clone(), vec![Track { model, points: vec![base.centre, end] }]);
        let thrown =
            Travel { gait: Gait::Thrown, length: base.centre.distance(end), tracks, facing: None, fatal: false };
        let (Travel { tracks, .. }, tolls) = self.cross(&stage, unit, &thrown);
        self.pushes_under_way += 1;
        self.shift(unit, Gait::Thrown, tracks);
        self.pay(unit, tolls);
        self.settle(unit, false);
        self.pushes_under_way -= 1;
    }
}
