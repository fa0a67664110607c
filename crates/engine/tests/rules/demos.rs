//! Every rule shows what it does.

use farside_engine::RulesetId;
use farside_engine::demo::{Comparison, Demo, Drawn, Take, Variation, jump_on_every_world};
use farside_engine::environment::{Gravity, Measure, Tweaks};
use farside_engine::files::{Options, Shelf, Source};
use farside_engine::game::{Author, Health, Order, Status};
use farside_engine::geometry::Point;
use std::path::Path;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[track_caller]
fn varied(rule: &str, variation: Variation) -> Comparison {
    let ran = Demo::of(rule, &[]).and_then(|demo| demo.run(&variation));
    ran.unwrap_or_else(|problems| panic!("{rule}: {problems}"))
}

#[track_caller]
fn shown(rule: &str) -> Comparison {
    varied(rule, Variation::default())
}

fn moving(unit: &str, x: f64, y: f64) -> Variation {
    Variation { moved: vec![(unit.into(), Point::new(x, y))], ..Variation::default() }
}

/// What anyone can see on the table at the end, with no regard to what the demo says of it.
fn aftermath(take: &Take) -> String {
    let table = take.session.game().table();
    let units = table.units().map(|unit| {
        let piece = table.piece(unit);
        let harms: Vec<&Status> = piece.statuses.iter().filter(|status| status.is_harmful()).collect();
        format!("{} {:?} {harms:?}", table.name(unit), piece.models)
    });
    let grounds = table.board().bare_tiles().len();
    format!("{:?} {:?} {:?} {grounds} {:?}", units.collect::<Vec<_>>(), table.wear, table.prizes, table.tokens)
}

#[track_caller]
fn assert_differs(name: &str, Comparison { without, with, alike, .. }: &Comparison) {
    assert_ne!(aftermath(without), aftermath(with), "{name}");
    assert_ne!(without.outcome, with.outcome, "{name}");
    assert_eq!(*alike, None, "{name}");
}

fn place(take: &Take, name: &str) -> (Point, Health) {
    let table = take.session.game().table();
    let piece = table.piece(table.units().find(|unit| table.name(*unit) == name).expect("a unit of that name"));
    (piece.at(), piece.models[0].health)
}

fn log(take: &Take) -> String {
    take.lines.iter().map(|(_, line)| format!("{line}\n")).collect()
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path().display().to_string()).collect()
}

#[test]
fn every_rule_has_a_demo_whose_two_sides_end_differently() {
    let ids = Shelf::Rules.ids();
    assert_eq!((ids.len(), files_in("demos").len()), (39, 39));
    for id in ids {
        let (demo, comparison) = (Demo::of(id, &[]).unwrap(), shown(id));
        assert_differs(id, &comparison);
        assert_ne!(demo.caption, demo.rule().summary_in(demo.ruleset), "{id} has a caption of its own");
        assert_eq!(demo.id.as_str(), id);
    }
    let dropzone =
        Shelf::Rules.ids().into_iter().filter(|id| Demo::of(id, &[]).unwrap().ruleset == RulesetId::Dropzone);
    assert_eq!(dropzone.count(), 13);
}

#[test]
fn the_two_sides_begin_alike_but_for_the_one_rule() {
    for id in Shelf::Rules.ids() {
        let Comparison { without, with, .. } = shown(id);
        let [without, with] = [without, with].map(|take| take.session.game().table().first_stage().clone());
        let others: Vec<_> = with.rules.iter().filter(|rule| rule.id.as_str() != id).collect();
        assert_eq!(others.len() + 1, with.rules.len(), "{id} is in force");
        assert_eq!(without.rules.iter().collect::<Vec<_>>(), others, "{id}");
        assert_eq!(without.world, with.world, "{id}");
        assert!(with.board.size().x <= 26.0 && with.board.size().y <= 18.0, "{id} has a small table");
    }
}

#[test]
fn what_is_drawn_and_said_comes_within_the_records() {
    for id in Shelf::Rules.ids() {
        let Comparison { without, with, .. } = shown(id);
        assert!(!with.measurements.is_empty() && !with.lines.is_empty(), "{id}");
        for take in [without, with] {
            let counts = take.measurements.iter().map(|drawn| drawn.from).chain(take.lines.iter().map(|line| line.0));
            assert!(counts.max().unwrap_or(0) <= take.session.records().count(), "{id}");
        }
    }
}

#[test]
fn a_medium_jumps_its_8_inches_and_2_or_4_more_or_half() {
    for (rule, inches) in [("low-gravity", 10.0), ("very-low-gravity", 12.0), ("heavy-gravity", 4.0)] {
        let Comparison { without, with, .. } = shown(rule);
        for (take, inches) in [(without, 8.0), (with, inches)] {
            assert!((place(&take, "Hopper").0.x - 3.0 - inches).abs() < 0.01, "{rule}");
            let is_the_jump = |shape| matches!(shape, Drawn::Line(from, _) if from == Point::new(3.0, 2.0));
            let line = take.measurements.iter().find(|drawn| is_the_jump(drawn.shape)).unwrap();
            assert_eq!(line.text, format!("{inches} in"));
        }
    }
    assert!(log(&shown("low-gravity").with).contains("10 in = 8 base + 2 low-gravity"));
}

