//! Envoys, reputation, and war, peace and alliance.

use super::Resolver;
use crate::event::{Event, Means};
use crate::house::Quantity;
use crate::order::{Refusal, require};
use crate::space::World;
use crate::state::{Embassy, Offer, Pact, Seat, Stance, State, Tie};
use farside_engine::figure::{Detail, Figure};

impl State {
    pub fn tie(&self, one: Seat, other: Seat) -> Tie {
        let made = self.ties.iter().copied().find(|tie| tie.joins(one, other));
        made.unwrap_or(Tie { between: [one, other], stance: Stance::Peace, since: 1 })
    }

    pub fn at_war(&self, one: Seat, other: Seat) -> bool {
        self.tie(one, other).stance == Stance::War
    }

    pub fn enemies(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(move |other| self.at_war(seat, *other))
    }

    pub fn has_enemies(&self, seat: Seat) -> bool {
        self.enemies(seat).next().is_some()
    }

    pub fn ally(&self, seat: Seat) -> Option<Seat> {
        self.seats().find(|other| self.tie(seat, *other).stance == Stance::Alliance)
    }

    /// It, and its ally if it has one.
    pub fn bloc(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        [seat].into_iter().chain(self.ally(seat))
    }

    /// The goodwill at which an independent world joins a nation.
    pub fn resolve(&self, world: World) -> f64 {
        self.by_worth(self.house.worlds.resolve, world)
    }

    /// What an envoy there gains each turn.
    pub fn courtship(&self, seat: Seat, world: World, gifts: bool, detail: Detail) -> Figure {
        let (figures, power) = (&self.house.statecraft, self.power(seat));
        let mut goodwill = Figure::new(detail, 0.0, "");
        self.house.effects.add_to(&mut goodwill, &power.nation, Quantity::Goodwill, 1.0);
        let in_orbit = self.station(seat, world.into()).is_some_and(|station| station.forces.is_spaceborne());
        let helps = [
            (gifts, figures.goodwill_from_gifts, "gifts"),
            (in_orbit, figures.goodwill_from_ships, "ships in orbit"),
            (self.holds_ground(seat, world.into()), figures.goodwill_from_neighbours, "as a neighbour"),
            (true, power.infamy * figures.infamy.goodwill, "infamy"),
        ];
        helps.into_iter().filter(|(holds, ..)| *holds).for_each(|(_, amount, why)| goodwill.add(amount, why));
        goodwill.at_least(figures.least_goodwill);
        goodwill.terms.retain(|term| term.amount != 0.0);
        goodwill
    }

    /// How many turns of that it would take for the world to join.
    pub fn turns_to_court(&self, seat: Seat, world: World, gifts: bool) -> u32 {
        let wanting = self.resolve(world) - self.holding(world).goodwill[seat.index()];
        (wanting / self.courtship(seat, world, gifts, Detail::Bare).value - 1e-9).ceil().max(1.0) as u32
    }

    /// Each nation whose envoy is at a world, and the turns that it still needs.
    pub fn suitors(&self, world: World) -> impl Iterator<Item = (Seat, u32)> {
        self.seats().filter_map(move |seat| match self.power(seat).embassy? {
            Embassy::World { world: at, gifts } if at == world => Some((seat, self.turns_to_court(seat, world, gifts))),
            _ => None,
        })
    }

    /// What one nation thinks of another.
    pub fn regard(&self, seat: Seat, other: Seat, detail: Detail) -> Figure {
        let figures = &self.house.statecraft;
        let mut regard = Figure::new(detail, self.power(seat).feelings[other.index()], "past dealings");
        self.house.effects.add_to(&mut regard, &self.power(other).nation, Quantity::Regard, 1.0);
        regard.add(self.power(other).infamy * figures.infamy.regard, "infamy");
        let loathing =
            |one, other| self.quantity(one, Quantity::Loathing) * self.quantity(other, Quantity::Strangeness);
        regard.add(-loathing(seat, other) - loathing(other, seat), "loathing of the transhuman");
        if self.enemies(seat).any(|enemy| self.at_war(other, enemy)) {
            regard.add(figures.regard.common_enemy, "for a common enemy");
        }
        if self.turn > figures.truce_turns && self.leader() == other {
            regard.add(figures.regard.leader, "for being in the lead");
        }
        regard
    }

    /// A bot takes an offer if this is 0 or more.
    pub fn welcome(&self, Offer { from, to, pact }: Offer, detail: Detail) -> Figure {
        let figures = &self.house.statecraft;
        let [own, theirs] = [to, from].map(|seat| self.bloc(seat).map(|seat| self.navy(seat)).sum::<f64>());
        let (outmatched, regard) =
            ((theirs - own) / (theirs + own).max(1.0), self.regard(to, from, Detail::Bare).value);
        let (reluctance, regard, each) = match pact {
            Pact::Peace => (figures.peace.reluctance, regard / 4.0, figures.peace.outmatched),
            Pact::Alliance => (figures.alliance.reluctance, regard, figures.alliance.outmatched),
        };
        let mut welcome = Figure::new(detail, reluctance, "reluctance");
        welcome.add(regard, "regard");
        welcome.add(outmatched * each, "for the balance of fleets");
        if pact == Pact::Peace {
            let turns = self.turn.saturating_sub(self.tie(from, to).since);
            welcome.add(f64::from(turns) * figures.peace.each_turn, "weariness");
        }
        welcome
    }

    pub(super) fn check_rival(&self, seat: Seat, other: Seat) -> Result<(), Refusal> {
        require!(self.rivals(seat).any(|rival| rival == other), "that takes another nation, which has not fallen");
        Ok(())
    }

