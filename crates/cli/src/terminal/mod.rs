//! A game played by typing. It knows no game's rules: it asks the `Ruleset`.

mod campaign;
mod companion;
mod orders;
mod rules;
mod typing;
mod views;

pub use campaign::CampaignTerminal;
pub use companion::accompany;
pub use orders::Orders;

use crate::{Console, failure::Failure, log::Log, save_file::Inputs};
use farside_ai::Bot;
use farside_engine::game::{Author, Order, Player, Question, Session, Side, Standing, prompt};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use typing::command::{Always, Command};
use typing::referee::Supplies;
use views::{choices::choices, forecast, map, preview, units};

/// Why a typed line was not carried out, in words for the player.
type Objection = String;

const GAME_OVER: &str = "the game is over";

pub struct Terminal<'c, 'a> {
    session: Session,
    bot: Bot,
    /// For each of a bot's orders since a person's last.
    reasons: Vec<String>,
    log: Log,
    inputs: Inputs,
    save_to: Option<PathBuf>,
    supplies: Supplies,
    console: &'c mut Console<'a>,
}

impl<'c, 'a> Terminal<'c, 'a> {
    pub fn new(
        session: Session,
        json: bool,
        inputs: Inputs,
        save_to: Option<PathBuf>,
        catalogs: Vec<String>,
        console: &'c mut Console<'a>,
    ) -> Self {
        let log = Log::begin(&session, json, console);
        let supplies = Supplies { catalogs, own: console.own.clone() };
        Self { session, bot: Bot::default(), reasons: Vec::new(), log, inputs, save_to, supplies, console }
    }

    /// Plays until the game or the orders end. The game is saved even after a refused order.
    pub fn play(mut self, mut orders: Orders) -> Result<(), Failure> {
        self.console.live &= orders.is_standard_input();
        let played = self.take_orders(&mut orders);
        if played.is_ok() && self.session.to_play().is_none() {
            orders.unread().into_iter().for_each(|unread| self.console.tell(unread));
        }
        self.log.catch_up(&self.session, self.console);
        if let (Ok(()), Some(question)) = (&played, self.question()) {
            self.console.tell(format_args!("Stopped at {question}"));
        }
        let saved = self.save_at_end();
        if let (Err(refused), Err(_)) = (&played, &saved) {
            self.console.tell(refused);
        }
        saved.and(played)
    }

