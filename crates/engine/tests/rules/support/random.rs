//! Legal orders, picked at random.

use super::SEED;
use farside_engine::files::{Source, save_text};
use farside_engine::game::{Action, Author, BySide, Game, Needs, Offer, Order, Player, Session};
use farside_engine::geometry::Point;
pub use rand::rngs::Xoshiro256PlusPlus as Generator;
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};

pub fn open(game: Game) -> Session {
    Session::new(game, SEED, &[], BySide::both(Player::Human))
}

pub fn complete(game: &Game, offer: Offer, rng: &mut Generator) -> Option<Action> {
    let Offer { unit, verb } = offer;
    match verb.needs() {
        Needs::Nothing => Some(Action::plain(unit, verb)),
        Needs::Spot => Some(Action::at(unit, verb, *game.spots(offer).choose(rng)?)),
        Needs::Target | Needs::Friend => Some(Action::against(unit, verb, *game.targets(offer).choose(rng)?)),
        Needs::Place => {
            let reach = game.reach(unit, verb).ok()?;
            let (bounds, mut share) = (reach.bounds(), |from: f64, to: f64| from + (to - from) * rng.random::<f64>());
            let wanted = Point::new(share(bounds.least.x, bounds.most.x), share(bounds.least.y, bounds.most.y));
            Some(Action::to(unit, verb, reach.safe(wanted).or_else(|| reach.anywhere())?.end(), None))
        }
    }
}

pub fn play_randomly(session: &mut Session, orders: usize, rng: &mut Generator) {
    for _ in 0..orders {
        let Some(decision) = session.game().decision() else { return };
        let mut offers = session.game().offers();
        offers.shuffle(rng);
        if decision.question.declining().is_some() && rng.random_bool(0.25) {
            offers.clear();
        }
        let action = offers.into_iter().find_map(|offer| complete(session.game(), offer, rng));
        session.play(action.map_or(Order::Decline, Order::Act), Author::Human).expect("some order is always legal");
    }
}

#[track_caller]
pub fn assert_saves(session: &Session) {
    let loaded = Source::new("save", save_text(session).unwrap()).session();
    assert!(loaded.unwrap_or_else(|problems| panic!("{problems}")) == *session, "the save differs");
}
