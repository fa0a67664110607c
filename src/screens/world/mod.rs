//! The world screen: four numbers on sliders, the special conditions, and all that they do.

mod figures;
mod lists;
mod numbers;
mod slider;
mod specials;

pub(super) use slider::Scale;

use super::{Setup, briefing, parts};
use crate::app::Screen;
use crate::hud::theme;
use crate::hud::widgets::{self, primary, prose, secondary};
use crate::hud::{Desk, Next, RuleSheet, orbit_by_drag};
use crate::table::Framing;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use farside_engine::RulesetId;
use farside_engine::environment::Rule;
use farside_engine::files::Options;
use farside_engine::id::Id;
use std::collections::HashMap;

const NUMBERS_WIDTH: f32 = 420.0;
const SPECIALS_WIDTH: f32 = 264.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Surveyor>()
        .add_systems(OnEnter(Screen::World), enter)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::World)));
}

#[derive(Resource, Default)]
struct Surveyor {
    figures: figures::Figures,
    sheet: Option<RuleSheet>,
    /// Rules that were given by their paths. They stay in the list while they are switched off.
    brought: HashMap<Id, Rule>,
    /// For a world that is to be saved.
    name: String,
    message: parts::Message,
}

/// A game that is still on the table is there for a rematch.
fn enter(mut surveyor: ResMut<Surveyor>, mut setup: ResMut<Setup>, mut desk: Desk) {
    *surveyor = default();
    if let Some(recipe) = desk.play.session.origin.clone() {
        setup.players = desk.play.session.players;
        surveyor.message = Some(setup.adopt(recipe).map(|()| "Pick a world for the rematch.".into()));
    }
    setup.resume(&mut desk);
    desk.rig.set_framing(Framing::Between);
}

fn show(
    mut contexts: EguiContexts,
    mut surveyor: ResMut<Surveyor>,
    mut setup: ResMut<Setup>,
    mut desk: Desk,
) -> Result {
    let (ctx, surveyor, setup) = (contexts.ctx_mut()?, &mut *surveyor, &mut *setup);
    if !theme::ready(ctx) {
        return Ok(());
    }
    // The bands and figures follow a slider as it moves, and the table follows once it is let go.
    if ctx.dragged_id().is_none() {
        setup.bring_up_to_date(&mut desk);
    }
    let mut root = widgets::root(ctx);
    let frame = parts::frame(16, 12);
    egui::Panel::left("numbers").exact_size(NUMBERS_WIDTH).resizable(false).frame(frame).show(&mut root, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| numbers::show(ui, surveyor, setup, &mut desk));
    });
    egui::Panel::right("specials").exact_size(SPECIALS_WIDTH).resizable(false).frame(frame).show(&mut root, |ui| {
        let foot = egui::Panel::bottom("leave").frame(egui::Frame::NONE).show_separator_line(false);
        foot.show(ui, |ui| leave(ui, setup, &mut desk));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| specials::show(ui, surveyor, setup, &desk.atlas));
    });
    let middle = root.available_rect_before_wrap();
    let table = root.interact(middle, "survey".into(), egui::Sense::DRAG);
    orbit_by_drag(&table, &mut desk);

    let floating = |name: &str, edge: Align2, contents: &mut dyn FnMut(&mut Ui)| {
        let room = middle.shrink(theme::MARGIN);
        let area = egui::Area::new(egui::Id::new(name)).pivot(edge).fixed_pos(edge.pos_in_rect(&room)).fade_in(false);
        area.show(ctx, |ui| {
            theme::panel().show(ui, |ui| {
                ui.set_width(room.width() - 22.0);
                contents(ui)
            })
        });
    };
    if briefing::has_news(setup) {
        floating("briefing", Align2::CENTER_TOP, &mut |ui| briefing::show(ui, setup, 190.0));
    }
    floating("figures", Align2::CENTER_BOTTOM, &mut |ui| surveyor.figures.show(ui, setup, &desk));
    surveyor.sheet.take_if(|sheet| !matches!(sheet.show(ctx, &mut desk), Next::Stay));
    Ok(())
}

fn leave(ui: &mut Ui, setup: &mut Setup, desk: &mut Desk) {
    ui.add_space(6.0);
    if parts::wide(ui, setup.is_ready(), 36.0, primary("Start the game")).clicked() {
        setup.start(desk);
    }
    if parts::wide(ui, true, 36.0, secondary("Back to the menu")).clicked() {
        desk.screen.set(Screen::Menu);
    }
}

impl Surveyor {
    /// A rule's switch, and a way to its full text. Gives back where the switch was thrown to, if it was.
    fn switch(&mut self, ui: &mut Ui, (rule, game): (&Rule, RulesetId), mut on: bool, own: bool) -> Option<bool> {
        let row = ui.horizontal(|ui| {
            let title = format!("{}{}", rule.name, if own { ", yours" } else { "" });
            let thrown = widgets::checkbox(ui, &mut on, &title).on_hover_text(prose(rule.summary_in(game))).changed();
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if ui.small_button("Read").on_hover_text("Read it in full, or change it").clicked() {
                    self.sheet = Some(RuleSheet::new(rule));
                }
                crate::hud::links::to_demo(ui.small_button("▶"), &rule.id);
            });
            thrown
        });
        row.inner.then_some(on)
    }
}

fn switch_off(options: &mut Options, rule: &Id, off: bool) {
    options.without.retain(|name| Id::new(name) != *rule);
    options.without.extend(off.then(|| rule.to_string()));
}
