//! Everywhere that one squad can go by one order.

use crate::board::Ground;
use crate::dropzone::Dropzone;
use crate::dropzone::behemoths::CORE;
use crate::dropzone::garrisons::{DOORSTEP, WALLS};
use crate::dropzone::profile::{Kind, Lair, Special};
use crate::figure::{Detail, figure_of};
use crate::game::movement::{self, Blockers, Legs, March, Mover as _, Traveller};
use crate::game::{Gait, Post, Reach, Refusal, Track, Travel, UnitId, Verb, Zone};
use crate::geometry::{Bearing, Bounds, Circle, Inches, Point};

/// The tallest scenery that an aircraft clears, and that a skimmer crosses or stops on.
pub(super) const CEILING: f64 = 8.0;
const SKIMMING: f64 = 2.0;
/// House rule: a beast that appears on the centre line may be this far from it.
const CENTRE_LINE: f64 = 1.5;

/// Where a move begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Here,
    /// Its side's own edge.
    Edge(Zone),
    /// A transport, with how far from that one's centre a model may be put.
    Carrier(f64),
    Building(usize),
    /// It is simply set down.
    Nowhere,
}

pub(crate) struct Mover<'a> {
    pub(super) game: &'a Dropzone,
    pub(super) march: March<'a>,
    pub(super) origin: Origin,
    /// Without what a road adds.
    pub(super) limit: Inches,
    pub(super) road_bonus: f64,
    pub(super) coherent: bool,
}

impl<'a> Mover<'a> {
    pub fn new(game: &'a Dropzone, unit: UnitId, verb: Verb) -> Result<Self, Refusal> {
        let gait = match verb {
            Verb::Deploy => Gait::Deploy,
            _ => game.gait(unit, verb),
        };
        Self::by(game, unit, verb, gait, None)
    }

    /// For a scenario or a referee, who may put a squad, or one model of it, wherever it fits.
    pub fn placing(game: &'a Dropzone, unit: UnitId, only: Option<usize>) -> Result<Self, Refusal> {
        Self::by(game, unit, Verb::Deploy, Gait::Placed, only)
    }

    fn by(game: &'a Dropzone, unit: UnitId, verb: Verb, gait: Gait, only: Option<usize>) -> Result<Self, Refusal> {
        let (table, profile, piece) = (&game.table, game.profile(unit), game.table.piece(unit));
        let (zone, carrier, cannot) =
            (table.stage.zones[table.side(unit)], table.carrier(unit), Refusal::Unit(unit, "cannot travel that way"));
        let origin = match (carrier, piece.post) {
            _ if verb == Verb::Deploy => Origin::Nowhere,
            (Some(carrier), _) if table.piece(carrier).deployed => {
                Origin::Carrier(table.miniature(carrier).radius.0 + DOORSTEP)
            }
            (Some(_), _) => return Err(cannot),
            (_, Some(post)) => Origin::Building(post.building),
            _ if piece.deployed => Origin::Here,
            _ => Origin::Edge(zone),
        };
        let is_giant = |unit: UnitId| game.profile(unit).body().is_some();
        let mut blockers =
            Blockers::of(table, unit, |other| !is_giant(unit) || is_giant(other) || origin == Origin::Nowhere);
        if let Some(model) = only {
            blockers = blockers.and_comrades(table, unit, model);
        }
        let mut march = March::new(table, unit, verb, gait, blockers, game.legs(unit, gait));
        march.airborne = profile.is_aircraft() && verb != Verb::Land && (gait != Gait::Placed || table.flies(unit));
        if gait == Gait::Deploy {
            march.zone = profile
                .lair()
                .is_none()
                .then(|| profile.find(figure_of!(Special::Infiltrate)).map_or(zone, |depth| zone.with_depth(depth)));
        }
        let limit = match origin {
            Origin::Nowhere => Inches(table.board().size().length()),
            _ => Inches(game.allowance_for(unit, verb, Detail::Bare).ok_or(cannot)?.value),
        };
        let road_bonus = if gait == Gait::Jump || limit.0 == 0.0 { 0.0 } else { game.road_bonus(unit) };
        for (model, base) in table.bases(unit).filter(|(model, _)| only.is_none_or(|only| only == *model)) {
            let base = if is_giant(unit) { Circle { radius: CORE.min(base.radius), ..base } } else { base };
            let reach = |at: Point, more: f64| {
                let paved = table.board().surface(at).ground == Ground::Road;
                march.traveller(
                    model,
                    Circle { centre: at, ..base },
                    Inches(limit.0 + more + if paved { road_bonus } else { 0.0 }),
                )
            };
            let traveller = match (origin, carrier) {
                (Origin::Carrier(door), Some(carrier)) => {
                    reach(table.base(carrier, piece.models[model].seat).centre, door)
                }
                (Origin::Nowhere, _) => march.newcomer(model, base),
                (Origin::Edge(zone), _) => {
                    reach(zone.entry(zone.centre(table.board().size()), table.board().size()), 0.0)
                }
                _ => reach(base.centre, 0.0),
            };
            march.travellers.push(traveller);
        }
        march.travellers.first().ok_or(Refusal::Unit(unit, "is destroyed"))?;
        Ok(Self { game, march, origin, limit, road_bonus, coherent: game.is_coherent(unit) })
    }

