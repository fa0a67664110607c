//! `farside run GAME --companion`: the environment alone, for a game on a real table.

use super::{Orders, rules, views::map};
use crate::{Console, failure::Failure, log::as_json, setting::in_figures};
use farside_engine::companion::{Answer, Companion, Moment, Need, Note};
use farside_engine::game::Tone;

const HELP: &str = "Enter goes on. `back` takes the last step back, `own` asks for your own dice and `roll` leaves them \
    to Farside. `markers`, `map` and `rules` show how things stand, and `quit` stops.";

struct Reader<'c, 'a> {
    companion: Companion,
    json: bool,
    /// The page that is being printed, how many of its notes have been, and whether that is all of it.
    printed: Option<(Moment, usize, bool)>,
    console: &'c mut Console<'a>,
}

/// With nobody typing, it goes from round to round unasked, and reads only the answers to its questions.
pub fn accompany(companion: Companion, mut orders: Orders, json: bool, console: &mut Console) -> Result<(), Failure> {
    console.live &= orders.is_standard_input();
    let (stage, mut reader) =
        (companion.page().table.stage.clone(), Reader { companion, json, printed: None, console });
    reader.say(format!("{}, on a real table\n{}", stage.name, in_figures(&stage.world)));
    if reader.console.live {
        reader.console.tell(HELP);
    }
    loop {
        reader.catch_up();
        let query = reader.companion.page().query.clone();
        let prompt = match (&query, reader.companion.upcoming()) {
            (Some(query), _) if query.need == Need::Place => format!("{} ({})\n> ", query.text, query.need.hint()),
            (Some(query), _) => format!("{} ({}, or Enter to have it rolled)\n> ", query.text, query.need.hint()),
            (None, None) => {
                reader.say("\nThat was the last round.".into());
                return Ok(());
            }
            (None, Some(_)) if !reader.console.live => {
                reader.companion.turn_page();
                continue;
            }
            (None, Some(Moment::End(round))) => format!("\nPlay round {round}, and then press Enter. "),
            (None, Some(_)) => "\nPress Enter for the next round. ".into(),
        };
        let outcome = match (orders.next(&prompt, reader.console)?, query) {
            (Some(line), _) if line.trim().eq_ignore_ascii_case("quit") => return Ok(()),
            (Some(line), _) => reader.obey(&line),
            (None, Some(query)) if !reader.console.live && !reader.companion.own_dice() => {
                reader.console.tell(format_args!("{} No place was given, so it finds none.", query.text));
                reader.companion.answer(Answer::Place(None))
            }
            (None, query) => {
                query.iter().for_each(|query| reader.console.tell(format_args!("Stopped at: {}", query.text)));
                return Ok(());
            }
        };
        match outcome {
            Err(objection) if reader.console.live => reader.console.tell(format_args!("Refused: {objection}")),
            outcome => outcome.map_err(|objection| orders.blame(objection))?,
        }
    }
}

impl Reader<'_, '_> {
    /// With `--json`, standard output holds nothing but events.
    fn say(&mut self, text: String) {
        self.console.answer(text, self.json);
    }

    fn obey(&mut self, line: &str) -> Result<(), String> {
        let page = self.companion.page();
        match (line.trim().to_lowercase().as_str(), &page.query) {
            ("help" | "?", _) => self.say(HELP.into()),
            ("map", _) => self.say(map::draw(&page.table)),
            ("rules", _) => self.say(rules::all(&page.table)),
            ("markers", _) => self.markers(),
            (word @ ("own" | "roll"), _) => self.companion.use_own_dice(word == "own"),
            ("back" | "undo", _) => {
                self.companion.go_back();
                self.printed = None;
            }
            (typed, Some(query)) => self.companion.answer(query.need.read(typed)?)?,
            ("" | "next", None) => _ = self.companion.turn_page(),
            _ => return Err(HELP.into()),
        }
        Ok(())
    }

    fn markers(&mut self) {
        let markers = self.companion.markers();
        self.say(match markers.is_empty() {
            true => "No marker is on the table.".into(),
            false => format!("On the table:\n  {}", markers.join("\n  ")),
        });
    }

    fn catch_up(&mut self) {
        let page = self.companion.page().clone();
        let so_far = self.printed.filter(|(moment, ..)| *moment == page.moment);
        let (_, notes, finished) = so_far.unwrap_or((page.moment, 0, false));
        if so_far.is_none() {
            self.say(format!("\n== {} ==", page.moment));
        }
        for Note { record, line } in &page.notes[notes..] {
            if self.json {
                let mut event = as_json(record, &page.table);
                line.iter().for_each(|line| event["text"] = line.to_string().into());
                self.console.print(event);
            } else if let Some(line) = line {
                self.console.print(format_args!("{} {line}", if line.tone == Tone::Detail { " " } else { "*" }));
            }
        }
        self.printed = Some((page.moment, page.notes.len(), page.query.is_none()));
        if finished || page.query.is_some() {
            return;
        }
        if page.notes.iter().all(|note| note.line.is_none()) {
            self.say("  The environment does nothing now.".into());
        }
        if let Moment::Start(_) = page.moment {
            if !self.companion.markers().is_empty() {
                self.markers();
            }
            let reminders =
                self.companion.reminders().into_iter().map(|(rule, text)| format!("\n  {}: {text}", rule.name));
            reminders.reduce(|all, next| all + &next).into_iter().for_each(|all| self.say(format!("Remember:{all}")));
        }
    }
}
