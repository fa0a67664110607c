//! Fleets that meet at war.

use super::{Resolver, chance_between, need_for};
use crate::event::Event;
use crate::house::Quantity;
use crate::nation::Tier;
use crate::space::strength_after;
use crate::state::{Forces, Load, Phase, Seat, Site, State, Station};
use farside_engine::figure::{Detail, Figure};

/// A battle as the first of its two sides sees it. These are the figures that it is then fought with.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The nations on each side.
    pub sides: [Vec<Seat>; 2],
    pub strengths: [Figure; 2],
    /// It wins if a d100 shows no more than this.
    pub need: u8,
    /// The share of its ships that each side loses if it wins, and if it is beaten.
    pub losses: [[f64; 2]; 2],
}

impl Odds {
    pub fn chance(&self) -> f64 {
        f64::from(self.need) / 100.0
    }
}

impl State {
    /// The fleets at a site that are at war with a nation.
    pub fn foes_at(&self, seat: Seat, site: Site) -> impl Iterator<Item = &Station> {
        self.stations.iter().filter(move |station| {
            station.site == site && station.forces.is_spaceborne() && self.at_war(seat, station.owner)
        })
    }

    /// What some forces fight at, away from any curb, against superweapons of those tiers.
    pub fn strength(&self, seat: Seat, forces: &Forces, against: &[Tier], detail: Detail) -> Figure {
        self.strength_with(seat, forces, against, false, detail)
    }

    fn strength_with(&self, seat: Seat, forces: &Forces, against: &[Tier], curb: bool, detail: Detail) -> Figure {
        let (house, nation) = (&self.house, &self.power(seat).nation);
        let mut strength = Figure::new(detail, forces.ships.points(), "ships");
        for weapon in &forces.superweapons {
            let own = weapon.list_price() * house.fleets.superweapon_strength;
            strength.add(own, &weapon.name);
            if against.iter().any(|tier| weapon.tier.beats(*tier)) {
                let why = format_args!("as it beats a {} weapon", weapon.tier.prey().name());
                strength.add(own * (house.fleets.superweapon_against_prey - 1.0), why);
            }
        }
        let plain = strength.value;
        house.effects.add_to(&mut strength, nation, Quantity::Fleets, plain);
        strength.add(plain * self.quantity(seat, Quantity::Research) * f64::from(self.turn - 1), "research");
        strength.add(if curb { plain * self.quantity(seat, Quantity::Curb) } else { 0.0 }, "for the curb");
        strength.at_least(0.0);
        strength
    }

    /// Of all its fleets together.
    pub fn navy(&self, seat: Seat) -> f64 {
        self.forces_of(seat).map(|forces| self.strength(seat, forces, &[], Detail::Bare).value).sum()
    }

    /// A nation's fleet at a site, and its ally's if that is at war with the same foe.
    fn line(&self, seat: Seat, foe: Seat, site: Site) -> Vec<&Station> {
        let ally = self.ally(seat).filter(|ally| self.at_war(*ally, foe));
        let ally = ally.and_then(|ally| self.station(ally, site)).filter(|station| station.forces.is_spaceborne());
        self.station(seat, site).into_iter().chain(ally).collect()
    }

    pub fn odds(&self, site: Site, [own, foe]: [Seat; 2], detail: Detail) -> Odds {
        let lines = [self.line(own, foe, site), self.line(foe, own, site)];
        let strengths = [0, 1].map(|side| {
            let opposed = lines[1 - side].iter().flat_map(|station| &station.forces.superweapons);
            let tiers: Vec<Tier> = opposed.map(|weapon| weapon.tier).collect();
            let mut each = lines[side].iter().map(|Station { owner, forces, dry, .. }| {
                let curb = self.holds_ground(*owner, site) && site.place().is_some_and(|place| self.has_curb(place));
                let mut strength = self.strength_with(*owner, forces, &tiers, curb, detail);
                strength.set(strength.value * strength_after(*dry), "for want of fuel");
                (*owner, strength)
            });
            let mut strength = each.next().map_or(Figure::new(detail, 0.0, "ships"), |(_, strength)| strength);
            each.for_each(|(ally, theirs)| strength.add(theirs.value, self.name(ally)));
            strength
        });
        let (figures, values) = (&self.house.fleets, [strengths[0].value, strengths[1].value]);
        let losses = [0, 1].map(|side| {
            let against = values[1 - side] / values[side].max(1e-9);
            [figures.winner_loses * against.min(1.0), (figures.loser_loses * against.sqrt()).min(1.0)]
        });
        let need = need_for(chance_between(values[0], values[1], figures.odds_power));
        Odds { sides: lines.map(|line| line.iter().map(|station| station.owner).collect()), strengths, need, losses }
    }

