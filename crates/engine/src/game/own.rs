//! The player's own things: sculpts, and a picture for the mat. They change only how the table looks.

use crate::environment::listed;
use crate::geometry::Bearing;
use crate::lists::is_default;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The path of a sculpt or a picture. Nothing but a plain file of one of those formats is ever opened by it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct OwnFile(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Medium {
    Sculpt,
    Picture,
}

impl Medium {
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Sculpt => &["stl", "glb"],
            Self::Picture => &["png", "jpg", "jpeg"],
        }
    }

    fn most_megabytes(self) -> u64 {
        match self {
            Self::Sculpt => 256,
            Self::Picture => 64,
        }
    }
}

/// A file written on one system reads the same on another.
impl From<String> for OwnFile {
    fn from(path: String) -> Self {
        Self(path.replace('\\', "/"))
    }
}

impl From<OwnFile> for String {
    fn from(file: OwnFile) -> Self {
        file.0
    }
}

impl From<&Path> for OwnFile {
    fn from(path: &Path) -> Self {
        path.to_string_lossy().into_owned().into()
    }
}

impl OwnFile {
    pub fn path(&self) -> &Path {
        Path::new(&self.0)
    }

    /// Without its folders.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    pub fn ends_in(&self, extension: &str) -> bool {
        self.path().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Makes a path from that folder one that holds from anywhere.
    pub fn anchor(&mut self, folder: &Path) {
        *self = whole(&folder.join(self.path())).as_path().into();
    }

    /// Undoes [`Self::anchor`] if it is within that folder, so that the folder can be moved or shared.
    pub fn relate(&mut self, folder: &Path) {
        if let Ok(within) = self.path().strip_prefix(whole(&folder.join("."))) {
            *self = within.into();
        }
    }

    /// Whether it is there to be read, which is quick to ask.
    pub fn check(&self, medium: Medium) -> Result<std::fs::Metadata, String> {
        if !medium.extensions().iter().any(|extension| self.ends_in(extension)) {
            let endings = medium.extensions().iter().map(|extension| format!(".{extension}"));
            return Err(format!("does not end in {}", listed(endings, "or")));
        }
        if crate::files::is_remote(&self.0) {
            return Err("is on another machine".into());
        }
        match std::fs::metadata(self.path()).map_err(unreadable)? {
            facts if !facts.is_file() => Err("is not a plain file".into()),
            facts if facts.len() > medium.most_megabytes() << 20 => {
                Err(format!("is larger than the limit of {} MB", medium.most_megabytes()))
            }
            facts => Ok(facts),
        }
    }

    pub fn read(&self, medium: Medium) -> Result<Vec<u8>, String> {
        self.check(medium)?;
        let (file, mut bytes) = (std::fs::File::open(self.path()).map_err(unreadable)?, Vec::new());
        file.take(medium.most_megabytes() << 20).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// What to tell a player when it cannot be used.
    pub fn excuse(&self, medium: Medium, cause: &str) -> String {
        let instead =
            if medium == Medium::Sculpt { "The stock model stands in" } else { "The world's own ground shows" };
        format!("{} {cause}. {instead}.", self.0)
    }
}

fn whole(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn unreadable(error: std::io::Error) -> String {
    if error.kind() == std::io::ErrorKind::NotFound { "is missing".into() } else { format!("cannot be read: {error}") }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sculpt {
    pub file: OwnFile,
    /// Clockwise, for one that faces the wrong way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Bearing,
    /// With none, as its format has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up: Option<Axis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    Y,
    Z,
}

impl Sculpt {
    pub fn new(file: OwnFile) -> Self {
        Self { file, turn: Bearing::default(), up: None }
    }

    pub fn up(&self) -> Axis {
        self.up.unwrap_or(if self.file.ends_in("stl") { Axis::Z } else { Axis::Y })
    }
}

/// The player's own things on a board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Decor {
    pub mat: Option<OwnFile>,
    /// By each piece's index among the board's scenery.
    pub scenery: BTreeMap<usize, Sculpt>,
}

impl super::Game {
    /// As it is now, and as it began if that differs.
    pub(crate) fn stages_mut(&mut self) -> impl Iterator<Item = &mut std::sync::Arc<super::Stage>> {
        let table = match self {
            Self::SteelRift(game) => &mut game.table,
            Self::Dropzone(game) => &mut game.table,
        };
        table.first_stage.iter_mut().chain([&mut table.stage])
    }
}

impl super::Stage {
    pub(crate) fn own_files_mut(&mut self) -> impl Iterator<Item = &mut OwnFile> {
        let Decor { mat, scenery } = &mut self.decor;
        let sculpts = self.cast.iter_mut().filter_map(|unit| unit.sculpt.as_mut()).chain(scenery.values_mut());
        sculpts.map(|sculpt| &mut sculpt.file).chain(mat)
    }

    /// Each of the player's own files that it names, once.
    pub fn own_files(&self) -> Vec<(Medium, &OwnFile)> {
        let sculpts = self.cast.iter().filter_map(|unit| unit.sculpt.as_ref()).chain(self.decor.scenery.values());
        let sculpts = sculpts.map(|sculpt| (Medium::Sculpt, &sculpt.file));
        let mut files: Vec<_> = sculpts.chain(self.decor.mat.iter().map(|mat| (Medium::Picture, mat))).collect();
        files.sort();
        files.dedup();
        files
    }
}
