//! Where a unit can deploy, walk, jump or fly, and where a push takes it.

use super::SteelRift;
use super::profile::Frame;
use crate::board::{Ground, Obstruction, Routes};
use crate::environment::{Filter, Harm, Rule};
use crate::figure::Detail;
use crate::game::{Gait, Reach, Refusal, Track, Travel, UnitId, Verb, Zone};
use crate::geometry::{Bearing, Bounds, Circle, Inches, Point};

const UNLIMITED: Inches = Inches(1e4);
/// The room between the bases of a squadron that has formed up.
const ELBOW_ROOM: f64 = 0.7;

/// Something that a base may not overlap.
#[derive(Clone, Copy)]
enum Occupant {
    Unit(UnitId),
    /// The index of the marker's rule.
    Marker(usize),
}

#[derive(Clone, Default)]
struct Blockers {
    circles: Vec<Circle>,
    occupants: Vec<Occupant>,
}

impl Blockers {
    /// The bases that do not give way to a unit, and the impassable markers that it is not already under.
    fn of(game: &SteelRift, unit: UnitId) -> Self {
        let (table, mut blockers) = (&game.table, Self::default());
        let deployed = table.piece(unit).deployed;
        let gives_way = |other: UnitId| deployed && game.yields(other) && !game.yields(unit);
        for other in table.in_play().filter(|other| *other != unit && !gives_way(*other)) {
            table.bases(other).for_each(|(_, base)| blockers.add(base, Occupant::Unit(other)));
        }
        for (marker, area) in table.impassable() {
            let under = deployed && table.bases(unit).any(|(_, base)| base.overlaps(area));
            let rule = table.stage.rules.iter().position(|rule| rule.id == marker.rule);
            if let Some(rule) = rule.filter(|_| !under) {
                blockers.add(area, Occupant::Marker(rule));
            }
        }
        blockers
    }

    fn add(&mut self, circle: Circle, occupant: Occupant) {
        self.circles.push(circle);
        self.occupants.push(occupant);
    }

    fn refusal(&self, obstruction: Obstruction) -> Refusal {
        match obstruction {
            Obstruction::TableEdge => Refusal::Because("its base would be off the table"),
            Obstruction::Wall | Obstruction::Drop => Refusal::Because("its base does not fit against that terrain"),
            Obstruction::Empty => Refusal::Because("there is no ground there"),
            Obstruction::Blocker(index) => match self.occupants[index] {
                Occupant::Unit(other) => Refusal::Unit(other, "is in the way"),
                Occupant::Marker(rule) => Refusal::InHazard(rule),
            },
        }
    }
}

pub(super) struct Mover<'a> {
    game: &'a SteelRift,
    unit: UnitId,
    verb: Verb,
    gait: Gait,
    leader: usize,
    base: Circle,
    limit: Inches,
    /// Where it must deploy.
    zone: Option<Zone>,
    blockers: Blockers,
    routes: Routes<'a>,
    /// For saying how far a place beyond the limit is.
    all_routes: Routes<'a>,
}

impl<'a> Mover<'a> {
    pub fn new(game: &'a SteelRift, unit: UnitId, verb: Verb) -> Result<Self, Refusal> {
        let (table, board) = (&game.table, game.table.board());
        let (leader, mut base) = table.bases(unit).next().ok_or(Refusal::Unit(unit, "is destroyed"))?;
        let zone = (verb == Verb::Deploy).then_some(table.stage.zones[table.side(unit)]);
        let (gait, limit) = match (zone, game.speed(unit, verb, Detail::Bare)) {
            (Some(zone), _) => {
                base.centre = zone.centre(board.size());
                (Gait::Deploy, Inches(board.size().length()))
            }
            (_, Some(limit)) if verb == Verb::Jump => (Gait::Jump, Inches(limit.value)),
            (_, Some(limit)) => (if game.flies(unit) { Gait::Fly } else { Gait::Walk }, Inches(limit.value)),
            (_, None) => return Err(Refusal::Unit(unit, "cannot travel that way")),
        };
        let blockers = Blockers::of(game, unit);
        let routes = |budget| Routes::new(board, base, blockers.circles.clone(), budget);
        Ok(Self {
            game,
            unit,
            verb,
            gait,
            leader,
            base,
            limit,
            zone,
            routes: routes(limit),
            all_routes: routes(UNLIMITED),
            blockers,
        })
    }

    /// A scenario deploys by the players' rules, but anywhere on the table.
    pub fn ignoring_zone(self) -> Self {
        Self { zone: None, ..self }
    }

