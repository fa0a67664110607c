//! One game, and what can be learnt from it.

use crate::teaching::expected;
use farside_ai::{Bot, Cues, Doctrine, Position, Style, Whims};
use farside_engine::game::{Counsel, Game, Order, Side, Worth};
use farside_engine::{dice::Dice, dropzone::Dropzone, steel_rift::SteelRift};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// An order's dice are rolled again so many times, to take most of the luck out of what it did.
const SECOND_ROLLS: usize = 3;
/// With no dice rolled, the game is judged afresh only after so many orders.
const GLANCE: usize = 3;
/// In rounds, about how much of what follows an order is judged by, and how much a position is.
const HORIZONS: [f64; 2] = [0.7, 1.0];
const POSITIONS_KEPT: usize = 28;

/// Whims, each of which is multiplied by what a net says of its cues, and what they gained in all.
pub struct Lesson<T> {
    pub whims: Vec<(Cues, T)>,
    /// What turns that sum into a chance of winning.
    pub scale: f32,
    pub gained: f32,
    pub weight: f32,
}

#[derive(Default)]
pub struct Lessons {
    pub turns: Vec<Lesson<f64>>,
    pub plans: Vec<Lesson<Worth>>,
    /// With how the game came out for the first side, the luck taken out.
    pub positions: Vec<(Position, f32)>,
}

struct Moment {
    side: Side,
    whims: Whims,
    /// If it was looked at just before the order.
    position: Option<Position>,
    /// The first side's, and what the order added to it.
    chance: f64,
    change: f64,
}

impl Lessons {
    pub fn and(mut self, other: Self) -> Self {
        self.turns.extend(other.turns);
        self.plans.extend(other.plans);
        self.positions.extend(other.positions);
        self
    }

    pub fn of(game: Game, style: &Style, doctrine: &Doctrine, seed: u64) -> Self {
        let usual_cost = match game {
            Game::SteelRift(_) => SteelRift::USUAL_COST,
            Game::Dropzone(_) => Dropzone::USUAL_COST,
        };
        let (size, rounds) = (game.table().stage.force_size(), f64::from(game.table().stage.mission.rounds));
        let moments = play(game, style, doctrine, seed);
        let carried = HORIZONS.map(|horizon| 1.0 - (rounds / horizon / moments.len() as f64).min(1.0));
        let every = moments.iter().filter(|moment| moment.position.is_some()).count().div_ceil(POSITIONS_KEPT);
        let (mut lessons, mut later, mut seen) = (Self::default(), [0.0; 2], seed as usize);
        for Moment { side, whims, position, chance, change } in moments.into_iter().rev() {
            // Nothing makes much difference to a game that is as good as decided.
            let (openness, sign) = (4.0 * chance * (1.0 - chance), if side == Side::First { 1.0 } else { -1.0 });
            let (scale, weight) = (sign * openness * Doctrine::WORTH_OF_A_FORCE / size, 1.0 / (openness + 0.15) as f32);
            // What whims are expected to do is luck too, to all but their own lesson.
            let by_turn: f64 = whims.turn.iter().map(|(cues, by)| by * usual_cost * doctrine.urgency(cues)).sum();
            let by_plan = doctrine.plans.as_ref().map_or(0.0, |plans| expected(&whims.plan, plans).into());
            later = std::array::from_fn(|at| change - scale * (by_turn + by_plan) + carried[at] * later[at]);
            let gained = |own: f64| (later[0] + scale * own) as f32;
            if !whims.turn.is_empty() {
                let scale = (scale * usual_cost * Doctrine::URGENCY) as f32;
                lessons.turns.push(Lesson { whims: whims.turn, scale, gained: gained(by_turn), weight });
            }
            if !whims.plan.is_empty() {
                lessons.plans.push(Lesson { whims: whims.plan, scale: scale as f32, gained: gained(by_plan), weight });
            }
            seen += usize::from(position.is_some());
            let kept = position.filter(|_| seen.is_multiple_of(every));
            lessons.positions.extend(kept.map(|position| (position, (chance + later[1]) as f32)));
        }
        lessons
    }
}

fn play(mut game: Game, style: &Style, doctrine: &Doctrine, seed: u64) -> Vec<Moment> {
    let (mut dice, mut rng) = (Dice::new(seed, &[]), Xoshiro256PlusPlus::seed_from_u64(!seed));
    let (mut bot, mut moments, mut unseen) = (Bot::default(), Vec::<Moment>::new(), 0);
    game.open(&mut dice);
    let mut position = Some(bot.position(&game));
    let mut chance = doctrine.chance(game.table(), || bot.position(&game));
    while let Some((due, choice)) = game.decision().zip(bot.think(style, &game, rng.random())) {
        let before = game.clone();
        let records = game.resolve(&choice.order, &mut dice).expect("a bot's order is legal");
        let rolls = if records.iter().any(|record| record.event.is_chance()) { SECOND_ROLLS } else { 0 };
        let others: f64 =
            (0..rolls).map(|_| rolled_again(&mut bot, doctrine, &before, &choice.order, rng.random())).sum();
        unseen += 1;
        let next = (rolls > 0 || unseen == GLANCE || game.decision().is_none()).then(|| bot.position(&game));
        let next_chance = next.clone().map_or(chance, |next| doctrine.chance(game.table(), || next));
        let change = (next_chance + others) / (1 + rolls) as f64 - chance;
        unseen *= usize::from(next.is_none());
        let position = std::mem::replace(&mut position, next);
        moments.push(Moment { side: due.side, whims: choice.whims, position, chance, change });
        chance = next_chance;
    }
    moments
}

fn rolled_again(bot: &mut Bot, doctrine: &Doctrine, before: &Game, order: &Order, seed: u64) -> f64 {
    let mut game = before.clone();
    game.resolve(order, &mut Dice::new(seed, &[])).expect("it was legal the first time");
    let same_round = game.table().round == before.table().round;
    doctrine.chance(game.table(), || if same_round { bot.position(&game) } else { bot.clone().position(&game) })
}
