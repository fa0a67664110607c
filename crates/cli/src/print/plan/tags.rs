//! The words on a plan, each put where it hides least.

use super::{Plan, initial};
use crate::print::inventory::{Item, nearest_edges};
use crate::print::lettering::{Align, Style};
use crate::print::sheet::{BLACK, GREY, Pen, RULE, Rgb, Sheet, WHITE, disc, emblem, frame, oblong, side_ink};
use farside_engine::game::Side;
use farside_engine::geometry::{Bearing, Bounds, Point, tenths};

const LABEL: Style = Style::new(6.5).bold().ink(WHITE).aligned(Align::Centre);
const FIGURES: Style = Style::new(6.2);
const BADGE_HEIGHT: f64 = 9.5;
const TAG_HEIGHT: f64 = 15.0;
const LONGEST_NAME: f64 = 72.0;
/// The sheet that a tag with measurements needs, in square points, to be read among others.
const ROOM_FOR_A_TAG: f64 = 4400.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    Labels,
    /// With the distances to the two nearest edges.
    Measured,
}

impl Plan<'_> {
    /// The share of the room that measurements need which it has. Under 1, they would crowd each other.
    pub fn room_for_measurements(&self) -> f64 {
        let (face, shown) =
            (self.face().most - self.face().least, self.inventory.items.iter().filter(|item| self.shows(item.at)));
        face.x * face.y / (shown.count().max(1) as f64 * ROOM_FOR_A_TAG)
    }
}

/// A label in white on its ink.
pub fn badge(label: &str, ink: Rgb, height: f64) -> Sheet {
    let mut badge = Sheet::new((LABEL.width(label) + 4.0).max(BADGE_HEIGHT), height);
    badge.fill(oblong(frame(0.0, 0.0, badge.size.x, height)), ink);
    badge.text(badge.size.x / 2.0, height / 2.0 + 2.35, label, LABEL);
    badge
}

fn measured(item: &Item, table: Point) -> Sheet {
    let figures =
        nearest_edges(item.at, table).map(|edge| format!("{} {}", initial(edge), tenths(edge.depth(item.at, table))));
    let (badge, name) = (badge(&item.label, item.ink, TAG_HEIGHT), FIGURES.bold().fit(&item.name, LONGEST_NAME));
    let lines = if item.named {
        [(name, FIGURES.bold()), (figures.join(", "), FIGURES)]
    } else {
        figures.map(|line| (line, FIGURES))
    };
    let left = badge.size.x + 2.0;
    let mut tag =
        Sheet::new(left + lines.iter().map(|(line, style)| style.width(line)).fold(0.0, f64::max) + 2.0, TAG_HEIGHT);
    let outline = oblong(frame(0.0, 0.0, tag.size.x, TAG_HEIGHT));
    tag.fill(outline.clone(), WHITE);
    tag.outline(outline, Pen::new(item.ink, 0.4));
    tag.place(0.0, 0.0, badge);
    [6.4, 13.0].into_iter().zip(lines).for_each(|(baseline, (line, style))| tag.text(left, baseline, &line, style));
    tag
}

fn plate(text: &str, style: Style, opacity: f64) -> Sheet {
    let mut plate = Sheet::new(style.width(text) + 3.0, style.size + 2.0);
    plate.tint(oblong(frame(0.0, 0.0, plate.size.x, plate.size.y)), WHITE, opacity);
    plate.text(plate.size.x / 2.0, style.size * 0.86 + 1.0, text, style.aligned(Align::Centre));
    plate
}

/// What is on the plan so far, each with how much it matters not to cover it.
struct Crowd {
    face: Bounds,
    taken: Vec<(Bounds, f64)>,
}

impl Crowd {
    /// The best place for something of a size, at most that far from where it belongs.
    fn make_room(&mut self, about: Point, size: Point, reach: f64) -> Bounds {
        let near = Bounds::around(about - size, about + size, reach);
        let neighbours: Vec<_> = self.taken.iter().filter(|(other, _)| other.meets(&near)).collect();
        let rings =
            (0..=8).flat_map(|ring| Bearing::new(90.0).round(16).map(move |way| way * (reach * f64::from(ring) / 8.0)));
        let tries = rings.map(|nudge| {
            let (wanted, last) = (about + nudge - size * 0.5, self.face.most - size);
            let place = frame(
                wanted.x.min(last.x).max(self.face.least.x),
                wanted.y.min(last.y).max(self.face.least.y),
                size.x,
                size.y,
            );
            let covered: f64 = neighbours.iter().map(|(other, weight)| overlap(place, *other) * weight).sum();
            (covered + 2.0 * nearest_in(place, about).distance(about).0 + 0.3 * nudge.length(), place)
        });
        let (_, place) = tries.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, near));
        self.taken.push((Bounds::around(place.least, place.most, 1.0), 6.0));
        place
    }
}

