//! Decks in the sky. Each grows until it is a jump from its neighbours, and then walkways join them up.

use super::{canvas::Canvas, luck::Luck};
use crate::board::{Ground, Tile};
use crate::game::Side;
use crate::geometry::Point;

/// In inches: a walkway, and the smallest deck that is worth landing on.
const WALKWAY: f64 = 3.0;
const STEPPING_STONE: f64 = 3.0;
const TRIES: usize = 60;

/// In tiles, with `most` just past its last.
#[derive(Clone, Copy, PartialEq)]
struct Deck {
    least: [i32; 2],
    most: [i32; 2],
    /// The longest that a side may grow.
    limit: i32,
    steps: u8,
}

impl Deck {
    fn span(self, axis: usize) -> i32 {
        self.most[axis] - self.least[axis]
    }

    fn gap(self, other: Self) -> f64 {
        let [east, south] =
            [0, 1].map(|axis| (self.least[axis] - other.most[axis]).max(other.least[axis] - self.most[axis]).max(0));
        Point::new(east.into(), south.into()).length()
    }

    fn tiles(self) -> impl Iterator<Item = [i32; 2]> {
        (self.least[1]..self.most[1])
            .flat_map(move |row| (self.least[0]..self.most[0]).map(move |column| [column, row]))
    }
}

struct Yard<'a> {
    canvas: &'a mut Canvas,
    luck: &'a mut Luck,
    /// One of each pair of twins. The first is a side's home, and the second is the middle's, which is its own twin.
    decks: Vec<Deck>,
    /// In tiles.
    gap: f64,
}

/// `gap` is the inches to leave between decks.
pub(super) fn lay(canvas: &mut Canvas, gap: f64, luck: &mut Luck) {
    canvas.cells.iter_mut().for_each(|cell| cell.tile = Tile::EMPTY);
    let gap = (gap / canvas.tile).floor().max(1.0);
    let mut yard = Yard { canvas, luck, decks: Vec::new(), gap };
    yard.found();
    let needed = yard.decks.len();
    yard.grow(0.5);
    yard.add_stepping_stones();
    yard.grow(1.0);
    yard.decks.clone().into_iter().for_each(|deck| yard.plate(deck));
    yard.join(needed);
}

