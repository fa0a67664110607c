//! Dropzone Commander's scenario files, and keeping each game's files out of the other.

use crate::support::{assert_says, scratch};
use farside_engine::RulesetId;
use farside_engine::board::{Ground, Obstacle, Scenery};
use farside_engine::dropzone::{Catalog, Squad};
use farside_engine::files::{
    Options, Problems, Rulebook, Shelf, Source, UnitCatalog, catalog_source, load_mission, load_scenario,
    parade_ground, read_scenario,
};
use farside_engine::game::{BySide, Game, Miniature, Side};
use farside_engine::geometry::Point;

const TOWN: &str = r#"Scenario(version: 1, name: "Town", ruleset: Dropzone, world: "earth", mission: "bunker-assault",
    board: (tile: 12, rows: ["....", "!=~.", "....", "...."], scenery: [
        SCENERY
    ]),
    objectives: [OBJECTIVES],
    deployment: Edges(South),
    sides: [(name: "A", units: [(name: "Tank", unit: "battle-tank", models: 1)]), (force: "choir-procession")],
)"#;

fn town(scenery: &str, objectives: &str) -> Result<Game, Problems> {
    let text = TOWN.replace("SCENERY", scenery).replace("OBJECTIVES", objectives);
    read_scenario(&Source::new("town", text), &Options::default())
}

fn piece(look: &str, wide: f64, height: f64, more: &str) -> Scenery {
    let scenery = format!("(look: {look}, at: (36, 30), shape: Oblong(1, {wide}), height: {height}, {more})");
    town(&scenery, "").unwrap().table().board().scenery()[0].clone()
}

fn path(name: &str, text: &str) -> String {
    scratch(name, text).to_string_lossy().into()
}

#[test]
fn a_piece_s_armour_and_dp_follow_from_its_look_and_size() {
    let table = [
        ("Building", 3.9, 3.9, 10, 5),
        ("Building", 4.0, 3.0, 10, 10),
        ("Building", 5.9, 7.9, 10, 20),
        ("Building", 7.0, 9.0, 10, 30),
        ("Bunker", 5.0, 3.0, 13, 20),
        ("Bunker", 7.0, 9.0, 13, 30),
        ("Shack", 3.0, 2.0, 8, 5),
        ("Shack", 5.0, 5.0, 8, 10),
        ("Forest", 3.0, 3.0, 7, 20),
        ("Forest", 5.0, 7.0, 7, 30),
        ("Forest", 7.0, 7.0, 7, 40),
        ("Crops", 5.0, 1.0, 5, 15),
        ("Barricade", 3.0, 1.0, 10, 5),
        ("Park", 4.0, 1.0, 0, 0),
    ];
    for (look, wide, height, armour, dp) in table {
        let fabric = piece(look, wide, height, "").fabric;
        assert_eq!((fabric.armour, fabric.dp), (armour, dp), "{look} {wide} x {height}");
    }
}

#[test]
fn a_piece_s_traits_follow_from_its_look() {
    let traits = |look| {
        let Scenery { kind, rough, fabric, .. } = piece(look, 3.0, 1.0, "");
        [kind == Obstacle::Blocking, rough, fabric.garrison, fabric.soft_cover, fabric.body_cover, fabric.flammable]
    };
    assert_eq!(traits("Building"), [true, false, true, true, true, false]);
    assert_eq!(traits("Forest"), [true, false, true, true, false, true]);
    assert_eq!(traits("Crops"), [false, false, false, true, false, true]);
    assert_eq!(traits("Barricade"), [false, true, false, true, true, false]);
    assert_eq!(traits("Park"), [false, true, false, true, false, false]);
    let own = piece("Building", 3.0, 3.0, "armour: 12, dp: 17, bare: true").fabric;
    assert_eq!((own.armour, own.dp, own.bare), (12, 17, true));
}

