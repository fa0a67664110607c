//! The bottom of the screen: whose turn it is, what they are asked, and the orders that they can give.

mod buttons;
mod guns;
pub mod hint;
mod prompts;
mod questions;

use super::dialogs::Dialog;
use super::input::pointer;
use super::theme;
use super::theme::{DANGER, MUTED};
use super::widgets::{self, checkbox, muted, nicknames, pinned, prose, secondary, sentence, side_color, strong};
use super::{Desk, referee, timeline};
use crate::bars::Roster;
use crate::hud::widgets::warning;
use bevy_egui::egui::{self, Align, Align2, Layout, Ui, vec2};
use farside_engine::game::{Decision, Offer, Player, Question, Verb, prompt};

const MOST_TARGETS: usize = 3;
/// The same for a hint as for a row of targets, so that the panel keeps its size.
const ADVICE_HEIGHT: f32 = 19.0;
const WIDTH: f32 = 560.0;
/// With room beside the orders for the button that ends a battlegroup's activation.
const WIDER: f32 = 668.0;
const ENDING_WIDTH: f32 = 150.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    pinned(ctx, "orders", Align2::CENTER_BOTTOM, |ui| {
        let width = if Roster::of(desk.play.shown.table()).grouped { WIDER } else { WIDTH };
        ui.set_width(width.min(theme::room(ctx)));
        autosave_failure(ui, desk);
        timeline::report(ui, desk);
        desk.view.order_buttons.clear();
        match (desk.play.review, desk.play.asking()) {
            _ if desk.view.referee.is_some() => referee::show(ui, desk),
            (Some(review), _) => timeline::show(ui, review, desk),
            (None, Some(decision)) => {
                hint::show(ui, desk);
                ask(ui, decision, desk)
            }
            (None, None) => wait(ui, desk),
        }
    });
}

fn autosave_failure(ui: &mut Ui, desk: &mut Desk) {
    let Some(failure) = &desk.autosave.failure else { return };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Try again").clicked() {
                desk.play.save_soon();
            }
            let text = egui::Label::new(warning(format!("Autosave failed. {failure}")).small()).wrap();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(text));
        });
    });
}

fn wait(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        let table = desk.play.shown.table();
        let mover = desk.play.session.to_play().filter(|(_, player)| *player != Player::Human);
        match mover {
            _ if table.outcome.is_some() => drop(ui.label(strong("The game is over", 14.0))),
            Some((side, _)) if table.turn == side => {
                widgets::emblem(ui, side);
                ui.label(strong(format!("{} is playing", table.stage.sides[side]), 14.0).color(side_color(side)));
            }
            _ => drop(ui.label(prose("Resolving…").size(14.0).color(MUTED))),
        }
        let over = table.outcome.is_some();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if over && ui.button("Show the result").clicked() {
                desk.view.dialog = Some(Dialog::Result);
            } else if !over && ui.button("Skip (Space)").clicked() {
                desk.play.skip();
            }
        });
    });
    if desk.play.shown.table().outcome.is_none() {
        ui.add(egui::Label::new(muted(desk.play.reason.as_deref().unwrap_or(" "))).truncate());
    }
}

