//! Draws frames only while something changes, so that a still table costs nothing.

use crate::graphics::Graphics;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Clouds churn and beacons turn for this long after the last input.
const AMBIENT_LINGER: Duration = Duration::from_secs(20);
const AMBIENT_FRAME: Duration = Duration::from_millis(33);
/// Without a GPU, edges are smoothed only once the table has been still for this long: it doubles the cost of a frame.
const POLISH_DELAY: Duration = Duration::from_millis(350);
const ASLEEP: Duration = Duration::from_secs(600);
/// What the HUD changes in one frame reaches the scene in the next, and the screen in the one after.
const SETTLING_FRAMES: u8 = 2;

#[derive(Resource, Default)]
pub struct Pacing {
    frames_owed: u8,
    last_input: Duration,
    last_change: Duration,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.frames_owed = SETTLING_FRAMES;
    }
}

static WINDOW: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();
static WOKEN: AtomicBool = AtomicBool::new(false);

/// For another thread that has something new to show.
pub fn wake() {
    WOKEN.store(true, Ordering::Release);
    if let Some(window) = WINDOW.get() {
        _ = window.send_event(WinitUserEvent::WakeUp);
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
        .add_systems(Startup, |window: If<Res<EventLoopProxyWrapper>>| _ = WINDOW.set((***window).clone()))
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
    (mut events, mut redraw): (MessageReader<WindowEvent>, MessageWriter<RequestRedraw>),
    mut settings: ResMut<WinitSettings>,
    (mut edges, mut panels): (Single<&mut Msaa>, Single<&mut EguiContext>),
    (graphics, file): (Res<Graphics>, Res<crate::settings::SettingsFile>),
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    if events.read().count() > 0 {
        pacing.last_input = now;
        pacing.keep_drawing();
    }
    if WOKEN.swap(false, Ordering::Acquire) {
        pacing.keep_drawing();
    }
    if pacing.frames_owed > 0 {
        pacing.frames_owed -= 1;
        pacing.last_change = now;
        redraw.write(RequestRedraw);
    }
    let rough = *graphics == Graphics::Software && now < pacing.last_change + POLISH_DELAY;
    if edges.set_if_neq(if rough { Msaa::Off } else { Msaa::Sample4 }) {
        // The panels of this frame are already cut into triangles.
        panels.get_mut().tessellation_options_mut(|options| options.feathering = !rough);
        redraw.write(RequestRedraw);
    }
    let wait = match *graphics {
        Graphics::Software if rough => POLISH_DELAY,
        // Without a GPU, ambient motion alone is never worth a frame.
        Graphics::Hardware if !file.settings().reduced_motion && now < pacing.last_input + AMBIENT_LINGER => {
            AMBIENT_FRAME
        }
        _ => ASLEEP,
    };
    (settings.focused_mode, settings.unfocused_mode) =
        (UpdateMode::reactive_low_power(wait), UpdateMode::reactive_low_power(wait));
}
