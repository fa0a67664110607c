//! The log: the latest of it in brief, or all of it with every die.

use super::conditions::{self, WIDTH};
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, MUTED, TEXT, color};
use crate::hud::widgets::{self, caption, muted, paint_die, prose, side_color, strong};
use crate::palette::STRUCTURE;
use crate::play::LogEntry;
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Sense, Ui, vec2};
use farside_engine::environment::Rule;
use farside_engine::game::{Die, Stage, Tone};

/// The short log lays out no more than this many of the latest lines.
const RECENT: usize = 14;
const DIE: f32 = 14.0;
const DICE_IN_A_ROW: usize = 13;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Size {
    Hidden,
    #[default]
    Recent,
    Whole,
}

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    let (size, log) = (&mut desk.view.log_size, &desk.play.log);
    super::drawer(ctx, "log", Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width(WIDTH);
        ui.horizontal(|ui| {
            ui.label(caption("Log"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding = vec2(6.0, 1.0);
                for (choice, name) in [(Size::Whole, "All"), (Size::Recent, "Recent"), (Size::Hidden, "Hide")] {
                    ui.selectable_value(size, choice, prose(name).small());
                }
            });
        });
        let (height, entries) = match size {
            Size::Hidden => return,
            Size::Recent => (170.0, &log.digest[log.digest.len().saturating_sub(RECENT)..]),
            Size::Whole => ((ctx.viewport_rect().height() - 190.0).max(300.0), &log.whole[..]),
        };
        let area = egui::ScrollArea::vertical().id_salt(*size as u8).max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
            ui.spacing_mut().interact_size.y = 14.0;
            entries.iter().for_each(|entry| line(ui, entry, &desk.play.shown.table().stage));
        });
    });
}

/// One widget, so that a roll is not split across lines.
fn row(ui: &mut Ui, dice: &[Die]) {
    let pitch = DIE + 2.0;
    let (rect, _) = ui.allocate_exact_size(vec2(pitch * dice.len() as f32, DIE), Sense::hover());
    if ui.is_rect_visible(rect) {
        for (index, die) in dice.iter().enumerate() {
            let corner = rect.min + vec2(pitch * index as f32, 0.0);
            paint_die(ui.painter(), Rect::from_min_size(corner, vec2(DIE, DIE)), *die);
        }
    }
}

pub fn line(ui: &mut Ui, LogEntry { line, rule }: &LogEntry, stage: &Stage) {
    let rule = rule.as_ref().and_then(|id| stage.rule(id));
    let ink = match line.tone {
        Tone::Heading => {
            ui.separator();
            ui.label(strong(&line.text, 12.5).color(ACCENT));
            return;
        }
        Tone::Order => line.side.map_or(TEXT, side_color),
        Tone::Detail => MUTED,
        Tone::Harm => color(STRUCTURE),
        Tone::Environment => rule.map_or(TEXT, conditions::ink),
    };
    let unnamed = |rule: &&Rule| {
        [&rule.name, rule.agent()].iter().all(|name| !line.text.to_lowercase().contains(&name.to_lowercase()))
    };
    let cause = rule.filter(unnamed).map_or(String::new(), |rule| format!(" ({})", rule.name));
    ui.horizontal_wrapped(|ui| {
        let text = prose(format!("{}{cause} ", line.text)).size(12.0).color(ink);
        crate::hud::widgets::links::label(ui, text, rule);
        line.dice.chunks(DICE_IN_A_ROW).for_each(|dice| row(ui, dice));
    });
    if let Some(working) = &line.working {
        let names = |rule: &&Rule| working.split([' ', ',', '(', ')']).any(|word| word == rule.id.as_str());
        crate::hud::widgets::links::label(
            ui,
            muted(widgets::sentence(working)).size(10.5),
            stage.rules.iter().find(names),
        );
    }
}
