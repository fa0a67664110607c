//! Importing forces, fielding them, and the player's own folder.

use super::*;
use serde_json::json;

/// A Light with three Lasers, at 3 + 4 + 6 tons, is 3 tons over.
const LIST: &str = r#"{
    "save_schema_version": 4,
    "army-list": { "name": "Hornets", "max_tons": 100 },
    "faction": { "faction_id": "FREELANCERS" },
    "mech": { "mechs": [{
        "id": 1, "name": "Wasp", "size_id": "SIZE_LIGHT", "armor_upgrade_ids": ["EXTRA_PLATING_ARMOR_UPGRADE"],
        "weapons": [{ "weapon_id": "LASER" }, { "weapon_id": "LASER" }, { "weapon_id": "LASER" }]
    }] },
    "weapon-support-asset": { "support_asset_weapon_ids": ["MASS_DRIVER"] }
}"#;

const LANCE: &str = r#"Catalog(version: 1, weapons: [
    (id: "sun-lance", name: "Sun Lance", family: Laser, damage: (7, 7, 7, 7), cost: (1, 1, 1, 1)),
])"#;

const LANCERS: &str = r#"Force(version: 1, name: "Lancers", tons: 100, units: [
    Hev(name: "Sol", class: Light, weapons: ["sun-lance"]),
])"#;

#[test]
fn an_imported_list_is_described_written_and_played() {
    let folder = Folder::new("import");
    let (list, force) = (folder.write("list.json", LIST), folder.path("force.ron"));
    let ran = farside(&["import", &list, "-o", &force, "--json"]).exits(0);
    let (report, named) = (ran.json(), ["FREELANCERS", "Wasp: it has 14 tons of equipment"]);
    assert_eq!([&report["name"], &report["tons"]], [&json!("Hornets"), &json!(30)]);
    let wasp = ["name", "kind", "armor", "structure"].map(|key| &report["units"][0][key]);
    assert_eq!(json!(wasp), json!(["Wasp", "hev", 8, 4]));
    assert_eq!(report["units"][1]["kind"], "mass-driver");
    assert_has(report["ignored"][0].as_str().unwrap(), named[0]);
    assert_has_all(&ran.err, &named);
    assert_eq!(farside(&["import", &list]).exits(0).out, fs::read_to_string(&force).unwrap());
    assert_has_all(&farside(&["check", &force]).exits(0).err, &named);

    let ran = farside(&["run", LEDGE, "--forces", &format!("{force},"), "--mission", "attrition", "--seed", "1"]);
    assert_has_all(&ran.out, &["Hornets against Red", "Attrition:", "Wasp"]);
    assert_has_all(&ran.exits(0).err, &named);
}

#[test]
fn a_link_is_imported_from_the_call_or_a_pipe() {
    let link = "https://example.org/?payload=\
        eyJzYXZlX3NjaGVtYV92ZXJzaW9uIjo1LCJtZWNoIjp7Im1lY2hzIjpbeyJzaXplX2lkIjoiU0laRV9IRUFWWSJ9XX19";
    for ran in [farside(&["import", link]), with_input(&["import", "-"], link, false)] {
        assert_has(&ran.exits(0).out, r#"Hev(name: "Heavy", class: Heavy)"#);
    }
}

#[test]
fn import_never_replaces_its_input_and_writes_nothing_when_it_fails() {
    let folder = Folder::new("import-refused");
    let (list, force) = (folder.write("list.json", LIST), folder.write("force.ron", "older"));
    farside(&["import", &list, "-o", &folder.path("./list.json")]).exits(2);
    let unknown = folder.write("unknown.json", LIST.replace("MASS_DRIVER", "SUN_GUN"));
    let ran = farside(&["import", &unknown, "-o", &force]).exits(1);
    assert_has_all(&ran.err, &["unknown.json:9:", "SUN_GUN"]);
    assert_eq!([fs::read_to_string(list).unwrap(), fs::read_to_string(force).unwrap()], [LIST, "older"]);
}

#[test]
fn a_catalogue_in_the_call_applies_to_games_checks_imports_and_odds() {
    let folder = Folder::new("catalogue");
    let (catalog, force) = (folder.write("lance.ron", LANCE), folder.write("lancers.ron", LANCERS));
    let (list, forces) = (folder.write("list.json", LIST.replace("LASER", "SUN_LANCE")), format!(",{force}"));
    let calls: [&[&str]; 4] = [
        &["run", LEDGE, "--forces", &forces],
        &["check", &force],
        &["import", &list],
        &["odds", "light:sun-lance", "light"],
    ];
    for call in calls {
        assert_has(&farside(call).exits(1).err, "sun-lance");
        farside(&[call, &["--catalog", &catalog]].concat()).exits(0);
    }
    for input in [&catalog, &force] {
        farside(&["run", LEDGE, "--forces", &forces, "--catalog", &catalog, "--save", input]).exits(2);
    }
}

#[test]
fn the_players_folder_supplies_forces_by_name_and_catalogues_unasked() {
    let data = Folder::new("data");
    let catalog = data.write("catalogs/lance.ron", LANCE);
    data.write("forces/lancers.ron", LANCERS);
    data.write("forces/line-company.ron", LANCERS);
    let ran = data.farside(&["run", "mars-outpost", "--forces", "Lancers,line-company", "--sides", "human,human"]);
    assert_has(&ran.out, "Lancers against Line Company");
    assert_has(&ran.exits(0).err, &catalog);
    assert_has(&data.farside(&["check", "lancers"]).exits(0).out, "a valid force");
    assert_has(&data.farside(&["odds", "Sol@lancers", "light"]).exits(0).out, "7 Sun Lance");
    assert_has(&data.farside(&["list", "weapons"]).exits(0).out, "sun-lance");

    data.write("forces/broken.ron", "Force(");
    let ran = data.farside(&["list", "forces"]).exits(0);
    assert_has(&ran.out, "\nlancers ");
    assert_has(&ran.err, "broken.ron:1:");
}

#[test]
fn forces_are_named_in_pairs() {
    assert_has(&farside(&["run", LEDGE, "--forces", "line-company"]).exits(2).err, "two forces");
    assert_has(&farside(&["run", LEDGE, "--forces", "list.json,"]).exits(2).err, "farside import list.json");
    assert_has(&farside(&["run", LEDGE, "--forces", ",line-compny"]).exits(1).err, "`line-company`");
}

#[test]
fn a_mistake_in_a_force_that_both_sides_field_is_told_once() {
    let folder = Folder::new("mirror");
    let force = folder.write("lancers.ron", LANCERS);
    let ran = farside(&["run", LEDGE, "--forces", &format!("{force},{force}")]).exits(1);
    assert_eq!(ran.err.lines().filter(|line| line.contains("sun-lance")).count(), 1, "{}", ran.err);
}

#[test]
fn the_catalogue_can_be_listed_shown_and_checked() {
    let entry = |what, id: &str| {
        let listed = farside(&["list", what, "--json"]).exits(0).json();
        listed.as_array().unwrap().iter().find(|entry| entry["id"] == id).cloned().unwrap()
    };
    assert_eq!(entry("weapons", "laser")["ap"], json!([1, 1, 2, 3]));
    assert_eq!(entry("upgrades", "combat-shield")["cost"], json!([null, null, 4, 5]));
    assert_eq!(entry("units", "heavy-tanks")["models"][0]["armor"], 8);
    let copy = Folder::new("shown").write("copy.ron", farside(&["show", "steel-rift"]).exits(0).out);
    assert_has(&farside(&["check", &copy]).exits(0).out, "a valid catalogue");
}