    /// As [`Reach::travel`], but a walk that is refused for its length is told the true length.
    pub fn measured(&self, to: Point) -> Result<Travel, Refusal> {
        self.travel(to).map_err(|refusal| match refusal {
            Refusal::TooFar { verb, limit, .. } if self.gait == Gait::Walk => match self.all_routes.to(to) {
                Some(route) => Refusal::TooFar { distance: route.cost, verb, limit },
                None => Refusal::Because("there is no way there on foot"),
            },
            other => other,
        })
    }

    /// Whether one of the unit's models may come to rest at a place, however it gets there.
    fn rests(&self, at: Point) -> Result<(), Refusal> {
        let (board, base) = (self.game.table.board(), Circle::new(at, self.base.radius));
        if self.zone.is_some_and(|zone| !zone.holds(base, board.size())) {
            return Err(Refusal::Because("its whole base must be inside its side's deployment zone"));
        }
        let room = match board.room(base, &self.blockers.circles) {
            Err(Obstruction::Wall) if self.game.flies(self.unit) => Ok(()),
            Ok(())
                if self.gait != Gait::Jump
                    && !self.game.flies(self.unit)
                    && board.surface(at).ground == Ground::Empty =>
            {
                Err(Obstruction::Empty)
            }
            room => room,
        };
        room.map_err(|obstruction| self.blockers.refusal(obstruction))
    }

    /// Places the rest of a squadron in a wedge behind its leader, or as near to one as there is room for.
    fn form_up(&self, lead: Track) -> Result<Vec<Track>, Refusal> {
        let (table, to) = (&self.game.table, lead.end());
        let mut tracks = vec![lead];
        let Frame::Squadron { spacing } = self.game.profile(self.unit).frame else { return Ok(tracks) };
        let ahead = self.game.natural_facing(self.unit, to).direction();
        let pitch = 2.0 * self.base.radius + ELBOW_ROOM;
        for (rank, (model, from)) in table.bases(self.unit).enumerate().skip(1) {
            let wing = [0.0, -0.8, 0.8][rank % 3];
            let post = to + (ahead.right() * wing - ahead * (0.6 * ((2 * rank + 1) / 3) as f64)) * pitch;
            let keeping_station = from.centre + (to - self.base.centre);
            let fits = |at: &Point| {
                let base = Circle::new(*at, self.base.radius);
                (self.gait == Gait::Deploy || from.centre.distance(*at).within(self.limit))
                    && base.gap(Circle::new(to, base.radius)).within(spacing)
                    && !tracks.iter().any(|track| base.overlaps(Circle::new(track.end(), base.radius)))
                    && self.rests(*at).is_ok()
            };
            let mut places = spiral(post, 1.5).chain([keeping_station]).chain(spiral(to, spacing.0 + pitch));
            let at = places.find(fits).ok_or(Refusal::Because("the rest of the squadron has no room there"))?;
            let start = if self.gait == Gait::Deploy { at } else { from.centre };
            tracks.push(Track { model, points: vec![start, at] });
        }
        Ok(tracks)
    }
}

/// Places round a centre, the nearest first.
fn spiral(centre: Point, radius: f64) -> impl Iterator<Item = Point> {
    let rings = (1..=(radius * 2.0).min(200.0) as u32).map(|ring| f64::from(ring) / 2.0);
    std::iter::once(centre)
        .chain(rings.flat_map(move |ring| Bearing::default().round(12).map(move |out| centre + out * ring)))
}

impl Reach for Mover<'_> {
    fn travel(&self, to: Point) -> Result<Travel, Refusal> {
        let (board, from) = (self.game.table.board(), self.base.centre);
        self.rests(to)?;
        let straight = from.distance(to);
        let too_far = Refusal::TooFar { distance: straight, verb: self.verb, limit: self.limit };
        let (points, length) = match self.gait {
            Gait::Deploy => (vec![to, to], Inches(0.0)),
            Gait::Walk => self.routes.to(to).map(|route| (route.points, route.cost)).ok_or(too_far)?,
            _ if straight.within(self.limit) => (vec![from, to], straight),
            _ => return Err(too_far),
        };
        if self.gait == Gait::Jump {
            let height = Inches(board.highest_between(from, to).max(board.level(to)) - board.level(from));
            if !height.within(self.limit) {
                return Err(Refusal::TooHigh { height, limit: self.limit });
            }
        }
        let tracks = self.form_up(Track { model: self.leader, points })?;
        Ok(Travel { gait: self.gait, tracks, length, fatal: self.game.doom(self.unit, to).is_some() })
    }

    fn course(&self, to: Point) -> Track {
        let route = (self.gait == Gait::Walk).then(|| self.all_routes.to(to)).flatten();
        Track { model: self.leader, points: route.map_or(vec![self.base.centre, to], |route| route.points) }
    }

    fn extent(&self) -> (Circle, f64) {
        (self.base, self.limit.0)
    }

    fn bounds(&self) -> Bounds {
        let size = self.game.table.board().size();
        match self.zone {
            Some(zone) => zone.bounds(size),
            None => Bounds::around(self.base.centre, self.base.centre, self.limit.0).on_table(size),
        }
    }
}

