//! The two sides of a scenario: written in it, named by it, or chosen by the player.

use super::party::parties;
use crate::environment::{Rule, World, listed};
use crate::files::{Options, Problem, Problems, Shelf, Source, UnitCatalog};
use crate::files::{library::Namer, load_force};
use crate::game::{Berth, BySide, Concern, Miniature, Notice, Recruit, Side, UnitId, enlist};
use crate::geometry::Point;
use crate::id::{Id, misnamed, unused_name};
use crate::lists::{Design, Muster, Placement};

/// Whether a side may have no units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vacancies {
    Refused,
    Allowed,
}

/// Every unit of a game, in order.
pub(crate) struct Cast<C: UnitCatalog> {
    pub sides: BySide<String>,
    pub members: Vec<Member<C::Profile>>,
    pub notices: Vec<Notice>,
}

pub(crate) struct Member<P> {
    pub recruit: Recruit<P>,
    pub placement: Placement,
    /// Where to report what is wrong with it.
    pub origin: Problem,
    /// It was bought for itself, and does not merely come with its carrier.
    independent: bool,
}

/// `path` leads to it in its file.
pub(crate) fn check_name(name: &str, path: &str, source: &Source) -> Result<(), Problems> {
    misnamed(name).map_or(Ok(()), |cause| Err(source.problem_on(path, cause).into()))
}

/// The built-in forces of which the rules bar no unit, to follow a sentence.
fn offer<C: UnitCatalog>(rules: &[Rule]) -> String {
    let is_barred = |recruit: &Recruit<_>| rules.iter().any(|rule| rule.bars(&recruit.miniature.tags));
    let (mut forces, catalog) = (Shelf::Forces.ids_for(C::RULESET), C::built_in());
    forces.retain(|id| {
        load_force(id, catalog)
            .is_ok_and(|file| !catalog.appraise_force(&file.force).recruits().any(|(_, recruit)| is_barred(recruit)))
    });
    if forces.is_empty() { String::new() } else { format!(". Give it another force, such as {}", listed(forces, "or")) }
}

impl<C: UnitCatalog> Cast<C> {
    pub fn empty() -> Self {
        Self { sides: BySide::default(), members: Vec::new(), notices: Vec::new() }
    }

