//! One HE-V of a bot's, on a table that is the same from north to south.

use farside_ai::Bot;
use farside_engine::files::{Options, Source, read_scenario};
use farside_engine::game::{Action, Author, BySide, Event, Fate, Order, Player, Record, Session, Side, UnitId, Verb};

pub const BLUE: UnitId = UnitId(0);
pub const RED: UnitId = UnitId(1);
pub const BLUE_FIRST: [u8; 2] = [6, 1];
pub const RED_FIRST: [u8; 2] = [1, 6];

/// A 36 in table. The bot plays Blue.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub world: &'static str,
    /// Every row of 3 in tiles is this one.
    pub row: &'static str,
    /// One for a kind of ground that the row lacks lays random patches of it.
    pub rules: &'static [&'static str],
    pub scenery: &'static str,
    pub objective: Option<(u8, u8)>,
    pub blue: &'a str,
    /// Each is a unit.
    pub red: &'static [&'static str],
    pub dice: &'static [u8],
}

pub const PLAIN: Puzzle = Puzzle {
    world: "venus",
    row: "............",
    rules: &[],
    scenery: "",
    objective: None,
    blue: "class: Medium, at: (9, 18)",
    red: &["class: Light, at: (2, 2)"],
    dice: &BLUE_FIRST,
};

impl Puzzle<'_> {
    pub fn open(self, bot: Player) -> Session {
        let Self { world, row, rules, scenery, blue, .. } = self;
        let rows = format!("\"{row}\",").repeat(12);
        let objective = self.objective.map_or(String::new(), |at| format!("(name: \"Goal\", at: {at:?})"));
        let red: Vec<_> = self.red.iter().zip(1..).map(|(unit, n)| format!("Hev(name: \"Red {n}\", {unit})")).collect();
        let text = format!(
            r#"Scenario(version: 1, name: "Puzzle", ruleset: SteelRift, world: "{world}", rules: {rules:?},
                mission: "objectives", board: (tile: 3, rows: [{rows}], scenery: [{scenery}]),
                objectives: [{objective}], deployment: Edges(South),
                sides: [(name: "Blue", units: [Hev(name: "Blue", {blue})]), (name: "Red", units: [{}])])"#,
            red.join(",")
        );
        let game =
            read_scenario(&Source::new("puzzle", text), &Options::default()).unwrap_or_else(|bad| panic!("{bad}"));
        Session::new(game, 1, self.dice, BySide([bot, Player::Human]))
    }
}

pub fn advice(session: &Session) -> Order {
    Bot::default().choose(session.players[Side::First], session.game(), Bot::seed_for(session)).unwrap()
}

pub fn verb(order: Order) -> Option<Verb> {
    if let Order::Act(action) = order { Some(action.verb) } else { None }
}

/// Plays to the end of a round. A side that is a person's does nothing.
pub fn through_round(mut session: Session, round: u8) -> Session {
    while let Some(decision) = session.game().decision().filter(|_| session.game().table().round <= round) {
        let order = match session.players[decision.side] {
            player if player != Player::Human => advice(&session),
            _ if decision.question.declining().is_some() => Order::Decline,
            _ => Action::plain(session.game().offers()[0].unit, Verb::Done).into(),
        };
        session.play(order, Author::Machine).unwrap();
    }
    session
}

pub fn is_fall(record: &Record) -> bool {
    matches!(record.event, Event::Destroyed { fate: Fate::Fell, .. })
}

pub fn is_acid_hit(record: &Record) -> bool {
    matches!(record.event, Event::Damaged { .. }) && record.rule.as_ref().is_some_and(|id| id.as_str() == "acid-clouds")
}
