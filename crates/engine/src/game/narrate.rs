//! Events and decisions in words, the same in the window and the terminal.

use super::{BySide, Decision, Event, Fate, Gait, Health, Question, Record, Side, Status, Table, UnitId};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    /// Whose doing or lot it is.
    pub side: Option<Side>,
    pub text: String,
    pub dice: Vec<Die>,
    /// The arithmetic behind it.
    pub working: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Order,
    Detail,
    Harm,
    Environment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub face: u8,
    /// None where there is no number to meet.
    pub passed: Option<bool>,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        if !self.dice.is_empty() {
            write!(f, " [{}]", self.dice.iter().map(|die| die.face.to_string()).collect::<Vec<_>>().join(" "))?;
        }
        self.working.iter().try_for_each(|working| write!(f, " ({working})"))
    }
}

/// None for book-keeping that a reader does not need. Any state of the game's table will do.
pub fn narrate(record: &Record, table: &Table) -> Option<Line> {
    let stage = &table.stage;
    let rule = record.rule.as_ref().and_then(|id| stage.rule(id));
    let marker = rule.and_then(|rule| rule.hazard.as_ref()).map_or("Hazard", |hazard| &hazard.marker);
    let plain = |tone, text: String| Line { tone, side: None, text, dice: Vec::new(), working: None };
    let about = |unit: UnitId, tone, text: String| Line {
        side: Some(table.side(unit)),
        ..plain(tone, format!("{} {text}", table.name(unit)))
    };
    let shown = |dice: &[u8], need: Option<u8>| {
        dice.iter().map(|&face| Die { face, passed: need.map(|need| face >= need) }).collect()
    };
    Some(match record.event {
        Event::RoundBegan { round } => plain(Tone::Heading, format!("Round {round}")),
        Event::RolledOff { ref purpose, dice } => {
            let text = match BySide(dice).leader() {
                Some(side) => format!("{} wins the roll {purpose}", stage.sides[side]),
                None => format!("The roll {purpose} is tied"),
            };
            Line { side: BySide(dice).leader(), dice: shown(&dice, None), ..plain(Tone::Order, text) }
        }
        Event::Rolled { unit, ref purpose, ref dice, need, total } => {
            let result = match (need, total) {
                (Some(need), _) => {
                    format!(" on {need}+: {} of {}", dice.iter().filter(|face| **face >= need).count(), dice.len())
                }
                (None, Some(total)) => format!(": {total}"),
                (None, None) => String::new(),
            };
            let text = format!("rolls {purpose}{result}");
            let line = match unit {
                Some(unit) => about(unit, Tone::Detail, text),
                None => plain(Tone::Detail, format!("{marker} {text}")),
            };
            Line { dice: shown(dice, need), ..line }
        }
        Event::BearingDrawn { bearing } => plain(Tone::Detail, format!("Random bearing: {bearing}")),
        Event::ActivationBegan { unit, overdrive: true, .. } => about(unit, Tone::Order, "goes into Overdrive".into()),
        Event::ActivationBegan { unit, staggered: true, .. } => {
            about(unit, Tone::Order, "activates Staggered: one order, and not Move".into())
        }
        Event::Moved { unit, gait, ref tracks, facing, length, ref limit } => {
            let to = tracks[0].end();
            let (tone, text) = match gait {
                Gait::Deploy => (Tone::Order, format!("deploys at {to}")),
                Gait::Walk => (Tone::Order, format!("moves {length} to {to}, facing {facing}")),
                Gait::Jump => (Tone::Order, format!("jumps {length} to {to}, facing {facing}")),
                Gait::Fly => (Tone::Order, format!("flies {length} to {to}")),
                Gait::Shoved => (Tone::Harm, format!("is shoved {length} to {to}")),
                Gait::Thrown => (Tone::Harm, format!("is thrown {length} to {to}")),
                Gait::Yield => (Tone::Detail, format!("gives way, to {to}")),
            };
            let modified = limit.as_ref().filter(|limit| limit.terms.len() > 1);
            Line {
                working: modified.map(|limit| format!("limit {limit} = {}", limit.working())),
                ..about(unit, tone, text)
            }
        }
        Event::Turned { unit, facing } => about(unit, Tone::Harm, format!("is spun to face {facing}")),
        Event::LockedOn { unit, target } => about(unit, Tone::Order, format!("locks on to {}", table.name(target))),
        Event::FireDeclared { unit, ref attack, .. } => {
            about(unit, Tone::Order, format!("engages {}", table.name(attack.target)))
        }
        Event::FireAnswered { unit, attack: Some(_) } => about(unit, Tone::Order, "will return fire".into()),
        Event::FireAnswered { unit, attack: None } => about(unit, Tone::Detail, "holds its fire".into()),
        Event::Attacked { attacker, target, ref weapon, ref pool, ref defence, .. } => {
            let dice = if pool.count() == 1 { "die" } else { "dice" };
            let text = format!("{weapon} on {}: {pool} {dice}, evaded on {defence}+", table.name(target));
            let sums = [("dice", pool), ("defence", defence)].into_iter().filter(|(_, figure)| figure.terms.len() > 1);
            let working =
                sums.map(|(name, figure)| format!("{name}: {}", figure.working())).reduce(|a, b| a + "; " + &b);
            let line = match attacker {
                Some(unit) => Line {
                    side: Some(table.side(unit)),
                    ..plain(Tone::Order, format!("{}'s {text}", table.name(unit)))
                },
                None => plain(Tone::Order, text),
            };
            Line { working, ..line }
        }
        Event::Damaged { unit, lost, left, .. } => {
            about(unit, Tone::Harm, format!("loses {}, leaving {}/{}", loss(lost), left.armor, left.structure))
        }
        Event::CriticalDamage { unit, ref effect } => {
            about(unit, Tone::Harm, format!("takes critical damage: {effect}"))
        }
        Event::Collided { unit, with } => {
            about(unit, Tone::Harm, format!("crashes into {}", with.map_or("the terrain", |other| table.name(other))))
        }
        Event::Marked { unit, status } if status != Status::Activated => {
            about(unit, Tone::Harm, format!("is {status}"))
        }
        Event::Destroyed { unit, model, fate } => {
            let text = match fate {
                Fate::Fell => "falls over the edge and is destroyed".into(),
                Fate::CrowdedOut => "has no room to deploy, and is lost".into(),
                Fate::Wrecked if table.piece(unit).models.len() > 1 => format!("loses model {}", model + 1),
                Fate::Wrecked => "is destroyed".into(),
            };
            about(unit, Tone::Harm, text)
        }
        Event::EdgeChosen { edge } => {
            plain(Tone::Environment, format!("{} will come from the {edge}", rule.map_or(marker, |rule| &rule.name)))
        }
        Event::HazardPlaced { at, .. } => plain(Tone::Environment, format!("{marker} appears at {at}")),
        Event::HazardMoved { at, .. } => plain(Tone::Environment, format!("{marker} moves to {at}")),
        Event::HazardRemoved { .. } => plain(Tone::Environment, format!("{marker} leaves the table")),
        Event::HazardStruck { unit } => plain(Tone::Environment, format!("{marker} catches {}", table.name(unit))),
        Event::Scored { side, objective, tons } => {
            let (name, objective) = (&stage.sides[side], &stage.objectives[objective].name);
            let text = format!("{name} scores {objective}, {} t to {} t", tons[side], tons[side.other()]);
            Line { side: Some(side), ..plain(Tone::Order, text) }
        }
        Event::Rewound { orders } => plain(Tone::Heading, format!("Rewound past a roll; orders taken back: {orders}")),
        Event::GameOver { winner, score, .. } => {
            let side = winner.unwrap_or_default();
            let result = winner.map_or("A draw".into(), |side| format!("{} wins", stage.sides[side]));
            plain(Tone::Heading, format!("{result}, {} to {}", score[side], score[side.other()]))
        }
        _ => return None,
    })
}

