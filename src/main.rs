//! Farside: a 3D tabletop for skirmish games on other worlds.

mod app;
mod bars;
mod chore;
mod clipboard;
mod graphics;
mod hud;
mod measure;
mod offscreen;
mod pacing;
mod palette;
mod play;
mod render;
mod screens;
mod settings;
mod table;
#[cfg(all(test, unix))]
mod tests;

use app::Opening;
use farside_cli::Launch;
use screens::gallery;
use std::sync::{Arc, atomic::AtomicBool, atomic::Ordering};
use std::{path::Path, process::ExitCode};

fn main() -> ExitCode {
    let (opening, measure_frames) = match farside_cli::dispatch(catch_interrupt, table::inspect) {
        Launch::Exit(code) => return code,
        Launch::Demo { demo: Some(demo), output: Some(path) } => {
            return picture(&path, || gallery::export(&demo, &path));
        }
        Launch::Picture { session, photograph, output } => {
            return picture(&output, || gallery::photograph(*session, photograph, &output));
        }
        Launch::Demo { demo, .. } => (Opening::Gallery(demo), None),
        Launch::Edit { document, measure_frames } => (Opening::Editor(document), measure_frames),
        Launch::Menu => (Opening::Menu, None),
        Launch::MeasureOrrery(frames) => (Opening::Orrery, Some(frames)),
        Launch::Play { session, measure_frames } => (Opening::Game(session), measure_frames),
    };
    match (graphics::probe(), opening) {
        (Ok(graphics), opening) => app::run(graphics, opening, measure_frames),
        (Err(missing), Opening::Menu) => {
            eprintln!("farside: {missing}\nPlaying in the terminal instead.");
            farside_cli::play_default_in_terminal()
        }
        (Err(missing), Opening::Gallery(demo)) => {
            eprintln!("farside: {missing}\nHere it is in words instead.");
            farside_cli::demo_in_terminal(demo.as_deref())
        }
        (Err(missing), Opening::Editor(_)) => {
            eprintln!("farside: {missing}\nA scenario is a text file: `farside show` prints one to start from.");
            ExitCode::FAILURE
        }
        (Err(missing), Opening::Game(_) | Opening::Orrery) => {
            eprintln!("farside: {missing}\n`farside run` plays in the terminal.");
            ExitCode::FAILURE
        }
    }
}

/// A second Ctrl-C ends the program as usual. Where it cannot be caught, so does the first.
fn catch_interrupt(flag: Arc<AtomicBool>) {
    _ = bevy::app::ctrlc::set_handler(move || {
        if flag.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

fn picture(path: &Path, write: impl FnOnce() -> Result<(), String>) -> ExitCode {
    let exported = gallery::check_path(path).and_then(|()| graphics::driver()).and_then(|_| write());
    exported.map_or_else(
        |why| {
            eprintln!("farside: {why}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
