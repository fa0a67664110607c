//! Plays the likeliest plans ahead under the real rules, on dice of its own, and takes the one that comes out best.

use crate::planner::{Council, Plan};
use crate::{Choice, Doctrine, Effort, Lookahead, Position, Style};
use farside_engine::dice::Dice;
use farside_engine::game::{Action, Aim, Counsel, Event, Intel, Order, Outlook, Side};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

/// Two moves of one unit that end nearer together than this, in inches, are much the same plan.
const ALIKE: f64 = 3.0;
/// Each plan that is left gets this many more trials before the worse are dropped.
const TRIALS: usize = 4;
/// The planner's own view is as good as this many trials.
const CAUTION: f64 = 6.0;
/// A plan is dropped once it trails by this many standard errors.
const DOUBT: f64 = 1.2;

struct Candidate {
    choice: Choice,
    /// What the planner made of it, as a chance of winning.
    prior: f64,
    chances: Vec<f64>,
}

pub(crate) fn choose<G: Counsel + Sync>(
    game: &G,
    style: &Style,
    (reach, doctrine): (Lookahead, &Doctrine),
    outlook: &Outlook,
    rng: &mut impl RngExt,
) -> Option<Choice> {
    let council = Council::new(game, style, outlook)?;
    let (side, size, mut agenda) = (council.decision.side, council.intel.size, council.agenda(rng));
    let plans = std::mem::take(&mut agenda.plans);
    let candidate = |plan: Plan| Candidate {
        prior: reach.trust * plan.ranking / size,
        choice: agenda.settle(plan),
        chances: Vec::new(),
    };
    let mut left: Vec<Candidate> =
        shortlist(plans, reach.plans, reach.margin * size).into_iter().map(candidate).collect();
    let (quick, units) =
        (Style { effort: Effort::HASTY, whim: 0.0, lookahead: None, ..*style }, game.table().in_play().count());
    let mut work = 0;
    while left.len() > 1 && work < reach.work {
        let seeds: [u64; TRIALS] = rng.random();
        let trials: Vec<(f64, usize)> = (0..left.len() * TRIALS)
            .into_par_iter()
            .map(|trial| {
                let (first, seed) = (&left[trial / TRIALS].choice.order, seeds[trial % TRIALS]);
                let (after, orders) = play_ahead(game, first, reach.activations, &quick, outlook, seed);
                let chance = doctrine.chance(after.table(), || Position::of(&after, &Intel::of(&after, outlook)));
                (if side == Side::First { chance } else { 1.0 - chance }, orders)
            })
            .collect();
        for (candidate, trials) in left.iter_mut().zip(trials.chunks(TRIALS)) {
            candidate.chances.extend(trials.iter().map(|(chance, _)| chance));
        }
        work += trials.iter().map(|(_, orders)| orders * units.max(1)).sum::<usize>();
        left.sort_by(|a, b| b.value().total_cmp(&a.value()));
        let leader = left.remove(0);
        left.retain(|other| !other.trails(&leader));
        left.insert(0, leader);
    }
    left.into_iter().next().map(|candidate| candidate.choice)
}

impl Candidate {
    fn value(&self) -> f64 {
        self.prior + self.chances.iter().sum::<f64>() / (self.chances.len() as f64 + CAUTION)
    }

    /// Trials are paired by their dice, so it is their differences that vary.
    fn trails(&self, leader: &Self) -> bool {
        let (trials, differences) =
            (self.chances.len() as f64, self.chances.iter().zip(&leader.chances).map(|(own, other)| other - own));
        let mean = differences.clone().sum::<f64>() / trials;
        let variance =
            differences.map(|difference| (difference - mean) * (difference - mean)).sum::<f64>() / (trials - 1.0);
        leader.value() - self.value() >= DOUBT * (variance / (trials + CAUTION)).sqrt()
    }
}

/// The best plans that differ from each other.
fn shortlist(mut plans: Vec<Plan>, most: usize, margin: f64) -> Vec<Plan> {
    plans.sort_by(|a, b| b.ranking.total_cmp(&a.ranking));
    let (least, mut kept) = (plans.first().map_or(0.0, |best| best.ranking - margin), Vec::<Plan>::new());
    for plan in plans.into_iter().take_while(|plan| plan.ranking >= least) {
        if kept.len() < most && !kept.iter().any(|other| are_alike(&other.order, &plan.order)) {
            kept.push(plan);
        }
    }
    kept
}

fn are_alike(one: &Order, other: &Order) -> bool {
    let end = |order: &Order| match order {
        Order::Act(Action { unit, aim: Aim::Place { to, .. }, .. }) => Some((*unit, *to)),
        _ => None,
    };
    end(one).zip(end(other)).is_some_and(|(one, other)| one.0 == other.0 && one.1.distance(other.1).0 < ALIKE)
}

/// The game after an order and the activations that follow, within this round; and the orders that took.
fn play_ahead<G: Counsel>(
    game: &G,
    first: &Order,
    activations: usize,
    style: &Style,
    outlook: &Outlook,
    seed: u64,
) -> (G, usize) {
    let (mut game, rng) = (game.clone(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (round, mut next, mut orders, mut ended) = (game.table().round, Some(first.clone()), 0, 0);
    while let Some(order) = next {
        // The same unit's same order meets the same dice in every plan's trial, so that luck cancels out.
        let salt =
            if let Order::Act(action) = &order { (action.unit.0 as u64) << 8 | action.verb as u64 } else { u64::MAX };
        let Ok(records) = game.resolve(&order, &mut Dice::new(seed ^ salt, &[])) else { break };
        ended += records.iter().filter(|record| matches!(record.event, Event::ActivationEnded { .. })).count();
        orders += 1;
        let goes_on = ended < activations && game.table().round == round;
        next = goes_on.then(|| Council::new(&game, style, outlook)).flatten().map(|council| council.choose(rng).order);
    }
    (game, orders)
}
