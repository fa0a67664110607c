//! What a study asks, and the versions of a scenario that it takes to answer.

use farside_engine::files::{Options, Problem, Problems, Recipe, Rulebook, load_world};
use farside_engine::game::{BySide, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub recipe: Recipe,
    pub question: Question,
    pub players: BySide<Player>,
    /// Each force is to play from both deployment zones. A question about worlds always has that.
    pub swap_ends: bool,
}

/// Rules and worlds are ids or paths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Fairness,
    /// Without it, and with it.
    Rule(String),
    Versions(String, String),
    /// How the first side does on each.
    Worlds(Vec<String>),
}

impl Brief {
    /// Each version's label and options.
    pub(super) fn versions(&self, house_rules: &[String]) -> Result<Vec<(String, Options)>, Problems> {
        let (usual, book) = (&self.recipe.options, Rulebook::with(house_rules)?);
        let id = |name: &String| book.open(name).map(|file| file.rule.id).ok();
        let choose = |on: Option<&String>, off: Option<&String>| {
            let (mut options, compared) = (usual.clone(), [on, off].map(|name| name.and_then(id)));
            for list in [&mut options.with, &mut options.without] {
                list.retain(|name| id(name).is_none_or(|id| !compared.contains(&Some(id))));
            }
            options.with.extend(on.cloned());
            options.without.extend(off.filter(|_| compared[0] != compared[1]).cloned());
            options
        };
        Ok(match &self.question {
            Question::Fairness => vec![("as it is".into(), usual.clone())],
            Question::Rule(rule) => {
                let name = book.open(rule)?.rule.name;
                vec![
                    (format!("without {name}"), choose(None, Some(rule))),
                    (format!("with {name}"), choose(Some(rule), None)),
                ]
            }
            Question::Versions(one, other) => {
                let names = [book.open(one)?.rule.name, book.open(other)?.rule.name];
                let [first, second] = if names[0] == names[1] { [one, other] } else { names.each_ref() };
                vec![
                    (format!("with {first}"), choose(Some(one), Some(other))),
                    (format!("with {second}"), choose(Some(other), Some(one))),
                ]
            }
            Question::Worlds(worlds) if worlds.is_empty() => {
                return Err(Problem::new("worlds", "name at least one").into());
            }
            Question::Worlds(worlds) => {
                let on = |world: &String| Options { world: Some(world.clone()), climate: None, ..usual.clone() };
                worlds.iter().map(|world| Ok((load_world(world)?.name, on(world)))).collect::<Result<_, Problems>>()?
            }
        })
    }
}
