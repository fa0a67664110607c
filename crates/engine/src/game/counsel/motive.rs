//! The reasons for which a bot may want something.

use serde::{Deserialize, Serialize};

macro_rules! motives {
    ($($(#[$about:meta])* $name:ident $aim:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Motive {
            $($(#[$about])* $name,)*
        }

        impl Motive {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// What a plan is for, if it gains most by this. It follows "to".
            pub fn aim(self) -> &'static str {
                match self {
                    $(Self::$name => $aim,)*
                }
            }
        }
    };
}

const HURT: &str = "do damage";
const KILL: &str = "finish off an enemy";
const SILENCE: &str = "silence a dangerous enemy";
const OUST: &str = "loosen the enemy's hold on an objective";
const HOLD: &str = "hold an objective";
const NEAR: &str = "get nearer to an objective";
const HIDE: &str = "keep out of the line of fire";
const AIM: &str = "line up its next attack";
const CLOSE: &str = "close with the enemy";
const HELP: &str = "help its friends";
const SAVE: &str = "save its strength";
const PLACE: &str = "take up a better position";

motives! {
    // What an order does, on the face of it.
    Damage HURT,
    Kill KILL,
    Shove "send an enemy over the edge",
    /// The fire that a dead enemy will not return.
    Relief SILENCE,
    Ousting OUST,
    Demolition "bring a building down on the enemy",
    Splash "catch others in the blast",
    /// Uses of things that are limited.
    Thrift SAVE,
    Strain SAVE,
    Bracing "brace against the attack",
    /// The activation that a reaction gives up: its attack, and its move.
    Forgone SAVE,
    Rooted SAVE,
    Support HELP,
    Task "get on with the mission",
    Toll "go round bad ground",
    Flak "avoid anti-aircraft fire",
    /// A little for each order, so that nobody fidgets.
    Effort SAVE,

    // What a place is worth, on the face of it.
    Holding HOLD,
    Approach NEAR,
    Homeward "carry an objective home",
    Ferrying "bring its passengers to the fight",
    PickUp "fetch a squad that has an objective",
    Closing CLOSE,
    Idling "get into action",
    Spotting "spot for its friends",
    Vigilance "watch the sky",
    Prospects AIM,
    Danger HIDE,
    Brink "keep back from the edge",
    Hazard "keep clear of this world's hazards",
    Mines "keep clear of mines",

    // Other views of the same things, which only a fitted doctrine gives any weight.
    Finishing KILL,
    /// Damage to one that is hurt already.
    Focus KILL,
    /// Damage to one that friends could then finish.
    Ganging "soften up a target for its friends",
    Disarming SILENCE,
    /// Killing one that has yet to act.
    Preempting SILENCE,
    /// Inviting Return Fire.
    Provoking "draw an enemy's fire",
    /// Damage to one that the enemy needs for the mission.
    Weakening OUST,
    Hampering "hamper an enemy",
    Displacing OUST,
    /// Damage to a transport's passengers.
    Waylaying "stop a loaded transport",
    Reacting "shoot while it can",
    /// Who will hold the objectives in this round, and in later ones.
    Contest HOLD,
    Foothold NEAR,
    /// Holding one even if every enemy comes that could.
    Secure HOLD,
    Present HOLD,
    /// The attack that it could make from here at once.
    Opening AIM,
    /// The attack that it could make in its next activation.
    Threat AIM,
    /// Fire from those that have yet to act, that see it now, and that have no better target.
    FreshFire HIDE,
    InSight HIDE,
    Singled HIDE,
    Melee "keep out of a brawl",
    Mortal "stay alive",
    Cohesion "stay near its friends",
    Garrisoned "take shelter in a building",
    Bulk SAVE,
    /// All that it threatens, and how much of that is from the side or the rear.
    Covering AIM,
    Flanking AIM,
    /// Fire that would come from the side or the rear, that cover would blunt, and that no Move could bring round a wall.
    Flanked HIDE,
    Cover HIDE,
    Shelter HIDE,
    /// Fire from those to whom it is the nearest enemy, and from the worst enemy alone.
    Foremost HIDE,
    Outgunned HIDE,
    /// Being in a building that could be brought down.
    Rubble HIDE,
    /// How near the nearest enemy is, at three scales.
    Contact CLOSE,
    Skirmish CLOSE,
    Front CLOSE,
    /// The firepower of the enemies that are near, and of the friends.
    Outnumbered HIDE,
    Backed "stay near its friends",
    Nearness NEAR,
    Middle PLACE,
    Advance PLACE,
    Height PLACE,
    /// The difference that it would make at an objective, once all others have gone where they are most needed: in this
    /// round, in the next, and by the end. The last is for a second objective that it could go to next round.
    Outplaying HOLD,
    Poised NEAR,
    Timely NEAR,
    Options NEAR,
    /// The attack that it could make next time, allowing for the walls that it must first get round.
    Sortie AIM,
}

impl Motive {
    /// Whether it counts on the face of it. These add up to a sensible judgement with no weighing at all.
    pub fn is_plain(self) -> bool {
        self < Self::Finishing
    }
}
