//! From the defender's roll to lost points and triggered traits.
//!
//! It is written once, against [`Witness`]: the resolver rolls it, and the odds enumerate it.

use crate::dice::{Luck, Outcomes, Reroll, Test};
use crate::figure::{Figure, figure_of};
use crate::game::{Health, Piece, Status};
use crate::geometry::Inches;
use crate::steel_rift::MOST_MODELS;
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::profile::Profile;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub pool: u8,
    pub need: u8,
    pub reroll: Reroll,
    /// The models that can be hit, the nearest first.
    pub victims: [Option<u8>; MOST_MODELS],
    /// The failed dice that Parry may re-roll.
    pub parry: u8,
    pub shield_on: Option<u8>,
    pub halved: bool,
    pub ap: u8,
    pub carries_over: bool,
    pub disrupts_on: Option<u8>,
    pub tethers: bool,
    pub staggers: bool,
    pub twists_on: Option<u8>,
    /// The number needed, and the distance.
    pub shoves: Option<(u8, Inches)>,
    /// What is added to a d6 for the inches of a Drag.
    pub drags: Option<i16>,
}

impl Hit {
    /// A hit with no traits.
    pub fn new(pool: &Figure, defence: &Figure, models: impl IntoIterator<Item = usize>) -> Self {
        let mut victims = [None; MOST_MODELS];
        for model in models.into_iter().map(|model| Some(model as u8)) {
            if let Some(place) = victims.iter_mut().find(|place| place.is_none() || **place == model) {
                *place = model;
            }
        }
        Self {
            pool: pool.count(),
            need: defence.count(),
            reroll: Reroll::Never,
            victims,
            halved: false,
            ap: 0,
            carries_over: false,
            disrupts_on: None,
            tethers: false,
            parry: 0,
            shield_on: None,
            drags: None,
            staggers: false,
            twists_on: None,
            shoves: None,
        }
    }

    pub fn first_victim(&self) -> usize {
        self.victims[0].unwrap_or(0).into()
    }

    pub fn defence_test(&self) -> Test {
        Test { reroll: self.reroll, ..Test::new("to evade", self.pool, self.need) }
    }

    /// The points that get through, before AP.
    pub fn damage(&self, evaded: u8) -> u8 {
        (self.pool - evaded) / if self.halved { 2 } else { 1 }
    }
}

pub(crate) enum Change {
    Wounded { model: usize, lost: Health, left: Health },
    Redlined,
    Shrugged,
}

/// Rolls the dice, and is told each result as it happens.
pub(crate) trait Witness: Luck {
    fn see(&mut self, change: Change);
}

impl Witness for Outcomes {
    fn see(&mut self, _: Change) {}
}

/// A unit in the middle of being attacked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Condition {
    pub health: [Health; MOST_MODELS],
    pub redlined: bool,
    /// The points of damage from Redline that it can still ignore.
    pub relief: u8,
    pub parried: bool,
    /// What is still to be done to it once every weapon has fired.
    pub staggered: bool,
    pub twists: u8,
    pub tethered: bool,
    /// The model, and the inches away from the attacker, which for a Drag are less than none.
    pub pushed: Option<(usize, f64)>,
}

// A push is a distance from a file or a die, and so never NaN.
impl Eq for Condition {}

impl Hash for Condition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let health = self
            .health
            .iter()
            .fold(0, |all, model| all << 16 | u128::from(model.armor) << 8 | u128::from(model.structure));
        (health, self.redlined, self.parried, self.pushed.map(|(_, inches)| inches as i32)).hash(state);
    }
}

impl Condition {
    pub fn of(piece: &Piece) -> Self {
        let mut health = [Health::default(); MOST_MODELS];
        piece.standing().for_each(|(index, model)| health[index] = model.health);
        Self {
            health,
            redlined: piece.has(Status::Redline),
            relief: 0,
            parried: false,
            staggered: false,
            twists: 0,
            tethered: false,
            pushed: None,
        }
    }

    /// This, with the damage and the Redline marker that a piece now has.
    pub fn brought_up_to(self, piece: &Piece) -> Self {
        let Self { health, redlined, .. } = Self::of(piece);
        Self { health, redlined, ..self }
    }

    pub fn alive(&self) -> bool {
        self.health.iter().any(|model| model.structure > 0)
    }

    pub fn points(&self) -> u32 {
        self.health.iter().map(|model| model.total()).sum()
    }

    /// The nearest model that a hit can still strike.
    pub fn victim(&self, hit: &Hit) -> Option<usize> {
        hit.victims.iter().flatten().map(|model| usize::from(*model)).find(|model| self.health[*model].structure > 0)
    }

    pub fn defend(&mut self, profile: &Profile, hit: &Hit, luck: &mut impl Witness) {
        let damage = self.evade(hit, luck);
        self.suffer(profile, hit, damage, luck);
    }

