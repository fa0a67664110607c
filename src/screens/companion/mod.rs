//! The companion: the environment alone, for a game on a real table. The engine says what happens, and this shows it.

mod asking;
mod page;
mod tapes;

use super::Setup;
use super::printing::Printer;
use crate::app::Screen;
use crate::hud::sketch::Canvas;
use crate::hud::theme::{self, PANEL};
use crate::hud::widgets::{self, caption, muted, prose, secondary, strong};
use crate::hud::{Desk, conditions};
use crate::play::{Play, draw_seed};
use crate::table::Vantage;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use farside_engine::companion::Companion;
use farside_engine::game::{Game, Record};

/// The two are alike, so that the table is in the middle of the window.
const PANEL_WIDTH: f32 = 344.0;
/// In radians. North is always at the top, as on the printed plan.
const PITCH: f32 = 1.12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Companion), enter)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Companion)));
}

/// It is kept while the menu is visited, for as long as the game that is chosen there stays the same.
#[derive(Resource)]
struct Sitting {
    game: Game,
    seed: u64,
    companion: Companion,
    /// The events that the table has been given. None while something else is on it.
    shown: Option<Vec<Record>>,
    /// The faces that have been picked so far, for a roll of several dice.
    faces: Vec<u8>,
    forecast: bool,
    printer: Option<Printer>,
}

impl Sitting {
    fn new(game: Game, seed: u64, own_dice: bool) -> Self {
        let companion = Companion::new(&game, seed, &[], own_dice);
        Self { game, seed, companion, shown: None, faces: Vec::new(), forecast: false, printer: None }
    }

    /// Plays on the table whatever is new, or lays it afresh after a step back.
    fn follow(&mut self, desk: &mut Desk) {
        let records = || self.companion.pages().iter().flat_map(|page| &page.notes).map(|note| &note.record);
        match &self.shown {
            Some(shown) if records().eq(shown) => return,
            Some(shown) if records().take(shown.len()).eq(shown) => {
                desk.play.queue_up(records().skip(shown.len()).cloned().collect())
            }
            _ => {
                desk.lay(Play::still(self.game.clone()));
                desk.play.queue_up(records().cloned().collect());
                desk.play.skip();
            }
        }
        self.shown = Some(records().cloned().collect());
        desk.pacing.keep_drawing();
    }
}

fn enter(mut commands: Commands, sitting: Option<ResMut<Sitting>>, setup: Res<Setup>) {
    match sitting.filter(|sitting| sitting.game == setup.game) {
        Some(mut sitting) => sitting.shown = None,
        None => {
            commands.insert_resource(Sitting::new(setup.game.clone(), setup.seed().unwrap_or_else(draw_seed), false))
        }
    }
}

fn show(mut contexts: EguiContexts, mut sitting: ResMut<Sitting>, mut desk: Desk) -> Result {
    let (ctx, sitting, desk) = (contexts.ctx_mut()?, &mut *sitting, &mut desk);
    if !theme::ready(ctx) {
        return Ok(());
    }
    let (screen, mut root) = (ctx.viewport_rect(), widgets::root(ctx));
    let frame = egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(16, 12));
    let side = |panel: egui::Panel| panel.exact_size(PANEL_WIDTH).resizable(false).frame(frame);
    side(egui::Panel::left("instructions")).show(&mut root, |ui| page::show(ui, sitting, desk));
    side(egui::Panel::right("reminders")).show(&mut root, |ui| {
        egui::Panel::bottom("companion's options").frame(egui::Frame::NONE).show(ui, |ui| options(ui, sitting, desk));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| reminders(ui, &sitting.companion));
    });
    sitting.follow(desk);
    desk.play.forecast_shown = sitting.forecast;

    let free = root.available_rect_before_wrap();
    desk.rig.hold(&Vantage::over(sitting.game.table().board(), 0.0, PITCH), free.aspect_ratio());
    let canvas =
        Canvas { painter: root.painter_at(free), lens: desk.rig.lens(Vec2::new(screen.width(), screen.height())) };
    tapes::draw(&canvas, &desk.play);
    asking::point(&root.interact(free, "real table".into(), egui::Sense::CLICK), &canvas, &mut sitting.companion);
    sitting.printer.take_if(|printer| !printer.show(ctx, desk));
    Ok(())
}

fn reminders(ui: &mut Ui, companion: &Companion) {
    let world = &companion.page().table.stage.world;
    ui.label(strong(&world.name, 18.0));
    ui.label(muted(conditions::all_figures(world)));
    ui.add_space(8.0);
    ui.label(caption("Remember, all round"));
    let reminders = companion.reminders();
    if reminders.is_empty() {
        ui.label(muted("No standing rule is in force."));
    }
    for (rule, text) in reminders {
        ui.label(strong(&rule.name, 14.0).color(conditions::ink(rule)));
        ui.label(prose(text));
        ui.add_space(4.0);
    }
    ui.add_space(8.0);
    ui.label(caption("On the table now"));
    let markers = companion.markers();
    if markers.is_empty() {
        ui.label(muted("No marker."));
    }
    markers.into_iter().for_each(|marker| _ = ui.label(prose(marker)));
}

fn options(ui: &mut Ui, sitting: &mut Sitting, desk: &mut Desk) {
    ui.add_space(6.0);
    if widgets::checkbox(ui, &mut sitting.forecast, "Show where hazards may strike next").changed() {
        desk.pacing.keep_drawing();
    }
    ui.columns_const(|[print, again]| {
        let button = |ui: &mut Ui, name| ui.add_sized([ui.available_width(), 32.0], secondary(name));
        if button(print, "Print the set-up…").clicked() {
            sitting.printer = Some(Printer::new(sitting.game.clone(), None));
        }
        // It throws a game's whole record away, so one slip of the finger must not do it.
        egui::Popup::menu(&button(again, "Start again…")).show(|ui| {
            if ui.button("Forget this game, and roll a new set-up").clicked() {
                *sitting = Sitting::new(sitting.game.clone(), draw_seed(), sitting.companion.own_dice());
            }
        });
    });
    ui.label(muted(format!("Seed {}. Pick the scenario, the world and its rules in the menu.", sitting.seed)));
}
