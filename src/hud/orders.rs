//! The bottom of the screen: whose turn it is, what they are asked, and the orders that they can give.

use super::theme::{DANGER, MUTED, TEXT};
use super::widgets::{self, checkbox, muted, pinned, secondary, sentence, side_color, strong};
use super::{Desk, dialogs::Dialog, guns, questions, referee};
use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Ui, vec2};
use farside_engine::game::{Decision, Needs, Offer, Player, Question, UnitId, Verb, prompt};

const MOST_IN_A_ROW: usize = 6;
const WIDTH: f32 = 560.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    pinned(ctx, "orders", Align2::CENTER_BOTTOM, |ui| {
        ui.set_width(WIDTH);
        if let Some(failure) = &desk.autosave.failure {
            ui.label(RichText::new(format!("⚠ Autosave failed. {failure}")).small().color(DANGER));
        }
        match desk.play.asking() {
            _ if desk.view.referee.is_some() => referee::show(ui, desk),
            Some(decision) => ask(ui, decision, desk),
            None => wait(ui, desk),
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
            _ => drop(ui.label(RichText::new("Resolving…").size(14.0).color(MUTED))),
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
}

fn ask(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    let (table, selected) = (desk.play.shown.table(), desk.intent.selected);
    let question = match (decision.question, selected) {
        (Question::Deploy, Some(unit)) => format!("deploy {}", table.name(unit)),
        (Question::Activate | Question::NextOrder, Some(unit)) => match desk.play.shown.orders_left(unit) {
            0 => format!("{} can still do this, for free", table.name(unit)),
            1 => format!("{} has 1 order left", table.name(unit)),
            orders => format!("{} has {orders} orders", table.name(unit)),
        },
        _ => prompt(decision, table),
    };
    let side = strong(format!("{}:", table.stage.sides[decision.side]), 14.0).color(side_color(decision.side));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match selected.zip(desk.intent.verb) {
                Some((unit, verb @ (Verb::Engage | Verb::ReturnFire | Verb::Smash | Verb::Strike))) => {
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
    match &desk.intent.complaint {
        Some(complaint) => ui.label(RichText::new(format!("⚠ {}", sentence(complaint))).small().color(DANGER)),
        None => ui.label(muted(hint(decision.question, desk))),
    };
    match (decision.question, selected) {
        _ if desk.intent.arrangement.is_some() => questions::arrangement(ui, desk),
        (Question::Deploy, _) => {
            if ui.add(secondary("Deploy them all for me")).clicked() {
                desk.play.delegated = Some(decision.side);
            }
        }
        (Question::ReturnFire { .. }, _) => questions::return_fire(ui, decision, desk),
        (Question::Mine { .. }, _) => questions::mine(ui, decision, desk),
        (Question::Overdrive, _) => questions::extra_turn(ui, decision, desk),
        (Question::Shift | Question::CarryOn, _) => drop(questions::decline(ui, decision, desk)),
        (_, Some(unit)) => order_buttons(ui, unit, desk),
        (_, None) => {}
    }
}

fn hint(question: Question, desk: &Desk) -> &'static str {
    let (intent, table) = (&desk.intent, desk.play.shown.table());
    let may_fire = intent.selected.is_some_and(|unit| desk.play.shown.may(unit, Verb::Engage).is_ok());
    let in_reserve = intent.usable.iter().any(|offer| !table.piece(offer.unit).deployed);
    match (question, intent.selected.and(intent.verb)) {
        _ if intent.arrangement.is_some() => {
            "Drag any model but the leader to where you want it, or click it and then its place."
        }
        (Question::Deploy, _) => "Click inside the outlined zone. To deploy another unit first, click its name above.",
        (Question::ReturnFire { .. }, _) => Verb::ReturnFire.help(),
        (Question::Mine { .. }, _) => Verb::Detonate.help(),
        (Question::CarryOn, _) => "The referee's changes have left nothing to decide here.",
        (Question::Overdrive, None) if in_reserve => "All your units on the table have acted, but these still could.",
        (Question::Overdrive, None) => {
            "All your units have acted. One may take an extra order, for 1 Structure and a Redline marker."
        }
        _ if intent.selected.is_none() && in_reserve => {
            "Click a unit with a dashed ring, or the name above of one that is aboard or off the table."
        }
        _ if intent.selected.is_none() => {
            "Click one of your units with a dashed ring. Each takes two different orders."
        }
        (_, Some(Verb::Move | Verb::Jump)) if !may_fire => "Click a place, or press there and drag to set the facing.",
        (_, Some(Verb::Move | Verb::Jump)) => {
            "Click a place, or press there and drag to set the facing. Or click an enemy to fire."
        }
        (_, Some(Verb::Smash)) => "Click an enemy in base contact. Clicking one further off charges it first.",
        (_, Some(Verb::Engage)) => "Point at an enemy to see the odds, and click to fire.",
        (_, Some(verb)) => verb.help(),
        (_, None) => "Choose an order.",
    }
}

fn order_buttons(ui: &mut Ui, unit: UnitId, desk: &mut Desk) {
    let verbs: Vec<(usize, Verb)> = (1..).zip(desk.play.shown.verbs(unit)).collect();
    let across = verbs.len().div_ceil(verbs.len().div_ceil(MOST_IN_A_ROW).max(1)).max(3);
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
        (Some(limit), _) => format!("{verb} {limit}"),
        (None, Some(uses)) => format!("{verb} ×{uses}"),
        (None, None) => verb.to_string(),
    };
    let ink = match () {
        _ if refusal.is_some() => MUTED.gamma_multiply(0.5),
        _ if idle => MUTED,
        _ => TEXT,
    };
    ui.spacing_mut().button_padding.x = 0.0;
    let button = egui::Button::new(strong(label, 13.0).color(ink)).selected(desk.intent.verb == Some(verb)).truncate();
    let response = ui.add_sized(vec2(ui.available_width(), 32.0), button).on_hover_ui(|ui| {
        ui.label(if key <= 9 { format!("{} (key {key})", verb.help()) } else { verb.help().into() });
        allowance.iter().for_each(|limit| drop(ui.label(muted(format!("{limit} in = {}", limit.working())))));
        uses.iter().for_each(|uses| drop(ui.label(muted(format!("Uses left in this game: {uses}")))));
        let lack = if game.table().piece(unit).deployed || verb == Verb::Muster {
            "There is nothing to pick for it from here."
        } else {
            "No designating unit has anything in sight for it."
        };
        refusal
            .or(idle.then(|| lack.into()))
            .into_iter()
            .for_each(|reason| drop(ui.label(RichText::new(reason).color(DANGER))));
    });
    if response.clicked() {
        desk.intent.choose(unit, verb, &mut desk.play);
    }
}
