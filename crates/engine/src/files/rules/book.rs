//! Every rule that can be named: ours, and the files in the player's folder.

use crate::RulesetId;
use crate::dice::Dice;
use crate::environment::{List, Rule, WeaponFilter, World};
use crate::files::{Problem, Problems, Shelf, Source};
use crate::files::{library::Namer, text::syntax::Syntax};
use crate::id::{Id, suggestion};
use crate::limits::MOST_HOUSE_RULES;
use std::{cell::LazyCell, path::Path, sync::LazyLock};

/// What each suggested condition must roll, when they are rolled for.
const SUGGESTED_ON: u8 = 4;

static SHIPPED: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let rules = Shelf::Rules.ids().into_iter().map(load_rule).collect::<Result<_, _>>();
    rules.unwrap_or_else(|problems| panic!("a built-in rule is broken: {problems}"))
});

/// A rule, and the player's file that it came from.
#[derive(Clone, Debug)]
pub struct RuleFile {
    pub rule: Rule,
    pub source: Option<Source>,
}

/// Ours, with the player's own in place of them or after them; and what is wrong with any of theirs that is left out.
#[derive(Clone, Debug)]
pub struct Rulebook(pub Vec<RuleFile>, pub Problems);

pub fn load_rule(name: &str) -> Result<Rule, Problems> {
    Shelf::Rules.open(name)?.rule()
}

impl Source {
    pub fn rule(&self) -> Result<Rule, Problems> {
        let rule: Rule = self.parse()?;
        let syntax = LazyCell::new(|| Syntax::of(&self.text));
        let problems = rule.flaws().into_iter().map(|(site, cause)| self.problem_at(syntax.site(site), cause));
        Problems(problems.collect()).or(rule)
    }
}

impl RuleFile {
    pub(super) fn read(source: Source) -> Result<Self, Problems> {
        Ok(Self { rule: source.rule()?, source: Some(source) })
    }

    /// Each weapon that it names and that is not known.
    pub(crate) fn unknown_weapons(&self, known: &[&str]) -> Problems {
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
pub(super) fn lay(rules: &mut Vec<RuleFile>, file: RuleFile) {
    match rules.iter_mut().find(|earlier| earlier.rule.id == file.rule.id) {
        Some(earlier) => *earlier = file,
        None => rules.push(file),
    }
}

/// A path without its folders, which are the same for all of the player's rules.
pub(super) fn file_name(path: &str) -> String {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy().into()
}

impl Rulebook {
    /// A file that is broken is left out, so that it stops no game that can do without it.
    pub fn with(house_rules: &[String]) -> Result<Self, Problems> {
        if let Some(extra) = house_rules.get(MOST_HOUSE_RULES) {
            return Err(Problem::new(extra, format!("is past the limit of {MOST_HOUSE_RULES} house rules")).into());
        }
        let mut rules: Vec<_> = SHIPPED.iter().map(|rule| RuleFile { rule: rule.clone(), source: None }).collect();
        let mut left_out = Problems::default();
        for path in house_rules {
            let Some(file) = left_out.note(Source::read(Path::new(path)).and_then(RuleFile::read)) else { continue };
            let twin = rules.iter().find(|other| other.rule.id == file.rule.id).and_then(|other| other.source.as_ref());
            match twin.zip(file.source.as_ref()) {
                Some((twin, source)) => {
                    let cause = format!("`{}` is also the id of {}", file.rule.id, file_name(&twin.name));
                    left_out.0.push(source.problem_in("id", cause));
                }
                None => lay(&mut rules, file),
            }
        }
        Ok(Self(rules, left_out))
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
        self.open_for(Namer::Person, name, |cause| Problem::new(name, cause))
    }

    pub(crate) fn open_for(
        &self,
        namer: Namer,
        name: &str,
        blame: impl Fn(String) -> Problem,
    ) -> Result<RuleFile, Problems> {
        if let Some(file) = self.get(&Id::new(name)) {
            return Ok(file.clone());
        }
        let source = namer.open(Shelf::Rules, name).unwrap_or_else(|| {
            let hint = suggestion(name, self.0.iter().map(|file| file.rule.id.as_str()));
            let missing = blame(format!("there is no file or built-in rule called `{name}`{hint}"));
            // It may be in one of the files that were left out.
            Err(Problems([vec![missing], self.1.0.clone()].concat()))
        });
        RuleFile::read(source?)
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
}
