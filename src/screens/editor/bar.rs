//! The bars above and below the table.

use super::dialogs::Dialog;
use super::filing::Errand;
use super::keys::{self, Command};
use super::pages::Stroke;
use super::{Editor, Held, Page, Setup};
use crate::hud::Desk;
use crate::hud::theme::{self, ACCENT, DANGER, MUTED, TEXT};
use crate::hud::widgets::{muted, primary, prose, strong};
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Ui, vec2};
use farside_engine::editing::{Snap, Symmetry};

const GRIDS: [f64; 4] = [Snap::FREE.inches, 0.25, 0.5, 1.0];

pub fn top(ui: &mut Ui, editor: &mut Editor, setup: &mut Setup, desk: &mut Desk) {
    let mut given = None;
    let mut button = |ui: &mut Ui, enabled: bool, button: egui::Button, command: Command, hint: &str| {
        let shown = ui.add_enabled(enabled, button).on_hover_text(command.hint(hint));
        given = given.or(shown.clicked().then_some(command));
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 28.0;
        ui.set_min_height(32.0);
        if ui.button(crate::screens::parts::TO_THE_MENU).clicked() {
            editor.attempt(Errand::Menu, setup, desk);
        }
        ui.separator();
        let files = [
            ("New…", Command::New, "Start from nothing, or from a scenario"),
            ("Open…", Command::Open, "Open a scenario's file"),
            ("Save", Command::Save, "Save it as a scenario"),
            ("Save as…", Command::SaveAs, "Save it under another name"),
        ];
        files.into_iter().for_each(|(name, command, hint)| button(ui, true, egui::Button::new(name), command, hint));
        ui.separator();
        for ((name, command), step) in
            [("Undo", Command::Undo), ("Redo", Command::Redo)].into_iter().zip(editor.draft.next_steps())
        {
            button(
                ui,
                step.is_some(),
                egui::Button::new(name),
                command,
                &format!("{name}: {}", step.unwrap_or_default()),
            );
        }
        ui.separator();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let playable = editor.bench.trial.defects.is_empty();
            let play = if playable { primary("⏵ Play from here") } else { primary("⏵ Play from here").fill(MUTED) };
            button(ui, true, play, Command::Play, "Play this board now, and come back to it as it is");
            if ui.button("Print…").on_hover_text("Pages to lay a real table out from, a plan, or a picture").clicked()
            {
                editor.print(desk);
            }
            if ui.button("Help").clicked() {
                editor.dialog = Some(Dialog::Help);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, editor));
        });
    });
    given.into_iter().for_each(|command| keys::obey(command, editor, setup, desk));
}

fn title(ui: &mut Ui, editor: &Editor) {
    let file = editor.filing.document.path.as_deref().and_then(|path| path.file_name());
    let state = match (editor.is_saved(), file) {
        (false, _) => muted("● unsaved").color(ACCENT),
        (true, Some(file)) => muted(file.to_string_lossy()),
        (true, None) => muted("not in a file yet"),
    };
    let room = vec2((ui.available_width() - 110.0).max(0.0), ui.available_height());
    ui.allocate_ui(room, |ui| ui.add(egui::Label::new(strong(&editor.draft.blueprint().name, 15.0)).truncate()));
    ui.add(egui::Label::new(state).truncate());
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Off => "Off",
        Symmetry::NorthSouth => "North and south",
        Symmetry::EastWest => "East and west",
        Symmetry::HalfTurn => "Half a turn",
        Symmetry::Quarters => "Four quarters",
    }
}

pub fn bottom(ui: &mut Ui, editor: &mut Editor, desk: &mut Desk) {
    ui.horizontal(|ui| {
        let draft = &mut editor.draft;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.set_min_height(24.0);
        ui.label("Snap").on_hover_text("Hold Alt to drag freely");
        let grid_name = |inches: f64| prose(if inches == GRIDS[0] { "Off".into() } else { format!("{inches} in") });
        egui::ComboBox::from_id_salt("snap").width(72.0).selected_text(grid_name(draft.snap.inches)).show_ui(
            ui,
            |ui| {
                for inches in GRIDS {
                    let snap = if inches == GRIDS[0] { Snap::FREE } else { Snap { inches, ..Snap::default() } };
                    ui.selectable_value(&mut draft.snap, snap, grid_name(inches));
                }
            },
        );
        ui.label("Mirror").on_hover_text("Whatever you paint, add, move or delete has its twin do the same");
        egui::ComboBox::from_id_salt("mirror").width(128.0).selected_text(symmetry_name(draft.symmetry)).show_ui(
            ui,
            |ui| {
                Symmetry::ALL
                    .into_iter()
                    .for_each(|way| _ = ui.selectable_value(&mut draft.symmetry, way, symmetry_name(way)));
            },
        );
        if draft.symmetry != Symmetry::Off {
            let original = match draft.symmetry {
                Symmetry::EastWest => "west half",
                Symmetry::Quarters => "south-west quarter",
                _ => "south half",
            };
            let hint = format!("Copy the ground, scenery, areas and objectives of the {original} over the rest");
            if ui.button("Mirror all").on_hover_text(hint).clicked() {
                draft.make_symmetric();
            }
        }
        ui.separator();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Home").on_hover_text("Put the camera back (H)").clicked() {
                desk.rig.go_home();
            }
            let overhead = egui::Button::new("Top").selected(desk.rig.is_overhead());
            if ui.add(overhead).on_hover_text("Look straight down (T)").clicked() {
                desk.rig.toggle_overhead();
            }
            if let Some(spot) = editor.pointer.spot {
                ui.label(muted(format!("{:.1} in east, {:.1} in south", spot.x, spot.y)).color(TEXT));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(muted(hint(editor))).truncate())
            });
        });
    });
}

fn hint(editor: &Editor) -> &'static str {
    match (&editor.held, editor.page) {
        (Some(Held::New(_)), _) => "Click to set it down. [ and ] turn it. Right-click or Esc puts it away.",
        (Some(Held::Unit(_)), _) => "Click where it starts. Right-click or Esc leaves it to deploy in the game.",
        (_, Page::Ground) if editor.tools.stroke == Stroke::Fill => {
            "Click to fill. Right-drag orbits, and scrolling zooms."
        }
        (_, Page::Ground) => "Drag on the table to paint. Right-drag orbits, and scrolling zooms.",
        _ if editor.draft.selection.is_empty() => "Click something, or drag a box round several. Right-drag orbits.",
        _ => "Drag to move. Squares resize, and the disc turns. Shift+click selects more.",
    }
}

/// Over the top of the table, until the next change or a click on it.
pub fn news(ctx: &egui::Context, editor: &mut Editor, table: Rect) {
    editor.news.take_if(|news| news.revision != editor.draft.revision());
    let Some(news) = &editor.news else { return };
    let area =
        egui::Area::new("editor news".into()).pivot(Align2::CENTER_TOP).order(egui::Order::Tooltip).fade_in(false);
    let shown = area.fixed_pos(table.center_top() + vec2(0.0, theme::MARGIN)).show(ctx, |ui| {
        ui.set_max_width(table.width() - 60.0);
        let text = egui::RichText::new(&news.text).color(if news.bad { DANGER } else { TEXT });
        theme::panel().show(ui, |ui| ui.add(egui::Label::new(text).sense(egui::Sense::CLICK))).inner
    });
    editor.news.take_if(|_| shown.inner.on_hover_text("Click to dismiss").clicked());
}
