//! A demo's file: a scenario cut down to what is particular, and a script to play on it.

use super::library::Namer;
use super::scenario::{Cast, set_up};
use super::text::syntax::{Syntax, first_word};
use super::{
    Blueprint, Deployment, Kind, Layout, Options, Problem, Problems, Rulebook, Site, Source, UnitCatalog, Version,
};
use crate::demo::Intent;
use crate::environment::{Rule, Tweaks};
use crate::game::{Game, Side};
use crate::geometry::{Edge, Point};
use crate::id::{Id, suggestion};
use crate::limits::{LONGEST_CAPTION, MOST_DEMO_STEPS, too_long};
use crate::lists::Design;
use crate::{RulesetId, for_game};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, de::IgnoredAny};

static DEMOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../demos");

#[derive(Deserialize)]
#[serde(rename = "Demo", deny_unknown_fields)]
struct RawDemo {
    version: Version,
    rule: String,
    #[serde(default)]
    caption: String,
    #[serde(default)]
    ruleset: Option<RulesetId>,
    #[serde(default)]
    world: Option<String>,
    #[serde(default)]
    climate: Option<String>,
    #[serde(default)]
    without: Vec<String>,
    #[serde(default)]
    seed: Option<u64>,
    #[serde(default)]
    mission: Option<String>,
    #[serde(default)]
    board: Option<Layout>,
    #[serde(default)]
    objectives: Vec<Site>,
    #[serde(default)]
    west: Vec<IgnoredAny>,
    #[serde(default)]
    east: Vec<IgnoredAny>,
    #[serde(default)]
    script: Vec<Intent>,
}

#[derive(Deserialize)]
#[serde(rename = "Demo", bound = "D: Design")]
struct Designs<D> {
    west: Vec<D>,
    east: Vec<D>,
}

/// A demo's file, read as far as it can be without setting a game up.
#[derive(Clone, Debug)]
pub(crate) struct DemoFile {
    pub source: Source,
    pub rule: Rule,
    pub ruleset: RulesetId,
    pub caption: String,
    pub seed: Option<u64>,
    pub script: Vec<Intent>,
    /// It lays out its own table and units.
    pub has_table: bool,
    /// The player's rules, with this one among them if it is not built in.
    house_rules: Vec<String>,
    /// The rule, and those that would take its place.
    left_out: Vec<String>,
}

/// How one of a demo's games differs from its file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Staging<'a> {
    pub without_rule: bool,
    pub tweaks: Tweaks,
    pub moved: &'a [(String, Point)],
}

impl DemoFile {
    pub fn built_in(id: &Id) -> Option<Source> {
        Some(Source::new(format!("the demo of {id}"), DEMOS.get_file(format!("{id}.ron"))?.contents_utf8()?))
    }

    pub fn read(source: Source, house_rules: &[String]) -> Result<Self, Problems> {
        let (raw, book): (RawDemo, _) = (source.parse()?, Rulebook::with(house_rules)?);
        let file = book.open_for(Namer::beside(&source.folder), &raw.rule, |cause| source.problem_on("rule", cause))?;
        let (rule, ruleset) = (&file.rule, raw.ruleset.unwrap_or(file.rule.home()));
        let parts = [raw.board.is_some(), !raw.west.is_empty(), !raw.east.is_empty()];
        let has_table =
            parts.contains(&true) || !raw.script.is_empty() || !raw.objectives.is_empty() || raw.mission.is_some();
        let is_long = raw.script.len() > MOST_DEMO_STEPS;
        source.unless_flawed([
            ("ruleset", rule.refusal_in(ruleset)),
            ("caption", too_long(&raw.caption, LONGEST_CAPTION)),
            ("script", is_long.then(|| format!("a script has at most {MOST_DEMO_STEPS} steps"))),
            (
                "rule",
                (has_table && parts.contains(&false))
                    .then(|| "a demo with a table of its own needs a `board`, and units in `west` and `east`".into()),
            ),
        ])?;

        let others = book.0.iter().filter(|other| other.rule.id != rule.id);
        let rivals = others.clone().map(|other| &other.rule).filter(|other| rule.displaces(other));
        Ok(Self {
            house_rules: others.chain([&file]).filter_map(|own| Some(own.source.as_ref()?.name.clone())).collect(),
            left_out: rivals.chain([rule]).map(|rule| rule.id.to_string()).collect(),
            caption: if raw.caption.is_empty() { rule.summary_in(ruleset) } else { raw.caption },
            seed: raw.seed,
            script: raw.script,
            rule: file.rule,
            has_table,
            ruleset,
            source,
        })
    }

