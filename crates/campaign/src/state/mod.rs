//! A campaign as it stands. It holds no dice, so a bot that is handed it cannot see the future.

mod apply;
mod forces;
mod power;
mod site;
mod soundness;

pub use forces::{Army, ArmyId, ArmySize, Convoy, Forces, Load, Ships, Station};
pub use power::{Embassy, Mission, Offer, Pact, Plot, Power, Seat, Stance, Tie};
pub use site::{Holding, Level, Outpost, Site};

use crate::house::{House, Quantity};
use crate::space::{Date, Place, World};
use farside_engine::RulesetId;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const FEWEST_NATIONS: usize = 2;
pub const MOST_NATIONS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub house: Arc<House>,
    /// The game that its invasions are played in.
    pub game: RulesetId,
    /// From 1 to `turns`.
    pub turn: u32,
    pub turns: u32,
    pub phase: Phase,
    pub powers: Vec<Power>,
    /// One for each world.
    pub holdings: Vec<Holding>,
    pub stations: Vec<Station>,
    pub convoys: Vec<Convoy>,
    pub outposts: Vec<Outpost>,
    /// Two nations with none have been at peace from the start.
    pub ties: Vec<Tie>,
    pub offers: Vec<Offer>,
    /// In the order that they will be made.
    pub landings: Vec<Landing>,
    /// How many armies and convoys there have been.
    pub serials: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Phase {
    Orders(Seat),
    /// Two fleets at war have met. The weaker is first, and says first whether it stands.
    Standoff {
        site: Site,
        sides: [Seat; 2],
        first_stands: bool,
    },
    /// A skirmish is on the table. With no `garrison`, the militia defends.
    Invasion {
        landing: Landing,
        garrison: Option<ArmyId>,
    },
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landing {
    pub seat: Seat,
    pub army: ArmyId,
    pub world: World,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub winners: Vec<Seat>,
    pub by: Victory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Victory {
    /// They hold most of the worlds, or nobody else holds any.
    Dominion,
    /// It is furthest past its aim at the last date.
    Destiny,
}

impl State {
    pub fn date(&self) -> Date {
        self.date_of(self.turn)
    }

    /// The day on which a turn begins.
    pub fn date_of(&self, turn: u32) -> Date {
        Date::START.plus(i32::from(self.house.turn_days).saturating_mul(turn.saturating_sub(1) as i32))
    }

    /// After this one.
    pub fn turns_left(&self) -> u32 {
        self.turns.saturating_sub(self.turn)
    }

    /// How many more turns must end, this one among them, for that one to have.
    pub fn turns_until(&self, turn: u32) -> u32 {
        (turn + 1).saturating_sub(self.turn)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.powers.len() as u8).map(Seat)
    }

    /// Those that have not fallen.
    pub fn living(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|seat| !self.power(*seat).fallen)
    }

    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.living().filter(move |other| *other != seat)
    }

    pub fn power(&self, seat: Seat) -> &Power {
        &self.powers[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.power(seat).nation.name()
    }

    pub fn quantity(&self, seat: Seat, quantity: Quantity) -> f64 {
        self.house.effects.total(&self.power(seat).nation, quantity)
    }

    pub fn holding(&self, world: World) -> &Holding {
        &self.holdings[world.index()]
    }

    pub fn owner(&self, world: World) -> Option<Seat> {
        self.holding(world).owner
    }

    pub fn worlds_of(&self, seat: Seat) -> impl Iterator<Item = World> + Clone {
        World::all().filter(move |world| self.owner(*world) == Some(seat))
    }

    pub fn holds_ground(&self, seat: Seat, site: Site) -> bool {
        site.worlds().any(|world| self.owner(world) == Some(seat))
    }

    /// From 1 to 3.
    pub fn worth(&self, world: World) -> u32 {
        let is_home = self.powers.iter().any(|power| power.home == world);
        if is_home { 3 } else { self.house.worlds.worth.get(&world).copied().unwrap_or(1).into() }
    }

    /// The one of three figures that is for a world of its worth.
    pub fn by_worth(&self, figures: [f64; 3], world: World) -> f64 {
        figures[self.worth(world) as usize - 1]
    }

    /// Where it builds: its home, or the best world that it has left.
    pub fn capital(&self, seat: Seat) -> Place {
        let home = self.power(seat).home;
        self.worlds_of(seat).max_by_key(|world| (*world == home, self.worth(*world))).unwrap_or(home).place()
    }

    pub fn station(&self, seat: Seat, site: Site) -> Option<&Station> {
        self.stations.iter().find(|station| (station.owner, station.site) == (seat, site))
    }

    pub fn stations_of(&self, seat: Seat) -> impl Iterator<Item = &Station> + Clone {
        self.stations.iter().filter(move |station| station.owner == seat)
    }

    pub fn convoys_of(&self, seat: Seat) -> impl Iterator<Item = &Convoy> + Clone {
        self.convoys.iter().filter(move |convoy| convoy.owner == seat)
    }

    /// In orbit and under way.
    pub fn forces_of(&self, seat: Seat) -> impl Iterator<Item = &Forces> + Clone {
        let in_orbit = self.stations_of(seat).map(|station| &station.forces);
        in_orbit.chain(self.convoys_of(seat).map(|convoy| &convoy.forces))
    }

    /// One that is not under way, and where it is.
    pub fn army(&self, id: ArmyId) -> Option<(&Station, &Army)> {
        self.stations.iter().find_map(|station| Some((station, station.forces.army(id)?)))
    }

    pub fn landing_of(&self, seat: Seat) -> Option<Landing> {
        self.landings.iter().copied().find(|landing| landing.seat == seat)
    }

    /// The state as a nation knows it. Orders are given at the same time, so it sees nobody else's of this turn.
    pub fn seen_by(&self, seat: Seat) -> Self {
        let mut seen = self.clone();
        if matches!(self.phase, Phase::Orders(_)) {
            let fresh = self.convoys.iter().filter(|convoy| convoy.owner != seat && convoy.departed == self.turn);
            fresh.for_each(|convoy| seen.dock(convoy.id, convoy.from));
            seen.landings.retain(|landing| landing.seat == seat);
        }
        seen
    }
}
