//! The referee's changes: what each does, and that it is logged, undone, saved and refused cleanly.

use crate::support::*;
use farside_engine::environment::MarkerId;
use farside_engine::files::{catalog, load_rule};
use farside_engine::game::{
    Action, Author, Event, Health, Order, Question, Recruits, Ruling, Session, Side, Status, TokenId, UnitId, Verb,
    narrate,
};
use farside_engine::geometry::{Bearing, Point};
use farside_engine::steel_rift::{Design, Hev};

const A: UnitId = UnitId(0);
const SQUADRON: UnitId = UnitId(1);
const PASSENGERS: UnitId = UnitId(2);
const STRIKE: UnitId = UnitId(3);
const B: UnitId = UnitId(4);
const D: UnitId = UnitId(5);

fn scene() -> Session {
    let first = [
        attacker("Medium", &["mag-tether"]),
        assault("S", ["ifv>rifle>recon", "aa", "aa", "aa"]).at(8.0, 30.0),
        stock_asset("O", "orbital-laser"),
    ];
    let second = [target("Medium").weapons(&["submunitions"]), medium("D", 34.0, 2.0)];
    table(&first, &second).void(30..36, 30..36).mission("attrition").session(&FIRST_SIDE_WINS)
}

fn recruits(kind: &str) -> Recruits {
    let design = match catalog().support_assets().find(|asset| asset.id.as_str() == kind) {
        Some(asset) => Design::Support(catalog().stock_asset(asset, "A")),
        None => Design::Hev(Hev { name: "A".into(), weapons: vec![kind.to_owned().into()], ..Hev::default() }),
    };
    Recruits::SteelRift(catalog().appraise(&design).recruits)
}

pub fn add(side: Side, kind: &str, x: f64, y: f64) -> Ruling {
    Ruling::Add { side, recruits: recruits(kind), at: Point::new(x, y) }
}

pub fn hazard(rule: &str, x: f64, y: f64) -> Ruling {
    Ruling::AddHazard { rule: Box::new(load_rule(rule).unwrap()), at: Point::new(x, y) }
}

pub fn place(unit: UnitId, model: Option<usize>, x: f64, y: f64) -> Ruling {
    Ruling::Place { unit, model, to: Point::new(x, y) }
}

pub fn health(unit: UnitId, model: usize, armor: u8, structure: u8) -> Ruling {
    Ruling::SetHealth { unit, model, health: Health { armor, structure } }
}

#[track_caller]
fn give(session: &mut Session, order: impl Into<Order>) {
    if let Err(refusal) = session.play(order.into(), Author::Human) {
        panic!("refused: {}", refusal.explain(session.game().table()));
    }
}

/// Gives a ruling, which must be logged, save, and undo exactly.
#[track_caller]
fn rule(session: &mut Session, ruling: Ruling) -> Play {
    let before = session.clone();
    give(session, ruling);
    let last = session.history().last().unwrap().records.clone();
    assert_says(narrate(&last[0], session.game().table()).unwrap().text, "The referee ");
    assert_saves(session);
    let mut undone = session.clone();
    assert!(undone.undo().is_ok() && undone == before, "undo differs");
    Play { game: session.game().clone(), last }
}

#[test]
fn the_referee_moves_and_turns_a_unit_or_one_model_and_it_costs_no_order() {
    let session = &mut scene();
    assert_near(rule(session, place(A, None, 3.0, 3.0)).at("A"), 3.0, 3.0);
    assert_eq!(rule(session, Ruling::Face { unit: A, facing: Bearing::new(77.0) }).facing("A").degrees(), 77.0);
    let whole = rule(session, place(SQUADRON, None, 26.0, 12.0)).places("S");
    assert!(whole.iter().all(|at| at.distance(Point::new(26.0, 12.0)).0 <= 4.0));
    let play = rule(session, place(SQUADRON, Some(2), 10.0, 10.0));
    assert_eq!(play.places("S"), [whole[0], whole[1], Point::new(10.0, 10.0), whole[3]]);
    assert_eq!(rule(session, place(PASSENGERS, None, 10.0, 20.0)).places("S-A").len(), 2);
    assert_eq!((play.due(), play.game.orders_left(A)), (Some((Side::First, Question::Activate)), 2));
}

#[test]
fn the_referee_changes_damage_and_markers_and_the_rules_follow() {
    let session = &mut scene();
    assert_eq!(rule(session, health(A, 0, 3, 4)).allowance("A", Verb::Move), Some(9.0));
    for status in Status::all(farside_engine::RulesetId::SteelRift).to_vec() {
        assert!(rule(session, Ruling::Mark { unit: A, status, on: true }).has("A", status));
        assert!(!rule(session, Ruling::Mark { unit: A, status, on: false }).has("A", status));
    }
    assert_eq!(rule(session, Ruling::SetScore { side: Side::Second, points: 7 }).game.table().score.0, [0, 7]);
}