    fn take_orders(&mut self, orders: &mut Orders) -> Result<(), Failure> {
        let mut hint =
            "Type `help` for the commands, `map` for the table, or `auto` to have a decision made for you.\n";
        loop {
            self.let_machines_play();
            let Some(question) = self.question() else { return Ok(()) };
            let mut prompt = String::new();
            // A script's log waits, so that it does not show orders that a later line takes back.
            if self.console.live {
                self.log.catch_up(&self.session, self.console);
                self.save_in_passing();
                prompt = format!("\n{}{question}\n{}\n> ", std::mem::take(&mut hint), choices(self.session.game()));
            }
            let Some(line) = orders.next(&prompt, self.console)? else { return Ok(()) };
            match self.obey(&line) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return Ok(()),
                Err(objection) if self.console.live => self.console.tell(format_args!("Refused: {objection}")),
                Err(objection) => return Err(orders.blame(objection).into()),
            }
        }
    }

    fn let_machines_play(&mut self) {
        while let Some((_, player)) = self.session.to_play() {
            let refereeing = self.session.game().decision().is_some_and(|due| due.question == Question::CarryOn);
            if refereeing && self.session.players.0.contains(&Player::Human) {
                return;
            } else if player != Player::Human {
                let game = self.session.game();
                let Some(choice) = self.bot.advise(player, game, Bot::seed_for(&self.session)) else { return };
                self.reasons.push(choice.explain(game));
                choice.give(&mut self.session);
            } else if self.session.standing_order().is_none_or(|order| self.give(order, Author::Machine).is_err()) {
                return;
            }
        }
    }

    fn question(&self) -> Option<String> {
        let (table, decision) = (self.session.game().table(), self.session.game().decision()?);
        let stage = match table.round {
            0 => "Deployment".into(),
            round => {
                let (first, second) = (table.score[Side::First], table.score[Side::Second]);
                format!("Round {round} of {}, {first}-{second}", table.stage.mission.rounds)
            }
        };
        Some(format!("[{stage}] {}: {}", table.stage.sides[decision.side], prompt(decision, table)))
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, Objection> {
        let game = self.session.game();
        let Some(command) = Command::read(line, game, &self.supplies)? else { return Ok(ControlFlow::Continue(())) };
        match command {
            Command::Give(order) => self.give(order, Author::Human)?,
            Command::Auto => {
                let advice = self.bot.choose(Player::Veteran, game, Bot::seed_for(&self.session));
                self.give(advice.ok_or(GAME_OVER)?, Author::Human)?;
            }
            Command::Hint => {
                let advice = self.bot.advise(Player::Ace, game, Bot::seed_for(&self.session));
                self.answer(advice.ok_or(GAME_OVER)?.explain(game));
            }
            Command::Why if self.reasons.is_empty() => self.answer("No bot has given an order since your last.".into()),
            Command::Why => self.answer(self.reasons.join("\n")),
            Command::Preview(action) => self.answer(preview::describe(game, &action)),
            Command::Help(text) => self.answer(text),
            Command::Map => self.answer(map::draw(game.table())),
            Command::Units => self.answer(units::roster(&self.session)),
            Command::Show(unit) => self.answer(units::card(game, unit)),
            Command::Forecast(only) => self.answer(forecast::describe(game, only)),
            Command::Rules(None) => self.answer(rules::all(game.table())),
            Command::Rules(Some(rule)) => self.answer(rules::one(rule, game.table())),
            Command::ReloadRules => match rules::reloaded(&self.session, &self.supplies)? {
                Some(amended) => {
                    self.session = amended;
                    self.bot.forget();
                }
                None => self.console.tell("No rule's file has changed."),
            },
            Command::Undo => {
                self.session.undo().map_err(|error| error.to_string())?;
                self.went_back(self.session.history().len());
            }
            Command::Rewind => {
                self.session.rewind().map_err(|error| error.to_string())?;
                self.went_back(self.session.history().len() - 1);
            }
            Command::Save(path) => self.save(&path)?,
            Command::Always(answer) => self.stand_by(answer)?,
            Command::Seat(side, player) => {
                self.console.tell(format_args!("{} is now played by: {player}", game.table().stage.sides[side]));
                self.session.players[side] = player;
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn give(&mut self, order: Order, author: Author) -> Result<(), Objection> {
        let played = self.session.play(order, author).map(drop);
        played.map_err(|refusal| refusal.explain(self.session.game().table()))?;
        if author == Author::Human {
            self.reasons.clear();
        }
        Ok(())
    }

    fn answer(&mut self, text: String) {
        self.log.catch_up(&self.session, self.console);
        self.console.answer(text, self.log.json);
    }

    fn went_back(&mut self, steps_kept: usize) {
        self.bot.forget();
        self.reasons.clear();
        self.log.keep(steps_kept);
        self.console.tell("Took back the last typed order.");
    }

    fn stand_by(&mut self, answer: Always) -> Result<(), Objection> {
        let (side, _) = self.session.to_play().ok_or(GAME_OVER)?;
        let standing = &mut self.session.standing[side];
        match answer {
            Always::Return => standing.return_fire = Some(true),
            Always::Hold => standing.return_fire = Some(false),
            Always::Pass => standing.never_overdrive = true,
            Always::Detonate => standing.always_detonate = true,
            Always::Ask => *standing = Standing::default(),
        }
        self.console.tell(format_args!("Noted for {}.", self.session.game().table().stage.sides[side]));
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<(), Objection> {
        self.inputs.save(&self.session, path).map_err(|problem| problem.to_string())?;
        self.console.tell(format_args!("Saved to {}", path.display()));
        Ok(())
    }

    /// Before each prompt, so that Ctrl-C or a closed window loses nothing.
    fn save_in_passing(&mut self) {
        if let Some(Err(problem)) = self.save_to.as_ref().map(|path| self.inputs.save(&self.session, path)) {
            self.console.tell(problem);
        }
    }

    fn save_at_end(&mut self) -> Result<(), Failure> {
        let Some(mut path) = self.save_to.take() else { return Ok(()) };
        while let Err(problem) = self.inputs.save(&self.session, &path) {
            let question = format!("{problem}\nAnother path, or nothing to give the game up: ");
            match self.console.live.then(|| self.console.ask(question)) {
                Some(Ok(Some(answer))) if !answer.trim().is_empty() => path = answer.trim().into(),
                _ => return Err(problem.into()),
            }
        }
        self.console.tell(format_args!("Saved to {}", path.display()));
        Ok(())
    }
}
