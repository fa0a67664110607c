//! Income, upkeep, prices and building.

use super::Resolver;
use crate::event::Event;
use crate::ground::Roster;
use crate::house::Quantity;
use crate::nation::{FUELLING_POST_COST, MOST_ABILITIES, Superweapon, Tier, Upkeep};
use crate::order::{Order, Refusal, require};
use crate::space::World;
use crate::state::{Army, ArmyId, ArmySize, Forces, Seat, Ships, State};
use farside_engine::figure::{Detail, Figure};
use farside_engine::id::{Id, misnamed};

/// The most points of ships in one order.
const LARGEST_ORDER: u32 = 2000;

impl State {
    pub fn construction(&self, seat: Seat) -> f64 {
        let power = self.power(seat);
        f64::from(power.nation.construction()) + f64::from(power.works) * self.house.economy.works_construction
    }

    /// A world gives nothing while it is in unrest, or an enemy holds its orbit.
    pub fn is_productive(&self, world: World) -> bool {
        let blockaded = self.owner(world).is_some_and(|owner| self.foes_at(owner, world.into()).next().is_some());
        self.holding(world).unrest == 0 && !blockaded
    }

    /// What it earns at the end of each turn.
    pub fn income(&self, seat: Seat, detail: Detail) -> Figure {
        let (house, power) = (&self.house, self.power(seat));
        let mut income =
            Figure::new(detail, self.construction(seat) * house.economy.income_per_construction, "construction");
        if self.owner(power.home) != Some(seat) {
            income.set(income.value * house.economy.in_exile, "for the loss of its home");
        }
        let worlds = self.worlds_of(seat).filter(|world| self.is_productive(*world));
        income.add(worlds.map(|world| self.by_worth(house.worlds.income, world)).sum::<f64>(), "worlds");
        let outposts = self.outposts_of(seat).map(|outpost| house.outposts.income[outpost.level as usize]);
        income.add(outposts.sum::<f64>(), "outposts");
        let plain = income.value;
        house.effects.add_to(&mut income, &power.nation, Quantity::Income, plain);
        income.at_least(0.0);
        income
    }

    pub fn superweapons(&self, seat: Seat) -> impl Iterator<Item = &Superweapon> + Clone {
        self.forces_of(seat).flat_map(|forces| &forces.superweapons)
    }

    pub fn armies(&self, seat: Seat) -> impl Iterator<Item = &Army> + Clone {
        self.forces_of(seat).flat_map(|forces| &forces.armies)
    }

    pub fn upkeep(&self, seat: Seat) -> Upkeep {
        let (house, nation) = (&self.house, &self.power(seat).nation);
        let ships: f64 = self.forces_of(seat).map(|forces| f64::from(forces.ships.points())).sum();
        let armies: f64 = self.armies(seat).map(|army| army.points).sum();
        let posts = self.outposts_of(seat).count() as f64 * f64::from(FUELLING_POST_COST);
        let worlds: f64 = self.worlds_of(seat).map(|world| self.by_worth(house.worlds.support, world)).sum();
        let outposts: f64 = self.outposts_of(seat).map(|outpost| house.outposts.support[outpost.level as usize]).sum();
        Upkeep {
            forces: ships + armies + posts + nation.arsenal().upkeep(self.superweapons(seat)),
            support: f64::from(nation.military_support()) + worlds + outposts,
        }
    }

    /// What an order would cost, whether or not the nation can pay; or why it could not be given at any price.
    pub fn price(&self, seat: Seat, order: &Order) -> Result<f64, Refusal> {
        let (power, upkeep) = (self.power(seat), self.upkeep(seat));
        let military = upkeep.military_price_factor(power.bled);
        let conventional = military * f64::from(power.nation.conventional_factor());
        Ok(match order {
            Order::BuildShips(ships) => self.ships_price(seat, ships)?,
            Order::Raise(size) => self.house.ground.armies[*size as usize] * conventional,
            Order::BuildSuperweapon(weapon) => self.superweapon_price(seat, weapon)? * military,
            Order::BuildWorks => {
                require!(power.last_works != self.turn, "works can be built only once a turn");
                self.house.economy.works_price * f64::from(power.nation.growth_factor()) * upkeep.price_factor()
            }
            Order::Settle(site) => self.settling_price(seat, *site)? * upkeep.price_factor(),
            Order::Refit(army) => self.refit_price(seat, *army)? * conventional,
            Order::Move { from, to, load } => self.passage(seat, *from, *to, load)?.fare,
            _ => 0.0,
        })
    }

    /// Ship by ship, so that those past its support cost more.
    fn ships_price(&self, seat: Seat, ships: &Ships) -> Result<f64, Refusal> {
        let (power, mut upkeep, mut price) = (self.power(seat), self.upkeep(seat), 0.0);
        require!((1..=LARGEST_ORDER).contains(&ships.points()), "an order is for 1 to {LARGEST_ORDER} points of ships");
        for (ship, count) in ships.iter() {
            require!(power.nation.can_build(ship), "a nation with FTL rank 0 has no jumpships");
            for _ in 0..count {
                price += f64::from(ship.cost()) * upkeep.military_price_factor(power.bled);
                upkeep.forces += f64::from(ship.cost());
            }
        }
        Ok(price * f64::from(power.nation.conventional_factor()))
    }

