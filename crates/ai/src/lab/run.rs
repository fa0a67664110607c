//! Plays a study's games on several threads, and takes their results in order.

use super::{Arm, Brief, Outcome, Question, Rota, Study, Tally, blame};
use crate::Bot;
use farside_engine::files::{Options, Problem, Problems, Recipe, Version, load_scenario, save_text};
use farside_engine::game::{BySide, Game, Player, Session, Stage};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{collections::BTreeMap, ops::Range, sync::Arc, sync::mpsc};

/// In all of a study's arms, so that its file can always be read back.
pub const MOST_GAMES: usize = 500_000;

/// A study that is ready to be played.
pub struct Lab {
    blank: Study,
    /// For each arm: as it is written, and then with its ends swapped if the rota asks for that.
    tables: Vec<Vec<(Recipe, Game)>>,
}

fn set_up(recipe: &Recipe, rota: Rota, house_rules: &[String]) -> Result<Vec<(Recipe, Game)>, Problems> {
    let ways = [false].into_iter().chain(rota.swap_ends.then_some(true));
    let games = ways.map(|swap_ends| {
        let options = Options { swap_ends, house_rules: house_rules.to_vec(), ..recipe.options.clone() };
        Ok((Recipe::new(&recipe.scenario, &options), load_scenario(&recipe.scenario, &options)?))
    });
    games.collect()
}

/// FNV-1a, which is the same in every release, of all that a save holds but the paths of files.
fn fingerprint(game: &Game) -> String {
    let mut game = game.clone();
    game.change_paths(String::clear);
    let save = save_text(&Session::new(game, 0, &[], BySide::both(Player::Human))).unwrap_or_default();
    format!(
        "{:016x}",
        save.bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    )
}

/// None if it was stopped.
fn play(tables: &[(Recipe, Game)], rota: Rota, number: u64, stop: &AtomicBool) -> Option<Session> {
    let seating = rota.seating(number);
    let (recipe, game) = tables[usize::from(seating.ends_swapped)].clone();
    let (mut session, mut bot) = (Session::new(game, seating.seed, &[], rota.seated(seating)), Bot::default());
    while !stop.load(Relaxed) && bot.take_turn(&mut session) {}
    session.to_play().is_none().then(|| session.made_from(recipe))
}

impl Arm {
    fn unplayed(label: String, recipe: Recipe, game: &Game) -> Self {
        Self {
            label,
            recipe,
            fingerprint: fingerprint(game),
            tally: Tally::new(game.table().board().size()),
            outcomes: Vec::new(),
        }
    }
}

