//! A campaign played by typing.

mod command;
mod views;

use super::{Objection, Orders, Terminal};
use crate::{Console, failure::Failure, log::tagged, save_file::Inputs};
use command::{Command, HELP};
use farside_campaign::event::Record;
use farside_campaign::state::Phase;
use farside_campaign::{Campaign, Order};
use farside_engine::files::{Kind, Problem};
use serde_json::{Map, Value};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub struct CampaignTerminal<'c, 'a> {
    pub campaign: Campaign,
    pub json: bool,
    pub inputs: Inputs,
    pub save_to: Option<PathBuf>,
    pub console: &'c mut Console<'a>,
    /// How much of the history has been printed.
    pub printed: usize,
}

impl CampaignTerminal<'_, '_> {
    /// Plays until the campaign or the orders end. It is saved even after a refused order.
    pub fn play(mut self, mut orders: Orders) -> Result<(), Failure> {
        self.console.live &= orders.is_standard_input();
        self.autosave()?;
        let played = self.take_orders(&mut orders);
        self.catch_up();
        if self.campaign.due().is_none() {
            self.answer(views::nations(&self.campaign));
            orders.unread().filter(|_| played.is_ok()).into_iter().for_each(|unread| self.console.tell(unread));
        } else if played.is_ok() {
            self.console.tell(format_args!("Stopped at {}", views::question(&self.campaign)));
        }
        self.autosave()?;
        self.save_to.iter().for_each(|path| self.console.tell(format_args!("Saved to {}", path.display())));
        played
    }

    fn take_orders(&mut self, orders: &mut Orders) -> Result<(), Failure> {
        let mut briefed = None;
        loop {
            while self.campaign.waits_for_bot() {
                self.campaign.decide();
                self.catch_up();
            }
            self.catch_up();
            let Some(seat) = self.campaign.asking() else { return Ok(()) };
            if self.console.live {
                self.autosave().unwrap_or_else(|problem| self.console.tell(problem));
                let moment = Some((seat, self.campaign.state().turn, self.campaign.state().phase.clone()));
                if std::mem::replace(&mut briefed, moment.clone()) != moment {
                    self.answer(views::briefing(&self.campaign, seat));
                }
            }
            let prompt = format!("\n{}\n> ", views::question(&self.campaign));
            let Some(line) = orders.next(&prompt, self.console)? else { return Ok(()) };
            let obeyed = match Command::read(&line, self.campaign.state(), seat) {
                Ok(Some(Command::Play)) if self.campaign.skirmish().is_some() => Ok(self.fight(orders)?),
                Ok(Some(command)) => self.obey(command),
                other => other.map(|_| ControlFlow::Continue(())),
            };
            match obeyed {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return Ok(()),
                Err(objection) if self.console.live => self.console.tell(format_args!("Refused: {objection}")),
                Err(objection) => return Err(orders.blame(objection).into()),
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<ControlFlow<()>, Objection> {
        let Some(seat) = self.campaign.due() else { return Ok(ControlFlow::Break(())) };
        match command {
            Command::Give(order) => self.give(order)?,
            Command::Preview(order) => self.answer(views::preview(&self.campaign, seat, &order)?),
            Command::Follow(None) => self.campaign.follow_counsel(),
            Command::Follow(Some(number)) => {
                let advice = self.campaign.counsel().into_iter().nth(number.wrapping_sub(1));
                self.give(advice.ok_or(format!("there is no advice {number}; type `counsel`"))?.order)?;
            }
            Command::Auto => self.campaign.decide(),
            Command::Wait => {
                self.campaign.check(&Order::EndTurn).map_err(|refusal| refusal.0)?;
                self.campaign.wait_for_news();
            }
            Command::Play => return Err("no invasion is being fought".into()),
            Command::View(view) => self.answer(view(&self.campaign, seat)),
            Command::Help => self.answer(HELP.into()),
            Command::Save(path) => {
                self.save(&path).map_err(|problem| problem.to_string())?;
                self.console.tell(format_args!("Saved to {}", path.display()));
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn give(&mut self, order: Order) -> Result<(), Objection> {
        self.campaign.give(order).map(drop).map_err(|refusal| refusal.0)
    }

    /// Hands the keyboard to the skirmish, until it ends or is left.
    fn fight(&mut self, orders: &mut Orders) -> Result<ControlFlow<()>, Failure> {
        let Some(session) = self.campaign.skirmish().cloned() else { return Ok(ControlFlow::Continue(())) };
        let mut table = Terminal::new(session, self.json, self.inputs.clone(), None, Vec::new(), self.console);
        let played = table.take_orders(orders);
        table.log.catch_up(&table.session, table.console);
        self.campaign.follow(&table.session);
        // One that is unfinished stays on the table.
        _ = self.campaign.give(Order::Conclude);
        played.map(ControlFlow::Continue)
    }

    /// With people playing, only what one of them hears of is printed.
    fn catch_up(&mut self) {
        let (campaign, humans) = (&self.campaign, self.campaign.humans());
        for record @ Record { turn, event, news } in &campaign.history()[self.printed..] {
            let heard =
                news.as_ref().filter(|news| humans.is_empty() || humans.iter().any(|seat| news.mood(*seat).is_some()));
            if self.json {
                self.console.print(as_json(record));
            } else if let farside_campaign::event::Event::TurnBegan { .. } = event {
                self.console.print(format_args!("\n== Turn {turn}, {} ==", campaign.state().date_of(*turn).in_words()));
            } else if let Some(news) = heard {
                self.console.print(&news.text);
            }
        }
        self.printed = campaign.history().len();
    }

    /// With `--json`, standard output holds nothing but events.
    fn answer(&mut self, text: String) {
        self.catch_up();
        self.console.answer(text, self.json);
    }

    fn save(&self, path: &Path) -> Result<(), Problem> {
        self.inputs.spare(path, Some(Kind::Campaign))?;
        self.campaign.write(path)
    }

    fn autosave(&self) -> Result<(), Problem> {
        self.save_to.as_deref().map_or(Ok(()), |path| self.save(path))
    }
}

fn as_json(Record { turn, event, news }: &Record) -> Value {
    let (name, fields) = tagged(event);
    let mut line = Map::from_iter([("turn".into(), (*turn).into()), ("event".into(), name.into())]);
    line.extend(fields);
    line.extend(news.iter().map(|news| ("text".into(), news.text.clone().into())));
    Value::Object(line)
}

/// What can be typed at each kind of decision.
fn choices(phase: &Phase) -> &'static str {
    match phase {
        Phase::Orders(_) => "give orders, `do N` or `do all` to follow advice, and `end`; or `help`",
        Phase::Standoff { .. } => "`fight` or `withdraw`",
        Phase::Invasion { .. } => "`play` the skirmish, or `auto` to have the bots play it",
        Phase::Over(_) => "",
    }
}
