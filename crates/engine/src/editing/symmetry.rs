//! Mirror symmetry. Nothing records which parts are pairs: a twin is whatever like thing stands at the image.

use super::{Draft, Item, Pose};
use crate::files::{Layout, Part, Plot, Site};
use crate::game::Area;
use crate::geometry::{Bearing, Edge, Point};

/// Places nearer than this are the same.
const SAME: f64 = 0.02;
const CROWDED: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    NorthSouth,
    EastWest,
    /// The table looks the same from opposite edges.
    HalfTurn,
    Quarters,
}

/// One way onto an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    pub east_west: bool,
    pub north_south: bool,
}

impl Symmetry {
    pub const ALL: [Self; 5] = [Self::Off, Self::NorthSouth, Self::EastWest, Self::HalfTurn, Self::Quarters];

    pub fn flips(self) -> &'static [Flip] {
        const FLIPS: [Flip; 3] = [
            Flip { east_west: true, north_south: true },
            Flip { east_west: false, north_south: true },
            Flip { east_west: true, north_south: false },
        ];
        match self {
            Self::Off => &[],
            Self::HalfTurn => &FLIPS[..1],
            Self::NorthSouth => &FLIPS[1..2],
            Self::EastWest => &FLIPS[2..],
            Self::Quarters => &FLIPS,
        }
    }

    /// Whether a point is in the part that the rest is copied from: the south, the west, or the south-west.
    fn is_original(self, point: Point, size: Point) -> bool {
        let (south, west) = (point.y - size.y / 2.0, size.x / 2.0 - point.x);
        match self {
            Self::Off => true,
            Self::NorthSouth => south > -SAME,
            Self::EastWest => west > -SAME,
            Self::HalfTurn => south > SAME || (south > -SAME && west > -SAME),
            Self::Quarters => south > -SAME && west > -SAME,
        }
    }

    /// A point that is nearly its own image becomes so, or a piece set down there would overlap its twin.
    pub fn centred(self, point: Point, size: Point) -> Point {
        self.flips().iter().fold(point, |point, flip| {
            let image = flip.point(point, size);
            if point.distance(image).0 < CROWDED { point.lerp(image, 0.5) } else { point }
        })
    }

    /// An item's images, but for any that would stand where it or another does.
    pub fn images(self, item: &Item, size: Point) -> Vec<Item> {
        let mut all = vec![item.clone()];
        for image in self.flips().iter().map(|flip| flip.item(item.clone(), size)) {
            let place = |item: &Item| item.pose().map(|pose| pose.at).unwrap_or_default();
            all.extend(all.iter().all(|other| place(other).distance(place(&image)).0 > SAME).then_some(image));
        }
        all.split_off(1)
    }
}

impl Flip {
    pub fn point(self, Point { x, y }: Point, size: Point) -> Point {
        Point::new(if self.east_west { size.x - x } else { x }, if self.north_south { size.y - y } else { y })
    }

    pub(super) fn cell(self, (column, row): super::Cell, board: &Layout) -> super::Cell {
        let last =
            |count: usize, flipped: bool, index: usize| if flipped { count.saturating_sub(index + 1) } else { index };
        (last(board.columns(), self.east_west, column), last(board.rows.len(), self.north_south, row))
    }

    fn item(self, mut item: Item, size: Point) -> Item {
        let Some(pose) = item.pose() else { return item };
        let turn = if self.east_west { -pose.turn.degrees() } else { pose.turn.degrees() };
        let turn = Bearing::new(if self.north_south { 180.0 - turn } else { turn });
        if let Item::Zone(_, Plot { edge: Some(edge), .. }) = &mut item {
            let flipped = if matches!(edge, Edge::North | Edge::South) { self.north_south } else { self.east_west };
            *edge = if flipped { edge.opposite() } else { *edge };
        }
        item.posed(Pose { at: self.point(pose.at, size), turn, ..pose })
    }
}

/// Whether one could be the other's twin, wherever they stand.
fn is_like(one: &Item, other: &Item) -> bool {
    match (one, other) {
        (Item::Scenery(one), Item::Scenery(other)) => (one.look, one.shape) == (other.look, other.shape),
        (Item::Area(one), Item::Area(other)) => one.shape == other.shape,
        (Item::Objective(_), Item::Objective(_)) => true,
        (Item::Zone(one, _), Item::Zone(other, _)) | (Item::Unit(one, _), Item::Unit(other, _)) => one != other,
        _ => false,
    }
}

