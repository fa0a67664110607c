//! Which game a rule is for, and the figures by which each game reads the other's attacks.

use super::{Filter, Harm, Modifier, Quantity, Rule, Tag, WeaponFilter};
use crate::RulesetId::{self, Dropzone, SteelRift};

/// The Energy of an attack with no dice.
const ENERGY_OF_NO_DICE: u8 = 6;

impl Harm {
    /// The Energy of the one hit that Dropzone Commander reads an attack as.
    pub fn energy_of(pool: u8, ap: u8) -> u8 {
        pool.saturating_add(ap).saturating_add(ENERGY_OF_NO_DICE)
    }

    /// The pool of the attack that Steel Rift reads a hit as, before any Devastator multiplies it.
    pub fn pool_of(energy: u8) -> u8 {
        energy.saturating_sub(ENERGY_OF_NO_DICE).max(1)
    }

    /// What a unit with those tags must roll on 2d6 to pass a `FlightTest`.
    pub fn flight_test_need(tags: &[Tag]) -> u8 {
        if tags.contains(&Tag::Fast) { 4 } else { 3 }
    }
}

impl Quantity {
    /// None for one that both games have.
    pub fn game(self) -> Option<RulesetId> {
        use Quantity::*;
        match self {
            Move | Range => None,
            Jump | JumpWithoutJets | Flight | Defence | RedlineDamageIgnored | ClearSight | DiceAgainst | Blast
            | Damage | Smash => Some(SteelRift),
            Evasion | Accuracy | Energy | Armour | PassiveSave | RoadBonus | Search | HarnessDice | Blaze | Foliage
            | CollapseReach => Some(Dropzone),
        }
    }
}

impl Modifier {
    /// Whether it names a quantity, a unit or a weapon that only Dropzone Commander has.
    fn speaks_dropzone(&self) -> bool {
        use Tag::*;
        let unit = |(Filter::Is(tag) | Filter::Not(tag)): &Filter| {
            matches!(tag, Fast | Skimmer | Behemoth | Fauna | Garrisoned)
        };
        let weapon = |filter: &WeaponFilter| !matches!(filter, WeaponFilter::Family(_) | WeaponFilter::Named(_));
        self.quantity.game() == Some(Dropzone) || self.who.iter().any(unit) || self.weapons.iter().any(weapon)
    }
}

impl Rule {
    /// The only game that it can be played in. None for one that both can read: a hazard, or hazardous ground.
    pub fn game(&self) -> Option<RulesetId> {
        let only_harms = self.modifiers.is_empty()
            && self.bars.is_empty()
            && self.disables.is_empty()
            && self.exposure.is_none()
            && self.mines_hold_on.is_none();
        let implied = if self.modifiers.iter().any(Modifier::speaks_dropzone) { Dropzone } else { SteelRift };
        self.ruleset.or((!only_harms).then_some(implied))
    }

    pub fn suits(&self, game: RulesetId) -> bool {
        self.game().is_none_or(|own| own == game)
    }

    /// The game in whose terms it is written.
    pub fn home(&self) -> RulesetId {
        let hits = self.harms().any(|harm| matches!(harm, Harm::Hit { .. } | Harm::FlightTest | Harm::Overwhelm));
        self.game().unwrap_or(if hits { Dropzone } else { SteelRift })
    }

    /// Why it cannot be played in a game, if it cannot.
    pub fn refusal_in(&self, game: RulesetId) -> Option<String> {
        let own = self.game().filter(|own| *own != game)?;
        let nearest = self.nearest.as_ref().map_or(String::new(), |id| format!("; the nearest match there is `{id}`"));
        Some(format!("`{}` is a modifier of {own}, and cannot be played in {game}{nearest}", self.id))
    }
}
