//! Where a player's saves, forces, catalogues, rules and worlds are kept.

use etcetera::BaseStrategy;
use farside_engine::files::{self, Options, Shelf, file_in};
use std::path::{Path, PathBuf};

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
    data().join(Shelf::Forces.folder())
}

pub fn nations() -> PathBuf {
    data().join(Shelf::Nations.folder())
}

/// The paths of the files in [`nations`].
pub fn own_nations() -> Vec<String> {
    ron_files(&nations())
}

pub fn scenarios() -> PathBuf {
    data().join(Shelf::Scenarios.folder())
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
    data().join(Shelf::Rules.folder())
}

pub fn worlds() -> PathBuf {
    data().join(Shelf::Worlds.folder())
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

/// [`data`], for [`Options::own_folder`].
pub fn own() -> Option<String> {
    Own(Some(data())).folder()
}

/// The files in a player's data folder, if there is one.
#[derive(Clone, Default)]
pub(crate) struct Own(pub Option<PathBuf>);

impl Own {
    pub fn folder(&self) -> Option<String> {
        self.0.as_ref().map(|data| data.display().to_string())
    }

    /// With all that applies unasked.
    pub fn options(&self) -> Options {
        Options {
            house_rules: self.rules(),
            catalogs: self.catalogs(),
            own_folder: self.folder(),
            ..Options::default()
        }
    }

    pub fn catalogs(&self) -> Vec<String> {
        self.files("catalogs")
    }

    pub fn forces(&self) -> Vec<String> {
        self.files(&Shelf::Forces.folder())
    }

    pub fn rules(&self) -> Vec<String> {
        self.files(&Shelf::Rules.folder())
    }

    pub fn worlds(&self) -> Vec<String> {
        self.files(&Shelf::Worlds.folder())
    }

    /// A name that is neither built in nor a path becomes the path of the player's force of that name, if any.
    pub fn force(&self, name: &str) -> String {
        self.find(name, Shelf::Forces)
    }

    /// As [`Self::force`].
    pub fn world(&self, name: &str) -> String {
        self.find(name, Shelf::Worlds)
    }

    pub fn nations(&self) -> Vec<String> {
        self.files(&Shelf::Nations.folder())
    }

    /// As [`Self::force`].
    pub fn nation(&self, name: &str) -> String {
        self.find(name, Shelf::Nations)
    }

    /// As [`Self::force`].
    pub fn scenario(&self, name: &str) -> String {
        self.find(name, Shelf::Scenarios)
    }

    pub fn scenarios(&self) -> Vec<String> {
        self.files(&Shelf::Scenarios.folder())
    }

    pub fn rules_folder(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(Shelf::Rules.folder()))
    }

    pub fn worlds_folder(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(Shelf::Worlds.folder()))
    }

    fn files(&self, folder: &str) -> Vec<String> {
        self.0.iter().flat_map(|data| ron_files(&data.join(folder))).collect()
    }

    fn find(&self, name: &str, shelf: Shelf) -> String {
        let elsewhere = shelf.built_in(name).is_some() || file_in(Path::new(""), name).is_some();
        let own = self.0.as_ref().filter(|_| !elsewhere).and_then(|data| file_in(&data.join(shelf.folder()), name));
        own.map_or(name.into(), |path| path.display().to_string())
    }
}

fn ron_files(folder: &Path) -> Vec<String> {
    files::ron_files(folder).iter().map(|path| path.display().to_string()).collect()
}
