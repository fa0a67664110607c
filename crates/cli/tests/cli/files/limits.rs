//! Past each limit of `docs/limits.md` a file is refused, with the limit.

use super::*;
use farside_engine::limits::*;

const PAGE: &str = include_str!("../../../../../docs/limits.md");

#[test]
fn a_list_that_is_too_long_is_refused_and_the_manual_states_its_limit() {
    let folder = Folder::of_specimens("lists");
    let rock = "(look: Rock, kind: Flat, at: (1, 1), shape: Round(1), height: 1),";
    let weapon = "(id: \"a\", name: \"A\", family: Rail, damage: (1, 1, 1, 1), cost: (1, 1, 1, 1)),";
    for (file, list, item, most, unit) in [
        ("scenario.ron", "scenery: [", rock, farside_engine::board::MOST_SCENERY, "pieces"),
        ("scenario.ron", "rules: [", "\"meteors\",", MOST_RULES, "rules"),
        ("scenario.ron", "objectives: [", "(name: \"A\", at: (1, 1)),", MOST_OBJECTIVES, "objectives"),
        (
            "scenario.ron",
            "areas: [",
            "(name: \"A\", at: (1, 1), shape: Round(1), temperature_c: 0),",
            MOST_AREAS,
            "areas",
        ),
        ("scenario.ron", "catalogs: [", "\"guns.ron\",", MOST_CATALOGS, "catalogues"),
        ("scenario.ron", "blurb: \"", "a", LONGEST_BLURB, "characters"),
        ("picket.ron", "units: [", "Hev(name: \"A\", class: Light),", MOST_DESIGNS, "units"),
        ("army.ron", "units: [", "(name: \"A\", unit: \"riflemen\"),", MOST_DESIGNS, "units"),
        ("guns.ron", "weapons: [", weapon, MOST_ENTRIES, "entries"),
        ("cinder.ron", "climates: [", "(id: \"a\", temperature_c: 0),", MOST_CLIMATES, "climates"),
        ("snatch.ron", "text: \"", "a", LONGEST_BLURB, "characters"),
        ("vents.ron", "At([", "(1, 1),", farside_engine::environment::Hazard::MOST_MARKERS, "markers"),
        ("demo.ron", "script: [", "EndRound,", MOST_DEMO_STEPS, "steps"),
        ("demo.ron", "caption: \"", "a", LONGEST_CAPTION, "characters"),
        (
            "yard-save.ron",
            "areas: [",
            "(name: \"A\", at: (1, 1), shape: Round(1), temperature_c: 0),",
            MOST_AREAS,
            "areas",
        ),
    ] {
        let longer = format!("{list}{}", item.repeat(most));
        assert_has(
            &folder.call_edited(file, (list, &longer), &format!("check {file}")).exits(1).err,
            &most.to_string(),
        );
        assert_has(&PAGE.replace(',', ""), &format!("{most} {unit}"));
    }
}

#[test]
fn a_size_that_is_no_number_endless_negative_or_vast_is_refused() {
    let folder = Folder::of_specimens("sizes");
    for (file, field, figure) in [
        ("scenario.ron", "tile: ", "6"),
        ("scenario.ron", "height: ", "2.5"),
        ("scenario.ron", "Round(", "2"),
        ("scenario.ron", "at: (", "14"),
        ("town.ron", "Oblong(", "4"),
        ("cinder.ron", "gravity: ", "0.9"),
        ("cinder.ron", "pressure_kpa: ", "80"),
        ("snatch.ron", "edge_depth: ", "4"),
        ("snatch.ron", "rounds: ", "2"),
        ("vents.ron", "radius: ", "2.5"),
        ("vents.ron", "distance: \"", "d6"),
        ("picket.ron", "tons: ", "100"),
        ("guns.ron", "Short(", "9.5"),
        ("cards.ron", "base: ", "1.5"),
        ("cards.ron", "move: \"", "6"),
        ("demo.ron", "at: (", "8.5"),
        ("nation.ron", "growth: ", "5"),
        ("settings.ron", "ui_scale: ", "125"),
        ("yard-save.ron", "tile: ", "6.0"),
        ("list.json", "\"max_tons\": ", "100"),
    ] {
        for wild in ["NaN", "inf", "-300", "1e30"] {
            let edit = (format!("{field}{figure}"), format!("{field}{wild}"));
            let ran = folder.call_edited(file, (&edit.0, &edit.1), &format!("check {file}"));
            assert!(ran.err.contains(&format!("{file}:")) && ran.out.is_empty(), "{file} takes {}", edit.1);
        }
    }
    assert_has(&folder.call_edited("vents.ron", ("d6", "31d6"), "check vents.ron").exits(1).err, "not an amount");
}

#[test]
fn a_file_that_is_too_large_or_too_deep_is_refused() {
    let folder = Folder::of_specimens("bulk");
    for Specimen { file, kind, reading, .. } in SPECIMENS {
        let is_long = matches!(kind, Some("save" | "campaign" | "study") | None);
        let (text, most) = (folder.text(file), if is_long { LARGEST_FILE_MB } else { LARGEST_WRITTEN_MB });
        let told = folder.call_with(file, text.clone() + &" ".repeat(most << 20), reading).exits(1).err;
        assert_has(&told, &format!("{file}: is larger than the limit of {most} MB"));
        assert_has(PAGE, &format!("{most} MB"));
        let deep = text.replacen(':', &format!(": {}", "[".repeat(100_000)), 1);
        assert!(kind.is_none() || folder.call_with(file, deep, reading).exits(1).err.contains(file));
    }
    let rolls = format!("{}Destroy", "Roll([(1, ".repeat(100_000));
    let told = folder.call_edited("vents.ron", ("Push(", &rolls), "check vents.ron").exits(1).err;
    assert_has(&told, "nested past the limit");
    assert_has(PAGE, &format!("{DEEPEST_BRACKETS} deep"));
}
