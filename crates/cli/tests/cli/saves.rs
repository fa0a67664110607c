use super::*;

#[test]
fn replay_prints_what_run_did() {
    let save = Folder::new("replay").path("game.ron");
    for format in [&[][..], &["--json"]] {
        let ran = farside(&[&["run", "mars-outpost", "--seed", "3", "--save", &save], format].concat()).exits(0);
        assert_eq!(farside(&[&["replay", &save], format].concat()).exits(0).out, ran.out);
    }
}

#[test]
fn a_save_goes_on_as_the_game_would_have() {
    let folder = Folder::new("resume");
    let (orders, save) = (folder.write("orders.txt", "auto\n".repeat(15)), folder.path("game.ron"));
    let begun = farside(&["run", "venus-platforms", "--seed", "5", "--orders", &orders, "--save", &save]).exits(0);
    assert_has(&begun.err, "Stopped at [Round 1");
    let whole = farside(&["run", "venus-platforms", "--seed", "5"]).out;
    assert_eq!(farside(&["run", &save, "--save", &save]).exits(0).out, whole);
    assert_eq!(farside(&["replay", &save]).out, whole);
}

#[test]
fn a_save_refuses_every_game_option_but_sides() {
    let save = Folder::new("options").path("game.ron");
    farside(&["run", LEDGE, "--sides", "human,human", "--save", &save]).exits(0);
    let options = "--seed=1 --world=mars --with=tornadoes --without=tornadoes --dice=1 --forces=line-company, \
        --mission=quarters --catalog=mine.ron";
    for option in options.split(' ') {
        assert_has(&farside(&["run", &save, option]).exits(2).err, option.split('=').next().unwrap());
    }
    assert_has(&farside(&["run", &save, "--sides", "random,random", "--json"]).exits(0).out, "game-over");
}

#[test]
fn a_refused_order_gives_its_line_and_the_game_so_far_is_saved() {
    let folder = Folder::new("refused");
    let orders = folder.write("orders.txt", "# Blue starts\nmove Anvil 11,12\n\njump 2,12\ndone\n");
    let save = folder.path("game.ron");
    let ran = farside(&["run", LEDGE, "--dice", "6,1", "--orders", &orders, "--save", &save]).exits(1);
    assert_has(&ran.err, "orders.txt:4:1: too far: 9 in, and its Jump is 6");
    assert_has(&farside(&["replay", &save]).out, "Anvil moves 2 in");
}

#[test]
fn no_save_replaces_the_scenario_or_the_orders() {
    let folder = Folder::new("inputs");
    let text = fs::read_to_string(LEDGE).unwrap();
    let scenario = folder.write("ledge.ron", &text);
    let typed = format!("save \"{scenario}\"\n");
    let orders = folder.write("orders.txt", &typed);
    for target in [&scenario, &orders, &folder.path("./ledge.ron")] {
        farside(&["run", &scenario, "--orders", &orders, "--save", target]).exits(2);
    }
    assert_has(&farside(&["run", &scenario, "--orders", &orders]).exits(1).err, "another name");
    assert_eq!([fs::read_to_string(scenario).unwrap(), fs::read_to_string(orders).unwrap()], [text, typed]);
}

#[test]
fn an_unwritable_save_is_refused_before_anything_is_typed() {
    let nowhere = Folder::new("unwritable").path("absent/game.ron");
    let ran = with_input(&["run", LEDGE, "--save", &nowhere], "auto\n", true).exits(1);
    assert_has(&ran.err, "cannot be saved");
    assert_eq!(ran.out, "");
}

#[test]
fn a_failed_save_at_the_prompt_leaves_the_game_going() {
    let folder = Folder::new("retry");
    let (nowhere, save) = (folder.path("absent/game.ron"), folder.path("my game.ron"));
    let typed = format!("move Anvil 11,12\nsave \"{nowhere}\"\nsave \"{save}\"\n");
    assert_has(&with_input(&["run", LEDGE, "--dice", "6,1"], &typed, true).exits(0).err, "cannot be saved");
    assert_has(&farside(&["replay", &save]).out, "Anvil moves 2 in");
}
