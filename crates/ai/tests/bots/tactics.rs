//! Puzzles about support assets, upgrades and missions, each with one sensible answer.

use farside_ai::Bot;
use farside_engine::files::{Options, Source, read_scenario};
use farside_engine::game::{
    Action, Aim, Author, BySide, Event, Health, Order, Player, Question, Ruling, Session, Side, Status, UnitId, Verb,
};
use farside_engine::geometry::Point;

const FIRST: UnitId = UnitId(0);
const SECOND: UnitId = UnitId(1);
const GUNNER: &str = r#"Hev(name: "Gunner", class: Heavy, weapons: ["autocannon", "autocannon"], at: (18, 4))"#;
const DUMMY: &str = r#"Hev(name: "Dummy", class: Heavy, at: (18, 10))"#;
/// It hides the two halves of the table from each other, but for 9 in at each end.
const WALL: &str = "(look: Building, kind: Blocking, at: (18, 18), shape: Oblong(18, 2), height: 8)";

/// A flat 36 in table. The bot plays Blue, from the south, and goes first.
struct Puzzle {
    mission: &'static str,
    scenery: &'static str,
    objective: Option<(u8, u8)>,
    blue: &'static [&'static str],
    red: &'static [&'static str],
}

const PLAIN: Puzzle = Puzzle { mission: "objectives", scenery: "", objective: None, blue: &[], red: &[DUMMY] };

impl Puzzle {
    fn open(self, bot: Player) -> Session {
        let Self { mission, scenery, .. } = self;
        let (rows, blue, red) = (vec![".".repeat(12); 12], self.blue.join(","), self.red.join(","));
        let objective = self.objective.map_or(String::new(), |at| format!("(name: \"Goal\", at: {at:?})"));
        let text = format!(
            r#"Scenario(version: 1, name: "Puzzle", ruleset: SteelRift, world: "earth", mission: "{mission}",
                board: (tile: 3, rows: {rows:?}, scenery: [{scenery}]), objectives: [{objective}],
                deployment: Edges(South), sides: [(name: "Blue", units: [{blue}]), (name: "Red", units: [{red}])])"#
        );
        let game =
            read_scenario(&Source::new("puzzle", text), &Options::default()).unwrap_or_else(|bad| panic!("{bad}"));
        Session::new(game, 1, &[6, 1], BySide([bot, Player::Human]))
    }
}

fn after(mut session: Session, orders: impl IntoIterator<Item = impl Into<Order>>) -> Session {
    for order in orders {
        session.play(order.into(), Author::Human).unwrap();
    }
    session
}

fn advice(session: &Session) -> Order {
    Bot::default().choose(session.players[Side::First], session.game(), 0).unwrap()
}

/// Plays to the end of a round, with Red doing nothing, and gives the bot's orders.
fn through_round(session: &mut Session, round: u8) -> Vec<Action> {
    let mut given = Vec::new();
    while let Some(decision) = session.game().decision().filter(|_| session.game().table().round <= round) {
        let order = match decision.side {
            Side::First => advice(session),
            _ if decision.question.declining().is_some() => Order::Decline,
            _ => Action::plain(session.game().offers()[0].unit, Verb::Done).into(),
        };
        if let (Side::First, Order::Act(action)) = (decision.side, &order) {
            given.push(action.clone());
        }
        session.play(order, Author::Machine).unwrap();
    }
    given
}

fn verbs_through_round(mut session: Session, round: u8) -> Vec<Verb> {
    through_round(&mut session, round).into_iter().map(|action| action.verb).collect()
}

fn mine(side: Side, x: f64, y: f64) -> [Ruling; 1] {
    [Ruling::AddMine { side, at: Point::new(x, y) }]
}

fn flies_ultra_lights_to_an_objective_and_musters_them_to_outweigh_its_holder(bot: Player) {
    let blue = &[
        r#"Support(name: "Lift", kind: "las-wing-transport", at: (18, 30),
            models: [(kind: "ul-transport"), (kind: "ul-transport"), (kind: "ul-transport")])"#,
        r#"Support(name: "Load", kind: "ultra-lights", aboard: "Lift")"#,
    ];
    let red = &[r#"Support(name: "Fort", kind: "heavy-tanks", at: (10, 6),
        models: [(kind: "direct-fire"), (kind: "direct-fire")])"#];
    let mut session = Puzzle { blue, red, objective: Some((7, 6)), ..PLAIN }.open(bot);
    through_round(&mut session, 4);
    let table = session.game().table();
    assert!(table.piece(SECOND).deployed && table.score[Side::First] > 0, "{:?}", table.score);
}

