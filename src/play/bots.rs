//! Bots think off the main thread, and only once the table has caught up.

use super::Play;
use crate::pacing::Pacing;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use farside_ai::Bot;
use farside_engine::game::{Author, Order, Player};

#[derive(Default)]
pub(super) struct Thinking {
    bot: Bot,
    task: Option<Task<(Bot, Option<Order>)>>,
}

pub(super) fn think(mut play: ResMut<Play>, mut pacing: ResMut<Pacing>) {
    let Some((_, player)) = play.session.to_play() else { return };
    if play.paused || play.refereeing || play.review.is_some() || !play.caught_up() || play.asking().is_some() {
        return;
    }
    pacing.keep_drawing();
    let standing = play.session.standing_order().filter(|_| player == Player::Human);
    let (order, author) = match (standing, play.thinking.task.as_mut()) {
        (Some(order), _) => (Some(order), Author::Machine),
        (None, Some(task)) => {
            let Some((bot, order)) = check_ready(task) else { return };
            play.thinking = Thinking { bot, task: None };
            // What a person delegates is theirs to undo.
            (order, if player == Player::Human { Author::Human } else { Author::Machine })
        }
        (None, None) => {
            let (mut bot, game, seed) =
                (std::mem::take(&mut play.thinking.bot), play.session.game().clone(), Bot::seed_for(&play.session));
            play.thinking.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                let order = bot.choose(player, &game, seed);
                (bot, order)
            }));
            return;
        }
    };
    if let Some(Err(refusal)) = order.map(|order| play.give(order, author)) {
        error!("the {player} bot's order was refused: {}", refusal.explain(play.shown.table()));
    }
}
