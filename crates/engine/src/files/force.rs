//! Force files, and the catalogues that players write for them.

use super::paths::file_named;
use super::text::{ron_options, syntax::Syntax};
use super::writing::write_ron;
use super::{Kind, Options, Problem, Problems, Shelf, Source, UnitCatalog};
use crate::game::{BySide, Game};
use crate::id::misnamed;
use crate::limits::{LONGEST_BLURB, MOST_CATALOGS, too_long};
use crate::lists::{Design, Fault, Flaw, Force, Muster};
use crate::{RulesetId, dropzone, for_game};
use serde::de::DeserializeOwned;
use std::borrow::Cow;
use std::cell::LazyCell;
use std::path::Path;

/// A force that has been read, and the catalogue that it is built from. It may be illegal.
#[derive(Clone, Debug)]
pub struct ForceFile<C: UnitCatalog> {
    pub force: Force<C::Design>,
    pub catalog: C,
    source: Source,
}

/// What a menu shows of a force of either game.
#[derive(Clone, Debug, PartialEq)]
pub struct ForceSummary {
    pub ruleset: RulesetId,
    pub name: String,
    pub blurb: String,
    /// In tons or in points.
    pub size: u16,
    /// The name of each.
    pub units: Vec<String>,
}

/// A game's built-in catalogue, with each of those files that is for that game laid over it in turn.
pub fn load_catalog<C: UnitCatalog>(paths: &[String]) -> Result<Cow<'static, C>, Problems> {
    with_players_own(Cow::Borrowed(C::built_in()), paths)
}

/// A player's catalogues are for both games, so each game passes over the other's.
pub(crate) fn with_players_own<'a, C: UnitCatalog>(
    mut catalog: Cow<'a, C>,
    paths: &[String],
) -> Result<Cow<'a, C>, Problems> {
    for source in read_catalogs(paths, |path| Source::read(Path::new(path)))? {
        if source.must_be_for(C::RULESET, "catalogue").is_ok() {
            source.amend(catalog.to_mut())?;
        }
    }
    Ok(catalog)
}

/// With the catalogues that a scenario or a force names.
pub(crate) fn amended<'a, C: UnitCatalog>(
    mut catalog: Cow<'a, C>,
    folder: &Path,
    paths: &[String],
) -> Result<Cow<'a, C>, Problems> {
    let read = |name: &str| {
        let path = file_named(folder, name).ok_or_else(|| Problem::new(name, "there is no such catalogue"))?;
        Source::read_named(&path, Kind::Catalog)
    };
    read_catalogs(paths, read)?.iter().try_for_each(|source| source.amend(catalog.to_mut()))?;
    Ok(catalog)
}

fn read_catalogs(paths: &[String], read: impl Fn(&str) -> Result<Source, Problems>) -> Result<Vec<Source>, Problems> {
    if let Some(extra) = paths.get(MOST_CATALOGS) {
        return Err(Problem::new(extra, format!("is past the limit of {MOST_CATALOGS} catalogues")).into());
    }
    paths.iter().map(|path| read(path)).collect()
}

/// A built-in force or a file. `base` is the catalogue that its own are laid over.
pub fn load_force<C: UnitCatalog>(name: &str, base: &C) -> Result<ForceFile<C>, Problems> {
    Shelf::Forces.open(name)?.force(base)
}

/// A built-in force or a file, whichever game it is for.
pub fn summarize_force(name: &str) -> Result<ForceSummary, Problems> {
    let source = Shelf::Forces.open(name)?;
    for_game!(source.ruleset().unwrap_or_default(), C => {
        let Force { ruleset, name, blurb, size, units, .. } = source.force(C::built_in())?.force;
        Ok(ForceSummary { ruleset, name, blurb, size, units: units.iter().map(|unit| unit.name().into()).collect() })
    })
}

/// A scenario's table and mission, between two forces that are in no file. Their limits are not checked.
pub fn match_up<C: UnitCatalog>(
    scenario: &str,
    forces: BySide<&Force<C::Design>>,
    catalog: &C,
    options: &Options,
) -> Result<Game, Problems> {
    let (names, designs) = (forces.0.map(|force| force.name.as_str()), forces.0.map(|force| &force.units[..]));
    super::scenario::stage_designs(&Shelf::Scenarios.open(scenario)?, names, BySide(designs), catalog, options)
}

pub fn force_text<D: Design>(force: &Force<D>) -> Result<String, ron::Error> {
    let style = ron::ser::PrettyConfig::new().depth_limit(4).compact_arrays(false).new_line("\n");
    let head = ron_options().to_string_pretty(&Force::<D> { units: Vec::new(), ..force.clone() }, style)?;
    let head = head.replacen("\n    tons:", &format!("\n    {}:", D::RULESET.words().cost), 1);
    let one_line = ron::ser::PrettyConfig::new().depth_limit(0).escape_strings(true);
    let units = force
        .units
        .iter()
        .map(|unit| Ok(format!("        {},\n", ron_options().to_string_pretty(unit, one_line.clone())?)));
    let units = units.collect::<Result<String, ron::Error>>()?;
    let (before, after) = head.rsplit_once("[]").unwrap_or((&head, ""));
    Ok(format!("Force{before}[\n{units}    ]{after}\n"))
}

