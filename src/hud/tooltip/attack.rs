//! An attack's weapons, their modifiers and the odds.

use super::WIDTH;
use crate::hud::theme::{ACCENT, GOOD, MUTED, TEXT};
use crate::hud::widgets::warning;
use crate::hud::widgets::{self, muted, prose, sentence, strong};
use crate::play::Proposal;
use crate::play::Riposte;
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Sense, Ui, vec2};
use farside_engine::board::Cover;
use farside_engine::figure::percent;
use farside_engine::game::Table;
use farside_engine::game::{Odds, ShotLine, Stat, Verb, Volley};

pub fn heading(ui: &mut Ui, table: &Table, proposal: &Proposal, volley: &Volley) {
    let cover = table.stage.ruleset.words().cover[volley.sight.cover as usize];
    ui.label(strong(format!("{}: {}", proposal.action.verb, table.name(volley.target)), 14.0));
    let touching = proposal.action.verb == Verb::Smash && proposal.preview.refusal.is_none();
    ui.label(muted(match volley.spotter {
        Some(spotter) => format!("Spotted by {}", table.name(spotter)),
        None if touching => "Within reach".into(),
        // Each of a squadron's weapons has its own nearest model, and says what cover that gives.
        None if table.piece(proposal.action.unit).standing().count() > 1 && volley.sight.cover != Cover::Hidden => {
            format!("{} away", volley.distance)
        }
        None => format!("{} away, {cover}", volley.distance),
    }));
}

pub fn shots(ui: &mut Ui, table: &Table, proposal: &Proposal, volley: &Volley) {
    let words = table.stage.ruleset.words();
    let repeats_refusal =
        |shot: &&ShotLine| shot.dice.as_ref().err().is_some_and(|refusal| Some(*refusal) == proposal.preview.refusal);
    for shot in volley.shots.iter().filter(|shot| !repeats_refusal(shot)) {
        ui.horizontal(|ui| {
            let aside =
                if shot.target == volley.target { String::new() } else { format!(" at {}", table.name(shot.target)) };
            ui.label(strong(format!("{}{aside}", shot.weapon), 12.0).color(if shot.dice.is_ok() {
                TEXT
            } else {
                MUTED
            }));
            if let Ok((pool, defence)) = &shot.dice {
                let need = if defence.count() > 1 { format!("{} {defence}+", words.dice_do) } else { "no roll".into() };
                let dice = format!("{}, {need}", widgets::dice(pool.count()));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(prose(dice).size(12.0)));
            }
        });
        match &shot.dice {
            Ok((pool, defence)) => {
                let then =
                    shot.then.iter().map(|Stat { name, figure, suffix }| format!("{name}\u{a0}{figure}{suffix}"));
                then.reduce(|a, b| a + ", " + &b).into_iter().for_each(|then| drop(ui.label(prose(then).small())));
                let figures = [("dice", pool), (words.dice_do, defence)].into_iter();
                let figures = figures.chain(shot.then.iter().map(|stat| (stat.name, &stat.figure)));
                for (name, figure) in figures.filter(|(_, figure)| figure.terms.len() > 1) {
                    ui.label(muted(format!("{}: {}", sentence(name), figure.working())));
                }
            }
            Err(refusal) => drop(ui.label(muted(sentence(&refusal.explain(table))))),
        }
    }
    for odds in &volley.odds {
        if odds.target != volley.target {
            let friend = table.side(odds.target) == table.side(proposal.action.unit);
            let line = format!("{}: {odds}", table.name(odds.target));
            ui.label(if friend { warning(line) } else { prose(line) }.small());
            continue;
        }
        ui.separator();
        ui.label(strong(odds.to_string(), 13.0).color(ACCENT));
        histogram(ui, odds);
        if let Some(shove) = odds.shove {
            let result = match (shove.drag, shove.fatal) {
                (false, true) => "to shove it over the edge",
                (false, false) => "to shove it back",
                (true, true) => "to drag it over the edge",
                (true, false) => "to drag it nearer",
            };
            ui.label(strong(format!("{} {result}", percent(shove.chance)), 12.5).color(GOOD));
        }
    }
}

pub fn riposte(ui: &mut Ui, table: &Table, Riposte { dealt, taken }: &Riposte) {
    ui.separator();
    ui.label(widgets::caption("If it returns fire"));
    ui.label(prose(format!("{}: {dealt}", table.name(dealt.target))).small());
    if let Some(taken) = taken {
        ui.label(prose(format!("{}: {taken}", table.name(taken.target))).small());
        ui.label(muted(format!("Unless {} loses its guns or its aim first.", table.name(dealt.target))));
    }
}

/// The chance of each amount of damage.
fn histogram(ui: &mut Ui, odds: &Odds) {
    let shown = odds.damage.iter().rposition(|chance| *chance >= 0.002).map_or(1, |last| last + 1);
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 54.0), Sense::hover());
    let (pitch, tallest) = ((WIDTH / shown as f32).min(34.0), odds.damage.iter().copied().fold(1e-9, f64::max));
    let (floor, font) = (rect.bottom() - 13.0, egui::FontId::proportional(10.0));
    for (points, chance) in odds.damage.iter().enumerate().take(shown) {
        let (middle, top) =
            (rect.left() + pitch * (points as f32 + 0.5), floor - 1.0 - (chance / tallest) as f32 * 27.0);
        let bar = Rect::from_x_y_ranges(middle - pitch * 0.4..=middle + pitch * 0.4, top..=floor);
        ui.painter().rect_filled(bar, 1.5, if points == 0 { MUTED } else { ACCENT });
        if pitch > 13.0 || points % 2 == 0 {
            ui.painter().text(egui::pos2(middle, floor + 1.0), Align2::CENTER_TOP, points, font.clone(), MUTED);
        }
        if *chance >= 0.005 && (pitch > 24.0 || *chance == tallest) {
            ui.painter().text(egui::pos2(middle, top), Align2::CENTER_BOTTOM, percent(*chance), font.clone(), TEXT);
        }
    }
}
