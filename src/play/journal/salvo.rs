//! All of one weapon's shots at one target, summed up, so that a squad's volley reads as a line or two.

use farside_engine::game::{Die, Event, Fate, Line, Mark, Table, Tone, UnitId, possessive};

#[derive(Clone, Copy, PartialEq)]
pub enum Victim {
    Unit(UnitId),
    Scenery(usize),
}

pub struct Salvo {
    by: Option<UnitId>,
    pub weapon: String,
    pub at: Victim,
    shots: u32,
    /// Those that were rolled to hit.
    pub dice: Vec<Die>,
    pub lost: u32,
    destroyed: usize,
    aiming: bool,
}

/// What an event was to the salvo under way.
#[derive(Clone, Copy, PartialEq)]
pub enum Heard {
    Began,
    Joined,
    Apart,
}

impl Salvo {
    pub fn hear(current: &mut Option<Self>, event: &Event) -> Heard {
        if let Event::Fired { by, at, ref weapon, shots, ref accuracy, .. } = *event {
            let by = by.map(|(unit, _)| unit);
            let at = match at {
                Mark::Model(unit, _) => Victim::Unit(unit),
                Mark::Scenery(piece) => Victim::Scenery(piece),
            };
            current.take_if(|salvo| (salvo.by, salvo.at, &salvo.weapon) != (by, at, weapon));
            let heard = if current.is_some() { Heard::Joined } else { Heard::Began };
            let weapon = weapon.clone();
            let salvo = current.get_or_insert(Self {
                by,
                weapon,
                at,
                shots: 0,
                dice: Vec::new(),
                lost: 0,
                destroyed: 0,
                aiming: false,
            });
            (salvo.shots, salvo.aiming) = (salvo.shots + u32::from(shots), accuracy.is_some());
            return heard;
        }
        let Some(salvo) = current else { return Heard::Apart };
        match *event {
            Event::Rolled { ref dice, need: Some(need), .. } => {
                if std::mem::take(&mut salvo.aiming) {
                    salvo.dice.extend(dice.iter().map(|&face| Die { face, passed: Some(face >= need) }));
                }
            }
            Event::Rolled { unit: Some(unit), .. } if salvo.by == Some(unit) => {}
            Event::ZoneDamaged { .. } => {}
            Event::Damaged { unit, lost, .. } if salvo.at == Victim::Unit(unit) => salvo.lost += lost.total(),
            Event::SceneryWorn { piece, lost, .. } if salvo.at == Victim::Scenery(piece) => {
                salvo.lost += u32::from(lost)
            }
            Event::Destroyed { unit, fate: Fate::Wrecked, .. } if salvo.at == Victim::Unit(unit) => {
                salvo.destroyed += 1
            }
            // A template's other victims, and what a hit brings with it, do not end the salvo.
            Event::Rolled { .. }
            | Event::Burst { .. }
            | Event::Damaged { .. }
            | Event::Destroyed { .. }
            | Event::SceneryWorn { .. }
            | Event::CriticalDamage { .. }
            | Event::Objective { .. } => return Heard::Apart,
            _ => {
                *current = None;
                return Heard::Apart;
            }
        }
        Heard::Joined
    }

    /// "−3 DP, 1 destroyed", say.
    pub fn result(&self, table: &Table) -> String {
        let lost = format!("−{} {}", self.lost, table.stage.ruleset.words().structure);
        match (self.at, self.destroyed) {
            (_, 0) if self.lost == 0 => "no damage".into(),
            (_, 0) => lost,
            (Victim::Unit(unit), _) if !table.piece(unit).alive() && table.piece(unit).models.len() == 1 => {
                "destroyed".into()
            }
            (Victim::Unit(unit), _) if !table.piece(unit).alive() => format!("{lost}, wiped out"),
            (_, models) => format!("{lost}, {models} destroyed"),
        }
    }

    pub fn line(&self, table: &Table) -> Line {
        let owner = self.by.map_or(String::new(), |unit| possessive(table.name(unit)) + " ");
        let target = match self.at {
            Victim::Unit(unit) => table.name(unit).to_owned(),
            Victim::Scenery(piece) => {
                table.first_stage().board.scenery().get(piece).map_or("the wreck".into(), |piece| piece.name())
            }
        };
        let shots = format!(
            "{} {}{}",
            self.shots,
            if self.dice.is_empty() { "hit" } else { "shot" },
            if self.shots == 1 { "" } else { "s" }
        );
        Line {
            tone: if self.lost > 0 { Tone::Harm } else { Tone::Detail },
            side: self.by.map(|unit| table.side(unit)),
            text: format!("{owner}{} on {target}, {shots}: {}", self.weapon, self.result(table)),
            dice: self.dice.clone(),
            working: None,
        }
    }
}