#[test]
fn a_bad_piece_is_reported_at_its_line() {
    let refusal = |fields: &str| town(&format!("(at: (36, 30), height: 2, {fields})"), "").unwrap_err().to_string();
    assert_says(
        refusal("look: Forest, shape: Round(4)"),
        "town:3:14: this Forest can be garrisoned, so it must be an Oblong",
    );
    assert_says(refusal("look: Shack, shape: Oblong(2, 2), kind: Flat"), "so it is Blocking");
    assert_says(refusal("look: Rock, shape: Round(4), dp: 9"), "needs `armour`");
    let crater = Shelf::Scenarios.built_in("luna-crater").unwrap().text;
    let refusal =
        |new| read_scenario(&Source::new("", crater.replacen("kind: Blocking,", new, 1)), &Options::default());
    assert_says(refusal("kind: Blocking, dp: 3,").unwrap_err().to_string(), "cannot be harmed in Steel Rift");
    assert_says(refusal("").unwrap_err().to_string(), "needs a `kind`");
}

#[test]
fn lava_needs_no_rule_but_a_gap_does() {
    let game = town("", "").unwrap();
    let ground = |x| game.table().board().surface(Point::new(x, 18.0)).ground;
    assert_eq!([6.0, 18.0, 30.0].map(ground), [Ground::Lava, Ground::Road, Ground::Open]);
}

