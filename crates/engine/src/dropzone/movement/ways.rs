//! One model's way to a place: from where it stands, from its edge, or out of a transport or a building.

use super::mover::{Mover, Origin};
use crate::board::Ground;
use crate::dropzone::garrisons::DOORSTEP;
use crate::game::movement::Traveller;
use crate::game::{Gait, Refusal, Track, Zone};
use crate::geometry::{Circle, Inches, Point, TOLERANCE};

/// A place this near to a Fast aircraft's line is taken to mean the line.
const OFF_COURSE: f64 = 1.0;
/// How far along its edge a model looks for a way in, when the straight one is blocked.
const SIDESTEPS: [f64; 5] = [0.0, 2.0, -2.0, 4.0, -4.0];

type Way = Result<(Vec<Point>, Inches), Refusal>;

impl Mover<'_> {
    pub(super) fn points_to(&self, traveller: &Traveller, to: Point) -> Way {
        let from = traveller.base.centre;
        match (self.origin, self.game.least_flight(self.march.unit)) {
            (Origin::Nowhere, _) => Ok((vec![to, to], Inches(0.0))),
            (Origin::Edge(zone), Some(least)) => self.dash_in(zone, to, least),
            (Origin::Edge(zone), None) => self.come_on(zone, traveller, to),
            (Origin::Building(building), _) => {
                let distance = Inches(self.game.table.board().patches()[building].footprint.distance_to(to));
                let outside = distance.within(Inches(DOORSTEP)).then(|| (vec![from, to], distance));
                outside.ok_or(Refusal::Because("a squad that leaves a building is put within 2 in of it"))
            }
            (Origin::Carrier(door), _) if from.distance(to).0 <= door => Ok((vec![from, to], Inches(0.0))),
            (Origin::Carrier(door), _) => {
                self.go(traveller, to, self.limit.0 + door).map(|(points, length)| (points, Inches(length.0 - door)))
            }
            (Origin::Here, Some(least)) => {
                let ahead = self.game.table.piece(self.march.unit).facing.direction();
                if (to - from).dot(ahead.right()).abs() > 0.01 || (to - from).dot(ahead) < 0.0 {
                    return Err(Refusal::Because("a Fast aircraft must fly straight ahead"));
                }
                self.dash(from, to, least)
            }
            (Origin::Here, None) => self.go(traveller, to, self.limit.0),
        }
    }

    /// `limit` is without what a road adds.
    fn go(&self, traveller: &Traveller, to: Point, limit: f64) -> Way {
        let (from, unit) = (traveller.base.centre, self.march.unit);
        let straight = from.distance(to);
        let spent = limit - self.limit.0;
        let too_far = |distance: Inches| Refusal::TooFar {
            distance: Inches(distance.0 - spent),
            verb: self.march.verb,
            limit: self.limit,
        };
        if !straight.within(traveller.limit) {
            return Err(too_far(straight));
        }
        let flies = matches!(self.march.gait, Gait::Fly | Gait::Jump);
        if flies && !self.game.is_too_high(&[from, to]) && self.is_unobstructed(traveller.base, to) {
            return Ok((vec![from, to], straight));
        }
        let board = self.game.table.board();
        let wades = || {
            let frail = |piece: usize| board.scenery().get(piece).is_some_and(|piece| piece.fabric.dp > 0);
            let floats =
                (0..=8).any(|step| board.surface(from.lerp(to, f64::from(step) / 8.0)).ground == Ground::Empty);
            self.game.profile(unit).body().is_some()
                && !floats
                && self.is_unobstructed(traveller.base, to)
                && self.game.waded(unit, &[from, to]).into_iter().all(frail)
        };
        match traveller.route(to) {
            Some(route) if route.cost.within(Inches(limit)) || self.is_paved(&route.points) => {
                Ok((route.points, route.cost))
            }
            Some(route) => Err(too_far(route.cost)),
            None if wades() => Ok((vec![from, to], straight)),
            None if flies => Err(Refusal::Because("it cannot get round what is in the way")),
            None => Err(too_far(straight)),
        }
    }

    fn is_unobstructed(&self, base: Circle, to: Point) -> bool {
        let clears = |other: &Circle| {
            other.centre.distance_to_segment(base.centre, to) >= base.radius + other.radius - TOLERANCE
        };
        self.march.obstacles().iter().all(clears)
    }

    fn is_paved(&self, points: &[Point]) -> bool {
        let track = Track { model: 0, points: points.to_vec() };
        let steps = (track.length() * 4.0).ceil().max(1.0) as u32;
        (0..=steps).all(|step| {
            self.game.table.board().surface(track.at(f64::from(step) / f64::from(steps))).ground == Ground::Road
        })
    }

    fn come_on(&self, zone: Zone, traveller: &Traveller, to: Point) -> Way {
        let (board, radius) = (self.game.table.board(), traveller.base.radius);
        let nearest = zone.entry(to, board.size());
        let (inward, limit) = ((to - nearest).unit(), (self.limit.0 - radius).max(0.0));
        let from_one = |aside: f64| {
            let entry = zone.entry(nearest + inward.right() * aside, board.size());
            let base = Circle::new(entry + inward * radius, radius);
            let bonus = if board.surface(base.centre).ground == Ground::Road { self.road_bonus } else { 0.0 };
            let (points, length) =
                self.go(&self.march.traveller(traveller.model, base, Inches(limit + bonus)), to, limit)?;
            Ok(([entry].into_iter().chain(points).collect(), Inches(length.0 + radius)))
        };
        from_one(0.0).or_else(|refusal| SIDESTEPS[1..].iter().find_map(|aside| from_one(*aside).ok()).ok_or(refusal))
    }

    /// A Fast aircraft comes on at whatever angle lets it fly far enough.
    fn dash_in(&self, zone: Zone, to: Point, least: f64) -> Way {
        let size = self.game.table.board().size();
        let nearest = zone.entry(to, size);
        let aside = (to - nearest).unit().right() * (least * least - (to - nearest).dot(to - nearest)).max(0.0).sqrt();
        let on_the_edge = |entry: &Point| {
            self.game.table.board().holds(Circle::new(*entry, 0.0))
                && zone.entry(*entry, size).distance(*entry).0 < 0.01
        };
        let entry = [nearest + aside, nearest - aside].into_iter().find(on_the_edge);
        self.dash(entry.unwrap_or(nearest), to, least)
    }

    fn dash(&self, from: Point, to: Point, least: f64) -> Way {
        let distance = from.distance(to);
        match () {
            _ if !distance.within(self.limit) => {
                Err(Refusal::TooFar { distance, verb: self.march.verb, limit: self.limit })
            }
            _ if !Inches(least).within(distance) => Err(Refusal::TooNear { distance, least: Inches(least) }),
            _ if self.game.deeds(self.march.unit).has_shot && self.game.is_too_high(&[from, to]) => {
                Err(Refusal::Unit(self.march.unit, "has fired, and so cannot fly high"))
            }
            _ if !self.is_unobstructed(Circle::new(from, self.march.leader().base.radius), to) => {
                Err(Refusal::Because("a hazard stands in its way"))
            }
            _ => Ok((vec![from, to], distance)),
        }
    }

    pub(super) fn on_its_line(&self, to: Point) -> Point {
        let (from, unit) = (self.march.leader().base.centre, self.march.unit);
        if self.origin != Origin::Here || self.game.profile(unit).fast().is_none() {
            return to;
        }
        let ahead = self.game.table.piece(unit).facing.direction();
        Some(from + ahead * (to - from).dot(ahead)).filter(|near| near.distance(to).0 <= OFF_COURSE).unwrap_or(to)
    }
}