    /// The points that get past the defence dice, a parry and a shield.
    pub fn evade(&mut self, hit: &Hit, luck: &mut impl Luck) -> u8 {
        let Some(model) = self.victim(hit) else { return 0 };
        let mut evaded = luck.test(hit.defence_test());
        let parried = hit.parry.min(hit.pool - evaded);
        if parried > 0 && !std::mem::replace(&mut self.parried, true) {
            evaded += luck.test(Test::new("again, to parry", parried, hit.need));
        }
        let damage = hit.damage(evaded);
        let shield = hit.shield_on.filter(|_| self.health[model].armor > 0);
        damage - shield.map_or(0, |need| luck.test(Test::new("for its shield", damage, need)))
    }

    /// Takes the points that got through, and then the hit's traits.
    pub fn suffer(&mut self, profile: &Profile, hit: &Hit, mut damage: u8, luck: &mut impl Witness) {
        let Some(first) = self.victim(hit).filter(|_| damage > 0) else { return };
        let stops = profile.find_on(first, figure_of!(Ability::StopsPiercing));
        let mut piercing = hit.ap - stops.map_or(0, |need| luck.test(Test::new("to stop AP", hit.ap, need)));
        while let Some(model) = self.victim(hit).filter(|_| damage > 0) {
            let excess = u32::from(damage).saturating_sub(self.health[model].total()) as u8;
            self.wound(profile, model, damage, std::mem::take(&mut piercing), luck);
            damage = if hit.carries_over { excess } else { 0 };
        }
        if !self.alive() {
            return;
        }
        self.staggered |= hit.staggers;
        self.tethered |= hit.tethers;
        let mut passes = |purpose, need| luck.test(Test::new(purpose, 1, need)) == 1;
        self.twists += u8::from(hit.twists_on.is_some_and(|need| passes("for Kinetic", need)));
        let Some(model) = self.victim(hit) else { return };
        if let Some((_, distance)) = hit.shoves.filter(|(need, _)| passes("for Concussive", *need)) {
            self.pushed = Some((model, distance.0));
        }
        if hit.disrupts_on.is_some_and(|need| passes("for Disruptive", need)) {
            self.redline(profile, model, luck);
        }
        if let Some(more) = hit.drags.filter(|_| self.health[model].structure > 0) {
            let inches = f64::from((i16::from(luck.d6("for how far it is dragged")) + more).max(0));
            let so_far = self.pushed.filter(|(pushed, _)| *pushed == model).map_or(0.0, |(_, inches)| inches);
            self.pushed = Some((model, so_far - inches));
        }
    }

    /// The push that is still to come, if its model has survived for it.
    pub fn push(&self) -> Option<(usize, f64)> {
        self.pushed.filter(|(model, _)| self.health[*model].structure > 0)
    }

    /// `damage` takes Armor first; `piercing` goes straight to Structure.
    pub fn wound(&mut self, profile: &Profile, model: usize, damage: u8, piercing: u8, luck: &mut impl Witness) {
        let before = self.health[model];
        let armor = damage.min(before.armor);
        let mut structure = (damage - armor).saturating_add(piercing);
        let sturdy = profile.find_on(model, |ability| (ability == Ability::NeverFragile).then_some(()));
        let fragile = profile.find_on(model, figure_of!(Ability::Fragile)).filter(|_| sturdy.is_none());
        if let Some(need) = profile.find_on(model, figure_of!(Ability::Rugged)) {
            structure -= luck.test(Test::new("to shrug off Structure damage", structure, need));
        } else if let Some(need) = fragile.filter(|_| structure < before.structure) {
            structure = structure.saturating_add(luck.test(Test::new("for extra Structure damage", structure, need)));
        }
        let lost = Health { armor, structure: structure.min(before.structure) };
        if lost.total() > 0 {
            let left = Health { armor: before.armor - lost.armor, structure: before.structure - lost.structure };
            self.health[model] = left;
            luck.see(Change::Wounded { model, lost, left });
        }
    }

    /// A Redline marker, or the damage that takes its place.
    pub fn redline(&mut self, profile: &Profile, model: usize, luck: &mut impl Witness) {
        if profile.is_hev() && !self.redlined {
            self.redlined = true;
            luck.see(Change::Redlined);
        } else {
            self.overheat(profile, model, luck);
        }
    }

    /// The point of Structure that Overdrive or a second Redline costs.
    pub fn overheat(&mut self, profile: &Profile, model: usize, luck: &mut impl Witness) {
        let cooled = profile.find_on(model, figure_of!(Ability::Cooled));
        if cooled.is_none_or(|need| luck.test(Test::new("for its reactor to hold", 1, need)) == 0) {
            match self.relief.checked_sub(1) {
                Some(left) => {
                    self.relief = left;
                    luck.see(Change::Shrugged);
                }
                None => self.wound(profile, model, 0, 1, luck),
            }
        }
    }

    /// The point that a pushed model, and whatever it strikes, each take.
    pub fn crash(&mut self, profile: &Profile, model: usize, luck: &mut impl Witness) {
        self.wound(profile, model, 1, 0, luck);
    }
}
