//! A force list that remembers what has happened to each of its units.

use super::{call_signs::call_signs, rules_on};
use crate::space::World;
use farside_ai::{random_army, random_force};
use farside_engine::environment::{Rule, Tag};
use farside_engine::files::{Options, UnitCatalog, catalog, firing_range};
use farside_engine::game::{BySide, Concern, Health};
use farside_engine::lists::{Design, Force};
use farside_engine::{RulesetId, dropzone, steel_rift};
use serde::{Deserialize, Serialize};

/// How many lists are drawn in search of one that is legal, and that the world does not doom.
const DRAWS: u64 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    pub(super) list: List,
    pub units: Vec<Veteran>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum List {
    SteelRift(Vec<steel_rift::Design>),
    Dropzone(Vec<dropzone::Squad>),
}

/// One unit, between battles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Veteran {
    pub name: String,
    /// "Heavy HE-V", say.
    pub kind: String,
    pub models: Vec<Body>,
    /// Enemy models that it has destroyed.
    pub kills: u32,
    /// Its line of the list.
    pub(super) design: usize,
    tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// In tons or in points, as its game counts.
    pub cost: f64,
    pub full: Health,
    /// With no Structure, it is lost.
    pub left: Health,
}

impl Body {
    pub fn is_lost(self) -> bool {
        self.left.structure == 0
    }

    /// A damaged model still has its guns, so it keeps half of its worth until it is lost.
    fn worth(self) -> f64 {
        let share = f64::from(self.left.total()) / f64::from(self.full.total().max(1));
        if self.is_lost() { 0.0 } else { self.cost * (1.0 + share.min(1.0)) / 2.0 }
    }
}

impl Veteran {
    pub fn is_lost(&self) -> bool {
        self.models.iter().all(|model| model.is_lost())
    }

    pub fn is_barred(&self, rules: &[Rule]) -> bool {
        rules.iter().any(|rule| rule.bars(&self.tags))
    }

    /// Whether it could hold ground, which an asset that never comes on to the table cannot.
    pub(super) fn can_stand(&self, rules: &[Rule]) -> bool {
        !self.is_lost() && !self.is_barred(rules) && !self.tags.contains(&Tag::OffTable)
    }

    /// The points that its surviving models have left, and that all of them had.
    pub fn health(&self) -> (u32, u32) {
        let left = self.models.iter().filter(|model| !model.is_lost()).map(|model| model.left.total());
        (left.sum(), self.models.iter().map(|model| model.full.total()).sum())
    }
}

impl Roster {
    /// A legal list of that size for a nation's army. `first` is where its names begin among the seat's.
    pub(crate) fn raise(game: RulesetId, size: u16, (seat, first): (usize, usize), seed: u64) -> Self {
        Self::draw(game, size, None, &|count| call_signs(Some(seat), first, count), seed)
    }

    /// A legal list of that size, with nothing that the world bars.
    pub(crate) fn militia(game: RulesetId, size: u16, world: World, seed: u64) -> Self {
        let world = (world.conditions(), rules_on(world, game));
        Self::draw(game, size, Some(world), &|count| call_signs(None, (seed % 24) as usize, count), seed)
    }

    fn draw(game: RulesetId, size: u16, world: Option<(&str, &[Rule])>, names: Names, seed: u64) -> Self {
        let (world, rules) = world.unzip();
        match game {
            RulesetId::SteelRift => {
                let (mut fit, rules) = (catalog().clone(), rules.unwrap_or_default());
                fit.assets.retain(|asset| !rules.iter().any(|rule| rule.bars(&asset.all_tags().collect::<Vec<_>>())));
                let list = soundest(catalog(), world, seed, |seed| random_force(&fit, size, seed));
                Self::of(catalog(), named(list, names), List::SteelRift)
            }
            RulesetId::Dropzone => {
                let catalog = dropzone::Catalog::built_in();
                let list = soundest(catalog, world, seed, |seed| random_army(catalog, size, seed));
                Self::of(catalog, named(list, names), List::Dropzone)
            }
        }
    }

    fn of<C: UnitCatalog>(catalog: &C, designs: Vec<C::Design>, list: fn(Vec<C::Design>) -> List) -> Self {
        let muster = catalog.appraise_designs(&designs);
        let units = muster.recruits().map(|(design, recruit)| {
            let unit = &recruit.miniature;
            let models =
                unit.figurines.iter().map(|model| Body { cost: model.cost, full: model.full, left: model.full });
            let (name, kind, tags) = (unit.name.clone(), unit.kind.clone(), unit.tags.clone());
            Veteran { name, kind, models: models.collect(), kills: 0, design, tags }
        });
        Self { units: units.collect(), list: list(designs) }
    }

    pub fn game(&self) -> RulesetId {
        match self.list {
            List::SteelRift(_) => RulesetId::SteelRift,
            List::Dropzone(_) => RulesetId::Dropzone,
        }
    }

    /// In tons or in points, undamaged.
    pub fn cost(&self) -> f64 {
        self.units.iter().flat_map(|unit| &unit.models).map(|model| model.cost).sum()
    }

    /// What it can field under those rules, as it now is, in tons or in points.
    pub fn worth(&self, rules: &[Rule]) -> f64 {
        let fielded = self.units.iter().filter(|unit| !unit.is_barred(rules));
        let worth = fielded.flat_map(|unit| &unit.models).map(|model| model.worth()).sum();
        if self.units.iter().any(|unit| unit.can_stand(rules)) { worth } else { 0.0 }
    }

    /// From 0, with nothing left to stand, to 1.
    pub fn condition(&self) -> f64 {
        self.worth(&[]) / self.cost().max(1.0)
    }

    /// Mends the damaged and replaces the lost. A unit that is replaced whole has no kills.
    pub(crate) fn refit(&mut self) {
        for unit in &mut self.units {
            unit.kills *= u32::from(!unit.is_lost());
            unit.models.iter_mut().for_each(|model| model.left = model.full);
        }
    }
}

type Names<'a> = &'a dyn Fn(usize) -> Vec<String>;

fn soundest<C: UnitCatalog>(
    catalog: &C,
    world: Option<&str>,
    seed: u64,
    draw: impl Fn(u64) -> Force<C::Design>,
) -> Vec<C::Design> {
    let worries = |force: &Force<C::Design>| {
        if catalog.appraise_force(force).faults().next().is_some() {
            return usize::MAX;
        }
        let Some(world) = world else { return 0 };
        let options = Options { world: Some(world.into()), ..Options::default() };
        firing_range(BySide([&force.units, &[]]), catalog, "", &options).map_or(usize::MAX, |trial| {
            trial.table().stage.notices.iter().filter(|notice| notice.about <= Concern::Doomed).count()
        })
    };
    let mut best = (usize::MAX, Vec::new());
    for force in (0..DRAWS).map(|draws| draw(seed.wrapping_add(draws))) {
        let worries = worries(&force);
        if worries < best.0 || best.1.is_empty() {
            best = (worries, force.units);
        }
        if worries == 0 {
            break;
        }
    }
    best.1
}

fn named<D: Design>(mut designs: Vec<D>, names: Names) -> Vec<D> {
    let (old, new): (Vec<String>, _) =
        (designs.iter().map(|design| design.name().into()).collect(), names(designs.len()));
    for (design, name) in designs.iter_mut().zip(&new) {
        design.name_mut().clone_from(name);
        if let Some(aboard) = design.aboard_mut() {
            *aboard = old.iter().position(|was| Some(was) == aboard.as_ref()).map(|transport| new[transport].clone());
        }
    }
    designs
}
