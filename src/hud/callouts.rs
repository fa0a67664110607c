//! Dice and their results, shown for a moment beside the unit that they concern.

use super::signs::Signs;
use super::sketch::Canvas;
use super::theme::{ACCENT, DANGER, GOOD, MUTED, TEXT, bold, color};
use super::widgets::{paint_die, side_color};
use crate::pacing::Pacing;
use crate::play::{Heard, Play, Salvo, Victim};
use crate::table::{Cue, Cut, heart, on_ground};
use crate::{bars, palette};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, vec2};
use farside_engine::game::{Die, Event, Fate, News, Status, UnitId, Verb, narrate};
use std::sync::OnceLock;

const SECONDS: f32 = 1.7;
const DIE: f32 = 19.0;
const DICE_IN_A_ROW: usize = 10;

struct Callout {
    /// None for a banner across the screen.
    place: Option<Vec3>,
    /// It stands over its place, and is not one of the list below it.
    overhead: bool,
    text: String,
    ink: Color32,
    dice: Vec<Die>,
    age: f32,
    /// It sums up the salvo under way.
    growing: bool,
    /// Its top, from its place on the screen, once it has been drawn. It stays there when its neighbours go.
    berth: OnceLock<egui::Vec2>,
}

#[derive(Resource, Default)]
pub struct Callouts(Vec<Callout>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Callouts>().add_systems(Update, gather.in_set(crate::app::Frame::Cue));
}

