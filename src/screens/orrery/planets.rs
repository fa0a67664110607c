//! The orrery's screen.

use super::dial::{Dial, Gear};
use super::map::{Berth, FleetMark, Hit, RouteMark, SystemMap, SystemScene};
use super::passage::Passage;
use super::world_card::WorldCard;
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{self, ACCENT, TEXT, color};
use crate::hud::widgets::{self, muted, strong};
use crate::screens::destiny;
use crate::{pacing::Pacing, palette};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};
use farside_campaign::nation::{Nation, built_in_nations};
use farside_campaign::space::{Route, World, span};

const MOST_SHIPS: usize = 12;

#[derive(Resource, Default)]
pub struct Orrery {
    map: SystemMap,
    dial: Dial,
    passage: Passage,
    card: WorldCard,
    /// Those that the player has sent off.
    ships: Vec<Route>,
}

impl Orrery {
    pub fn play(&mut self) {
        self.dial.playing = true;
    }
}

pub fn run_the_clock(mut orrery: ResMut<Orrery>, time: Res<Time>, mut pacing: ResMut<Pacing>) {
    if orrery.dial.playing {
        let (before, dial) = (orrery.dial.now, &mut orrery.dial);
        dial.run(time.delta_secs_f64());
        let now = dial.now;
        if let Some(ship) = orrery.ships.last().filter(|ship| (before..now).contains(&ship.arrives())) {
            (orrery.passage.from, orrery.dial.playing) = (ship.to, false);
        }
        pacing.keep_drawing();
    }
}

/// Each with its colour.
fn powers() -> impl Iterator<Item = (&'static Nation, egui::Color32)> {
    built_in_nations().iter().enumerate().map(|(index, (_, nation))| (nation, color(palette::nation(index))))
}

pub fn show(mut contexts: EguiContexts, mut orrery: ResMut<Orrery>, mut desk: Desk) -> Result {
    let (ctx, Orrery { map, dial, passage, card, ships }) = (contexts.ctx_mut()?, &mut *orrery);
    if !theme::ready(ctx) {
        return Ok(());
    }
    let mut root = widgets::root(ctx);
    destiny::bar(&mut root, Screen::Orrery, &mut desk, |ui, _| {
        ui.label(muted("Click a world for the route there. Right-click one to start from it."));
    });
    destiny::side_panel(&mut root, "world", |ui| {
        let native = powers().find(|(nation, _)| nation.home() == passage.to.place());
        card.show(ui, &mut passage.to, native, dial.now, &mut desk);
        ui.separator();
        if let Some(ship) = passage.show(ui, dial.now.date()) {
            ships.push(ship);
            ships.drain(..ships.len().saturating_sub(MOST_SHIPS));
            (dial.now, dial.playing) = (ship.departs.into(), true);
            dial.gear = if ship.days < 40.0 { Gear::Days } else { Gear::Months };
        }
    });
    let tape = egui::Panel::bottom("date").exact_size(50.0).resizable(false);
    tape.frame(destiny::frame().inner_margin(egui::Margin::symmetric(12, 6))).show(&mut root, |ui| dial.show(ui));

    let at_home = powers().map(|(nation, color)| {
        let points: u32 = nation.charter().fleets.iter().map(|fleet| fleet.points()).sum();
        FleetMark { at: Berth::At(nation.home()), color, label: points.to_string(), selected: false }
    });
    let sailing: Vec<_> =
        ships.iter().filter(|ship| (ship.departs.into()..ship.arrives()).contains(&dial.now)).collect();
    let ship =
        |route: &&Route| FleetMark { at: Berth::Sailing(**route), color: TEXT, label: default(), selected: true };
    let fleets: Vec<_> = at_home.chain(sailing.iter().map(ship)).collect();
    let owners: Vec<_> = powers().map(|(nation, color)| (World::from(nation.home()), color)).collect();
    let planned = passage.route(passage.to.place(), dial.now.date()).filter(|_| sailing.is_empty());
    let planned = planned.map(|route| RouteMark { route, color: ACCENT, label: span(route.days) });
    let (routes, selected) = (planned.as_slice(), Some(passage.to));
    let scene = SystemScene { owners: &owners, fleets: &fleets, routes, selected, ..SystemScene::on(dial.now) };
    let pointed = map.show(&mut root, &scene);

    if let Some(Hit::Body(world)) = pointed.clicked() {
        passage.to = world;
    }
    if let Some(Hit::Body(world)) = pointed.right_clicked() {
        passage.from = world.place();
    }
    let Some(hit) = pointed.hovered else { return Ok(()) };
    pointed.response.on_hover_ui_at_pointer(|ui| match hit {
        Hit::Body(world) => {
            ui.label(strong(world.name(), 13.0));
            if let Some(route) = passage.route(world.place(), dial.now.date()) {
                ui.label(muted(format!("{} from {}", span(route.days), route.from)));
            }
        }
        Hit::Fleet(index) => match (fleets[index].at, powers().nth(index)) {
            (Berth::At(_), Some((nation, color))) => {
                ui.label(strong(nation.name(), 13.0).color(color));
                for fleet in &nation.charter().fleets {
                    ui.label(format!("{}, {} points", fleet.name, fleet.points()));
                    ui.label(muted(fleet.in_words()));
                }
            }
            (Berth::Sailing(route), _) => {
                drop(ui.label(format!("Reaches {} on {}", route.to, route.arrives().date().in_words())))
            }
            _ => {}
        },
    });
    Ok(())
}
