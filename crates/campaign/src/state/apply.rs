//! What each event does to the state. No rule is consulted, and no die is rolled.

use super::{
    Army, ArmyId, Convoy, Embassy, Forces, Level, Load, Mission, Outpost, Phase, Power, Seat, Site, Stance, State,
    Station, Tie,
};
use crate::event::{Event, Means};
use crate::space::World;

impl State {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::TurnBegan { turn } => self.begin_turn(turn),
            Event::OrdersOpened { seat } => self.phase = Phase::Orders(seat),
            Event::OrdersClosed { seat } => self.offers.retain(|offer| offer.to != seat),
            Event::Earned { seat, amount } | Event::TreasureFound { seat, amount } => self.pay(seat, -amount),
            Event::Built { seat, site, ref forces, price } => {
                self.pay(seat, price);
                self.serials += forces.armies.len() as u32;
                self.power_mut(seat).armies_raised += forces.armies.len() as u32;
                self.power_mut(seat).superweapons_built += forces.superweapons.len() as u32;
                self.join(seat, site, forces.clone(), 0);
            }
            Event::WorksBuilt { seat, price } => {
                self.pay(seat, price);
                self.power_mut(seat).works += 1;
                self.power_mut(seat).last_works = self.turn;
            }
            Event::Refitted { seat, army, price } => {
                self.pay(seat, price);
                self.army_mut(army).into_iter().for_each(|army| army.roster.refit());
            }
            Event::OutpostBuilt { seat, site, level, price } => {
                self.pay(seat, price);
                self.power_mut(seat).last_outpost = self.turn;
                self.set_outpost(seat, site, Some(level));
                self.station_mut(seat, site).into_iter().for_each(|station| station.dry = 0);
            }
            Event::OutpostRaided { seat, site, left, .. } => self.set_outpost(seat, site, left),
            Event::Departed { seat, from, to, ref load, turns: [departed, arrives], fare, dry } => {
                self.pay(seat, fare);
                let dry = [self.station(seat, from).map_or(0, |station| station.dry), dry];
                let (id, forces) = (self.serials, self.take(seat, from, load));
                self.serials += 1;
                self.convoys.push(Convoy { id, owner: seat, from, to, departed, arrives, fare, forces, dry });
            }
            Event::Recalled { convoy } | Event::Arrived { convoy } => {
                let Some(&Convoy { owner, from, to, fare, .. }) = self.convoy(convoy) else { return };
                let recalled = matches!(event, Event::Recalled { .. });
                self.pay(owner, if recalled { -fare } else { 0.0 });
                self.dock(convoy, if recalled { from } else { to });
            }
            Event::EnvoySent { seat, embassy } => self.power_mut(seat).embassy = embassy,
            Event::Courted { seat, world, goodwill, price } => {
                self.pay(seat, price);
                self.holdings[world.index()].goodwill[seat.index()] += goodwill;
            }
            Event::Felt { seat, towards, amount } => self.power_mut(seat).feelings[towards.index()] += amount,
            Event::Blamed { seat, infamy } => self.power_mut(seat).infamy += infamy,
            Event::Proposed { offer } => {
                let again = self.turn + self.house.statecraft.turns_between_offers;
                self.power_mut(offer.from).may_offer_from[offer.to.index()] = again;
                self.offers.push(offer);
            }
            Event::Answered { offer, .. } => self.offers.retain(|open| *open != offer),
            Event::StanceChanged { between, stance } => self.set_stance(between, stance),
            Event::PlotLaid { seat, plot } => self.power_mut(seat).plot = plot,
            Event::PlotTried { seat, .. } => self.power_mut(seat).plot = None,
            Event::Robbed { seat, by, amount } => {
                self.pay(seat, amount);
                self.pay(by, -amount);
            }
            Event::FleetsMet { site, sides } => self.phase = Phase::Standoff { site, sides, first_stands: false },
            Event::Stood { .. } => {
                if let Phase::Standoff { first_stands, .. } = &mut self.phase {
                    *first_stands = true;
                }
            }
            Event::Withdrew { .. } | Event::Fought { .. } | Event::SuperweaponTested { .. } => {}
            Event::Lost { seat, site, ref load } => {
                self.take(seat, site, load);
                self.power_mut(seat).bled = self.has_enemies(seat);
            }
            Event::LandingOrdered { landing } => {
                self.landings.retain(|other| other.seat != landing.seat);
                self.landings.push(landing);
            }
            Event::LandingCalledOff { landing, .. } => self.landings.retain(|other| *other != landing),
            Event::Landed { landing, garrison } => {
                self.landings.retain(|other| *other != landing);
                self.phase = Phase::Invasion { landing, garrison };
            }
            Event::SkirmishEnded { .. } => {}
            Event::ArmyFought { army, won, ref tolls } => {
                let Some(army) = self.army_mut(army) else { return };
                army.roster.suffer(tolls);
                army.victories += u32::from(won);
            }
            Event::MilitiaWorn { world, left } => self.holdings[world.index()].militia = left,
            Event::ChangedHands { world, to, how, unrest } => self.hand_over(world, to, how, unrest),
            Event::Fell { seat } => self.bury(seat),
            Event::Ended { ref outcome } => self.phase = Phase::Over(outcome.clone()),
        }
    }

    pub fn convoy(&self, id: u32) -> Option<&Convoy> {
        self.convoys.iter().find(|convoy| convoy.id == id)
    }

    fn power_mut(&mut self, seat: Seat) -> &mut Power {
        &mut self.powers[seat.index()]
    }

    fn pay(&mut self, seat: Seat, price: f64) {
        let funds = &mut self.power_mut(seat).funds;
        *funds = (*funds - price).max(0.0);
    }

    fn station_mut(&mut self, seat: Seat, site: Site) -> Option<&mut Station> {
        self.stations.iter_mut().find(|station| (station.owner, station.site) == (seat, site))
    }

    fn army_mut(&mut self, id: ArmyId) -> Option<&mut Army> {
        self.stations.iter_mut().flat_map(|station| &mut station.forces.armies).find(|army| army.id == id)
    }

    pub(crate) fn join(&mut self, owner: Seat, site: Site, forces: Forces, dry: u32) {
        match self.station_mut(owner, site) {
            Some(station) => {
                station.forces.absorb(forces);
                station.dry = station.dry.max(dry);
            }
            None => self.stations.push(Station { owner, site, forces, dry }),
        }
    }

    fn take(&mut self, seat: Seat, site: Site, load: &Load) -> Forces {
        let taken = self.station_mut(seat, site).map(|station| station.forces.take(load));
        self.stations.retain(|station| !station.forces.is_empty());
        taken.unwrap_or_default()
    }

    /// Puts a convoy in orbit at one of its ends.
    pub(crate) fn dock(&mut self, id: u32, site: Site) {
        let Some(index) = self.convoys.iter().position(|convoy| convoy.id == id) else { return };
        let Convoy { owner, to, forces, dry, .. } = self.convoys.remove(index);
        self.join(owner, site, forces, dry[usize::from(site == to)]);
    }

    fn begin_turn(&mut self, turn: u32) {
        let house = self.house.clone();
        self.turn = turn;
        for holding in &mut self.holdings {
            holding.militia = (holding.militia + house.worlds.militia_regrowth).min(1.0);
            holding.unrest = holding.unrest.saturating_sub(1);
        }
        for power in &mut self.powers {
            power.infamy = (power.infamy - house.statecraft.infamy.fades).max(0.0);
            power.feelings.iter_mut().for_each(|feeling| *feeling *= 1.0 - house.statecraft.grudge.fades);
        }
    }

    fn set_outpost(&mut self, owner: Seat, site: Site, level: Option<Level>) {
        self.outposts.retain(|outpost| (outpost.owner, outpost.site) != (owner, site));
        self.outposts.extend(level.map(|level| Outpost { owner, site, level }));
    }

    fn set_stance(&mut self, between @ [one, other]: [Seat; 2], stance: Stance) {
        self.ties.retain(|tie| !tie.joins(one, other));
        self.ties.push(Tie { between, stance, since: self.turn });
        self.offers.retain(|offer| !(between.contains(&offer.from) && between.contains(&offer.to)));
        for seat in between {
            self.power_mut(seat).bled &= self.has_enemies(seat);
        }
    }

    fn hand_over(&mut self, world: World, to: Option<Seat>, how: Means, unrest: u32) {
        let holding = &mut self.holdings[world.index()];
        (holding.owner, holding.unrest) = (to, unrest);
        holding.goodwill.fill(0.0);
        let taken = matches!(how, Means::Conquest | Means::Surrender);
        holding.militia = if taken { self.house.worlds.militia_after_conquest } else { 1.0 };
        self.landings.retain(|landing| landing.world != world || Some(landing.seat) != to);
        for power in &mut self.powers {
            power.embassy.take_if(|embassy| matches!(embassy, Embassy::World { world: at, .. } if *at == world));
            power.plot.take_if(|plot| plot.mission == Mission::Incite(world));
        }
    }

    fn bury(&mut self, seat: Seat) {
        let power = self.power_mut(seat);
        (power.fallen, power.embassy, power.plot) = (true, None, None);
        self.stations.retain(|station| station.owner != seat);
        self.convoys.retain(|convoy| convoy.owner != seat);
        self.outposts.retain(|outpost| outpost.owner != seat);
        self.landings.retain(|landing| landing.seat != seat);
        self.ties.retain(|tie| !tie.between.contains(&seat));
        self.offers.retain(|offer| offer.from != seat && offer.to != seat);
        for power in &mut self.powers {
            power.embassy.take_if(|embassy| *embassy == Embassy::Nation(seat));
            power.plot.take_if(|plot| [Mission::Steal(seat), Mission::Sabotage(seat)].contains(&plot.mission));
        }
    }
}