/// Where a push leaves a unit.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub end: Point,
    /// What it crashes into: a unit, or else terrain.
    pub crash: Option<Option<UnitId>>,
    pub fatal: bool,
}

impl SteelRift {
    /// Towards the nearest enemy, or else towards the enemy's side of the table.
    pub(super) fn natural_facing(&self, unit: UnitId, at: Point) -> Bearing {
        let table = &self.table;
        let places = table.enemies(unit).filter(|_| table.round > 0).map(|enemy| table.piece(enemy).at());
        match places.min_by(|a, b| at.distance(*a).0.total_cmp(&at.distance(*b).0)) {
            Some(enemy) => Bearing::between(at, enemy),
            None => table.stage.zones[table.side(unit)].facing(table.board().size()),
        }
    }

    pub(super) fn has_room_to_deploy(&self, unit: UnitId) -> bool {
        Mover::new(self, unit, Verb::Deploy).is_ok_and(|mover| mover.anywhere().is_some())
    }

    /// The rule by which a unit would certainly be destroyed on coming to rest at a place.
    pub(super) fn doom(&self, unit: UnitId, at: Point) -> Option<(&Rule, &Harm)> {
        self.table.stage.rules.iter().find_map(|rule| {
            let ground = rule.ground.as_ref().filter(|ground| ground.kind == self.table.board().surface(at).ground)?;
            let deadly = ground.ending.iter().find(|effect| {
                matches!(effect.what, Harm::Fall | Harm::Destroy)
                    && Filter::all_match(&effect.who, &|tag| self.tagged(unit, tag))
            });
            Some((rule, &deadly?.what))
        })
    }

    /// Pushes an HE-V along `step`.
    pub(super) fn push(&self, unit: UnitId, step: Point) -> Push {
        let base = Circle::new(self.table.piece(unit).at(), self.table.miniature(unit).radius.0);
        let blockers = Blockers::of(self, unit);
        let slide = self.table.board().slide(base, base.centre + step, &blockers.circles);
        let crash = match slide.stopped_by {
            Some(Obstruction::Wall) => Some(None),
            Some(Obstruction::Blocker(index)) => match blockers.occupants[index] {
                Occupant::Unit(other) => Some(Some(other)),
                Occupant::Marker(_) => None,
            },
            _ => None,
        };
        Push { end: slide.end, crash, fatal: self.doom(unit, slide.end).is_some() }
    }

    /// The push that a Concussive hit would give: straight back from the attacker.
    pub(super) fn shove(&self, attacker: UnitId, target: UnitId, distance: Inches) -> Push {
        let away = (self.table.piece(target).at() - self.table.piece(attacker).at()).unit();
        self.push(target, away * distance.0)
    }

    /// The next model that must give way to a unit, and where it goes.
    pub(super) fn displaced_by(&self, unit: UnitId) -> Option<(UnitId, Track)> {
        let table = &self.table;
        table.in_play().filter(|other| *other != unit && self.yields(*other)).find_map(|other| {
            let (model, base) =
                table.bases(other).find(|(_, base)| table.bases(unit).any(|(_, own)| own.overlaps(*base)))?;
            let taken = table.in_play().flat_map(|any| table.bases(any).map(move |(index, base)| (any, index, base)));
            let taken = taken.filter(|entry| (entry.0, entry.1) != (other, model)).map(|entry| entry.2);
            let taken: Vec<Circle> = taken.chain(table.impassable().map(|(_, area)| area)).collect();
            let at = spiral(base.centre, table.board().size().length()).find(|at| {
                matches!(table.board().room(Circle::new(*at, base.radius), &taken), Ok(()) | Err(Obstruction::Wall))
            })?;
            Some((other, Track { model, points: vec![base.centre, at] }))
        })
    }
}
