//! The companion: the environment alone, for a game on a real table. The engine says what happens, and this shows it.

mod asking;
mod page;
mod sitting;
mod tapes;

use super::printing::Printer;
use super::{Setup, dialogs, keeping, parts};
use crate::app::Screen;
use crate::hud::sketch::Canvas;
use crate::hud::theme;
use crate::hud::widgets::{self, caption, muted, prose, secondary, strong};
use crate::hud::{Desk, conditions};
use crate::play::{Play, draw_seed};
use crate::table::Vantage;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use farside_engine::companion::Companion;
use farside_engine::game::{Game, Record};
use sitting::{Sitting, Step};
use std::path::PathBuf;

/// The two are alike, so that the table is in the middle of the window.
const PANEL_WIDTH: f32 = 344.0;
/// In radians. North is always at the top, as on the printed plan.
const PITCH: f32 = 1.12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Companion), enter)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Companion)));
}

/// The sitting, and how it is shown.
#[derive(Resource)]
struct Parlour {
    sitting: Sitting,
    /// The game and the seed that the menu had when this screen was last entered.
    chosen: (Game, u64),
    /// The players are to say whether those take the sitting's place.
    in_doubt: bool,
    /// The events that the table has been given. None while something else is on it.
    shown: Option<Vec<Record>>,
    /// The faces that have been picked so far, for a roll of several dice.
    faces: Vec<u8>,
    forecast: bool,
    printer: Option<Printer>,
    message: parts::Message,
}

fn file() -> PathBuf {
    farside_cli::folders::data().join("companion.ron")
}

impl Parlour {
    fn begin(&mut self, sitting: Sitting) {
        (self.sitting, self.shown, self.faces) = (sitting, None, Vec::new());
        self.keep();
    }

    fn take(&mut self, step: Step) {
        if self.sitting.take(step).is_ok() {
            self.faces.clear();
            self.keep();
        }
    }

    fn keep(&mut self) {
        let kept = keeping::keep_aside(&file(), true, |path| self.sitting.write(path));
        self.message = kept.err().map(|problem| Err(format!("Closing the window would lose this game. {problem}")));
    }

    /// Plays on the table whatever is new, or lays it afresh after a step back.
    fn follow(&mut self, desk: &mut Desk) {
        let records = || self.sitting.companion().pages().iter().flat_map(|page| &page.notes).map(|note| &note.record);
        match &self.shown {
            Some(shown) if records().eq(shown) => return,
            Some(shown) if records().take(shown.len()).eq(shown) => {
                desk.play.queue_up(records().skip(shown.len()).cloned().collect())
            }
            _ => {
                desk.lay(Play::still(self.sitting.game()));
                desk.play.queue_up(records().cloned().collect());
                desk.play.skip();
            }
        }
        self.shown = Some(records().cloned().collect());
        desk.pacing.keep_drawing();
    }

    fn settle_doubt(&mut self, ctx: &egui::Context) {
        let (page, (game, seed)) = (self.sitting.companion().page(), &self.chosen);
        let text = format!(
            "{} has got as far as: {}. Starting the game that is picked in the menu, {}, forgets it.",
            page.table.stage.name,
            page.moment,
            game.table().stage.name
        );
        let answers = [(false, "Go on with it"), (true, "Start the new one")];
        let Some(afresh) = dialogs::ask(ctx, "A game is under way", &text, &answers) else { return };
        if afresh {
            self.begin(Sitting::new(game.clone(), *seed));
        }
        self.in_doubt = false;
    }
}

/// A game that is under way is never dropped unasked, whatever has been picked in the menu since.
fn enter(mut commands: Commands, parlour: Option<ResMut<Parlour>>, setup: Res<Setup>) {
    let chosen = (setup.game.clone(), setup.seed().unwrap_or_default());
    let earlier = match parlour {
        Some(mut parlour) if parlour.chosen == chosen => return parlour.shown = None,
        Some(parlour) => Ok(parlour.sitting.is_begun().then(|| parlour.sitting.clone())),
        None => keeping::recover(&file(), Sitting::read),
    };
    let (unreadable, fresh) = (earlier.as_ref().err().cloned(), Sitting::new(chosen.0.clone(), chosen.1));
    let under_way = earlier.ok().flatten().filter(|sitting| !sitting.is_over() && *sitting != fresh);
    let mut parlour = Parlour {
        in_doubt: under_way.is_some(),
        sitting: under_way.unwrap_or(fresh),
        chosen,
        shown: None,
        faces: Vec::new(),
        forecast: false,
        printer: None,
        message: None,
    };
    parlour.keep();
    parlour.message = parlour.message.or(unreadable.map(Err));
    commands.insert_resource(parlour);
}

fn show(mut contexts: EguiContexts, mut parlour: ResMut<Parlour>, mut desk: Desk) -> Result {
    let (ctx, parlour, desk) = (contexts.ctx_mut()?, &mut *parlour, &mut desk);
    if !theme::ready(ctx) {
        return Ok(());
    }
    let (screen, mut root) = (ctx.viewport_rect(), widgets::root(ctx));
    let side = |panel: egui::Panel| panel.exact_size(PANEL_WIDTH).resizable(false).frame(parts::frame(16, 12));
    let step = side(egui::Panel::left("instructions")).show(&mut root, |ui| page::show(ui, parlour, desk)).inner;
    side(egui::Panel::right("reminders")).show(&mut root, |ui| {
        egui::Panel::bottom("companion's options").frame(egui::Frame::NONE).show(ui, |ui| options(ui, parlour, desk));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| reminders(ui, parlour.sitting.companion()));
    });

    let (free, companion) = (root.available_rect_before_wrap(), parlour.sitting.companion());
    desk.rig.hold(&Vantage::over(companion.page().table.board(), 0.0, PITCH), free.aspect_ratio());
    let canvas =
        Canvas { painter: root.painter_at(free), lens: desk.rig.lens(Vec2::new(screen.width(), screen.height())) };
    let place = asking::point(&root.interact(free, "real table".into(), egui::Sense::CLICK), &canvas, companion);
    if parlour.in_doubt {
        parlour.settle_doubt(ctx);
    } else if let Some(step) = step.or(place) {
        parlour.take(step);
        desk.pacing.keep_drawing();
    }
    parlour.follow(desk);
    desk.play.forecast_shown = parlour.forecast;
    tapes::draw(&canvas, &desk.play);
    parlour.printer.take_if(|printer| !printer.show(ctx));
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

fn options(ui: &mut Ui, parlour: &mut Parlour, desk: &mut Desk) {
    ui.add_space(6.0);
    parts::message(ui, &parlour.message);
    if widgets::checkbox(ui, &mut parlour.forecast, "Show where hazards may strike next").changed() {
        desk.pacing.keep_drawing();
    }
    ui.columns_const(|[print, again]| {
        if parts::wide(print, true, 32.0, secondary("Print the set-up…")).clicked() {
            parlour.printer = Some(Printer::new(parlour.sitting.game(), None));
        }
        // It throws a game's whole record away, so one slip of the finger must not do it.
        egui::Popup::menu(&parts::wide(again, true, 32.0, secondary("Start again…"))).show(|ui| {
            if ui.button("Forget this game, and roll a new set-up").clicked() {
                let own_dice = parlour.sitting.companion().own_dice();
                parlour.begin(Sitting::new(parlour.sitting.game(), draw_seed()));
                if own_dice {
                    parlour.take(Step::OwnDice(true));
                }
            }
        });
    });
    ui.label(muted(format!(
        "Seed {}. Pick the scenario, the world and its rules in the menu.",
        parlour.sitting.seed()
    )));
}
