//! What a list comes to: its units, their cost against each limit, and its faults.

use super::{Design, Listed, look_up, unknown};
use crate::game::{Recruit, Refers};
use crate::id::{Id, suggestion};
use crate::limits::MOST_DESIGNS;

/// One design, appraised. `P` is its game's profile of a unit.
#[derive(Clone, Debug)]
pub struct Appraisal<P> {
    /// Tanks and bunkers are a unit each, and passengers follow their carriers.
    pub recruits: Vec<Recruit<P>>,
    /// In tons or in points.
    pub cost: u32,
    pub loads: Vec<Load>,
    pub faults: Vec<Fault>,
}

/// How much of one limit is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub what: &'static str,
    pub used: i64,
    pub most: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The id at fault, where it is not the design as a whole.
    pub item: Option<Id>,
    pub cause: String,
    /// It is only against the rules of list building, so the unit could still be played.
    pub waivable: bool,
}

/// A whole list, appraised.
#[derive(Clone, Debug)]
pub struct Muster<P> {
    /// One for each design.
    pub units: Vec<Appraisal<P>>,
    /// The limits and faults of the list as a whole. It has no recruits of its own.
    pub whole: Appraisal<P>,
}

impl<P> Default for Appraisal<P> {
    fn default() -> Self {
        Self { recruits: Vec::new(), cost: 0, loads: Vec::new(), faults: Vec::new() }
    }
}

impl<P> Default for Muster<P> {
    fn default() -> Self {
        Self { units: Vec::new(), whole: Appraisal::default() }
    }
}

impl<P> Appraisal<P> {
    pub(crate) fn broken(&mut self, item: Option<&Id>, cause: impl Into<String>) {
        self.faults.push(Fault { item: item.cloned(), cause: cause.into(), waivable: false });
    }

    pub(crate) fn illegal_unless(&mut self, legal: bool, item: Option<&Id>, cause: impl FnOnce() -> String) {
        if !legal {
            self.faults.push(Fault { item: item.cloned(), cause: cause(), waivable: true });
        }
    }

    /// `holder` is what has the limit: "a Light HE-V".
    pub(crate) fn load(&mut self, what: &'static str, used: i64, most: i64, holder: &str) {
        self.loads.push(Load { what, used, most });
        self.illegal_unless(used <= most, None, || format!("it has {used} {what}; {holder} may have {most}"));
    }

    pub(crate) fn look_up<'a, T: Listed>(&mut self, what: &str, id: &Id, entries: &'a [T]) -> Option<&'a T> {
        if let Some(cause) = unknown(what, id, entries) {
            self.broken(Some(id), cause);
        }
        look_up(entries, id)
    }
}

impl<P> Muster<P> {
    /// Each with the index of its design, if it has one.
    pub fn faults(&self) -> impl Iterator<Item = (Option<usize>, &Fault)> {
        let own =
            self.units.iter().enumerate().flat_map(|(at, unit)| unit.faults.iter().map(move |fault| (Some(at), fault)));
        self.whole.faults.iter().map(|fault| (None, fault)).chain(own)
    }

    /// Every unit, numbered from the list's first, with the index of its design.
    pub fn recruits(&self) -> impl Iterator<Item = (usize, &Recruit<P>)> {
        self.units.iter().enumerate().flat_map(|(at, unit)| unit.recruits.iter().map(move |recruit| (at, recruit)))
    }

    /// The number of a design's first unit.
    pub(crate) fn first_of(&self, design: usize) -> crate::game::UnitId {
        crate::game::UnitId(self.units[..design].iter().map(|unit| unit.recruits.len()).sum())
    }
}

impl<P: Refers> Muster<P> {
    /// Each design on its own, with nobody yet aboard anything. A list of too many or too few has no units.
    pub(crate) fn of_each<D: Design>(designs: &[D], appraise: impl Fn(&D) -> Appraisal<P>) -> Self {
        let mut muster = Self::default();
        if !(1..=MOST_DESIGNS).contains(&designs.len()) {
            muster.whole.broken(None, format!("a side has from 1 to {MOST_DESIGNS} units"));
            return muster;
        }
        for (index, design) in designs.iter().enumerate() {
            let (mut unit, first) = (appraise(design), muster.first_of(index));
            if designs[..index].iter().any(|other| Id::new(other.name()) == Id::new(design.name())) {
                unit.broken(None, format!("two units are called {}", design.name()));
            }
            unit.recruits.iter_mut().for_each(|recruit| recruit.renumber(first.0));
            muster.whole.cost += unit.cost;
            muster.units.push(unit);
        }
        muster
    }
}

/// The design of that name, which another says it is aboard.
pub(crate) fn transport_called<D: Design>(name: &Id, designs: &[D]) -> Result<usize, String> {
    designs.iter().position(|other| Id::new(other.name()) == *name).ok_or_else(|| {
        let hint = suggestion(name.as_str(), designs.iter().map(D::name));
        format!("is aboard `{name}`, which is not in its force{hint}")
    })
}
