//! Why a nation is illegal.

use super::{Advantage, Category, Disadvantage, Fleet, Nation, Superweapon};
use crate::space::Star;
use farside_engine::environment::listed;
use farside_engine::figure::tidy;
use farside_engine::id::{Id, misnamed};
use farside_engine::limits::{LONGEST_BLURB, too_long};

pub const MOST_CHOSEN_DISADVANTAGES: usize = 3;
pub const MOST_FLEETS: usize = 24;
pub const MOST_SUPERWEAPONS: usize = 64;
/// On one superweapon, and as many deficiencies.
pub const MOST_ABILITIES: usize = 12;
/// Entries past this many in one list are not looked at. No legal list is so long.
const MOST_CHECKED: usize = 100;

const TECHNICAL: [Category; 3] = [Category::Advancement, Category::Ftl, Category::Superweapons];

/// The part of a charter that is at fault, with its index in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Name,
    Blurb,
    Home,
    Points,
    Advantage(usize),
    Disadvantage(usize),
    Superscience,
    Superweapon(usize),
    Fleet(usize),
    Post(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub part: Part,
    pub cause: String,
}

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn note(&mut self, part: Part, causes: impl IntoIterator<Item = String>) {
        self.0.extend(causes.into_iter().map(|cause| Flaw { part, cause }));
    }

    /// Checks each entry of a list, which is given those before it.
    fn each<T>(&mut self, list: &[T], part: fn(usize) -> Part, check: impl Fn(&T, &[T]) -> Vec<Option<String>>) {
        for (index, entry) in list.iter().enumerate().take(MOST_CHECKED) {
            self.note(part(index), check(entry, &list[..index]).into_iter().flatten());
        }
    }
}

fn twice<T: PartialEq + std::fmt::Display>(entry: &T, earlier: &[T]) -> Option<String> {
    earlier.contains(entry).then(|| format!("{entry} is listed twice"))
}

fn badly_named(what: &str, name: &str) -> Option<String> {
    misnamed(name).map(|cause| format!("{what}: {cause}"))
}

impl Nation {
    /// All of them, in the order of a file.
    pub fn flaws(&self) -> Vec<Flaw> {
        let (charter, mut flaws) = (self.charter(), Flaws::default());
        flaws.note(Part::Name, misnamed(&charter.name));
        flaws.note(Part::Blurb, too_long(&charter.blurb, LONGEST_BLURB));
        let lacking = self.forced_disadvantage().filter(|it| !charter.hellhole && !charter.disadvantages.contains(it));
        let cause = |it| format!("a nation with no large body, as at {}, must take {it:?}", charter.home.id());
        flaws.note(Part::Home, lacking.map(cause));
        let over = || format!("it spends {} points, and its budget is {}", self.spent(), self.budget());
        flaws.note(Part::Points, (self.points_left() < 0).then(over));
        flaws.each(&charter.advantages, Part::Advantage, |advantage, earlier| {
            vec![
                self.one_advantage_too_many(earlier.len()),
                twice(advantage, earlier),
                self.bar_to_advantage(advantage),
            ]
        });
        flaws.each(&charter.disadvantages, Part::Disadvantage, |it, earlier| {
            vec![self.not_for_choosing(it, earlier.len()), twice(it, earlier), self.bar_to_disadvantage(it)]
        });
        let idle = charter.superscience.is_some() && !self.has(&Advantage::Superscience);
        flaws.note(Part::Superscience, idle.then(|| "only a nation with Superscience has this choice".into()));
        flaws.each(&charter.superweapons, Part::Superweapon, |it, earlier| self.superweapon_flaws(it, earlier.len()));
        flaws.each(&charter.fleets, Part::Fleet, |fleet, earlier| self.fleet_flaws(fleet, earlier));
        flaws.each(&charter.posts, Part::Post, |star, earlier| vec![twice(star, earlier), self.bar_to_post(*star)]);
        if self.reserve() < -1e-9 {
            let (cost, points) = (tidy(self.forces_cost()), self.military_points());
            let lists = [(charter.fleets.len(), Part::Fleet(0)), (charter.superweapons.len(), Part::Superweapon(0))];
            let part = lists.into_iter().find(|(length, _)| *length > 0).map_or(Part::Post(0), |(_, part)| part);
            flaws.note(part, [format!("its forces cost {cost} military points, and it has {points}")]);
        }
        flaws.0
    }

    /// What is legal, but probably not meant.
    pub fn notices(&self) -> Vec<String> {
        let points = |count: u32| format!("{count} {}", if count == 1 { "point is" } else { "points are" });
        let unspent = u32::try_from(self.points_left()).ok().filter(|left| *left > 0);
        let wasted = Category::ALL.into_iter().filter(|category| self.standing(*category).wasted > 0);
        let wasted = wasted.map(|it| format!("{} wasted in {}", points(self.standing(it).wasted), it.name()));
        let (taken, paid) = (self.charter().advantages.len(), self.rank(Category::Advantages) as usize);
        let untaken =
            (taken < paid).then(|| format!("it has paid for {}, and takes {taken}", self.gives(Category::Advantages)));
        let factor = self.upkeep().price_factor();
        let strained = (factor > 1.0).then(|| format!("its forces are over its support, so all prices are x{factor}"));
        let unspent = unspent.map(|left| format!("{} not spent", points(left)));
        unspent.into_iter().chain(wasted).chain(untaken).chain(strained).collect()
    }

