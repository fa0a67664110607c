//! The orders that a nation would do well to give. A bot gives them all; a person is shown them, with their reasons.

mod fleets;
mod spending;
mod standoff;
mod statecraft;

use crate::order::Order;
use crate::state::{Phase, Seat, Site, State};

/// What a point of destiny is worth in money, which buys ships point for point.
const DESTINY: f64 = 45.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub order: Order,
    /// What to do, in a few words.
    pub title: String,
    pub why: String,
    pub site: Option<Site>,
    /// Something is lost by ending the turn without it.
    pub pressing: bool,
}

impl Advice {
    fn new(order: Order, title: impl Into<String>, why: impl Into<String>) -> Self {
        Self { order, title: title.into(), why: why.into(), site: None, pressing: true }
    }

    fn at(self, site: impl Into<Site>) -> Self {
        Self { site: Some(site.into()), ..self }
    }

    fn pressing(self, pressing: bool) -> Self {
        Self { pressing, ..self }
    }
}

/// One nation's view of a campaign.
#[derive(Clone, Copy)]
struct Council<'a> {
    state: &'a State,
    seat: Seat,
}

/// Each is legal as things stand, though one may use up what another needs.
pub(crate) fn advise(state: &State, seat: Seat) -> Vec<Advice> {
    let council = Council { state, seat };
    let advice = match state.phase {
        Phase::Orders(_) => {
            let first = [council.answer(), council.peace(), council.war(), council.alliance(), council.landing()];
            let then = [council.refit(), council.spending(), council.envoy(), council.spies(), council.exploring()];
            first.into_iter().chain(then).flatten().chain(council.moves()).collect()
        }
        Phase::Standoff { site, sides, .. } => vec![council.stand_or_go(site, sides)],
        Phase::Invasion { .. } | Phase::Over(_) => Vec::new(),
    };
    advice.into_iter().filter(|advice| state.check(&advice.order).is_ok()).collect()
}

impl Council<'_> {
    fn may(&self, order: &Order) -> bool {
        self.state.check(order).is_ok()
    }

    fn is_at_war(&self) -> bool {
        self.state.has_enemies(self.seat)
    }
}

/// The item with the highest score. Of equals, the first.
fn best<T>(scored: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    scored.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}

/// "1 turn", "3 turns".
pub fn turns_in_words(turns: u32) -> String {
    format!("{turns} {}", if turns == 1 { "turn" } else { "turns" })
}
