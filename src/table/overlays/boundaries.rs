//! The lines that rules are judged by: objectives, hazards, and what is selected or in the way.

use super::{Pen, Sheet, drape_circle, drape_oblong};
use crate::palette::{self, DANGER, GOLD, WHITE};
use crate::play::{Intent, Play};
use crate::table::hazards::HazardMarker;
use crate::table::kit::Paint;
use crate::table::space::{flat, world};
use bevy::prelude::*;
use farside_engine::game::{Needs, Offer, Scope, Token, TokenKind, UnitId};
use farside_engine::geometry::{Circle, Point};

/// Each objective's outline, in the colour of whoever holds it; each token's reach; and where hazards are sure to strike next.
pub(super) fn draw_standing_rules(mut sheet: Sheet<u64>, play: Res<Play>) {
    let (table, board) = (play.shown.table(), play.shown.table().board());
    sheet.show(play.revision, |kit| {
        for objective in &table.stage.objectives {
            let paint = Paint::of(table.claims(objective).leader().map_or(GOLD, palette::banner));
            match objective.scope {
                Scope::Within(distance) => {
                    drape_circle(kit, board, Circle::new(objective.at, distance.0), paint, Pen::Solid)
                }
                Scope::Area(half) => drape_oblong(kit, board, objective.at, half - Point::new(0.1, 0.1), paint),
            }
        }
        for token in &table.tokens {
            let paint =
                Paint::of(if token.kind == TokenKind::Mine { palette::banner(table.side(token.owner)) } else { WHITE });
            drape_circle(
                kit,
                board,
                Circle::new(token.at, Token::RADIUS + token.reach.0),
                paint.alpha(0.7),
                Pen::Dashed,
            );
        }
        for prospect in &play.forecast.prospects {
            let Some(hazard) = &table.stage.rules[prospect.rule].hazard else { continue };
            for stroke in prospect.certain() {
                drape_circle(
                    kit,
                    board,
                    Circle::new(stroke.footprint.centre(), hazard.radius(board)),
                    Paint::of(hazard.look.color().0),
                    Pen::Dashed,
                );
            }
        }
    });
}

pub(super) fn draw_hazards(mut sheet: Sheet<Vec<Point>>, markers: Query<(&HazardMarker, &Transform)>, play: Res<Play>) {
    let board = play.shown.table().board();
    sheet.show(markers.iter().map(|(_, place)| flat(place.translation)).collect(), |kit| {
        for (marker, place) in &markers {
            let (paint, circle) =
                (Paint::of(marker.look.color().0), Circle::new(flat(place.translation), marker.radius.into()));
            drape_circle(kit, board, circle, paint.times(1.2), Pen::Solid);
        }
    });
}

type Marks = (u64, Vec<UnitId>, Option<UnitId>, Option<UnitId>, Option<usize>);

/// Rings under the units that can act or are pointed at, and the terrain that is spoiling a shot.
pub(super) fn draw_marks(mut sheet: Sheet<Marks>, play: Res<Play>, intent: Res<Intent>) {
    let (table, board) = (play.shown.table(), play.shown.table().board());
    let mut ready: Vec<UnitId> = match intent.selected.zip(intent.verb.filter(|verb| verb.needs() == Needs::Friend)) {
        Some((unit, verb)) => play.shown.targets(Offer { unit, verb }),
        None => intent.usable.iter().map(|offer| offer.unit).collect(),
    };
    ready.dedup();
    let volley = intent.proposal.as_ref().and_then(|proposal| proposal.preview.volley.as_ref());
    let (target, obstacle) = (volley.map(|volley| volley.target), volley.and_then(|volley| volley.sight.obstacle));
    sheet.show((play.revision, ready.clone(), intent.selected, target, obstacle), |kit| {
        for unit in table.in_play() {
            let (color, pen) = match Some(unit) {
                selected if selected == intent.selected => (WHITE, Pen::Solid),
                aimed_at if aimed_at == target => (DANGER, Pen::Solid),
                _ if ready.contains(&unit) => (WHITE, Pen::Dashed),
                _ => continue,
            };
            for (_, base) in table.bases(unit) {
                drape_circle(kit, board, Circle { radius: base.radius + 0.2, ..base }, Paint::of(color), pen);
            }
        }
        if let Some(patch) = obstacle.and_then(|index| board.patches().get(index)) {
            let centre = patch.footprint.centre();
            let outline = |height: f64| -> Vec<Vec3> {
                let points = patch.footprint.outline(20).into_iter().rev();
                points.map(|point| world(point + (point - centre).unit() * 0.12, height)).collect()
            };
            let paint = Paint::of(DANGER).alpha(0.5);
            kit.band(&outline(0.0), &outline(patch.top + 0.12), [paint; 2]);
            kit.face(&outline(patch.top + 0.12), paint);
        }
    });
}
