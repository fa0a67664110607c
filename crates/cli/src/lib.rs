//! Farside's command line: the arguments, and each verb that needs no window.

mod arguments;
mod catalogs;
mod columns;
mod console;
mod examples;
mod failure;
pub mod folders;
pub mod lab;
mod log;
pub mod preferences;
pub mod print;
mod save_file;
mod setting;
mod start;
mod terminal;
mod unit_spec;
mod verbs;
mod wording;

pub use console::{CatchInterrupt, Console, Inspect};
pub use verbs::Photograph;
pub use wording::capitalized;

use arguments::{Arguments, Call};
use clap::Parser;
use failure::Failure;
use farside_engine::demo::{Demo, Variation};
use farside_engine::{files::DEFAULT_SCENARIO, game::Session};
use std::io::{self, IsTerminal};
use std::{ffi::OsString, path::PathBuf, process::ExitCode};

/// What is left for the caller to do.
pub enum Launch {
    Exit(ExitCode),
    Menu,
    /// For so many frames.
    MeasureOrrery(u32),
    /// The editor, with a board open if one was named.
    Edit {
        document: Option<Box<farside_engine::editing::Document>>,
        measure_frames: Option<u32>,
    },
    Play {
        session: Box<Session>,
        measure_frames: Option<u32>,
    },
    /// A 3D picture of a table is to be written, with no window open.
    Picture {
        session: Box<Session>,
        photograph: Photograph,
        output: PathBuf,
    },
    /// The gallery, open at a demo if there is one. With an `output`, which ends in .png or .gif, there is a demo,
    /// and it is to be written there with no window open.
    Demo {
        demo: Option<Box<Demo>>,
        output: Option<PathBuf>,
    },
}

/// Reads this process's arguments, and runs any verb that needs no window.
pub fn dispatch(catch_interrupt: CatchInterrupt, inspect: Inspect) -> Launch {
    on_standard_streams(std::env::args_os(), |console| console.with_interrupts(catch_interrupt).with_inspector(inspect))
}

/// For bare `farside` where no window can open.
pub fn play_default_in_terminal() -> ExitCode {
    in_terminal(["farside", "run", DEFAULT_SCENARIO])
}

fn in_terminal(words: [&str; 3]) -> ExitCode {
    match on_standard_streams(words, |console| console) {
        Launch::Exit(code) => code,
        _ => unreachable!("these verbs open no window"),
    }
}

/// For `farside demo` where no window can open: the demo in words, or with none the list of them.
pub fn demo_in_terminal(demo: Option<&Demo>) -> ExitCode {
    let Some(demo) = demo else { return in_terminal(["farside", "list", "demos"]) };
    let (mut input, mut results, mut messages) = (io::empty(), io::stdout(), io::stderr());
    let mut console = Console::new(&mut input, &mut results, &mut messages, false);
    let printed = demo.run(&Variation::default()).map(|comparison| console.print(verbs::in_words(demo, &comparison)));
    printed.map_err(Failure::from).and_then(|()| console.finish()).map_or_else(
        |failure| {
            console.tell(&failure);
            failure.exit_code()
        },
        |()| ExitCode::SUCCESS,
    )
}

fn on_standard_streams(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    equip: impl FnOnce(Console) -> Console,
) -> Launch {
    let (mut input, mut results, mut messages) = (io::stdin().lock(), io::stdout(), io::stderr());
    let live = input.is_terminal();
    dispatch_on(
        words,
        equip(Console::new(&mut input, &mut results, &mut messages, live).with_data_folder(folders::data())),
    )
}

/// As [`dispatch`], on given arguments and streams. The first argument is the program's name.
pub fn dispatch_on(words: impl IntoIterator<Item = impl Into<OsString> + Clone>, mut console: Console) -> Launch {
    let launch = carry_out(words, &mut console);
    launch.and_then(|launch| console.finish().map(|()| launch)).unwrap_or_else(|failure| {
        console.tell(&failure);
        Launch::Exit(failure.exit_code())
    })
}

fn carry_out(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    console: &mut Console,
) -> Result<Launch, Failure> {
    match Arguments::try_parse_from(words).map(|arguments| arguments.call) {
        Err(error) if error.use_stderr() => return Err(Failure::Call(error.to_string().trim_end().into())),
        Err(help) => console.print(help.to_string().trim_end()),
        Ok(None) => return Ok(Launch::Menu),
        Ok(Some(Call::Play(play))) => return play.launch(console),
        Ok(Some(Call::Edit(edit))) => return edit.launch(console),
        Ok(Some(Call::Demo(demo))) => return demo.launch(console),
        Ok(Some(Call::Preview(preview))) => return preview.launch(console),
        Ok(Some(Call::Run(run))) => run.execute(console)?,
        Ok(Some(Call::Sim(sim))) => sim.execute(console)?,
        Ok(Some(Call::Replay(replay))) => replay.execute(console)?,
        Ok(Some(Call::Check(check))) => check.execute(console)?,
        Ok(Some(Call::List(list))) => list.execute(console)?,
        Ok(Some(Call::Show(show))) => show.execute(console)?,
        Ok(Some(Call::Nation(nation))) => nation.execute(console)?,
        Ok(Some(Call::Campaign(campaign))) => campaign.execute(console)?,
        Ok(Some(Call::Travel(travel))) => travel.execute(console)?,
        Ok(Some(Call::World(world))) => world.execute(console)?,
        Ok(Some(Call::Generate(generate))) => generate.execute(console)?,
        Ok(Some(Call::Audit(audit))) => audit.execute(console)?,
        Ok(Some(Call::Import(import))) => import.execute(console)?,
        Ok(Some(Call::Completions(completions))) => completions.execute(console),
        Ok(Some(Call::Odds(odds))) => odds.execute(console)?,
    }
    Ok(Launch::Exit(ExitCode::SUCCESS))
}
