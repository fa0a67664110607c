use crate::{EXAMPLE, nation};
use farside_campaign::nation::*;
use farside_campaign::space::Place;
use farside_engine::files::Source;

fn problems(text: &str) -> Vec<String> {
    read_nation(&Source::new("n.ron", text)).unwrap_err().0.iter().map(ToString::to_string).collect()
}

#[test]
fn the_rules_example_loads_as_it_stands() {
    let source = Source::new("ceres.ron", EXAMPLE);
    let it = read_nation(&source).unwrap();
    assert_eq!((it.budget(), it.spent(), it.construction()), (33, 33, 110));
    assert_eq!((it.military_points(), it.military_support(), it.superweapon_cost()), (490, 675, 75.0));
    assert!(is_nation(&source) && it.notices().is_empty());
}

#[test]
fn an_illegal_nation_gets_all_its_problems_at_their_lines() {
    let text = EXAMPLE.replace("advancement: 4", "advancement: 8").replace("NoMassShadow", "PariahState, PariahState");
    assert_eq!(
        problems(&text.replace("Strategic", "Tactical")),
        [
            "n.ron:3:11: a nation with no large body, as at belt, must take NoMassShadow",
            "n.ron:5:13: it spends 37 points, and its budget is 34",
            "n.ron:7:36: Superior cannot go with advancement rank 2",
            "n.ron:8:34: Pariah State is listed twice",
            "n.ron:9:20: Long Arm: a Tactical one cannot jump, and must be carried",
        ]
    );
}

#[test]
fn a_mistyped_file_says_where_and_what_was_meant() {
    for (right, wrong, expected) in [
        ("\"belt\"", "\"satrun\"", "did you mean `saturn`?"),
        ("growth", "grwoth", "did you mean `growth`?"),
        ("MinorState", "MinorStat", "did you mean `MinorState`?"),
        ("name: \"Ceres", "version: 2, name: \"Ceres", "newer Farside"),
        ("ftl: 3", "ftl: -3", "n.ron:6:"),
        ("ftl: 3", "ftl: 65535", "it spends 65565 points"),
    ] {
        let found = problems(&EXAMPLE.replace(right, wrong));
        assert!(found[0].contains(expected), "{found:?}");
    }
}

#[test]
fn the_three_great_powers_and_seven_smaller_ones_ship_with_every_point_spent() {
    let (great, small): (Vec<_>, Vec<_>) =
        built_in_nations().iter().map(|(_, it)| it).partition(|it| it.charter().population == Population::BigThree);
    assert_eq!(great.iter().map(|it| it.home()).collect::<Vec<_>>(), [Place::Earth, Place::Mars, Place::Jupiter]);
    assert_eq!(small.len(), 7);
    for it in great.into_iter().chain(small) {
        assert_eq!(it.notices(), [""; 0], "{}", it.name());
        assert_eq!(&load_nation(it.home().id()).unwrap(), it);
    }
}

#[test]
fn a_saved_nation_reads_back_the_same() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("nation.ron");
    for (_, it) in built_in_nations() {
        write_charter(it.charter(), &path).unwrap();
        assert_eq!(&load_nation(path.to_str().unwrap()).unwrap(), it);
    }
}

#[test]
fn a_players_words_stay_words_on_the_sheet() {
    let it = nation(Population::MinorState, |it| {
        it.name = "<b>A</b> *B* [c](http://d.e)".into();
        it.blurb = "1. one\n\n# two | `three` @all".into();
        it.superweapons = vec![Superweapon::plain("a|b", Tier::Tactical)];
    });
    let sheet = sheet(&it);
    let lines: Vec<_> = sheet.lines().collect();
    assert_eq!(lines[0], r"# &lt;b&gt;A&lt;/b&gt; \*B\* \[c\](http\://d\.e)");
    assert_eq!(lines[2], r"1\. one \# two \| \`three\` \@all");
    assert!(lines.contains(&r"| a\|b | Tactical |  |  | 24 |"), "{sheet}");
}

#[test]
fn the_manuals_example_is_legal() {
    let example = include_str!("../../../../docs/nations.md").split("```").find_map(|block| block.strip_prefix("ron"));
    assert_eq!(
        read_nation(&Source::new("nations.md", example.unwrap())).unwrap().forces_cost(),
        75.0 + 60.0 + 20.0 + 8.0
    );
}
