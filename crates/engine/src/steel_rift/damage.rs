//! From the defender's roll to lost points and triggered traits.
//!
//! It is written once, against [`Witness`]: the resolver rolls it, and the odds enumerate it.

use super::catalog::Ability;
use super::profile::{Profile, figure_of};
use crate::dice::{Luck, Outcomes, Reroll, Test};
use crate::figure::Figure;
use crate::game::{Health, MOST_MODELS, Piece, Status};
use crate::geometry::Inches;

const DISRUPTS_ON: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub pool: u8,
    pub need: u8,
    pub reroll: Reroll,
    /// The models that can be hit, the nearest first.
    pub victims: [Option<u8>; MOST_MODELS],
    pub halved: bool,
    pub ap: u8,
    pub carries_over: bool,
    pub disrupts: bool,
    pub staggers: bool,
    pub twists_on: Option<u8>,
    /// The number needed, and the distance.
    pub shoves: Option<(u8, Inches)>,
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
            disrupts: false,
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

pub(super) enum Change {
    Wounded { model: usize, lost: Health, left: Health },
    Redlined,
}

/// Rolls the dice, and is told each result as it happens.
pub(super) trait Witness: Luck {
    fn see(&mut self, change: Change);
}

impl Witness for Outcomes {
    fn see(&mut self, _: Change) {}
}

/// A unit in the middle of being attacked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Condition {
    pub health: [Health; MOST_MODELS],
    pub redlined: bool,
    /// What is still to be done to it once every weapon has fired.
    pub staggered: bool,
    pub twists: u8,
    pub shoved: Option<Inches>,
}

impl Condition {
    pub fn of(piece: &Piece) -> Self {
        let mut health = [Health::default(); MOST_MODELS];
        piece.standing().for_each(|(index, model)| health[index] = model.health);
        Self { health, redlined: piece.has(Status::Redline), staggered: false, twists: 0, shoved: None }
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
        if self.victim(hit).is_none() {
            return;
        }
        let mut damage = hit.damage(luck.test(hit.defence_test()));
        if damage == 0 {
            return;
        }
        let mut piercing = hit.ap;
        while let Some(model) = self.victim(hit).filter(|_| damage > 0) {
            let excess = u32::from(damage).saturating_sub(self.health[model].total()) as u8;
            self.wound(profile, model, damage, std::mem::take(&mut piercing), luck);
            damage = if hit.carries_over && !profile.is_hev() { excess } else { 0 };
        }

        let mut passes = |purpose, need| luck.test(Test::new(purpose, 1, need)) == 1;
        if self.alive() {
            self.staggered |= hit.staggers;
            self.twists += u8::from(hit.twists_on.is_some_and(|need| passes("for Kinetic", need)));
            if let Some((_, distance)) = hit.shoves.filter(|(need, _)| passes("for Concussive", *need)) {
                self.shoved = Some(distance);
            }
            if let Some(model) = self.victim(hit).filter(|_| hit.disrupts && passes("for Disruptive", DISRUPTS_ON)) {
                self.redline(profile, model, luck);
            }
        }
    }

    /// `damage` takes Armor first; `piercing` goes straight to Structure.
    pub fn wound(&mut self, profile: &Profile, model: usize, damage: u8, piercing: u8, luck: &mut impl Witness) {
        let before = self.health[model];
        let armor = damage.min(before.armor);
        let mut structure = (damage - armor).saturating_add(piercing);
        let fragile = profile.find(figure_of!(Ability::Fragile)).filter(|_| !profile.has(Ability::NeverFragile));
        if let Some((_, need)) = profile.find(figure_of!(Ability::Rugged)) {
            structure -= luck.test(Test::new("to shrug off Structure damage", structure, need));
        } else if let Some((_, need)) = fragile.filter(|_| structure < before.structure) {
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
        let cooled = profile.find(figure_of!(Ability::Cooled));
        if cooled.is_none_or(|(_, need)| luck.test(Test::new("for its reactor to hold", 1, need)) == 0) {
            self.wound(profile, model, 0, 1, luck);
        }
    }

    /// The point that a pushed HE-V, and whatever it strikes, each take.
    pub fn crash(&mut self, profile: &Profile, luck: &mut impl Witness) {
        self.wound(profile, 0, 1, 0, luck);
    }
}
