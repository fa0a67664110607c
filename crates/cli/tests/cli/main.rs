//! The command line, run in-process on buffers.

mod boards;
mod calls;
mod campaign;
mod companion;
mod demos;
mod dropzone;
mod files;
mod forces;
mod hazards;
mod house_rules;
mod lab;
mod odds;
mod orders;
mod printing;
mod referee;
mod saves;
mod solar;
mod typing;
mod worlds;

use farside_cli::{Console, Launch, dispatch_on};
use serde_json::Value;
use std::{fs, path::PathBuf, process::ExitCode};

const LEDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/ledge.ron");
const PLAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/plain.ron");
const RANGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/range.ron");

struct Ran {
    launch: Launch,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn exits(self, code: u8) -> Self {
        assert!(matches!(self.launch, Launch::Exit(exit) if exit == ExitCode::from(code)), "{}", self.err);
        self
    }

    fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn with_input(arguments: &[&str], input: &str, live: bool) -> Ran {
    on_console(arguments, input, live, |console| console)
}

fn on_console(arguments: &[&str], input: &str, live: bool, set_up: impl FnOnce(Console) -> Console) -> Ran {
    let (mut input, mut out, mut err) = (input.as_bytes(), Vec::new(), Vec::new());
    let console = set_up(Console::new(&mut input, &mut out, &mut err, live));
    let launch = dispatch_on(["farside"].iter().chain(arguments), console);
    Ran { launch, out: String::from_utf8(out).unwrap(), err: String::from_utf8(err).unwrap() }
}

fn farside(arguments: &[&str]) -> Ran {
    with_input(arguments, "", false)
}

/// Two people at one keyboard, with a unit for every kind of order. Blue has the first turn.
fn on_the_range(lines: &str) -> Ran {
    with_input(&["run", RANGE, "--sides", "human,human", "--seed", "1", "--dice", "6,1"], lines, true).exits(0)
}

/// On the plain, when Blue has the first turn.
const A_QUIET_ROUND: &str = "done Anvil\ndone Maul\n";

/// Two HE-Vs on a table 36 across: Anvil at 15,20, and Maul at 30,8, just north of a building. Every line is obeyed.
#[track_caller]
fn on_the_plain(options: &[&str], lines: &str) -> Ran {
    with_input(&[&["run", PLAIN, "--sides", "human,human", "--seed", "1"], options].concat(), lines, false).exits(0)
}

/// The output of lines that are all obeyed.
#[track_caller]
fn obeyed(lines: &str) -> String {
    let ran = on_the_range(lines);
    assert!(!ran.err.contains("Refused"), "{}", ran.err);
    ran.out
}

#[track_caller]
fn assert_has_all(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert_has(text, part));
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

/// An empty folder of one test's own.
struct Folder(PathBuf);

impl Folder {
    fn new(test: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("cli").join(test);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn path(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().into()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// With this as the player's data folder.
    fn farside(&self, arguments: &[&str]) -> Ran {
        on_console(arguments, "", false, |console| console.with_data_folder(self.0.clone()))
    }
}
