//! From a scenario file and the player's options to a game that is ready to open.

use super::places::{check_places, objectives};
use super::sides::{Cast, Vacancies, check_name};
use crate::environment::{Celsius, Rule, World};
use crate::files::force::{amended, with_players_own};
use crate::files::library::Namer;
use crate::files::{
    Blueprint, Conditions, Options, Problem, Problems, RuleFile, Rulebook, Shelf, Source, UnitCatalog, load_world,
};
use crate::for_game;
use crate::game::{BySide, Concern, Game, Mission, Notice, Side, Stage};
use crate::limits::{LONGEST_BLURB, MOST_AREAS, MOST_OBJECTIVES, MOST_RULES, too_long, too_many};
use crate::lists::Design;
use std::{borrow::Cow, path::Path};

pub const DEFAULT_SCENARIO: &str = "venus-platforms";

pub fn load_scenario(name: &str, options: &Options) -> Result<Game, Problems> {
    read_scenario(&Shelf::Scenarios.open(name)?, options)
}

pub fn read_scenario(source: &Source, options: &Options) -> Result<Game, Problems> {
    read_scenario_with(source, options, Vacancies::Refused)
}

pub(crate) fn read_scenario_with(source: &Source, options: &Options, vacancies: Vacancies) -> Result<Game, Problems> {
    let raw: Blueprint = source.parse()?;
    source.unless_flawed([("blurb", too_long(&raw.blurb, LONGEST_BLURB))])?;
    for_game!(raw.ruleset, C => {
        let own = amended(Cow::Borrowed(C::built_in()), &source.folder, &raw.catalogs)?;
        let catalog = &*with_players_own(own, &options.catalogs)?;
        set_up(&raw, Cast::of(catalog, source, options, vacancies), catalog, source, options)
    })
}

/// A scenario's table with other units on it, which may be over their limits.
pub(crate) fn stage_designs<C: UnitCatalog>(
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

pub(crate) fn set_up<C: UnitCatalog>(
    raw: &Blueprint,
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
    source.unless_flawed(counts.map(|(field, count, most)| (field, too_many(field, count, most))))?;

    let mut problems = Problems::default();
    problems.note(check_name(&raw.name, "name", source));
    let conditions = problems.note(raw.conditions_in(source, options));
    let own_mission = || raw.mission_file(&source.folder, |cause| source.problem_on("mission", cause));
    let mission = options.mission.as_ref().map_or_else(own_mission, |name| Shelf::Missions.open(name));
    let mission =
        problems.note(mission.and_then(|file| file.must_be_for(C::RULESET, "mission").and_then(|()| file.mission())));
    let rules: Vec<Rule> =
        conditions.iter().flat_map(|conditions| &conditions.rules).map(|file| file.rule.clone()).collect();
    let board = problems.note(raw.board.build(&rules, catalog, source));
    problems.note(board.as_ref().map_or(Ok(()), |board| check_places(raw, C::OBJECTIVE_SPACING, board, source)));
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
    let zones = raw.deployment.zones(&mission, board.size());
    let mut stage = Stage {
        ruleset: C::RULESET,
        name: raw.name.clone(),
        blurb: raw.blurb.clone(),
        zones: BySide::from_fn(|side| zones[if options.swap_ends { side.other() } else { side }]),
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
        decor: raw.board.decor(),
    };
    stage.own_files_mut().for_each(|file| file.anchor(&source.folder));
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

impl Blueprint {
    fn mission_file(&self, folder: &Path, blame: impl Fn(String) -> Problem) -> Result<Source, Problems> {
        Shelf::Missions.open_for(Namer::beside(folder), &self.mission, blame)
    }

    pub fn load_mission(&self) -> Result<Mission, Problems> {
        self.mission_file(&self.folder, |cause| Problem::new(&self.mission, cause))?.mission()
    }

    /// Its climate goes with its own world, and its sun with any that the player has not picked a climate of.
    pub(crate) fn world_in(&self, source: &Source, options: &Options) -> Result<World, Problems> {
        let namer = Namer::File { folder: &source.folder, own: options.own_folder.as_deref() };
        let own = || Shelf::Worlds.open_for(namer, &self.world, |cause| source.problem_on("world", cause))?.world();
        let mut world = options.world.as_deref().map_or_else(own, load_world)?;
        if let Some(climate) = self.climate.as_ref().filter(|_| options.world.is_none() && options.climate.is_none()) {
            world = world.in_climate(climate).map_err(|cause| source.problem_on("climate", cause))?;
        }
        options.adapt(World { sun: self.sun.unwrap_or(world.sun), ..world })
    }

    /// Its world and the rules in force there, whatever the state of its table.
    pub fn conditions(&self, options: &Options) -> Result<Conditions, Problems> {
        self.conditions_in(&self.source(), options)
    }

    fn conditions_in(&self, source: &Source, options: &Options) -> Result<Conditions, Problems> {
        let (book, mut problems) = (Rulebook::with(&options.house_rules)?, Problems::default());
        let blame = |list: &str, index: usize, cause: String| source.problem_on(&format!("{list}.{index}"), cause);
        let open = |list, (index, name): (usize, &String)| {
            book.open_for(Namer::beside(&source.folder), name, |cause| blame(list, index, cause))
        };
        let playable = |named: (usize, &String)| {
            let file = open("rules", named)?;
            file.rule.refusal_in(self.ruleset).map_or(Ok(file), |cause| Err(blame("rules", named.0, cause).into()))
        };
        let own = self.rules.iter().enumerate().filter_map(|named| problems.note(playable(named))).collect();
        let off = self.without.iter().enumerate().filter_map(|named| problems.note(open("without", named)));
        let mut off: Vec<String> = off.map(|file| file.rule.id.to_string()).collect();
        off.retain(|id| !options.with.contains(id));
        let options = &Options { without: [off, options.without.clone()].concat(), ..options.clone() };
        let areas: Vec<Celsius> = self.areas.iter().map(|area| area.temperature_c).collect();
        let world = problems.note(self.world_in(source, options));
        let conditions =
            world.and_then(|world| problems.note(book.conditions(self.ruleset, world, &areas, own, options)));
        conditions.filter(|_| problems.0.is_empty()).ok_or(problems)
    }
}