impl Yard<'_> {
    fn tiles(&self, inches: f64) -> i32 {
        (inches / self.canvas.tile).ceil() as i32
    }

    fn extent(&self) -> [i32; 2] {
        [self.canvas.columns as i32, self.canvas.rows() as i32]
    }

    fn twin(&self, deck: Deck) -> Deck {
        let turned = |corner: [i32; 2]| [0, 1].map(|axis| self.extent()[axis] - corner[axis]);
        Deck { least: turned(deck.most), most: turned(deck.least), ..deck }
    }

    fn about(&self, at: Point, across: f64, limit: f64, steps: u8) -> Deck {
        let edge = |out: f64| [at.x, at.y].map(|middle| (middle + out * across / 2.0) / self.canvas.tile);
        let (least, most) = (edge(-1.0).map(|side| side.floor() as i32), edge(1.0).map(|side| side.ceil() as i32));
        Deck { least, most, limit: self.tiles(limit), steps }
    }

    /// The decks that a game cannot do without.
    fn found(&mut self) {
        let (town, [columns, rows]) = (self.canvas.garrisons, self.extent());
        let zone = self.canvas.zones[Side::First].bounds(self.canvas.size());
        let depth = self.tiles(zone.most.y - zone.least.y + if town { 3.0 } else { 0.0 }).min(rows / 3);
        let insets =
            [(); 2].map(|()| if town { 0 } else { (self.luck.between(0.06, 0.2) * f64::from(columns)) as i32 });
        self.decks.push(Deck {
            least: [insets[0], rows - depth],
            most: [columns - insets[1], rows],
            limit: 0,
            steps: 0,
        });
        let (across, limit) = if town { (9.0, 18.0) } else { (6.0, self.luck.between(7.5, 10.5)) };
        let sites = self.canvas.western_sites();
        for (index, site) in sites.into_iter().rev().enumerate() {
            self.decks.push(self.about(site, across, limit, u8::from(!town && index % 2 == 0)));
        }
    }

    /// Whether a deck, in place of the one of that index, would keep its distance from all others and from its twin.
    fn has_room(&self, deck: Deck, index: usize) -> bool {
        let others = self.decks.iter().enumerate().filter(|(other, _)| *other != index);
        let mut others = others.flat_map(|(_, other)| [*other, self.twin(*other)]);
        (0..2).all(|axis| deck.least[axis] >= 0 && deck.most[axis] <= self.extent()[axis])
            && (index == 1 || deck.gap(self.twin(deck)) >= self.gap)
            && others.all(|other| deck.gap(other) >= self.gap)
    }

    /// Until none can, or each has that share of its limit.
    fn grow(&mut self, share: f64) {
        let mut sides: Vec<(usize, usize)> =
            (1..self.decks.len()).flat_map(|deck| (0..4).map(move |side| (deck, side))).collect();
        while !sides.is_empty() {
            let turn = self.luck.below(sides.len());
            let ((index, side), mut deck) = (sides[turn], self.decks[sides[turn].0]);
            deck.least[side % 2] -= i32::from(side < 2 || index == 1);
            deck.most[side % 2] += i32::from(side >= 2 || index == 1);
            if f64::from(deck.span(side % 2)) <= share * f64::from(deck.limit) && self.has_room(deck, index) {
                self.decks[index] = deck;
            } else {
                sides.swap_remove(turn);
            }
        }
    }

    fn add_stepping_stones(&mut self) {
        for _ in 0..self.canvas.share_of(TRIES as f64) {
            let (at, town) = (self.luck.place(self.canvas.size()), self.canvas.garrisons);
            let (limit, steps) =
                if town { (15.0, 0) } else { (self.luck.between(4.5, 7.5), self.luck.pick(&[0, 1, 2, 2])) };
            let stone = self.about(
                at,
                if town { 2.0 * STEPPING_STONE } else { STEPPING_STONE } - self.canvas.tile,
                limit,
                steps,
            );
            if self.has_room(stone, usize::MAX) {
                self.decks.push(stone);
            }
        }
    }

    fn index(&self, [column, row]: [i32; 2]) -> usize {
        row as usize * self.canvas.columns + column as usize
    }

    /// A deck with room to spare has its corners cut.
    fn plate(&mut self, deck: Deck) {
        let bevelled = deck.span(0).min(deck.span(1)) >= self.tiles(7.5) && !self.canvas.garrisons;
        let at_an_end =
            |tile: [i32; 2], axis: usize| tile[axis] == deck.least[axis] || tile[axis] == deck.most[axis] - 1;
        let height = self.canvas.rise(deck.steps);
        for tile in deck.tiles().filter(|tile| !(bevelled && at_an_end(*tile, 0) && at_an_end(*tile, 1))) {
            self.canvas.change(self.index(tile), |cell| cell.tile = Tile { ground: Ground::Open, height });
        }
    }

    /// The shortest walkways that leave no deck cut off. Where units jump, the stepping stones are left to them.
    fn join(&mut self, needed: usize) {
        let count = if self.canvas.garrisons { self.decks.len() } else { needed };
        let all: Vec<Deck> = self.decks[..count].iter().flat_map(|deck| [*deck, self.twin(*deck)]).collect();
        let mut pairs: Vec<(f64, usize, usize)> = (0..all.len())
            .flat_map(|one| (0..one).map(move |other| (one, other)))
            .map(|(one, other)| (all[one].gap(all[other]) * self.luck.between(1.0, 1.6), one, other))
            .collect();
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut islands: Vec<usize> = (0..all.len()).collect();
        for (_, one, other) in pairs {
            let near = self.canvas.garrisons && all[one].gap(all[other]) <= self.gap && one.min(other) < 4;
            if islands[one] == islands[other] && !(near && one % 2 == 0) {
                continue;
            }
            self.walkway(all[one], all[other]);
            for twin in [0, 1] {
                let (kept, lost) = (islands[one ^ twin], islands[other ^ twin]);
                islands.iter_mut().filter(|island| **island == lost).for_each(|island| *island = kept);
            }
        }
    }

    /// Straight where the decks face each other, and else with one corner.
    fn walkway(&mut self, from: Deck, to: Deck) {
        let width = self.tiles(WALKWAY);
        let [across, down] = [0, 1].map(|axis| {
            let (least, most) = (from.least[axis].max(to.least[axis]), from.most[axis].min(to.most[axis]) - width);
            let inside = |deck: Deck| {
                let margin = i32::from(deck.span(axis) >= width + 2);
                ((least + most) / 2).min(deck.most[axis] - width - margin).max(deck.least[axis] + margin)
            };
            if least <= most { [(least + most) / 2; 2] } else { [inside(from), inside(to)] }
        });
        let leg = |east: [i32; 2], south: [i32; 2]| Deck {
            least: [east[0].min(east[1]), south[0].min(south[1])],
            most: [east[0].max(east[1]) + width, south[0].max(south[1]) + width],
            ..from
        };
        let (ground, extent) = (if self.canvas.garrisons { Ground::Road } else { Ground::Open }, self.extent());
        let tiles = leg([across[0]; 2], down).tiles().chain(leg(across, [down[1]; 2]).tiles());
        for tile in tiles.filter(|tile| tile[0] < extent[0] && tile[1] < extent[1]) {
            self.canvas.change(self.index(tile), |cell| {
                if cell.tile == Tile::EMPTY {
                    (cell.tile.ground, cell.kept) = (ground, true);
                }
            });
        }
    }
}