#[test]
fn a_removed_unit_scores_for_the_enemy_until_it_is_brought_back_near_where_it_was() {
    let session = &mut scene();
    assert_eq!(rule(session, Ruling::Remove(B)).game.table().score.0, [30, 0]);
    rule(session, place(A, None, 18.0, 18.0));
    let play = rule(session, health(B, 0, 1, 1));
    assert!((2.0 - 1e-6..3.0).contains(&play.at("B").distance(play.at("A")).0));
    assert_eq!((play.health("B"), play.game.table().score.0), ((1, 1), [0, 0]));
}

#[test]
fn a_model_that_was_lost_aboard_comes_back_beside_its_squadron() {
    let session = &mut scene();
    rule(session, health(PASSENGERS, 1, 0, 0));
    rule(session, place(PASSENGERS, None, 26.0, 20.0));
    let places = rule(session, health(PASSENGERS, 1, 0, 2)).places("S-A");
    assert!(places[0].distance(places[1]).0 <= 4.0, "{places:?}");
}

#[test]
fn an_added_unit_gets_a_free_name_and_takes_its_turn() {
    let session = &mut scene();
    assert!(rule(session, add(Side::First, "autocannon", 26.0, 24.0)).may("A2", Verb::Engage));
    let play = rule(session, add(Side::First, "infantry-outpost", 8.0, 10.0));
    assert!(play.may("A-2", Verb::Engage) && play.may("A-B", Verb::Muster));
    give(session, Action::plain(play.id("A-1"), Verb::Done));
    assert_eq!(session.game().decision().unwrap().unit, Some(play.id("A-2")));
}

#[test]
fn an_added_hazard_brings_its_rule_into_force_and_can_be_moved_and_removed() {
    let session = &mut scene();
    let play = rule(session, hazard("tornadoes", 26.0, 24.0));
    assert_says(play.refusal(play.to("A", Verb::Move, 26.0, 24.0)), "tornado");
    assert_eq!(rule(session, hazard("tornadoes", 8.0, 8.0)).game.table().stage.rules.len(), 2);
    let moved = rule(session, Ruling::MoveHazard { marker: MarkerId(0), to: Point::new(26.0, 8.0) });
    assert!(moved.can_go("A", Verb::Move, 26.0, 24.0));
    assert_eq!(rule(session, Ruling::RemoveHazard(MarkerId(1))).game.table().markers.len(), 1);
}

#[test]
fn fixed_dice_are_rolled_next_and_undo_brings_back_those_that_they_replaced() {
    let session = &mut scene();
    rule(session, Ruling::Dice(vec![1, 2, 6, 5]));
    rule(session, Ruling::Dice(vec![6; 9]));
    rule(session, Ruling::Dice(Vec::new()));
    assert_eq!(session.scripted_dice_left(), 0);
    (0..2).for_each(|_| session.undo().unwrap());
    give(session, Action::against(A, Verb::Engage, B));
    assert_eq!(rolled(session.play(Order::Decline, Author::Human).unwrap()), [1, 2, 6]);
    assert_eq!((session.scripted_dice_left(), session.game().table().links.len()), (1, 1));
    assert_eq!(rule(session, Ruling::Release(B)).game.table().links, []);
}