    /// As [`Reach::travel`], but with posts, and a walk that is refused for its length is told the true length.
    pub fn measured(&self, to: Point, posts: &[(usize, Point)]) -> Result<Travel, Refusal> {
        if let Some(post) = self.post_at(to) {
            return self.enter(post);
        }
        let lead = self.lead(to).map_err(|refusal| match refusal {
            Refusal::TooFar { limit, .. } if self.finds_its_way() => self.march.measure(to, limit),
            other => other,
        });
        self.form_up(lead?, posts)
    }

    fn finds_its_way(&self) -> bool {
        matches!((self.origin, self.march.gait), (Origin::Here | Origin::Carrier(_), Gait::Walk | Gait::Muster))
    }

    fn post_at(&self, to: Point) -> Option<Post> {
        self.game.profile(self.march.unit).is_infantry().then(|| self.game.post_at(to)).flatten()
    }

    /// From one side's edge towards the other's.
    fn across(&self) -> Point {
        self.game.table.stage.zones.0[0].facing(self.game.table.board().size()).direction()
    }

    fn lurks_at(&self, lair: Lair, at: Point) -> Result<(), Refusal> {
        let central = (at - self.game.table.board().size() * 0.5).dot(self.across()).abs() <= CENTRE_LINE;
        if lair == Lair::Burrow || central {
            Ok(())
        } else {
            Err(Refusal::Because("it appears only on the centre line"))
        }
    }

    /// Each post that is near enough to be worth trying.
    fn posts(&self) -> impl Iterator<Item = Point> {
        let (board, infantry, bounds) =
            (self.game.table.board(), self.game.profile(self.march.unit).is_infantry(), self.bounds());
        let near = (0..board.scenery().len()).filter(move |piece| {
            infantry && board.scenery()[*piece].fabric.garrison && board.patches()[*piece].bounds.meets(&bounds)
        });
        let posts = near
            .flat_map(|building| WALLS.map(Some).into_iter().chain([None]).map(move |wall| Post { building, wall }));
        posts.map(|post| self.game.middle_of(post, self.march.leader().base.radius))
    }
}

impl Dropzone {
    pub(crate) fn gait(&self, unit: UnitId, verb: Verb) -> Gait {
        match verb {
            Verb::Hop => Gait::Jump,
            Verb::Disembark => Gait::Muster,
            _ if self.profile(unit).is_aircraft() => Gait::Fly,
            _ => Gait::Walk,
        }
    }

