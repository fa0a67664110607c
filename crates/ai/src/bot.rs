//! The one door to every bot.

use crate::{Choice, Position, Style, lookahead, planner::Council, random};
use farside_engine::game::{Author, Counsel, Game, Intel, Order, Outlook, Player, Session, Table};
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
        self.advise(player, game, seed).map(|choice| choice.order)
    }

    /// As [`Self::choose`], with its reasons.
    pub fn advise(&mut self, player: Player, game: &Game, seed: u64) -> Option<Choice> {
        match Style::of(player, game.table().stage.ruleset) {
            Some(style) => self.think(&style, game, seed),
            None => Some(Choice::blind(random::choose(
                game,
                game.decision()?,
                &mut Xoshiro256PlusPlus::seed_from_u64(seed),
            ))),
        }
    }

    pub fn think(&mut self, style: &Style, game: &Game, seed: u64) -> Option<Choice> {
        fn think(style: &Style, game: &(impl Counsel + Sync), outlook: &Outlook, seed: u64) -> Option<Choice> {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            match style.lookahead.zip(style.doctrine) {
                Some((reach, doctrine)) => lookahead::choose(game, style, (reach, doctrine), outlook, rng),
                None => Some(Council::new(game, style, outlook)?.choose(rng)),
            }
        }
        game.decision()?;
        match (game, self.outlook(game.table())) {
            (Game::SteelRift(game), outlook) => think(style, &**game, outlook, seed),
            (Game::Dropzone(game), outlook) => think(style, &**game, outlook, seed),
        }
    }

    pub fn position(&mut self, game: &Game) -> Position {
        match (game, self.outlook(game.table())) {
            (Game::SteelRift(game), outlook) => Position::of(&**game, &Intel::of(&**game, outlook)),
            (Game::Dropzone(game), outlook) => Position::of(&**game, &Intel::of(&**game, outlook)),
        }
    }

    fn outlook(&mut self, table: &Table) -> &Outlook {
        let stale = self.outlook.take_if(|(round, _)| *round != table.round).unwrap_or_default().1;
        &self.outlook.get_or_insert_with(|| (table.round, stale.renewed(table))).1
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
        self.advise(player, session.game(), Self::seed_for(session)).map(|choice| choice.give(session)).is_some()
    }

    /// Takes every decision that is left, for both sides.
    pub fn play_out(session: &mut Session) {
        let mut bot = Self::default();
        while bot.take_turn(session) {}
    }
}

impl Choice {
    /// In the session that it was made for.
    pub fn give(self, session: &mut Session) {
        if let Err(refusal) = session.play(self.order.clone(), Author::Machine) {
            unreachable!("a bot gave an illegal order, {:?}: {refusal:?}", self.order);
        }
    }
}
