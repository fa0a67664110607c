//! What Solar Destiny's screens share: the bar across their top, and the frame of their panels.

use super::parts;
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::ACCENT;
use crate::hud::widgets::strong;
use bevy_egui::egui::{self, Align, Layout, Margin, Ui};

const TABS: [(Screen, &str); 4] = [
    (Screen::Campaign, "Campaign"),
    (Screen::Orrery, "Orrery"),
    (Screen::Stars, "Near stars"),
    (Screen::Nation, "Nation builder"),
];

pub fn frame() -> egui::Frame {
    parts::frame(16, 12)
}

/// A row across the top of the window.
pub fn top(root: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = egui::Panel::top("destiny").exact_size(44.0).resizable(false);
    panel.frame(frame().inner_margin(Margin::symmetric(12, 8))).show(root, |ui| {
        ui.spacing_mut().interact_size.y = 27.0;
        ui.horizontal(contents);
    });
}

/// `tools` are laid from its right end.
pub fn bar(root: &mut Ui, open: Screen, desk: &mut Desk, tools: impl FnOnce(&mut Ui, &mut Desk)) {
    top(root, |ui| {
        let mut next = ui.button(parts::TO_THE_MENU).clicked().then_some(Screen::Menu);
        ui.add_space(8.0);
        ui.label(strong("SOLAR DESTINY", 16.0).color(ACCENT).extra_letter_spacing(2.0));
        ui.add_space(12.0);
        for (screen, name) in TABS {
            if ui.selectable_label(screen == open, strong(name, 13.5)).clicked() && screen != open {
                next = Some(screen);
            }
        }
        if let Some(screen) = next {
            desk.screen.set(screen);
            desk.pacing.keep_drawing();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| tools(ui, desk));
    });
}

/// The column beside a map.
pub fn side_panel(root: &mut Ui, name: &'static str, contents: impl FnOnce(&mut Ui)) {
    egui::Panel::right(name).exact_size(324.0).resizable(false).frame(frame()).show(root, |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents);
    });
}

/// A row with words at its left and its right.
pub fn spread(ui: &mut Ui, left: impl Into<egui::WidgetText>, right: impl Into<egui::WidgetText>) -> egui::Response {
    let row = ui.horizontal(|ui| {
        ui.label(left);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(right));
    });
    row.response
}

/// A count between a minus and a plus. `can_add` is false when one more would not be allowed.
pub fn stepper(ui: &mut Ui, count: u16, can_add: bool) -> u16 {
    let size = egui::vec2(22.0, 20.0);
    let row = ui.allocate_ui_with_layout(egui::vec2(76.0, size.y), Layout::left_to_right(Align::Center), |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, egui::Vec2::ZERO);
        let less = ui.add_enabled(count > 0, egui::Button::new("−").min_size(size)).clicked();
        ui.add_sized([28.0, size.y], egui::Label::new(strong(count.to_string(), 13.0)));
        let more = ui.add_enabled(can_add, egui::Button::new("+").min_size(size)).clicked();
        count.saturating_add(more.into()).saturating_sub(less.into())
    });
    if row.inner != count {
        ui.ctx().request_repaint();
    }
    row.inner
}
