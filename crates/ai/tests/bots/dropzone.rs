//! Bots play Dropzone Commander as it is meant to be played.

use farside_ai::Bot;
use farside_engine::RulesetId;
use farside_engine::files::{Options, Shelf, Source, load_scenario, read_scenario};
use farside_engine::game::{Action, Author, BySide, Event, Mark, News, Player, Question, Session, Side, UnitId, Verb};
use farside_engine::geometry::Point;

/// An open table with a building and its objective in the middle. The first side has the south edge, and goes first.
fn puzzle(bot: Player, first: &str, second: &str) -> Session {
    puzzle_on("........", "", bot, first, second)
}

/// With every row of 6 in tiles like this one, and more scenery.
fn puzzle_on(row: &str, scenery: &str, bot: Player, first: &str, second: &str) -> Session {
    let text = format!(
        r#"Scenario(version: 1, name: "Puzzle", ruleset: Dropzone, world: "earth", mission: "targets-of-opportunity",
            board: (tile: 6, rows: {:?},
                scenery: [(look: Building, at: (24, 24), shape: Oblong(5, 5), height: 4), {scenery}]),
            objectives: [(name: "Vault", at: (24, 24))], deployment: Edges(South),
            sides: [(name: "South", units: [{first}]), (name: "North", units: [{second}])])"#,
        [row; 8].to_vec()
    );
    let game = read_scenario(&Source::new("puzzle", text), &Options::default()).unwrap_or_else(|why| panic!("{why}"));
    Session::new(game, 1, &[6, 1], BySide([bot, Player::Human]))
}

fn id(session: &Session, name: &str) -> UnitId {
    let table = session.game().table();
    table.units().find(|unit| table.name(*unit) == name).unwrap()
}

/// The second side does nothing, for as long as a condition holds.
fn play_while(session: &mut Session, going: impl Fn(&Session) -> bool) {
    let mut bot = Bot::default();
    while let Some((_, player)) = session.to_play().filter(|_| going(session)) {
        let rest = session.game().offers().into_iter().find(|offer| offer.verb == Verb::Done);
        match (player, rest) {
            (Player::Human, Some(offer)) => {
                assert!(session.play(Action::plain(offer.unit, offer.verb).into(), Author::Human).is_ok())
            }
            _ => assert!(bot.take_turn(session)),
        }
    }
}

fn verbs_of(session: &Session, name: &str) -> Vec<Verb> {
    let orders = session.records().filter_map(|record| match record.event {
        Event::OrderTaken { unit, verb, .. } if unit == id(session, name) => Some(verb),
        _ => None,
    });
    orders.collect()
}

const BYSTANDER: &str = r#"(name: "Idle", unit: "riflemen", at: (3, 3))"#;

