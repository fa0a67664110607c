//! The moments that stop a campaign: a battle, an invasion, another person's turn, and the end.

use super::hand::{Hand, Wish, chance_color, working};
use super::{aims, forces};
use crate::hud::theme::{ACCENT, MUTED, PANEL, TEXT};
use crate::hud::widgets::{caption, muted, primary, prose, secondary, strong};
use crate::hud::{Next, conditions, modal};
use crate::screens::orrery::map::portrait;
use bevy_egui::egui::{self, Color32, RichText, Sense, Ui, vec2};
use farside_campaign::Order;
use farside_campaign::event::Event;
use farside_campaign::ground::rules_on;
use farside_campaign::state::{ArmyId, Landing, Outcome, Phase, Seat, Site};
use farside_engine::figure::{Detail::Explained, percent};
use farside_engine::game::{Concern, Side, Table};

/// Whether the player has asked for another campaign.
pub fn show(ctx: &egui::Context, hand: &mut Hand) -> bool {
    let mut another = false;
    let next = match hand.state.phase {
        _ if hand.view.peeking => return false,
        Phase::Standoff { site, sides, .. } => battle(ctx, hand, site, sides[usize::from(sides[0] == hand.seat)]),
        Phase::Invasion { landing, garrison } => invasion(ctx, hand, landing, garrison),
        Phase::Over(ref outcome) => ending(ctx, hand, outcome, &mut another),
        Phase::Orders(_) => return false,
    };
    hand.view.peeking = !matches!(next, Next::Stay);
    another
}

/// The last button of each dialog's row.
fn look_at_map(ui: &mut Ui) -> Next {
    if ui.add(secondary("Look at the map")).clicked() { Next::Close } else { Next::Stay }
}

/// A bar that two sides share, by a chance.
fn balance(ui: &mut Ui, chance: f64, [left, right]: [Color32; 2]) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let (first, second) = rect.split_left_right_at_fraction(chance as f32);
    ui.painter().rect_filled(first.shrink2(vec2(1.0, 0.0)), 3.0, left);
    ui.painter().rect_filled(second.shrink2(vec2(1.0, 0.0)), 3.0, right);
}

fn battle(ctx: &egui::Context, hand: &mut Hand, site: Site, foe: Seat) -> Next {
    let (state, sides) = (hand.state, [hand.seat, foe]);
    let odds = state.odds(site, sides, Explained);
    modal(ctx, &format!("Fleets meet at {site}"), 500.0, |ui| {
        ui.columns(2, |columns| {
            for ((ui, seat), strength) in columns.iter_mut().zip(sides).zip(&odds.strengths) {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(hand.name(seat, 14.0));
                ui.label(strong(format!("{:.0}", strength.value), 32.0).color(hand.color(seat)));
                working(ui, strength);
            }
        });
        balance(ui, odds.chance(), sides.map(|seat| hand.color(seat)));
        ui.label(
            strong(format!("Your chance of winning is {}", percent(odds.chance())), 15.0)
                .color(chance_color(odds.chance())),
        );
        let ships = state.station(hand.seat, site).map(|station| station.forces.ships.clone()).unwrap_or_default();
        let [winning, beaten] = odds.losses[0].map(|share| ships.share(share).points());
        let leaving = ships.share(state.house.fleets.withdrawal_loses).points();
        ui.label(format!(
            "Winning costs you {winning} points of ships, and holds the orbit. Defeat costs {beaten}, and risks any \
             superweapons. Withdrawing costs {leaving}."
        ));
        let theirs = state.station(foe, site).is_some_and(|station| !station.forces.armies.is_empty());
        if theirs && state.holds_ground(hand.seat, site) {
            ui.label(muted("They have an army with them. If they hold the orbit, it can land on your world."));
        }
        ui.horizontal(|ui| {
            let advised = hand.campaign.counsel().pop().map(|advice| advice.order);
            for (name, order) in [("Fight", Order::Fight), ("Withdraw", Order::Withdraw)] {
                let button = if advised.as_ref() == Some(&order) { primary(name) } else { secondary(name) };
                hand.offer(ui, button.min_size(vec2(110.0, 32.0)), order);
            }
            look_at_map(ui)
        })
        .inner
    })
}

