//! Pieces of scenery: how big each kind is, and where one may stand.

use super::{canvas::Canvas, luck::Luck};
use crate::board::{Ground, Outline, SceneryLook};
use crate::geometry::{Bearing, Bounds, Circle, Footprint, Inches, Point, tenths};

/// Between pieces that belong together, and between solid ones that a model must be able to pass between.
pub(super) const SNUG: f64 = 0.25;
pub(super) const ALLEY: f64 = 3.0;
/// How near to an objective in the open a solid piece may come.
const ELBOW_ROOM: f64 = 2.0;
const BACK_LANE: f64 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct Prop {
    pub look: SceneryLook,
    pub at: Point,
    pub shape: Outline,
    pub height: Inches,
    pub turn: Bearing,
    pub solid: bool,
}

impl Prop {
    /// One of the usual size, not yet anywhere. Buildings are larger, and woods solid, where squads go inside them.
    pub fn draw(look: SceneryLook, garrisons: bool, luck: &mut Luck) -> Self {
        use SceneryLook::*;
        let [wide, deep, high] = match look {
            Building if garrisons => [(4.2, 5.9), (4.0, 5.6), (3.0, 7.5)],
            Building => [(3.4, 4.8), (2.0, 3.0), (2.6, 4.2)],
            Bunker if garrisons => [(4.6, 5.6), (4.2, 5.0), (2.2, 2.2)],
            Bunker | Shack => [(3.2, 4.2), (2.8, 3.4), (1.9, 2.4)],
            Forest => [(4.0, 6.6), (3.4, 5.2), (3.6, 5.6)],
            Tank => [(1.9, 2.9), (0.0, 0.0), (2.6, 4.2)],
            Containers => [(2.6, 3.8), (1.2, 1.3), (1.3, 1.4)],
            Rock if luck.chance(0.55) => [(1.9, 3.2), (0.0, 0.0), (2.4, 4.0)],
            Rock => [(2.6, 3.8), (1.4, 2.1), (2.2, 3.4)],
            Hulk => [(4.6, 5.6), (2.4, 3.0), (1.6, 2.0)],
            Boulders | Rubble => [(2.4, 3.8), (0.0, 0.0), (1.2, 1.4)],
            Pipes => [(2.8, 4.0), (1.3, 1.7), (1.2, 1.4)],
            Barricade => [(3.2, 3.8), (0.6, 0.6), (1.0, 1.0)],
            Park | Crops => [(4.0, 7.0), (2.8, 4.2), (0.6, 0.9)],
        }
        .map(|(least, most)| Inches(tenths(luck.between(least, most))));
        let shape = if deep.0 > 0.0 { Outline::Oblong(wide, deep) } else { Outline::Round(wide) };
        let solid = matches!(look, Building | Bunker | Shack | Tank | Containers | Rock | Hulk)
            || (look == Forest && garrisons);
        Self { look, at: Point::default(), shape, height: high, turn: Bearing::default(), solid }
    }

    /// Where nothing grows, other low cover takes the place of plants.
    pub fn wither(&mut self) {
        self.look = match self.look {
            SceneryLook::Crops => SceneryLook::Pipes,
            SceneryLook::Park => SceneryLook::Boulders,
            look => look,
        };
    }

    pub fn footprint(&self) -> Footprint {
        self.shape.footprint(self.at, self.turn)
    }

    pub fn at(self, at: Point) -> Self {
        Self { at: Point::new(tenths(at.x), tenths(at.y)), ..self }
    }

    pub fn turned(self, turn: Bearing) -> Self {
        let round = matches!(self.shape, Outline::Round(_));
        Self { turn: Bearing::new(if round { 0.0 } else { turn.degrees().round() % 180.0 }), ..self }
    }

    pub fn sized(self, size: Point) -> Self {
        Self { shape: Outline::Oblong(Inches(tenths(size.x)), Inches(tenths(size.y))), ..self }
    }
}

impl Canvas {
    fn twin_of(&self, prop: Prop) -> Prop {
        prop.at(self.size() - prop.at)
    }

    /// Whether it would stand on level, firm ground, out of everyone's way, and `apart` from other solid pieces.
    pub fn has_room_for(&self, prop: Prop, apart: f64) -> bool {
        let (footprint, size) = (prop.footprint(), self.size());
        let Bounds { least, most } = footprint.bounds();
        if least.x.min(least.y).min(size.x - most.x).min(size.y - most.y) < SNUG {
            return false;
        }
        let level = self.cells[self.index_at(prop.at)].tile.height;
        let firm = self.under(footprint, 0.49 * self.tile).map(|index| self.cells[index]).all(|cell| {
            matches!(cell.tile.ground, Ground::Open | Ground::Rough) && cell.tile.height == level && !cell.kept
        });
        let (elbow_room, near) = (if prop.solid { ELBOW_ROOM } else { 1.0 }, Bounds::around(least, most, apart));
        let crowds = |other: &Prop| {
            let theirs = other.footprint();
            theirs.bounds().meets(&near)
                && footprint.gap(&theirs) < if prop.solid && other.solid { apart } else { SNUG } - 0.1
        };
        firm && self.sites.iter().all(|site| footprint.distance_to(*site) >= elbow_room)
            && !crowds(&self.twin_of(prop))
            && !self.props.iter().any(crowds)
    }

    /// Whether it would take up room that a side needs for deploying. A town's zones are long, and need only their backs.
    pub fn intrudes(&self, prop: Prop) -> bool {
        let (footprint, deep) = (prop.footprint(), self.size().y);
        let needed = |at: Point| self.is_home(at) && (!self.garrisons || at.y.min(deep - at.y) < BACK_LANE);
        let home = |index: usize| needed(self.centre_of(index));
        prop.solid && self.under(footprint, 0.0).chain([self.index_at(prop.at)]).any(home)
    }

    /// With its twin, whatever is there.
    pub fn set_down(&mut self, prop: Prop) {
        let twin = self.twin_of(prop);
        self.props.extend(
            [prop].into_iter().chain((!Circle::new(prop.at, 0.1).overlaps(Circle::new(twin.at, 0.1))).then_some(twin)),
        );
        if prop.solid {
            let covered: Vec<usize> = self.under(prop.footprint(), 0.45 * self.tile).collect();
            covered.into_iter().for_each(|index| self.change(index, |cell| cell.built = true));
        }
    }

    /// With its twin, if they have room and close no way. It says whether they did.
    pub fn put(&mut self, prop: Prop, apart: f64) -> bool {
        if self.props.len() + 2 > crate::board::MOST_SCENERY || !self.has_room_for(prop, apart) {
            return false;
        } else if !prop.solid {
            self.set_down(prop);
            return true;
        }
        let (cells, count) = (self.cells.clone(), self.props.len());
        self.set_down(prop);
        let open = self.open_ways() >= self.ways;
        if !open {
            self.cells = cells;
            self.props.truncate(count);
        }
        open
    }
}
