//! The editor's dialogs.

use super::filing::Errand;
use super::starting::Start;
use super::{Editor, Setup, keys};
use crate::hud::widgets::{primary, secondary};
use crate::hud::{Desk, Next, modal};
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};
use farside_engine::editing::{Document, Recovery};
use farside_engine::files::Blueprint;

pub enum Dialog {
    Start(Start),
    Open(Box<FileDialog>),
    SaveAs(Box<FileDialog>, Option<Errand>),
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
        Dialog::Print(printer) => printer.show(ctx, desk),
        Dialog::Help => keys::help(ctx),
        Dialog::Open(picker) => {
            picker.update(ctx);
            picker.take_picked().into_iter().for_each(|path| editor.open(&path.to_string_lossy(), setup, desk));
            *picker.state() == DialogState::Open
        }
        Dialog::SaveAs(picker, then) => {
            picker.update(ctx);
            errand = picker.take_picked().and_then(|path| editor.save_to(&path, then.take()));
            *picker.state() == DialogState::Open
        }
        Dialog::Unsaved(wanted) => {
            let text = format!("{name} has changes that are not saved.");
            let answer = ask(ctx, "Save this board first?", &text, &["Save it", "Discard them", "Cancel"]);
            let mut wanted = || Some(std::mem::replace(wanted, Errand::Menu));
            match answer {
                Some(0) => errand = editor.save(wanted()),
                Some(1) => errand = wanted(),
                _ => {}
            }
            answer.is_none()
        }
        Dialog::Clash(theirs) => {
            let text = "Another program has changed this board's file, and you have unsaved changes here. \
                        If you load the file, Undo brings yours back. Its comments are kept either way.";
            let answer = ask(ctx, "The file has changed", text, &["Load the file", "Keep mine"]);
            if answer == Some(0) {
                editor.draft.replace("Reload", (**theirs).clone());
            }
            answer.is_none()
        }
        Dialog::Recover { left, work, then } => {
            let text = format!("Another window had changes to {} that were never saved.", work.1.name);
            let answer = ask(ctx, "Restore unsaved work?", &text, &["Restore it", "Discard it", "Not now"]);
            match answer {
                Some(0) => {
                    editor.take_up(work.0.clone());
                    editor.draft.replace("Restore", work.1.clone());
                    editor.keep_unsaved_work();
                }
                Some(_) => editor.dialog = then.take().map(|dialog| *dialog),
                None => {}
            }
            if answer == Some(1) || (answer == Some(0) && editor.news.is_none()) {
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

/// Which answer was given, once one is. Closing it gives the last.
fn ask(ctx: &egui::Context, title: &str, text: &str, answers: &[&str]) -> Option<usize> {
    let mut given = None;
    let next = modal(ctx, title, 400.0, |ui| {
        ui.label(text);
        ui.horizontal(|ui| {
            for (index, answer) in answers.iter().enumerate() {
                if ui.add(if index == 0 { primary(answer) } else { secondary(answer) }).clicked() {
                    given = Some(index);
                }
            }
        });
        Next::Stay
    });
    given.or(matches!(next, Next::Close).then_some(answers.len() - 1))
}
