//! Keeps the scene up with the draft. The board is tried out off the main thread, and laid afresh only between drags:
//! until then, what differs from the table as it was laid is shown loose on top of it.

use super::{Editor, Held, options};
use crate::app::{Frame, Screen};
use crate::chore::Chore;
use crate::hud::Desk;
use crate::play::Play;
use crate::table::{Loose, Unit, on_ground};
use bevy::prelude::*;
use farside_engine::editing::{Draft, Item, Snap};
use farside_engine::files::{Blueprint, Fixture, Part, Trial};
use farside_engine::game::Stage;
use farside_engine::geometry::Bearing;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, carry_units.after(Frame::Animate).run_if(in_state(Screen::Editor)));
}

pub struct Bench {
    /// The latest. Another `Arc` means another board.
    pub trial: Arc<Trial>,
    /// The one that the scene shows.
    pub laid: Arc<Trial>,
    /// The revision of the draft that was last sent to be tried.
    sent: Option<u64>,
    running: Option<Chore<Trial>>,
    /// The scene has something else on it.
    foreign: bool,
}

impl Bench {
    pub fn new(blueprint: &Blueprint) -> Self {
        let trial = Arc::new(Trial { defects: Vec::new(), ..blueprint.trial(&default()) });
        Self { laid: trial.clone(), trial, sent: None, running: None, foreign: true }
    }

    /// For when a file that the board names may have changed.
    pub fn spoil(&mut self) {
        self.sent = None;
    }

    /// While `busy`, the scene is left as it is.
    pub fn follow(&mut self, draft: &Draft, busy: bool, desk: &mut Desk) {
        if let Some(trial) = Chore::collect(&mut self.running) {
            self.trial = Arc::new(trial);
        }
        if self.running.is_none() && self.sent.replace(draft.revision()) != Some(draft.revision()) {
            let (blueprint, options) = (draft.blueprint().clone(), options(desk));
            self.running = Some(Chore::start(move |_| blueprint.trial(&options)));
        }
        if self.foreign {
            self.lay(false, desk);
        } else if !busy && self.running.is_none() && !Arc::ptr_eq(&self.trial, &self.laid) {
            let [new, old] = [&self.trial, &self.laid].map(|trial| &*trial.game.table().stage);
            let Stage { name, blurb, zones, sides, notices, .. } = old.clone();
            match (Stage { name, blurb, zones, sides, notices, ..new.clone() }) == *old {
                true => self.laid = self.trial.clone(),
                false => self.lay(new.board.size() == old.board.size(), desk),
            }
        }
    }

    /// A table that is only `retouched` keeps its old shadows until the new ones are baked.
    pub fn lay(&mut self, retouched: bool, desk: &mut Desk) {
        let mut play = Play::still(self.trial.game.clone());
        (play.retouched, play.forecast_shown) = (retouched, false);
        desk.lay(play);
        (self.laid, self.foreign) = (self.trial.clone(), false);
    }
}

impl Editor {
    /// For timing a drag: the first piece of scenery goes round and round, and is never let go.
    pub fn drag_in_circles(mut editor: ResMut<Self>, mut degrees: Local<f64>) {
        *degrees += 10.0;
        editor.draft.grab(Part::Scenery(0));
        editor.draft.drag(Bearing::new(*degrees).direction() * 3.0, Snap::FREE);
        editor.measuring = true;
    }

    /// The scenery that has moved or changed, that is at fault, or that is about to be set down.
    pub(super) fn loose(&self) -> Loose {
        let (now, laid) = (self.draft.blueprint(), &self.bench.laid.shown.board.scenery);
        let held = self.held_items().into_iter().filter_map(|item| match item {
            Item::Scenery(piece) => Some(piece),
            _ => None,
        });
        let standing = |piece: Fixture| {
            let foot = now.board.tile_at(piece.at).unwrap_or_default().height;
            (piece.scenery(now.ruleset), foot.0 + piece.height.0)
        };
        let moved = now.board.scenery.iter().filter(|piece| !laid.contains(piece)).cloned();
        Loose {
            lifted: (0..laid.len()).filter(|index| !now.board.scenery.contains(&laid[*index])).collect(),
            pieces: moved.chain(held).map(standing).filter(|(piece, _)| piece.misshapen().is_none()).collect(),
        }
    }

    /// What a click would add where the pointer is, with its images.
    pub(super) fn held_items(&self) -> Vec<Item> {
        let (Some(Held::New(item)), Some(at)) = (&self.held, self.pointer.spot) else { return Vec::new() };
        let item = item.clone().moved_to(at);
        let images = self.draft.symmetry.images(&item, self.draft.blueprint().board.size());
        [item].into_iter().chain(images).collect()
    }
}

/// Models go with a drag, before the table is laid again.
fn carry_units(editor: Res<Editor>, play: Res<Play>, mut models: Query<(&Unit, &mut Transform)>) {
    let table = play.shown.table();
    for (unit, mut transform) in models.iter_mut().filter(|(unit, _)| unit.id.0 < table.pieces.len()) {
        let place = |blueprint: &Blueprint| {
            let units = &blueprint.sides[table.side(unit.id)].units;
            Some(units.iter().find(|listed| listed.name() == table.name(unit.id))?.placement()?.0)
        };
        if let Some((now, laid)) = place(editor.draft.blueprint()).zip(place(&editor.bench.laid.shown)) {
            let translation = on_ground(table.base(unit.id, unit.model).centre + now - laid, table.board());
            transform.set_if_neq(Transform { translation, ..*transform });
        }
    }
}
