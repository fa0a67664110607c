//! Reading a game's rule files again, after the player has edited them.

use super::{Problems, RuleFile, Rulebook, Shelf, Source};
use crate::environment::Rule;
use crate::game::Game;
use crate::id::Id;
use crate::steel_rift::Catalog;
use std::path::Path;

/// The rules whose files no longer say what is in force, each ready for a `Ruling::Amend`.
/// One of the `house_rules` takes the place of a built-in rule of its id, even if it was written since the game began.
pub fn changed_rules(game: &Game, house_rules: &[String], catalog: &Catalog) -> Result<Vec<Rule>, Problems> {
    let carried: Vec<&str> = match game {
        Game::SteelRift(game) => game.roster.iter().flat_map(|unit| &unit.weapons).map(|gun| gun.id.as_str()).collect(),
        Game::Dropzone(game) => game.roster.iter().flat_map(|unit| &unit.weapons).map(|gun| gun.id.as_str()).collect(),
    };
    let weapons: Vec<&str> = catalog.weapon_ids().chain(carried).collect();
    let reread = |id: &Id, path: &str| {
        let source = Source::read(Path::new(path))?;
        let rule = source.rule()?;
        if rule.id != *id {
            let cause = format!("this game knows the rule as `{id}`, and an id cannot change in mid-game");
            return Err(source.problem_in("id", cause).into());
        }
        let file = RuleFile { rule, source: Some(source) };
        file.unknown_weapons(&weapons).or(file.rule)
    };
    let (stage, mut problems) = (&game.table().stage, Problems::default());
    let book = Rulebook::with(house_rules)?;
    let file_of = |id: &Id| {
        let set_aside = |path: &&String| !Path::new(path).exists() && Shelf::Rules.built_in(id.as_str()).is_some();
        stage.rule_file(id).filter(|path| !set_aside(path)).or_else(|| Some(&book.get(id)?.source.as_ref()?.name))
    };
    let rules = stage.rules.iter().filter_map(|rule| problems.note(reread(&rule.id, file_of(&rule.id)?)));
    let changed = rules.filter(|rule| stage.rule(&rule.id) != Some(rule)).collect();
    problems.or(changed)
}
