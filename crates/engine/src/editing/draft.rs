//! A blueprint that is being edited, with its selection and its history.

use super::{Snap, Symmetry};
use crate::files::{Blueprint, Part, load_mission};
use crate::game::{BySide, Mission, Zone};

const MOST_STEPS: usize = 500;

/// Changes of one name make one step of the history, until [`Self::settle`] ends it.
pub struct Draft {
    pub(super) blueprint: Blueprint,
    /// The first leads a drag. It may hold units that are not on the table.
    pub selection: Vec<Part>,
    pub symmetry: Symmetry,
    pub snap: Snap,
    /// The last that could be read, by its name in the blueprint. It says how deep the zones are.
    mission: (String, Mission),
    past: Vec<Step>,
    future: Vec<Step>,
    unsettled: bool,
    revision: u64,
}

/// How things stood on the far side of a change.
struct Step {
    name: &'static str,
    blueprint: Blueprint,
    selection: Vec<Part>,
}

impl Draft {
    pub fn new(blueprint: Blueprint) -> Self {
        let mission = blueprint.load_mission().or_else(|_| load_mission("attrition")).expect("our missions are tested");
        Self {
            mission: (blueprint.mission.clone(), mission),
            blueprint,
            selection: Vec::new(),
            symmetry: Symmetry::default(),
            snap: Snap::default(),
            past: Vec::new(),
            future: Vec::new(),
            unsettled: false,
            revision: 0,
        }
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// It changes whenever the blueprint does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn mission(&self) -> &Mission {
        &self.mission.1
    }

    pub fn zones(&self) -> BySide<Zone> {
        self.blueprint.deployment.zones(self.mission(), self.blueprint.board.size())
    }

    /// Any change at all, with no regard to symmetry. `name` is what Undo calls it.
    pub fn change(&mut self, name: &'static str, change: impl FnOnce(&mut Blueprint)) {
        self.act(name, |draft| change(&mut draft.blueprint));
    }

    /// Puts another blueprint in its place, as one step.
    pub fn replace(&mut self, name: &'static str, blueprint: Blueprint) {
        self.settle();
        self.act(name, |draft| (draft.blueprint, draft.selection) = (blueprint, Vec::new()));
        self.settle();
    }

    pub(super) fn act(&mut self, name: &'static str, change: impl FnOnce(&mut Self)) {
        let before = self.step(name);
        change(self);
        if self.blueprint == before.blueprint {
            return;
        }
        if self.open_step(name).is_none() {
            self.future.clear();
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.unsettled = true;
        self.follow();
    }

    /// For a drag: each change starts again from where the step began.
    pub(super) fn act_afresh(&mut self, name: &'static str, change: impl FnOnce(&mut Self)) {
        let start = self.open_step(name).map(|step| step.blueprint.clone());
        self.act(name, |draft| {
            start.into_iter().for_each(|start| draft.blueprint = start);
            change(draft);
        });
    }

    fn step(&self, name: &'static str) -> Step {
        Step { name, blueprint: self.blueprint.clone(), selection: self.selection.clone() }
    }

    fn open_step(&self, name: &str) -> Option<&Step> {
        self.past.last().filter(|step| self.unsettled && step.name == name)
    }

    fn follow(&mut self) {
        self.revision += 1;
        if self.mission.0 != self.blueprint.mission
            && let Ok(mission) = self.blueprint.load_mission()
        {
            self.mission = (self.blueprint.mission.clone(), mission);
        }
        let selection = std::mem::take(&mut self.selection);
        self.selection = selection.into_iter().filter(|part| self.item(*part).is_some()).collect();
    }

    pub fn is_settled(&self) -> bool {
        !self.unsettled
    }

    /// Ends the step. One that came back to where it began is forgotten.
    pub fn settle(&mut self) {
        if std::mem::take(&mut self.unsettled) {
            self.past.pop_if(|step| step.blueprint == self.blueprint);
        }
    }

    /// Takes back a step that has not ended, and forgets it.
    pub fn abandon(&mut self) {
        if self.unsettled {
            self.travel(|draft| &mut draft.past);
            self.unsettled = false;
        }
    }

    /// The names of the steps that would be undone and redone.
    pub fn next_steps(&self) -> [Option<&'static str>; 2] {
        [&self.past, &self.future].map(|steps| steps.last().map(|step| step.name))
    }

    pub fn undo(&mut self) {
        self.settle();
        let left = self.travel(|draft| &mut draft.past);
        self.future.extend(left);
    }

    pub fn redo(&mut self) {
        self.settle();
        let left = self.travel(|draft| &mut draft.future);
        self.past.extend(left);
    }

    /// Goes to the last of some steps, and gives back the way home.
    fn travel(&mut self, steps: fn(&mut Self) -> &mut Vec<Step>) -> Option<Step> {
        let step = steps(self).pop()?;
        let left = self.step(step.name);
        (self.blueprint, self.selection) = (step.blueprint, step.selection);
        self.follow();
        Some(left)
    }

    /// With `also`, it joins the selection or leaves it.
    pub fn pick(&mut self, part: Part, also: bool) {
        let was_selected = self.selection.contains(&part);
        self.selection.retain(|other| also && *other != part);
        if !(also && was_selected) {
            self.selection.insert(0, part);
        }
    }

    /// Makes it the part that a drag holds. The rest come too, if it was one of them.
    pub fn grab(&mut self, part: Part) {
        let was_selected = self.selection.contains(&part);
        self.selection.retain(|other| was_selected && *other != part);
        self.selection.insert(0, part);
    }
}