fn loss(lost: Health) -> String {
    match lost {
        Health { armor, structure: 0 } => format!("{armor} Armor"),
        Health { armor: 0, structure } => format!("{structure} Structure"),
        Health { armor, structure } => format!("{armor} Armor and {structure} Structure"),
    }
}

/// What a side is being asked.
pub fn prompt(decision: Decision, table: &Table) -> String {
    let unit = decision.unit.map_or("", |unit| table.name(unit));
    match decision.question {
        Question::Deploy => "deploy a unit".into(),
        Question::Activate => "activate a unit".into(),
        Question::NextOrder => format!("give {unit} an order"),
        Question::Overdrive => "push a unit into Overdrive, or pass".into(),
        Question::ReturnFire { at } => format!("{} is firing on {unit}. Return fire?", table.name(at)),
    }
}

/// Why a finished game ended as it did.
pub fn verdict(table: &Table) -> Option<String> {
    let winner = table.outcome?.winner;
    Some(match winner {
        None => "Level on points and on tons destroyed.".into(),
        Some(side) if table.wiped_out(side.other()) && !table.wiped_out(side) => {
            format!("{} has no units left.", table.stage.sides[side.other()])
        }
        Some(side) if table.score.leader() == Some(side) => "More points from objectives.".into(),
        Some(_) => "Level on points, and more tons destroyed.".into(),
    })
}
