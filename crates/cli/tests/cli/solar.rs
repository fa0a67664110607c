//! `nation` and `travel`.

use crate::{Folder, assert_has, assert_has_all, farside};

const EXAMPLE: &str = include_str!("../../../campaign/tests/solar/ceres-compact.ron");

#[test]
fn a_nations_figures_are_there_for_scripts() {
    let file = Folder::new("nation").write("ceres.ron", EXAMPLE);
    let json = farside(&["nation", &file, "--json"]).exits(0).json();
    let keys = ["budget", "spent", "construction", "military_points", "military_support", "superweapon_cost"];
    assert_eq!(keys.map(|key| json[key].as_u64().unwrap()), [33, 33, 110, 490, 675, 75]);
    assert_has_all(&farside(&["nation", &file]).exits(0).out, &["# Ceres Compact", "| Long Arm | Strategic |"]);
    assert_has(&farside(&["check", &file]).exits(0).out, "a valid nation");
}

#[test]
fn an_illegal_nation_gets_every_problem_and_no_sheet() {
    let text = EXAMPLE.replace("[NoMassShadow]", "[]").replace("advantages: 1", "advantages: 0");
    let file = Folder::new("illegal-nation").write("ceres.ron", text.replace("growth: 5", "growth: 9"));
    for verb in ["nation", "check"] {
        let ran = farside(&[verb, &file]).exits(1);
        assert_has_all(&ran.err, &[":3:11: ", "NoMassShadow", ":5:13: it spends 36", ":7:36: its points pay for 1"]);
        assert_eq!(ran.out, "");
    }
    assert_eq!(farside(&["nation", &file, "--json"]).exits(1).json()["problems"].as_array().unwrap().len(), 3);
}

#[test]
fn nations_are_listed_shown_and_found_in_the_players_folder() {
    let folder = Folder::new("own-nations");
    folder.write("nations/mine.ron", EXAMPLE);
    assert_has_all(&folder.farside(&["list", "nations"]).exits(0).out, &["terran-concord", "mine  "]);
    assert_has(&folder.farside(&["nation", "mine"]).exits(0).out, "Ceres Compact");
    assert_eq!(farside(&["show", "jovian-league", "--json"]).exits(0).json()["kind"], "nation");
    assert_has(&farside(&["nation", "Mars"]).exits(0).out, "# Martian Directorate");
}

#[test]
fn travel_gives_days_by_date_and_pace() {
    let days =
        |more: &[&str]| farside(&[&["travel", "--json"], more].concat()).exits(0).json()["days"].as_f64().unwrap();
    assert!((13.0..15.5).contains(&days(&["earth", "pluto"])));
    assert!((26.0..29.5).contains(&days(&["Luna", "Pluto", "--civilian"])));
    assert!(days(&["earth", "pluto", "--date", "3600-01-01"]) > 19.0, "Pluto is near aphelion");
    assert!((95.0..110.0).contains(&(days(&["earth", "Alpha Centauri"]) / 365.25)));
    assert_eq!(days(&["io", "europa"]), 0.0);
}

#[test]
fn travel_to_a_star_shows_what_each_drive_makes_of_it() {
    let out = farside(&["travel", "sol", "luhman-16"]).exits(0).out;
    assert_has_all(&out, &["out of reach", "2 jumps in 7 days  50% strength", "1 jump "]);
    let loaded = ["travel", "earth", "luhman-16", "--ship", "heavy-jumpship", "--boosters", "1", "--cargo"];
    assert_has_all(&farside(&[&loaded[..], &["9"]].concat()).exits(0).out, &["boosted", "A booster costs 3.4."]);
    assert_has(&farside(&[&loaded[..], &["10"]].concat()).exits(1).err, "this load takes 11");
}

#[test]
fn travel_refuses_what_it_does_not_know() {
    assert_has(&farside(&["travel", "earth", "plato"]).exits(1).err, "did you mean `pluto`?");
    assert_has(&farside(&["travel", "earth", "mars", "--date", "3500-02-30"]).exits(2).err, "YYYY-MM-DD");
    assert_has(&farside(&["travel", "sun", "mars"]).exits(1).err, "name a place");
}

#[test]
fn a_place_with_no_mass_shadow_has_no_curb() {
    let days = |options: &[&str]| {
        let ran = farside(&[&["travel", "earth", "saturn", "--json"], options].concat());
        ran.exits(0).json()["days"].as_f64().unwrap()
    };
    // Saturn's 100 light-seconds take 2 hours, not 20.
    let saved = 24.0 * (days(&[]) - days(&["--no-mass-shadow", "titan"]));
    assert!((saved - 18.0).abs() < 0.1, "{saved}");
    farside(&["travel", "earth", "saturn", "--no-mass-shadow", "nowhere"]).exits(2);
}
