//! The kinds of order.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Deploy,
    Muster,
    Move,
    Boost,
    Hunker,
    Plow,
    Jump,
    Dash,
    Engage,
    Sweep,
    LockOn,
    Smash,
    DigIn,
    Strike,
    /// Never given by itself: the first support task takes it.
    Support,
    LayMine,
    ShiftMine,
    Screen,
    Guide,
    Command,
    Repair,
    Reload,
    Vent,
    Overdrive,
    ReturnFire,
    Detonate,
    Shift,
    Shoot,
    Demolish,
    React,
    Hop,
    Land,
    Leave,
    Embark,
    Disembark,
    Search,
    Scan,
    Pass,
    Harness,
    Done,
}

/// What must be picked to complete an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// Somewhere for the unit to go.
    Place,
    /// A point, which the unit does not go to.
    Spot,
    Target,
    Friend,
}

impl Verb {
    pub fn needs(self) -> Needs {
        use Verb::*;
        match self {
            Deploy | Muster | Move | Boost | Hunker | Plow | Jump | Dash | Shift | Hop | Land | Disembark => {
                Needs::Place
            }
            Sweep | LayMine | ShiftMine | Screen | Demolish | Harness => Needs::Spot,
            Engage | LockOn | Smash | Strike | Guide | ReturnFire | Shoot | React => Needs::Target,
            Command | Repair | Reload | Embark | Pass => Needs::Friend,
            DigIn | Support | Vent | Overdrive | Detonate | Leave | Search | Scan | Done => Needs::Nothing,
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Deploy => "Set the unit down inside your zone.",
            Self::Muster => "Get out beside the carrier. The unit then has one order left.",
            Self::Move => "Walk round terrain, or fly over it, and end facing any way.",
            Self::Boost => "A longer Move, once a game.",
            Self::Hunker => "A shorter Move, after which the unit's cover is one step better.",
            Self::Plow => "Turn up to 90°, then drive straight, ignoring Rough ground. It is not a Move.",
            Self::Jump => "Leap over gaps, terrain and units, and land facing any way.",
            Self::Dash => "Shift a little, facing any way, then Engage or Smash for free.",
            Self::Engage => "Fire the unit's weapons at enemies that it can see.",
            Self::Sweep => "Engage an enemy mine. Any damage destroys it.",
            Self::LockOn => "Pick an enemy in sight. It defends at -1 against this unit's Engage that follows.",
            Self::Smash => "Strike an enemy in base contact. It hits harder straight after a Move or a Jump.",
            Self::DigIn => "Count as in Rough ground until the unit next activates.",
            Self::Strike => "Call the strike on an enemy that a designating unit can see. It takes the side's turn.",
            Self::Support => "Each model with a support task may do it once.",
            Self::LayMine => "Put down a mine, which you may set off when an enemy ends an order near it.",
            Self::ShiftMine => "Move the nearest of your mines to a new place. It costs no order.",
            Self::Screen => "Place a screen. Units near it are Covered, and cannot be spotted or locked on to.",
            Self::Guide => "Mark an enemy in sight. The next Engage on it has Lock On, or more damage.",
            Self::Command => "Let one of your HE-Vs shift a little at once.",
            Self::Repair => "Give Armor back to an HE-V close by.",
            Self::Reload => "Give a unit close by the last Limited use that it spent.",
            Self::Vent => "Shed a Redline marker. It costs no order.",
            Self::Overdrive => "Take one more order, for 1 Structure and a Redline marker.",
            Self::ReturnFire => {
                "Re-roll 1s in defence, then shoot back. It spends the unit's activation for this round."
            }
            Self::Detonate => "Set the mine off. Its blast catches friend and foe, and then it is gone.",
            Self::Shift => "Move a little, as commanded.",
            Self::Shoot => "Fire every weapon that bears at one enemy squad, or fight one in the same building.",
            Self::Demolish => "Fire at a building or another piece of scenery, to bring it down.",
            Self::React => "Fire AA weapons at an aircraft as it flies by, at +2. That spends them for this round.",
            Self::Hop => "Move as an aircraft does, over scenery and units. AA may fire on it.",
            Self::Land => {
                "Fly and set down. A transport can then load or unload, and fly on with what is left of half its Move."
            }
            Self::Leave => "Fly straight off the table, into Readiness.",
            Self::Embark => "Move to a transport and get in. The squad cannot shoot this round.",
            Self::Disembark => "Get out within 2 in of the transport, and move on from there. Shots are then at +2.",
            Self::Search => "Spend both actions to look for the objective here: a d6 plus the round must reach 7.",
            Self::Scan => "Spend both actions to give +1 to a search close by.",
            Self::Pass => "Hand the objective to a squad within 2 in. It costs no action.",
            Self::Harness => "Spend both actions to call a behemoth down within 6 in. It crushes what is under it.",
            Self::Done => "End this unit's activation.",
        }
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LockOn => f.write_str("Lock On"),
            Self::ReturnFire => f.write_str("Return Fire"),
            Self::DigIn => f.write_str("Dig In"),
            Self::LayMine => f.write_str("Lay Mine"),
            Self::ShiftMine => f.write_str("Shift Mine"),
            other => write!(f, "{other:?}"),
        }
    }
}