    /// The same file with more fields. They go at its end, so that every line keeps its number.
    pub fn with_fields(&self, fields: &str) -> Result<Self, Problems> {
        let (mut source, Syntax { root, text, .. }) = (self.source.clone(), Syntax::of(&self.source.text));
        let (last, end) = (root.items.last().map_or(root.inside(), |field| field.end()), root.end() - 1);
        let comma = if text[last + first_word(&text[last..]).0..].starts_with(',') { "" } else { "," };
        source.text = format!("{}{comma}{}\n{fields})\n", &text[..last], text[last..end].trim_end());
        Self::read(source, &self.house_rules)
    }

    pub fn game(&self, staging: Staging) -> Result<Game, Problems> {
        let (raw, source): (RawDemo, _) = (self.source.parse()?, &self.source);
        let plain_mission = if self.ruleset == RulesetId::Dropzone { "battle-royale" } else { "attrition" };
        let (own, rivals) = self.left_out.split_last().map_or((None, &[][..]), |(own, rivals)| (Some(own), rivals));
        let off = rivals.iter().chain(own.filter(|_| staging.without_rule)).cloned();
        let board = raw.board.ok_or_else(|| source.problem_on("rule", "this demo has no `board`"))?;
        let scenario = Blueprint {
            version: raw.version,
            blurb: self.caption.clone(),
            world: raw.world.unwrap_or_else(|| "earth".into()),
            climate: raw.climate,
            // A rule with a band is left to the world, so that a slider can take it out of force.
            rules: own.filter(|_| self.rule.band.is_none()).cloned().into_iter().collect(),
            without: raw.without.into_iter().chain(off).collect(),
            mission: raw.mission.unwrap_or_else(|| plain_mission.into()),
            objectives: raw.objectives,
            deployment: Deployment::Edges(Edge::West),
            ..Blueprint::new(&self.rule.name, self.ruleset, board)
        };
        let tweaks = self.tweaks(&scenario, staging.tweaks)?;
        let options = Options { house_rules: self.house_rules.clone(), tweaks, ..Options::default() };
        for_game!(self.ruleset, C => {
            let cast = cast(C::built_in(), &raw.script, staging.moved, source);
            set_up(&scenario, cast, C::built_in(), source, &options)
        })
    }

    /// The player's figures. Where the world is outside the rule's band, it is first brought inside.
    fn tweaks(&self, scenario: &Blueprint, wanted: Tweaks) -> Result<Tweaks, Problems> {
        let world = scenario.world_in(&self.source, &Options::default())?;
        let temperatures: Vec<_> = world.temperatures().collect();
        let missed = self.rule.band.as_ref().filter(|band| !band.holds_on(&world, &temperatures));
        let inside = missed.and_then(|band| band.of.tweak(band.typical()).ok()).unwrap_or_default();
        Ok(Tweaks {
            gravity: wanted.gravity.or(inside.gravity),
            pressure: wanted.pressure.or(inside.pressure),
            radiation: wanted.radiation.or(inside.radiation),
            temperature: wanted.temperature.or(inside.temperature),
            shade: wanted.shade,
        })
    }
}

fn cast<C: UnitCatalog>(
    catalog: &C,
    script: &[Intent],
    moved: &[(String, Point)],
    source: &Source,
) -> Result<Cast<C>, Problems> {
    let Designs::<C::Design> { west, east } = source.parse()?;
    let (mut cast, mut problems) = (Cast::empty(), Problems::default());
    for ((side, designs), name) in Side::BOTH.into_iter().zip([west, east]).zip(["West", "East"]) {
        problems.note(cast.add_written(side, (name, "rule"), (&designs, &name.to_lowercase()), catalog, source));
    }
    let (broken, mut names) = (!problems.0.is_empty(), Vec::new());
    for member in &mut cast.members {
        let unit = &member.recruit.miniature;
        match (&mut member.placement, moved.iter().rfind(|(name, _)| *name == unit.name)) {
            (Some((at, _)), Some((_, to))) => *at = *to,
            (None, _) if unit.opening.berth == crate::game::Berth::Table && C::RULESET == RulesetId::SteelRift => {
                let cause = format!("{} needs an `at`: in a demo, units start on the table", unit.name);
                problems.0.push(Problem { cause, ..member.origin.clone() });
            }
            _ => {}
        }
        names.push(unit.name.clone());
    }
    for (index, step) in script.iter().enumerate().filter(|_| !broken) {
        let strangers = step.units().filter(|name| !names.iter().any(|known| Id::new(known) == Id::new(name)));
        let strangers = strangers.map(|name| {
            format!("there is no unit called `{name}`{}", suggestion(name, names.iter().map(String::as_str)))
        });
        problems
            .0
            .extend(strangers.chain(step.flaw()).map(|cause| source.problem_on(&format!("script.{index}"), cause)));
    }
    problems.or(cast)
}

impl Source {
    /// The file at a path, if it is a demo's. The `.ron` may be left off.
    pub(crate) fn demo_at(name: &str) -> Option<Self> {
        let source = Self::read(&super::file_in(std::path::Path::new(""), name)?).ok()?;
        (source.kind() == Some(Kind::Demo)).then_some(source)
    }
}
