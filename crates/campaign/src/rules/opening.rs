//! A new campaign.

use crate::house::{House, LONGEST_CAMPAIGN};
use crate::nation::{Category, Nation};
use crate::order::{Refusal, require};
use crate::space::World;
use crate::state::{
    ArmySize, FEWEST_NATIONS, Forces, Holding, Level, MOST_NATIONS, Outpost, Phase, Power, Seat, Ships, Site, State,
};
use farside_engine::RulesetId;
use farside_engine::figure::Detail;
use farside_engine::game::Player;
use farside_engine::id::{Id, unused_name};
use std::sync::Arc;

const MOST_STARTING_ARMIES: u32 = 4;

#[derive(Clone, Debug)]
pub struct Setup {
    /// In the order of play, each with whether a person plays it.
    pub nations: Vec<(Nation, bool)>,
    pub game: RulesetId,
    pub turns: u32,
    /// Who plays for bots and militia on the table.
    pub skill: Player,
    pub house: House,
    pub seed: u64,
}

impl Setup {
    /// Of the usual length, in Steel Rift, with the figures that ship.
    pub fn new(nations: Vec<(Nation, bool)>, seed: u64) -> Self {
        let house = House::built_in().clone();
        Self { nations, game: RulesetId::SteelRift, turns: house.lengths[1], skill: Player::Veteran, house, seed }
    }

    /// The world that each nation starts on: its home, or one of that place's moons if an earlier nation has it.
    pub fn homes(&self) -> Result<Vec<World>, Refusal> {
        let count = self.nations.len();
        require!((FEWEST_NATIONS..=MOST_NATIONS).contains(&count), "a campaign has two to six nations, not {count}");
        require!((1..=LONGEST_CAMPAIGN).contains(&self.turns), "a campaign lasts from 1 to {LONGEST_CAMPAIGN} turns");
        require!(self.skill != Player::Human, "the bots' side of the table must be played by a bot");
        let mut homes = Vec::new();
        for (index, (nation, _)) in self.nations.iter().enumerate() {
            let name = nation.name();
            if let Some(flaw) = nation.flaws().first() {
                return Err(Refusal(format!("{name} is not a legal nation: {}", flaw.cause)));
            }
            let twice = self.nations[..index].iter().any(|(other, _)| Id::new(other.name()) == Id::new(name));
            require!(!twice, "two nations are called {name}");
            let free = nation.home().worlds().find(|world| !homes.contains(world));
            homes.push(free.ok_or_else(|| Refusal(format!("{name} has no world: {} is taken", nation.home())))?);
        }
        Ok(homes)
    }
}

pub(crate) fn open(setup: &Setup) -> Result<State, Refusal> {
    let (homes, count) = (setup.homes()?, setup.nations.len());
    let holding = |world| {
        let owner = homes.iter().position(|home| *home == world).map(|index| Seat(index as u8));
        Holding { owner, militia: 1.0, unrest: 0, goodwill: vec![0.0; count] }
    };
    let power = |((nation, _), home): (&(Nation, bool), &World)| Power {
        nation: nation.clone(),
        home: *home,
        fallen: false,
        funds: 0.0,
        works: 0,
        last_works: 0,
        last_outpost: 0,
        armies_raised: 0,
        superweapons_built: nation.charter().superweapons.len() as u32,
        bled: false,
        infamy: 0.0,
        feelings: vec![0.0; count],
        may_offer_from: vec![0; count],
        embassy: None,
        plot: None,
    };
    let mut state = State {
        house: Arc::new(setup.house.clone()),
        game: setup.game,
        turn: 1,
        turns: setup.turns,
        phase: Phase::Orders(Seat(0)),
        powers: setup.nations.iter().zip(&homes).map(power).collect(),
        holdings: World::all().map(holding).collect(),
        stations: Vec::new(),
        convoys: Vec::new(),
        outposts: Vec::new(),
        ties: Vec::new(),
        offers: Vec::new(),
        landings: Vec::new(),
        serials: 0,
    };
    for seat in state.seats() {
        state.found_outposts(seat);
        state.muster(seat, setup.seed);
    }
    Ok(state)
}

impl State {
    /// The posts of its charter, and the outpost of its rank: at one of those, or else at the nearest empty star.
    fn found_outposts(&mut self, owner: Seat) {
        let nation = &self.power(owner).nation;
        let posts: Vec<Site> = nation.charter().posts.iter().filter_map(|star| Site::at(*star)).collect();
        let level = Level::ALL.into_iter().take(nation.rank(Category::Outsystem) as usize).next_back();
        let least_taken = |site: &Site| {
            let others =
                self.outposts.iter().filter(|outpost| outpost.site == *site).map(|outpost| outpost.level).max();
            (others > Some(Level::Post), !posts.contains(site), others.is_some())
        };
        let own = level.zip(Site::stars().min_by_key(least_taken));
        let posts =
            posts.iter().filter(|site| own.is_none_or(|(_, own)| own != **site)).map(|site| (Level::Post, *site));
        self.outposts.extend(posts.chain(own).map(|(level, site)| Outpost { owner, site, level }));
    }

    /// Its charter's forces and its armies; then warships for what is left of its points, as far as it has support.
    fn muster(&mut self, seat: Seat, seed: u64) {
        let (nation, site) = (self.power(seat).nation.clone(), Site::from(self.power(seat).home));
        let ships = nation.charter().fleets.iter().flat_map(|fleet| fleet.ships.clone()).collect();
        let (mut forces, mut names) = (Forces { ships, ..Forces::default() }, Vec::new());
        for mut weapon in nation.charter().superweapons.clone() {
            weapon.name = unused_name(&weapon.name, &names);
            names.push(Id::new(&weapon.name));
            forces.superweapons.push(weapon);
        }
        let armies = 1 + nation.military_points() / self.house.ground.points_per_starting_army;
        for _ in 0..armies.min(MOST_STARTING_ARMIES) {
            forces.armies.push(self.new_army(seat, ArmySize::Battalion, seed));
            self.serials += 1;
            self.powers[seat.index()].armies_raised += 1;
        }
        self.join(seat, site, forces, 0);

        let (upkeep, factor) = (self.upkeep(seat), f64::from(nation.starting_factor()));
        let room = upkeep.support - upkeep.forces - self.house.ground.armies[ArmySize::Regiment as usize];
        let points = (nation.reserve() / factor).min(room).max(0.0).floor();
        self.join(seat, site, Forces { ships: Ships::mixed(points as u32), ..Forces::default() }, 0);
        let unspent = (nation.reserve() - points * factor).max(0.0) * self.house.economy.unsupported_reserve;
        self.powers[seat.index()].funds = unspent + self.income(seat, Detail::Bare).value;
    }
}
