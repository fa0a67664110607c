//! Adding, moving, turning, resizing, copying and deleting what is selected.

use super::{Draft, Item, Pose};
use crate::board::{NARROWEST, Outline, SIDES};
use crate::files::{Deployment, Part};
use crate::game::{Side, Zone};
use crate::geometry::{Bearing, Inches, Point};

/// The steps that places, sizes and turns keep to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snap {
    pub inches: f64,
    pub degrees: f64,
}

impl Default for Snap {
    fn default() -> Self {
        Self { inches: 0.5, degrees: 15.0 }
    }
}

impl Snap {
    /// Finer than a hand can place a thing.
    pub const FREE: Self = Self { inches: 0.01, degrees: 1.0 };

    pub fn length(self, inches: f64) -> f64 {
        (inches / self.inches).round() * self.inches
    }

    pub fn point(self, point: Point) -> Point {
        Point::new(self.length(point.x), self.length(point.y))
    }

    pub fn angle(self, degrees: f64) -> f64 {
        (degrees / self.degrees).round() * self.degrees
    }
}

impl Pose {
    /// Its own east and south, each reaching to its side.
    pub fn arms(self) -> [Point; 2] {
        let east = self.turn.direction().right();
        match self.shape {
            Some(Outline::Oblong(wide, deep) | Outline::Round(wide @ deep)) => {
                [east * (wide.0 / 2.0), east.right() * (deep.0 / 2.0)]
            }
            None => Default::default(),
        }
    }

    /// The side or corner at `grip`, each of whose figures is -1, 0 or 1, taken to a point. The opposite one stays,
    /// but a round thing keeps its centre.
    fn stretched(self, grip: Point, to: Point, snap: Snap) -> Self {
        let size = |inches: f64| snap.length(inches).max(snap.inches).clamp(NARROWEST, *SIDES.end());
        match self.shape {
            Some(Outline::Round(_)) => {
                Self { shape: Some(Outline::Round(Inches(size(2.0 * self.at.distance(to).0)))), ..self }
            }
            Some(Outline::Oblong(..)) => {
                let [(wide, east), (deep, south)] = [0, 1].map(|axis| {
                    let (arm, way) = (self.arms()[axis], [grip.x, grip.y][axis]);
                    let (out, half) = (arm.unit() * way, arm.length());
                    let length = if way == 0.0 { 2.0 * half } else { size((to - self.at).dot(out) + half) };
                    (Inches(length), out * (length / 2.0 - half))
                });
                Self { at: self.at + east + south, shape: Some(Outline::Oblong(wide, deep)), ..self }
            }
            None => self,
        }
    }
}

impl Draft {
    fn repose(&mut self, change: impl Fn(Pose) -> Pose) {
        self.alter_each(&self.selection.clone(), |item| match item.pose() {
            Some(pose) if change(pose) != pose => item.posed(change(pose)),
            _ => item,
        });
    }

