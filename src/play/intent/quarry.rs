//! What the selected unit could fire at from where it stands.

use crate::play::{Choices, Play};
use farside_engine::RulesetId;
use farside_engine::game::{Action, Aim, Game, Odds, Offer, UnitId, Verb};

/// The order that a click on an enemy gives, unless another that takes a target is armed.
pub fn usual_attack(play: &Play, unit: UnitId) -> Verb {
    let verbs = play.shown.verbs(unit);
    let usual = if play.shown.table().stage.ruleset == RulesetId::Dropzone { Verb::Shoot } else { Verb::Engage };
    if verbs.contains(&Verb::Strike) { Verb::Strike } else { usual }
}

pub(super) fn odds_on(target: UnitId, action: &Action, game: &Game) -> Option<Odds> {
    game.preview(action, &Default::default()).volley?.odds.into_iter().find(|odds| odds.target == target)
}

/// The odds on each legal target, the best first.
pub(super) fn ranked(play: &Play, offer: Offer, choices: &Choices) -> Vec<Odds> {
    let game = &play.shown;
    let rated = game.targets(offer).into_iter().filter_map(|target| {
        let action = Action { unit: offer.unit, verb: offer.verb, aim: Aim::Target(choices.against(target)) };
        Some((game.gain(&action)?, odds_on(target, &action, game)?))
    });
    let mut rated: Vec<(f64, Odds)> = rated.collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, odds)| odds).collect()
}