    /// Why it cannot have that, whatever else it has paid for.
    pub fn bar_to_advantage(&self, advantage: &Advantage) -> Option<String> {
        let Advantage::Superior(field) = advantage else { return None };
        let ahead = self.is_top(Category::Advancement);
        badly_named("a field", field.as_str()).or(ahead.then(|| "Superior cannot go with advancement rank 2".into()))
    }

    /// Why it cannot have that, whether chosen or drawn.
    pub fn bar_to_disadvantage(&self, disadvantage: &Disadvantage) -> Option<String> {
        match disadvantage {
            Disadvantage::AllChildrenLeftBehind => {
                let tops: Vec<_> = TECHNICAL.into_iter().filter(|it| self.is_top(*it)).map(Category::id).collect();
                let cause = || format!("{disadvantage:?} cannot go with the top rank of {}", listed(&tops, "or"));
                (!tops.is_empty()).then(cause)
            }
            Disadvantage::Inferior(_) if self.rank(Category::Advancement) == 0 => {
                Some("Inferior cannot go with advancement rank 0".into())
            }
            Disadvantage::Inferior(field) if self.has(&Advantage::Superior(field.clone())) => {
                Some(format!("it cannot be both Superior and Inferior in {field}"))
            }
            Disadvantage::Inferior(field) => badly_named("a field", field.as_str()),
            _ => None,
        }
    }

    pub fn bar_to_post(&self, star: Star) -> Option<String> {
        match star {
            Star::SOL => Some("Sol needs no fuelling post".into()),
            _ => (self.rank(Category::Outsystem) < 1).then(|| format!("a post at {star} needs outsystem rank 1")),
        }
    }

    fn is_top(&self, category: Category) -> bool {
        category.top_rank() == Some(self.rank(category))
    }

    fn one_advantage_too_many(&self, earlier: usize) -> Option<String> {
        let (taken, rank) = (self.charter().advantages.len(), self.rank(Category::Advantages));
        (earlier == rank as usize)
            .then(|| format!("its points pay for {}, and it takes {taken}", self.gives(Category::Advantages)))
    }

    fn not_for_choosing(&self, disadvantage: &Disadvantage, earlier: usize) -> Option<String> {
        if self.charter().hellhole {
            let free_choice = self.forced_disadvantage().as_ref() != Some(disadvantage);
            return free_choice
                .then(|| format!("a hellhole's disadvantages are all drawn, so it cannot choose {disadvantage}"));
        }
        (earlier == MOST_CHOSEN_DISADVANTAGES).then(|| {
            format!("it may choose {MOST_CHOSEN_DISADVANTAGES} disadvantages; `hellhole: true` asks for rank 4")
        })
    }

    fn superweapon_flaws(&self, weapon: &Superweapon, earlier: usize) -> Vec<Option<String>> {
        let Superweapon { name, tier, abilities, deficiencies } = weapon;
        let arsenal = self.arsenal();
        let unless = |broken: bool, rule: &str| broken.then(|| format!("{name}: {rule}"));
        let crowded = abilities.len().max(deficiencies.len()) > MOST_ABILITIES;
        let repeated =
            |(index, it): (usize, &String)| deficiencies[..index].iter().any(|old| Id::new(old) == Id::new(it));
        vec![
            badly_named("a superweapon", name),
            (earlier == MOST_SUPERWEAPONS).then(|| format!("the limit is {MOST_SUPERWEAPONS} superweapons")),
            unless(arsenal.allows(earlier) && !arsenal.allows(earlier + 1), "rank 0 allows only one superweapon, ever"),
            unless(crowded, &format!("the limit is {MOST_ABILITIES} abilities, and as many deficiencies")),
            abilities.iter().chain(deficiencies).find_map(|word| badly_named("an ability or a deficiency", word)),
            unless(!crowded && deficiencies.iter().enumerate().any(repeated), "a deficiency is listed twice"),
            unless(weapon.jumps() && tier.jump_drive().is_none(), "a Tactical one cannot jump, and must be carried"),
            unless(weapon.jumps_too_soon(), "a National one's ftl cannot be among its first two abilities"),
            unless(weapon.jumps() && weapon.is_planetbound(), "it cannot both jump and be planetbound"),
            unless(weapon.jumps() && self.rank(Category::Ftl) == 0, "a jump drive needs ftl rank 1"),
        ]
    }

    fn fleet_flaws(&self, Fleet { name, ships }: &Fleet, earlier: &[Fleet]) -> Vec<Option<String>> {
        let jumpless = ships.iter().any(|(ship, count)| *count > 0 && !self.can_build(*ship));
        vec![
            badly_named("a fleet", name),
            (earlier.len() == MOST_FLEETS).then(|| format!("the limit is {MOST_FLEETS} fleets")),
            earlier
                .iter()
                .any(|old| Id::new(&old.name) == Id::new(name))
                .then(|| format!("two fleets are called {name}")),
            ships.values().all(|count| *count == 0).then(|| format!("{name} has no ships")),
            jumpless.then(|| format!("{name} has jumpships, which need ftl rank 1")),
        ]
    }
}
