//! `--measure-frames`: orbits the table while bots play or the editor drags a piece, or runs the orrery, then prints
//! the frame times.

use crate::pacing::Pacing;
use crate::play::{Autosave, Play};
use crate::table::Rig;
use crate::{app::Screen, screens::Editor};
use bevy::prelude::*;
use farside_engine::game::{BySide, Player};
use std::{io::Write, time::Instant};

pub fn plugin(frames: u32, started: Instant) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        if *app.world().resource::<State<Screen>>() == Screen::Editor {
            app.add_systems(First, Editor::drag_in_circles);
        } else {
            let mut play = app.world_mut().resource_mut::<Play>();
            play.session.players = BySide::both(Player::Veteran);
            play.deploy_everything();
            app.world_mut().resource_mut::<crate::screens::Orrery>().play();
        }
        app.insert_resource(Autosave::off())
            .insert_resource(Stopwatch { frames, started, stamps: Vec::new() })
            .add_systems(First, time_frames);
    }
}

#[derive(Resource)]
struct Stopwatch {
    frames: u32,
    started: Instant,
    /// When each frame began. The second marks the end of the first.
    stamps: Vec<Instant>,
}

fn time_frames(
    mut watch: ResMut<Stopwatch>,
    mut rig: ResMut<Rig>,
    mut pacing: ResMut<Pacing>,
    mut exit: MessageWriter<AppExit>,
) {
    watch.stamps.push(Instant::now());
    rig.orbit(Vec2::new(std::f32::consts::TAU / watch.frames.max(1) as f32, 0.0));
    pacing.keep_drawing();
    if watch.stamps.len() != watch.frames.max(1) as usize + 2 {
        return;
    }
    let mut times: Vec<f64> =
        watch.stamps[1..].windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let percentile = |share: f64| times[((times.len() - 1) as f64 * share).round() as usize];
    let report = serde_json::json!({
        "frame_ms_p50": percentile(0.5),
        "frame_ms_p99": percentile(0.99),
        "first_frame_s": (watch.stamps[1] - watch.started).as_secs_f64(),
    });
    // A closed pipe is no error.
    let _ = writeln!(std::io::stdout(), "{report}");
    exit.write(AppExit::Success);
}
