//! Reading a game's rule files again, after the player has edited them.

use crate::environment::Rule;
use crate::files::{Kind, Problems, RuleFile, Rulebook, Shelf, Source, UnitCatalog, load_catalog};
use crate::game::Game;
use crate::id::Id;
use crate::{dropzone, steel_rift};
use std::path::Path;

/// The rules whose files no longer say what is in force, each ready for a `Ruling::Amend`.
/// One of the `house_rules` takes the place of a built-in rule of its id, even if it was written since the game began.
pub fn changed_rules(game: &Game, house_rules: &[String], catalogs: &[String]) -> Result<Vec<Rule>, Problems> {
    fn ids<C: UnitCatalog>(catalogs: &[String], roster: &[C::Profile]) -> Result<Vec<String>, Problems> {
        Ok(load_catalog::<C>(catalogs)?.weapons(roster).into_iter().map(String::from).collect())
    }
    let weapons = match game {
        Game::SteelRift(game) => ids::<steel_rift::Catalog>(catalogs, &game.roster)?,
        Game::Dropzone(game) => ids::<dropzone::Catalog>(catalogs, &game.roster)?,
    };
    let weapons: Vec<&str> = weapons.iter().map(String::as_str).collect();
    let reread = |id: &Id, path: &str| {
        let source = Source::read_named(Path::new(path), Kind::Rule)?;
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
    let changed: Vec<Rule> = rules.filter(|rule| stage.rule(&rule.id) != Some(rule)).collect();
    // The change that the player is waiting for may be in a file that was left out.
    if changed.is_empty() && problems.0.is_empty() {
        problems = book.1;
    }
    problems.or(changed)
}
