//! Whom a rule is about and what it does to them, in the terms of either game.

use super::listed;
use crate::RulesetId::{self, Dropzone, SteelRift};
use crate::dice::Expression;
use crate::environment::{Effect, Filter, Harm, Need, Tag, Way};

impl Filter {
    /// It follows "a unit that".
    fn words(self, game: RulesetId) -> String {
        let dropzone = game == Dropzone;
        let (Self::Is(tag) | Self::Not(tag)) = self;
        let what = match (tag, self == Self::Is(tag)) {
            (Tag::Unarmored, true) if dropzone => return "has Armour 9 or less, or has lost DP".into(),
            (Tag::Unarmored, false) if dropzone => return "has Armour over 9 and all its DP".into(),
            (Tag::LightlyArmored, true) if dropzone => return "has Armour 9 or less".into(),
            (Tag::LightlyArmored, false) if dropzone => return "has Armour over 9".into(),
            (Tag::Unarmored, true) => return "has no Armor left".into(),
            (Tag::Unarmored, false) => return "still has Armor".into(),
            (Tag::Flying, false) => return "is on the ground".into(),
            (Tag::Sunlit, false) => return "is in shade".into(),
            (Tag::OffTable, false) => return "comes on to the table".into(),
            (Tag::Walker, _) => "an HE-V or an Ultra-Light",
            (Tag::Hev, _) => "an HE-V",
            (Tag::Light, _) => "a Light HE-V",
            (Tag::Medium, _) => "a Medium HE-V",
            (Tag::Heavy, _) => "a Heavy HE-V",
            (Tag::UltraHeavy, _) => "an Ultra-Heavy HE-V",
            (Tag::Infantry, _) => "infantry",
            (Tag::Flying, _) => "in the air",
            (Tag::Aircraft, _) => "an aircraft",
            (Tag::Fast, _) => "Fast",
            (Tag::Skimmer, _) => "a skimmer",
            (Tag::Behemoth, _) => "a behemoth",
            (Tag::Fauna, _) => "fauna",
            (Tag::Garrisoned, _) => "in a building",
            (Tag::OffTable, _) => "off the table",
            (Tag::LightlyArmored, _) => "infantry or a light vehicle",
            (Tag::Redlined, _) => "Redlined",
            (Tag::Sunlit, _) => "in the sun",
            (Tag::Elevated, _) => "on high ground",
            (Tag::Sheltered, _) => "in rough ground or cover",
            (Tag::Inside, _) => "under a marker",
            (Tag::Afflicted, _) => "affected",
        };
        format!("is {}{what}", if self == Self::Is(tag) { "" } else { "not " })
    }
}

/// "a unit", or "a unit that is on the ground".
pub fn whom(who: &[Filter], game: RulesetId) -> String {
    let needless = |filter: &&Filter| game == SteelRift && matches!(filter, Filter::Not(Tag::Garrisoned | Tag::Fauna));
    let who: Vec<String> = who.iter().filter(|filter| !needless(filter)).map(|filter| filter.words(game)).collect();
    if who.is_empty() { "a unit".into() } else { format!("a unit that {}", listed(who, "and")) }
}

pub(super) fn effects(effects: &[Effect], game: RulesetId) -> String {
    let runs = effects.chunk_by(|a, b| a.who == b.who);
    runs.map(|run| format!("{} {}", whom(&run[0].who, game), Harm::all(run.iter().map(|effect| &effect.what), game)))
        .collect::<Vec<_>>()
        .join("; ")
}

fn hits(energy: u8, times: Expression, devastator: u8) -> String {
    let devastator = if devastator > 1 { format!(" with Devastator-{devastator}") } else { String::new() };
    if times == Harm::once() {
        format!("takes an E{energy} hit{devastator}")
    } else {
        format!("takes {times} E{energy} hits{devastator}")
    }
}

impl Harm {
    /// Several, one after another.
    pub fn all<'a>(harms: impl IntoIterator<Item = &'a Self>, game: RulesetId) -> String {
        listed(harms.into_iter().map(|harm| harm.words(game)), "and")
    }

    /// It follows a unit's name.
    pub fn words(&self, game: RulesetId) -> String {
        match (self, game) {
            (Self::Damage(amount) | Self::Structure(amount), Dropzone) => format!("loses {amount} DP"),
            (Self::Damage(amount), SteelRift) => format!("takes {amount} damage"),
            (Self::Structure(amount), SteelRift) => format!("loses {amount} Structure"),
            (&Self::Attack { pool, ap, .. }, Dropzone) => hits(Self::energy_of(pool, ap), Self::once(), 1),
            (Self::Attack { pool, ap, kinetic }, SteelRift) => {
                let ap = if *ap > 0 { format!(", AP {ap}") } else { String::new() };
                format!("is attacked with a pool of {pool}{ap}{}", if *kinetic { ", Kinetic" } else { "" })
            }
            (&Self::Hit { energy, times, devastator }, Dropzone) => hits(energy, times, devastator),
            (&Self::Hit { energy, times, devastator }, SteelRift) => {
                let times = if times == Self::once() { String::new() } else { format!(" {times} times") };
                format!("is attacked{times} with a pool of {}", Self::pool_of(energy).saturating_mul(devastator))
            }
            (Self::Repair(amount), SteelRift) => format!("gets {amount} Armor back"),
            (Self::Repair(amount), Dropzone) => format!("gets {amount} DP back"),
            (Self::Redline | Self::LastingRedline, Dropzone) => {
                "has a +1 accuracy penalty in its next activation".into()
            }
            (Self::Redline, SteelRift) => "is Redlined".into(),
            (Self::LastingRedline, SteelRift) => "is Redlined until its next activation ends".into(),
            (Self::Stagger, SteelRift) => "is Staggered".into(),
            (Self::Stagger, Dropzone) => "has one action in its next activation".into(),
            (Self::Afflict, _) => "is affected until its next activation ends".into(),
            (Self::Push { distance, way }, _) => {
                let way = match way {
                    Way::Away => "straight away",
                    Way::Toward => "towards the middle",
                    Way::Onward => "along",
                    Way::Random => "a random way",
                };
                format!("is thrown {distance} in {way}")
            }
            (Self::FlightTest, SteelRift) => "loses each model that rolls 2 on 2d6".into(),
            (Self::FlightTest, Dropzone) => "crashes if it rolls 2 on 2d6, or 3 if it is Fast".into(),
            (Self::Halt, _) => "stops".into(),
            (Self::Destroy, _) => "is destroyed".into(),
            (Self::Overwhelm, SteelRift) => "is thrown or destroyed".into(),
            (Self::Overwhelm, Dropzone) => "is destroyed (unless a behemoth)".into(),
            (Self::Fall, _) => "falls and is destroyed".into(),
            (Self::Roll(entries), _) => {
                listed(entries.iter().map(|(face, harm)| format!("{} on {}+", harm.words(game), face.0)), "and")
            }
            (Self::Save { on, otherwise }, _) => {
                format!("{} unless it rolls {}", Self::all(otherwise, game), on.words(game))
            }
        }
    }
}

impl Need {
    fn words(&self, game: RulesetId) -> String {
        match self {
            Self::Face(face) => format!("{}+", face.0),
            Self::Defence => if game == Dropzone { "4+" } else { "its Defence" }.into(),
            Self::ByTemperature(steps) => {
                let step = |(from, need): &(_, u8)| {
                    if *need > 6 { format!("no roll from {from}") } else { format!("{need}+ from {from}") }
                };
                format!("for the temperature ({})", steps.iter().map(step).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
