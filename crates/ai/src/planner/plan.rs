//! The search over one unit's activation: the likeliest first orders, and the likeliest ways to go on from each.

use super::{Mind, Plan, best, foremost, places, ways::Way};
use farside_engine::game::{
    Action, Aim, Counsel, Motive, Needs, Objective, Offer, Question, Travel, UnitId, Verb, Worth,
};
use farside_engine::geometry::Bearing;

/// An order must be better than doing nothing by this much, or it is only fidgeting.
const INERTIA: f64 = 0.1;
/// In polishing a move: the inches by which its end is shifted, in how many directions, and the degrees that it turns.
const NUDGES: [(f64, usize); 2] = [(1.8, 6), (0.8, 5)];
const TURNS: [f64; 4] = [28.0, -28.0, 60.0, -60.0];

pub(super) struct Planner<'a, G: Counsel> {
    pub mind: &'a Mind<'a, G>,
    pub unit: UnitId,
}

/// An order, with the game as it would then stand.
struct Step<G> {
    action: Action,
    after: G,
    gain: Worth,
    standing: Worth,
    /// A guess at the attack that could come next.
    opening: f64,
    /// It and the rest of the activation, by the best ending found so far.
    line: Line,
}

impl<G: Counsel> Step<G> {
    fn hope(&self, unit: UnitId) -> f64 {
        if self.after.orders_left(unit) > 0 { self.opening } else { 0.0 }
    }
}

#[derive(Clone, Copy)]
struct Line {
    worth: Worth,
    score: f64,
    then: Option<(Verb, UnitId)>,
}

impl Line {
    fn consider(&mut self, other: Option<Self>) {
        *self = other.filter(|other| other.score > self.score).unwrap_or(*self);
    }
}

impl<G: Counsel> Mind<'_, G> {
    /// With the guess at an attack from there kept apart, since it is no part of any plan.
    pub(super) fn standing(&self, game: &G, unit: UnitId) -> (Worth, f64) {
        let mut standing = game.standing(unit, self.intel);
        let opening = f64::from(std::mem::take(&mut standing[Motive::Opening]));
        (standing, if self.effort.guesses { self.effort.hope * opening } else { 0.0 })
    }
}

fn object_of(action: &Action) -> Option<(Verb, UnitId)> {
    match action.aim {
        Aim::Target(ref attack) => Some((action.verb, attack.target)),
        Aim::Friend(friend) => Some((action.verb, friend)),
        _ => None,
    }
}

