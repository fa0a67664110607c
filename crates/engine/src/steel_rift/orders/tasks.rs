//! Tasks that go with an order: marking an enemy, placing a screen, commanding and resupplying.

use super::activation::counts_as;
use crate::game::{Event, Health, Refusal, Supply, Token, TokenId, TokenKind, UnitId, Verb};
use crate::geometry::{Bearing, Circle, Inches, Point};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Job;

impl SteelRift {
    /// Whether a task may be done now, and if it comes before its order, which order that is.
    pub(crate) fn task_timing(&self, unit: UnitId, verb: Verb) -> Result<Option<Verb>, Refusal> {
        let (grant, task) = self.task(unit, verb).ok_or(Refusal::Unit(unit, "does not have that order"))?;
        let tasks = self.activation_of(unit).map_or(&[][..], |now| &now.tasks);
        let done = tasks.iter().filter(|done| Job::of(**done) == Some(task.does)).count();
        let with = task.with.verb();
        if done >= self.bases_of(unit, grant.carriers).count() {
            Err(Refusal::Unit(unit, "has done that already in this activation"))
        } else if self.taken(unit).last().is_some_and(|last| counts_as(*last) == with) {
            Ok(None)
        } else {
            self.has_order_for(unit, with).map(|()| Some(with)).map_err(|refusal| match refusal {
                Refusal::Repeated(_) => {
                    Refusal::Because("that must come just before or after the order that it goes with")
                }
                other => other,
            })
        }
    }

    /// How far from its model a task reaches. None for any distance.
    pub(crate) fn task_range(&self, unit: UnitId, verb: Verb) -> Option<Inches> {
        let directed = self.working_mine_director(unit).filter(|_| verb == Verb::LayMine);
        let own = self.task(unit, verb)?.1.range?;
        Some(directed.map_or(own, |director| Inches(director.lays.0.max(own.0))))
    }

    /// Whether a model that can do a task is near enough. `gap` measures from its base.
    pub(crate) fn task_reaches(&self, unit: UnitId, verb: Verb, gap: impl Fn(Circle) -> Inches) -> Result<(), Refusal> {
        let (Some((grant, _)), Some(range)) = (self.task(unit, verb), self.task_range(unit, verb)) else {
            return Ok(());
        };
        let distance =
            Inches(self.bases_of(unit, grant.carriers).map(|(_, base)| gap(base).0).fold(f64::INFINITY, f64::min));
        if distance.within(range) { Ok(()) } else { Err(Refusal::OutOfRange { distance, range }) }
    }

    /// Rings of points round each model that can do a task, out to its range.
    pub(crate) fn points_in_range(&self, unit: UnitId, verb: Verb) -> Vec<Point> {
        let Some((grant, _)) = self.task(unit, verb) else { return Vec::new() };
        let range = self.task_range(unit, verb).unwrap_or(Inches(12.0)).0;
        let rings = |(_, base): (usize, Circle)| {
            let ring = move |share: f64| {
                Bearing::default()
                    .round(12)
                    .map(move |out| base.centre + out * (base.radius + Token::RADIUS + range * share))
            };
            ring(0.98).chain(ring(0.4))
        };
        self.bases_of(unit, grant.carriers).flat_map(rings).collect()
    }

    pub(crate) fn new_token(&self, kind: TokenKind, owner: UnitId, at: Point) -> Token {
        let reach = if kind == TokenKind::Mine { self.figures.mine_trigger } else { self.figures.screen };
        Token { id: TokenId(self.table.tokens_placed), kind, owner, at, reach, granted: false }
    }

    pub(crate) fn check_spot(&self, unit: UnitId, verb: Verb, at: Point) -> Result<(), Refusal> {
        self.spot_events(unit, verb, at).map(drop)
    }

    /// What is certain about an order that picks a point, or why it is illegal.
    pub(crate) fn spot_events(&self, unit: UnitId, verb: Verb, at: Point) -> Result<Vec<Event>, Refusal> {
        match verb {
            Verb::LayMine => self.lay_mine(unit, at),
            Verb::ShiftMine => self.shift_mine(unit, at).map(|event| vec![event]),
            Verb::Sweep => self.sweep(unit, at, crate::figure::Detail::Bare).map(|_| Vec::new()),
            _ => {
                let token = self.new_token(TokenKind::Screen, unit, at);
                if !self.table.board().holds(token.base()) {
                    return Err(Refusal::Because("that is off the table"));
                }
                self.task_reaches(unit, verb, |base| base.gap(token.base()))?;
                Ok(vec![Event::TokenPlaced { token }])
            }
        }
    }

    pub(crate) fn legal_spots(&self, unit: UnitId, verb: Verb) -> Vec<Point> {
        if verb != Verb::Screen {
            return self.mine_spots(unit, verb).collect();
        }
        let over_friends = self.table.friends(unit).map(|friend| self.table.piece(friend).at());
        over_friends
            .chain(self.points_in_range(unit, verb))
            .filter(|at| self.check_spot(unit, verb, *at).is_ok())
            .collect()
    }

    /// What a task does for a friend, or why it cannot.
    pub(crate) fn favour(&self, unit: UnitId, verb: Verb, friend: UnitId) -> Result<Event, Refusal> {
        let refuse = |reason| Err(Refusal::Unit(friend, reason));
        if !self.table.friends(unit).any(|other| other == friend) {
            return Err(Refusal::Because("that is not one of your units on the table"));
        } else if verb != Verb::Reload && !self.profile(friend).is_hev() {
            return refuse("is not an HE-V");
        }
        self.task_reaches(unit, verb, |base| self.table.gap(base, friend))?;
        match verb {
            Verb::Command if self.activation_of(unit).is_some_and(|now| now.commanded.contains(&friend)) => {
                refuse("has been commanded already")
            }
            Verb::Command => Ok(Event::Commanded { unit: friend, by: unit }),
            Verb::Repair => {
                let (now, most) = (
                    self.table.piece(friend).models[0].health,
                    self.table.miniature(friend).opening.models[0].health.armor,
                );
                if now.armor >= most {
                    return refuse("has all the Armor that it began with");
                }
                let armor = now.armor.saturating_add(self.figures.repair).min(most);
                Ok(Event::Mended { unit: friend, model: 0, health: Health { armor, ..now } })
            }
            _ => {
                let mut spent = self.spent.iter().rev().filter(|(spender, _)| *spender == friend);
                let restock = spent.find_map(|&(_, supply)| {
                    let name = match supply {
                        Supply::Weapon(index) => {
                            self.arms(friend).find(|(carried, _)| *carried == index)?.1.name.clone()
                        }
                        Supply::Order(verb) => self.order_uses_left(friend, verb).map(|_| verb.to_string())?,
                    };
                    Some(Event::Restocked { unit: friend, supply, name })
                });
                restock.map_or(refuse("has spent nothing that is Limited"), Ok)
            }
        }
    }
}
