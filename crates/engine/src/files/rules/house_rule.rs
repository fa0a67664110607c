//! A player's own rule file: starting one from ours, reading it, and saving it.

use crate::environment::Rule;
use crate::files::{Problem, Problems, RuleFile, Shelf, Source, load_catalog, make_folder, write_text};
use crate::id::Id;
use crate::{dropzone, steel_rift};
use std::path::{Path, PathBuf};

const PREFACE: &str = "// With this id, your rule takes the place of the built-in one.
// Another id makes it a new rule. With no `text`, it is described from its figures.
";

impl Source {
    /// It may name the weapons of either game, and those of the catalogues at those paths.
    pub fn house_rule(&self, catalogs: &[String]) -> Result<Rule, Problems> {
        let file = RuleFile::read(self.clone())?;
        let walkers = load_catalog::<steel_rift::Catalog>(catalogs)?;
        let squads = load_catalog::<dropzone::Catalog>(catalogs)?;
        file.unknown_weapons(&walkers.weapon_ids().chain(squads.weapon_ids()).collect::<Vec<_>>()).or(file.rule)
    }
}

/// Copies a built-in rule to a new file in a folder, without its `text`, which a changed figure would make untrue.
pub fn duplicate_rule(id: &Id, folder: &Path) -> Result<PathBuf, Problem> {
    let ours = Shelf::Rules.built_in(id.as_str()).ok_or_else(|| Problem::new(id, "is not a built-in rule"))?;
    let lines = ours
        .text
        .split_inclusive('\n')
        .filter(|line| !["text:", "text_in:"].iter().any(|field| line.trim_start().starts_with(field)));
    let names = [format!("{id}.ron")].into_iter().chain((2..).map(|number| format!("{id}-{number}.ron")));
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default();
    make_folder(folder)?;
    write_rule(&[PREFACE].into_iter().chain(lines).collect::<String>(), &path).map(|()| path)
}

pub fn write_rule(text: &str, path: &Path) -> Result<(), Problem> {
    write_text(text, path)
}
