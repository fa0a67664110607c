//! One model's weapon against one model or piece: whether it can fire, and with what dice.

use super::sight::Glimpse;
use super::{Blow, Hits};
use crate::dropzone::Dropzone;
use crate::dropzone::profile::{Against, Shelter, Special, Trait, Weapon};
use crate::dropzone::state::Exit;
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Mark, Part, Refusal, UnitId, Verb, chance_of};
use crate::geometry::{Circle, Inches};

const TEMPLATE_RADIUS: f64 = 2.0;
/// From this Energy a weapon denies passive saves.
const OVERWHELMING: u8 = 13;
const MOST_MERGED_ENERGY: u8 = 9;
const MERGED_AA_RANGE: Inches = Inches(6.0);
const BLIND_ACCURACY: u8 = 5;
const SCENERY_ACCURACY: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub by: (UnitId, usize),
    pub weapon: usize,
    pub at: Mark,
    pub zone: Option<Part>,
    pub shots: u8,
    pub accuracy: Option<Figure>,
    pub energy: Figure,
    pub armour: Figure,
    pub delivery: Delivery,
    pub glimpse: Glimpse,
    pub spotter: Option<UnitId>,
}

#[derive(Clone, Debug)]
pub(crate) enum Delivery {
    Direct(Blow),
    /// For each shot, a hit strikes all that are `under` it, and a miss on 2 or more is a `graze`.
    Template {
        on: Option<u8>,
        area: Circle,
        under: Vec<(Mark, Blow)>,
        graze: Blow,
    },
}

impl Shot {
    /// What a hit does to the target itself.
    pub fn blow(&self) -> Blow {
        match &self.delivery {
            Delivery::Direct(blow) => *blow,
            Delivery::Template { under, graze, .. } => under.first().map_or(*graze, |(_, blow)| *blow),
        }
    }

    /// The damage to expect on each thing that it can harm, given the DP that each has.
    pub fn means(&self, dp: impl Fn(Mark) -> u8, mut each: impl FnMut(Mark, f64)) {
        match &self.delivery {
            Delivery::Direct(blow) => each(self.at, blow.mean(dp(self.at))),
            Delivery::Template { on, under, graze, .. } => {
                let hits = on.map_or(1.0, chance_of);
                let shots = f64::from(self.shots);
                under.iter().for_each(|(mark, blow)| each(*mark, shots * hits * blow.mean(dp(*mark))));
                each(self.at, shots * (chance_of(2) - hits).max(0.0) * graze.mean(dp(self.at)));
            }
        }
    }
}

/// One weapon of one model, about to be fired by an order.
#[derive(Clone, Copy)]
pub(crate) struct Gunner {
    pub unit: UnitId,
    pub model: usize,
    pub weapon: usize,
    pub verb: Verb,
    pub coherent: bool,
    pub detail: Detail,
}

impl Dropzone {
    /// Whether a squad may fire a weapon at all.
    pub(crate) fn is_ready(&self, unit: UnitId, index: usize, verb: Verb) -> Result<(), Refusal> {
        let (weapons, deeds) = (&self.profile(unit).weapons, self.deeds(unit));
        let (weapon, alt) = (&weapons[index], |weapon: &Weapon| weapon.find(figure_of!(Trait::Alt)));
        let twin_fired =
            |other: usize| alt(weapon).is_some() && alt(&weapons[other]) == alt(weapon) && deeds.has_fired(other);
        let moved_too_far =
            |most: Inches| deeds.went.is_some() && (most.0 == 0.0 || !Inches(deeds.inches).within(most));
        Err(Refusal::Because(match verb {
            _ if self.has_lost_weapon(unit, index) => "it has been crippled",
            _ if self.uses_left(unit, index) == Some(0) => "it has no uses left",
            _ if deeds.has_fired(index) || (0..weapons.len()).any(twin_fired) => "it has fired in this round",
            Verb::React if weapon.anti_air().is_none() || weapon.is(Trait::Indirect) => "it cannot reaction fire",
            Verb::React => return Ok(()),
            _ if weapon.move_and_fire.is_some_and(moved_too_far) => "the squad has moved too far to fire it",
            _ => return Ok(()),
        }))
    }

