//! The lie of the land in each style that has any.

use super::landforms::{Blob, winding};
use super::{Style, canvas::Canvas, luck::Luck};
use crate::board::Ground;
use crate::geometry::Point;

/// How many places are looked at for each feature. It gets the one with most room.
const LOOKS: usize = 40;

pub(super) struct Land<'a> {
    canvas: &'a mut Canvas,
    luck: &'a mut Luck,
    /// The middle and the radius of each feature so far.
    taken: Vec<(Point, f64)>,
}

impl<'a> Land<'a> {
    pub fn new(canvas: &'a mut Canvas, luck: &'a mut Luck) -> Self {
        let roads = (0..canvas.cells.len()).step_by(3).filter(|index| canvas.cells[*index].tile.ground == Ground::Road);
        let roads = roads.map(|index| (canvas.centre_of(index), canvas.tile / 2.0));
        let taken = canvas.sites.iter().map(|site| (*site, canvas.clearing())).chain(roads).collect();
        Self { canvas, luck, taken }
    }

    /// `hazards` are the special grounds that the rules give a meaning. Any that the style has no use for lie in patches.
    pub fn form(mut self, style: Style, hazards: &[Ground]) {
        let cracked = if hazards.contains(&Ground::Unstable) { Ground::Unstable } else { Ground::Rough };
        match style {
            Style::Craters => self.craters(),
            Style::Lava => self.lava_field(),
            Style::Ice => self.ice(cracked),
            Style::Dunes => self.dunes(),
            Style::Mesas => self.mesas(2.0, 3),
            Style::Jungle => self.jungle(),
            Style::City | Style::Platforms => {}
        }
        for ground in hazards {
            if !self.canvas.has(*ground) {
                self.patches(1.6, 2.6, *ground);
            }
        }
    }

    /// A town needs most of the table for itself, so it has fewer.
    fn count(&self, on_a_small_table: f64) -> usize {
        self.canvas.share_of(on_a_small_table * if self.canvas.garrisons { 0.6 } else { 1.0 }).max(1)
    }

    /// The place with most room for a feature and its twin, and whether that is enough for all of it.
    fn spot(&mut self, radius: f64) -> (Point, bool) {
        let size = self.canvas.size();
        let places: Vec<Point> = (0..LOOKS).map(|_| self.luck.place(size)).collect();
        let room = |at: &Point| {
            let others = self.taken.iter().map(|(other, reach)| at.distance(*other).0 - reach);
            let edge = at.x.min(at.y).min(size.x - at.x).min(size.y - at.y) + radius;
            let homes = self.canvas.zones.0.map(|zone| zone.footprint(size).distance_to(*at) + 0.5);
            let room = others.chain(homes).fold(edge.min(at.distance(size - *at).0 - radius), f64::min);
            (room * 100.0) as i32
        };
        let best = places.into_iter().max_by_key(room).unwrap_or_default();
        let whole = f64::from(room(&best)) >= radius * 100.0;
        self.taken.extend([(best, radius), (size - best, radius)]);
        (best, whole)
    }

    fn blob(&mut self, radius: f64, stretch: f64, wobble: f64) -> Blob {
        let (radius, stretch) = (radius * self.luck.between(0.85, 1.2), self.luck.between(1.0, stretch));
        Blob::new(self.spot(radius).0, radius, stretch, wobble, self.luck)
    }

    /// A ring round the middle objective.
    fn centrepiece(&mut self, share: f64) -> Blob {
        let (size, middle) = (self.canvas.size(), self.canvas.middle());
        let radius = (share * size.x.min(size.y)).clamp(self.canvas.clearing() + 2.0, 15.0);
        self.taken.push((middle, radius + 1.0));
        Blob::new(middle, radius, 1.08, 0.04, self.luck)
    }

    fn patches(&mut self, count: f64, radius: f64, ground: Ground) {
        for _ in 0..self.count(count) {
            let blob = self.blob(radius, 2.0, 0.25);
            self.canvas.patch(&blob, ground);
        }
    }

