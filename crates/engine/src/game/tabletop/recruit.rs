//! A unit that is ready for a game.

use crate::game::{Berth, Miniature, Side, UnitId};
use crate::id::{Id, unused_name};
use serde::{Deserialize, Serialize};

/// `P` is what its own game knows about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruit<P> {
    pub miniature: Miniature,
    pub profile: P,
}

/// A game's figures for one unit, which may refer to others.
pub trait Refers: Clone {
    fn refer(&mut self, _new: &impl Fn(UnitId) -> UnitId) {}
}

impl<P: Refers> Recruit<P> {
    /// Makes room for that many units before those that it refers to.
    pub(crate) fn renumber(&mut self, by: usize) {
        self.refer(|unit| UnitId(unit.0.saturating_add(by)));
    }

    /// Changes the number of each unit that it refers to.
    pub(crate) fn refer(&mut self, new: impl Fn(UnitId) -> UnitId) {
        if let Berth::Aboard(carrier) = &mut self.miniature.opening.berth {
            *carrier = new(*carrier);
        }
        self.profile.refer(&new);
    }
}

/// Numbers a list's recruits after a cast, puts them on a side, and renames any whose name is taken.
pub(crate) fn enlist<'a, P: Refers + 'a>(
    recruits: impl Iterator<Item = &'a Recruit<P>>,
    side: Side,
    cast: &[Miniature],
) -> Vec<Recruit<P>> {
    let mut names: Vec<Id> = cast.iter().map(|miniature| Id::new(&miniature.name)).collect();
    let enlisted = recruits.cloned().map(|mut recruit| {
        recruit.renumber(cast.len());
        recruit.miniature.side = side;
        recruit.miniature.name = unused_name(&recruit.miniature.name, &names);
        names.push(Id::new(&recruit.miniature.name));
        recruit
    });
    enlisted.collect()
}