    pub fn of(catalog: &C, source: &Source, options: &Options, vacancies: Vacancies) -> Result<Self, Problems> {
        let raw = &parties::<C>(source)?;
        let (mut cast, mut problems) = (Self::empty(), Problems::default());
        let namer = Namer::File { folder: &source.folder, own: options.own_folder.as_deref() };
        for (side, raw) in Side::BOTH.into_iter().zip(raw) {
            let path = |field: &str| format!("sides.{}.{field}", side as usize);
            let file = match (&options.forces[side], &raw.force, &raw.name) {
                (Some(chosen), ..) => load_force(chosen, catalog),
                (None, Some(named), _) if raw.units.is_empty() => {
                    let file = Shelf::Forces.open_for(namer, named, |cause| source.problem_on(&path("force"), cause));
                    file.and_then(|file| file.force(catalog))
                }
                (None, None, Some(name)) => {
                    let added =
                        cast.add_written(side, (name, &path("name")), (&raw.units, &path("units")), catalog, source);
                    problems.note(if vacancies == Vacancies::Allowed && raw.units.is_empty() { Ok(()) } else { added });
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
            problems.note(name.map_or(Ok(()), |name| check_name(name, &path("name"), source)));
            let origin = Problem::new(&file.force.name, "");
            cast.add(side, name.unwrap_or(&file.force.name), &muster, &file.force.units, |_| origin.clone());
            cast.notices.extend(notices.into_iter().map(|text| Notice {
                about: Concern::Other,
                side: Some(side),
                text,
            }));
        }
        problems.or(cast)
    }

    /// The name and the designs each come with their path in the file.
    pub fn add_written(
        &mut self,
        side: Side,
        (name, path): (&str, &str),
        (designs, list): (&[C::Design], &str),
        catalog: &C,
        source: &Source,
    ) -> Result<(), Problems> {
        let (muster, mut problems) = (catalog.appraise_designs(designs), Problems::default());
        problems.note(check_name(name, path, source));
        let starts = source.items_on(list);
        for (index, fault) in muster.faults() {
            let unit = index.and_then(|index| designs.get(index).zip(starts.get(index)));
            problems.0.push(source.blame(fault, unit, source.problem_on(path, "")));
        }
        let origin = |design: usize| source.problem_at(starts.get(design).copied().unwrap_or(0), "");
        self.add(side, name, &muster, designs, origin);
        problems.or(())
    }

    /// Whatever has a name that is taken gets a number after it.
    pub fn add(
        &mut self,
        side: Side,
        name: &str,
        muster: &Muster<C::Profile>,
        designs: &[C::Design],
        origin: impl Fn(usize) -> Problem,
    ) {
        self.sides[side] = unused_name(name.trim(), &[Id::new(&self.sides[side.other()])]);
        let earlier: Vec<Miniature> = self.members.iter().map(|member| member.recruit.miniature.clone()).collect();
        let recruits = enlist(muster.recruits().map(|(_, recruit)| recruit), side, &earlier);
        let mut previous = None;
        for ((design, _), mut recruit) in muster.recruits().zip(recruits) {
            // Those that an asset carries are other models than its own.
            let carried = matches!(recruit.miniature.opening.berth, Berth::Aboard(_))
                && previous.is_some_and(|(last, _)| last == design);
            recruit.miniature.sculpt = designs[design].sculpt().filter(|_| !carried).cloned();
            // Of an asset's several units, `at` places the first, and the next stands to its east.
            let rank = previous.filter(|(last, _)| *last == design).map_or(0, |(_, rank)| rank + 1);
            let beside = Point::new(2.0 * recruit.miniature.radius.0 + 1.0, 0.0) * f64::from(rank);
            let placed = designs[design].placement().filter(|_| recruit.miniature.opening.berth == Berth::Table);
            let placement = placed.map(|(at, facing)| (at + beside, facing));
            self.members.push(Member { recruit, placement, origin: origin(design), independent: rank == 0 });
            previous = Some((design, rank));
        }
    }

    /// Leaves out the units that the rules bar, and those that came with them. Other passengers start on foot.
    pub fn bar(&mut self, rules: &[Rule], world: &World) -> Result<(), Problems> {
        let barring = |member: &Member<_>| rules.iter().rfind(|rule| rule.bars(&member.recruit.miniature.tags));
        let bars: Vec<Option<(&Rule, String)>> =
            self.members.iter().map(|member| Some((barring(member)?, member.recruit.miniature.name.clone()))).collect();
        let (mut kept, mut numbers, mut problems) = (Vec::<Member<_>>::new(), Vec::new(), Problems::default());
        let mut lost = BySide([None, None]);
        for (mut member, bar) in std::mem::take(&mut self.members).into_iter().zip(&bars) {
            let unit = &mut member.recruit.miniature;
            let stranded =
                if let Berth::Aboard(carrier) = unit.opening.berth { bars[carrier.0].as_ref() } else { None };
            let fate = match (bar, stranded) {
                (Some((rule, _)), _) => {
                    Some(format!("is left out: it cannot be fielded on {} ({})", world.name, rule.id))
                }
                (_, Some((rule, carrier))) if member.independent => {
                    Some(format!("starts on foot, without {carrier} ({})", rule.id))
                }
                (_, Some((rule, carrier))) => {
                    Some(format!("is left out with {carrier}, which carries it ({})", rule.id))
                }
                (None, None) => None,
            };
            let text = fate.map(|fate| format!("{} ({}) {fate}.", unit.name, unit.kind));
            self.notices.extend(text.clone().map(|text| Notice {
                about: Concern::Barred,
                side: Some(unit.side),
                text,
            }));
            numbers.push(UnitId(kept.len()));
            if bar.is_some() || (stranded.is_some() && !member.independent) {
                lost[unit.side].get_or_insert(Problem { cause: text.unwrap_or_default(), ..member.origin });
                continue;
            } else if stranded.is_some() {
                unit.opening.berth = Berth::Table;
                unit.opening.models.iter_mut().for_each(|model| model.seat = 0);
            }
            kept.push(member);
        }
        kept.iter_mut().for_each(|member| member.recruit.refer(|unit| numbers[unit.0]));
        for (side, lost) in Side::BOTH.into_iter().zip(lost.0) {
            let on_table = kept
                .iter()
                .map(|member| &member.recruit.miniature)
                .any(|unit| unit.side == side && unit.opening.berth == Berth::Table);
            let emptied = |lost: Problem| Problem {
                cause: format!(
                    "{} That leaves {} with nothing on the table{}",
                    lost.cause,
                    self.sides[side],
                    offer::<C>(rules)
                ),
                ..lost
            };
            problems.0.extend(lost.filter(|_| !on_table).map(emptied));
        }
        self.members = kept;
        problems.or(())
    }
}