    fn legs(&self, unit: UnitId, gait: Gait) -> Legs {
        let (table, kind) = (&self.table, &self.profile(unit).kind);
        let step = match kind {
            _ if matches!(gait, Gait::Fly | Gait::Jump) => CEILING,
            Kind::Skimmer => SKIMMING,
            Kind::Walker | Kind::Behemoth(_) => table.miniature(unit).height.0 / 2.0,
            _ => 0.0,
        };
        let blocks = |other: UnitId| {
            let over = step >= CEILING || (*kind != Kind::Skimmer && table.miniature(other).height.0 <= step);
            !over && !table.flies(other) && table.carrier(unit) != Some(other)
        };
        let barred = (step == 0.0 && self.lava_is_impassable()).then_some(Ground::Lava).into_iter().collect();
        Legs { obstacles: Blockers::of(table, unit, blocks).circles, all_terrain: step > 0.0, step, barred }
    }

    /// A rule about lava says what it does instead.
    fn lava_is_impassable(&self) -> bool {
        self.table.stage.ground_rules(Ground::Lava).next().is_none()
    }

    /// Whether the terrain lets a model that is not in the air come to rest at a place.
    pub(crate) fn has_footing(&self, unit: UnitId, at: Point) -> bool {
        let (board, profile, radius) = (self.table.board(), self.profile(unit), self.table.miniature(unit).radius.0);
        let (base, skims) =
            (Circle::new(at, profile.body().map_or(radius, |_| CORE.min(radius))), profile.kind == Kind::Skimmer);
        let perch = board.piece_at(at).map(|piece| &board.scenery()[piece]);
        perch.is_none_or(|piece| skims && piece.height.0 <= SKIMMING && !piece.fabric.garrison)
            && board.room(base, &[]).is_ok()
            && board.surface(at).ground != Ground::Empty
            && (skims || !self.lava_is_impassable() || !board.touches(Ground::Lava, base, at))
    }

    pub(crate) fn is_too_high(&self, points: &[Point]) -> bool {
        points.windows(2).any(|leg| self.table.board().highest_between(leg[0], leg[1]) > CEILING)
    }
}

impl<'a> movement::Mover<'a> for Mover<'a> {
    fn march(&self) -> &March<'a> {
        &self.march
    }

    fn appears(&self) -> bool {
        self.origin != Origin::Here
    }

    fn rests(&self, traveller: &Traveller, at: Point, _: bool) -> Result<(), Refusal> {
        let (March { unit, airborne, .. }, board) = (&self.march, self.game.table.board());
        let whole = Circle::new(at, self.game.table.miniature(*unit).radius.0);
        if whole.radius > traveller.base.radius {
            let inside = self.march.zone.is_none_or(|zone| zone.holds(whole, board.size())) && board.holds(whole);
            if !inside || self.march.blockers.circles.iter().any(|other| other.overlaps(whole)) {
                return Err(Refusal::Because("there is no room for its whole base"));
            }
        }
        self.march.room(Circle::new(at, traveller.base.radius), false)?;
        match airborne {
            true if board.level(at) > CEILING && self.game.profile(*unit).fast().is_none() => {
                Err(Refusal::Because("aircraft clear nothing over 8 in tall"))
            }
            false if !self.game.has_footing(*unit, at) => Err(Refusal::Because("that is Impassable")),
            _ => Ok(()),
        }
    }

    fn way(&self, traveller: &Traveller, to: Point) -> Result<(Track, Inches), Refusal> {
        self.points_to(traveller, to).map(|(points, length)| (Track { model: traveller.model, points }, length))
    }

    fn spacing(&self, _: &Traveller) -> Inches {
        self.game.coherency(self.march.unit)
    }

    /// House rule: a move ends in coherency, unless the squad began out of it and comes no further apart.
    fn keeps_up(&self, follower: &Traveller, at: Point, so_far: &Travel) -> Result<(), &'static str> {
        let linked = so_far.tracks.iter().any(|track| track.end().distance(at).within(self.spacing(follower)));
        let apart = follower.base.centre.distance(self.march.leader().base.centre);
        let straggles = !self.coherent && so_far.end().distance(at).within(apart);
        if linked || straggles { Ok(()) } else { Err("would be out of coherency") }
    }
}

