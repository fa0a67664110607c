//! All that follows from a charter.

use super::category::growth_factor;
use super::{
    Advantage, Arsenal, Category, Charter, Disadvantage, FUELLING_POST_COST, MOST_CHOSEN_DISADVANTAGES, Ship,
    SlotChoice, Slots, Standing, Superweapon, Upkeep, loadout::built_at, superweapon::price_percent,
};
use crate::space::{DriveClass, Place};
use serde::{Deserialize, Serialize};

const HELLHOLE_RANK: u32 = 4;

/// A charter with its ranks worked out and its disadvantages drawn. It is legal if it has no [`Self::flaws`], as is
/// any that was read from a file. It is stored as its charter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Charter", into = "Charter")]
pub struct Nation {
    charter: Charter,
    standings: [Standing; Category::ALL.len()],
    drawn: Vec<Disadvantage>,
}

impl From<Charter> for Nation {
    fn from(charter: Charter) -> Self {
        let points = |category| i32::from(charter.points[category]) + charter.population.modifier(category);
        let standings = Category::ALL.map(|category| category.standing(points(category)));
        let undrawn = Self { charter, standings, drawn: Vec::new() };
        Self { drawn: undrawn.draw(), ..undrawn }
    }
}

impl From<Nation> for Charter {
    fn from(nation: Nation) -> Self {
        nation.charter
    }
}

impl Nation {
    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn name(&self) -> &str {
        &self.charter.name
    }

    pub fn home(&self) -> Place {
        self.charter.home
    }

    pub fn standing(&self, category: Category) -> Standing {
        self.standings[category as usize]
    }

    pub fn rank(&self, category: Category) -> i32 {
        self.standing(category).rank
    }

    /// What its rank gives, in a few words.
    pub fn gives(&self, category: Category) -> String {
        category.gives(self.rank(category), self.charter.population.bonus(category))
    }

    /// Also the points that its disadvantages return.
    pub fn disadvantage_rank(&self) -> u32 {
        let chosen = self.charter.disadvantages.len().min(MOST_CHOSEN_DISADVANTAGES);
        if self.charter.hellhole { HELLHOLE_RANK } else { chosen as u32 }
    }

    pub fn budget(&self) -> u32 {
        self.charter.population.points() + self.disadvantage_rank()
    }

    pub fn spent(&self) -> u32 {
        Category::ALL.into_iter().map(|category| u32::from(self.charter.points[category])).sum()
    }

    /// Below 0 when it is over its budget.
    pub fn points_left(&self) -> i32 {
        self.budget() as i32 - self.spent() as i32
    }

    pub fn wasted(&self) -> u32 {
        self.standings.iter().map(|standing| standing.wasted).sum()
    }

    fn amount(&self, category: Category) -> u32 {
        category.amount(self.rank(category)) + self.charter.population.bonus(category)
    }

    pub fn construction(&self) -> u32 {
        self.amount(Category::Infrastructure)
    }

    pub fn military_points(&self) -> u32 {
        self.amount(Category::MilitarySize)
    }

    pub fn military_support(&self) -> u32 {
        self.amount(Category::MilitarySupport)
    }

    /// What the cost of new infrastructure is multiplied by: from 1 to 8.
    pub fn growth_factor(&self) -> u32 {
        growth_factor(self.rank(Category::Growth))
    }

    pub fn has(&self, advantage: &Advantage) -> bool {
        self.charter.advantages.contains(advantage)
    }

    pub fn suffers(&self, disadvantage: &Disadvantage) -> bool {
        self.disadvantages().any(|own| own == disadvantage)
    }

    /// Those chosen, then those drawn.
    pub fn disadvantages(&self) -> impl Iterator<Item = &Disadvantage> {
        self.charter.disadvantages.iter().chain(&self.drawn)
    }

    pub fn drawn(&self) -> &[Disadvantage] {
        &self.drawn
    }

    /// The class of its own ships of that kind, if they can jump.
    pub fn drive(&self, ship: Ship) -> Option<DriveClass> {
        built_at(ship.hold()?.class, self.rank(Category::Ftl))
    }

    pub fn drive_of(&self, weapon: &Superweapon) -> Option<DriveClass> {
        built_at(weapon.tier.jump_drive().filter(|_| weapon.jumps())?.0, self.rank(Category::Ftl))
    }

    pub fn can_build(&self, ship: Ship) -> bool {
        ship.hold().is_none() || self.drive(ship).is_some()
    }

    /// What the price of anything but a superweapon is multiplied by, before upkeep is counted.
    pub fn conventional_factor(&self) -> u32 {
        conventional_factor(self.suffers(&Disadvantage::VerySuperWeapons))
    }

    /// As [`Self::conventional_factor`], for its starting forces. These are bought before any disadvantage is drawn.
    pub fn starting_factor(&self) -> u32 {
        conventional_factor(self.charter.disadvantages.contains(&Disadvantage::VerySuperWeapons))
    }

    pub fn arsenal(&self) -> Arsenal {
        let slots = self.slots_before_superscience();
        Arsenal {
            slots: self.slot_choice().map_or(slots, |choice| slots.with(choice)),
            price_percent: price_percent(self.rank(Category::Superweapons)),
        }
    }

    /// What Superscience does for it, if it has that.
    pub fn slot_choice(&self) -> Option<SlotChoice> {
        let tiers = || self.charter.superweapons.iter().map(|weapon| weapon.tier);
        let lacking = |choice: &SlotChoice| self.slots_before_superscience().with(*choice).lacking(tiers());
        let best = || SlotChoice::ALL.into_iter().min_by_key(lacking);
        self.has(&Advantage::Superscience).then(|| self.charter.superscience.or_else(best))?
    }

    fn slots_before_superscience(&self) -> Slots {
        let slots = Slots::of_rank(self.rank(Category::Superweapons));
        if self.suffers(&Disadvantage::VerySuperWeapons) { slots.with_one_more_of_each() } else { slots }
    }

    /// Of those that it starts with.
    pub fn superweapon_cost(&self) -> f64 {
        self.arsenal().upkeep(&self.charter.superweapons)
    }

    /// Its starting fleets and fuelling posts, at list prices.
    fn conventional_points(&self) -> f64 {
        let posts = self.charter.posts.len() as f64 * f64::from(FUELLING_POST_COST);
        self.charter.fleets.iter().fold(posts, |sum, fleet| sum + f64::from(fleet.points()))
    }

    /// The military points that its starting forces cost.
    pub fn forces_cost(&self) -> f64 {
        self.conventional_points() * f64::from(self.starting_factor()) + self.superweapon_cost()
    }

    /// The military points that are left after them.
    pub fn reserve(&self) -> f64 {
        f64::from(self.military_points()) - self.forces_cost()
    }

    /// Of its starting forces.
    pub fn upkeep(&self) -> Upkeep {
        Upkeep { forces: self.conventional_points() + self.superweapon_cost(), support: self.military_support().into() }
    }
}

fn conventional_factor(very_super_weapons: bool) -> u32 {
    if very_super_weapons { 2 } else { 1 }
}
