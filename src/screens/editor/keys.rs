//! The editor's keys. The handler, the tooltips and the help all read one table.

use super::copying::Copied;
use super::dialogs::Dialog;
use super::{Editor, Held, Setup};
use crate::hud::widgets::{caption, primary, strong};
use crate::hud::{Desk, Next, modal};
use bevy_egui::egui::{self, Key, Ui};
use farside_engine::editing::Pose;
use farside_engine::files::Part;
use farside_engine::geometry::{Edge, Point};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Undo,
    Redo,
    Duplicate,
    Copy,
    Paste,
    SelectAll,
    Delete,
    Nudge(Edge),
    /// Clockwise, in steps.
    Turn(i8),
    Cancel,
    Play,
    Help,
}

#[derive(Clone, Copy, PartialEq)]
enum With {
    Nothing,
    Ctrl,
    CtrlShift,
}

const KEYS: [(With, Key, Command); 22] = [
    (With::Ctrl, Key::N, Command::New),
    (With::Ctrl, Key::O, Command::Open),
    (With::Ctrl, Key::S, Command::Save),
    (With::CtrlShift, Key::S, Command::SaveAs),
    (With::Ctrl, Key::Z, Command::Undo),
    (With::Ctrl, Key::Y, Command::Redo),
    (With::CtrlShift, Key::Z, Command::Redo),
    (With::Ctrl, Key::D, Command::Duplicate),
    (With::Ctrl, Key::C, Command::Copy),
    (With::Ctrl, Key::V, Command::Paste),
    (With::Ctrl, Key::A, Command::SelectAll),
    (With::Nothing, Key::Delete, Command::Delete),
    (With::Nothing, Key::Backspace, Command::Delete),
    (With::Nothing, Key::ArrowUp, Command::Nudge(Edge::North)),
    (With::Nothing, Key::ArrowRight, Command::Nudge(Edge::East)),
    (With::Nothing, Key::ArrowDown, Command::Nudge(Edge::South)),
    (With::Nothing, Key::ArrowLeft, Command::Nudge(Edge::West)),
    (With::Nothing, Key::OpenBracket, Command::Turn(-1)),
    (With::Nothing, Key::CloseBracket, Command::Turn(1)),
    (With::Nothing, Key::Escape, Command::Cancel),
    (With::Nothing, Key::F5, Command::Play),
    (With::Nothing, Key::F1, Command::Help),
];

const GESTURES: [(&str, &str); 10] = [
    ("Click", "Select, or set down what you hold"),
    ("Shift+click", "Add to the selection, or take from it"),
    ("Drag a thing", "Move all that is selected"),
    ("Drag the ground", "Select all in a box"),
    ("Drag a handle", "A square resizes, and the disc turns"),
    ("Hold Alt", "Drag without snapping"),
    ("Right-drag", "Orbit. Also Q, E, R and F"),
    ("Middle-drag", "Pan. Also W, A, S and D"),
    ("Scroll", "Zoom. Also + and -"),
    ("Arrows, [ and ]", "Nudge the selection, and turn it"),
];

impl Command {
    fn key(self) -> String {
        let bound = KEYS.iter().find(|(.., command)| *command == self);
        bound
            .map(|(with, key, _)| format!("{}{}", ["", "Ctrl+", "Ctrl+Shift+"][*with as usize], key.name()))
            .unwrap_or_default()
    }

    /// A button's tooltip, which ends with the key that does the same.
    pub fn hint(self, text: &str) -> String {
        format!("{text} ({})", self.key())
    }
}

pub fn handle(ctx: &egui::Context, editor: &mut Editor, setup: &Setup, desk: &mut Desk) {
    let with = match (desk.holds_command(ctx), desk.holds_shift(ctx)) {
        (false, _) => With::Nothing,
        (true, false) => With::Ctrl,
        (true, true) => With::CtrlShift,
    };
    let typing = editor.typing.is_some() || ctx.text_edit_focused() || egui::Popup::is_any_open(ctx);
    let usable = |command: Command| match command {
        Command::Save | Command::SaveAs | Command::Play => !editor.pointer.is_dragging(),
        Command::Cancel => !typing,
        Command::Nudge(_) if editor.draft.selection.is_empty() => false,
        _ => !typing && !editor.pointer.is_dragging(),
    };
    let bound = KEYS.into_iter().filter(|(needs, _, command)| *needs == with && usable(*command));
    let given: Vec<Command> =
        bound.flat_map(|(_, key, command)| vec![command; ctx.input(|input| input.num_presses(key))]).collect();
    let nudges = |key| KEYS.iter().any(|(_, own, command)| *own == key && matches!(command, Command::Nudge(_)));
    desk.steer(ctx, |key| editor.draft.selection.is_empty() || !nudges(key));
    if with != With::Nothing {
        // In a slow frame its letter is typed too, into whatever it opens.
        ctx.input_mut(|input| input.events.retain(|event| given.is_empty() || !matches!(event, egui::Event::Text(_))));
    }
    for command in given {
        obey(command, editor, setup, desk);
        editor.draft.settle();
    }
}

