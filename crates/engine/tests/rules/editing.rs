//! The editor's model: arranging, painting, symmetry, history and files.

use farside_engine::RulesetId;
use farside_engine::board::{Ground, Outline, SceneryLook, Tile};
use farside_engine::editing::{Brush, Document, Draft, Item, Lift, Outside, Pose, Recovery, Snap, Symmetry};
use farside_engine::files::{Blueprint, Deployment, Fixture, Layout, Options, Part, Rulebook, Shelf, Site};
use farside_engine::game::Side;
use farside_engine::geometry::{Bearing, Edge, Inches, Point};
use std::path::PathBuf;

const HOLE: Brush = Brush { ground: Some(Ground::Empty), lift: Lift::Keep };

fn at(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

fn oblong(wide: f64, deep: f64) -> Outline {
    Outline::Oblong(Inches(wide), Inches(deep))
}

fn house(place: Point) -> Item {
    Item::Scenery(Fixture::new(RulesetId::SteelRift, SceneryLook::Building, place, oblong(4.0, 2.0), Inches(3.0)))
}

/// 48 by 36, with a house at each place. The last is selected.
fn draft(symmetry: Symmetry, houses: &[Point]) -> Draft {
    let mut draft = Draft::new(Blueprint::new("Test", RulesetId::SteelRift, Layout::new(Inches(2.0), 24, 18)));
    draft.symmetry = symmetry;
    for place in houses {
        draft.add(house(*place));
        draft.settle();
    }
    draft
}

fn houses(draft: &Draft) -> Vec<(f64, f64, f64)> {
    draft.blueprint().board.scenery.iter().map(|piece| (piece.at.x, piece.at.y, piece.turn.degrees())).collect()
}

fn book() -> Rulebook {
    Rulebook::with(&[]).unwrap()
}

fn scratch(name: &str) -> PathBuf {
    let folder = std::env::temp_dir().join(format!("farside-editing-{name}-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_drag_snaps_its_leader_keeps_the_group_together_and_is_one_step() {
    let mut draft = draft(Symmetry::Off, &[at(10.2, 10.0), at(20.0, 10.0)]);
    draft.pick(Part::Scenery(0), true);
    draft.grab(Part::Scenery(1));
    for by in [at(1.0, 1.0), at(99.0, 0.0), at(3.1, -2.4)] {
        draft.drag(by, Snap::default());
    }
    assert_eq!(houses(&draft), [(13.2, 7.5, 0.0), (23.0, 7.5, 0.0)]);
    draft.undo();
    assert_eq!(houses(&draft), [(10.2, 10.0, 0.0), (20.0, 10.0, 0.0)]);
    assert_eq!(draft.next_steps(), [Some("Add"), Some("Move")]);
}

#[test]
fn a_drag_that_is_abandoned_or_comes_home_leaves_no_step() {
    let mut draft = draft(Symmetry::Off, &[at(10.0, 10.0)]);
    draft.drag(at(5.0, 0.0), Snap::default());
    draft.abandon();
    [5.0, 0.0].into_iter().for_each(|east| draft.drag(at(east, 0.0), Snap::default()));
    draft.settle();
    assert_eq!((houses(&draft), draft.next_steps()), (vec![(10.0, 10.0, 0.0)], [Some("Add"), None]));
}

#[test]
fn a_group_turns_about_its_middle() {
    let mut draft = draft(Symmetry::Off, &[at(10.0, 10.0), at(20.0, 10.0)]);
    draft.pick(Part::Scenery(0), true);
    draft.swing(86.0, Snap::default());
    assert_eq!(houses(&draft), [(15.0, 5.0, 90.0), (15.0, 15.0, 90.0)]);
}

#[test]
fn resizing_a_turned_piece_holds_its_opposite_side_still() {
    let mut draft = draft(Symmetry::Off, &[at(10.0, 10.0)]);
    draft.rotate(90.0);
    draft.stretch(at(1.0, 0.0), at(30.0, 14.1), Snap::default());
    let turn = Bearing::new(90.0);
    assert_eq!(draft.pose(Part::Scenery(0)), Some(Pose { at: at(10.0, 11.0), turn, shape: Some(oblong(6.0, 2.0)) }));
}

#[test]
fn twins_are_added_moved_turned_and_deleted_together() {
    let images = [
        (Symmetry::EastWest, vec![(36.0, 9.0, 330.0)]),
        (Symmetry::NorthSouth, vec![(12.0, 27.0, 150.0)]),
        (Symmetry::HalfTurn, vec![(36.0, 27.0, 210.0)]),
        (Symmetry::Quarters, vec![(36.0, 27.0, 210.0), (12.0, 27.0, 150.0), (36.0, 9.0, 330.0)]),
    ];
    for (symmetry, images) in images {
        let mut draft = draft(symmetry, &[at(10.0, 8.0)]);
        draft.drag(at(2.0, 1.0), Snap::default());
        draft.rotate(30.0);
        assert_eq!(houses(&draft), [vec![(12.0, 9.0, 30.0)], images].concat());
        draft.delete();
        assert_eq!(houses(&draft), []);
    }
    let nearly_the_middle = Symmetry::HalfTurn.centred(at(24.5, 17.0), at(48.0, 36.0));
    assert_eq!(houses(&draft(Symmetry::HalfTurn, &[nearly_the_middle])), [(24.0, 18.0, 0.0)]);
}

#[test]
fn a_dragged_zone_becomes_free_and_the_other_mirrors_it() {
    let mut draft = draft(Symmetry::NorthSouth, &[]);
    draft.pick(Part::Zone(Side::First), false);
    draft.drag(at(0.1, 0.0), Snap::default());
    assert_eq!(draft.blueprint().deployment, Deployment::Edges(Edge::South));
    draft.stretch(at(0.0, -1.0), at(24.0, 26.0), Snap::default());
    let Deployment::Zones(first, second) = draft.blueprint().deployment else { panic!("still the mission's") };
    assert_eq!(
        [(first.at, first.shape), (second.at, second.shape)],
        [31.0, 5.0].map(|y| (at(24.0, y), oblong(48.0, 10.0)))
    );
}

#[test]
fn making_a_board_symmetric_copies_the_south_over_the_north() {
    let mut draft = draft(Symmetry::Off, &[at(10.0, 30.0), at(5.0, 5.0), at(24.0, 18.0)]);
    draft.paint(&[(0, 17), (3, 3)].into(), HOLE, &book());
    draft.symmetry = Symmetry::HalfTurn;
    draft.make_symmetric();
    assert_eq!(houses(&draft), [(10.0, 30.0, 0.0), (24.0, 18.0, 0.0), (38.0, 6.0, 180.0)]);
    let board = &draft.blueprint().board;
    assert_eq!([board.tile(23, 0), board.tile(3, 3)], [Some(Tile::EMPTY), Some(Tile::default())]);
}

#[test]
fn a_stroke_raises_each_tile_once_and_a_hole_brings_its_rule() {
    let mut draft = draft(Symmetry::EastWest, &[]);
    let (raise, board) = (Brush { ground: None, lift: Lift::By(1.0) }, draft.blueprint().board.clone());
    for end in [3.0, 5.0] {
        draft.paint(&board.trail(at(1.0, 1.0), at(end, 1.0), 1), raise, &book());
    }
    draft.settle();
    draft.paint(&board.block(at(9.0, 0.5), at(11.0, -4.0)), HOLE, &book());
    assert_eq!(draft.blueprint().board.rows[0], "111.~~............~~.111");
    assert_eq!(draft.blueprint().rules, ["floating-platforms"]);
    assert_eq!(draft.blueprint().board.region(at(1.0, 1.0)).len(), 3);
}

#[test]
fn copies_get_names_of_their_own() {
    let mut draft = draft(Symmetry::Off, &[]);
    draft.add(Item::Objective(Site { name: "Pump".into(), at: at(10.0, 10.0) }));
    (0..2).for_each(|_| draft.duplicate());
    let names: Vec<&str> = draft.blueprint().objectives.iter().map(|site| site.name.as_str()).collect();
    assert_eq!(names, ["Pump", "Pump 2", "Pump 3"]);
}

#[test]
fn north_and_size_carry_everything_along() {
    let mut draft = draft(Symmetry::Off, &[at(5.0, 3.0)]);
    draft.paint(&[(0, 0)].into(), HOLE, &book());
    draft.make_north(Edge::West);
    let blueprint = draft.blueprint();
    assert_eq!((blueprint.board.size(), blueprint.board.tile(17, 0)), (at(36.0, 48.0), Some(Tile::EMPTY)));
    assert_eq!((houses(&draft), blueprint.deployment), (vec![(33.0, 5.0, 90.0)], Deployment::Edges(Edge::West)));
    draft.resize(at(44.0, 48.0), Inches(1.0));
    assert_eq!((houses(&draft), &draft.blueprint().board.rows[1][37..]), (vec![(37.0, 5.0, 90.0)], ".~~~~~~"));
    assert_eq!(Layout::tile_for(at(44.0, 30.0), Inches(1.5)), Inches(1.0));
}

#[test]
fn every_kind_of_change_is_undone_and_redone_in_both_games() {
    for id in ["venus-platforms", "mars-ring-city"] {
        let mut draft = Draft::new(Blueprint::open(id).unwrap());
        let other = RulesetId::ALL.into_iter().find(|game| *game != draft.blueprint().ruleset).unwrap();
        let changes: [&dyn Fn(&mut Draft); 9] = [
            &|draft| {
                draft.change("Forces", |blueprint| {
                    blueprint
                        .spell_out(Side::First, &Options::default())
                        .map(|()| blueprint.name = "Mine".into())
                        .unwrap()
                })
            },
            &|draft| draft.place_unit(Part::Unit(Side::First, 0), at(18.0, 33.0)),
            &|draft| draft.duplicate(),
            &|draft| draft.nudge(at(0.5, 0.0)),
            &|draft| draft.delete(),
            &|draft| draft.paint(&[(10, 1)].into(), HOLE, &book()),
            &|draft| draft.resize(at(60.0, 60.0), Inches(2.0)),
            &|draft| draft.make_north(Edge::South),
            &|draft| draft.play_as(other, &book()),
        ];
        let mut states = vec![draft.blueprint().clone()];
        for change in changes {
            change(&mut draft);
            draft.settle();
            assert_ne!(Some(draft.blueprint()), states.last());
            states.push(draft.blueprint().clone());
        }
        for state in states.iter().rev().skip(1) {
            draft.undo();
            assert_eq!(draft.blueprint(), state);
        }
        for state in &states[1..] {
            draft.redo();
            assert_eq!(draft.blueprint(), state);
        }
    }
}

#[test]
fn a_broken_board_is_still_shown_with_each_defect_at_its_part() {
    let mut draft = draft(Symmetry::Off, &[at(10.0, 10.0), at(-5.0, 10.0), at(30.0, 10.0)]);
    draft.add(Item::Objective(Site { name: "Lost".into(), at: at(99.0, 0.0) }));
    draft.change("Forces", |blueprint| blueprint.spell_out(Side::Second, &Options::default()).unwrap());
    draft.place_unit(Part::Unit(Side::Second, 1), at(0.0, 20.0));
    let trial = draft.blueprint().trial(&Options::default());
    let parts: Vec<_> = trial.defects.iter().flat_map(|defect| defect.part).collect();
    assert_eq!(parts, [Part::Scenery(1), Part::Objective(0), Part::Unit(Side::Second, 1)]);
    assert_eq!(trial.game.table().board().scenery().len(), 2);
}

#[test]
fn open_sky_and_nonsense_still_give_a_table_of_the_right_size() {
    for ruleset in RulesetId::ALL {
        let sky = Blueprint::new("Sky", ruleset, Layout::of_tiles(Inches(2.0), 10, 12, |_, _| Tile::EMPTY));
        let sky = Blueprint { rules: vec!["floating-platforms".into()], ..sky };
        let mut nonsense =
            Blueprint { world: "narnia".into(), name: String::new(), mission: "tea".into(), ..sky.clone() };
        (nonsense.board.rows[3], nonsense.sides[Side::First].force) = ("?".into(), Some("nobody".into()));
        assert!(nonsense.trial(&Options::default()).defects.len() >= 5);
        for blueprint in [sky, nonsense] {
            assert_eq!(blueprint.trial(&Options::default()).game.table().board().size(), at(20.0, 24.0));
        }
    }
}

#[test]
fn a_document_notices_outside_changes_and_keeps_their_comments() {
    let (folder, text) = (scratch("document"), Shelf::Scenarios.open("luna-crater").unwrap().text);
    let (path, mut document) = (folder.join("mine.ron"), Document::open("luna-crater").unwrap());
    document.save(&document.saved().clone(), &path).unwrap();
    assert_eq!((std::fs::read_to_string(&path).unwrap(), document.look_again()), (text.clone(), None));

    std::fs::write(&path, text.replace("tile: ", "tile: x")).unwrap();
    assert!(matches!(document.look_again(), Some(Outside::Broken(_))));
    let copy = document.save(&document.saved().clone(), &path).unwrap().unwrap();
    assert_eq!(std::fs::read_to_string(copy).unwrap(), text.replace("tile: ", "tile: x"));
    std::fs::write(&path, format!("// By Ann.\n{}", text.replace("\"luna\"", "\"mars\""))).unwrap();
    assert!(matches!(document.look_again(), Some(Outside::Changed(blueprint)) if blueprint.world == "mars"));
    document.save(&Blueprint { world: "io".into(), ..document.saved().clone() }, &path).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), format!("// By Ann.\n{}", text.replace("\"luna\"", "\"io\"")));
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn unsaved_work_comes_back_with_its_file_and_its_paths() {
    let folder = scratch("recovery");
    std::fs::write(folder.join("moon.ron"), Shelf::Worlds.open("luna").unwrap().text).unwrap();
    let blueprint =
        Blueprint { world: "moon.ron".into(), folder: folder.clone(), ..draft(Symmetry::Off, &[]).blueprint().clone() };
    let mut document = Document::blank(blueprint.clone());
    document.save(&blueprint, &folder.join("board.ron")).unwrap();
    let work = Blueprint { blurb: "Unsaved".into(), ..blueprint.clone() };
    Recovery::new(&folder.join("kept"), "crashed").keep(&document, &work).unwrap();

    let [left] = &Recovery::new(&folder.join("kept"), "next").others()[..] else { panic!("one was left") };
    Blueprint::open(left.0.to_str().unwrap()).unwrap().game(&Options::default()).unwrap();
    let (restored, restored_work) = left.restore().unwrap();
    assert_eq!((&restored.path, restored.saved(), restored_work), (&document.path, &blueprint, work));
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_rule_that_the_world_brings_is_switched_off_by_name_and_another_by_leaving_it_out() {
    let (mut draft, book) = (Draft::new(Blueprint::open("luna-crater").unwrap()), book());
    let mut switch = |on| {
        for id in ["meteors", "very-low-gravity"] {
            draft.switch_rule(&book.open(id).unwrap().rule, on, &book);
        }
        (draft.blueprint().rules.clone(), draft.blueprint().without.clone())
    };
    assert_eq!(switch(false), (vec![], vec!["very-low-gravity".to_owned()]));
    assert_eq!(switch(true), (vec!["meteors".to_owned()], vec![]));
}
