//! Copy and paste, within a board or from one to another.

use farside_engine::editing::{Draft, Symmetry};
use farside_engine::files::{Blueprint, Part};
use farside_engine::geometry::Point;

/// Scenery, areas and objectives. Zones and units belong to their board's sides.
pub struct Copied {
    from: Blueprint,
    parts: Vec<Part>,
}

impl Copied {
    /// None if nothing of the kind is selected.
    pub fn of(draft: &Draft) -> Option<Self> {
        let loose = |part: &&Part| matches!(part, Part::Scenery(_) | Part::Area(_) | Part::Objective(_));
        let parts: Vec<Part> = draft.selection.iter().filter(loose).copied().collect();
        (!parts.is_empty()).then(|| Self { from: draft.blueprint().clone(), parts })
    }

    /// Round a point, or else where they were. They are then selected.
    pub fn paste(&self, draft: &mut Draft, at: Option<Point>) {
        let mut from = Draft::new(self.from.clone().moved_to(&draft.blueprint().folder));
        from.selection.clone_from(&self.parts);
        if let Some((at, middle)) = at.zip(from.pivot()) {
            from.nudge(draft.snap.point(at - middle));
        }
        // What was copied may hold twins already, so the mirror adds none.
        let symmetry = std::mem::replace(&mut draft.symmetry, Symmetry::Off);
        let items = self.parts.iter().filter_map(|part| from.item(*part));
        let pasted = items.flat_map(|item| {
            draft.add(item);
            draft.selection.clone()
        });
        (draft.selection, draft.symmetry) = (pasted.collect(), symmetry);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_keep_their_spacing_on_another_board_and_one_undo_takes_them_back() {
        let [mut from, mut to] = ["mars-outpost", "venus-platforms"].map(|id| Draft::new(Blueprint::open(id).unwrap()));
        let (before, middle) = (to.blueprint().clone(), Point::new(10.0, 20.0));
        from.selection = vec![Part::Scenery(0), Part::Zone(Default::default()), Part::Scenery(1)];
        to.symmetry = Symmetry::HalfTurn;
        Copied::of(&from).unwrap().paste(&mut to, Some(middle));
        let (old, new) = (&from.blueprint().board.scenery, &to.blueprint().board.scenery[before.board.scenery.len()..]);
        assert_eq!((new.len(), to.selection.len(), new[1].look), (2, 2, old[1].look));
        assert!((new[1].at - new[0].at).distance(old[1].at - old[0].at).0 < 0.01);
        assert!(to.pivot().unwrap().distance(middle).0 < 0.5);
        to.undo();
        assert_eq!(*to.blueprint(), before);
    }
}
