//! The left panel, and its tabs.

mod forces;
mod ground;
mod places;
mod scenery;
mod table;
mod world;

pub use ground::{Stroke, Tools, swatch};
pub use scenery::LOOKS;

use super::{Editor, Setup, audit};
use crate::hud::Desk;
use crate::hud::widgets::caption;
use bevy_egui::egui::{self, Ui, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Ground,
    Scenery,
    Places,
    Forces,
    Table,
    World,
    Generate,
    Audit,
}

const TABS: &[(Page, &str)] = &[
    (Page::Ground, "Paint tiles, heights and holes"),
    (Page::Scenery, "Buildings, rocks and cover"),
    (Page::Places, "Objectives, deployment zones, and hot or cold areas"),
    (Page::Forces, "Who fights, and where units start"),
    (Page::Table, "Its name, game, mission, size and north"),
    (Page::World, "The world, its sun, and the rules in force"),
    (Page::Generate, "Make a whole board from a seed"),
    (Page::Audit, "See whether it is fair: sight, exposure, reach and risk"),
];

pub fn show(ui: &mut Ui, editor: &mut Editor, setup: &mut Setup, desk: &mut Desk) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(4.0, 4.0), 0.0);
        for tabs in TABS.chunks(3) {
            let width = (ui.available_width() + 4.0) / tabs.len() as f32 - 4.0;
            ui.horizontal(|ui| {
                for (page, hint) in tabs {
                    let warnings =
                        Some(editor.auditor.warning_count()).filter(|count| *page == Page::Audit && *count > 0);
                    let badge = warnings.map_or(String::new(), |count| format!("  ⚠ {count}"));
                    let tab = egui::Button::new(format!("{page:?}{badge}")).selected(editor.page == *page);
                    if ui.add_sized([width, 28.0], tab).on_hover_text(*hint).clicked() {
                        editor.turn_to(*page);
                    }
                }
            });
        }
    });
    ui.separator();
    ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
    egui::ScrollArea::vertical().id_salt(editor.page).auto_shrink(false).show(ui, |ui| match editor.page {
        Page::Ground => ground::show(ui, editor),
        Page::Scenery => scenery::show(ui, editor),
        Page::Places => places::show(ui, editor),
        Page::Forces => forces::show(ui, editor, setup, desk),
        Page::Table => table::show(ui, editor, desk),
        Page::World => world::show(ui, editor, desk),
        Page::Generate => audit::generator_page(ui, editor, desk),
        Page::Audit => audit::page(ui, editor, desk),
    });
}

pub(super) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(caption(text));
}

/// The size of a button that shares its row with one other.
fn half(ui: &Ui) -> egui::Vec2 {
    vec2(((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor(), 28.0)
}
