//! The rough figures of a squad that stay the same wherever another goes. They are this world's, not its card's.

use super::{dp_to_destroy, errands, value};
use crate::dropzone::Dropzone;
use crate::dropzone::profile::{Special, Trait, Weapon};
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail::Bare, figure_of};
use crate::game::{Character, Dossier, UnitId, Verb};
use smallvec::SmallVec;

/// The share of its own cost that a fighting squad takes from the enemy in an activation.
const YIELD: f64 = 0.25;
/// The DP of a middling squad, and the most Armour that any has.
const USUAL_DP: f64 = 6.0;
const MOST_ARMOUR: f64 = 15.0;
/// In inches. A gun with no limit to its range seldom sees further.
const FAR: f64 = 36.0;

pub struct Notes {
    pub(super) dp: f64,
    pub(super) per_dp: f64,
    pub(super) hull: Hull,
    pub(super) guns: SmallVec<[Gun; 2]>,
    /// The squad that is on the table for it: itself, or its outermost transport.
    pub(super) bearer: UnitId,
    /// For each objective, if it is free to take one.
    pub(super) bids: SmallVec<[errands::Bid; 3]>,
}

#[derive(Clone, Copy)]
pub(super) struct Hull {
    pub armour: u8,
    pub evasion: u8,
    pub passive: Option<u8>,
    /// Of its leader.
    pub dp: u8,
    pub countered: bool,
    pub resilient: bool,
    pub infantry: bool,
}

pub(super) struct Gun {
    pub dice: f64,
    pub accuracy: Option<u8>,
    pub energy: u8,
    /// R(F) and R(C).
    pub ranges: [f64; 2],
    /// The furthest that it may move and still fire.
    pub stride: f64,
    pub anti_air: Option<u8>,
    /// It could fire on a passing aircraft now.
    pub on_watch: bool,
    pub close: bool,
    pub flame: bool,
    pub indirect: bool,
    pub area: bool,
    pub penetrative: bool,
}

impl Gun {
    fn of(game: &Dropzone, unit: UnitId, index: usize, weapon: &Weapon) -> Self {
        let (close, energy) = (weapon.is(Trait::CloseQuarters), game.energy(unit, weapon, Bare).count());
        let focus = weapon.find(figure_of!(Trait::Focus)).map_or(0, |more| more.saturating_mul(weapon.shots / 2));
        let dice: f64 = game.table.bases(unit).map(|(model, _)| f64::from(game.shots(unit, model, weapon))).sum();
        let harder =
            game.bonus(unit, Quantity::Accuracy, Occasion { weapon: Some(weapon.arm(energy)), distance: None });
        let range = |countered| if close { f64::INFINITY } else { game.range(unit, weapon, countered, Bare).value };
        Self {
            dice: if focus > 0 { dice / 2.0 } else { dice },
            accuracy: weapon.accuracy.filter(|_| !close).map(|need| (f64::from(need) + harder).clamp(0.0, 7.0) as u8),
            energy: energy.saturating_add(focus),
            ranges: [false, true].map(range),
            stride: weapon.move_and_fire.map_or(f64::INFINITY, f64::from),
            anti_air: weapon.anti_air(),
            on_watch: weapon.anti_air().is_some() && game.is_ready(unit, index, Verb::React).is_ok(),
            close,
            flame: weapon.is(Trait::Flame),
            indirect: weapon.is(Trait::Indirect),
            area: weapon.is(Trait::Area),
            penetrative: weapon.is(Trait::Penetrative),
        }
    }

    pub fn range(&self, target: Hull) -> f64 {
        self.ranges[usize::from(target.countered)]
    }
}

pub fn dossier(game: &Dropzone, unit: UnitId) -> Dossier<Notes> {
    let (table, profile, leader) = (&game.table, game.profile(unit), game.table.leader(unit));
    let (worth, dp, occasion) = (value(game, unit), dp_to_destroy(game, unit), Occasion::default());
    let weapons = profile.weapons.iter().enumerate().filter(|_| table.piece(unit).alive());
    let hull = Hull {
        armour: game.armour(unit, occasion, Bare).count(),
        evasion: game.evasion(unit, occasion, Bare).count(),
        passive: game.passive_save(unit, occasion),
        dp: game.dp(unit, leader),
        countered: profile.countermeasures.active,
        resilient: profile.has(Special::Resilient),
        infantry: profile.is_infantry(),
    };
    let guns = weapons.map(|(index, weapon)| Gun::of(game, unit, index, weapon)).collect();
    let fights = !profile.weapons.is_empty() && !profile.is_transport();
    Dossier {
        worth,
        firepower: if fights { YIELD * table.cost(unit) } else { 0.0 },
        weapons: profile.weapons.len(),
        fresh: game.is_fresh(unit),
        speed: game.speed(unit, Bare).value,
        leaps: profile.is_aircraft() || profile.is_infantry(),
        notes: Notes {
            dp,
            per_dp: worth / dp,
            hull,
            guns,
            bearer: table.bearer(unit, leader).0,
            bids: errands::bids(game, unit),
        },
    }
}

pub fn character(game: &Dropzone, unit: UnitId, notes: &Notes) -> Character {
    let guns = notes.guns.len().max(1) as f64;
    let mean = |rate: fn(&Gun) -> f64| notes.guns.iter().map(rate).sum::<f64>() / guns;
    Character {
        toughness: notes.dp / USUAL_DP,
        defence: (f64::from(notes.hull.armour) / MOST_ARMOUR).min(1.0),
        range: mean(|gun| if gun.close { 0.0 } else { gun.ranges[1].min(FAR) }),
        brawling: mean(|gun| u8::from(gun.close).into()),
        anti_air: mean(|gun| u8::from(gun.anti_air.is_some()).into()),
        infantry: notes.hull.infantry,
        auxiliary: game.profile(unit).is_transport(),
    }
}
