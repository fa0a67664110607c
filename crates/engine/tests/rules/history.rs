//! Undo and rewind.

use crate::support::*;
use farside_engine::game::{Action, Author, Event, Order, Session, UndoError, UnitId, Verb};
use farside_engine::geometry::Point;

const A: UnitId = UnitId(0);
const B: UnitId = UnitId(2);

fn session() -> Session {
    let second = [target("Medium").facing(0.0), medium("D", 34.0, 2.0)];
    table(&[attacker("Medium", &["rocket-pack"]), medium("C", 2.0, 34.0)], &second).session(&FIRST_SIDE_WINS)
}

fn step_back() -> Order {
    Action::to(A, Verb::Move, Point::new(18.0, 26.0), None).into()
}

#[test]
fn undo_takes_back_one_whole_order_at_a_time() {
    let mut session = session();
    let opening = session.clone();
    session.play(step_back(), Author::Human).unwrap();
    let moved = session.clone();
    session.play(Action::against(A, Verb::LockOn, B).into(), Author::Human).unwrap();
    assert!(session.undo().is_ok() && session == moved);
    assert!(session.undo().is_ok() && session == opening);
    assert_eq!([session.undo(), session.rewind()], [Err(UndoError::Nothing); 2]);
}

#[test]
fn undo_takes_back_what_a_bot_did_since_unless_it_rolled() {
    let mut session = session();
    let opening = session.clone();
    session.play(Action::plain(A, Verb::Done).into(), Author::Human).unwrap();
    session.play(Action::to(B, Verb::Move, Point::new(18.0, 22.0), None).into(), Author::Machine).unwrap();
    let mut smashed = session.clone();
    assert!(session.undo().is_ok() && session == opening);
    smashed.play(Action::against(B, Verb::Smash, A).into(), Author::Machine).unwrap();
    assert_eq!(smashed.undo(), Err(UndoError::DiceSeen));
}

#[test]
fn a_rewind_goes_past_dice_is_logged_and_does_not_bring_them_back() {
    let mut session = session();
    let (opening, engage) = (session.game().clone(), Order::from(Action::against(A, Verb::Engage, B)));
    let first = rolled(session.play(engage.clone(), Author::Human).unwrap());
    assert_eq!(session.undo(), Err(UndoError::DiceSeen));
    assert!(session.rewind().is_ok() && *session.game() == opening);
    assert_eq!(session.records().last().unwrap().event, Event::Rewound { orders: 1 });
    assert_ne!(rolled(session.play(engage, Author::Human).unwrap()), first);
}

#[test]
fn the_note_of_a_rewind_survives_a_later_undo() {
    let mut session = session();
    session.play(step_back(), Author::Human).unwrap();
    session.play(Action::against(A, Verb::Engage, B).into(), Author::Human).unwrap();
    session.rewind().unwrap();
    session.undo().unwrap();
    assert_eq!(session.records().last().unwrap().event, Event::Rewound { orders: 1 });
}
