//! The file that a draft belongs to: saving it, and noticing when another program has changed it.

use crate::files::{Blueprint, Problem, Problems, Shelf, Source, copy_file};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Document {
    /// None until it is saved, and for a built-in scenario.
    pub path: Option<PathBuf>,
    /// The file as it was last seen. Its comments are kept.
    pub(super) text: String,
    /// What that says.
    saved: Blueprint,
}

/// What another program has made of the file.
#[derive(Clone, Debug, PartialEq)]
pub enum Outside {
    Changed(Box<Blueprint>),
    /// It was there, and cannot now be read. What was last read still counts as saved.
    Broken(Problems),
}

impl Document {
    /// For a board that is in no file.
    pub fn blank(blueprint: Blueprint) -> Self {
        Self { path: None, text: String::new(), saved: blueprint }
    }

    /// A built-in scenario or a file. It need only be well formed.
    pub fn open(name: &str) -> Result<Self, Problems> {
        let source = Shelf::Scenarios.open(name)?;
        let path = Shelf::Scenarios.built_in(name).is_none().then(|| std::path::absolute(&source.name).ok()).flatten();
        let mut saved = Blueprint::read(&source)?;
        saved.folder = path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).into();
        Ok(Self { saved, path, text: source.text })
    }

    pub fn saved(&self) -> &Blueprint {
        &self.saved
    }

    /// Whether saving a blueprint would change nothing.
    pub fn holds(&self, blueprint: &Blueprint) -> bool {
        *blueprint == self.saved || blueprint.clone().moved_to(&self.saved.folder) == self.saved
    }

    /// Takes in the file as it now is, if that is not as it was last seen.
    pub fn look_again(&mut self) -> Option<Outside> {
        let path = self.path.as_deref().filter(|path| path.exists())?;
        let source = match Source::read(path) {
            Ok(source) if source.text == self.text => return None,
            Ok(source) => source,
            Err(problems) => return Some(Outside::Broken(problems)),
        };
        let read = Blueprint::read(&source);
        self.text = source.text;
        Some(read.map_or_else(Outside::Broken, |blueprint| {
            self.saved = blueprint.clone();
            Outside::Changed(Box::new(blueprint))
        }))
    }

    /// The comments of whatever file is there are kept, or else this one's. A file that is no sound scenario is first
    /// copied aside, and that copy's path is given back.
    pub fn save(&mut self, blueprint: &Blueprint, path: &Path) -> Result<Option<PathBuf>, Problem> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let there = path.is_file().then(|| Source::read(&path).ok()).flatten();
        let is_sound = there.as_ref().is_some_and(|source| Blueprint::read(source).is_ok());
        let backup = (path.is_file() && !is_sound).then(|| set_aside(&path)).transpose()?;
        let old = there.map(|file| if file.from_windows { file.text.replace('\n', "\r\n") } else { file.text });
        self.text = blueprint.write_over(old.as_ref().unwrap_or(&self.text), &path)?.replace("\r\n", "\n");
        self.saved = blueprint.clone().moved_to(path.parent().unwrap_or(&path));
        self.path = Some(path);
        Ok(backup)
    }
}

/// Under a name that no file has.
fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let mut names = (1..).map(|count: u32| path.with_added_extension(format!("{count}.bak")));
    let copy = names.find(|name| !name.exists()).unwrap_or_default();
    copy_file(path, &copy).map(|()| copy)
}
