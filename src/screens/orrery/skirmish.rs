//! The way from a world into a battle on it.

use super::world_card::Terms;
use crate::app::Screen;
use crate::chore::Chore;
use crate::hud::widgets::primary;
use crate::hud::{Desk, WayBack};
use crate::play::draw_seed;
use crate::screens::parts;
use bevy_egui::egui::Ui;
use farside_campaign::space::World;
use farside_engine::files::Problems;
use farside_engine::game::{BySide, Player, Session};
use farside_engine::generate::Brief;

#[derive(Default)]
pub struct Skirmish {
    /// Its board is being made.
    making: Option<Chore<Result<Session, Problems>>>,
    failure: parts::Message,
}

impl Skirmish {
    pub fn show(&mut self, ui: &mut Ui, world: World, (game, options): &Terms, desk: &mut Desk) {
        let name = if self.making.is_some() { "Laying out the table…" } else { "Start a skirmish here" };
        let hint = format!("A game of {game} against a bot, on a new board, with forces that can fight there.");
        if parts::wide(ui, self.making.is_none(), 32.0, primary(name)).on_hover_text(hint).clicked() {
            let brief = Brief { options: options.clone(), ..Brief::new(*game, world.conditions(), draw_seed()) };
            let players = BySide([Player::Human, Player::Veteran]);
            let making = Chore::start(move |_| Ok(Session::new(brief.game()?, brief.seed, &[], players)));
            *self = Self { making: Some(making), failure: None };
        }
        match Chore::collect(&mut self.making) {
            Some(Ok(session)) => {
                desk.begin(session);
                *desk.way_back = WayBack { screen: Screen::Orrery, label: "Back to the orrery" };
            }
            Some(Err(problems)) => self.failure = Some(Err(problems.to_string())),
            None => {}
        }
        parts::message(ui, &self.failure);
    }
}