impl<G: Counsel> Planner<'_, G> {
    /// Each with what it gains over doing nothing.
    pub fn plans(&self, game: &G) -> impl Iterator<Item = Plan> + use<G> {
        let (resting, steps) = self.search_from_rest(game);
        steps.into_iter().map(move |Step { action, line, .. }| Plan {
            order: action.into(),
            then: line.then,
            worth: line.worth - resting.worth,
            score: line.score - resting.score,
            ranking: line.score - resting.score,
        })
    }

    fn search_from_rest(&self, game: &G) -> (Line, Vec<Step<G>>) {
        let steps = self.search(game);
        let done = steps.first().filter(|step| step.action.verb == Verb::Done).map(|done| done.line);
        (done.unwrap_or_else(|| self.line(self.mind.standing(game, self.unit).0, None)), steps)
    }

    fn line(&self, worth: Worth, then: Option<(Verb, UnitId)>) -> Line {
        Line { worth, score: self.mind.score(&worth), then }
    }

    /// Even doing nothing is an activation, which ends whatever lasted until it.
    fn done(&self, game: &G) -> Option<Step<G>> {
        game.may(self.unit, Verb::Done).ok()?;
        let done = self.step(game, Action::plain(self.unit, Verb::Done), None, Worth::NOTHING);
        Some(Step { line: self.line(done.standing, None), ..done })
    }

    fn search(&self, game: &G) -> Vec<Step<G>> {
        let (effort, mut moves) = (self.mind.effort, self.moves(game));
        let polished = if game.table().bases(self.unit).count() == 1 { effort.polished } else { 0 };
        for index in first_few(&moves, polished, |step| step.line.score) {
            self.polish(game, &mut moves[index]);
        }
        let mut on_the_spot = self.on_the_spot(game, effort.targets, None);
        for step in &mut on_the_spot {
            self.add_sequel(step);
            step.line.consider(self.then_moving(game, step, &moves));
            step.line.consider(self.opening_the_way(game, step));
        }
        for steps in [&mut on_the_spot, &mut moves] {
            for index in first_few(steps, effort.beam, |step| step.line.score) {
                let played_out = self.played_out(&steps[index]);
                steps[index].line.consider(played_out);
            }
        }
        let mut first_legs =
            first_few(&moves, effort.double_moves, |step| self.mind.score(&(step.gain + step.standing)));
        first_legs.extend(self.last_dashes(game, &moves));
        first_legs.sort_unstable();
        first_legs.dedup();
        for index in first_legs {
            let Step { after, gain, line, .. } = &mut moves[index];
            line.consider(self.best_move(after).map(|next| self.line(*gain + next.worth, next.then)));
        }
        self.done(game).into_iter().chain(on_the_spot).chain(moves).collect()
    }

    fn offers(&self, game: &G, needs: impl Fn(Needs) -> bool) -> impl Iterator<Item = Offer> {
        let (unit, verbs) = (self.unit, game.verbs(self.unit).into_iter());
        let verbs =
            verbs.filter(move |verb| *verb != Verb::Done && needs(verb.needs()) && game.may(unit, *verb).is_ok());
        verbs.map(move |verb| Offer { unit, verb })
    }

    fn on_the_spot(&self, game: &G, targets: usize, mut favourite: Option<UnitId>) -> Vec<Step<G>> {
        let mut steps = Vec::new();
        for offer in self.offers(game, |needs| needs != Needs::Place) {
            let mut ways = self.mind.ways(game, offer, targets, favourite);
            if offer.verb.needs() == Needs::Target {
                ways.sort_by(|a, b| b.0.total_cmp(&a.0));
                ways.truncate(self.mind.effort.ways);
                // An order that only prepares an attack is best given on the target of the best attack.
                favourite = favourite.or(ways.first().and_then(|(_, way)| object_of(&way.action)).map(|(_, on)| on));
            }
            steps.extend(ways.into_iter().map(|(_, Way { action, gain })| self.step(game, action, None, gain)));
        }
        steps
    }

    /// The likeliest, each with the best order that could come next.
    fn moves(&self, game: &G) -> Vec<Step<G>> {
        let (mind, mut moves) = (self.mind, Vec::new());
        for offer in self.offers(game, |needs| needs == Needs::Place) {
            let travels = places::worth_trying(mind, game, offer);
            // What a move costs by itself does not depend on where it goes.
            let gain =
                travels.first().and_then(|(action, _)| game.appraise(action, mind.intel)).unwrap_or(Worth::NOTHING);
            moves.extend(travels.into_iter().map(|(action, travel)| {
                self.step(game, action, Some(&travel), gain + game.toll(offer.unit, &travel, mind.intel))
            }));
        }
        if moves.len() > mind.effort.sequels {
            let alike = |one: &Step<G>, other: &Step<G>| {
                let [here, there] = [one, other].map(|step| step.after.table().whereabouts(self.unit));
                // A hair's breadth can be all the difference to an attack.
                mind.are_alike(here, there) && other.opening <= one.opening
            };
            let hopeful = foremost(&moves, |step| step.line.score + step.hope(self.unit), alike);
            let mut kept: Vec<usize> = hopeful.take(mind.effort.sequels).collect();
            kept.extend(first_few(&moves, 1, |step| step.line.score));
            kept.extend(self.last_dashes(game, &moves));
            let mut index = 0..;
            moves.retain(|_| index.next().is_some_and(|index| kept.contains(&index)));
        }
        moves.iter_mut().for_each(|step| self.add_sequel(step));
        moves
    }

    /// Tries places a little way off from a move's, and other facings, for as long as that pays.
    fn polish(&self, game: &G, step: &mut Step<G>) -> Option<()> {
        let (mind, unit, verb) = (self.mind, self.unit, step.action.verb);
        let (reach, cost) = (game.reach(unit, verb).ok()?, game.appraise(&step.action, mind.intel)?);
        let attempt = |step: &mut Step<G>, travel: &Travel, facing: Option<Bearing>| {
            let gain = cost + game.toll(unit, travel, mind.intel);
            let mut other = self.step(game, Action::to(unit, verb, travel.end(), facing), Some(travel), gain);
            let bare = |step: &Step<G>| mind.score(&(step.gain + step.standing)) + step.hope(unit);
            if bare(&other) > bare(step) {
                self.add_sequel(&mut other);
                if other.line.score > step.line.score {
                    *step = other;
                }
            }
        };
        for (inches, count) in NUDGES {
            let from = step.after.table().piece(unit).at();
            let shifts = ((from - reach.extent().0.centre).unit() * inches).round(count);
            shifts.filter_map(|out| reach.safe(from + out)).for_each(|travel| attempt(step, &travel, None));
        }
        let piece = step.after.table().piece(unit);
        let (travel, natural) = (reach.safe(piece.at())?, piece.facing);
        for turn in TURNS {
            attempt(step, &travel, Some(natural.turned(turn)));
        }
        Some(())
    }

    /// In the last round it is worth nothing to be near an objective, so the first of two moves to each is sought out.
    fn last_dashes(&self, game: &G, moves: &[Step<G>]) -> Vec<usize> {
        let (table, effort) = (game.table(), self.mind.effort);
        let due = effort.guesses && effort.double_moves > 0 && table.round >= table.stage.mission.rounds;
        let nearest = |objective: &Objective| {
            let gap =
                |step: &Step<G>| step.after.table().piece(self.unit).at().distance(objective.at).0 - objective.radius();
            let within_reach =
                |index: &usize| (0.0..self.mind.intel.on(self.unit).speed + 1.0).contains(&gap(&moves[*index]));
            first_few(moves, 1, |step| -gap(step)).pop().filter(within_reach)
        };
        table.stage.objectives.iter().filter(|_| due && game.orders_left(self.unit) > 1).filter_map(nearest).collect()
    }

    /// An order that leaves a friend to answer is supposed with that answer, and is worth what the friend makes of it.
    fn step(&self, game: &G, action: Action, travel: Option<&Travel>, gain: Worth) -> Step<G> {
        let (mut after, mut gain) = (game.clone(), gain.and(Motive::Effort, -INERTIA));
        after.suppose(&action, travel);
        if let Aim::Friend(friend) = action.aim
            && after.decision().is_some_and(|due| due.unit == Some(friend) && friend != self.unit)
            && let (resting, answers) = (Planner { unit: friend, ..*self }).search_from_rest(&after)
            && let Some((_, answer)) = best(answers.into_iter().map(|answer| (answer.line.score, answer)))
        {
            (gain, after) = (gain + answer.line.worth - resting.worth, answer.after);
        }
        let (standing, opening) = self.mind.standing(&after, self.unit);
        Step { action, after, gain, standing, opening, line: self.line(gain + standing, None) }
    }

    fn goes_on(&self, game: &G) -> bool {
        game.decision().is_some_and(|due| match due.question {
            Question::NextOrder => due.unit == Some(self.unit),
            question => matches!(question, Question::NextSquad { .. }),
        })
    }

    /// Adds the best order on another unit that could come next.
    fn add_sequel(&self, Step { action, after, line, .. }: &mut Step<G>) {
        if self.goes_on(after) {
            let (targets, locked) = (self.mind.effort.targets_after_moving, object_of(action).map(|(_, on)| on));
            let offers = self.offers(after, |needs| matches!(needs, Needs::Target | Needs::Friend));
            let sequel = best(offers.flat_map(|offer| self.mind.ways(after, offer, targets, locked)));
            let with =
                |way: Way| self.line((line.worth + way.gain).and(Motive::Effort, -INERTIA), object_of(&way.action));
            line.consider(sequel.map(|(_, way)| with(way)));
        }
    }

    /// A step that goes nowhere and then the best of the moves, which are already known.
    fn then_moving(&self, game: &G, step: &Step<G>, moves: &[Step<G>]) -> Option<Line> {
        let free = step.after.orders_left(self.unit) == game.orders_left(self.unit);
        let allowed = moves
            .iter()
            .filter(|next| self.goes_on(&step.after) && step.after.may(self.unit, next.action.verb).is_ok());
        let lines = allowed
            .map(|next| self.line(step.gain + if free { next.line.worth } else { next.gain + next.standing }, None));
        best(lines.map(|line| (line.score, line))).map(|(_, line)| line)
    }

    /// A step that costs no order and only makes others possible, and then the best of those.
    fn opening_the_way(&self, game: &G, Step { action, after, gain, .. }: &Step<G>) -> Option<Line> {
        let opens_the_way = action.verb.needs() == Needs::Nothing
            && after.orders_left(self.unit) == game.orders_left(self.unit)
            && after.may(self.unit, action.verb).is_err();
        let (_, next) =
            best(opens_the_way.then(|| self.search(after))?.into_iter().map(|next| (next.line.score, next)))?;
        Some(self.line(*gain + next.line.worth, object_of(&next.action).or(next.line.then)))
    }

    /// A step that is followed by the best order on the spot for as long as one pays, and perhaps a move.
    fn played_out(&self, first: &Step<G>) -> Option<Line> {
        let (mut last, mut gains, mut then) = (None::<Step<G>>, first.gain, None);
        while let so_far = last.as_ref().unwrap_or(first)
            && self.goes_on(&so_far.after)
        {
            let steps = self.on_the_spot(&so_far.after, self.mind.effort.targets_after_moving, None).into_iter();
            let paying = best(steps.map(|step| (step.line.score, step)))
                .filter(|(score, _)| *score > self.mind.score(&so_far.standing));
            let Some((_, next)) = paying else { break };
            (gains, then) = (gains + next.gain, then.or(object_of(&next.action)));
            last = Some(next);
        }
        let last = last?;
        let mut line = self.line(gains + last.standing, then);
        line.consider(self.best_move(&last.after).map(|next| self.line(gains + next.worth, then)));
        Some(line)
    }

    fn best_move(&self, game: &G) -> Option<Line> {
        let moves = self.goes_on(game).then(|| self.moves(game))?;
        best(moves.into_iter().map(|step| (step.line.score, step.line))).map(|(_, line)| line)
    }
}

/// The indices of those that rate highest.
fn first_few<T>(all: &[T], count: usize, rate: impl Fn(&T) -> f64) -> Vec<usize> {
    foremost(all, rate, |_, _| false).take(count).collect()
}
