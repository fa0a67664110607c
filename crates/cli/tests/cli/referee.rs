use super::*;

const LOOK: &str = "units\nmap\nshow Train\n";

/// Each with what looking at the table then shows.
const RULINGS: [(&str, &str); 17] = [
    ("move Maul 30,5", "10/8 at 30.0,5.0"),
    ("move Train 2 at 6,30", "Resupply, 2/2 of 2/2 at 6.0,30.0"),
    ("face Maul E", "at 10.0,14.0 facing E"),
    ("health Maul 4/6", "4/6 at 10.0,14.0"),
    ("health Train 3 0/0", "2/2 2/2 x 2/2"),
    ("mark Maul stagger", "Staggered"),
    ("mark Crab Hunkered down", "Hunkered down"),
    ("remove Maul", "removed"),
    ("add red heavy:laser,reinforced-armor 30,5 as Tiger", "12/8 at 30.0,5.0"),
    ("add 2 Merlin@line-company 30,5", "Merlin, LAS-Wing Attack Squadron"),
    ("add 2 power-suits:viper,viper 30,5", "2/2 2/2 at 30.0,5.0"),
    ("add 2 mass-driver", "Mass-Driver, Mass Driver"),
    ("hazard tornadoes 30,5", "h1 Tornado at 30.0,5.0"),
    ("hazard acid-clouds Maul", "h1 Acid cloud at 10.0,14.0"),
    ("mine 2 30,5", "m1 A mine of Red at 30.0,5.0"),
    ("score blue 7", "Blue (human), score 7"),
    ("move Lift-A 30,20", "0/2 0/2 0/2 at 30.0,20.0"),
];

fn last_look(out: &str) -> &str {
    &out[out.rfind("Blue (human)").unwrap()..]
}

#[test]
fn each_ruling_is_logged_and_can_be_undone() {
    let before = obeyed(LOOK);
    for (ruling, result) in RULINGS {
        let out = obeyed(&format!("referee {ruling}\n{LOOK}"));
        assert_has(&out, "* The referee");
        assert!(!last_look(&before).contains(result), "{ruling}");
        assert_has(last_look(&out), result);
        assert_eq!(last_look(&obeyed(&format!("referee {ruling}\nundo\n{LOOK}"))), last_look(&before), "{ruling}");
    }
}

#[test]
fn what_is_put_on_can_be_moved_and_taken_off() {
    let put = "ref hazard tornadoes 30,5\nref move h1 31,6\nref mine 1 5,5\nref mark Ram redline\nguide Maul\n";
    let marks = ["Tornado at 31.0,6.0", "m1", "Redlined", "Marked by Train"];
    assert_has_all(last_look(&obeyed(&format!("{put}{LOOK}"))), &marks);
    let out = obeyed(&format!("{put}ref remove h1\nref remove m1\nref unmark Ram redline\nref release Maul\n{LOOK}"));
    assert!(marks.iter().all(|mark| !last_look(&out).contains(mark)), "{out}");
}

#[test]
fn typed_dice_are_the_next_rolled() {
    assert_has(&obeyed("referee dice 1,2 3 4\nengage Eye Maul\nhold"), "[1 2 3 4]");
    let engage =
        |first| obeyed(&format!("{first}engage Eye Ram\nhold")).split_once("Eye engages").unwrap().1.to_owned();
    assert_eq!(engage("ref dice 1,1,1,1\nref dice off\n"), engage(""));
}

#[test]
fn a_bot_does_not_carry_on_before_the_referee_has_finished() {
    let rout = "done Ox\nref remove Maul\nref remove Ram\nside 2 veteran\n";
    assert!(!obeyed(rout).contains("Red has no units left"));
    assert_has(&obeyed(&format!("{rout}ref health Ram 1/1\n")), "Ram now has 1 Armor");
    assert_has(&obeyed(&format!("{rout}carry on\n")), "Red has no units left");
}

#[test]
fn rulings_survive_a_save() {
    let folder = Folder::new("rulings");
    let lines = "ref add 2 heavy-tanks 30,5\nref hazard tornadoes 5,5\nref mine 2 30,20\nref dice 6,6\n";
    let (orders, save) = (folder.write("orders.txt", lines), folder.path("game.ron"));
    let ran = farside(&["run", RANGE, "--seed", "1", "--json", "--orders", &orders, "--save", &save]).exits(0);
    assert_eq!(ran.events().iter().filter(|event| event["event"] == "ruled").count(), 4);
    assert_eq!(farside(&["replay", &save, "--json"]).exits(0).out, ran.out);
}

#[test]
fn a_bad_ruling_says_why() {
    let mistakes = [
        ("ref helth Ox 1/1", "did you mean `health`?"),
        ("ref health Ox", "write it as `referee health UNIT ARMOR/STRUCTURE`"),
        ("ref health Ox 300/1", "not Armor/Structure"),
        ("ref health Ox 11/8", "more than the model has"),
        ("ref health Train 1/1", "Train has 4 models"),
        ("ref move Train 9 at 5,5", "no model 9"),
        ("ref move Ox 50,50", "off the table"),
        ("ref mark Ox sleepy", "not one of activated"),
        ("ref add 3 heavy 5,5", "not a side"),
        ("ref add 1 heavy", "X,Y"),
        ("ref add 1 heavy:lazer 5,5", "did you mean `laser`?"),
        ("ref hazard low-gravity 5,5", "no marker"),
        ("ref dice 7", "from 1 to 6"),
        ("ref score 1 -1", "not a number of points"),
    ];
    for (line, reason) in mistakes {
        let ran = on_the_range(line);
        assert_has(&ran.err, reason);
        assert!(!ran.out.contains("referee"), "{line}");
    }
    assert_has(&obeyed("referee"), "dice 3,5,1");
}
