//! Advice on envoys, spies, war and peace.

use super::{Advice, Council, best, turns_in_words};
use crate::order::Order;
use crate::space::World;
use crate::state::{Embassy, Mission, Offer, Pact, Seat};
use farside_engine::figure::Detail;

/// By how many times its fleets must outweigh a nation's to attack it.
const EDGE_FOR_WAR: f64 = 1.15;
/// A war needs this many turns to win anything.
const SHORTEST_WAR: u32 = 3;
const LEAST_SPYING_CHANCE: f64 = 55.0;
/// Gifts are worth it while they take no more than this share of its income.
const GIFTS_SHARE: f64 = 0.3;

impl Council<'_> {
    fn welcomes(&self, from: Seat, to: Seat, pact: Pact) -> bool {
        self.state.welcome(Offer { from, to, pact }, Detail::Bare).value >= 0.0
    }

    pub(super) fn answer(&self) -> Option<Advice> {
        let offer @ Offer { from, pact, .. } = *self.state.offers.iter().find(|offer| offer.to == self.seat)?;
        let accept =
            self.state.welcome(offer, Detail::Bare).value >= 0.0 && self.may(&Order::Answer { to: from, accept: true });
        let title = format!("{} {pact} with {}", if accept { "Accept" } else { "Refuse" }, self.state.name(from));
        Some(Advice::new(Order::Answer { to: from, accept }, title, self.balance(from)))
    }

    fn balance(&self, other: Seat) -> String {
        format!("Your fleets come to {:.0}, and theirs to {:.0}.", self.state.navy(self.seat), self.state.navy(other))
    }

    fn proposal(&self, pact: Pact) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let open = state.rivals(seat).filter(|other| self.may(&Order::Propose(*other, pact)));
        let willing = open.filter(|other| self.welcomes(*other, seat, pact) && self.welcomes(seat, *other, pact));
        let (_, other) = best(willing.map(|other| (state.navy(other), other)))?;
        let title = format!("Offer {} {pact}", state.name(other));
        Some(
            Advice::new(Order::Propose(other, pact), title, format!("They may well agree. {}", self.balance(other)))
                .pressing(false),
        )
    }

    pub(super) fn peace(&self) -> Option<Advice> {
        self.proposal(Pact::Peace)
    }

    pub(super) fn alliance(&self) -> Option<Advice> {
        self.proposal(Pact::Alliance)
    }

    /// Once the independent worlds are going, against a nation that it outguns and could take a world from.
    pub(super) fn war(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let takeable = |world: &World| self.best_chance(*world) >= super::fleets::LANDS_AT;
        let free = World::all().filter(|world| state.owner(*world).is_none() && state.suitors(*world).next().is_none());
        let free =
            free.filter(takeable).filter(|world| state.sailing(seat, state.capital(seat), world.place()).turns <= 2);
        if self.is_at_war()
            || state.turns_left() < SHORTEST_WAR
            || free.map(|world| state.worth(world)).sum::<u32>() > 3
        {
            return None;
        }
        let prey = state.rivals(seat).filter(|other| self.may(&Order::DeclareWar(*other))).filter_map(|other| {
            let busy: f64 = state.enemies(other).map(|enemy| state.navy(enemy)).sum();
            let theirs: f64 = state.bloc(other).map(|member| state.navy(member)).sum();
            let edge = (state.navy(seat) + busy * 0.7) / theirs.max(1.0);
            let prizes = state.worlds_of(other).filter(takeable).count();
            let dislike = -state.regard(seat, other, Detail::Bare).value / 50.0;
            let score = state.standing(other).progress() + dislike + edge.min(2.0) / 4.0;
            (edge >= EDGE_FOR_WAR && prizes > 0).then_some((score, other))
        });
        let (_, other) = best(prey)?;
        let why = format!("Few free worlds are left, and you could take some of theirs. {}", self.balance(other));
        Some(
            Advice::new(Order::DeclareWar(other), format!("Declare war on {}", state.name(other)), why).pressing(false),
        )
    }

    /// The most worth for the time, of the worlds where no rival would be first.
    pub(super) fn envoy(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let gifts = state.house.statecraft.gifts_price <= state.income(seat, Detail::Bare).value * GIFTS_SHARE;
        let in_time = |world: World, turns: u32| {
            turns <= state.turns_left() + 1
                && state.suitors(world).all(|(rival, theirs)| rival == seat || turns < theirs)
        };
        let embassy = state.power(seat).embassy;
        if let Some(Embassy::World { world, gifts }) = embassy
            && state.suitors(world).all(|(_, theirs)| state.turns_to_court(seat, world, gifts) <= theirs)
        {
            return None;
        }
        let open = World::all().filter(|world| state.owner(*world).is_none() && !self.has_designs_on(*world));
        let timed = open.map(|world| (world, state.turns_to_court(seat, world, gifts)));
        let timed = timed.filter(|(world, turns)| in_time(*world, *turns));
        let scored = timed.map(|(world, turns)| {
            let far = state.sailing(seat, state.capital(seat), world.place()).days;
            (f64::from(state.worth(world)) / f64::from(turns) - far / 1e4, (world, turns))
        });
        if let Some((_, (world, turns))) = best(scored) {
            let paid = if gifts {
                format!(", with gifts of {} a turn", state.house.statecraft.gifts_price)
            } else {
                String::new()
            };
            let why =
                format!("It is worth {}, and would join you in {}{paid}.", state.worth(world), turns_in_words(turns));
            let order = Order::Envoy(Some(Embassy::World { world, gifts }));
            return Some(Advice::new(order, format!("Send your envoy to {world}"), why).at(world));
        }
        let (_, host) = best(state.rivals(seat).map(|other| (state.navy(other), other)))?;
        let why = "No free world can be won in time, and their fleet is the one most to be feared.";
        let advice = Advice::new(
            Order::Envoy(Some(Embassy::Nation(host))),
            format!("Send your envoy to {}", state.name(host)),
            why,
        );
        (!matches!(embassy, Some(Embassy::Nation(_)))).then_some(advice.pressing(false))
    }

    /// Against an enemy, or else the leader, when the odds are good.
    pub(super) fn spies(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        if state.power(seat).plot.is_some() || state.turns_left() + 1 < state.house.spies.turns {
            return None;
        }
        let missions = state.rivals(seat).flat_map(|other| {
            let (at_war, leads) = (state.at_war(seat, other), state.leader() == other);
            let ships = state.largest_fleet(other).map_or(0.0, |station| station.forces.ships.points().into());
            let revolts = state.worlds_of(other).filter(move |_| at_war || leads);
            let revolts = revolts.map(|world| (f64::from(state.worth(world)) * 20.0, Mission::Incite(world)));
            let sabotage = at_war.then_some((ships * state.house.spies.sabotage, Mission::Sabotage(other)));
            revolts.chain(sabotage).chain([(state.loot(other), Mission::Steal(other))])
        });
        let likely = missions.filter_map(|(gain, mission)| {
            let chance = state.spying(seat, state.victim(seat, mission).ok()?, mission, Detail::Bare).value;
            (chance.round() > LEAST_SPYING_CHANCE).then_some((gain * chance, (mission, chance)))
        });
        let (_, (mission, chance)) = best(likely)?;
        let why =
            format!("They try in {}, with a chance of up to {chance:.0}%.", turns_in_words(state.house.spies.turns));
        let title = format!("Have your spies {}", state.mission_in_words(mission));
        Some(Advice::new(Order::Spies(Some(mission)), title, why).pressing(false))
    }
}
