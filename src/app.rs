//! Builds the window's app, and declares the order of a frame.

use crate::graphics::Graphics;
use crate::{clipboard, hud, measure, pacing, play, render, screens, settings, table};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;
use farside_engine::{demo::Demo, editing::Document, game::Session};
use std::process::ExitCode;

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
    pub fn shows_table(self) -> bool {
        !matches!(self, Self::Gallery | Self::Campaign | Self::Orrery | Self::Stars | Self::Nation)
    }
}

/// What the window opens at.
pub enum Opening {
    Menu,
    MeasureOrrery(u32),
    Gallery(Option<Box<Demo>>),
    Editor { document: Option<Box<Document>>, measure_frames: Option<u32> },
    Game { session: Box<Session>, measure_frames: Option<u32> },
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

pub fn run(graphics: Graphics, opening: Opening) -> ExitCode {
    let mut document = None;
    let (screen, session, measure_frames, demo) = match opening {
        Opening::Editor { document: opened, measure_frames } => {
            document = opened;
            (Screen::Editor, None, measure_frames, None)
        }
        Opening::Menu => (Screen::Menu, None, None, None),
        Opening::MeasureOrrery(frames) => (Screen::Orrery, None, Some(frames), None),
        Opening::Gallery(demo) => (Screen::Gallery, None, None, demo),
        Opening::Game { session, measure_frames } => (Screen::Game, Some(*session), measure_frames, None),
    };
    let started = std::time::Instant::now();
    let window = Window {
        title: "Farside".into(),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    let bevy = DefaultPlugins
        // The editor closes it, once nothing would be lost.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A still table draws no more frames, so the first must be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each click a frame late.
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    app.add_plugins((bevy, EguiPlugin { bindless_mode_array_size: None }))
        .insert_resource(graphics)
        .insert_state(screen)
        .insert_resource(screens::Editor::new(document.map(|document| *document)))
        .insert_non_send(screens::gallery::Gallery::at(demo))
        .add_plugins((
            order_frame,
            clipboard::plugin,
            pacing::plugin,
            render::plugin,
            settings::plugin,
            play::plugin,
            table::plugin,
            hud::plugin,
            screens::plugin,
        ));
    let play = match session {
        Some(session) => play::Play::begin(session),
        None => app.world().resource::<screens::Setup>().backdrop(),
    };
    app.insert_resource(play);
    if let Some(frames) = measure_frames {
        app.add_plugins(measure::plugin(frames, started));
    }
    run_on_one_thread(&mut app);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
