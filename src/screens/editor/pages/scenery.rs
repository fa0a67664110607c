//! The kinds of scenery that can be set down.

use super::super::{Editor, Held};
use super::{half, heading};
use crate::hud::widgets::{muted, sentence};
use bevy_egui::egui::{self, Ui};
use farside_engine::board::{Obstacle, Outline, SceneryLook};
use farside_engine::editing::Item;
use farside_engine::files::Fixture;
use farside_engine::geometry::{Inches, Point};

/// Each with the shape and the height that it starts at.
pub const LOOKS: [(SceneryLook, Outline, f64); 14] = {
    use SceneryLook::*;
    const fn oblong(wide: f64, deep: f64) -> Outline {
        Outline::Oblong(Inches(wide), Inches(deep))
    }
    [
        (Building, oblong(4.0, 3.0), 4.0),
        (Bunker, oblong(5.0, 4.0), 2.4),
        (Shack, oblong(3.5, 3.0), 2.0),
        (Containers, oblong(3.0, 1.5), 1.3),
        (Tank, Outline::Round(Inches(2.5)), 3.0),
        (Rock, Outline::Round(Inches(3.0)), 3.0),
        (Forest, oblong(6.0, 5.0), 3.0),
        (Hulk, oblong(5.0, 2.5), 1.5),
        (Barricade, oblong(4.0, 0.5), 1.0),
        (Pipes, oblong(3.0, 1.5), 1.4),
        (Boulders, Outline::Round(Inches(3.5)), 1.2),
        (Crops, oblong(6.0, 4.0), 0.7),
        (Park, oblong(6.0, 5.0), 1.0),
        (Rubble, oblong(4.0, 4.0), 0.4),
    ]
};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (ruleset, size) = (editor.draft.blueprint().ruleset, half(ui));
    let pieces =
        LOOKS.map(|(look, shape, height)| Fixture::new(ruleset, look, Point::default(), shape, Inches(height)));
    ui.label(muted("Pick a piece, and click on the table to set it down."));
    let kinds =
        [(Obstacle::Blocking, "Blocks sight"), (Obstacle::Covering, "Gives cover"), (Obstacle::Flat, "Lies flat")];
    for (kind, title) in kinds {
        heading(ui, title);
        let group: Vec<&Fixture> = pieces.iter().filter(|piece| piece.scenery(ruleset).kind == kind).collect();
        for pair in group.chunks(2) {
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 0.0;
                for piece in pair {
                    let is_held =
                        matches!(&editor.held, Some(Held::New(Item::Scenery(held))) if held.look == piece.look);
                    if ui.add_sized(size, egui::Button::new(sentence(&piece.look.name())).selected(is_held)).clicked() {
                        editor.held = (!is_held).then(|| Held::New(Item::Scenery((*piece).clone())));
                    }
                }
            });
        }
    }
}
