//! One of a game's lists, of whose rules it has one or none.

use super::Surveyor;
use crate::hud::RuleSheet;
use crate::hud::theme::{MUTED, TEXT};
use crate::hud::widgets::{caption, muted, prose};
use crate::play::Atlas;
use crate::screens::Setup;
use bevy_egui::egui::{self, Ui};
use farside_engine::environment::{List, Rule};
use farside_engine::files::Options;
use farside_engine::id::Id;

pub fn show(ui: &mut Ui, list: List, surveyor: &mut Surveyor, setup: &mut Setup, atlas: &Atlas) {
    let stage = setup.game.table().stage.clone();
    let in_force = stage.rules.iter().find(|rule| rule.list == Some(list));
    let mut rules: Vec<&Rule> = atlas.rules.choices(stage.ruleset, list).collect();
    rules.extend(in_force.filter(|rule| atlas.rules.get(&rule.id).is_none()));
    let ids: Vec<&Id> = rules.iter().map(|rule| &rule.id).collect();
    ui.add_space(4.0);
    ui.label(caption(&format!("{list} in this game")));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
        for rule in [None].into_iter().chain(rules.iter().copied().map(Some)) {
            let (id, name) = (rule.map(|rule| &rule.id), rule.map_or(list.neutral(), |rule| &rule.name));
            let chosen = id == in_force.map(|rule| &rule.id);
            let button = egui::Button::new(prose(name).size(12.0)).selected(chosen);
            let button = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
            if button.on_hover_text(prose(rule.map_or("It changes nothing.".into(), Rule::summary))).clicked()
                && !chosen
            {
                forget(&mut setup.options, &ids);
                match id {
                    // A scenario's own file, or one that was dropped, is in force as soon as nothing hides it.
                    Some(id) => setup.options.with.extend(atlas.rules.get(id).map(|_| id.to_string())),
                    None => setup.options.without.extend(ids.iter().map(ToString::to_string)),
                }
            }
        }
    });
    if let Some(rule) = in_force {
        ui.label(prose(rule.summary()).small().color(TEXT.lerp_to_gamma(MUTED, 0.5)));
    }
    let picked = setup.options.with.iter().chain(&setup.options.without).any(|name| ids.contains(&&Id::new(name)));
    let scenario = &setup.scenarios[setup.scenario].1.table().stage;
    let is_scenarios = in_force.is_some_and(|rule| rule.band.is_none() && scenario.rule(&rule.id).is_some());
    ui.horizontal(|ui| {
        if let Some(rule) = in_force
            && ui.small_button("Read").on_hover_text("Read it in full, or change it").clicked()
        {
            surveyor.sheet = Some(RuleSheet::new(rule));
        }
        ui.label(muted(match () {
            _ if picked => "Your choice holds, whatever the figure.",
            _ if is_scenarios => "The scenario's choice holds, whatever the figure.",
            _ => "The world decides, unless you pick another.",
        }));
        if picked && ui.small_button("Undo").clicked() {
            forget(&mut setup.options, &ids);
        }
    });
    ui.add_space(4.0);
}

fn forget(options: &mut Options, rules: &[&Id]) {
    for names in [&mut options.with, &mut options.without] {
        names.retain(|name| !rules.contains(&&Id::new(name)));
    }
}
