//! How far a class gets by each round. It is spread one order at a time: a model is put at places along the edge of
//! the ground gained so far, and the game says where it can go from each.

use super::{Audit, Class, Field, Grain, Pace, bench::Bench};
use crate::board::{Ground, Obstruction};
use crate::game::{Berth, Side, Start, UnitId, Verb};
use crate::geometry::{Bounds, Circle, Point};

/// A cell is asked about again only from where the way might be shorter by this many inches.
const SAVING: f64 = 0.75;
const FINEST_PITCH: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrival {
    /// 0 where it can start.
    pub round: u8,
    /// What the way costs it.
    pub inches: f64,
}

/// Where a class sets out from.
#[derive(Clone, Default)]
pub(super) struct Outset {
    /// Its side's zone or edge.
    pub from_home: bool,
    pub places: Vec<Point>,
}

#[derive(Clone, Copy)]
struct Foothold {
    at: Point,
    inches: f64,
}

/// A cell that has just been reached, and the inches of the move that were not needed.
#[derive(Clone, Copy)]
struct Gain {
    cell: usize,
    spare: f64,
}

pub struct Advance<'a> {
    pub field: Field<Arrival>,
    /// The last that has been worked out.
    pub round: u8,
    audit: &'a Audit,
    class: &'a Class,
    bench: Bench,
    grain: Grain,
    /// Away from its side's edge.
    ahead: Point,
    itineraries: Vec<Vec<Verb>>,
    front: Vec<Foothold>,
    /// The round in which it comes on from its edge, and the bench on which it is still waiting to.
    entrance: Option<(u8, Bench)>,
}

impl Audit {
    /// From where a side's units of that class start. A side that has none is lent one.
    pub fn advance<'a>(&'a self, class: &'a Class, side: Side, pace: Pace, grain: Grain) -> Advance<'a> {
        let outset = self.outset(class, side);
        let from_home = outset.from_home || outset.places.is_empty();
        Advance::new(self, class, side, &Outset { from_home, ..outset }, pace, grain)
    }

    pub(super) fn outset(&self, class: &Class, side: Side) -> Outset {
        let table = self.game.table();
        let pieces = || class.units.iter().filter(|unit| table.side(**unit) == side).map(|unit| table.piece(*unit));
        let places = pieces().filter(|piece| piece.deployed).map(|piece| piece.at()).collect();
        Outset { from_home: pieces().any(|piece| !piece.deployed), places }
    }

    /// The round in which a unit comes on by itself, or 0 if it deploys. A passenger is taken to go on foot.
    fn entry_round(&self, class: &Class) -> u8 {
        let (table, deployed) = (self.game.table(), self.stage().mission.start == Start::Deployed);
        let round = |unit: &UnitId| match table.piece(*unit).berth {
            _ if table.piece(*unit).deployed => u8::from(!deployed),
            Berth::Table => 0,
            Berth::Reserve => 2,
            _ => u8::from(!deployed || table.piece(*unit).berth == Berth::Readiness),
        };
        class.units.iter().map(round).min().unwrap_or(0)
    }
}

impl<'a> Advance<'a> {
    pub(super) fn new(
        audit: &'a Audit,
        class: &'a Class,
        side: Side,
        outset: &Outset,
        pace: Pace,
        grain: Grain,
    ) -> Self {
        let (unit, mut bench) = (class.unit(), Bench::new(&audit.game, &[class.unit()]));
        if audit.game.table().side(unit) != side {
            bench.change_ends();
        }
        let (waiting, entry) = (bench.clone(), audit.entry_round(class));
        bench.put(unit, Point::default());
        // A move must span a cell, or it would never seem to get anywhere.
        let field = Field::new(audit.size(), grain.pitch().min(class.walk / 2.0).max(FINEST_PITCH));
        let front = outset.places.iter().map(|at| Foothold { at: *at, inches: 0.0 }).collect();
        let itineraries = bench.itineraries(unit, pace.verbs());
        let ahead = audit.stage().zones[side].facing(audit.size()).direction();
        let mut advance =
            Self { field, round: 0, audit, class, bench, grain, ahead, itineraries, front, entrance: None };
        for at in &outset.places {
            let cell = advance.field.index_at(*at);
            advance.field.values[cell] = Some(Arrival::default());
        }
        match entry {
            _ if !outset.from_home => {}
            0 => advance.deploy(&waiting),
            round => advance.entrance = Some((round, waiting)),
        }
        advance
    }

