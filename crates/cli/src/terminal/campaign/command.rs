//! From a typed line to what it asks for.

use super::views;
use crate::terminal::{Objection, typing::words};
use farside_campaign::nation::{Ship, Superweapon, Tier};
use farside_campaign::space::World;
use farside_campaign::state::{Army, ArmySize, Embassy, Load, Mission, Pact, Seat, Ships, Site, State};
use farside_campaign::{Campaign, Order};
use farside_engine::id::suggestion;
use std::path::PathBuf;

pub const HELP: &str = "\
status, report, counsel, worlds, fleets, armies, nations   Look around
do N, do all            Follow one piece of advice, or all of it
build ships POINTS      A mixed fleet. Or a class and a count: build heavy-jumpship 2
build company|battalion|regiment|works
build tactical|strategic|national [NAME [ABILITY...]]
move FROM TO [WHAT...]  Everything there. Or only: 50%, 1st (an army), battleship:3, a superweapon's name
recall TO               A fleet that you sent there in this turn
invade WORLD [ARMY]     It lands at the end of the turn. `hold` calls it off
refit ARMY, settle STAR
envoy WORLD [gifts], envoy to NATION, envoy home
spy steal|sabotage NATION, spy incite WORLD, spy home
war|peace|ally NATION, accept|refuse NATION, leave (your alliance)
odds ORDER              What it would cost, how long it would take, and its chances
end, wait               End the turn; or end turns until there is news
fight, withdraw         When fleets meet
play, auto              Play an invasion; or have a bot take any decision
save FILE, quit";

const VERBS: &str = "status report counsel worlds fleets armies nations do build move recall invade hold refit settle \
                     envoy spy war peace ally accept refuse leave odds end wait fight withdraw play auto save quit help";

pub enum Command {
    Give(Order),
    Preview(Order),
    /// One piece of advice, counted from 1, or all.
    Follow(Option<usize>),
    Auto,
    Wait,
    Play,
    View(fn(&Campaign, Seat) -> String),
    Help,
    Save(PathBuf),
    Quit,
}

impl Command {
    pub fn read(line: &str, state: &State, seat: Seat) -> Result<Option<Self>, Objection> {
        let mut typed = words::split(line)?;
        let Some(verb) = typed.first_mut() else { return Ok(None) };
        *verb = verb.to_lowercase();
        let (typed, reader): (Vec<&str>, _) = (typed.iter().map(String::as_str).collect(), Reader { state, seat });
        Ok(Some(match typed[..] {
            ["status"] => Self::View(views::status),
            ["report"] => Self::View(views::report),
            ["counsel"] => Self::View(views::counsel),
            ["worlds"] => Self::View(views::worlds),
            ["fleets"] => Self::View(views::fleets),
            ["armies"] => Self::View(views::armies),
            ["nations"] => Self::View(|campaign, _| views::nations(campaign)),
            ["do", "all"] => Self::Follow(None),
            ["do", which] => Self::Follow(Some(number(which)?)),
            ["auto"] => Self::Auto,
            ["wait"] => Self::Wait,
            ["play"] => Self::Play,
            ["help", ..] => Self::Help,
            ["save", path] => Self::Save(path.into()),
            ["quit"] => Self::Quit,
            ["odds", ref order @ ..] if !order.is_empty() => Self::Preview(reader.order(order)?),
            _ => Self::Give(reader.order(&typed)?),
        }))
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, Objection> {
    word.parse().map_err(|_| format!("`{word}` is not a whole number of a size that would do here"))
}

fn ship(word: &str) -> Result<Ship, Objection> {
    let names = Ship::ALL.map(Ship::id);
    words::one_of(word, &names.iter().map(String::as_str).zip(Ship::ALL).collect::<Vec<_>>())
}

struct Reader<'a> {
    state: &'a State,
    seat: Seat,
}

impl Reader<'_> {
    fn order(&self, typed: &[&str]) -> Result<Order, Objection> {
        Ok(match *typed {
            ["build", what, ref rest @ ..] => self.build(&what.to_lowercase(), rest)?,
            ["move", from, to, ref what @ ..] => {
                let from = from.parse()?;
                Order::Move { from, to: to.parse()?, load: self.load(from, what)? }
            }
            ["recall", to] => {
                let (to, turn): (Site, _) = (to.parse()?, self.state.turn);
                let sent = self.state.convoys_of(self.seat).filter(|convoy| (convoy.to, convoy.departed) == (to, turn));
                Order::Recall(sent.last().ok_or(format!("you have sent no fleet to {to} in this turn"))?.id)
            }
            ["invade", world, army] => Order::Invade { world: world.parse()?, army: self.army(army)?.id },
            ["invade", world] => {
                let world: World = world.parse()?;
                let there = self.state.station(self.seat, world.into()).into_iter().flat_map(|at| &at.forces.armies);
                let best = there.max_by(|a, b| self.state.might(a, world).total_cmp(&self.state.might(b, world)));
                Order::Invade { world, army: best.ok_or(format!("you have no army at {}", world.place()))?.id }
            }
            ["hold"] => Order::CallOff,
            ["refit", army] => Order::Refit(self.army(army)?.id),
            ["settle", star] => Order::Settle(star.parse()?),
            ["envoy", "home"] => Order::Envoy(None),
            ["envoy", "to", nation] => Order::Envoy(Some(Embassy::Nation(self.nation(nation)?))),
            ["envoy", world] | ["envoy", world, "gifts"] => {
                Order::Envoy(Some(Embassy::World { world: world.parse()?, gifts: typed.len() == 3 }))
            }
            ["spy", "home"] => Order::Spies(None),
            ["spy", "steal", nation] => Order::Spies(Some(Mission::Steal(self.nation(nation)?))),
            ["spy", "sabotage", nation] => Order::Spies(Some(Mission::Sabotage(self.nation(nation)?))),
            ["spy", "incite", world] => Order::Spies(Some(Mission::Incite(world.parse()?))),
            ["war", nation] => Order::DeclareWar(self.nation(nation)?),
            ["peace", nation] => Order::Propose(self.nation(nation)?, Pact::Peace),
            ["ally", nation] => Order::Propose(self.nation(nation)?, Pact::Alliance),
            [answer @ ("accept" | "refuse"), nation] => {
                Order::Answer { to: self.nation(nation)?, accept: answer == "accept" }
            }
            ["leave"] => Order::LeaveAlliance,
            ["end"] => Order::EndTurn,
            ["fight"] => Order::Fight,
            ["withdraw"] => Order::Withdraw,
            _ => {
                let (verb, verbs) = (typed.first().copied().unwrap_or_default(), VERBS.split_whitespace());
                return Err(match verbs.clone().any(|known| known == verb) {
                    true => format!("that is not how `{verb}` is typed; `help` shows how"),
                    false => format!("`{verb}` is not a command{}", suggestion(verb, verbs)),
                });
            }
        })
    }