impl Reach for Mover<'_> {
    fn travel(&self, to: Point) -> Result<Travel, Refusal> {
        match self.post_at(to) {
            Some(post) => self.enter(post),
            None => self.form_up(self.lead(to)?, &[]),
        }
    }

    fn lead(&self, to: Point) -> Result<Travel, Refusal> {
        if let Some(post) = self.post_at(to) {
            return self.enter(post);
        }
        let (leader, to) = (self.march.leader(), self.on_its_line(to));
        if let Some(lair) = self.game.profile(self.march.unit).lair().filter(|_| self.march.gait == Gait::Deploy) {
            self.lurks_at(lair, to)?;
        }
        self.rests(leader, to, false)?;
        Ok(self.march.led_by(self.way(leader, to)?))
    }

    fn course(&self, to: Point) -> Track {
        match self.origin {
            Origin::Edge(zone) => Track {
                model: self.march.leader().model,
                points: vec![zone.entry(to, self.game.table.board().size()), to],
            },
            _ => self.march.course(to, self.finds_its_way()),
        }
    }

    fn extent(&self) -> (Circle, f64) {
        let more = match self.origin {
            Origin::Carrier(door) => door,
            Origin::Building(_) => return (self.march.leader().base, DOORSTEP + self.march.leader().base.radius),
            _ => 0.0,
        };
        (self.march.leader().base, self.limit.0 + more)
    }

    fn bounds(&self) -> Bounds {
        let (board, leader) = (self.game.table.board(), self.march.leader());
        let door = if self.game.profile(self.march.unit).is_infantry() {
            DOORSTEP + self.game.coherency(self.march.unit).0
        } else {
            0.0
        };
        let (Bounds { least, most }, margin) = match self.origin {
            Origin::Nowhere => return self.march.bounds(),
            Origin::Edge(zone) => {
                return zone.with_depth(Inches(self.limit.0 + self.road_bonus + door)).bounds(board.size());
            }
            Origin::Building(building) => (board.patches()[building].bounds, DOORSTEP),
            _ => (Bounds::around(leader.base.centre, leader.base.centre, 0.0), leader.limit.0 + door),
        };
        Bounds::around(least, most, margin).on_table(board.size())
    }

    fn landmarks(&self) -> Vec<Point> {
        let (board, leader, unit) = (self.game.table.board(), self.march.leader(), self.march.unit);
        let (size, from) = (board.size(), leader.base.centre);
        let mut places: Vec<Point> = self.posts().collect();
        match (self.origin, self.game.least_flight(unit)) {
            (Origin::Edge(zone), _) => {
                let inward = zone.facing(size).direction();
                let (spacing, shares): (_, &[f64]) =
                    if self.limit.0 > 10.0 { (5.0, &[0.99, 0.7, 0.4]) } else { (3.0, &[0.99, 0.6]) };
                let along = (-8..=8).map(|step| zone.entry(from + inward.right() * (f64::from(step) * spacing), size));
                places.extend(along.flat_map(|entry| {
                    shares.iter().map(move |share| entry + inward * (self.limit.0 * share).max(leader.base.radius))
                }));
            }
            (Origin::Here, Some(least)) => {
                let ahead = self.game.table.piece(unit).facing.direction();
                places.extend(
                    (0..=12).map(|step| from + ahead * (least + (self.limit.0 - least) * f64::from(step) / 12.0)),
                );
            }
            (Origin::Here, None) => {
                let paved = Bearing::default().round(4).filter(|_| leader.limit > self.limit);
                places.extend([from].into_iter().chain(paved.map(|way| from + way * (leader.limit.0 - 0.01))));
            }
            (Origin::Building(building), _) => {
                let walls = board.patches()[building].footprint;
                let out = |way: Point| walls.nearest_to(walls.centre() + way * 30.0) + way * (DOORSTEP - 0.2);
                places.extend(Bearing::default().round(8).map(out));
            }
            (Origin::Nowhere, _) if self.game.profile(unit).lair().is_some() => {
                places.extend((-12..=12).map(|step| size * 0.5 + self.across().right() * (2.0 * f64::from(step))));
            }
            _ => {}
        }
        places
    }
}
