use super::*;

fn odds(call: &str) -> Ran {
    farside(&["odds"].into_iter().chain(call.split(' ')).collect::<Vec<_>>())
}

fn figures(call: &str) -> Value {
    odds(&format!("{call} --json")).exits(0).json()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-9, "{value} is not {expected}");
}

#[test]
fn four_dice_against_a_medium_are_binomial_and_three_hits_kill_a_worn_one() {
    let fresh = figures("medium:autocannon medium");
    for (points, ways) in [1.0, 4.0, 6.0, 4.0, 1.0].into_iter().enumerate() {
        assert_near(&fresh["damage"][points], ways / 16.0);
    }
    assert_near(&fresh["mean"], 2.0);
    assert_near(&fresh["kill"], 0.0);
    assert_near(&figures("medium:autocannon medium --worn 8,3")["kill"], 5.0 / 16.0);
    let text = odds("medium:autocannon medium --worn 8,3").exits(0).out;
    assert_has_all(&text, &["Medium HE-V (0/3)", "     2   37.50%    68.75%", "Chance to kill: 31.25%"]);
}

#[test]
fn each_option_moves_the_pool_or_the_defence_and_is_named() {
    let cases = [
        ("medium:autocannon medium --arc side", 5, 4, "from the side"),
        ("medium:autocannon medium --arc rear", 6, 4, "from the rear"),
        ("medium:autocannon medium --cover covered", 3, 4, "Covered"),
        ("medium:autocannon medium --cover blocked --range 60", 2, 4, "Blocked"),
        ("medium:autocannon medium --cover covered --hunkered", 2, 4, "hunkered"),
        ("medium:autocannon medium --lock-on --staggered", 4, 6, "Staggered"),
        ("medium:autocannon medium --attacker-worn 8,4", 3, 4, "critical damage"),
        ("medium:autocannon medium:optic-camouflage --range 10", 4, 4, "base"),
        ("medium:autocannon medium:optic-camouflage --range 10.1", 4, 3, "Optic Camouflage"),
        ("medium:autocannon,missiles medium --weapons missiles --spotted", 3, 4, "spotted"),
        ("medium:autocannon infantry:recon", 4, 3, "in the open"),
        ("medium:autocannon infantry:recon --dug-in", 4, 2, "base"),
        ("medium:autocannon infantry:recon --cover covered", 3, 2, "Covered"),
        ("medium medium --smash", 4, 4, "Medium"),
        ("medium:combat-blade heavy --smash --after move", 7, 5, "after a Move"),
        ("medium heavy --smash --after jump --world mars", 6, 5, "after a Jump"),
        ("medium heavy --smash --after jump --with low-gravity", 6, 5, "after a Jump"),
        ("ultra-lights:brawler,brawler,brawler heavy --smash", 7, 5, "UL Melee"),
        ("infantry:recon,recon,recon,recon heavy --range 6", 8, 5, "3 more firing"),
        ("las-wing-attack:rotary-cannon heavy --weapons rotary-cannon --range 12", 20, 5, "3 more firing"),
        ("heavy-tanks:general-fire las-wing-attack --weapons tank-autocannon", 4, 2, "Flying"),
        ("mass-driver heavy --arc rear --cover blocked", 7, 5, "from the rear"),
        ("Bulwark@line-company Merlin@line-company --weapons autocannon", 5, 2, "Flying"),
    ];
    for (call, pool, defence, modifier) in cases {
        let shots = &figures(call)["shots"];
        assert_eq!(shots.as_array().unwrap().len(), 1, "{call}");
        assert_eq!(
            [&shots[0]["pool"]["value"], &shots[0]["defence"]["value"]],
            [f64::from(pool), f64::from(defence)],
            "{call}"
        );
        assert_has(&odds(call).exits(0).out, modifier);
    }
}

#[test]
fn a_passenger_or_one_tank_of_a_force_can_be_named() {
    let force = r#"Force(version: 1, name: "Mixed", tons: 200, units: [
        Support(name: "Lift", kind: "las-wing-transport"), Support(name: "Tank", kind: "heavy-tanks"),
    ])"#;
    let force = Folder::new("parts").write("mixed.ron", force);
    let ran = farside(&["odds", &format!("Tank-2@{force}"), &format!("Lift-C@{force}")]).exits(0);
    assert_has_all(&ran.out, &["Lift-C (0/2 0/2 0/2)", "Tank Autocannon"]);
}

#[test]
fn an_attack_that_cannot_be_made_says_why() {
    let cases = [
        ("haevy light", 1, "did you mean `heavy`?"),
        ("heavy:autocanon light", 1, "did you mean `autocannon`?"),
        ("heavy light", 1, "--smash"),
        ("heavy-tanks:tiger light", 1, "direct-fire, general-fire"),
        ("Nobody@line-company light", 1, "it has Bulwark"),
        ("heavy:laser light --weapons rail-gun", 1, "it has laser"),
        ("heavy:rotary-cannon light --range 12.1", 1, "range is 12"),
        ("heavy:laser light --worn 6,4", 1, "6 Armor and 4 Structure"),
        ("heavy:laser light:electronic-countermeasures --lock-on", 1, "immune to Lock On"),
        ("heavy:laser light --spotted", 1, "only Smart weapons"),
        ("heavy:laser orbital-laser", 1, "cannot be attacked"),
        ("mine-drone-barrage light", 1, "no attack"),
        ("heavy las-wing-attack --smash", 1, "in the air"),
        ("heavy light --smash --after jump", 1, "no Jump Jets"),
        ("heavy:laser light --world pluto", 1, "pluto"),
        ("heavy:laser light --range nan", 2, "from 0 to 60"),
        ("heavy:laser light --worn 3", 2, "such as 8,2"),
        ("heavy light --smash --cover blocked", 2, "--range"),
    ];
    for (call, code, reason) in cases {
        let ran = odds(call).exits(code);
        assert_has(&ran.err, reason);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn every_example_in_the_help_works() {
    let help = odds("--help").exits(0).out;
    let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  farside odds ")).collect();
    assert_eq!(examples.len(), 6);
    examples.into_iter().for_each(|call| drop(odds(call).exits(0)));
}
