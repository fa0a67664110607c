//! Landing on a world, and what the skirmish there leaves behind.

use super::{Resolver, chance_between};
use crate::event::{Event, Means};
use crate::ground::{Contingent, Roster, Toll, rules_on, stage};
use crate::house::Quantity;
use crate::order::{Refusal, require};
use crate::space::World;
use crate::state::{Army, ArmyId, Landing, Load, Phase, Seat, Site, State, Station};
use farside_engine::figure::{Detail, Figure, percent};
use farside_engine::game::{BySide, Player, Session, Side};

/// How a landing would stand. Strengths are in military points.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// What the army can field on that world.
    pub attack: f64,
    pub defence: Figure,
    /// The army that defends, if one there is stronger than the militia.
    pub garrison: Option<ArmyId>,
    /// The world gives up with no skirmish.
    pub unopposed: bool,
    /// An estimate from the two strengths, for when bots play both sides.
    pub chance: f64,
}

impl Prospect {
    pub fn in_words(&self) -> String {
        let odds = if self.unopposed { "it will not resist".into() } else { format!("about {}", percent(self.chance)) };
        format!("{:.0} against {:.0}: {odds}", self.attack, self.defence.value)
    }
}

impl State {
    pub(super) fn own_army(&self, seat: Seat, id: ArmyId) -> Result<(&Station, &Army), Refusal> {
        let army = self.army(id).filter(|(station, _)| station.owner == seat);
        army.ok_or("that is not one of your armies, or it is under way".into())
    }

    /// What a world would raise against an invader. Independent worlds arm against the infamous.
    pub fn militia(&self, world: World, invader: Option<Seat>, detail: Detail) -> Figure {
        let (house, holding) = (&self.house, self.holding(world));
        let mut militia = Figure::new(detail, self.by_worth(house.worlds.militia, world), "militia");
        match (holding.owner, invader) {
            (Some(owner), _) => {
                militia.add(if self.power(owner).home == world { house.worlds.home_militia } else { 0.0 }, "at home");
                let plain = militia.value;
                house.effects.add_to(&mut militia, &self.power(owner).nation, Quantity::Militia, plain);
            }
            (None, Some(invader)) => militia
                .add(self.power(invader).infamy * house.statecraft.infamy.militia, "against the invader's infamy"),
            (None, None) => {}
        }
        militia.set(militia.value * holding.militia, "not yet under arms");
        militia
    }

    /// What an army can field on a world, in military points.
    pub fn might(&self, army: &Army, world: World) -> f64 {
        army.roster.worth(rules_on(world, self.game)) / self.house.scale(self.game)
    }

    pub fn prospect(&self, seat: Seat, army: &Army, world: World, detail: Detail) -> Prospect {
        let (figures, attack) = (&self.house.ground, self.might(army, world));
        let (mut defence, mut garrison) = (self.militia(world, Some(seat), detail), None);
        let station = self.owner(world).and_then(|owner| self.station(owner, world.into()));
        for army in station.into_iter().flat_map(|station| &station.forces.armies) {
            if self.might(army, world) > defence.value {
                (defence, garrison) = (Figure::new(detail, self.might(army, world), &army.name), Some(army.id));
            }
        }
        let outmatched = defence.value < figures.least_defence || attack >= defence.value * figures.overwhelming;
        let unopposed = attack > 0.0 && outmatched;
        let chance = if unopposed { 1.0 } else { chance_between(attack, defence.value, figures.odds_power) };
        Prospect { attack, defence, garrison, unopposed, chance }
    }

    /// Whether a nation may invade a world at all, wherever its armies are.
    pub fn check_target(&self, seat: Seat, world: World) -> Result<(), Refusal> {
        let Some(owner) = self.owner(world) else { return Ok(()) };
        require!(owner != seat, "{world} is yours");
        require!(self.at_war(seat, owner), "{} holds it, and you are not at war", self.name(owner));
        Ok(())
    }

    pub(super) fn check_landing(&self, Landing { seat, army, world }: Landing) -> Result<(), Refusal> {
        let (station, army) = self.own_army(seat, army)?;
        require!(station.site == world.into(), "the {} is at {}, not at {}", army.name, station.site, world.place());
        self.check_target(seat, world)?;
        let sudden = self.owner(world).is_some_and(|owner| self.tie(seat, owner).since == self.turn);
        require!(!sudden, "nobody lands in the turn in which war is declared");
        require!(station.forces.is_spaceborne(), "an army needs ships in orbit to land it");
        require!(self.might(army, world) > 0.0, "the {} has nothing that can fight on {world}", army.name);
        Ok(())
    }
}

