//! The world, its sun, and the rules in force.

use super::super::{Editor, fields};
use super::heading;
use crate::hud::widgets::{self, checkbox, muted, prose, sentence};
use crate::hud::{Desk, conditions};
use bevy_egui::egui::Ui;
use farside_engine::environment::{List, Rule};
use farside_engine::game::Stage;
use farside_engine::id::Id;

pub fn show(ui: &mut Ui, editor: &mut Editor, desk: &Desk) {
    let (stage, draft) = (editor.bench.trial.game.table().stage.clone(), &mut editor.draft);
    if let Some(world) = widgets::world_picker(ui, &desk.atlas, &stage.world, ui.available_width()) {
        draft.change("Change the world", |blueprint| (blueprint.world, blueprint.climate) = (world, None));
    }
    ui.label(muted(conditions::all_figures(&stage.world)));
    let mut climate = draft.blueprint().climate.clone();
    let others = stage.world.climates.iter().map(|other| (Some(other.id.to_string()), sentence(other.id.as_str())));
    if (climate.is_some() || !stage.world.climates.is_empty())
        && fields::choose(ui, &mut climate, [(None, "Usual".to_owned())].into_iter().chain(others))
    {
        draft.change("Change the climate", |blueprint| blueprint.climate = climate);
    }

    heading(ui, "Sun");
    let mut sun = draft.blueprint().sun.unwrap_or(stage.world.sun);
    let turned = fields::row(ui, "Bearing", |ui| fields::bearing(ui, &mut sun.bearing));
    let raised = fields::row(ui, "Above the horizon", |ui| {
        fields::figure(ui, &mut sun.height.0, 1.0..=90.0, |field| field.suffix("°").speed(0.5).max_decimals(0))
    });
    if turned || raised {
        draft.change("Move the sun", |blueprint| blueprint.sun = Some(sun));
    } else if draft.blueprint().sun.is_some() && ui.small_button("Back to the world's own").clicked() {
        draft.change("Move the sun", |blueprint| blueprint.sun = None);
    }
    rules(ui, &stage, editor, desk);
}

fn rules(ui: &mut Ui, stage: &Stage, editor: &mut Editor, desk: &Desk) {
    let (book, game, blueprint) = (&desk.atlas.rules, stage.ruleset, editor.draft.blueprint().clone());
    let names = |list: &[String], id: &Id| list.iter().any(|name| Id::new(name) == *id);
    let is_on = |rule: &Rule| {
        names(&blueprint.rules, &rule.id) || (stage.rule(&rule.id).is_some() && !names(&blueprint.without, &rule.id))
    };
    let brought = book.of_game(game).filter(|rule| rule.band.is_some() && rule.list.is_none());
    let brought = brought.filter(|rule| is_on(rule) || names(&blueprint.without, &rule.id));
    let (suited, others) = book.special_conditions(game).partition(|rule| stage.world.suggested.contains(&rule.id));
    let lists = List::ALL.map(|list| (list.to_string(), book.choices(game, list).collect()));
    let groups: [(String, Vec<&Rule>); 2] =
        [("The world brings".into(), brought.collect()), (format!("Suit {}", stage.world.name), suited)];
    ui.spacing_mut().item_spacing.y = 2.0;
    for (title, rules) in groups.into_iter().chain(lists).chain([("Others".into(), others)]) {
        if !rules.is_empty() {
            heading(ui, &title);
        }
        for rule in rules {
            let mut on = is_on(rule);
            if checkbox(ui, &mut on, &rule.name).on_hover_text(prose(rule.summary_in(game))).changed() {
                editor.draft.switch_rule(rule, on, book);
            }
        }
    }
    let by_path: Vec<&String> = blueprint.rules.iter().filter(|name| book.get(&Id::new(name)).is_none()).collect();
    if !by_path.is_empty() {
        heading(ui, "From files");
    }
    if let Some(name) = by_path.into_iter().filter(|name| checkbox(ui, &mut true, name).changed()).last() {
        editor.draft.change("Change the rules", |blueprint| blueprint.rules.retain(|other| other != name));
    }
}
