//! What units can do, and the words for it.

use super::Trait;
use crate::environment::Equipment;
use crate::game::{Gear, Verb};
use crate::geometry::Inches;
use serde::{Deserialize, Serialize};

/// [`Ability::meaning`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    Jets,
    Leaps(Inches),
    AllTerrain,
    Plows,
    Hunkers(Inches),
    Dashes(Inches),
    Boosts(Inches),
    Flying,
    Yielding,
    Outrider(Inches),
    Infantry,
    Fortification,

    ExtraArmor(u8),
    Fragile(u8),
    NeverFragile,
    Rugged(u8),
    Cooled(u8),
    Vents(u8),
    Vulnerable,
    Shield(u8),
    StopsPiercing(u8),
    RerollsAgainstBlast,
    RerollsWhenReturningFire,
    SmashDamping(u8),
    MissileDamping(u8),
    Camouflage(Inches),
    Backlash(u8),
    ImmuneToLockOn,
    ImmuneToSpotting,
    ImmuneToDisruption,
    ImmuneToMines,

    FireDamping(u8),
    SecondSmash,
    Drone(Trait),
    Designator,
    Grapples,
    ShootsMines,
    DirectsMines { lays: Inches, within: Inches, shifts: Inches },
    MineBarrage { mines: u8, uses: u8 },
    Task(Task),

    CloseSupport(Inches),
    Suppresses(Inches),
    Scrambles(Inches),
    ProjectsShield(Inches, u8),
    BreaksTies(Inches),
}

/// Something that each model with it may do once, just before or after one kind of order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub does: Job,
    pub with: Occasion,
    /// None for any distance.
    #[serde(default)]
    pub range: Option<Inches>,
    /// For each model, in a game. None for no limit.
    #[serde(default)]
    pub uses: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    LayMine,
    Screen,
    Guide,
    Command,
    Resupply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Move,
    Engage,
    /// An order that is nothing but tasks.
    Support,
}

impl Job {
    pub(crate) fn of(verb: Verb) -> Option<Self> {
        match verb {
            Verb::LayMine => Some(Self::LayMine),
            Verb::Screen => Some(Self::Screen),
            Verb::Guide => Some(Self::Guide),
            Verb::Command => Some(Self::Command),
            Verb::Repair | Verb::Reload => Some(Self::Resupply),
            _ => None,
        }
    }
}

impl Occasion {
    pub(crate) fn verb(self) -> Verb {
        match self {
            Self::Move => Verb::Move,
            Self::Engage => Verb::Engage,
            Self::Support => Verb::Support,
        }
    }
}

impl Task {
    fn meaning(self) -> String {
        let when = match self.with {
            Occasion::Move => "Just before or after a Move",
            Occasion::Engage => "Just before or after an Engage",
            Occasion::Support => "In a Support order",
        };
        let what = match self.does {
            Job::LayMine => "lay a mine",
            Job::Screen => "place a screen",
            Job::Guide => "mark an enemy in sight for the next Engage",
            Job::Command => "let a friendly HE-V shift",
            Job::Resupply => "give Armor or a Limited use back to a friend",
        };
        let range = self.range.map_or(String::new(), |range| format!(" within {range}"));
        let uses = self.uses.map_or(String::new(), |uses| format!(" Uses in a game: {uses}."));
        format!("{when}, it may {what}{range}.{uses}")
    }
}

impl Ability {
    /// What a rule must disable to take it away.
    pub(crate) fn equipment(self) -> Option<Equipment> {
        match self {
            Self::Designator => Some(Equipment::Designators),
            Self::Jets => Some(Equipment::JumpJets),
            _ => None,
        }
    }

    /// For an ability that no piece of equipment lends its name to.
    pub fn name(self) -> String {
        match self {
            Self::AllTerrain => "All-Terrain",
            Self::Leaps(_) => "Leaper",
            Self::Outrider(_) => "Outrider",
            Self::Designator => "Target Designator",
            Self::Grapples => "Magnetic Grapples",
            Self::ImmuneToDisruption => "Inferno Gear",
            Self::ImmuneToMines | Self::ShootsMines => "Minesweeper",
            Self::CloseSupport(_) => "Close Support",
            Self::Suppresses(_) => "Suppressive Fire",
            Self::Scrambles(_) => "Scramblers",
            Self::ProjectsShield(..) => "Shield Projector",
            Self::BreaksTies(_) | Self::Task(Task { does: Job::Command, .. }) => "Command Station",
            Self::MineBarrage { .. } | Self::Task(Task { does: Job::LayMine, .. }) => "Minelayer",
            Self::Task(Task { does: Job::Screen, .. }) => "MSOE Launcher",
            Self::Task(Task { does: Job::Guide, .. }) => "Guidance Suite",
            Self::Task(Task { does: Job::Resupply, .. }) => "Combat Supplies",
            other => return format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
        }
        .into()
    }