impl Resolver<'_> {
    /// Whether it opens a skirmish.
    pub(super) fn land(&mut self, landing @ Landing { seat, world, .. }: Landing) -> bool {
        let state = &*self.state;
        let army = state.check_landing(landing).and_then(|()| state.own_army(seat, landing.army));
        let staged = army.and_then(|(_, army)| {
            let prospect = state.prospect(seat, army, world, Detail::Bare);
            let seed = self.seed ^ (self.dice.draw(1 << 30) as u64) << 16;
            let skirmish = (!prospect.unopposed).then(|| state.skirmish(landing, army, &prospect, seed));
            Ok((prospect.garrison, skirmish.transpose()?))
        });
        let (garrison, skirmish) = match staged {
            Ok(staged) => staged,
            Err(Refusal(why)) => {
                self.emit(Event::LandingCalledOff { landing, why: Some(why) });
                return false;
            }
        };
        if skirmish.is_some() {
            self.emit(Event::Landed { landing, garrison });
        } else {
            self.blame_invader(landing);
            self.take(landing, Means::Surrender);
        }
        *self.skirmish = skirmish;
        self.skirmish.is_some()
    }

    /// It comes after the fighting, so that the militia is the one that was forecast.
    fn blame_invader(&mut self, Landing { seat, world, .. }: Landing) {
        if self.state.owner(world).is_none() {
            self.blame(seat, self.state.house.statecraft.infamy.invasion);
        }
    }

    pub(super) fn conclude(&mut self) {
        let (Phase::Invasion { landing, garrison }, Some(session)) = (self.state.phase.clone(), self.skirmish.take())
        else {
            return;
        };
        let (table, site) = (session.game().table(), Site::from(landing.world));
        let won = table.outcome.is_some_and(|outcome| outcome.winner == Some(Side::First));
        self.emit(Event::SkirmishEnded { landing, won, score: table.score.0 });
        self.blame_invader(landing);
        for (side, army) in [(Side::First, Some(landing.army)), (Side::Second, garrison)] {
            let Some(army) = army else { continue };
            self.emit(Event::ArmyFought {
                army,
                won: won == (side == Side::First),
                tolls: Toll::of_side(&session, side),
            });
            let spent = self.state.army(army).filter(|(_, army)| army.roster.condition() == 0.0);
            if let Some(owner) = spent.map(|(station, _)| station.owner) {
                self.lose_load(owner, site, Load { armies: vec![army], ..Load::default() });
            }
        }
        if won {
            self.take(landing, Means::Conquest);
        } else if garrison.is_none() {
            let raised: f64 = table.force(Side::Second).map(|unit| table.miniature(unit).cost()).sum();
            let lost = (table.cost_destroyed()[Side::First] / raised.max(1.0)).clamp(0.0, 1.0);
            let left = self.state.holding(landing.world).militia * (1.0 - lost);
            self.emit(Event::MilitiaWorn { world: landing.world, left });
        }
        self.carry_on();
    }

    /// Armies that are left with no world at that place are captured, and a nation with no world at all falls.
    fn take(&mut self, Landing { seat, world, .. }: Landing, how: Means) {
        let (loser, site, house) = (self.state.owner(world), Site::from(world), self.state.house.clone());
        let stubborn = loser.map_or(0.0, |loser| self.state.quantity(loser, Quantity::Unrest)) as u32;
        let unrest = if self.state.power(seat).home == world { 0 } else { house.worlds.unrest_turns + stubborn };
        self.emit(Event::ChangedHands { world, to: Some(seat), how, unrest });
        let Some(loser) = loser else { return };
        self.emit(Event::Felt { seat: loser, towards: seat, amount: -house.statecraft.grudge.conquest });
        if let Some(station) = self.state.station(loser, site).filter(|_| !self.state.holds_ground(loser, site)) {
            let superweapons = station.forces.superweapons.iter().map(|weapon| weapon.name.clone()).collect();
            self.lose_load(loser, site, Load { superweapons, ..station.forces.everything() });
        }
        if self.state.worlds_of(loser).next().is_none() {
            self.emit(Event::Fell { seat: loser });
        }
    }
}

impl State {
    fn skirmish(&self, landing: Landing, army: &Army, prospect: &Prospect, seed: u64) -> Result<Session, Refusal> {
        let (world, owner) = (landing.world, self.owner(landing.world));
        let size = (prospect.defence.value * self.house.scale(self.game)).round() as u16;
        let (name, roster) = match prospect.garrison.and_then(|id| self.army(id)).zip(owner) {
            Some(((_, garrison), owner)) => (self.name(owner).to_owned(), garrison.roster.clone()),
            None => (format!("{} Militia", Site::label(world)), Roster::militia(self.game, size, world, seed)),
        };
        let invader = Contingent { name: self.name(landing.seat), roster: &army.roster };
        let game = stage(world, BySide([invader, Contingent { name: &name, roster: &roster }]), seed);
        let game = game.map_err(|problems| Refusal(format!("no battlefield could be laid out: {problems}")))?;
        Ok(Session::new(game, seed, &[], BySide::both(Player::Human)))
    }
}