    /// Whether it can gain no more ground, however long it has.
    pub fn is_spent(&self) -> bool {
        (self.front.is_empty() && self.entrance.is_none()) || self.audit.is_abandoned()
    }

    pub fn through(mut self, round: u8) -> Self {
        while self.round < round && !self.is_spent() {
            self.next_round();
        }
        self
    }

    /// For all the ground: the round in which it is first there, if it ever is. Along a wall or an edge, where its
    /// centre has no room, that is when its base is.
    pub(super) fn covered(&self) -> Field<Option<u8>> {
        let (field, board, fits) = (&self.field, &self.audit.stage().board, self.bench.fits(self.class.unit()));
        let radius = self.audit.game.table().miniature(self.class.unit()).radius.0;
        let mut covered = field.map(|arrival| Some(Some(arrival.round)));
        for (cell, at) in field.places().enumerate().filter(|(cell, _)| field.values[*cell].is_none()) {
            let near = field.within(Bounds::around(at, at, radius + field.cell.x / 2.0));
            let level = |other: &usize| board.level(field.place(*other)) == board.level(at);
            let soonest = near
                .filter(|other| field.values[*other].is_some())
                .filter(level)
                .filter_map(|other| Some(field.values[other]?.round))
                .min();
            covered.values[cell] = (board.surface(at).ground != Ground::Empty).then(|| soonest.filter(|_| !fits(at)));
        }
        covered
    }

    pub fn next_round(&mut self) {
        self.round += 1;
        let mut gains = Vec::new();
        let entered = self.entrance.take_if(|(round, _)| *round == self.round);
        if let Some((_, waiting)) = entered {
            for verb in self.after(&[]) {
                claim(&mut self.field, &waiting, (self.class.unit(), verb), None, self.round, &mut gains);
            }
        }
        let mut stages = vec![(Vec::new(), std::mem::take(&mut self.front))];
        while !stages.is_empty() {
            let mut reached = Vec::new();
            for (taken, from) in stages {
                for verb in self.after(&taken) {
                    reached.push(([&taken[..], &[verb]].concat(), self.spread(&from, verb)));
                }
            }
            gains.extend(reached.iter().flat_map(|(_, gains)| gains));
            reached.retain(|(taken, _)| !self.after(taken).is_empty());
            stages = reached.into_iter().map(|(taken, gains)| (taken, self.footholds(gains))).collect();
        }
        self.front = self.footholds(gains);
    }

    /// The orders that may follow some others in one round.
    fn after(&self, taken: &[Verb]) -> Vec<Verb> {
        let following = self.itineraries.iter().filter_map(|series| series.strip_prefix(taken)?.first().copied());
        let mut verbs: Vec<Verb> = following.collect();
        verbs.dedup();
        verbs
    }

    fn deploy(&mut self, waiting: &Bench) {
        let (unit, mut gains) = (self.class.unit(), Vec::new());
        claim(&mut self.field, waiting, (unit, Verb::Deploy), None, 0, &mut gains);
        let Ok(reach) = waiting.game.reach(unit, Verb::Deploy) else { return };
        let mut front = self.footholds(gains);
        for foothold in &mut front {
            let towards = foothold.at + self.outwards(self.field.index_at(foothold.at)) * self.field.cell.x;
            foothold.at = reach.safe(foothold.at).map_or(foothold.at, |travel| reach.stretch(travel, towards).end());
        }
        self.front.extend(front);
    }

    fn spread(&mut self, from: &[Foothold], verb: Verb) -> Vec<Gain> {
        let (unit, mut gains) = (self.class.unit(), Vec::new());
        for foothold in from.iter().take_while(|_| !self.audit.is_abandoned()) {
            self.bench.put(unit, foothold.at);
            claim(&mut self.field, &self.bench, (unit, verb), Some(*foothold), self.round, &mut gains);
        }
        gains
    }

