//! Scenarios as values: read, changed, written and played.

use farside_engine::RulesetId;
use farside_engine::board::{Ground, Outline, SceneryLook, Tile};
use farside_engine::files::{
    Blueprint, Deployment, Fixture, Layout, Options, Part, Plot, Shelf, Site, Source, load_scenario,
};
use farside_engine::game::Side;
use farside_engine::geometry::{Bearing, Circle, Inches, Point};

const ANNOTATED: &str = r#"// My board.
Scenario( // after the bracket
    version: 1,
    ruleset: SteelRift, // first, as I like it
    name: "A // B (not a comment)",
    world: "earth",
    rules: [ /* none /* yet */ */ ],

    mission: "objectives",
    board: (
        tile: 6,
        rows: [
            "....", // north
            "....",
            "....",
            "....", // south
        ],
        scenery: [
            // Doomed.
            (look: Rock, kind: Blocking, at: (4, 12), shape: Round(2), height: 2),
            // The water tower.
            (look: Tank, kind: Blocking, at: (12, 12), shape: Round(2), height: 3, turn: 0), // tall
            (look: Shack,   kind: Blocking,   at: (20, 12.50), shape: Round(2), height: 1),
        ],
    ),
    deployment: Edges(South),
    sides: [(force: "line-company"), (force: r"line-company")],
)
// The end.
"#;

fn read(text: &str) -> Blueprint {
    Blueprint::read(&Source::new("test.ron", text)).unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}

fn blank(ruleset: RulesetId) -> Blueprint {
    Blueprint::new("Blank", ruleset, Layout::new(Inches(2.0), 24, 18))
}

#[test]
fn every_shipped_scenario_survives_open_save_and_reopen() {
    for id in Shelf::Scenarios.ids() {
        let (file, blueprint) = (Shelf::Scenarios.open(id).unwrap(), Blueprint::open(id).unwrap());
        assert_eq!(read(&blueprint.text()), blueprint, "{id}");
        assert_eq!(blueprint.text_over(&file.text), file.text, "{id}");
        let [written, shipped] = [blueprint.game(&Options::default()), load_scenario(id, &Options::default())];
        assert_eq!(written.unwrap().table().stage, shipped.unwrap().table().stage, "{id}");
    }
}

#[test]
fn a_blueprint_is_written_as_a_person_wrote_it() {
    for id in ["venus-platforms", "callisto-undercity"] {
        let file = Shelf::Scenarios.open(id).unwrap().text;
        let bare: Vec<&str> = file.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let written = Blueprint::open(id).unwrap().text().replace(", structure: 0)", ")");
        written.lines().zip(&bare).for_each(|(written, bare)| assert_eq!(written, *bare));
        assert_eq!(written.lines().count(), bare.len());
    }
}

#[test]
fn saving_keeps_every_comment_with_what_it_is_about() {
    let mut blueprint = read(ANNOTATED);
    blueprint.board.scenery.remove(0);
    blueprint.board.scenery[0].at = Point::new(13.5, 12.0);
    blueprint.board.paint(1, 0, Tile::ROAD);
    blueprint.rules.push("meteors".into());
    blueprint.objectives.push(Site { name: "Well".into(), at: Point::new(6.0, 6.0) });
    let expected = ANNOTATED
        .replace("            (look: Rock, kind: Blocking, at: (4, 12), shape: Round(2), height: 2),\n", "")
        .replace("(12, 12)", "(13.5, 12)")
        .replace("\"....\", // north", "\".=..\", // north")
        .replace("*/ */ ],", "*/ */\n        \"meteors\",\n    ],")
        .replace("    deployment", "    objectives: [\n        (name: \"Well\", at: (6, 6)),\n    ],\n    deployment");
    assert_eq!(blueprint.text_over(ANNOTATED), expected);
    assert_eq!(blueprint.text_over(&ANNOTATED.replace('\n', "\r\n")), expected.replace('\n', "\r\n"));
}

#[test]
fn comments_outlive_a_wholly_new_board_and_a_broken_file() {
    let other = Blueprint::open("mars-ring-city").unwrap();
    for old in [ANNOTATED, &ANNOTATED.replace("tile: 6", "tile: six")] {
        let text = other.text_over(old);
        assert_eq!(read(&text), other);
        for comment in ["My board", "the bracket", "like it", "/* yet */", "// north", "Doomed", "// tall", "The end"] {
            assert_eq!(text.matches(comment).count(), 1, "{comment} in {text}");
        }
    }
}

#[test]
fn the_legend_gains_and_loses_letters_as_tiles_are_painted() {
    let (mut layout, ledge) = (Layout::new(Inches(2.0), 3, 3), Tile { ground: Ground::Rough, height: Inches(1.5) });
    layout.paint(0, 0, ledge);
    layout.paint(1, 0, Tile { height: Inches(2.0), ..Tile::default() });
    layout.paint(2, 0, Tile::EMPTY);
    assert_eq!((layout.rows[0].as_str(), layout.tile(0, 0)), ("a2~", Some(ledge)));
    layout.paint(0, 0, Tile::default());
    assert!(layout.legend.is_empty());
}

#[test]
fn a_defect_names_the_part_at_fault() {
    for ruleset in RulesetId::ALL {
        let mut blueprint = blank(ruleset);
        blueprint.game(&Options::default()).unwrap();
        let rock =
            |x| Fixture::new(ruleset, SceneryLook::Rock, Point::new(x, 9.0), Outline::Round(Inches(2.0)), Inches(2.0));
        blueprint.board.scenery = vec![rock(9.0), rock(99.0)];
        blueprint.mission = "picnic".into();
        let defects = blueprint.defects(&blueprint.game(&Options::default()).unwrap_err());
        let found: Vec<_> = defects.iter().map(|defect| (defect.field.as_str(), defect.part)).collect();
        assert_eq!(found, [("mission", None), ("board", Some(Part::Scenery(1)))]);
    }
}

#[test]
fn a_free_zone_holds_whole_bases_and_its_side_comes_on_at_the_nearest_edge() {
    let (shape, turn) = (Outline::Oblong(Inches(20.0), Inches(8.0)), Bearing::new(90.0));
    let plot = |x| Plot { at: Point::new(x, 18.0), shape, turn, edge: None };
    let blueprint = Blueprint { deployment: Deployment::Zones(plot(10.0), plot(38.0)), ..blank(RulesetId::SteelRift) };
    assert_eq!(read(&blueprint.text()), blueprint);
    let (game, size) = (blueprint.game(&Options::default()).unwrap(), blueprint.board.size());
    let zone = game.table().stage.zones[Side::First];
    let holds = |x, y| zone.holds(Circle::new(Point::new(x, y), 1.0), size);
    assert!(holds(7.0, 9.0) && holds(13.0, 27.0) && !holds(6.9, 18.0) && !holds(10.0, 27.1));
    assert_eq!(zone.entry(Point::new(20.0, 5.0), size), Point::new(0.0, 5.0));
    assert_eq!(zone.facing(size), Bearing::new(90.0));
}

#[test]
fn saving_over_any_damaged_file_gives_a_sound_one() {
    let blueprint = blank(RulesetId::Dropzone);
    for (cut, letter) in ANNOTATED.char_indices() {
        let (before, after) = (&ANNOTATED[..cut], &ANNOTATED[cut + letter.len_utf8()..]);
        for old in [before.to_owned(), format!("{before}{after}"), format!("{before}é/*{after}")] {
            assert_eq!(read(&blueprint.text_over(&old)), blueprint, "{old}");
        }
    }
}
