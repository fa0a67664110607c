//! Steel Rift's state beyond the table.

use super::catalog::Figures;
use super::profile::{Frame, Profile};
use crate::game::{Attack, BySide, Event, Record, Recruits, Rules, Stage, Supply, Table, TokenId, UnitId, Verb};
use crate::geometry::Point;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SteelRift {
    pub(crate) figures: Figures,
    pub(crate) roster: Arc<[Profile]>,
    pub(crate) table: Table,
    /// Every use of anything that may be limited, in order.
    pub(crate) spent: Vec<(UnitId, Supply)>,
    pub(crate) activation: Option<Activation>,
    pub(crate) exchange: Option<Exchange>,
    /// The sides that want nothing more of this round.
    pub(crate) passed: BySide<bool>,
    /// One entry for each point of Redline damage that has been ignored this round.
    pub(crate) shrugged: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Activation {
    pub unit: UnitId,
    pub overdrive: bool,
    pub staggered: bool,
    pub began_at: Point,
    pub moved: bool,
    /// Its orders so far, free ones included.
    pub taken: Vec<Verb>,
    /// How many of them were not free.
    pub paid: usize,
    pub tasks: Vec<Verb>,
    /// The order that a task was done just before.
    pub owed: Option<Verb>,
    pub lock: Option<UnitId>,
    pub spotter: Option<UnitId>,
    pub fired: Vec<usize>,
    /// Enemy mines whose owner has yet to say whether they go off.
    pub tripped: Vec<TokenId>,
    /// The units that it has commanded, and whether the last of them has yet to answer.
    pub commanded: Vec<UnitId>,
    pub commanding: bool,
}

/// An Engage that has been declared, and waits for its targets to say whether they Return Fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exchange {
    pub attacker: UnitId,
    pub attack: Attack,
    pub asking: Vec<UnitId>,
    pub answers: Vec<(UnitId, Attack)>,
}

impl SteelRift {
    /// `roster` has a profile for each of the stage's cast.
    pub(crate) fn new(stage: Arc<Stage>, roster: Arc<[Profile]>, figures: Figures) -> Self {
        Self {
            figures,
            roster,
            table: Table::new(stage),
            spent: Vec::new(),
            activation: None,
            exchange: None,
            passed: BySide::default(),
            shrugged: Vec::new(),
        }
    }

    pub(crate) fn take_in(&mut self, record: &Record) {
        self.table.apply(record);
        match record.event {
            Event::RoundBegan { .. } => (self.passed, self.shrugged) = Default::default(),
            Event::Shrugged { unit } => self.shrugged.push(unit),
            Event::Moved { unit, .. } => self.if_active(unit, |activation| activation.moved = true),
            Event::Passed { side } => self.passed[side] = true,
            Event::Joined { recruits: Recruits::SteelRift(ref recruits) } => {
                self.roster =
                    self.roster.iter().chain(recruits.iter().map(|recruit| &recruit.profile)).cloned().collect();
            }
            Event::ActivationBegan { unit, overdrive, staggered } => {
                self.activation = Some(Activation {
                    unit,
                    overdrive,
                    staggered,
                    began_at: self.table.whereabouts(unit),
                    moved: false,
                    taken: Vec::new(),
                    paid: 0,
                    tasks: Vec::new(),
                    owed: None,
                    lock: None,
                    spotter: None,
                    fired: Vec::new(),
                    tripped: Vec::new(),
                    commanded: Vec::new(),
                    commanding: false,
                });
            }
            Event::OrderTaken { unit, verb, free } => self.if_active(unit, |activation| {
                activation.taken.push(verb);
                activation.paid += usize::from(!free);
                activation.owed = None;
            }),
            Event::Used { unit, verb, before } => {
                self.spent.push((unit, Supply::Order(verb)));
                self.if_active(unit, |activation| {
                    activation.tasks.push(verb);
                    activation.owed = before.or(activation.owed);
                });
            }
            Event::Restocked { unit, supply, .. } => {
                if let Some(last) = self.spent.iter().rposition(|entry| *entry == (unit, supply)) {
                    self.spent.remove(last);
                }
            }
            Event::Spotted { unit, spotter } => self.if_active(unit, |activation| activation.spotter = Some(spotter)),
            Event::Commanded { unit, by } => self.if_active(by, |activation| {
                activation.commanded.push(unit);
                activation.commanding = true;
            }),
            Event::CommandSettled => self.activation.iter_mut().for_each(|activation| activation.commanding = false),
            Event::MinesTripped { unit, ref mines } => {
                self.if_active(unit, |activation| activation.tripped = mines.clone())
            }
            Event::MineAnswered { mine, .. } => {
                self.activation.iter_mut().for_each(|activation| activation.tripped.retain(|id| *id != mine.id));
            }
            Event::LockedOn { unit, target } => self.if_active(unit, |activation| activation.lock = Some(target)),
            Event::ActivationEnded { .. } => self.activation = None,
            Event::WeaponUsed { unit, weapon } => {
                self.if_active(unit, |activation| activation.fired.push(weapon));
                if self.profile(unit).weapons[weapon].uses().is_some() {
                    self.spent.push((unit, Supply::Weapon(weapon)));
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

    pub(crate) fn activation_of(&self, unit: UnitId) -> Option<&Activation> {
        self.activation.as_ref().filter(|activation| activation.unit == unit)
    }

    pub(crate) fn profile(&self, unit: UnitId) -> &Profile {
        &self.roster[unit.0]
    }

    pub(crate) fn check_state(&self) -> Result<(), String> {
        self.table.check_soundness()?;
        let known = |unit: UnitId| self.table.knows(unit);
        let fits = |unit: UnitId| {
            let profile = self.profile(unit);
            profile.is_sound(self.table.piece(unit).models.len())
                && !matches!(profile.frame, Frame::Apart { first } if !known(first))
        };
        if self.roster.len() != self.table.pieces.len() || !self.table.units().all(fits) {
            return Err("a unit's figures do not match its models, or its Defence is not from 2 to 6".into());
        }
        let sound = self.activation.iter().all(|now| {
            now.commanded.iter().chain(&now.spotter).chain([&now.unit]).all(|unit| known(*unit))
                && now.fired.iter().all(|weapon| self.has_weapon(now.unit, *weapon))
        }) && self.exchange.iter().all(|exchange| {
            let answers = exchange.answers.iter().flat_map(|(unit, attack)| attack.units().chain([*unit]));
            let asking = exchange.asking.iter().copied();
            exchange.attack.units().chain([exchange.attacker]).chain(asking).chain(answers).all(known)
        });
        if !sound {
            Err("its state refers to a unit or a weapon that it does not have".into())
        } else if self.can_go_on() {
            Ok(())
        } else {
            Err("the side to play has no legal order".into())
        }
    }

    fn has_weapon(&self, unit: UnitId, weapon: usize) -> bool {
        self.table.knows(unit) && weapon < self.profile(unit).weapons.len()
    }

    pub(crate) fn can_take_in(&self, record: &Record) -> bool {
        match record.event {
            Event::WeaponUsed { unit, weapon } => self.has_weapon(unit, weapon),
            Event::Joined { recruits: Recruits::Dropzone(_) } => false,
            _ => self.table.admits(record),
        }
    }
}
