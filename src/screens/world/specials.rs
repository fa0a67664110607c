//! The right panel: special conditions, picked or rolled.

use super::{Surveyor, switch_off};
use crate::hud::widgets::{caption, muted};
use crate::play::{Atlas, draw_seed};
use crate::screens::Setup;
use crate::screens::parts;
use bevy_egui::egui::Ui;
use farside_engine::RulesetId;
use farside_engine::environment::Rule;
use farside_engine::files::Options;
use farside_engine::id::Id;

pub fn show(ui: &mut Ui, surveyor: &mut Surveyor, setup: &mut Setup, atlas: &Atlas) {
    let (stage, as_written) =
        (setup.game.table().stage.clone(), setup.scenarios[setup.scenario].1.table().stage.clone());
    let by_path = stage.rule_files.iter().filter(|(_, path)| setup.options.with.contains(path));
    surveyor.brought.extend(by_path.filter_map(|(id, _)| Some((id.clone(), stage.rule(id)?.clone()))));
    let brought = surveyor.brought.clone();
    let unasked = |rule: &Rule| brought.contains_key(&rule.id) || as_written.rule(&rule.id).is_some();
    let mut rules: Vec<&Rule> = Vec::new();
    for rule in stage
        .rules
        .iter()
        .chain(atlas.rules.special_conditions(stage.ruleset))
        .chain(&as_written.rules)
        .chain(brought.values())
    {
        if rule.band.is_none() && rule.list.is_none() && rules.iter().all(|listed| listed.id != rule.id) {
            rules.push(rule);
        }
    }
    rules.sort_by_key(|rule| rule.name.to_lowercase());

    let (title, none) = match stage.ruleset {
        RulesetId::SteelRift => ("Conditions", "Clear"),
        RulesetId::Dropzone => ("Random events", "Calm"),
    };
    ui.label(parts::title(title));
    let buttons = ui.horizontal(|ui| {
        let roll = ui.button("Roll for them").on_hover_text("Each that suits this world comes into force on a 4+");
        [roll, ui.button(none)].map(|button| button.clicked())
    });
    if buttons.inner.contains(&true) {
        let rolled =
            if buttons.inner[0] { atlas.rules.roll(stage.ruleset, &stage.world, draw_seed()) } else { Vec::new() };
        // The ground that a scenario was drawn with is not weather, and stays.
        let drawn = |rule: &Rule| rule.ground.is_some() && as_written.rule(&rule.id).is_some();
        rules.iter().for_each(|rule| {
            set(&mut setup.options, &rule.id, rolled.contains(&rule.id) || drawn(rule), unasked(rule))
        });
    }
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_own = |rule: &Rule| {
        atlas.file_of(&rule.id).is_some() || brought.contains_key(&rule.id) || stage.rule_file(&rule.id).is_some()
    };
    let (suited, others): (Vec<&Rule>, Vec<&Rule>) =
        rules.iter().partition(|rule| stage.world.suggested.contains(&rule.id));
    for (title, group) in [(format!("Suit {}", stage.world.name), suited), ("Others".into(), others)] {
        if !group.is_empty() {
            ui.add_space(8.0);
            ui.label(caption(&title));
        }
        for rule in group {
            if let Some(on) = surveyor.switch(ui, (rule, stage.ruleset), stage.rule(&rule.id).is_some(), is_own(rule)) {
                set(&mut setup.options, &rule.id, on, unasked(rule));
            }
        }
    }
    ui.add_space(8.0);
    ui.label(muted("To write one of your own, read the rule that is most like it, and choose Duplicate and edit."));
}

/// A rule that is `unasked` is in force unless it is switched off.
fn set(options: &mut Options, rule: &Id, on: bool, unasked: bool) {
    options.with.retain(|name| Id::new(name) != *rule);
    options.with.extend((on && !unasked).then(|| rule.to_string()));
    switch_off(options, rule, !on && unasked);
}
