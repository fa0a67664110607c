//! Setting a Steel Rift attack up.

use super::duel::{ATTACKER, Duel, TARGET, TARGET_AT, WALL};
use super::situation::{Approach, Arc, Cover, Situation};
use crate::failure::Failure;
use farside_engine::files::{Options, Problem, firing_range};
use farside_engine::game::{Action, Aim, Attack, Berth, BySide, Recruits, Ruling, Side, Status, UnitId, Verb};
use farside_engine::geometry::{Bearing, Point};
use farside_engine::id::Id;
use farside_engine::steel_rift::{Catalog, Class, Design, Hev, Recruit, Weapon, catalog::Trait};

const SPOTTER: UnitId = UnitId(2);

/// Within the shortest gun's range, and outside most blasts.
const USUAL_RANGE: f64 = 4.0;
const SPOTTER_BEHIND: f64 = 8.0;

impl Situation {
    pub fn stage_steel_rift(
        &self,
        attacker: Recruit,
        target: Recruit,
        catalog: &Catalog,
        options: &Options,
    ) -> Result<Duel, Failure> {
        let (verb, mut attack) = self.attack(&attacker)?;
        let range = self.range.unwrap_or(if verb == Verb::Smash { 0.0 } else { USUAL_RANGE });
        if target.miniature.opening.berth == Berth::OffTable {
            return Err(Problem::new(&target.miniature.kind, "it is off the table, and cannot be attacked").into());
        } else if self.cover == Cover::Blocked && range < 2.0 * WALL {
            return Err(Failure::Call(format!("--cover blocked needs a --range of {} or more", 2.0 * WALL)));
        }
        let (centre, radius) = (TARGET_AT, target.miniature.radius.0);
        let stand = centre + Point::new(0.0, radius + range + attacker.miniature.radius.0);
        let mut duel =
            Duel::on(firing_range(BySide::both(&[]), catalog, &self.scenery(centre, radius), options)?, verb, self);
        duel.add(Side::Second, Recruits::SteelRift(vec![target]), centre)?;
        duel.add(Side::First, Recruits::SteelRift(vec![attacker]), stand)?;
        if verb != Verb::Strike {
            duel.surround(centre, stand);
        }
        if self.spotted || verb == Verb::Strike {
            let upgrades = vec![Id::new("target-designator")];
            let spotter = Design::Hev(Hev { name: "a friend".into(), class: Class::Light, upgrades, ..Hev::default() });
            for recruit in catalog.appraise(&spotter).recruits {
                duel.add(Side::First, Recruits::SteelRift(vec![recruit]), stand + Point::new(0.0, SPOTTER_BEHIND))?;
            }
            duel.give("--spotted", Ruling::Mark { unit: SPOTTER, status: Status::Designating, on: true })?;
            attack.spotter = Some(SPOTTER);
        }
        self.prepare(&mut duel)?;
        duel.action.aim = Aim::Target(attack);
        Ok(duel)
    }

    fn attack(&self, attacker: &Recruit) -> Result<(Verb, Attack), Problem> {
        let (kind, weapons) = (&attacker.miniature.kind, &attacker.profile.weapons);
        let verb = match attacker.miniature.opening.berth {
            _ if self.smash => Verb::Smash,
            Berth::OffTable if weapons.is_empty() => return Err(Problem::new(kind, "it makes no attack of its own")),
            Berth::OffTable => Verb::Strike,
            _ if weapons.iter().any(Weapon::is_gun) => Verb::Engage,
            _ => return Err(Problem::new(kind, "it has no guns; list some, as in heavy:autocannon, or add --smash")),
        };
        if self.spotted && verb == Verb::Engage && !weapons.iter().any(|weapon| weapon.is(Trait::Smart)) {
            return Err(Problem::new("--spotted", "only Smart weapons use a spotter, and the attacker has none"));
        }
        let usable = || weapons.iter().enumerate().filter(|(_, weapon)| weapon.is_gun() != self.smash);
        let split = self.held(verb, usable().map(|(index, weapon)| (index, &weapon.id)).collect())?;
        Ok((verb, Attack { split, ..Attack::on(TARGET) }))
    }

    fn scenery(&self, Point { x, y }: Point, radius: f64) -> String {
        match self.cover {
            Cover::Open => String::new(),
            Cover::Covered => format!("(look: Boulders, kind: Covering, at: ({x}, {y}), shape: Round(12), height: 1)"),
            Cover::Blocked => {
                let y = y + radius + WALL;
                format!("(look: Rock, kind: Blocking, at: ({x}, {y}), shape: Oblong(30, {WALL}), height: {WALL})")
            }
        }
    }

    /// The target's state, and the order that comes before the attack.
    fn prepare(&self, duel: &mut Duel) -> Result<(), Failure> {
        let facing = Bearing::default().turned(f64::from(self.arc.unwrap_or(Arc::Front) as u8));
        duel.give("--arc", Ruling::Face { unit: TARGET, facing })?;
        let marks =
            [(self.staggered, Status::Stagger), (self.hunkered, Status::Hunkered), (self.dug_in, Status::DugIn)];
        for (_, status) in marks.into_iter().filter(|(on, _)| *on) {
            duel.give(status, Ruling::Mark { unit: TARGET, status, on: true })?;
        }
        duel.weather(self)?;
        if self.lock_on {
            duel.give("--lock-on", Action::against(ATTACKER, Verb::LockOn, TARGET))?;
        }
        if let Some(approach) = self.after {
            let table = duel.game.table();
            let posts = table.bases(ATTACKER).skip(1).map(|(model, base)| (model, base.centre)).collect();
            let aim = Aim::Place { to: table.piece(ATTACKER).at(), facing: None, posts };
            let verb = if approach == Approach::Jump { Verb::Jump } else { Verb::Move };
            duel.give("--after", Action { unit: ATTACKER, verb, aim })?;
        }
        Ok(())
    }
}
