//! A study's verdict, its progress, and the tabs of figures under them.

use super::bench::{Bench, Errand, Run};
use super::{charts, games, map};
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, GOOD, MUTED};
use crate::hud::widgets::{muted, player_name, strong};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_ai::lab::Study;
use farside_engine::game::Side;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Wins,
    Losses,
    Weapons,
    Map,
    Games,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Wins, "Who wins"),
    (Tab::Losses, "What does the harm"),
    (Tab::Weapons, "Weapons"),
    (Tab::Map, "Where units die"),
    (Tab::Games, "The games"),
];

#[derive(Default)]
pub struct View {
    tab: Tab,
    arm: usize,
    /// Whose losses the map shows.
    mapped: Option<Side>,
    listed: games::Filter,
}

impl View {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, desk: &mut Desk) {
        let Some(digest) = bench.result.clone() else { return };
        let study = &digest.study;
        ui.spacing_mut().interact_size.y = 26.0;
        status(ui, study, bench, desk);
        ui.separator();
        if study.games() == 0 {
            *self = Self { arm: study.compared().map_or(0, |_| 1), ..Self::default() };
            ui.label(strong(
                if bench.running.is_some() { "Playing the first games…" } else { &digest.verdict.headline },
                20.0,
            ));
            return;
        }
        ui.label(strong(&digest.verdict.headline, 20.0).color(ACCENT));
        egui::ScrollArea::vertical().id_salt("verdict").max_height(120.0).show(ui, |ui| {
            digest.verdict.details.iter().for_each(|line| _ = ui.label(RichText::new(line).size(14.0)));
        });
        ui.add_space(6.0);
        self.arm = self.arm.min(study.arms.len() - 1);
        ui.horizontal(|ui| {
            TABS.into_iter().for_each(|(tab, name)| _ = ui.selectable_value(&mut self.tab, tab, strong(name, 13.0)));
            if study.arms.len() > 1 && self.tab != Tab::Wins {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let picker = egui::ComboBox::from_id_salt("arm").width(200.0).height(480.0).truncate();
                    picker.show_index(ui, &mut self.arm, study.arms.len(), |arm| &study.arms[arm].label);
                });
            }
        });
        ui.separator();
        let arm = &study.arms[self.arm];
        match self.tab {
            Tab::Wins => digest.wins.show(ui, study),
            Tab::Losses => charts::causes(ui, study, arm),
            Tab::Weapons => charts::weapons(ui, study, arm),
            Tab::Map => map::show(ui, &digest, self.arm, &mut self.mapped),
            Tab::Games => {
                let wanted = games::show(ui, study, arm, &mut self.listed, bench.errand());
                wanted.into_iter().for_each(|number| bench.replay(self.arm, number, desk));
            }
        }
    }
}

fn status(ui: &mut Ui, study: &Study, bench: &mut Bench, desk: &Desk) {
    let [first, second] = study.rota.players.0.map(player_name);
    let each = if study.arms.len() > 1 { " of each" } else { "" };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(run) = &bench.running {
                if ui.button("Cancel").on_hover_text("The games so far are kept").clicked() {
                    run.cancel();
                }
                ui.add(progress(run, study.games()).desired_width(300.0));
            } else if bench.errand() == Some(Errand::Save) {
                ui.label("Saving…");
            } else if study.games() > 0 && bench.errand() != Some(Errand::Open) {
                if ui.button("Save as JSON and CSV").clicked() {
                    bench.save();
                }
                if ui.button("Play as many again").on_hover_text("They are added to these").clicked() {
                    bench.double(desk);
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let about = format!("{}: {} games{each}, {first} against {second}", study.scenario, study.games());
                ui.add(egui::Label::new(RichText::new(about).color(MUTED)).truncate());
            });
        });
    });
    bench.saved.iter().for_each(|folder| _ = ui.label(muted(format!("Saved in {}", folder.display())).color(GOOD)));
}

fn progress(run: &Run, done: usize) -> egui::ProgressBar {
    let (fresh, left) = (done.saturating_sub(run.earlier), run.games.saturating_sub(done));
    let seconds = run.began.elapsed().as_secs_f64() * left as f64 / fresh.max(1) as f64;
    let time = match seconds {
        _ if fresh == 0 => String::new(),
        ..90.0 => format!(", about {seconds:.0} s left"),
        _ => format!(", about {:.0} min left", seconds / 60.0),
    };
    egui::ProgressBar::new(done as f32 / run.games.max(1) as f32).text(format!("{done} of {}{time}", run.games))
}
