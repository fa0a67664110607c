//! Draws frames only while something changes, so that a still table costs nothing.

use crate::graphics::Graphics;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use std::time::Duration;

/// Clouds churn and beacons turn for this long after the last input.
const AMBIENT_LINGER: Duration = Duration::from_secs(20);
const AMBIENT_FRAME: Duration = Duration::from_millis(33);
const ASLEEP: Duration = Duration::from_secs(600);
/// What the HUD changes in one frame reaches the scene in the next, and the screen in the one after.
const SETTLING_FRAMES: u8 = 2;

#[derive(Resource, Default)]
pub struct Pacing {
    frames_owed: u8,
    last_input: Duration,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.frames_owed = SETTLING_FRAMES;
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Pacing { frames_owed: 10, ..default() })
        .insert_resource(WinitSettings::desktop_app())
        // The first frame after a sleep must not leap ahead.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .add_systems(
            PreUpdate,
            let_egui_sleep.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, pace);
}

/// bevy_egui reports the modifier keys every frame, and egui repaints after any report.
fn let_egui_sleep(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

fn pace(
    mut pacing: ResMut<Pacing>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settings: ResMut<WinitSettings>,
    graphics: Res<Graphics>,
    time: Res<Time<Real>>,
) {
    if events.read().count() > 0 {
        pacing.last_input = time.elapsed();
        pacing.keep_drawing();
    }
    if pacing.frames_owed > 0 {
        pacing.frames_owed -= 1;
        redraw.write(RequestRedraw);
    }
    // Without a GPU, ambient motion alone is never worth a frame.
    let ambient = *graphics == Graphics::Hardware && time.elapsed() < pacing.last_input + AMBIENT_LINGER;
    settings.focused_mode = UpdateMode::reactive_low_power(if ambient { AMBIENT_FRAME } else { ASLEEP });
    settings.unfocused_mode = UpdateMode::reactive_low_power(ASLEEP);
}
