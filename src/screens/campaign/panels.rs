//! The frame of a campaign's window: the bar, the column of tabs beside the map, and the end of the turn.

use super::hand::{Dialog, Hand, Tab, Wish, working};
use super::sitting::Sitting;
use super::{aims, building, chart, council, crises, diplomacy, forces, orbit};
use crate::hud::theme::{ACCENT, DANGER, MUTED, TEXT};
use crate::hud::widgets::{self, caption, muted, primary, secondary, strong};
use crate::hud::{Desk, Next, SaveForm};
use crate::screens::{destiny, parts};
use bevy_egui::egui::{self, Align, Key, Layout, Margin, Modifiers, Response, RichText, Ui, vec2};
use farside_campaign::state::Phase;
use farside_campaign::{Advice, Order, money};
use farside_engine::figure::Detail::Explained;

const TABS: [(Tab, &str); 5] = [
    (Tab::Council, "Council"),
    (Tab::Orbit, "World"),
    (Tab::Build, "Build"),
    (Tab::Forces, "Forces"),
    (Tab::Rivals, "Rivals"),
];

/// Whether the player has asked for the set-up.
pub fn show(ctx: &egui::Context, sitting: &mut Sitting, desk: &mut Desk) -> bool {
    let (ready, thinking, may_undo) = (sitting.is_ready(), sitting.is_thinking(), sitting.may_undo());
    let Sitting { campaign, seat, seen, counsel, colors, view, passing, curtain, trouble, .. } = sitting;
    let mut hand = Hand { campaign, state: seen, seat: *seat, colors, ready, view, wish: None };
    let (mut root, mut leave) = (widgets::root(ctx), false);
    if *curtain {
        crises::curtain(&mut root, &mut hand);
    } else {
        hand.view.hint = None;
        destiny::top(&mut root, |ui| leave = bar(ui, &mut hand, desk));
        let frame = destiny::frame().inner_margin(Margin::symmetric(12, 10));
        egui::Panel::right("realm").exact_size(356.0).resizable(false).frame(frame).show(&mut root, |ui| {
            let foot = egui::Panel::bottom("end of turn").resizable(false).show_separator_line(false);
            foot.frame(egui::Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO })).show(ui, |ui| {
                trouble.iter().for_each(|why| _ = ui.label(muted(format!("The autosave failed. {why}")).color(DANGER)));
                end_of_turn(ui, &mut hand, counsel, thinking, may_undo);
            });
            tabs(ui, &mut hand, counsel, passing.is_some());
        });
        let map = root.available_rect_before_wrap();
        chart::show(&mut root, &mut hand, passing.as_ref());
        aims::race(ctx, map, &mut hand);
        if hand.view.dialog.is_some() {
            dialog(ctx, &mut hand);
        } else if passing.is_none() && !thinking {
            leave |= crises::show(ctx, &mut hand);
        }
    }
    if let Some(wish) = hand.wish {
        sitting.grant(wish, desk);
    }
    leave
}

fn figure(ui: &mut Ui, name: &str, value: RichText) -> Response {
    ui.add_space(14.0);
    let name = ui.label(caption(name));
    name | ui.label(value)
}

fn bar(ui: &mut Ui, hand: &mut Hand, desk: &mut Desk) -> bool {
    let (state, seat) = (hand.state, hand.seat);
    parts::to_the_menu(ui, "The campaign is saved after every order.", desk);
    ui.add_space(8.0);
    ui.scope(|ui| {
        ui.set_max_width(230.0);
        ui.add(egui::Label::new(hand.name(seat, 16.0)).truncate());
    });
    let last = if state.turns_left() < 3 { ACCENT } else { TEXT };
    figure(ui, "Turn", strong(format!("{} of {}", state.turn, state.turns), 14.0).color(last));
    ui.label(muted(state.date().in_words()));
    let (income, upkeep) = (state.income(seat, Explained), state.upkeep(seat));
    let funds = figure(ui, "Funds", strong(state.power(seat).funds.floor().to_string(), 14.0).color(ACCENT));
    (funds | ui.label(muted(format!("+{} a turn", money(income.value))))).on_hover_ui(|ui| working(ui, &income));
    let over = upkeep.price_factor() > 1.0;
    let load =
        strong(format!("{:.0} of {:.0}", upkeep.forces, upkeep.support), 14.0).color(if over { DANGER } else { TEXT });
    figure(ui, "Support", load)
        .on_hover_text("Forces past your support double every price. Worlds and stations add to it.");
    let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let others = ui.button("New or load…").clicked();
        if ui.button("Save…").clicked() {
            hand.view.dialog = Some(Dialog::Save(SaveForm::named(state.name(seat), &format!("turn {}", state.turn))));
        }
        if ui.button("How to play").clicked() {
            hand.view.dialog = Some(Dialog::Help);
        }
        others
    });
    buttons.inner
}

