//! The rules of a campaign. Each file has the figures of one subject, the checks on its orders, and what they do.

mod battles;
mod economy;
mod espionage;
mod invasion;
mod opening;
mod outposts;
mod statecraft;
mod turn;
mod victory;
mod voyages;

pub use battles::Odds;
pub use invasion::Prospect;
pub use opening::Setup;
pub(crate) use opening::open;
pub use victory::{DOMINION, Standing};
pub use voyages::Passage;

use crate::event::{Event, Record};
use crate::order::{Order, Refusal, require};
use crate::state::{Landing, Phase, Seat, State};
use farside_engine::dice::Dice;
use farside_engine::game::Session;

/// Carries out orders that have been checked, by rolling dice and emitting events.
pub(crate) struct Resolver<'a> {
    pub state: &'a mut State,
    pub dice: &'a mut Dice,
    pub history: &'a mut Vec<Record>,
    pub skirmish: &'a mut Option<Session>,
    pub seed: u64,
}

impl State {
    /// Whether the nation whose decision is due may give an order, and if not why.
    pub fn check(&self, order: &Order) -> Result<(), Refusal> {
        match (&self.phase, order) {
            (Phase::Over(_), _) => Err("the campaign is over".into()),
            (Phase::Invasion { .. }, Order::Conclude) | (Phase::Standoff { .. }, Order::Fight | Order::Withdraw) => {
                Ok(())
            }
            (Phase::Invasion { landing, .. }, _) => {
                Err(Refusal(format!("the invasion of {} must be fought first", landing.world)))
            }
            (Phase::Standoff { site, .. }, _) => Err(Refusal(format!("the fleet at {site} must fight or withdraw"))),
            (Phase::Orders(seat), _) => self.check_order(*seat, order),
        }
    }

    fn check_order(&self, seat: Seat, order: &Order) -> Result<(), Refusal> {
        match *order {
            Order::BuildShips(_)
            | Order::Raise(_)
            | Order::BuildSuperweapon(_)
            | Order::BuildWorks
            | Order::Settle(_)
            | Order::Refit(_)
            | Order::Move { .. } => {
                let (price, funds) = (self.price(seat, order)?, self.power(seat).funds);
                require!(price <= funds + 1e-9, "that costs {}, and you have {}", price.ceil(), funds.floor());
            }
            Order::Recall(id) => {
                let fresh = self.convoy(id).is_some_and(|convoy| (convoy.owner, convoy.departed) == (seat, self.turn));
                require!(fresh, "only a fleet that you sent in this turn can be recalled");
            }
            Order::Invade { army, world } => self.check_landing(Landing { seat, army, world })?,
            Order::CallOff => {
                require!(self.landing_of(seat).is_some(), "you have ordered no landing");
            }
            Order::Envoy(embassy) => embassy.map_or(Ok(()), |embassy| self.check_embassy(seat, embassy))?,
            Order::Spies(mission) => mission.map_or(Ok(()), |mission| self.victim(seat, mission).map(drop))?,
            Order::DeclareWar(other) => self.check_war(seat, other)?,
            Order::Propose(other, pact) => self.check_proposal(seat, other, pact)?,
            Order::Answer { to, accept } => self.check_answer(seat, to, accept)?,
            Order::LeaveAlliance => {
                require!(self.ally(seat).is_some(), "you have no ally");
            }
            Order::EndTurn => {}
            Order::Fight | Order::Withdraw => return Err("no fleet of yours faces a battle".into()),
            Order::Conclude => return Err("no invasion is being fought".into()),
        }
        Ok(())
    }
}

impl Resolver<'_> {
    fn emit(&mut self, event: Event) {
        let news = crate::narrate::news(&event, self.state);
        self.state.apply(&event);
        self.history.push(Record { turn: self.state.turn, event, news });
    }

    /// From 1 to 100.
    fn d100(&mut self) -> u8 {
        self.dice.draw(100) as u8 + 1
    }

    pub fn carry_out(&mut self, seat: Seat, order: Order) -> Result<(), Refusal> {
        let price = self.state.price(seat, &order)?;
        match order {
            Order::BuildShips(_) | Order::Raise(_) | Order::BuildSuperweapon(_) => self.build(seat, order, price),
            Order::BuildWorks => self.emit(Event::WorksBuilt { seat, price }),
            Order::Settle(site) => {
                let level = self.state.next_level(seat, site)?;
                self.emit(Event::OutpostBuilt { seat, site, level, price });
            }
            Order::Refit(army) => self.emit(Event::Refitted { seat, army, price }),
            Order::Move { from, to, load } => {
                let passage = self.state.passage(seat, from, to, &load)?;
                self.send(seat, [from, to], load, &passage, self.state.turn);
            }
            Order::Recall(convoy) => self.emit(Event::Recalled { convoy }),
            Order::Invade { army, world } => {
                self.emit(Event::LandingOrdered { landing: Landing { seat, army, world } })
            }
            Order::CallOff => {
                let landing = self.state.landing_of(seat);
                landing.into_iter().for_each(|landing| self.emit(Event::LandingCalledOff { landing, why: None }));
            }
            Order::Envoy(embassy) => self.emit(Event::EnvoySent { seat, embassy }),
            Order::Spies(mission) => self.lay_plot(seat, mission, self.state.turn),
            Order::DeclareWar(other) => self.declare_war(seat, other),
            Order::Propose(to, pact) => {
                self.emit(Event::Proposed { offer: crate::state::Offer { from: seat, to, pact } })
            }
            Order::Answer { to, accept } => self.answer(seat, to, accept),
            Order::LeaveAlliance => self.leave_alliance(seat),
            Order::EndTurn => self.close_orders(seat),
            Order::Fight => self.stand(seat),
            Order::Withdraw => self.withdraw(seat),
            Order::Conclude => self.conclude(),
        }
        Ok(())
    }
}

/// The chance that one strength beats another.
fn chance_between(own: f64, other: f64, power: f64) -> f64 {
    if own <= 0.0 { 0.0 } else { 1.0 / (1.0 + libm::pow(other.max(0.0) / own, power)) }
}

/// A chance, as the most that a d100 may show.
fn need_for(chance: f64) -> u8 {
    (chance * 100.0).round() as u8
}
