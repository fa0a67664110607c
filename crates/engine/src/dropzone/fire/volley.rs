//! A squad's whole shooting action.
//!
//! House rule: a player picks a squad for each weapon, and its shots are spread over that squad's models so as to waste least.

use super::Shot;
use super::aim::Gunner;
use super::sight::Glimpse;
use crate::dropzone::Dropzone;
use crate::dropzone::profile::{Trait, Weapon};
use crate::figure::{Detail, figure_of};
use crate::game::{Attack, Mark, Refusal, UnitId, Verb};
use crate::geometry::{Inches, Point};

/// Each target of a Strafe must be this near to another.
const STRAFING_RUN: Inches = Inches(3.0);

/// What a squad does with one of its weapons.
#[derive(Clone, Debug)]
pub(crate) struct Salvo {
    pub weapon: usize,
    /// None for scenery.
    pub target: Option<UnitId>,
    /// Never empty.
    pub shots: Result<Vec<Shot>, Refusal>,
    /// The DP that it is expected to take from enemies, less those from friends.
    pub expected: f64,
}

/// What becomes of a weapon that cannot fire at the chosen squad.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spare {
    Held,
    /// It takes the best other target, unless firing it would cost the squad something.
    Diverted,
}

/// The sights of one squad, each worked out once, and the DP that its shots so far are expected to leave.
#[derive(Clone)]
struct Plan<'a> {
    game: &'a Dropzone,
    gunner: Gunner,
    glimpses: Vec<((usize, Mark, bool), Glimpse)>,
    left: Vec<(Mark, f64)>,
}

impl Plan<'_> {
    fn left(&self, mark: Mark) -> f64 {
        self.left.iter().rfind(|(other, _)| *other == mark).map_or(self.game.dp_of(mark).into(), |(_, left)| *left)
    }

    /// What a shot would add on each thing that it harms.
    fn takings(&self, shot: &Shot, mut each: impl FnMut(Mark, f64)) {
        let pooled = shot.blow().pooled;
        shot.means(
            |mark| self.game.dp_of(mark),
            |mark, mean| each(mark, if pooled { mean } else { (mean * self.left(mark).min(1.0)).min(self.left(mark)) }),
        );
    }

    fn value(&self, shot: &Shot) -> f64 {
        let (table, mut sum) = (&self.game.table, 0.0);
        let is_friend = |unit| table.side(unit) == table.side(self.gunner.unit);
        self.takings(shot, |mark, dp| {
            sum += if matches!(mark, Mark::Model(unit, _) if is_friend(unit) && mark != shot.at) { -dp } else { dp }
        });
        sum
    }

    fn aim(&mut self, gunner: Gunner, at: Mark) -> Result<Shot, Refusal> {
        let key = (gunner.model, at, self.game.profile(gunner.unit).weapons[gunner.weapon].is(Trait::Articulated));
        let known = self.glimpses.iter().find(|(other, _)| *other == key).map(|(_, glimpse)| *glimpse);
        let glimpse = known.unwrap_or_else(|| self.game.glimpse((gunner.unit, gunner.model), at, key.2));
        self.glimpses.extend(known.is_none().then_some((key, glimpse)));
        self.game.aim(gunner, at, glimpse)
    }

    /// Every model fires one weapon at whichever of the marks it does most to. The plan is left as it was.
    fn salvo(&mut self, weapon: usize, marks: &[Mark]) -> Salvo {
        let (game, Gunner { unit, verb, .. }, before) = (self.game, self.gunner, self.left.len());
        let target = marks.first().and_then(|mark| if let Mark::Model(unit, _) = mark { Some(*unit) } else { None });
        if let Err(refusal) = game.is_ready(unit, weapon, verb) {
            return Salvo { weapon, target, shots: Err(refusal), expected: 0.0 };
        }
        let passes = game.profile(unit).weapons[weapon].find(figure_of!(Trait::Strafe)).unwrap_or(1);
        let (mut shots, mut refusal, mut expected) = (Vec::<Shot>::new(), None, 0.0);
        for (model, _) in game.table.bases(unit) {
            let tried = marks.iter().map(|mark| self.aim(Gunner { model, weapon, ..self.gunner }, *mark));
            let options: Vec<Shot> =
                tried.filter_map(|shot| shot.map_err(|why| refusal = Some(most_telling(refusal, why))).ok()).collect();
            let first = shots.len();
            for _ in 0..passes {
                let strafed = |at: Mark| {
                    shots[first..]
                        .iter()
                        .any(|shot| game.place_of(shot.at).distance(game.place_of(at)).within(STRAFING_RUN))
                };
                let near = options.iter().filter(|shot| shots.len() == first || strafed(shot.at));
                // Of equals, the one that is nearest to being destroyed.
                let rated = near.map(|shot| (self.value(shot), -self.left(shot.at), shot));
                let Some((value, _, shot)) =
                    rated.reduce(|best, next| if (next.0, next.1) > (best.0, best.1) { next } else { best })
                else {
                    break;
                };
                self.commit(shot);
                expected += value;
                shots.push(shot.clone());
            }
        }
        self.left.truncate(before);
        let shots = if shots.is_empty() {
            Err(refusal.unwrap_or(Refusal::Because("there is nothing there")))
        } else {
            Ok(shots)
        };
        Salvo { weapon, target, shots, expected }
    }

    fn commit(&mut self, shot: &Shot) {
        let mut changes = Vec::new();
        self.takings(shot, |mark, dp| changes.push((mark, dp)));
        for (mark, dp) in changes {
            self.left.push((mark, (self.left(mark) - dp).max(0.0)));
        }
    }

    /// Of weapons that share an Alt number, only the one that does most fires.
    fn volley(&mut self, mut choose: impl FnMut(&mut Self, usize) -> Option<Salvo>) -> Vec<Salvo> {
        let weapons = &self.game.profile(self.gunner.unit).weapons;
        let alt = |weapon: usize| weapons[weapon].find(figure_of!(Trait::Alt));
        let mut salvos: Vec<Salvo> = Vec::new();
        for first in (0..weapons.len())
            .filter(|weapon| alt(*weapon).is_none() || (0..*weapon).all(|earlier| alt(earlier) != alt(*weapon)))
        {
            let twins = (first..weapons.len())
                .filter(|other| *other == first || (alt(first).is_some() && alt(*other) == alt(first)));
            let tried: Vec<Salvo> = twins.filter_map(|weapon| choose(self, weapon)).collect();
            let rank = |salvo: &Salvo| (salvo.shots.is_ok(), salvo.expected);
            let best = tried.into_iter().reduce(|best, next| if rank(&next) > rank(&best) { next } else { best });
            best.iter().flat_map(|salvo| &salvo.shots).flatten().for_each(|shot| self.commit(shot));
            salvos.extend(best);
        }
        salvos
    }
}