#[test]
fn a_bad_ruling_is_refused_with_its_cause_and_changes_nothing() {
    let session = &mut scene();
    for ruling in [Ruling::Remove(D), health(SQUADRON, 0, 0, 0), hazard("tornadoes", 30.0, 8.0)] {
        rule(session, ruling);
    }
    let before = session.clone();
    for (ruling, cause) in [
        (Ruling::Remove(UnitId(99)), "no such unit"),
        (Ruling::Remove(D), "is destroyed"),
        (place(A, None, 18.0, 19.0), "B is in the way"),
        (place(A, None, 33.0, 33.0), "no ground"),
        (place(A, None, f64::NAN, 3.0), "off the table"),
        (place(A, Some(1), 3.0, 3.0), "no such model"),
        (place(SQUADRON, Some(0), 3.0, 3.0), "model 1 is destroyed"),
        (place(STRIKE, None, 3.0, 3.0), "never comes on"),
        (Ruling::Face { unit: A, facing: Bearing::new(f64::NAN) }, "not an angle"),
        (health(A, 0, 9, 6), "more than"),
        (health(A, 1, 1, 1), "no such model"),
        (health(D, 0, 0, 0), "destroyed already"),
        (health(PASSENGERS, 0, 0, 1), "nowhere to come back to"),
        (add(Side::First, "laser", 18.0, 18.0), "B is in the way"),
        (add(Side::First, "orbital-laser", f64::INFINITY, 0.0), "off the table"),
        (Ruling::Add { side: Side::First, recruits: Recruits::SteelRift(vec![]), at: Point::default() }, "not a unit"),
        (hazard("low-gravity", 3.0, 3.0), "no marker"),
        (hazard("tornadoes", -1.0, 3.0), "off the table"),
        (Ruling::MoveHazard { marker: MarkerId(0), to: Point::new(3.0, 37.0) }, "off the table"),
        (Ruling::RemoveHazard(MarkerId(5)), "no such hazard"),
        (Ruling::AddMine { side: Side::First, at: Point::new(33.0, 33.0) }, "clear ground"),
        (Ruling::RemoveToken(TokenId(0)), "no such token"),
        (Ruling::Dice(vec![1, 7]), "from 1 to 6"),
        (Ruling::Dice(vec![1; 201]), "at most 200"),
    ] {
        let refusal = session.play(ruling.into(), Author::Human).err().unwrap_or_else(|| panic!("allowed: {cause}"));
        assert_says(refusal.explain(before.game().table()), cause);
        assert!(*session == before, "{cause}");
    }
}

/// Carries on, and says what is asked next.
#[track_caller]
fn carry_on(session: &mut Session) -> Option<(Side, Question)> {
    assert_eq!(session.game().decision().unwrap().question, Question::CarryOn);
    give(session, Order::Decline);
    session.game().decision().map(|decision| (decision.side, decision.question))
}

#[test]
fn removing_the_active_unit_ends_its_activation() {
    let session = &mut scene();
    give(session, Action::against(A, Verb::LockOn, B));
    rule(session, Ruling::Remove(A));
    assert_eq!(carry_on(session), Some((Side::Second, Question::Activate)));
}

#[test]
fn removing_either_party_to_a_return_fire_question_calls_the_shots_off() {
    for (unit, next) in [(A, (Side::Second, Question::Activate)), (B, (Side::First, Question::NextOrder))] {
        let session = &mut scene();
        give(session, Action::against(A, Verb::Engage, B));
        rule(session, Ruling::Remove(unit));
        assert_eq!(carry_on(session), Some(next));
        assert!(!session.records().any(|record| matches!(record.event, Event::Attacked { .. })));
    }
}

#[test]
fn removing_a_tripped_mine_or_the_unit_that_tripped_it_drops_the_question() {
    let session = &mut scene();
    rule(session, Ruling::AddMine { side: Side::Second, at: Point::new(22.0, 24.0) });
    give(session, Action::against(A, Verb::LockOn, B));
    assert!(matches!(rule(session, Ruling::Dice(vec![1])).question(), Some(Question::Mine { .. })));
    assert_eq!(rule(&mut session.clone(), Ruling::RemoveToken(TokenId(0))).question(), Some(Question::NextOrder));
    rule(session, Ruling::Remove(A));
    assert_eq!(carry_on(session), Some((Side::Second, Question::Activate)));
}

#[test]
fn removing_a_sides_last_unit_ends_the_game_only_once_the_referee_carries_on() {
    let session = &mut scene();
    rule(session, Ruling::Remove(B));
    rule(session, Ruling::Remove(D));
    let replaced = rule(&mut session.clone(), add(Side::Second, "laser", 3.0, 3.0));
    assert_eq!(replaced.due(), Some((Side::First, Question::Activate)));
    assert_eq!(carry_on(session), None);
    assert_eq!(session.game().table().outcome.unwrap().winner, Some(Side::First));
    assert!(session.play(health(B, 0, 1, 1).into(), Author::Human).is_err());
}

fn deploying() -> Session {
    duel(hev("A", "Medium"), hev("B", "Medium"))
        .void(0..36, 30..36)
        .tiles('.', 17..19, 30..32)
        .session(&FIRST_SIDE_WINS)
}

#[test]
fn at_deployment_the_referee_may_place_a_unit_or_remove_a_side() {
    let session = &mut deploying();
    rule(session, place(A, None, 18.0, 18.0));
    assert_eq!(carry_on(session), Some((Side::Second, Question::Deploy)));
    let session = &mut deploying();
    rule(session, Ruling::Remove(A));
    assert_eq!(carry_on(session), None);
}

#[test]
fn a_ruling_may_not_take_the_last_room_to_deploy() {
    let play = Play { game: deploying().game().clone(), last: Vec::new() };
    assert_says(play.refusal(hazard("tornadoes", 18.0, 31.0)), "no room to deploy");
}
