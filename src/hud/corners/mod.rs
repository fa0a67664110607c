//! The four panels in the corners. Where large panels leave them no room, they open one at a time from tabs.

pub mod card;
pub mod conditions;
pub mod log;
pub mod toolbar;

use super::widgets::pinned;
use super::{Desk, score, theme};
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
    desk.rig.stand_back(theme::is_cramped(ctx).then(|| squeeze(ctx)));
    if !theme::is_cramped(ctx) {
        return DRAWERS.into_iter().for_each(|(_, panel)| panel(ctx, desk));
    }
    let open = &mut desk.view.drawer;
    let tabs = egui::Area::new("drawers".into()).fixed_pos([theme::MARGIN, score::depth(ctx)]).fade_in(false);
    tabs.show(ctx, |ui| {
        theme::panel().inner_margin(5).show(ui, |ui| {
            egui::Grid::new("tabs").spacing([4.0, 4.0]).show(ui, |ui| {
                for (index, (name, _)) in DRAWERS.into_iter().enumerate() {
                    if ui.add_sized([56.0, 20.0], egui::Button::new(name).selected(*open == Some(index))).clicked() {
                        *open = (*open != Some(index)).then_some(index);
                    }
                    if index % 2 == 1 {
                        ui.end_row();
                    }
                }
            })
        })
    });
    if let Some(index) = *open {
        DRAWERS[index].1(ctx, desk);
    }
}

/// How much larger a share of the window the table was meant to have, between the two bars.
fn squeeze(ctx: &egui::Context) -> f32 {
    let free = |height: f32| (1.0 - (score::FOLDED + bars::BOTTOM) / height).max(0.3);
    (free(theme::DESIGNED_FOR.y) / free(ctx.viewport_rect().height()) - 1.0).max(0.0)
}

/// A panel that belongs in a corner.
pub fn drawer<R>(ctx: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    if !theme::is_cramped(ctx) {
        return pinned(ctx, name, corner, contents);
    }
    ctx.move_to_top(egui::LayerId::new(egui::Order::Middle, egui::Id::new(name)));
    pinned(ctx, name, Align2::RIGHT_CENTER, contents)
}