    pub(super) fn check_embassy(&self, seat: Seat, embassy: Embassy) -> Result<(), Refusal> {
        match embassy {
            Embassy::Nation(other) => self.check_rival(seat, other),
            Embassy::World { world, .. } => {
                require!(self.owner(world).is_none(), "{world} is not independent");
                Ok(())
            }
        }
    }

    pub(super) fn check_war(&self, seat: Seat, other: Seat) -> Result<(), Refusal> {
        self.check_rival(seat, other)?;
        let (tie, name) = (self.tie(seat, other), self.name(other));
        require!(tie.stance != Stance::War, "you are at war with {name} already");
        require!(tie.stance != Stance::Alliance, "{name} is your ally");
        let ends = tie.since + self.house.statecraft.truce_turns;
        require!(self.turn >= ends, "the truce with {name} holds until turn {ends}");
        Ok(())
    }

    fn check_pact(&self, Offer { from, to, pact }: Offer) -> Result<(), Refusal> {
        let stance = self.tie(from, to).stance;
        if pact == Pact::Peace {
            require!(stance == Stance::War, "there is no war to end");
            return Ok(());
        }
        require!(stance != Stance::War, "there must be peace before an alliance");
        if let Some(bound) = [from, to].into_iter().find(|seat| self.ally(*seat).is_some()) {
            return Err(Refusal(format!("{} has an ally already", self.name(bound))));
        }
        require!(self.living().count() > 2, "the last two nations cannot be allies");
        Ok(())
    }

    pub(super) fn check_proposal(&self, from: Seat, to: Seat, pact: Pact) -> Result<(), Refusal> {
        self.check_rival(from, to)?;
        self.check_pact(Offer { from, to, pact })?;
        let again = self.power(from).may_offer_from[to.index()];
        require!(self.turn >= again, "{} will hear another offer in turn {again}", self.name(to));
        Ok(())
    }

    pub fn offer(&self, from: Seat, to: Seat) -> Option<Offer> {
        self.offers.iter().copied().find(|offer| (offer.from, offer.to) == (from, to))
    }

    pub(super) fn check_answer(&self, seat: Seat, to: Seat, accept: bool) -> Result<(), Refusal> {
        let offer = self.offer(to, seat).ok_or("that nation has made you no offer")?;
        if accept { self.check_pact(offer) } else { Ok(()) }
    }

    /// The infamy that a nation gets for a deed.
    pub fn blame(&self, seat: Seat, deed: f64) -> f64 {
        deed * (1.0 + self.quantity(seat, Quantity::Blame)).max(0.0)
    }
}

impl Resolver<'_> {
    pub(super) fn blame(&mut self, seat: Seat, deed: f64) {
        self.emit(Event::Blamed { seat, infamy: self.state.blame(seat, deed) });
    }

    /// The victim's ally comes in on its side.
    pub(super) fn declare_war(&mut self, seat: Seat, other: Seat) {
        let figures = self.state.house.statecraft.clone();
        self.blame(seat, figures.infamy.war);
        for victim in self.state.bloc(other) {
            if !self.state.at_war(seat, victim) {
                let between = if victim == other { [seat, victim] } else { [victim, seat] };
                self.emit(Event::StanceChanged { between, stance: Stance::War });
                self.emit(Event::Felt { seat: victim, towards: seat, amount: -figures.grudge.war });
            }
        }
    }

    pub(super) fn answer(&mut self, seat: Seat, to: Seat, accepted: bool) {
        let Some(offer) = self.state.offer(to, seat) else { return };
        self.emit(Event::Answered { offer, accepted });
        if accepted {
            self.emit(Event::StanceChanged { between: [to, seat], stance: offer.pact.stance() });
        }
    }

    pub(super) fn leave_alliance(&mut self, seat: Seat) {
        let (Some(ally), figures) = (self.state.ally(seat), self.state.house.statecraft.clone()) else { return };
        self.emit(Event::StanceChanged { between: [seat, ally], stance: Stance::Peace });
        self.emit(Event::Felt { seat: ally, towards: seat, amount: -figures.grudge.war });
        self.blame(seat, figures.infamy.betrayal);
    }

    /// Every envoy has its turn's work done before any world chooses, and a world chooses the one it likes best.
    pub(super) fn work_envoys(&mut self) {
        let figures = self.state.house.statecraft.clone();
        for seat in self.state.seats() {
            match self.state.power(seat).embassy {
                Some(Embassy::World { world, gifts }) => {
                    let gifts = gifts && self.state.power(seat).funds >= figures.gifts_price;
                    let goodwill = self.state.courtship(seat, world, gifts, Detail::Bare).value;
                    self.emit(Event::Courted {
                        seat,
                        world,
                        goodwill,
                        price: if gifts { figures.gifts_price } else { 0.0 },
                    });
                }
                Some(Embassy::Nation(host)) => {
                    self.emit(Event::Felt { seat: host, towards: seat, amount: figures.regard_from_envoy })
                }
                None => {}
            }
        }
        for world in World::all() {
            let goodwill = |seat: &Seat| self.state.holding(world).goodwill[seat.index()];
            let won = self.state.living().filter(|seat| goodwill(seat) + 1e-9 >= self.state.resolve(world));
            let to = won.max_by(|one, other| goodwill(one).total_cmp(&goodwill(other)));
            if to.is_some() && self.state.owner(world).is_none() {
                self.emit(Event::ChangedHands { world, to, how: Means::Treaty, unrest: 0 });
            }
        }
    }
}