pub fn obey(command: Command, editor: &mut Editor, setup: &Setup, desk: &mut Desk) {
    let draft = &mut editor.draft;
    let (step, turn) = (draft.snap.inches.max(0.1), draft.snap.degrees);
    match command {
        Command::New => editor.dialog = Some(Dialog::Start(Default::default())),
        Command::Open => editor.browse(),
        Command::Save => _ = editor.save(None),
        Command::SaveAs => editor.save_as(None),
        Command::Undo => draft.undo(),
        Command::Redo => draft.redo(),
        Command::Duplicate => draft.duplicate(),
        Command::Copy => match Copied::of(draft) {
            Some(copied) => {
                editor.copied = Some(copied);
                editor.tell(format!("Copied. {} sets it down, here or on another board.", Command::Paste.key()));
            }
            None => editor.warn("Select some scenery, objectives or areas to copy."),
        },
        Command::Paste => {
            let Some(copied) = &editor.copied else { return };
            copied.paste(draft, editor.pointer.spot);
            editor.leave_the_brush();
        }
        Command::Delete => draft.delete(),
        Command::SelectAll => {
            draft.selection = draft.parts().filter(|part| !matches!(part, Part::Zone(_))).collect();
            editor.leave_the_brush();
        }
        Command::Nudge(edge) => draft.nudge(Point::default() - edge.inward() * step),
        Command::Turn(steps) => match (&mut editor.held, f64::from(steps) * turn) {
            (Some(Held::New(item)), degrees) => {
                let turned = item.pose().map(|pose| Pose { turn: pose.turn.turned(degrees), ..pose });
                turned.into_iter().for_each(|pose| *item = item.clone().posed(pose));
            }
            (_, degrees) => draft.rotate(degrees),
        },
        Command::Cancel => editor.cancel(),
        Command::Play => editor.play(setup, desk),
        Command::Help => editor.dialog = Some(Dialog::Help),
    }
    desk.pacing.keep_drawing();
}

/// Whether it stays open.
pub fn help(ctx: &egui::Context) -> bool {
    let keys = [
        (Command::Undo, "Undo"),
        (Command::Redo, "Redo"),
        (Command::Duplicate, "Duplicate"),
        (Command::Copy, "Copy"),
        (Command::Paste, "Paste at the pointer"),
        (Command::Delete, "Delete"),
        (Command::SelectAll, "Select everything"),
        (Command::Cancel, "Cancel, or select nothing"),
        (Command::Save, "Save"),
        (Command::Open, "Open a file"),
        (Command::New, "Start another board"),
        (Command::Play, "Play from here"),
    ];
    let list = |ui: &mut Ui, title: &str, rows: Vec<(String, &str)>| {
        ui.label(caption(title));
        egui::Grid::new(title).spacing([14.0, 3.0]).show(ui, |ui| {
            for (how, what) in rows {
                ui.label(strong(how, 13.0));
                ui.label(what);
                ui.end_row();
            }
        });
    };
    let next = modal(ctx, "The editor", 660.0, |ui| {
        ui.label(
            "Paint the ground, add scenery and objectives, and play. Any length can be typed: 4.5, 4 1/2 or 11 cm.",
        );
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| list(ui, "On the table", GESTURES.map(|(how, what)| (how.into(), what)).into()));
            ui.add_space(24.0);
            ui.vertical(|ui| list(ui, "Keys", keys.map(|(command, what)| (command.key(), what)).into()));
        });
        if ui.add(primary("Close")).clicked() { Next::Close } else { Next::Stay }
    });
    matches!(next, Next::Stay)
}
