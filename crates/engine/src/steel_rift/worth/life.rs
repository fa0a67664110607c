//! What a unit is worth alive, and what wounds take from that.

use crate::game::{Scoring, UnitId, chance_of, chance_to_fall};
use crate::steel_rift::{SteelRift, attack::Condition, attack::Hit, catalog::Trait};

/// As multiples of a unit's tons: the worth that goes with its last point, and the worth that wears away before that.
const KILL_SHARE: f64 = 0.5;
const WEAR_SHARE: f64 = 1.2;
/// Where only a kill scores, more of the same worth goes with the last point.
const KILL_SHARE_IN_ATTRITION: f64 = 0.8;
/// For each die that a unit's Limited weapons can still make an enemy roll.
const AMMUNITION: f64 = 0.65;
/// A point of AP is worth more than a point that Armor would have taken.
const PIERCING: f64 = 1.3;
/// A side with nothing left has lost, whatever the score.
const LAST_STAND: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Life {
    pub points: f64,
    pub point_worth: f64,
    pub worth: f64,
}

impl Life {
    pub fn of(game: &SteelRift, unit: UnitId) -> Self {
        let (table, piece) = (&game.table, game.table.piece(unit));
        let models = piece.standing().count().max(1) as f64;
        let each = (table.cost(unit).max(models) + ammunition(game, unit)) / models;
        let points = f64::from(Condition::of(piece).points()).max(1.0);
        let figurines = &table.miniature(unit).figurines;
        let full = piece.standing().map(|(model, _)| f64::from(figurines[model].full.total())).sum::<f64>() / models;
        // A squadron dies a model at a time, so its worth wears away evenly.
        let kill_share = match table.stage.mission.scoring {
            _ if models > 1.0 => 0.0,
            Scoring::Attrition => KILL_SHARE_IN_ATTRITION,
            _ => KILL_SHARE,
        };
        let cargo: f64 = table.passengers(unit).map(|passenger| Self::of(game, passenger).worth).sum();
        let point_worth = (WEAR_SHARE + KILL_SHARE - kill_share) * each / full.max(1.0)
            + if models > 1.0 { cargo / points } else { 0.0 };
        let alone = piece.deployed && table.friends(unit).all(|friend| friend == unit) && table.round > 0;
        let at_the_last = kill_share * each + if models > 1.0 { 0.0 } else { cargo };
        let worth = points * point_worth + at_the_last + if alone { LAST_STAND } else { 0.0 };
        Self { points, point_worth, worth }
    }

    /// The rough chance that attacks with that mean damage finish it.
    pub fn peril(self, mean: f64) -> f64 {
        chance_to_fall(mean / self.points)
    }

    /// What losing about that many points costs it.
    pub fn loss(self, mean: f64) -> f64 {
        let peril = self.peril(mean);
        peril * self.worth + (1.0 - peril) * mean.min(self.points) * self.point_worth
    }
}

fn ammunition(game: &SteelRift, unit: UnitId) -> f64 {
    let rounds_to_come = (game.table.stage.mission.rounds + 1).saturating_sub(game.table.round);
    let uses = |index| game.uses_left(unit, index).map_or(0.0, |uses| f64::from(uses.min(rounds_to_come)));
    (0..game.profile(unit).weapons.len()).map(|index| uses(index) * salvo(game, unit, index)).sum()
}

/// What one use of a Limited weapon is worth while it is still in the rack.
pub fn salvo(game: &SteelRift, unit: UnitId, index: usize) -> f64 {
    let weapon = &game.profile(unit).weapons[index];
    let carriers = game.bases_of(unit, weapon.carriers).count() as f64;
    AMMUNITION * f64::from(weapon.damage) * carriers * if weapon.is(Trait::Light) { 0.5 } else { 1.0 }
}

/// The mean points that a hit takes from a unit, and the chance that it takes any.
pub fn bite(game: &SteelRift, target: UnitId, hit: &Hit) -> (f64, f64) {
    let whole = hit.carries_over || game.profile(target).is_hev();
    let most = if whole {
        f64::INFINITY
    } else {
        f64::from(game.table.miniature(target).figurines[hit.first_victim()].full.total())
    };
    let shielded = hit.shield_on.filter(|_| game.table.piece(target).models[hit.first_victim()].health.armor > 0);
    let through = 1.0 - shielded.map_or(0.0, chance_of);
    let outcomes =
        hit.defence_test().chances().into_iter().zip(0..=u8::MAX).map(|(chance, evaded)| (chance, hit.damage(evaded)));
    outcomes.filter(|(_, damage)| *damage > 0).fold((0.0, 0.0), |(mean, any), (chance, damage)| {
        (mean + chance * (through * f64::from(damage) + PIERCING * f64::from(hit.ap)).min(most), any + chance)
    })
}
