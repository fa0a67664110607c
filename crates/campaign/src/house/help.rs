//! What each part of a nation does in a campaign, in words made from the figures.

use super::effects::Changes;
use super::{House, Quantity};
use crate::nation::{Advantage, Category, Disadvantage, Population};
use farside_engine::environment::listed;
use farside_engine::figure::tidy;

impl Quantity {
    fn in_words(self, amount: f64) -> String {
        let (share, plain) = (format!("{:+}%", tidy(amount * 100.0)), format!("{:+}", tidy(amount)));
        match self {
            Self::Fleets => format!("{share} strength in fleet battles"),
            Self::Armies => format!("{share} to the size of each army raised"),
            Self::Militia => format!("{share} militia on its worlds"),
            Self::Income => format!("{share} income"),
            Self::Speed => format!("{share} sailing speed"),
            Self::Refits => format!("{share} to the price of a refit"),
            Self::Blame => format!("{share} infamy for what it does"),
            Self::Research => format!("{share} a turn to the fleet strength that research brings"),
            Self::Curb => format!("{share} fleet strength over its own worlds"),
            Self::Goodwill => format!("{plain} goodwill a turn for its envoy"),
            Self::Regard => format!("{plain} regard from other nations"),
            Self::Loathing => format!("{:+} regard between it and any transhuman nation", tidy(-amount)),
            Self::Strangeness => "the enmity of any nation that loathes the transhuman".into(),
            Self::Spying => format!("{share} to its spies' chances"),
            Self::Security => format!("{:+}% to foreign spies' chances", tidy(-amount * 100.0)),
            Self::Treasure => format!("a {}% chance of treasure each turn", tidy(amount * 100.0)),
            Self::Unrest => format!("{plain} turns of unrest for whoever conquers one of its worlds"),
        }
    }
}

fn in_words<'a>(changes: impl IntoIterator<Item = &'a Changes>, sign: f64) -> String {
    listed(changes.into_iter().flatten().map(|(quantity, amount)| quantity.in_words(amount * sign)), "and")
}

impl House {
    pub fn help_for_population(&self, population: Population) -> String {
        let aim = self.destiny.aims[population as usize];
        format!("In a campaign of six nations its aim is {aim} destiny. Whoever is furthest past their aim wins.")
    }

    pub fn help_for_category(&self, category: Category) -> String {
        let (effects, economy, outposts) = (&self.effects, &self.economy, &self.outposts);
        let ranks = |changes| format!("Each rank above average gives {}.", in_words([changes], 1.0));
        match category {
            Category::Advantages => "Each advantage says what it does.".into(),
            Category::Infrastructure => {
                format!("Each turn it earns {}% of its construction.", tidy(economy.income_per_construction * 100.0))
            }
            Category::Growth => format!(
                "Once a turn it may build works, which add {} construction, for {} times its growth factor. Every {} \
                 works are a point of destiny.",
                economy.works_construction, economy.works_price, self.destiny.works_per_point
            ),
            Category::MilitarySize => format!(
                "Its starting forces. Points that it has not spent become warships. It starts with one battalion, and \
                 another for each {} points.",
                self.ground.points_per_starting_army
            ),
            Category::MilitarySupport => {
                "Forces past its support double all its prices. The worlds and stations that it holds add more.".into()
            }
            Category::MilitaryQuality => ranks(&effects.military_quality),
            Category::Superweapons => format!(
                "A superweapon fights at {} times its list price, and {} times that against the tier that it beats.",
                self.fleets.superweapon_strength, self.fleets.superweapon_against_prey
            ),
            Category::Espionage => ranks(&effects.espionage),
            Category::Advancement => ranks(&effects.advancement()),
            Category::Ftl => {
                "Jumpships reach Tyche in a turn, and found outposts at the stars that they can reach.".into()
            }
            Category::Outsystem => format!(
                "It starts with an outpost of its rank, and can build them one level higher. A station is {} destiny, \
                 and a colony {}.",
                outposts.destiny[1], outposts.destiny[2]
            ),
        }
    }

    pub fn help_for_advantage(&self, advantage: &Advantage) -> String {
        let listed = self.effects.advantages.iter().filter(|(of, _)| of == advantage).map(|(_, changes)| changes);
        let field = if let Advantage::Superior(field) = advantage { Some(self.effects.field(field)) } else { None };
        in_play(in_words(listed.chain(field), 1.0))
    }

    pub fn help_for_disadvantage(&self, flaw: &Disadvantage) -> String {
        let listed = self.effects.disadvantages.iter().filter(|(of, _)| of == flaw).map(|(_, changes)| changes);
        in_play(match flaw {
            Disadvantage::Inferior(field) => in_words([self.effects.field(field)], -1.0),
            _ => in_words(listed, 1.0),
        })
    }
}

/// Those that change no quantity are the ones about superweapons' slots, whose effect is the source's own.
fn in_play(effects: String) -> String {
    if effects.is_empty() {
        "In a campaign this holds for all that it builds, too.".into()
    } else {
        format!("In a campaign: {effects}.")
    }
}