    /// Towards the cells beside one that have not been reached. It is nothing if there are none, or they balance.
    fn outwards(&self, cell: usize) -> Point {
        let unreached = self.field.beside(cell).filter(|other| self.field.values[*other].is_none());
        let sum =
            unreached.fold(Point::default(), |sum, other| sum + (self.field.place(other) - self.field.place(cell)));
        if sum.length() < 1e-6 { Point::default() } else { sum.unit() }
    }

    /// A few of the cells on the edge of what has been gained, the farthest first. None stands for another across a gap.
    fn footholds(&self, mut gains: Vec<Gain>) -> Vec<Foothold> {
        let inches = |gain: &Gain| self.field.values[gain.cell].map_or(0.0, |arrival| arrival.inches);
        gains.retain(|gain| self.field.beside(gain.cell).any(|other| self.field.values[other].is_none()));
        // Ties go by the side's own ahead and right, so that on a board that is the same for both, both get the same.
        gains.sort_by_cached_key(|gain| {
            let at = self.field.place(gain.cell) - self.audit.size() * 0.5;
            [inches(gain), at.dot(self.ahead), at.dot(self.ahead.right())]
                .map(|figure| -(figure * 100.0).round() as i64)
        });
        let (board, spacing) =
            (&self.audit.stage().board, (self.grain.spacing() * self.class.walk).max(1.1 * self.field.cell.x));
        let mut footholds: Vec<Foothold> = Vec::new();
        for gain in gains {
            let at = self.field.place(gain.cell);
            let stands_for_it = |other: &Foothold| {
                other.at.distance(at).0 < spacing
                    && (self.class.flying || board.leg(Circle::new(at, 0.0), other.at, &[]).is_ok())
            };
            if !footholds.iter().any(stands_for_it) {
                footholds.push(self.pressed_on(Foothold { at, inches: inches(&gain) }, gain));
            }
        }
        footholds
    }

    /// A cell's middle is seldom as far as a move goes, or as near to a brink. This takes up the difference.
    fn pressed_on(&self, foothold: Foothold, Gain { cell, spare }: Gain) -> Foothold {
        let (board, way) = (&self.audit.stage().board, self.outwards(cell));
        let base = Circle::new(foothold.at, self.audit.game.table().miniature(self.class.unit()).radius.0);
        let wanted = foothold.at + way * spare.min(self.field.cell.x);
        if self.class.flying {
            return Foothold { at: wanted, inches: foothold.inches + foothold.at.distance(wanted).0 };
        }
        let slide = board.slide(base, wanted, &[]);
        let at = slide.end - way * if slide.stopped_by == Some(Obstruction::Empty) { 0.01 } else { 0.0 };
        let cost = board.leg(base, at, &[]).ok().filter(|cost| *cost <= spare + 1e-9);
        cost.map_or(foothold, |cost| Foothold { at, inches: foothold.inches + cost })
    }
}

/// Marks each cell that one order takes the model to, if it is new or this way to it is shorter.
fn claim(
    field: &mut Field<Arrival>,
    bench: &Bench,
    (unit, verb): (UnitId, Verb),
    from: Option<Foothold>,
    round: u8,
    gains: &mut Vec<Gain>,
) {
    let Ok(reach) = bench.game.reach(unit, verb) else { return };
    let (so_far, limit) = (from.map_or(0.0, |from| from.inches), reach.extent().1);
    for cell in field.within(reach.bounds()) {
        let (at, known) = (field.place(cell), field.values[cell]);
        let least = so_far + from.map_or(0.0, |from| from.at.distance(at).0);
        if known.is_some_and(|known| known.round < round || known.inches < least + SAVING) {
            continue;
        }
        let Some(length) = reach.lead(at).ok().filter(|travel| !travel.fatal).map(|travel| travel.length.0) else {
            continue;
        };
        if known.is_none() {
            gains.push(Gain { cell, spare: if verb == Verb::Deploy { 0.0 } else { (limit - length).max(0.0) } });
        } else if let Some(gain) = gains.iter_mut().rfind(|gain| gain.cell == cell) {
            gain.spare = gain.spare.max(limit - length);
        }
        field.values[cell] =
            Some(Arrival { round, inches: known.map_or(f64::INFINITY, |known| known.inches).min(so_far + length) });
    }
}
