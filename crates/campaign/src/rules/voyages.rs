//! Getting from one site to another, by sail or by jumps.

use super::Resolver;
use crate::event::Event;
use crate::house::Quantity;
use crate::nation::{Disadvantage, Loadout, TACTICAL_ROOM, Tier};
use crate::order::{Refusal, require};
use crate::space::{Date, Drive, Pace, Place, Route, Star, Voyage};
use crate::state::{Forces, Load, Seat, Site, State};

/// The most that a fleet takes for one voyage.
const MOST_BOOSTERS: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// With 1, it arrives at the end of the turn in which it leaves.
    pub turns: u32,
    /// Under sail.
    pub days: f64,
    /// None if it sails.
    pub voyage: Option<Voyage>,
    /// What its boosters cost.
    pub fare: f64,
    /// On arrival, the systems that it will have entered since it took on fuel.
    pub dry: u32,
}

impl State {
    /// Whether ships are slowed near a place, and its defenders have warning.
    pub fn has_curb(&self, place: Place) -> bool {
        let bare = |power: &crate::state::Power| {
            power.home == place.into() && power.nation.suffers(&Disadvantage::NoMassShadow)
        };
        place.curb() > 0.0 && !self.powers.iter().any(bare)
    }

    pub fn route(&self, from: Place, to: Place, departs: Date) -> Route {
        let bare: Vec<Place> = [from, to].into_iter().filter(|place| !self.has_curb(*place)).collect();
        Route::plan_without_curbs(from, to, departs, Pace::Military, &bare)
    }

    /// The quicker way for a load to go, or why it cannot.
    pub fn passage(&self, seat: Seat, from: Site, to: Site, load: &Load) -> Result<Passage, Refusal> {
        let station = self.station(seat, from).ok_or_else(|| Refusal(format!("you have no forces at {from}")))?;
        require!(from != to, "it is at {to} already");
        require!(station.forces.includes(load), "you do not have all of that at {from}");
        let forces = station.forces.part(load);
        if let Some(bound) = forces.superweapons.iter().find(|weapon| weapon.is_planetbound()) {
            return Err(Refusal(format!("{} is planetbound", bound.name)));
        }
        require!(!forces.is_empty(), "there is nothing to send");
        require!(forces.is_spaceborne(), "an army needs ships to carry it");
        if let Some(landing) = self.landing_of(seat).filter(|landing| load.armies.contains(&landing.army)) {
            return Err(Refusal(format!("that army is to land on {}; call the landing off first", landing.world)));
        }
        let jumps = || self.jumps(seat, [from, to], &forces, station.dry);
        match from.place().zip(to.place()) {
            Some((start, end)) if from.star() == to.star() => Ok(self.sailing(seat, start, end)),
            Some((start, end)) => Ok(jumps().unwrap_or_else(|_| self.sailing(seat, start, end))),
            None => jumps(),
        }
    }

    pub fn sailing(&self, seat: Seat, from: Place, to: Place) -> Passage {
        let days = self.route(from, to, self.date()).days / (1.0 + self.quantity(seat, Quantity::Speed)).max(0.1);
        let turns = (days / f64::from(self.house.turn_days)).ceil().max(1.0) as u32;
        Passage { turns, days, voyage: None, fare: 0.0, dry: 0 }
    }

    /// A drive settles within a turn, so a fleet makes one jump in each.
    fn jumps(&self, seat: Seat, [from, to]: [Site; 2], forces: &Forces, dry: u32) -> Result<Passage, Refusal> {
        let (nation, hulls) = (&self.power(seat).nation, forces.ships.jumpships());
        let mut cargo = forces.armies.iter().map(|army| army.points.ceil() as u32).sum::<u32>();
        cargo += forces.ships.warships().points();
        let mut classes: Vec<_> = hulls.iter().filter_map(|(ship, _)| nation.drive(ship)).collect();
        let (mut room, mut value) = (cargo, f64::from(cargo));
        for weapon in &forces.superweapons {
            value += weapon.list_price();
            match nation.drive_of(weapon) {
                Some(class) => classes.push(class),
                None if weapon.tier == Tier::Tactical => room += TACTICAL_ROOM,
                None => return Err(Refusal(format!("{} has no jump drive, and is too large to carry", weapon.name))),
            }
        }
        let class = classes.into_iter().min().ok_or("only jumpships can go between the stars")?;
        let posts: Vec<Star> = self.fuelling_posts(seat).collect();
        let plan = |boosters| Voyage::plan(from.star(), to.star(), Drive { class, boosters }, &posts);
        let voyage = (0..=MOST_BOOSTERS).find_map(plan);
        let voyage =
            voyage.ok_or_else(|| Refusal(format!("a class {class} drive cannot reach {to}, even with boosters")))?;

        let (boosters, mut spare) = (voyage.boosters(), 0);
        for (ship, count) in hulls.iter() {
            let hull = Loadout { boosters: boosters as u8, ..Loadout::empty(ship) };
            require!(hull.fits(), "a {} has no room for the boosters that {to} needs", ship.name().to_lowercase());
            spare += (hull.capacity() - hull.room_taken()) * u32::from(count);
        }
        require!(room <= spare, "its jumpships have room for {spare} points, and the rest of it takes {room}");
        let fare = Loadout::booster_for(value + f64::from(hulls.points())) * f64::from(boosters);
        let fuelled = voyage.jumps.iter().any(|jump| jump.dry_systems == 0);
        let dry = voyage.jumps.last().map_or(0, |jump| jump.dry_systems) + if fuelled { 0 } else { dry };
        let (turns, dry) = (voyage.jumps.len() as u32, if self.holds_ground(seat, to) { 0 } else { dry });
        Ok(Passage { turns, days: 0.0, voyage: Some(voyage), fare, dry })
    }
}

impl Resolver<'_> {
    pub(super) fn send(&mut self, seat: Seat, [from, to]: [Site; 2], load: Load, passage: &Passage, leaves: u32) {
        let turns = [self.state.turn, leaves + passage.turns - 1];
        self.emit(Event::Departed { seat, from, to, load, turns, fare: passage.fare, dry: passage.dry });
    }

    pub(super) fn bring_in_convoys(&mut self) {
        let due = self.state.convoys.iter().filter(|convoy| convoy.arrives <= self.state.turn);
        due.map(|convoy| convoy.id)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|convoy| self.emit(Event::Arrived { convoy }));
    }
}
