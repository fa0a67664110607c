//! The finer points of an attack, once a unit has chosen whom to make it on.

use super::{Mind, best, ways::Way};
use farside_engine::game::{Action, Aim, Attack, Counsel, Status, UnitId, Verb};

/// No split Smash has more dice than this to give to its second target.
const MOST_SHARED: u8 = 10;

/// Tries other targets for each weapon, and every spotter, boost and share. Any other order comes back as it is.
pub(super) fn refine<G: Counsel>(mind: &Mind<G>, action: Action) -> Action {
    let (game, unit, Aim::Target(Attack { target, .. })) = (mind.game, action.unit, &action.aim) else { return action };
    let (table, weapons, target) = (game.table(), mind.intel.on(unit).weapons, *target);
    let spotters = table.friends(unit).filter(|friend| table.piece(*friend).has(Status::Designating));
    let boosts = if table.links.iter().any(|link| link.to == target) { weapons } else { 0 };
    let wanted = mind.effort.ways;
    let others = mind.quarry(game, unit, wanted, None).filter(|other| *other != target).take(wanted);
    let others: Vec<_> = others.map(Some).chain([None]).collect();
    let Some(whole) = mind.weigh(game, action.clone()) else { return action };
    let mut so_far = share_out(mind, game, whole, &others);
    so_far = improve(mind, game, so_far, spotters, |attack, friend| attack.spotter = Some(friend));
    so_far = improve(mind, game, so_far, 0..boosts, |attack, weapon| attack.boost = Some(weapon));
    if action.verb == Verb::Smash && matches!(&so_far.1.action.aim, Aim::Target(attack) if !attack.split.is_empty()) {
        so_far = improve(mind, game, so_far, 1..=MOST_SHARED, |attack, dice| attack.share = Some(dice));
    }
    so_far.1.action
}

/// Gives each weapon in turn to whichever of `others` gains more than firing it with the rest. None holds it.
pub(super) fn share_out<G: Counsel>(
    mind: &Mind<G>,
    game: &G,
    whole: (f64, Way),
    others: &[Option<UnitId>],
) -> (f64, Way) {
    (0..mind.intel.on(whole.1.action.unit).weapons).fold(whole, |so_far, weapon| {
        improve(mind, game, so_far, others.iter(), |attack, target| attack.split.push((weapon, *target)))
    })
}

/// Makes the best of some changes, if any gains by it.
fn improve<G: Counsel, T>(
    mind: &Mind<G>,
    game: &G,
    so_far: (f64, Way),
    choices: impl Iterator<Item = T>,
    change: impl Fn(&mut Attack, T),
) -> (f64, Way) {
    let options = choices.filter_map(|choice| {
        let mut action = so_far.1.action.clone();
        let Aim::Target(attack) = &mut action.aim else { return None };
        change(attack, choice);
        mind.weigh(game, action)
    });
    best(options).filter(|(score, _)| *score > so_far.0).unwrap_or(so_far)
}
