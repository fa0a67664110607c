//! The options that say how an attack is made.

use crate::{failure::Failure, wording};
use farside_engine::RulesetId;
use farside_engine::files::Problem;
use farside_engine::game::{Part, UnitId, Verb};
use farside_engine::id::Id;

const LONGEST_RANGE: f64 = 60.0;

#[derive(clap::Args)]
pub struct Situation {
    /// Use only these of the attacker's weapons
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    pub weapons: Vec<String>,
    /// Inches between bases, or in Dropzone between centres [default: 4, or 0 for a Smash]
    #[arg(long, value_name = "INCHES", value_parser = range)]
    pub range: Option<f64>,
    /// The target's arc that the attack comes from [default: front]
    #[arg(long)]
    pub arc: Option<Arc>,
    /// Covered: the target stands in Covering terrain. Blocked: it is behind a low wall, and in Dropzone hull down
    #[arg(long, default_value = "open")]
    pub cover: Cover,
    /// The attacker takes Lock On first
    #[arg(long, conflicts_with = "smash")]
    pub lock_on: bool,
    /// Smart weapons fire through a spotter
    #[arg(long, conflicts_with = "smash")]
    pub spotted: bool,
    /// Smash, instead of Engaging
    #[arg(long)]
    pub smash: bool,
    /// The order that the Smash follows
    #[arg(long, value_name = "ORDER", requires = "smash")]
    pub after: Option<Approach>,
    /// The target is Staggered
    #[arg(long)]
    pub staggered: bool,
    /// The target has Hunkered down
    #[arg(long)]
    pub hunkered: bool,
    /// The target has Dug In
    #[arg(long)]
    pub dug_in: bool,
    /// The zone of a behemoth to aim at: hull, legs or weapons
    #[arg(long, value_parser = zone)]
    pub zone: Option<Part>,
    /// The target is an aircraft that has landed
    #[arg(long)]
    pub landed: bool,
    /// Both squads are in one building, and fight with their CQ weapons
    #[arg(long, conflicts_with_all = ["range", "cover"])]
    pub close_quarters: bool,
    /// The Armor and Structure, or in Dropzone the DP, that the target or its nearest model has lost
    #[arg(long, value_name = "A,S")]
    pub worn: Option<String>,
    /// The same, for the attacker
    #[arg(long, value_name = "A,S")]
    pub attacker_worn: Option<String>,
    /// Both units have ended an activation on this world, so that what lasts of it, such as cold, is on them
    #[arg(long)]
    pub exposed: bool,
    /// The round, for rules that hold only in some
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=50))]
    pub round: u8,
}

/// Each with the degrees that the target then faces.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Arc {
    Front = 180,
    Side = 90,
    Rear = 0,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Cover {
    Open,
    Covered,
    Blocked,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Approach {
    Move,
    Jump,
}

fn range(text: &str) -> Result<f64, String> {
    let inches = text.parse().ok().filter(|inches| (0.0..=LONGEST_RANGE).contains(inches));
    inches.ok_or_else(|| format!("give a number of inches from 0 to {LONGEST_RANGE}"))
}

fn zone(text: &str) -> Result<Part, &'static str> {
    let named = wording::ZONES.into_iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
    named.map(|(_, part)| part).ok_or("give hull, legs or weapons")
}

impl Situation {
    /// Refuses an option that belongs to the other game.
    pub fn suits(&self, game: RulesetId) -> Result<(), Failure> {
        use RulesetId::*;
        let particular = [
            ("--arc", SteelRift, self.arc.is_some()),
            ("--lock-on", SteelRift, self.lock_on),
            ("--spotted", SteelRift, self.spotted),
            ("--smash", SteelRift, self.smash),
            ("--staggered", SteelRift, self.staggered),
            ("--hunkered", SteelRift, self.hunkered),
            ("--dug-in", SteelRift, self.dug_in),
            ("--zone", Dropzone, self.zone.is_some()),
            ("--landed", Dropzone, self.landed),
            ("--close-quarters", Dropzone, self.close_quarters),
        ];
        match particular.into_iter().find(|(_, own, given)| *given && *own != game) {
            Some((option, own, _)) => {
                Err(Failure::Call(format!("{option} is for {own}, and these units are of {game}")))
            }
            None => Ok(()),
        }
    }

    /// Those of the usable weapons, by index and id, that `--weapons` leaves out.
    pub fn held(&self, verb: Verb, usable: Vec<(usize, &Id)>) -> Result<Vec<(usize, Option<UnitId>)>, Problem> {
        let wanted: Vec<Id> = self.weapons.iter().map(|id| Id::new(id)).collect();
        if let Some(id) = wanted.iter().find(|id| usable.iter().all(|(_, own)| own != id)) {
            let ids: Vec<&str> = usable.iter().map(|(_, id)| id.as_str()).collect();
            let has = if ids.is_empty() { "none".into() } else { ids.join(", ") };
            return Err(Problem::new("--weapons", format!("the attacker has no `{id}` to {verb} with; it has {has}")));
        }
        let held = usable.into_iter().filter(|(_, id)| !wanted.is_empty() && !wanted.contains(id));
        Ok(held.map(|(index, _)| (index, None)).collect())
    }
}