    /// The largest mixed fleet that costs no more than that.
    pub fn ships_for(&self, seat: Seat, funds: f64) -> Ships {
        let sizes: Vec<u32> = (1..=LARGEST_ORDER.min((funds * 2.0) as u32)).collect();
        let affordable =
            |points: &u32| self.ships_price(seat, &Ships::mixed(*points)).is_ok_and(|price| price <= funds);
        let points = sizes.partition_point(affordable) as u32;
        Ships::mixed((1..=points).rfind(affordable).unwrap_or(0))
    }

    fn superweapon_price(&self, seat: Seat, weapon: &Superweapon) -> Result<f64, Refusal> {
        let (power, owned) = (self.power(seat), self.superweapons(seat));
        misnamed(&weapon.name).map_or(Ok(()), |why| Err(Refusal(why)))?;
        let taken = owned.clone().any(|other| Id::new(&other.name) == Id::new(&weapon.name));
        require!(!taken, "you already have a superweapon called {}", weapon.name);
        let listed = weapon.abilities.len().max(weapon.deficiencies.len());
        require!(listed <= MOST_ABILITIES, "a superweapon has at most {MOST_ABILITIES} abilities");
        let arsenal = power.nation.arsenal();
        require!(arsenal.allows(power.superweapons_built as usize + 1), "at rank 0 a nation has one superweapon, ever");
        Ok(arsenal.price_to_build(weapon, owned.map(|other| other.tier)))
    }

    /// A design of its own that it has lost, or else a plain one with a name that is free.
    pub fn next_superweapon(&self, seat: Seat, tier: Tier) -> Superweapon {
        let free =
            |weapon: &Superweapon| self.superweapons(seat).all(|owned| Id::new(&owned.name) != Id::new(&weapon.name));
        let designs = self.power(seat).nation.charter().superweapons.iter().filter(|weapon| weapon.tier == tier);
        let stem = ["Needle", "Hammerfall", "Daybreak"][tier as usize];
        let plain = (1..).map(|count| Superweapon::plain(format!("{stem} {count}"), tier));
        designs.cloned().chain(plain).find(free).unwrap_or_else(|| Superweapon::plain(stem, tier))
    }

    fn refit_price(&self, seat: Seat, id: ArmyId) -> Result<f64, Refusal> {
        let (station, army) = self.own_army(seat, id)?;
        require!(self.holds_ground(seat, station.site), "an army is refitted where you hold a world");
        let wear = 1.0 - army.roster.condition();
        require!(wear > 1e-9, "the {} needs no refit", army.name);
        Ok(army.points * wear * self.house.ground.refit_price * (1.0 + self.quantity(seat, Quantity::Refits)).max(0.0))
    }

    /// The tons, or the points of Dropzone Commander, that a new army of that size has.
    pub fn list_size(&self, seat: Seat, size: ArmySize) -> u16 {
        let (ground, quality) = (&self.house.ground, (1.0 + self.quantity(seat, Quantity::Armies)).min(2.0));
        ((ground.armies[size as usize] * quality).max(ground.least_defence) * self.house.scale(self.game)).round()
            as u16
    }

    /// It follows from the seed, and rolls no dice, so taking the order back and giving it again changes nothing.
    pub(super) fn new_army(&self, seat: Seat, size: ArmySize, seed: u64) -> Army {
        let count = self.power(seat).armies_raised;
        let seed = seed ^ (u64::from(count) << 40) ^ (u64::from(seat.0) << 32);
        let names = (seat.index(), count as usize % 24 * 7);
        Army {
            id: ArmyId(self.serials),
            name: format!("{} {}", ordinal(count + 1), size.name()),
            points: self.house.ground.armies[size as usize],
            victories: 0,
            roster: Roster::raise(self.game, self.list_size(seat, size), names, seed),
        }
    }
}

fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

impl Resolver<'_> {
    pub(super) fn build(&mut self, seat: Seat, order: Order, price: f64) {
        let mut forces = Forces::default();
        match order {
            Order::BuildShips(ships) => forces.ships = ships,
            Order::Raise(size) => forces.armies.push(self.state.new_army(seat, size, self.seed)),
            Order::BuildSuperweapon(weapon) => forces.superweapons.push(weapon),
            _ => return,
        }
        self.emit(Event::Built { seat, site: self.state.capital(seat).into(), forces, price });
    }

    pub(super) fn earn(&mut self, seat: Seat) {
        self.emit(Event::Earned { seat, amount: self.state.income(seat, Detail::Bare).value });
        let need = super::need_for(self.state.quantity(seat, Quantity::Treasure));
        if need > 0 && self.d100() <= need {
            self.emit(Event::TreasureFound { seat, amount: self.state.house.economy.treasure });
        }
    }
}
