//! A rule showing what it does: one script, played by the real engine with the rule and without it.
//!
//! ```
//! use farside_engine::demo::{Demo, Variation};
//!
//! let comparison = Demo::of("low-gravity", &[])?.run(&Variation::default())?;
//! assert!(comparison.without.outcome.contains("jumps 8 in"));
//! assert!(comparison.with.outcome.contains("jumps 10 in"));
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod facts;
mod measure;
mod outcome;
mod script;
mod staging;
mod take;
mod worlds;

pub use measure::{Drawn, Measurement};
pub use script::Intent;
pub use take::Take;
pub use worlds::jump_on_every_world;

use crate::environment::{Measure, Rule, Tweaks};
use crate::files::{DemoFile, Problem, Problems, RuleFile, Rulebook, Source, Staging};
use crate::game::{Game, Session};
use crate::geometry::{Bearing, Point};
use crate::{RulesetId, id::Id};
use script::Performance;

/// How far from where it is dropped a unit may be put, in steps of half an inch.
const SNAPS: u8 = 6;

/// Units, by name, and where each starts.
pub type Moved = Vec<(String, Point)>;

#[derive(Clone, Debug)]
pub struct Demo {
    /// The rule's id.
    pub id: Id,
    pub title: String,
    pub caption: String,
    pub ruleset: RulesetId,
    /// The figure of the world that brings the rule into force, if one does.
    pub slider: Option<Measure>,
    /// The one on which the rule shows.
    pub seed: u64,
    file: DemoFile,
}

/// What a player has changed about a demo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variation {
    /// In place of the demo's own.
    pub seed: Option<u64>,
    pub tweaks: Tweaks,
    /// Units that start elsewhere, on both tables.
    pub moved: Moved,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub without: Take,
    pub with: Take,
    /// Why the two sides come to the same, if they do.
    pub alike: Option<String>,
    /// Where the variation's units were put: each as near as it fits to where it was wanted.
    pub moved: Moved,
}

impl Demo {
    /// `name` is a rule's id, or the path of a rule or of a demo. `house_rules` are the paths of the player's own.
    pub fn of(name: &str, house_rules: &[String]) -> Result<Self, Problems> {
        let book = Rulebook::with(house_rules)?;
        if let Some(source) = Source::demo_at(name).filter(|_| book.get(&Id::new(name)).is_none()) {
            return Self::read(source, house_rules);
        }
        // A player's rule may have one of our ids, and our caption would then be untrue of it.
        let RuleFile { rule, source } = book.open(name)?;
        let ours = DemoFile::built_in(&rule.id).filter(|_| source.is_none());
        let bare = || format!("Demo(\n    version: 1,\n    rule: {name:?},\n)\n");
        Self::read(ours.unwrap_or_else(|| Source::new(format!("the demo of {}", rule.id), bare())), house_rules)
    }

    pub fn read(source: Source, house_rules: &[String]) -> Result<Self, Problems> {
        let (file, seed) = staging::staged(DemoFile::read(source, house_rules)?)?;
        Ok(Self {
            id: file.rule.id.clone(),
            title: file.rule.name.clone(),
            caption: file.caption.clone(),
            ruleset: file.ruleset,
            slider: file.rule.band.as_ref().map(|band| band.of),
            seed,
            file,
        })
    }

    /// The id of every rule: ours, then the player's.
    pub fn ids(house_rules: &[String]) -> Result<Vec<Id>, Problems> {
        Ok(Rulebook::with(house_rules)?.0.into_iter().map(|file| file.rule.id).collect())
    }

    pub fn rule(&self) -> &Rule {
        &self.file.rule
    }

    /// Its file, to start another from.
    pub fn text(&self) -> &str {
        &self.file.source.text
    }

    /// It fails only for a unit that cannot stand anywhere near where it was put, or a side left with no units.
    pub fn run(&self, variation: &Variation) -> Result<Comparison, Problems> {
        let (games, moved) = self.settled(variation)?;
        let [without, with] = perform(&self.file, &games, variation.seed.unwrap_or(self.seed));
        let alike = (outcome::contrast(&without, &with) == 0).then(|| self.why_alike(&with.session));
        Ok(Comparison {
            without: Take::new("Without the rule".into(), &without, Some(&with)),
            with: Take::new("With the rule".into(), &with, Some(&without)),
            alike,
            moved,
        })
    }

    fn settled(&self, variation: &Variation) -> Result<([Game; 2], Moved), Problems> {
        let set_up = |moved: &[(String, Point)]| games(&self.file, variation.tweaks, moved);
        if let Ok(games) = set_up(&variation.moved) {
            return Ok((games, variation.moved.clone()));
        }
        let (mut games, mut moved) = (set_up(&[])?, Vec::new());
        for (name, wanted) in &variation.moved {
            let rings = (1..=SNAPS).flat_map(|ring| Bearing::default().round(8).map(move |out| out * f64::from(ring)));
            let put = |at: Point| set_up(&[&moved[..], &[(name.clone(), at)]].concat()).map(|games| (games, at));
            let found = put(*wanted).or_else(|refused| {
                let nearby = rings.map(|out| *wanted + out * 0.5).find_map(|at| put(at).ok());
                nearby.ok_or_else(|| Problems(refused.0.iter().map(|why| Problem::new(&self.id, &why.cause)).collect()))
            })?;
            games = found.0;
            moved.push((name.clone(), found.1));
        }
        Ok((games, moved))
    }

    fn why_alike(&self, with: &Session) -> String {
        let stage = &with.game().table().stage;
        match self.rule().band.as_ref().filter(|_| stage.rule(&self.id).is_none()) {
            Some(band) => {
                let figure = format!("{} {}", crate::figure::tidy(band.of.of(&stage.world)), band.of.unit());
                format!("The two sides are alike: this rule holds {band}, and here it is {figure}.")
            }
            None => "With these dice and these places, the rule makes no difference.".into(),
        }
    }
}

/// Without the rule, and with it.
fn games(file: &DemoFile, tweaks: Tweaks, moved: &[(String, Point)]) -> Result<[Game; 2], Problems> {
    let game = |without_rule| file.game(Staging { without_rule, tweaks, moved });
    let with = game(false)?;
    Ok([game(true)?, with])
}

fn perform(file: &DemoFile, games: &[Game; 2], seed: u64) -> [Performance; 2] {
    games.each_ref().map(|game| Performance::of(game, &file.script, seed))
}
