//! The nation builder.

mod arsenal;
mod draft;
mod filing;
mod fleets;
mod help;
mod points;
mod qualities;
mod summary;

pub use draft::Draft;

use super::{destiny, keeping, parts};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme;
use crate::hud::widgets::{self, strong};
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use farside_campaign::nation::Nation;
use help::Topic;

pub fn plugin(app: &mut App) {
    app.init_resource::<Founder>().add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Nation)));
}

#[derive(Resource)]
pub struct Founder {
    draft: Draft,
    page: Page,
    /// The one whose ships are being counted.
    fleet: usize,
    /// What the pointer was last on.
    topic: Topic,
    dialog: Option<filing::Dialog>,
    message: parts::Message,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Points,
    Forces,
}

impl Default for Founder {
    fn default() -> Self {
        let recovered = Draft::kept_aside(&Draft::aside_file()).transpose();
        Self {
            message: keeping::greeting(&recovered, "nation"),
            draft: recovered.and_then(Result::ok).unwrap_or_else(Draft::blank),
            page: Page::Points,
            fleet: 0,
            topic: Topic::Building,
            dialog: None,
        }
    }
}

fn show(mut contexts: EguiContexts, mut founder: ResMut<Founder>, mut desk: Desk) -> Result {
    let (ctx, founder) = (contexts.ctx_mut()?, &mut *founder);
    if !theme::ready(ctx) {
        return Ok(());
    }
    // Panels read this, and change the draft.
    let nation = Nation::from(founder.draft.charter.clone());
    let mut root = widgets::root(ctx);
    destiny::bar(&mut root, Screen::Nation, &mut desk, |ui, _| founder.tools(ui, &nation));
    let side = egui::Panel::left("nation").exact_size(316.0).resizable(false).frame(destiny::frame());
    side.show(&mut root, |ui| summary::show(ui, founder, &nation));
    let foot = egui::Panel::bottom("help").exact_size(82.0).resizable(false).frame(destiny::frame());
    foot.show(&mut root, |ui| founder.topic.show(ui, &nation));
    let topic = founder.topic.clone();
    egui::CentralPanel::default().frame(destiny::frame()).show(&mut root, |ui| founder.pages(ui, &nation));
    founder.dialogs(ctx, &nation);
    if founder.draft.charter != *nation.charter() || founder.topic != topic {
        desk.pacing.keep_drawing();
    }
    if founder.draft.charter != *nation.charter() {
        founder.message = founder.draft.keep_aside(&Draft::aside_file()).err().map(|problem| Err(problem.to_string()));
    }
    Ok(())
}

impl Founder {
    fn pages(&mut self, ui: &mut Ui, nation: &Nation) {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.page, Page::Points, strong("1. Points and character", 13.5));
            ui.selectable_value(&mut self.page, Page::Forces, strong("2. Fleets and superweapons", 13.5));
        });
        ui.add_space(4.0);
        let Self { draft: Draft { charter, .. }, page, fleet, topic, .. } = self;
        let left = egui::Panel::left("first column").exact_size(ui.available_width() * 0.53).resizable(false);
        let scrolled = |name: &str| egui::ScrollArea::vertical().id_salt((name, *page as u8)).auto_shrink(false);
        let gap = |left, right| egui::Frame::new().inner_margin(egui::Margin { left, right, top: 0, bottom: 0 });
        left.frame(gap(0, 16)).show(ui, |ui| {
            scrolled("left").show(ui, |ui| match page {
                Page::Points => points::show(ui, charter, nation, topic),
                Page::Forces => fleets::show(ui, charter, fleet, nation, topic),
            })
        });
        gap(16, 0).show(ui, |ui| {
            scrolled("right").show(ui, |ui| match page {
                Page::Points => qualities::show(ui, charter, nation, topic),
                Page::Forces => arsenal::show(ui, charter, nation, topic),
            })
        });
    }
}