pub fn write_force<D: Design>(force: &Force<D>, path: &Path) -> Result<(), Problem> {
    write_ron(force_text(&force.kept_in(path.parent().unwrap_or(path))), path)
}

impl Source {
    pub(crate) fn amend<C: UnitCatalog>(&self, catalog: &mut C) -> Result<(), Problems> {
        self.must_be_for(C::RULESET, "catalogue")?;
        let syntax = LazyCell::new(|| Syntax::of(&self.text));
        let problems = catalog
            .take_in(
                self.parse().map_err(|problems| self.or_forgot_its_game::<dropzone::catalog::Amendment>(problems))?,
            )
            .into_iter()
            .map(|Flaw { field, entry, quote, cause }| match entry {
                Some((id, earlier)) => {
                    let start = syntax.entry_in(field, &id, earlier);
                    let quoted = quote.and_then(|quote| self.find_quoted(quote.trim(), start));
                    self.problem_at(quoted.unwrap_or(start), format!("{id}: {cause}"))
                }
                None => self.problem_in(field, cause),
            });
        Problems(problems.collect()).or(())
    }

    pub fn force<C: UnitCatalog>(&self, base: &C) -> Result<ForceFile<C>, Problems> {
        self.must_be_for(C::RULESET, "force")?;
        let mut force: Force<C::Design> = self.parse().map_err(|mut problems| {
            let own_word = format!("named `{}`", C::RULESET.words().cost);
            problems.0.iter_mut().for_each(|problem| problem.cause = problem.cause.replace("named `tons`", &own_word));
            self.or_forgot_its_game::<dropzone::Army>(problems)
        })?;
        force.own_files().for_each(|file| file.anchor(&self.folder));
        let catalog = amended(Cow::Borrowed(base), &self.folder, &force.catalogs)?.into_owned();
        if catalog.contradicts(base) {
            let cause = "`figures` hold for both sides, so they belong in the scenario's catalogue, or in one given to the whole game";
            return Err(self.problem_in("catalogs", cause).into());
        }
        Ok(ForceFile { force, catalog, source: self.clone() })
    }

    /// A file that names no game is read as Steel Rift's, and the complaints that follow would only puzzle.
    fn or_forgot_its_game<T: DeserializeOwned>(&self, problems: Problems) -> Problems {
        if self.ruleset() == Ok(RulesetId::SteelRift) && self.parse::<T>().is_ok() {
            self.problem_in("ruleset", "a file for Dropzone Commander needs `ruleset: Dropzone`").into()
        } else {
            problems
        }
    }

    /// A fault at its item, or else at its unit, which comes with its offset, or else at `whole`.
    pub(crate) fn blame(&self, fault: &Fault, unit: Option<(&impl Design, &usize)>, whole: Problem) -> Problem {
        let Some((design, &start)) = unit else { return Problem { cause: fault.cause.clone(), ..whole } };
        match fault.item.as_ref().and_then(|item| self.find_quoted(item.as_str(), start)) {
            Some(offset) => self.problem_at(offset, &fault.cause),
            None => self
                .problem_at(start, format!("{}: {}", design.name().chars().take(40).collect::<String>(), fault.cause)),
        }
    }
}

impl<C: UnitCatalog> ForceFile<C> {
    /// Its units, if it can be played, and what set-up should say about it.
    pub fn field(&self) -> Result<(Muster<C::Profile>, Vec<String>), Problems> {
        let (force, source) = (&self.force, &self.source);
        let (muster, starts) = (self.catalog.appraise_force(force), source.items_on("units"));
        let (mut problems, mut notices) = (Problems::default(), Vec::new());
        problems.note(source.unless_flawed([("blurb", too_long(&force.blurb, LONGEST_BLURB))]));
        for (index, fault) in muster.faults() {
            let unit = index.and_then(|index| force.units.get(index).zip(starts.get(index)));
            if fault.waivable && force.waive_limits {
                let name = unit.map_or(String::new(), |(design, _)| format!(", {}", design.name()));
                notices.push(format!("{}{name}: {}.", force.name, fault.cause));
            } else {
                let field = match misnamed(&force.name) {
                    _ if fault.waivable => C::RULESET.words().cost,
                    Some(cause) if cause == fault.cause => "name",
                    _ => "units",
                };
                let mut problem = source.blame(fault, unit, source.problem_in(field, ""));
                problem.cause += if fault.waivable { " (`waive_limits: true` plays it anyway)" } else { "" };
                problems.0.push(problem);
            }
        }
        for (design, start) in force.units.iter().zip(starts).filter(|(design, _)| design.placement().is_some()) {
            let cause = format!("{}: `at` belongs in a scenario, since a force is played on any table", design.name());
            problems.0.push(source.problem_at(start, cause));
        }
        if !force.not_simulated.is_empty() {
            notices.push(format!(
                "{} has things that are not simulated: {}.",
                force.name,
                force.not_simulated.join("; ")
            ));
        }
        problems.or((muster, notices))
    }
}
