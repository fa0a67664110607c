use super::*;
use serde_json::json;

const EXAMPLES: [&str; 5] = ["crumbling-deck", "dawn-line", "geysers", "ion-fog", "sand-worm"];

impl Folder {
    /// Saves a shown rule under a name, with one piece of its text replaced.
    fn edited(&self, name: &str, id: &str, (old, new): (&str, &str)) -> String {
        let text = farside(&["show", id]).exits(0).out;
        assert_has(&text, old);
        self.write(name, text.replace(old, new))
    }

    fn example(&self, id: &str) -> String {
        self.write(&format!("rules/{id}.ron"), farside(&["show", id]).exits(0).out)
    }
}

#[test]
fn each_example_can_be_saved_checked_and_played_by_bots() {
    let folder = Folder::new("examples");
    for id in EXAMPLES {
        assert_has(&folder.farside(&["run", PLAIN, "--with", id]).exits(1).err, &format!("farside show {id} >"));
        assert_has(&farside(&["check", &folder.example(id)]).exits(0).out, "a valid rule");
        let ran = folder.farside(&["run", PLAIN, "--with", id, "--seed", "1", "--json"]).exits(0);
        assert_has(&ran.err, &format!("{id}.ron"));
        assert_eq!(ran.events().last().unwrap()["event"], "game-over");
    }
}

#[test]
fn a_rule_in_the_folder_applies_unasked_only_by_its_band_and_is_then_named() {
    let folder = Folder::new("unasked");
    folder.example("geysers");
    folder.edited("rules/mine.ron", "low-gravity", ("Jump, change: Add(2)", "Jump, change: Add(3)"));
    let mars = folder.farside(&["world", "mars", "--json"]).exits(0);
    assert_eq!(mars.json()["jump"], json!([13, 11, 9, 7]));
    for ran in [
        mars,
        folder.farside(&["run", PLAIN, "--world", "mars", "--sides", "human,human"]),
        folder.farside(&["play", PLAIN, "--world", "mars"]),
        folder.farside(&["odds", "heavy:laser", "light", "--world", "mars"]),
    ] {
        assert_has_all(&ran.err, &["Using your rule", "mine.ron"]);
        assert!(!ran.err.contains("geysers") && !ran.out.contains("Geyser"));
    }
    assert_eq!(folder.farside(&["world", "earth"]).exits(0).err, "");
}

