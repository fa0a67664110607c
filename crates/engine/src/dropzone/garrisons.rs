//! Infantry in buildings: their posts, their windows, and their nerve.
//!
//! House rule: every wall has an entrance, and a squad takes one wall, or the centre, together.

use super::damage::Aimed;
use super::profile::Kind;
use super::{Dropzone, Resolver};
use crate::game::{Event, Gait, News, Post, Referee, Refusal, UnitId};
use crate::geometry::{Bounds, Circle, Edge, Footprint, Point, Point3};

/// How near a squad must come to a building or a transport to get in, and how far from it it is put on getting out.
pub(super) const DOORSTEP: f64 = 2.0;
pub(super) const WALLS: [Edge; 4] = [Edge::North, Edge::East, Edge::South, Edge::West];
/// A place nearer to the middle than this share of the way to a wall means the centre.
const CENTRE: f64 = 0.35;
/// Sight is taken from just outside a wall, and just under its top.
const SILL: f64 = 0.05;

/// A piece as an oblong, in its own frame.
#[derive(Clone, Copy)]
struct Floor {
    centre: Point,
    half: Point,
    axis: Point,
}

impl Floor {
    fn of(footprint: Footprint) -> Self {
        match footprint {
            Footprint::Oblong { centre, half, axis } => Self { centre, half, axis },
            Footprint::Round(Circle { centre, radius }) => {
                Self { centre, half: Point::new(radius, radius), axis: Point::new(1.0, 0.0) }
            }
        }
    }

    fn local(self, point: Point) -> Point {
        Point::new((point - self.centre).dot(self.axis), (point - self.centre).dot(self.axis.right()))
    }

    fn place(self, local: Point) -> Point {
        self.centre + self.axis * local.x + self.axis.right() * local.y
    }

    fn wall_at(self, point: Point) -> Option<Edge> {
        let local = self.local(point);
        let out = |wall: &Edge| -wall.inward().dot(Point::new(local.x / self.half.x, local.y / self.half.y));
        WALLS.into_iter().max_by(|a, b| out(a).total_cmp(&out(b))).filter(|wall| out(wall) >= CENTRE)
    }

    /// The middle of a wall, or that far inside it, and the step from there to one end.
    fn wall(self, wall: Edge, inset: f64) -> (Point, Point) {
        let (inward, scaled) = (wall.inward(), |way: Point| Point::new(way.x * self.half.x, way.y * self.half.y));
        let depth = scaled(inward).length();
        (inward * (inset.min(0.4 * depth) - depth), scaled(inward.right()))
    }

    /// The point of a wall that is nearest to a place, and then its ends.
    fn windows(self, wall: Edge, towards: Point) -> [Point; 3] {
        let (middle, along) = self.wall(wall, -SILL);
        let share = ((self.local(towards) - middle).dot(along) / along.dot(along)).clamp(-1.0, 1.0);
        [share, -1.0, 1.0].map(|share| self.place(middle + along * share))
    }
}

impl Dropzone {
    fn floor(&self, piece: usize) -> Floor {
        Floor::of(self.table.board().patches()[piece].footprint)
    }

    /// The post that a point on a building stands for.
    pub(super) fn post_at(&self, point: Point) -> Option<Post> {
        let building = self.garrison_at(point)?;
        Some(Post { building, wall: self.floor(building).wall_at(point) })
    }

    /// A point that stands for a post.
    pub(super) fn middle_of(&self, Post { building, wall }: Post, inset: f64) -> Point {
        let floor = self.floor(building);
        floor.place(wall.map_or(Point::default(), |wall| floor.wall(wall, inset).0))
    }

    /// Where a garrison sees and is seen from. One at the centre can be reached only through the nearest wall.
    pub(super) fn windows(&self, unit: UnitId, towards: Point) -> Option<[Point3; 3]> {
        let Post { building, wall } = self.table.piece(unit).post?;
        let Some(wall) = wall else { return Some(self.faces(building, towards)) };
        let height = self.table.board().patches()[building].top - SILL;
        Some(self.floor(building).windows(wall, towards).map(|at| at.at_height(height)))
    }

    /// Places on a piece that a shot from a point might be aimed at.
    pub(super) fn faces(&self, piece: usize, from: Point) -> [Point3; 3] {
        let (board, patch) = (self.table.board(), &self.table.board().patches()[piece]);
        let near = patch.footprint.nearest_to(from);
        let outside = near + (from - near).unit() * SILL;
        let low = (board.level(outside) + 0.5).min(patch.top);
        [outside.at_height(low), outside.at_height(patch.top), patch.footprint.centre().at_height(patch.top + SILL)]
    }

