//! Behemoths: their zones, what they tread on, how they fall, and the drop-harness.

use super::damage::{Aimed, CRUSHING};
use super::fire::Blow;
use super::profile::{Body, Crippling, Trait, Zone};
use super::{Dropzone, Resolver};
use crate::board::{Fabric, Ground, Obstacle, Outline, Scenery, SceneryLook, Substance};
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail, Figure};
use crate::game::movement::spiral;
use crate::game::{Berth, Event, Fate, Gait, Mark, Part, Referee, Refusal, Status, Track, UnitId};
use crate::geometry::{Bearing, Circle, Inches, Point};

/// House rule: its legs straddle all else, so only this much of its middle must be clear of solid scenery.
pub(super) const CORE: f64 = 1.0;
pub(super) const HARNESS_RANGE: Inches = Inches(6.0);
pub(super) const HARNESS_ENERGY: u8 = 12;

pub(super) fn is_finished(zones: [u8; 3]) -> bool {
    zones.into_iter().filter(|left| *left == 0).count() >= 2
}

impl Zone {
    fn thresholds_crossed(&self, left: u8) -> usize {
        let ends = self.dp.iter().scan(self.full(), |above, dp| {
            *above = above.saturating_sub(*dp);
            Some(*above)
        });
        ends.filter(|end| left <= *end).count()
    }
}

impl Body {
    /// House rule: unless the attacker names a zone that has DP, it is the one with fewest. Damage past its last is wasted.
    pub(super) fn wounded(&self, mut zones: [u8; 3], named: Option<Part>, damage: u8) -> [u8; 3] {
        let weakest = |zones: &[u8; 3], but: Option<Part>| {
            Part::ALL
                .into_iter()
                .filter(|part| zones[*part as usize] > 0 && Some(*part) != but)
                .min_by_key(|part| zones[*part as usize])
        };
        let first = named.filter(|part| zones[*part as usize] > 0).or(weakest(&zones, None));
        let mut due = Vec::from_iter(first.map(|part| (part, damage)));
        while let Some((part, damage)) = due.pop().filter(|_| !is_finished(zones)) {
            let (zone, before) = (self.zone(part), zones[part as usize]);
            zones[part as usize] = before.saturating_sub(damage);
            let crossed = zone.thresholds_crossed(zones[part as usize]) - zone.thresholds_crossed(before);
            due.extend(weakest(&zones, Some(part)).filter(|_| crossed > 0).map(|other| (other, crossed as u8)));
        }
        zones
    }

    /// Zones that add up to so many DP, for a referee who sets only the total.
    pub(super) fn evenly_worn(&self, dp: u8) -> [u8; 3] {
        let mut zones = Part::ALL.map(|part| self.zone(part).full());
        for _ in dp..self.dp() {
            zones.iter_mut().max().into_iter().for_each(|most| *most -= 1);
        }
        zones
    }
}

impl Dropzone {
    /// One for each effect of each threshold that it has crossed.
    pub(super) fn cripplings(&self, unit: UnitId) -> impl Iterator<Item = &Crippling> {
        let worn = self.zones.iter().filter(move |(other, _)| *other == unit);
        worn.filter_map(move |(_, zones)| Some((self.profile(unit).body()?, zones))).flat_map(|(body, zones)| {
            Part::ALL.into_iter().flat_map(move |part| {
                let zone = body.zone(part);
                (0..zone.thresholds_crossed(zones[part as usize])).flat_map(move |_| &zone.crippled)
            })
        })
    }

    pub(super) fn has_lost_weapon(&self, unit: UnitId, index: usize) -> bool {
        let (weapons, mut lost) = (&self.profile(unit).weapons, Vec::new());
        for crippling in self.cripplings(unit) {
            let takes = |other: &usize| match crippling {
                Crippling::Weapon => true,
                Crippling::Lose(id) => weapons[*other].id == *id,
                Crippling::Armour(_) | Crippling::Move(_) => false,
            };
            let left =
                (0..weapons.len()).filter(|other| !lost.contains(other) && !weapons[*other].is(Trait::Structural));
            lost.extend({ left }.find(takes));
        }
        lost.contains(&index)
    }

    /// The solid pieces on a way that are too tall for a behemoth to step over.
    pub(super) fn waded(&self, unit: UnitId, points: &[Point]) -> Vec<usize> {
        let (board, step) = (self.table.board(), self.table.miniature(unit).height.0 / 2.0);
        let tall = (0..board.patches().len()).filter(|index| {
            let patch = &board.patches()[*index];
            let meets = |leg: &[Point]| patch.footprint.distance_to_segment(leg[0], leg[1]) < CORE - 1e-3;
            patch.substance == Substance::Solid
                && patch.top > board.level(points[0]) + step
                && points.windows(2).any(meets)
        });
        tall.collect()
    }

