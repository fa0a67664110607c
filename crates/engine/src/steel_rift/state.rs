//! Steel Rift's state beyond the table, and what a unit's figures are as things stand.

use super::catalog::{Ability, Figures};
use super::profile::{Frame, Profile};
use crate::environment::{Quantity, Tag, adjust};
use crate::figure::{Detail, Figure};
use crate::game::{Attack, Event, Record, Stage, Table, UnitId, Verb};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The steps of critical damage, in the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Critical {
    Slowed,
    Weakened,
    Crippled,
}

impl Critical {
    pub const ALL: [Self; 3] = [Self::Slowed, Self::Weakened, Self::Crippled];

    pub fn effect(self) -> &'static str {
        ["Move and Jump -1", "weapon damage -1", "one order an activation"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SteelRift {
    pub(super) figures: Figures,
    pub(super) roster: Arc<[Profile]>,
    pub(super) table: Table,
    /// One entry for each use of a Limited weapon.
    pub(super) spent: Vec<(UnitId, usize)>,
    pub(super) activation: Option<Activation>,
    pub(super) exchange: Option<Exchange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Activation {
    pub unit: UnitId,
    pub overdrive: bool,
    pub staggered: bool,
    pub taken: Vec<Verb>,
    pub lock: Option<UnitId>,
    pub fired: Vec<usize>,
}

/// An Engage that has been declared, and waits for its targets to say whether they Return Fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Exchange {
    pub attacker: UnitId,
    pub attack: Attack,
    pub asking: Vec<UnitId>,
    pub answers: Vec<(UnitId, Attack)>,
}

impl SteelRift {
    /// `roster` has a profile for each of the stage's cast.
    pub(super) fn new(stage: Arc<Stage>, roster: Arc<[Profile]>, figures: Figures) -> Self {
        Self { figures, roster, table: Table::new(stage), spent: Vec::new(), activation: None, exchange: None }
    }

    pub(super) fn absorb(&mut self, record: &Record) {
        self.table.apply(record);
        match record.event {
            Event::ActivationBegan { unit, overdrive, staggered } => {
                self.activation =
                    Some(Activation { unit, overdrive, staggered, taken: Vec::new(), lock: None, fired: Vec::new() });
            }
            Event::OrderTaken { unit, verb } => self.if_active(unit, |activation| activation.taken.push(verb)),
            Event::LockedOn { unit, target } => self.if_active(unit, |activation| activation.lock = Some(target)),
            Event::ActivationEnded { .. } => self.activation = None,
            Event::WeaponUsed { unit, weapon } => {
                self.if_active(unit, |activation| activation.fired.push(weapon));
                if self.profile(unit).weapons[weapon].uses().is_some() {
                    self.spent.push((unit, weapon));
                }
            }
            Event::FireDeclared { unit, ref attack, ref asking } => {
                self.exchange = Some(Exchange {
                    attacker: unit,
                    attack: attack.clone(),
                    asking: asking.clone(),
                    answers: Vec::new(),
                });
            }
            Event::FireAnswered { unit, ref attack } => {
                if let Some(exchange) = &mut self.exchange {
                    exchange.asking.retain(|asked| *asked != unit);
                    exchange.answers.extend(attack.clone().map(|attack| (unit, attack)));
                }
            }
            Event::FireSettled => self.exchange = None,
            _ => {}
        }
    }

    fn if_active(&mut self, unit: UnitId, change: impl FnOnce(&mut Activation)) {
        if let Some(activation) = self.activation.as_mut().filter(|activation| activation.unit == unit) {
            change(activation);
        }
    }

    pub(super) fn activation_of(&self, unit: UnitId) -> Option<&Activation> {
        self.activation.as_ref().filter(|activation| activation.unit == unit)
    }

    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.roster[unit.0]
    }

    pub(super) fn flies(&self, unit: UnitId) -> bool {
        self.table.miniature(unit).flying
    }

    /// Whether any of a unit's surviving models has a tag.
    pub(super) fn tagged(&self, unit: UnitId, tag: Tag) -> bool {
        self.table.piece(unit).standing().any(|(model, _)| self.model_tagged(unit, model, tag))
    }

    pub(super) fn model_tagged(&self, unit: UnitId, model: usize, tag: Tag) -> bool {
        match tag {
            Tag::Flying => self.flies(unit),
            Tag::Unarmored => self.table.piece(unit).models[model].health.armor == 0,
            _ => self.profile(unit).tags.contains(&tag),
        }
    }

    pub(super) fn suffers(&self, unit: UnitId, critical: Critical) -> bool {
        let Frame::Hev { criticals, .. } = &self.profile(unit).frame else { return false };
        let left = self.table.piece(unit).models[0].health.structure;
        let lost = self.table.miniature(unit).full.structure.saturating_sub(left);
        criticals.get(critical as usize).is_some_and(|threshold| lost >= *threshold)
    }

    pub(super) fn uses_left(&self, unit: UnitId, weapon: usize) -> Option<u8> {
        let spent = self.spent.iter().filter(|entry| **entry == (unit, weapon)).count();
        Some(usize::from(self.profile(unit).weapons[weapon].uses()?).saturating_sub(spent) as u8)
    }

    /// How far a unit may Move or Jump: the environment first, then critical damage.
    pub(super) fn speed(&self, unit: UnitId, verb: Verb, detail: Detail) -> Option<Figure> {
        let profile = self.profile(unit);
        let modified = |quantity, base: f64| {
            let mut figure = Figure::new(detail, base, "base");
            adjust(&self.table.stage.rules, quantity, &|tag| self.tagged(unit, tag), &mut figure);
            figure
        };
        let mut figure = match (verb, &profile.frame) {
            (Verb::Move, _) => {
                modified(if self.flies(unit) { Quantity::Flight } else { Quantity::Move }, profile.speed.0)
            }
            (Verb::Jump, Frame::Hev { jump, .. }) => {
                let mut figure = modified(Quantity::Jump, jump.0);
                if !profile.has(Ability::Jets) {
                    let share = Some(modified(Quantity::JumpWithoutJets, 0.0).value).filter(|share| *share > 0.0)?;
                    figure.set(figure.value * share.min(1.0), "no jets");
                }
                figure
            }
            _ => return None,
        };
        if self.suffers(unit, Critical::Slowed) {
            figure.add(-1, "critical damage");
        }
        figure.at_least(1.0);
        Some(figure)
    }

    pub(super) fn audit_with(&self, history: &mut dyn Iterator<Item = &Record>) -> Result<(), String> {
        self.table.audit()?;
        let known = |unit: UnitId| self.table.knows(unit);
        let has_weapon = |unit: UnitId, weapon: usize| known(unit) && weapon < self.profile(unit).weapons.len();
        let sound = self.roster.len() == self.table.pieces.len()
            && self.table.units().all(|unit| !self.profile(unit).is_hev() || self.table.piece(unit).models.len() == 1)
            && self.activation.iter().all(|now| known(now.unit) && now.fired.iter().all(|w| has_weapon(now.unit, *w)))
            && self.exchange.iter().all(|exchange| {
                let answers = exchange.answers.iter().flat_map(|(unit, attack)| attack.units().chain([*unit]));
                let asking = exchange.asking.iter().copied();
                exchange.attack.units().chain([exchange.attacker]).chain(asking).chain(answers).all(known)
            });
        if !sound {
            return Err("its state refers to a unit or a weapon that it does not have".into());
        }
        if !self.roster.iter().all(|profile| (2..=6).contains(&profile.defence)) {
            return Err("a unit's Defence is not from 2 to 6".into());
        }
        if !self.can_go_on() {
            return Err("the side to play has no legal order".into());
        }
        let admitted = |record: &Record| match record.event {
            Event::WeaponUsed { unit, weapon } => has_weapon(unit, weapon),
            _ => self.table.admits(record),
        };
        match history.enumerate().find(|(_, record)| !admitted(record)) {
            Some((index, _)) => {
                Err(format!("event {} of its history refers to something that it does not have", index + 1))
            }
            None => Ok(()),
        }
    }
}
