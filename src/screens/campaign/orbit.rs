//! The world or star that is picked, and all that can be done about it.

use super::dispatch;
use super::hand::{Hand, card, chance_color, headed, meter, stars, working};
use crate::hud::conditions;
use crate::hud::theme::{ACCENT, DANGER};
use crate::hud::widgets::{caption, muted, prose, sentence, strong};
use crate::screens::orrery::map::portrait;
use bevy_egui::egui::{Button, RichText, Ui, vec2};
use farside_campaign::ground::rules_on;
use farside_campaign::space::{Star, World};
use farside_campaign::state::{Embassy, Mission, Site};
use farside_campaign::{Order, turns_in_words};
use farside_engine::figure::Detail::{Bare, Explained};

pub fn show(ui: &mut Ui, hand: &mut Hand) {
    let site = hand.view.site;
    if site.place().is_some() {
        heading(ui, hand, hand.view.world);
        let world = hand.view.world;
        landings(ui, hand, world);
        courting(ui, hand, world);
    } else {
        star(ui, hand, site);
    }
    dispatch::show(ui, hand, site);
    let here: Vec<_> = hand.state.stations.iter().filter(|station| station.site == site).collect();
    if !here.is_empty() {
        ui.add_space(4.0);
        ui.label(caption("In orbit"));
    }
    for station in here {
        let strength = hand.state.strength(station.owner, &station.forces, &[], Explained);
        headed(ui, hand.name(station.owner, 12.5), &sentence(&station.forces.in_words()), |ui| {
            ui.label(strong(format!("{:.0}", strength.value), 13.0)).on_hover_ui(|ui| working(ui, &strength));
        });
    }
}

fn heading(ui: &mut Ui, hand: &mut Hand, world: World) {
    let (state, place) = (hand.state, world.place());
    ui.horizontal_top(|ui| {
        portrait(ui, world, vec2(92.0, 88.0));
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.horizontal(|ui| {
                ui.label(strong(Site::label(world), 20.0));
                ui.label(strong(stars(state.worth(world)), 13.0).color(ACCENT));
            });
            ui.label(state.owner(world).map_or(strong("Independent", 12.5), |owner| hand.name(owner, 12.5)));
            let income = state.by_worth(state.house.worlds.income, world);
            ui.label(muted(format!("{} destiny, and {income} income a turn", state.worth(world))));
            let militia = state.militia(world, Some(hand.seat), Explained);
            ui.label(muted(format!("Militia of {:.0}", militia.value))).on_hover_ui(|ui| working(ui, &militia));
            match state.holding(world).unrest {
                0 if state.is_productive(world) => {}
                0 => _ = ui.label(muted("Blockaded: it earns nothing").color(DANGER)),
                turns => _ = ui.label(muted(format!("In unrest for {}", turns_in_words(turns))).color(DANGER)),
            }
        });
    });
    if place.worlds().count() > 1 {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (1.0, vec2(6.0, 2.0));
            for other in place.worlds() {
                let name = state
                    .owner(other)
                    .map_or(muted(other.name()), |owner| strong(other.name(), 11.5).color(hand.color(owner)));
                ui.selectable_value(&mut hand.view.world, other, name);
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        for rule in rules_on(world, state.game) {
            conditions::chip(ui, &rule.name, conditions::ink(rule)).on_hover_text(prose(rule.summary_in(state.game)));
        }
    });
}

fn landings(ui: &mut Ui, hand: &mut Hand, world: World) {
    let (state, seat) = (hand.state, hand.seat);
    let armies = state.station(seat, world.into()).filter(|_| state.owner(world) != Some(seat));
    for army in armies.into_iter().flat_map(|station| &station.forces.armies) {
        let (prospect, order) = (state.prospect(seat, army, world, Explained), Order::Invade { army: army.id, world });
        let ordered = state.landing_of(seat).is_some_and(|landing| (landing.army, landing.world) == (army.id, world));
        card(ui, |ui| {
            let title = if ordered {
                format!("The {} lands as this turn ends", army.name)
            } else {
                format!("Land the {}", army.name)
            };
            headed(ui, strong(title, 13.0), "", |ui| match ordered {
                true => _ = hand.offer(ui, Button::new("Cancel"), Order::CallOff),
                false => _ = hand.offer(ui, Button::new(strong("Invade", 13.0).color(ACCENT)), order.clone()),
            });
            ui.label(RichText::new(prospect.in_words()).color(chance_color(prospect.chance)))
                .on_hover_ui(|ui| working(ui, &prospect.defence));
            let other = state.landing_of(seat).filter(|_| !ordered);
            let note = match (hand.campaign.check(&order), other) {
                (Err(refusal), _) => format!("{}.", sentence(&refusal.0)),
                (_, Some(other)) => {
                    format!("You can make one landing a turn, so this would replace the one on {}.", other.world)
                }
                _ if state.owner(world).is_none() => {
                    "Invading a free world brings infamy, which slows your envoy.".into()
                }
                _ => "Their fleets have this turn to drive you off.".into(),
            };
            ui.label(muted(note));
        });
    }
}

