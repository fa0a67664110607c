//! Who sits where, and with which dice, in the game of each number.

use farside_engine::game::{BySide, Player, Side};
use serde::{Deserialize, Serialize};

/// Games come in sets that share a seed, with one game for each way of swapping. Two of the same bot have nothing to
/// swap, and would only play the same game twice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rota {
    pub players: BySide<Player>,
    pub swap_ends: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    pub seed: u64,
    /// The side that the first of the two players takes.
    pub first_player: Side,
    pub ends_swapped: bool,
}

impl Rota {
    pub fn is_mirror(self) -> bool {
        self.players[Side::First] == self.players[Side::Second]
    }

    pub fn games_a_seed(self) -> u64 {
        (1 + u64::from(self.swap_ends)) * (1 + u64::from(!self.is_mirror()))
    }

    pub fn seating(self, number: u64) -> Seating {
        let turn = if self.swap_ends { number / 2 } else { number };
        Seating {
            seed: number - number % self.games_a_seed(),
            first_player: Side::BOTH[(turn % 2) as usize],
            ends_swapped: self.swap_ends && number % 2 == 1,
        }
    }

    /// By the scenario's sides.
    pub fn seated(self, seating: Seating) -> BySide<Player> {
        BySide::from_fn(|side| self.players[seating.player_of(side)])
    }
}

impl Seating {
    /// Which of the two players has a side.
    pub fn player_of(self, side: Side) -> Side {
        if side == self.first_player { Side::First } else { Side::Second }
    }

    /// Whose deployment zone, as the scenario is written, a side has.
    pub fn end_of(self, side: Side) -> Side {
        if self.ends_swapped { side.other() } else { side }
    }
}