    /// The behemoth that a side's infantry could call down.
    pub(super) fn waiting_in_harness(&self, unit: UnitId) -> Option<UnitId> {
        self.table.force(self.table.side(unit)).find(|other| {
            let piece = self.table.piece(*other);
            self.profile(*other).harness && piece.alive() && !piece.deployed && piece.berth == Berth::Readiness
        })
    }

    pub(super) fn may_call_down(&self, unit: UnitId, at: Point) -> Result<UnitId, Refusal> {
        let behemoth = self.waiting_in_harness(unit).ok_or(Refusal::Because("no behemoth is waiting in a harness"))?;
        let (table, distance) = (&self.table, self.table.gap(Circle::new(at, 0.0), unit));
        let base = Circle::new(at, table.miniature(behemoth).radius.0);
        let on_another =
            table.in_play().any(|other| self.profile(other).body().is_some() && table.gap(base, other).0 == 0.0);
        match () {
            _ if !distance.within(HARNESS_RANGE) => Err(Refusal::OutOfRange { distance, range: HARNESS_RANGE }),
            _ if !table.board().holds(base) => Err(Refusal::Because("its base would be off the table")),
            _ if table.board().surface(at).ground == Ground::Empty => Err(Refusal::Because("there is no ground there")),
            _ if on_another => Err(Refusal::Because("another behemoth is in the way")),
            _ => Ok(behemoth),
        }
    }

    /// The dice for the conditions where a behemoth stands.
    pub(super) fn landing_dice(&self, unit: UnitId, detail: Detail) -> Figure {
        let (table, base) = (&self.table, self.table.base(unit, 0));
        let under =
            || table.board().scenery().iter().filter(|piece| piece.footprint().distance_to(base.centre) < base.radius);
        let covers = |enemy: UnitId| {
            let guns = self.profile(enemy).weapons.iter().filter(|weapon| weapon.anti_air().is_some());
            let pairs = guns.flat_map(|weapon| table.bases(enemy).map(move |(model, _)| (weapon, model)));
            let bearing = pairs.filter(|(weapon, model)| {
                let glimpse = self.glimpse((enemy, *model), Mark::Model(unit, 0), weapon.is(Trait::Articulated));
                glimpse.is_clear() && glimpse.distance.0 <= self.range(enemy, weapon, true, Detail::Bare).value
            });
            bearing.count()
        };
        let conditions = [
            (under().filter(|piece| piece.kind == Obstacle::Blocking).count(), 5.0, "on Impassable scenery"),
            (under().filter(|piece| piece.rough).count(), 2.0, "on Tough scenery"),
            (
                table.enemies(unit).filter(|enemy| table.gap(base, *enemy).within(Inches(3.0))).count(),
                2.0,
                "enemy squads near",
            ),
            (self.grounded_in(base).into_iter().filter(|(other, _)| *other != unit).count(), 1.0, "on units"),
            (table.enemies(unit).map(covers).sum(), 1.0, "AA weapons"),
        ];
        let mut dice = Figure::new(detail, 0, "base");
        for (instances, each, why) in conditions {
            dice.add(instances as f64 * (each + self.bonus(unit, Quantity::HarnessDice, Occasion::default())), why);
        }
        dice
    }

    /// One mark for each other squad on the ground in an area, and for each piece of scenery.
    pub(super) fn underfoot(&self, unit: UnitId, area: Circle) -> Vec<Mark> {
        let mut squads = self.grounded_in(Circle { radius: area.radius - 1e-3, ..area });
        squads.dedup_by_key(|(other, _)| *other);
        let squads =
            squads.into_iter().filter(|(other, _)| *other != unit).map(|(other, model)| Mark::Model(other, model));
        squads.chain(self.pieces_in(area).map(Mark::Scenery)).collect()
    }

    pub(super) fn spread(&self, unit: UnitId, at: Point) -> Circle {
        Circle::new(at, self.profile(unit).body().map_or(0.0, |body| body.spread.0))
    }
}

