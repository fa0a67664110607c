//! The other nations: war, peace and alliance, envoys and spies.

use super::hand::{Dialog, Hand, Wish, card, headed, working};
use crate::hud::theme::{DANGER, GOOD, MUTED};
use crate::hud::widgets::{muted, primary, secondary, sentence, strong};
use crate::hud::{Next, modal};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};
use farside_campaign::state::{Embassy, Mission, Offer, Pact, Seat, Stance};
use farside_campaign::{Order, money, turns_in_words};
use farside_engine::environment::listed;
use farside_engine::figure::Detail::Explained;

pub fn show(ui: &mut Ui, hand: &mut Hand) {
    let (state, seat) = (hand.state, hand.seat);
    let hint = "Wars, invasions of free worlds and spies who are caught all add to it. It fades. It slows your envoy, \
                lowers regard, and arms free worlds against you.";
    let own = format!(
        "Your fleets come to {:.0}, and your infamy is {}.",
        state.navy(seat).abs(),
        money(state.power(seat).infamy)
    );
    ui.label(muted(own)).on_hover_text(hint);
    state.rivals(seat).for_each(|other| _ = card(ui, |ui| rival(ui, hand, other)));
}

fn rival(ui: &mut Ui, hand: &mut Hand, other: Seat) {
    let (state, seat) = (hand.state, hand.seat);
    let stance = state.tie(seat, other).stance;
    let (word, ink) = match stance {
        Stance::Peace => ("At peace", MUTED),
        Stance::War => ("At war", DANGER),
        Stance::Alliance => ("Your ally", GOOD),
    };
    headed(ui, hand.name(other, 14.0), "", |ui| _ = ui.label(strong(word, 12.0).color(ink)));
    let regard = state.regard(other, seat, Explained);
    let foes = listed(state.enemies(other).filter(|foe| *foe != seat).map(|foe| state.name(foe)), "and");
    let foes = if foes.is_empty() { foes } else { format!(" At war with {foes}.") };
    let ally = state
        .ally(other)
        .filter(|ally| *ally != seat)
        .map_or(String::new(), |ally| format!(" Allied with {}.", state.name(ally)));
    let about = format!(
        "Fleets of {:.0}. Regard for you: {:+}.{ally}{foes}",
        state.navy(other).abs(),
        regard.value.round() as i32
    );
    ui.label(muted(about)).on_hover_ui(|ui| {
        ui.label(&state.power(other).nation.charter().blurb);
        working(ui, &regard);
    });
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(4.0, 4.0), vec2(7.0, 3.0));
    ui.horizontal_wrapped(|ui| {
        match (state.offer(other, seat), stance) {
            (Some(offer), _) => {
                hand.offer(
                    ui,
                    Button::new(RichText::new(format!("Accept {}", offer.pact)).color(GOOD)),
                    Order::Answer { to: other, accept: true },
                );
                hand.offer(ui, Button::new("Refuse"), Order::Answer { to: other, accept: false });
            }
            (_, Stance::War) => propose(ui, hand, other, Pact::Peace),
            (_, Stance::Alliance) => _ = hand.offer(ui, Button::new("Leave the alliance"), Order::LeaveAlliance),
            (_, Stance::Peace) => {
                if hand.offer(ui, Button::new("Declare war…"), Order::DeclareWar(other)).clicked() {
                    (hand.wish, hand.view.dialog) = (None, Some(Dialog::War(other)));
                }
                propose(ui, hand, other, Pact::Alliance);
            }
        }
        let embassy = Some(Embassy::Nation(other));
        let hint = format!(
            "Their regard rises by {} a turn, but your envoy courts no world meanwhile.",
            state.house.statecraft.regard_from_envoy
        );
        hand.offer(ui, Button::new("Envoy").selected(state.power(seat).embassy == embassy), Order::Envoy(embassy))
            .on_hover_text(hint);
    });
    if stance != Stance::Alliance {
        ui.horizontal_wrapped(|ui| {
            ui.label(muted("Spies:"));
            spy_button(ui, hand, &format!("Steal {:.0}", state.loot(other)), other, Mission::Steal(other));
            spy_button(
                ui,
                hand,
                &format!("Sink {:.0}% of a fleet", state.house.spies.sabotage * 100.0),
                other,
                Mission::Sabotage(other),
            );
        });
    }
}

fn propose(ui: &mut Ui, hand: &mut Hand, to: Seat, pact: Pact) {
    if hand.state.offer(hand.seat, to).is_some() {
        ui.label(muted(format!("You have offered {pact}.")));
        return;
    }
    let (welcome, bot) =
        (hand.state.welcome(Offer { from: hand.seat, to, pact }, Explained), !hand.campaign.is_human(to));
    let text = RichText::new(format!("Offer {pact}"));
    let text = if bot && welcome.value >= 0.0 { text.color(GOOD) } else { text };
    hand.offer(ui, Button::new(text), Order::Propose(to, pact)).on_hover_ui(|ui| {
        if bot {
            ui.label(format!(
                "They would {} as things stand: {:+.0}.",
                if welcome.value >= 0.0 { "agree" } else { "refuse" },
                welcome.value
            ));
            working(ui, &welcome);
        }
        if pact == Pact::Alliance {
            ui.label(muted("Allies fight side by side, join a war declared on either, and win together by dominion."));
        }
    });
}

pub fn spy_button(ui: &mut Ui, hand: &mut Hand, text: &str, victim: Seat, mission: Mission) {
    let (state, seat) = (hand.state, hand.seat);
    let (chance, spies) = (state.spying(seat, victim, mission, Explained), &state.house.spies);
    let begun = state.power(seat).plot.is_some_and(|plot| plot.mission == mission);
    let button = Button::new(format!("{text} ({:.0}%)", chance.value)).selected(begun);
    hand.offer(ui, button, Order::Spies((!begun).then_some(mission))).on_hover_ui(|ui| {
        ui.label(format!("{} in {}.", sentence(&state.mission_in_words(mission)), turns_in_words(spies.turns)));
        working(ui, &chance);
        let watch = spies.at_home * 100.0;
        ui.label(muted(format!("It is {watch:.0} less if their spies keep watch at home, as yours do while idle. Spies who fail are caught.")));
    });
}

pub fn confirm_war(ctx: &egui::Context, hand: &mut Hand, other: Seat) -> Next {
    let (state, seat) = (hand.state, hand.seat);
    modal(ctx, &format!("War with {}?", state.name(other)), 380.0, |ui| {
        let theirs: f64 = state.bloc(other).map(|member| state.navy(member)).sum();
        let ally = state
            .ally(other)
            .map_or(String::new(), |ally| format!(", with those of {}, who will join them,", state.name(ally)));
        ui.label(format!("Your fleets come to {:.0}. Theirs{ally} come to {theirs:.0}.", state.navy(seat).abs()));
        let infamy = state.blame(seat, state.house.statecraft.infamy.war);
        ui.label(muted(format!("It brings {infamy} infamy. Fleets that share an orbit fight as this turn ends, and armies may land from the next.")));
        let [war, back] = ui
            .horizontal(|ui| [primary("Declare war"), secondary("Go back")].map(|button| ui.add(button).clicked()))
            .inner;
        if war {
            hand.wish = Some(Wish::Give(Order::DeclareWar(other)));
        }
        if war || back { Next::Close } else { Next::Stay }
    })
}
