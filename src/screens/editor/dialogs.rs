//! The editor's dialogs.

use super::filing::Errand;
use super::starting::Start;
use super::{Editor, Setup, keys};
use crate::hud::Desk;
use crate::screens::dialogs::{Answer, Picked, Picker, ask, ask_to_save};
use bevy_egui::egui;
use farside_engine::editing::{Document, Recovery};
use farside_engine::files::Blueprint;
use std::path::Path;

pub enum Dialog {
    Start(Start),
    Open(Picker),
    SaveAs(Picker, Option<Errand>),
    Unsaved(Errand),
    /// With the file as another program has left it, while there are unsaved changes here too.
    Clash(Box<Blueprint>),
    Recover {
        left: Recovery,
        work: Box<(Document, Blueprint)>,
        then: Option<Box<Dialog>>,
    },
    Print(Box<crate::screens::printing::Printer>),
    Help,
}

pub fn show(ctx: &egui::Context, editor: &mut Editor, setup: &mut Setup, desk: &mut Desk) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let (name, mut errand) = (editor.draft.blueprint().name.clone(), None);
    let stays = match &mut dialog {
        Dialog::Start(start) => start.show(ctx, editor, setup, desk),
        Dialog::Print(printer) => printer.show(ctx),
        Dialog::Help => keys::help(ctx),
        Dialog::Open(picker) => {
            picked(ctx, picker, editor, |editor, path| editor.open(&path.to_string_lossy(), setup, desk))
        }
        Dialog::SaveAs(picker, then) => {
            picked(ctx, picker, editor, |editor, path| errand = editor.save_to(path, then.take()))
        }
        Dialog::Unsaved(wanted) => {
            let answer = ask_to_save(ctx, "board", &name);
            let mut wanted = || Some(std::mem::replace(wanted, Errand::Menu));
            match answer {
                Some(Answer::Save) => errand = editor.save(wanted()),
                Some(Answer::Discard) => errand = wanted(),
                _ => {}
            }
            answer.is_none()
        }
        Dialog::Clash(theirs) => {
            let text = "Another program has changed this board's file, and you have unsaved changes here. \
                        If you load the file, Undo brings yours back. Its comments are kept either way.";
            let answer = ask(ctx, "The file has changed", text, &[(true, "Load the file"), (false, "Keep mine")]);
            if answer == Some(true) {
                editor.draft.replace("Reload", (**theirs).clone());
            }
            answer.is_none()
        }
        Dialog::Recover { left, work, then } => {
            let text = format!("Another window had changes to {} that were never saved.", work.1.name);
            let answers = [(Answer::Save, "Restore it"), (Answer::Discard, "Discard it"), (Answer::Cancel, "Not now")];
            let answer = ask(ctx, "Restore unsaved work?", &text, &answers);
            match answer {
                Some(Answer::Save) => {
                    editor.take_up(Editor::new(Some(work.0.clone())));
                    editor.draft.replace("Restore", work.1.clone());
                    editor.keep_unsaved_work();
                }
                Some(_) => editor.dialog = then.take().map(|dialog| *dialog),
                None => {}
            }
            if answer == Some(Answer::Discard) || (answer == Some(Answer::Save) && editor.news.is_none()) {
                left.discard();
            }
            answer.is_none()
        }
    };
    if stays {
        editor.dialog.get_or_insert(dialog);
    } else {
        desk.pacing.keep_drawing();
    }
    errand.into_iter().for_each(|errand| editor.run(errand, setup, desk));
}

/// Whether it stays open.
fn picked(
    ctx: &egui::Context,
    picker: &mut Picker,
    editor: &mut Editor,
    take: impl FnOnce(&mut Editor, &Path),
) -> bool {
    match picker.show(ctx) {
        Picked::NotYet => return true,
        Picked::Cancelled => {}
        Picked::File(Ok(path)) => take(editor, &path),
        Picked::File(Err(why)) => editor.warn(why),
    }
    false
}
