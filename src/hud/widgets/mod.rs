//! Small pieces that several panels draw.

pub mod links;
pub mod nicknames;
pub mod own;
mod pickers;
mod symbols;
mod text;

pub use pickers::*;
pub use symbols::*;
pub use text::*;

use super::theme::{self, ACCENT, DANGER, LINE, MARGIN, MUTED, PANEL, TEXT, bold};
use bevy_egui::egui::{self, Align2, Response, RichText, Sense, Stroke, Ui, vec2};
use farside_engine::game::{Risk, Severity};
use farside_engine::lists::Load;

/// The whole window, under every panel.
pub fn root(ctx: &egui::Context) -> Ui {
    Ui::new(
        ctx.clone(),
        "root".into(),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect()),
    )
}

/// A panel pinned to an edge or a corner of the window.
pub fn pinned<R>(ctx: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::Area::new(egui::Id::new(name)).anchor(corner, corner.to_sign() * -MARGIN).fade_in(false);
    area.show(ctx, |ui| theme::panel().show(ui, contents).inner).inner
}

pub fn file_dialog(title: &str) -> egui_file_dialog::FileDialog {
    let dialog = egui_file_dialog::FileDialog::new().title(title).default_size([700.0, 420.0]);
    dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).resizable(false)
}

pub fn primary(text: &str) -> egui::Button<'static> {
    egui::Button::new(strong(text, 14.0).color(PANEL)).fill(ACCENT).min_size(vec2(0.0, 32.0))
}

pub fn secondary(text: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).size(14.0)).min_size(vec2(0.0, 32.0))
}

/// Outlined, since an empty one is otherwise hard to see on a panel.
pub fn checkbox(ui: &mut Ui, ticked: &mut bool, text: &str) -> Response {
    let shown = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.bg_stroke, state.corner_radius) = (Stroke::new(1.0, MUTED), 2.into());
        }
        ui.checkbox(ticked, text)
    });
    shown.inner
}

/// The worst first.
pub fn risks<'a>(ui: &mut Ui, risks: impl IntoIterator<Item = &'a Risk>) {
    let mut risks: Vec<&Risk> = risks.into_iter().collect();
    risks.sort_by_key(|risk| std::cmp::Reverse(risk.severity));
    for risk in risks {
        ui.label(match risk.severity {
            Severity::Note => muted(&risk.text),
            Severity::Danger => warning(&risk.text).small(),
            Severity::Fatal => warning(&risk.text).font(bold(13.0)),
        });
    }
}

/// How much of a limit is used, in words over a bar.
pub fn gauge(ui: &mut Ui, Load { what, used, most }: Load) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let (over, share) = (used > most, (used as f32 / most.max(1) as f32).clamp(0.0, 1.0));
    let text = format!("{}{used} of {most} {what}", if over { "⚠ " } else { "" });
    ui.painter().text(rect.left_top(), Align2::LEFT_TOP, text, bold(12.0), if over { DANGER } else { TEXT });
    let bar = rect.with_min_y(rect.bottom() - 5.0);
    ui.painter().rect_filled(bar, 2.0, LINE);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 2.0, if over { DANGER } else { ACCENT });
}