#[test]
fn list_show_and_check_know_the_folder() {
    let folder = Folder::new("own-rules");
    let path = folder.edited("rules/vents.ron", "geysers", ("\"geysers\"", "\"steam\""));
    folder.edited("rules/bolts.ron", "lightning", ("pool: 3", "pool: 4"));
    let listed = folder.farside(&["list", "rules", "--json"]).exits(0).json();
    let files = |id: &str| {
        listed
            .as_array()
            .unwrap()
            .iter()
            .filter(|rule| rule["id"] == id)
            .map(|rule| rule["file"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [files("steam"), files("lightning"), files("quakes")],
        [[json!(path)], [json!(folder.path("rules/bolts.ron"))], [Value::Null]]
    );
    assert_eq!(folder.farside(&["show", "steam"]).exits(0).out, fs::read_to_string(path).unwrap());
    assert_has(&folder.farside(&["show", "lightning"]).exits(0).err, "bolts.ron takes its place");

    let scenario = folder
        .write("steamy.ron", fs::read_to_string(PLAIN).unwrap().replace("mission:", "rules: [\"steam\"], mission:"));
    assert_has(&folder.farside(&["check", &scenario]).exits(0).err, "vents.ron");
    assert_has(&farside(&["check", &scenario]).exits(1).err, "`steam`");
}

#[test]
fn a_broken_file_in_the_folder_is_named_and_stops_only_a_game_that_needs_it() {
    let folder = Folder::new("broken-rule");
    folder.write("rules/geysers.ron", "");
    let run = |options: &[&str]| folder.farside(&[&["run", PLAIN, "--sides", "human,human"], options].concat());
    assert_has(&run(&[]).exits(0).err, "is left out. geysers.ron:1:");
    assert_has(&run(&["--with", "geysers"]).exits(1).err, "geysers.ron:1:");
    assert_has(&folder.farside(&["list", "rules"]).exits(0).err, "geysers.ron:1:");
    assert_has(&folder.farside(&["show", "geysers"]).exits(0).out, "StrikeOn(4)");
}

#[test]
fn a_mistake_gets_its_line_and_the_way_to_mend_it() {
    let folder = Folder::new("mistakes");
    for (edit, line, cure) in [
        (("Away", "Awy"), 14, "did you mean `Away`"),
        (("\"d6\"", "3"), 14, "in quotes"),
        (("radius: 2", "2"), 8, "a field's name before `2`"),
        (("radius: 2", "radius: \"2\""), 8, "no quotes"),
        (("shape: ", "shape:\u{a0}"), 8, "no-break spaces"),
        (("    hazard", "    # vents\n    hazard"), 6, "starts with //"),
        (("(what: Push(distance: \"d6\", way: Away))", "Stagger"), 14, "(what: Stagger)"),
        (("Rule(", "rule("), 1, "did you mean `Rule`"),
    ] {
        let told = farside(&["check", &folder.edited("bad.ron", "geysers", edit)]).exits(1).err;
        assert_has_all(&told, &[&format!("bad.ron:{line}:"), cure]);
    }
}

#[test]
fn a_modifier_with_a_first_round_shows_in_the_odds_from_then() {
    let fog = Folder::new("fog").example("ion-fog");
    let pool = |round| {
        let odds =
            farside(&["odds", "heavy:laser", "heavy", "--with", &fog, "--round", round, "--json"]).exits(0).json();
        odds["shots"][0]["pool"]["value"].as_f64().unwrap()
    };
    assert_eq!(pool("2") - pool("3"), 1.0);
}

#[test]
fn the_map_explains_each_shape_of_hazard() {
    let folder = Folder::new("shapes");
    let [dawn, deck] = ["dawn-line", "crumbling-deck"].map(|id| folder.example(id));
    let out = on_the_plain(&["--with", &dawn, "--with", &deck, "--dice", "6,1"], &format!("{A_QUIET_ROUND}map\n")).out;
    assert_has_all(&out, &["Dawn at 29.0,18.0; % is its band, 6 in wide and heading W", "% is its tile"]);
}

#[test]
fn an_edited_rule_is_taken_up_in_mid_game_as_a_logged_step() {
    let folder = Folder::new("reload");
    let (rule, save) = (folder.example("dawn-line"), folder.path("game.ron"));
    let resume = |lines: &str| with_input(&["run", &save, "--sides", "human,human", "--save", &save], lines, false);
    let first = on_the_plain(
        &["--with", &rule, "--dice", "6,1,6,1", "--save", &save],
        &format!("reload rules\n{A_QUIET_ROUND}"),
    );
    assert_has(&first.err, "No rule's file has changed");
    let before = fs::read_to_string(&save).unwrap();

    for (edit, cause) in [(("Onward", "Onwrd"), "dawn-line.ron:10:"), (("\"dawn-line\"", "\"dusk\""), "cannot change")]
    {
        folder.edited("rules/dawn-line.ron", "dawn-line", edit);
        assert_has(&resume("reload rules\n").exits(1).err, cause);
        assert_eq!(fs::read_to_string(&save).unwrap(), before);
    }

    folder.edited("rules/dawn-line.ron", "dawn-line", ("7", "2"));
    let out = resume(&format!("reload rules\n{A_QUIET_ROUND}")).exits(0).out;
    assert_has_all(&out, &["advances 7 in", "moves to 29.0,18.0", "the changes to Dawn line", "moves to 27.0,18.0"]);
    fs::remove_file(rule).unwrap();
    assert_eq!(farside(&["replay", &save]).exits(0).out, out);
}

#[test]
fn a_save_never_replaces_a_rule_in_force() {
    let folder = Folder::new("spared-rule");
    let rule = folder.example("geysers");
    folder.farside(&["run", PLAIN, "--with", "geysers", "--save", &rule]).exits(2);
    assert_has(&farside(&["check", &rule]).exits(0).out, "a valid rule");
}