#[test]
fn lava_costs_1_to_cross_and_3_to_stop_in() {
    let Comparison { without, with, .. } = shown("lava-flows");
    assert_eq!(["Runner", "Wader"].map(|name| place(&without, name).1.armor), [8, 8]);
    assert_eq!(["Runner", "Wader"].map(|name| place(&with, name).1.armor), [7, 5]);
}

#[test]
fn a_shot_out_of_range_is_told_in_words_and_ringed() {
    let with = shown("very-high-winds").with;
    assert!(log(&with).contains("Gunner cannot fire: out of range: 14 in, and range is 12 in (very-high-winds)"));
    let ring = with.measurements.iter().find(|drawn| drawn.text == "range 12 in").unwrap();
    // From the edge of a Heavy's base, which is 2.4 across.
    assert!(matches!(ring.shape, Drawn::Ring(circle, _) if (circle.radius - 13.2).abs() < 1e-9));
}

#[test]
fn the_reach_of_a_collapse_is_drawn_where_a_rule_sets_it() {
    let shown = shown("subterranean");
    let reaches = [shown.without, shown.with].map(|take| {
        take.measurements
            .iter()
            .find_map(|drawn| if let Drawn::Around(_, reach, _) = drawn.shape { Some(reach.0) } else { None })
    });
    assert_eq!(reaches, [None, Some(3.0)]);
}

#[test]
fn a_slider_can_take_the_world_out_of_the_band() {
    assert_eq!(Demo::of("low-gravity", &[]).unwrap().slider, Some(Measure::Gravity));
    assert_eq!(Demo::of("meteors", &[]).unwrap().slider, None);
    for (rule, unit, gravity, east) in [("low-gravity", "Hopper", 0.2, 15.0), ("low-g", "Tank", 1.0, 7.0)] {
        let tweaks = Tweaks { gravity: Some(Gravity(gravity)), ..Tweaks::default() };
        let Comparison { without, with, alike, .. } = varied(rule, Variation { tweaks, ..Variation::default() });
        assert!(alike.unwrap().contains(&format!("here it is {gravity} g")));
        assert_eq!(aftermath(&without), aftermath(&with));
        assert!((place(&with, unit).0.x - east).abs() < 0.01, "{rule}");
    }
}

#[test]
fn a_target_dragged_into_range_is_fired_on() {
    let Comparison { with, alike, .. } = varied("high-winds", moving("Target", 15.0, 6.0));
    assert!(log(&with).contains("Howitzer on Target") && alike.is_some());
}

#[test]
fn a_unit_dropped_where_it_cannot_stand_snaps_or_is_refused() {
    let Comparison { without, with, moved, .. } = varied("floating-platforms", moving("Picket", 10.5, 2.0));
    assert!(moved[0].1.x <= 10.0 && moved[0].1.distance(Point::new(10.5, 2.0)).0 <= 3.0);
    assert_eq!([place(&without, "Picket").0, place(&with, "Picket").0], [moved[0].1; 2]);
    let refused = Demo::of("low-gravity", &[]).unwrap().run(&moving("Hopper", 90.0, 90.0)).unwrap_err();
    assert!(refused.to_string().contains("Hopper cannot start at 90.0,90.0"), "{refused}");
}

#[test]
fn any_dice_and_any_places_give_a_result_or_a_reason() {
    for id in Shelf::Rules.ids() {
        let demo = Demo::of(id, &[]).unwrap();
        let table = shown(id).without.session.game().table().clone();
        for (seed, unit) in table.units().enumerate() {
            let middle = table.board().size() * 0.5;
            let variation =
                Variation { seed: Some(u64::MAX - seed as u64), ..moving(table.name(unit), middle.x, middle.y) };
            match demo.run(&variation) {
                Ok(comparison) => assert!(comparison.with.outcome.ends_with('.'), "{id}"),
                Err(problems) => assert!(problems.to_string().contains("cannot start at"), "{id}: {problems}"),
            }
        }
    }
}

#[test]
fn a_demo_can_be_played_on_to_its_end() {
    for id in Shelf::Rules.ids() {
        let mut session = shown(id).with.session;
        while session.to_play().is_some() {
            let order: Order = crate::support::idle(session.game());
            session.play(order, Author::Human).unwrap_or_else(|refusal| panic!("{id}: {refusal:?}"));
        }
        assert!(session.game().table().outcome.is_some(), "{id}");
    }
}

#[test]
fn the_same_jump_is_made_on_every_world() {
    let takes = jump_on_every_world().unwrap();
    assert_eq!(takes.len(), Shelf::Worlds.ids().len());
    for take in takes {
        let inches = match take.session.game().table().stage.world.gravity.0 {
            ..0.35 => 12,
            0.35..0.7 => 10,
            0.7..=1.3 => 8,
            _ => 4,
        };
        assert_eq!(take.outcome, format!("Hopper jumps {inches} in."), "{}", take.label);
    }
}

