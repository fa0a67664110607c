//! The force that is being built, and its file.

use super::Bench;
use crate::screens::keeping;
use farside_engine::files::{Problem, Source, force_text, write_force};
use farside_engine::id::{Id, unused_name};
use farside_engine::lists::{Design, Force};
use std::path::{Path, PathBuf};

const CALL_SIGNS: [&str; 26] = [
    "Aegis", "Banshee", "Cinder", "Drover", "Ember", "Flint", "Gannet", "Halberd", "Ingot", "Jackal", "Kestrel",
    "Lantern", "Marrow", "Nomad", "Onyx", "Pilgrim", "Quarry", "Rook", "Sable", "Tinder", "Umber", "Vixen", "Wicket",
    "Xenon", "Yarrow", "Zephyr",
];

pub struct Draft<C: Bench> {
    pub force: Force<C::Design>,
    /// With the force's own catalogues laid over it.
    pub catalog: C,
    /// The file in the player's folder that Save replaces.
    pub path: Option<PathBuf>,
    /// The force as it was opened or last saved. None for one that is in no file.
    kept: Option<Force<C::Design>>,
}

impl<C: Bench> Draft<C> {
    pub fn blank(catalog: &C) -> Self {
        Self::of(catalog.blank(), catalog.clone(), None)
    }

    pub fn of(force: Force<C::Design>, catalog: C, path: Option<PathBuf>) -> Self {
        Self { kept: Some(force.clone()), force, catalog, path }
    }

    /// One that would be lost if it were not saved.
    pub fn unsaved(force: Force<C::Design>, catalog: C) -> Self {
        Self { force, catalog, path: None, kept: None }
    }

    /// A force file from anywhere. It is saved as a copy, so its catalogues are named by their full paths.
    pub fn copy_of(source: &Source, path: &Path, base: &C) -> Result<Self, String> {
        let mut file = source.force(base).map_err(|problems| problems.to_string())?;
        let folder = std::path::absolute(path).map_err(|error| error.to_string())?.with_file_name("");
        file.force.catalogs.iter_mut().for_each(|name| *name = folder.join(&name).to_string_lossy().into());
        Ok(Self::unsaved(file.force, file.catalog))
    }

    pub fn is_changed(&self) -> bool {
        self.kept.as_ref() != Some(&self.force)
    }

    pub fn fresh_name(&self) -> String {
        let taken: Vec<Id> = self.force.units.iter().map(|unit| Id::new(unit.name())).collect();
        let free = CALL_SIGNS.into_iter().find(|name| !taken.contains(&Id::new(name)));
        unused_name(free.unwrap_or("Unit"), &taken)
    }

    /// Saves it in a folder, and says so. It never replaces another force, or loses what was typed by hand.
    pub fn save(&mut self, folder: &Path) -> Result<String, Problem> {
        let beside = self.path.as_deref().and_then(Path::parent).unwrap_or(folder);
        let ours = self.kept.as_ref().and_then(|kept| force_text(&kept.kept_in(beside)).ok());
        let write = |path: &Path| write_force(&self.force, path);
        let (path, message) = keeping::save(folder, self.path.clone(), &self.force.name, ours, write)?;
        (self.path, self.kept) = (Some(path), Some(self.force.clone()));
        Ok(message)
    }

    pub fn keep_aside(&self, file: &Path) -> Result<(), Problem> {
        keeping::keep_aside(file, self.is_changed(), |path| write_force(&self.force, path))
    }

    pub fn kept_aside(file: &Path, base: &C) -> Result<Option<Self>, String> {
        keeping::recover(file, |source| source.force(base).map(|file| Self::unsaved(file.force, file.catalog)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::files::{catalog, load_force};

    fn folder(name: &str) -> PathBuf {
        std::env::temp_dir().join(format!("farside-{name}-{}", std::process::id()))
    }

    #[test]
    fn two_forces_of_one_name_get_a_file_each_and_saving_again_makes_no_third() {
        let folder = folder("two-forces");
        let [mut first, mut second] = [(); 2].map(|()| Draft::blank(catalog()));
        second.force.size = 200;
        first.save(&folder).unwrap();
        second.save(&folder).unwrap();
        first.force.size = 150;
        first.save(&folder).unwrap();
        let tons = ["new-force.ron", "new-force-2.ron"]
            .map(|name| load_force(folder.join(name).to_str().unwrap(), catalog()).unwrap().force.size);
        let files = std::fs::read_dir(&folder).unwrap().count();
        std::fs::remove_dir_all(&folder).unwrap();
        assert_eq!((tons, files), ([150, 200], 2));
    }

    #[test]
    fn a_new_army_of_either_kind_is_legal_and_is_read_back_as_it_was_saved() {
        use farside_engine::{dropzone::Catalog, files::UnitCatalog};
        let (folder, catalog) = (folder("armies"), Catalog::built_in());
        for army in catalog.armies() {
            let mut draft = Draft::unsaved(crate::screens::builder::squads::starter(catalog, army), catalog.clone());
            draft.save(&folder).unwrap();
            let file = load_force(draft.path.unwrap().to_str().unwrap(), catalog).unwrap();
            std::fs::remove_dir_all(&folder).unwrap();
            assert_eq!((catalog.allegiance(&file.force), file.field().err()), (Some(army), None));
            assert_eq!(file.force, draft.force);
        }
    }

    #[test]
    fn saving_over_a_file_with_a_comment_keeps_the_old_one() {
        let (folder, mut draft) = (folder("comment"), Draft::blank(catalog()));
        draft.save(&folder).unwrap();
        let commented = format!("// Painted green.\n{}", force_text(&draft.force).unwrap());
        std::fs::write(folder.join("new-force.ron"), &commented).unwrap();
        draft.save(&folder).unwrap();
        let backup = std::fs::read_to_string(folder.join("new-force.bak"));
        std::fs::remove_dir_all(&folder).unwrap();
        assert_eq!(backup.unwrap(), commented);
    }

    #[test]
    fn unsaved_work_that_no_longer_opens_is_reported_and_outlives_the_next_change() {
        let folder = folder("unreadable");
        let aside = folder.join("unsaved.draft");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(&aside, "Force(version: 99)").unwrap();
        let complaint = Draft::kept_aside(&aside, catalog()).err();
        Draft::blank(catalog()).keep_aside(&aside).unwrap();
        let kept = std::fs::read_to_string(folder.join("unreadable.bak"));
        std::fs::remove_dir_all(&folder).unwrap();
        assert!(complaint.unwrap().contains("unreadable.bak"));
        assert_eq!(kept.unwrap(), "Force(version: 99)");
    }

    #[test]
    fn unsaved_work_comes_back_and_saved_work_leaves_nothing_aside() {
        let (folder, mut draft) = (folder("aside"), Draft::blank(catalog()));
        let aside = folder.join("draft").join("draft.ron");
        draft.force.name = "Half done".into();
        draft.keep_aside(&aside).unwrap();
        let recovered = Draft::kept_aside(&aside, catalog()).unwrap().map(|draft| draft.force);
        draft.save(&folder).unwrap();
        draft.keep_aside(&aside).unwrap();
        let left = aside.exists();
        std::fs::remove_dir_all(&folder).unwrap();
        assert_eq!((recovered, left), (Some(draft.force), false));
    }
}
