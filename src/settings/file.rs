//! The settings' file, which is written after each change.

use super::Settings;
use bevy::prelude::Resource;
use farside_engine::files::{Kind, Problem, Problems, Source, make_folder, write_value};
use std::path::{Path, PathBuf};

#[derive(Resource)]
pub struct SettingsFile {
    path: PathBuf,
    settings: Settings,
    /// Why the file that is there cannot be used. It is left alone until the player asks.
    flaw: Option<Problems>,
    unwritten: Option<Problem>,
}

impl SettingsFile {
    pub fn open(path: PathBuf) -> Self {
        let read =
            if path.exists() { Source::read(&path).and_then(|file| file.parse()) } else { Ok(Settings::default()) };
        Self { path, settings: read.clone().unwrap_or_default(), flaw: read.err(), unwritten: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn is_flawed(&self) -> bool {
        self.flaw.is_some()
    }

    /// Why changes will not outlast this run.
    pub fn trouble(&self) -> Option<String> {
        self.flaw.as_ref().map(Problems::to_string).or(self.unwritten.as_ref().map(Problem::to_string))
    }

    pub fn change(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) == settings {
            return;
        }
        // It may have been edited, or mended, since it was opened.
        self.flaw = Self::open(self.path.clone()).flaw;
        if !self.is_flawed() {
            self.overwrite();
        }
    }

    pub fn overwrite(&mut self) {
        let folder = self.path.parent().map_or(Ok(()), make_folder);
        self.unwritten = folder.and_then(|()| write_value(Kind::Settings, &self.settings, &self.path)).err();
        self.flaw = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Lengths, Quality, Scale, Tempo};

    fn in_a_folder(name: &str, test: impl FnOnce(PathBuf)) {
        let folder = std::env::temp_dir().join(format!("farside-{name}-{}", std::process::id()));
        test(folder.join("settings.ron"));
        std::fs::remove_dir_all(folder).unwrap();
    }

    fn changed() -> Settings {
        Settings {
            ui_scale: Scale::OFFERED[2],
            speed: Tempo::Double,
            reduced_motion: true,
            color_safe: true,
            lengths: Lengths::Centimetres,
            follow_action: true,
            quality: Quality::Low,
            ..Settings::default()
        }
    }

    #[test]
    fn a_change_is_there_the_next_time() {
        in_a_folder("settings", |path| {
            let mut file = SettingsFile::open(path.clone());
            assert_eq!((file.settings(), file.trouble()), (Settings::default(), None));
            file.change(changed());
            assert_eq!(SettingsFile::open(path).settings(), changed());
        });
    }

    #[test]
    fn a_bad_file_gives_its_line_and_cause_and_is_replaced_only_on_request() {
        in_a_folder("bad-settings", |path| {
            make_folder(path.parent().unwrap()).unwrap();
            for (line, cause) in [
                ("version: 1, ui_scale: 300", "from 100 to 200"),
                ("version: 1, lenghts: Inches", "lengths"),
                ("version: 2", "a newer Farside"),
            ] {
                let text = format!("Settings(\n{line})");
                std::fs::write(&path, &text).unwrap();
                let mut file = SettingsFile::open(path.clone());
                file.change(changed());
                let trouble = file.trouble().unwrap();
                assert!(trouble.contains("settings.ron:2:") && trouble.contains(cause), "{trouble}");
                assert_eq!((std::fs::read_to_string(&path).unwrap(), file.settings()), (text, changed()));
                file.overwrite();
                assert_eq!((SettingsFile::open(path.clone()).settings(), file.trouble()), (changed(), None));
            }
        });
    }
}