    /// The battle that a load would meet, if the enemy stayed as it is and its own convoys came in too.
    pub fn odds_on_arrival(&self, seat: Seat, [from, to]: [Site; 2], load: &Load, detail: Detail) -> Option<Odds> {
        self.foes_at(seat, to).next()?;
        let (mut then, passage) = (self.clone(), self.passage(seat, from, to, load).ok()?);
        let due = self.convoys_of(seat).filter(|convoy| convoy.to == to && convoy.arrives < self.turn + passage.turns);
        due.for_each(|convoy| then.dock(convoy.id, to));
        then.join(seat, to, self.station(seat, from)?.forces.part(load), passage.dry);
        let each = self.foes_at(seat, to).map(|foe| then.odds(to, [seat, foe.owner], detail));
        each.min_by_key(|odds| odds.need)
    }

    /// Two fleets that must settle an orbit, the weaker first.
    pub(super) fn next_standoff(&self) -> Option<(Site, [Seat; 2])> {
        let mut fleets = self.stations.iter().filter(|station| station.forces.is_spaceborne());
        let (site, [one, other]) = fleets.find_map(|station| {
            Some((station.site, [station.owner, self.foes_at(station.owner, station.site).next()?.owner]))
        })?;
        Some((site, if self.odds(site, [one, other], Detail::Bare).need <= 50 { [one, other] } else { [other, one] }))
    }
}

impl Resolver<'_> {
    pub(super) fn stand(&mut self, seat: Seat) {
        let Phase::Standoff { site, sides, first_stands } = self.state.phase else { return };
        if !first_stands {
            return self.emit(Event::Stood { seat });
        }
        let Odds { sides: lines, strengths, need, losses } = self.state.odds(site, sides, Detail::Bare);
        let roll = self.d100();
        self.emit(Event::Fought { site, sides, strengths: strengths.map(|strength| strength.value), need, roll });
        for (side, line) in lines.into_iter().enumerate() {
            let beaten = (roll <= need) != (side == 0);
            for seat in line {
                let weapons = if beaten { self.test_superweapons(seat, site) } else { Vec::new() };
                self.lose(seat, site, losses[side][usize::from(beaten)], weapons);
                if beaten {
                    self.retreat(seat, site);
                }
            }
        }
        self.carry_on();
    }

    pub(super) fn withdraw(&mut self, seat: Seat) {
        let Phase::Standoff { site, sides, .. } = self.state.phase else { return };
        self.emit(Event::Withdrew { seat, site, before: sides[usize::from(sides[0] == seat)] });
        self.lose(seat, site, self.state.house.fleets.withdrawal_loses, Vec::new());
        self.retreat(seat, site);
        self.carry_on();
    }

    /// The names of those that do not survive a defeat.
    fn test_superweapons(&mut self, seat: Seat, site: Site) -> Vec<String> {
        let weapons = self.state.station(seat, site).map(|station| station.forces.superweapons.clone());
        let lost = weapons.into_iter().flatten().filter(|weapon| {
            let (need, roll) =
                (need_for(self.state.house.fleets.superweapon_survival[weapon.tier as usize]), self.d100());
            self.emit(Event::SuperweaponTested { seat, name: weapon.name.clone(), need, roll });
            roll > need
        });
        lost.map(|weapon| weapon.name).collect()
    }

    pub(super) fn lose(&mut self, seat: Seat, site: Site, share: f64, superweapons: Vec<String>) {
        let ships = self.state.station(seat, site).map(|station| station.forces.ships.share(share));
        self.lose_load(seat, site, Load { ships: ships.unwrap_or_default(), armies: Vec::new(), superweapons });
    }

    pub(super) fn lose_load(&mut self, seat: Seat, site: Site, load: Load) {
        if load != Load::default() {
            self.emit(Event::Lost { seat, site, load });
        }
    }

    /// It makes for the nearest safe orbit, its own if it has one. Armies stay to defend any world that it holds.
    fn retreat(&mut self, seat: Seat, site: Site) {
        if let Some(landing) = self.state.landing_of(seat).filter(|landing| Site::from(landing.world) == site) {
            self.emit(Event::LandingCalledOff { landing, why: Some("the orbit is lost".into()) });
        }
        let state = &*self.state;
        let Some(mut load) = state.station(seat, site).map(|station| station.forces.everything()) else { return };
        if state.holds_ground(seat, site) {
            load.armies.clear();
        }
        let havens = Site::places().filter_map(|to| Some((to, state.passage(seat, site, to, &load).ok()?)));
        let haven = havens.min_by_key(|(to, passage)| {
            let (threatened, far) = (state.foes_at(seat, *to).next().is_some(), passage.turns > 3);
            (far, threatened, !state.holds_ground(seat, *to), passage.turns, passage.days as u32)
        });
        match haven {
            Some((to, passage)) => self.send(seat, [site, to], load, &passage, self.state.turn + 1),
            None => self.lose_load(seat, site, load),
        }
    }
}