    fn mesas(&mut self, count: f64, tallest: u8) {
        for index in 0..self.count(count) {
            let (blob, steps) = (self.blob(3.2, 1.7, 0.26), tallest - (index % 2) as u8);
            self.canvas.mesa(&blob, steps.max(1), self.luck);
        }
        self.patches(1.6, 2.3, Ground::Rough);
    }

    /// A crater that other things cut into would not look like one, so one with too little room is only a scar.
    fn craters(&mut self) {
        if !self.canvas.garrisons {
            let share = self.luck.between(0.19, 0.25);
            let blob = self.centrepiece(share);
            self.canvas.crater(&blob, 3, None, self.luck);
        }
        for _ in 0..self.count(1.6) {
            let radius = self.luck.between(2.9, 3.8);
            let (at, whole) = self.spot(radius);
            let blob = Blob::new(at, if whole { radius } else { 0.6 * radius }, 1.0, 0.02, self.luck);
            match whole {
                true => self.canvas.crater(&blob, 1, Some(Ground::Rough), self.luck),
                false => self.canvas.patch(&blob, Ground::Rough),
            }
        }
        self.patches(1.0, 2.0, Ground::Rough);
    }

    /// A line from the table's middle out past a flank, clear of the objective there.
    fn outwards(&mut self, lean: f64, stray: f64) -> Vec<Point> {
        let (size, middle) = (self.canvas.size(), self.canvas.middle());
        let (flank, ahead) = ((self.canvas.sites[0] - middle).unit(), self.luck.between(0.45, 0.7));
        let way = (flank + flank.right() * (lean * ahead * size.y / size.x)).unit();
        let path = winding(middle, middle + way * (size.length() / 2.0), stray, self.luck);
        self.taken.extend(path.iter().flat_map(|at| [(*at, 1.5), (size - *at, 1.5)]));
        path
    }

    fn lava_field(&mut self) {
        let lean = self.luck.sign();
        let (vent, river) = (self.centrepiece(0.17), self.outwards(lean, 2.2));
        let width = self.luck.between(3.2, 4.0);
        self.canvas.crater(&vent, 2, Some(Ground::Lava), self.luck);
        self.canvas.river(&river, width, Ground::Lava);
        self.patches(0.9, 2.7, Ground::Lava);
        self.mesas(0.8, 2);
    }

    fn ice(&mut self, cracked: Ground) {
        let lean = self.luck.sign();
        for (lean, width) in [(lean, 3.6), (-1.3 * lean, 2.0)] {
            let crack = self.outwards(lean, 1.3);
            self.canvas.trail(&crack, width, cracked);
        }
        for index in 0..self.count(2.4) {
            let raft = self.blob(2.6, 2.6, 0.12);
            self.canvas.mesa(&raft, 2 - (index % 2) as u8, self.luck);
        }
    }

    /// Crescents that all face one wind, each with soft sand in its lee.
    fn dunes(&mut self) {
        let wind = self.luck.bearing().direction();
        for _ in 0..self.count(2.2) {
            let half = self.luck.between(4.0, 6.0);
            let (middle, _) = self.spot(0.7 * half);
            let crescent = |ahead: f64, length: f64| {
                [-1.0, -0.5, 0.0, 0.5, 1.0_f64].map(|along| {
                    middle + wind.right() * (along * half * length) + wind * (ahead + 2.4 * (along * length).powi(2))
                })
            };
            self.canvas.ridge(&crescent(0.0, 1.0), 3.4, 1);
            self.canvas.ridge(&crescent(0.6, 0.55), 2.0, 2);
            self.canvas.trail(&crescent(2.6, 0.5), 2.4, Ground::Rough);
        }
    }

    fn jungle(&mut self) {
        let lean = self.luck.sign();
        let swamp = self.outwards(lean, 2.4);
        self.canvas.trail(&swamp, 2.8, Ground::Rough);
        self.mesas(1.0, 2);
    }
}
