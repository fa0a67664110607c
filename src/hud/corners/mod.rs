//! The four panels in the corners. Where large panels leave them no room, they open one at a time from a column of tabs.

pub mod card;
pub mod conditions;
pub mod log;
pub mod toolbar;

use super::widgets::pinned;
use super::{Desk, theme};
use crate::bars;
use bevy_egui::egui::{self, Align2, Ui};

type Panel = fn(&egui::Context, &mut Desk);

const DRAWERS: [(&str, Panel); 4] = [
    ("Tools", toolbar::show),
    ("World", conditions::show),
    ("Log", log::show),
    ("Card", |ctx, desk| card::show(ctx, desk)),
];

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    let (height, top) = (ctx.viewport_rect().height(), bars::top(desk.play.shown.table()));
    let free = |height: f32| (1.0 - (top + bars::BOTTOM) / height).max(0.3);
    desk.rig.stand_back(if theme::is_cramped(ctx) { free(theme::DESIGNED_FOR.y) / free(height) - 1.0 } else { 0.0 });
    if !theme::is_cramped(ctx) {
        return DRAWERS.into_iter().for_each(|(_, panel)| panel(ctx, desk));
    }
    let open = &mut desk.view.drawer;
    pinned(ctx, "drawers", Align2::LEFT_CENTER, |ui| {
        for (index, (name, _)) in DRAWERS.into_iter().enumerate() {
            if ui.add_sized([56.0, 20.0], egui::Button::new(name).selected(*open == Some(index))).clicked() {
                *open = (*open != Some(index)).then_some(index);
            }
        }
    });
    if let Some(index) = *open {
        DRAWERS[index].1(ctx, desk);
    }
}

/// A panel that belongs in a corner.
pub fn drawer<R>(ctx: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    if !theme::is_cramped(ctx) {
        return pinned(ctx, name, corner, contents);
    }
    ctx.move_to_top(egui::LayerId::new(egui::Order::Middle, egui::Id::new(name)));
    pinned(ctx, name, Align2::RIGHT_CENTER, contents)
}
