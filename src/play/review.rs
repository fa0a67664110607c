//! Looking back through a game's history. The session is left as it is, and only the shown game moves.

use super::{Play, SaveFolder, draw_seed};
use bevy::prelude::*;
use farside_engine::files::Problem;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// How many steps of the history are shown. The opening always is.
    pub steps: usize,
    /// It goes on by itself.
    pub running: bool,
}

impl Play {
    /// Shows the table as it stood after that many steps.
    pub fn review_at(&mut self, steps: usize) {
        let history = self.session.history();
        let steps = steps.clamp(1, history.len());
        self.queue = history[..steps].iter().flat_map(|step| &step.records).cloned().collect();
        (self.shown, self.log, self.progress) = (self.session.game().restarted(), default(), default());
        (self.review, self.forecast) = (Some(Review { steps, running: false }), default());
        self.touch();
        self.skip();
    }

    /// Plays the next step on the table, as it was first seen.
    pub fn review_next(&mut self) {
        let Some(review) = self.review else { return };
        if !self.caught_up() {
            self.skip();
        }
        let step = self.session.history().get(review.steps);
        self.queue.extend(step.iter().flat_map(|step| &step.records).cloned());
        let more = step.is_some();
        self.review = Some(Review { steps: review.steps + usize::from(more), running: review.running && more });
    }

    pub fn stop_reviewing(&mut self) {
        if self.review.is_some() {
            self.review_at(usize::MAX);
            self.review = None;
        }
    }

    /// The game that goes on from the step that is shown, and the new file in which this one has first been kept whole.
    pub fn branch(&self, folder: &SaveFolder) -> Result<(Self, PathBuf), Problem> {
        let kept = folder.set_aside(&self.session)?;
        let steps = self.review.map_or(usize::MAX, |review| review.steps);
        let mut branch = Self::begin(self.session.branch(steps, draw_seed()));
        branch.save_soon();
        Ok((branch, kept))
    }
}

pub(super) fn run(mut play: ResMut<Play>) {
    if play.review.is_some_and(|review| review.running) && play.caught_up() && !play.paused {
        play.review_next();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_ai::Bot;
    use farside_engine::files::{DEFAULT_SCENARIO, Options, load_save, load_scenario};
    use farside_engine::game::{BySide, Game, Player, Session};

    /// With the game after each step.
    fn played() -> (Play, Vec<Game>) {
        let game = load_scenario(DEFAULT_SCENARIO, &Options::default()).unwrap();
        let mut session = Session::new(game, 3, &[], BySide::both(Player::Random));
        let mut games = vec![session.game().clone()];
        while games.len() < 16 && Bot::default().take_turn(&mut session) {
            games.push(session.game().clone());
        }
        session.players = BySide::both(Player::Human);
        (Play::begin(session), games)
    }

    #[test]
    fn scrubbing_and_stepping_show_the_game_as_it_was_and_change_nothing() {
        let (mut play, games) = played();
        let session = play.session.clone();
        for steps in [12, 1, 15, 4] {
            play.review_at(steps);
            assert!(play.shown == games[steps - 1] && play.asking().is_none());
            play.review_next();
            play.skip();
            assert!(play.shown == games[steps]);
        }
        play.stop_reviewing();
        assert!(play.session == session && play.shown == *session.game() && play.asking().is_some());
    }

    #[test]
    fn each_branch_first_keeps_the_original_in_a_file_of_its_own() {
        let folder = SaveFolder(std::env::temp_dir().join(format!("farside-branches-{}", std::process::id())));
        let (mut play, games) = played();
        play.review_at(12);
        let (branch, first) = play.branch(&folder).unwrap();
        let (_, second) = branch.branch(&folder).unwrap();
        let kept = [first, second].map(|path| load_save(&path).unwrap());
        std::fs::remove_dir_all(&folder.0).unwrap();
        assert!(branch.shown == games[11] && branch.asking().is_some());
        assert!(kept == [play.session, branch.session]);
    }
}
