//! Two takes, played in step on two tables. Any moment is reached by playing up to it, so scrubbing shows the real thing.

use super::framing::places;
use super::viewer::{TICKS_A_SECOND, Viewer};
use crate::graphics::Graphics;
use crate::table::Vantage;
use bevy::prelude::*;
use farside_engine::demo::Take;
use farside_engine::game::{Order, Tone, Verb};

/// For taking the tables in before anything moves, and for the dust to settle afterwards.
const LEAD: u32 = TICKS_A_SECOND * 6 / 10;
const TAIL: u32 = TICKS_A_SECOND;
/// Steps are at least this far apart.
const SHORTEST_STEP: u32 = TICKS_A_SECOND / 4;

pub struct Pair {
    pub takes: [Take; 2],
    pub viewers: [Viewer; 2],
    /// All that the camera must take in.
    places: Vec<Vec3>,
    /// For each beat, the count of records that each side may play up to. Neither begins one before the other.
    beats: Vec<[usize; 2]>,
    begun: usize,
    clock: u32,
    /// The moments just before something new is told, and last of all the end. Empty until it has been played through.
    stops: Vec<u32>,
}

impl Pair {
    pub fn new(takes: [Take; 2], graphics: Graphics) -> Self {
        let viewers = takes.each_ref().map(|take| Viewer::new(&take.session, graphics));
        let (places, beats, stops) = default();
        let mut pair = Self { takes: takes.clone(), viewers, places, beats, begun: 0, clock: 0, stops };
        pair.load(takes);
        pair
    }

    /// Shows how they end, which is quick enough to follow a slider.
    pub fn load(&mut self, takes: [Take; 2]) {
        (self.places, self.beats) = (takes.iter().flat_map(places).collect(), beats(&takes));
        (self.takes, self.stops, self.clock) = (takes, Vec::new(), 0);
        self.viewers.iter_mut().zip(&self.takes).for_each(|(viewer, take)| viewer.lay(&take.session, span(take).1));
    }

    /// Plays it through unseen, if that has not been done, to learn how long it is.
    pub fn time(&mut self) {
        if !self.stops.is_empty() {
            return;
        }
        self.rewind();
        let mut stops = vec![0];
        while self.begun < self.beats.len() || !self.caught_up() {
            let told = self.lines_told();
            self.tick();
            if self.lines_told() > told && self.clock > stops[stops.len() - 1].max(LEAD) + SHORTEST_STEP {
                stops.push(self.clock - 1);
            }
        }
        (0..TAIL).for_each(|_| self.tick());
        stops.push(self.clock);
        self.stops = stops;
    }

    fn lines_told(&self) -> usize {
        let told =
            |(take, viewer): (&Take, &Viewer)| take.lines.partition_point(|(after, _)| *after <= viewer.played());
        self.takes.iter().zip(&self.viewers).map(told).sum()
    }

    fn caught_up(&self) -> bool {
        self.viewers.iter().all(Viewer::caught_up)
    }

    fn rewind(&mut self) {
        self.viewers.iter_mut().zip(&self.takes).for_each(|(viewer, take)| viewer.lay(&take.session, span(take).0));
        (self.clock, self.begun) = (0, 0);
    }

    fn tick(&mut self) {
        while self.clock >= LEAD
            && self.caught_up()
            && let Some(beat) = self.beats.get(self.begun)
        {
            self.viewers.iter_mut().zip(beat).for_each(|(viewer, count)| viewer.give(*count));
            self.begun += 1;
        }
        self.viewers.iter_mut().for_each(Viewer::tick);
        self.clock += 1;
    }

    pub fn seek(&mut self, tick: u32) {
        self.time();
        if tick < self.clock {
            self.rewind();
        }
        (self.clock..tick.min(self.length())).for_each(|_| self.tick());
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn length(&self) -> u32 {
        self.stops.last().copied().unwrap_or(0)
    }

    pub fn stops(&self) -> &[u32] {
        &self.stops
    }

    pub fn is_over(&self) -> bool {
        self.clock >= self.length()
    }

    /// The count of records whose lines and measurements are to be seen on one side.
    pub fn shown(&self, side: usize) -> usize {
        match () {
            _ if self.is_over() || (self.begun == self.beats.len() && self.caught_up()) => usize::MAX,
            _ if self.begun == 0 => 0,
            _ => self.viewers[side].played(),
        }
    }

    pub fn vantage(&self, Vec2 { x: yaw, y: pitch }: Vec2, zoom: f32) -> Vantage {
        Vantage { places: self.places.clone(), yaw, pitch, zoom }
    }
}

/// The counts of the records before the first that is told, and up to the last.
pub fn span(take: &Take) -> (usize, usize) {
    let told = take.lines.iter().filter(|(after, line)| *after > 0 && line.tone != Tone::Heading);
    let (first, last) = (told.clone().next(), told.clone().next_back());
    first.zip(last).map_or((0, 0), |(first, last)| (first.0 - 1, last.0))
}

/// Each order, by its unit's name, with the count of the records before it.
fn orders(take: &Take) -> Vec<((&str, Verb), usize)> {
    let (table, mut before) = (take.session.game().table(), 0);
    let steps = take.session.history().iter().filter_map(|step| {
        let start = before;
        before += step.records.len();
        let Some((_, Order::Act(action))) = &step.order else { return None };
        Some(((table.name(action.unit), action.verb), start))
    });
    steps.collect()
}

/// A beat ends before each order that both sides are given.
fn beats(takes: &[Take; 2]) -> Vec<[usize; 2]> {
    let ([left, right], ends) = (takes.each_ref().map(orders), takes.each_ref().map(|take| span(take).1));
    let mut rest = right.as_slice();
    let shared = left.iter().filter_map(|(order, start)| {
        let found = rest.iter().position(|(other, _)| other == order)?;
        let beat = [ends[0].min(*start), ends[1].min(rest[found].1)];
        rest = &rest[found + 1..];
        Some(beat)
    });
    shared.chain([ends]).collect()
}
