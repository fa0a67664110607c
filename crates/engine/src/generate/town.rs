//! Streets, the blocks between them, and the buildings that hold objectives.

use super::props::{Prop, SNUG};
use super::{Style, canvas::Canvas, luck::Luck};
use crate::board::{Ground, SceneryLook, Tile};
use crate::game::Side;
use crate::geometry::tenths;
use crate::geometry::{Bearing, Bounds, Inches, Point};

const ROAD: f64 = 3.0;
/// About how long each side of a lot is, and of a block.
const LOT: f64 = 6.6;
const BLOCK: f64 = 17.0;
/// From the middle to the first street.
const FIRST_STREET: (f64, f64) = (7.5, 10.0);
/// Aircraft fly over nothing taller than 8 inches, so only a landmark may be.
const SKYLINE: f64 = 7.8;

/// The middle lines of the roads that run north, and of those that run east.
pub(super) struct Streets([Vec<f64>; 2]);

impl Streets {
    /// An avenue between each two objectives, and streets to either side of their line.
    pub fn plan(canvas: &Canvas, luck: &mut Luck) -> Self {
        let (size, half) = (canvas.size(), (ROAD / canvas.tile).ceil() * canvas.tile / 2.0);
        let paired = |lines: Vec<f64>, side: f64| {
            let snapped = lines.into_iter().map(|line| ((line - half) / canvas.tile).round() * canvas.tile + half);
            let mut all: Vec<f64> = snapped.flat_map(|line| [line, side - line]).collect();
            all.sort_by(f64::total_cmp);
            all
        };
        let west = canvas.western_sites();
        let avenues = west.windows(2).map(|pair| pair[0].x.midpoint(pair[1].x)).collect();
        let first = size.y / 2.0 - luck.between(FIRST_STREET.0, FIRST_STREET.1).min(0.21 * size.y);
        // With no room for a lot between it and the zone, it runs along the zone's front.
        let front = size.y - canvas.zones[Side::First].bounds(size).least.y + half;
        let first = if first - front < 4.5 && !canvas.garrisons { front } else { first };
        let streets =
            std::iter::successors(Some(first), |line| Some(line - BLOCK).filter(|line| *line > 9.0)).collect();
        Self([paired(avenues, size.x), paired(streets, size.y)])
    }

    /// A city has the whole grid. Elsewhere there is a ring or a dog-leg, and the roads that lead in to it.
    pub fn pave(&self, canvas: &mut Canvas, style: Style, luck: &mut Luck) {
        let ([avenues, streets], size) = (&self.0, canvas.size());
        let (near, far) = (streets[streets.len() / 2], streets[streets.len() / 2 - 1]);
        let mut roads = Vec::new();
        if style == Style::City {
            let short = luck.below(3);
            roads.extend(
                avenues.iter().map(|x| [(*x, if short == 0 && *x < size.x / 2.0 { far } else { 0.0 }), (*x, near)]),
            );
            roads.extend(streets.iter().map(|y| {
                [(if short == 1 && *y < size.y / 2.0 { avenues[0] } else { 0.0 }, *y), (avenues[avenues.len() - 1], *y)]
            }));
        } else {
            let flip = luck.chance(0.5);
            let side = |x: f64| if flip { size.x - x } else { x };
            for pair in avenues.chunks(2) {
                let (west, east) = (side(pair[0]), side(pair[1]));
                roads.extend([[(west, size.y), (west, near)], [(west, near), (east, near)]]);
                roads.extend(luck.chance(0.4).then_some([(east, near), (east, far)]));
            }
            roads.extend(luck.chance(0.5).then_some([(side(0.0), near), (side(avenues[0]), near)]));
        }
        for [from, to] in roads.into_iter().map(|ends| ends.map(|(x, y)| Point::new(x, y))) {
            for index in canvas.within(Bounds::around(from, to, ROAD / 2.0 - 0.01)) {
                canvas.change(index, |cell| cell.tile = Tile::ROAD);
            }
        }
    }

    /// The middle and the size of each lot in the northern half.
    fn lots(&self, size: Point) -> Vec<(Point, Point)> {
        let [across, down] = [(&self.0[0], size.x), (&self.0[1], size.y)].map(|(lines, side)| {
            let kerbs = lines.iter().flat_map(|line| [line - ROAD / 2.0, line + ROAD / 2.0]);
            let kerbs: Vec<f64> = [0.0].into_iter().chain(kerbs).chain([side]).collect();
            let lots = kerbs.chunks(2).flat_map(|block| {
                let count = ((block[1] - block[0]) / LOT).round().max(1.0);
                let length = (block[1] - block[0]) / count;
                (0..count as u32).map(move |lot| (block[0] + (f64::from(lot) + 0.5) * length, length))
            });
            lots.collect::<Vec<_>>()
        });
        let northern = down.into_iter().filter(|(y, _)| *y <= size.y / 2.0 + 0.1);
        northern
            .flat_map(|(y, deep)| across.iter().map(move |(x, wide)| (Point::new(*x, y), Point::new(*wide, deep))))
            .collect()
    }