#[test]
fn a_players_rule_is_staged_from_its_figures() {
    let folders = ["docs/examples", "crates/engine/tests/rules/environment/fixtures"];
    for path in folders.into_iter().flat_map(files_in) {
        assert_differs(&path, &shown(&path));
    }
}

#[test]
fn a_copy_of_any_of_our_rules_is_staged_too_and_not_given_our_caption() {
    for path in files_in("assets/rules") {
        let demo = Demo::of(&path, &[]).unwrap();
        assert_eq!(demo.caption, demo.rule().summary_in(demo.ruleset));
        assert_eq!(shown(&path).alike, None, "{path}");
    }
}

fn invented(id: &str, fields: &str) -> String {
    let text = format!(r#"Rule(version: 1, id: "{id}", name: "Invented", {fields})"#);
    crate::support::scratch(&format!("demo-{id}.ron"), text).display().to_string()
}

#[test]
fn every_quantity_and_every_piece_of_equipment_has_a_scene() {
    let added = "Move Jump Flight Defence RedlineDamageIgnored DiceAgainst Blast Range Damage Smash Evasion Accuracy \
                 Energy Armour RoadBonus Search HarnessDice Blaze Foliage CollapseReach";
    let others = [("JumpWithoutJets", "Set(0.5)"), ("ClearSight", "AtMost(20)"), ("PassiveSave", "AtMost(4)")];
    let changes = added.split_whitespace().map(|quantity| (quantity, "Add(1)")).chain(others);
    let modifiers = changes.map(|(name, change)| (name, format!("modifiers: [(quantity: {name}, change: {change})]")));
    let equipment = ["Designators", "Smart", "JumpJets", "LockOn"].map(|name| (name, format!("disables: [{name}]")));
    for (name, fields) in modifiers.chain(equipment).chain([("mines", "mines_hold_on: 4".into())]) {
        assert_eq!(shown(&invented(&name.to_lowercase(), &fields)).alike, None, "{name}");
    }
}

#[test]
fn a_unit_is_found_or_placed_to_suit_a_filter() {
    let tags =
        "Light Heavy UltraHeavy Infantry LightlyArmored Unarmored Redlined Elevated Sheltered Skimmer Fast Behemoth";
    for tag in tags.split(' ') {
        let fields = format!("modifiers: [(who: [Is({tag})], quantity: Move, change: Subtract(1))]");
        assert_differs(tag, &shown(&invented(&format!("only-{}", tag.to_lowercase()), &fields)));
    }
}

#[test]
fn a_rule_that_does_nothing_says_so() {
    let path = invented("mist", r##"weather: (kind: Fog, color: "#8fa8ff")"##);
    assert!(shown(&path).alike.unwrap().contains("makes no difference"));
    assert_eq!(Demo::ids(std::slice::from_ref(&path)).unwrap().len(), 40);
    assert_eq!(Demo::of("mist", &[path]).unwrap().title, "Invented");
}

#[test]
fn a_staged_demo_is_itself_a_file_that_can_be_kept() {
    let demo = Demo::of("meteors", &[]).unwrap();
    let kept = Demo::read(Source::new("kept", demo.text()), &[]).unwrap().run(&Variation::default()).unwrap();
    assert_eq!(aftermath(&kept.with), aftermath(&shown("meteors").with));
    for bare in ["Demo(version: 1, rule: \"meteors\") // (bare)", "Demo(version: 1, rule: \"meteors\" // (bare)\n)"] {
        assert_eq!(Source::new("bare", bare).check(&Options::default()), Ok("demo"));
    }
}

#[test]
fn each_mistake_in_a_demo_is_reported_at_its_line() {
    let good = Demo::of("low-gravity", &[]).unwrap().text().to_owned();
    let mistakes = [
        ("version: 1", "version: 2", "newer Farside"),
        ("\"low-gravity\"", "\"low-gravty\"", "low-gravity"),
        ("\"mars\"", "\"marz\"", "no file or built-in world"),
        ("world:", "wrold:", "world"),
        ("world: \"mars\"", "ruleset: Dropzone", "cannot be played in Dropzone"),
        ("\"jump-jets\"", "\"jump-jet\"", "jump-jets"),
        ("at: (3, 10)", "at: (30, 10)", "Plodder cannot start"),
        ("at: (3, 10),", "", "Plodder needs an `at`"),
        ("Go(\"Hopper\"", "Go(\"Hoper\"", "no unit called `Hoper`"),
        ("Go(\"Hopper\", Jump", "Go(\"Hopper\", Engage", "Engage is written as Aim("),
        ("(16.5, 2)", "(1e300, 2)", ""),
    ];
    for (right, wrong, cause) in mistakes {
        let line = good[..good.find(right).unwrap()].matches('\n').count() + 1;
        let problems = Source::new("demo", good.replacen(right, wrong, 1)).check(&Options::default()).unwrap_err();
        assert_eq!(problems.0[0].position.map(|at| at.0), Some(line), "{problems}");
        assert!(problems.0[0].cause.contains(cause), "{problems}");
    }
}
