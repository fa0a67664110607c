//! The turn's report, what the council advises, and the orders that stand.

use super::hand::{Hand, Wish, card, headed};
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, TEXT};
use crate::hud::widgets::{caption, muted, strong};
use bevy_egui::egui::{self, Align, Button, Layout, RichText, Sense, Ui, vec2};
use farside_campaign::event::{Mood, News};
use farside_campaign::state::{Embassy, Site};
use farside_campaign::{Advice, Order, turns_in_words};

pub fn show(ui: &mut Ui, hand: &mut Hand, counsel: &[Advice]) {
    report(ui, hand);
    ui.add_space(6.0);
    if hand.campaign.due().is_none() {
        return;
    }
    ui.horizontal(|ui| {
        ui.label(caption("Your council advises"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let hint = "Gives these orders, and any that follow from them. Undo takes them back.";
            if counsel.len() > 1 && ui.add_enabled(hand.ready, Button::new("Do all")).on_hover_text(hint).clicked() {
                hand.wish = Some(Wish::FollowCounsel);
            }
        });
    });
    counsel.iter().for_each(|advice| suggestion(ui, hand, advice));
    if counsel.is_empty() {
        ui.label(muted("Nothing more this turn. Any world on the map can be clicked for orders of your own."));
    }
    ui.add_space(6.0);
    standing_orders(ui, hand);
}

fn report(ui: &mut Ui, hand: &mut Hand) {
    let (own, distant): (Vec<_>, Vec<_>) =
        hand.campaign.report(hand.seat).into_iter().partition(|(mood, _)| *mood != Mood::Distant);
    ui.label(caption("Report"));
    if hand.state.turn == 1 {
        let aim = hand.state.aim(hand.seat);
        ui.label(format!(
            "You have {} turns to reach {aim} destiny, and to go further past it than your rivals go past theirs. Worlds \
             bring most: court them with your envoy, or land an army.",
            hand.state.turns
        ));
    } else if own.is_empty() && distant.is_empty() {
        ui.label(muted("A quiet ten days."));
    }
    own.into_iter().for_each(|(mood, news)| line(ui, hand, mood, news));
    if distant.len() > 3 {
        let elsewhere = egui::CollapsingHeader::new(muted(format!("{} things happened elsewhere", distant.len())));
        elsewhere.show(ui, |ui| distant.into_iter().for_each(|(mood, news)| line(ui, hand, mood, news)));
    } else {
        distant.into_iter().for_each(|(mood, news)| line(ui, hand, mood, news));
    }
}

fn line(ui: &mut Ui, hand: &mut Hand, mood: Mood, news: &News) {
    let (mark, tint, ink) = match mood {
        Mood::Good => ("▲", GOOD, TEXT),
        Mood::Bad => ("▼", DANGER, TEXT),
        Mood::Plain => ("•", TEXT, TEXT),
        Mood::Distant | Mood::Routine => ("•", MUTED, MUTED),
    };
    ui.horizontal_top(|ui| {
        ui.add_sized([11.0, 14.0], egui::Label::new(RichText::new(mark).size(10.0).color(tint)));
        let text = ui.add(egui::Label::new(RichText::new(&news.text).size(12.0).color(ink)).wrap().sense(Sense::CLICK));
        if let Some(site) = news.site.filter(|_| text.clicked()) {
            hand.view.look_at(site);
        }
    });
}

fn suggestion(ui: &mut Ui, hand: &mut Hand, advice: &Advice) {
    let shown = card(ui, |ui| {
        headed(ui, strong(&advice.title, 13.0), &advice.why, |ui| {
            let button = |text| {
                Button::new(strong(text, 12.5).color(if advice.pressing { ACCENT } else { TEXT }))
                    .min_size(vec2(52.0, 26.0))
            };
            match advice.order {
                Order::Answer { to, accept } => {
                    ui.with_layout(Layout::top_down(Align::Max), |ui| {
                        for accept in [accept, !accept] {
                            hand.offer(
                                ui,
                                button(if accept { "Accept" } else { "Refuse" }),
                                Order::Answer { to, accept },
                            );
                        }
                    });
                }
                _ => _ = hand.offer(ui, button("Do it"), advice.order.clone()),
            }
        });
    });
    if shown.response.contains_pointer() {
        hand.view.hint = Some(advice.order.clone());
    }
}

fn standing_orders(ui: &mut Ui, hand: &mut Hand) {
    let (state, seat) = (hand.state, hand.seat);
    let mut rows: Vec<(String, Option<Order>)> = Vec::new();
    if let Some((landing, (_, army))) =
        state.landing_of(seat).and_then(|landing| Some((landing, state.army(landing.army)?)))
    {
        rows.push((
            format!("The {} lands on {} as this turn ends.", army.name, Site::label(landing.world)),
            Some(Order::CallOff),
        ));
    }
    for convoy in state.convoys_of(seat) {
        let text = format!(
            "To {}, in {}: {}.",
            convoy.to,
            turns_in_words(state.turns_until(convoy.arrives)),
            convoy.forces.in_words()
        );
        rows.push((text, Some(Order::Recall(convoy.id)).filter(|recall| hand.campaign.check(recall).is_ok())));
    }
    rows.extend(state.power(seat).embassy.map(|embassy| {
        let text = match embassy {
            Embassy::World { world, gifts } => {
                format!(
                    "Your envoy wins {} over in {}.",
                    Site::label(world),
                    turns_in_words(state.turns_to_court(seat, world, gifts))
                )
            }
            Embassy::Nation(host) => format!("Your envoy is with {}.", state.name(host)),
        };
        (text, Some(Order::Envoy(None)))
    }));
    rows.extend(state.power(seat).plot.map(|plot| {
        let when = turns_in_words(state.turns_until(plot.due));
        (format!("Your spies try to {} in {when}.", state.mission_in_words(plot.mission)), Some(Order::Spies(None)))
    }));
    if !rows.is_empty() {
        ui.label(caption("Under way"));
    }
    for (text, cancel) in rows {
        headed(ui, RichText::new(text).size(12.0), "", |ui| {
            cancel
                .into_iter()
                .for_each(|order| _ = hand.offer(ui, Button::new(RichText::new("Cancel").small()), order));
        });
    }
}
