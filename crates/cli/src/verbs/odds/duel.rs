//! Setting an attack up, by the orders and rulings that a player could give.

use crate::failure::Failure;
use farside_engine::dice::Dice;
use farside_engine::environment::Harm;
use farside_engine::files::{Options, Problem, RANGE_SIZE, firing_range};
use farside_engine::game::{
    Action, Aim, Attack, Berth, BySide, Event, Game, Health, Lasting, Order, Record, Recruits, Ruling, Side, Status,
    UnitId, Verb,
};
use farside_engine::geometry::{Bearing, Point};
use farside_engine::id::Id;
use farside_engine::steel_rift::{Catalog, Class, Design, Hev, Recruit, Weapon, catalog::Trait};
use std::fmt::Display;

const TARGET: UnitId = UnitId(0);
const ATTACKER: UnitId = UnitId(1);
const SPOTTER: UnitId = UnitId(2);

/// The attacker stands due south of this.
const TARGET_AT: (f64, f64) = (RANGE_SIZE / 2.0, 12.0);
/// Within the shortest gun's range, and outside most blasts.
const USUAL_RANGE: f64 = 4.0;
const LONGEST_RANGE: f64 = 60.0;
const STEP_BACK: f64 = 5.0;
const SPOTTER_BEHIND: f64 = 8.0;
/// The thickness and height of the wall that makes a target Blocked.
const WALL: f64 = 0.2;
/// Keeps the leader the nearest of models that stand at one range.
const HAIR: f64 = 1e-9;

#[derive(clap::Args)]
pub struct Situation {
    /// Use only these of the attacker's weapons
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    weapons: Vec<String>,
    /// Inches between bases [default: 4, or 0 for a Smash]
    #[arg(long, value_name = "INCHES", value_parser = range)]
    range: Option<f64>,
    /// The target's arc that the attack comes from
    #[arg(long, default_value = "front")]
    arc: Arc,
    /// Covered: the target stands in Covering terrain. Blocked: it is behind a low wall
    #[arg(long, default_value = "open")]
    cover: Cover,
    /// The attacker takes Lock On first
    #[arg(long, conflicts_with = "smash")]
    lock_on: bool,
    /// Smart weapons fire through a spotter
    #[arg(long, conflicts_with = "smash")]
    spotted: bool,
    /// Smash, instead of Engaging
    #[arg(long)]
    smash: bool,
    /// The order that the Smash follows
    #[arg(long, value_name = "ORDER", requires = "smash")]
    after: Option<Approach>,
    /// The target is Staggered
    #[arg(long)]
    staggered: bool,
    /// The target has Hunkered down
    #[arg(long)]
    hunkered: bool,
    /// The target has Dug In
    #[arg(long)]
    dug_in: bool,
    /// The Armor and Structure that the target, or its nearest model, has lost
    #[arg(long, value_name = "A,S", value_parser = points_lost)]
    worn: Option<Health>,
    /// The Armor and Structure that the attacker has lost
    #[arg(long, value_name = "A,S", value_parser = points_lost)]
    attacker_worn: Option<Health>,
    /// Both units have ended an activation on this world, so that what lasts of it, such as cold, is on them
    #[arg(long)]
    exposed: bool,
    /// The round, for rules that hold only in some
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=50))]
    round: u8,
}

/// Each with the degrees that the target then faces.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Arc {
    Front = 180,
    Side = 90,
    Rear = 0,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Cover {
    Open,
    Covered,
    Blocked,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Approach {
    Move,
    Jump,
}

fn range(text: &str) -> Result<f64, String> {
    let inches = text.parse().ok().filter(|inches| (0.0..=LONGEST_RANGE).contains(inches));
    inches.ok_or_else(|| format!("give a number of inches from 0 to {LONGEST_RANGE}"))
}

fn points_lost(text: &str) -> Result<Health, &'static str> {
    match text.split_once([',', '/']).map(|(armor, structure)| (armor.trim().parse(), structure.trim().parse())) {
        Some((Ok(armor), Ok(structure))) => Ok(Health { armor, structure }),
        _ => Err("give the Armor lost and the Structure lost, such as 8,2"),
    }
}

/// A game in which an attack is the next thing to do.
pub struct Duel {
    pub game: Game,
    pub action: Action,
}

