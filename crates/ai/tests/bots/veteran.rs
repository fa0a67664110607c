//! Puzzles with one sensible answer, and what whole games between veterans must show.

use crate::puzzle::{BLUE, PLAIN, Puzzle, RED, RED_FIRST, advice, through_round, verb};
use farside_ai::Bot;
use farside_engine::RulesetId;
use farside_engine::board::Cover;
use farside_engine::environment::Forecast;
use farside_engine::files::{DEFAULT_SCENARIO, Options, Shelf, load_scenario};
use farside_engine::game::{
    Action, Author, BySide, Event, Fate, Gait, Order, Player, Question, Record, Session, Side, UnitId, Verb,
};

fn is_fall(record: &Record) -> bool {
    matches!(record.event, Event::Destroyed { fate: Fate::Fell, .. })
}

fn is_acid_hit(record: &Record) -> bool {
    matches!(record.event, Event::Damaged { .. }) && record.rule.as_ref().is_some_and(|id| id.as_str() == "acid-clouds")
}

#[test]
fn takes_cover_from_a_bigger_gun() {
    let session = Puzzle {
        scenery: "(look: Building, kind: Blocking, at: (15, 24), shape: Oblong(5, 2), height: 4)",
        blue: "class: Medium, at: (22, 28)",
        red: &[r#"class: UltraHeavy, weapons: ["autocannon", "laser", "rocket-pack"], at: (20, 3)"#],
        ..PLAIN
    }
    .open();
    let cover = |session: &Session| {
        let preview = session.game().preview(&Action::against(RED, Verb::Engage, BLUE), &Forecast::default());
        preview.volley.unwrap().sight.cover
    };
    assert_eq!(cover(&session), Cover::Open);
    assert!(cover(&through_round(session, 1)) >= Cover::Blocked);
}

#[test]
fn walks_to_an_objective_and_holds_it() {
    let session = through_round(Puzzle { objective: Some((29, 24)), ..PLAIN }.open(), 5);
    assert_eq!(session.game().table().score, BySide([4, 0]));
}

const PLATFORMS: Puzzle = Puzzle { rules: &["floating-platforms"], ..PLAIN };
const CHASM: Puzzle = Puzzle { row: "......~~....", objective: Some((29, 18)), ..PLATFORMS };

#[test]
fn jumps_a_gap_to_score() {
    let session = Puzzle { blue: r#"class: Medium, upgrades: ["jump-jets"], at: (9, 18)"#, ..CHASM }.open();
    assert_eq!(through_round(session, 2).game().table().score, BySide([1, 0]));
}

#[test]
fn does_not_jump_a_gap_that_is_too_wide() {
    let session = Puzzle { blue: r#"class: UltraHeavy, upgrades: ["jump-jets"], at: (16, 18)"#, ..CHASM }.open();
    assert!(through_round(session, 5).game().table().piece(BLUE).alive());
}

#[test]
fn leaves_the_path_of_acid_only_when_unarmoured() {
    // The cloud forms at 21,0 and drifts to 21,7, where it covers the near side of the objective.
    let acid = || Puzzle { rules: &["acid-clouds"], objective: Some((21, 13)), dice: &[1, 3, 6, 1], ..PLAIN };
    let bare = || Puzzle { blue: "class: Medium, worn: (armor: 8), at: (21, 12)", ..acid() }.open();
    let mut idle = bare();
    idle.players = BySide::both(Player::Human);
    assert!(through_round(idle, 1).records().any(is_acid_hit));
    assert!(!through_round(bare(), 1).records().any(is_acid_hit));

    let armoured = through_round(Puzzle { blue: "class: Medium, at: (21, 12)", ..acid() }.open(), 1);
    assert!(armoured.game().table().piece(BLUE).at().y < 14.0);
}

const BRINK: Puzzle = Puzzle { row: "........~~~~", red: &["class: Heavy, at: (21, 12), facing: 180"], ..PLATFORMS };

#[test]
fn goes_round_an_enemy_to_shove_it_off() {
    let mut session = Puzzle { blue: r#"class: Medium, weapons: ["impact-hammer"], at: (22, 19)"#, ..BRINK }.open();
    session.play(advice(&session), Author::Machine).unwrap();
    let Order::Act(smash) = advice(&session) else { panic!("it declined") };
    let preview = session.game().preview(&smash, &Forecast::default());
    assert!(preview.volley.unwrap().odds[0].shove.unwrap().fatal);
}

#[test]
fn keeps_back_from_an_edge_while_a_hammer_is_near() {
    let hammer = &[r#"class: Medium, weapons: ["impact-hammer"], at: (17, 18)"#];
    let puzzle = Puzzle { blue: "class: Heavy, at: (22, 18)", red: hammer, objective: Some((21, 18)), ..BRINK };
    let session = through_round(puzzle.open(), 2);
    let table = session.game().table();
    assert!(table.piece(BLUE).at().x <= 20.0);
    assert_eq!(table.score[Side::First], 1);
}

#[test]
fn returns_fire_when_it_has_a_shot_and_nowhere_to_go() {
    let answer = |blue, objective| {
        let red = &[r#"class: Medium, weapons: ["autocannon"], at: (9, 2)"#];
        let mut session = Puzzle { blue, red, objective, dice: &RED_FIRST, ..PLAIN }.open();
        session.play(Action::against(RED, Verb::Engage, BLUE).into(), Author::Human).unwrap();
        verb(advice(&session))
    };
    assert_eq!(answer(r#"class: Heavy, weapons: ["autocannon"], at: (9, 18)"#, Some((9, 18))), Some(Verb::ReturnFire));
    assert_eq!(answer(r#"class: Heavy, weapons: ["rotary-cannon"], at: (9, 18)"#, Some((9, 9))), None);
}

#[test]
fn overdrives_for_a_shove_but_not_for_nothing() {
    let answer = |blue| {
        let red = &["class: Heavy, at: (21, 12)", "class: Light, at: (2, 2)"];
        let mut session = Puzzle { blue, red, ..BRINK }.open();
        for unit in [BLUE, RED] {
            session.play(Action::plain(unit, Verb::Done).into(), Author::Human).unwrap();
        }
        assert_eq!(session.game().decision().unwrap().question, Question::Overdrive);
        verb(advice(&session))
    };
    let touching = r#"class: Heavy, weapons: ["impact-hammer"], at: (18.55, 12), facing: 90"#;
    assert_eq!(answer(touching), Some(Verb::Overdrive));
    assert_eq!(answer(r#"class: Heavy, weapons: ["impact-hammer"], at: (5, 30)"#), None);
}

#[test]
fn holds_a_blast_that_would_cost_a_friend_more_than_the_enemy() {
    let red = &[
        "class: Heavy, worn: (armor: 10, structure: 7), at: (11, 9)",
        r#"class: Heavy, weapons: ["autocannon", "rocket-pack"], at: (9, 2)"#,
    ];
    let mut session = Puzzle { blue: "class: Light, at: (9, 12)", red, dice: &RED_FIRST, ..PLAIN }.open();
    session.play(Action::against(UnitId(2), Verb::LockOn, BLUE).into(), Author::Human).unwrap();
    let Order::Act(engage) = advice(&session) else { panic!("it declined") };
    let shots = session.game().preview(&engage, &Forecast::default()).volley.unwrap().shots;
    assert_eq!(shots.iter().map(|shot| shot.weapon.as_str()).collect::<Vec<_>>(), ["Autocannon"]);
}

fn new_game(scenario: &str, seed: u64, players: BySide<Player>) -> Session {
    Session::new(load_scenario(scenario, &Options::default()).unwrap(), seed, &[], players)
}

fn played(scenario: &str, seed: u64, players: BySide<Player>) -> Session {
    let mut session = new_game(scenario, seed, players);
    Bot::play_out(&mut session);
    session
}

#[test]
fn a_fresh_bot_at_every_decision_plays_the_same_game() {
    for scenario in Shelf::Scenarios.ids_for(RulesetId::SteelRift) {
        let mut session = new_game(scenario, 9, BySide::both(Player::Veteran));
        while Bot::default().take_turn(&mut session) {}
        assert!(session == played(scenario, 9, session.players), "{scenario}");
    }
}

#[test]
fn beats_random_from_either_seat_in_nineteen_games_of_twenty() {
    const GAMES: usize = 8;
    let scenarios = Shelf::Scenarios.ids_for(RulesetId::SteelRift);
    let games = scenarios.iter().flat_map(|scenario| (0..GAMES).map(move |seed| (scenario, seed)));
    let not_won = games.filter(|(scenario, seed)| {
        let seat = Side::BOTH[seed % 2];
        let players = BySide::from_fn(|side| if side == seat { Player::Veteran } else { Player::Random });
        played(scenario, *seed as u64, players).game().table().outcome.unwrap().winner != Some(seat)
    });
    let not_won: Vec<_> = not_won.collect();
    assert!(20 * not_won.len() <= GAMES * scenarios.len(), "{not_won:?}");
}

#[test]
fn most_default_games_are_long_and_see_a_fall_and_acid_and_nobody_jumps_to_their_death() {
    let games: Vec<Session> =
        (0..80).map(|seed| played(DEFAULT_SCENARIO, seed, BySide::both(Player::Veteran))).collect();
    let seeing = |happens: fn(&Record) -> bool| games.iter().filter(|game| game.records().any(happens)).count();
    let (falls, acid_hits, long) = (seeing(is_fall), seeing(is_acid_hit), seeing(|record| record.round >= 4));
    assert!(falls >= 60 && acid_hits >= 52 && long >= 64, "{falls} falls, {acid_hits} acid hits, {long} long games");

    let steps = games.iter().flat_map(Session::history);
    let mut falling = steps.filter(|step| step.records.iter().any(is_fall));
    let shoved = |record: &Record| matches!(record.event, Event::Moved { gait: Gait::Shoved, .. });
    assert!(falling.all(|step| step.records.iter().any(shoved)));
}
