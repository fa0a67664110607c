//! Reading a game's rule files again, after the player has edited them.

use super::{Problems, RuleFile, Source};
use crate::environment::Rule;
use crate::game::Game;
use crate::id::Id;
use crate::steel_rift::Catalog;
use std::path::Path;

/// The rules whose files no longer say what is in force, each ready for a `Ruling::Amend`.
pub fn changed_rules(game: &Game, catalog: &Catalog) -> Result<Vec<Rule>, Problems> {
    let Game::SteelRift(steel_rift) = game;
    let carried = steel_rift.roster.iter().flat_map(|profile| &profile.weapons).map(|weapon| weapon.id.as_str());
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
    let rules = stage.rule_files.iter().filter_map(|(id, path)| problems.note(reread(id, path)));
    let changed = rules.filter(|rule| stage.rule(&rule.id) != Some(rule)).collect();
    problems.or(changed)
}
