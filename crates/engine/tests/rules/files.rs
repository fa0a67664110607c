//! Reading and writing files, and what a mistake in one is told.

use crate::support::*;
use farside_engine::environment::World;
use farside_engine::files::{
    Options, Shelf, Source, load_rule, load_save, load_scenario, load_world, save_text, write_save, write_world,
};
use farside_engine::game::{Action, Author, Session, UnitId, Verb};
use farside_engine::geometry::Point;

const SCENARIO: &str = r#"Scenario(
    version: 1,
    name: "Yard",
    ruleset: SteelRift,
    world: "earth",
    rules: ["acid-clouds"],
    mission: "objectives",
    board: (tile: 6, rows: [
        "....",
        "..:.", // A comment.
        "....",
    ], scenery: [(look: Rock, kind: Blocking, at: (12, 9), shape: Round(2), height: 2)]),
    objectives: [(name: "Well", at: (4, 9))],
    deployment: Edges(South),
    sides: [
        (name: "Ours", units: [Hev(name: "Åsa", class: Light, weapons: ["laser"])]),
        (name: "Theirs", units: [Hev(name: "Bo", class: Heavy, upgrades: ["jump-jets"])]),
    ],
)"#;

fn problems(text: &str) -> Vec<(usize, String)> {
    let problems = Source::new("yard.ron", text).check(&Options::default()).expect_err("a mistake").0;
    problems.into_iter().map(|problem| (problem.position.map_or(0, |(line, _)| line), problem.cause)).collect()
}

#[track_caller]
pub fn assert_mistakes(text: &str, mistakes: &[(&str, &str, usize, &str)]) {
    for (right, wrong, line, cause) in mistakes {
        assert!(text.contains(right), "{right}");
        let found = problems(&text.replacen(right, wrong, 1));
        assert!(found.len() == 1 && found[0].0 == *line && found[0].1.contains(cause), "{wrong}: {found:?}");
    }
}

#[test]
fn a_mistake_in_a_scenario_gets_its_line_and_cause() {
    assert_mistakes(
        SCENARIO,
        &[
            ("version: 1", "version: 2", 2, "newer Farside"),
            ("\"Yard\"", "\"\"", 3, "1 to 40 characters"),
            ("\"Yard\"", "“Yard”", 3, "curly quotes"),
            ("\"Yard\"", "7", 3, "string"),
            ("world:", "wrold:", 5, "did you mean `world`"),
            ("\"earth\"", "\"eatrh\"", 5, "did you mean `earth`"),
            ("acid-clouds", "acid-cloud", 6, "did you mean `acid-clouds`"),
            ("tile: 6", "tile: 0.5", 8, "at least 1 inch"),
            ("tile: 6", "tile: 60", 8, "from 6 to 120"),
            ("tile: 6", "tile: NaN", 8, "not a length"),
            ("..:.", "..:", 10, "3 tiles"),
            ("..:.", "..?.", 10, "`?` is not a tile"),
            ("(12, 9)", "(40, 9)", 12, "off the table"),
            ("Round(2)", "Round(0)", 12, "inches across"),
            ("(4, 9)", "(4, -9)", 13, "off the table"),
            ("Light", "Lihgt", 16, "did you mean `Light`"),
            ("\"laser\"", "\"lazer\"", 16, "did you mean `laser`"),
            ("Hev(name: \"Bo\"", "Hev(name: \"BO\", class: Light), Hev(name: \"Bo\"", 17, "two units are called"),
            ("class: Heavy", "class: Heavy, at: (12, 10.5)", 17, "cannot start at"),
            ("\"jump-jets\"", "\"jump-jets\", \"jump-jets\"", 17, "listed twice"),
        ],
    );
}

#[test]
fn a_problem_reads_as_file_line_column_and_cause() {
    let problems =
        Source::new("yard.ron", SCENARIO.replace("\"laser\"", "\"x\"")).check(&Options::default()).unwrap_err();
    assert_eq!(problems.to_string(), "yard.ron:16:73: there is no weapon `x`");
}

