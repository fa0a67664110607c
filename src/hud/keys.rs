//! The keyboard, during a game.

use super::{Desk, dialogs::Dialog, toolbar};
use bevy::prelude::{KeyCode, Vec2};
use bevy_egui::egui::{self, Key};
use farside_engine::game::{Order, Question, Verb};

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub const SHORTCUTS: [(&str, &str); 14] = [
    ("Click", "Select a unit, move it, or attack"),
    ("Press and drag", "At a destination: set the facing. On your unit: carry it"),
    ("Hold Ctrl", "Point through models, to turn on the spot"),
    ("1 to 9, N", "Choose an order; select the next unit"),
    ("Enter", "Finish the unit, or else end the activation; pass"),
    ("Space", "Skip the animations"),
    ("Ctrl+Z, Ctrl+S", "Undo; save"),
    ("Drag, or right-drag", "Orbit. Also Q E R F, or scroll sideways"),
    ("Shift+drag", "Pan. Also W A S D, arrows, middle-drag, Shift+scroll"),
    ("Scroll, or pinch", "Zoom. Also + and −"),
    ("T, H", "Top-down view; home view"),
    ("M, V, G", "Ruler; forecast; referee mode"),
    ("Esc, or right-click", "Cancel. Esc then opens the menu"),
    ("F1", "This help"),
];

pub fn handle(ctx: &egui::Context, desk: &mut Desk) {
    if egui::Popup::is_any_open(ctx) || ctx.text_edit_focused() {
        return;
    }
    // egui is told only how the modifiers ended the frame, so it misses a chord that was all within a slow one.
    let command = ctx.input(|input| input.modifiers.command) || desk.keyboard.any_just_released(COMMAND_KEYS);
    if !command {
        camera(ctx, desk);
    }
    let pressed = |key| ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    let commanded = |key| command && ctx.input(|input| input.key_pressed(key));
    match () {
        _ if commanded(Key::Z) => toolbar::undo(desk),
        _ if commanded(Key::S) => desk.view.dialog = Some(Dialog::save(&desk.play)),
        _ if pressed(Key::Escape) => desk.view.dialog = (!cancel(desk)).then_some(Dialog::Pause),
        _ if pressed(Key::F1) => desk.view.dialog = Some(Dialog::Help),
        _ if pressed(Key::M) => toolbar::toggle_ruler(desk),
        _ if pressed(Key::G) => super::referee::toggle(desk),
        _ if pressed(Key::V) => desk.play.forecast_shown ^= true,
        _ if pressed(Key::T) => desk.rig.toggle_overhead(),
        _ if pressed(Key::H) => desk.rig.go_home(),
        _ if !desk.play.caught_up() && pressed(Key::Space) => desk.play.skip(),
        _ => {}
    }
    let Some(decision) = desk.play.asking() else { return };
    if pressed(Key::N) {
        desk.intent.select_next(&desk.play);
    }
    let finish = ctx.memory(|memory| memory.focused().is_none()) && pressed(Key::Enter);
    let by_squads = matches!(decision.question, Question::FirstGo | Question::NextSquad { .. });
    match desk.intent.selected {
        _ if finish && desk.intent.arrangement.is_some() => desk.intent.confirm_arrangement(&mut desk.play),
        None if finish && decision.question == Question::FirstGo => {}
        None if finish && by_squads => desk.intent.decline(&mut desk.play),
        _ if finish && !by_squads && decision.question.declining().is_some() => {
            desk.intent.give(Order::Decline, &mut desk.play)
        }
        Some(unit) if finish => desk.intent.choose(unit, Verb::Done, &mut desk.play),
        Some(unit) => {
            let digits =
                [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
            match digits.into_iter().zip(desk.play.shown.verbs(unit)).find(|(key, _)| pressed(*key)) {
                Some((_, Verb::ReturnFire | Verb::React)) => desk.intent.commit(&mut desk.play),
                Some((_, verb)) => desk.intent.choose(unit, verb, &mut desk.play),
                None => {}
            }
        }
        None => {}
    }
}

/// Puts away the ruler or whatever is half done, or else the selection. False if there was nothing to cancel.
pub fn cancel(desk: &mut Desk) -> bool {
    let free = desk.play.asking().is_some_and(|decision| decision.unit.is_none()) && desk.intent.selected.is_some();
    if desk.view.ruler.take().is_some()
        || desk.intent.arrangement.take().is_some()
        || desk.view.referee.as_mut().is_some_and(|referee| referee.let_go())
    {
        return true;
    }
    if free {
        desk.intent.select(None, &desk.play);
    }
    free
}

fn camera(ctx: &egui::Context, desk: &mut Desk) {
    let [right, down, round, up, nearer] = ctx.input(|input| {
        let held = |keys: &[Key]| f32::from(keys.iter().any(|key| input.key_down(*key) || input.key_pressed(*key)));
        let axis = |more: &[Key], less: &[Key]| (held(more) - held(less)) * input.unstable_dt.min(0.06);
        [
            axis(&[Key::D, Key::ArrowRight], &[Key::A, Key::ArrowLeft]),
            axis(&[Key::S, Key::ArrowDown], &[Key::W, Key::ArrowUp]),
            axis(&[Key::E], &[Key::Q]),
            axis(&[Key::R], &[Key::F]),
            axis(&[Key::Plus, Key::Equals], &[Key::Minus]),
        ]
    });
    if [right, down, round, up, nearer] != [0.0; 5] {
        desk.rig.pan(Vec2::new(right, down) * 0.7);
        desk.rig.orbit(Vec2::new(round * 1.6, up));
        desk.rig.zoom((nearer * 1.4).exp(), None);
        desk.pacing.keep_drawing();
    }
}
