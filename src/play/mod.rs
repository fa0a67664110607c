//! The game in the window. The engine is always ahead; the table catches up, one event at a time.

mod bots;
mod guide;
mod intent;
mod journal;
mod library;
mod progress;
mod review;
mod saves;

pub use bots::Hint;
pub use guide::{Advice, Guide, Lesson, Pointing};
pub use intent::{Choices, Intent, Pointer};
pub use intent::{proposal::Proposal, riposte::Riposte};
pub use journal::LogEntry;
pub use journal::salvo::{Heard, Salvo, Victim};
pub use library::armory::Armory;
pub use library::atlas::Atlas;
pub use library::reloading::{AlsoWatched, FileChanged};
pub use review::Review;
pub use saves::{Autosave, SaveFolder};

use crate::app::{Frame, Screen};
use bevy::prelude::*;
use farside_ai::Bot;
use farside_engine::environment::{Forecast, Hazard};
use farside_engine::game::{
    Author, BySide, Decision, Event, Game, Order, Player, Question, Record, Refusal, Ruling, Session, Side, UndoError,
};
use std::collections::VecDeque;

const FORECAST_SAMPLES: u32 = 1500;

pub fn plugin(app: &mut App) {
    app.init_resource::<Armory>()
        .init_resource::<Atlas>()
        .add_plugins(library::reloading::plugin)
        .init_resource::<Intent>()
        .init_resource::<SaveFolder>()
        .init_resource::<Autosave>()
        .add_systems(
            Update,
            (review::run, bots::think, saves::autosave).chain().in_set(Frame::Decide).run_if(in_state(Screen::Game)),
        );
}

#[derive(Resource)]
pub struct Play {
    pub session: Session,
    /// The game as far as the table has shown it.
    pub shown: Game,
    pub log: journal::Journal,
    pub progress: progress::Progress,
    pub forecast: Forecast,
    /// The forecast is drawn on the table.
    pub forecast_shown: bool,
    /// Changes whenever `shown` does.
    pub revision: u64,
    /// The table is still showing something.
    pub animating: bool,
    /// A dialog is open, and bots wait for it.
    pub paused: bool,
    /// A referee is changing the table, and everyone waits.
    pub refereeing: bool,
    /// The table shows an earlier moment, and everyone waits.
    pub review: Option<Review>,
    /// A side that has asked to be deployed for it.
    pub delegated: Option<Side>,
    pub hint: Option<Hint>,
    /// Why a bot gave the last order.
    pub reason: Option<String>,
    /// Why a rule's file, when last saved, was not taken up.
    pub file_trouble: Option<String>,
    /// It is much like the table before, whose shadows will do until its own are baked.
    pub retouched: bool,
    queue: VecDeque<Record>,
    /// `shown` has leapt, so the table must be laid out afresh.
    cut: bool,
    thinking: bots::Thinking,
    saving: saves::Saving,
}

impl Play {
    /// A new game plays its opening; a loaded one appears as it stands.
    pub fn begin(session: Session) -> Self {
        let mut play = Self {
            shown: session.game().restarted(),
            queue: session.records().cloned().collect(),
            session,
            log: default(),
            progress: default(),
            forecast: Forecast::default(),
            forecast_shown: true,
            revision: 0,
            animating: false,
            paused: false,
            refereeing: false,
            review: None,
            delegated: None,
            hint: None,
            reason: None,
            file_trouble: None,
            retouched: false,
            cut: true,
            thinking: default(),
            saving: default(),
        };
        if play.session.history().len() > 1 {
            play.skip();
        }
        play
    }

    /// A table that is only to be looked at. Nothing happens on it.
    pub fn still(game: Game) -> Self {
        let mut play = Self::begin(Session::new(game, 0, &[], BySide::both(Player::Human)));
        play.queue.clear();
        play.touch();
        play
    }

