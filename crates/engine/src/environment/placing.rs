//! Where a hazard's new markers go.

use super::{EdgeChoice, Face, Hazard, Host, Placement};
use crate::dice::Expression;
use crate::geometry::{Bearing, Edge, Point};

/// Distances along an edge are written for a table of this size.
const STANDARD_EDGE: f64 = 36.0;

impl Placement {
    /// The middle of each quarter of a table, with the face that picks it.
    pub fn quarters(&self, size: Point) -> Option<[(Face, Point); 4]> {
        let Self::Quarters(north_west, north_east, south_east, south_west) = *self else { return None };
        let quarters =
            [(north_west, 0.25, 0.25), (north_east, 0.75, 0.25), (south_east, 0.75, 0.75), (south_west, 0.25, 0.75)];
        Some(quarters.map(|(face, east, south)| (face, Point::new(size.x * east, size.y * south))))
    }
}

impl Hazard {
    /// How many more markers there may be.
    pub(super) fn room(&self, host: &impl Host) -> usize {
        self.most.saturating_sub(host.markers().len())
    }

    pub(super) fn place_markers(&self, host: &mut impl Host) {
        let (size, room) = (host.board().size(), self.room(host));
        if room == 0 {
            return;
        }
        let (centre, scale) = (size * 0.5, size * (1.0 / STANDARD_EDGE));
        let outward = |at: Point| (at, Bearing::between(centre, at));
        let places = match &self.place {
            Placement::OnEdge { edge, along } => {
                let edge = edge.choose(host);
                let (left, right) = edge.ends(size);
                let at = left + (right - left) * host.amount("along the edge", along) * (1.0 / STANDARD_EDGE);
                vec![(at, Bearing::between(Point::default(), edge.inward()))]
            }
            Placement::FromCentre(distance) | Placement::OnSpoke(distance) => {
                let distance = host.amount("from the centre", distance);
                let heading = match self.place {
                    Placement::OnSpoke(_) => Bearing::new(60.0 * f64::from(host.d6("for its direction") - 1)),
                    _ => host.bearing(),
                };
                vec![(centre + heading.direction() * distance, heading)]
            }
            Placement::FromCorner { east, south } => {
                let east = host.amount("from the west edge", east) * scale.x;
                vec![outward(Point::new(east, host.amount("from the north edge", south) * scale.y))]
            }
            Placement::At(places) => places.iter().copied().take(room).map(outward).collect(),
            Placement::RandomTile => {
                let (mut tiles, markers) = (host.board().bare_tiles().to_vec(), host.markers());
                tiles.retain(|tile| markers.iter().all(|marker| marker.at != *tile));
                (!tiles.is_empty()).then(|| outward(tiles[host.draw_tile(tiles.len())])).into_iter().collect()
            }
            Placement::OnUnit(who) => {
                let prey = host.prey(who, None);
                (!prey.is_empty()).then(|| outward(prey[host.draw_tile(prey.len())].centre)).into_iter().collect()
            }
            Placement::Centre => vec![(centre, Bearing::default())],
            Placement::Across => {
                let edges = [Edge::North, Edge::East, Edge::South, Edge::West];
                let (left, right) = edges[host.draw_tile(edges.len())].ends(size);
                let third = host.amount("for the left corner, middle or right corner of its edge", &Expression::D3);
                vec![(centre, Bearing::between(left.lerp(right, (third - 1.0) / 2.0), centre))]
            }
            Placement::Quarters(..) => {
                let (face, quarters) = (Face(host.d6("for its quarter")), self.place.quarters(size));
                quarters
                    .into_iter()
                    .flatten()
                    .filter(|(own, _)| *own == face)
                    .map(|(_, at)| outward(at))
                    .take(room)
                    .collect()
            }
        };
        places.into_iter().for_each(|(at, heading)| self.set_down(at, heading, host));
    }

    fn set_down(&self, at: Point, heading: Bearing, host: &mut impl Host) {
        let marker = host.place(at, heading);
        if self.expiry([at, at], self.radius(host.board()), host.board()).is_some() {
            host.remove(marker, at);
        }
    }

    pub(super) fn split_markers(&self, pieces: &Expression, scatter: &Expression, host: &mut impl Host) {
        for marker in host.live_markers() {
            let others = (host.amount("for how many pieces", pieces) as usize).saturating_sub(1);
            for _ in 0..others.min(self.room(host)) {
                let (distance, heading) = (host.amount("to scatter a piece", scatter), host.bearing());
                self.set_down(marker.at + heading.direction() * distance, heading, host);
            }
        }
    }
}

impl EdgeChoice {
    fn choose(&self, host: &mut impl Host) -> Edge {
        match (self.clone(), host.edge()) {
            (Self::Always(edge), _) | (Self::RollOnce(..), Some(edge)) => edge,
            (
                Self::RollOnce(one, two, three, four, five, six) | Self::RollEach(one, two, three, four, five, six),
                _,
            ) => {
                let edge = [one, two, three, four, five, six][usize::from(host.d6("for its edge")) - 1];
                if matches!(self, Self::RollOnce(..)) {
                    host.choose_edge(edge);
                }
                edge
            }
        }
    }
}