#[test]
fn every_problem_is_reported_at_once() {
    let text = SCENARIO.replace("earth", "x").replace("..:.", "?").replace("laser", "y").replace("jump-jets", "z");
    assert_eq!(problems(&text).iter().map(|(line, _)| *line).collect::<Vec<_>>(), [5, 10, 16, 17]);
}

const RULE: &str = r##"Rule(version: 1, id: "hail", name: "Hail", text: "Its radius: small.", hazard: (
    marker: "Hail", expires: CentreOffTable, look: Cloud(color: "#ffffff"),
    shape: Circle(radius: 3),
    place: FromCentre("2d6"),
    schedule: [(when: Setup, steps: [PlaceOn(1), Strike])],
    effects: [(what: Destroy)],
))"##;

#[test]
fn a_mistake_in_a_rule_gets_its_line_and_cause() {
    let deep = format!("{}Destroy{}", "Roll([(1, ".repeat(5), ")])".repeat(5));
    assert_mistakes(
        RULE,
        &[
            ("#ffffff", "white", 2, "not a colour"),
            ("#ffffff", "#+fffff", 2, "not a colour"),
            ("radius: 3", "radius: 0", 3, "radius must be"),
            ("2d6", "2d7", 4, "not an amount"),
            ("PlaceOn(1)", "PlaceOn(7)", 5, "cannot show 7"),
            ("PlaceOn(1),", &"Place,".repeat(25), 5, "at most 24 steps"),
            ("(what: Destroy)", &"(what: Destroy),".repeat(25), 6, "at most 24"),
            ("Destroy", &deep, 6, "3 deep"),
        ],
    );
}

#[test]
fn the_most_extreme_rule_that_loads_still_saves_and_loads() {
    let largest = (1..=1000)
        .rev()
        .map(|n| format!("30d6*{n}+{n}"))
        .find(|text| text.parse::<farside_engine::dice::Expression>().is_ok());
    let place = format!("OnEdge(edge: Always(North), along: {:?})", largest.unwrap());
    let deep = format!("{}Structure(\"1\"){}", "Roll([(1, ".repeat(3), ")])".repeat(3));
    let rule = scratch("far.ron", RULE.replace("FromCentre(\"2d6\")", &place).replace("Destroy", &deep));
    let session = alone(medium("A", 18.0, 24.0)).sized(120, 36).rule(rule.to_str().unwrap()).session(&[6; 31]);
    assert!(Source::new("save", save_text(&session).unwrap()).session().unwrap() == session);
}

