//! The search over one unit's activation: every first order, and the likeliest ways to go on from it.

use super::{aim::share_out, best, places};
use farside_engine::game::{Action, Aim, Game, Needs, Offer, Outlook, Question, Travel, UnitId, Verb};

/// How many first orders of each sort are followed to the end of the activation.
const BEAM: usize = 2;
/// After a move, only so many of the nearest enemies are tried as targets.
const NEAREST_TARGETS: usize = 4;
/// An order must be better than doing nothing by this much, or it is only fidgeting.
const INERTIA: f64 = 0.1;

pub struct Planner<'a> {
    unit: UnitId,
    weapons: usize,
    outlook: &'a Outlook,
}

/// An order, with the game as it would then stand.
struct Step {
    action: Action,
    after: Game,
    gain: f64,
    standing: f64,
    /// Of it and the rest of the activation, by the best ending found so far.
    worth: f64,
}

impl<'a> Planner<'a> {
    pub fn new(game: &Game, unit: UnitId, outlook: &'a Outlook) -> Self {
        Self { unit, weapons: game.card(unit).weapons.len(), outlook }
    }

    /// How much the unit's best activation gains over doing nothing, and its first order.
    pub fn best(&self, game: &Game) -> Option<(f64, Action)> {
        self.plan(game).map(|(gain, step)| (gain, step.action))
    }

    fn plan(&self, game: &Game) -> Option<(f64, Step)> {
        let resting = self.done(game).map_or_else(|| game.standing(self.unit, self.outlook), |done| done.worth);
        self.search(game).map(|(worth, step)| (worth - resting, step))
    }

    /// Even doing nothing is an activation, which ends whatever lasted until it.
    fn done(&self, game: &Game) -> Option<Step> {
        game.may(self.unit, Verb::Done).ok()?;
        let done = self.step(game, Action::plain(self.unit, Verb::Done), None, 0.0);
        Some(Step { worth: done.standing, ..done })
    }

    fn search(&self, game: &Game) -> Option<(f64, Step)> {
        let mut moves: Vec<Step> = self.moves(game).collect();
        let mut on_the_spot: Vec<Step> =
            self.on_the_spot(game, usize::MAX).map(|step| self.with_sequel(step)).collect();
        for step in &mut on_the_spot {
            step.worth = step.worth.max(self.then_moving(game, step, &moves));
            step.worth = step.worth.max(self.opening_the_way(game, step).unwrap_or(f64::NEG_INFINITY));
        }

        for steps in [&mut on_the_spot, &mut moves] {
            steps.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            for step in steps.iter_mut().take(BEAM) {
                step.worth = step.worth.max(self.played_out(step));
            }
        }
        moves.sort_by(|a, b| (b.gain + b.standing).total_cmp(&(a.gain + a.standing)));
        for step in moves.iter_mut().take(BEAM) {
            step.worth = step.worth.max(step.gain - INERTIA + self.best_move(&step.after));
        }

        best(self.done(game).into_iter().chain(on_the_spot).chain(moves).map(|step| (step.worth, step)))
    }

