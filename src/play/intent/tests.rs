//! What clicks mean, on a real game with no window.

use crate::play::{Intent, Play, Pointer};
use farside_engine::files::{Options, Source, read_scenario};
use farside_engine::game::{BySide, Order, Player, Session, Status, UnitId, Verb};
use farside_engine::geometry::{Edge, Point};

const RIFLES: UnitId = UnitId(0);
const LIFT: UnitId = UnitId(1);
const GUNS: UnitId = UnitId(2);
const CARS: UnitId = UnitId(3);
const TANKS: UnitId = UnitId(4);

/// The first side's troops are off the table. Its tanks' main guns, and no others, reach both enemies.
const SCENARIO: &str = r#"Scenario(
    version: 1, name: "Test", ruleset: Dropzone, world: "earth", mission: "battle-royale",
    board: (
        tile: 8, rows: ["......", "......", "......", "......", "......", "......"],
        scenery: [(look: Building, at: (12, 34), shape: Oblong(5, 5), height: 4)],
    ),
    deployment: Edges(South),
    sides: [
        (name: "A", units: [
            (name: "Rifles", unit: "riflemen", models: 2, aboard: "Lift"),
            (name: "Lift", unit: "tiltrotor"),
            (name: "Guns", unit: "battle-tank", models: 3, at: (36, 30), facing: 0),
        ]),
        (name: "B", units: [
            (name: "Cars", unit: "scout-car", models: 2, at: (40, 10), facing: 180),
            (name: "Tanks", unit: "battle-tank", models: 3, at: (32, 9), facing: 180),
        ]),
    ],
)"#;

struct Hand {
    play: Play,
    intent: Intent,
}

impl Hand {
    fn new(dice: &[u8]) -> Self {
        Self::at(SCENARIO, dice)
    }

    /// The first side wins the initiative, and then `dice` are rolled.
    fn at(scenario: &str, dice: &[u8]) -> Self {
        let game = read_scenario(&Source::new("test", scenario), &Options::default()).unwrap();
        let session = Session::new(game, 1, &[&[6, 1], dice].concat(), BySide::both(Player::Human));
        let mut hand = Self { play: Play::begin(session), intent: Intent::default() };
        hand.settle();
        hand
    }

    fn settle(&mut self) {
        self.play.skip();
        self.intent.update(&self.play);
    }

    fn pick(&mut self, unit: UnitId) {
        self.intent.pick(unit, &self.play);
        self.settle();
    }

    fn click(&mut self, at: Point, unit: Option<UnitId>) {
        self.intent.pointer = Pointer { ground: Some(at), unit, anchor: None };
        self.settle();
        self.intent.commit(&mut self.play);
        self.settle();
    }

    fn click_on(&mut self, unit: UnitId) {
        self.click(self.play.shown.table().piece(unit).at(), Some(unit));
    }

    fn armed(&self) -> Option<(UnitId, Verb)> {
        self.intent.selected.zip(self.intent.verb)
    }
}

#[test]
fn an_air_drop_into_a_building_takes_a_click_for_each_step() {
    let mut hand = Hand::new(&[]);
    hand.pick(RIFLES);
    assert_eq!(hand.armed(), Some((LIFT, Verb::Land)));
    hand.click(Point::new(12.0, 40.0), None);
    assert_eq!(hand.armed(), Some((RIFLES, Verb::Disembark)));
    hand.click(Point::new(12.0, 36.4), None);
    assert_eq!(hand.play.shown.table().piece(RIFLES).post.and_then(|post| post.wall), Some(Edge::South));
    assert_eq!(hand.armed(), Some((LIFT, Verb::Move)));
    hand.click_on(LIFT);
    assert!(!hand.play.shown.table().piece(LIFT).has(Status::Landed));
    assert_eq!(hand.armed(), None, "Demolish alone is no reason to select a squad");
}

