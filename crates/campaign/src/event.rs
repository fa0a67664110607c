//! Everything that can happen in a campaign. Only events change its state.

use crate::ground::Toll;
use crate::space::World;
use crate::state::{ArmyId, Embassy, Forces, Landing, Level, Load, Mission, Offer, Outcome, Plot, Seat, Site, Stance};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    /// Militia regrow, and unrest, infamy and grudges fade.
    TurnBegan {
        turn: u32,
    },
    OrdersOpened {
        seat: Seat,
    },
    OrdersClosed {
        seat: Seat,
    },
    Earned {
        seat: Seat,
        amount: f64,
    },
    TreasureFound {
        seat: Seat,
        amount: f64,
    },
    Built {
        seat: Seat,
        site: Site,
        forces: Forces,
        price: f64,
    },
    WorksBuilt {
        seat: Seat,
        price: f64,
    },
    Refitted {
        seat: Seat,
        army: ArmyId,
        price: f64,
    },
    OutpostBuilt {
        seat: Seat,
        site: Site,
        level: Level,
        price: f64,
    },
    OutpostRaided {
        seat: Seat,
        site: Site,
        by: Seat,
        left: Option<Level>,
    },
    Departed {
        seat: Seat,
        from: Site,
        to: Site,
        load: Load,
        turns: [u32; 2],
        fare: f64,
        dry: u32,
    },
    Recalled {
        convoy: u32,
    },
    Arrived {
        convoy: u32,
    },
    EnvoySent {
        seat: Seat,
        embassy: Option<Embassy>,
    },
    Courted {
        seat: Seat,
        world: World,
        goodwill: f64,
        price: f64,
    },
    /// A favour, or below 0 a grudge.
    Felt {
        seat: Seat,
        towards: Seat,
        amount: f64,
    },
    Blamed {
        seat: Seat,
        infamy: f64,
    },
    Proposed {
        offer: Offer,
    },
    Answered {
        offer: Offer,
        accepted: bool,
    },
    /// The first is the one that brought it about.
    StanceChanged {
        between: [Seat; 2],
        stance: Stance,
    },
    PlotLaid {
        seat: Seat,
        plot: Option<Plot>,
    },
    /// It succeeds if a d100 is no more than `need`.
    PlotTried {
        seat: Seat,
        victim: Seat,
        mission: Mission,
        need: u8,
        roll: u8,
    },
    Robbed {
        seat: Seat,
        by: Seat,
        amount: f64,
    },
    FleetsMet {
        site: Site,
        sides: [Seat; 2],
    },
    Stood {
        seat: Seat,
    },
    Withdrew {
        seat: Seat,
        site: Site,
        before: Seat,
    },
    /// The first side wins if a d100 is no more than `need`.
    Fought {
        site: Site,
        sides: [Seat; 2],
        strengths: [f64; 2],
        need: u8,
        roll: u8,
    },
    /// It survives if a d100 is no more than `need`.
    SuperweaponTested {
        seat: Seat,
        name: String,
        need: u8,
        roll: u8,
    },
    Lost {
        seat: Seat,
        site: Site,
        load: Load,
    },
    LandingOrdered {
        landing: Landing,
    },
    LandingCalledOff {
        landing: Landing,
        why: Option<String>,
    },
    Landed {
        landing: Landing,
        garrison: Option<ArmyId>,
    },
    SkirmishEnded {
        landing: Landing,
        won: bool,
        score: [u32; 2],
    },
    ArmyFought {
        army: ArmyId,
        won: bool,
        tolls: Vec<Toll>,
    },
    MilitiaWorn {
        world: World,
        left: f64,
    },
    ChangedHands {
        world: World,
        to: Option<Seat>,
        how: Means,
        unrest: u32,
    },
    Fell {
        seat: Seat,
    },
    Ended {
        outcome: Outcome,
    },
}

/// How a world changes hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Means {
    Treaty,
    Conquest,
    Surrender,
    Revolt,
}

/// An event, with its words and who hears of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub turn: u32,
    pub event: Event,
    /// None for bookkeeping.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub news: Option<News>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    pub text: String,
    pub site: Option<Site>,
    /// Whom it is about, and what it is to them.
    pub about: Vec<(Seat, Mood)>,
    /// The others hear of it too.
    pub public: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mood {
    Bad,
    Good,
    Plain,
    /// It is about others.
    Distant,
    /// Its own orders, and what happens every turn.
    Routine,
}

impl News {
    /// None if that nation does not hear of it.
    pub fn mood(&self, seat: Seat) -> Option<Mood> {
        let own = self.about.iter().find(|(about, _)| *about == seat).map(|(_, mood)| *mood);
        own.or(self.public.then_some(Mood::Distant))
    }
}
