//! Which world a game is on, and which rules are in force there.

use super::library::shipped_rules;
use super::{Options, Problem, Problems, Shelf, Source, load_world};
use crate::RulesetId;
use crate::board::Ground;
use crate::dice::Dice;
use crate::environment::{Celsius, GroundRule, List, Rule, Tweaks, WeaponFilter, World};
use crate::id::{Id, suggestion};
use std::path::Path;

pub(super) const MOST_RULES: usize = 64;
const MOST_HOUSE_RULES: usize = 500;
/// What each suggested condition must roll, when they are rolled for.
const SUGGESTED_ON: u8 = 4;

/// A rule, and the player's file that it came from.
#[derive(Clone, Debug)]
pub struct RuleFile {
    pub rule: Rule,
    pub source: Option<Source>,
}

/// Every rule that can be named by its id: ours, with the player's own in place of them or after them.
#[derive(Clone, Debug)]
pub struct Rulebook(pub Vec<RuleFile>);

/// A world, and the rules in force on it.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub game: RulesetId,
    pub world: World,
    pub rules: Vec<RuleFile>,
    /// What was changed to suit the rules that were asked for.
    pub notes: Vec<String>,
}

impl RuleFile {
    fn read(source: Source) -> Result<Self, Problems> {
        Ok(Self { rule: source.rule()?, source: Some(source) })
    }

    /// Each weapon that it names and that is not known.
    pub(super) fn unknown_weapons(&self, known: &[&str]) -> Problems {
        let Some(source) = &self.source else { return Problems::default() };
        let problems =
            self.rule.modifiers.iter().flat_map(|modifier| &modifier.weapons).filter_map(|filter| match filter {
                WeaponFilter::Named(id) if !known.contains(&id.as_str()) => {
                    let cause = format!("there is no weapon `{id}`{}", suggestion(id.as_str(), known.iter().copied()));
                    Some(source.problem_at(source.find_quoted(id.as_str(), 0).unwrap_or(0), cause))
                }
                _ => None,
            });
        Problems(problems.collect())
    }
}

/// Takes the place of the rule of its id, if there is one.
fn lay(rules: &mut Vec<RuleFile>, file: RuleFile) {
    match rules.iter_mut().find(|earlier| earlier.rule.id == file.rule.id) {
        Some(earlier) => *earlier = file,
        None => rules.push(file),
    }
}

/// Each rule that belongs to the other game, and each second choice from one list.
fn misfits(files: &[&RuleFile], game: RulesetId) -> Vec<Problem> {
    let misfit = |(index, RuleFile { rule, .. }): (usize, &&RuleFile)| {
        let rival = files[..index].iter().find(|earlier| rule.displaces(&earlier.rule)).zip(rule.list);
        let clash = rival.map(|(rival, list)| {
            format!("a game has one {}, and `{}` is already chosen", list.to_string().to_lowercase(), rival.rule.id)
        });
        Some(Problem::new(&rule.id, rule.refusal_in(game).or(clash)?))
    };
    files.iter().enumerate().filter_map(misfit).collect()
}

impl Rulebook {
    pub fn with(house_rules: &[String]) -> Result<Self, Problems> {
        if let Some(extra) = house_rules.get(MOST_HOUSE_RULES) {
            return Err(Problem::new(extra, format!("is past the limit of {MOST_HOUSE_RULES} house rules")).into());
        }
        let mut rules: Vec<RuleFile> =
            shipped_rules().iter().map(|rule| RuleFile { rule: rule.clone(), source: None }).collect();
        let mut problems = Problems::default();
        for path in house_rules {
            let Some(file) = problems.note(Source::read(Path::new(path)).and_then(RuleFile::read)) else { continue };
            let twin = rules.iter().find(|other| other.rule.id == file.rule.id).and_then(|other| other.source.as_ref());
            if let Some((twin, source)) = twin.zip(file.source.as_ref()) {
                problems.0.push(source.problem_in("id", format!("`{}` is also the id of {}", file.rule.id, twin.name)));
            }
            lay(&mut rules, file);
        }
        problems.or(Self(rules))
    }