    /// `glimpse` is the gunner's own of the mark.
    pub(crate) fn aim(&self, gunner: Gunner, at: Mark, glimpse: Glimpse) -> Result<Shot, Refusal> {
        let (unit, weapon) = (gunner.unit, &self.profile(gunner.unit).weapons[gunner.weapon]);
        let target = if let Mark::Model(target, _) = at { Some(target) } else { None };
        let together = target.is_some_and(|target| self.share_a_building(unit, target));
        let sheltered = |unit: UnitId| self.table.piece(unit).post.is_some_and(|post| post.wall.is_none());
        let shots = self.shots(unit, gunner.model, weapon);
        match (weapon.is(Trait::CloseQuarters), together) {
            _ if shots == 0 => return Err(Refusal::Because("it has no shots left")),
            (true, true) => return Ok(self.shot(gunner, at, glimpse, shots, 0, Some(unit))),
            (true, false) => return Err(Refusal::Because("it works only inside a building that the enemy shares")),
            (false, true) => return Err(Refusal::Because("only close quarters weapons work inside a building")),
            _ if sheltered(unit) => return Err(Refusal::Unit(unit, "is not at a wall, and cannot fire out")),
            _ => {}
        }
        if let Some(target) = target.filter(|target| sheltered(*target) && !weapon.is(Trait::Flame)) {
            return Err(Refusal::Unit(target, "is not at a wall, where only Flame can reach it"));
        }
        let countered = target.is_some_and(|target| self.profile(target).countermeasures.active);
        let range = Inches(self.range(unit, weapon, countered, Detail::Bare).value);
        let merges = weapon.find(figure_of!(Trait::Reduced)).is_some() && gunner.verb != Verb::React;
        let aloft = target.filter(|target| self.is_aloft(*target));
        let must_merge = aloft.is_some() && weapon.anti_air().is_none();
        let range = if must_merge { Inches(MERGED_AA_RANGE.0.min(range.0)) } else { range };
        match aloft {
            Some(target) if must_merge && !merges => {
                return Err(Refusal::Unit(target, "is in the air, where only AA can hit it"));
            }
            Some(_) if matches!(self.deeds(unit).exit, Some(Exit::LandedAircraft | Exit::FlyingAircraft)) => {
                return Err(Refusal::Because("there is no AA fire in the round that a squad leaves an aircraft"));
            }
            _ if !glimpse.distance.within(range) => {
                return Err(Refusal::OutOfRange { distance: glimpse.distance, range });
            }
            _ if !glimpse.lies_in(&weapon.arcs, self.table.piece(unit).facing) => {
                return Err(Refusal::Because("that is outside its arc"));
            }
            _ => {}
        }
        let (glimpse, eyes) = match () {
            _ if glimpse.is_clear() => (glimpse, Some(unit)),
            _ if weapon.is(Trait::Indirect) => self.spotted(unit, at, glimpse),
            _ => return Err(Refusal::Because("there is no line of sight")),
        };
        let merged = merges.then(|| self.shot(gunner, at, glimpse, 1, shots - 1, eyes));
        let plain = (!must_merge).then(|| self.shot(gunner, at, glimpse, shots, 0, eyes));
        // House rule: shots are merged whenever that does more.
        let best =
            merged.into_iter().chain(plain).max_by(|a, b| a.blow().mean(u8::MAX).total_cmp(&b.blow().mean(u8::MAX)));
        let harmless = Refusal::Because("it is too weak to harm that");
        let burns = weapon.is(Trait::Flame) && self.piece_holding(at).is_some();
        best.filter(|shot| burns || shot.blow().mean(u8::MAX) > 0.0).ok_or(harmless)
    }

    /// A Scout's sight of a mark, at the gunner's own distance, and whose it is.
    fn spotted(&self, unit: UnitId, at: Mark, own: Glimpse) -> (Glimpse, Option<UnitId>) {
        let scouts = self.table.friends(unit).filter(|friend| self.profile(*friend).has(Special::Scout));
        let eyes = scouts.flat_map(|scout| self.table.bases(scout).map(move |(model, _)| (scout, model)));
        let seen = eyes.map(|eye| (self.glimpse(eye, at, false), eye.0)).filter(|(glimpse, _)| glimpse.is_clear());
        match seen.min_by_key(|(glimpse, _)| glimpse.is_hull_down()) {
            Some((mut glimpse, scout)) => {
                glimpse.distance = own.distance;
                (glimpse, Some(scout))
            }
            None => (own, None),
        }
    }

