//! Farside's bots. They are handed a [`Game`], which holds no dice, so none can see the future.

mod armies;
mod forces;
mod random;
mod veteran;

pub use armies::{random_army, random_battle};
pub use forces::{random_force, random_game};

use farside_engine::game::{Author, Game, Order, Outlook, Player, Session};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Plays for either side. It remembers only what saves it work, so a new one gives the same orders.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    /// With the round that it was made for.
    outlook: Option<(u8, Outlook)>,
}

impl Bot {
    /// A legal order for the decision now due, or none once the game is over.
    /// Asked to play as a human, it gives the veteran's advice.
    pub fn choose(&mut self, player: Player, game: &Game, seed: u64) -> Option<Order> {
        let decision = game.decision()?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        if player == Player::Random {
            return Some(random::choose(game, decision, &mut rng));
        }
        let round = game.table().round;
        self.outlook.take_if(|(made, _)| *made != round);
        let (_, outlook) = self.outlook.get_or_insert_with(|| (round, Outlook::new(game.table())));
        Some(veteran::choose(game, decision, outlook, &mut rng))
    }

    /// Call this after a rewind, which may bring a round back with other hazards.
    pub fn forget(&mut self) {
        self.outlook = None;
    }

    /// The seed for the next decision. It follows from the session, so a loaded game goes on as it would have.
    pub fn seed_for(session: &Session) -> u64 {
        session.seed ^ (session.history().len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// Takes the decision now due, as that side's player would. False once the game is over.
    pub fn take_turn(&mut self, session: &mut Session) -> bool {
        let Some((_, player)) = session.to_play() else { return false };
        let Some(order) = self.choose(player, session.game(), Self::seed_for(session)) else { return false };
        if let Err(refusal) = session.play(order.clone(), Author::Machine) {
            unreachable!("the {player} bot gave an illegal order, {order:?}: {refusal:?}");
        }
        true
    }

    /// Takes every decision that is left, for both sides.
    pub fn play_out(session: &mut Session) {
        let mut bot = Self::default();
        while bot.take_turn(session) {}
    }
}
