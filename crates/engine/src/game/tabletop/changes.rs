//! How each event changes the table.

use crate::environment::Marker;
use crate::game::{Affliction, Event, Lasting, Outcome, Record, Scoring, Stage, Status, Table, UnitId, Wear};
use std::sync::Arc;

impl Table {
    fn restage(&mut self) -> &mut Stage {
        self.first_stage.get_or_insert_with(|| self.stage.clone());
        Arc::make_mut(&mut self.stage)
    }

    fn set_fate(&mut self, unit: UnitId, model: usize, fate: Option<crate::game::Fate>) {
        let scorer = self.side(unit).other();
        let before = self.cost_destroyed()[scorer] as i64;
        self.pieces[unit.0].models[model].fate = fate;
        if self.stage.mission.scoring == Scoring::Attrition {
            let change = self.cost_destroyed()[scorer] as i64 - before;
            self.score[scorer] = self.score[scorer].saturating_add_signed(change as i32);
        }
    }

    pub(crate) fn apply(&mut self, Record { event, rule, .. }: &Record) {
        match *event {
            Event::RoundBegan { round } => self.round = round,
            Event::TurnPassed { to } => self.turn = to,
            Event::OrderTaken { .. } => self.orders = self.orders.saturating_add(1),
            Event::Moved { unit, ref tracks, facing, .. } => {
                let piece = &mut self.pieces[unit.0];
                (piece.deployed, piece.post, piece.facing) = (true, None, facing);
                for track in tracks {
                    piece.models[track.model].at = track.end();
                }
            }
            Event::Garrisoned { unit, post } => self.pieces[unit.0].post = Some(post),
            Event::Withdrew { unit, berth, ref seats } => {
                let piece = &mut self.pieces[unit.0];
                (piece.deployed, piece.post, piece.berth) = (false, None, berth);
                seats.iter().for_each(|(model, seat)| piece.models[*model].seat = *seat);
            }
            Event::SceneryWorn { piece, wear, .. } => self.wear[piece] = wear,
            Event::Collapsed { piece, ref ruin } => {
                self.wear[piece] = Wear::default();
                self.restage().board = self.board().with_scenery(piece, ruin.clone());
            }
            Event::SceneryAdded { ref scenery } => {
                self.restage().board = self.board().with_scenery(self.wear.len(), scenery.clone());
                self.wear.resize(self.board().scenery().len(), Wear::default());
            }
            Event::Objective { objective, news } => self.prizes[objective].hear(news),
            Event::Awarded { side, points, .. } => self.score[side] = self.score[side].saturating_add(points),
            Event::Turned { unit, facing } => self.pieces[unit.0].facing = facing,
            Event::Damaged { unit, model, left, .. } => self.pieces[unit.0].models[model].health = left,
            Event::Destroyed { unit, model, fate } => self.set_fate(unit, model, Some(fate)),
            Event::Mended { unit, model, health } => {
                self.pieces[unit.0].models[model].health = health;
                self.set_fate(unit, model, None);
            }
            Event::Linked { link } => self.links.push(link),
            Event::Unlinked { link } => self.links.retain(|held| *held != link),
            Event::TokenPlaced { token } => {
                self.tokens_placed = self.tokens_placed.saturating_add(1);
                self.tokens.push(token);
            }
            Event::TokenMoved { token, to } => {
                self.tokens.iter_mut().filter(|held| held.id == token.id).for_each(|held| held.at = to)
            }
            Event::TokenRemoved { token } => self.tokens.retain(|held| held.id != token.id),
            Event::Joined { ref recruits } => {
                self.pieces.extend(recruits.miniatures().map(|miniature| miniature.opening.clone()));
                self.restage().cast.extend(recruits.miniatures().cloned());
            }
            Event::RuleAdded { ref rule } => {
                let rules = &mut self.restage().rules;
                match rules.iter_mut().find(|old| old.id == rule.id) {
                    Some(old) => *old = *rule.clone(),
                    None => rules.push(*rule.clone()),
                }
            }
            Event::GroundChanged { ref tiles, ground } => {
                self.restage().board = self.board().with_ground(tiles, ground)
            }
            Event::ActivationBegan { unit, .. } => {
                self.afflictions.iter_mut().filter(|held| held.unit == unit).for_each(|held| held.ending = true)
            }
            Event::Afflicted { unit, lasting } | Event::Recovered { unit, lasting } => {
                // A unit has one Redline marker, whichever rule gave it.
                let same = |held: &Affliction| {
                    (held.unit, held.lasting) == (unit, lasting)
                        && (lasting == Lasting::Redline || Some(&held.rule) == rule.as_ref())
                };
                self.afflictions.retain(|held| !same(held));
                let begins = rule.clone().filter(|_| matches!(event, Event::Afflicted { .. }));
                self.afflictions.extend(begins.map(|rule| Affliction { unit, rule, lasting, ending: false }));
            }
            Event::ScoreSet { side, points } => self.score[side] = points,
            Event::Marked { unit, status } => self.pieces[unit.0].statuses.push(status),
            Event::Unmarked { unit, status } => {
                self.pieces[unit.0].statuses.retain(|held| *held != status);
                self.afflictions
                    .retain(|held| (held.unit, held.lasting, status) != (unit, Lasting::Redline, Status::Redline));
            }
            Event::EdgeChosen { edge } => self.edges.extend(rule.clone().map(|rule| (rule, edge))),
            Event::HazardPlaced { marker: id, at, heading } => {
                self.markers_placed = self.markers_placed.saturating_add(1);
                self.markers.extend(rule.clone().map(|rule| Marker::new(id, rule, at, heading)));
            }
            Event::HazardMoved { marker: id, at } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.at = at);
            }
            Event::HazardResized { marker: id, growth } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.growth = growth);
            }
            Event::HazardWidened { marker: id, flanks } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.flanks = flanks);
            }
            Event::HazardSpent { marker: id } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.scar = true);
            }
            Event::HazardRemoved { marker: id, .. } => self.markers.retain(|marker| marker.id != id),
            Event::Scored { side, .. } => self.score[side] = self.score[side].saturating_add(1),
            Event::GameOver { winner, .. } => self.outcome = Some(Outcome { winner }),
            _ => {}
        }
    }
}
