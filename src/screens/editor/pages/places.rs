//! Objectives, areas and deployment zones.

use super::super::fields::choose;
use super::super::{Editor, Held};
use super::heading;
use crate::hud::theme::ACCENT;
use crate::hud::widgets::{muted, side_color};
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::board::Outline;
use farside_engine::editing::Item;
use farside_engine::environment::Celsius;
use farside_engine::files::{Corner, Deployment, Part, Site};
use farside_engine::game::{Area, Scoring, Side};
use farside_engine::geometry::{Edge, Inches, Point};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (at, shape) = (Point::default(), Outline::Round(Inches(8.0)));
    heading(ui, "Objectives");
    adder(ui, editor, "+ Add an objective", Item::Objective(Site { name: "Objective 1".into(), at }));
    list(ui, editor, |part| matches!(part, Part::Objective(_)));
    let mission = editor.draft.mission();
    if matches!(mission.scoring, Scoring::Attrition | Scoring::Quarters) {
        ui.label(muted(format!("{} does not use them. Missions are under Table.", mission.name)).color(ACCENT));
    }

    heading(ui, "Deployment");
    let stage = editor.bench.trial.game.table().stage.clone();
    ui.label(format!("{} starts at", stage.sides[Side::First]));
    let mut deployment = editor.draft.blueprint().deployment;
    let edges = Edge::ALL.map(|edge| (Deployment::Edges(edge), format!("{edge:?}")));
    let corners = Corner::ALL.into_iter().map(Deployment::Corners).zip(["NE", "SE", "SW", "NW"]);
    if choose(ui, &mut deployment, edges) | choose(ui, &mut deployment, corners) {
        editor.draft.change("Deployment", |blueprint| blueprint.deployment = deployment);
    }
    ui.label(muted("The other side is opposite. For any other zone, select one and drag it or its handles."));
    for side in Side::BOTH {
        entry(ui, editor, Part::Zone(side), RichText::new(&stage.sides[side]).color(side_color(side)));
    }

    heading(ui, "Hot and cold areas");
    let area = Area { name: "Area 1".into(), at, shape, turn: Default::default(), temperature_c: Celsius(90.0) };
    adder(ui, editor, "+ Add an area", Item::Area(area));
    list(ui, editor, |part| matches!(part, Part::Area(_)));
}

fn list(ui: &mut Ui, editor: &mut Editor, wanted: impl Fn(&Part) -> bool) {
    for part in editor.draft.parts().filter(wanted).collect::<Vec<_>>() {
        entry(ui, editor, part, editor.draft.item(part).map(|item| item.title()).unwrap_or_default().into());
    }
}

fn entry(ui: &mut Ui, editor: &mut Editor, part: Part, name: RichText) {
    if ui.add(egui::Button::selectable(editor.draft.selection.contains(&part), name).truncate()).clicked() {
        editor.draft.pick(part, ui.input(|input| input.modifiers.shift));
        editor.held = None;
    }
}

fn adder(ui: &mut Ui, editor: &mut Editor, name: &str, item: Item) {
    let is_held = matches!(&editor.held, Some(Held::New(held)) if held.title() == item.title());
    if ui.add_sized([ui.available_width(), 28.0], egui::Button::new(name).selected(is_held)).clicked() {
        editor.held = (!is_held).then_some(Held::New(item));
    }
}
