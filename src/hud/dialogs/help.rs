use super::{Next, modal};
use crate::hud::input::shortcuts;
use crate::hud::theme::ACCENT;
use crate::hud::widgets::{muted, primary, prose, strong};
use bevy_egui::egui;
use farside_engine::RulesetId;
use farside_engine::game::Mission;

type Topics = &'static [(&'static str, &'static str)];

const STEEL_RIFT: Topics = &[
    ("Take turns", "Sides alternate, one unit at a time. A unit takes two different orders, such as Move and Engage."),
    (
        "Shoot",
        "The defender rolls the dice. Each die below its Defence is 1 damage, off Armor first and then Structure. Flanks add dice, and cover takes them away.",
    ),
    (
        "Shove",
        "An Impact Hammer can knock its target 4 in straight back. Come at an enemy from the side away from the edge.",
    ),
];

const DROPZONE: Topics = &[
    (
        "Take turns",
        "Sides alternate, one battlegroup at a time. Each of its squads takes two different actions, such as Move and Shoot. One that is off the table moves on from your edge.",
    ),
    (
        "Fly in",
        "A transport that Lands flies only half as far, but its passengers can then get out or in. AA may fire at an aircraft as it passes.",
    ),
    (
        "Shoot",
        "Click an enemy whose tag is edged in red. A shot rolls to hit, and then a d6 plus its Energy must reach the target's Armour.",
    ),
    (
        "Hold buildings",
        "Infantry enter by a click on one: near a wall to fire out from it, or in the middle to hide. Search there for a hidden objective.",
    ),
];

const EITHER: Topics = &[
    (
        "Watch the weather",
        "A solid line is where a hazard is, and a dashed one where it will be next. Dots show where dice may send it. Click a rule, at the top right, to read it.",
    ),
    (
        "Point at things",
        "Every order shows its result before you click, and every figure, trait and rule explains itself.",
    ),
];

pub fn help(ctx: &egui::Context, mission: &Mission) -> Next {
    let basics = match mission.ruleset {
        RulesetId::SteelRift => STEEL_RIFT,
        RulesetId::Dropzone => DROPZONE,
    };
    modal(ctx, "How to play", 890.0, |ui| {
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns_const(|[rules, controls]| {
            topics(rules, [("Win", mission.text.as_str())].iter().chain(basics));
            topics(controls, EITHER.iter());
            shortcuts::gestures(controls);
            controls.label(muted(shortcuts::Command::Settings.hint("The keys are listed under Settings")));
        });
        if ui.add(primary("Got it")).clicked() { Next::Close } else { Next::Stay }
    })
}

fn topics<'a>(ui: &mut egui::Ui, topics: impl Iterator<Item = &'a (&'a str, &'a str)>) {
    for &(title, text) in topics {
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(strong(title, 13.0).color(ACCENT));
            ui.label(prose(text));
            ui.add_space(6.0);
        });
    }
}