    pub(super) fn may_take(&self, unit: UnitId, post: Post) -> Result<(), Refusal> {
        let table = &self.table;
        let others = || table.garrison(post.building).filter(|other| *other != unit);
        let models: usize = others().chain([unit]).map(|squad| table.bases(squad).count()).sum();
        let holder =
            others().find(|other| table.side(*other) != table.side(unit) && table.piece(*other).post == Some(post));
        match holder.filter(|_| post.wall.is_some()) {
            _ if !self.profile(unit).is_infantry() => Err(Refusal::Because("only infantry can enter a building")),
            _ if models > table.board().scenery()[post.building].fabric.dp.into() => {
                Err(Refusal::Because("that building is full"))
            }
            Some(enemy) => Err(Refusal::Unit(enemy, "holds that wall")),
            None => Ok(()),
        }
    }

    /// Where each of a squad's models is shown at a post. The first place stands for the post itself.
    pub(super) fn stations(&self, unit: UnitId, post: Post) -> Vec<Point> {
        let (table, floor, radius) = (&self.table, self.floor(post.building), self.table.miniature(unit).radius.0);
        let middle = self.middle_of(post, radius);
        let others = table.garrison(post.building).filter(|other| *other != unit);
        let mut taken: Vec<Point> = others.flat_map(|other| table.bases(other)).map(|(_, base)| base.centre).collect();
        let (origin, reach) = (floor.local(middle), floor.half * 2.0);
        let on_the_roof = |local: &Point| {
            local.x.abs() <= floor.half.x - radius / 2.0 && local.y.abs() <= floor.half.y - radius / 2.0
        };
        let inward = post.wall.map_or(Point::default(), Edge::inward);
        let steps = Bounds::around(reach * -1.0, reach, 0.0).grid(radius).filter(|step| on_the_roof(&(origin + *step)));
        let mut places: Vec<(f64, Point)> =
            steps.map(|step| (step.length() + step.dot(inward).abs(), floor.place(origin + step))).collect();
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        let first = taken.len();
        for rank in 0..table.bases(unit).count() {
            let mut suitable =
                places.iter().map(|(_, place)| *place).filter(|place| rank > 0 || floor.wall_at(*place) == post.wall);
            let free = suitable.find(|place| taken.iter().all(|other| other.distance(*place).0 > 1.9 * radius));
            taken.push(free.unwrap_or(middle));
        }
        taken.split_off(first)
    }

    pub(super) fn is_outnumbered(&self, unit: UnitId) -> bool {
        let inside = self.building_of(unit).into_iter().flat_map(|building| self.table.garrison(building));
        inside.map(|other| if self.table.side(other) == self.table.side(unit) { -1 } else { 1 }).sum::<i32>() > 0
    }
}

impl Resolver<'_> {
    /// By how much a squad fails.
    fn fortitude_test(&mut self, unit: UnitId, purpose: &'static str) -> u8 {
        let Kind::Infantry { fortitude } = self.game.profile(unit).kind else { return 0 };
        let need = fortitude.max(2);
        need.saturating_sub(self.roll(Some(unit), purpose, 1, Some(need))[0])
    }

    pub(super) fn break_out(&mut self, unit: UnitId) {
        if self.game.is_outnumbered(unit) {
            let shortfall = self.fortitude_test(unit, "its Fortitude, to break out");
            self.wound(unit, None, Aimed::Random, shortfall);
        }
    }

    /// House rule: no squad fails by choice, since it can leave by moving.
    pub(super) fn test_nerves(&mut self) {
        for unit in self.table().units() {
            let ((left, full), building) = (self.game.strength(unit), self.game.building_of(unit));
            let Some(building) = building.filter(|_| self.game.deeds(unit).bloodied && left > 0 && 2 * left < full)
            else {
                continue;
            };
            if self.fortitude_test(unit, "its Fortitude") > 0 {
                let news = News::Dropped(self.table().piece(unit).at());
                let dropped = self.game.held_by(unit).filter(|_| self.table().stage.mission.has_cargo());
                self.emit_all(dropped.map(|objective| Event::Objective { objective, news }));
                self.set_down(unit, self.table().board().patches()[building].footprint, Gait::Fled);
            }
        }
    }
}
