use super::*;

/// Two people at one keyboard. Blue has the first turn.
fn typed(lines: &str) -> Ran {
    with_input(&["run", LEDGE, "--sides", "human,human", "--seed", "1", "--dice", "6,1"], lines, true).exits(0)
}

#[test]
fn a_whole_game_can_be_typed() {
    let opening = r#"
        always pass
        move anvil 13.59, 12 face E  # touching Maul, with the edge behind it
        smash Maul
        move "old ram" 9,4 face Anvil
        done
        move Anvil Pump
        done
        done 3
    "#;
    let file = Folder::new("whole").write("orders.txt", opening.to_owned() + &"done Anvil\ndone 3\n".repeat(4));
    let (initiative, one_hit_then_a_shove) = ("6,1", "1,6,6,6,6,6,6,6,6,6,6");
    let dice = [initiative, one_hit_then_a_shove, initiative, initiative, initiative, initiative].join(",");
    let ran = farside(&["run", LEDGE, "--orders", &file, "--dice", &dice]).exits(0);
    assert_has(&ran.out, "Maul falls over the edge");
    assert_has(&ran.out, "Blue wins: 4 to 0");
    assert_has(&ran.err, "the game is over, so the orders from here on were not read");
}

#[test]
fn a_mistake_at_the_prompt_says_why_and_asks_again() {
    let mistakes = [
        ("mvoe Anvil 11,12", "did you mean `move`?"),
        ("move Anvl 11,12", "did you mean `Anvil`?"),
        ("move Anvil 11,12 fase N", "did you mean `face`?"),
        ("move Anvil 11,12 face up", "not a facing"),
        ("move Anvil nan,inf", "not a place"),
        ("move Anvil", "write it as `move UNIT X,Y`"),
        ("move Maul 15,12", "not on the side whose turn it is"),
        ("jump Anvil \"Old Ram\"", "no safe place touching Old Ram"),
        ("engage Anvil \"Old", "quote"),
        ("engage Anvil Maul hold 0", "not a weapon's number"),
        ("engage Anvil Maul hold 9", "no such gun"),
        ("smash 1 2", "not in base contact"),
        ("show 4", "no unit `4`"),
        ("pass", "nothing to decline"),
        ("undo", "no order to take back"),
    ];
    for (line, reason) in mistakes {
        let ran = typed(&format!("{line}\nmove Anvil 11,12\n"));
        assert_has(&ran.err, reason);
        assert_has(&ran.out, "Anvil moves 2 in");
    }
}

#[test]
fn moving_to_a_unit_ends_in_base_contact() {
    assert_has(&typed("move Anvil Maul\nsmash Maul\n").out, "Anvil's Impact Hammer on Maul");
}

#[test]
fn a_fatal_jump_must_be_confirmed() {
    let asked = typed("move Anvil 16,16\njump 20,16\n");
    assert_has(&asked.err, "`confirm`");
    assert!(!asked.out.contains("jumps"));
    assert_has(&typed("move Anvil 16,16\njump 20,16 confirm\n").out, "Anvil falls over the edge");
}

#[test]
fn weapons_can_be_held_and_split() {
    let out = typed("engage Anvil Maul hold 2 3 at \"Old Ram\" twist left\nhold\nreturn\n").out;
    assert!(!out.contains("Anvil's Autocannon"), "{out}");
    for part in ["Anvil's Rotary Cannon on Old Ram", "Anvil's Rail Gun on Maul", "Old Ram's Autocannon on Anvil"] {
        assert_has(&out, part);
    }
}

#[test]
fn a_standing_answer_is_given_without_asking() {
    let ran = typed("done Anvil\nalways return\nundo\nengage Anvil Maul\n");
    assert_has(&ran.out, "Maul will return fire");
    assert!(!ran.err.contains("Return fire?"));
}

#[test]
fn a_preview_gives_modifiers_and_odds_and_changes_nothing() {
    let out = typed("preview move Anvil Pump\npreview engage 1 3\nmove Anvil 13.59,12\npreview smash Maul\n").out;
    for part in ["Path: 11.0,14.0 > 4.0,12.0", "Holds Pump", "- 1 not the nearest enemy", "Shoved over the edge: 67%"] {
        assert_has(&out, part);
    }
    assert!(!out.contains("engages"));
}

#[test]
fn undo_stops_at_dice_and_rewind_is_logged() {
    let ran = typed("move Anvil Maul\nsmash Maul\nundo\nrewind\nundo\nunits\n");
    assert_has(&ran.err, "dice have been rolled");
    assert_has(&ran.out, "Rewound past a roll");
    assert_has(&ran.out, "10/8 at 11.0,14.0");
}

#[test]
fn an_order_that_a_script_takes_back_is_not_logged() {
    let call = ["run", LEDGE, "--sides", "human,human", "--dice", "6,1", "--json"];
    let events = with_input(&call, "move Anvil 11,12\nundo\nmove Anvil 11,13\nmap\n", false).exits(0).events();
    let lengths: Vec<_> = events.iter().filter_map(|event| event["length"].as_f64()).collect();
    assert_eq!(lengths, [1.0]);
}

#[test]
fn the_map_puts_things_at_their_inch_marks() {
    let out = typed("map\n").out;
    assert_has(&out, "N^  0     3     6     9     12    15    18    21\n");
    assert_has(&out, " 12|. . . .*A . . . . . . . . . . .(2).             |");
    assert_has(&out, " 21|1'1'1'. .");
}

#[test]
fn sides_can_be_handed_to_bots_and_quit_stops_the_game() {
    assert_has(&typed("side 2 random\nside blue veteran\n").out, "== Round 2 ==");
    assert!(!typed("quit\nmove Anvil 11,12\n").out.contains("moves"));
}

#[test]
fn a_hint_gives_no_order_and_why_gives_the_bots_reasons() {
    let arguments = ["run", crate::PLAIN, "--sides", "human,veteran", "--seed", "1", "--dice", "6,1"];
    let hinted = crate::with_input(&arguments, "why\nhint\n", false).exits(0);
    crate::assert_has_all(&hinted.out, &["No bot has given an order", "\nAnvil: "]);
    crate::assert_has(&hinted.err, "Stopped at [Round 1");
    crate::assert_has(&crate::with_input(&arguments, "done Anvil\nwhy\n", false).exits(0).out, "\nMaul: ");
}
