//! Builds the window's app, and declares the order of a frame.

use crate::graphics::Graphics;
use crate::{clipboard, hud, measure, pacing, play, render, screens, settings, table};
use bevy::camera::visibility::RenderLayers;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;
use farside_engine::{demo::Demo, editing::Document, game::Session};
use std::process::ExitCode;

const NAME: &str = "Farside";

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Menu,
    World,
    Builder,
    Gallery,
    Editor,
    Companion,
    Lab,
    Game,
    Orrery,
    Stars,
    Campaign,
    Nation,
}

impl Screen {
    /// The others cover the whole window, so the table is not drawn under them.
    fn shows_table(self) -> bool {
        !matches!(self, Self::Gallery | Self::Campaign | Self::Orrery | Self::Stars | Self::Nation)
    }

    /// The window's.
    fn title(self) -> String {
        let name = match self {
            Self::Menu => return NAME.into(),
            Self::World => "World",
            Self::Builder => "Forces",
            Self::Gallery => "Gallery",
            Self::Editor => "Editor",
            Self::Companion => "Companion",
            Self::Lab => "Lab",
            Self::Game => "Game",
            Self::Orrery => "Orrery",
            Self::Stars => "Near stars",
            Self::Campaign => "Campaign",
            Self::Nation => "Nation builder",
        };
        format!("{name} - {NAME}")
    }
}

/// What the window opens at.
pub enum Opening {
    Menu,
    Orrery,
    Gallery(Option<Box<Demo>>),
    Editor(Option<Box<Document>>),
    Game(Box<Session>),
}

/// The steps of `Update`. The HUD runs after them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Bots give orders, and the game is saved.
    Decide,
    /// A new table is built.
    Stage,
    /// The next events are taken from the queue.
    Advance,
    /// Entities are spawned and set moving to show them.
    Cue,
    Animate,
}

pub fn order_frame(app: &mut App) {
    app.configure_sets(Update, (Frame::Decide, Frame::Stage, Frame::Advance, Frame::Cue, Frame::Animate).chain());
}

/// Each system here takes microseconds, so waking threads for them would cost more than their work.
pub fn run_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

pub fn window() -> Window {
    Window {
        title: NAME.into(),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    }
}

/// With `measure_frames`, it times that many and exits.
pub fn run(graphics: Graphics, opening: Opening, measure_frames: Option<u32>) -> ExitCode {
    let started = std::time::Instant::now();
    let bevy = DefaultPlugins
        // The editor closes it, once nothing would be lost.
        .set(WindowPlugin { primary_window: Some(window()), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A still table draws no more frames, so the first must be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each click a frame late.
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    app.add_plugins(bevy);
    furnish(&mut app, graphics, opening);
    app.add_plugins((clipboard::plugin, render::plugin));
    if let Some(frames) = measure_frames {
        app.add_plugins(measure::plugin(frames, started));
    }
    run_on_one_thread(&mut app);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// All that is in the window. It needs no display and no renderer.
pub fn furnish(app: &mut App, graphics: Graphics, opening: Opening) {
    let (screen, session, demo, document) = match opening {
        Opening::Menu => (Screen::Menu, None, None, None),
        Opening::Orrery => (Screen::Orrery, None, None, None),
        Opening::Gallery(demo) => (Screen::Gallery, None, demo, None),
        Opening::Editor(document) => (Screen::Editor, None, None, document),
        Opening::Game(session) => (Screen::Game, Some(*session), None, None),
    };
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(graphics)
        .insert_state(screen)
        .insert_resource(screens::Editor::new(document.map(|document| *document)))
        .insert_non_send(screens::gallery::Gallery::at(demo))
        .add_plugins((order_frame, pacing::plugin, settings::plugin, play::plugin, table::plugin))
        .add_plugins((hud::plugin, screens::plugin))
        .add_systems(Update, follow_the_screen.run_if(state_changed::<Screen>));
    let play = match session {
        Some(session) => play::Play::begin(session),
        None => app.world().resource::<screens::Setup>().backdrop(),
    };
    app.insert_resource(play);
}

/// Under a screen that covers it, the camera goes on drawing the panels, and nothing of its table.
fn follow_the_screen(
    mut commands: Commands,
    (camera, mut window): (Single<Entity, With<Camera3d>>, Single<&mut Window>),
    screen: Res<State<Screen>>,
) {
    commands.entity(*camera).insert(if screen.shows_table() { RenderLayers::default() } else { RenderLayers::none() });
    window.title = screen.title();
}
