//! Typing the orders of upgrades and support assets.

use super::*;

#[test]
fn each_way_of_moving_can_be_typed() {
    let cases = [
        ("boost Eye 32,17", "too far: 15 in, and its Boost is 14"),
        ("dash Eye 20,23", "too far: 3 in, and its Dash is 2"),
        ("hunker down Crab 32,23", "too far: 9 in, and its Hunker is 8"),
        ("plow 28,15", "too far: 11 in, and its Plow is 10"),
    ];
    for (line, limit) in cases {
        assert_has(&on_the_range(line).err, limit);
    }
    assert_has(&obeyed("hunker 32,24\nunits"), "at 32.0,24.0 facing NW (319°), Hunkered down");
}

#[test]
fn a_squadrons_models_can_be_given_places() {
    let out = obeyed("move Train 14,30 2 at 12,30 4 at 16,31\nshow Train");
    assert_has_all(
        &out,
        &["Model 2: Resupply, 2/2 of 2/2 at 12.0,30.0", "Model 4: Obscuration, 2/2 of 2/2 at 16.0,31.0"],
    );
    assert_has(&on_the_range("move Train 14,30 2 at 5,30").err, "model 2 would be too far from its leader");
}

#[test]
fn passengers_muster_and_dig_in() {
    let out = obeyed("units\nmuster Lift-A\ndig in\nunits");
    assert_has_all(
        &out,
        &["carrying Lift-A, Lift-B, Lift-C", "0/2 0/2 0/2 aboard Lift", "Dug in", "carrying Lift-B, Lift-C"],
    );
}

#[test]
fn support_tasks_take_a_friend_a_target_or_a_point() {
    let lines = "ref health Ox 3/8\nref move Ox 7,29\nrepair Ox\nguide Maul\nscreen Ox\ncommand Eye\nshift 20,24\nmap";
    let parts = ["Ox now has 7 Armor", "Eye moves 2 in", "s1 A screen of Blue at 7.0,29.0", "Marked by Train"];
    assert_has_all(&obeyed(lines), &parts);
    assert!(!obeyed("command Eye\nstay put\ndone").contains("moves"));
    let out = obeyed("engage Ox Maul\nhold\ndone\ndone Ram\nref move Ox 7,29\nshow Ox\nreload Ox\nshow Ox");
    assert!(out.find("uses left: 2") < out.find("uses left: 3") && out.contains("uses left: 2"), "{out}");
}

#[test]
fn an_attack_takes_a_spotter_a_boost_and_a_share() {
    let spotted = obeyed("ref mark Eye designating\npreview engage Ox Maul spotter Eye");
    assert_has(&spotted, "- 1 spotted by Eye");
    let boosted = obeyed("guide Maul\ndone\ndone Ram\nengage Ox Maul boost 3\nhold");
    assert_has(&boosted, "5 Autocannon + 2 Guidance");
    // A Heavy's glaive has 6 + 4 dice, and striking two costs one.
    let shared = obeyed("ref move Maul 9,22\nref move Ram 12,22.5\nsmash Ox Maul 2 at Ram share 3");
    assert_has_all(&shared, &["Glaive on Maul: 6 dice", "Glaive on Ram: 3 dice"]);
}

#[test]
fn an_off_table_asset_strikes_through_a_designator() {
    let out = obeyed("ref mark Eye designating\nstrike Ram\nshow Sky");
    assert_has_all(&out, &["Orbital Laser on Ram: 3 dice", "off the table, Activated", "uses left: 2"]);
}

#[test]
fn a_redline_is_vented() {
    assert_has(&obeyed("ref mark Eye redline\nvent\nshow Eye"), "vent (1 left)");
}

#[test]
fn mines_are_laid_shifted_and_set_off_or_held() {
    let laid = "lay mine Ox 10,22\nmove here\nshift mine 10,20\ndone\n";
    let asked = on_the_range(&format!("{laid}move Maul 10,16\npreview detonate\ndetonate"));
    assert_has(&asked.err, "Set it off?\n  detonate | hold the mine");
    assert_has_all(&asked.out, &["to destroy", "Mine on Maul: 4 dice"]);
    assert_has(&obeyed(&format!("{laid}move Maul 10,16\nhold\nunits")), "m1, a mine at 10.0,20.0");
    let standing = on_the_range(&format!("always detonate\n{laid}move Maul 10,16"));
    assert!(standing.out.contains("Mine on Maul") && !standing.err.contains("Set it off?"));
}

#[test]
fn a_mine_is_swept_by_its_label() {
    let out = obeyed("ref mine red 28,18\nref dice 1\nsweep m1\nunits");
    assert!(out.contains("for the mine to evade") && !out.contains("m1, a mine"), "{out}");
}

#[test]
fn the_map_shows_the_quarters() {
    assert_has_all(
        &obeyed("map"),
        &[" 18|+ + + +", "South-west from 0.0,18.0 to 18.0,36.0, held by Blue with 60 t to 0"],
    );
}

#[test]
fn an_order_aimed_wrongly_says_how_to_write_it() {
    let mistakes = [
        ("repair Train Ox Eye", "write it as `repair UNIT FRIEND`"),
        ("lay Ox", "write it as `lay mine UNIT X,Y`"),
        ("engage Ox Maul spotter", "`spotter UNIT`"),
        ("smash Ox Maul share many", "not a number of dice"),
        ("move Train 14,30 0 at 12,30", "not a model's number"),
        ("preview swep m1", "did you mean `sweep`?"),
    ];
    for (line, reason) in mistakes {
        assert_has(&on_the_range(line).err, reason);
    }
}
