//! Advice on whether a fleet should fight for an orbit or give it up.

use super::{Advice, Council, DESTINY};
use crate::order::Order;
use crate::state::{Seat, Site, Station};
use farside_engine::figure::{Detail, percent};

impl Council<'_> {
    /// A fleet fights if the losses that it expects to trade, and its chance to keep what is at stake, beat the cost of fleeing.
    pub(super) fn stand_or_go(&self, site: Site, sides: [Seat; 2]) -> Advice {
        let (state, figures) = (self.state, &self.state.house.fleets);
        let odds = state.odds(site, [self.seat, sides[usize::from(sides[0] == self.seat)]], Detail::Bare);
        let chance = odds.chance();
        let fleets = |side: usize| odds.sides[side].iter().filter_map(move |seat| state.station(*seat, site));
        let ships = |fleet: &Station| f64::from(fleet.forces.ships.points());
        let [own, theirs] = [(0, chance), (1, 1.0 - chance)].map(|(side, wins)| {
            let [winning, beaten] = odds.losses[side];
            let weapons = fleets(side).flat_map(|fleet| &fleet.forces.superweapons);
            let risked = weapons.map(|it| it.list_price() * (1.0 - figures.superweapon_survival[it.tier as usize]));
            fleets(side).map(ships).sum::<f64>() * (wins * winning + (1.0 - wins) * beaten)
                + (1.0 - wins) * risked.sum::<f64>()
        });
        let fleeing = state.station(self.seat, site).map_or(0.0, ships) * figures.withdrawal_loses;
        let why = format!(
            "The chance of winning is {}. Expect a battle to cost you {own:.0} points and them {theirs:.0}; withdrawing costs {fleeing:.0}.",
            percent(chance)
        );
        if theirs - own + chance * self.stake(site) > -fleeing {
            Advice::new(Order::Fight, "Fight", why).at(site)
        } else {
            Advice::new(Order::Withdraw, "Withdraw", why).at(site)
        }
    }

    /// What holding an orbit is worth: the worlds of its own there, and one that it is about to land on.
    fn stake(&self, site: Site) -> f64 {
        let (state, invading) = (self.state, self.state.landing_of(self.seat).map(|landing| landing.world));
        let worlds = site.worlds().filter(|world| state.owner(*world) == Some(self.seat) || invading == Some(*world));
        DESTINY * f64::from(worlds.map(|world| state.worth(world)).sum::<u32>())
    }
}
