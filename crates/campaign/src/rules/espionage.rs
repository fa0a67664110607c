//! Spies.

use super::{Resolver, need_for};
use crate::event::{Event, Means};
use crate::house::Quantity;
use crate::order::{Refusal, require};
use crate::state::{Mission, Plot, Seat, State, Station};
use farside_engine::figure::{Detail, Figure};

impl State {
    /// Whom a mission is against, or why it cannot be tried.
    pub fn victim(&self, seat: Seat, mission: Mission) -> Result<Seat, Refusal> {
        let victim = match mission {
            Mission::Steal(victim) | Mission::Sabotage(victim) => victim,
            Mission::Incite(world) => {
                let owner = self.owner(world).ok_or_else(|| Refusal(format!("{world} is independent already")))?;
                let last = self.worlds_of(owner).count() == 1;
                require!(
                    self.power(owner).home != world && !last,
                    "a nation's home, or its last world, will not revolt"
                );
                owner
            }
        };
        self.check_rival(seat, victim)?;
        require!(self.ally(seat) != Some(victim), "{} is your ally", self.name(victim));
        Ok(victim)
    }

    /// In per cent. Nobody else knows where a nation's spies are, so it leaves out any that keep watch at home.
    pub fn spying(&self, seat: Seat, victim: Seat, mission: Mission, detail: Detail) -> Figure {
        let (figures, mut chance) = (&self.house.spies, Figure::new(detail, 0.0, ""));
        self.house.effects.add_to(&mut chance, &self.power(seat).nation, Quantity::Spying, 100.0);
        chance.add(-100.0 * self.quantity(victim, Quantity::Security), "for their security");
        if matches!(mission, Mission::Incite(_)) {
            chance.add(figures.inciting * 100.0, "for a revolt");
        }
        chance.set(chance.value.clamp(figures.least_chance * 100.0, figures.most_chance * 100.0), "to keep some doubt");
        chance.terms.retain(|term| term.amount != 0.0);
        chance
    }

    /// What a theft from it would bring.
    pub fn loot(&self, victim: Seat) -> f64 {
        self.income(victim, Detail::Bare).value * self.house.spies.theft
    }

    /// The fleet that sabotage would strike.
    pub fn largest_fleet(&self, seat: Seat) -> Option<&Station> {
        self.stations_of(seat).max_by_key(|station| station.forces.ships.points())
    }
}

impl Resolver<'_> {
    pub(super) fn lay_plot(&mut self, seat: Seat, mission: Option<Mission>, begins: u32) {
        let due = begins + self.state.house.spies.turns.saturating_sub(1);
        self.emit(Event::PlotLaid { seat, plot: mission.map(|mission| Plot { mission, due }) });
    }

    /// Thieves and saboteurs that succeed begin again. Spies that fail are caught.
    pub(super) fn work_spies(&mut self) {
        let watching: Vec<bool> = self.state.powers.iter().map(|power| power.plot.is_none()).collect();
        for seat in self.state.seats() {
            let Some(Plot { mission, due }) = self.state.power(seat).plot else { continue };
            match self.state.victim(seat, mission) {
                Ok(victim) if due <= self.state.turn => self.try_plot(seat, victim, mission, watching[victim.index()]),
                Ok(_) => {}
                Err(_) => self.emit(Event::PlotLaid { seat, plot: None }),
            }
        }
    }

    fn try_plot(&mut self, seat: Seat, victim: Seat, mission: Mission, watched: bool) {
        let house = self.state.house.clone();
        let chance = self.state.spying(seat, victim, mission, Detail::Bare).value / 100.0;
        let chance = (chance - if watched { house.spies.at_home } else { 0.0 }).max(house.spies.least_chance);
        let (need, roll) = (need_for(chance), self.d100());
        self.emit(Event::PlotTried { seat, victim, mission, need, roll });
        if roll > need {
            self.emit(Event::Felt { seat: victim, towards: seat, amount: -house.statecraft.grudge.spying });
            return self.blame(seat, house.statecraft.infamy.spying);
        }
        match mission {
            Mission::Steal(_) => {
                let amount = self.state.loot(victim).min(self.state.power(victim).funds);
                self.emit(Event::Robbed { seat: victim, by: seat, amount });
            }
            Mission::Sabotage(_) => {
                let site = self.state.largest_fleet(victim).map(|station| station.site);
                site.into_iter().for_each(|site| self.lose(victim, site, house.spies.sabotage, Vec::new()));
            }
            Mission::Incite(world) => {
                self.emit(Event::ChangedHands { world, to: None, how: Means::Revolt, unrest: 0 });
                return self.emit(Event::Courted {
                    seat,
                    world,
                    goodwill: self.state.resolve(world) / 2.0,
                    price: 0.0,
                });
            }
        }
        self.lay_plot(seat, Some(mission), self.state.turn + 1);
    }
}
