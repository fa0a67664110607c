//! Scenery in the open: compounds, screens between the zones, and odds and ends.

use super::props::{ALLEY, Prop, SNUG};
use super::{Style, canvas::Canvas, luck::Luck};
use crate::board::{Ground, SceneryLook};
use crate::game::Side;
use crate::geometry::{Bearing, Circle, Point};

/// How many places are tried for each thing.
const TRIES: usize = 40;
/// Screens go up until no more than this share of the lines between the zones is open.
const OPEN_LINES: f64 = 0.22;
const MOST_SCREENS: usize = 10;
const POSTS: u32 = 9;
/// What is lower than this hides nobody.
const SCREEN_HEIGHT: f64 = 1.2;
/// The groups of pieces that stand by an objective with little room.
const DEPOTS: &[&[SceneryLook]] = {
    use SceneryLook::{Containers, Pipes, Tank};
    &[&[Tank, Pipes], &[Containers], &[Tank], &[Containers, Tank]]
};

pub(super) struct Dresser<'a> {
    pub canvas: &'a mut Canvas,
    pub style: Style,
    pub luck: &'a mut Luck,
}

impl Dresser<'_> {
    pub fn dress(mut self) {
        let town = self.canvas.garrisons || self.style == Style::City;
        if !town {
            for site in self.canvas.western_sites() {
                let cramped = site == self.canvas.middle() || self.style == Style::Platforms;
                let looks = self.luck.pick(if cramped { DEPOTS } else { self.style.outposts() });
                self.compound(looks, Some(site));
            }
        }
        if self.style == Style::Platforms {
            self.deckhouse();
        }
        self.screen();
        self.house();
        for _ in 0..self.canvas.share_of(self.style.clutter() * if town { 0.6 } else { 1.0 }) {
            let looks = self.luck.pick(self.style.wilds());
            self.compound(looks, None);
        }
    }

    /// What people built lies square in a town or on a deck. Anything else lies as it fell.
    fn draw(&mut self, look: SceneryLook) -> Prop {
        let wild = matches!(look, SceneryLook::Rock | SceneryLook::Hulk);
        let square = matches!(self.style, Style::City | Style::Platforms) || (self.canvas.garrisons && !wild);
        let turn = if square { Bearing::new(self.luck.pick(&[0.0, 0.0, 90.0])) } else { self.luck.bearing() };
        Prop::draw(look, self.canvas.garrisons, self.luck).turned(turn)
    }

    /// The first of some pieces wherever it fits, or beside a place, and the others against its sides.
    fn compound(&mut self, looks: &[SceneryLook], beside: Option<Point>) {
        let heart = (0..TRIES).find_map(|_| {
            let at = match beside {
                Some(site) => site + self.luck.bearing().direction() * self.luck.between(3.2, 5.2),
                None => self.luck.place(self.canvas.size()),
            };
            let heart = self.draw(looks[0]).at(at);
            let apart = if self.style == Style::Platforms { 1.0 } else { ALLEY };
            (!self.canvas.intrudes(heart) && self.canvas.put(heart, apart)).then_some(heart)
        });
        let Some(heart) = heart else { return };
        for look in &looks[1..] {
            let mut sides: Vec<Point> = heart.turn.round(4).collect();
            self.luck.shuffle(&mut sides);
            for out in sides {
                let annexe = self.draw(*look).turned(Bearing::between(Point::default(), out));
                let away = heart.footprint().reach_along(out) + annexe.footprint().reach_along(out) + SNUG;
                let annexe = annexe.at(heart.at + out * away + out.right() * self.luck.about(0.7));
                if !self.canvas.intrudes(annexe) && self.canvas.put(annexe, SNUG) {
                    break;
                }
            }
        }
    }

    /// Something to hide behind at the front of each side's own deck.
    fn deckhouse(&mut self) {
        let zone = self.canvas.zones[Side::First].bounds(self.canvas.size());
        for look in [SceneryLook::Building, SceneryLook::Tank] {
            (0..TRIES).any(|_| {
                let piece = Prop::draw(look, self.canvas.garrisons, self.luck);
                let back = piece.footprint().reach_along(Point::new(0.0, 1.0)) + 0.3;
                let piece = piece.at(Point::new(self.luck.between(0.2, 0.8) * zone.most.x, zone.least.y + back));
                self.canvas.put(piece, 2.0 * ALLEY)
            });
        }
    }

    /// Infantry need somewhere to shelter, so a game with garrisons gets buildings wherever its lots gave it too few.
    fn house(&mut self) {
        let shelters = |prop: &&Prop| {
            matches!(prop.look, SceneryLook::Building | SceneryLook::Bunker | SceneryLook::Shack | SceneryLook::Forest)
        };
        let wanted = if self.canvas.garrisons { self.canvas.share_of(8.0) } else { 0 };
        for index in 0..wanted.saturating_sub(self.canvas.props.iter().filter(shelters).count()).div_ceil(2) {
            self.compound(&[[SceneryLook::Building, SceneryLook::Shack][index % 2], SceneryLook::Containers], None);
        }
    }

    /// Lines between places spread along the two zones, less those that the land cuts.
    fn lines(&self) -> Vec<[Point; 2]> {
        let (canvas, size) = (&*self.canvas, self.canvas.size());
        let zone = canvas.zones[Side::First];
        let (middle, along) = (zone.centre(size), zone.facing(size).direction().right());
        let reach = (zone.bounds(size).most - zone.bounds(size).least).x / 2.0;
        let tile = |at: Point| canvas.cells[canvas.index_at(at)].tile;
        let posts = (0..POSTS).map(|post| middle + along * (reach * ((2 * post + 1) as f64 / f64::from(POSTS) - 1.0)));
        let posts: Vec<Point> =
            posts.filter(|at| zone.holds(Circle::new(*at, 0.0), size) && tile(*at).ground != Ground::Empty).collect();
        let lines = posts.iter().flat_map(|from| posts.iter().map(|to| [*from, size - *to]));
        let level = |[from, to]: &[Point; 2]| {
            (1..32).all(|step| tile(from.lerp(*to, f64::from(step) / 32.0)).height.0 < SCREEN_HEIGHT)
        };
        lines.filter(level).collect()
    }

    fn screen(&mut self) {
        let mut lines = self.lines();
        // Where squads go indoors, only what is solid gets in the way of sight.
        let see_through = self.canvas.garrisons;
        let cuts = |prop: &Prop, [from, to]: &[Point; 2]| {
            (prop.solid || !see_through)
                && prop.height.0 >= SCREEN_HEIGHT
                && prop.footprint().crossing(*from, *to).is_some()
        };
        for _ in 0..MOST_SCREENS {
            lines.retain(|line| !self.canvas.props.iter().any(|prop| cuts(prop, line)));
            if lines.len() as f64 <= OPEN_LINES * f64::from(POSTS * POSTS) {
                return;
            }
            let candidates = (0..TRIES).map(|_| {
                let ([from, to], look) = (self.luck.pick(&lines), self.luck.pick(self.style.screens()));
                let prop = self.draw(look).at(from.lerp(to, self.luck.between(0.04, 0.5)));
                // One in a zone takes up its room, so it is the last resort.
                (
                    self.canvas.intrudes(prop),
                    std::cmp::Reverse(lines.iter().filter(|line| cuts(&prop, line)).count()),
                    prop,
                )
            });
            let mut candidates: Vec<_> = candidates.collect();
            candidates.sort_by_key(|(intrudes, cut, _)| (*intrudes, *cut));
            candidates.into_iter().find(|(.., prop)| self.canvas.put(*prop, ALLEY));
        }
    }
}
