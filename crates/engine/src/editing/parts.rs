//! Scenery, areas, objectives, zones and units, all in one form.

use super::Draft;
use crate::board::Outline;
use crate::files::{Deployment, Enlisted, Fixture, Part, Plot, Site};
use crate::game::{Area, BySide, Side, Zone};
use crate::geometry::{Bearing, Footprint, Inches, Point};
use crate::id::{Id, LONGEST_NAME};

/// What a [`Part`] stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Scenery(Fixture),
    Area(Area),
    Objective(Site),
    Zone(Side, Plot),
    Unit(Side, Enlisted),
}

/// How something lies on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub turn: Bearing,
    /// None for what cannot be resized.
    pub shape: Option<Outline>,
}

impl Pose {
    /// What has no shape is a disc of that radius.
    pub fn footprint(self, radius: f64) -> Footprint {
        self.shape.unwrap_or(Outline::Round(Inches(2.0 * radius))).footprint(self.at, self.turn)
    }
}

impl Item {
    /// None for a unit that is not on the table.
    pub fn pose(&self) -> Option<Pose> {
        Some(match *self {
            Self::Scenery(Fixture { at, turn, shape, .. })
            | Self::Area(Area { at, turn, shape, .. })
            | Self::Zone(_, Plot { at, turn, shape, .. }) => Pose { at, turn, shape: Some(shape) },
            Self::Objective(Site { at, .. }) => Pose { at, turn: Bearing::default(), shape: None },
            Self::Unit(_, ref unit) => {
                let (at, facing) = unit.placement()?;
                Pose { at, turn: facing.unwrap_or_default(), shape: None }
            }
        })
    }

    /// Its figures are kept to thousandths, so that the file stays readable.
    pub fn posed(mut self, pose: Pose) -> Self {
        let neat = |figure: f64| (figure * 1000.0).round() / 1000.0 + 0.0;
        let (place, bearing) = (Point::new(neat(pose.at.x), neat(pose.at.y)), Bearing::new(neat(pose.turn.degrees())));
        match &mut self {
            Self::Scenery(Fixture { at, turn, shape, .. })
            | Self::Area(Area { at, turn, shape, .. })
            | Self::Zone(_, Plot { at, turn, shape, .. }) => {
                (*at, *turn) = (place, bearing);
                *shape = match pose.shape.unwrap_or(*shape) {
                    Outline::Oblong(wide, deep) => Outline::Oblong(Inches(neat(wide.0)), Inches(neat(deep.0))),
                    Outline::Round(across) => Outline::Round(Inches(neat(across.0))),
                };
            }
            Self::Objective(site) => site.at = place,
            Self::Unit(_, unit) => unit.place(Some((place, Some(bearing)))),
        }
        self
    }

    /// A unit that was not on the table then is.
    pub fn moved_to(self, at: Point) -> Self {
        let pose = self.pose().unwrap_or(Pose { at, turn: Bearing::default(), shape: None });
        self.posed(Pose { at, ..pose })
    }

    pub fn title(&self) -> String {
        match self {
            Self::Scenery(piece) => piece.look.name(),
            Self::Area(Area { name, .. }) | Self::Objective(Site { name, .. }) => name.clone(),
            Self::Zone(..) => "deployment zone".into(),
            Self::Unit(_, unit) => unit.name().into(),
        }
    }
}

/// The same ground, as a zone that can be moved.
fn plot_of(zone: Zone, size: Point) -> Plot {
    let shape = match zone.footprint(size) {
        Footprint::Round(circle) => Outline::Round(Inches(2.0 * circle.radius)),
        Footprint::Oblong { half, .. } => Outline::Oblong(Inches(2.0 * half.x), Inches(2.0 * half.y)),
    };
    Plot { at: zone.footprint(size).centre(), shape, turn: Bearing::default(), edge: None }
}

/// "Pump", or else "Pump 2" and so on.
fn next_name<'a>(name: &str, taken: impl Iterator<Item = &'a String>) -> String {
    let taken: Vec<Id> = taken.map(|name| Id::new(name)).collect();
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end();
    let stem: String = stem.chars().take(LONGEST_NAME - 4).collect();
    let mut names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{stem} {number}")));
    names.find(|name| !taken.contains(&Id::new(name))).unwrap_or_default()
}

