//! The search over one unit's activation: every first order, and the likeliest second ones.

use super::{best, places, split::share_out};
use farside_engine::game::{Action, Game, Needs, Offer, Outlook, Travel, UnitId, Verb};

/// How many first moves are followed up with a second move.
const BEAM: usize = 2;
/// An order must be better than doing nothing by this much, or it is only fidgeting.
const INERTIA: f64 = 0.1;

pub struct Planner<'a> {
    unit: UnitId,
    weapons: usize,
    outlook: &'a Outlook,
}

/// A first order, with the game as it would then stand.
struct Opening {
    action: Action,
    after: Game,
    gain: f64,
    standing: f64,
    /// Of the whole activation, by the best ending found so far.
    worth: f64,
}

impl<'a> Planner<'a> {
    pub fn new(game: &Game, unit: UnitId, outlook: &'a Outlook) -> Self {
        Self { unit, weapons: game.card(unit).weapons.len(), outlook }
    }

    /// How much the unit's best activation gains over staying as it is, and its first order.
    pub fn best(&self, game: &Game) -> Option<(f64, Action)> {
        let resting = game.standing(self.unit, self.outlook);
        let rest = game.may(self.unit, Verb::Done).ok().map(|()| (resting, Action::plain(self.unit, Verb::Done)));
        let mut on_the_spot: Vec<Opening> = (self.offers(game, Needs::Nothing))
            .filter(|offer| offer.verb != Verb::Done)
            .map(|offer| Action::plain(offer.unit, offer.verb))
            .filter_map(|action| Some((game.gain(&action)?, action)))
            .chain(self.attacks(game))
            .map(|(gain, action)| self.open(game, action, None, gain))
            .collect();
        let mut moves: Vec<Opening> =
            self.moves(game).map(|(action, travel)| self.open(game, action, Some(&travel), 0.0)).collect();

        on_the_spot.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        moves.sort_by(|a, b| b.standing.total_cmp(&a.standing));
        for opening in on_the_spot.iter_mut().take(1).chain(moves.iter_mut().take(BEAM)) {
            if self.goes_on(&opening.after, &opening.action) {
                opening.worth = opening.worth.max(opening.gain + self.best_move(&opening.after) - 2.0 * INERTIA);
            }
        }
        let plans = on_the_spot.into_iter().chain(moves).map(|opening| (opening.worth, opening.action));
        let (worth, action) = best(rest.into_iter().chain(plans))?;
        Some((worth - resting, self.with_split_fire(game, action)))
    }

    fn with_split_fire(&self, game: &Game, action: Action) -> Action {
        let Some(gain) = game.gain(&action) else { return action };
        let others: Vec<_> = game.table().enemies(self.unit).map(Some).chain([None]).collect();
        share_out(game, (gain, action), self.weapons, &others).1
    }

    fn offers<'g>(&self, game: &'g Game, needs: Needs) -> impl Iterator<Item = Offer> + use<'g> {
        let unit = self.unit;
        let verbs =
            game.verbs(unit).into_iter().filter(move |verb| verb.needs() == needs && game.may(unit, *verb).is_ok());
        verbs.map(move |verb| Offer { unit, verb })
    }

    fn attacks<'g>(&self, game: &'g Game) -> impl Iterator<Item = (f64, Action)> + use<'g> {
        let weapons = self.weapons;
        let last_order = game.orders_left(self.unit) < 2;
        let useful = self.offers(game, Needs::Target).filter(move |offer| !(last_order && offer.verb == Verb::LockOn));
        let actions = useful.flat_map(|Offer { unit, verb }| {
            game.table().enemies(unit).map(move |target| Action::against(unit, verb, target))
        });
        let attacks = actions.filter_map(|action| Some((game.gain(&action)?, action)));
        // An attack that does more harm than good may be worth making with some weapons held.
        attacks.map(move |attack| if attack.0 < 0.0 { share_out(game, attack, weapons, &[None]) } else { attack })
    }

    fn moves<'g>(&self, game: &'g Game) -> impl Iterator<Item = (Action, Travel)> + use<'g> {
        self.offers(game, Needs::Place).flat_map(|offer| {
            let travels = places::worth_trying(game, offer).into_iter();
            travels.map(move |travel| (Action::to(offer.unit, offer.verb, travel.end(), None), travel))
        })
    }

    fn open(&self, game: &Game, action: Action, travel: Option<&Travel>, gain: f64) -> Opening {
        let mut after = game.clone();
        after.suppose(&action, travel);
        let standing = after.standing(self.unit, self.outlook);
        let mut worth = gain + standing - INERTIA;
        if self.goes_on(&after, &action) {
            worth += self.attacks(&after).map(|(gain, _)| gain - INERTIA).fold(0.0, f64::max);
        }
        Opening { action, after, gain, standing, worth }
    }

    fn goes_on(&self, after: &Game, action: &Action) -> bool {
        action.verb != Verb::ReturnFire && after.orders_left(self.unit) > 0
    }

    fn best_move(&self, game: &Game) -> f64 {
        let standings = self.moves(game).map(|(action, travel)| {
            let mut after = game.clone();
            after.suppose(&action, Some(&travel));
            after.standing(self.unit, self.outlook)
        });
        standings.fold(f64::NEG_INFINITY, f64::max)
    }
}
