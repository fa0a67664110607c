//! The ways to take an order that goes nowhere, and what each gains.

use super::{Mind, aim::share_out, best};
use farside_engine::game::{Action, Counsel, Needs, Offer, UnitId, Verb, Worth};

/// A guess that is wrong more often than this is not worth following further.
const SPARE_GUESSES: usize = 1;

pub struct Way {
    pub action: Action,
    pub gain: Worth,
}

impl<G: Counsel> Mind<'_, G> {
    pub(super) fn weigh(&self, game: &G, action: Action) -> Option<(f64, Way)> {
        let gain = game.appraise(&action, self.intel)?;
        Some((self.score(&gain), Way { action, gain }))
    }

    /// The legal ones, on at most so many targets. Of all the spots, only the best is given.
    pub(super) fn ways(&self, game: &G, offer: Offer, targets: usize, first: Option<UnitId>) -> Vec<(f64, Way)> {
        let (Offer { unit, verb }, weigh) = (offer, |action| self.weigh(game, action));
        match verb.needs() {
            Needs::Place => Vec::new(),
            Needs::Nothing => weigh(Action::plain(unit, verb)).into_iter().collect(),
            Needs::Friend => {
                game.table().friends(unit).filter_map(|friend| weigh(Action::against(unit, verb, friend))).collect()
            }
            Needs::Spot => best(game.sites(offer).into_iter().filter_map(|at| weigh(Action::at(unit, verb, at))))
                .into_iter()
                .collect(),
            Needs::Target if verb == Verb::LockOn && game.orders_left(unit) < 2 => Vec::new(),
            Needs::Target => {
                let attacks = self
                    .quarry(game, unit, targets, first)
                    .filter_map(|enemy| weigh(Action::against(unit, verb, enemy)));
                // An attack that does more harm than good may be worth making with some weapons held.
                let held =
                    |attack: (f64, Way)| if attack.0 < 0.0 { share_out(self, game, attack, &[None]) } else { attack };
                attacks.take(targets).map(held).collect()
            }
        }
    }

    /// The enemies to try, the likeliest first, for finding so many targets.
    pub(super) fn quarry(
        &self,
        game: &G,
        unit: UnitId,
        wanted: usize,
        first: Option<UnitId>,
    ) -> impl Iterator<Item = UnitId> {
        let table = game.table();
        let rank = |enemy: UnitId| {
            let promise = if self.effort.guesses { game.promise(unit, enemy, self.intel) } else { None };
            (first != Some(enemy), promise.map(|promise| -promise), table.distance(unit, enemy).0, enemy)
        };
        let mut ranked: Vec<_> = match game.reaction_target() {
            Some(at) => vec![(false, None, 0.0, at)],
            None => self.intel.enemies(table, unit).into_iter().map(|(enemy, _)| rank(enemy)).collect(),
        };
        ranked.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        let hopeful = ranked.iter().filter(|(_, promise, ..)| promise.is_none_or(|promise| promise < 0.0)).count();
        let most = if ranked.iter().any(|(_, promise, ..)| promise.is_some()) {
            hopeful.min(wanted) + SPARE_GUESSES
        } else {
            hopeful
        };
        ranked.into_iter().take(most).map(|(.., enemy)| enemy)
    }
}