impl Draft {
    /// All that are on the table, those that lie lowest first.
    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        let blueprint = &self.blueprint;
        let units = Side::BOTH.into_iter().flat_map(move |side| {
            let placed = blueprint.sides[side].units.iter().enumerate().filter(|(_, unit)| unit.placement().is_some());
            placed.map(move |(index, _)| Part::Unit(side, index))
        });
        (Side::BOTH.map(Part::Zone).into_iter())
            .chain((0..blueprint.areas.len()).map(Part::Area))
            .chain((0..blueprint.board.scenery.len()).map(Part::Scenery))
            .chain((0..blueprint.objectives.len()).map(Part::Objective))
            .chain(units)
    }

    fn plots(&self) -> BySide<Plot> {
        BySide(match self.blueprint.deployment {
            Deployment::Zones(first, second) => [first, second],
            _ => self.zones().0.map(|zone| plot_of(zone, self.blueprint.board.size())),
        })
    }

    pub fn item(&self, part: Part) -> Option<Item> {
        let blueprint = &self.blueprint;
        Some(match part {
            Part::Scenery(index) => Item::Scenery(blueprint.board.scenery.get(index)?.clone()),
            Part::Area(index) => Item::Area(blueprint.areas.get(index)?.clone()),
            Part::Objective(index) => Item::Objective(blueprint.objectives.get(index)?.clone()),
            Part::Zone(side) => Item::Zone(side, self.plots()[side]),
            Part::Unit(side, index) => {
                let mut unit = blueprint.sides[side].units.get(index)?.clone();
                let usual = || self.zones()[side].facing(blueprint.board.size());
                unit.place(unit.placement().map(|(at, facing)| (at, Some(facing.unwrap_or_else(usual)))));
                Item::Unit(side, unit)
            }
        })
    }

    pub fn pose(&self, part: Part) -> Option<Pose> {
        self.item(part)?.pose()
    }

    /// An item that is as it was changes nothing, so that a zone stays its mission's until it is moved.
    pub(super) fn put(&mut self, part: Part, item: Item) {
        if self.item(part).is_none_or(|old| old == item) {
            return;
        }
        let (mut plots, blueprint) = (self.plots(), &mut self.blueprint);
        match (part, item) {
            (Part::Scenery(index), Item::Scenery(piece)) => blueprint.board.scenery[index] = piece,
            (Part::Area(index), Item::Area(area)) => blueprint.areas[index] = area,
            (Part::Objective(index), Item::Objective(site)) => blueprint.objectives[index] = site,
            (Part::Zone(side), Item::Zone(_, plot)) => {
                plots[side] = plot;
                blueprint.deployment = Deployment::Zones(plots.0[0], plots.0[1]);
            }
            (Part::Unit(side, index), Item::Unit(_, unit)) => {
                let (units, name) = (&mut blueprint.sides[side].units, unit.name().to_owned());
                let old = Id::new(std::mem::replace(&mut units[index], unit).name());
                let carriers = units.iter_mut().filter_map(Enlisted::aboard_mut).flatten();
                carriers.filter(|carrier| Id::new(carrier) == old).for_each(|carrier| carrier.clone_from(&name));
            }
            _ => {}
        }
    }

    /// Under a name of its own. There are always two zones, so none is added.
    pub(super) fn push(&mut self, item: Item) -> Option<Part> {
        let blueprint = &mut self.blueprint;
        Some(match item {
            Item::Scenery(piece) => {
                blueprint.board.scenery.push(piece);
                Part::Scenery(blueprint.board.scenery.len() - 1)
            }
            Item::Area(area) => {
                let name = next_name(&area.name, blueprint.areas.iter().map(|area| &area.name));
                blueprint.areas.push(Area { name, ..area });
                Part::Area(blueprint.areas.len() - 1)
            }
            Item::Objective(site) => {
                let name = next_name(&site.name, blueprint.objectives.iter().map(|site| &site.name));
                blueprint.objectives.push(Site { name, ..site });
                Part::Objective(blueprint.objectives.len() - 1)
            }
            Item::Unit(side, unit) => {
                blueprint.enlist(side, vec![unit], Vec::new());
                Part::Unit(side, blueprint.sides[side].units.len() - 1)
            }
            Item::Zone(..) => return None,
        })
    }
}