impl Lab {
    pub fn new(brief: &Brief, house_rules: &[String]) -> Result<Self, Problems> {
        let (scenario, touring) = (&brief.recipe.scenario, matches!(brief.question, Question::Worlds(_)));
        if brief.players.0.contains(&Player::Human) {
            return Err(Problem::new("human", "the lab's games are between bots").into());
        }
        let rota = Rota { players: brief.players, swap_ends: brief.swap_ends || touring };
        let (mut arms, mut tables, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for (label, options) in brief.versions(house_rules)? {
            let recipe = Recipe::new(scenario, &options);
            match set_up(&recipe, rota, house_rules) {
                Ok(games) => {
                    arms.push(Arm::unplayed(label, recipe, &games[0].1));
                    tables.push(games);
                }
                Err(Problems(problems)) if touring => {
                    left_out.extend(problems.first().map(|problem| format!("{label}: {}", problem.cause)))
                }
                Err(problems) => return Err(problems),
            }
        }
        let unplayable =
            || Problem::new(scenario, format!("cannot be played on any of those worlds. {}", left_out.join(" ")));
        let stage = tables.first().ok_or_else(unplayable)?[0].1.table().stage.clone();
        if let [one, other] = &arms[..]
            && !touring
            && one.fingerprint == other.fingerprint
        {
            return Err(Problem::new(scenario, format!("it is the same game {} as {}", one.label, other.label)).into());
        }
        let blank = Study {
            version: Version,
            scenario: stage.name.clone(),
            ruleset: stage.ruleset,
            sides: stage.sides.clone(),
            question: brief.question.clone(),
            rota,
            numbers: Vec::new(),
            arms,
            left_out,
        };
        Ok(Self { blank, tables })
    }

    /// What each arm's games begin on.
    pub fn stages(&self) -> Vec<Arc<Stage>> {
        self.tables.iter().map(|games| games[0].1.table().stage.clone()).collect()
    }

    /// With no games played.
    pub fn study(&self) -> &Study {
        &self.blank
    }

    /// Plays each number in every arm, on that many threads or with 0 on all cores. `watch` sees the study after each
    /// number. Once `stop` is set, it is given back with every number that was finished in order.
    pub fn run(
        &self,
        numbers: Range<u64>,
        threads: usize,
        stop: &AtomicBool,
        mut watch: impl FnMut(&Study),
    ) -> Result<Study, Problems> {
        let (mut study, arms, rota) = (self.blank.clone(), self.tables.len(), self.blank.rota);
        if numbers.end.saturating_sub(numbers.start) > (MOST_GAMES / arms) as u64 {
            let cause = format!(
                "a study holds at most {MOST_GAMES} games, which here is {} for each version",
                MOST_GAMES / arms
            );
            return Err(Problem::new("games", cause).into());
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let (sender, results) = mpsc::channel();
        pool.map_err(|error| Problem::new("threads", error))?.in_place_scope(|scope| {
            let jobs = numbers.clone().flat_map(|number| (0..arms).map(move |arm| (number, arm)));
            scope.spawn(move |_| {
                jobs.take_while(|_| !stop.load(Relaxed)).par_bridge().for_each_with(sender, |sender, (number, arm)| {
                    if let Some(session) = play(&self.tables[arm], rota, number, stop) {
                        _ = sender.send(((number, arm), (Outcome::of(session.game().table()), blame::tally(&session))));
                    }
                })
            });
            let (mut early, mut due) = (BTreeMap::new(), numbers.start);
            for (job, result) in results {
                early.insert(job, result);
                while early.range((due, 0)..(due, arms)).count() == arms {
                    for (arm, (_, (outcome, tally))) in
                        study.arms.iter_mut().zip(std::iter::from_fn(|| early.pop_first()))
                    {
                        arm.outcomes.push(outcome);
                        arm.tally.add(tally);
                    }
                    study.count(due..due + 1);
                    due += 1;
                    watch(&study);
                }
            }
        });
        Ok(study)
    }
}

impl Study {
    fn tables(&self, arm: &Arm, house_rules: &[String]) -> Result<Vec<(Recipe, Game)>, Problems> {
        let tables = set_up(&arm.recipe, self.rota, house_rules)?;
        if fingerprint(&tables[0].1) != arm.fingerprint {
            return Err(
                Problem::new(&arm.recipe.scenario, "it or its rules have changed since the study was played").into()
            );
        }
        Ok(tables)
    }

    /// For playing more games of the same, to merge with these.
    pub fn reopen(&self, house_rules: &[String]) -> Result<Lab, Problems> {
        let tables: Vec<_> = self.arms.iter().map(|arm| self.tables(arm, house_rules)).collect::<Result<_, _>>()?;
        let arms = self
            .arms
            .iter()
            .zip(&tables)
            .map(|(arm, games)| Arm::unplayed(arm.label.clone(), arm.recipe.clone(), &games[0].1));
        Ok(Lab { blank: Self { numbers: Vec::new(), arms: arms.collect(), ..self.clone() }, tables })
    }

    /// Plays one game again, for its whole history. It is refused if it does not end as it did in the study.
    pub fn replay(&self, arm: &Arm, number: u64, house_rules: &[String]) -> Result<Session, Problems> {
        let session = play(&self.tables(arm, house_rules)?, self.rota, number, &AtomicBool::new(false));
        let recorded = self.played(arm).find(|(own, ..)| *own == number).map(|(.., outcome)| outcome);
        let faithful =
            |session: &Session| recorded.is_none_or(|outcome| outcome == Outcome::of(session.game().table()));
        let differs = || {
            Problem::new(
                format!("game {number}"),
                "another release of Farside played it, and this one plays it differently",
            )
        };
        Ok(session.filter(faithful).ok_or_else(differs)?)
    }
}
