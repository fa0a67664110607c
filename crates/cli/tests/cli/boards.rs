//! `farside generate` and `farside audit`.

use super::*;

#[test]
fn a_generated_board_is_a_file_that_checks_and_passes_the_audit() {
    let folder = Folder::new("generate");
    for game in ["steel-rift", "dropzone"] {
        let path = folder.path(&format!("{game}.ron"));
        let call = ["generate", "--game", game, "--world", "venus", "--seed", "3", "--size", "48x36"];
        assert_has(&folder.farside(&[&call[..], &["-o", &path]].concat()).exits(0).err, "48 x 36 in");
        assert_eq!(fs::read_to_string(&path).unwrap(), farside(&call).exits(0).out);
        folder.farside(&["check", &path]).exits(0);
        let report = folder.farside(&["audit", &path, "--json"]).exits(0).json();
        assert_eq!((&report["ruleset"], &report["warnings"]), (&game.into(), &Value::Array(Vec::new())));
    }
}

#[test]
fn a_board_for_a_world_in_another_folder_still_finds_it() {
    let folder = Folder::new("generate-own");
    folder.write("worlds/cinder.ron", r#"World(version: 1, id: "cinder", name: "Cinder", gravity: 0.3)"#);
    let path = folder.write("boards/new.ron", "");
    folder.farside(&["generate", "--world", "cinder", "--seed", "1", "-o", &path]).exits(0);
    farside(&["check", &path]).exits(0);
    assert_has(&fs::read_to_string(&path).unwrap(), "of Cinder");
}

#[test]
fn generate_refuses_bad_calls_and_never_writes_over_what_it_reads() {
    let world = Folder::new("generate-bad").write("moon.ron", r#"World(version: 1, id: "moon", name: "Moon")"#);
    let calls: [(&[&str], &str); 4] = [
        (&["--size", "12x200"], "from 24 to 120"),
        (&["--style", "swamp"], "the styles are city,"),
        (&["--gravity", "0.2"], "world file"),
        (&["--world", &world, "-o", &world], "is an input"),
    ];
    for (options, complaint) in calls {
        assert_has(&farside(&[&["generate"], options].concat()).exits(2).err, complaint);
    }
    assert_has(
        &farside(&["generate", "--game", "dropzone", "--mission", "quarters"]).exits(1).err,
        "is for Steel Rift",
    );
}

#[test]
fn the_audit_gives_each_warning_its_place() {
    let text = r#"Scenario(version: 1, name: "Bare", ruleset: SteelRift, world: "earth", mission: "objectives",
        board: (tile: 6, rows: ["......", "......", "......", "......", "......", "......"]),
        objectives: [(name: "Well", at: (9, 27))], deployment: Edges(South),
        sides: [(force: "vacuum-patrol"), (name: "Raiders", force: "vacuum-patrol")])"#;
    let path = Folder::new("audit").write("bare.ron", text);
    let parts =
        ["At 9.0,27.0", "reaches Well sooner", "100% of the lines", "Medium HE-V (move 10, jump 8)", "with jumps"];
    assert_has_all(&farside(&["audit", &path]).exits(0).out, &parts);
    let report = farside(&["audit", &path, "--json", "--from", "18,18", "--map", "reach"]).exits(0).json();
    let warning = &report["warnings"][0];
    assert_eq!(
        [&warning["kind"], &warning["x"], &warning["against"]],
        [&"head-start".into(), &9.0.into(), &Value::from(1)]
    );
    assert_eq!(report["warnings"][1]["kind"], "plain-sight");
    assert_eq!(report["maps"][0]["rows"], Value::from(vec!["#".repeat(24); 24]));
    // From the front of a zone 6 deep, with a Move of 10 and a base 2 across.
    let rounds = [22, 16, 10, 3].map(|row| report["maps"][1]["rows"][row].as_str().unwrap().chars().nth(12).unwrap());
    assert_eq!(rounds, ['S', '1', '2', '3']);
}

#[test]
fn the_audit_refuses_a_point_off_the_table_and_a_unit_that_is_not_there() {
    assert_has(&farside(&["audit", "venus-platforms", "--from", "40,2"]).exits(2).err, "off the table");
    assert_has(&farside(&["audit", "venus-platforms", "--unit", "Nobody"]).exits(2).err, "Anvil");
}
