//! Carries out a referee's ruling. Only a hazard that is set up afresh rolls dice, so the rest can be undone.

use crate::board::Ground;
use crate::dice::Dice;
use crate::environment::{MarkerId, Rule, When};
use crate::game::movement::spiral;
use crate::game::{
    Berth, Event, Fate, Gait, Health, MOST_FIXED_DICE, Miniature, Recruits, Referee, Refusal, Resolver, Rules, Ruling,
    Side, Status, UnitId,
};
use crate::geometry::{Bearing, Circle, Point};

const MOST_UNITS: usize = 400;
const MOST_MARKERS: usize = 200;
/// How far from the point picked the rest of a reinforcement may be put.
const SPREAD: f64 = 12.0;

pub(crate) const UNPLAYABLE: Refusal = Refusal::Because("that is not a unit that can be played");

/// No ruling is refused for how its dice fall, so trying it on a copy is checking it.
pub(crate) fn check_ruling(game: &impl Rules, ruling: &Ruling) -> Result<(), Refusal> {
    game.decision().ok_or(Refusal::Because("the game is over"))?;
    let mut verdict = Ok(());
    Resolver::run(&mut game.clone(), &mut Dice::new(0, &[]), |copy| verdict = copy.rule(ruling));
    verdict
}

impl<G: Rules> Resolver<'_, G> {
    /// It may have emitted events by the time that it refuses, so it is always tried on a copy first.
    pub fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        if ruling.unit().is_some_and(|unit| !self.table().knows(unit)) {
            return Err(Refusal::Because("there is no such unit"));
        }
        if let Some(unit) = ruling
            .unit()
            .filter(|unit| !self.table().piece(*unit).alive() && !matches!(ruling, Ruling::SetHealth { .. }))
        {
            return Err(Refusal::Unit(unit, "is destroyed; give it some Structure to bring it back"));
        }
        self.emit(Event::Ruled { text: ruling.describe(self.table()) });
        match *ruling {
            Ruling::Place { unit, model, to } => self.put(unit, model, to)?,
            Ruling::Face { facing, .. } if facing.degrees().is_nan() => {
                return Err(Refusal::Because("that is not an angle"));
            }
            Ruling::Face { unit, facing } => self.emit(Event::Turned { unit, facing }),
            Ruling::SetHealth { unit, model, health } => self.set_health(unit, model, health)?,
            Ruling::Mark { status, .. } if !Status::all(self.table().stage.ruleset).contains(&status) => {
                return Err(Refusal::Because("this game has no such marker"));
            }
            Ruling::Mark { unit, status: Status::Landed, on: true } if !self.table().miniature(unit).flying => {
                return Err(Refusal::Unit(unit, "is not an aircraft"));
            }
            Ruling::Mark { unit, status, on: true } => self.mark(unit, status),
            Ruling::Mark { unit, status, on: false } => self.unmark(unit, status),
            Ruling::Release(unit) => self.unlink(|link| link.to == unit),
            Ruling::Remove(unit) => self.destroy_all(unit, Fate::Removed),
            Ruling::Add { side, ref recruits, at } => self.add_recruits(side, recruits, at)?,
            Ruling::AddHazard { ref rule, at } => self.add_hazard(rule, at)?,
            Ruling::Amend(ref rule) => self.amend(rule)?,
            Ruling::MoveHazard { marker, to } => {
                self.within_table(to)?;
                self.about_marker(marker, |_| Event::HazardMoved { marker, at: to })?;
            }
            Ruling::RemoveHazard(marker) => self.about_marker(marker, |at| Event::HazardRemoved { marker, at })?,
            Ruling::AddMine { side, at } => {
                let token = self.game.granted_mine(side, at)?;
                self.emit(Event::TokenPlaced { token });
            }
            Ruling::RemoveToken(id) => {
                let token = *self.table().token(id).ok_or(Refusal::Because("there is no such token"))?;
                self.emit(Event::TokenRemoved { token });
            }
            Ruling::SetScore { side, points } => self.emit(Event::ScoreSet { side, points }),
            Ruling::Dice(ref faces) => {
                if faces.len() > MOST_FIXED_DICE || faces.iter().any(|face| !(1..=6).contains(face)) {
                    return Err(Refusal::Because("fix at most 200 dice, each from 1 to 6"));
                }
                let replaced = self.dice().fix(faces);
                self.emit(Event::DiceFixed { replaced });
            }
        }
        if self.game.can_go_on() { Ok(()) } else { Err(Refusal::Because("that would leave a side no room to deploy")) }
    }

    fn within_table(&self, at: Point) -> Result<(), Refusal> {
        if self.table().board().holds(Circle::new(at, 0.0)) {
            Ok(())
        } else {
            Err(Refusal::Because("that is off the table"))
        }
    }

    fn put(&mut self, unit: UnitId, model: Option<usize>, to: Point) -> Result<(), Refusal> {
        let piece = self.table().piece(unit);
        match model.map(|model| (model, piece.models.get(model))) {
            Some((_, None)) => return Err(Refusal::Unit(unit, "has no such model")),
            Some((model, Some(lost))) if lost.fate.is_some() => return Err(Refusal::Model(model, "is destroyed")),
            _ => {}
        }
        let facing = if piece.deployed { piece.facing } else { self.table().natural_facing(unit, to) };
        let (model, post) = (model.filter(|_| piece.deployed), self.game.post_taken(unit, to));
        if let Some(model) = model.filter(|_| piece.standing().count() > 1 && piece.post.or(post).is_some()) {
            return Err(Refusal::Model(model, "cannot enter or leave a building without its squad"));
        }
        let travel = self.game.placing(unit, model)?.travel(to)?;
        self.emit(Event::Moved {
            unit,
            gait: Gait::Placed,
            tracks: travel.tracks,
            facing,
            length: travel.length,
            limit: None,
        });
        self.emit_all(post.map(|post| Event::Garrisoned { unit, post }));
        Ok(())
    }

    /// Puts a unit, or one model, at the nearest place to a point where it fits.
    fn put_near(&mut self, unit: UnitId, model: Option<usize>, at: Point) -> Result<(), Refusal> {
        let mover = self.game.placing(unit, model)?;
        let straggles = model.is_some() && self.table().bases(unit).count() > 1;
        let outside = |place: &Point| !straggles || self.game.post_taken(unit, *place).is_none();
        let found = spiral(at, SPREAD).filter(outside).find(|place| mover.travel(*place).is_ok());
        drop(mover);
        self.put(unit, model, found.unwrap_or(at))
    }

    fn set_health(&mut self, unit: UnitId, model: usize, health: Health) -> Result<(), Refusal> {
        let (piece, figurines) = (self.table().piece(unit), &self.table().miniature(unit).figurines);
        let full = figurines.get(model).ok_or(Refusal::Unit(unit, "has no such model"))?.full;
        let (was, deployed) = (piece.models[model], piece.deployed);
        // One that was lost before its unit came on to the table has no place of its own to go back to.
        let at = if was.at == Point::default() { piece.at() } else { was.at };
        if health.armor > full.armor || health.structure > full.structure {
            return Err(Refusal::Because("that is more than the model has when undamaged"));
        }
        match (was.fate, health.structure) {
            (Some(_), 0) => return Err(Refusal::Because("that model is destroyed already")),
            (None, 0) => G::destroy(self, unit, model, Fate::Removed),
            (None, _) => self.emit(Event::Mended { unit, model, health }),
            (Some(_), _) if piece.post.is_some() && piece.alive() => {
                let among_the_rest = piece.at();
                self.emit(Event::Mended { unit, model, health });
                self.put(unit, None, among_the_rest)?;
            }
            (Some(_), _) if deployed => {
                self.emit(Event::Mended { unit, model, health });
                self.put_near(unit, Some(model), at)?;
            }
            (Some(_), _) => {
                let seated = self.table().carrier(unit).map(|carrier| self.table().piece(carrier).models[was.seat]);
                let waits = self.table().piece(unit).berth == Berth::Table;
                if waits || seated.is_some_and(|seat| seat.fate.is_some()) {
                    return Err(Refusal::Unit(unit, "has nowhere to come back to; add a new unit instead"));
                }
                self.emit(Event::Mended { unit, model, health });
            }
        }
        Ok(())
    }

    fn add_recruits(&mut self, side: Side, recruits: &Recruits, at: Point) -> Result<(), Refusal> {
        self.within_table(at)?;
        let (first, listed): (_, Vec<&Miniature>) = (self.table().pieces.len(), recruits.miniatures().collect());
        if listed.is_empty() || !listed.iter().all(|one| one.is_sound(&listed) && !one.opening.deployed) {
            return Err(UNPLAYABLE);
        }
        let recruits = self.game.reinforcements(side, recruits)?;
        if first + listed.len() > MOST_UNITS {
            return Err(Refusal::Because("the game has as many units as it can"));
        }
        self.emit(Event::Joined { recruits });
        for unit in
            self.table().units().skip(first).filter(|unit| self.table().waits_to_deploy(*unit)).collect::<Vec<_>>()
        {
            if unit.0 == first { self.put(unit, None, at)? } else { self.put_near(unit, None, at)? }
        }
        Ok(())
    }

    fn admit(&self, rule: &Rule) -> Result<(), Refusal> {
        let stage = &self.table().stage;
        if !rule.suits(stage.ruleset) {
            Err(Refusal::Because("that rule is a modifier of the other game"))
        } else if stage.rules.iter().any(|other| rule.displaces(other)) {
            Err(Refusal::Because("the game already has a rule from that list"))
        } else {
            Ok(())
        }
    }

    fn add_hazard(&mut self, rule: &Rule, at: Point) -> Result<(), Refusal> {
        self.within_table(at)?;
        self.admit(rule)?;
        let (table, in_force) = (self.table(), self.table().stage.rule(&rule.id));
        if in_force.unwrap_or(rule).hazard.is_none() || !rule.flaws().is_empty() {
            return Err(Refusal::Because("that rule has no marker to place"));
        } else if table.markers.len().max(table.stage.rules.len()) >= MOST_MARKERS {
            return Err(Refusal::Because("the table has as many hazards as it can"));
        }
        // It drifts as its fellows do, or else towards the middle.
        let fellow = table.markers.iter().rfind(|marker| marker.rule == rule.id);
        let heading = fellow.map_or(Bearing::between(at, table.board().size() * 0.5), |marker| marker.heading);
        let marker = MarkerId(table.markers_placed);
        self.emit_all(in_force.is_none().then(|| Event::RuleAdded { rule: Box::new(rule.clone()) }));
        self.because_of(&rule.id, |referee| referee.emit(Event::HazardPlaced { marker, at, heading }));
        Ok(())
    }

    /// Markers stay unless the hazard is gone, or is now placed some other way.
    fn amend(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.admit(rule)?;
        let stage = self.table().stage.clone();
        let (old, grounds) = (stage.rule(&rule.id), |rule: &Rule| rule.ground.as_ref().map(|ground| ground.kind));
        if !rule.flaws().is_empty() || stage.rules.len() >= MOST_MARKERS {
            return Err(Refusal::Because("that rule is past a limit"));
        } else if old.and_then(grounds).is_some_and(|kind| grounds(rule) != Some(kind)) {
            return Err(Refusal::Because("a rule cannot give up its kind of ground in mid-game"));
        } else if rule.makes().any(|ground| {
            Ground::SPECIAL.contains(&ground)
                && grounds(rule) != Some(ground)
                && stage.ground_rules(ground).next().is_none()
        }) {
            return Err(Refusal::Because("no rule in force says what the ground that it makes does"));
        }
        let place = |rule: &Rule| rule.hazard.as_ref().map(|hazard| hazard.place.clone());
        let afresh = old.and_then(place) != place(rule);
        for marker in self.table().markers_of(&rule.id).filter(|_| afresh).map(|marker| marker.id).collect::<Vec<_>>() {
            self.about_marker(marker, |at| Event::HazardRemoved { marker, at })?;
        }
        self.emit(Event::RuleAdded { rule: Box::new(rule.clone()) });
        if afresh {
            self.run_hazard(rule, When::Setup);
        }
        Ok(())
    }

    /// `event` is given the marker's place.
    fn about_marker(&mut self, id: MarkerId, event: impl FnOnce(Point) -> Event) -> Result<(), Refusal> {
        let marker = self.table().markers.iter().find(|marker| marker.id == id).cloned();
        let marker = marker.ok_or(Refusal::Because("there is no such hazard"))?;
        self.because_of(&marker.rule, |referee| referee.emit(event(marker.at)));
        Ok(())
    }
}
