//! Rolls an order's shots for real, then turns, shoves and Staggers whatever survives.

use super::Shot;
use super::damage::{Change, Condition, Witness};
use crate::dice::{Luck, Test};
use crate::figure::Detail;
use crate::game::{Event, Family, Fate, Gait, Referee, Status, Token, Track, Travel, Twist, UnitId, Verb};
use crate::geometry::{Bearing, Point};
use crate::steel_rift::movement::Push;
use crate::steel_rift::profile::Profile;
use crate::steel_rift::resolver::Resolver;
use crate::steel_rift::stats::Critical;

/// Rolls a unit's dice into the log, and turns what befalls it into events.
pub(crate) struct Victim<'r, 'g> {
    resolver: &'r mut Resolver<'g>,
    unit: UnitId,
}

impl Luck for Victim<'_, '_> {
    fn test(&mut self, test: Test) -> u8 {
        self.resolver.roll_test(self.unit, test)
    }

    fn graded(&mut self, test: Test, higher: u8) -> (u8, u8) {
        crate::game::Roller(self.resolver, Some(self.unit)).graded(test, higher)
    }

    fn d6(&mut self, purpose: &'static str) -> u8 {
        self.resolver.roll(Some(self.unit), purpose, 1, None)[0]
    }
}

impl Witness for Victim<'_, '_> {
    fn see(&mut self, change: Change) {
        let (resolver, unit) = (&mut *self.resolver, self.unit);
        let (model, lost, left) = match (change, resolver.game.redline_relief(unit)) {
            (Change::Wounded { model, lost, left }, _) => (model, lost, left),
            (Change::Shrugged, Some((_, rule))) => {
                let rule = resolver.table().stage.rules[rule].id.clone();
                return resolver.because_of(&rule, |referee| referee.emit(Event::Shrugged { unit }));
            }
            _ => return resolver.mark(unit, Status::Redline),
        };
        let spared = Critical::ALL.map(|critical| !resolver.game.suffers(unit, critical));
        resolver.emit(Event::Damaged { unit, model, lost, left });
        if left.structure == 0 {
            return resolver.destroy(unit, model, Fate::Wrecked);
        }
        for critical in Critical::ALL {
            if spared[critical as usize] && resolver.game.suffers(unit, critical) {
                resolver.emit(Event::CriticalDamage { unit, effect: critical.effect().into() });
            }
        }
    }
}