fn tabs(ui: &mut Ui, hand: &mut Hand, counsel: &[Advice], passing: bool) {
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) = (1.0, 26.0);
        for (tab, name) in TABS {
            ui.selectable_value(&mut hand.view.tab, tab, strong(name, 13.0));
        }
    });
    ui.separator();
    if passing {
        return;
    }
    let page = egui::ScrollArea::vertical().id_salt((hand.view.tab as u8, hand.state.turn)).auto_shrink(false);
    page.show(ui, |ui| match hand.view.tab {
        Tab::Council => council::show(ui, hand, counsel),
        Tab::Orbit => orbit::show(ui, hand),
        Tab::Build => building::show(ui, hand),
        Tab::Forces => forces::show(ui, hand),
        Tab::Rivals => diplomacy::show(ui, hand),
    });
}

fn end_of_turn(ui: &mut Ui, hand: &mut Hand, counsel: &[Advice], thinking: bool, may_undo: bool) {
    let crisis = match hand.state.phase {
        Phase::Standoff { .. } => Some("Back to the battle"),
        Phase::Invasion { .. } => Some("Back to the invasion"),
        Phase::Over(_) => Some("See the result"),
        Phase::Orders(_) => None,
    };
    if let Some(text) = crisis.filter(|_| !thinking) {
        hand.view.peeking &= !ui.add_sized([ui.available_width(), 36.0], primary(text)).clicked();
        return;
    }
    if thinking {
        ui.add_sized(
            [ui.available_width(), 36.0],
            egui::Label::new(RichText::new("The other nations are moving…").color(MUTED)),
        );
        return;
    }
    let ready = hand.ready;
    let keyed = |modifiers, key| hand.view.dialog.is_none() && ui.input_mut(|input| input.consume_key(modifiers, key));
    let (undo_key, end_key) = (keyed(Modifiers::COMMAND, Key::Z), keyed(Modifiers::COMMAND, Key::Enter));
    ui.add_enabled_ui(ready, |ui| {
        ui.horizontal(|ui| {
            let tall = vec2(0.0, 36.0);
            let undo = ui.add_enabled(may_undo, secondary("Undo").min_size(tall)).on_hover_text("Ctrl+Z");
            let hint = "End turns, until something happens to you or needs a decision.";
            let wait = ui.add(secondary("Wait for news").min_size(tall)).on_hover_text(hint);
            let waiting =
                counsel.iter().filter(|advice| advice.pressing).map(|advice| format!("\n•  {}", advice.title));
            let waiting: String = waiting.collect();
            let end =
                if waiting.is_empty() { primary("End turn") } else { secondary("End turn").stroke((1.0, ACCENT)) };
            let hint =
                if waiting.is_empty() { "Ctrl+Enter".into() } else { format!("Your council still urges:{waiting}") };
            let end = ui.add_sized([ui.available_width(), tall.y], end).on_hover_text(hint);
            if undo.clicked() || undo_key {
                hand.wish = Some(Wish::Undo);
            } else if wait.clicked() {
                hand.wish = Some(Wish::Wait);
            } else if end.clicked() || (end_key && ready) {
                hand.wish = Some(Wish::Give(Order::EndTurn));
            }
        });
    });
}

fn dialog(ctx: &egui::Context, hand: &mut Hand) {
    let Some(mut dialog) = hand.view.dialog.take() else { return };
    let next = match &mut dialog {
        Dialog::Help => aims::help(ctx, hand.state),
        Dialog::Save(form) => form.show(ctx, &super::folder(), |path| hand.campaign.write(path)),
        Dialog::War(other) => diplomacy::confirm_war(ctx, hand, *other),
    };
    hand.view.dialog = matches!(next, Next::Stay).then_some(dialog);
}
