//! The guided first game. What has been learnt is read from the history, and what to click from the game as it stands,
//! so a player who does something else, or undoes it, is never out of step with the guide.

mod advice;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Pointing};

use super::{Intent, Play};
use farside_engine::files::{Options, Source, read_scenario};
use farside_engine::game::{BySide, Event, Gait, Player, Session, Side, Standing, Table, UnitId, Verb};

const SCENARIO: &str = include_str!("../../../assets/first-game.ron");
const SEED: u64 = 1;
const PUPIL: Side = Side::First;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Move,
    Jump,
    Forecast,
    Shoot,
    Hold,
}

impl Lesson {
    pub const ALL: [Self; 5] = [Self::Move, Self::Jump, Self::Forecast, Self::Shoot, Self::Hold];

    pub fn title(self) -> &'static str {
        match self {
            Self::Move => "Move",
            Self::Jump => "Jump",
            Self::Forecast => "Read the weather",
            Self::Shoot => "Shoot",
            Self::Hold => "Hold the objective",
        }
    }

    fn is_shown_by(self, event: &Event, table: &Table) -> bool {
        let own = |unit: UnitId| table.side(unit) == PUPIL;
        match (self, event) {
            (Self::Move, &Event::Moved { unit, gait: Gait::Walk, .. })
            | (Self::Jump, &Event::Moved { unit, gait: Gait::Jump, .. })
            | (Self::Shoot, &Event::Attacked { attacker: Some(unit), .. }) => own(unit),
            (Self::Hold, &Event::Scored { side, .. }) => side == PUPIL,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Guide {
    /// Read, or skipped.
    passed: Vec<Lesson>,
    /// Those that are still to be learnt, as of the player's last turn.
    pub left: Vec<Lesson>,
    /// None while the player can only watch, and at the end.
    pub advice: Option<Advice>,
    advised_for: Option<(u64, Option<UnitId>, Option<Verb>, bool)>,
}

impl Guide {
    pub fn new() -> Self {
        Self { left: Lesson::ALL.to_vec(), ..Self::default() }
    }

    pub fn session() -> Session {
        Self::seeded(SEED)
    }

    /// The player goes first, and neither side asks or is asked anything out of turn.
    fn seeded(seed: u64) -> Session {
        let game = read_scenario(&Source::new("first-game", SCENARIO), &Options::default());
        let players = BySide([Player::Human, Player::Random]);
        let mut session = Session::new(game.expect("a test reads the first game"), seed, &OPENING_DICE, players);
        session.standing[PUPIL] = Standing { return_fire: Some(false), never_overdrive: true, always_detonate: false };
        session
    }

    /// The player is to look, and then say so.
    pub fn is_reading(&self) -> bool {
        matches!(self.advice, Some(Advice { pointing: Pointing::Sight(_), .. }))
    }

    pub fn pass(&mut self, lesson: Lesson) {
        self.passed.push(lesson);
        self.advised_for = None;
    }

    pub fn update(&mut self, play: &Play, intent: &Intent) {
        if !play.at_rest() || play.review.is_some() || play.refereeing {
            (self.advice, self.advised_for) = (None, None);
            return;
        }
        let inputs = Some((play.revision, intent.selected, intent.verb, play.forecast_shown));
        if std::mem::replace(&mut self.advised_for, inputs) == inputs {
            return;
        }
        let table = play.shown.table();
        let learnt = |lesson: &Lesson| {
            self.passed.contains(lesson)
                || play.session.records().any(|record| lesson.is_shown_by(&record.event, table))
        };
        self.left = Lesson::ALL.into_iter().filter(|lesson| !learnt(lesson)).collect();
        self.advice = advice::of(&self.left, play, intent);
    }
}

/// The cloud comes in from the west, beside the player's way, and the player wins the first roll-off.
const OPENING_DICE: [u8; 4] = [4, 3, 6, 1];