    fn poses(&self) -> impl Iterator<Item = Pose> + '_ {
        self.selection.iter().filter_map(|part| self.pose(*part))
    }

    /// What the selection turns about.
    pub fn pivot(&self) -> Option<Point> {
        let count = self.poses().count();
        self.poses().map(|pose| pose.at).reduce(|sum, at| sum + at).map(|sum| sum * (1.0 / count as f64))
    }

    /// It is then selected.
    pub fn add(&mut self, item: Item) {
        self.act("Add", |draft| draft.selection = draft.push_with_images(item).into_iter().collect());
    }

    /// Gives a part new properties, such as typed measurements.
    pub fn revise(&mut self, part: Part, item: Item) {
        self.act("Change", |draft| draft.alter_each(&[part], |_| item.clone()));
    }

    /// The same for everything that is selected.
    pub fn revise_all(&mut self, change: impl FnMut(Item) -> Item) {
        self.act("Change", |draft| draft.alter_each(&draft.selection.clone(), change));
    }

    /// `by` is from where the drag began. The leading part snaps and stays on the table, and the rest keep their places by it.
    pub fn drag(&mut self, by: Point, snap: Snap) {
        self.act_afresh("Move", |draft| {
            let Some(lead) = draft.poses().next() else { return };
            let (to, size) = (snap.point(lead.at + by), draft.blueprint.board.size());
            let step = Point::new(to.x.clamp(0.0, size.x), to.y.clamp(0.0, size.y)) - lead.at;
            draft.repose(|pose| Pose { at: pose.at + step, ..pose });
        });
    }

    pub fn nudge(&mut self, by: Point) {
        self.act("Nudge", |draft| draft.repose(|pose| Pose { at: pose.at + by, ..pose }));
    }

    /// `degrees` are clockwise, from where the drag began. One part snaps to a bearing, and several to a turn.
    pub fn swing(&mut self, degrees: f64, snap: Snap) {
        self.act_afresh("Rotate", |draft| {
            let own =
                draft.poses().next().filter(|_| draft.selection.len() == 1).map_or(0.0, |pose| pose.turn.degrees());
            draft.turn_about_pivot(snap.angle(own + degrees) - own);
        });
    }

    pub fn rotate(&mut self, degrees: f64) {
        self.act("Turn", |draft| draft.turn_about_pivot(degrees));
    }

    fn turn_about_pivot(&mut self, degrees: f64) {
        let (pivot, east) = (self.pivot().unwrap_or_default(), Bearing::new(degrees).direction().right());
        self.repose(|pose| {
            let out = pose.at - pivot;
            Pose { at: pivot + east * out.x + east.right() * out.y, turn: pose.turn.turned(degrees), ..pose }
        });
    }

    /// Drags a side or a corner of the selected part. `grip` is in its [`Pose::arms`].
    pub fn stretch(&mut self, grip: Point, to: Point, snap: Snap) {
        self.act_afresh("Resize", |draft| draft.repose(|pose| pose.stretched(grip, to, snap)));
    }

    /// The copies stand just east of the whole selection, or west where there is no room, and are then selected.
    pub fn duplicate(&mut self) {
        self.act("Duplicate", |draft| {
            let bounds = draft.poses().map(|pose| pose.footprint(1.0).bounds());
            let (west, east) = bounds
                .fold((f64::MAX, f64::MIN), |(west, east), bounds| (west.min(bounds.least.x), east.max(bounds.most.x)));
            let apart = draft.snap.length(east - west + 0.5);
            let step = Point::new(if east + apart > draft.blueprint.board.size().x { -apart } else { apart }, 0.0);
            let (mut copies, mut covered) = (Vec::new(), Vec::new());
            for part in draft.selection.clone() {
                let Some(item) = draft.item(part).filter(|_| !covered.contains(&part)) else { continue };
                covered.extend(draft.twins(part).into_iter().map(|(twin, _)| twin));
                let pose = item.pose().map(|pose| Pose { at: pose.at + step, ..pose });
                copies.extend(draft.push_with_images(pose.into_iter().fold(item, Item::posed)));
            }
            if !copies.is_empty() {
                draft.selection = copies;
            }
        });
    }

    /// With their twins. A side cannot do without a zone, so deleting one brings back the mission's.
    pub fn delete(&mut self) {
        self.act("Delete", |draft| {
            let twins = draft.selection.iter().flat_map(|part| draft.twins(*part)).map(|(twin, _)| twin);
            let doomed: Vec<Part> = twins.chain(draft.selection.iter().copied()).collect();
            if doomed.iter().any(|part| matches!(part, Part::Zone(_)))
                && let Zone::Plot { edge, .. } = draft.zones()[Side::First]
            {
                draft.blueprint.deployment = Deployment::Edges(edge);
            }
            draft.blueprint.remove(&doomed);
            draft.selection.clear();
        });
    }
}
