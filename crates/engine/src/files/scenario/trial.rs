//! Tries a blueprint out. One that cannot be played still gives a table to look at.

use super::set_up::read_scenario_with;
use super::sides::Vacancies;
use crate::board::{HIGHEST, MOST_SCENERY, SIDES, SMALLEST_TILE};
use crate::files::{Blueprint, Defect, Deployment, Enlisted, Layout, Options, Part, Party};
use crate::game::{Game, Side};
use crate::geometry::{Edge, Inches};

/// Each mends one layer: the lists, the conditions, the board, its places, and the units twice over.
const MOST_MENDS: usize = 8;

#[derive(Clone, Debug)]
pub struct Trial {
    /// The blueprint's own game, if there are no defects. Otherwise it is only to be looked at.
    pub game: Game,
    /// What that was made from: the blueprint, less whatever is at fault.
    pub shown: Blueprint,
    pub defects: Vec<Defect>,
}

impl Blueprint {
    pub fn trial(&self, options: &Options) -> Trial {
        let (mut shown, mut gone) = (self.clone(), Vec::new());
        let mut defects = match self.game(options) {
            Ok(game) => return Trial { game, shown, defects: Vec::new() },
            Err(problems) => self.defects(&problems),
        };
        let mut found = defects.clone();
        Side::BOTH.into_iter().for_each(|side| drop(shown.spell_out(side, options)));
        // Those in a force's file are found again, at their units.
        found.retain(|defect| !defect.field.is_empty());
        for _ in 0..MOST_MENDS {
            shown.mend(&found, &mut gone);
            found = match read_scenario_with(&shown.source(), options, Vacancies::Allowed) {
                Ok(game) => return Trial { game, shown, defects: self.placed(defects) },
                Err(problems) => shown.defects(&problems),
            };
            for new in &found {
                let same = |old: &Defect| old.cause.ends_with(&new.cause);
                defects.retain(|old| !(same(old) && old.field.is_empty()));
                let part = new.part.map(|part| part.before(&gone));
                defects.extend((!defects.iter().any(same)).then(|| Defect { part, ..new.clone() }));
            }
        }
        let shown = Self::new("Board", self.ruleset, Layout::new(Inches(6.0), 8, 8));
        let game = shown.game(&Options::default()).expect("a blank table is tested");
        Trial { game, shown, defects: self.placed(defects) }
    }

    /// A unit that is not on the table is looked for in its zone.
    fn placed(&self, mut defects: Vec<Defect>) -> Vec<Defect> {
        for defect in &mut defects {
            if let Some(Part::Unit(side, index)) = defect.part
                && self.sides[side].units.get(index).and_then(Enlisted::placement).is_none()
            {
                defect.part = Some(Part::Zone(side));
            }
        }
        defects
    }

    /// `gone` gains the parts that are taken out, as they were first numbered.
    fn mend(&mut self, defects: &[Defect], gone: &mut Vec<Part>) {
        let (plain, mut doomed) = (Self::new("Board", self.ruleset, Layout::new(Inches(1.0), 0, 0)), Vec::new());
        let vacant = || ["First", "Second"].map(|name| Party { name: Some(name.into()), ..Party::default() });
        for defect in defects {
            match (defect.part, defect.field.as_str()) {
                (Some(Part::Zone(_)), _) => self.deployment = Deployment::Edges(Edge::South),
                (Some(part @ Part::Unit(side, index)), _) => match self.sides[side].units.get_mut(index) {
                    Some(unit) if unit.placement().is_some() => unit.place(None),
                    _ => doomed.push(part),
                },
                (Some(part), _) => doomed.push(part),
                (_, "name") => self.name.clone_from(&plain.name),
                (_, "blurb") => self.blurb.clear(),
                (_, "climate") => self.climate = None,
                (_, "objectives") => self.objectives.clear(),
                (_, "areas") => self.areas.clear(),
                (_, "board") => self.board = self.board.within_limits(),
                (_, "sides") => self.sides.0 = vacant(),
                (_, "mission") => self.mission.clone_from(&plain.mission),
                (_, "rules" | "without") => (self.rules, self.without) = Default::default(),
                (_, "world") => (self.world, self.climate) = (plain.world.clone(), None),
                _ => {
                    let Self { name, board, objectives, deployment, .. } = self.clone();
                    *self = Self { name, board, objectives, deployment, ..plain.clone() };
                    self.sides.0 = vacant();
                }
            }
        }
        let first_numbers: Vec<Part> = self.remove(&doomed).into_iter().map(|part| part.before(gone)).collect();
        gone.extend(first_numbers);
    }
}

impl Part {
    /// What it was called before some others were taken out.
    fn before(self, gone: &[Self]) -> Self {
        let (index, numbered): (usize, &dyn Fn(usize) -> Self) = match self {
            Self::Scenery(index) => (index, &Self::Scenery),
            Self::Area(index) => (index, &Self::Area),
            Self::Objective(index) => (index, &Self::Objective),
            Self::Unit(side, index) => (index, &move |index| Self::Unit(side, index)),
            Self::Zone(_) => return self,
        };
        (0..).map(numbered).filter(|part| !gone.contains(part)).nth(index).unwrap_or(self)
    }
}

impl Layout {
    /// As much of it as a board may be.
    fn within_limits(&self) -> Self {
        let tile = self.tile.0.clamp(SMALLEST_TILE, *SIDES.end());
        let count = |count: usize| count.clamp((SIDES.start() / tile).ceil() as usize, (SIDES.end() / tile) as usize);
        let tiles = Self::of_tiles(Inches(tile), count(self.columns()), count(self.rows.len()), |column, row| {
            self.tile(column, row).filter(|tile| tile.height.0 <= HIGHEST).unwrap_or_default()
        });
        Self { scenery: self.scenery.iter().take(MOST_SCENERY).cloned().collect(), mat: self.mat.clone(), ..tiles }
    }
}
