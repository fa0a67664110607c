//! Any-angle walks: the cheapest chain of straight legs between the corners of whatever is in the way.

use super::{Board, Ground, Substance, Tile};
use crate::geometry::{Bearing, Circle, Footprint, Inches, Point, TOLERANCE};
use std::cell::OnceCell;

/// How far a turning point stands off what it rounds, so that legs do not graze it.
const CLEARANCE: f64 = 0.02;
/// Nothing further than this beyond a walk's budget, and its base, can bend it.
const FRINGE: f64 = 0.5;
const TURNS_ROUND_A_CIRCLE: usize = 12;
/// The search is quadratic in them, so on ground broken into more than this only the nearest are tried.
const MOST_TURNS: usize = 600;
const TAN_22_5: f64 = std::f64::consts::SQRT_2 - 1.0;

/// A square corner, and the two directions in which its sides face.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Corner {
    at: Point,
    faces: [Point; 2],
    /// A wall keeps the whole base off; a brink or rough ground only its centre.
    wall: bool,
}

impl Corner {
    /// None, for a round shape.
    fn all_of(footprint: Footprint, wall: bool) -> Vec<Self> {
        let Footprint::Oblong { centre, axis, .. } = footprint else { return Vec::new() };
        let corner = |at: Point| Self {
            at,
            faces: [axis, axis.right()].map(|face| face * (at - centre).dot(face).signum()),
            wall,
        };
        footprint.outline(4).into_iter().map(corner).collect()
    }
}

pub(super) fn corners(board: &Board) -> Vec<Corner> {
    let mut corners = Vec::new();
    for index in 0..board.tiles.len() {
        let (column, row) = (index % board.columns, index / board.columns);
        let tile = board.tiles[index];
        for (east, south) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let near = |east: isize, south: isize| board.tile(column as isize + east, row as isize + south);
            let (Some(beside), Some(ahead), Some(across)) = (near(east, 0), near(0, south), near(east, south)) else {
                continue;
            };
            if beside == tile || ahead == tile {
                continue;
            }
            let faces = [Point::new(east as f64, 0.0), Point::new(0.0, south as f64)];
            let at = board.tile_centre(column, row) + (faces[0] + faces[1]) * (board.tile_size() / 2.0);
            let floors = || [beside, ahead, across].into_iter().filter(|other| other.ground != Ground::Empty);
            let cliff = |other: &Tile| !board.is_step(tile.height.0, other.height.0);
            if floors().any(|other| cliff(&other) && other.height < tile.height) {
                corners.push(Corner { at, faces, wall: true });
            }
            if floors().any(|other| {
                matches!(tile.ground, Ground::Rough | Ground::Empty) || (cliff(&other) && other.height > tile.height)
            }) {
                corners.push(Corner { at, faces, wall: false });
            }
        }
    }
    for patch in &board.patches[..board.scenery().len()] {
        let wall = patch.substance == Substance::Solid;
        if wall || patch.rough {
            corners.extend(Corner::all_of(patch.footprint, wall));
        }
    }
    corners
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// From the start to the end, with every turn.
    pub points: Vec<Point>,
    pub cost: Inches,
}

struct Turn {
    at: Point,
    cost: f64,
    previous: Option<usize>,
}

/// Every walk that one base can make within a budget.
pub struct Routes<'a> {
    board: &'a Board,
    base: Circle,
    blockers: Vec<Circle>,
    budget: f64,
    all_terrain: bool,
    step: f64,
    /// Grounds that no part of the base may touch.
    shunned: Vec<Ground>,

    /// Found only once a walk cannot simply go straight.
    turns: OnceCell<Vec<Turn>>,
}

impl<'a> Routes<'a> {
    pub fn new(board: &'a Board, base: Circle, blockers: impl IntoIterator<Item = Circle>, budget: Inches) -> Self {
        let blockers = blockers.into_iter().filter(|other| other.gap(base).0 <= budget.0 + FRINGE).collect();
        Self {
            board,
            base,
            blockers,
            budget: budget.0 + TOLERANCE,
            all_terrain: false,
            step: board.plan.footing.step.0,
            shunned: Vec::new(),
            turns: OnceCell::new(),
        }
    }

    /// For a base that rough ground does not slow.
    pub fn all_terrain(self, all_terrain: bool) -> Self {
        Self { all_terrain, ..self }
    }

    /// For one that takes greater changes of level than most.
    pub fn stepping(self, step: f64) -> Self {
        Self { step: self.step.max(step), ..self }
    }

    pub fn shunning(self, shunned: Vec<Ground>) -> Self {
        Self { shunned, ..self }
    }

