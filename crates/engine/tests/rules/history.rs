//! Undo, rewind and branches.

use crate::support::*;
use farside_engine::files::{Source, save_text};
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

#[test]
fn a_branch_from_any_step_is_logged_and_saves_loads_and_audits() {
    let mut session = session();
    let mut games = vec![session.game().clone()];
    for order in [step_back(), Action::against(A, Verb::Engage, B).into()] {
        session.play(order, Author::Human).unwrap();
        games.push(session.game().clone());
    }
    for (steps, kept) in [(0, 0), (1, 0), (2, 1), (3, 2), (99, 2)] {
        let branch = session.branch(steps, 7);
        assert_eq!(*branch.game(), games[kept]);
        assert_eq!(branch.records().last().unwrap().event, Event::Branched { orders: 2 - kept });
        assert_eq!(Source::new("branch", save_text(&branch).unwrap()).session().unwrap(), branch);
    }
}

#[test]
fn a_branch_rolls_neither_the_dice_that_were_seen_nor_those_to_come() {
    let engage =
        |mut session: Session| rolled(session.play(Action::against(A, Verb::Engage, B).into(), Author::Human).unwrap());
    let mut played = session();
    played.play(Action::against(A, Verb::Engage, B).into(), Author::Human).unwrap();
    let mut rewound = played.clone();
    rewound.rewind().unwrap();
    let rolls = [session(), rewound, played.branch(1, 0), played.branch(1, 1), session().branch(1, 0)].map(engage);
    for (index, roll) in rolls.iter().enumerate() {
        assert!(!rolls[..index].contains(roll), "{rolls:?}");
    }
}

#[test]
fn a_branch_keeps_the_notes_of_what_it_leaves_behind() {
    let mut session = session();
    session.play(Action::against(A, Verb::Engage, B).into(), Author::Human).unwrap();
    session.rewind().unwrap();
    let twice = session.branch(1, 1).branch(1, 2);
    let notes: Vec<_> = twice.history()[1..].iter().map(|step| step.records[0].event.clone()).collect();
    assert_eq!(notes, [Event::Rewound { orders: 1 }, Event::Branched { orders: 0 }, Event::Branched { orders: 0 }]);
}
