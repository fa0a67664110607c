//! The order of a turn: each nation's orders, then arrivals, fleet battles, landings, and the reckoning.

use super::Resolver;
use crate::event::Event;
use crate::state::Seat;

impl Resolver<'_> {
    pub(super) fn close_orders(&mut self, seat: Seat) {
        self.emit(Event::OrdersClosed { seat });
        let next = self.state.living().find(|next| *next > seat);
        if let Some(seat) = next {
            return self.emit(Event::OrdersOpened { seat });
        }
        self.bring_in_convoys();
        self.carry_on();
    }

    /// Goes on with the end of the turn, as far as the next decision.
    pub(super) fn carry_on(&mut self) {
        if let Some((site, sides)) = self.state.next_standoff() {
            return self.emit(Event::FleetsMet { site, sides });
        }
        while let Some(landing) = self.state.landings.first().copied() {
            if self.land(landing) {
                return;
            }
        }
        self.raid_outposts();
        self.state.living().collect::<Vec<_>>().into_iter().for_each(|seat| self.earn(seat));
        self.work_envoys();
        self.work_spies();
        if let Some(outcome) = self.state.verdict() {
            return self.emit(Event::Ended { outcome });
        }
        self.emit(Event::TurnBegan { turn: self.state.turn + 1 });
        let first = self.state.living().next().unwrap_or(Seat(0));
        self.emit(Event::OrdersOpened { seat: first });
    }
}