fn invasion(ctx: &egui::Context, hand: &mut Hand, landing: Landing, garrison: Option<ArmyId>) -> Next {
    let (state, world) = (hand.state, landing.world);
    let (Some(session), Some((_, army))) = (hand.campaign.skirmish(), state.army(landing.army)) else {
        return Next::Close;
    };
    let (table, nations) = (session.game().table(), hand.campaign.belligerents(landing));
    let colors = nations.0.map(|seat| seat.map_or(MUTED, |seat| hand.color(seat)));
    let invading = landing.seat == hand.seat;
    modal(ctx, &format!("{} of {world}", if invading { "The invasion" } else { "The defence" }), 660.0, |ui| {
        ui.horizontal_top(|ui| {
            portrait(ui, world, vec2(104.0, 96.0));
            ui.add_space(4.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(strong(format!("{}: {}", state.game, table.stage.mission.name), 14.0));
                ui.label(muted(format!("{} A draw leaves the world with its defenders.", table.stage.mission.text)));
                ui.horizontal_wrapped(|ui| {
                    for rule in &table.stage.rules {
                        conditions::chip(ui, &rule.name, conditions::ink(rule))
                            .on_hover_text(prose(rule.summary_in(state.game)));
                    }
                });
            });
        });
        ui.separator();
        let armies = [Some(army), garrison.and_then(|id| state.army(id)).map(|(_, army)| army)];
        ui.columns(2, |columns| {
            for ((ui, side), army) in columns.iter_mut().zip(Side::BOTH).zip(armies) {
                let fielded: f64 = table.force(side).map(|unit| table.cost(unit)).sum();
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(strong(&table.stage.sides[side], 14.0).color(colors[side as usize]));
                ui.label(caption(&format!(
                    "{}, {fielded:.0} {}",
                    army.map_or("Raised there", |army| &army.name),
                    state.game.words().cost
                )));
                egui::ScrollArea::vertical().id_salt(side).max_height(210.0).min_scrolled_height(210.0).show(
                    ui,
                    |ui| match army {
                        Some(army) => forces::roster(ui, &army.roster, rules_on(world, state.game)),
                        None => militia(ui, table, side),
                    },
                );
            }
        });
        let doomed = table.stage.notices.iter().filter(|notice| notice.about == Concern::Doomed);
        doomed.take(2).for_each(|notice| _ = ui.label(muted(&notice.text)));
        let begun = session.history().len() > 1;
        if !begun {
            let chance = state.prospect(landing.seat, army, world, Explained).chance;
            balance(ui, chance, colors);
            let own = if invading { chance } else { 1.0 - chance };
            ui.label(
                RichText::new(format!("Left to the bots, your chance is about {}.", percent(own)))
                    .color(chance_color(own)),
            );
        }
        ui.horizontal(|ui| {
            let [play, leave] = if begun {
                ["Back to the table", "Let the bots finish it"]
            } else {
                ["Take command", "Let the bots play it"]
            };
            let clicks = [(primary(play), Wish::Play), (secondary(leave), Wish::Delegate)];
            for (button, wish) in clicks {
                if ui.add(button.min_size(vec2(150.0, 32.0))).clicked() {
                    hand.wish = Some(wish);
                }
            }
            look_at_map(ui)
        })
        .inner
    })
}

fn militia(ui: &mut Ui, table: &Table, side: Side) {
    egui::Grid::new("militia").min_row_height(15.0).spacing([8.0, 1.0]).show(ui, |ui| {
        for unit in table.force(side) {
            ui.label(strong(table.name(unit), 12.0));
            ui.label(muted(&table.miniature(unit).kind));
            ui.end_row();
        }
    });
}

/// Hides one person's orders from the next.
pub fn curtain(root: &mut Ui, hand: &mut Hand) {
    egui::CentralPanel::default().frame(egui::Frame::new().fill(PANEL)).show(root, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.2);
            portrait(ui, hand.state.power(hand.seat).home, vec2(200.0, 180.0));
            ui.add_space(14.0);
            ui.label(caption(&format!("Turn {} of {}. Pass the seat to", hand.state.turn, hand.state.turns)));
            ui.label(hand.name(hand.seat, 30.0));
            ui.add_space(14.0);
            if ui.add(primary("I am ready").min_size(vec2(180.0, 38.0))).clicked() {
                hand.wish = Some(Wish::TakeOver);
            }
        });
    });
}

fn ending(ctx: &egui::Context, hand: &mut Hand, outcome: &Outcome, another: &mut bool) -> Next {
    let (state, seat) = (hand.state, hand.seat);
    let won = outcome.winners.iter().any(|winner| hand.campaign.is_human(*winner));
    modal(ctx, if won { "Victory" } else { "The campaign is over" }, 520.0, |ui| {
        ui.label(strong(state.verdict_in_words(outcome), 15.0).color(if won { ACCENT } else { TEXT }));
        ui.separator();
        ui.label(caption("Destiny, against each one's aim"));
        aims::standings(ui, hand, 14.0, 190.0);
        ui.separator();
        let count = |wanted: &dyn Fn(&Event) -> bool| {
            hand.campaign.history().iter().filter(|record| wanted(&record.event)).count()
        };
        let gained = count(&|event| matches!(event, Event::ChangedHands { to, .. } if *to == Some(seat)));
        let fought = count(&|event| matches!(event, Event::Fought { sides, .. } if sides.contains(&seat)));
        let landed = count(&|event| matches!(event, Event::Landed { landing, .. } if landing.seat == seat));
        ui.label(muted(format!(
            "{}, in {} turns. Worlds gained: {gained}. Invasions: {landed}. Fleet battles: {fought}.",
            state.name(seat),
            state.turn
        )));
        let veterans = state.armies(seat).flat_map(|army| army.roster.units.iter().map(move |unit| (army, unit)));
        if let Some((army, unit)) = veterans.max_by_key(|(_, unit)| unit.kills).filter(|(_, unit)| unit.kills > 1) {
            ui.label(muted(format!("Its hero is {}, of the {}, with {} kills.", unit.name, army.name, unit.kills)));
        }
        let buttons = ui.horizontal(|ui| {
            *another = ui.add(primary("Another campaign")).clicked();
            look_at_map(ui)
        });
        buttons.inner
    })
}
