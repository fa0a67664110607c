//! What each event is called out as.

use super::{Callout, Callouts, SECONDS};
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, TEXT, color};
use crate::hud::widgets::side_color;
use crate::pacing::Pacing;
use crate::palette;
use crate::play::{Heard, Play, Salvo, Victim};
use crate::table::{Cue, Cut, heart, on_ground};
use bevy::prelude::*;
use farside_engine::game::{Die, Event, Fate, News, Status, UnitId, Verb, narrate};

pub fn gather(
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
