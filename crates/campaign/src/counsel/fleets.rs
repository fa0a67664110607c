//! Advice on where to land, and where to send each fleet.

use super::{Advice, Council, best, turns_in_words};
use crate::order::Order;
use crate::space::World;
use crate::state::{Army, Embassy, Load, Ships, Site, State, Station};
use farside_engine::figure::{Detail, percent};

/// The least chance at which it lands, and at which it sails into a battle.
pub(super) const LANDS_AT: f64 = 0.55;
const ATTACKS_AT: f64 = 0.65;
/// The most turns that it will spend on a voyage.
const FARTHEST: u32 = 4;

impl Council<'_> {
    /// With the best of its armies.
    pub(super) fn best_chance(&self, world: World) -> f64 {
        let each =
            self.state.armies(self.seat).map(|army| self.state.prospect(self.seat, army, world, Detail::Bare).chance);
        each.fold(0.0, f64::max)
    }

    /// Whether an army of its own is to land there, or is on the way to a place with no other world to take.
    pub(super) fn has_designs_on(&self, world: World) -> bool {
        let (state, site) = (self.state, Site::from(world));
        let bound = state.convoys_of(self.seat).any(|convoy| convoy.to == site && !convoy.forces.armies.is_empty());
        state.landing_of(self.seat).is_some_and(|landing| landing.world == world)
            || (bound && site.worlds().count() == 1)
    }

    /// The best world for an army to land on at a site in so many turns: its value, and the chance of taking it.
    fn prize(&self, army: &Army, site: Site, turns: u32) -> Option<(f64, (World, f64))> {
        let (state, seat) = (self.state, self.seat);
        let courted =
            |world: World| matches!(state.power(seat).embassy, Some(Embassy::World { world: at, .. }) if at == world);
        let open = site.worlds().filter(|world| state.check_target(seat, *world).is_ok() && !courted(*world));
        let open = open.filter(|world| state.suitors(*world).all(|(_, joins)| joins > turns));
        let each = open.filter(|world| !self.has_designs_on(*world)).filter_map(|world| {
            let chance = state.prospect(seat, army, world, Detail::Bare).chance;
            let spite = if state.owner(world).is_some() { 1.4 } else { 1.0 };
            (chance >= LANDS_AT).then(|| ((f64::from(state.worth(world)) + 0.5) * chance * spite, (world, chance)))
        });
        best(each).filter(|_| turns <= state.turns_left())
    }

    pub(super) fn landing(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let armies =
            state.stations_of(seat).flat_map(|station| station.forces.armies.iter().map(move |army| (station, army)));
        let landings = armies.filter(|_| state.landing_of(seat).is_none()).filter_map(|(station, army)| {
            let (value, (world, chance)) = self.prize(army, station.site, 0)?;
            self.may(&Order::Invade { army: army.id, world }).then_some((value, (army, world, chance)))
        });
        let (_, (army, world, chance)) = best(landings)?;
        let odds =
            if chance == 1.0 { "It will not resist".into() } else { format!("The odds are about {}", percent(chance)) };
        let why = format!("The {} is in orbit. {odds}, and it is worth {}.", army.name, state.worth(world));
        Some(Advice::new(Order::Invade { army: army.id, world }, format!("Invade {world}"), why).at(world))
    }

    /// One jumpship goes from star to star, and stays at each until it can build no more.
    pub(super) fn exploring(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let hauler =
            |station: &Station| station.forces.ships.iter().map(|(ship, _)| ship).find(|ship| State::is_hauler(*ship));
        let haulers = state.stations_of(seat).filter_map(|station| Some((station.site, hauler(station)?)));
        let (from, ship) = haulers.max_by_key(|(site, _)| site.place().is_none())?;
        if self.can_develop(from) || state.convoys_of(seat).any(|convoy| convoy.to.place().is_none()) {
            return None;
        }
        let load = Load { ships: Ships::from_iter([(ship, 1)]), ..Load::default() };
        let stars = Site::stars().filter(|to| self.can_develop(*to)).filter_map(|to| {
            let turns = state.passage(seat, from, to, &load).ok()?.turns;
            let begun = state.level_at(seat, to).map_or(0.0, |level| 1.5 + f64::from(level as u8));
            let shared = state.outposts.iter().any(|outpost| outpost.site == to && outpost.owner != seat);
            (turns + 1 < state.turns_left())
                .then_some((begun - f64::from(turns) - f64::from(shared) * 0.75, (to, turns)))
        });
        let (_, (to, turns)) = best(stars)?;
        let why = format!("It arrives in {}, and can build an outpost there.", turns_in_words(turns));
        Some(Advice::new(Order::Move { from, to, load }, format!("Send a jumpship to {to}"), why).at(to))
    }

    pub(super) fn moves(&self) -> Vec<Advice> {
        let mut moves: Vec<Advice> = Vec::new();
        for station in self.state.stations_of(self.seat).filter(|station| station.site.place().is_some()) {
            let taken: Vec<Site> =
                moves.iter().filter_map(|advice| advice.site).filter(|_| !self.is_at_war()).collect();
            moves.extend(self.mission_for(station, &taken));
        }
        moves
    }

    /// What a fleet can spare. Armies with a world to take stay; at war, so do all the ships with them.
    fn spare(&self, station: &Station) -> Option<Load> {
        let landing = self.state.landing_of(self.seat).filter(|landing| station.forces.army(landing.army).is_some());
        let ready =
            station.forces.armies.iter().filter_map(|army| Some((self.prize(army, station.site, 0)?.0, army.id)));
        let staying = landing.map(|landing| landing.army).or(best(ready).map(|(_, army)| army));
        let mut load = Load { ships: station.forces.ships.warships(), ..station.forces.everything() };
        load.armies.retain(|army| Some(*army) != staying);
        if self.is_at_war() {
            return staying.is_none().then_some(load);
        }
        let armies = station.forces.armies.iter().filter(|army| load.armies.contains(&army.id));
        let strongest = best(armies.map(|army| (army.roster.worth(&[]), army.id))).map(|(_, army)| army);
        if let (Some(army), 2..) = (strongest, station.forces.armies.len()) {
            let ships = load.ships.share(1.0 / station.forces.armies.len() as f64);
            return (ships != load.ships).then_some(Load { ships, armies: vec![army], superweapons: Vec::new() });
        }
        staying.is_none().then_some(load)
    }

    fn mission_for(&self, station: &Station, taken: &[Site]) -> Option<Advice> {
        let (state, seat, from) = (self.state, self.seat, station.site);
        let load = self.spare(station)?;
        let options = Site::places().filter(|to| !taken.contains(to)).filter_map(|to| {
            let (value, why) = self.purpose(station, &load, to)?;
            let turns = state.passage(seat, from, to, &load).ok()?.turns;
            let odds = state.odds_on_arrival(seat, [from, to], &load, Detail::Bare).map(|odds| odds.chance());
            let sound = turns <= FARTHEST.min(state.turns_left() + 1) && odds.is_none_or(|chance| chance >= ATTACKS_AT);
            sound.then(|| (value * odds.unwrap_or(1.0) / f64::from(turns + 1), (to, turns, why, odds)))
        });
        let (_, (to, turns, why, odds)) = best(options)?;
        let battle = odds.map_or(String::new(), |chance| format!(" The battle there is {} yours.", percent(chance)));
        let what = match station.forces.part(&load).armies.as_slice() {
            [army] => format!("the {}", army.name),
            _ => format!("the fleet at {from}"),
        };
        let why = format!("{why} It takes {}.{battle}", turns_in_words(turns));
        Some(Advice::new(Order::Move { from, to, load }, format!("Send {what} to {to}"), why).at(to))
    }

    /// The best reason for a load to go somewhere, and how much it is worth.
    fn purpose(&self, station: &Station, load: &Load, to: Site) -> Option<(f64, String)> {
        let (state, seat) = (self.state, self.seat);
        let armies = || station.forces.armies.iter().filter(|army| load.armies.contains(&army.id));
        let turns = || state.passage(seat, station.site, to, load).map_or(u32::MAX, |passage| passage.turns);
        let there = state.station(seat, to).map(|station| &station.forces);
        let coming = state.convoys_of(seat).filter(|convoy| convoy.to == to).map(|convoy| &convoy.forces);
        let manned = there
            .into_iter()
            .chain(coming)
            .flat_map(|forces| &forces.armies)
            .any(|army| self.prize(army, to, 0).is_some());

        let invasion = best(
            armies()
                .filter(|army| !manned && self.prize(army, to, 0).is_some())
                .filter_map(|army| self.prize(army, to, turns())),
        );
        let invasion = invasion.map(|(value, (world, chance))| {
            let odds =
                if chance == 1.0 { "will not resist".into() } else { format!("about {} to fall", percent(chance)) };
            (value, format!("{world} is worth {}, and {odds}.", state.worth(world)))
        });
        let own: u32 =
            to.worlds().filter(|world| state.owner(*world) == Some(seat)).map(|world| state.worth(world)).sum();
        let relief = state.foes_at(seat, to).next().map(|foe| match (own, foe.forces.armies.len()) {
            (0, _) => (0.6, format!("{} has a fleet there.", state.name(foe.owner))),
            (_, 0) => (f64::from(own), format!("{} blockades it.", state.name(foe.owner))),
            _ => (f64::from(own) * 1.5 + 1.0, format!("{} is about to invade it.", state.name(foe.owner))),
        });
        let stranded =
            there.filter(|forces| !forces.armies.is_empty() && !forces.is_spaceborne() && load.armies.is_empty());
        let fetch = stranded.map(|_| (1.2, "An army there has no ships to carry it.".into()));
        let worn = armies().any(|army| army.roster.condition() < 0.7) && !state.holds_ground(seat, station.site);
        let refit = (worn && own > 0).then(|| (1.5, "Its army can be refitted there.".into()));
        let rally =
            (self.is_at_war() && self.main_fleet() == Some(to)).then(|| (0.5, "Your main fleet is there.".into()));
        best([invasion, relief, fetch, refit, rally].into_iter().flatten())
    }

    /// Where its largest fleet is, or is bound.
    fn main_fleet(&self) -> Option<Site> {
        let in_orbit = self.state.stations_of(self.seat).map(|station| (&station.forces, station.site));
        let fleets = in_orbit.chain(self.state.convoys_of(self.seat).map(|convoy| (&convoy.forces, convoy.to)));
        fleets.max_by_key(|(forces, _)| forces.ships.points()).map(|(_, site)| site)
    }
}
