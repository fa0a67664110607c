//! From a scenario file and the player's options to a game that is ready to open.

use super::conditions::MOST_RULES;
use super::force::{amended, with_players_own};
use super::layout::{Deployment, RawBoard, RawObjective, check_places, objectives};
use super::sides::{Cast, check_name};
use super::source::{Located, Mark};
use super::{
    Conditions, Options, Problem, Problems, RuleFile, Rulebook, Shelf, Source, UnitCatalog, Version, load_world,
};
use crate::environment::{Celsius, Rule, Sun, World};
use crate::game::{Area, BySide, Concern, Game, Notice, Side, Stage};
use crate::lists::Design;
use crate::{RulesetId, for_game};
use serde::Deserialize;
use std::borrow::Cow;

pub const DEFAULT_SCENARIO: &str = "venus-platforms";

const MOST_OBJECTIVES: usize = 20;
const MOST_AREAS: usize = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scenario {
    #[serde(rename = "version")]
    pub _version: Version,
    pub name: Located<String>,
    #[serde(default)]
    pub blurb: String,
    pub ruleset: RulesetId,
    pub world: Located<String>,
    #[serde(default)]
    pub climate: Option<Located<String>>,
    #[serde(default)]
    pub sun: Option<Sun>,
    #[serde(default)]
    pub areas: Vec<Area>,
    #[serde(default)]
    pub rules: Vec<Located<String>>,
    #[serde(default)]
    pub without: Vec<Located<String>>,
    pub mission: Located<String>,
    pub board: RawBoard,
    #[serde(default)]
    pub objectives: Vec<RawObjective>,
    pub deployment: Deployment,
    #[serde(default)]
    pub catalogs: Vec<String>,
    /// Each game reads its own.
    #[serde(rename = "sides")]
    pub _sides: Vec<Mark>,
}

pub fn load_scenario(name: &str, options: &Options) -> Result<Game, Problems> {
    read_scenario(&Shelf::Scenarios.open(name)?, options)
}

pub fn read_scenario(source: &Source, options: &Options) -> Result<Game, Problems> {
    let raw: Scenario = source.parse()?;
    for_game!(raw.ruleset, C => {
        let own = amended(Cow::Borrowed(C::built_in()), &source.folder, &raw.catalogs)?;
        let catalog = &*with_players_own(own, &options.catalogs)?;
        set_up(&raw, Cast::of(catalog, source, options), catalog, source, options)
    })
}

/// A scenario's table with other units on it, which may be over their limits.
pub(super) fn stage_designs<C: UnitCatalog>(
    source: &Source,
    names: [&str; 2],
    sides: BySide<&[C::Design]>,
    catalog: &C,
    options: &Options,
) -> Result<Game, Problems> {
    source.must_be_for(C::RULESET, "scenario")?;
    let (mut cast, mut problems) = (Cast::empty(), Problems::default());
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        let (muster, origin) =
            (catalog.appraise_designs(sides[side]), |design: usize| Problem::new(sides[side][design].name(), ""));
        let broken = muster.faults().filter(|(design, fault)| design.is_some() && !fault.waivable);
        problems.0.extend(
            broken.map(|(design, fault)| Problem { cause: fault.cause.clone(), ..origin(design.unwrap_or(0)) }),
        );
        cast.add(side, name, &muster, sides[side], origin);
    }
    set_up(&source.parse()?, problems.or(cast), catalog, source, options)
}

