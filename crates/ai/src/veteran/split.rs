//! Sharing out a unit's weapons, once it has chosen whom to attack.

use super::best;
use farside_engine::game::{Action, Aim, Game};

/// Holds each weapon, or points it elsewhere, where that gains more than firing it with the rest.
pub fn improve(game: &Game, action: Action) -> Action {
    let Aim::Target(_) = action.aim else { return action };
    let unit = action.unit;
    (0..game.card(unit).weapons.len()).fold(action, |action, weapon| {
        let others = game.table().enemies(unit).map(Some).chain([None]).map(|target| {
            let mut other = action.clone();
            if let Aim::Target(attack) = &mut other.aim {
                attack.split.push((weapon, target));
            }
            other
        });
        let options = [action.clone()].into_iter().chain(others);
        best(options.filter_map(|option| Some((game.gain(&option)?, option)))).map_or(action, |(_, best)| best)
    })
}
