//! The brush.

use super::super::Editor;
use super::super::fields::{TableSize, choose, inches, row};
use super::{half, heading};
use crate::hud::theme::{ACCENT, LINE};
use crate::hud::widgets::{muted, sentence};
use bevy_egui::egui::{self, Color32, Ui, vec2};
use farside_engine::board::{Ground, HIGHEST};
use farside_engine::editing::{Brush, Lift};
use farside_engine::geometry::Inches;

const GROUNDS: [(Option<Ground>, &str, &str); 7] = [
    (Some(Ground::Open), "Open", "Plain ground, or a platform's deck"),
    (Some(Ground::Empty), "Hole", "Nothing to stand on. What is pushed in falls"),
    (Some(Ground::Rough), "Rough", "Slow to cross. Dropzone Commander calls it Tough"),
    (Some(Ground::Road), "Road", "Quicker in Dropzone Commander, and open ground in Steel Rift"),
    (Some(Ground::Lava), "Lava", "It burns, or cannot be crossed"),
    (Some(Ground::Unstable), "Unstable", "It may give way"),
    (None, "Height only", "Each tile keeps its ground"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Pen,
    Box,
    Fill,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Height {
    Keep,
    Set,
    Raise,
    Lower,
}

/// The settings of the pages, which are no part of the board.
pub struct Tools {
    pub stroke: Stroke,
    /// Of the pen, in tiles.
    pub width: u8,
    ground: Option<Ground>,
    height: Height,
    amount: Inches,
    /// A size that has been typed, and not yet given to the table.
    pub(super) size: Option<TableSize>,
}

impl Default for Tools {
    fn default() -> Self {
        let (ground, amount) = (Some(Ground::Open), Inches(1.0));
        Self { stroke: Stroke::Box, width: 2, ground, height: Height::Keep, amount, size: None }
    }
}

impl Tools {
    pub fn brush(&self) -> Brush {
        let lift = match self.height {
            Height::Keep => Lift::Keep,
            Height::Set => Lift::To(self.amount),
            Height::Raise => Lift::By(self.amount.0),
            Height::Lower => Lift::By(-self.amount.0),
        };
        Brush { ground: self.ground, lift }
    }
}

pub fn swatch(ground: Ground) -> Color32 {
    match ground {
        Ground::Open => Color32::from_rgb(190, 186, 172),
        Ground::Rough => Color32::from_rgb(138, 112, 80),
        Ground::Empty => Color32::from_rgb(8, 10, 16),
        Ground::Lava => Color32::from_rgb(255, 110, 30),
        Ground::Unstable => Color32::from_rgb(120, 170, 190),
        Ground::Road => Color32::from_rgb(84, 88, 98),
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (tools, size) = (&mut editor.tools, half(ui));
    heading(ui, "Ground");
    for pair in GROUNDS.chunks(2) {
        ui.horizontal(|ui| {
            for (ground, name, hint) in pair {
                let button = ui.add_sized(size, egui::Button::new(*name).selected(tools.ground == *ground));
                if let Some(ground) = ground {
                    let chip =
                        egui::Rect::from_center_size(button.rect.left_center() + vec2(15.0, 0.0), vec2(13.0, 13.0));
                    ui.painter().rect(chip, 2.0, swatch(*ground), (1.0, LINE), egui::StrokeKind::Outside);
                }
                if button.on_hover_text(*hint).clicked() {
                    tools.ground = *ground;
                    tools.height =
                        if ground.is_none() && tools.height == Height::Keep { Height::Raise } else { tools.height };
                }
            }
        });
    }
    heading(ui, "Height");
    ui.add_enabled_ui(tools.ground != Some(Ground::Empty), |ui| {
        let ways = [(Height::Keep, "Keep"), (Height::Set, "Set"), (Height::Raise, "Raise"), (Height::Lower, "Lower")];
        choose(ui, &mut tools.height, ways);
        ui.add_enabled_ui(tools.height != Height::Keep, |ui| {
            row(ui, if tools.height == Height::Set { "To" } else { "By" }, |ui| {
                inches(ui, &mut tools.amount.0, 0.0..=HIGHEST)
            })
        });
    });
    heading(ui, "Stroke");
    choose(ui, &mut tools.stroke, [(Stroke::Box, "Box"), (Stroke::Pen, "Pen"), (Stroke::Fill, "Fill")]);
    match tools.stroke {
        Stroke::Pen => {
            ui.label(muted("Its width, in tiles:"));
            choose(ui, &mut tools.width, [1, 2, 3, 4, 6, 8].map(|tiles| (tiles, tiles.to_string())));
        }
        Stroke::Box => _ = ui.label(muted("Drag from corner to corner.")),
        Stroke::Fill => _ = ui.label(muted("Click to paint all the like tiles that join up.")),
    }
    let (board, shown) = (&editor.draft.blueprint().board, editor.bench.trial.game.table().board());
    if let Some(tile) = editor.pointer.ground.and_then(|at| board.tile_at(at)) {
        heading(ui, "Under the pointer");
        ui.label(muted(format!("{}, {} in high", sentence(&tile.ground.to_string()), tile.height.0)));
        if Ground::SPECIAL.contains(&tile.ground) && !editor.pointer.is_dragging() && !shown.has(tile.ground) {
            ui.label(muted("No rule in force gives it a meaning, so it plays as open ground.").color(ACCENT));
        }
    }
}
