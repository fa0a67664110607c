//! The lab: a question on the left, and what thousands of games say to it on the right.

mod asking;
mod bench;
mod charts;
mod games;
mod map;
mod results;

use super::{Setup, parts};
use crate::app::Screen;
use crate::hud::theme;
use crate::hud::{Desk, orbit_by_drag, widgets};
use crate::table::Framing;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

const PANEL_WIDTH: f32 = 372.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Laboratory>()
        .add_systems(OnEnter(Screen::Lab), enter)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab)));
}

/// A study goes on, and is kept, while other screens are visited.
#[derive(Resource, Default)]
struct Laboratory {
    form: asking::Form,
    bench: bench::Bench,
    view: results::View,
}

fn enter(mut setup: ResMut<Setup>, mut desk: Desk) {
    *desk.way_back = default();
    setup.resume(&mut desk);
    desk.rig.set_framing(Framing::Showcase);
}

fn show(mut contexts: EguiContexts, mut lab: ResMut<Laboratory>, mut setup: ResMut<Setup>, mut desk: Desk) -> Result {
    let (ctx, Laboratory { form, bench, view }, desk) = (contexts.ctx_mut()?, &mut *lab, &mut desk);
    if !theme::ready(ctx) {
        return Ok(());
    }
    setup.bring_up_to_date(desk);
    bench.catch_up(ctx, desk);
    let mut root = widgets::root(ctx);
    let frame = parts::frame(22, 12);
    let question = egui::Panel::left("question").exact_size(PANEL_WIDTH).resizable(false).frame(frame);
    question.show(&mut root, |ui| form.show(ui, bench, &mut setup, desk));
    if bench.result.is_some() {
        egui::CentralPanel::default().frame(frame).show(&mut root, |ui| view.show(ui, bench, desk));
    } else {
        orbit_by_drag(&root.interact(root.available_rect_before_wrap(), "subject".into(), egui::Sense::DRAG), desk);
        widgets::pinned(ctx, "about the lab", egui::Align2::RIGHT_BOTTOM, |ui| {
            ui.set_width(420.0);
            ui.label("Bots play the real game, over and over, on every core. You get a verdict in plain words, then the figures behind it, and any one of the games to watch.");
        });
    }
    Ok(())
}
