//! A study as text, as JSON and as tables for a spreadsheet, and reading one back.

mod json;
mod tables;
mod text;

pub(crate) use json::summary;
pub(crate) use text::report;

use farside_ai::lab::Study;
use farside_engine::files::{Problem, Problems, Source, make_folder, write_bytes};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const STUDY_FILE: &str = "study.json";

#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    summary: serde_json::Value,
    study: &'a Study,
}

/// The summary follows from the study, so it is not read.
#[derive(Deserialize)]
struct Read {
    study: Study,
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)) && !path.is_dir()
}

/// A study's own file, or that in its folder.
pub fn study_file(path: &Path) -> PathBuf {
    if ends_in(path, "json") || path.is_file() { path.into() } else { path.join(STUDY_FILE) }
}

/// Whether [`write`] could write there, so that a slip is told before the games and not after.
pub(crate) fn prepare(path: &Path) -> Result<(), Problem> {
    if !ends_in(path, "json") && !ends_in(path, "csv") {
        return make_folder(path);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir());
    folder.map_or(Ok(()), |_| Err(Problem::new(path.display(), "cannot be saved: there is no such folder")))
}

/// To FILE.json the whole study, to FILE.csv a row for each game, and to a folder those and every other table.
pub fn write(study: &Study, path: &Path) -> Result<(), Problem> {
    prepare(path)?;
    if ends_in(path, "csv") {
        return tables::write(tables::games, study, path);
    }
    let (file, json) = (study_file(path), serde_json::to_vec(&Written { summary: summary(study), study }));
    write_bytes(&json.map_err(|error| Problem::new(file.display(), error))?, &file)?;
    let tables = tables::ALL.into_iter().filter(|_| file != path);
    tables.into_iter().try_for_each(|(name, table)| tables::write(table, study, &path.join(name)))
}

pub fn read(path: &Path) -> Result<Study, Problems> {
    let Source { name, text, .. } = Source::read(&study_file(path))?;
    let Read { study } = serde_json::from_str(&text).map_err(|error| {
        let cause = error.to_string();
        let cause = format!(
            "this is not a study that `farside sim -o` wrote: {}",
            cause.split(" at line ").next().unwrap_or_default()
        );
        Problem { position: Some((error.line(), error.column())), ..Problem::new(&name, cause) }
    })?;
    study.audit().map_err(|cause| Problem::new(&name, format!("this study is damaged: {cause}")))?;
    Ok(study)
}
