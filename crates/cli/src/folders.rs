//! Where a player's saves, forces, catalogues, rules and worlds are kept.

use etcetera::BaseStrategy;
use farside_engine::files::Shelf;
use std::path::{Path, PathBuf};

const FORCES: &str = "forces";
const NATIONS: &str = "nations";
const RULES: &str = "rules";
const SCENARIOS: &str = "scenarios";
const WORLDS: &str = "worlds";

/// `farside`, in the system's folder for programs' data. It may not exist yet.
pub fn data() -> PathBuf {
    let system = etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
    system.unwrap_or_default().join("farside")
}

/// The window's settings, in the system's folder for programs' configuration.
pub fn settings() -> PathBuf {
    let system = etcetera::base_strategy::choose_native_strategy().map(|folders| folders.config_dir());
    system.unwrap_or_default().join("farside").join("settings.ron")
}

pub fn saves() -> PathBuf {
    data().join("saves")
}

pub fn studies() -> PathBuf {
    data().join("studies")
}

/// The player's own, where an export is first offered to go.
pub fn home() -> PathBuf {
    etcetera::home_dir().unwrap_or_else(|_| data())
}

pub fn campaigns() -> PathBuf {
    data().join("campaigns")
}

pub fn forces() -> PathBuf {
    data().join(FORCES)
}

pub fn nations() -> PathBuf {
    data().join(NATIONS)
}

/// The paths of the files in [`nations`].
pub fn own_nations() -> Vec<String> {
    ron_files(&nations())
}

pub fn scenarios() -> PathBuf {
    data().join(SCENARIOS)
}

/// The paths of the files in [`scenarios`].
pub fn own_scenarios() -> Vec<String> {
    ron_files(&scenarios())
}

/// Where the editor keeps work until it is saved.
pub fn unsaved_boards() -> PathBuf {
    scenarios().join("unsaved")
}

pub fn rules() -> PathBuf {
    data().join(RULES)
}

pub fn worlds() -> PathBuf {
    data().join(WORLDS)
}

/// The paths of the files in [`rules`].
pub fn house_rules() -> Vec<String> {
    ron_files(&rules())
}

/// The paths of the files in [`worlds`].
pub fn own_worlds() -> Vec<String> {
    ron_files(&worlds())
}

/// The paths of the catalogues that apply to every new game, in the order that they are laid down.
pub fn catalogs() -> Vec<String> {
    Own(Some(data())).catalogs()
}

/// The files in a player's data folder, if there is one.
#[derive(Clone, Default)]
pub(crate) struct Own(pub Option<PathBuf>);

impl Own {
    pub fn catalogs(&self) -> Vec<String> {
        self.files("catalogs")
    }

    pub fn forces(&self) -> Vec<String> {
        self.files(FORCES)
    }

    pub fn rules(&self) -> Vec<String> {
        self.files(RULES)
    }

    pub fn worlds(&self) -> Vec<String> {
        self.files(WORLDS)
    }

    /// A name that is neither built in nor a path becomes the path of the player's force of that name, if any.
    pub fn force(&self, name: &str) -> String {
        find(name, Shelf::Forces, self.forces())
    }

    /// As [`Self::force`].
    pub fn world(&self, name: &str) -> String {
        find(name, Shelf::Worlds, self.worlds())
    }

    pub fn nations(&self) -> Vec<String> {
        self.files(NATIONS)
    }

    /// As [`Self::force`].
    pub fn nation(&self, name: &str) -> String {
        find(name, Shelf::Nations, self.nations())
    }

    /// As [`Self::force`].
    pub fn scenario(&self, name: &str) -> String {
        find(name, Shelf::Scenarios, self.scenarios())
    }

    pub fn scenarios(&self) -> Vec<String> {
        self.files(SCENARIOS)
    }

    pub fn rules_folder(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(RULES))
    }

    pub fn worlds_folder(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(WORLDS))
    }

    fn files(&self, folder: &str) -> Vec<String> {
        self.0.iter().flat_map(|data| ron_files(&data.join(folder))).collect()
    }
}

fn find(name: &str, shelf: Shelf, own: Vec<String>) -> String {
    let is_it = |path: &String| {
        let path = Path::new(path);
        [path.file_stem(), path.file_name()].into_iter().flatten().any(|own| own.eq_ignore_ascii_case(name))
    };
    let elsewhere = shelf.built_in(name).is_some() || Path::new(name).is_file();
    own.into_iter().find(is_it).filter(|_| !elsewhere).unwrap_or(name.into())
}

fn ron_files(folder: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files =
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")));
    let mut files: Vec<String> = files.map(|path| path.display().to_string()).collect();
    files.sort();
    files
}
