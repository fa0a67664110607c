//! The panel in which a study is asked for.

use super::bench::{Bench, Errand};
use crate::hud::Desk;
use crate::hud::theme::DANGER;
use crate::hud::widgets::{self, caption, muted, primary, prose, secondary};
use crate::screens::{Setup, menu::choices, parts};
use bevy_egui::egui::{self, RichText, Ui};
use farside_ai::lab::{Brief, MOST_GAMES, Question};
use farside_engine::environment::Rule;
use farside_engine::files::Recipe;
use farside_engine::game::{BySide, Player, Side};
use farside_engine::id::Id;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fairness,
    Rule,
    Versions,
    Worlds,
}

const KINDS: [(Kind, &str); 4] = [
    (Kind::Fairness, "Is this scenario fair?"),
    (Kind::Rule, "What does a rule change?"),
    (Kind::Versions, "How do two rules, or versions of one, differ?"),
    (Kind::Worlds, "On which worlds is the first force good?"),
];

pub struct Form {
    kind: Kind,
    rules: [Option<Id>; 2],
    players: BySide<Player>,
    games: u64,
    swap_ends: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            kind: Kind::Fairness,
            rules: [None, None],
            players: BySide::both(Player::Veteran),
            games: 400,
            swap_ends: false,
        }
    }
}

/// Those in force first, and then the rest that the game can have. Each has the id or the path that names it.
fn rules_on_offer<'a>(setup: &'a Setup, desk: &'a Desk) -> Vec<(&'a Rule, String)> {
    let stage = &setup.game.table().stage;
    let others = desk.atlas.rules.of_game(stage.ruleset).filter(|rule| stage.rule(&rule.id).is_none());
    let named = |rule: &'a Rule| (rule, stage.rule_file(&rule.id).cloned().unwrap_or(rule.id.to_string()));
    stage.rules.iter().chain(others).map(named).collect()
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, setup: &mut Setup, desk: &mut Desk) {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            parts::to_the_menu(ui, "A study goes on meanwhile, and is kept", desk);
            ui.label(parts::title("The lab"));
        });
        egui::Panel::bottom("begin").frame(egui::Frame::NONE).show(ui, |ui| self.buttons(ui, bench, setup, desk));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            setup.game_switch(ui);
            choices::scenario(ui, setup);
            Side::BOTH
                .into_iter()
                .for_each(|side| choices::seat(ui, setup, side, &desk.armory, Some(&mut self.players[side])));
            ui.add_space(6.0);
            ui.label(caption("The question"));
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 18.0;
                KINDS.into_iter().for_each(|(kind, words)| _ = ui.radio_value(&mut self.kind, kind, words));
            });
            self.subject(ui, setup, desk);
            self.size(ui, setup);
        });
    }

    fn subject(&mut self, ui: &mut Ui, setup: &mut Setup, desk: &Desk) {
        let (offered, wanted) = (rules_on_offer(setup, desk), [0, 1, 2, 0][self.kind as usize]);
        ui.horizontal(|ui| {
            for (index, chosen) in self.rules.iter_mut().enumerate().take(wanted) {
                let found = offered.iter().find(|(rule, _)| Some(&rule.id) == chosen.as_ref()).or(offered.get(index));
                *chosen = found.map(|(rule, _)| rule.id.clone());
                let picker =
                    egui::ComboBox::from_id_salt(("rule", index)).width(320.0 / wanted as f32).height(420.0).truncate();
                picker.selected_text(found.map_or("", |(rule, _)| &rule.name)).show_ui(ui, |ui| {
                    for (rule, _) in &offered {
                        let entry = ui.selectable_value(chosen, Some(rule.id.clone()), &rule.name);
                        entry.on_hover_text(prose(rule.summary_in(setup.ruleset())));
                    }
                });
            }
        });
        if self.kind != Kind::Worlds {
            ui.horizontal(|ui| {
                ui.label("On");
                let world = setup.game.table().stage.world.clone();
                widgets::world_picker(ui, &desk.atlas, &world, 160.0)
                    .into_iter()
                    .for_each(|picked| setup.pick_world(picked));
            });
        }
    }

    fn size(&mut self, ui: &mut Ui, setup: &mut Setup) {
        ui.horizontal(|ui| {
            ui.add(egui::DragValue::new(&mut self.games).range(1..=MOST_GAMES as u64).speed(10));
            ui.label(["games", "games each way", "games of each", "games a world"][self.kind as usize]);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add(egui::TextEdit::singleline(&mut setup.seed).desired_width(64.0));
                ui.label("from seed");
            });
        });
        ui.label(muted(format!(
            "That tells a win rate to within about {:.0} in 100.",
            (98.0 / (self.games as f64).sqrt()).clamp(1.0, 50.0)
        )));
        let mut always = true;
        ui.add_enabled_ui(self.kind != Kind::Worlds, |ui| {
            let swap_ends = if self.kind == Kind::Worlds { &mut always } else { &mut self.swap_ends };
            widgets::checkbox(ui, swap_ends, "Have each force play from both ends")
                .on_hover_text("That tells a strong force from good ground.");
        });
    }

    fn question(&self, setup: &Setup, desk: &Desk) -> Option<Question> {
        let offered = rules_on_offer(setup, desk);
        let rule = |index: usize| {
            offered.iter().find(|(rule, _)| Some(&rule.id) == self.rules[index].as_ref()).map(|(_, name)| name.clone())
        };
        let worlds = desk.atlas.worlds.iter().filter(|entry| entry.world.is_ok()).map(|entry| entry.reference.clone());
        Some(match self.kind {
            Kind::Fairness => Question::Fairness,
            Kind::Rule => Question::Rule(rule(0)?),
            Kind::Versions => Question::Versions(rule(0)?, rule(1)?),
            Kind::Worlds => Question::Worlds(worlds.collect()),
        })
    }

    fn buttons(&self, ui: &mut Ui, bench: &mut Bench, setup: &Setup, desk: &mut Desk) {
        ui.add_space(4.0);
        let unseeded = setup.seed().is_none().then(|| "The seed must be a whole number.".to_owned());
        for trouble in [&setup.failure, &unseeded, &bench.trouble].into_iter().flatten() {
            let trouble = RichText::new(format!("⚠ {trouble}")).small().color(DANGER);
            egui::ScrollArea::vertical().id_salt(trouble.text()).max_height(60.0).show(ui, |ui| ui.label(trouble));
        }
        ui.add_enabled_ui(bench.is_idle(), |ui| {
            if parts::wide(ui, setup.is_ready(), 38.0, primary("Play the games")).clicked()
                && let Some((question, seed)) = self.question(setup, desk).zip(setup.seed())
            {
                let recipe = Recipe::new(&setup.scenarios[setup.scenario].0, &setup.options);
                let brief = Brief { recipe, question, players: self.players, swap_ends: self.swap_ends };
                bench.begin(brief, seed..seed.saturating_add(self.games), desk);
            }
            let open = if bench.errand() == Some(Errand::Open) { "Opening…" } else { "Open a saved study…" };
            if parts::wide(ui, true, 32.0, secondary(open)).clicked() {
                bench.browse();
            }
        });
    }
}
