//! The one routine that runs a hazard, for a real game and for a forecast alike.

use super::{Expiry, Face, Filter, Hazard, Marker, MarkerId, Motion, Rule, Step, Swath, When};
use crate::board::{Board, Ground};
use crate::dice::Expression;
use crate::geometry::{Bearing, Circle, Edge, Point, TOLERANCE};

/// Where one hazard runs: it supplies the dice and keeps the markers.
pub trait Host {
    fn board(&self) -> &Board;
    fn markers(&self) -> Vec<Marker>;
    /// The bases of the units that match. For a `hunter`, only the nearest is needed.
    fn prey(&mut self, who: &[Filter], hunter: Option<&Marker>) -> Vec<Circle>;
    fn edge(&self) -> Option<Edge>;
    fn choose_edge(&mut self, edge: Edge);
    fn d6(&mut self, purpose: &'static str) -> u8;
    fn passes(&mut self, purpose: &'static str, need: Face) -> bool;
    fn amount(&mut self, purpose: &'static str, amount: &Expression) -> f64;
    fn bearing(&mut self) -> Bearing;
    /// One of that many places, each as likely.
    fn draw_tile(&mut self, among: usize) -> usize;
    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId;
    fn shift(&mut self, marker: MarkerId, to: Point);
    fn resize(&mut self, marker: MarkerId, growth: f64);
    fn widen(&mut self, marker: MarkerId, flanks: [f64; 2]);
    fn scar(&mut self, marker: MarkerId);
    fn remove(&mut self, marker: MarkerId, at: Point);
    /// Affects, once, each unit that any of the swaths touches.
    fn touch(&mut self, swaths: Vec<(MarkerId, Swath)>);
    fn transform(&mut self, tiles: Vec<Point>, ground: Ground);

    /// Those that are not scars.
    fn live_markers(&self) -> Vec<Marker> {
        let mut markers = self.markers();
        markers.retain(|marker| !marker.scar);
        markers
    }
}

impl When {
    /// What comes between one round's end and the next one's activations, in order.
    pub const ENVIRONMENTAL_PHASE: [Self; 2] = [Self::StartOfRound, Self::BeforeActivations];
}

impl Rule {
    /// Runs its hazard's steps for one moment of a round. Those of the set-up run before its first round too.
    /// After its last, its markers go.
    pub fn run(&self, when: When, round: u8, host: &mut impl Host) {
        let Some(hazard) = &self.hazard else { return };
        if self.to_round.is_some_and(|last| round > last) {
            return host.markers().iter().for_each(|marker| host.remove(marker.id, marker.at));
        } else if when != When::Setup && !self.holds_in(round) {
            return;
        }
        let due = hazard
            .schedule
            .iter()
            .filter(|phase| phase.when == when && (phase.rounds.is_empty() || phase.rounds.contains(&round)));
        due.flat_map(|phase| &phase.steps).for_each(|step| hazard.take(*step, round, host));
    }
}

impl Hazard {
    fn take(&self, step: Step, round: u8, host: &mut impl Host) {
        let covered = |marker: &Marker, board: &Board| (marker.id, self.swath(marker, board));
        match step {
            Step::Place => self.place_markers(host),
            Step::PlaceOn(need) => {
                if host.passes("to form", need) {
                    self.place_markers(host);
                }
            }
            Step::PlaceByRound(total) => {
                let need = total.saturating_sub(round).max(1);
                if self.room(host) > 0 && need <= 6 && host.passes("to form", Face(need)) {
                    self.place_markers(host);
                }
            }
            Step::Split { pieces, scatter } => self.split_markers(&pieces, &scatter, host),
            Step::Widen(width) => {
                for marker in host.live_markers() {
                    let sides = ["for its width on the left", "for its width on the right"];
                    let flanks = sides.map(|purpose| host.amount(purpose, &width).min(Self::LARGEST));
                    host.widen(marker.id, flanks);
                }
            }
            Step::StrikeEach => {
                host.live_markers().iter().for_each(|marker| host.touch(vec![covered(marker, host.board())]))
            }
            Step::Scar => host.live_markers().iter().for_each(|marker| host.scar(marker.id)),
            Step::Drift | Step::Sweep => {
                host.live_markers().iter().for_each(|marker| self.move_marker(marker, step == Step::Sweep, host))
            }
            Step::Strike => {
                host.touch(host.live_markers().iter().map(|marker| covered(marker, host.board())).collect())
            }
            Step::StrikeOn(need) => {
                let mut striking = host.live_markers();
                striking.retain(|_| host.passes("to strike", need));
                host.touch(striking.iter().map(|marker| covered(marker, host.board())).collect());
            }
            Step::Become(ground) => {
                let board = host.board();
                let shapes: Vec<_> =
                    host.live_markers().iter().map(|marker| covered(marker, board).1.footprint).collect();
                let tiles = board.bare_tiles_in(&shapes).filter(|tile| board.surface(*tile).ground != ground).collect();
                host.transform(tiles, ground);
            }
            Step::RemoveOn(need) => {
                for marker in host.live_markers() {
                    if host.passes("to disperse", need) {
                        host.remove(marker.id, marker.at);
                    }
                }
            }
            Step::Grow(inches) => self.resize_markers(inches.0, host),
            Step::Shrink(inches) => self.resize_markers(-inches.0, host),
            Step::Remove => host.live_markers().iter().for_each(|marker| host.remove(marker.id, marker.at)),
        }
    }

    fn resize_markers(&self, by: f64, host: &mut impl Host) {
        for marker in host.live_markers() {
            if self.reach(&marker, host.board()) + by <= TOLERANCE {
                host.remove(marker.id, marker.at);
            } else {
                host.resize(marker.id, (marker.growth + by).min(Self::LARGEST));
            }
        }
    }

    fn step_of(&self, marker: &Marker, host: &mut impl Host) -> Point {
        match &self.motion {
            Motion::Still => Point::default(),
            Motion::Onward(distance) => marker.heading.direction() * host.amount("to drift", distance),
            Motion::OnBearing { bearing, distance } => bearing.direction() * host.amount("to drift", distance),
            Motion::Scatter(distance) => {
                let distance = host.amount("to wander", distance);
                host.bearing().direction() * distance
            }
            Motion::Toward { who, distance } => {
                let gap = |base: &Circle| base.centre.distance(marker.at).0 - base.radius;
                let Some(prey) = host.prey(who, Some(marker)).into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))
                else {
                    return Point::default();
                };
                let way = prey.centre - marker.at;
                way.unit() * host.amount("to hunt", distance).min(way.length())
            }
        }
    }

    fn move_marker(&self, marker: &Marker, sweeps: bool, host: &mut impl Host) {
        let step = self.step_of(marker, host);
        let expiry = self.expiry([marker.at, marker.at + step], self.reach(marker, host.board()), host.board());
        let step = step * expiry.unwrap_or(1.0);
        let to = marker.at + step;
        host.shift(marker.id, to);
        if sweeps {
            host.touch(vec![(
                marker.id,
                Swath { step, ..self.swath(&Marker { at: to, ..marker.clone() }, host.board()) },
            )]);
        }
        if expiry.is_some() {
            host.remove(marker.id, to);
        }
    }

    /// The share of a journey after which a marker is removed, if it is.
    pub(super) fn expiry(&self, [from, to]: [Point; 2], reach: f64, board: &Board) -> Option<f64> {
        let margin = match self.expires {
            Expiry::CentreOffTable => -TOLERANCE,
            Expiry::TouchingEdge => reach + TOLERANCE,
            Expiry::OffTableBy(inches) => -inches.0 - TOLERANCE,
        };
        let shares = [Edge::North, Edge::East, Edge::South, Edge::West].into_iter().filter_map(|edge| {
            let (before, after) = (edge.depth(from, board.size()) - margin, edge.depth(to, board.size()) - margin);
            if before < 0.0 { Some(0.0) } else { (after < 0.0).then(|| before / (before - after)) }
        });
        shares.reduce(f64::min)
    }
}
