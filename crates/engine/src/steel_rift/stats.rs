//! A unit's abilities and figures as things stand.

use super::SteelRift;
use super::catalog::{Ability, Job, Task};
use super::profile::{Frame, Grant, Models, Weapon};
use crate::environment::{Equipment, Quantity};
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Supply, UnitId, Verb};
use crate::geometry::{Circle, Inches};

/// The steps of critical damage, in the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Critical {
    Slowed,
    Weakened,
    Crippled,
}

impl Critical {
    pub const ALL: [Self; 3] = [Self::Slowed, Self::Weakened, Self::Crippled];

    pub fn effect(self) -> &'static str {
        ["Move and Jump -1", "weapon damage -1", "one order an activation"][self as usize]
    }
}

impl SteelRift {
    /// The bases of those of some models that survive.
    pub(crate) fn bases_of(&self, unit: UnitId, models: Models) -> impl Iterator<Item = (usize, Circle)> + Clone {
        self.table.bases(unit).filter(move |(model, _)| models.contains(*model))
    }

    /// Each ability that `read` finds a figure in, and that a surviving model has.
    pub(crate) fn grants<T>(
        &self,
        unit: UnitId,
        read: impl Fn(Ability) -> Option<T>,
    ) -> impl Iterator<Item = (&Grant, T)> {
        let found = self.profile(unit).abilities.iter().filter_map(move |grant| Some((grant, read(grant.ability)?)));
        found.filter(move |(grant, _)| self.bases_of(unit, grant.carriers).next().is_some())
    }

    pub(crate) fn find<T>(&self, unit: UnitId, read: impl Fn(Ability) -> Option<T>) -> Option<(&Grant, T)> {
        self.grants(unit, read).next()
    }

    pub(crate) fn has(&self, unit: UnitId, ability: Ability) -> bool {
        self.find(unit, |own| (own == ability).then_some(())).is_some()
    }

    /// The first of some units' abilities that reaches a unit. `read` gives its range, and its figure.
    pub(crate) fn aura<T>(
        &self,
        mut sources: impl Iterator<Item = UnitId>,
        on: UnitId,
        read: impl Fn(Ability) -> Option<(Inches, T)>,
    ) -> Option<(&Grant, T)> {
        sources.find_map(|source| {
            self.grants(source, &read).find_map(|(grant, (range, figure))| {
                let mut bases = self.bases_of(source, grant.carriers);
                bases.any(|(_, base)| self.table.gap(base, on).within(range)).then_some((grant, figure))
            })
        })
    }

    /// As [`Self::aura`], for an ability that has only a range.
    pub(crate) fn reaching(
        &self,
        sources: impl Iterator<Item = UnitId>,
        on: UnitId,
        range: impl Fn(Ability) -> Option<Inches>,
    ) -> Option<&Grant> {
        self.aura(sources, on, |ability| Some((range(ability)?, ()))).map(|(grant, ())| grant)
    }

    pub(crate) fn task(&self, unit: UnitId, verb: Verb) -> Option<(&Grant, Task)> {
        let job = Job::of(verb)?;
        self.find(unit, |ability| figure_of!(Ability::Task)(ability).filter(|task| task.does == job))
    }

    /// The weapons that a surviving model carries, with their places on the card.
    pub(crate) fn arms(&self, unit: UnitId) -> impl DoubleEndedIterator<Item = (usize, &Weapon)> {
        let weapons = self.profile(unit).weapons.iter().enumerate();
        weapons.filter(move |(_, weapon)| self.bases_of(unit, weapon.carriers).next().is_some())
    }

    pub(crate) fn flies(&self, unit: UnitId) -> bool {
        self.table.miniature(unit).flying
    }

    pub(crate) fn is_off_table(&self, unit: UnitId) -> bool {
        self.profile(unit).frame == Frame::OffTable
    }

    /// A gun's range here, which may have no limit, and the index of the last rule to have changed it.
    pub(crate) fn range(&self, unit: UnitId, weapon: &Weapon, detail: Detail) -> (Figure, Option<usize>) {
        let mut range = Figure::new(detail, weapon.range().map_or(f64::INFINITY, f64::from), "Short");
        let on_table = weapon.is_gun() && !self.is_off_table(unit);
        let rule = on_table.then(|| self.table.modify(unit, weapon.in_use(), Quantity::Range, &mut range)).flatten();
        range.at_least(0.0);
        (range, rule)
    }

    pub(crate) fn suffers(&self, unit: UnitId, critical: Critical) -> bool {
        let Frame::Hev { criticals, .. } = &self.profile(unit).frame else { return false };
        let left = self.table.piece(unit).models[0].health.structure;
        let lost = self.table.miniature(unit).figurines[0].full.structure.saturating_sub(left);
        criticals.get(critical as usize).is_some_and(|threshold| lost >= *threshold)
    }