#[test]
fn ending_an_activation_is_confirmed_only_while_a_squad_has_not_acted() {
    let mut hand = Hand::new(&[]);
    hand.pick(LIFT);
    hand.click(Point::new(12.0, 40.0), None);
    hand.intent.decline(&mut hand.play);
    assert_eq!(hand.intent.doubt.take(), Some(Order::Decline));
    hand.click(Point::new(12.0, 36.4), None);
    hand.intent.decline(&mut hand.play);
    hand.settle();
    assert_eq!((&hand.intent.doubt, hand.play.progress.group), (&None, None));
}

#[test]
fn the_likelier_kill_is_offered_first_and_a_squad_that_has_fired_keeps_its_move() {
    let mut hand = Hand::new(&[1, 1, 1]);
    hand.pick(GUNS);
    assert_eq!(hand.intent.targets.iter().map(|odds| odds.target).collect::<Vec<_>>(), [CARS, TANKS]);
    hand.click_on(TANKS);
    assert_eq!(hand.armed(), Some((GUNS, Verb::Move)));
    assert!(hand.intent.targets.is_empty());
}

#[test]
fn a_salvo_is_one_line_of_the_short_log_and_every_roll_is_in_the_whole() {
    // Energy 10 against Armour 15 damages on 5+. One shot misses, one fails to damage, and one destroys a tank.
    let mut hand = Hand::new(&[1, 4, 2, 3, 5]);
    hand.pick(GUNS);
    hand.click_on(TANKS);
    let (log, faces) = (&hand.play.log, |entry: &crate::play::LogEntry| {
        entry.line.dice.iter().map(|die| die.face).collect::<Vec<_>>()
    });
    let last = log.digest.last().unwrap();
    assert_eq!(last.line.text, "Guns' Mast Cannon on Tanks, 3 shots: −1 DP, 1 destroyed");
    assert_eq!(faces(last), [1, 4, 3]);
    assert_eq!(log.whole.iter().flat_map(faces).collect::<Vec<_>>(), [6, 1, 1, 4, 2, 3, 5]);
}

#[test]
fn an_activation_ends_by_itself_once_nothing_is_left_and_undo_takes_back_its_last_order() {
    let mut hand = Hand::new(&[]);
    hand.pick(LIFT);
    for place in [Point::new(12.0, 40.0), Point::new(12.0, 36.4)] {
        hand.click(place, None);
        hand.intent.end_if_spent(&mut hand.play);
        assert!(hand.play.asking().is_some(), "the transport has yet to take off");
    }
    hand.click_on(LIFT);
    hand.intent.end_if_spent(&mut hand.play);
    hand.settle();
    assert_eq!(hand.play.progress.group, None);
    hand.play.take_back(Session::undo).unwrap();
    assert!(hand.play.shown.table().piece(LIFT).has(Status::Landed));
}

#[test]
fn return_fire_is_foreseen_with_the_odds_that_the_target_is_then_shown() {
    let duel = |facing: u16| {
        let scenario = format!(
            r#"Scenario(version: 1, name: "Test", ruleset: SteelRift, world: "earth", mission: "attrition",
            board: (tile: 12, rows: ["..", ".."]), deployment: Edges(South), sides: [
                (name: "A", units: [Hev(name: "A", class: Heavy, weapons: ["autocannon"], at: (12, 20), facing: 0)]),
                (name: "B", units: [Hev(name: "B", class: Heavy, weapons: ["laser"], at: (12, 8), facing: {facing})])])"#
        );
        let mut hand = Hand::at(&scenario, &[]);
        hand.pick(UnitId(0));
        hand.intent.pointer.unit = Some(UnitId(1));
        hand.settle();
        (hand.intent.proposal.clone().unwrap(), hand)
    };
    assert!(duel(0).0.riposte.is_none(), "a target that faces away cannot answer");
    let (proposal, mut hand) = duel(180);
    let (riposte, held) = (proposal.riposte.unwrap(), &proposal.preview.volley.unwrap().odds[0]);
    assert!(riposte.dealt.mean() < held.mean());
    hand.click_on(UnitId(1));
    let answer = hand.intent.proposal.unwrap().preview;
    assert_eq!(riposte.taken.as_ref(), answer.volley.unwrap().odds.first());
    assert!(answer.risks.iter().any(|risk| risk.text.ends_with(&riposte.dealt.to_string())), "{:?}", answer.risks);
}
