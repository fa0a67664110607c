//! The right panel: the figures of whatever is selected.

use super::Editor;
use super::fields::{self, choose, inches, row};
use super::keys::Command;
use super::pages::LOOKS;
use crate::hud::widgets::{caption, checkbox, muted, sentence, side_color, strong};
use bevy_egui::egui::{self, DragValue, Ui};
use farside_engine::RulesetId;
use farside_engine::board::{HIGHEST, NARROWEST, Obstacle, Outline, SIDES};
use farside_engine::editing::{Draft, Item, Pose};
use farside_engine::files::{Fixture, Part};
use farside_engine::game::Zone;
use farside_engine::geometry::{Edge, Inches, Point};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    match editor.draft.selection[..] {
        [] => return summary(ui, editor),
        [part] => ui.push_id(part, |ui| one(ui, part, editor)).inner,
        _ => several(ui, &mut editor.draft),
    }
    ui.add_space(8.0);
    let draft = &mut editor.draft;
    let only_zones = draft.selection.iter().all(|part| matches!(part, Part::Zone(_)));
    ui.horizontal(|ui| {
        if !only_zones
            && ui.button("Duplicate").on_hover_text(Command::Duplicate.hint("Make a copy beside it")).clicked()
        {
            draft.duplicate();
        }
        let (name, hint) =
            if only_zones { ("Reset", "Go back to the mission's zones") } else { ("Delete", "Take it away") };
        if ui.button(name).on_hover_text(Command::Delete.hint(hint)).clicked() {
            draft.delete();
        }
    });
}

fn summary(ui: &mut Ui, editor: &Editor) {
    let (blueprint, stage) = (editor.draft.blueprint(), &editor.bench.trial.game.table().stage);
    let size = blueprint.board.size();
    ui.label(caption("This board"));
    let facts = [
        ("Game", blueprint.ruleset.to_string()),
        ("World", stage.world.name.clone()),
        ("Mission", stage.mission.name.clone()),
        ("Table", format!("{} in by {} in", size.x, size.y)),
        ("Scenery", blueprint.board.scenery.len().to_string()),
        ("Objectives", blueprint.objectives.len().to_string()),
    ];
    for (name, fact) in facts {
        row(ui, name, |ui| ui.add(egui::Label::new(strong(fact, 13.0)).truncate()));
    }
    ui.add_space(6.0);
    ui.label(muted("Select something on the table to type its measurements here."));
}

fn one(ui: &mut Ui, part: Part, editor: &mut Editor) {
    let Some(old) = editor.draft.item(part) else { return };
    let (mut item, blueprint) = (old.clone(), editor.draft.blueprint());
    match &mut item {
        Item::Scenery(piece) => look(ui, piece, blueprint.ruleset),
        Item::Area(area) => {
            ui.label(caption("Area"));
            fields::text(ui, &mut area.name);
            row(ui, "Temperature", |ui| {
                fields::figure(ui, &mut area.temperature_c.0, -273.0..=1e4, |field| field.suffix(" °C").max_decimals(0))
            });
        }
        Item::Objective(site) => {
            ui.label(caption("Objective"));
            fields::text(ui, &mut site.name);
        }
        Item::Zone(side, plot) => {
            ui.label(caption("Deployment zone"));
            ui.label(strong(&editor.bench.trial.game.table().stage.sides[*side], 15.0).color(side_color(*side)));
            if let Zone::Plot { mut edge, .. } = plot.zone(blueprint.board.size()) {
                ui.label("Its own edge").on_hover_text("Reserves come on there, and objectives are carried home to it");
                if choose(ui, &mut edge, Edge::ALL.map(|edge| (edge, format!("{edge:?}")))) {
                    plot.edge = Some(edge);
                }
            }
        }
        Item::Unit(side, unit) => {
            ui.label(caption(editor.miniature(unit.name()).map_or("Unit", |own| &own.kind)).color(side_color(*side)));
            fields::text(ui, unit.name_mut());
            if unit.placement().is_none() {
                ui.label(muted("It deploys when the game begins."));
            } else if ui.button("Take it off the table").on_hover_text("It will deploy when the game begins").clicked()
            {
                unit.place(None);
            }
        }
    }
    if let Some(old) = item.pose() {
        let mut pose = old;
        place(ui, &mut pose.at, blueprint.board.size());
        shape(ui, &mut pose, !matches!(item, Item::Objective(_)));
        item = if pose == old { item } else { item.posed(pose) };
    }
    if let Item::Scenery(piece) = &mut item {
        row(ui, "Height", |ui| inches(ui, &mut piece.height.0, 0.1..=HIGHEST));
        substance(ui, piece, blueprint.ruleset);
    }
    let sculpt = match &mut item {
        Item::Scenery(piece) => Some(&mut piece.sculpt),
        Item::Unit(_, unit) => Some(unit.sculpt_mut()),
        _ => None,
    };
    if let Some(sculpt) = sculpt {
        ui.add_space(4.0);
        ui.label(caption("Your own sculpt"));
        ui.horizontal_wrapped(|ui| crate::hud::own::sculpt_field(ui, sculpt, Some(&blueprint.folder)));
    }
    if item != old {
        editor.draft.revise(part, item);
    }
}

