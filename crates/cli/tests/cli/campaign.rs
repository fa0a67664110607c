use super::*;

const DUEL: [&str; 9] = ["campaign", "--nations", "earth,mars", "--seed", "1", "--skill", "random", "--humans", "1"];

fn typed(options: &[&str], lines: &str) -> Ran {
    with_input(&[&DUEL, options].concat(), lines, false)
}

#[test]
fn with_nobody_to_type_bots_play_to_the_end_and_a_seed_repeats() {
    let play = || farside(&["campaign", "--seed", "4", "--turns", "2", "--skill", "random", "--json"]).exits(0);
    let events = play().events();
    assert_eq!((&events.last().unwrap()["event"], &events.last().unwrap()["turn"]), (&"ended".into(), &2.into()));
    assert_eq!(events, play().events());
}

#[test]
fn a_typed_campaign_sails_invades_saves_and_goes_on() {
    let save = Folder::new("campaign").path("mine.ron");
    let lines = "odds move earth venus 50% 1st\nmove earth venus 50% 1st\nenvoy luna gifts\nend\ninvade venus\nend\nplay\nauto\nquit\n";
    let ran = typed(&["--save", &save], lines).exits(0);
    assert_has_all(&ran.out, &["It takes 1 turn.", "reaches Venus", "lands the 1st Battalion on Venus"]);
    assert_has(&ran.err, "`play` the skirmish");
    assert_has(&farside(&["check", &save]).exits(0).out, "a valid campaign");
    let ran = with_input(&["campaign", &save, "--humans", "1"], "auto\narmies\n", false).exits(0);
    assert_has_all(&ran.out, &["The 1st Battalion makes", "== Turn 3"]);
}

#[test]
fn bad_orders_and_bad_calls_say_why() {
    assert_has(
        &typed(&[], "status\nmove earth vensu\n").exits(1).err,
        "standard input:2:1: there is no place called `vensu`; did you mean `venus`?",
    );
    assert_has(&typed(&[], "build supercarrier 9\n").exits(1).err, "that costs");
    assert_has(&farside(&["campaign", "--nations", "earth"]).exits(2).err, "two to six");
    assert_has(&farside(&["campaign", "--nations", "mars,mars"]).exits(2).err, "two nations are called");
    assert_has(&farside(&["campaign", "--humans", "5"]).exits(2).err, "there are 4");
}

#[test]
fn a_save_never_replaces_the_figures_that_it_was_started_from() {
    let figures = farside(&["campaign", "--print-figures"]).exits(0).out;
    let path = Folder::new("campaign-figures").write("house.ron", &figures);
    assert_has(&typed(&["--figures", &path, "--save", &path], "").exits(1).err, "another name");
    assert_eq!(fs::read_to_string(&path).unwrap(), figures);
}
