//! The space that each part takes up, and which of them a ray from the camera meets.

use super::Editor;
use crate::table::flat;
use bevy::prelude::*;
use farside_engine::editing::{Item, Pose};
use farside_engine::files::Part;
use farside_engine::game::Miniature;
use farside_engine::geometry::{Footprint, Point};

const OBJECTIVE: (f64, f64) = (0.8, 1.8);
/// The radius and height of a unit that the game has left out.
const UNKNOWN_UNIT: (f64, f64) = (1.0, 1.5);

/// An upright prism.
#[derive(Clone, Copy)]
pub struct Body {
    pub pose: Pose,
    pub footprint: Footprint,
    pub foot: f64,
    pub top: f64,
}

/// Where a ray is at a height.
pub fn at_height(ray: Ray3d, height: f64) -> Option<Point> {
    let along = ray.intersect_plane(Vec3::Y * height as f32, InfinitePlane3d::new(Vec3::Y))?;
    Some(flat(ray.get_point(along.min(1000.0))))
}

impl Body {
    /// The height at which a ray first meets it.
    fn hit(&self, ray: Ray3d) -> Option<f64> {
        let top = self.top.min(f64::from(ray.origin.y) - 0.1).max(self.foot + 0.01);
        let (enter, _) = self.footprint.crossing(at_height(ray, top)?, at_height(ray, self.foot)?)?;
        Some(top + (self.foot - top) * enter)
    }
}

impl Editor {
    pub(super) fn miniature(&self, name: &str) -> Option<&Miniature> {
        self.bench.trial.game.table().stage.cast.iter().find(|miniature| miniature.name == name)
    }

    /// The height of the tile at a point.
    pub(super) fn level(&self, point: Point) -> f64 {
        self.draft.blueprint().board.tile_at(point).unwrap_or_default().height.0
    }

    pub(super) fn body(&self, item: &Item) -> Option<Body> {
        let pose = item.pose()?;
        let on_top = || self.bench.laid.game.table().board().level(pose.at);
        let (foot, (radius, height)) = match item {
            Item::Scenery(piece) => (self.level(pose.at), (0.0, piece.height.0)),
            Item::Area(_) | Item::Zone(..) => (self.level(pose.at), (0.0, 0.0)),
            Item::Objective(_) => (on_top(), OBJECTIVE),
            Item::Unit(_, unit) => {
                (on_top(), self.miniature(unit.name()).map_or(UNKNOWN_UNIT, |own| (own.radius.0, own.height.0)))
            }
        };
        Some(Body { pose, footprint: pose.footprint(radius), foot, top: foot + height })
    }

    pub(super) fn body_of(&self, part: Part) -> Option<Body> {
        self.body(&self.draft.item(part)?)
    }

    /// The nearest that stands up, or else the uppermost that lies flat; with the height at which it is met.
    pub(super) fn part_under(&self, ray: Ray3d) -> Option<(Part, f64)> {
        let table = self.bench.laid.game.table();
        let squad = crate::hud::picking::unit(ray, table).and_then(|unit| {
            let (side, name) = (table.side(unit), table.name(unit));
            let index = self.draft.blueprint().sides[side].units.iter().position(|listed| listed.name() == name)?;
            Some((Part::Unit(side, index), self.body_of(Part::Unit(side, index))?.foot))
        });
        let hits = self.draft.parts().filter_map(|part| Some((part, self.body_of(part)?.hit(ray)?)));
        let rank = |(part, height): &(Part, f64)| if lies_flat(*part) { -1.0 } else { *height };
        let nearest = hits.max_by(|a, b| rank(a).total_cmp(&rank(b)));
        nearest.filter(|(part, _)| matches!(part, Part::Unit(..))).or(squad).or(nearest)
    }
}

pub fn lies_flat(part: Part) -> bool {
    matches!(part, Part::Area(_) | Part::Zone(_))
}
