//! The paths of a player's sculpts and mat: through forces, scenarios and saves.

use farside_engine::dropzone::Catalog;
use farside_engine::files::{
    Blueprint, Options, Source, UnitCatalog, load_force, load_scenario, save_text, write_force,
};
use farside_engine::game::{BySide, Medium, OwnFile, Player, Sculpt, Session, Stage};
use farside_engine::lists::Design;
use std::path::{Path, PathBuf};

const SCENARIO: &str = r#"Scenario(
    version: 1, name: "Own", ruleset: Dropzone, world: "earth", mission: "battle-royale",
    board: (tile: 12, rows: ["..", ".."], mat: "art\\mat.jpg", scenery: [
        (look: Shack, at: (12, 4), shape: Oblong(3, 3), height: 2),
        (look: Building, at: (12, 12), shape: Oblong(4, 4), height: 3, sculpt: (file: "art/house.glb", turn: 90)),
    ]),
    deployment: Edges(West),
    sides: [
        (name: "A", units: [(name: "Tanks", unit: "battle-tank", sculpt: (file: "art/tank.stl"))]),
        (force: "forces/mine.ron"),
    ],
)"#;

fn in_a_folder(name: &str, test: impl FnOnce(&Path)) {
    let folder = std::env::temp_dir().join(format!("farside-own-{name}-{}", std::process::id()));
    std::fs::create_dir_all(folder.join("forces")).unwrap();
    let mut force = load_force("union-airlift", Catalog::built_in()).unwrap().force;
    *force.units[0].sculpt_mut() = Some(Sculpt::new(folder.join("forces/chief.stl").as_path().into()));
    write_force(&force, &folder.join("forces/mine.ron")).unwrap();
    std::fs::write(folder.join("own.ron"), SCENARIO).unwrap();
    test(&folder);
    std::fs::remove_dir_all(folder).unwrap();
}

fn paths(stage: &Stage) -> Vec<PathBuf> {
    stage.own_files().into_iter().map(|(_, file)| file.path().into()).collect()
}

fn wanted(folder: &Path) -> [PathBuf; 4] {
    ["art/house.glb", "art/tank.stl", "forces/chief.stl", "art/mat.jpg"].map(|name| folder.join(name))
}

#[test]
fn each_path_starts_from_the_file_that_names_it_and_a_save_keeps_them() {
    in_a_folder("save", |folder| {
        assert!(std::fs::read_to_string(folder.join("forces/mine.ron")).unwrap().contains(r#"file: "chief.stl""#));
        let game = load_scenario(folder.join("own.ron").to_str().unwrap(), &Options::default()).unwrap();
        let saved = save_text(&Session::new(game, 1, &[], BySide::both(Player::Human))).unwrap();
        let session = Source::new("save", saved).session().unwrap();
        let stage = &session.game().table().stage;
        assert_eq!(paths(stage), wanted(folder));
        assert_eq!(stage.decor.scenery.keys().collect::<Vec<_>>(), [&1]);
    });
}

#[test]
fn a_scenario_that_is_saved_elsewhere_names_the_same_files() {
    in_a_folder("moved", |folder| {
        let copy = folder.join("forces/copy.ron");
        Blueprint::open(folder.join("own.ron").to_str().unwrap()).unwrap().write(&copy).unwrap();
        let game = load_scenario(copy.to_str().unwrap(), &Options::default()).unwrap();
        assert_eq!(paths(&game.table().stage), wanted(folder));
    });
}

#[test]
fn only_a_plain_file_of_the_right_kind_and_size_is_read() {
    in_a_folder("refused", |folder| {
        std::fs::create_dir(folder.join("folder.stl")).unwrap();
        std::fs::File::create(folder.join("huge.png")).unwrap().set_len((64 << 20) + 1).unwrap();
        for (name, medium, cause) in [
            ("own.ron", Medium::Sculpt, "does not end in .stl or .glb"),
            ("folder.stl", Medium::Sculpt, "is not a plain file"),
            ("absent.glb", Medium::Sculpt, "is missing"),
            ("huge.png", Medium::Picture, "is larger than the limit of 64 MB"),
        ] {
            assert_eq!(OwnFile::from(folder.join(name).as_path()).read(medium), Err(cause.into()));
        }
    });
}
