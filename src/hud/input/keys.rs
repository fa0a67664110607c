//! The keyboard, during a game.

use super::shortcuts::{Command, SHORTCUTS};
use crate::hud::corners::toolbar;
use crate::hud::dialogs::Dialog;
use crate::hud::{Desk, timeline};
use bevy::prelude::{KeyCode, Vec2};
use bevy_egui::egui;
use farside_engine::game::{Order, Question, Verb};

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

impl Desk<'_> {
    /// egui is told only how the modifiers ended the frame, so it misses a chord that was all within a slow one.
    pub fn holds_command(&self, ctx: &egui::Context) -> bool {
        ctx.input(|input| input.modifiers.command) || self.keyboard.any_just_released(COMMAND_KEYS)
    }

    pub fn holds_shift(&self, ctx: &egui::Context) -> bool {
        ctx.input(|input| input.modifiers.shift)
            || self.keyboard.any_just_released([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// The camera's keys alone, for another screen. It may keep some for itself.
    pub fn steer(&mut self, ctx: &egui::Context, is_free: impl Fn(egui::Key) -> bool) {
        use Command::{Home, Orbit, Overhead, Pan, Zoom};
        take(ctx, self, |key, command| {
            is_free(key) && matches!(command, Pan(_) | Orbit(_) | Zoom(_) | Overhead | Home)
        });
    }
}

pub fn handle(ctx: &egui::Context, desk: &mut Desk) {
    take(ctx, desk, |_, _| true);
}

fn take(ctx: &egui::Context, desk: &mut Desk, wanted: impl Fn(egui::Key, Command) -> bool) {
    if egui::Popup::is_any_open(ctx) || ctx.text_edit_focused() {
        return;
    }
    let chord = desk.holds_command(ctx);
    let seconds = ctx.input(|input| input.unstable_dt.min(0.06));
    for &(key, command) in
        SHORTCUTS.iter().filter(|shortcut| shortcut.chord == chord).flat_map(|shortcut| shortcut.keys)
    {
        // A key with nothing to do is left to egui, which presses the button in focus with Enter or Space.
        let given = match command {
            _ if !wanted(key, command) => false,
            Command::Pan(_) | Command::Orbit(_) | Command::Zoom(_) => {
                ctx.input(|input| input.key_down(key) || input.key_pressed(key))
            }
            Command::Skip if desk.play.caught_up() => false,
            Command::Finish if ctx.memory(|memory| memory.focused().is_some()) => false,
            _ if chord => ctx.input(|input| input.key_pressed(key)),
            _ => ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key)),
        };
        if given {
            obey(command, seconds, desk);
            desk.pacing.keep_drawing();
        }
    }
}

/// `seconds` is how long a key that is held has been so since the last frame.
fn obey(command: Command, seconds: f32, desk: &mut Desk) {
    match command {
        Command::Order(index) => order(index, desk),
        Command::NextUnit if desk.play.asking().is_some() => desk.intent.select_next(&desk.play),
        Command::NextUnit => {}
        Command::Finish => finish(desk),
        Command::Skip => desk.play.skip(),
        Command::Undo => toolbar::undo(desk),
        Command::Save => desk.view.dialog = Some(Dialog::save(&desk.play)),
        Command::Cancel => desk.view.dialog = (!cancel(desk)).then_some(Dialog::Pause),
        Command::Hint => crate::hud::orders::hint::toggle(desk),
        Command::Ruler => toolbar::toggle_ruler(desk),
        Command::Forecast => desk.play.forecast_shown ^= true,
        Command::Referee => crate::hud::referee::toggle(desk),
        Command::Replay => timeline::toggle(desk),
        Command::StepBack => timeline::step_back(desk),
        Command::StepOn => desk.play.review_next(),
        Command::Overhead => desk.rig.toggle_overhead(),
        Command::Home => desk.rig.go_home(),
        Command::Help => desk.view.dialog = Some(Dialog::Help),
        Command::Settings => desk.view.dialog = Some(Dialog::Settings(Default::default())),
        Command::Pan(way) => desk.rig.pan(way * seconds * 0.7),
        Command::Orbit(way) => desk.rig.orbit(way * seconds * Vec2::new(1.6, 1.0)),
        Command::Zoom(way) => desk.rig.zoom((way * seconds * 1.4).exp(), None),
    }
}

fn order(index: usize, desk: &mut Desk) {
    let Some(unit) = desk.intent.selected.filter(|_| desk.play.asking().is_some()) else { return };
    match desk.play.shown.verbs(unit).get(index) {
        Some(Verb::ReturnFire | Verb::React) => desk.intent.commit(&mut desk.play),
        Some(verb) => desk.intent.choose(unit, *verb, &mut desk.play),
        None => {}
    }
}

fn finish(desk: &mut Desk) {
    let Some(decision) = desk.play.asking() else { return };
    let by_squads = matches!(decision.question, Question::FirstGo | Question::NextSquad { .. });
    match desk.intent.selected {
        _ if desk.intent.arrangement.is_some() => desk.intent.confirm_arrangement(&mut desk.play),
        None if decision.question == Question::FirstGo => {}
        None if by_squads => desk.intent.decline(&mut desk.play),
        _ if !by_squads && decision.question.declining().is_some() => desk.intent.give(Order::Decline, &mut desk.play),
        Some(unit) => desk.intent.choose(unit, Verb::Done, &mut desk.play),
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
