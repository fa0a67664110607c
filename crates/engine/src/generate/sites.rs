//! Where the objectives go: one in the middle, and the rest in pairs along the line between the sides.

use super::{canvas::Canvas, luck::Luck};
use crate::game::{Side, Zone};
use crate::geometry::Point;

/// From the table's edges. It is the most that either game asks.
const MARGIN: f64 = 6.0;
/// A table this wide has two pairs.
const WIDE: f64 = 66.0;

pub(super) fn choose(canvas: &Canvas, luck: &mut Luck) -> Vec<Point> {
    let (size, middle) = (canvas.size(), canvas.middle());
    let shares: &[f64] = if size.x >= WIDE { &[0.38, 0.19] } else { &[0.325] };
    let mut lean = luck.sign();
    let offsets = shares.iter().map(|share| {
        let share = share + luck.about(0.015);
        lean = -lean;
        let wanted = match canvas.zones[Side::First] {
            Zone::Corner(corner, _) => {
                let slant = ((corner.x - middle.x) * (corner.y - middle.y)).signum();
                Point::new(-size.x, slant * size.y) * (0.85 * share)
            }
            _ => Point::new(
                -size.x * share,
                lean * luck
                    .between(0.0, if canvas.garrisons { (0.21 * size.y - 6.0).clamp(0.0, 2.2) } else { 0.13 * size.y }),
            ),
        };
        let snapped =
            |offset: f64, half: f64| ((offset / canvas.tile).round() * canvas.tile).clamp(MARGIN - half, half - MARGIN);
        Point::new(snapped(wanted.x, middle.x), snapped(wanted.y, middle.y))
    });
    let west: Vec<Point> = offsets.map(|offset| middle + offset).collect();
    west.iter().copied().chain([middle]).chain(west.iter().rev().map(|site| size - *site)).collect()
}
