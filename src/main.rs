//! Farside: a 3D tabletop for skirmish games on other worlds.

mod app;
mod bars;
mod clipboard;
mod graphics;
mod hud;
mod measure;
mod pacing;
mod palette;
mod play;
mod screens;
mod table;

use farside_cli::Launch;
use std::process::ExitCode;

fn main() -> ExitCode {
    let (session, measure_frames) = match farside_cli::dispatch() {
        Launch::Exit(code) => return code,
        Launch::Demo { demo, .. } => return farside_cli::demo_in_terminal(demo.as_deref()),
        Launch::Menu => (None, None),
        Launch::Play { session, measure_frames } => (Some(*session), measure_frames),
    };
    match (graphics::probe(), session) {
        (Ok(graphics), session) => app::run(graphics, session, measure_frames),
        (Err(missing), None) => {
            eprintln!("farside: {missing}\nPlaying in the terminal instead.");
            farside_cli::play_default_in_terminal()
        }
        (Err(missing), Some(_)) => {
            eprintln!("farside: {missing}\n`farside run` plays in the terminal.");
            ExitCode::FAILURE
        }
    }
}
