//! Advice on what to buy: whatever brings most for its price, saving up for it if that will not take long.

use super::{Advice, Council, DESTINY, best};
use crate::nation::{Ship, Tier};
use crate::order::Order;
use crate::state::{ArmySize, Forces, Level, Ships, Site, State};
use farside_engine::figure::Detail;

/// The turns of income that it will save for one thing.
const PATIENCE: f64 = 3.0;
/// The fewest points of ships worth an order.
const SMALLEST_SQUADRON: u32 = 8;
const REFITS_UNDER: f64 = 0.85;

impl Council<'_> {
    pub(super) fn refit(&self) -> Option<Advice> {
        let worn = self.state.armies(self.seat).filter(|army| army.roster.condition() < REFITS_UNDER);
        let army = worn.into_iter().find(|army| self.state.turns_left() > 0 && self.may(&Order::Refit(army.id)))?;
        let price = self.state.price(self.seat, &Order::Refit(army.id)).ok()?;
        let why = format!("It is at {:.0}% strength. It costs {}.", army.roster.condition() * 100.0, price.ceil());
        Some(
            Advice::new(Order::Refit(army.id), format!("Refit the {}", army.name), why).at(self
                .state
                .army(army.id)?
                .0
                .site),
        )
    }

    pub(super) fn spending(&self) -> Option<Advice> {
        let (state, seat) = (self.state, self.seat);
        let (funds, income) = (state.power(seat).funds, state.income(seat, Detail::Bare).value);
        let within = funds + income * PATIENCE.min(state.turns_left().into());
        let gifts = matches!(state.power(seat).embassy, Some(crate::state::Embassy::World { gifts: true, .. }));
        let wants = [self.works(), self.outpost(), self.hauler(), self.escort(), self.warships(funds)];
        let wants = wants.into_iter().flatten().chain(self.armies()).chain(self.superweapons());
        let priced = wants.filter_map(|(gain, advice)| {
            let price = state.price(seat, &advice.order).ok().filter(|price| *price <= within)?;
            Some((gain / price.max(0.1), (advice, price)))
        });
        let (_, (advice, price)) = best(priced.filter(|(worth, _)| *worth >= 0.45))?;
        let why = format!("{} It costs {}.", advice.why, price.ceil());
        let idle = funds >= income * if gifts { 2.5 } else { 2.0 };
        Some(Advice { why, pressing: advice.pressing || idle, ..advice })
    }

    fn works(&self) -> Option<(f64, Advice)> {
        let (house, left) = (&self.state.house, self.state.turns_left() + 1);
        let income = house.economy.works_construction * house.economy.income_per_construction;
        let each = house.destiny.works_per_point;
        let wanting = each - self.state.power(self.seat).works % each;
        let destiny = if wanting <= left { DESTINY / f64::from(each) } else { 0.0 };
        let why = format!("They add {income} to your income, and every {each} are a point of destiny.");
        Some((
            destiny + income * f64::from(left - 1),
            Advice::new(Order::BuildWorks, "Build works", why).pressing(false),
        ))
    }

    /// What is to be had from an outpost at its highest level, over what it gives now.
    fn outpost_gain(&self, from: Option<Level>, to: Level) -> f64 {
        let (figures, left) = (&self.state.house.outposts, f64::from(self.state.turns_left()));
        let gain =
            |level: Level| f64::from(figures.destiny[level as usize]) * DESTINY + figures.income[level as usize] * left;
        gain(to) - from.map_or(0.0, gain)
    }

    fn outpost(&self) -> Option<(f64, Advice)> {
        let (state, seat) = (self.state, self.seat);
        let each = state.stations_of(seat).filter_map(|station| {
            let (site, level) = (station.site, state.next_level(seat, station.site).ok()?);
            let gain = match level {
                Level::Post if self.can_develop(site) => self.outpost_gain(None, Level::Station) / 4.0,
                _ => self.outpost_gain(state.level_at(seat, site), level),
            };
            let why = match state.house.outposts.destiny[level as usize] {
                0 => "It fuels your ships, and can grow into a station.".into(),
                destiny => format!("A {} is worth {destiny} destiny, and adds to your income.", level.name()),
            };
            Some((gain, Advice::new(Order::Settle(site), format!("Build a {} at {site}", level.name()), why).at(site)))
        });
        best(each)
    }

    /// Whether it could build something that counts at a star.
    pub(super) fn can_develop(&self, site: Site) -> bool {
        let claimed = |outpost: &crate::state::Outpost| {
            outpost.site == site && outpost.owner != self.seat && outpost.level > Level::Post
        };
        self.state.top_level(self.seat) > Level::Post
            && self.state.next_level(self.seat, site).is_ok()
            && !self.state.outposts.iter().any(claimed)
    }

    fn hauler(&self) -> Option<(f64, Advice)> {
        let (state, seat) = (self.state, self.seat);
        let has_one =
            state.forces_of(seat).flat_map(|forces| forces.ships.iter()).any(|(ship, _)| State::is_hauler(ship));
        let order = Order::BuildShips(Ships::from_iter([(Ship::LightJumpship, 1)]));
        let wanted = !has_one && state.top_level(seat) > Level::Post && state.turns_left() > 3;
        wanted.then(|| {
            (DESTINY / 2.0, Advice::new(order, "Build a light jumpship", "It can found outposts at other stars."))
        })
    }

    fn armies(&self) -> Vec<(f64, Advice)> {
        let (state, seat) = (self.state, self.seat);
        let regiments = state.armies(seat).filter(|army| army.points >= state.house.ground.armies[2]).count();
        let want = match (state.armies(seat).count(), regiments) {
            _ if state.turns_left() < 3 => 0.0,
            (0, _) => 2.5,
            (_, 0) => 1.5,
            (_, 1) => 0.9,
            (_, 2) => 0.5,
            _ => 0.0,
        };
        let raise = |size: ArmySize, share: f64| {
            let (cost, list) = (state.game.words().cost, state.list_size(seat, size));
            let why = format!("An army of {list} {cost} takes worlds, and guards those where it stands.");
            let advice = Advice::new(Order::Raise(size), format!("Raise a {}", size.name().to_lowercase()), why);
            (want * share * state.house.ground.armies[size as usize], advice.pressing(false))
        };
        let first = state.armies(seat).next().is_none().then(|| raise(ArmySize::Battalion, 0.8));
        first.into_iter().chain([raise(ArmySize::Regiment, 1.0)]).collect()
    }

    /// For an army at the capital that has nothing to carry it.
    fn escort(&self) -> Option<(f64, Advice)> {
        let station = self.state.station(self.seat, self.state.capital(self.seat).into())?;
        let order = Order::BuildShips(Ships::mixed(3));
        let advice =
            Advice::new(order, "Build an escort", "Your army at home has no ships to carry it.").at(station.site);
        let stranded = !station.forces.armies.is_empty() && station.forces.ships.warships().is_empty();
        (stranded && self.state.turns_left() > 1).then_some((12.0, advice))
    }

    /// What a point of strength is worth to it: most when it is at war, or nearly a match for the strongest rival.
    fn need_for_strength(&self) -> f64 {
        let (state, seat) = (self.state, self.seat);
        let threats = state.rivals(seat).filter(|other| !self.is_at_war() || state.at_war(seat, *other));
        let odds = state.navy(seat) / threats.map(|other| state.navy(other)).fold(1.0, f64::max);
        match (self.is_at_war(), odds) {
            _ if state.turns_left() == 0 => 0.0,
            (true, 0.5..1.6) => 1.3,
            (true, _) | (false, 0.5..1.4) => 0.7,
            _ => 0.5,
        }
    }

    fn warships(&self, funds: f64) -> Option<(f64, Advice)> {
        let upkeep = self.state.upkeep(self.seat);
        let room = upkeep.support * upkeep.price_factor() - upkeep.forces - self.state.house.ground.armies[2];
        let points = self.state.ships_for(self.seat, funds).points().max(SMALLEST_SQUADRON).min(room as u32);
        let why = if self.is_at_war() { "You are at war." } else { "A strong fleet keeps its worlds." };
        let advice =
            Advice::new(Order::BuildShips(Ships::mixed(points)), format!("Build {points} points of warships"), why);
        (points >= SMALLEST_SQUADRON).then(|| (f64::from(points) * self.need_for_strength(), advice.pressing(false)))
    }

    fn superweapons(&self) -> Vec<(f64, Advice)> {
        let (state, seat, need) = (self.state, self.seat, self.need_for_strength());
        let upkeep = state.upkeep(seat);
        let each = Tier::ALL.into_iter().map(|tier| state.next_superweapon(seat, tier)).filter_map(|weapon| {
            let (forces, order) = (
                Forces { superweapons: vec![weapon.clone()], ..Forces::default() },
                Order::BuildSuperweapon(weapon.clone()),
            );
            let fits = upkeep.forces + state.price(seat, &order).ok()? <= upkeep.support;
            let strength = weapon.list_price() * state.house.fleets.superweapon_strength;
            let why = format!("It fights at {:.0}.", state.strength(seat, &forces, &[], Detail::Bare).value);
            let title = format!("Build {}, a {} superweapon", weapon.name, weapon.tier.name());
            (fits && !weapon.is_planetbound())
                .then(|| (strength * need, Advice::new(order, title, why).pressing(false)))
        });
        each.collect()
    }
}
