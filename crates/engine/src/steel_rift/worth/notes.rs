//! The rough figures of a unit that stay the same wherever it goes.

use super::life::Life;
use crate::environment::Tag;
use crate::figure::Detail::Bare;
use crate::game::{Character, Dossier, UnitId, Verb, chance_of};
use crate::steel_rift::{SteelRift, catalog::Trait};
use smallvec::SmallVec;

/// A Jump this long crosses most things that are in a walker's way.
const USEFUL_JUMP: f64 = 5.0;
/// In tons, what a die that an enemy must roll costs it on average.
const DIE: f64 = 1.2;
/// The Armor and Structure of a Medium HE-V.
const USUAL_POINTS: f64 = 14.0;
/// In inches. A gun with no limit to its range seldom sees further.
const FAR: f64 = 30.0;

pub struct Notes {
    pub(super) life: Life,
    pub(super) defence: u8,
    /// None if it cannot Move.
    pub(super) walk: Option<f64>,
    pub(super) longest_move: f64,
    /// Those that can still fire.
    pub(super) guns: SmallVec<[Gun; 4]>,
    pub(super) blast: Option<f64>,
    pub(super) blade: Option<Blade>,
}

pub(super) struct Gun {
    pub range: f64,
    pub dice: f64,
    pub ap: f64,
    pub light: bool,
    pub anti_air: bool,
}

/// A melee weapon, at the end of a Move.
#[derive(Clone, Copy)]
pub(super) struct Blade {
    pub dice: f64,
    pub ap: f64,
    pub size: i8,
    pub reach: f64,
    pub shove: Option<f64>,
}

pub fn dossier(game: &SteelRift, unit: UnitId) -> Dossier<Notes> {
    let loaded = || game.arms(unit).filter(|(index, _)| game.uses_left(unit, *index) != Some(0)).map(|(_, arm)| arm);
    let guns = loaded().filter(|weapon| weapon.is_gun()).map(|weapon| Gun {
        range: game.range(unit, weapon, Bare).0.value,
        dice: f64::from(weapon.damage) * game.bases_of(unit, weapon.carriers).count() as f64,
        ap: weapon.ap.into(),
        light: weapon.is(Trait::Light),
        anti_air: weapon.is(Trait::AntiAir),
    });
    let blade = game.melee_weapon(unit, &[]).map(|(_, weapon, melee)| Blade {
        dice: game.smash_pool(unit, Bare).map_or(0.0, |pool| pool.value) + f64::from(game.figures.smash_after_move),
        ap: weapon.ap.into(),
        size: melee.size,
        reach: melee.reach.0,
        shove: weapon.shove().map(|distance| distance.0),
    });
    let notes = Notes {
        life: Life::of(game, unit),
        defence: game.own_defence(unit, game.table.leader(unit), Bare).count(),
        walk: game.speed(unit, Verb::Move, Bare).map(|speed| speed.value),
        longest_move: game.longest_move(unit),
        guns: guns.collect(),
        blast: loaded().find_map(|weapon| weapon.blast()).map(|radius| radius.0),
        blade,
    };
    let shooting: f64 = notes.guns.iter().map(|gun| gun.dice * if gun.light { 0.5 } else { 1.0 } + 2.0 * gun.ap).sum();
    Dossier {
        worth: notes.life.worth,
        firepower: DIE * shooting.max(blade.map_or(0.0, |blade| 0.7 * blade.dice + blade.ap)),
        weapons: game.profile(unit).weapons.len(),
        fresh: game.is_fresh(unit),
        speed: notes.walk.unwrap_or(0.0),
        leaps: game.flies(unit) || game.speed(unit, Verb::Jump, Bare).is_some_and(|jump| jump.value >= USEFUL_JUMP),
        notes,
    }
}

pub fn character(game: &SteelRift, unit: UnitId, notes: &Notes) -> Character {
    let dice = |rate: fn(&Gun) -> f64| notes.guns.iter().map(|gun| gun.dice * rate(gun)).sum::<f64>();
    let blade = notes.blade.map_or(0.0, |blade| blade.dice);
    let all = (dice(|_| 1.0) + blade).max(1.0);
    Character {
        toughness: notes.life.points / USUAL_POINTS,
        defence: chance_of(notes.defence),
        range: dice(|gun| gun.range.min(FAR)) / all,
        brawling: blade / all,
        anti_air: dice(|gun| u8::from(gun.anti_air).into()) / all,
        infantry: game.table.miniature(unit).tags.contains(&Tag::Infantry),
        auxiliary: !game.profile(unit).is_hev(),
    }
}