fn gather(
    mut callouts: ResMut<Callouts>,
    (mut cues, mut cuts): (MessageReader<Cue>, MessageReader<Cut>),
    play: Res<Play>,
    time: Res<Time>,
    (mut pacing, mut salvo): (ResMut<Pacing>, Local<Option<Salvo>>),
) {
    let (table, cut) = (play.shown.table(), cuts.read().count() > 0);
    callouts.0.retain_mut(|callout| {
        pacing.keep_drawing();
        callout.age += time.delta_secs();
        callout.age < SECONDS && !cut
    });
    salvo.take_if(|_| cut);
    let beside = |unit: UnitId| Some(on_ground(table.whereabouts(unit), table.board()));
    let upon = |piece: usize| table.board().scenery().get(piece).map(|piece| on_ground(piece.at, table.board()));
    for Cue(record) in cues.read() {
        let heard = Salvo::hear(&mut salvo, &record.event);
        if let Some(salvo) = salvo.as_ref().filter(|_| heard != Heard::Apart) {
            let place = match salvo.at {
                Victim::Unit(unit) => beside(unit),
                Victim::Scenery(piece) => upon(piece),
            };
            let text = format!("{}: {}", salvo.weapon, salvo.result(table));
            let ink = if salvo.lost > 0 { color(palette::STRUCTURE) } else { MUTED };
            callouts.0.retain(|callout| !callout.growing || heard == Heard::Began);
            callouts.0.iter_mut().for_each(|callout| callout.growing = false);
            callouts.0.push(Callout { growing: true, ..Callout::new(place, text, ink, salvo.dice.clone()) });
            continue;
        }
        let line = narrate(record, table);
        let told = || line.as_ref().map_or(String::new(), |line| line.text.clone());
        let (place, text, ink) = match record.event {
            Event::RoundBegan { .. } => (None, told(), ACCENT),
            Event::RolledOff { .. } | Event::Initiative { .. } | Event::GroupBegan { .. } | Event::Passed { .. }
                if line.is_some() =>
            {
                // Banners hide the far side of the table, so only dice outstay the next one.
                callouts.0.retain(|older| older.place.is_some() || !older.dice.is_empty() || older.ink == ACCENT);
                (None, told(), line.as_ref().and_then(|line| line.side).map_or(TEXT, side_color))
            }
            Event::HazardPlaced { at, .. } => (Some(on_ground(at, table.board())), told(), TEXT),
            Event::HazardStruck { unit } | Event::Collided { unit, .. } => (beside(unit), told(), TEXT),
            Event::FlightTested { unit, model, passed, .. } => {
                // The roll that was just called out moves to the aircraft that made it.
                let dice = callouts.0.pop().map_or(Vec::new(), |roll| roll.dice);
                let dice = dice.into_iter().map(|die| Die { passed: Some(passed), ..die }).collect();
                let (text, ink) = if passed { ("Stays up", GOOD) } else { ("Goes down", DANGER) };
                let place = heart(table, unit, model);
                callouts.0.push(Callout { overhead: true, ..Callout::new(place, text.into(), ink, dice) });
                continue;
            }
            Event::Attacked { target, ref weapon, .. } => (beside(target), weapon.clone(), TEXT),
            Event::Rolled { unit: Some(unit), ref purpose, need, total, .. } => {
                let amount = || total.map_or(purpose.to_string(), |total| format!("{purpose}: {total}"));
                (beside(unit), need.map_or_else(amount, |need| format!("{need}+ {purpose}")), GOOD)
            }
            Event::Damaged { unit, lost, .. } => {
                let parts = [(lost.armor, "Armor"), (lost.structure, table.stage.ruleset.words().structure)]
                    .into_iter()
                    .filter(|(points, _)| *points > 0);
                let text = parts.map(|(points, name)| format!("−{points} {name}")).collect::<Vec<_>>().join("  ");
                (beside(unit), text, color(if lost.structure > 0 { palette::STRUCTURE } else { palette::ARMOR }))
            }
            Event::LockedOn { target, .. } => (beside(target), "Locked On".into(), DANGER),
            Event::FireAnswered { unit, attack: Some(_) } if !play.progress.begun.is_empty() => {
                (beside(unit), "Reaction fire".into(), ACCENT)
            }
            Event::SceneryWorn { piece, lost: lost @ 1.., .. } => {
                (upon(piece), format!("−{lost} DP"), color(palette::STRUCTURE))
            }
            Event::Collapsed { piece, ref ruin } => {
                (upon(piece), if ruin.rough { "It collapses!" } else { "Destroyed" }.into(), DANGER)
            }
            Event::Objective { objective, news } => {
                let bearer = if let News::TakenHome(unit) = news { beside(unit) } else { None };
                (bearer.or(Some(on_ground(table.place_of(objective), table.board()))), told(), ACCENT)
            }
            Event::Awarded { side, .. } => (None, told(), side_color(side)),
            Event::FireAnswered { unit, attack: Some(_) } => (beside(unit), "Returning fire".into(), ACCENT),
            Event::ActivationBegan { unit, overdrive: true, .. } => (beside(unit), "Overdrive".into(), ACCENT),
            Event::CriticalDamage { unit, ref effect } => (beside(unit), format!("Critical: {effect}"), DANGER),
            Event::Marked { unit, status } if status != Status::Activated => {
                (beside(unit), status.to_string(), if status.is_harmful() { DANGER } else { GOOD })
            }
            Event::Linked { link } => (beside(link.to), link.kind.words().0.into(), DANGER),
            Event::Spotted { spotter: unit, .. }
            | Event::Mended { unit, .. }
            | Event::Restocked { unit, .. }
            | Event::Commanded { unit, .. } => (beside(unit), told(), GOOD),
            Event::Used { unit, verb: Verb::Vent, .. } => (beside(unit), "Coolant".into(), GOOD),
            Event::Destroyed { fate: Fate::Trapped, .. } => continue,
            Event::Destroyed { unit, fate: Fate::Fell, .. } => (beside(unit), "Over the edge!".into(), DANGER),
            Event::Destroyed { unit, .. } if !table.piece(unit).alive() => (beside(unit), "Destroyed".into(), DANGER),
            Event::Scored { side, objective, .. } => (
                Some(on_ground(table.stage.objectives[objective].at, table.board())),
                "+1 point".into(),
                side_color(side),
            ),
            _ => continue,
        };
        callouts.0.push(Callout::new(place, text, ink, line.map_or(Vec::new(), |line| line.dice)));
    }
}

impl Callout {
    fn new(place: Option<Vec3>, text: String, ink: Color32, dice: Vec<Die>) -> Self {
        Self { place, overhead: false, text, ink, dice, age: 0.0, growing: false, berth: OnceLock::new() }
    }