fn ask(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    let (table, selected) = (desk.play.shown.table(), desk.intent.selected);
    let question = match (decision.question, selected) {
        (Question::Deploy, Some(unit)) => format!("deploy {}", table.name(unit)),
        (
            Question::Activate
            | Question::NextOrder
            | Question::FirstGo
            | Question::Battlegroup
            | Question::NextSquad { .. },
            Some(unit),
        ) => {
            let (name, order) = (table.name(unit), table.stage.ruleset.words().order);
            match desk.play.shown.orders_left(unit) {
                0 => format!("{name} can still do this, for free"),
                1 => format!("{name} has 1 {order} left"),
                orders => format!("{name} has {orders} {order}s"),
            }
        }
        _ if questions::ending_is_due(decision, desk) => "the battlegroup has had its orders".into(),
        _ => prompt(decision, table),
    };
    let side = strong(format!("{}:", table.stage.sides[decision.side]), 14.0).color(side_color(decision.side));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            hint::button(ui, desk);
            let table = desk.play.shown.table();
            match selected.zip(desk.intent.verb) {
                Some((
                    unit,
                    verb @ (Verb::Engage | Verb::ReturnFire | Verb::Smash | Verb::Strike | Verb::Shoot | Verb::React),
                )) => {
                    guns::menu(ui, Offer { unit, verb }, &desk.play.shown, &mut desk.intent.choices);
                }
                Some((unit, _)) if desk.intent.placing() && table.piece(unit).standing().count() > 1 => {
                    checkbox(ui, &mut desk.intent.arranges, "Place each model")
                        .on_hover_text("Choose the leader's place, then adjust the rest before the order is given");
                }
                _ => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::emblem(ui, decision.side);
                ui.label(side);
                ui.add(egui::Label::new(strong(question, 14.0)).truncate());
            });
        });
    });
    ui.horizontal(|ui| {
        ui.set_min_height(ADVICE_HEIGHT);
        let attack = desk.intent.attack(&desk.play).filter(|_| !desk.intent.targets.is_empty());
        match (&desk.intent.complaint, attack.filter(|_| prompts::yields_to_targets(&desk.intent))) {
            (Some(complaint), _) => {
                ui.add(egui::Label::new(warning(sentence(complaint)).small()).wrap());
            }
            (None, Some(attack)) => targets(ui, attack.verb, desk),
            (None, None) => drop(ui.add(egui::Label::new(muted(prompts::of(decision.question, desk))).wrap())),
        }
    });
    match (decision.question, selected) {
        _ if desk.intent.arrangement.is_some() => questions::arrangement(ui, desk),
        (Question::Deploy, _) => {
            if ui.add(secondary("Deploy them all for me")).clicked() {
                desk.play.delegated = Some(decision.side);
            }
        }
        (Question::ReturnFire { .. } | Question::AntiAir { .. }, _) => questions::reaction(ui, decision, desk),
        (Question::Mine { .. }, _) => questions::mine(ui, decision, desk),
        (Question::Overdrive, _) => questions::extra_turn(ui, decision, desk),
        (Question::Shift | Question::CarryOn, _) => drop(questions::decline(ui, decision, desk)),
        (Question::FirstGo | Question::NextSquad { .. }, _) => {
            ui.horizontal_top(|ui| {
                let orders = vec2(ui.available_width() - ENDING_WIDTH - 20.0, 32.0);
                ui.allocate_ui_with_layout(orders, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_size(orders);
                    selected.into_iter().for_each(|unit| buttons::show(ui, unit, desk));
                });
                ui.add_space(14.0);
                questions::ending(ui, decision, ENDING_WIDTH, desk);
            });
        }
        (_, Some(unit)) => buttons::show(ui, unit, desk),
        (_, None) => {}
    }
}

/// The best few of the enemies that the selected unit can attack.
fn targets(ui: &mut Ui, verb: Verb, desk: &mut Desk) {
    ui.spacing_mut().button_padding = vec2(7.0, 2.0);
    ui.label(muted(format!("{}{verb}:", if desk.intent.placing() { "Click a place, or " } else { "" })));
    let (table, mut clicked) = (desk.play.shown.table(), None);
    for (rank, odds) in desk.intent.targets.iter().take(MOST_TARGETS).enumerate() {
        let name = nicknames::of(table, odds.target);
        let text = match rank {
            0 => strong(format!("{name}: {odds}"), 12.0),
            _ => prose(format!("{name} {:.1}", odds.mean())).size(12.0),
        };
        let response = ui.add(egui::Button::new(text).stroke((1.0, DANGER)).truncate());
        desk.view.named = response.hovered().then_some(odds.target).or(desk.view.named);
        clicked = response.clicked().then_some(odds.target).or(clicked);
    }
    clicked.into_iter().for_each(|target| pointer::click_name(target, desk));
}
