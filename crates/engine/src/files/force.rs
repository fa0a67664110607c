//! Force files, and the catalogues that players write for them.

use super::source::{Mark, options};
use super::{Options, Problem, Problems, Shelf, Source, catalog, write_text};
use crate::game::{BySide, Game};
use crate::id::misnamed;
use crate::steel_rift::catalog::{Amendment, Flaw};
use crate::steel_rift::{Catalog, Design, Fault, Force, Muster};
use serde::Deserialize;
use std::borrow::Cow;
use std::path::Path;

const MOST_CATALOGS: usize = 16;

/// A force that has been read, and the catalogue that it is built from. It may be illegal.
#[derive(Clone, Debug)]
pub struct ForceFile {
    pub force: Force,
    pub catalog: Catalog,
    source: Source,
}

/// Where each of a force's units is written.
#[derive(Default, Deserialize)]
#[serde(rename = "Force")]
pub(super) struct Marks {
    #[serde(default)]
    pub units: Vec<Mark>,
}

/// The built-in catalogue, with each of those files laid over it in turn.
pub fn load_catalog(paths: &[String]) -> Result<Cow<'static, Catalog>, Problems> {
    amended(Cow::Borrowed(catalog()), Path::new(""), paths)
}

pub(super) fn amended<'a>(
    mut catalog: Cow<'a, Catalog>,
    folder: &Path,
    paths: &[String],
) -> Result<Cow<'a, Catalog>, Problems> {
    if let Some(extra) = paths.get(MOST_CATALOGS) {
        return Err(Problem::new(extra, format!("is past the limit of {MOST_CATALOGS} catalogues")).into());
    }
    for path in paths {
        Source::read(&folder.join(path))?.amend(catalog.to_mut())?;
    }
    Ok(catalog)
}

/// A built-in force or a file. `base` is the catalogue that its own are laid over.
pub fn load_force(name: &str, base: &Catalog) -> Result<ForceFile, Problems> {
    Shelf::Forces.open(name)?.force(base)
}

/// A scenario's table and mission, between two forces that are in no file. Their limits are not checked.
pub fn match_up(
    scenario: &str,
    forces: BySide<&Force>,
    catalog: &Catalog,
    options: &Options,
) -> Result<Game, Problems> {
    let (names, designs) = (forces.0.map(|force| force.name.as_str()), forces.0.map(|force| &force.units[..]));
    super::scenario::stage_designs(&Shelf::Scenarios.open(scenario)?, names, BySide(designs), catalog, options)
}

pub fn force_text(force: &Force) -> Result<String, ron::Error> {
    let style = ron::ser::PrettyConfig::new().depth_limit(4).compact_arrays(false).new_line("\n");
    let head = options().to_string_pretty(&Force { units: Vec::new(), ..force.clone() }, style)?;
    let one_line = ron::ser::PrettyConfig::new().depth_limit(0).escape_strings(true);
    let units = force
        .units
        .iter()
        .map(|unit| Ok(format!("        {},\n", options().to_string_pretty(unit, one_line.clone())?)));
    let units = units.collect::<Result<String, ron::Error>>()?;
    let (before, after) = head.rsplit_once("[]").unwrap_or((&head, ""));
    Ok(format!("Force{before}[\n{units}    ]{after}\n"))
}

/// The file is replaced whole or not at all.
pub fn write_force(force: &Force, path: &Path) -> Result<(), Problem> {
    write_text(force_text(force), path)
}

impl Source {
    pub(super) fn amend(&self, catalog: &mut Catalog) -> Result<(), Problems> {
        let amendment: Amendment = self.parse()?;
        let mut flaws = amendment.flaws();
        if flaws.is_empty() {
            catalog.amend(amendment);
            flaws = catalog.flaws();
        }
        let problems = flaws.into_iter().map(|Flaw { field, entry, cause }| match entry {
            Some((id, earlier)) => {
                self.problem_at(self.entry_in(field, id.as_str(), earlier), format!("{id}: {cause}"))
            }
            None => self.problem_in(field, cause),
        });
        Problems(problems.collect()).or(())
    }

    pub fn force(&self, base: &Catalog) -> Result<ForceFile, Problems> {
        let force: Force = self.parse()?;
        let catalog = amended(Cow::Borrowed(base), &self.folder, &force.catalogs)?.into_owned();
        if catalog.figures != base.figures {
            let cause = "`figures` hold for both sides, so they belong in the scenario's catalogue, or in one given to the whole game";
            return Err(self.problem_in("catalogs", cause).into());
        }
        Ok(ForceFile { force, catalog, source: self.clone() })
    }

    /// A fault at its item, or else at its unit, or else at `whole`.
    pub(super) fn blame(&self, fault: &Fault, unit: Option<(&Design, &Mark)>, whole: Problem) -> Problem {
        let Some((design, mark)) = unit else { return Problem { cause: fault.cause.clone(), ..whole } };
        let start = self.offset_of(mark);
        match fault.item.as_ref().and_then(|item| self.find_quoted(item.as_str(), start)) {
            Some(offset) => self.problem_at(offset, &fault.cause),
            None => self
                .problem_at(start, format!("{}: {}", design.name().chars().take(40).collect::<String>(), fault.cause)),
        }
    }
}

impl ForceFile {
    /// Its units, if it can be played, and what set-up should say about it.
    pub fn field(&self) -> Result<(Muster, Vec<String>), Problems> {
        let (force, source) = (&self.force, &self.source);
        let (muster, marks) = (self.catalog.muster(force), source.parse::<Marks>()?);
        let (mut problems, mut notices) = (Problems::default(), Vec::new());
        for (index, fault) in muster.faults() {
            let unit = index.and_then(|index| force.units.get(index).zip(marks.units.get(index)));
            if fault.waivable && force.waive_limits {
                let name = unit.map_or(String::new(), |(design, _)| format!(", {}", design.name()));
                notices.push(format!("{}{name}: {}.", force.name, fault.cause));
            } else {
                let field = match misnamed(&force.name) {
                    _ if fault.waivable => "tons",
                    Some(cause) if cause == fault.cause => "name",
                    _ => "units",
                };
                let mut problem = source.blame(fault, unit, source.problem_in(field, ""));
                problem.cause += if fault.waivable { " (`waive_limits: true` plays it anyway)" } else { "" };
                problems.0.push(problem);
            }
        }
        for (design, mark) in force.units.iter().zip(&marks.units).filter(|(design, _)| design.placement().is_some()) {
            let cause = format!("{}: `at` belongs in a scenario, since a force is played on any table", design.name());
            problems.0.push(source.problem_at(source.offset_of(mark), cause));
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