    pub fn build(&self, canvas: &mut Canvas, style: Style, luck: &mut Luck) {
        for (middle, room) in self.lots(canvas.size()) {
            let look = match () {
                _ if canvas.is_home(middle) && luck.chance(0.4) => continue,
                _ if canvas.is_home(middle) => luck.pick(style.outskirts()),
                _ => luck.pick(style.lots()),
            };
            // Each try is smaller, and keeps to one corner of the lot.
            for shrink in [0.0, 0.8, 1.6, 1.6, 2.4, 2.4] {
                let prop = on_lot(look, middle, room - Point::new(shrink, shrink), canvas, luck);
                let prop = prop.at(prop.at + Point::new(luck.sign(), luck.sign()) * (shrink / 2.0));
                if room.x.min(room.y) - shrink > 3.4 && !canvas.intrudes(prop) && canvas.put(prop, 1.0) {
                    break;
                }
            }
        }
    }
}

/// Buildings are tallest downtown, and open spaces fill their lots.
fn on_lot(look: SceneryLook, middle: Point, room: Point, canvas: &Canvas, luck: &mut Luck) -> Prop {
    let usual = Prop::draw(look, canvas.garrisons, luck).at(middle);
    let mut inset = |least: f64, most: f64, longest: f64| {
        let [wide, deep] = [room.x, room.y].map(|side| (side - luck.between(least, most)).clamp(2.6, longest));
        usual.sized(Point::new(wide, deep))
    };
    match look {
        SceneryLook::Building => {
            let downtown = 1.0 - middle.distance(canvas.middle()).0 / canvas.middle().length();
            let plot = if canvas.garrisons { inset(0.9, 1.9, 6.6) } else { inset(1.6, 2.8, 5.0) };
            Prop { height: Inches(tenths((usual.height.0 * (0.6 + 1.1 * downtown)).clamp(2.4, SKYLINE))), ..plot }
        }
        SceneryLook::Park | SceneryLook::Crops | SceneryLook::Forest => inset(0.7, 1.6, 7.0),
        _ => usual.turned(Bearing::new(luck.pick(&[0.0, 90.0]))),
    }
}

/// A building on each objective, with cover before its doors.
pub(super) fn landmarks(canvas: &mut Canvas, fortified: bool, luck: &mut Luck) {
    let sites = canvas.western_sites();
    let room = sites.windows(2).map(|pair| pair[1].x - pair[0].x - 1.0).fold(6.0, f64::min);
    let halls = sites.into_iter().map(|site| {
        let hall = Prop::draw(if fortified { SceneryLook::Bunker } else { SceneryLook::Building }, true, luck);
        let (across, central) = (luck.between(4.8, 5.8).min(room), site == canvas.middle());
        let height = if central && !fortified { Inches(tenths(luck.between(6.5, 9.5))) } else { hall.height };
        Prop { height, at: site, ..hall.sized(Point::new(across, across)) }
    });
    let halls: Vec<Prop> = halls.collect();
    for hall in &halls {
        let footing: Vec<usize> = canvas.under(hall.footprint(), 0.5 * canvas.tile).collect();
        footing.into_iter().for_each(|index| {
            canvas.change(index, |cell| cell.tile = Tile { ground: Ground::Open, height: Inches(0.0) })
        });
        canvas.set_down(*hall);
    }
    for hall in halls {
        for out in Bearing::default().round(4).filter(|_| luck.chance(0.7)).collect::<Vec<_>>() {
            let look = if fortified || out.y.abs() < 0.5 { SceneryLook::Barricade } else { SceneryLook::Park };
            let cover = Prop::draw(look, true, luck);
            let cover = if look == SceneryLook::Park { cover.sized(Point::new(7.0, 2.4)) } else { cover };
            let cover = cover.turned(Bearing::between(Point::default(), out));
            let away = hall.footprint().reach_along(out) + cover.footprint().reach_along(out) + 0.5;
            canvas.put(cover.at(hall.at + out * away), SNUG);
        }
    }
}
