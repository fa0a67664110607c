//! `farside demo`, where it needs no window.

use super::*;

const SPRINGS: &str =
    r#"Rule(version: 1, id: "springs", name: "Springs", modifiers: [(quantity: Jump, change: Add(3))])"#;

#[test]
fn a_window_or_a_picture_is_left_to_the_binary() {
    assert!(matches!(farside(&["demo"]).launch, Launch::Demo { demo: None, output: None }));
    let Launch::Demo { demo, output } = farside(&["demo", "meteors", "-o", "a.GIF", "--seed", "9"]).launch else {
        panic!("no demo")
    };
    assert_eq!((demo.map(|demo| demo.seed), output), (Some(9), Some("a.GIF".into())));
}

#[test]
fn both_sides_are_printed_with_their_arithmetic() {
    let out = farside(&["demo", "low-gravity", "--text"]).exits(0).out;
    let (without, with) = out.split_once("== With the rule ==").unwrap();
    assert_has_all(without, &["== Without the rule ==", "=> Hopper jumps 8 in. Plodder cannot jump."]);
    assert_has_all(with, &["8 base + 2 low-gravity", "=> Hopper jumps 10 in. Plodder jumps 5 in."]);

    let json = farside(&["demo", "high-g", "--json"]).exits(0).json();
    assert_eq!((&json["ruleset"], &json["differ"]), (&"dropzone".into(), &true.into()));
    assert_eq!(json["with"]["outcome"], "Tank moves 2 in. Skimmer moves 4 in.");
}

#[test]
fn bad_calls_and_unknown_rules_are_refused() {
    assert_has(&farside(&["demo", "meteors", "-o", "a.jpg"]).exits(2).err, ".png or .gif");
    assert_has(&farside(&["demo", "-o", "a.png"]).exits(2).err, "RULE");
    assert_has(&farside(&["demo", "meteors", "--json", "-o", "a.png"]).exits(2).err, "cannot be used with");
    assert_has(&farside(&["demo", "meteor", "--text"]).exits(1).err, "meteors");
}

#[test]
fn a_rule_in_the_players_folder_is_listed_and_shown() {
    let folder = Folder::new("demo-of-own-rule");
    folder.write("rules/springs.ron", SPRINGS);
    let list = folder.farside(&["list", "demos", "--json"]).exits(0).json();
    assert_eq!(list.as_array().unwrap().len(), 40);
    assert_has(&folder.farside(&["demo", "springs", "--text"]).exits(0).out, "jumps 11 in");
    assert_eq!(farside(&["list", "demos", "--game", "dropzone"]).exits(0).out.lines().count(), 13);
}

#[test]
fn a_demos_source_can_be_saved_checked_and_run() {
    let folder = Folder::new("demo-source");
    let source = farside(&["demo", "heavy-gravity", "--source"]).exits(0).out;
    let path = folder.write("mine.ron", source.replace("Medium", "Light"));
    assert_has_all(&farside(&["check", &path]).exits(0).out, &["a valid demo", "With the rule: Hopper jumps 5 in"]);
    assert_has(&farside(&["demo", &path, "--text"]).exits(0).out, "Hopper jumps 10 in");

    let path = folder.write("idle.ron", source.replace("(16.5", "(5"));
    assert_has(&farside(&["check", &path]).exits(0).err, "makes no difference");
    let path = folder.write("bad.ron", source.replace("Go(\"Hopper", "Go(\"Hoper"));
    assert_has(&farside(&["demo", &path, "--text"]).exits(1).err, "bad.ron:9:");
}
