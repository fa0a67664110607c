//! Moves that end inside a building or a transport.

use super::mover::{Mover, Origin};
use crate::dropzone::garrisons::DOORSTEP;
use crate::dropzone::profile::{Lair, Special};
use crate::figure::figure_of;
use crate::game::movement::Traveller;
use crate::game::{Gait, Post, Refusal, Track, Travel, UnitId};
use crate::geometry::{Bearing, Circle, Footprint, Inches, Point};

/// Round the target from the straight way to it, for when that is blocked.
const ANGLES: [f64; 5] = [0.0, 30.0, -30.0, 65.0, -65.0];

impl Mover<'_> {
    pub(super) fn enter(&self, post: Post) -> Result<Travel, Refusal> {
        let (table, unit) = (&self.game.table, self.march.unit);
        let (profile, walls) = (self.game.profile(unit), table.board().patches()[post.building].footprint);
        self.game.may_take(unit, post)?;
        let way = match self.origin {
            Origin::Nowhere if self.march.gait == Gait::Placed => (Vec::new(), Inches(0.0)),
            Origin::Nowhere => {
                let within = self
                    .march
                    .zone
                    .is_some_and(|zone| zone.holds(Circle::new(walls.centre(), 0.0), table.board().size()));
                let infiltrates = within && profile.find(figure_of!(Special::Infiltrate)).is_some();
                if !infiltrates && profile.lair() != Some(Lair::Garrison) {
                    return Err(Refusal::Unit(unit, "cannot deploy inside that building"));
                }
                (Vec::new(), Inches(0.0))
            }
            _ => self.approach(walls, DOORSTEP)?,
        };
        let stations = self.game.stations(unit, post);
        Ok(self.in_file(way, |rank| stations[rank]))
    }

    /// `seats` has the model of the transport that each of the squad's is to ride in.
    pub fn embark(&self, carrier: UnitId, seats: &[(usize, usize)]) -> Result<Travel, Refusal> {
        let table = &self.game.table;
        let doors = table.bases(carrier).map(|(_, base)| self.approach(Footprint::Round(base), 2.0 * DOORSTEP));
        let way = doors.reduce(Result::or).ok_or(Refusal::Unit(carrier, "is destroyed"))??;
        Ok(self.in_file(way, |rank| table.base(carrier, seats[rank].1).centre))
    }

    /// Some model's way to within 2 inches of a thing, less its start. From a building, the thing must be within `link`.
    fn approach(&self, goal: Footprint, link: f64) -> Result<(Vec<Point>, Inches), Refusal> {
        let board = self.game.table.board();
        let start = |from: Point| match self.origin {
            Origin::Edge(zone) => zone.entry(goal.centre(), board.size()),
            _ => from,
        };
        let door = match self.origin {
            Origin::Building(building) if board.patches()[building].footprint.gap(&goal) <= link => {
                return Ok(Default::default());
            }
            Origin::Building(_) => return Err(Refusal::Because("that is too far from the building that it is in")),
            Origin::Carrier(door) => door,
            _ => 0.0,
        };
        let gap = |from: Point| goal.distance_to(start(from));
        let by_gap = |a: &&Traveller, b: &&Traveller| gap(a.base.centre).total_cmp(&gap(b.base.centre));
        // House rule: a squad that is out of coherency gets in only if its farthest model can.
        let travellers = self.march.travellers.iter();
        let nearest = if self.coherent { travellers.min_by(by_gap) } else { travellers.max_by(by_gap) };
        let nearest = nearest.unwrap_or(self.march.leader());
        let (from, short) = (start(nearest.base.centre), Inches(gap(nearest.base.centre) - DOORSTEP - door));
        let too_far = Refusal::TooFar { distance: short, verb: self.march.verb, limit: self.limit };
        if short.within(Inches(0.0)) {
            return Ok((
                vec![from].into_iter().filter(|_| matches!(self.origin, Origin::Edge(_))).collect(),
                Inches(0.0),
            ));
        } else if !short.within(Inches(self.limit.0 + self.road_bonus)) {
            return Err(too_far);
        }
        let near = goal.nearest_to(from);
        let doorsteps = ANGLES
            .into_iter()
            .map(|angle| near + Bearing::between(near, from).turned(angle).direction() * (DOORSTEP - 1e-3));
        let mut ways = doorsteps.filter_map(|step| self.points_to(nearest, step).ok());
        let (points, length) = ways.next().ok_or(Refusal::Because("it has no way there within its Move"))?;
        Ok((points.into_iter().skip(usize::from(!matches!(self.origin, Origin::Edge(_)))).collect(), length))
    }

    /// Every model takes one way, and then goes to its own place inside.
    fn in_file(&self, (way, length): (Vec<Point>, Inches), place: impl Fn(usize) -> Point) -> Travel {
        let tracks = self.march.travellers.iter().enumerate().map(|(rank, traveller)| {
            let end = place(rank);
            let start = match self.origin {
                Origin::Edge(_) => None,
                Origin::Nowhere => Some(end),
                _ => Some(traveller.base.centre),
            };
            Track {
                model: traveller.model,
                points: start.into_iter().chain(way.iter().copied()).chain([end]).collect(),
            }
        });
        Travel { gait: self.march.gait, tracks: tracks.collect(), length, facing: None, fatal: false }
    }
}
