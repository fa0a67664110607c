//! The lines that rules are judged by: objectives, areas, and what is selected or in the way.

use super::Sheet;
use super::drape::{Drape, Pen};
use crate::palette::{self, DANGER, GOLD, WHITE};
use crate::play::{Intent, Play};
use crate::table::kit::Paint;
use crate::table::models::beacons::Guise;
use bevy::prelude::*;
use farside_engine::game::{Needs, Offer, Scope, Token, TokenKind, UnitId};
use farside_engine::geometry::{Circle, Footprint, Point};

/// Each objective's outline, in the colour of whoever holds it, and each token's reach.
pub(super) fn draw_standing_rules(mut sheet: Sheet<u64>, play: Res<Play>) {
    let table = play.shown.table();
    sheet.show(play.revision, |kit| {
        let mut drape = Drape { kit, board: table.board() };
        let objectives = table.stage.objectives.iter().enumerate();
        for (index, objective) in
            objectives.filter(|(index, _)| Guise::of(table, *index).is_some_and(Guise::lies_still))
        {
            let footprint = match objective.scope {
                Scope::Within(distance) => Footprint::Round(Circle::new(table.place_of(index), distance.0)),
                Scope::Area(half) => Footprint::Oblong {
                    centre: objective.at,
                    half: half - Point::new(0.1, 0.1),
                    axis: Point::new(1.0, 0.0),
                },
            };
            let holder = table.side_holding(index);
            drape.outline(footprint, Paint::of(holder.map_or(GOLD, palette::banner)), Pen::Solid);
        }
        for token in &table.tokens {
            let paint =
                Paint::of(if token.kind == TokenKind::Mine { palette::banner(table.side(token.owner)) } else { WHITE });
            drape.circle(Circle::new(token.at, Token::RADIUS + token.reach.0), paint.alpha(0.7), Pen::Dashed);
        }
    });
}

/// Each area with a temperature of its own: red if it is warmer than the world, and icy if colder.
pub(super) fn draw_areas(mut sheet: Sheet<usize>, play: Res<Play>) {
    let stage = &play.shown.table().stage;
    sheet.show(stage.board.revision(), |kit| {
        let mut drape = Drape { kit, board: &stage.board };
        for area in &stage.areas {
            let warm = area.temperature_c > stage.world.shade_c.unwrap_or(stage.world.temperature_c);
            let (paint, footprint) = (
                Paint::of(if warm { [255, 96, 56] } else { [150, 226, 255] }),
                area.shape.footprint(area.at, area.turn),
            );
            drape.wash(footprint, paint.alpha(0.26));
            drape.outline(footprint, paint, Pen::Fine);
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
                Drape { kit, board }.circle(Circle { radius: base.radius + 0.2, ..base }, Paint::of(color), pen);
            }
        }
        if let Some(patch) = obstacle.and_then(|index| board.patches().get(index)) {
            super::reach::pick_out(kit, patch, Paint::of(DANGER));
        }
    });
}
