//! The bottom of the screen: whose turn it is, what they are asked, and the orders that they can give.

use super::theme::{ACCENT, DANGER, MUTED, PANEL, TEXT};
use super::widgets::{self, checkbox, muted, pinned, prose, secondary, sentence, side_color, strong};
use super::{Desk, advice, dialogs::Dialog, guns, hints, nicknames, pointer, questions, referee, timeline};
use crate::bars::Roster;
use bevy_egui::egui::{self, Align, Align2, Layout, Ui, vec2};
use farside_engine::game::{Action, Decision, Needs, Offer, Player, Question, Severity, Status, UnitId, Verb, prompt};

const MOST_IN_A_ROW: usize = 6;
const MOST_TARGETS: usize = 3;
/// The same for a hint as for a row of targets, so that the panel keeps its size.
const ADVICE_HEIGHT: f32 = 19.0;
const WIDTH: f32 = 560.0;
/// With room beside the orders for the button that ends a battlegroup's activation.
const WIDER: f32 = 668.0;
const ENDING_WIDTH: f32 = 150.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    pinned(ctx, "orders", Align2::CENTER_BOTTOM, |ui| {
        ui.set_width(if Roster::of(desk.play.shown.table()).grouped { WIDER } else { WIDTH });
        if let Some(failure) = &desk.autosave.failure {
            ui.label(prose(format!("⚠ Autosave failed. {failure}")).small().color(DANGER));
        }
        timeline::report(ui, desk);
        desk.view.order_buttons.clear();
        match (desk.play.review, desk.play.asking()) {
            _ if desk.view.referee.is_some() => referee::show(ui, desk),
            (Some(review), _) => timeline::show(ui, review, desk),
            (None, Some(decision)) => {
                advice::show(ui, desk);
                ask(ui, decision, desk)
            }
            (None, None) => wait(ui, desk),
        }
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
            advice::button(ui, desk);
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
        match (&desk.intent.complaint, attack.filter(|_| hints::yields_to_targets(&desk.intent))) {
            (Some(complaint), _) => {
                ui.add(egui::Label::new(prose(format!("⚠ {}", sentence(complaint))).small().color(DANGER)).wrap());
            }
            (None, Some(attack)) => targets(ui, attack.verb, desk),
            (None, None) => drop(ui.add(egui::Label::new(muted(hints::of(decision.question, desk))).wrap())),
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
                    selected.into_iter().for_each(|unit| order_buttons(ui, unit, desk));
                });
                ui.add_space(14.0);
                questions::ending(ui, decision, ENDING_WIDTH, desk);
            });
        }
        (_, Some(unit)) => order_buttons(ui, unit, desk),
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

fn order_buttons(ui: &mut Ui, unit: UnitId, desk: &mut Desk) {
    let verbs: Vec<(usize, Verb)> = (1..).zip(desk.play.shown.verbs(unit)).collect();
    let most = if Roster::of(desk.play.shown.table()).grouped { MOST_IN_A_ROW + 1 } else { MOST_IN_A_ROW };
    let across = verbs.len().div_ceil(verbs.len().div_ceil(most).max(1)).max(3);
    for row in verbs.chunks(across) {
        ui.columns(across, |columns| {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(ui, &(key, verb))| order_button(ui, Offer { unit, verb }, key, desk));
        });
    }
}

fn order_button(ui: &mut Ui, offer: Offer, key: usize, desk: &mut Desk) {
    let (game, Offer { unit, verb }) = (&desk.play.shown, offer);
    let refusal = game.may(unit, verb).err().map(|refusal| sentence(&refusal.explain(game.table())));
    let allowance = game.allowance(unit, verb).filter(|_| refusal.is_none() && verb.needs() == Needs::Place);
    let (idle, uses) = (refusal.is_none() && !desk.intent.usable.contains(&offer), game.uses(unit, verb));
    let label = match (&allowance, uses) {
        (Some(_), _) if verb == Verb::Move && game.table().piece(unit).has(Status::Landed) => "Take off".into(),
        (Some(limit), _) => format!("{verb} {}", widgets::length(limit.value)),
        (None, Some(uses)) => format!("{verb} ×{uses}"),
        (None, None) => verb.to_string(),
    };
    // An order that needs nothing picked cannot be armed, so it is only suggested.
    let (armed, plain) = (desk.intent.verb == Some(verb), verb.needs() == Needs::Nothing);
    let ink = match () {
        _ if armed && plain => PANEL,
        _ if refusal.is_some() => MUTED.gamma_multiply(0.5),
        _ if idle => MUTED,
        _ => TEXT,
    };
    ui.spacing_mut().button_padding.x = 0.0;
    let button = egui::Button::new(strong(label, 13.0).color(ink)).selected(armed).truncate();
    let button = if armed && plain { button.fill(ACCENT) } else { button };
    let response = ui.add_sized(vec2(ui.available_width(), 32.0), button).on_hover_ui(|ui| {
        ui.label(prose(super::shortcuts::Command::Order(key - 1).hint(verb.help())));
        allowance.iter().for_each(|limit| drop(ui.label(muted(format!("{limit} in = {}", limit.working())))));
        uses.iter().for_each(|uses| drop(ui.label(muted(format!("Uses left in this game: {uses}")))));
        let risks = plain.then(|| game.preview(&Action::plain(unit, verb), &desk.play.forecast).risks);
        for risk in risks.into_iter().flatten() {
            ui.label(prose(risk.text).color(if risk.severity > Severity::Note { DANGER } else { ACCENT }));
        }
        let lack = if verb != Verb::Strike {
            "There is nothing to pick for it from here."
        } else {
            "No designating unit has anything in sight for it."
        };
        refusal
            .or(idle.then(|| lack.into()))
            .into_iter()
            .for_each(|reason| drop(ui.label(prose(reason).color(DANGER))));
    });
    desk.view.order_buttons.push((verb, response.rect));
    if response.clicked() {
        desk.intent.choose(unit, verb, &mut desk.play);
    }
}
