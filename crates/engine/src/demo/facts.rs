//! What came of a script, as short statements that can be set against those of another.

use super::script::Balk;
use crate::environment::listed;
use crate::figure::tidy;
use crate::game::{Event, Fate, Gait, Health, Needs, News, Session, Status, Table, UnitId, Verb};
use crate::geometry::{Inches, Point};

/// What a statement is about, the weightiest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Fielded,
    Travel,
    Deed,
    Pool,
    /// What the roll is for, and the weapon that was last used.
    Test(String, String),
    Harm,
    Shoved,
    Shrugged,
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

impl Fact {
    pub fn is_about(&self, subject: &str, topic: &Topic) -> bool {
        self.subject == subject && self.topic == *topic
    }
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

#[derive(Default)]
struct Tally {
    facts: Vec<Fact>,
    after: usize,
    weapon: String,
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
        let topic =
            if balk.verb.is_some_and(|verb| verb.needs() == Needs::Place) { Topic::Travel } else { Topic::Deed };
        tally.after = balk.after;
        tally.add(game.table(), balk.unit, topic, attempt(balk.verb, false), Some(&attempt(balk.verb, true)));
    }
    tally.facts
}

impl Tally {
    fn said(&self, subject: &str, topic: &Topic) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.is_about(subject, topic))
    }

    fn put(&mut self, subject: &str, at: Point, topic: Topic, text: String, otherwise: Option<&str>) {
        let otherwise = otherwise.map(str::to_owned);
        let fact = Fact { subject: subject.into(), topic, text, otherwise, after: self.after, at };
        match self.facts.iter_mut().find(|old| old.is_about(subject, &fact.topic)) {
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
        let text = match self.said(table.name(unit), &topic) {
            Some(old) if old.text.contains(&text) => old.text.clone(),
            Some(old) => format!("{}, then {text}", old.text),
            None => text,
        };
        self.state(table, unit, topic, text, otherwise);
    }

    /// All that a unit has suffered so far.
    fn harm(&mut self, table: &Table, unit: UnitId) {
        let (piece, Health { armor, structure }) = (table.piece(unit), self.totals[unit.0].0);
        let (all, left) = (piece.models.len(), piece.standing().count());
        let text = match piece.models[0].fate {
            _ if left == all => {
                let parts = [(armor, "Armor"), (structure, table.stage.ruleset.words().structure)];
                let parts = parts.into_iter().filter(|(points, _)| *points > 0);
                format!("loses {}", listed(parts.map(|(points, what)| format!("{points} {what}")), "and"))
            }
            _ if left > 0 => format!("loses {} of its {all} models", all - left),
            Some(Fate::Fell) => "falls to its destruction".into(),
            Some(Fate::Flung) => "is flung away".into(),
            _ => "is destroyed".into(),
        };
        self.state(table, unit, Topic::Harm, text, Some("is unharmed"));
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
                self.add(table, unit, topic, format!("{goes} {}", Inches(tracks[0].length())), otherwise);
            }
            Event::Attacked { target, ref pool, .. } => {
                self.totals[target.0].1 += u32::from(pool.count());
                let dice = self.totals[target.0].1;
                let text = format!("faces {dice} {}", if dice == 1 { "die" } else { "dice" });
                self.state(table, target, Topic::Pool, text, None);
            }
            Event::Damaged { unit, lost, .. } => {
                let total = &mut self.totals[unit.0].0;
                total.armor = total.armor.saturating_add(lost.armor);
                total.structure = total.structure.saturating_add(lost.structure);
                self.harm(table, unit);
            }
            Event::Destroyed { unit, .. } => self.harm(table, unit),
            Event::Mended { unit, health, .. } => {
                let text = format!("is repaired to {} Armor", health.armor);
                self.state(table, unit, Topic::Mended, text, Some("is not repaired"));
            }
            Event::Marked { unit, status: status @ (Status::Redline | Status::Stagger) } => {
                let topic = if status == Status::Redline { Topic::Redline } else { Topic::Stagger };
                self.state(table, unit, topic, format!("is {status}"), Some(&format!("is not {status}")));
            }
            Event::Shrugged { unit } => {
                let text = "ignores a point of Redline damage".into();
                self.state(table, unit, Topic::Shrugged, text, Some("gets no relief"));
            }
            Event::Rolled { unit: Some(unit), ref purpose, need: Some(need), .. } => {
                let is_alike = |fact: &Fact| matches!(&fact.topic, Topic::Test(earlier, _) if earlier == purpose);
                if !self.facts.iter().any(|fact| fact.subject == table.name(unit) && is_alike(fact)) {
                    let topic = Topic::Test(purpose.to_string(), self.weapon.clone());
                    self.state(table, unit, topic, format!("needs {need}+ {purpose}"), None);
                }
            }
            Event::Fired { ref weapon, .. } => self.weapon.clone_from(weapon),
            Event::Objective { objective, news: News::Found(unit) } => {
                let text = format!("finds {}", table.stage.objectives[objective].name);
                self.state(table, unit, Topic::Harm, text, Some("finds nothing"));
            }
            _ => {}
        }
    }

    fn of_table(&mut self, event: &Event, table: &Table) {
        let mut of_scenery = |piece: usize, text: String| {
            let scenery = table.first_stage().board.scenery();
            if let Some(piece) = scenery.get(piece) {
                let alone = scenery.iter().filter(|other| other.look == piece.look).count() == 1;
                let name = piece.name();
                let name = format!("T{}", &name[1..name.find(" at ").filter(|_| alone).unwrap_or(name.len())]);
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
