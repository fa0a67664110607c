//! The board as a whole: its name, game, mission, size and north.

use super::super::Editor;
use super::super::fields::{self, TableSize, choose};
use super::heading;
use crate::hud::Desk;
use crate::hud::widgets::{muted, prose};
use bevy_egui::egui::{self, Ui};
use farside_engine::RulesetId;
use farside_engine::files::{Shelf, load_mission};
use farside_engine::game::Medium;
use farside_engine::geometry::{Edge, Point};

pub fn show(ui: &mut Ui, editor: &mut Editor, desk: &Desk) {
    let draft = &mut editor.draft;
    let (mut name, mut blurb) = (draft.blueprint().name.clone(), draft.blueprint().blurb.clone());
    let renamed = fields::text(ui, &mut name);
    let description = egui::TextEdit::multiline(&mut blurb).hint_text("What it is about").desired_rows(2).margin(4);
    if ui.add(description.desired_width(f32::INFINITY)).changed() || renamed {
        draft.change("Rename", |blueprint| (blueprint.name, blueprint.blurb) = (name, blurb));
    }

    heading(ui, "Game and mission");
    let mut ruleset = draft.blueprint().ruleset;
    if choose(ui, &mut ruleset, RulesetId::ALL.map(|game| (game, game.to_string()))) {
        draft.play_as(ruleset, &desk.atlas.rules);
    }
    let own = draft.mission().clone();
    let picker = egui::ComboBox::from_id_salt("mission").width(ui.available_width()).selected_text(&own.name);
    let picker = picker.show_ui(ui, |ui| {
        for (id, mission) in
            Shelf::Missions.ids_for(ruleset).into_iter().filter_map(|id| Some((id, load_mission(id).ok()?)))
        {
            if ui.selectable_label(mission == own, &mission.name).on_hover_text(prose(&mission.text)).clicked() {
                draft.change("Change the mission", |blueprint| blueprint.mission = id.into());
            }
        }
    });
    picker.response.on_hover_text(prose(&own.text));

    heading(ui, "Size");
    let board = &draft.blueprint().board;
    let now = TableSize { size: board.size(), tile: board.tile };
    let is_ragged = board.cells().any(|(column, row)| board.tile(column, row).is_none())
        || board.rows.iter().any(|row| row.chars().count() != board.columns());
    let mut wanted = editor.tools.size.unwrap_or(now);
    wanted.show(ui);
    editor.tools.size = Some(wanted).filter(|wanted| *wanted != now);
    let resize = ui.add_enabled(wanted != now || is_ragged, egui::Button::new("Resize the table"));
    if resize.on_hover_text("It grows or shrinks about its middle").clicked() {
        let (tile, [columns, rows]) = wanted.tiles();
        draft.resize(Point::new(columns as f64, rows as f64) * tile.0, tile);
        editor.tools.size = None;
    }

    heading(ui, "Your own mat");
    let mut mat = draft.blueprint().board.mat.clone();
    ui.horizontal(|ui| crate::hud::own::file_field(ui, Medium::Picture, &mut mat, Some(&draft.blueprint().folder)));
    if mat != draft.blueprint().board.mat {
        draft.change("Change the mat", |blueprint| blueprint.board.mat = mat);
    }

    heading(ui, "North");
    ui.label(muted("Weather and the sun go by the compass. Turn the board, to make north the edge that is now:"));
    let mut north = Edge::North;
    if choose(ui, &mut north, [Edge::West, Edge::South, Edge::East].map(|edge| (edge, format!("{edge:?}")))) {
        draft.make_north(north);
    }
}
