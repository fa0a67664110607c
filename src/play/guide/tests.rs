//! The guided game, played by the clicks that it points at.

use super::{Advice, Guide, Lesson, Pointing, SEED};
use crate::play::{Intent, Play, Pointer};
use farside_ai::Bot;
use farside_engine::game::{Author, Order, Player, Session};

struct Pupil {
    play: Play,
    intent: Intent,
    guide: Guide,
}

impl Pupil {
    fn new(seed: u64) -> Self {
        Self { play: Play::begin(Guide::seeded(seed)), intent: Intent::default(), guide: Guide::new() }
    }

    /// Waits for the opponent, and reads the guide.
    fn look(&mut self) -> Option<Advice> {
        self.play.skip();
        while let Some((_, player)) = self.play.session.to_play().filter(|_| self.play.asking().is_none()) {
            let session = &self.play.session;
            let standing = session.standing_order().filter(|_| player == Player::Human);
            let order = standing.or_else(|| Bot::default().choose(player, session.game(), Bot::seed_for(session)));
            self.play.give(order.unwrap(), Author::Machine).unwrap();
            self.play.skip();
        }
        self.intent.update(&self.play);
        self.guide.update(&self.play, &self.intent);
        self.guide.advice.clone()
    }

    fn obey(&mut self, advice: &Advice) {
        let (play, intent) = (&mut self.play, &mut self.intent);
        let click = |ground, unit, intent: &mut Intent, play: &mut Play| {
            intent.pointer = Pointer { ground: Some(ground), unit, anchor: None };
            intent.update(play);
            intent.commit(play);
            intent.pointer = Pointer::default();
        };
        match (advice.pointing, intent.selected) {
            (Pointing::Unit(unit), None) => intent.pick(unit, play),
            (Pointing::Unit(unit), _) => click(play.shown.table().piece(unit).at(), Some(unit), intent, play),
            (Pointing::Place(place), _) => click(place, None, intent, play),
            (Pointing::Order(verb), unit) => intent.choose(unit.unwrap(), verb, play),
            (Pointing::Sight(_), _) => self.guide.pass(advice.lesson),
            (Pointing::Question, _) => intent.give(Order::Decline, play),
        }
        assert_eq!(self.intent.complaint, None, "{advice:?}");
    }

    /// The lesson of each click, until the guide has no more to say.
    fn follow(&mut self) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        while let Some(advice) = self.look() {
            self.obey(&advice);
            lessons.push(advice.lesson);
            assert!(lessons.len() < 60, "the guide is stuck at {advice:?}");
        }
        lessons
    }
}

#[test]
fn its_clicks_teach_each_lesson_in_turn_and_score_in_two_rounds() {
    let mut pupil = Pupil::new(SEED);
    let mut lessons = pupil.follow();
    assert!(lessons.len() <= 10, "{lessons:?}");
    lessons.dedup();
    assert_eq!(lessons, Lesson::ALL);
    let table = pupil.play.shown.table();
    assert_eq!((pupil.guide.left.len(), table.round, table.score.0), (0, 3, [1, 0]));
}

#[test]
fn whatever_the_player_does_first_it_leads_on_to_its_end_or_the_games() {
    for seed in 0..24 {
        let mut pupil = Pupil::new(seed);
        for whim in 0..=seed % 6 {
            pupil.look();
            let order = Bot::default().choose(Player::Random, &pupil.play.shown, seed * 10 + whim);
            order.into_iter().for_each(|order| pupil.play.give(order, Author::Human).unwrap());
        }
        pupil.follow();
        assert!(pupil.guide.left.is_empty() || pupil.play.shown.table().outcome.is_some(), "seed {seed}");
    }
}

#[test]
fn undo_brings_a_lesson_back() {
    let mut pupil = Pupil::new(SEED);
    while let Some(advice) = pupil.look().filter(|advice| advice.lesson == Lesson::Move) {
        pupil.obey(&advice);
    }
    pupil.play.take_back(Session::undo).unwrap();
    assert_eq!(pupil.look().map(|advice| advice.lesson), Some(Lesson::Move));
}
