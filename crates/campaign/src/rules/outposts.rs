//! Fuelling posts, stations and colonies at other stars.

use super::Resolver;
use crate::event::Event;
use crate::nation::{Category, FUELLING_POST_COST, Ship};
use crate::order::{Refusal, require};
use crate::space::Star;
use crate::state::{Level, Outpost, Seat, Site, State};

impl State {
    pub fn outposts_of(&self, seat: Seat) -> impl Iterator<Item = &Outpost> + Clone {
        self.outposts.iter().filter(move |outpost| outpost.owner == seat)
    }

    pub fn level_at(&self, seat: Seat, site: Site) -> Option<Level> {
        self.outposts_of(seat).find(|outpost| outpost.site == site).map(|outpost| outpost.level)
    }

    /// Its own and its ally's.
    pub fn fuelling_posts(&self, seat: Seat) -> impl Iterator<Item = Star> {
        self.bloc(seat).flat_map(|owner| self.outposts_of(owner)).map(|outpost| outpost.site.star())
    }

    /// One level above the one that its outsystem rank starts it with.
    pub fn top_level(&self, seat: Seat) -> Level {
        Level::ALL[self.power(seat).nation.rank(Category::Outsystem).clamp(0, 2) as usize]
    }

    /// What it could build at a star next, if it had a ship there.
    pub fn next_level(&self, seat: Seat, site: Site) -> Result<Level, Refusal> {
        require!(site.place().is_none(), "outposts are for other stars");
        let next = Level::above(self.level_at(seat, site)).ok_or("a colony is the most that an outpost can be")?;
        require!(next <= self.top_level(seat), "a {} needs an outsystem rank of {}", next.name(), next as u8);
        let claim =
            self.outposts.iter().find(|other| other.site == site && other.owner != seat && other.level > Level::Post);
        match claim.filter(|_| next > Level::Post) {
            Some(claim) => Err(Refusal(format!("{} has claimed {site}", self.name(claim.owner)))),
            None => Ok(next),
        }
    }

    /// Before upkeep is counted.
    pub fn list_price(&self, level: Level) -> f64 {
        [f64::from(FUELLING_POST_COST), self.house.outposts.station_price, self.house.outposts.colony_price]
            [level as usize]
    }

    pub(super) fn settling_price(&self, seat: Seat, site: Site) -> Result<f64, Refusal> {
        let level = self.next_level(seat, site)?;
        let ships = self.station(seat, site).into_iter().flat_map(|station| station.forces.ships.iter());
        require!(ships.map(|(ship, _)| ship).any(Self::is_hauler), "that takes a jumpship with a hold, at {site}");
        require!(self.power(seat).last_outpost != self.turn, "only one outpost can be built or raised in a turn");
        Ok(self.list_price(level))
    }

    /// Whether it can bring what an outpost is built from.
    pub fn is_hauler(ship: Ship) -> bool {
        ship.hold().is_some_and(|hold| hold.capacity > 0)
    }
}

impl Resolver<'_> {
    /// An outpost falls by a level in each turn that an enemy holds its star.
    pub(super) fn raid_outposts(&mut self) {
        for Outpost { owner, site, level } in self.state.outposts.clone() {
            let raider = self.state.foes_at(owner, site).next().map(|foe| foe.owner);
            if let Some(by) = raider {
                self.emit(Event::OutpostRaided { seat: owner, site, by, left: level.below() });
            }
        }
    }
}