/// Of the reasons that several models give, the one that comes nearest to a shot.
fn most_telling(so_far: Option<Refusal>, next: Refusal) -> Refusal {
    match (so_far, next) {
        (Some(old @ Refusal::OutOfRange { distance: near, .. }), Refusal::OutOfRange { distance, .. })
            if near < distance =>
        {
            old
        }
        (Some(Refusal::OutOfRange { .. }) | None, next) => next,
        (Some(old), _) => old,
    }
}

impl Dropzone {
    pub(crate) fn dp_of(&self, mark: Mark) -> u8 {
        match mark {
            Mark::Model(unit, model) => self.dp(unit, model),
            Mark::Scenery(piece) => {
                self.table.board().scenery()[piece].fabric.dp.saturating_sub(self.table.wear[piece].lost)
            }
        }
    }

    pub(crate) fn place_of(&self, mark: Mark) -> Point {
        match mark {
            Mark::Model(unit, model) => self.table.base(unit, model).centre,
            Mark::Scenery(piece) => self.table.board().scenery()[piece].at,
        }
    }

    fn plan(&self, unit: UnitId, verb: Verb, detail: Detail) -> Plan<'_> {
        let gunner = Gunner { unit, model: 0, weapon: 0, verb, coherent: self.is_coherent(unit), detail };
        Plan { game: self, gunner, glimpses: Vec::new(), left: Vec::new() }
    }

    fn marks(&self, target: UnitId) -> Vec<Mark> {
        self.table.bases(target).map(|(model, _)| Mark::Model(target, model)).collect()
    }

    /// Whether an attack names only things that the squad has and could fire at.
    pub(crate) fn well_aimed(&self, unit: UnitId, attack: &Attack) -> Result<(), Refusal> {
        let table = &self.table;
        if attack.split.iter().any(|(weapon, _)| *weapon >= self.profile(unit).weapons.len()) {
            return Err(Refusal::Because("it has no such weapon"));
        }
        attack.targets().try_for_each(|target| match () {
            _ if !table.knows(target) => Err(Refusal::Because("there is no such unit")),
            _ if !table.piece(target).in_play() => Err(Refusal::Unit(target, "is not on the table")),
            _ if table.side(target) == table.side(unit) => Err(Refusal::Unit(target, "is on its own side")),
            _ => Ok(()),
        })
    }

    /// Whether any weapon could fire at a squad. It stops at the first shot, where [`Self::salvos`] weighs them all.
    pub(crate) fn bears_on(&self, unit: UnitId, verb: Verb, target: UnitId) -> bool {
        let (weapons, close) = (&self.profile(unit).weapons, self.share_a_building(unit, target));
        let (mut plan, marks) = (self.plan(unit, verb, Detail::Bare), self.marks(target));
        let usable = |weapon: &usize| {
            weapons[*weapon].is(Trait::CloseQuarters) == close && self.is_ready(unit, *weapon, verb).is_ok()
        };
        (0..weapons.len()).filter(usable).any(|weapon| {
            self.table.bases(unit).any(|(model, _)| {
                marks.iter().any(|mark| plan.aim(Gunner { model, weapon, ..plan.gunner }, *mark).is_ok())
            })
        })
    }

    /// Whether a shooting action is legal. Its salvos are worked out only for a split, or to say why not.
    pub(crate) fn may_fire(&self, unit: UnitId, verb: Verb, attack: &Attack) -> Result<(), Refusal> {
        self.well_aimed(unit, attack)?;
        if attack.split.is_empty() && self.bears_on(unit, verb, attack.target) {
            return Ok(());
        }
        Self::fires(&self.salvos(unit, verb, attack, Spare::Held, Detail::Bare), Some(attack.target))
    }

    /// One salvo for each weapon that is not held.
    pub(crate) fn salvos(&self, unit: UnitId, verb: Verb, attack: &Attack, spare: Spare, detail: Detail) -> Vec<Salvo> {
        let (weapons, close) = (&self.profile(unit).weapons, self.share_a_building(unit, attack.target));
        let mut salvos = self.plan(unit, verb, detail).volley(|plan, weapon| {
            let chosen = attack.split.iter().rfind(|(named, _)| *named == weapon).map(|(_, target)| *target);
            // Using close quarters weapons rules out all others.
            let target =
                chosen.unwrap_or(Some(attack.target)).filter(|_| weapons[weapon].is(Trait::CloseQuarters) == close)?;
            let salvo = plan.salvo(weapon, &self.marks(target));
            let diverts = salvo.shots.is_err()
                && chosen.is_none()
                && spare == Spare::Diverted
                && self.is_free_to_fire(unit, &weapons[weapon]);
            let quarry = match () {
                _ if !diverts => Vec::new(),
                _ if self.profile(unit).lair().is_some() => self.prey(unit),
                _ => self.table.enemies(unit).collect(),
            };
            let others = quarry.into_iter().filter(|other| *other != target);
            let others = others.map(|other| plan.salvo(weapon, &self.marks(other))).filter(|salvo| salvo.shots.is_ok());
            Some(others.max_by(|a, b| a.expected.total_cmp(&b.expected)).unwrap_or(salvo))
        });
        for shot in salvos.iter_mut().flat_map(|salvo| &mut salvo.shots).flatten() {
            shot.zone = attack.zone;
        }
        salvos
    }

    /// Whether firing a weapon neither spends it, nor pins the squad, nor endangers friends.
    fn is_free_to_fire(&self, unit: UnitId, weapon: &Weapon) -> bool {
        let costs = |entry: &Trait| {
            matches!(entry, Trait::Limited(_) | Trait::AntiAir(_) | Trait::Alt(_) | Trait::Area | Trait::Flame)
        };
        self.profile(unit).lair().is_some()
            || (!weapon.traits.iter().any(costs) && (weapon.move_and_fire.is_none() || self.deeds(unit).went.is_some()))
    }

    /// Every weapon that can harm a piece of scenery fires at it, but for Limited and AA ones.
    pub(crate) fn demolition(&self, unit: UnitId, piece: usize, detail: Detail) -> Vec<Salvo> {
        let weapons = &self.profile(unit).weapons;
        let kept = |entry: &Trait| matches!(entry, Trait::Limited(_) | Trait::AntiAir(_) | Trait::CloseQuarters);
        self.plan(unit, Verb::Demolish, detail).volley(|plan, weapon| {
            (!weapons[weapon].traits.iter().any(kept)).then(|| plan.salvo(weapon, &[Mark::Scenery(piece)]))
        })
    }

    /// A shooting action is legal if any of it fires at its own target.
    pub(crate) fn fires(salvos: &[Salvo], target: Option<UnitId>) -> Result<(), Refusal> {
        let own = || salvos.iter().filter(|salvo| salvo.target == target);
        if own().any(|salvo| salvo.shots.is_ok()) {
            return Ok(());
        }
        let first = own().find_map(|salvo| salvo.shots.as_ref().err());
        Err(first.copied().unwrap_or(Refusal::Because("it has no weapon to use on that")))
    }
}