    fn offers<'g>(&self, game: &'g Game) -> impl Iterator<Item = Offer> + use<'g> {
        let unit = self.unit;
        let verbs =
            game.verbs(unit).into_iter().filter(move |verb| *verb != Verb::Done && game.may(unit, *verb).is_ok());
        verbs.map(move |verb| Offer { unit, verb })
    }

    /// The legal ways to take an order that goes nowhere, with their gains. Of all the spots, only the best is given.
    fn ways(&self, game: &Game, offer: Offer, targets: usize) -> Vec<(f64, Action)> {
        let (Offer { unit, verb }, table) = (offer, game.table());
        let weigh = |action: Action| Some((game.gain(&action)?, action));
        match verb.needs() {
            Needs::Place => Vec::new(),
            Needs::Nothing => weigh(Action::plain(unit, verb)).into_iter().collect(),
            Needs::Friend => {
                table.friends(unit).filter_map(|friend| weigh(Action::against(unit, verb, friend))).collect()
            }
            Needs::Spot => {
                let spots = game.spots(offer).into_iter().filter_map(|at| weigh(Action::at(unit, verb, at)));
                best(spots).into_iter().collect()
            }
            Needs::Target if verb == Verb::LockOn && game.orders_left(unit) < 2 => Vec::new(),
            Needs::Target => {
                let enemies = game.reaction_target().map_or_else(|| table.enemies(unit).collect(), |at| vec![at]);
                let mut enemies: Vec<_> =
                    enemies.into_iter().map(|enemy| (table.distance(unit, enemy).0, enemy)).collect();
                enemies.sort_by(|a, b| a.0.total_cmp(&b.0));
                let attacks = enemies.into_iter().filter_map(|(_, enemy)| weigh(Action::against(unit, verb, enemy)));
                // An attack that does more harm than good may be worth making with some weapons held.
                let held = |attack: (f64, _)| {
                    if attack.0 < 0.0 { share_out(game, attack, self.weapons, &[None]) } else { attack }
                };
                attacks.take(targets).map(held).collect()
            }
        }
    }

    fn on_the_spot(&self, game: &Game, targets: usize) -> impl Iterator<Item = Step> {
        let ways = self.offers(game).flat_map(move |offer| self.ways(game, offer, targets));
        ways.map(|(gain, action)| self.step(game, action, None, gain))
    }

    fn moves(&self, game: &Game) -> impl Iterator<Item = Step> {
        self.offers(game).filter(|offer| offer.verb.needs() == Needs::Place).flat_map(move |offer| {
            let travels = places::worth_trying(game, offer, self.outlook);
            // What a move costs by itself does not depend on where it goes.
            let gain = travels.first().and_then(|(action, _)| game.gain(action)).unwrap_or(0.0);
            travels.into_iter().map(move |(action, travel)| {
                self.with_sequel(self.step(game, action, Some(&travel), gain - game.toll(offer.unit, &travel)))
            })
        })
    }

    /// An order that leaves a friend to answer is supposed with that answer, and is worth what the friend makes of it.
    fn step(&self, game: &Game, action: Action, travel: Option<&Travel>, mut gain: f64) -> Step {
        let mut after = game.clone();
        after.suppose(&action, travel);
        if let Aim::Friend(friend) = action.aim
            && after.decision().is_some_and(|due| due.unit == Some(friend) && friend != self.unit)
            && let Some((more, answer)) = Planner::new(&after, friend, self.outlook).plan(&after)
        {
            (gain, after) = (gain + more, answer.after);
        }
        let standing = after.standing(self.unit, self.outlook);
        Step { action, after, gain, standing, worth: gain + standing - INERTIA }
    }

    fn goes_on(&self, game: &Game) -> bool {
        game.decision().is_some_and(|due| match due.question {
            Question::NextOrder => due.unit == Some(self.unit),
            question => matches!(question, Question::NextSquad { .. }),
        })
    }

    /// Adds the best order on another unit that could come next. It is the quick guess that every step gets.
    fn with_sequel(&self, mut step: Step) -> Step {
        if self.goes_on(&step.after) {
            let offers =
                self.offers(&step.after).filter(|offer| matches!(offer.verb.needs(), Needs::Target | Needs::Friend));
            let ways = offers.flat_map(|offer| self.ways(&step.after, offer, NEAREST_TARGETS));
            step.worth += ways.map(|(gain, _)| gain - INERTIA).fold(0.0, f64::max);
        }
        step
    }

    /// The worth of a step that goes nowhere and then the best of the moves, which are already known.
    fn then_moving(&self, game: &Game, step: &Step, moves: &[Step]) -> f64 {
        let free = step.after.orders_left(self.unit) == game.orders_left(self.unit);
        let verbs: Vec<Verb> = self.offers(&step.after).map(|offer| offer.verb).collect();
        let allowed = moves.iter().filter(|next| self.goes_on(&step.after) && verbs.contains(&next.action.verb));
        let worths = allowed.map(|next| if free { next.worth } else { next.gain + next.standing - INERTIA });
        step.gain - INERTIA + worths.fold(f64::NEG_INFINITY, f64::max)
    }

    /// The worth of a step that costs no order and only makes others possible.
    fn opening_the_way(&self, game: &Game, Step { action, after, gain, .. }: &Step) -> Option<f64> {
        let opens_the_way = action.verb.needs() == Needs::Nothing
            && after.orders_left(self.unit) == game.orders_left(self.unit)
            && after.may(self.unit, action.verb).is_err();
        Some(gain - INERTIA + opens_the_way.then(|| self.search(after))??.0)
    }

    /// The worth of a step that is followed by the best order on the spot for as long as one pays, and perhaps a move.
    fn played_out(&self, first: &Step) -> f64 {
        let (mut game, mut gains, mut standing) = (first.after.clone(), first.gain - INERTIA, first.standing);
        let mut orders = 1;
        while self.goes_on(&game) {
            let steps = self.on_the_spot(&game, NEAREST_TARGETS).map(|step| (step.worth, step));
            let Some((_, next)) = best(steps).filter(|(worth, _)| *worth > standing) else { break };
            (game, gains, standing, orders) = (next.after, gains + next.gain - INERTIA, next.standing, orders + 1);
        }
        gains + if orders > 1 { standing.max(self.best_move(&game)) } else { standing }
    }

    fn best_move(&self, game: &Game) -> f64 {
        let moves = self.goes_on(game).then(|| self.moves(game)).into_iter().flatten();
        moves.map(|step| step.worth).fold(f64::NEG_INFINITY, f64::max)
    }
}
