//! A game on a real table, and the file that keeps it: how it began, and each step that the players have taken since.

use farside_engine::companion::Companion;
use farside_engine::files::{Kind, Problem, Problems, Source, Version, write_value};
use farside_engine::game::{BySide, Game, Player, Session};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Onward,
    Back,
    OwnDice(bool),
    /// As it would be typed in the terminal.
    Answer(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Companion", deny_unknown_fields)]
struct Kept {
    version: Version,
    /// It holds the board, the rules in force and the seed.
    opening: Session,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    kept: Kept,
    companion: Companion,
}

impl Sitting {
    pub fn new(game: Game, seed: u64) -> Self {
        Self::from(Session::new(game, seed, &[], BySide::both(Player::Human)))
    }

    fn from(opening: Session) -> Self {
        let companion = Companion::new(opening.game(), opening.seed, &[], false);
        Self { kept: Kept { version: Version, opening, steps: Vec::new() }, companion }
    }

    pub fn companion(&self) -> &Companion {
        &self.companion
    }

    /// Before anything is rolled.
    pub fn game(&self) -> Game {
        self.kept.opening.game().restarted()
    }

    pub fn seed(&self) -> u64 {
        self.kept.opening.seed
    }

    pub fn is_begun(&self) -> bool {
        !self.kept.steps.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.companion.upcoming().is_none() && self.companion.page().query.is_none()
    }

    /// A step that is refused changes nothing.
    pub fn take(&mut self, step: Step) -> Result<(), String> {
        let companion = &mut self.companion;
        match &step {
            Step::Onward => companion.turn_page().then_some(()).ok_or("there is no page to turn to")?,
            Step::Back => companion.go_back(),
            Step::OwnDice(own) => companion.use_own_dice(*own),
            Step::Answer(typed) => {
                let need = companion.page().query.as_ref().ok_or("nothing has been asked")?.need;
                companion.answer(need.read(typed)?)?;
            }
        }
        self.kept.steps.push(step);
        Ok(())
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        write_value(Kind::Companion, &self.kept, path)
    }

    pub fn read(source: &Source) -> Result<Self, Problems> {
        let Kept { opening, steps, .. } = source.parse()?;
        let damaged = |cause| Problem::new(&source.name, format!("this game is damaged: {cause}"));
        opening.check_soundness().map_err(damaged)?;
        let mut sitting = Self::from(opening);
        steps.into_iter().try_for_each(|step| sitting.take(step)).map_err(damaged)?;
        Ok(sitting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::files::{Options, load_scenario};

    #[test]
    fn it_is_read_back_with_the_players_own_rolls_and_a_refused_step_is_not_kept() {
        let game = load_scenario("venus-platforms", &Options::default()).unwrap();
        let mut sitting = Sitting::new(game.clone(), 7);
        // The next cloud starts 3 × 5 in along the 36 in north edge, from its east end.
        for step in [Step::Onward, Step::OwnDice(true), Step::Onward, Step::Answer("3".into())] {
            sitting.take(step).unwrap();
        }
        assert!(sitting.take(Step::Answer("9".into())).is_err());
        let path = std::env::temp_dir().join(format!("farside-sitting-{}.ron", std::process::id()));
        sitting.write(&path).unwrap();
        let source = Source::read(&path).unwrap();
        std::fs::remove_file(&path).unwrap();
        let read = Sitting::read(&source).unwrap();
        assert!(read == sitting && read.game() == game);
        assert!(read.companion().markers()[1].contains("21 in from the west"), "{:?}", read.companion().markers());
        let tampered = Source::new("tampered", source.text.replace("Answer(\"3\")", "Answer(\"9\")"));
        assert!(Sitting::read(&tampered).unwrap_err().to_string().contains("damaged"));
    }

    #[test]
    fn a_game_of_version_1_opens_where_it_was_left() {
        let text = include_str!("../../../crates/cli/tests/formats/1/companion.ron");
        let sitting = Sitting::read(&Source::new("companion.ron", text)).unwrap();
        // Clouds come from the east. The first has drifted 7 in, and the players' 2 puts the second 10 in from the south.
        let [first, second] = &sitting.companion().markers()[..] else { panic!("there are not two clouds") };
        assert!(first.ends_with("29 in from the west edge, 21 in from the north"), "{first}");
        assert!(second.ends_with("36 in from the west edge, 26 in from the north"), "{second}");
    }
}
