//! A game whose units begin with the damage and the losses of an earlier one.

use super::{Berth, Fate, Game, Health, Miniature, Stage};
use std::sync::Arc;

impl Game {
    /// The game from its start, with the health that `left` gives for each model of a unit, or else with its own.
    /// A model with no Structure takes no part. Passengers whose seats have gone with it start on foot.
    pub fn battered(&self, left: impl Fn(&Miniature) -> Option<Vec<Health>>) -> Self {
        self.restaged(|stage| batter(&mut stage.cast, left))
    }

    /// The game from its start, under another name.
    pub fn renamed(&self, name: String) -> Self {
        self.restaged(|stage| stage.name = name)
    }

    fn restaged(&self, change: impl FnOnce(&mut Stage)) -> Self {
        let mut game = self.restarted();
        change(Arc::make_mut(match &mut game {
            Self::SteelRift(game) => &mut game.table.stage,
            Self::Dropzone(game) => &mut game.table.stage,
        }));
        game.restarted()
    }
}

fn batter(cast: &mut [Miniature], left: impl Fn(&Miniature) -> Option<Vec<Health>>) {
    for unit in cast.iter_mut() {
        let healths = left(unit).unwrap_or_default();
        for (model, health) in unit.opening.models.iter_mut().zip(healths) {
            model.health.armor = model.health.armor.min(health.armor);
            model.health.structure = model.health.structure.min(health.structure);
            model.fate = (health.structure == 0).then_some(Fate::Absent);
        }
    }
    for unit in 0..cast.len() {
        let Berth::Aboard(carrier) = cast[unit].opening.berth else { continue };
        let seats = &cast[carrier.0].opening.models;
        if cast[unit].opening.standing().any(|(_, rider)| seats[rider.seat].fate.is_some()) {
            let waiting = Some(cast[carrier.0].opening.berth).filter(|berth| !matches!(berth, Berth::Aboard(_)));
            cast[unit].opening.berth = waiting.unwrap_or(Berth::Table);
            cast[unit].opening.models.iter_mut().for_each(|model| model.seat = 0);
        }
    }
}
