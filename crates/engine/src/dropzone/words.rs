//! What each special rule is called, and what it does.

use super::profile::{Lair, Special, Trait, Weapon};
use crate::environment::listed;

type Words = (String, String);

fn named(name: impl Into<String>, meaning: impl Into<String>) -> Words {
    (name.into(), meaning.into())
}

impl Special {
    pub fn words(self) -> Words {
        match self {
            Self::Fast(least) => named(
                "Fast",
                format!(
                    "It must fly straight ahead at least {least} in each activation, then may turn 90°. It never lands."
                ),
            ),
            Self::Hop(far) => named(
                format!("Hop {}", far.0),
                "It may move that far as an aircraft does. AA may fire on it, against Armour 11.",
            ),
            Self::Resilient => named("Resilient", "It takes no criticals."),
            Self::Large => named("Large", "It is never hull down."),
            Self::Wide => named("Wide", "Its models may be twice as far apart."),
            Self::Dodge(need) => {
                named(format!("Dodge {need}+"), "An extra save at close quarters, and against collateral damage.")
            }
            Self::Infiltrate(far) => named(
                format!("Infiltrate {}", far.0),
                "It deploys up to that far from its own edge, in a building if it likes.",
            ),
            Self::RapidInsertion(far) => named(
                format!("Rapid Insertion {}", far.0),
                "It can leave a transport that has not landed, and that has flown that much further than usual.",
            ),
            Self::Scout => named("Scout", "Friendly Indirect weapons may use its sight."),
            Self::Fauna(lair) => {
                let place = match lair {
                    Lair::CentreLine => "on the centre line",
                    Lair::Burrow => "anywhere in the open",
                    Lair::Garrison => "on the centre line, or in any building",
                };
                named("Fauna", format!("It appears {place}, acts last, and attacks whatever is nearest."))
            }
            Self::Tame => named("Tame", "It leaves its own side alone."),
        }
    }
}

impl Trait {
    pub fn words(self) -> Words {
        match self {
            Self::CloseQuarters => named("CQ", "It hits without a roll, but only a squad in the same building."),
            Self::Area => named(
                "Area",
                "A hit strikes all under a 4 in template, infantry d6 times. A miss on 2+ strikes the target at 2 less Energy.",
            ),
            Self::Devastator(damage, against) => named(
                format!("Devastator-{damage} ({against:?})"),
                format!("Against that type a hit does {damage} damage, and a critical twice that."),
            ),
            Self::Flame => named(
                "Flame",
                "It ignores soft cover, body cover and evasion, reaches the centre of a building, and sets scenery alight.",
            ),
            Self::Indirect => named("Indirect", "It may use a Scout's sight, or fire with none on 5+."),
            Self::Cover(shelter) => named(format!("Cover ({shelter:?})"), "It ignores that cover."),
            Self::Focus(more) => {
                named(format!("Focus-{more}"), format!("Each hit that is given up adds {more} Energy to another."))
            }
            Self::AntiAir(cut) => named(
                format!("AA-{cut}"),
                format!("It can fire at aircraft, in its own turn or as they fly by, and cuts evasion by {cut}."),
            ),
            Self::Reduced(less) => named(
                format!("Reduced-{less}"),
                format!(
                    "It has {less} fewer shots for each DP lost. Its shots may merge into one of up to Energy 9, which is AA within 6 in."
                ),
            ),
            Self::Penetrative => named("Penetrative", "A damage roll of 6 always damages."),
            Self::Destroyer(need) => {
                named(format!("Destroyer {need}+"), "A roll of that to hit is a critical, with no damage roll.")
            }
            Self::Strafe(times) => {
                named(format!("Strafe-{times}"), "It fires that many times, at targets within 3 in of each other.")
            }
            Self::Alt(group) => named(format!("Alt-{group}"), "Only one weapon with this number fires in a round."),
            Self::Limited(uses) => named(format!("Limited-{uses}"), "It fires only that many times in a game."),
            Self::Articulated => named("Articulated", "It sees from 1 in above the hull."),
            Self::Structural => named("Structural", "It cannot be crippled."),
        }
    }
}

impl Weapon {
    /// Its M&F and its arcs, if it has any.
    pub fn limits(&self) -> impl Iterator<Item = Words> {
        let still = self.move_and_fire.map(|most| {
            named(format!("M&F {}", most.0), format!("It cannot fire if the squad moves more than {most}."))
        });
        let arcs = (!self.arcs.is_empty()).then(|| {
            let names = || self.arcs.iter().map(|arc| format!("{arc:?}"));
            let letters = self.arcs.iter().map(|arc| ["F", "S(Left)", "S(Right)", "R"][*arc as usize]);
            named(
                letters.collect::<Vec<_>>().join("/").replace("S(Left)/S(Right)", "S"),
                format!("It fires only to the {}.", listed(names(), "and").to_lowercase()),
            )
        });
        still.into_iter().chain(arcs)
    }
}
