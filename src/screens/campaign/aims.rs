//! How each nation stands against its aim, and how a campaign is played and won.

use super::hand::{Hand, meter, working};
use crate::hud::theme::{self, DANGER, GOOD, MUTED, TEXT};
use crate::hud::widgets::{caption, muted, primary, strong};
use crate::hud::{Next, modal};
use bevy_egui::egui::{self, Rect, Ui, vec2};
use farside_campaign::DOMINION;
use farside_campaign::space::World;
use farside_campaign::state::{Stance, State};
use farside_engine::figure::Detail::Explained;

/// Over the map's corners: the standings, and the choice of map.
pub fn race(ctx: &egui::Context, map: Rect, hand: &mut Hand) {
    let area = |name: &str, corner: egui::Align2| {
        egui::Area::new(egui::Id::new(name))
            .pivot(corner)
            .fixed_pos(corner.pos_in_rect(&map.shrink(8.0)))
            .fade_in(false)
    };
    area("race", egui::Align2::LEFT_BOTTOM).show(ctx, |ui| {
        theme::panel().inner_margin(8).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(caption("Destiny, against each one's aim"));
            standings(ui, hand, 11.5, 44.0);
            let (worlds, whose) = (
                hand.state.bloc_worlds(hand.seat),
                if hand.state.ally(hand.seat).is_some() { "Your alliance holds" } else { "You hold" },
            );
            ui.label(muted(format!("{whose} {worlds} of the {DOMINION} worlds that win outright.")));
        });
    });
    area("which map", egui::Align2::LEFT_TOP).show(ctx, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
            ui.selectable_value(&mut hand.view.among_stars, false, "Solar system");
            ui.selectable_value(&mut hand.view.among_stars, true, "Near stars");
        });
    });
}

pub fn standings(ui: &mut Ui, hand: &Hand, size: f32, bar: f32) {
    let (state, standings) = (hand.state, hand.state.standings());
    let furthest = standings[0].progress().max(1.0);
    egui::Grid::new(ui.next_auto_id()).min_col_width(0.0).min_row_height(size + 3.0).spacing([7.0, size / 6.0]).show(
        ui,
        |ui| {
            for standing in standings {
                let seat = standing.seat;
                let name = hand.name(seat, size);
                ui.label(if state.power(seat).fallen { name.color(MUTED).strikethrough() } else { name });
                let track = meter(ui, bar, standing.progress() / furthest, hand.color(seat)).rect;
                ui.painter().vline(track.left() + bar / furthest as f32, track.y_range().expand(2.0), (1.0, TEXT));
                ui.label(strong(format!("{} / {}", standing.destiny, standing.aim), size)).on_hover_ui(|ui| {
                    ui.label(format!(
                        "{:.0}% of its aim, with {} worlds",
                        standing.progress() * 100.0,
                        standing.worlds
                    ));
                    working(ui, &state.destiny(seat, Explained));
                });
                ui.label(match state.tie(hand.seat, seat).stance {
                    _ if seat == hand.seat => muted("you"),
                    Stance::Peace => muted(""),
                    Stance::War => muted("war").color(DANGER),
                    Stance::Alliance => muted("ally").color(GOOD),
                });
                ui.end_row();
            }
        },
    );
}

pub fn help(ctx: &egui::Context, state: &State) -> Next {
    let house = &state.house;
    let [_, station, colony] = house.outposts.destiny;
    let topics = [
        ("Winning", format!(
            "Hold {DOMINION} of the {} worlds, alone or with an ally. Failing that, be furthest past your aim after turn {}. \
             A small nation has a small aim. A world is a point of destiny for each ★, a station is {station}, a colony \
             {colony}, and every {} works 1.",
            World::COUNT, state.turns, house.destiny.works_per_point
        )),
        ("A turn", "Read the report, and take your council's advice or give your own orders: click a world on the map. \
             Everyone's orders are then carried out together. Fleets arrive, enemies fight, armies land, and income comes in.".into()),
        ("Courting", "Your one envoy wins over a free world in a few turns, without a shot. Rivals race you for it.".into()),
        ("Invading", format!(
            "Sail an army (⚑ on the map) to a world, and land it in the next turn if you still hold the orbit. You make one landing a \
             turn. It is a real game of {}, yours to play or to leave to the bots, and the army keeps its scars.",
            state.game
        )),
        ("Defending", "An enemy in orbit gives you a turn's warning. Drive it off, or meet it with an army of your own. Fleets \
             fight better over their own worlds, where there is a curb.".into()),
        ("The stars", "A jumpship can found outposts far from the wars. Your outsystem rank says how far they can grow.".into()),
    ];
    modal(ctx, "How to play", 620.0, |ui| {
        egui::Grid::new("topics").num_columns(2).spacing([14.0, 10.0]).show(ui, |ui| {
            for (name, text) in topics {
                ui.label(strong(name, 13.5).color(theme::ACCENT));
                ui.add(egui::Label::new(text).wrap());
                ui.end_row();
            }
        });
        if ui.add(primary("Close")).clicked() { Next::Close } else { Next::Stay }
    })
}