    fn build(&self, what: &str, rest: &[&str]) -> Result<Order, Objection> {
        let size = ArmySize::ALL.into_iter().find(|size| words::same(what, size.name()));
        let tier = Tier::ALL.into_iter().find(|tier| words::same(what, tier.name()));
        Ok(match (what, size, tier, rest) {
            ("works", .., []) => Order::BuildWorks,
            ("ships", .., [points]) => Order::BuildShips(Ships::mixed(number::<u16>(points)?.into())),
            (_, Some(size), _, []) => Order::Raise(size),
            (.., Some(tier), []) => Order::BuildSuperweapon(self.state.next_superweapon(self.seat, tier)),
            (.., Some(tier), [name, abilities @ ..]) => {
                let abilities = abilities.iter().map(|ability| (*ability).into()).collect();
                Order::BuildSuperweapon(Superweapon { abilities, ..Superweapon::plain(*name, tier) })
            }
            ("works" | "ships", ..) | (_, Some(_), ..) | (.., [_, _, ..]) => {
                return Err("that is not how `build` is typed; `help` shows how".into());
            }
            (.., count) => {
                Order::BuildShips([(ship(what)?, count.first().map_or(Ok(1), |n| number(n))?)].into_iter().collect())
            }
        })
    }

    fn load(&self, from: Site, what: &[&str]) -> Result<Load, Objection> {
        let forces = &self.state.station(self.seat, from).ok_or(format!("you have no forces at {from}"))?.forces;
        let mut load = if what.is_empty() { forces.everything() } else { Load::default() };
        for word in what {
            if let Some(share) = word.strip_suffix('%') {
                load.ships = forces.ships.warships().share(f64::from(number::<u8>(share)?.min(100)) / 100.0);
            } else if let Some((class, count)) = word.split_once(':') {
                load.ships.set(ship(class)?, number(count)?);
            } else if let Some(weapon) = forces.superweapons.iter().find(|weapon| words::same(word, &weapon.name)) {
                load.superweapons.push(weapon.name.clone());
            } else {
                load.armies.push(self.army(word)?.id);
            }
        }
        Ok(load)
    }

    /// By its name, or the first word of that.
    fn army(&self, word: &str) -> Result<&Army, Objection> {
        let is_it = |name: &str| {
            words::same(word, name) || name.split(' ').next().is_some_and(|first| words::same(word, first))
        };
        self.state
            .armies(self.seat)
            .find(|army| is_it(&army.name))
            .ok_or(format!("you have no army called `{word}`; type `armies`"))
    }

    /// By its name, its home, or any word of its name that no other has.
    fn nation(&self, word: &str) -> Result<Seat, Objection> {
        let state = self.state;
        let whole = state
            .seats()
            .find(|seat| words::same(word, state.name(*seat)) || word.parse() == Ok(state.power(*seat).home));
        let partly: Vec<Seat> =
            state.seats().filter(|seat| state.name(*seat).split(' ').any(|part| words::same(word, part))).collect();
        let unknown = || {
            format!("`{word}` is not one nation{}", suggestion(word, state.powers.iter().map(|power| power.home.id())))
        };
        whole.or(partly.first().copied().filter(|_| partly.len() == 1)).ok_or_else(unknown)
    }
}
