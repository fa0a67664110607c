//! What came of a script, as short statements that can be set against those of another.

use super::script::Balk;
use crate::environment::listed;
use crate::figure::tidy;
use crate::game::{Event, Fate, Gait, Health, Mark, News, Session, Status, Table, UnitId, Verb};
use crate::geometry::Point;

/// What a statement is about. They are told in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Fielded,
    Travel,
    Deed,
    Accuracy,
    Pool,
    Defence,
    Energy,
    Test,
    Shoved,
    Shrugged,
    Harm,
    Mended,
    Redline,
    Stagger,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fact {
    pub subject: String,
    pub topic: Topic,
    /// What follows the subject: "jumps 10 in".
    pub text: String,
    /// What to say of a game in which there is no such fact. With none, it counts only where both games have one.
    pub otherwise: Option<String>,
    /// How many records it takes to come about.
    pub after: usize,
    /// Where its subject then is.
    pub at: Point,
}

/// "cannot jump", or "can fire".
pub(super) fn attempt(verb: Option<Verb>, possible: bool) -> String {
    let deed = match verb {
        Some(Verb::Engage | Verb::Shoot | Verb::Demolish) => "fire".into(),
        Some(verb) => verb.to_string().to_lowercase(),
        None => "be staged".into(),
    };
    format!("{} {deed}", if possible { "can" } else { "cannot" })
}

/// To a tenth of an inch, with no ".0".
pub(super) fn inches(length: f64) -> String {
    format!("{} in", (length * 10.0).round() / 10.0)
}

#[derive(Default)]
struct Tally {
    facts: Vec<Fact>,
    after: usize,
    /// What each unit has lost, and the dice that have been rolled against it.
    totals: Vec<(Health, u32)>,
}

pub(super) fn facts(session: &Session, balks: &[Balk]) -> Vec<Fact> {
    let (mut game, mut tally) = (session.game().restarted(), Tally::default());
    tally.totals.resize(session.game().table().pieces.len(), Default::default());
    for unit in game.table().units() {
        tally.state(game.table(), unit, Topic::Fielded, "takes the field".into(), Some("cannot be fielded"));
    }
    for record in session.records() {
        game.apply(record);
        tally.after += 1;
        tally.of_unit(&record.event, game.table());
        tally.of_table(&record.event, game.table());
    }
    for balk in balks {
        let topic = if balk.verb.is_some_and(|verb| verb.needs() == crate::game::Needs::Place) {
            Topic::Travel
        } else {
            Topic::Deed
        };
        tally.after = balk.after;
        tally.add(game.table(), balk.unit, topic, attempt(balk.verb, false), Some(&attempt(balk.verb, true)));
    }
    tally.facts
}

impl Tally {
    fn put(&mut self, subject: &str, at: Point, topic: Topic, text: String, otherwise: Option<&str>) {
        let otherwise = otherwise.map(str::to_owned);
        let fact = Fact { subject: subject.into(), topic, text, otherwise, after: self.after, at };
        match self.facts.iter_mut().find(|old| (old.subject.as_str(), old.topic) == (subject, topic)) {
            Some(old) => *old = fact,
            None => self.facts.push(fact),
        }
    }

    /// Takes the place of what was said before.
    fn state(&mut self, table: &Table, unit: UnitId, topic: Topic, text: String, otherwise: Option<&str>) {
        self.put(table.name(unit), table.piece(unit).at(), topic, text, otherwise);
    }

    /// Follows what was said before, unless it repeats it.
    fn add(&mut self, table: &Table, unit: UnitId, topic: Topic, text: String, otherwise: Option<&str>) {
        let text = match self.facts.iter().find(|old| (old.subject.as_str(), old.topic) == (table.name(unit), topic)) {
            Some(old) if old.text.contains(&text) => old.text.clone(),
            Some(old) => format!("{}, then {text}", old.text),
            None => text,
        };
        self.state(table, unit, topic, text, otherwise);
    }

    /// Only the first of its kind is kept.
    fn first(&mut self, table: &Table, unit: UnitId, topic: Topic, text: String) {
        if !self.facts.iter().any(|old| (old.subject.as_str(), old.topic) == (table.name(unit), topic)) {
            self.state(table, unit, topic, text, None);
        }
    }

