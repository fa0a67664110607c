//! Puzzles for one HE-V, each with one sensible answer.

use crate::puzzle::{BLUE, PLAIN, Puzzle, RED, RED_FIRST, advice, is_acid_hit, through_round, verb};
use farside_engine::board::Cover;
use farside_engine::environment::Forecast;
use farside_engine::game::{Action, Author, BySide, Order, Player, Question, Session, Side, UnitId, Verb, Volley};

fn takes_cover_from_a_bigger_gun(bot: Player) {
    let session = Puzzle {
        scenery: "(look: Building, kind: Blocking, at: (15, 24), shape: Oblong(5, 2), height: 4)",
        blue: "class: Medium, at: (22, 28)",
        red: &[r#"class: UltraHeavy, weapons: ["autocannon", "laser", "rocket-pack"], at: (20, 3)"#],
        ..PLAIN
    }
    .open(bot);
    let cover = |session: &Session| {
        let preview = session.game().preview(&Action::against(RED, Verb::Engage, BLUE), &Forecast::default());
        preview.volley.unwrap().sight.cover
    };
    assert_eq!(cover(&session), Cover::Open);
    assert!(cover(&through_round(session, 1)) >= Cover::Blocked);
}

fn walks_to_an_objective_and_holds_it(bot: Player) {
    let session = through_round(Puzzle { objective: Some((29, 24)), ..PLAIN }.open(bot), 5);
    assert_eq!(session.game().table().score, BySide([4, 0]));
}

const PLATFORMS: Puzzle = Puzzle { rules: &["floating-platforms"], ..PLAIN };
const CHASM: Puzzle = Puzzle { row: "......~~....", objective: Some((29, 18)), ..PLATFORMS };

fn jumps_a_gap_to_score(bot: Player) {
    let session = Puzzle { blue: r#"class: Medium, upgrades: ["jump-jets"], at: (9, 18)"#, ..CHASM }.open(bot);
    assert_eq!(through_round(session, 2).game().table().score, BySide([1, 0]));
}

fn does_not_jump_a_gap_that_is_too_wide(bot: Player) {
    let session = Puzzle { blue: r#"class: UltraHeavy, upgrades: ["jump-jets"], at: (16, 18)"#, ..CHASM }.open(bot);
    assert!(through_round(session, 5).game().table().piece(BLUE).alive());
}

fn leaves_the_path_of_acid_only_when_unarmoured(bot: Player) {
    // The cloud forms at 21,0 and drifts to 21,7, where it covers the near side of the objective.
    let acid = || Puzzle { rules: &["acid-clouds"], objective: Some((21, 13)), dice: &[1, 3, 6, 1], ..PLAIN };
    let bare = || Puzzle { blue: "class: Medium, worn: (armor: 8), at: (21, 12)", ..acid() }.open(bot);
    let mut idle = bare();
    idle.players = BySide::both(Player::Human);
    assert!(through_round(idle, 1).records().any(is_acid_hit));
    assert!(!through_round(bare(), 1).records().any(is_acid_hit));

    let armoured = through_round(Puzzle { blue: "class: Medium, at: (21, 12)", ..acid() }.open(bot), 1);
    assert!(armoured.game().table().piece(BLUE).at().y < 14.0);
}

const BRINK: Puzzle = Puzzle { row: "........~~~~", red: &["class: Heavy, at: (21, 12), facing: 180"], ..PLATFORMS };

fn goes_round_an_enemy_to_shove_it_off(bot: Player) {
    let mut session = Puzzle { blue: r#"class: Medium, weapons: ["impact-hammer"], at: (22, 19)"#, ..BRINK }.open(bot);
    session.play(advice(&session), Author::Machine).unwrap();
    let Order::Act(smash) = advice(&session) else { panic!("it declined") };
    let preview = session.game().preview(&smash, &Forecast::default());
    assert!(preview.volley.unwrap().odds[0].shove.unwrap().fatal);
}

fn keeps_back_from_an_edge_while_a_hammer_is_near(bot: Player) {
    let hammer = &[r#"class: Medium, weapons: ["impact-hammer"], at: (17, 18)"#];
    let puzzle = Puzzle { blue: "class: Heavy, at: (22, 18)", red: hammer, objective: Some((21, 18)), ..BRINK };
    let session = through_round(puzzle.open(bot), 2);
    let table = session.game().table();
    assert!(table.piece(BLUE).at().x <= 20.0);
    assert_eq!(table.score[Side::First], 1);
}

#[test]
fn the_rookie_returns_fire_when_it_has_a_shot_and_nowhere_to_go() {
    // It is a close call, which a fitted doctrine may make the other way.
    let bot = Player::Rookie;
    let answer = |blue, objective| {
        let red = &[r#"class: Medium, weapons: ["autocannon"], at: (9, 2)"#];
        let mut session = Puzzle { blue, red, objective, dice: &RED_FIRST, ..PLAIN }.open(bot);
        session.play(Action::against(RED, Verb::Engage, BLUE).into(), Author::Human).unwrap();
        verb(advice(&session))
    };
    assert_eq!(answer(r#"class: Heavy, weapons: ["autocannon"], at: (9, 18)"#, Some((9, 18))), Some(Verb::ReturnFire));
    assert_eq!(answer(r#"class: Heavy, weapons: ["rotary-cannon"], at: (9, 18)"#, Some((9, 9))), None);
}

fn overdrives_for_a_shove_but_not_for_nothing(bot: Player) {
    let answer = |blue| {
        let red = &["class: Heavy, at: (21, 12)", "class: Light, at: (2, 2)"];
        let mut session = Puzzle { blue, red, ..BRINK }.open(bot);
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

fn holds_a_blast_that_would_cost_a_friend_more_than_the_enemy(bot: Player) {
    let red = &[
        "class: Heavy, worn: (armor: 10, structure: 7), at: (11, 9)",
        r#"class: Heavy, weapons: ["autocannon", "rocket-pack"], at: (9, 2)"#,
    ];
    let mut session = Puzzle { blue: "class: Light, at: (9, 12)", red, dice: &RED_FIRST, ..PLAIN }.open(bot);
    session.play(Action::against(UnitId(2), Verb::LockOn, BLUE).into(), Author::Human).unwrap();
    let Order::Act(engage) = advice(&session) else { panic!("it declined") };
    let shots = session.game().preview(&engage, &Forecast::default()).volley.unwrap().shots;
    assert_eq!(shots.iter().map(|shot| shot.weapon.as_str()).collect::<Vec<_>>(), ["Autocannon"]);
}

/// Takes Blue's first order, and gives the preview of the attack that it then means to make.
fn attack_after_one_order(mut session: Session) -> Volley {
    session.play(advice(&session), Author::Machine).unwrap();
    let Order::Act(attack) = advice(&session) else { panic!("it declined") };
    session.game().preview(&attack, &Forecast::default()).volley.unwrap()
}

fn goes_behind_an_enemy_for_the_rear_shot(bot: Player) {
    // The rear gives each gun two more dice. Against a Defence of 6+, Lock On adds only a fifth to the damage.
    let blue = r#"class: Light, weapons: ["autocannon", "autocannon", "submunitions"], at: (9, 17)"#;
    let red = &[r#"class: UltraHeavy, weapons: ["autocannon"], at: (9, 12), facing: 180"#];
    let volley = attack_after_one_order(Puzzle { blue, red, ..PLAIN }.open(bot));
    assert!(volley.shots[0].dice.as_ref().unwrap().0.working().contains("from the rear"));
}

#[test]
fn the_veteran_and_the_ace_grab_the_objective_in_the_last_round_though_they_could_shoot() {
    [Player::Veteran, Player::Ace].into_iter().for_each(grabs_the_objective);
}

fn grabs_the_objective(bot: Player) {
    // It is 13 from the objective's edge, so it must both Move and Jump, and cannot fire.
    let blue = r#"class: Medium, weapons: ["autocannon"], upgrades: ["jump-jets"], at: (9, 30)"#;
    let mut session =
        Puzzle { blue, red: &["class: Heavy, at: (30, 24)"], objective: Some((9, 13)), ..PLAIN }.open(bot);
    let players = std::mem::replace(&mut session.players, BySide::both(Player::Human));
    session = through_round(session, 4);
    session.players = players;
    assert_eq!(through_round(session, 5).game().table().score, BySide([1, 0]));
}

fn finishes_a_crippled_gunner_before_it_scratches_a_whole_one(bot: Player) {
    let red = &[
        r#"class: Heavy, weapons: ["autocannon"], at: (9, 8), facing: 180"#,
        r#"class: Heavy, weapons: ["autocannon", "laser"], worn: (armor: 10, structure: 7), at: (15, 6), facing: 180"#,
    ];
    let mut session = Puzzle { blue: r#"class: Medium, weapons: ["autocannon"], at: (9, 18)"#, red, ..PLAIN }.open(bot);
    while session.game().decision().is_some_and(|due| due.side == Side::First) {
        session.play(advice(&session), Author::Machine).unwrap();
    }
    let mut orders = session.history().iter().filter_map(|step| step.order.as_ref());
    assert!(orders.any(|(_, order)| *order == Action::against(BLUE, Verb::Engage, UnitId(2)).into()));
}

fn herds_a_bare_enemy_into_the_path_of_acid(bot: Player) {
    // The cloud forms at 21,0 and drifts to 21,7, and so will reach as far south as 13.
    // Blue can get to either side of Red, and only a shove from the south sends it there.
    let (blue, red) = (
        r#"class: Heavy, weapons: ["impact-hammer"], at: (28, 17)"#,
        &["class: UltraHeavy, worn: (armor: 12), at: (21, 17), facing: 90"],
    );
    let session = Puzzle { blue, red, rules: &["acid-clouds"], dice: &[1, 3, 6, 1], ..PLAIN }.open(bot);
    let Some(shove) = attack_after_one_order(session).odds[0].shove else { panic!("it does not shove") };
    assert!(shove.to.distance(farside_engine::geometry::Point::new(21.0, 7.0)).0 <= 6.0 + 1.4, "{shove:?}");
}

fn jumps_a_gap_with_no_jets_where_gravity_is_very_low(bot: Player) {
    let puzzle = Puzzle { world: "luna", blue: "class: Light, at: (16, 18)", row: "......~.....", ..CHASM };
    assert_eq!(through_round(puzzle.open(bot), 2).game().table().score, BySide([1, 0]));
}

for_each_bot!(
    takes_cover_from_a_bigger_gun,
    walks_to_an_objective_and_holds_it,
    jumps_a_gap_to_score,
    does_not_jump_a_gap_that_is_too_wide,
    leaves_the_path_of_acid_only_when_unarmoured,
    goes_round_an_enemy_to_shove_it_off,
    keeps_back_from_an_edge_while_a_hammer_is_near,
    overdrives_for_a_shove_but_not_for_nothing,
    holds_a_blast_that_would_cost_a_friend_more_than_the_enemy,
    goes_behind_an_enemy_for_the_rear_shot,
    finishes_a_crippled_gunner_before_it_scratches_a_whole_one,
    herds_a_bare_enemy_into_the_path_of_acid,
    jumps_a_gap_with_no_jets_where_gravity_is_very_low,
);