    pub fn caught_up(&self) -> bool {
        self.queue.is_empty() && !self.animating
    }

    /// Nothing more will happen until a person does something.
    pub fn at_rest(&self) -> bool {
        let waits = match self.review {
            Some(review) => !review.running,
            None => self.refereeing || self.asking().is_some() || self.session.to_play().is_none(),
        };
        waits && self.caught_up()
    }

    /// The decision that a person at the window must take now.
    pub fn asking(&self) -> Option<Decision> {
        let decision =
            self.session.game().decision().filter(|_| self.caught_up() && !self.refereeing && self.review.is_none())?;
        let delegated = decision.question == Question::Deploy && self.delegated == Some(decision.side);
        let human = self.session.players[decision.side] == Player::Human;
        (human && !delegated && self.session.standing_order().is_none()).then_some(decision)
    }

    pub fn give(&mut self, order: Order, author: Author) -> Result<(), Refusal> {
        self.stop_reviewing();
        self.queue.extend(self.session.play(order, author)?.iter().cloned());
        self.stop_thinking();
        self.save_soon();
        Ok(())
    }

    /// A ruling is shown at once, and whatever a bot was planning no longer holds.
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), Refusal> {
        self.give(ruling.into(), Author::Human)?;
        self.thinking = default();
        self.skip();
        Ok(())
    }

    /// For a table that shows a game which was played elsewhere.
    pub fn queue_up(&mut self, records: Vec<Record>) {
        self.queue.extend(records);
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// The event that will be shown next.
    pub fn upcoming(&self) -> Option<&Event> {
        self.queue.front().map(|record| &record.event)
    }

    /// Shows one more event.
    pub fn advance(&mut self) -> Option<Record> {
        let record = self.queue.pop_front()?;
        self.shown.apply(&record);
        self.log.note(&record, self.shown.table());
        self.progress.follow(&record.event);
        let stale = record.rule.is_some() || matches!(record.event, Event::RoundBegan { .. } | Event::GameOver { .. });
        if stale {
            self.forecast = Forecast::default();
        }
        let hunted = self.shown.table().stage.rules.iter().flat_map(|rule| &rule.hazard).any(Hazard::hunts);
        if self.queue.is_empty() && (hunted || self.forecast.prospects.is_empty()) {
            self.forecast = self.shown.table().forecast(FORECAST_SAMPLES);
        }
        self.touch();
        Some(record)
    }

    /// Revisions are unique across games, so nothing cached for one game is taken for another's.
    fn touch(&mut self) {
        static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(1);
        self.revision = NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    }

    pub fn skip(&mut self) {
        while self.advance().is_some() {}
        self.cut = true;
    }

    pub fn take_cut(&mut self) -> bool {
        std::mem::take(&mut self.cut)
    }

    /// Has the veteran deploy both sides at once, for a table that is only to be looked at.
    pub fn deploy_everything(&mut self) {
        let mut bot = Bot::default();
        while self.session.game().table().round == 0
            && let Some(order) = bot.choose(Player::Veteran, self.session.game(), 0)
            && self.give(order, Author::Machine).is_ok()
        {}
        self.skip();
    }

    /// `how` is [`Session::undo`] or [`Session::rewind`].
    pub fn take_back(&mut self, how: fn(&mut Session) -> Result<(), UndoError>) -> Result<(), UndoError> {
        how(&mut self.session)?;
        let saving = saves::Saving { due: true, ..self.saving };
        *self = Self {
            saving,
            refereeing: self.refereeing,
            forecast_shown: self.forecast_shown,
            ..Self::begin(self.session.clone())
        };
        self.skip();
        Ok(())
    }

    pub fn seat(&mut self, side: Side, player: Player) {
        self.session.players[side] = player;
        self.thinking = default();
        self.save_soon();
    }
}

/// Short enough to read out to a friend.
pub fn draw_seed() -> u64 {
    rand::random_range(1..1_000_000)
}
