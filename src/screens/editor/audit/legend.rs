//! What the overlay's bands mean. It stays over the table on every page, and picks out the band under the pointer.

use super::overlay::Drawn;
use crate::hud::theme::{self, LINE, MUTED, TEXT, color};
use crate::hud::widgets::{muted, strong};
use crate::screens::editor::Editor;
use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, StrokeKind, vec2};

pub fn show(ctx: &egui::Context, table: Rect, editor: &mut Editor) {
    let Some(Drawn { chart, wash }) = &editor.auditor.overlay.drawn else { return };
    let under = editor.pointer.ground.and_then(|at| chart.bands.at(at).copied());
    let area = egui::Area::new("audit legend".into()).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    let shown = area.fixed_pos(table.center_bottom() - vec2(0.0, 6.0)).show(ctx, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let panel = theme::panel().inner_margin(egui::Margin::symmetric(10, 5)).show(ui, |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(5.0, 2.0), 16.0);
            let closed = ui.horizontal(|ui| {
                ui.label(strong(&chart.title, 12.0));
                ui.add(egui::Button::new(muted("Hide")).frame(false)).on_hover_text("Take the overlay off").clicked()
            });
            ui.horizontal(|ui| {
                for (band, (key, paint)) in chart.legend.iter().zip(&wash.colors).enumerate().rev() {
                    let (swatch, _) = ui.allocate_exact_size(vec2(20.0, 14.0), Sense::hover());
                    let (edge, ink) = if under == Some(band) {
                        (Stroke::new(2.0, TEXT), TEXT)
                    } else {
                        (Stroke::new(1.0, LINE), MUTED)
                    };
                    ui.painter().rect(swatch, 2.0, color(*paint), edge, StrokeKind::Outside);
                    ui.label(muted(&key.name).color(ink));
                    ui.add_space(5.0);
                }
                if !chart.lanes.is_empty() {
                    let (line, _) = ui.allocate_exact_size(vec2(20.0, 14.0), Sense::hover());
                    ui.painter().hline(line.x_range(), line.center().y, (1.5, TEXT));
                    ui.label(muted("Fire lane"));
                }
            });
            closed.inner
        });
        panel.inner
    });
    editor.auditor.subject.take_if(|_| shown.inner);
}
