//! Scenery that takes damage and collateral tokens, and collapses.

use super::{Dropzone, Resolver};
use crate::board::{Fabric, Obstacle, Scenery, SceneryLook};
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail, Figure};
use crate::game::{Event, Gait, Mark, News, Referee, UnitId, Wear};
use crate::geometry::{Circle, Inches, Point};

/// A piece that starts with fewer DP just vanishes.
const LEAST_TO_COLLAPSE: u8 = 10;

impl Dropzone {
    pub(super) fn building_of(&self, unit: UnitId) -> Option<usize> {
        self.table.piece(unit).post.map(|post| post.building)
    }

    pub(super) fn share_a_building(&self, one: UnitId, other: UnitId) -> bool {
        self.building_of(one).is_some() && self.building_of(one) == self.building_of(other)
    }

    /// The piece that a mark is, or is inside.
    pub(super) fn piece_holding(&self, mark: Mark) -> Option<usize> {
        match mark {
            Mark::Model(unit, _) => self.building_of(unit),
            Mark::Scenery(piece) => Some(piece),
        }
    }

    /// Those that can be harmed, and have any part in an area.
    pub(super) fn pieces_in(&self, area: Circle) -> impl Iterator<Item = usize> {
        let board = self.table.board();
        let near = board.patches_in(Circle { radius: area.radius + crate::geometry::TOLERANCE, ..area }.bounds());
        near.filter(move |(index, patch)| {
            board.scenery().get(*index).is_some_and(|piece| piece.fabric.dp > 0)
                && patch.footprint.distance_to(area.centre) <= area.radius
        })
        .map(|(index, _)| index)
    }

    pub(super) fn destructible_at(&self, at: Point) -> Option<usize> {
        self.pieces_in(Circle::new(at, 0.0)).next()
    }

    /// The piece that can be garrisoned at a point.
    pub(super) fn garrison_at(&self, at: Point) -> Option<usize> {
        let board = self.table.board();
        board.piece_at(at).filter(|piece| board.scenery()[*piece].fabric.garrison)
    }
}

impl Resolver<'_> {
    pub(super) fn wear_down(&mut self, piece: usize, damage: u8, tokens: u8) {
        let (left, before) = (self.game.dp_of(Mark::Scenery(piece)), self.table().wear[piece]);
        if left == 0 || (damage, tokens) == (0, 0) {
            return;
        }
        let lost = damage.min(left);
        let wear = Wear { lost: before.lost + lost, tokens: before.tokens.saturating_add(tokens) };
        self.emit(Event::SceneryWorn { piece, lost, wear });
        if lost == left {
            self.collapse(piece);
        }
    }

    pub(super) fn resolve_tokens(&mut self, piece: usize) {
        let (tokens, flammable) =
            (self.table().wear[piece].tokens, self.table().board().scenery()[piece].fabric.flammable);
        if tokens == 0 {
            return;
        }
        let energy = if flammable { 2 } else { 4 };
        let inside: Vec<UnitId> = self.table().garrison(piece).collect();
        let staying = self.pelt_with_tokens(Mark::Scenery(piece), tokens, energy).telling;
        if self.game.dp_of(Mark::Scenery(piece)) > 0 && staying != tokens {
            self.emit(Event::SceneryWorn {
                piece,
                lost: 0,
                wear: Wear { tokens: staying, ..self.table().wear[piece] },
            });
        }
        if let Some(squad) = inside.get(if inside.len() > 1 { self.draw_tile(inside.len()) } else { 0 }) {
            self.pelt_with_tokens(Mark::Model(*squad, 0), tokens, energy);
        }
    }

    fn collapse(&mut self, piece: usize) {
        let standing = self.table().board().scenery()[piece].clone();
        let (footprint, Fabric { dp, armour, .. }) = (standing.footprint(), standing.fabric);
        let (inside, heavy): (Vec<UnitId>, _) = (self.table().garrison(piece).collect(), dp >= LEAST_TO_COLLAPSE);
        let outside = self.game.grounded_in(Circle::new(standing.at, f64::INFINITY));
        let table = self.table();
        let buried = (0..table.prizes.len()).filter(|objective| {
            let prize = &table.prizes[*objective];
            let carried = prize.holder.is_some() && table.stage.mission.has_cargo();
            heavy && !prize.gone && !carried && footprint.contains(prize.at)
        });
        let buried: Vec<usize> = buried.collect();
        let ruin = Scenery {
            look: SceneryLook::Rubble,
            kind: Obstacle::Flat,
            height: Inches(0.1),
            rough: heavy,
            fabric: Fabric::default(),
            ..standing
        };
        self.emit(Event::Collapsed { piece, ruin });
        self.emit_all(buried.into_iter().map(|objective| Event::Objective { objective, news: News::Destroyed }));
        inside.iter().for_each(|unit| self.set_down(*unit, footprint, Gait::Fled));
        // A skimmer that was on top of it may have come down against another wall.
        self.clear_the_ground(None);
        if !heavy {
            return;
        }
        let hits = self.d3s(None, "for the collapse", 1);
        for (unit, model) in outside {
            let (base, rolled) = (self.table().base(unit, model), Figure::new(Detail::Bare, hits, ""));
            let reach = self.game.modified(unit, Quantity::CollapseReach, Occasion::default(), rolled);
            if Inches(footprint.distance_to(base.centre) - base.radius).within(Inches(reach.value)) {
                self.pelt("Collapse", Mark::Model(unit, model), hits, armour, |blow| blow);
            }
        }
        let hits = if inside.is_empty() { 0 } else { self.d3s(None, "for those inside", 2) };
        for unit in inside {
            for model in 0..self.table().piece(unit).models.len() {
                self.pelt("Collapse", Mark::Model(unit, model), hits, armour, |blow| blow);
            }
        }
    }
}