    /// `eyes` is the squad that sees the mark, if any does.
    fn shot(&self, gunner: Gunner, at: Mark, glimpse: Glimpse, shots: u8, merged: u8, eyes: Option<UnitId>) -> Shot {
        let Gunner { unit, model, detail, .. } = gunner;
        let weapon = &self.profile(unit).weapons[gunner.weapon];
        let mut energy = self.energy(unit, weapon, detail);
        let occasion = Occasion { weapon: Some(weapon.arm(energy.count())), distance: Some(glimpse.distance) };
        energy.add(merged.min(MOST_MERGED_ENERGY.saturating_sub(energy.count())), "for shots merged");
        let accuracy = self.accuracy(gunner, at, &glimpse, occasion, eyes.is_some());
        let on = accuracy.as_ref().map(|need| need.count().clamp(2, 6));
        let against = |mark: Mark, hits: Hits| self.blow_against(gunner, mark, hits, energy.count(), occasion);

        let destroys_on = weapon.find(figure_of!(Trait::Destroyer)).filter(|_| !self.is_behemoth(at));
        let (direct, armour) = against(at, on.map_or(Hits::Sure(shots), |on| Hits::Rolled { shots, on, destroys_on }));
        let delivery = if weapon.is(Trait::Area) && !self.is_behemoth(at) {
            let (area, marks) = self.template(weapon, at);
            let under = marks.into_iter().map(|mark| {
                let hits = match mark {
                    Mark::Scenery(_) => Hits::D3,
                    Mark::Model(other, _) if self.profile(other).is_infantry() => Hits::D6,
                    Mark::Model(..) => Hits::Sure(1),
                };
                (mark, against(mark, hits).0)
            });
            let graze = Blow { hits: Hits::Sure(1), energy: direct.energy.saturating_sub(2), ..direct };
            Delivery::Template { on, area, under: under.collect(), graze }
        } else {
            Delivery::Direct(direct)
        };
        let (by, spotter) = ((unit, model), eyes.filter(|eyes| *eyes != unit));
        Shot { by, weapon: gunner.weapon, at, zone: None, shots, accuracy, energy, armour, delivery, glimpse, spotter }
    }

    fn is_behemoth(&self, mark: Mark) -> bool {
        matches!(mark, Mark::Model(unit, _) if self.profile(unit).body().is_some())
    }

    /// What a template on a mark touches, the mark first.
    fn template(&self, weapon: &Weapon, at: Mark) -> (Circle, Vec<Mark>) {
        let table = &self.table;
        let Mark::Model(target, model) = at else { return (Circle::new(self.place_of(at), 0.0), vec![at]) };
        let (area, post) = (Circle::new(table.base(target, model).centre, TEMPLATE_RADIUS), table.piece(target).post);
        let exposed = |other: &UnitId| {
            table.piece(*other).post == post
                && self.profile(*other).body().is_none()
                && (weapon.anti_air().is_some() || !self.is_aloft(*other))
        };
        let touched = table.in_play().filter(exposed).flat_map(|other| {
            let bases = table.bases(other).filter(|(_, base)| post.is_some() || base.gap(area).within(Inches(0.0)));
            bases.map(move |(model, _)| Mark::Model(other, model))
        });
        (area, [at].into_iter().chain(touched.filter(|mark| *mark != at)).collect())
    }

    fn accuracy(&self, gunner: Gunner, at: Mark, glimpse: &Glimpse, occasion: Occasion, seen: bool) -> Option<Figure> {
        let Gunner { unit, model, verb, detail, .. } = gunner;
        let weapon = &self.profile(unit).weapons[gunner.weapon];
        let own = weapon.accuracy.filter(|_| !weapon.is(Trait::CloseQuarters))?;
        let mut need = match at {
            _ if !seen => Figure::new(detail, BLIND_ACCURACY.max(own), "with no sight"),
            Mark::Scenery(_) => Figure::new(detail, SCENERY_ACCURACY, "against scenery"),
            Mark::Model(..) => Figure::new(detail, own, "base"),
        };
        if let Mark::Model(target, aimed) = at {
            if !weapon.is(Trait::Flame) {
                let evasion = self.evasion(target, occasion, detail);
                let cut = evasion.value.min(weapon.anti_air().map_or(0.0, f64::from));
                evasion.terms.iter().for_each(|term| need.add(term.amount, &term.why));
                need.add(if evasion.terms.is_empty() { evasion.value } else { 0.0 }, "");
                need.add(-cut, "AA");
            }
            if seen && glimpse.is_hull_down() && !weapon.ignores(Shelter::Hull) {
                need.add(2, "hull down");
            }
            if !weapon.ignores(Shelter::Soft) && self.screening(target, aimed, self.table.base(unit, model).centre).soft
            {
                need.add(2, "soft cover");
            }
        }
        let penalties = [
            (!gunner.coherent, 1, "out of coherency"),
            (verb != Verb::React && self.deeds(unit).exit.is_some(), 2, "just disembarked"),
            (verb != Verb::React && self.is_shaken(unit), 1, "Redlined"),
            (verb == Verb::React, 2, "reaction fire"),
        ];
        penalties.into_iter().filter(|(due, ..)| *due).for_each(|(_, amount, why)| need.add(amount, why));
        Some(self.modified(unit, Quantity::Accuracy, occasion, need))
    }

