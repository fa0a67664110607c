//! The panels round a game, and everything that the pointer and keys do to it.

mod corners;
mod dialogs;
pub mod guide;
mod input;
mod orders;
mod referee;
mod score;
pub mod sketch;
pub mod theme;
mod timeline;
mod tooltip;
pub mod widgets;

pub use corners::{card, conditions, log};
pub use dialogs::{Next, RuleSheet, SaveForm, SaveList, SettingsPage, help, modal};
pub use input::picking;
pub use input::steering::{orbit_by_drag, zoom_by_scroll};
pub use sketch::{callouts, signs};
pub use widgets::{links, own};

use crate::app::Screen;
use crate::pacing::Pacing;
use crate::play::{Armory, Atlas, Autosave, Guide, Intent, Play, SaveFolder};
use crate::settings::SettingsFile;
use crate::table::{Framing, HazardMarker, Rig, Unit};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use farside_engine::game::{Session, Side, UndoError, UnitId, Verb};
use input::{keys, pointer};
use orders::hint;
use sketch::{ruler, tags};

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<WayBack>()
        .add_systems(OnEnter(Screen::Menu), |mut way_back: ResMut<WayBack>| *way_back = default())
        .add_plugins(callouts::plugin)
        .add_systems(
            EguiPrimaryContextPass,
            (theme::apply, show_game.run_if(in_state(Screen::Game)), own::show_news).chain(),
        );
}

/// How the HUD is arranged. None of it is part of the game.
#[derive(Resource, Default)]
pub struct View {
    dialog: Option<dialogs::Dialog>,
    result_seen: bool,
    remember_answer: bool,
    ruler: Option<ruler::Ruler>,
    referee: Option<referee::Referee>,
    drag: Option<pointer::Drag>,
    log_size: log::Size,
    /// The unit whose name the pointer is on, in the score bar.
    named: Option<UnitId>,
    /// The side whose units a player has asked to see listed, and whose turn it was then.
    listed: Option<(Side, Side)>,
    /// A unit that was clicked only to read its card.
    inspected: Option<UnitId>,
    /// The corner panel that is open, in a window with room for only one.
    drawer: Option<usize>,
    branching: Option<timeline::Branching>,
    guide: Option<Guide>,
    /// Where the guide can point.
    order_buttons: Vec<(Verb, egui::Rect)>,
}

/// Where leaving a game leads, and what the button for that says.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct WayBack {
    pub screen: Screen,
    pub label: &'static str,
}

impl Default for WayBack {
    fn default() -> Self {
        Self { screen: Screen::Menu, label: "Main menu" }
    }
}

/// Everything that a panel may read or change.
#[derive(SystemParam)]
pub struct Desk<'w> {
    pub play: ResMut<'w, Play>,
    pub rig: ResMut<'w, Rig>,
    pub armory: ResMut<'w, Armory>,
    pub atlas: ResMut<'w, Atlas>,
    pub folder: Res<'w, SaveFolder>,
    pub pacing: ResMut<'w, Pacing>,
    pub exit: MessageWriter<'w, AppExit>,
    pub way_back: ResMut<'w, WayBack>,
    intent: ResMut<'w, Intent>,
    view: ResMut<'w, View>,
    pub settings: ResMut<'w, SettingsFile>,
    autosave: Res<'w, Autosave>,
    keyboard: Res<'w, ButtonInput<KeyCode>>,
    pub screen: ResMut<'w, NextState<Screen>>,
}

impl Desk<'_> {
    /// Puts another game on the table, and forgets whatever referred to the last.
    pub fn lay(&mut self, play: Play) {
        (*self.play, *self.intent, *self.view) = (play, default(), default());
        self.pacing.keep_drawing();
    }

    /// `how` is [`Session::undo`] or [`Session::rewind`]. Either may take out of the game a unit that the HUD refers to.
    fn take_back(&mut self, how: fn(&mut Session) -> Result<(), UndoError>) -> Result<(), UndoError> {
        self.play.take_back(how)?;
        self.forget_units();
        Ok(())
    }

    fn forget_units(&mut self) {
        let (table, view) = (self.play.shown.table(), &mut *self.view);
        view.referee.iter_mut().for_each(|referee| referee.follow(table));
        view.ruler.iter_mut().for_each(|ruler| *ruler = default());
        (view.named, view.inspected, *self.intent) = (None, None, default());
    }

    /// Opens a game at the start of its timeline.
    pub fn replay(&mut self, session: Session) {
        self.begin(session);
        timeline::go_to(1, self);
    }

    pub fn begin(&mut self, session: Session) {
        self.lay(Play::begin(session));
        self.rig.set_framing(Framing::Game);
        self.screen.set(Screen::Game);
    }
}

fn show_game(
    mut contexts: EguiContexts,
    mut desk: Desk,
    callouts: Res<callouts::Callouts>,
    models: Query<(&Unit, &Transform)>,
    hazards: Query<(&HazardMarker, &Transform)>,
    mut tag_places: Local<Vec<(UnitId, egui::Rect)>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !theme::ready(ctx) {
        return Ok(());
    }
    let (screen, root) = (ctx.viewport_rect(), widgets::root(ctx));
    let canvas = sketch::Canvas {
        painter: root.painter().clone(),
        lens: desk.rig.lens(Vec2::new(screen.width(), screen.height())),
    };

    // The table is one widget under all the panels, so egui itself keeps their clicks from reaching it.
    let table = root.interact(screen, "board".into(), egui::Sense::CLICK | egui::Sense::DRAG);
    if desk.view.dialog.is_none() && desk.intent.doubt.is_none() {
        keys::handle(ctx, &mut desk);
        pointer::handle(&table, canvas.lens, &tag_places, &mut desk);
    }
    desk.intent.update(&desk.play);
    if !desk.settings.settings().wait_for_ending {
        desk.intent.end_if_spent(&mut desk.play);
    }

    let signs = sketch::draw(&canvas, &desk, &hazards);
    *tag_places = tags::draw(&canvas, &desk, &models, signs);
    ruler::draw(&canvas, &desk);
    desk.view.referee.iter().for_each(|referee| referee.sketch(&canvas, &desk.play));
    callouts.draw(&canvas, score::depth(ctx));
    score::show(ctx, &mut desk);
    corners::show(ctx, &mut desk);
    tooltip::show(ctx, canvas.lens, &desk);
    orders::show(ctx, &mut desk);
    hint::point(ctx, &canvas, &desk);
    guide::show(ctx, &canvas, &mut desk);
    dialogs::show(ctx, &mut desk);
    desk.intent.update(&desk.play);
    Ok(())
}