const OUTPOST: &[&str] = &[r#"Support(name: "Fort", kind: "infantry-outpost", at: (18, 30), models: [
    (kind: "bunker", weapons: ["missile-pack"], carries: ["anti-tank", "anti-tank", "rifle"]),
    (kind: "bunker", weapons: ["missile-pack"])])"#];

fn musters_infantry_to_fire_on_an_enemy_in_range(bot: Player) {
    let red = &[r#"Hev(name: "Dummy", class: Heavy, at: (18, 22))"#];
    let orders = through_round(&mut Puzzle { blue: OUTPOST, red, ..PLAIN }.open(bot), 1);
    let infantry: Vec<_> = orders.iter().filter(|order| order.unit == UnitId(2)).map(|order| order.verb).collect();
    assert_eq!(infantry, [Verb::Muster, Verb::Engage]);
}

fn digs_infantry_in_under_guns_that_it_cannot_reach(bot: Player) {
    let red = &[r#"Hev(name: "Gunner", class: UltraHeavy, at: (18, 4),
        weapons: ["autocannon", "autocannon", "aa-cannon"])"#];
    let infantry = UnitId(2);
    let muster = Action::to(infantry, Verb::Muster, Point::new(18.0, 28.0), None);
    let session = after(Puzzle { blue: OUTPOST, red, ..PLAIN }.open(bot), [muster]);
    assert_eq!(advice(&session), Action::plain(infantry, Verb::DigIn).into());
}

fn walks_a_designator_into_sight_and_calls_a_strike(bot: Player) {
    let blue = &[
        r#"Hev(name: "Eye", class: Light, upgrades: ["target-designator"], at: (14, 21))"#,
        r#"Support(name: "Beam", kind: "orbital-laser")"#,
    ];
    assert!(verbs_through_round(Puzzle { blue, scenery: WALL, ..PLAIN }.open(bot), 1).contains(&Verb::Strike));
}

fn fires_over_a_wall_through_a_spotter(bot: Player) {
    let blue = &[
        r#"Hev(name: "Eye", class: Light, upgrades: ["target-designator"], at: (4, 14))"#,
        r#"Hev(name: "Gun", class: UltraHeavy, weapons: ["howitzer"], at: (18, 22))"#,
    ];
    let mut session = Puzzle { blue, scenery: WALL, ..PLAIN }.open(bot);
    through_round(&mut session, 1);
    assert!(session.records().any(|record| record.event == Event::Spotted { unit: SECOND, spotter: FIRST }));
}

fn mines_the_objective_that_an_enemy_is_coming_to(bot: Player) {
    let blue = &[r#"Hev(name: "Sapper", class: Light, upgrades: ["mine-drone-carrier"], at: (8, 28))"#];
    let mut session = Puzzle { blue, objective: Some((8, 18)), ..PLAIN }.open(bot);
    through_round(&mut session, 1);
    let table = session.game().table();
    assert!(table.tokens[0].at.distance(table.stage.objectives[0].at).0 <= 4.0);
}

fn takes_an_objective_from_the_side_that_is_not_mined(bot: Player) {
    let blue = &[r#"Hev(name: "Scout", class: Light, at: (18, 28))"#];
    let red = &[r#"Hev(name: "Dummy", class: Heavy, at: (2, 2))"#];
    let session = Puzzle { blue, red, objective: Some((18, 20)), ..PLAIN }.open(bot);
    let mut session = after(session, mine(Side::Second, 18.0, 23.5));
    through_round(&mut session, 2);
    assert!(!session.records().any(|record| matches!(record.event, Event::MinesTripped { .. })));
    assert_eq!(session.game().table().score[Side::First], 1);
}

fn sweeps_a_mine_that_lies_on_its_objective(bot: Player) {
    let blue = &[r#"Hev(name: "Sweeper", class: Heavy, weapons: ["rotary-cannon"],
        upgrades: ["mine-tracking-munitions"], at: (18, 33))"#];
    let session = Puzzle { blue, objective: Some((18, 23)), scenery: WALL, ..PLAIN }.open(bot);
    assert!(verbs_through_round(after(session, mine(Side::Second, 18.0, 23.0)), 1).contains(&Verb::Sweep));
}

fn sets_off_a_mine_unless_a_friend_would_suffer_more(bot: Player) {
    let answer = |blue| {
        let session = after(
            Puzzle { blue, red: &[r#"Hev(name: "Foe", class: Light, at: (18, 10))"#], ..PLAIN }.open(bot),
            mine(Side::First, 18.0, 20.0),
        );
        let walk = Action::to(SECOND, Verb::Move, Point::new(18.0, 17.0), None);
        let session = after(session, [Action::plain(FIRST, Verb::Done), walk]);
        assert!(matches!(session.game().decision().unwrap().question, Question::Mine { .. }));
        advice(&session)
    };
    assert_eq!(
        answer(&[r#"Hev(name: "Far", class: Heavy, at: (18, 30))"#]),
        Action::plain(FIRST, Verb::Detonate).into()
    );
    let frail = &[r#"Hev(name: "Near", class: Heavy, worn: (armor: 10, structure: 7), at: (21, 17))"#];
    assert_eq!(answer(frail), Order::Decline);
}

const TRUCKS: &str = r#"Support(name: "Trucks", kind: "support-vehicles", at: (18, 30),
    models: [(kind: "command"), (kind: "resupply"), (kind: "targeting"), (kind: "obscuration")])"#;

fn repairs_screens_and_marks_in_one_support_order(bot: Player) {
    let blue = &[TRUCKS, r#"Hev(name: "Hurt", class: UltraHeavy, weapons: ["autocannon"], at: (18, 34))"#];
    let health = Health { armor: 2, structure: 10 };
    let session = Puzzle { blue, red: &[GUNNER], ..PLAIN }.open(bot);
    let mut session = after(session, [Ruling::SetHealth { unit: SECOND, model: 0, health }]);
    session = after(session, [Action::plain(SECOND, Verb::Done), Action::plain(UnitId(2), Verb::Done)]);
    let verbs = verbs_through_round(session, 1);
    assert!([Verb::Repair, Verb::Screen, Verb::Guide].iter().all(|verb| verbs.contains(verb)), "{verbs:?}");
}

fn commands_a_friend_that_has_acted_onto_an_objective(bot: Player) {
    let blue = &[TRUCKS, r#"Hev(name: "Slow", class: UltraHeavy, at: (5, 12))"#];
    let idle = [FIRST, UnitId(2), SECOND].map(|unit| Action::plain(unit, Verb::Done));
    let mut session = after(Puzzle { blue, objective: Some((5, 6)), ..PLAIN }.open(bot), [Ruling::Dice(vec![6, 1])]);
    session = after(after(session, idle), [SECOND, UnitId(2)].map(|unit| Action::plain(unit, Verb::Done)));
    let orders = through_round(&mut session, 2);
    assert!(orders.contains(&Action::against(FIRST, Verb::Command, SECOND)));
    assert_eq!(session.game().table().score[Side::First], 1);
}

fn vents_to_fire_a_draining_gun_but_not_for_nothing(bot: Player) {
    let verbs = |blue| {
        let redline = Ruling::Mark { unit: FIRST, status: Status::Redline, on: true };
        verbs_through_round(after(Puzzle { blue, ..PLAIN }.open(bot), [redline]), 1)
    };
    let laser = &[r#"Hev(name: "Hot", class: Heavy, weapons: ["laser"], upgrades: ["coolant-tanks"], at: (18, 30))"#];
    assert!([Verb::Vent, Verb::Engage].iter().all(|verb| verbs(laser).contains(verb)));
    let cannon =
        &[r#"Hev(name: "Hot", class: Heavy, weapons: ["autocannon"], upgrades: ["coolant-tanks"], at: (18, 30))"#];
    assert!(!verbs(cannon).contains(&Verb::Vent));
}

fn first_round(bot: Player, blue: &'static [&'static str]) -> Vec<Verb> {
    verbs_through_round(Puzzle { blue, ..PLAIN }.open(bot), 1)
}

fn boosts_only_when_a_move_falls_short(bot: Player) {
    let far =
        &[r#"Hev(name: "Axe", class: Medium, weapons: ["plasma-blade"], upgrades: ["nitro-boost"], at: (18, 25))"#];
    assert_eq!(first_round(bot, far), [Verb::Boost, Verb::Smash]);
    let near =
        &[r#"Hev(name: "Axe", class: Medium, weapons: ["plasma-blade"], upgrades: ["nitro-boost"], at: (18, 14))"#];
    assert_eq!(first_round(bot, near), [Verb::Move, Verb::Smash]);
}

fn moves_dashes_and_smashes_twice(bot: Player) {
    let blue = &[r#"Hev(name: "Axe", class: Medium, weapons: ["plasma-blade"],
        upgrades: ["directional-thruster", "high-speed-servos"], at: (18, 23.5))"#];
    assert_eq!(first_round(bot, blue), [Verb::Move, Verb::Dash, Verb::Smash, Verb::Smash]);
}

fn smashes_with_reach_an_enemy_that_it_cannot_touch(bot: Player) {
    let blue = &[r#"Hev(name: "Pole", class: Heavy, weapons: ["mega-glaive"], at: (18, 22))"#];
    assert_eq!(first_round(bot, blue), [Verb::Move, Verb::Smash]);
}

fn plows_and_moves_to_cover_twice_the_ground(bot: Player) {
    let blue = &[r#"Hev(name: "Dozer", class: Heavy, upgrades: ["tracked"], at: (5, 33))"#];
    let verbs = verbs_through_round(Puzzle { blue, objective: Some((5, 5)), ..PLAIN }.open(bot), 1);
    assert!(verbs.contains(&Verb::Plow) && verbs.contains(&Verb::Move), "{verbs:?}");
}

fn hunkers_down_on_its_objective_under_fire(bot: Player) {
    let blue = &[r#"Hev(name: "Crab", class: Heavy, upgrades: ["multi-limbed"], at: (18, 26))"#];
    let session = Puzzle { blue, red: &[GUNNER], objective: Some((18, 26)), ..PLAIN }.open(bot);
    assert!(verbs_through_round(session, 1).contains(&Verb::Hunker));
}

fn posts_a_squadron_round_its_target_to_smash(bot: Player) {
    let blue = &[r#"Support(name: "Pack", kind: "ultra-lights", pod: "launch-gear", at: (18, 16),
        models: [(kind: "pyro"), (kind: "brawler"), (kind: "brawler")])"#];
    let orders = through_round(&mut Puzzle { blue, ..PLAIN }.open(bot), 1);
    assert!(matches!(&orders[0].aim, Aim::Place { posts, .. } if posts.len() == 2), "{orders:?}");
    assert_eq!(orders[1].verb, Verb::Smash);
}

fn spreads_out_to_hold_the_quarters(bot: Player) {
    let blue = &[
        r#"Hev(name: "One", class: Medium, at: (4, 32))"#,
        r#"Hev(name: "Two", class: Medium, at: (8, 32))"#,
        r#"Hev(name: "Three", class: Medium, at: (12, 32))"#,
    ];
    let red = &[r#"Hev(name: "Dummy", class: Heavy, at: (30, 6))"#];
    let mut session = Puzzle { blue, red, mission: "quarters", ..PLAIN }.open(bot);
    through_round(&mut session, 2);
    assert_eq!(session.game().table().score, BySide([3, 1]));
}

fn hunts_down_a_hidden_enemy_in_attrition(bot: Player) {
    let blue = &[r#"Hev(name: "Hunter", class: Medium, weapons: ["autocannon", "rotary-cannon"], at: (18, 34))"#];
    let red = &[r#"Hev(name: "Prey", class: Heavy, worn: (armor: 10, structure: 6), at: (18, 14))"#];
    let mut session = Puzzle { blue, red, mission: "attrition", scenery: WALL, ..PLAIN }.open(bot);
    through_round(&mut session, 5);
    assert_eq!(session.game().table().score, BySide([40, 0]));
}

for_each_bot!(
    flies_ultra_lights_to_an_objective_and_musters_them_to_outweigh_its_holder,
    musters_infantry_to_fire_on_an_enemy_in_range,
    digs_infantry_in_under_guns_that_it_cannot_reach,
    walks_a_designator_into_sight_and_calls_a_strike,
    fires_over_a_wall_through_a_spotter,
    mines_the_objective_that_an_enemy_is_coming_to,
    takes_an_objective_from_the_side_that_is_not_mined,
    sweeps_a_mine_that_lies_on_its_objective,
    sets_off_a_mine_unless_a_friend_would_suffer_more,
    repairs_screens_and_marks_in_one_support_order,
    commands_a_friend_that_has_acted_onto_an_objective,
    vents_to_fire_a_draining_gun_but_not_for_nothing,
    boosts_only_when_a_move_falls_short,
    moves_dashes_and_smashes_twice,
    smashes_with_reach_an_enemy_that_it_cannot_touch,
    plows_and_moves_to_cover_twice_the_ground,
    hunkers_down_on_its_objective_under_fire,
    posts_a_squadron_round_its_target_to_smash,
    spreads_out_to_hold_the_quarters,
    hunts_down_a_hidden_enemy_in_attrition,
);