impl Resolver<'_> {
    pub(super) fn wound_behemoth(&mut self, unit: UnitId, aimed: Aimed, damage: u8) {
        let (Some(before), Some(body)) = (self.game.zones_of(unit), self.game.profile(unit).body().cloned()) else {
            return;
        };
        let zone = match aimed {
            Aimed::Chosen(zone) => zone,
            Aimed::Random => {
                Some(Part::ALL[usize::from(self.d3s(Some(unit), "for the zone: hull, legs or weapons", 1)) - 1])
            }
        };
        let after = body.wounded(before, zone, damage);
        for zone in Part::ALL.into_iter().filter(|part| before[*part as usize] != after[*part as usize]) {
            let [had, left] = [before, after].map(|zones| zones[zone as usize]);
            self.emit(Event::ZoneDamaged { unit, zone, left });
            for _ in body.zone(zone).thresholds_crossed(had)..body.zone(zone).thresholds_crossed(left) {
                let effect = format!("its {} crippled", ["hull is", "legs are", "weapons are"][zone as usize]);
                self.emit(Event::CriticalDamage { unit, effect: effect.into() });
            }
        }
        self.leave_with(unit, 0, if is_finished(after) { 0 } else { after.into_iter().fold(0, u8::saturating_add) });
    }

    /// House rule: distances are from the edge of its Spread, and the wreck is half as wide as that.
    pub(super) fn topple(&mut self, unit: UnitId, base: Circle) {
        let roll = self.roll(Some(unit), "as it falls: a 1 blows it apart", 1, None)[0];
        let spread = self.game.spread(unit, base.centre);
        let within = |inches: u8| Circle { radius: spread.radius + f64::from(inches), ..spread };
        if roll == 1 {
            let area = within(self.roll(Some(unit), "for how far the blast reaches", 1, None)[0]);
            self.emit(Event::Burst { at: area.centre, radius: Inches(area.radius) });
            let table = self.table();
            let caught = table.in_play().flat_map(|other| {
                table.bases(other).filter(|(_, base)| base.overlaps(area)).map(move |(model, _)| (other, model))
            });
            caught.collect::<Vec<_>>().into_iter().for_each(|(other, model)| self.wreck(other, model, Fate::Trapped));
            return self
                .game
                .pieces_in(area)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|piece| self.wear_down(piece, u8::MAX, 0));
        }
        self.blast("Falling behemoth", within(roll), roll);
        let scenery = Scenery {
            look: SceneryLook::Hulk,
            kind: Obstacle::Blocking,
            at: base.centre,
            shape: Outline::Round(Inches(base.radius.max(CORE))),
            height: Inches(1.5),
            turn: self.table().piece(unit).facing,
            rough: false,
            fabric: Fabric::default(),
        };
        self.emit(Event::SceneryAdded { scenery });
        self.clear_the_ground(None);
    }

    /// What a behemoth does to all that it has waded through and stopped among.
    pub(super) fn trample(&mut self, unit: UnitId, waded: Vec<usize>) {
        for piece in waded {
            let hits = self.d3s(Some(unit), "to wade through", 1);
            let wounds = self.pelt("Wading", Mark::Scenery(piece), hits, CRUSHING, |blow| blow);
            (wounds.telling..wounds.hits).for_each(|_| self.wound(unit, None, Aimed::Random, 1));
        }
        let area = self.game.spread(unit, self.table().piece(unit).at());
        for mark in self.game.underfoot(unit, area) {
            if self.table().piece(unit).alive() {
                let hits = self.d3s(Some(unit), "to trample", 1);
                self.pelt("Trampling", mark, hits, CRUSHING, |blow| Blow { pooled: true, ..blow });
            }
        }
    }

    pub(super) fn call_down(&mut self, caller: UnitId, at: Point) {
        let Ok(unit) = self.game.may_call_down(caller, at) else { return };
        let area = self.game.spread(unit, at);
        self.emit(Event::Burst { at, radius: Inches(area.radius) });
        for mark in self.game.underfoot(unit, area) {
            let hits = self.d3s(Some(unit), "for its landing", 2);
            self.pelt("Drop-harness", mark, hits, HARNESS_ENERGY, |blow| Blow { pooled: true, ..blow });
        }
        let facing = self.table().natural_facing(unit, at);
        let tracks = vec![Track { model: 0, points: vec![at, at] }];
        self.emit(Event::Moved { unit, gait: Gait::Dropped, tracks, facing, length: Inches(0.0), limit: None });
        self.mark(unit, Status::Activated);
        let dice = self.game.landing_dice(unit, Detail::Bare).count();
        let faces = self.roll(Some(unit), "to land unhurt", dice, Some(3));
        faces.into_iter().filter(|face| *face < 3).for_each(|_| self.wound(unit, None, Aimed::Random, 1));
        let table = self.table();
        let (board, radius) = (table.board(), table.miniature(unit).radius.0);
        let clear = spiral(at, 12.0)
            .find(|place| board.holds(Circle::new(*place, radius)) && self.game.has_footing(unit, *place));
        if let Some(to) = clear.filter(|to| *to != at && table.piece(unit).alive()) {
            self.give_way(unit, Track { model: 0, points: vec![at, to] });
        }
        self.clear_the_ground(Some(unit));
    }
}

/// Places at which a behemoth might be called down.
pub(super) fn drop_sites(from: Point) -> impl Iterator<Item = Point> {
    [HARNESS_RANGE.0, HARNESS_RANGE.0 - 1.5]
        .into_iter()
        .flat_map(move |far| Bearing::default().round(12).map(move |out| from + out * far))
}