    pub fn get(&self, id: &Id) -> Option<&RuleFile> {
        self.0.iter().find(|file| file.rule.id == *id)
    }

    /// Those that can be played in a game.
    pub fn of_game(&self, game: RulesetId) -> impl Iterator<Item = &Rule> {
        self.0.iter().map(|file| &file.rule).filter(move |rule| rule.suits(game))
    }

    /// Those of which a game may have one. With none, it is [`List::neutral`].
    pub fn choices(&self, game: RulesetId, list: List) -> impl Iterator<Item = &Rule> {
        self.of_game(game).filter(move |rule| rule.list == Some(list))
    }

    /// Those that are in no list and that no world brings unasked. A game may have any number of them.
    pub fn special_conditions(&self, game: RulesetId) -> impl Iterator<Item = &Rule> {
        self.of_game(game).filter(|rule| rule.band.is_none() && rule.list.is_none())
    }

    /// The rule of that id, or else the one at that path.
    pub fn open(&self, name: &str) -> Result<RuleFile, Problems> {
        self.open_from(Path::new(""), name, |cause| Problem::new(name, cause))
    }

    pub(super) fn open_from(
        &self,
        folder: &Path,
        name: &str,
        blame: impl Fn(String) -> Problem,
    ) -> Result<RuleFile, Problems> {
        match (self.get(&Id::new(name)), Shelf::file_in(folder, name)) {
            (Some(file), _) => Ok(file.clone()),
            (None, Some(path)) => RuleFile::read(Source::read(&path)?),
            (None, None) => {
                let hint = suggestion(name, self.0.iter().map(|file| file.rule.id.as_str()));
                Err(blame(format!("there is no file or built-in rule called `{name}`{hint}")).into())
            }
        }
    }

    /// A d6 for each condition that a world suggests. If none comes up, one is drawn: from all, where it suggests none.
    pub fn roll(&self, game: RulesetId, world: &World, seed: u64) -> Vec<Id> {
        // Not the game's own dice, or a condition that came up would always open with the same high rolls.
        let (mut dice, all) =
            (Dice::new(!seed, &[]), self.special_conditions(game).map(|rule| rule.id.clone()).collect::<Vec<_>>());
        let suggested: Vec<Id> = world
            .suggested
            .iter()
            .filter(|id| self.get(id).is_some_and(|file| file.rule.suits(game)))
            .cloned()
            .collect();
        let rolled: Vec<Id> = suggested.iter().filter(|_| dice.d6() >= SUGGESTED_ON).cloned().collect();
        let among = if suggested.is_empty() { all } else { suggested };
        if rolled.is_empty() && !among.is_empty() { vec![among[dice.draw(among.len())].clone()] } else { rolled }
    }

