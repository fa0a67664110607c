//! The kinds of unit in a game, told apart by how they get about.

use super::{Audit, bench::Bench};
use crate::environment::Tag;
use crate::game::{Berth, Game, UnitId, Verb};
use std::fmt;

/// What a unit may use to get somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// For an aircraft, flying.
    OnFoot,
    Jumping,
}

impl Pace {
    pub(super) fn verbs(self) -> &'static [Verb] {
        match self {
            Self::OnFoot => &[Verb::Move],
            Self::Jumping => &[Verb::Move, Verb::Jump, Verb::Hop],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// "Heavy HE-V", say.
    pub kind: String,
    /// In inches, on this world.
    pub walk: f64,
    pub jump: Option<f64>,
    pub flying: bool,
    /// Those of both sides. There is at least one.
    pub units: Vec<UnitId>,
}

impl Class {
    /// The one that stands for them all.
    pub fn unit(&self) -> UnitId {
        self.units[0]
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let jump = self.jump.map_or(String::new(), |jump| format!(", jump {jump}"));
        f.pad(&format!("{} ({} {}{jump})", self.kind, if self.flying { "fly" } else { "move" }, self.walk))
    }
}

/// Those on the ground come first, and then the quicker. What never comes on, or cannot choose its course, has none.
pub(super) fn of(game: &Game) -> Vec<Class> {
    let (table, mut classes) = (game.table(), Vec::<Class>::new());
    for unit in table.units() {
        let miniature = table.miniature(unit);
        if miniature.opening.berth == Berth::OffTable
            || [Tag::Fast, Tag::Fauna].iter().any(|tag| miniature.tags.contains(tag))
        {
            continue;
        }
        let mut bench = Bench::new(game, &[unit]);
        bench.put(unit, Default::default());
        let allowance = |verb: &Verb| Some(bench.game.allowance(unit, *verb)?.value);
        let (walk, jump) =
            (allowance(&Verb::Move).unwrap_or(0.0), Pace::Jumping.verbs()[1..].iter().find_map(allowance));
        match classes.iter_mut().find(|class| (&class.kind, class.walk, class.jump) == (&miniature.kind, walk, jump)) {
            Some(class) => class.units.push(unit),
            None => classes.push(Class {
                kind: miniature.kind.clone(),
                walk,
                jump,
                flying: miniature.flying,
                units: vec![unit],
            }),
        }
    }
    let speed = |class: &Class| class.walk + class.jump.unwrap_or(0.0);
    classes.sort_by(|a, b| a.flying.cmp(&b.flying).then(speed(b).total_cmp(&speed(a))));
    classes
}

impl Audit {
    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// The index of the class of the middling unit on the ground, by speed, giants apart. The board is judged by it
    /// from both sides, so that the forces' own differences do not count.
    pub fn yardstick(&self) -> usize {
        let is_giant = |class: &Class| self.game.table().miniature(class.unit()).tags.contains(&Tag::Behemoth);
        let ordinary =
            (0..).zip(&self.classes).filter(|(_, class)| !class.flying && class.walk > 0.0 && !is_giant(class));
        let by_unit: Vec<usize> = ordinary.flat_map(|(index, class)| vec![index; class.units.len()]).collect();
        by_unit.get(by_unit.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    pub fn typical(&self) -> Option<&Class> {
        self.classes.get(self.yardstick())
    }
}