    fn text_size(&self) -> f32 {
        if self.place.is_some() { 13.0 } else { 18.0 }
    }

    fn size(&self, canvas: &Canvas) -> egui::Vec2 {
        let words = canvas.painter.layout_no_wrap(crate::settings::localized(&self.text), bold(self.text_size()), TEXT);
        let width = (words.size().x + 12.0).max(self.dice.len().min(DICE_IN_A_ROW) as f32 * (DIE + 2.0));
        vec2(width, self.text_size() + 10.0 + self.dice.len().div_ceil(DICE_IN_A_ROW) as f32 * (DIE + 3.0))
    }

    fn draw(&self, canvas: &Canvas, place: Rect) {
        let top = place.center_top() + vec2(0.0, self.text_size() * 0.8);
        canvas.label(top, &self.text, self.text_size(), self.ink);
        for (down, row) in self.dice.chunks(DICE_IN_A_ROW).enumerate() {
            for (across, die) in row.iter().enumerate() {
                let offset = vec2(
                    (across as f32 + 0.5 - row.len() as f32 / 2.0) * (DIE + 2.0),
                    self.text_size() + 10.0 + down as f32 * (DIE + 3.0),
                );
                paint_die(&canvas.painter, Rect::from_center_size(top + offset, vec2(DIE, DIE)), *die);
            }
        }
    }
}

impl Callouts {
    /// For a small picture, in which each finds room among the other signs. Banners are left out.
    pub fn draw_among(&self, canvas: &Canvas, signs: &mut Signs) {
        for callout in &self.0 {
            let Some(anchor) = callout.place.and_then(|place| canvas.point(place)) else { continue };
            let at = |offset| Align2::CENTER_TOP.anchor_size(anchor + offset, callout.size(canvas));
            let place = at(*callout.berth.get_or_init(|| signs.gap(canvas, at(vec2(0.0, 16.0))).center_top() - anchor));
            callout.draw(canvas, signs.keep(place));
        }
    }

    /// Each goes below its place and below any older one that is in the way; or above, where there is no room below.
    pub fn draw(&self, canvas: &Canvas, bar: f32) {
        let (screen, mut placed) = (canvas.painter.clip_rect(), Vec::new());
        for callout in &self.0 {
            let banner = screen.center_top() + vec2(0.0, bar);
            let Some(anchor) = callout.place.map_or(Some(banner), |place| canvas.point(place)) else { continue };
            let (align, offset) = match () {
                _ if callout.overhead => (Align2::CENTER_BOTTOM, -10.0),
                _ if anchor.y > screen.bottom() - bars::BOTTOM - 130.0 => (Align2::CENTER_BOTTOM, -88.0),
                _ => (Align2::CENTER_TOP, 23.0),
            };
            let first = align.anchor_size(anchor + vec2(0.0, offset), callout.size(canvas));
            let berth = *callout.berth.get_or_init(|| clear_of(&placed, first, offset).center_top() - anchor);
            let place = clear_of(&placed, Align2::CENTER_TOP.anchor_size(anchor + berth, first.size()), offset);
            callout.draw(canvas, place);
            placed.push(place);
        }
    }
}

/// Slides a place down, or up if `way` is negative, until it covers none of the others.
fn clear_of(others: &[Rect], mut place: Rect, way: f32) -> Rect {
    while let Some(other) = others.iter().find(|other| other.intersects(place.shrink(0.5))) {
        let step = if way < 0.0 { other.top() - place.bottom() } else { other.bottom() - place.top() };
        place = place.translate(vec2(0.0, step));
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_callout_slides_past_all_that_are_in_its_way_and_no_others() {
        let at = |x: f32, y: f32| Rect::from_min_size(egui::pos2(x, y), vec2(100.0, 20.0));
        let others = [at(60.0, 30.0), at(0.0, 10.0), at(300.0, 50.0)];
        assert_eq!(clear_of(&others, at(10.0, 5.0), 1.0), at(10.0, 50.0));
        assert_eq!(clear_of(&others, at(10.0, 35.0), -1.0), at(10.0, -10.0));
    }
}