    fn left_of(&self, unit: UnitId, stock: usize, counts: impl Fn(Supply) -> bool) -> u8 {
        let spent = self.spent.iter().filter(|(spender, supply)| *spender == unit && counts(*supply)).count();
        stock.saturating_sub(spent).min(u8::MAX.into()) as u8
    }

    pub(crate) fn uses_left(&self, unit: UnitId, weapon: usize) -> Option<u8> {
        let stock = self.profile(unit).weapons.get(weapon)?.uses()?;
        Some(self.left_of(unit, stock.into(), |supply| supply == Supply::Weapon(weapon)))
    }

    /// None where there is no limit.
    pub(crate) fn order_uses_left(&self, unit: UnitId, verb: Verb) -> Option<u8> {
        let of = |stock: u8, verb| Some(self.left_of(unit, stock.into(), |supply| supply == Supply::Order(verb)));
        match verb {
            Verb::Boost => of(1, verb),
            Verb::Vent => of(self.find(unit, figure_of!(Ability::Vents))?.1, verb),
            Verb::Strike => self.uses_left(unit, 0),
            Verb::LayMine if self.is_off_table(unit) => of(self.barrage(unit)?.1, Verb::Strike),
            _ => {
                let (grant, task) = self.task(unit, verb)?;
                let each = usize::from(task.uses?);
                let same_job = |supply| matches!(supply, Supply::Order(used) if Job::of(used) == Some(task.does));
                let left = self.left_of(unit, each * grant.carriers.count(), same_job);
                Some(usize::from(left).min(each * self.bases_of(unit, grant.carriers).count()) as u8)
            }
        }
    }

    /// The mines that each use lays, and the uses.
    pub(crate) fn barrage(&self, unit: UnitId) -> Option<(u8, u8)> {
        let read =
            |ability| if let Ability::MineBarrage { mines, uses } = ability { Some((mines, uses)) } else { None };
        self.find(unit, read).map(|(_, figures)| figures)
    }

    /// How far a unit's leader may go by an order.
    pub(crate) fn speed(&self, unit: UnitId, verb: Verb, detail: Detail) -> Option<Figure> {
        let leader = self.table.leader(unit);
        self.speed_of(unit, leader, verb, detail)
    }

    /// The environment comes first, then critical damage.
    pub(crate) fn speed_of(&self, unit: UnitId, model: usize, verb: Verb, detail: Detail) -> Option<Figure> {
        let (profile, own) = (self.profile(unit), self.profile(unit).speeds[model].0);
        if own == 0.0 {
            return None;
        }
        let modified = |quantity, base: f64| {
            let mut figure = Figure::new(detail, base, "base");
            self.table.modify(unit, Default::default(), quantity, &mut figure);
            figure
        };
        let moving = if self.flies(unit) { Quantity::Flight } else { Quantity::Move };
        let mut figure = match verb {
            Verb::Move | Verb::Plow => modified(moving, own),
            Verb::Hunker => modified(moving, self.find(unit, figure_of!(Ability::Hunkers))?.1.0),
            Verb::Boost => {
                let (grant, more) = self.find(unit, figure_of!(Ability::Boosts))?;
                let mut figure = modified(moving, own);
                figure.add(more, &grant.name);
                figure
            }
            Verb::Dash => {
                return self
                    .find(unit, figure_of!(Ability::Dashes))
                    .map(|(grant, limit)| Figure::new(detail, limit, &grant.name));
            }
            Verb::Shift => return Some(Figure::new(detail, self.figures.command, "commanded")),
            Verb::Jump if !self.flies(unit) => {
                let base = match profile.frame {
                    Frame::Hev { jump, .. } => jump.0,
                    _ => profile.find_on(model, figure_of!(Ability::Leaps)).map_or(0.0, |more| own + more.0),
                };
                let share = if self.has(unit, Ability::Jets) && self.table.allows(Equipment::JumpJets).is_ok() {
                    1.0
                } else {
                    modified(Quantity::JumpWithoutJets, 0.0).value
                };
                let mut figure = modified(Quantity::Jump, base);
                figure.set(figure.value * share.min(1.0), "no jets");
                if share <= 0.0 || (base == 0.0 && figure.value <= 0.0) {
                    return None;
                }
                figure
            }
            _ => return None,
        };
        if self.suffers(unit, Critical::Slowed) {
            figure.add(-1, "critical damage");
        }
        figure.at_least(1.0);
        Some(figure)
    }
}
