//! What a nation can be told to do.

use crate::nation::Superweapon;
use crate::space::World;
use crate::state::{ArmyId, ArmySize, Embassy, Load, Mission, Pact, Seat, Ships, Site};

/// It is given by the nation whose decision is due.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    BuildShips(Ships),
    Raise(ArmySize),
    BuildSuperweapon(Superweapon),
    BuildWorks,
    /// Founds an outpost, or raises one by a level.
    Settle(Site),
    Refit(ArmyId),
    /// By sail or by jumps, whichever is quicker.
    Move {
        from: Site,
        to: Site,
        load: Load,
    },
    /// A convoy that was sent in this turn.
    Recall(u32),
    /// It lands at the end of the turn, after the fleet battles.
    Invade {
        army: ArmyId,
        world: World,
    },
    CallOff,
    Envoy(Option<Embassy>),
    Spies(Option<Mission>),
    DeclareWar(Seat),
    Propose(Seat, Pact),
    Answer {
        to: Seat,
        accept: bool,
    },
    LeaveAlliance,
    EndTurn,
    Fight,
    Withdraw,
    /// Carries a finished skirmish back.
    Conclude,
}

/// Why an order cannot be given, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl From<&str> for Refusal {
    fn from(why: &str) -> Self {
        Self(why.into())
    }
}

/// Refuses, in the words that follow, unless something holds.
macro_rules! require {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::order::Refusal(format!($($why)+)));
        }
    };
}
pub(crate) use require;