fn it_flies_troops_in_garrisons_searches_and_carries_the_objective_home(bot: Player) {
    let mut session =
        puzzle(bot, r#"(name: "Men", unit: "riflemen", aboard: "Ship"), (name: "Ship", unit: "tiltrotor")"#, BYSTANDER);
    play_while(&mut session, |session| session.game().table().round < 3);
    let building = session.game().table().piece(id(&session, "Men")).post.map(|post| post.building);
    assert_eq!(building, Some(0), "24 inches and then a landing put them inside in round 2");

    session.play(farside_engine::game::Ruling::Dice(vec![6]).into(), Author::Human).unwrap();
    play_while(&mut session, |_| true);
    let mut verbs = verbs_of(&session, "Men");
    verbs.retain(|verb| *verb != Verb::Shoot);
    assert_eq!(verbs[..3], [Verb::Disembark, Verb::Search, Verb::Embark]);
    assert_eq!(session.game().table().score, BySide([2, 0]));
}

fn it_finds_the_one_way_on_to_a_wide_table(bot: Player) {
    let wall = "(look: Building, at: (66, 44), shape: Oblong(108, 8), height: 4)";
    let mut session = puzzle_on(&".".repeat(20), wall, bot, r#"(name: "Tanks", unit: "battle-tank")"#, BYSTANDER);
    play_while(&mut session, |session| session.game().table().round < 2);
    let tanks = session.game().table().piece(id(&session, "Tanks"));
    assert!(tanks.deployed && tanks.at().x < 12.0, "the south edge is open only for its first 12 inches: {tanks:?}");
}

#[test]
fn the_rookie_keeps_its_aa_for_an_aircraft_that_has_yet_to_come_and_then_uses_it() {
    // It is a close call, which a fitted doctrine may make the other way.
    let bot = Player::Rookie;
    let flak = r#"(name: "Flak", unit: "flak-tank", models: 3, at: (12, 34))"#;
    let enemy = r#"(name: "Bait", unit: "scout-car", at: (12, 14), group: "Vanguard"),
        (name: "Men", unit: "riflemen", aboard: "Ship", group: "Frontline"), (name: "Ship", unit: "tiltrotor")"#;
    let mut session = puzzle(bot, flak, enemy);
    play_while(&mut session, |session| session.game().decision().unwrap().side == Side::First);
    assert!(!verbs_of(&session, "Flak").contains(&Verb::Shoot), "{:?}", verbs_of(&session, "Flak"));

    let near = session.game().table().piece(id(&session, "Flak")).at();
    let flight = Action::to(id(&session, "Ship"), Verb::Move, Point::new(near.x + 5.0, 23.0), None);
    session.play(flight.into(), Author::Human).unwrap();
    assert!(matches!(session.game().decision().unwrap().question, Question::AntiAir { .. }));
    Bot::default().take_turn(&mut session);
    assert_eq!(verbs_of(&session, "Flak").last(), Some(&Verb::React));
}

fn it_brings_a_building_down_on_infantry_that_it_cannot_reach_and_never_on_its_own(bot: Player) {
    let guns = r#"(name: "Gun", unit: "command-tank", at: (24, 44))"#;
    let inside = r#"(name: "Men", unit: "riflemen", models: 3, at: (24, 24))"#;
    let shells_the_building = |mut session: Session| {
        play_while(&mut session, |session| session.game().table().round < 2);
        session.records().any(|record| matches!(record.event, Event::Fired { at: Mark::Scenery(_), .. }))
    };
    assert!(shells_the_building(puzzle(bot, guns, inside)));
    assert!(!shells_the_building(puzzle(bot, &format!("{guns}, {inside}"), BYSTANDER)));
}

fn shipped_games(players: impl Fn(u64) -> BySide<Player> + Copy, seeds: u64) -> impl Iterator<Item = Session> {
    Shelf::Scenarios.ids_for(RulesetId::Dropzone).into_iter().flat_map(move |scenario| {
        let game = load_scenario(scenario, &Options::default()).unwrap();
        (0..seeds).map(move |seed| {
            let mut session = Session::new(game.clone(), seed, &[], players(seed));
            Bot::play_out(&mut session);
            session
        })
    })
}

#[test]
fn it_beats_random_play_from_either_seat() {
    let seat = |seed: u64| Side::BOTH[seed as usize % 2];
    let players = |seed| BySide::from_fn(|side| if side == seat(seed) { Player::Veteran } else { Player::Random });
    let won = |session: Session| session.game().table().outcome.unwrap().winner == Some(seat(session.seed));
    let results: Vec<bool> = shipped_games(players, 6).map(won).collect();
    assert!(results.iter().filter(|won| **won).count() * 10 >= results.len() * 9, "{results:?}");
}

#[test]
fn veterans_give_the_orders_that_the_game_turns_on() {
    use Verb::*;
    let mut unused = vec![Deploy, Move, Land, Hop, Leave, Shoot, Demolish, React, Embark, Disembark, Search, Harness];
    let mut taken_home = false;
    for session in shipped_games(|_| BySide::both(Player::Veteran), 3) {
        for record in session.records() {
            match record.event {
                Event::OrderTaken { verb, .. } => unused.retain(|other| *other != verb),
                Event::Objective { news: News::TakenHome(_), .. } => taken_home = true,
                _ => {}
            }
        }
    }
    assert!(unused.is_empty() && taken_home, "{unused:?}");
}

for_each_bot!(
    it_finds_the_one_way_on_to_a_wide_table,
    it_flies_troops_in_garrisons_searches_and_carries_the_objective_home,
    it_brings_a_building_down_on_infantry_that_it_cannot_reach_and_never_on_its_own,
);
