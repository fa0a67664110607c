//! What a design comes to: its units, its weight against each limit, and its faults.

use super::Recruit;
use crate::id::Id;
use crate::steel_rift::catalog::{Listed, look_up, unknown};

#[derive(Clone, Debug, Default)]
pub struct Appraisal {
    /// Tanks and bunkers are a unit each, and passengers follow their carriers.
    pub recruits: Vec<Recruit>,
    pub tons: u32,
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

impl Appraisal {
    pub(super) fn broken(&mut self, item: Option<&Id>, cause: impl Into<String>) {
        self.faults.push(Fault { item: item.cloned(), cause: cause.into(), waivable: false });
    }

    pub(super) fn illegal_unless(&mut self, legal: bool, item: Option<&Id>, cause: impl FnOnce() -> String) {
        if !legal {
            self.faults.push(Fault { item: item.cloned(), cause: cause(), waivable: true });
        }
    }

    /// `holder` is what has the limit: "a Light HE-V".
    pub(super) fn load(&mut self, what: &'static str, used: i64, most: i64, holder: &str) {
        self.loads.push(Load { what, used, most });
        self.illegal_unless(used <= most, None, || format!("it has {used} {what}; {holder} may have {most}"));
    }

    pub(super) fn look_up<'a, T: Listed>(&mut self, what: &str, id: &Id, entries: &'a [T]) -> Option<&'a T> {
        if let Some(cause) = unknown(what, id, entries) {
            self.broken(Some(id), cause);
        }
        look_up(entries, id)
    }
}