    /// The world's bands, then the scenario's `own` rules, then the player's. `areas` are the table's other temperatures.
    pub(super) fn conditions(
        mut self,
        game: RulesetId,
        mut world: World,
        areas: &[Celsius],
        own: Vec<RuleFile>,
        options: &Options,
    ) -> Result<Conditions, Problems> {
        let (mut problems, mut notes) = (Problems::default(), Vec::new());
        if let Some(extra) = options.with.get(MOST_RULES) {
            return Err(Problem::new(extra, format!("is past the limit of {MOST_RULES} rules")).into());
        }
        let off: Vec<Id> =
            options.without.iter().filter_map(|name| problems.note(self.open(name))).map(|file| file.rule.id).collect();
        // A scenario's band was meant for its own world, and gives way to the player's. Its choice from a list holds.
        let elsewhere = options.world.is_some() || options.climate.is_some() || options.tweaks != Tweaks::default();
        let holds = |rule: &&Rule| !elsewhere || rule.band.is_none() || rule.list.is_some();
        let scenarios: Vec<Id> = own.iter().map(|file| &file.rule).filter(holds).map(|rule| rule.id.clone()).collect();
        own.into_iter().for_each(|file| lay(&mut self.0, file));
        let mut players = Vec::new();
        for name in &options.with {
            let Some(file) = problems.note(self.open(name)) else { continue };
            players.push(file.rule.id.clone());
            lay(&mut self.0, file);
        }
        let mut asked: Vec<&RuleFile> = Vec::new();
        for ids in [scenarios, players] {
            let files: Vec<&RuleFile> =
                ids.iter().filter(|id| !off.contains(id)).filter_map(|id| self.get(id)).collect();
            problems.0.extend(misfits(&files, game));
            asked.retain(|earlier| files.iter().all(|file| !file.rule.displaces(&earlier.rule)));
            asked.extend(files);
        }

        let temperatures = |world: &World| world.temperatures().chain(areas.iter().copied()).collect::<Vec<_>>();
        for Rule { id, band, .. } in asked.iter().map(|file| &file.rule) {
            if let Some(band) =
                band.as_ref().filter(|band| band.name.is_some() && !band.holds_on(&world, &temperatures(&world)))
            {
                world = world.tweaked(band.of.tweak(band.typical()).unwrap_or_default());
                notes.push(format!("{} is {} {} in this game, for {id}.", band.of, band.of.of(&world), band.of.unit()));
            }
        }
        let unasked = |RuleFile { rule, .. }: &&RuleFile| {
            rule.band.as_ref().is_some_and(|band| band.holds_on(&world, &temperatures(&world)))
                && rule.suits(game)
                && !off.contains(&rule.id)
                && asked.iter().all(|file| !file.rule.displaces(rule))
        };
        let mut rules: Vec<RuleFile> = self.0.iter().filter(unasked).cloned().collect();
        rules.sort_by(|a, b| {
            let order =
                |file: &RuleFile| file.rule.band.as_ref().map(|band| (band.name.is_none(), band.of, band.least()));
            order(a).partial_cmp(&order(b)).unwrap_or(std::cmp::Ordering::Equal)
        });
        let is_special = |file: &&RuleFile| file.rule.band.as_ref().is_none_or(|band| band.name.is_none());
        asked.into_iter().filter(is_special).for_each(|file| lay(&mut rules, file.clone()));
        problems.note(self.explain_made_ground(&mut rules, &off));
        problems.or(Conditions { game, world, rules, notes })
    }

    /// A hazard that makes special ground brings in the rule for that ground, though not its patches.
    fn explain_made_ground(&self, rules: &mut Vec<RuleFile>, off: &[Id]) -> Result<(), Problems> {
        for kind in Ground::SPECIAL {
            let explains = |file: &&RuleFile| file.rule.ground.as_ref().is_some_and(|ground| ground.kind == kind);
            let maker = rules.iter().find(|file| file.rule.makes().any(|made| made == kind));
            let Some(maker) = maker.filter(|_| !rules.iter().any(|file| explains(&file))) else { continue };
            let Some(mut file) = self.0.iter().filter(explains).find(|file| !off.contains(&file.rule.id)).cloned()
            else {
                let cause = format!("it makes {kind}, so the rule for {kind} cannot be switched off");
                return Err(Problem::new(&maker.rule.id, cause).into());
            };
            file.rule.ground = file.rule.ground.map(|ground| GroundRule { patches: None, ..ground });
            rules.push(file);
        }
        Ok(())
    }
}

impl Options {
    /// The player's climate and figures, on a world.
    pub(super) fn adapt(&self, world: World) -> Result<World, Problems> {
        let world = match &self.climate {
            Some(name) => world.in_climate(name).map_err(|cause| Problem::new(name, cause))?,
            None => world,
        };
        Ok(world.tweaked(self.tweaks))
    }

    /// With no scenario. With no world either, it is Earth.
    pub fn conditions(&self, game: RulesetId) -> Result<Conditions, Problems> {
        let world = self.adapt(load_world(self.world.as_deref().unwrap_or("earth"))?)?;
        Rulebook::with(&self.house_rules)?.conditions(game, world, &[], Vec::new(), self)
    }
}
