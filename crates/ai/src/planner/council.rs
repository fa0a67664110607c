//! One decision: which units to plan for, and which of their plans to take.

use super::{Choice, Mind, Plan, Whims, aim, deploy, places, plan::Planner, whims::pick};
use crate::{Cues, Situation, Style};
use farside_engine::game::{Counsel, Decision, Intel, Motive, Order, Outlook, Question, UnitId, Verb, Worth};
use rand::RngExt;

/// Games have too few spotters for a fit to learn that they must act before the guns that they serve.
const SPOTTERS_FIRST: f64 = 1.5;

type Queue = Vec<(UnitId, Option<f64>)>;

pub(crate) struct Council<'a, G: Counsel> {
    game: &'a G,
    style: &'a Style<'a>,
    pub decision: Decision,
    pub intel: Intel<'a, G>,
    situation: Situation,
}

/// The plans for a decision, of which there is at least one, and what they were judged by.
pub(crate) struct Agenda<'a, G: Counsel> {
    pub plans: Vec<Plan>,
    minds: Vec<(UnitId, Mind<'a, G>, Option<Cues>)>,
    turn: Vec<(Cues, f64)>,
}

impl<'a, G: Counsel> Council<'a, G> {
    pub fn new(game: &'a G, style: &'a Style, outlook: &'a Outlook) -> Option<Self> {
        let (decision, intel) = (game.decision()?, Intel::of(game, outlook));
        Some(Self { game, style, decision, situation: Situation::of(game, &intel, decision.side), intel })
    }

    /// In the game's own cost.
    fn whim(&self) -> f64 {
        self.style.whim * self.intel.size
    }

    fn cues(&self, unit: UnitId, standing: &Worth) -> Cues {
        Cues::of(self.game, &self.intel, &self.situation, unit, standing)
    }

    fn mind(&self, unit: UnitId) -> (UnitId, Mind<'_, G>, Option<Cues>) {
        let (game, intel, Style { doctrine, effort, .. }) = (self.game, &self.intel, self.style);
        let wanted = doctrine.is_some_and(|doctrine| doctrine.plans.is_some());
        let cues = wanted.then(|| self.cues(unit, &game.standing(unit, intel)));
        let weights =
            doctrine.map_or_else(Worth::face_values, |doctrine| doctrine.weights(game, intel, unit, cues.as_ref()));
        (unit, Mind { game, intel, weights, effort }, cues)
    }

    pub fn agenda(&self, rng: &mut impl RngExt) -> Agenda<'_, G> {
        let (game, Decision { side, question, unit }) = (self.game, self.decision);
        let able = |unit: &UnitId| game.verbs(*unit).into_iter().rev().any(|verb| game.may(*unit, verb).is_ok());
        let units = game.table().force(side).filter(|other| unit.is_none_or(|unit| unit == *other)).filter(able);
        let (units, turn) = match question {
            Question::Deploy => (units.map(|unit| (unit, None)).collect(), Vec::new()),
            _ => self.by_urgency(game.contenders(units.collect()), rng),
        };
        let (mut plans, mut minds, mut wanted) = (Vec::<Plan>::new(), Vec::new(), self.style.effort.units);
        for &(unit, urgency) in &units {
            let (first, mind) = (plans.len(), self.mind(unit));
            match question {
                Question::Deploy => plans.extend(deploy::plans(&mind.1, unit, rng)),
                _ => plans.extend(Planner { mind: &mind.1, unit }.plans(game)),
            }
            minds.push(mind);
            let top = plans[first..].iter().map(|plan| plan.score).fold(f64::NEG_INFINITY, f64::max);
            let shift = urgency.map_or(0.0, |urgency| urgency - top.max(0.0));
            plans[first..].iter_mut().for_each(|plan| plan.ranking += shift);
            // One in reserve may have nothing worth doing, and then does not count.
            wanted -= usize::from(top >= 0.0 && urgency.is_some());
            if wanted == 0 || (question == Question::Deploy && !plans.is_empty()) {
                break;
            }
        }
        // Declining gives up more than one unit's activation, so a unit that can just be done with is.
        let optional =
            question.declining().is_some() && units.iter().all(|(unit, _)| game.may(*unit, Verb::Done).is_err());
        if optional && question != Question::Deploy {
            plans.insert(0, Plan::idle(Order::Decline));
        } else if plans.is_empty() {
            plans.push(Plan::idle(places::any_move(game).map_or(Order::Decline, Order::Act)));
        }
        Agenda { plans, minds, turn }
    }

    /// Each with how far short of the first's its urgency is, if that is what they are to be compared by.
    fn by_urgency(&self, units: Vec<UnitId>, rng: &mut impl RngExt) -> (Queue, Vec<(Cues, f64)>) {
        // Those that may do nothing at all can be compared only by their plans.
        if units.len() <= 1 || self.decision.question == Question::Overdrive {
            return (units.into_iter().map(|unit| (unit, None)).collect(), Vec::new());
        }
        let rate = |unit| {
            let stakes = self.game.urgency(unit, &self.intel);
            let learnt = self.style.doctrine.map(|doctrine| (doctrine, self.cues(unit, &stakes)));
            match learnt {
                Some((doctrine, cues)) => {
                    let spotting = SPOTTERS_FIRST * f64::from(stakes[Motive::Spotting]);
                    (G::USUAL_COST * doctrine.urgency(&cues) + spotting, unit, Some(cues))
                }
                // Those that can shoot or search go first, and AA last.
                None => {
                    ((stakes[Motive::Opening] + stakes[Motive::Task] - stakes[Motive::Vigilance]).into(), unit, None)
                }
            }
        };
        let mut rated: Vec<_> = units.into_iter().map(rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (first, surprises) = pick(rated.iter().map(|(urgency, ..)| *urgency), self.whim(), rng);
        let turn = rated.iter().zip(surprises).filter_map(|((.., cues), by)| Some((cues.clone()?, by))).collect();
        rated.swap(0, first);
        (rated.iter().map(|(urgency, unit, _)| (*unit, Some(urgency - rated[0].0))).collect(), turn)
    }

    pub fn choose(&self, rng: &mut impl RngExt) -> Choice {
        let mut agenda = self.agenda(rng);
        let (picked, surprises) = pick(agenda.plans.iter().map(|plan| plan.score), self.whim(), rng);
        let plan = agenda.minds.iter().filter(|_| !surprises.is_empty()).filter_map(|(unit, _, cues)| {
            let own = agenda.plans.iter().zip(&surprises).filter(|(plan, _)| plan.unit() == Some(*unit));
            Some((cues.clone()?, own.map(|(plan, by)| plan.worth * *by).sum()))
        });
        let whims = Whims { plan: plan.collect(), turn: std::mem::take(&mut agenda.turn) };
        let picked = agenda.plans.swap_remove(picked);
        Choice { whims, ..agenda.settle(picked) }
    }
}

impl<G: Counsel> Agenda<'_, G> {
    /// Works out the finer points of a plan's first order.
    pub fn settle(&self, plan: Plan) -> Choice {
        let mind = self.minds.iter().find(|(unit, ..)| plan.unit() == Some(*unit));
        match (mind, plan.order) {
            (Some((_, mind, _)), Order::Act(action)) => Choice {
                then: plan.then,
                gains: plan.worth.scaled(&mind.weights),
                ..Choice::blind(aim::refine(mind, action).into())
            },
            (_, order) => Choice::blind(order),
        }
    }
}
