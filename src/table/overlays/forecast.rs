//! The forecast: a dashed ghost where a hazard is sure to be, and dots that swell with the chance where dice decide.

use super::Sheet;
use super::drape::{Drape, Pen, corners};
use crate::play::Play;
use crate::table::kit::Paint;
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::environment::{Forecast, Placement, Prospect, Shape, Swath};
use farside_engine::game::Table;
use farside_engine::geometry::{Bearing, Circle, Footprint, Point};

/// Inches between one hazard's dots, on a table 36 across. Up to four hazards fit theirs between one another's.
const PITCH: f64 = 0.9;
/// A smaller chance is not shown. A greater one is the ghost's to show.
const CHANCES: std::ops::Range<f32> = 0.01..0.999;
/// How far inside a marker's own line the ghost is drawn, if it will strike where it stands.
const INSET: f64 = 0.36;

pub(super) fn draw_forecast(mut sheet: Sheet<Option<u64>>, play: Res<Play>, mut seen: Local<(Forecast, u64)>) {
    if seen.0 != play.forecast {
        *seen = (play.forecast.clone(), play.revision);
    }
    let table = play.shown.table();
    sheet.show(play.forecast_shown.then_some(seen.1), |kit| {
        let mut drape = Drape { kit, board: table.board() };
        for (lane, prospect) in play.forecast.prospects.iter().enumerate().filter(|_| play.forecast_shown) {
            let Some(hazard) = &table.stage.rules[prospect.rule].hazard else { continue };
            let paint = Paint::of(hazard.look.color().0);
            // Dots would say nothing of what is as likely everywhere, and would hide the table.
            let size = table.board().size();
            match hazard.shape {
                Shape::Table | Shape::Quarter if prospect.chance_at_all() == 0.0 => {}
                Shape::Table => {
                    let half = size * 0.5 - Point::new(INSET, INSET);
                    drape.outline(
                        Footprint::Oblong { centre: size * 0.5, half, axis: Point::new(1.0, 0.0) },
                        paint,
                        Pen::Ghost,
                    )
                }
                Shape::Quarter => {
                    drape.line(&[0.0, size.x].map(|x| Point::new(x, size.y / 2.0)), paint, Pen::Ghost);
                    drape.line(&[0.0, size.y].map(|y| Point::new(size.x / 2.0, y)), paint, Pen::Ghost);
                }
                _ => dots(prospect, table, lane)
                    .into_iter()
                    .for_each(|(at, chance)| dot(&mut drape, at, chance, paint.deepened())),
            }
            if hazard.place == Placement::Across && prospect.chance_at_all() > 0.0 {
                for start in [
                    Point::default(),
                    Point::new(size.x / 2.0, 0.0),
                    Point::new(size.x, 0.0),
                    Point::new(0.0, size.y / 2.0),
                ] {
                    drape.line(&[start, size - start], paint.alpha(0.8), Pen::Dashed);
                }
            }
            let ghosts = ghosts(prospect, table);
            for (own, outline) in &ghosts {
                // Ghosts that overlap share one outline.
                let hidden = |at| {
                    ghosts.iter().any(|(other, _)| {
                        (other.footprint, other.step) != (own.footprint, own.step)
                            && other.touches(Circle::new(at, 0.0))
                    })
                };
                drape.line_where(outline, paint, Pen::Ghost, |at| !hidden(at));
            }
            prospect.certain_moves().for_each(|[from, to]| arrow(&mut drape, *from, *to, paint));
        }
    });
}

fn pitch(size: Point) -> f64 {
    PITCH * (size.x.max(size.y) / 48.0).max(1.0)
}

/// Each place that gets a dot, with its chance.
pub fn dots(prospect: &Prospect, table: &Table, lane: usize) -> Vec<(Point, f32)> {
    let size = table.board().size();
    let cell = pitch(size) / 2.0;
    let (wide, deep) = ((size.x / cell) as usize + 1, (size.y / cell) as usize + 1);
    let own = [(1, 1), (0, 0), (1, 0), (0, 1)][lane % 4];
    let all = prospect.field((wide, deep), cell).into_iter().enumerate();
    let cells = all.map(|(index, chance)| (index % wide, index / wide, chance));
    let shown = cells.filter(|(column, row, chance)| (column % 2, row % 2) == own && CHANCES.contains(chance));
    shown.map(|(column, row, chance)| (Point::new(column as f64, row as f64) * cell, chance)).collect()
}

fn dot(drape: &mut Drape, at: Point, chance: f32, paint: Paint) {
    let weight = chance.sqrt();
    let radius = pitch(drape.board.size()) * f64::from(0.065 + 0.33 * weight);
    let opacity = (0.6 + 0.4 * weight) * if drape.board.surface(at).ground == Ground::Empty { 0.45 } else { 1.0 };
    let corners: Vec<Point> = Bearing::default().round(6).map(|out| at + Point::new(-out.x, out.y) * radius).collect();
    drape.patch(at, &corners, paint.alpha(opacity));
}

/// All that is sure to be struck, and each marker that is sure to stand somewhere new, with its closed outline.
pub fn ghosts(prospect: &Prospect, table: &Table) -> Vec<(Swath, Vec<Point>)> {
    let standing = table.markers_of(&table.stage.rules[prospect.rule].id).filter_map(|marker| table.swath(marker));
    let standing: Vec<Swath> = standing.collect();
    let mut swaths: Vec<&Swath> = prospect.certain().collect();
    let arrivals = prospect.certain_markers().filter(|swath| !standing.contains(swath));
    let unstruck: Vec<_> = arrivals.filter(|new| swaths.iter().all(|old| old.footprint != new.footprint)).collect();
    swaths.extend(unstruck);
    let outline = |swath: &Swath| {
        let covered = standing.iter().any(|old| old.footprint == swath.footprint);
        (*swath, swept(&corners(swath.footprint), swath.step, if covered { INSET } else { 0.0 }))
    };
    swaths.into_iter().map(outline).collect()
}

/// A convex clockwise outline, drawn in by some inches and stretched back along the step that brought it there.
fn swept(corners: &[Point], step: Point, inset: f64) -> Vec<Point> {
    let count = corners.len();
    let inward = |side: usize| (corners[(side + 1) % count] - corners[side % count]).unit().right();
    let ends = (0..=count).flat_map(|index| {
        let (before, after) = (inward(index + count - 1), inward(index));
        let corner = corners[index % count] + (before + after) * (inset / (1.0 + before.dot(after)));
        [before, after].map(|inward| if inward.dot(step) > 0.0 { corner - step } else { corner })
    });
    let mut outline: Vec<Point> = ends.collect();
    outline.dedup();
    outline
}

fn arrow(drape: &mut Drape, from: Point, to: Point, paint: Paint) {
    const HEAD: f64 = 0.8;
    let way = (to - from).unit();
    if from.distance(to).0 > HEAD {
        let (neck, side) = (to - way * HEAD, way.right() * HEAD * 0.45);
        drape.line(&[from, neck], paint, Pen::Solid);
        drape.patch(neck.lerp(to, 0.3), &[neck - side, neck + side, to], paint);
    }
}
