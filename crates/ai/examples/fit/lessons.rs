//! One game, and what can be learnt from it.

use crate::regression::Lesson;
use farside_ai::{Bot, Ledger, Situation, Style, Whims};
use farside_engine::dice::Dice;
use farside_engine::game::{Game, Order, Side, Worth};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// An order's dice are rolled again so many times, to take most of the luck out of what it did.
const SECOND_ROLLS: usize = 3;
/// An order is judged by about this many rounds of what follows it.
const HORIZON: f64 = 1.0;
const POSITIONS_KEPT: usize = 12;

#[derive(Default)]
pub struct Lessons {
    pub turns: Vec<Lesson>,
    pub plans: Vec<Lesson>,
    pub positions: Vec<Position>,
}

/// How the first side stood, and how the game then came out for it, with the luck taken out.
pub struct Position {
    balance: Worth,
    situation: Situation,
    pub outcome: f64,
}

impl Position {
    fn log_odds(&self, odds: &Ledger) -> f64 {
        self.balance.weighed(&odds.weights(&self.situation))
    }

    pub fn chance(&self, odds: &Ledger) -> f64 {
        1.0 / (1.0 + (-self.log_odds(odds)).exp())
    }

    /// For one step of Newton's method from those odds.
    pub fn lesson(&self, odds: &Ledger) -> Lesson {
        let chance = self.chance(odds);
        let weight = (chance * (1.0 - chance)).max(0.02);
        Lesson::new(&self.balance, &self.situation, self.log_odds(odds) + (self.outcome - chance) / weight, weight)
    }
}

struct Moment {
    side: Side,
    situation: Situation,
    whims: Whims,
    position: Position,
    chance: f64,
    /// What the order added to the first side's chance.
    change: f64,
}

impl Lessons {
    pub fn of(game: Game, style: &Style, seed: u64) -> Self {
        let size = game.table().stage.force_size();
        let rounds = f64::from(game.table().stage.mission.rounds);
        let moments = play(game, style, seed);
        let carried = 1.0 - (rounds / HORIZON / moments.len() as f64).min(1.0);
        let (mut lessons, mut soon, mut ever) = (Self::default(), 0.0, 0.0);
        let every = moments.len().div_ceil(POSITIONS_KEPT);
        for (index, Moment { side, situation, whims, position, chance, change }) in
            moments.into_iter().rev().enumerate()
        {
            (soon, ever) = (change + carried * soon, change + ever);
            // Nothing makes much difference to a game that is as good as decided.
            let (openness, gained) = (4.0 * chance * (1.0 - chance), if side == Side::First { soon } else { -soon });
            for (whim, lessons) in [(whims.turn, &mut lessons.turns), (whims.plan, &mut lessons.plans)] {
                let lesson = Lesson::new(&(whim * (openness / size)), &situation, gained, 1.0 / (openness + 0.15));
                lessons.extend((whim != Worth::NOTHING).then_some(lesson));
            }
            if (index + seed as usize).is_multiple_of(every) {
                lessons.positions.push(Position { outcome: chance + ever, ..position });
            }
        }
        lessons
    }
}

fn play(mut game: Game, style: &Style, seed: u64) -> Vec<Moment> {
    let (mut dice, mut rng) = (Dice::new(seed, &[]), Xoshiro256PlusPlus::seed_from_u64(!seed));
    let (mut bot, mut moments) = (Bot::default(), Vec::<Moment>::new());
    game.open(&mut dice);
    let look = |bot: &mut Bot, game: &Game| {
        let balance = bot.balance(game, Side::First);
        (balance, style.doctrine.chance(game.table(), Side::First, || balance))
    };
    let (mut balance, mut chance) = look(&mut bot, &game);
    while let Some((due, choice)) = game.decision().zip(bot.think(style, &game, rng.random())) {
        let before = game.clone();
        let records = game.resolve(&choice.order, &mut dice).expect("a bot's order is legal");
        let rolls = if records.iter().any(|record| record.event.is_chance()) { SECOND_ROLLS } else { 0 };
        let others: f64 = (0..rolls).map(|_| rolled_again(&mut bot, style, &before, &choice.order, rng.random())).sum();
        let (next_balance, next_chance) = look(&mut bot, &game);
        moments.push(Moment {
            side: due.side,
            situation: Situation::for_orders(before.table(), due.side),
            whims: choice.whims,
            position: Position { balance, situation: Situation::for_odds(before.table()), outcome: 0.0 },
            chance,
            change: (next_chance + others) / (1 + rolls) as f64 - chance,
        });
        (balance, chance) = (next_balance, next_chance);
    }
    moments
}

fn rolled_again(bot: &mut Bot, style: &Style, before: &Game, order: &Order, seed: u64) -> f64 {
    let mut game = before.clone();
    game.resolve(order, &mut Dice::new(seed, &[])).expect("it was legal the first time");
    if game.table().round == before.table().round {
        bot.chance(style.doctrine, &game, Side::First)
    } else {
        bot.clone().chance(style.doctrine, &game, Side::First)
    }
}