fn look(ui: &mut Ui, piece: &mut Fixture, ruleset: RulesetId) {
    let picker = egui::ComboBox::from_id_salt("look").width(ui.available_width()).height(420.0);
    picker.selected_text(strong(sentence(&piece.look.name()), 15.0)).show_ui(ui, |ui| {
        for (look, ..) in LOOKS {
            if ui.selectable_label(look == piece.look, sentence(&look.name())).clicked() {
                *piece = Fixture { look, ..piece.clone() }.usual_in(ruleset);
            }
        }
    });
}

/// As a tape would measure it, from any edge.
fn place(ui: &mut Ui, at: &mut Point, size: Point) {
    ui.add_space(4.0);
    ui.label(caption("Its centre, from each edge"));
    for pair in [[Edge::West, Edge::East], [Edge::North, Edge::South]] {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, edge) in columns.iter_mut().zip(pair) {
                let (old, span) = (edge.depth(*at, size), edge.inward().dot(size).abs());
                let mut depth = old;
                if row(ui, &format!("{edge:?}"), |ui| inches(ui, &mut depth, 0.0..=span)) {
                    *at = *at + edge.inward() * (depth - old);
                }
            }
        });
    }
}

fn shape(ui: &mut Ui, pose: &mut Pose, turns: bool) {
    ui.add_space(4.0);
    if let Some(shape) = &mut pose.shape {
        ui.label(caption("Shape"));
        let (Outline::Oblong(wide, deep) | Outline::Round(wide @ deep)) = *shape;
        let across = Inches(wide.0.max(deep.0));
        choose(ui, shape, [(Outline::Oblong(wide, deep), "Oblong"), (Outline::Round(across), "Round")]);
        let sides = match shape {
            Outline::Oblong(wide, deep) => vec![("Width", wide), ("Depth", deep)],
            Outline::Round(across) => vec![("Across", across)],
        };
        sides
            .into_iter()
            .for_each(|(name, side)| _ = row(ui, name, |ui| inches(ui, &mut side.0, NARROWEST..=*SIDES.end())));
    }
    if turns {
        row(ui, if pose.shape.is_some() { "Turn" } else { "Facing" }, |ui| fields::bearing(ui, &mut pose.turn));
    }
}

/// Only what differs from the game's own choice is written down.
fn substance(ui: &mut Ui, piece: &mut Fixture, ruleset: RulesetId) {
    let mut now = piece.scenery(ruleset);
    ui.add_space(4.0);
    ui.label(caption("In the rules"));
    let kinds = [Obstacle::Blocking, Obstacle::Covering, Obstacle::Flat].map(|kind| (kind, format!("{kind:?}")));
    if !now.fabric.garrison && choose(ui, &mut now.kind, kinds) {
        piece.kind = Some(now.kind);
    }
    if checkbox(ui, &mut now.rough, if ruleset == RulesetId::Dropzone { "Tough ground" } else { "Rough ground" })
        .changed()
    {
        piece.rough = Some(now.rough);
    }
    if ruleset == RulesetId::Dropzone {
        let figures =
            [("Armour", &mut piece.armour, now.fabric.armour, 20), ("DP", &mut piece.dp, now.fabric.dp, u8::MAX)];
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (name, written, mut value, most)) in columns.iter_mut().zip(figures) {
                if row(ui, name, |ui| {
                    ui.add(DragValue::new(&mut value).range(0..=most).clamp_existing_to_range(false)).changed()
                }) {
                    *written = Some(value);
                }
            }
        });
        checkbox(ui, &mut piece.bare, "No jungle grows on it");
    }
    let usual = piece.clone().usual_in(ruleset);
    if *piece != usual && ui.small_button(format!("As any {}", piece.look.name())).clicked() {
        *piece = usual;
    }
}

fn several(ui: &mut Ui, draft: &mut Draft) {
    ui.label(strong(format!("{} selected", draft.selection.len()), 15.0));
    let Some(pivot) = draft.pivot() else { return };
    let mut middle = pivot;
    place(ui, &mut middle, draft.blueprint().board.size());
    if middle != pivot {
        draft.nudge(middle - pivot);
    }
    row(ui, "Turn", |ui| {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (5.0, 4.0);
        for degrees in [90.0, 15.0, -15.0, -90.0] {
            if ui.small_button(format!("{degrees:+}°")).clicked() {
                draft.rotate(degrees);
            }
        }
    });
    row(ui, "Line up", |ui| {
        for (name, along) in [("In a column", Point::new(0.0, 1.0)), ("In a row", Point::new(1.0, 0.0))] {
            if ui.small_button(name).clicked() {
                draft.revise_all(|item| match item.pose() {
                    Some(pose) => item.moved_to(pivot + along * (pose.at - pivot).dot(along)),
                    None => item,
                });
            }
        }
    });
    let first = draft.selection.iter().find_map(|part| match draft.item(*part)? {
        Item::Scenery(piece) => Some(piece.height),
        _ => None,
    });
    if let Some(mut height) = first
        && row(ui, "Height of all", |ui| inches(ui, &mut height.0, 0.1..=HIGHEST))
    {
        draft.revise_all(|item| match item {
            Item::Scenery(piece) => Item::Scenery(Fixture { height, ..piece }),
            other => other,
        });
    }
}
