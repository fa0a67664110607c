//! A modifier in words.

use super::{listed, whom};
use crate::RulesetId;
use crate::environment::{Change, Modifier, Quantity, WeaponFilter};

impl Modifier {
    pub(super) fn words(&self, game: RulesetId) -> String {
        let quantity = match self.quantity {
            Quantity::Move => "Move",
            Quantity::Jump => "Jump",
            Quantity::JumpWithoutJets => "The share of a Jump that needs no jets",
            Quantity::Flight => "Flight",
            Quantity::Defence => "The number needed to evade",
            Quantity::RedlineDamageIgnored => "Redline damage ignored each round",
            Quantity::ClearSight => "The distance beyond which a target is Covered",
            Quantity::DiceAgainst => "The pool of an Engage on it",
            Quantity::Blast => "The pool against a Blast's bystanders",
            Quantity::Range => "Range",
            Quantity::Damage => "Damage",
            Quantity::Smash => "Smash",
            Quantity::Evasion => "Evasion",
            Quantity::Accuracy => "The number needed to hit",
            Quantity::Energy => "Energy",
            Quantity::Armour => "Armour",
            Quantity::PassiveSave => "The number needed for a passive save",
            Quantity::RoadBonus => "The Move gained on exceptional terrain",
            Quantity::Search => "A roll to find a hidden objective",
            Quantity::HarnessDice => "The dice for each drop-harness landing condition",
            Quantity::Blaze => "The D3s of damage and collateral tokens added to a building",
            Quantity::Foliage => "Cover from vegetation, as for infantry",
            Quantity::CollapseReach => "The distance at which a collapse hits it",
        };
        let name = |filter: &WeaponFilter| match filter {
            WeaponFilter::Family(family) => format!("{family:?}"),
            WeaponFilter::Named(id) => id.to_string(),
            WeaponFilter::Indirect => "Indirect weapons".into(),
            WeaponFilter::Flame => "Flame weapons".into(),
            WeaponFilter::CloseQuarters => "CQ weapons".into(),
            WeaponFilter::EnergyUpTo(most) => format!("weapons of E{most} or less"),
            WeaponFilter::EnergyOver(least) => format!("weapons of over E{least}"),
        };
        let weapons = if self.weapons.is_empty() {
            String::new()
        } else {
            let defends = matches!(self.quantity, Quantity::Armour | Quantity::PassiveSave);
            format!(" {} {}", if defends { "against" } else { "for" }, listed(self.weapons.iter().map(name), "and"))
        };
        let beyond = self.beyond.map_or(String::new(), |inches| format!(" at over {inches}"));
        let who = if self.who.is_empty() { String::new() } else { format!(", for {}", whom(&self.who, game)) };
        let change = match self.change {
            Change::Add(amount) => format!("+{}", amount.0),
            Change::AddUpTo(amount, most) => format!("+{}, to at most {}", amount.0, most.0),
            Change::Subtract(amount) => format!("-{}", amount.0),
            Change::Times(amount) => format!("× {}", amount.0),
            Change::Set(amount) if self.quantity == Quantity::Foliage => {
                if amount.0 >= 1.0 { "yes" } else { "no" }.into()
            }
            Change::Set(amount) => amount.0.to_string(),
            Change::IfUnlimited(amount) => format!("{}, if it had no limit", amount.0),
            Change::AtLeast(amount) => format!("at least {}", amount.0),
            Change::AtMost(amount) => format!("at most {}", amount.0),
        };
        format!("{quantity}{weapons}{beyond}{who}: {change}.")
    }
}
