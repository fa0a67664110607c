//! Which world a game is on, and which rules are in force there.

use super::book::{file_name, lay};
use crate::RulesetId;
use crate::board::Ground;
use crate::environment::{Celsius, GroundRule, Rule, Tweaks, World};
use crate::files::{Options, Problem, Problems, RuleFile, Rulebook, load_world};
use crate::id::Id;
use crate::limits::MOST_RULES;

/// A world, and the rules in force on it.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub game: RulesetId,
    pub world: World,
    pub rules: Vec<RuleFile>,
    /// What was changed to suit the rules that were asked for, and which of the player's files were left out.
    pub notes: Vec<String>,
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
    /// The world's bands, then the scenario's `own` rules, then the player's. `areas` are the table's other temperatures.
    pub(crate) fn conditions(
        mut self,
        game: RulesetId,
        mut world: World,
        areas: &[Celsius],
        own: Vec<RuleFile>,
        options: &Options,
    ) -> Result<Conditions, Problems> {
        let left_out = self.1.0.chunk_by(|one, other| one.file == other.file).map(|problems| {
            let first = Problem { file: file_name(&problems[0].file), ..problems[0].clone() };
            format!("A file in your rules folder is left out. {first}")
        });
        let (mut problems, mut notes) = (Problems::default(), left_out.collect::<Vec<_>>());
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
    pub(crate) fn adapt(&self, world: World) -> Result<World, Problems> {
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
