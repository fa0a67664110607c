//! Hazards as scripts and typists meet them. Initiative takes two of the fixed dice: 6,1 gives it to Blue.

use super::*;

/// Each event of a rule's markers, as its kind and its place to a tenth of an inch.
fn marker_events(rule: &str, dice: &str, rounds: usize) -> Vec<String> {
    let events = on_the_plain(&["--with", rule, "--dice", dice, "--json"], &A_QUIET_ROUND.repeat(rounds)).events();
    assert!(events.iter().filter(|event| event["event"] == "rolled").all(|event| event["dice"].is_array()));
    let told = events.iter().filter_map(|event| {
        let kind = event["event"].as_str()?.strip_prefix("hazard-").filter(|kind| *kind != "fired")?;
        assert_eq!(event["rule"], rule);
        let place = |key: &str| event[key].as_f64().unwrap();
        Some(match kind {
            "struck" => format!("struck unit {}", event["unit"]),
            _ => format!("{kind} {} {:.1},{:.1}", event["marker"].as_u64().unwrap(), place("x"), place("y")),
        })
    });
    told.collect()
}

#[test]
fn fixed_dice_drive_each_hazard_in_the_order_of_its_rule() {
    let clouds = ["placed 0 0.0,10.0", "moved 0 7.0,10.0", "placed 1 0.0,25.0"];
    assert_eq!(marker_events("acid-clouds", "4,2,6,1,5", 1), clouds);
    for rule in ["lightning", "meteors"] {
        assert_eq!(marker_events(rule, "6,1,3,4", 1), ["placed 0 15.0,20.0", "struck unit 0", "removed 0 15.0,20.0"]);
    }
    assert_eq!(marker_events("quakes", "6,1,1,2,4", 1), ["placed 0 18.0,21.0", "struck unit 0", "removed 0 18.0,21.0"]);
    let storm = ["placed 0 18.0,21.0", "struck unit 0", "removed 0 18.0,21.0", "placed 1 18.0,6.0"];
    assert_eq!(marker_events("magnetic-storm", "6,1,1,2,4,6,1,6,6,1", 2), storm);
}

#[test]
fn the_log_names_each_rule_where_it_acts() {
    let mined = format!("referee mine 1 5,5\n{A_QUIET_ROUND}");
    let shot = "referee move Maul 15,6\nengage Anvil Maul\nhold\n";
    let stripped = format!("referee health Anvil 0/8\nreferee move h1 8,20\n{A_QUIET_ROUND}");
    for (rule, dice, lines, told) in [
        ("acid-clouds", "4,2,6,1", &*stripped, "Anvil loses 1 Structure"),
        ("lightning", "6,1,3,4,1,1,1", A_QUIET_ROUND, "Anvil loses 3 Armor"),
        ("meteors", "6,1,3,4,1,1,1,1,1,1,1", A_QUIET_ROUND, "Anvil loses 7 Armor"),
        ("quakes", "6,1,1,2,4", A_QUIET_ROUND, "Anvil is Staggered"),
        ("lava-flows", "6,1", "move Anvil 15,25", "Anvil loses 3 Armor"),
        ("unstable-terrain", "6,1,4", "move Anvil 19,25", "Anvil is Staggered"),
        ("floating-platforms", "6,1", "referee move Anvil 3,29\njump Anvil 3,32 confirm", "Anvil falls"),
        ("extreme-heat", "6,1,2", A_QUIET_ROUND, "Anvil loses 1 Armor"),
        ("high-heat", "6,1", A_QUIET_ROUND, "Anvil is Redlined"),
        ("cold", "6,1", A_QUIET_ROUND, "acts on Anvil"),
        ("extreme-cold", "6,1", A_QUIET_ROUND, "acts on Anvil"),
        ("extreme-radiation", "6,1,3", &mined, "sets off the mine"),
        ("heavy-gravity", "6,1", "move Anvil 15,15", "limit 7"),
        ("low-gravity", "6,1", "jump Anvil 15,15", "limit 8"),
        ("very-low-gravity", "6,1", "jump Anvil 15,15", "limit 10"),
        ("thick-atmosphere", "6,1", shot, "range: 18"),
        ("dust-storm", "6,1", shot, "Laser on Maul"),
        ("precipitation", "6,1", shot, "Laser on Maul"),
    ] {
        let out = on_the_plain(&["--with", rule, "--dice", dice], lines).out;
        assert!(out.lines().any(|line| line.contains(told) && line.contains(rule)), "{rule}:\n{out}");
    }
}

#[test]
fn the_forecast_tells_the_certain_from_the_likely() {
    // The cloud is 20 along the west edge, so it drifts to 8 from Anvil's centre; then Anvil steps within its 6.
    let lines = "forecast\nreferee move Anvil 12,20\nreferee health Anvil 0/8\nforecast acid-clouds\n";
    let out = on_the_plain(&["--with", "acid-clouds", "--dice", "4,4,6,1"], lines).out;
    assert_has_all(
        &out,
        &["will strike at 7.0,20.0", "XXXX", "Anvil: clear", "Anvil: Acid cloud 100% (it loses 1 Structure)"],
    );
    assert!(!out.contains("Maul:"));

    // Of lightning's 36 spots, only the one under Anvil is near enough.
    let out = on_the_plain(&["--with", "lightning", "--dice", "6,1"], "forecast\n").out;
    assert_has(&out, "Anvil: Lightning 3% (it is attacked");
    assert!(!out.contains("XXXX") && !out.contains("will strike"), "{out}");
    assert_has(&on_the_plain(&[], "forecast\n").out, "no hazard");
}

#[test]
fn rules_lists_those_in_force_and_spells_one_out() {
    let out = on_the_plain(&["--world", "mars", "--with", "quakes"], "rules\nrules quakes\n").out;
    assert_has_all(
        &out,
        &["Low gravity (low-gravity): ", "Thin atmosphere (thin-atmosphere): ", "  Quake: a marker that reaches 5 in."],
    );
    let mistyped = with_input(&["run", PLAIN, "--with", "quakes", "--sides", "human,human"], "rules quake\n", false);
    assert_has(&mistyped.exits(1).err, "did you mean `quakes`");
}