pub(super) fn set_up<C: UnitCatalog>(
    raw: &Scenario,
    cast: Result<Cast<C>, Problems>,
    catalog: &C,
    source: &Source,
    options: &Options,
) -> Result<Game, Problems> {
    let counts = [
        ("rules", raw.rules.len(), MOST_RULES),
        ("without", raw.without.len(), MOST_RULES),
        ("objectives", raw.objectives.len(), MOST_OBJECTIVES),
        ("areas", raw.areas.len(), MOST_AREAS),
    ];
    if let Some((field, count, most)) = counts.into_iter().find(|(_, count, most)| count > most) {
        return Err(source.problem_in(field, format!("there are {count} {field}; the limit is {most}")).into());
    }

    let mut problems = Problems::default();
    problems.note(check_name(&raw.name, source));
    let conditions = problems.note(raw.conditions(source, options));
    let own_mission =
        || Shelf::Missions.open_from(&source.folder, &raw.mission.value, |cause| source.problem(&raw.mission, cause));
    let mission = options.mission.as_ref().map_or_else(own_mission, |name| Shelf::Missions.open(name));
    let mission =
        problems.note(mission.and_then(|file| file.must_be_for(C::RULESET, "mission").and_then(|()| file.mission())));
    let rules: Vec<Rule> =
        conditions.iter().flat_map(|conditions| &conditions.rules).map(|file| file.rule.clone()).collect();
    let board = problems.note(raw.board.build(&rules, catalog, source));
    board.iter().for_each(|board| {
        problems
            .note(check_places(&raw.objectives, C::OBJECTIVE_SPACING, &raw.areas, board, source))
            .unwrap_or_default()
    });
    let (Some(conditions), Some(mission), Some(board), Some(mut cast)) =
        (conditions, mission, board, problems.note(cast))
    else {
        return Err(problems);
    };
    let roster = |cast: &Cast<C>| cast.members.iter().map(|member| member.recruit.profile.clone()).collect::<Vec<_>>();
    let enlisted = roster(&cast);
    let weapons = catalog.weapons(&enlisted);
    problems.0.extend(conditions.rules.iter().flat_map(|file| file.unknown_weapons(&weapons).0));
    if problems.note(cast.bar(&rules, &conditions.world)).is_none() {
        return Err(problems);
    }
    let roster = roster(&cast);
    let notes = conditions.notes.into_iter().map(|text| Notice { about: Concern::Other, side: None, text });
    let on_disk = |file: &RuleFile| {
        Some((file.rule.id.clone(), std::path::absolute(&file.source.as_ref()?.name).ok()?.to_str()?.into()))
    };
    let stage = Stage {
        ruleset: C::RULESET,
        name: raw.name.value.clone(),
        blurb: raw.blurb.clone(),
        zones: raw.deployment.zones(&mission, board.size()),
        objectives: objectives(&raw.objectives, mission.scoring, board.size()),
        sides: cast.sides,
        world: conditions.world,
        rule_files: conditions.rules.iter().filter_map(on_disk).collect(),
        rules,
        board,
        areas: raw.areas.clone(),
        mission,
        cast: cast.members.iter().map(|member| member.recruit.miniature.clone()).collect(),
        notices: notes.chain(cast.notices).collect(),
    };
    let placements: Vec<_> = cast.members.iter().map(|member| member.placement).collect();
    match catalog.set_up(stage, roster, &placements) {
        Ok(game) => problems.or(game),
        Err(misfits) => {
            problems.0.extend(
                misfits.into_iter().map(|(unit, cause)| Problem { cause, ..cast.members[unit.0].origin.clone() }),
            );
            Err(problems)
        }
    }
}

impl Scenario {
    /// Its climate goes with its own world, and its sun with any that the player has not picked a climate of.
    pub fn world(&self, source: &Source, options: &Options) -> Result<World, Problems> {
        let own = || {
            Shelf::Worlds
                .open_from(&source.folder, &self.world.value, |cause| source.problem(&self.world, cause))?
                .world()
        };
        let mut world = options.world.as_deref().map_or_else(own, load_world)?;
        if let Some(climate) = self.climate.as_ref().filter(|_| options.world.is_none() && options.climate.is_none()) {
            world = world.in_climate(&climate.value).map_err(|cause| source.problem(climate, cause))?;
        }
        options.adapt(World { sun: self.sun.unwrap_or(world.sun), ..world })
    }

    fn conditions(&self, source: &Source, options: &Options) -> Result<Conditions, Problems> {
        let (book, mut problems) = (Rulebook::with(&options.house_rules)?, Problems::default());
        let open =
            |name: &Located<String>| book.open_from(&source.folder, &name.value, |cause| source.problem(name, cause));
        let playable = |name: &Located<String>| {
            let file = open(name)?;
            file.rule.refusal_in(self.ruleset).map_or(Ok(file), |cause| Err(source.problem(name, cause).into()))
        };
        let own = self.rules.iter().filter_map(|name| problems.note(playable(name))).collect();
        let mut off: Vec<String> =
            self.without.iter().filter_map(|name| Some(problems.note(open(name))?.rule.id.to_string())).collect();
        off.retain(|id| !options.with.contains(id));
        let options = &Options { without: [off, options.without.clone()].concat(), ..options.clone() };
        let areas: Vec<Celsius> = self.areas.iter().map(|area| area.temperature_c).collect();
        let world = problems.note(self.world(source, options));
        let conditions =
            world.and_then(|world| problems.note(book.conditions(self.ruleset, world, &areas, own, options)));
        conditions.filter(|_| problems.0.is_empty()).ok_or(problems)
    }
}