    /// What a weapon's hits do to one thing, and that thing's Armour.
    pub(super) fn blow_against(
        &self,
        gunner: Gunner,
        at: Mark,
        hits: Hits,
        energy: u8,
        occasion: Occasion,
    ) -> (Blow, Figure) {
        let Gunner { unit, model, detail, .. } = gunner;
        let weapon = &self.profile(unit).weapons[gunner.weapon];
        let close = weapon.is(Trait::CloseQuarters);
        let (mut blow, mut armour) = self.blow_on(at, hits, energy, occasion, detail);
        if let Mark::Model(target, aimed) = at {
            let from = self.table.base(unit, model).centre;
            if !close && !weapon.ignores(Shelter::Body) && self.screening(target, aimed, from).body {
                armour.add(1, "body cover");
            }
            blow.dodge = self.profile(target).find(figure_of!(Special::Dodge)).filter(|_| close);
        }
        let devastators = weapon.traits.iter().filter_map(|entry| match *entry {
            Trait::Devastator(damage, against) if self.counts_as(at, against) => Some(damage),
            _ => None,
        });
        let blow = Blow {
            armour: armour.count(),
            focus: weapon.find(figure_of!(Trait::Focus)).unwrap_or(0),
            // House rule: Penetrative and Destroyer do not say that they work on behemoths.
            penetrative: weapon.is(Trait::Penetrative) && !self.is_behemoth(at),
            criticals: blow.criticals && !close,
            devastator: devastators.max().unwrap_or(1),
            hampered: close && self.deeds(unit).stormed,
            pooled: close,
            ..blow
        };
        (blow, armour)
    }

    /// Hits from anything at all, with only the target's own figures applied.
    pub(crate) fn blow_on(
        &self,
        at: Mark,
        hits: Hits,
        energy: u8,
        occasion: Occasion,
        detail: Detail,
    ) -> (Blow, Figure) {
        match at {
            Mark::Scenery(piece) => {
                let armour = self.table.board().scenery()[piece].fabric.armour;
                (Blow { on_scenery: true, ..Blow::new(hits, energy, armour) }, Figure::new(detail, armour, "base"))
            }
            Mark::Model(target, _) => {
                let armour = self.armour(target, occasion, detail);
                let denied = occasion.weapon.and_then(|weapon| weapon.energy).is_some_and(|own| own >= OVERWHELMING);
                let blow = Blow {
                    criticals: !self.profile(target).has(Special::Resilient),
                    passive: self.passive_save(target, occasion).filter(|_| !denied || self.is_behemoth(at)),
                    ..Blow::new(hits, energy, armour.count())
                };
                (blow, armour)
            }
        }
    }

    fn counts_as(&self, mark: Mark, kind: Against) -> bool {
        let Mark::Model(unit, _) = mark else { return matches!(kind, Against::All | Against::Scenery) };
        let profile = self.profile(unit);
        match kind {
            Against::All => true,
            Against::Infantry => profile.is_infantry(),
            Against::Vehicle => (profile.is_vehicle() || profile.is_aircraft()) && !self.is_aloft(unit),
            Against::Aircraft => self.is_aloft(unit),
            Against::Behemoth => profile.body().is_some(),
            Against::Scenery => false,
        }
    }
}

impl Weapon {
    fn ignores(&self, shelter: Shelter) -> bool {
        self.is(Trait::Cover(shelter))
            || self.is(Trait::Cover(Shelter::All))
            || (self.is(Trait::Flame) && shelter != Shelter::Hull)
    }
}