    pub fn to(&self, end: Point) -> Option<Route> {
        let start = self.base.centre;
        let straight = start.distance(end).0;
        if straight > self.budget || self.shuns(start, start) || self.shuns(end, end) {
            return None;
        }
        let direct = self.leg(start, end).filter(|cost| *cost <= self.budget);
        let mut best = direct.map(|cost| (cost, None));
        let mut turns: &[Turn] = &[];
        if direct.is_none_or(|cost| cost > straight + TOLERANCE) {
            turns = self.turns.get_or_init(|| self.search());
            let mut hopes: Vec<(f64, usize)> = (turns.iter().enumerate())
                .map(|(index, turn)| (turn.cost + turn.at.distance(end).0, index))
                .filter(|(hope, _)| *hope <= self.budget)
                .collect();
            hopes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            for (hope, index) in hopes {
                let to_beat = best.map_or(self.budget, |(cost, _)| cost);
                if hope > to_beat {
                    break;
                }
                let cost = self.leg(turns[index].at, end).map(|leg| turns[index].cost + leg);
                if let Some(cost) = cost.filter(|cost| *cost <= to_beat) {
                    best = Some((cost, Some(index)));
                }
            }
        }
        let (cost, last) = best?;
        let mut points = vec![end];
        points.extend(std::iter::successors(last, |index| turns[*index].previous).map(|index| turns[index].at));
        points.push(start);
        points.reverse();
        Some(Route { points, cost: Inches(cost) })
    }

    fn shuns(&self, from: Point, to: Point) -> bool {
        self.shunned.iter().any(|ground| self.board.touches(*ground, Circle::new(from, self.base.radius), to))
    }

    fn leg(&self, from: Point, to: Point) -> Option<f64> {
        if self.shuns(from, to) {
            return None;
        }
        let cost = self.board.stride(Circle::new(from, self.base.radius), to, &self.blockers, self.step).ok()?;
        Some(if self.all_terrain { from.distance(to).0 } else { cost })
    }

    fn turning_points(&self) -> Vec<Point> {
        let standoff = self.base.radius + CLEARANCE;
        let mut points = Vec::new();
        let shunned = self.board.patches.iter().filter(|patch| self.shunned.contains(&patch.ground));
        let shunned: Vec<Corner> = shunned.flat_map(|patch| Corner::all_of(patch.footprint, true)).collect();
        let in_reach = |circle: Circle| circle.gap(self.base).0 <= self.budget + FRINGE + 0.1 * circle.radius;
        let corners = self.board.corners.iter().chain(&shunned).filter(|corner| in_reach(Circle::new(corner.at, 0.0)));
        for Corner { at, faces: [one, other], wall } in corners {
            if *wall {
                points.push(*at + (*one + *other * TAN_22_5) * standoff);
                points.push(*at + (*other + *one * TAN_22_5) * standoff);
            } else {
                points.push(*at + (*one + *other) * CLEARANCE);
            }
        }
        let scenery = self.board.patches.iter().filter_map(|patch| match (patch.footprint, patch.substance) {
            (Footprint::Round(circle), Substance::Solid) => Some((circle, standoff)),
            (Footprint::Round(circle), _) if patch.rough => Some((circle, CLEARANCE)),
            _ => None,
        });
        let stretch = 1.0 / libm::cos(std::f64::consts::PI / TURNS_ROUND_A_CIRCLE as f64);
        let directions: Vec<Point> =
            Bearing::new(180.0 / TURNS_ROUND_A_CIRCLE as f64).round(TURNS_ROUND_A_CIRCLE).collect();
        let circles = scenery.chain(self.blockers.iter().map(|circle| (*circle, standoff)));
        for (circle, standoff) in circles.filter(|(circle, _)| in_reach(*circle)) {
            // The start lies midway between two turns, so a base that touches the circle can set off round either side.
            let spoke = (self.base.centre - circle.centre).unit() * ((circle.radius + standoff) * stretch);
            points.extend(directions.iter().map(|out| circle.centre + spoke.right() * out.x - spoke * out.y));
        }
        points.retain(|point| {
            self.base.centre.distance(*point).0 <= self.budget
                && !self.shuns(*point, *point)
                && self.board.surface(*point).ground != Ground::Empty
                && self.board.room(Circle::new(*point, self.base.radius), &self.blockers).is_ok()
        });
        if points.len() > MOST_TURNS {
            points.sort_by(|a, b| self.base.centre.distance(*a).0.total_cmp(&self.base.centre.distance(*b).0));
            points.truncate(MOST_TURNS);
        }
        points
    }

    /// Dijkstra's search, testing a leg only when it could improve on what is known.
    fn search(&self) -> Vec<Turn> {
        let reach = |at| Turn { at, cost: self.leg(self.base.centre, at).unwrap_or(f64::INFINITY), previous: None };
        let mut open: Vec<Turn> = self.turning_points().into_iter().map(reach).collect();
        let mut settled = Vec::new();
        while let Some(nearest) = (0..open.len()).min_by(|a, b| open[*a].cost.total_cmp(&open[*b].cost)) {
            let turn = open.swap_remove(nearest);
            if turn.cost > self.budget {
                break;
            }
            for next in &mut open {
                let hope = turn.cost + turn.at.distance(next.at).0;
                if hope < next.cost - TOLERANCE
                    && hope <= self.budget
                    && let Some(leg) = self.leg(turn.at, next.at)
                    && turn.cost + leg < next.cost
                {
                    (next.cost, next.previous) = (turn.cost + leg, Some(settled.len()));
                }
            }
            settled.push(turn);
        }
        settled
    }
}