impl Draft {
    /// The parts that follow one, each with the way to it.
    pub fn twins(&self, part: Part) -> Vec<(Part, Flip)> {
        let (mut twins, size) = (Vec::<(Part, Flip)>::new(), self.blueprint.board.size());
        let Some((item, pose)) = self.item(part).and_then(|item| Some((item.clone(), item.pose()?))) else {
            return twins;
        };
        for flip in self.symmetry.flips() {
            let stands_there = |other: Item| {
                let there = other.pose().is_some_and(|other| other.at.distance(flip.point(pose.at, size)).0 < SAME);
                there && is_like(&item, &other)
            };
            let mut others = self.parts().filter(|other| *other != part && twins.iter().all(|(twin, _)| twin != other));
            let twin = others.find(|other| self.item(*other).is_some_and(stands_there));
            twins.extend(twin.map(|twin| (twin, *flip)));
        }
        twins
    }

    /// Changes each of some parts, and its twins to match. Of twins that are both named, the first leads.
    pub(super) fn alter_each(&mut self, parts: &[Part], mut alter: impl FnMut(Item) -> Item) {
        let (size, mut done) = (self.blueprint.board.size(), Vec::new());
        let families: Vec<_> = parts.iter().map(|part| (*part, self.twins(*part))).collect();
        for (part, twins) in families {
            let Some(old) = self.item(part).filter(|_| !done.contains(&part)) else { continue };
            let new = alter(old.clone());
            done.extend(twins.iter().map(|(twin, _)| *twin));
            for (twin, flip) in twins.into_iter().filter(|_| new != old) {
                let image = match (flip.item(new.clone(), size), self.item(twin)) {
                    (Item::Area(area), Some(Item::Area(own))) => Item::Area(Area { name: own.name, ..area }),
                    (Item::Objective(site), Some(Item::Objective(own))) => Item::Objective(Site { at: site.at, ..own }),
                    (Item::Unit(_, image), Some(Item::Unit(side, mut own))) => {
                        own.place(image.placement());
                        Item::Unit(side, own)
                    }
                    (image, _) => image,
                };
                self.put(twin, image);
            }
            self.put(part, new);
        }
    }

    /// With its images. Those of a unit are the other side's business.
    pub(super) fn push_with_images(&mut self, item: Item) -> Option<Part> {
        let images = self.symmetry.images(&item, self.blueprint.board.size());
        let part = self.push(item);
        for image in images.into_iter().filter(|image| !matches!(image, Item::Unit(..))) {
            self.push(image);
        }
        part
    }

    /// Sets a unit down. Under symmetry, the other side's at the same place in its list goes opposite, if it is not yet placed.
    pub fn place_unit(&mut self, part: Part, at: Point) {
        self.act("Place a unit", |draft| {
            let (Part::Unit(side, index), Some(item)) = (part, draft.item(part)) else { return };
            let size = draft.blueprint.board.size();
            let item = item.posed(Pose { at, turn: draft.zones()[side].facing(size), shape: None });
            let (rival, image) = (Part::Unit(side.other(), index), draft.symmetry.images(&item, size));
            if let Some((other, pose)) = draft.item(rival).zip(image.first().and_then(Item::pose)) {
                draft.put(rival, if other.pose().is_none() { other.posed(pose) } else { other });
            }
            draft.put(part, item);
            draft.selection = vec![part];
        });
    }

    /// Copies the ground, scenery, areas and objectives of the south, the west or the south-west over the rest.
    pub fn make_symmetric(&mut self) {
        self.act("Make symmetric", |draft| {
            let (symmetry, old) = (draft.symmetry, draft.blueprint.board.clone());
            let is_original = |point| symmetry.is_original(point, old.size());
            for cell in old.cells().filter(|cell| is_original(old.centre(*cell))) {
                for (column, row) in symmetry.flips().iter().map(|flip| flip.cell(cell, &old)) {
                    draft.blueprint.board.paint(column, row, old.tile(cell.0, cell.1).unwrap_or_default());
                }
            }
            let copied = |part: &Part| !matches!(part, Part::Zone(_) | Part::Unit(..));
            let (originals, rest): (Vec<Part>, Vec<Part>) = draft
                .parts()
                .filter(copied)
                .partition(|part| draft.pose(*part).is_some_and(|pose| is_original(pose.at)));
            let (mut strays, mut missing) = (rest, Vec::new());
            for part in originals {
                let (twins, item) = (draft.twins(part), draft.item(part));
                strays.retain(|stray| twins.iter().all(|(twin, _)| twin != stray));
                let places: Vec<Point> = twins.iter().filter_map(|(twin, _)| Some(draft.pose(*twin)?.at)).collect();
                let is_missing = |image: &Item| {
                    image.pose().is_some_and(|pose| places.iter().all(|place| place.distance(pose.at).0 > SAME))
                };
                missing.extend(item.iter().flat_map(|item| symmetry.images(item, old.size())).filter(is_missing));
            }
            draft.blueprint.remove(&strays);
            missing.into_iter().for_each(|image| _ = draft.push(image));
            draft.selection.clear();
        });
    }
}
