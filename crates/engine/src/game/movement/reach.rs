use crate::game::{Refusal, Track, Travel};
use crate::geometry::{Bearing, Bounds, Circle, Point};

/// Everywhere that one unit can go by one order. Asking it about many places is cheap.
pub trait Reach {
    fn travel(&self, to: Point) -> Result<Travel, Refusal>;

    /// Whether the leader alone could go there. For a squadron this is far cheaper than [`Self::travel`].
    fn lead(&self, to: Point) -> Result<Travel, Refusal>;

    /// The way to a place if there were no limit, or the straight line if there is no way.
    fn course(&self, to: Point) -> Track;

    /// The leader's base where it starts, and how far it may go.
    fn extent(&self) -> (Circle, f64);

    /// A box round every place that it could go.
    fn bounds(&self) -> Bounds;

    /// Places worth trying that a spread round its start would miss, such as the posts in a building.
    fn landmarks(&self) -> Vec<Point> {
        Vec::new()
    }

    /// Some safe place, if there is one.
    fn anywhere(&self) -> Option<Travel> {
        self.landmarks().into_iter().chain(self.bounds().grid(0.5)).find_map(|place| self.safe(place))
    }

    fn safe(&self, to: Point) -> Option<Travel> {
        self.travel(to).ok().filter(|travel| !travel.fatal)
    }

    /// The wanted place if it is legal; else a safe one beside it; else the farthest safe one on the way there.
    fn nearest(&self, wanted: Point) -> Option<Travel> {
        if let Ok(travel) = self.travel(wanted) {
            return Some(travel);
        }
        let (start, limit) = self.extent();
        if start.centre.distance(wanted).0 <= limit {
            let home = Bearing::between(wanted, start.centre);
            let mut rings =
                (1..=8).flat_map(|ring| home.round(16).map(move |out| wanted + out * (f64::from(ring) / 4.0)));
            if let Some(travel) = rings.find_map(|place| self.safe(place)) {
                return Some(self.stretch(travel, wanted));
            }
        }
        let course = self.course(wanted);
        let steps = (course.length() * 4.0).ceil().clamp(1.0, 800.0) as u32;
        let at = |step: u32| course.at(f64::from(step) / f64::from(steps));
        (0..steps).rev().find_map(|step| Some(self.stretch(self.safe(at(step))?, at(step + 1)))).or_else(|| {
            let safe = self.landmarks().into_iter().filter_map(|place| self.safe(place));
            safe.min_by(|a, b| a.end().distance(wanted).0.total_cmp(&b.end().distance(wanted).0))
        })
    }

    /// Carries a safe travel as far towards a place as it stays safe.
    fn stretch(&self, mut travel: Travel, mut towards: Point) -> Travel {
        for _ in 0..8 {
            let middle = travel.end().lerp(towards, 0.5);
            match self.safe(middle) {
                Some(further) => travel = further,
                None => towards = middle,
            }
        }
        travel
    }

    /// A safe place touching another base, as near as can be to the side of it that `from` lies on.
    fn contact(&self, other: Circle, from: Point) -> Option<Travel> {
        let apart = self.extent().0.radius + other.radius + 1e-3;
        let side = Bearing::between(other.centre, from);
        let turns = (0..=18).flat_map(|step| [10.0, -10.0].map(|degrees| degrees * f64::from(step)));
        turns.map(|turn| other.centre + side.turned(turn).direction() * apart).find_map(|place| self.safe(place))
    }
}
