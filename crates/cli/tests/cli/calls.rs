use super::*;
use farside_engine::game::{BySide, Player};
use std::io::{self, ErrorKind, Write};

#[test]
fn the_bare_command_opens_the_menu_and_play_opens_a_game() {
    assert!(matches!(farside(&[]).launch, Launch::Menu));
    let Launch::Play { session, measure_frames } = farside(&["play", "--seed", "4", "--measure-frames", "9"]).launch
    else {
        panic!("no game was opened");
    };
    assert_eq!((session.seed, measure_frames), (4, Some(9)));
    assert_eq!(session.players, BySide([Player::Human, Player::Veteran]));
    assert_eq!(session.game().table().stage.world.id.as_str(), "venus");
}

#[test]
fn a_bad_call_exits_2_and_prints_no_result() {
    for call in [
        &["fly"][..],
        &["run"],
        &["run", LEDGE, "--sides", "veteran"],
        &["run", LEDGE, "--sides", "veteran,wizard"],
        &["run", LEDGE, "--dice", "3,7"],
        &["play", "--measure-frames", "0"],
        &["list", "hats"],
    ] {
        let ran = farside(call).exits(2);
        assert!(ran.out.is_empty() && !ran.err.is_empty(), "{call:?}");
    }
    assert_has(&farside(&["--help"]).exits(0).out, "replay");
}

#[test]
fn a_mistyped_id_exits_1_with_the_nearest_one() {
    assert_has(&farside(&["run", "venus-platfroms"]).exits(1).err, "`venus-platforms`");
    assert_has(&farside(&["run", LEDGE, "--with", "tornados"]).exits(1).err, "`tornadoes`");
    assert_has(&farside(&["show", "titen"]).exits(1).err, "`titan`");
}

#[test]
fn with_no_terminal_bots_play_and_the_drawn_seed_repeats_the_game() {
    let first = farside(&["run", "venus-platforms", "--json"]).exits(0);
    let seed = first.err.split([' ', '.']).find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(farside(&["run", "venus-platforms", "--json", "--seed", seed]).out, first.out);
    assert_eq!(first.events().last().unwrap()["event"], "game-over");
}

#[test]
fn json_events_have_the_keys_that_scripts_rely_on() {
    let events = farside(&["run", "venus-platforms", "--json", "--seed", "1", "--dice", "1,2"]).exits(0).events();
    assert!(events.iter().all(|event| event["round"].is_u64() && event["event"].is_string()));
    let first = |name: &str| events.iter().find(|event| event["event"] == name).unwrap();
    assert_eq!(first("rolled")["dice"], serde_json::json!([1]));
    let (placed, moved) = (first("hazard-placed"), first("hazard-moved"));
    assert_eq!((&placed["rule"], &placed["marker"]), (&"acid-clouds".into(), &moved["marker"]));
    assert_eq!([&placed["x"], &placed["y"], &moved["x"], &moved["y"]], [26.0, 0.0, 26.0, 7.0]);
    let over = events.last().unwrap();
    assert!(over.get("winner").is_some());
    assert_eq!(over["orders"], events.iter().filter(|event| event["event"] == "order-taken").count());
}

#[test]
fn options_change_the_world_and_its_rules() {
    let call = ["run", LEDGE, "--world", "titan", "--with", "tornadoes", "--without", "floating-platforms"];
    let out = farside(&call).exits(0).out;
    assert!(out.contains("Very low gravity:") && out.contains("Tornadoes:") && !out.contains("Floating"), "{out}");
}

#[test]
fn whatever_is_listed_can_be_shown_and_passes_the_check() {
    let folder = Folder::new("listed");
    for (shelf, kind) in [
        ("scenarios", "scenario"),
        ("worlds", "world"),
        ("rules", "rule"),
        ("missions", "mission"),
        ("forces", "force"),
    ] {
        for entry in farside(&["list", shelf, "--json"]).exits(0).json().as_array().unwrap() {
            let id = entry["id"].as_str().unwrap();
            assert_has(&farside(&["list", shelf]).out, id);
            let copy = folder.write("copy.ron", farside(&["show", id]).exits(0).out);
            assert_has(&farside(&["check", &copy]).exits(0).out, kind);
        }
    }
    assert_eq!(farside(&["list", "scenarios", "--json"]).json()[0]["ruleset"], "steel-rift");
    assert_eq!(farside(&["list", "units", "--json"]).json()[3]["id"], "ultra-heavy");
}

#[test]
fn check_knows_the_settings_file() {
    let folder = Folder::new("check-settings");
    let good = folder.write("settings.ron", "Settings(version: 1, quality: High, speed: Double)");
    assert_has(&farside(&["check", &good]).exits(0).out, "a valid settings file");
    let bad = folder.write("settings.ron", "Settings(version: 1,\n ui_scale: 300)");
    let problem = &farside(&["check", &bad, "--json"]).exits(1).json()[0]["problems"][0];
    assert_eq!(
        (&problem["line"], &problem["cause"]),
        (&2.into(), &"`ui_scale` is 300, and must be from 100 to 200".into())
    );
}

#[test]
fn check_reports_every_file_with_line_and_cause() {
    let folder = Folder::new("check");
    let bad = folder.write("bad.ron", fs::read_to_string(LEDGE).unwrap().replace("\"venus\"", "\"venis\""));
    let ran = farside(&["check", &bad, &folder.path("absent.ron"), LEDGE]).exits(1);
    assert_has(&ran.err, "bad.ron:5:");
    assert_has(&ran.err, "absent.ron: cannot be read");
    assert_has(&ran.out, "ledge.ron: a valid scenario");
    assert_eq!(farside(&["check", &bad, "--json"]).exits(1).json()[0]["problems"][0]["line"], 5);
}

struct Failing(ErrorKind);

impl Write for Failing {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(self.0.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_closed_pipe_is_no_error_but_a_full_disk_is() {
    for (kind, code) in [(ErrorKind::BrokenPipe, 0), (ErrorKind::StorageFull, 1)] {
        let (mut input, mut out, mut err) = (io::empty(), Failing(kind), Vec::new());
        let launch = dispatch_on(["farside", "list", "rules"], Console::new(&mut input, &mut out, &mut err, false));
        assert!(matches!(launch, Launch::Exit(exit) if exit == ExitCode::from(code)));
        assert_eq!(err.is_empty(), code == 0);
    }
}

#[test]
fn edit_opens_a_file_as_itself_and_a_built_in_scenario_as_a_copy() {
    let has_a_file = |name| match farside(&["edit", name]).launch {
        Launch::Edit { document: Some(document), .. } => document.path.is_some(),
        _ => panic!("{name} was not opened"),
    };
    assert_eq!([LEDGE, "venus-platforms"].map(has_a_file), [true, false]);
    assert!(matches!(farside(&["edit"]).launch, Launch::Edit { document: None, .. }));
    assert_has(&farside(&["edit", "venus-platfroms"]).exits(1).err, "`venus-platforms`");
}

#[test]
fn completions_know_the_verbs_and_their_options() {
    crate::assert_has_all(&crate::farside(&["completions", "bash"]).exits(0).out, &["campaign", "--swap-ends"]);
    crate::assert_has(&crate::farside(&["completions", "dos"]).exits(2).err, "zsh");
}
