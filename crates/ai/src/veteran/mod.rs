//! Plans a whole activation for each unit that could act, and gives the first order of the best plan.
//!
//! It knows no rule. The game says what is legal, what an attack gains and what a place is worth.

mod places;

use farside_engine::game::{Action, Decision, Game, Needs, Offer, Order, Outlook, Question, Travel, UnitId, Verb};

/// How many first moves are followed up with a second move.
const BEAM: usize = 2;
/// An order must be better than doing nothing by this much, or it is only fidgeting.
const INERTIA: f64 = 0.02;

pub fn choose(game: &Game, decision: Decision, outlook: &Outlook) -> Order {
    let mut units: Vec<UnitId> = game.offers().iter().map(|offer| offer.unit).collect();
    units.dedup();
    if decision.question == Question::Deploy {
        units.truncate(1);
    }
    let plans = units.into_iter().filter_map(|unit| {
        let planner = Planner { unit, outlook };
        let (worth, action) = planner.best(game)?;
        Some((worth - game.standing(unit, outlook), action))
    });
    match best(plans) {
        Some((gain, action)) if gain > 0.0 || decision.question.declining().is_none() => action.into(),
        _ => Order::Decline,
    }
}

/// The first of the highest.
fn best<T>(options: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

struct Planner<'a> {
    unit: UnitId,
    outlook: &'a Outlook,
}

/// A first order, with the game as it would then stand.
struct Opening {
    action: Action,
    after: Game,
    gain: f64,
    /// Of the whole activation, by the best ending found so far.
    worth: f64,
}

impl Planner<'_> {
    fn offers<'g>(&self, game: &'g Game, needs: Needs) -> impl Iterator<Item = Offer> + use<'g> {
        let unit = self.unit;
        let verbs =
            game.verbs(unit).into_iter().filter(move |verb| verb.needs() == needs && game.may(unit, *verb).is_ok());
        verbs.map(move |verb| Offer { unit, verb })
    }

    fn attacks(&self, game: &Game) -> Vec<(f64, Action)> {
        let actions = self.offers(game, Needs::Target).flat_map(|Offer { unit, verb }| {
            game.table().enemies(unit).map(move |target| Action::against(unit, verb, target))
        });
        actions.filter_map(|action| Some((game.gain(&action)?, action))).collect()
    }

    fn moves(&self, game: &Game) -> Vec<(Action, Travel)> {
        let moves = self.offers(game, Needs::Place).flat_map(|offer| {
            let travels = places::worth_trying(game, offer).into_iter();
            travels.map(move |travel| (Action::to(offer.unit, offer.verb, travel.end(), None), travel))
        });
        moves.collect()
    }

    fn open(&self, game: &Game, action: Action, travel: Option<&Travel>, gain: f64) -> Opening {
        let mut after = game.clone();
        after.suppose(&action, travel);
        let mut worth = gain + after.standing(self.unit, self.outlook) - INERTIA;
        if self.goes_on(&after, &action) {
            worth += self.attacks(&after).iter().map(|(gain, _)| *gain).fold(0.0, f64::max);
        }
        Opening { action, after, gain, worth }
    }

    fn goes_on(&self, after: &Game, action: &Action) -> bool {
        !matches!(action.verb, Verb::Deploy | Verb::ReturnFire) && after.orders_left(self.unit) > 0
    }

    fn best_move(&self, game: &Game) -> f64 {
        let worths = self.moves(game).into_iter().map(|(action, travel)| {
            let mut after = game.clone();
            after.suppose(&action, Some(&travel));
            after.standing(self.unit, self.outlook) - 2.0 * INERTIA
        });
        worths.fold(f64::NEG_INFINITY, f64::max)
    }

    /// The worth of the unit's best activation, and its first order.
    fn best(&self, game: &Game) -> Option<(f64, Action)> {
        let rest = game
            .may(self.unit, Verb::Done)
            .ok()
            .map(|()| (game.standing(self.unit, self.outlook), Action::plain(self.unit, Verb::Done)));
        let mut plain: Vec<Opening> = (self.offers(game, Needs::Nothing).filter(|offer| offer.verb != Verb::Done))
            .map(|offer| Action::plain(offer.unit, offer.verb))
            .filter_map(|action| Some((game.gain(&action)?, action)))
            .chain(self.attacks(game))
            .map(|(gain, action)| self.open(game, action, None, gain))
            .collect();
        let mut moves: Vec<Opening> =
            self.moves(game).into_iter().map(|(action, travel)| self.open(game, action, Some(&travel), 0.0)).collect();

        plain.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let standing = |opening: &Opening| opening.after.standing(self.unit, self.outlook);
        moves.sort_by_cached_key(|opening| -(standing(opening) * 1e6) as i64);
        for opening in plain.iter_mut().take(1).chain(moves.iter_mut().take(BEAM)) {
            if self.goes_on(&opening.after, &opening.action) {
                opening.worth = opening.worth.max(opening.gain + self.best_move(&opening.after));
            }
        }
        best(rest.into_iter().chain(plain.into_iter().chain(moves).map(|opening| (opening.worth, opening.action))))
    }
}