impl Resolver<'_> {
    pub fn afflict<T>(&mut self, unit: UnitId, rule: impl FnOnce(&mut Condition, &Profile, &mut Victim) -> T) -> T {
        let (roster, mut condition) = (self.game.roster.clone(), self.game.condition(unit));
        rule(&mut condition, &roster[unit.0], &mut Victim { resolver: self, unit })
    }

    /// Announces and rolls one shot. `so_far` is what the order has left to be done to its target, which this adds to.
    pub fn roll_shot(
        &mut self,
        attacker: Option<UnitId>,
        weapon: &str,
        family: Option<Family>,
        shot: &Shot,
        so_far: Option<Condition>,
    ) -> Condition {
        let (target, piece) = (shot.target, self.table().piece(shot.target));
        let mut condition = so_far.map_or_else(|| self.game.condition(target), |so_far| so_far.brought_up_to(piece));
        if condition.victim(&shot.hit).is_some() {
            let (pool, defence) = (shot.pool.clone(), shot.defence.clone());
            let from = shot.from.filter(|_| attacker.is_none_or(|unit| self.game.is_off_table(unit)));
            self.emit(Event::Attacked {
                attacker,
                from,
                target,
                weapon: weapon.into(),
                family,
                pool,
                defence,
                range: shot.range.clone(),
            });
            self.afflict(target, |_, profile, luck| condition.defend(profile, &shot.hit, luck));
        }
        condition
    }

    fn roll_blast(&mut self, name: &str, bystanders: &[Shot]) {
        for bystander in bystanders {
            self.roll_shot(None, &format!("{name} blast"), None, bystander, None);
        }
    }

    pub fn detonate(&mut self, mine: Token, target: UnitId) {
        let shot = self.game.mine_shot(&mine, target, Detail::Explained);
        let bystanders = self.game.bystanders(&shot, Detail::Explained);
        self.roll_shot(None, "Mine", Some(Family::Mine), &shot, None);
        self.roll_blast("Mine", &bystanders);
        self.emit(Event::TokenRemoved { token: mine });
    }

    /// A mine that goes off by itself has no target, so every unit near it is a bystander.
    pub fn blow_up(&mut self, mine: Token) {
        self.emit(Event::MineAnswered { mine, fired: true });
        self.roll_blast("Mine", &self.game.caught_by_mine(&mine, Detail::Explained));
        self.emit(Event::TokenRemoved { token: mine });
    }

    /// Fires at a mine, one gun at a time, until it is destroyed.
    pub fn sweep(&mut self, unit: UnitId, at: Point) {
        let Ok(sweep) = self.game.sweep(unit, at, Detail::Explained) else { return };
        for (index, pool) in sweep.shots {
            let weapon = &self.game.profile(unit).weapons[index];
            let (test, least) = self.game.mine_test(weapon, &pool);
            self.emit(Event::MineAttacked {
                unit,
                mine: sweep.mine,
                weapon: weapon.name.clone(),
                family: weapon.family,
                pool,
            });
            let faces = self.roll(Some(unit), test.purpose, test.dice, Some(test.need));
            if faces.into_iter().filter(|face| !test.passes(*face)).count() >= least {
                return self.emit(Event::TokenRemoved { token: sweep.mine });
            }
        }
    }

    pub fn strike(&mut self, unit: UnitId, verb: Verb, shots: &[Shot], twist: Twist) {
        let roster = self.game.roster.clone();
        let blasts: Vec<Vec<Shot>> = shots.iter().map(|shot| self.game.bystanders(shot, Detail::Explained)).collect();
        // For each target: where it is first shot from, and how it stands before the first shot and after the latest.
        let mut aftermath: Vec<(UnitId, Point, Condition, Condition)> = Vec::new();
        for (shot, bystanders) in shots.iter().zip(&blasts) {
            let weapon = shot.weapon.map(|index| &roster[unit.0].weapons[index]);
            let (name, family) = weapon.map_or(("Smash", Family::Fist), |weapon| (&weapon.name, weapon.family));
            self.spend_markers(unit, verb, shot);
            let place = aftermath.iter().position(|(target, ..)| *target == shot.target).unwrap_or_else(|| {
                let before = self.game.condition(shot.target);
                aftermath.push((shot.target, shot.from.unwrap_or_default(), before, before));
                aftermath.len() - 1
            });
            aftermath[place].3 = self.roll_shot(Some(unit), name, Some(family), shot, Some(aftermath[place].3));
            self.roll_blast(name, bystanders);
        }
        for (target, from, before, after) in aftermath {
            let pierced =
                before.health.iter().zip(after.health).any(|(before, after)| after.structure < before.structure);
            if let Some((name, shot)) =
                self.game.backlash(target, unit, Detail::Explained).filter(|_| pierced && verb == Verb::Smash)
            {
                let name = name.to_owned();
                self.roll_shot(None, &name, None, &shot, None);
            }
            self.follow_through(unit, target, from, after.brought_up_to(self.table().piece(target)), twist);
        }
    }

    fn spend_markers(&mut self, unit: UnitId, verb: Verb, shot: &Shot) {
        if let Some(weapon) = shot.weapon {
            self.emit(Event::WeaponUsed { unit, weapon });
        }
        if let Some(spotter) = shot.spotter.filter(|spotter| self.table().piece(*spotter).has(Status::Designating)) {
            self.emit(Event::Spotted { unit, spotter });
            self.unmark(spotter, Status::Designating);
        }
        if verb != Verb::Strike {
            self.unmark(shot.target, Status::Stagger);
        }
        match (verb, self.game.guidance(unit, shot.target)) {
            (Verb::Smash, _) => self.unmark(shot.target, Status::Hunkered),
            (Verb::Engage, Some(link)) => self.emit(Event::Unlinked { link }),
            _ => {}
        }
    }

    fn follow_through(&mut self, unit: UnitId, target: UnitId, from: Point, after: Condition, twist: Twist) {
        if !after.alive() {
            return;
        }
        (0..after.twists).for_each(|_| self.twist(from, target, twist));
        if let Some((model, inches)) = after.push() {
            let push = self.game.shove(from, target, model, inches);
            let (gait, spared) = if inches < 0.0 { (Gait::Dragged, Some(unit)) } else { (Gait::Shoved, None) };
            self.carry(target, push, gait, spared);
        }
        if after.staggered {
            self.mark(target, Status::Stagger);
        }
        if after.tethered {
            self.tether(unit, target);
        }
    }

    pub fn twist(&mut self, from: Point, target: UnitId, twist: Twist) {
        let (piece, turn) = (self.table().piece(target), f64::from(self.game.figures.kinetic_turn));
        let attacker_on_right = piece.facing.turn_to(Bearing::between(piece.at(), from)) > 0.0;
        let clockwise = twist == Twist::Right || (twist == Twist::Away && !attacker_on_right);
        let facing = piece.facing.turned(if clockwise { turn } else { -turn });
        self.emit(Event::Turned { unit: target, facing });
    }

    /// `spared` is a unit that is not hurt by being crashed into.
    pub fn carry(&mut self, unit: UnitId, push: Push, gait: Gait, spared: Option<UnitId>) {
        let (from, facing) = (self.table().base(unit, push.model).centre, self.table().piece(unit).facing);
        let tracks = vec![Track { model: push.model, points: vec![from, push.end] }];
        let (stage, length) = (self.table().stage.clone(), from.distance(push.end));
        let (Travel { tracks, .. }, tolls) =
            self.cross(&stage, unit, &Travel { gait, tracks, length, facing: None, fatal: push.fatal });
        self.pushes_under_way += 1;
        self.unmark(unit, Status::Hunkered);
        self.emit(Event::Moved { unit, gait, tracks, facing, length, limit: None });
        if let Some(with) = push.crash {
            self.emit(Event::Collided { unit, with: with.map(|(other, _)| other) });
            for (hurt, model) in
                [(unit, push.model)].into_iter().chain(with.filter(|(other, _)| Some(*other) != spared))
            {
                self.afflict(hurt, |condition, profile, luck| condition.crash(profile, model, luck));
            }
        }
        self.pay(unit, tolls);
        self.come_to_rest(unit);
        self.pushes_under_way -= 1;
    }
}