impl Situation {
    pub fn stage(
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
        let (centre, radius) = (Point::new(TARGET_AT.0, TARGET_AT.1), target.miniature.radius.0);
        let stand = centre + Point::new(0.0, radius + range + attacker.miniature.radius.0);
        let mut game = firing_range(BySide::both(&[]), catalog, &self.scenery(centre, radius), options)?;
        // Not `open`, which would set hazards loose on the two of them.
        game.apply(&Record { round: 0, rule: None, event: Event::RoundBegan { round: self.round } });
        let mut duel = Duel { game, action: Action::plain(ATTACKER, verb) };

        duel.add(Side::Second, target, centre)?;
        duel.add(Side::First, attacker, stand)?;
        if verb != Verb::Strike {
            duel.surround(centre, stand);
        }
        if self.spotted || verb == Verb::Strike {
            let upgrades = vec![Id::new("target-designator")];
            let spotter = Design::Hev(Hev { name: "a friend".into(), class: Class::Light, upgrades, ..Hev::default() });
            for recruit in catalog.appraise(&spotter).recruits {
                duel.add(Side::First, recruit, stand + Point::new(0.0, SPOTTER_BEHIND))?;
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
        let wanted: Vec<Id> = self.weapons.iter().map(|id| Id::new(id)).collect();
        if let Some(id) = wanted.iter().find(|id| usable().all(|(_, weapon)| weapon.id != **id)) {
            let ids: Vec<&str> = usable().map(|(_, weapon)| weapon.id.as_str()).collect();
            let has = if ids.is_empty() { "none".into() } else { ids.join(", ") };
            return Err(Problem::new("--weapons", format!("the attacker has no `{id}` to {verb} with; it has {has}")));
        }
        let held = usable().filter(|(_, weapon)| !wanted.is_empty() && !wanted.contains(&weapon.id));
        Ok((verb, Attack { split: held.map(|(index, _)| (index, None)).collect(), ..Attack::on(TARGET) }))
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
    fn prepare(&self, duel: &mut Duel) -> Result<(), Problem> {
        let facing = Bearing::default().turned(f64::from(self.arc as u8));
        duel.give("--arc", Ruling::Face { unit: TARGET, facing })?;
        let marks =
            [(self.staggered, Status::Stagger), (self.hunkered, Status::Hunkered), (self.dug_in, Status::DugIn)];
        for (_, status) in marks.into_iter().filter(|(on, _)| *on) {
            duel.give(status, Ruling::Mark { unit: TARGET, status, on: true })?;
        }
        duel.wear("--worn", TARGET, self.worn)?;
        duel.wear("--attacker-worn", ATTACKER, self.attacker_worn)?;
        if self.exposed {
            [TARGET, ATTACKER].into_iter().for_each(|unit| duel.expose(unit));
        }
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

impl Duel {
    /// `asker` is what to blame if it is refused.
    fn give(&mut self, asker: impl Display, order: impl Into<Order>) -> Result<(), Problem> {
        let given = self.game.resolve(&order.into(), &mut Dice::new(0, &[]));
        given.map(drop).map_err(|refusal| Problem::new(asker, refusal.explain(self.game.table())))
    }

    fn add(&mut self, side: Side, recruit: Recruit, at: Point) -> Result<(), Problem> {
        let kind = recruit.miniature.kind.clone();
        self.give(kind, Ruling::Add { side, recruits: Recruits::SteelRift(vec![recruit]), at })
    }

    /// Brings the rest of an attacking squadron up to its leader's range.
    fn surround(&mut self, centre: Point, leader: Point) {
        let (miniature, reach) = (self.game.table().miniature(ATTACKER), centre.distance(leader).0);
        let step = 2.02 * (miniature.radius.0 / reach).asin().to_degrees();
        let followers = 1..miniature.figurines.len();
        // They step back first, out of each other's way.
        for (model, out) in
            [STEP_BACK, HAIR].into_iter().flat_map(|out| followers.clone().map(move |model| (model, out)))
        {
            let turn = step * model.div_ceil(2) as f64 * if model % 2 == 0 { 1.0 } else { -1.0 };
            let to = centre + Bearing::between(centre, leader).turned(turn).direction() * (reach + out);
            // One that has no room there stays behind.
            let _ = self.give("", Ruling::Place { unit: ATTACKER, model: Some(model), to });
        }
    }

    fn expose(&mut self, unit: UnitId) {
        let table = self.game.table().clone();
        for (rule, effects, _) in table.exposures(unit, [table.stage.temperature_at(table.whereabouts(unit)); 2]) {
            if table.harms(unit, 0, rule, effects).contains(&&Harm::Afflict) {
                let event = Event::Afflicted { unit, lasting: Lasting::Rule };
                self.game.apply(&Record { round: table.round, rule: Some(rule.id.clone()), event });
            }
        }
    }

    fn wear(&mut self, option: &str, unit: UnitId, lost: Option<Health>) -> Result<(), Problem> {
        let (Some(lost), Health { armor, structure }) = (lost, self.game.table().piece(unit).models[0].health) else {
            return Ok(());
        };
        if lost.armor > armor || lost.structure >= structure {
            let name = self.game.table().name(unit);
            let cause = format!("that is more than {name} can lose: it has {armor} Armor and {structure} Structure");
            return Err(Problem::new(option, cause));
        }
        let health = Health { armor: armor - lost.armor, structure: structure - lost.structure };
        self.give(option, Ruling::SetHealth { unit, model: 0, health })
    }
}
