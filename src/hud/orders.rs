//! The bottom of the screen: whose turn it is, what they are asked, and the orders that they can give.

use super::theme::{DANGER, MUTED, TEXT};
use super::widgets::{self, muted, pinned, primary, secondary, sentence, side_color, strong};
use super::{Desk, dialogs::Dialog, guns};
use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Ui, vec2};
use farside_engine::game::{Decision, Needs, Offer, Order, Player, Preview, Question, Severity, UnitId, Verb, prompt};

const WIDTH: f32 = 560.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    pinned(ctx, "orders", Align2::CENTER_BOTTOM, |ui| {
        ui.set_width(WIDTH);
        if let Some(failure) = &desk.autosave.failure {
            ui.label(RichText::new(format!("⚠ Autosave failed. {failure}")).small().color(DANGER));
        }
        match desk.play.asking() {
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
            1 => format!("{} has 1 order left", table.name(unit)),
            orders => format!("{} has {orders} orders", table.name(unit)),
        },
        _ => prompt(decision, table),
    };
    let side = strong(format!("{}:", table.stage.sides[decision.side]), 14.0).color(side_color(decision.side));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let (Some(unit), Some(verb @ (Verb::Engage | Verb::ReturnFire))) = (selected, desk.intent.verb) {
                guns::menu(ui, Offer { unit, verb }, &desk.play.shown, &mut desk.intent);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::emblem(ui, decision.side);
                ui.label(side);
                ui.add(egui::Label::new(strong(question, 14.0)).truncate());
            });
        });
    });
    let may_fire = selected.is_some_and(|unit| desk.play.shown.may(unit, Verb::Engage).is_ok());
    match &desk.intent.complaint {
        Some(complaint) => ui.label(RichText::new(format!("⚠ {}", sentence(complaint))).small().color(DANGER)),
        None => ui.label(muted(hint(decision.question, selected.and(desk.intent.verb), selected.is_some(), may_fire))),
    };
    match (decision.question, selected) {
        (Question::Deploy, _) => {
            if ui.add(secondary("Deploy them all for me")).clicked() {
                desk.play.delegated = Some(decision.side);
            }
        }
        (Question::ReturnFire { .. }, _) => return_fire(ui, decision, desk),
        (Question::Overdrive, _) => overdrive(ui, decision, desk),
        (_, Some(unit)) => order_buttons(ui, unit, desk),
        (_, None) => {}
    }
}

fn hint(question: Question, verb: Option<Verb>, selected: bool, may_fire: bool) -> &'static str {
    match (question, verb) {
        (Question::Deploy, _) => "Click inside the outlined zone. To deploy another unit first, click its name above.",
        (Question::ReturnFire { .. }, _) => Verb::ReturnFire.help(),
        (Question::Overdrive, _) => {
            "All your units have acted. One may take an extra order, for 1 Structure and a Redline marker."
        }
        _ if !selected => "Click one of your units with a dashed ring. Each takes two different orders.",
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
    let verbs = desk.play.shown.verbs(unit);
    ui.columns(verbs.len(), |columns| {
        for (index, (ui, verb)) in columns.iter_mut().zip(verbs).enumerate() {
            let game = &desk.play.shown;
            let refusal = game.may(unit, verb).err().map(|refusal| sentence(&refusal.explain(game.table())));
            let allowance = game.allowance(unit, verb).filter(|_| refusal.is_none());
            let idle =
                refusal.is_none() && verb.needs() == Needs::Target && game.targets(Offer { unit, verb }).is_empty();
            let label = allowance.as_ref().map_or(verb.to_string(), |limit| format!("{verb} {limit}"));
            let ink = if refusal.is_some() {
                MUTED.gamma_multiply(0.5)
            } else if idle {
                MUTED
            } else {
                TEXT
            };
            let button = egui::Button::new(strong(label, 13.5).color(ink)).selected(desk.intent.verb == Some(verb));
            let response = ui.add_sized(vec2(ui.available_width(), 32.0), button).on_hover_ui(|ui| {
                ui.label(format!("{} (key {})", verb.help(), index + 1));
                allowance.iter().for_each(|limit| drop(ui.label(muted(format!("{limit} in = {}", limit.working())))));
                let obstacle = refusal.or(idle.then(|| "It has no target from here.".into()));
                obstacle.into_iter().for_each(|reason| drop(ui.label(RichText::new(reason).color(DANGER))));
            });
            if response.clicked() {
                desk.intent.choose(unit, verb, &mut desk.play);
            }
        }
    });
}

fn return_fire(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    let Some(Preview { volley: Some(volley), risks, .. }) =
        desk.intent.proposal.as_ref().map(|proposal| &proposal.preview)
    else {
        return;
    };
    for risk in risks.iter().filter(|risk| risk.severity > Severity::Note) {
        ui.label(RichText::new(&risk.text).small().color(DANGER));
    }
    let odds = volley.odds.iter().find(|odds| odds.target == volley.target);
    let answer = odds.map_or("Return fire: nothing can hit".into(), |odds| format!("Return fire: {odds}"));
    ui.horizontal(|ui| {
        let hold = ui.add(primary("Hold fire")).clicked();
        let fire = ui.add(secondary(&answer)).clicked();
        widgets::checkbox(ui, &mut desk.view.remember_answer, "Don't ask again")
            .on_hover_text("Give this answer every time. You can change that in the menu.");
        if (fire || hold) && std::mem::take(&mut desk.view.remember_answer) {
            desk.play.session.standing[decision.side].return_fire = Some(fire);
        }
        if fire {
            desk.intent.commit(&mut desk.play);
        } else if hold {
            desk.intent.give(Order::Decline, &mut desk.play);
        }
    });
}

fn overdrive(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        if ui.add(primary("Pass")).clicked() {
            desk.play.session.standing[decision.side].never_overdrive = std::mem::take(&mut desk.view.remember_answer);
            return desk.intent.give(Order::Decline, &mut desk.play);
        }
        for Offer { unit, verb } in desk.play.shown.offers() {
            if ui.add(secondary(&format!("{verb} {}", desk.play.shown.table().name(unit)))).clicked() {
                return desk.intent.choose(unit, verb, &mut desk.play);
            }
        }
    });
    widgets::checkbox(ui, &mut desk.view.remember_answer, "Always pass")
        .on_hover_text("You can change this in the menu.");
}