#[test]
fn a_file_that_is_empty_missing_or_of_another_kind_says_so() {
    for text in ["", "// Nothing.", "Army(version: 1)", "[1, 2]", "{\"army-list\": {}}"] {
        assert_says(&problems(text)[0].1, "must begin with its kind");
    }
    assert_says(load_rule("no/such/file.ron").unwrap_err().to_string(), "no file or built-in rule");
    assert_says(load_rule(scratch("not-a-rule.ron", SCENARIO).to_str().unwrap()).unwrap_err().to_string(), "Scenario");
    assert_says(Source::read(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap_err().to_string(), "cannot be read");
}

#[test]
fn files_from_windows_editors_load_alike() {
    let expected = load_scenario(scratch("plain.ron", SCENARIO).to_str().unwrap(), &Options::default()).unwrap();
    let marked = format!("\u{feff}{}", SCENARIO.replace('\n', "\r\n"));
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (name, bytes) in [("bom.ron", marked.clone().into_bytes()), ("le.ron", little_endian), ("be.ron", big_endian)] {
        assert!(
            load_scenario(scratch(name, bytes).to_str().unwrap(), &Options::default()).unwrap() == expected,
            "{name}"
        );
    }
    assert_eq!(problems(&SCENARIO.replace('\n', "\r\n").replace("laser", "x"))[0].0, 16);
}

#[test]
fn text_in_another_encoding_is_refused_at_its_first_odd_byte() {
    let latin1: Vec<u8> = SCENARIO.chars().map(|letter| letter as u8).collect();
    assert_says(Source::read(&scratch("latin1.ron", latin1)).unwrap_err().to_string(), ":16:43: this is not UTF-8");
}

#[test]
fn a_scenario_finds_its_own_files_beside_it() {
    scratch("pack/hail.ron", RULE);
    let path = scratch("pack/yard.ron", SCENARIO.replace("acid-clouds", "hail.ron"));
    let game = load_scenario(path.to_str().unwrap(), &Options::default()).unwrap();
    assert_eq!(game.table().stage.rules[0].id.as_str(), "hail");
}

#[test]
fn every_shipped_file_is_valid_and_named_for_its_id() {
    for (shelf, kind) in Shelf::ALL.into_iter().zip(["scenario", "world", "rule", "mission", "force"]) {
        assert!(!shelf.ids().is_empty());
        for id in shelf.ids() {
            let source = shelf.built_in(id).unwrap();
            assert_eq!(source.check(&Options::default()), Ok(kind), "{id}");
            assert!(
                matches!(shelf, Shelf::Scenarios | Shelf::Forces) || source.text.contains(&format!("id: {id:?}")),
                "{id}"
            );
        }
    }
}

fn played() -> Session {
    let mut session = duel(attacker("Medium", &["rocket-pack"]), target("Medium")).session(&FIRST_SIDE_WINS);
    let (a, b) = (UnitId(0), UnitId(1));
    for action in [Action::to(a, Verb::Move, Point::new(17.1, 25.3), None), Action::against(a, Verb::Engage, b)] {
        session.play(action.into(), Author::Human).unwrap();
    }
    session
}

#[test]
fn a_save_in_the_middle_of_an_exchange_of_fire_loads_exactly() {
    let path = scratch("exchange.save", "an older save");
    write_save(&played(), &path).unwrap();
    assert!(load_save(&path).unwrap() == played());
    assert!(Source::read(&path).unwrap().is_save() && !Source::new("", SCENARIO).is_save());
}

#[test]
fn a_damaged_save_is_refused() {
    let text: String = save_text(&played()).unwrap().lines().map(str::trim).collect::<String>().replace(": ", ":");
    let generator = text.split_once("generator:").unwrap().1.split_once("script").unwrap().0;
    let damage = [
        ("version:1", "version:9", "newer Farside"),
        ("attacker:0", "attacker:7", "damaged"),
        ("asking:[1]", "asking:[]", "damaged"),
        ("at:(17.1, 25.3)", "at:(17.1, 30.0)", "damaged"),
        ("defence:4", "defence:0", "damaged"),
        ("tile:1.0", "tile:0.0", "at least 1 inch"),
        (generator, "(s:(0, 0, 0, 0)),", "damaged"),
        (&text[text.len() / 2..], "", "save:1:"),
    ];
    assert!(Source::new("save", &text).session().is_ok());
    for (sound, damaged, cause) in damage {
        assert!(text.contains(sound), "{sound}");
        let loaded = Source::new("save", text.replacen(sound, damaged, 1)).session();
        assert_says(loaded.err().unwrap_or_else(|| panic!("{damaged} loads")).to_string(), cause);
    }
}

#[test]
fn a_failed_save_says_so_and_leaves_the_old_file_whole() {
    // The name is legal, but leaves no room for the longer one of the file that is written first.
    let path = scratch(&"s".repeat(255), "the old save");
    assert_says(write_save(&played(), &path).unwrap_err().to_string(), "cannot be saved");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "the old save");
}

#[test]
fn a_file_too_large_to_read_back_is_not_written() {
    let world = World { blurb: "x".repeat(16 << 20), ..load_world("mars").unwrap() };
    let path = scratch("vast.ron", "the old world");
    assert_says(write_world(&world, &path).unwrap_err().to_string(), "could not be read back");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "the old world");
}