fn overlap(one: Bounds, other: Bounds) -> f64 {
    let across = one.most.x.min(other.most.x) - one.least.x.max(other.least.x);
    across.max(0.0) * (one.most.y.min(other.most.y) - one.least.y.max(other.least.y)).max(0.0)
}

fn nearest_in(Bounds { least, most }: Bounds, point: Point) -> Point {
    Point::new(point.x.clamp(least.x, most.x), point.y.clamp(least.y, most.y))
}

pub fn draw(plan: &Plan, tags: Tags, sheet: &mut Sheet) {
    let (stage, size) = (&plan.table.stage, plan.table.board().size());
    let items: Vec<&Item> = plan.inventory.items.iter().filter(|item| plan.shows(item.at)).collect();
    let pieces = stage.board.scenery().iter().map(|piece| piece.footprint().bounds());
    let pieces = pieces.map(|piece| Bounds { least: plan.on_sheet(piece.least), most: plan.on_sheet(piece.most) });
    let mut crowd = Crowd { face: plan.face(), taken: Vec::new() };
    let mut words = Vec::new();
    let mut lay_out = |tag: Sheet, at: Point, reach: f64, crowd: &mut Crowd| {
        let place = crowd.make_room(plan.on_sheet(at), tag.size, reach);
        words.push((place.least, tag));
        place
    };
    // A bare label belongs on its piece, and a larger tag beside it.
    if tags == Tags::Labels {
        for item in &items {
            let place = lay_out(badge(&item.label, item.ink, BADGE_HEIGHT), item.at, 14.0, &mut crowd);
            leader(plan.on_sheet(item.at), place, sheet);
        }
    }
    crowd.taken.extend(pieces.map(|piece| (piece, 0.4)));
    if tags == Tags::Measured {
        crowd.taken.extend(
            items.iter().map(|item| (Bounds::around(plan.on_sheet(item.at), plan.on_sheet(item.at), 4.5), 8.0)),
        );
    }
    for (label, tract) in plan.inventory.tracts.iter().filter(|(_, tract)| plan.shows(tract.heart)) {
        let (span, height) = ((tract.bounds.most - tract.bounds.least) * plan.scale, tract.tile.height.0);
        let texts = (height > 0.0).then(|| format!("{label} +{}", tenths(height))).into_iter().chain([label.clone()]);
        let mut plates = texts.map(|text| plate(&text, Style::new(5.6).ink(GREY), 0.8));
        if let Some(plate) = plates.find(|plate| plate.size.x <= span.x + 3.0 && plate.size.y <= span.y) {
            let reach = if tract.oblong { (span.x - plate.size.x).min(span.y - plate.size.y) / 2.0 } else { 5.0 };
            lay_out(plate, tract.heart, reach.max(0.0), &mut crowd);
        }
    }
    if tags == Tags::Measured {
        for item in &items {
            let place = lay_out(measured(item, size), item.at, 60.0, &mut crowd);
            leader(plan.on_sheet(item.at), place, sheet);
        }
    }
    for (side, at) in Side::BOTH.map(|side| (side, stage.zones[side].centre(size))) {
        if plan.shows(at) {
            let name = format!("{} {}", emblem(side), stage.sides[side]);
            let mut plate = plate(&name, Style::new(7.5).bold().ink(side_ink(side)), 0.92);
            plate.outline(oblong(frame(0.0, 0.0, plate.size.x, plate.size.y)), Pen::new(RULE, 0.3));
            let zone = stage.zones[side].bounds(size);
            crowd.face = Bounds { least: nearest_in(plan.face(), plan.on_sheet(zone.least)), most: plan.face().most };
            crowd.face.most = nearest_in(plan.face(), plan.on_sheet(zone.most));
            lay_out(plate, at, 200.0, &mut crowd);
        }
    }
    words.into_iter().for_each(|(at, tag)| sheet.place(at.x, at.y, tag));
}

/// A dot on the very spot that is measured to, and a line from it to its tag.
fn leader(spot: Point, tag: Bounds, sheet: &mut Sheet) {
    let end = nearest_in(tag, spot);
    if end != spot {
        sheet.lines([[spot, end]], Pen::new(BLACK, 0.5));
        sheet.fill(disc(spot, 2.0), WHITE);
        sheet.fill(disc(spot, 1.3), BLACK);
    }
}
