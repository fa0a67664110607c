//! A rule written against [`Luck`] can be rolled for real, or run once for every way that it can fall.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reroll {
    #[default]
    Never,
    Ones,
    Failures,
}

/// Some dice, each of which passes on `need` or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub purpose: &'static str,
    pub dice: u8,
    pub need: u8,
    pub reroll: Reroll,
}

impl Test {
    pub fn new(purpose: &'static str, dice: u8, need: u8) -> Self {
        Self { purpose, dice, need, reroll: Reroll::Never }
    }

    pub fn passes(&self, face: u8) -> bool {
        face >= self.need
    }

    pub fn rerolls(&self, face: u8) -> bool {
        !self.passes(face) && (self.reroll == Reroll::Failures || (self.reroll == Reroll::Ones && face == 1))
    }

    /// The chance that one die passes, with its re-roll.
    pub fn chance_each(&self) -> f64 {
        let share = |holds: &dyn Fn(u8) -> bool| (1..=6).filter(|face| holds(*face)).count() as f64 / 6.0;
        share(&|face| self.passes(face)) * (1.0 + share(&|face| self.rerolls(face)))
    }

    /// The chance of each number of passes, from none to all.
    pub fn chances(&self) -> Vec<f64> {
        binomial(self.dice, self.chance_each())
    }
}

fn binomial(dice: u8, pass: f64) -> Vec<f64> {
    let mut chances = vec![0.0; usize::from(dice) + 1];
    chances[0] = 1.0;
    for rolled in 1..chances.len() {
        for passes in (1..=rolled).rev() {
            chances[passes] = chances[passes] * (1.0 - pass) + chances[passes - 1] * pass;
        }
        chances[0] *= 1.0 - pass;
    }
    chances
}

pub trait Luck {
    /// How many of the dice pass.
    fn test(&mut self, test: Test) -> u8;

    /// How many pass, and how many of those also meet a higher number. No die is rolled again.
    fn graded(&mut self, test: Test, higher: u8) -> (u8, u8);

    /// The face of one die.
    fn d6(&mut self, purpose: &'static str) -> u8;
}

/// Luck that takes each branch in turn, like an odometer.
#[derive(Default)]
pub struct Outcomes {
    branches: Vec<Branch>,
    depth: usize,
}

struct Branch {
    chances: Vec<f64>,
    taken: usize,
}

impl Outcomes {
    /// Every result of `rule` that can happen, with its chance. Equal results are not merged.
    pub fn of<T>(rule: impl FnMut(&mut Self) -> T) -> Vec<(T, f64)> {
        Self::while_few(|_| true, rule).unwrap_or_default()
    }

    /// As [`Self::of`], but it gives up once `few` is false of the number of results so far.
    pub fn while_few<T>(few: impl Fn(usize) -> bool, mut rule: impl FnMut(&mut Self) -> T) -> Option<Vec<(T, f64)>> {
        let mut luck = Self::default();
        let mut results = Vec::new();
        for _ in (0..).take_while(|count| few(*count)) {
            luck.depth = 0;
            let result = rule(&mut luck);
            let chance: f64 = luck.branches.iter().map(|branch| branch.chances[branch.taken]).product();
            if chance > 0.0 {
                results.push((result, chance));
            }
            while luck.branches.pop_if(|branch| branch.taken + 1 == branch.chances.len()).is_some() {}
            match luck.branches.last_mut() {
                Some(branch) => branch.taken += 1,
                None => return Some(results),
            }
        }
        None
    }
}

impl Outcomes {
    /// The index of the branch that this run takes.
    pub fn take_branch(&mut self, chances: impl FnOnce() -> Vec<f64>) -> usize {
        if self.depth == self.branches.len() {
            self.branches.push(Branch { chances: chances(), taken: 0 });
        }
        self.depth += 1;
        self.branches[self.depth - 1].taken
    }
}

impl Luck for Outcomes {
    fn test(&mut self, test: Test) -> u8 {
        if test.dice == 0 { 0 } else { self.take_branch(|| test.chances()) as u8 }
    }

    fn graded(&mut self, test: Test, higher: u8) -> (u8, u8) {
        let passes = self.test(test);
        let share = Test { need: higher.max(test.need), ..test }.chance_each() / test.chance_each();
        (passes, if passes == 0 || share == 0.0 { 0 } else { self.take_branch(|| binomial(passes, share)) as u8 })
    }

    fn d6(&mut self, _: &'static str) -> u8 {
        1 + self.take_branch(|| vec![1.0 / 6.0; 6]) as u8
    }
}
