//! Where hazards will strike before units next act, found by running them on dice that are not the game's.

use super::rehearsal::{Chance, Rehearsal};
use super::{Swath, When};
use crate::dice::{Dice, Outcomes};
use crate::figure::percent;
use crate::game::Table;
use crate::geometry::{Bounds, Circle, Footprint, Point, TOLERANCE};

/// A hazard with no more futures than this, or than the samples asked for, is forecast exactly.
const ALWAYS_EXACT: u32 = 600;
/// The most swaths kept for one hazard, however busy its rule.
const MOST_SWATHS: usize = 40_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub prospects: Vec<Prospect>,
}

/// The futures of one hazard.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// Its index among the rules in force.
    pub rule: usize,
    /// Every future was counted, and not a sample of them.
    pub exact: bool,
    futures: Vec<(Future, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Future {
    /// The ground that it strikes or changes.
    struck: Vec<Swath>,
    /// Where its markers then stand.
    markers: Vec<Swath>,
    /// Where each move of a marker starts and ends.
    moves: Vec<[Point; 2]>,
}

impl Table {
    /// What the hazards may do between this round's activations and the next's.
    pub fn forecast(&self, samples: u32) -> Forecast {
        Forecast { prospects: (0..self.stage.rules.len()).filter_map(|rule| self.prospect(rule, samples)).collect() }
    }

    /// None for a rule with no hazard, and once the game is over.
    pub fn prospect(&self, index: usize, samples: u32) -> Option<Prospect> {
        let rule = self.stage.rules.get(index).filter(|_| self.outcome.is_none())?;
        let hazard = rule.hazard.as_ref()?;
        let ending = (self.round > 0).then_some((When::EndOfRound, self.round));
        let next = (self.round < self.stage.mission.rounds).then(|| self.round + 1);
        let starting = next.into_iter().flat_map(|round| When::ENVIRONMENTAL_PHASE.map(|when| (when, round)));
        let kept = std::cell::Cell::new(0);
        let rehearse = |chance: &mut dyn Chance| {
            let mut host = Rehearsal::new(self, rule, chance);
            ending.into_iter().chain(starting.clone()).for_each(|(when, round)| rule.run(when, round, &mut host));
            let live = host.markers.iter().filter(|marker| !marker.scar);
            let markers: Vec<Swath> = live.map(|marker| hazard.swath(marker, self.board())).collect();
            kept.set(kept.get() + host.struck.len() + markers.len());
            Future { struck: host.struck, markers, moves: host.moves }
        };
        // One that hunts is forecast again for every place that a unit might go, and so must be quick.
        let most = if hazard.hunts() { samples } else { samples.max(ALWAYS_EXACT) } as usize;
        let counted =
            Outcomes::while_few(|count| count < most && kept.get() < MOST_SWATHS, |outcomes| rehearse(outcomes));
        let exact = counted.is_some();
        let futures = counted.unwrap_or_else(|| {
            let mut dice = Dice::new(0, &[]);
            kept.set(0);
            let sampled: Vec<Future> =
                (0..samples.max(1)).take_while(|_| kept.get() < MOST_SWATHS).map(|_| rehearse(&mut dice)).collect();
            let share = 1.0 / sampled.len() as f64;
            sampled.into_iter().map(|future| (future, share)).collect()
        });
        Some(Prospect { rule: index, exact, futures: merged(futures) })
    }
}

impl Table {
    /// A hazard over whole games from their set-up, with every unit staying where it is. Each round of each game is
    /// one of its futures, so a place's chance is the number of rounds in which it expects to be struck.
    pub fn season(&self, index: usize, games: u32) -> Option<Prospect> {
        let rule = self.stage.rules.get(index).filter(|rule| rule.hazard.is_some())?;
        let (mut dice, mut rounds, mut played, mut kept) = (Dice::new(0, &[]), Vec::new(), 0, 0);
        while played < games.max(1) && kept < MOST_SWATHS {
            let mut host = Rehearsal::new(self, rule, &mut dice);
            rule.run(When::Setup, 0, &mut host);
            for round in 1..=self.stage.mission.rounds {
                let moments = When::ENVIRONMENTAL_PHASE.into_iter().chain([When::EndOfRound]);
                moments.for_each(|when| rule.run(when, round, &mut host));
                kept += host.struck.len();
                rounds.push(Future { struck: std::mem::take(&mut host.struck), ..Future::default() });
            }
            played += 1;
        }
        let futures = rounds.into_iter().map(|future| (future, 1.0 / f64::from(played))).collect();
        Some(Prospect { rule: index, exact: false, futures: merged(futures) })
    }
}

fn merged(futures: Vec<(Future, f64)>) -> Vec<(Future, f64)> {
    let mut distinct: Vec<(Future, f64)> = Vec::new();
    for (future, share) in futures {
        // Futures that can repeat are few, so only the latest are worth comparing.
        match distinct.iter_mut().rev().take(12).find(|(known, _)| *known == future) {
            Some((_, chance)) => *chance += share,
            None => distinct.push((future, share)),
        }
    }
    distinct
}

impl Prospect {
    /// The chance that any of the bases is struck.
    pub fn chance(&self, bases: &[Circle]) -> f64 {
        self.share(|future| &future.struck, bases)
    }

    /// The chance that any of the bases is under a marker when units next act.
    pub fn chance_inside(&self, bases: &[Circle]) -> f64 {
        self.share(|future| &future.markers, bases)
    }

    /// The chance that a piece of scenery is struck.
    pub fn chance_for_scenery(&self, piece: Footprint) -> f64 {
        self.share_where(|future| future.struck.iter().any(|swath| swath.meets(piece)))
    }

    /// The chance that it strikes anywhere.
    pub fn chance_at_all(&self) -> f64 {
        self.share_where(|future| !future.struck.is_empty())
    }

    /// One of its chances in words: "25%", or "about 25%" if it comes from a sample.
    pub fn likelihood(&self, chance: f64) -> String {
        format!("{}{}", if self.exact { "" } else { "about " }, percent(chance))
    }

    fn share(&self, part: fn(&Future) -> &[Swath], bases: &[Circle]) -> f64 {
        self.share_where(|future| part(future).iter().any(|swath| bases.iter().any(|base| swath.touches(*base))))
    }

    fn share_where(&self, holds: impl Fn(&Future) -> bool) -> f64 {
        self.futures.iter().filter(|(future, _)| holds(future)).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The ground that is struck however the dice fall.
    pub fn certain(&self) -> impl Iterator<Item = &Swath> {
        self.in_every_future(|future| &future.struck)
    }

    /// Where markers will stand however the dice fall.
    pub fn certain_markers(&self) -> impl Iterator<Item = &Swath> {
        self.in_every_future(|future| &future.markers)
    }

    /// Where each move that markers will make, however the dice fall, starts and ends.
    pub fn certain_moves(&self) -> impl Iterator<Item = &[Point; 2]> {
        self.in_every_future(|future| &future.moves)
    }

    fn in_every_future<T: PartialEq + 'static>(&self, part: fn(&Future) -> &[T]) -> impl Iterator<Item = &T> {
        let first = self.futures.first().into_iter().flat_map(move |(future, _)| part(future));
        first.filter(move |item| self.futures[1..].iter().all(|(future, _)| part(future).contains(item)))
    }

    /// The chance that each point of a grid is struck, row by row, from the north-west corner and `cell` apart.
    /// For a hazard that strikes nothing, it is the chance of being under a marker.
    pub fn field(&self, (wide, deep): (usize, usize), cell: f64) -> Vec<f32> {
        let strikes = self.futures.iter().any(|(future, _)| !future.struck.is_empty());
        let (mut chances, mut counted) = (vec![0.0; wide * deep], vec![usize::MAX; wide * deep]);
        for (index, (future, chance)) in self.futures.iter().enumerate() {
            for swath in if strikes { &future.struck } else { &future.markers } {
                let bounds = swath.bounds();
                let span = |least: f64, most: f64, count: usize| {
                    ((least - TOLERANCE) / cell).ceil() as usize
                        ..(((most + TOLERANCE) / cell + 1.0) as usize).min(count)
                };
                for row in span(bounds.least.y, bounds.most.y, deep) {
                    let [west, east] = stretch_of_row(swath, bounds, row as f64 * cell);
                    for column in span(west, east, wide) {
                        let (place, point) = (row * wide + column, Point::new(column as f64, row as f64) * cell);
                        if counted[place] != index && swath.touches(Circle::new(point, 0.0)) {
                            counted[place] = index;
                            chances[place] += *chance as f32;
                        }
                    }
                }
            }
        }
        chances
    }
}

/// The part of a line from west to east that a swath can cover. A slanting strip covers little of its bounds.
fn stretch_of_row(swath: &Swath, Bounds { least, most }: Bounds, y: f64) -> [f64; 2] {
    let (west, east) = (Point::new(least.x, y), Point::new(most.x, y));
    let strip = match swath.footprint {
        Footprint::Oblong { centre, half, axis } if !swath.moves() => {
            Some(Footprint::Oblong { centre, half: half + Point::new(TOLERANCE, TOLERANCE), axis })
        }
        _ => None,
    };
    match strip.and_then(|strip| strip.crossing(west, east)) {
        Some((enter, leave)) => [west.lerp(east, enter).x, west.lerp(east, leave).x],
        None => [west.x, east.x],
    }
}
