//! Each page is followed from top to bottom in a folder of its own, as a reader would.
//!
//! | Block | What is done |
//! |---|---|
//! | `ron` | If it has a `version` it is a whole file, and is checked. A first line of `// NAME` gives it that name |
//! | `sh` | Each line that calls Farside must succeed. One that opens a window does so once it asks for it |
//! | `console` | The call after `$` must print the lines below it. A line of `...` stands for any others |

use crate::{Page, contents};
use farside_cli::{Console, Launch, dispatch_on};
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::{env, fs, path::Path, process::ExitCode};

/// The files that a page takes its reader to have already.
fn furnish() {
    let files = [
        ("my-list.json", r#"{ "save_schema_version": 5, "mech": { "mechs": [{ "size_id": "SIZE_HEAVY" }] } }"#.into()),
        ("my-board.ron", call(&["show".into(), "mars-outpost".into()], "").printed),
        ("misspelt.ron", call(&["show".into(), "geysers".into()], "").printed.replace("Away", "Awy")),
        ("orders.txt", "quit\n".into()),
    ];
    files.into_iter().for_each(|(name, text)| fs::write(name, text).unwrap());
}

struct Outcome {
    succeeded: bool,
    printed: String,
    told: String,
}

fn call(words: &[String], typed: &str) -> Outcome {
    let (mut input, mut printed, mut told) = (typed.as_bytes(), Vec::new(), Vec::new());
    let console = Console::new(&mut input, &mut printed, &mut told, false).with_data_folder("data".into());
    let launch = dispatch_on(["farside"].into_iter().chain(words.iter().map(String::as_str)), console);
    let [printed, told] = [printed, told].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { succeeded: !matches!(launch, Launch::Exit(code) if code != ExitCode::SUCCESS), printed, told }
}

/// None for a line that calls another program.
fn arguments(line: &str) -> Option<Vec<String>> {
    let words = shlex::split(line).unwrap_or_else(|| panic!("no shell could read `{line}`"));
    let skipped = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["farside" | "./farside", ..] => 1,
        ["cargo", "run", "--", ..] => 3,
        ["cargo", "run", "--release", "--", ..] => 4,
        _ => return None,
    };
    Some(words[skipped..].into())
}

/// Bots play few games, and at random. A call with `...` for something of the reader's is only parsed.
fn shortened(mut words: Vec<String>) -> Vec<String> {
    let has = |word: &str| words.iter().any(|own| own == word);
    let options = match words.first().map(String::as_str) {
        _ if words.iter().any(|word| word.contains("...")) => return [words, vec!["--help".into()]].concat(),
        Some("sim") if has("--replay") => vec![["--replay", "0"]],
        Some("sim") if !has("--merge") => vec![["--games", "1"], ["--sides", "random,random"]],
        Some("campaign") if words.get(1).is_none_or(|word| word.starts_with('-')) => {
            vec![["--turns", "1"], ["--skill", "random"]]
        }
        _ => Vec::new(),
    };
    for [option, value] in options {
        match words.iter().position(|word| word == option) {
            Some(at) => words[at + 1] = value.into(),
            None => words.extend([option.into(), value.into()]),
        }
    }
    words
}

fn run(mut words: Vec<String>) -> Result<(), String> {
    let redirection = words.iter().position(|word| word == ">").map(|at| words.split_off(at));
    let Outcome { succeeded, printed, told } = call(&shortened(words.clone()), "");
    if let Some([_, path]) = redirection.as_deref() {
        fs::write(Path::new(path).file_name().unwrap(), printed).unwrap();
    }
    if succeeded { Ok(()) } else { Err(format!("`farside {}` fails:\n{told}", words.join(" "))) }
}

fn compare(transcript: &str) -> Result<(), String> {
    let (line, shown) = transcript.strip_prefix("$ ").and_then(|rest| rest.split_once('\n')).ok_or("no `$` line")?;
    // Enter takes the companion on through its first rounds.
    let Outcome { printed, told, .. } = call(&arguments(line).ok_or("not Farside")?, &"\n".repeat(8));
    let is_it = |real: &String| match shown.contains("...\n") {
        true => shown.split("...\n").all(|stretch| real.contains(stretch)),
        false => real == shown,
    };
    if is_it(&printed) || is_it(&told) { Ok(()) } else { Err(format!("`{line}` now prints:\n{told}{printed}")) }
}

fn blocks(page: &Page) -> Vec<(String, String)> {
    let (mut events, mut blocks) = (page.events(), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event {
            blocks.push((language.into_string(), contents(&mut events)));
        }
    }
    blocks
}

fn follow(page: &Page) -> Vec<Result<(), String>> {
    let (mut results, mut files) = (Vec::new(), Vec::new());
    for (index, (language, text)) in blocks(page).into_iter().enumerate() {
        match language.as_str() {
            "sh" => results.extend(text.lines().filter_map(arguments).map(run)),
            "console" => results.push(compare(&text)),
            "ron" if text.contains("version:") => {
                let named = text.lines().next().and_then(|line| line.strip_prefix("// "));
                let name = named.filter(|name| name.ends_with(".ron"));
                files.push(name.map_or(format!("block-{}.ron", index + 1), String::from));
                fs::write(files.last().unwrap(), text).unwrap();
            }
            _ => {}
        }
    }
    results.extend(files.into_iter().map(|file| run(vec!["check".into(), file])));
    results
}

/// It changes the process's folder, so it is the only test here that may depend on that.
#[test]
fn every_command_runs_and_every_file_loads() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    let _ = fs::remove_dir_all(&scratch);
    let (mut tried, mut faults) = (0, Vec::new());
    for page in Page::all() {
        fs::create_dir_all(scratch.join(page.name())).unwrap();
        env::set_current_dir(scratch.join(page.name())).unwrap();
        furnish();
        for result in follow(&page) {
            tried += 1;
            faults.extend(result.err().map(|fault| format!("{}: {fault}", page.name())));
        }
    }
    assert!(faults.is_empty() && tried > 50, "of {tried} examples:\n{}", faults.join("\n"));
}
