//! The figures that the source leaves to a game master. A campaign keeps its own copy.

mod effects;
mod help;

pub use effects::{Effects, Quantity};

use crate::space::World;
use farside_engine::RulesetId;
use farside_engine::files::{Problems, Source, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{collections::BTreeMap, sync::LazyLock};

pub const LONGEST_CAMPAIGN: u32 = 200;
const LARGEST_FIGURE: f64 = 10_000.0;

macro_rules! figures {
    ($($name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        /// The file of figures says what each is.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $field: $type),*
        }
    )*};
}

figures! {
    House {
        version: Version, turn_days: u16, lengths: [u32; 3], worlds: Worlds, economy: Economy, fleets: Fleets,
        ground: Ground, statecraft: Statecraft, spies: Spies, outposts: Outposts, destiny: Destiny, effects: Effects,
    }
    Worlds {
        worth: BTreeMap<World, u8>, income: [f64; 3], support: [f64; 3], militia: [f64; 3], home_militia: f64,
        resolve: [f64; 3], militia_after_conquest: f64, militia_regrowth: f64, unrest_turns: u32,
    }
    Economy {
        income_per_construction: f64, in_exile: f64, works_construction: f64, works_price: f64,
        unsupported_reserve: f64, treasure: f64,
    }
    Fleets {
        odds_power: f64, loser_loses: f64, winner_loses: f64, withdrawal_loses: f64, superweapon_strength: f64,
        superweapon_against_prey: f64, superweapon_survival: [f64; 3],
    }
    Ground {
        tons_per_point: f64, dropzone_points_per_point: f64, armies: [f64; 3], points_per_starting_army: u32,
        refit_price: f64, least_defence: f64, overwhelming: f64, odds_power: f64,
    }
    Statecraft {
        goodwill_from_gifts: f64, gifts_price: f64, goodwill_from_ships: f64, goodwill_from_neighbours: f64,
        least_goodwill: f64, regard_from_envoy: f64, truce_turns: u32, turns_between_offers: u32, infamy: Infamy,
        grudge: Grudge, regard: Regard, peace: Peace, alliance: Alliance,
    }
    Infamy { invasion: f64, war: f64, betrayal: f64, spying: f64, fades: f64, goodwill: f64, regard: f64, militia: f64 }
    Grudge { war: f64, conquest: f64, spying: f64, fades: f64 }
    Regard { common_enemy: f64, leader: f64 }
    Peace { reluctance: f64, each_turn: f64, outmatched: f64 }
    Alliance { reluctance: f64, outmatched: f64 }
    Spies { turns: u32, at_home: f64, inciting: f64, least_chance: f64, most_chance: f64, theft: f64, sabotage: f64 }
    Outposts { station_price: f64, colony_price: f64, income: [f64; 3], support: [f64; 3], destiny: [u32; 3] }
    Destiny { works_per_point: u32, aims: [f64; 6], by_nations: [f64; 5] }
}

impl House {
    /// The file of the figures that ship.
    pub fn source() -> Source {
        Source::new("campaign", include_str!("../../../../assets/campaign.ron"))
    }

    pub fn built_in() -> &'static Self {
        static HOUSE: LazyLock<House> = LazyLock::new(|| {
            House::read(&House::source()).unwrap_or_else(|problems| panic!("the house figures are broken: {problems}"))
        });
        &HOUSE
    }

    pub fn read(source: &Source) -> Result<Self, Problems> {
        let house: Self = source.parse()?;
        let at = |(field, cause): (String, &str)| source.problem_in(&field, format!("`{field}` {cause}"));
        Problems(house.flaws().into_iter().map(at).collect()).or(house)
    }

    /// Each field that could not be played with, and why.
    pub(crate) fn flaws(&self) -> Vec<(String, &'static str)> {
        let (ground, spies, fleets) = (&self.ground, &self.spies, &self.fleets);
        let within = |least: f64, most: f64, figures: &[f64]| figures.iter().all(|one| (least..=most).contains(one));
        let (share, positive) = ("is a share, from 0 to 1", "must be at least 1");
        let limits = [
            ("turn_days", self.turn_days >= 1, positive),
            ("lengths", self.lengths.iter().all(|turns| (1..=LONGEST_CAMPAIGN).contains(turns)), "are 1 to 200 turns"),
            ("worth", self.worlds.worth.values().all(|worth| (1..=3).contains(worth)), "is 1, 2 or 3"),
            ("militia", within(0.0, 80.0, &self.worlds.militia), "is from 0 to 80"),
            ("militia_after_conquest", within(0.0, 1.0, &[self.worlds.militia_after_conquest]), share),
            ("militia_regrowth", within(0.0, 1.0, &[self.worlds.militia_regrowth]), share),
            ("works_price", self.economy.works_price >= 1.0, positive),
            ("odds_power", within(0.5, 10.0, &[fleets.odds_power, ground.odds_power]), "is from 0.5 to 10"),
            ("loser_loses", within(0.0, 1.0, &[fleets.loser_loses]), share),
            ("winner_loses", within(0.0, 1.0, &[fleets.winner_loses]), share),
            ("withdrawal_loses", within(0.0, 1.0, &[fleets.withdrawal_loses]), share),
            ("tons_per_point", within(2.0, 10.0, &[ground.tons_per_point]), "is from 2 to 10"),
            ("dropzone_points_per_point", within(10.0, 60.0, &[ground.dropzone_points_per_point]), "is from 10 to 60"),
            ("armies", within(10.0, 60.0, &ground.armies), "are of 10 to 60 points"),
            ("least_defence", ground.least_defence >= 10.0, "must be at least 10, to make a legal force"),
            ("points_per_starting_army", ground.points_per_starting_army >= 100, "must be at least 100"),
            ("most_chance", within(spies.least_chance, 1.0, &[spies.most_chance]), "is from `least_chance` to 1"),
            ("sabotage", within(0.0, 1.0, &[spies.sabotage]), share),
            ("fades", within(0.0, 1.0, &[self.statecraft.grudge.fades]), share),
            ("turns_between_offers", self.statecraft.turns_between_offers >= 1, positive),
            ("works_per_point", self.destiny.works_per_point >= 1, positive),
        ];
        let mut flaws: Vec<_> =
            limits.into_iter().filter(|(_, kept, _)| !kept).map(|(field, _, cause)| (field.into(), cause)).collect();
        wild_figures("version", &serde_json::to_value(self).unwrap_or_default(), &mut flaws);
        flaws
    }

    /// The tons, or the points of Dropzone Commander, that a military point puts on the table.
    pub fn scale(&self, game: RulesetId) -> f64 {
        match game {
            RulesetId::SteelRift => self.ground.tons_per_point,
            RulesetId::Dropzone => self.ground.dropzone_points_per_point,
        }
    }
}

fn wild_figures(field: &str, value: &Value, flaws: &mut Vec<(String, &'static str)>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(field, value)| wild_figures(field, value, flaws)),
        Value::Array(values) => values.iter().for_each(|value| wild_figures(field, value, flaws)),
        Value::String(_) => {}
        _ if value.as_f64().is_some_and(|figure| figure.abs() <= LARGEST_FIGURE) => {}
        _ => flaws.push((field.into(), "must be a number within 10,000 of 0")),
    }
}
