//! Bots think off the main thread, and only once the table has caught up.

use super::Play;
use crate::pacing::Pacing;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use farside_ai::{Bot, Choice};
use farside_engine::game::{Author, Order, Player};

#[derive(Default)]
pub(super) struct Thinking {
    bot: Bot,
    task: Option<Task<(Bot, Option<Choice>)>>,
}

/// What the ace would do in a person's place.
pub enum Hint {
    Wanted,
    Given { order: Order, text: String },
}

impl Play {
    /// None for as long as the bot is thinking.
    fn consult(&mut self, player: Player) -> Option<Choice> {
        let Some(task) = self.thinking.task.as_mut() else {
            let (mut bot, game, seed) =
                (std::mem::take(&mut self.thinking.bot), self.session.game().clone(), Bot::seed_for(&self.session));
            self.thinking.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                let choice = bot.advise(player, &game, seed);
                (bot, choice)
            }));
            return None;
        };
        let (bot, choice) = check_ready(task)?;
        self.thinking = Thinking { bot, task: None };
        choice
    }

    /// An order leaves any hint, and any reason for the one before it, out of date.
    pub fn stop_thinking(&mut self) {
        (self.thinking.task, self.hint, self.reason) = (None, None, None);
    }
}

pub(super) fn think(mut play: ResMut<Play>, mut pacing: ResMut<Pacing>) {
    let Some((_, player)) = play.session.to_play() else { return };
    if play.paused || play.refereeing || play.review.is_some() || !play.caught_up() {
        return;
    }
    if play.asking().is_some() {
        if matches!(play.hint, Some(Hint::Wanted)) {
            pacing.keep_drawing();
            let Some(choice) = play.consult(Player::Ace) else { return };
            play.hint = Some(Hint::Given { text: choice.explain(play.session.game()), order: choice.order });
        }
        return;
    }
    pacing.keep_drawing();
    let (order, author, reason) = match play.session.standing_order().filter(|_| player == Player::Human) {
        Some(order) => (order, Author::Machine, None),
        None => {
            let Some(choice) = play.consult(player) else { return };
            let reason = choice.has_aims().then(|| choice.explain(play.session.game()));
            // What a person delegates is theirs to undo.
            (choice.order, if player == Player::Human { Author::Human } else { Author::Machine }, reason)
        }
    };
    match play.give(order, author) {
        Ok(()) => {
            reason.iter().for_each(|reason| play.log.aside(reason));
            play.reason = reason;
        }
        Err(refusal) => error!("the {player} bot's order was refused: {}", refusal.explain(play.shown.table())),
    }
}