    fn of_unit(&mut self, event: &Event, table: &Table) {
        match *event {
            Event::Moved { unit, gait, ref tracks, .. } => {
                let (topic, goes, otherwise) = match gait {
                    Gait::Walk => (Topic::Travel, "moves", None),
                    Gait::Jump => (Topic::Travel, "jumps", None),
                    Gait::Fly => (Topic::Travel, "flies", None),
                    Gait::Shoved | Gait::Dragged => (Topic::Shoved, "is pushed", Some("stays where it is")),
                    Gait::Thrown => (Topic::Shoved, "is thrown", Some("stays where it is")),
                    _ => return,
                };
                self.add(table, unit, topic, format!("{goes} {}", inches(tracks[0].length())), otherwise);
            }
            Event::Attacked { target, ref pool, ref defence, .. } => {
                self.totals[target.0].1 += u32::from(pool.count());
                let dice = self.totals[target.0].1;
                let text = format!("faces {dice} {}", if dice == 1 { "die" } else { "dice" });
                self.state(table, target, Topic::Pool, text, None);
                self.first(table, target, Topic::Defence, format!("evades on {defence}+"));
            }
            Event::Fired { at: Mark::Model(target, _), ref accuracy, ref energy, ref armour, .. } => {
                if let Some(need) = accuracy {
                    self.first(table, target, Topic::Accuracy, format!("is hit on {need}+"));
                }
                self.first(table, target, Topic::Energy, format!("meets E{energy} with Armour {armour}"));
            }
            Event::Damaged { unit, lost, .. } => {
                let total = &mut self.totals[unit.0].0;
                total.armor = total.armor.saturating_add(lost.armor);
                total.structure = total.structure.saturating_add(lost.structure);
                let parts = [(total.armor, "Armor"), (total.structure, table.stage.ruleset.words().structure)];
                let parts = parts.into_iter().filter(|(points, _)| *points > 0);
                let text = format!("loses {}", listed(parts.map(|(points, what)| format!("{points} {what}")), "and"));
                self.state(table, unit, Topic::Harm, text, Some("is unharmed"));
            }
            Event::Destroyed { unit, fate, .. } => {
                let (piece, all) = (table.piece(unit), table.piece(unit).models.len());
                let text = match fate {
                    _ if piece.alive() => format!("loses {} of its {all} models", all - piece.standing().count()),
                    Fate::Fell => "falls and is destroyed".into(),
                    Fate::Flung => "is flung away".into(),
                    _ => "is destroyed".into(),
                };
                self.state(table, unit, Topic::Harm, text, Some("is unharmed"));
            }
            Event::Mended { unit, health, .. } => {
                let text = format!("is repaired to {} Armor", health.armor);
                self.state(table, unit, Topic::Mended, text, Some("is not repaired"));
            }
            Event::Marked { unit, status: status @ (Status::Redline | Status::Stagger) } => {
                let topic = if status == Status::Redline { Topic::Redline } else { Topic::Stagger };
                self.state(table, unit, topic, format!("is {status}"), Some(&format!("is not {status}")));
            }
            Event::Shrugged { unit } => self.state(table, unit, Topic::Shrugged, "ignores a point".into(), None),
            Event::Rolled { unit: Some(unit), ref purpose, need: Some(need), .. } => {
                self.first(table, unit, Topic::Test, format!("rolls {purpose} on {need}+"));
            }
            Event::Objective { objective, news: News::Found(unit) } => {
                let text = format!("finds {}", table.stage.objectives[objective].name);
                self.state(table, unit, Topic::Harm, text, Some("finds nothing"));
            }
            _ => {}
        }
    }

    fn of_table(&mut self, event: &Event, table: &Table) {
        let mut of_scenery = |piece: usize, text: String| {
            if let Some(piece) = table.first_stage().board.scenery().get(piece) {
                let name = format!("The {}", format!("{:?}", piece.look).to_lowercase());
                self.put(&name, piece.at, Topic::Harm, text, Some("is unharmed"));
            }
        };
        match *event {
            Event::SceneryWorn { piece, wear, .. } if wear.lost > 0 => {
                of_scenery(piece, format!("loses {} DP", wear.lost));
            }
            Event::Collapsed { piece, .. } => of_scenery(piece, "collapses".into()),
            Event::MineAnswered { mine, fired: true } => {
                self.put("A mine", mine.at, Topic::Deed, "goes off by itself".into(), Some("lies still"));
            }
            Event::GroundChanged { ref tiles, ground } if table.round > 0 => {
                let area = tidy(tiles.len() as f64 * table.board().tile_size().powi(2));
                let (at, text) = (tiles.get(tiles.len() / 2), format!("becomes {ground} over {area} square inches"));
                self.put("The ground", at.copied().unwrap_or_default(), Topic::Deed, text, Some("holds"));
            }
            _ => {}
        }
    }
}
