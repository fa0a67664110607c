//! A copy of unsaved work, kept until it is saved or thrown away. It is a scenario file like any other.

use super::Document;
use crate::files::{Blueprint, Problem, Problems, Source, make_folder, ron_files};
use std::path::{Path, PathBuf};

/// Its first line is this, and then the path of the file that it belongs to, if any.
const HEADING: &str = "// Unsaved changes to: ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery(pub PathBuf);

impl Recovery {
    /// `owner` tells it from those of other windows.
    pub fn new(folder: &Path, owner: impl std::fmt::Display) -> Self {
        Self(folder.join(format!("unsaved-{owner}.ron")))
    }

    /// Those that other windows have left beside it, the newest first.
    pub fn others(&self) -> Vec<Self> {
        let mut paths = self.0.parent().map(ron_files).unwrap_or_default();
        paths.retain(|path| *path != self.0);
        paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|data| data.modified()).ok()));
        paths.into_iter().map(Self).collect()
    }

    pub fn keep(&self, document: &Document, blueprint: &Blueprint) -> Result<(), Problem> {
        self.0.parent().map_or(Ok(()), make_folder)?;
        let path = document.path.as_deref().and_then(Path::to_str).filter(|path| !path.contains('\n'));
        blueprint.write_over(&format!("{HEADING}{}\n{}", path.unwrap_or_default(), document.text), &self.0).map(drop)
    }

    pub fn discard(&self) {
        _ = std::fs::remove_file(&self.0);
    }

    /// The document as its file now is, and the work that was never saved to it.
    pub fn restore(&self) -> Result<(Document, Blueprint), Problems> {
        let source = Source::read(&self.0)?;
        let work = Blueprint::read(&source)?;
        let (first, rest) = source.text.split_once('\n').unwrap_or_default();
        let path = first.strip_prefix(HEADING.trim_end()).map(str::trim).filter(|path| !path.is_empty());
        let document = path.and_then(|path| Document::open(path).ok()).unwrap_or_else(|| {
            let unnamed = Blueprint { name: String::new(), ..work.clone() };
            let mut document = Document::blank(unnamed);
            document.text = rest.into();
            document
        });
        let work = work.moved_to(&document.saved().folder);
        Ok((document, work))
    }
}
