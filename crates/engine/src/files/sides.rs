//! The two sides of a scenario: written in it, named by it, or chosen by the player.

use super::force::{Marks, load_force};
use super::source::{Located, Mark};
use super::{Options, Problem, Problems, Shelf, Source};
use crate::game::{Berth, BySide, Miniature, Side};
use crate::geometry::{Bearing, Point};
use crate::id::Id;
use crate::steel_rift::{Catalog, Design, Muster, Profile, enlist, misnamed, unused_name};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename = "Side", deny_unknown_fields)]
pub(super) struct RawSide {
    #[serde(default)]
    name: Option<Located<String>>,
    /// A built-in id or a path, in place of `units`.
    #[serde(default)]
    force: Option<Located<String>>,
    #[serde(default)]
    units: Vec<Design>,
}

#[derive(Deserialize)]
#[serde(rename = "Scenario")]
struct ScenarioMarks {
    sides: Vec<SideMarks>,
}

#[derive(Deserialize)]
#[serde(rename = "Side")]
struct SideMarks {
    #[serde(default)]
    units: Vec<Mark>,
}

/// Every unit of a game, in order.
#[derive(Default)]
pub(super) struct Cast {
    pub sides: BySide<String>,
    pub miniatures: Vec<Miniature>,
    pub roster: Vec<Profile>,
    pub placements: Vec<Option<(Point, Option<Bearing>)>>,
    /// Where to report what is wrong with each.
    pub origins: Vec<Problem>,
    pub notices: Vec<String>,
}

pub(super) fn check_name(name: &Located<String>, source: &Source) -> Result<(), Problems> {
    misnamed(&name.value).map_or(Ok(()), |cause| Err(source.problem(name, cause).into()))
}

impl Cast {
    pub fn of(raw: &[RawSide], catalog: &Catalog, source: &Source, options: &Options) -> Result<Self, Problems> {
        if raw.len() != 2 {
            return Err(source.problem_in("sides", format!("a game has two sides, not {}", raw.len())).into());
        }
        let (mut cast, mut problems) = (Self::default(), Problems::default());
        let marks = source.parse::<ScenarioMarks>()?.sides.into_iter().map(|side| Marks { units: side.units });
        for ((side, raw), marks) in Side::BOTH.into_iter().zip(raw).zip(marks) {
            let file = match (&options.forces[side], &raw.force, &raw.name) {
                (Some(chosen), ..) => load_force(chosen, catalog),
                (None, Some(named), _) if raw.units.is_empty() => {
                    let file =
                        Shelf::Forces.open_from(&source.folder, &named.value, |cause| source.problem(named, cause));
                    file.and_then(|file| file.force(catalog))
                }
                (None, None, Some(name)) => {
                    problems.note(cast.add_written(side, name, (&raw.units, &marks), catalog, source));
                    continue;
                }
                _ => Err(source.problem_in("sides", "a side has a `name` and `units`, or else a `force`").into()),
            };
            let Some((file, (muster, notices))) =
                problems.note(file.and_then(|file| Ok((file.field()?, file)))).map(|(fielded, file)| (file, fielded))
            else {
                continue;
            };
            let name = raw.name.as_ref().filter(|_| options.forces[side].is_none());
            problems.note(name.map_or(Ok(()), |name| check_name(name, source)));
            let origin = Problem::new(&file.force.name, "");
            cast.add(side, name.map_or(&file.force.name, |name| &name.value), &muster, &file.force.units, |_| {
                origin.clone()
            });
            cast.notices.extend(notices);
        }
        problems.or(cast)
    }

    fn add_written(
        &mut self,
        side: Side,
        name: &Located<String>,
        (designs, marks): (&[Design], &Marks),
        catalog: &Catalog,
        source: &Source,
    ) -> Result<(), Problems> {
        let (muster, mut problems) = (catalog.muster_designs(designs), Problems::default());
        problems.note(check_name(name, source));
        for (index, fault) in muster.faults() {
            let unit = index.and_then(|index| designs.get(index).zip(marks.units.get(index)));
            problems.0.push(source.blame(fault, unit, source.problem(name, "")));
        }
        let origin =
            |design: usize| source.problem_at(marks.units.get(design).map_or(0, |mark| source.offset_of(mark)), "");
        self.add(side, &name.value, &muster, designs, origin);
        problems.or(())
    }

    /// Whatever has a name that is taken gets a number after it.
    pub fn add(
        &mut self,
        side: Side,
        name: &str,
        muster: &Muster,
        designs: &[Design],
        origin: impl Fn(usize) -> Problem,
    ) {
        self.sides[side] = unused_name(name.trim(), &[Id::new(&self.sides[side.other()])]);
        let recruits = enlist(muster.recruits().map(|(_, recruit)| recruit), side, &self.miniatures);
        let mut previous = None;
        for ((design, _), recruit) in muster.recruits().zip(recruits) {
            // Of an asset's several units, `at` places the first, and the next stands to its east.
            let rank = previous.filter(|(last, _)| *last == design).map_or(0, |(_, rank)| rank + 1);
            let beside = Point::new(2.0 * recruit.miniature.radius.0 + 1.0, 0.0) * f64::from(rank);
            let placed = designs[design].placement().filter(|_| recruit.miniature.berth == Berth::Table);
            self.placements.push(placed.map(|(at, facing)| (at + beside, facing)));
            self.origins.push(origin(design));
            self.miniatures.push(recruit.miniature);
            self.roster.push(recruit.profile);
            previous = Some((design, rank));
        }
    }
}
