//! A study as text, as JSON and as tables for a spreadsheet, and reading one back.

mod json;
mod tables;
mod text;

pub(crate) use json::summary;
pub(crate) use text::report;

use farside_ai::lab::Study;
use farside_engine::files::{Problem, Problems, Source, Version, check_writable, make_folder, write_text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};

const STUDY_FILE: &str = "study.json";

#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    summary: Value,
    study: &'a Study,
}

#[derive(Deserialize)]
struct Read {
    study: Study,
    /// It follows from the study, so only its keys are looked at.
    #[serde(flatten)]
    summary: Map<String, Value>,
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)) && !path.is_dir()
}

/// A study's own file, or that in its folder.
pub fn study_file(path: &Path) -> PathBuf {
    if ends_in(path, "json") || path.is_file() { path.into() } else { path.join(STUDY_FILE) }
}

fn is_folder(path: &Path) -> bool {
    !ends_in(path, "json") && !ends_in(path, "csv") && !path.is_file()
}

/// Those that [`write`] writes.
pub(crate) fn files(path: &Path) -> Vec<PathBuf> {
    let names = tables::ALL.map(|(name, _)| name).into_iter().chain([STUDY_FILE]);
    if is_folder(path) { names.map(|name| path.join(name)).collect() } else { vec![path.into()] }
}

/// Whether [`write`] could write there, so that a slip is told before the games and not after.
pub(crate) fn prepare(path: &Path) -> Result<(), Problem> {
    if is_folder(path) {
        make_folder(path)?;
    }
    files(path).iter().try_for_each(|file| check_writable(file))
}

/// To FILE.json the whole study, to FILE.csv a row for each game, and to a folder those and every other table.
pub fn write(study: &Study, path: &Path) -> Result<(), Problem> {
    prepare(path)?;
    if ends_in(path, "csv") {
        return tables::write(tables::games, study, path);
    }
    let (file, mut kept) = (study_file(path), study.clone());
    kept.arms.iter_mut().for_each(|arm| arm.recipe.relate(file.parent().unwrap_or(path)));
    let json = serde_json::to_string(&Written { summary: summary(study), study: &kept });
    write_text(&json.map_err(|error| Problem::new(file.display(), error))?, &file)?;
    let tables = tables::ALL.into_iter().filter(|_| file != path);
    tables.into_iter().try_for_each(|(name, table)| tables::write(table, study, &path.join(name)))
}

pub fn read(path: &Path) -> Result<Study, Problems> {
    study_in(&Source::read(&study_file(path))?)
}

/// Even one that is cut short has the start of its summary.
pub(crate) fn is_study(file: &Source) -> bool {
    ["\"wins_by_seat\"", "\"rota\""].iter().any(|key| file.text.contains(key))
}

pub(crate) fn study_in(file: &Source) -> Result<Study, Problems> {
    const DAMAGED: &str = "this study is damaged";
    let json = file.as_strict_json();
    let Read { mut study, summary: said } = serde_json::from_str(&json.text).map_err(|error| {
        let preface = if is_study(file) { DAMAGED } else { "this is not a study that `farside sim -o` wrote" };
        newer(&json).unwrap_or_else(|| json.json_problem(&error, preface))
    })?;
    study.check_soundness().map_err(|cause| Problem::new(&file.name, format!("{DAMAGED}: {cause}")))?;
    let known = summary(&study);
    if let Some(key) = said.keys().find(|key| known.get(key).is_none()) {
        let at = json.find_quoted(key, 0).unwrap_or(0);
        return Err(json.problem_at(at, format!("{DAMAGED}: unknown field `{key}`")).into());
    }
    study.arms.iter_mut().try_for_each(|arm| arm.recipe.anchor(file))?;
    Ok(study)
}

fn newer(json: &Source) -> Option<Problem> {
    let version = serde_json::from_str::<Value>(&json.text).ok()?["study"]["version"].as_u64()?;
    Some(json.problem_at(json.find_quoted("version", 0)?, Version::newer(version.try_into().ok()?)?))
}
