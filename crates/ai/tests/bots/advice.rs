//! A bot says why it gives an order.

use crate::puzzle::{PLAIN, Puzzle};
use farside_ai::Bot;
use farside_engine::game::Player;

fn reason(puzzle: Puzzle, bot: Player) -> String {
    let session = puzzle.open(bot);
    Bot::default().advise(bot, session.game(), 0).unwrap().explain(session.game())
}

fn names_the_shove_that_a_move_is_for(bot: Player) {
    let (blue, red) =
        (r#"class: Medium, weapons: ["impact-hammer"], at: (22, 19)"#, &["class: Heavy, at: (21, 12), facing: 180"]);
    let line = reason(Puzzle { row: "........~~~~", rules: &["floating-platforms"], blue, red, ..PLAIN }, bot);
    assert!(
        line.starts_with("Blue: Move to ") && line.contains(", then Smash Red 1, to send an enemy over the edge"),
        "{line}"
    );
}

fn names_the_objective_that_it_is_making_for(bot: Player) {
    let line = reason(Puzzle { objective: Some((29, 24)), ..PLAIN }, bot);
    assert!(line.contains(", to get nearer to an objective"), "{line}");
}

for_each_bot!(names_the_shove_that_a_move_is_for, names_the_objective_that_it_is_making_for);
