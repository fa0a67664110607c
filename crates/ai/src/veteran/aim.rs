//! The finer points of an attack, once a unit has chosen whom to make it on.

use super::best;
use farside_engine::game::{Action, Aim, Attack, Game, UnitId};

/// No split Smash has more dice than this to give to its second target.
const MOST_SHARED: u8 = 10;

/// Tries other targets for each weapon, and every spotter, boost and share. Any other order comes back as it is.
pub fn refine(game: &Game, action: Action) -> Action {
    let (Aim::Target(_), Some(gain)) = (&action.aim, game.gain(&action)) else { return action };
    let (table, unit) = (game.table(), action.unit);
    let weapons = game.card(unit).weapons.len();
    let others: Vec<_> = table.enemies(unit).map(Some).chain([None]).collect();
    let mut so_far = share_out(game, (gain, action), weapons, &others);
    so_far = improve(game, so_far, table.friends(unit), |attack, friend| attack.spotter = Some(friend));
    so_far = improve(game, so_far, 0..weapons, |attack, weapon| attack.boost = Some(weapon));
    if matches!(&so_far.1.aim, Aim::Target(attack) if !attack.split.is_empty()) {
        so_far = improve(game, so_far, 1..=MOST_SHARED, |attack, dice| attack.share = Some(dice));
    }
    so_far.1
}

/// Gives each weapon in turn to whichever of `others` gains more than firing it with the rest. None holds it.
pub fn share_out(game: &Game, whole: (f64, Action), weapons: usize, others: &[Option<UnitId>]) -> (f64, Action) {
    (0..weapons).fold(whole, |so_far, weapon| {
        improve(game, so_far, others.iter(), |attack, target| attack.split.push((weapon, *target)))
    })
}

/// Makes the best of some changes, if any gains by it.
fn improve<T>(
    game: &Game,
    so_far: (f64, Action),
    choices: impl Iterator<Item = T>,
    change: impl Fn(&mut Attack, T),
) -> (f64, Action) {
    let options = choices.filter_map(|choice| {
        let mut action = so_far.1.clone();
        let Aim::Target(attack) = &mut action.aim else { return None };
        change(attack, choice);
        Some((game.gain(&action)?, action))
    });
    best(options).filter(|(gain, _)| *gain > so_far.0).unwrap_or(so_far)
}