    pub fn meaning(self) -> String {
        match self {
            Self::Jets => "It may Jump in any gravity.".into(),
            Self::Leaps(more) => format!("Where it can Jump, that is {more} more than its Move."),
            Self::AllTerrain => "Rough ground does not slow it.".into(),
            Self::Plows => format!("It may Plow. {}", Verb::Plow.help()),
            Self::Hunkers(limit) => format!("It may Hunker: a Move of {limit}, and then its cover is one step better."),
            Self::Dashes(limit) => format!("It may Dash {limit}, and then Engage or Smash for free."),
            Self::Boosts(more) => format!("One Move in a game goes {more} further."),
            Self::Flying => {
                "It moves over anything, has +1 defence but no cover, and cannot Smash or be Smashed.".into()
            }
            Self::Yielding => "Other units pass through it, and push it aside.".into(),
            Self::Outrider(limit) => format!("It may be {limit} from its leader."),
            Self::Infantry => "It may Move twice or Dig In, and defends at -1 outside Rough or Covering ground.".into(),
            Self::Fortification => "Nothing moves it once it is deployed.".into(),
            Self::ExtraArmor(points) => format!("{points} more Armor."),
            Self::Fragile(need) => format!("Each Structure point lost costs another on {need}+."),
            Self::NeverFragile => "It never rolls to lose extra Structure.".into(),
            Self::Rugged(need) => format!("Each Structure point lost is cancelled on {need}+."),
            Self::Cooled(need) => format!("Damage from Overdrive or Redline is cancelled on {need}+."),
            Self::Vents(uses) => format!("It may shed a Redline marker for free. Uses in a game: {uses}."),
            Self::Vulnerable => "Light weapons are not halved against it.".into(),
            Self::Shield(need) => {
                format!("While it has Armor, each point from the front, a side or a Blast is cancelled on {need}+.")
            }
            Self::StopsPiercing(need) => format!("Each point of AP is cancelled on {need}+."),
            Self::RerollsAgainstBlast => "It re-rolls failed defence dice against Blast.".into(),
            Self::RerollsWhenReturningFire => "It re-rolls all failed defence dice when Returning Fire.".into(),
            Self::SmashDamping(dice) => format!("A Smash against it is at -{dice}."),
            Self::MissileDamping(dice) => format!("Missiles and Rockets against it are at -{dice}."),
            Self::Camouflage(beyond) => format!("+1 defence against attackers beyond {beyond}."),
            Self::Backlash(dice) => format!("A Smash that reaches its Structure is answered by {dice} Frag dice."),
            Self::ImmuneToLockOn => "Nothing can Lock On to it.".into(),
            Self::ImmuneToSpotting => "Smart weapons cannot fire at it through a spotter.".into(),
            Self::ImmuneToDisruption => "Its unit ignores Disruptive.".into(),
            Self::ImmuneToMines => "Mines cannot be set off on its unit.".into(),
            Self::FireDamping(points) => format!("Its own guns have {points} less damage."),
            Self::SecondSmash => "A Smash is followed by a free second one, without the movement bonus.".into(),
            Self::Drone(given) => format!("For one weapon: {}", given.meaning()),
            Self::Designator => {
                "After an activation with no Jump, it can spot once for Smart weapons or a strike.".into()
            }
            Self::Grapples => "An enemy that it moves into contact with is Tethered.".into(),
            Self::ShootsMines => "It may Sweep: Engage a mine.".into(),
            Self::DirectsMines { lays, within, shifts } => format!(
                "Unless Redlined, it lays mines at {lays}, and once a round shifts one within {within} by {shifts}."
            ),
            Self::MineBarrage { mines, uses } => {
                format!("It lays {mines} mines where a designating unit can see. Uses in a game: {uses}.")
            }
            Self::Task(task) => task.meaning(),
            Self::CloseSupport(range) => {
                format!("Its side's weapons have +1 damage against enemies within {range} of it.")
            }
            Self::Suppresses(range) => {
                format!("When an enemy within {range} of it Engages, the target has +1 defence.")
            }
            Self::Scrambles(range) => {
                format!("No unit within {range} of it can be locked on to, or spotted for Smart.")
            }
            Self::ProjectsShield(range, need) => {
                format!("Friends within {range} of it have a shield that saves on {need}+.")
            }
            Self::BreaksTies(range) => format!("Its side wins a tie at an objective held by a friend within {range}."),
        }
    }

    pub(crate) fn gear(self) -> Option<Gear> {
        Some(match self {
            Self::Jets => Gear::Jets,
            Self::Plows => Gear::Tracks,
            Self::Hunkers(_) => Gear::ExtraLegs,
            Self::Shield(_) | Self::ProjectsShield(..) => Gear::Shield,
            Self::Drone(_) | Self::DirectsMines { .. } => Gear::Drone,
            Self::Task(Task { does: Job::LayMine, .. }) => Gear::MineRack,
            Self::Task(Task { does: Job::Resupply, .. }) => Gear::Stores,
            Self::Designator | Self::Scrambles(_) | Self::Task(_) => Gear::Sensors,
            _ => return None,
        })
    }
}
