//! Sharing out a unit's weapons, once it has chosen whom to attack.

use super::best;
use farside_engine::game::{Action, Aim, Game, UnitId};

/// Gives each weapon in turn to whichever of `others` gains more than firing it with the rest. None holds it.
pub fn share_out(game: &Game, whole: (f64, Action), weapons: usize, others: &[Option<UnitId>]) -> (f64, Action) {
    (0..weapons).fold(whole, |so_far, weapon| {
        let options = others.iter().filter_map(|target| {
            let mut action = so_far.1.clone();
            let Aim::Target(attack) = &mut action.aim else { return None };
            attack.split.push((weapon, *target));
            Some((game.gain(&action)?, action))
        });
        best(options).filter(|(gain, _)| *gain > so_far.0).unwrap_or(so_far)
    })
}
