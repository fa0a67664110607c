//! The way from a world into a battle on it.

use super::world_card::Terms;
use crate::hud::Desk;
use crate::hud::theme::DANGER;
use crate::hud::widgets::{muted, primary};
use crate::play::draw_seed;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy_egui::egui::Ui;
use farside_campaign::space::World;
use farside_engine::files::Problems;
use farside_engine::game::{BySide, Player, Session};
use farside_engine::generate::Brief;

#[derive(Default)]
pub struct Skirmish {
    /// Its board is being made.
    task: Option<Task<Result<Session, Problems>>>,
    failure: Option<String>,
}

impl Skirmish {
    pub fn show(&mut self, ui: &mut Ui, world: World, (game, options): &Terms, desk: &mut Desk) {
        let name = if self.task.is_some() { "Laying out the table…" } else { "Start a skirmish here" };
        let button = ui.add_sized([ui.available_width(), 32.0], primary(name));
        let hint = format!("A game of {game} against a bot, on a new board, with forces that can fight there.");
        if button.on_hover_text(hint).clicked() && self.task.is_none() {
            let brief = Brief { options: options.clone(), ..Brief::new(*game, world.conditions(), draw_seed()) };
            let players = BySide([Player::Human, Player::Veteran]);
            let make = async move { Ok(Session::new(brief.game()?, brief.seed, &[], players)) };
            *self = Self { task: Some(AsyncComputeTaskPool::get().spawn(make)), failure: None };
        }
        if let Some(task) = &mut self.task {
            desk.pacing.keep_drawing();
            match check_ready(task) {
                Some(Ok(session)) => {
                    self.task = None;
                    desk.begin(session);
                }
                Some(Err(problems)) => *self = Self { task: None, failure: Some(problems.to_string()) },
                None => {}
            }
        }
        self.failure.iter().for_each(|failure| drop(ui.label(muted(failure).color(DANGER))));
    }
}
