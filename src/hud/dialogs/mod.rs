//! Dialogs that stop the game: the menu, saving and loading, confirmations, help and the result.

mod confirm;
pub mod help;
mod pause;
mod result;
mod rule;
mod saves;
mod settings;

pub use help::help;
pub use rule::RuleSheet;
pub use saves::{SaveForm, SaveList};
pub use settings::SettingsPage;

use super::Desk;
use super::theme::{self};
use crate::play::Play;
use bevy_egui::egui::{self, Color32, Ui};
use farside_engine::files::write_save;
use farside_engine::game::Session;

pub enum Dialog {
    Pause,
    Save(SaveForm),
    Load(SaveList),
    Rewind,
    Help,
    Settings(SettingsPage),
    Result,
    Rule(Box<RuleSheet>),
}

impl Dialog {
    pub fn save(play: &Play) -> Self {
        let table = play.shown.table();
        Self::Save(SaveForm::named(&table.stage.name, &format!("round {}", table.round)))
    }
}

/// What a dialog wants to happen next.
pub enum Next {
    Stay,
    Close,
    Open(Dialog),
    Begin(Box<Session>),
    Replay(Box<Session>),
}

/// Shows a dialog over everything else. Esc, or a click outside it, closes it.
pub fn modal(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> Next) -> Next {
    let modal = egui::Modal::new(egui::Id::new(title))
        .frame(theme::panel().inner_margin(18))
        .backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.show(ctx, |ui| {
        let room = ctx.viewport_rect().size() - egui::vec2(50.0, 84.0);
        ui.set_width(width.min(room.x));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(title);
        if !theme::is_cramped(ctx) {
            return contents(ui);
        }
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        egui::ScrollArea::both()
            .max_width(room.x)
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, |ui| {
                ui.set_max_width(width.min(room.x) - 12.0);
                contents(ui)
            })
            .inner
    });
    if shown.should_close() { Next::Close } else { shown.inner }
}

pub(super) fn show(ctx: &egui::Context, desk: &mut Desk) {
    let reviewing = desk.play.review.is_some();
    let over = (desk.play.caught_up() || reviewing) && desk.play.session.game().table().outcome.is_some();
    if !std::mem::replace(&mut desk.view.result_seen, over) && over && !reviewing {
        desk.view.dialog = Some(Dialog::Result);
    }
    if let Some(order) = desk.intent.doubt.clone() {
        return confirm::order(ctx, order, desk);
    }
    desk.play.paused = desk.view.dialog.is_some();
    let Some(mut dialog) = desk.view.dialog.take() else { return };
    let next = match &mut dialog {
        Dialog::Pause => pause::show(ctx, desk),
        Dialog::Save(form) => form.show(ctx, &desk.folder, |path| write_save(&desk.play.session, path)),
        Dialog::Load(list) => list.show(ctx, &desk.folder),
        Dialog::Rewind => confirm::rewind(ctx, desk),
        Dialog::Help => help(ctx, &desk.play.shown.table().stage.mission),
        Dialog::Rule(sheet) => sheet.show(ctx, desk),
        Dialog::Settings(page) => page.show(ctx, desk),
        Dialog::Result => result::show(ctx, desk),
    };
    match next {
        Next::Stay => desk.view.dialog = Some(dialog),
        Next::Close => desk.pacing.keep_drawing(),
        Next::Open(other) => desk.view.dialog = Some(other),
        Next::Begin(session) => desk.begin(*session),
        Next::Replay(session) => desk.replay(*session),
    }
}