#[test]
fn objectives_are_six_inches_from_the_edges_and_each_other() {
    let pair = |first: &str, second: &str| town("", &format!(r#"(name: "A", at: {first}), (name: "B", at: {second})"#));
    assert!(pair("(6, 30)", "(12, 30)").is_ok());
    assert_says(
        pair("(5.9, 30)", "(12, 30)").unwrap_err().to_string(),
        "A must be at least 6 in from the table's edges",
    );
    assert_says(pair("(6, 30)", "(11.9, 30)").unwrap_err().to_string(), "B must be at least 6 in from A");
}

#[test]
fn a_force_or_a_mission_of_the_other_game_is_refused() {
    for (scenario, force, mission, wanted) in [
        ("tornado-alley", "iron-column", "quarters", "for Steel Rift, so it cannot be used in Dropzone Commander"),
        (
            "mars-outpost",
            "union-airlift",
            "battle-royale",
            "for Dropzone Commander, so it cannot be used in Steel Rift",
        ),
    ] {
        let forces = BySide([Some(force.into()), None]);
        let options = Options { forces, mission: Some(mission.into()), ..Options::default() };
        let refusal = load_scenario(scenario, &options).unwrap_err().to_string();
        assert_says(&refusal, &format!("this force is {wanted}"));
        assert_says(&refusal, &format!("this mission is {wanted}"));
    }
}

#[test]
fn a_named_catalogue_of_the_other_game_is_refused_but_the_player_s_own_is_passed_over() {
    let catalogs = RulesetId::ALL.map(|game| path(&format!("own-{}.ron", game.id()), &catalog_source(game).text));
    let options = Options { catalogs: catalogs.to_vec(), ..Options::default() };
    assert!(["tornado-alley", "mars-outpost"].iter().all(|id| load_scenario(id, &options).is_ok()));
    let army = Shelf::Forces.built_in("union-airlift").unwrap().text;
    let army = Source::new("army", army.replace("units:", &format!("catalogs: [{:?}], units:", catalogs[0])));
    assert_says(army.check(&options).unwrap_err().to_string(), "this catalogue is for Steel Rift");
}

#[test]
fn a_file_that_forgets_its_game_is_told_so() {
    for source in [Shelf::Forces.built_in("union-airlift").unwrap(), catalog_source(RulesetId::Dropzone)] {
        let forgetful = Source::new("file", source.text.replace("ruleset: Dropzone,", ""));
        assert_says(forgetful.check(&Options::default()).unwrap_err().to_string(), "needs `ruleset: Dropzone`");
    }
    let mission = Shelf::Missions.built_in("targets-of-opportunity").unwrap().text.replace("ruleset: Dropzone,", "");
    let refusal = Source::new("file", mission).check(&Options::default()).unwrap_err().to_string();
    assert_says(&refusal, "scored in Dropzone Commander, and this mission is for Steel Rift");
    assert_says(&refusal, "every unit starts Deployed");
}

#[test]
fn an_army_s_faults_are_all_reported_at_their_lines() {
    let army = Shelf::Forces.built_in("union-airlift").unwrap().text;
    let army = army
        .replace("points: 900", "points: 600")
        .replace("\"gunship\"", "\"gunshp\"")
        .replace("commander: 2", "commander: 9");
    let line_of = |words| army.lines().position(|line| line.contains(words)).map(|line| line + 1);
    let problems = Source::new("army", &army).check(&Options::default()).unwrap_err();
    let lines: Vec<_> = problems.0.iter().map(|problem| problem.position.map(|(line, _)| line)).collect();
    assert_eq!(lines, ["points:", "commander:", "gunshp"].map(line_of), "{problems}");
}

#[test]
fn the_shipped_scenarios_are_fair_and_use_every_modifier_and_mission() {
    let ids = Shelf::Scenarios.ids_for(RulesetId::Dropzone);
    let games: Vec<Game> = ids.iter().map(|id| load_scenario(id, &Options::default()).unwrap()).collect();
    let stages = || games.iter().map(|game| &game.table().stage);
    let book = Rulebook::with(&[]).unwrap();
    let modifiers = book.of_game(RulesetId::Dropzone).filter(|rule| rule.list.is_some()).map(|rule| rule.id.as_str());
    for rule in modifiers.chain(["storms", "tornadoes", "earthquakes", "orbital-debris", "unstable-battlefield"]) {
        assert!(stages().any(|stage| stage.rule(&rule.to_owned().into()).is_some()), "{rule}");
    }
    for mission in Shelf::Missions.ids_for(RulesetId::Dropzone).into_iter().map(|id| load_mission(id).unwrap()) {
        assert!(mission.rounds == 6 && stages().any(|stage| stage.mission == mission), "{}", mission.id);
    }
    let size = Point::new(48.0, 48.0);
    for stage in stages() {
        let (board, scenery) = (&stage.board, stage.board.scenery());
        let twinned = |piece: &Scenery| {
            scenery.iter().any(|twin| {
                twin.at.distance(size - piece.at).0 < 0.01 && Scenery { at: piece.at, ..twin.clone() } == *piece
            })
        };
        let mut points = (0..48 * 48).map(|inch| Point::new(f64::from(inch % 48) + 0.37, f64::from(inch / 48) + 0.37));
        let [first, second] =
            Side::BOTH.map(|side| stage.cast.iter().filter(|unit| unit.side == side).map(Miniature::cost).sum::<f64>());
        assert!((first - second).abs() <= 0.02 * first, "{}: {first} against {second}", stage.name);
        assert!(board.size() == size && scenery.iter().all(twinned), "{}", stage.name);
        assert!(
            points.all(|at| board.surface(at).ground == board.surface(size - at).ground
                && board.level(at) == board.level(size - at)),
            "{}",
            stage.name
        );
    }
    let alley = &games[ids.iter().position(|id| *id == "tornado-alley").unwrap()].table().stage;
    assert_eq!(alley.rules.iter().map(|rule| rule.id.as_str()).collect::<Vec<_>>(), ["tornadoes"]);
}

#[test]
fn an_empty_catalogue_is_reported_as_a_catalogue() {
    let options = Options { catalogs: vec![path("empty-catalog.ron", "")], ..Options::default() };
    assert_says(
        load_scenario("tornado-alley", &options).unwrap_err().to_string(),
        "a catalogue must begin with its kind",
    );
}

#[test]
fn every_unit_can_stand_for_its_portrait() {
    let catalog = Catalog::built_in();
    for unit in &catalog.units {
        let game = parade_ground(&Squad::new("", unit.card.id.as_str()), catalog, &Options::default());
        assert_eq!(game.map(|game| game.table().in_play().count()), Ok(1), "{}", unit.card.id);
    }
}

#[test]
fn every_shipped_army_sets_up_on_every_scenario_with_every_mission() {
    let [scenarios, missions, armies] =
        [Shelf::Scenarios, Shelf::Missions, Shelf::Forces].map(|shelf| shelf.ids_for(RulesetId::Dropzone));
    for (scenario, army) in scenarios.iter().flat_map(|scenario| armies.iter().map(move |army| (scenario, army))) {
        for mission in &missions {
            let (forces, mission) = (BySide::both(Some(army.to_string())), Some(mission.to_string()));
            let game = load_scenario(scenario, &Options { forces, mission, ..Options::default() });
            assert_eq!(game.map(|game| game.check_soundness()), Ok(Ok(())), "{army} on {scenario}");
        }
    }
}
