//! The list of a study's games, from which any can be watched.

use super::bench::Errand;
use super::charts::side_name;
use crate::hud::widgets::{muted, player_name};
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};
use farside_ai::lab::{Arm, Study};
use farside_engine::game::Side;

const ROW: f32 = 24.0;
const COLUMNS: [(&str, f32); 6] =
    [("Game", 86.0), ("Winner", 190.0), ("Score", 80.0), ("Rounds", 56.0), ("Lost", 120.0), ("Seating", 190.0)];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    /// None for a draw.
    WonBy(Option<Side>),
}

fn cell(ui: &mut Ui, column: usize, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(COLUMNS[column].1, ROW);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    });
}

/// Gives back the number of the game that is to be watched.
pub fn show(ui: &mut Ui, study: &Study, arm: &Arm, filter: &mut Filter, errand: Option<Errand>) -> Option<u64> {
    ui.spacing_mut().interact_size.y = ROW;
    ui.horizontal(|ui| {
        ui.selectable_value(filter, Filter::All, "All");
        Side::BOTH.into_iter().for_each(|side| {
            _ = ui.selectable_value(filter, Filter::WonBy(Some(side)), format!("Won by {}", study.sides[side]))
        });
        ui.selectable_value(filter, Filter::WonBy(None), "Drawn");
    });
    ui.horizontal(|ui| {
        COLUMNS
            .iter()
            .take(if study.rota.games_a_seed() > 1 { 6 } else { 5 })
            .enumerate()
            .for_each(|(column, (name, _))| cell(ui, column, |ui| _ = ui.label(muted(*name))))
    });
    let games = study.played(arm).filter(|(.., outcome)| [Filter::All, Filter::WonBy(outcome.winner)].contains(filter));
    let mut wanted = None;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, games.clone().count(), |ui, rows| {
        for (number, seating, outcome) in games.skip(rows.start).take(rows.len()) {
            let (score, lost, cost) = (outcome.score.0, outcome.lost.0, study.ruleset.words().cost_short);
            let first = (!study.rota.is_mirror())
                .then(|| format!("{} first", player_name(study.rota.seated(seating)[Side::First])));
            let seats: Vec<String> =
                first.into_iter().chain(seating.ends_swapped.then(|| "ends swapped".into())).collect();
            let texts = [
                format!("{} to {}", score[0], score[1]),
                outcome.rounds.to_string(),
                format!("{} and {} {cost}", lost[0], lost[1]),
                seats.join(", "),
            ];
            ui.horizontal(|ui| {
                cell(ui, 0, |ui| _ = ui.add(egui::Label::new(number.to_string()).truncate()));
                cell(ui, 1, |ui| match outcome.winner {
                    Some(side) => side_name(ui, study, side),
                    None => _ = ui.label("Drawn"),
                });
                (2..)
                    .zip(texts)
                    .for_each(|(column, text)| cell(ui, column, |ui| _ = ui.add(egui::Label::new(text).truncate())));
                let watch =
                    egui::Button::new(if errand == Some(Errand::Replay(number)) { "Opening…" } else { "Watch" });
                wanted = wanted.or(ui.add_enabled(errand.is_none(), watch).clicked().then_some(number));
            });
        }
    });
    wanted
}
