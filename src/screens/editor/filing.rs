//! Saving, opening and closing, and the copy of unsaved work that outlives a crash.

use super::dialogs::Dialog;
use super::{Editor, Setup};
use crate::app::Screen;
use crate::hud::Desk;
use crate::play::{AlsoWatched, FileChanged, draw_seed};
use crate::screens::{dialogs::Picker, keeping};
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use farside_cli::folders;
use farside_engine::editing::{Document, Outside, Recovery};
use farside_engine::files::Recipe;
use std::path::{Path, PathBuf};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Editor), forget).add_systems(
        PreUpdate,
        (watch.run_if(in_state(Screen::Editor)), close_the_window.run_if(on_message::<WindowCloseRequested>)),
    );
}

pub struct Filing {
    pub document: Document,
    recovery: Recovery,
    /// The revision of the draft that the recovery file is true to.
    kept: Option<u64>,
    /// The player has been told of any work that an earlier window left.
    looked: bool,
    /// The player has left it, and is not coming back from a game.
    closed: bool,
}

/// What the player wants to do that would lose unsaved work.
pub enum Errand {
    /// With another board in it.
    Open(Box<Editor>),
    Menu,
    Quit,
}

impl Filing {
    pub fn new(document: Document) -> Self {
        // A later run may be given the number of one that crashed.
        let recovery = Recovery::new(&folders::unsaved_boards(), format!("{}-{}", std::process::id(), draw_seed()));
        Self { document, recovery, kept: None, looked: false, closed: false }
    }
}

impl Editor {
    pub(super) fn is_saved(&self) -> bool {
        self.filing.document.holds(self.draft.blueprint())
    }

    pub(super) fn keep_unsaved_work(&mut self) {
        if self.filing.kept.replace(self.draft.revision()) == Some(self.draft.revision()) {
            return;
        }
        let Filing { document, recovery, .. } = &self.filing;
        if self.is_saved() {
            recovery.discard();
        } else if let Err(problem) = recovery.keep(document, self.draft.blueprint()) {
            self.warn(format!("A crash would lose your unsaved work. {problem}"));
        }
    }

    pub(super) fn look_for_unsaved_work(&mut self) {
        let others =
            if std::mem::replace(&mut self.filing.looked, true) { Vec::new() } else { self.filing.recovery.others() };
        if let Some((left, work)) = others.into_iter().find_map(|left| Some((left.clone(), left.restore().ok()?))) {
            self.dialog = Some(Dialog::Recover { left, work: Box::new(work), then: self.dialog.take().map(Box::new) });
        }
    }

    /// Whether the player must first be asked about a change to it.
    pub(super) fn look_at_the_file(&mut self) -> bool {
        let was_saved = self.is_saved();
        match self.filing.document.look_again() {
            None => return false,
            Some(Outside::Broken(problems)) => {
                self.warn(format!("The file has changed, and does not open now. Saving will set it aside.\n{problems}"))
            }
            Some(Outside::Changed(_)) if self.is_saved() => return false,
            Some(Outside::Changed(theirs)) if was_saved => {
                self.draft.replace("Reload", *theirs);
                self.tell("The file was changed outside, and has been read again.");
            }
            Some(Outside::Changed(theirs)) => self.dialog = Some(Dialog::Clash(theirs)),
        }
        self.filing.kept = None;
        true
    }

    /// To its own file, or else to one that the player picks. Gives back the errand if it can now be run.
    pub(super) fn save(&mut self, then: Option<Errand>) -> Option<Errand> {
        match self.filing.document.path.clone() {
            Some(_) if self.look_at_the_file() => None,
            Some(path) => self.save_to(&path, then),
            None => {
                self.save_as(then);
                None
            }
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, then: Option<Errand>) -> Option<Errand> {
        self.filing.kept = None;
        let saved = self.filing.document.save(self.draft.blueprint(), path);
        match &saved {
            Ok(Some(copy)) => self.tell(format!("Saved. The file that was there is now {}", copy.display())),
            Ok(_) if self.bench.trial.defects.is_empty() => self.tell(format!("Saved to {}", path.display())),
            Ok(_) => self.tell(format!("Saved to {}, though it cannot be played yet.", path.display())),
            Err(problem) => self.warn(problem),
        }
        then.filter(|_| saved.is_ok())
    }

    pub(super) fn save_as(&mut self, then: Option<Errand>) {
        let picker =
            Picker::to_save("Save the board", &self.folder(), &keeping::stem(&self.draft.blueprint().name), "ron");
        self.dialog = Some(Dialog::SaveAs(picker, then));
    }

    pub(super) fn browse(&mut self) {
        self.dialog = Some(Dialog::Open(Picker::to_open("Open a scenario", &self.folder(), "Scenarios", "ron")));
    }

    fn folder(&self) -> PathBuf {
        self.filing.document.path.as_deref().and_then(Path::parent).map_or_else(folders::scenarios, Path::to_path_buf)
    }

    /// A built-in scenario or a file, in place of this one.
    pub fn open(&mut self, name: &str, setup: &mut Setup, desk: &mut Desk) {
        match Document::open(name) {
            Ok(document) => self.attempt(Errand::Open(Box::new(Self::new(Some(document)))), setup, desk),
            Err(problems) => self.warn(problems),
        }
    }

    /// It asks first if anything would be lost.
    pub(super) fn attempt(&mut self, errand: Errand, setup: &mut Setup, desk: &mut Desk) {
        if self.is_saved() { self.run(errand, setup, desk) } else { self.dialog = Some(Dialog::Unsaved(errand)) }
    }

    pub(super) fn run(&mut self, errand: Errand, setup: &mut Setup, desk: &mut Desk) {
        self.filing.recovery.discard();
        // So that nothing is kept again before the frame ends.
        self.filing.kept = Some(self.draft.revision());
        match errand {
            Errand::Open(next) => self.take_up(*next),
            Errand::Menu => {
                if let Some(path) = self.filing.document.path.as_deref().and_then(Path::to_str) {
                    _ = setup.adopt(Recipe::new(path, &super::options(desk)));
                }
                self.filing.closed = true;
                desk.screen.set(Screen::Menu);
            }
            Errand::Quit => _ = desk.exit.write(AppExit::Success),
        }
    }

    pub(super) fn take_up(&mut self, next: Self) {
        *self = Self { copied: self.copied.take(), ..next };
        self.filing.looked = true;
    }
}

fn forget(mut editor: ResMut<Editor>) {
    if editor.filing.closed {
        *editor = Editor { copied: editor.copied.take(), ..Editor::new(None) };
    }
}

fn watch(mut editor: ResMut<Editor>, mut watched: ResMut<AlsoWatched>, mut changes: MessageReader<FileChanged>) {
    watched.0 = editor.filing.document.path.iter().map(|path| path.to_string_lossy().into()).collect();
    if changes.read().count() > 0 {
        editor.bench.spoil();
        editor.look_at_the_file();
    }
}

/// From any screen, since a board may be waiting behind a game.
fn close_the_window(mut editor: ResMut<Editor>, mut setup: ResMut<Setup>, mut desk: Desk) {
    editor.attempt(Errand::Quit, &mut setup, &mut desk);
    if !editor.is_saved() {
        (*desk.screen).set_if_neq(Screen::Editor);
        desk.pacing.keep_drawing();
    }
}
