//! Everything that can happen. Only events change a game.

use super::{
    Attack, Berth, BySide, Family, Health, Lasting, Link, News, Post, Recruits, Side, Status, Token, TokenId, Track,
    UnitId, Verb, Wear,
};
use crate::board::{Ground, Scenery};
use crate::environment::{Celsius, MarkerId, Rule};
use crate::figure::Figure;
use crate::geometry::{Bearing, Edge, Inches, Point};
use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub round: u8,
    /// The environment rule that caused it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Id>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[rustfmt::skip]
pub enum Event {
    // The course of a game
    RoundBegan { round: u8 },
    /// The battlegroup of that unit.
    GroupBegan { unit: UnitId },
    GroupEnded,
    TurnPassed { to: Side },
    /// A side wants nothing more of this round.
    Passed { side: Side },
    ActivationBegan { unit: UnitId, overdrive: bool, staggered: bool },
    ActivationEnded { unit: UnitId },
    GameOver { winner: Option<Side>, orders: u32, score: BySide<u32> },

    // Chance
    /// One die for each side, in their order.
    RolledOff { purpose: Cow<'static, str>, dice: [u8; 2] },
    /// Each side adds its best Command Value. With no winner, they roll again.
    Initiative { dice: [u8; 2], command: BySide<u8>, winner: Option<Side> },
    /// `need` is the number that each die must meet; `total` is what an amount came to.
    Rolled { unit: Option<UnitId>, purpose: Cow<'static, str>, dice: Vec<u8>, need: Option<u8>, total: Option<f64> },
    BearingDrawn { bearing: Bearing },
    /// One of that many places, counted from 0.
    TileDrawn { tile: usize, among: usize },

    // Orders and equipment
    /// A free order is not one of the activation's two.
    OrderTaken { unit: UnitId, verb: Verb, free: bool },
    /// A task, or a use of limited equipment. `before` is the order that must now come next.
    Used { unit: UnitId, verb: Verb, before: Option<Verb> },
    Restocked { unit: UnitId, supply: Supply, name: String },
    Commanded { unit: UnitId, by: UnitId },
    CommandSettled,
    Spotted { unit: UnitId, spotter: UnitId },
    Linked { link: Link },
    Unlinked { link: Link },
    Marked { unit: UnitId, status: Status },
    Unmarked { unit: UnitId, status: Status },

    // Tokens
    TokenPlaced { token: Token },
    TokenMoved { token: Token, to: Point },
    TokenRemoved { token: Token },
    MinesTripped { unit: UnitId, mines: Vec<TokenId> },
    MineAnswered { mine: Token, fired: bool },
    MineAttacked { unit: UnitId, mine: Token, weapon: String, family: Family, pool: Figure },

    // Movement
    Moved { unit: UnitId, gait: Gait, tracks: Vec<Track>, facing: Bearing, length: Inches, limit: Option<Figure> },
    /// It has just moved to its places inside a building.
    Garrisoned { unit: UnitId, post: Post },
    /// It leaves the table, or waits off it in another way. Aboard a carrier, each model has a seat.
    Withdrew { unit: UnitId, berth: Berth, seats: Vec<(usize, usize)> },
    /// The move is made once each of `asking` has said whether it fires on it.
    FlightDeclared { unit: UnitId, verb: Verb, tracks: Vec<Track>, facing: Bearing, asking: Vec<UnitId> },
    Turned { unit: UnitId, facing: Bearing },
    /// With a unit, or else with terrain.
    Collided { unit: UnitId, with: Option<UnitId> },

    // Fire
    LockedOn { unit: UnitId, target: UnitId },
    /// `asking` lists the targets that may answer.
    FireDeclared { unit: UnitId, attack: Attack, asking: Vec<UnitId> },
    FireAnswered { unit: UnitId, attack: Option<Attack> },
    FireSettled,
    WeaponUsed { unit: UnitId, weapon: usize },
    /// With no attacker, the attack is the environment's, a mine's or a blast's.
    Attacked {
        attacker: Option<UnitId>,
        /// Where it comes from, if that is on the table but not a model.
        from: Option<Point>,
        target: UnitId,
        weapon: String,
        family: Option<Family>,
        pool: Figure,
        defence: Figure,
        /// Only if a rule has changed it.
        range: Option<Figure>,
    },
    /// One model's weapon, or with no model a crash, a collapse or a hazard, in Dropzone Commander's terms.
    Fired {
        by: Option<(UnitId, usize)>,
        at: Mark,
        weapon: String,
        family: Option<Family>,
        shots: u8,
        /// None if it hits without a roll.
        accuracy: Option<Figure>,
        energy: Figure,
        armour: Figure,
    },
    /// A template lands, or something crashes or blows up.
    Burst { at: Point, radius: Inches },

    // Damage
    Damaged { unit: UnitId, model: usize, lost: Health, left: Health },
    /// What is left of one part of a behemoth. The damage to the whole follows.
    ZoneDamaged { unit: UnitId, zone: Part, left: u8 },
    CriticalDamage { unit: UnitId, effect: Cow<'static, str> },
    /// It ignores a point of damage from Redline.
    Shrugged { unit: UnitId },
    /// It also brings a destroyed model back.
    Mended { unit: UnitId, model: usize, health: Health },
    Destroyed { unit: UnitId, model: usize, fate: Fate },
    /// `lost` is the DP that it has just lost, and `wear` how it now stands.
    SceneryWorn { piece: usize, lost: u8, wear: Wear },
    Collapsed { piece: usize, ruin: Scenery },
    SceneryAdded { scenery: Scenery },

    // Objectives
    Objective { objective: usize, news: News },
    Awarded { side: Side, objective: usize, points: u32, why: Cow<'static, str> },
    Scored { side: Side, objective: usize, tons: BySide<f64> },

    // The environment
    EdgeChosen { edge: Edge },
    HazardPlaced { marker: MarkerId, at: Point, heading: Bearing },
    HazardMoved { marker: MarkerId, at: Point },
    /// `growth` is in all, since it was placed.
    HazardResized { marker: MarkerId, growth: f64 },
    /// The inches that a line now reaches to its left and to its right.
    HazardWidened { marker: MarkerId, flanks: [f64; 2] },
    /// It stays as a scar, and does nothing more.
    HazardSpent { marker: MarkerId },
    HazardRemoved { marker: MarkerId, at: Point },
    /// Markers go off, whether or not anything is under them.
    HazardFired { markers: Vec<MarkerId> },
    HazardStruck { unit: UnitId },
    /// It has just rolled 2d6, which had to come to `need`.
    FlightTested { unit: UnitId, model: usize, need: u8, passed: bool },
    /// It has spent an activation in a rule's reach, at that temperature if the rule is about one.
    Exposed { unit: UnitId, temperature: Option<Celsius> },
    /// It has met the ground that a rule is about.
    GroundMet { unit: UnitId, ground: Ground, ending: bool },
    /// `tiles` are their middles.
    GroundChanged { tiles: Vec<Point>, ground: Ground },
    Afflicted { unit: UnitId, lasting: Lasting },
    Recovered { unit: UnitId, lasting: Lasting },

    // The referee, and the history
    /// What follows, to the end of the step, is the referee's doing.
    Ruled { text: String },
    Joined { recruits: Recruits },
    /// It takes the place of any rule of its id.
    RuleAdded { rule: Box<Rule> },
    ScoreSet { side: Side, points: u32 },
    /// `replaced` are the fixed dice that were still to come, for undoing it.
    DiceFixed { replaced: Vec<u8> },
    /// A player took back orders whose dice had been seen.
    Rewound { orders: usize },
    /// The game goes on, with new dice, from this many orders before the end of another.
    Branched { orders: usize },
}

impl Event {
    pub fn is_chance(&self) -> bool {
        matches!(
            self,
            Self::RolledOff { .. }
                | Self::Initiative { .. }
                | Self::Rolled { .. }
                | Self::BearingDrawn { .. }
                | Self::TileDrawn { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Deploy,
    Walk,
    Jump,
    Fly,
    Muster,
    Shoved,
    Dragged,
    Thrown,
    /// Put there by the referee.
    Placed,
    /// Moved aside to make room for another unit.
    Yield,
    /// Out of a building, having lost its nerve.
    Fled,
    /// Down from orbit.
    Dropped,
}

/// What a shot is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Model(UnitId, usize),
    Scenery(usize),
}

/// One of a behemoth's zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Hull,
    Legs,
    Weapons,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Hull, Self::Legs, Self::Weapons];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Wrecked,
    Fell,
    /// Picked up by a hazard that swept over it.
    Flung,
    /// There was no room left to deploy it.
    CrowdedOut,
    /// It was still in its carrier when that was destroyed.
    Trapped,
    /// The referee took it away.
    Removed,
    /// It was lost in an earlier game.
    Absent,
}

/// Something that a unit can use only so many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Supply {
    Weapon(usize),
    Order(Verb),
}