fn courting(ui: &mut Ui, hand: &mut Hand, world: World) {
    let (state, seat) = (hand.state, hand.seat);
    if state.owner(world).is_some() {
        let mission = Mission::Incite(world);
        let Ok(victim) = state.victim(seat, mission) else { return };
        let note =
            format!("Your spies try in {}. It would become independent.", turns_in_words(state.house.spies.turns));
        card(ui, |ui| {
            headed(ui, strong("Raise a revolt", 13.0), &note, |ui| {
                super::diplomacy::spy_button(ui, hand, "Plot", victim, mission)
            })
        });
        return;
    }
    card(ui, |ui| {
        ui.label(strong("Court it with your envoy", 13.0));
        ui.horizontal(|ui| {
            for gifts in [false, true] {
                let embassy = Some(Embassy::World { world, gifts });
                let turns = turns_in_words(state.turns_to_court(seat, world, gifts));
                let text = if gifts {
                    format!("With gifts of {} a turn: {turns}", state.house.statecraft.gifts_price)
                } else {
                    format!("Send: {turns}")
                };
                let button = Button::new(text).selected(state.power(seat).embassy == embassy);
                hand.offer(ui, button, Order::Envoy(embassy)).on_hover_ui(|ui| {
                    ui.label(format!("It joins at {} goodwill. Each turn brings:", state.resolve(world)));
                    working(ui, &state.courtship(seat, world, gifts, Explained));
                });
            }
        });
        for suitor in state.living() {
            let turns = state.suitors(world).find(|(other, _)| *other == suitor).map(|(_, turns)| turns);
            let goodwill = state.holding(world).goodwill[suitor.index()];
            if turns.is_some() || goodwill > 0.0 {
                ui.horizontal(|ui| {
                    meter(ui, 80.0, goodwill / state.resolve(world), hand.color(suitor));
                    let when = turns.map_or(String::new(), |turns| format!(", in {}", turns_in_words(turns)));
                    ui.label(muted(format!("{}{when}", state.name(suitor))));
                });
            }
        }
    });
}

fn star(ui: &mut Ui, hand: &mut Hand, site: Site) {
    let (state, seat) = (hand.state, hand.seat);
    ui.label(strong(site.to_string(), 20.0));
    ui.label(muted(format!(
        "{}, {:.1} light-years away",
        sentence(site.star().kind()),
        Star::SOL.light_years_to(site.star())
    )));
    for outpost in state.outposts.iter().filter(|outpost| outpost.site == site) {
        ui.label(
            strong(format!("A {} of {}", outpost.level.name(), state.name(outpost.owner)), 12.5)
                .color(hand.color(outpost.owner)),
        );
    }
    card(ui, |ui| match state.next_level(seat, site) {
        Ok(level) => {
            let (figures, index) = (&state.house.outposts, level as usize);
            let gives = match figures.destiny[index] {
                0 => "It fuels your ships.".into(),
                destiny => format!(
                    "{destiny} destiny, {} income and {} support.",
                    figures.income[index], figures.support[index]
                ),
            };
            let note =
                format!("{gives} It costs {}, and needs a jumpship with a hold to be here.", state.list_price(level));
            hand.sale(ui, &format!("Build a {}", level.name()), &note, Order::Settle(site));
        }
        Err(refusal) => _ = ui.label(muted(format!("{}.", sentence(&refusal.0)))),
    });
    let dry = state.station(seat, site).filter(|station| station.dry > 1);
    if let Some(station) = dry {
        let full = state.strength(seat, &station.forces, &[], Bare).value;
        let left = full * farside_campaign::space::strength_after(station.dry);
        ui.label(muted(format!("For want of fuel, your fleet here fights at {left:.0}, not {full:.0}.")).color(DANGER));
    }
}
