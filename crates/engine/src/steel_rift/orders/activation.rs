//! What a unit may still do in its activation.

use crate::environment::Equipment;
use crate::figure::{Detail, figure_of};
use crate::game::{Offer, Refusal, Ruleset, Status, UnitId, Verb};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::{Ability, Job};
use crate::steel_rift::stats::Critical;

const ORDERS: usize = 2;

/// As a unit's buttons list them.
const REPERTOIRE: [Verb; 21] = {
    use Verb::*;
    [
        Muster, Strike, Move, Jump, Engage, LockOn, Smash, Boost, Hunker, Plow, Dash, DigIn, Sweep, LayMine, ShiftMine,
        Screen, Guide, Command, Repair, Reload, Vent,
    ]
};

/// What can come after a unit's last order.
const FOLLOW_UPS: [Verb; 9] = {
    use Verb::*;
    [Engage, Smash, Sweep, LayMine, Screen, Guide, Command, Repair, Reload]
};

/// The order that a variant of one counts as.
pub(crate) fn counts_as(verb: Verb) -> Verb {
    match verb {
        Verb::Boost | Verb::Hunker => Verb::Move,
        Verb::Sweep => Verb::Engage,
        other => other,
    }
}

impl SteelRift {
    /// Whether Stagger holds back a unit's present or coming activation.
    pub(crate) fn stumbles(&self, unit: UnitId) -> bool {
        self.activation_of(unit).map_or(self.table.piece(unit).has(Status::Stagger), |activation| activation.staggered)
    }

    pub(crate) fn orders_remaining(&self, unit: UnitId) -> usize {
        let activation = self.activation_of(unit);
        let overdrive = activation.map_or(self.table.piece(unit).has(Status::Activated), |now| now.overdrive);
        let hampered =
            overdrive || self.stumbles(unit) || self.suffers(unit, Critical::Crippled) || self.is_off_table(unit);
        (if hampered { 1 } else { ORDERS }).saturating_sub(activation.map_or(0, |now| now.paid))
    }

    /// The orders of its present activation.
    pub(crate) fn taken(&self, unit: UnitId) -> &[Verb] {
        self.activation_of(unit).map_or(&[], |now| &now.taken)
    }

    /// A unit's kinds of order. An HE-V shows Jump even where it cannot, so that a player can learn why.
    pub(crate) fn repertoire(&self, unit: UnitId) -> Vec<Verb> {
        let shown =
            |verb: &Verb| (*verb == Verb::Jump && self.profile(unit).is_hev()) || self.lacks(unit, *verb).is_none();
        REPERTOIRE.into_iter().chain([Verb::Done]).filter(shown).collect()
    }

    /// Why a kind of order is not for a unit at all.
    fn lacks(&self, unit: UnitId, verb: Verb) -> Option<&'static str> {
        let unless = |able: bool| (!able).then_some("does not have that order");
        let travels = || self.speed(unit, verb, Detail::Bare).is_some();
        match verb {
            Verb::Done if self.activation_of(unit).is_some() => None,
            Verb::Muster => unless(self.table.carrier(unit).is_some()),
            _ if self.table.carrier(unit).is_some() => Some("is still aboard, and must Muster first"),
            Verb::Strike => unless(self.is_off_table(unit) && !self.profile(unit).weapons.is_empty()),
            Verb::LayMine if self.is_off_table(unit) => unless(self.barrage(unit).is_some()),
            _ if !self.table.piece(unit).deployed => Some("is not on the table"),
            Verb::Jump | Verb::Smash if self.flies(unit) => Some("is in the air"),
            Verb::Jump => (!travels()).then_some("has no Jump Jets, and cannot jump without them in this gravity"),
            Verb::Move => (!travels()).then_some("cannot move"),
            Verb::Boost | Verb::Hunker | Verb::Dash => unless(travels()),
            Verb::Plow => unless(self.has(unit, Ability::Plows) && travels()),
            Verb::Smash => unless(self.profile(unit).is_hev() || self.arms(unit).any(|(_, weapon)| !weapon.is_gun())),
            Verb::DigIn => unless(self.has(unit, Ability::Infantry)),
            Verb::Sweep => unless(self.has(unit, Ability::ShootsMines)),
            Verb::ShiftMine => unless(self.mine_director(unit).is_some()),
            Verb::Vent => unless(self.find(unit, figure_of!(Ability::Vents)).is_some()),
            Verb::Engage | Verb::LockOn | Verb::Done => None,
            _ => unless(self.task(unit, verb).is_some()),
        }
    }

    /// Whether a unit that is free to act may be given a kind of order.
    pub(crate) fn able_to(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        if let Some(reason) = self.lacks(unit, verb) {
            if verb == Verb::Jump && self.has(unit, Ability::Jets) {
                self.table.allows(Equipment::JumpJets)?;
            }
            return Err(Refusal::Unit(unit, reason));
        }
        match verb {
            Verb::Done => Ok(()),
            Verb::LockOn => self.table.allows(Equipment::LockOn).and_then(|()| self.has_order_for(unit, verb)),
            Verb::Strike | Verb::LayMine
                if self.is_off_table(unit) && self.table.allows(Equipment::Designators).is_err() =>
            {
                self.table.allows(Equipment::Designators)
            }

            Verb::LayMine if self.is_off_table(unit) => self.may_lay_barrage(unit),
            _ if self.order_uses_left(unit, verb) == Some(0) => Err(Refusal::Unit(unit, "has no uses of that left")),
            Verb::Vent if self.table.piece(unit).has(Status::Redline) => Ok(()),
            Verb::Vent => Err(Refusal::Unit(unit, "is not Redlined")),
            Verb::ShiftMine => self.may_shift_mine(unit),
            _ if Job::of(verb).is_some() => self.task_timing(unit, verb).map(drop),
            _ => self.has_order_for(unit, verb),
        }
    }

    pub(crate) fn has_order_for(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let kind = counts_as(verb);
        let repeats = self.taken(unit).iter().filter(|taken| counts_as(**taken) == kind).count();
        let again = (kind == Verb::Move && self.has(unit, Ability::Infantry))
            || (kind == Verb::Smash && self.smashes_again(unit));
        match self.activation_of(unit).and_then(|now| now.owed) {
            Some(owed) if owed != kind => Err(Refusal::Owed(owed)),
            _ if repeats > usize::from(again) => Err(Refusal::Repeated(kind)),
            _ if kind == Verb::Move && self.stumbles(unit) => Err(Refusal::Unit(unit, "is Staggered, and cannot Move")),
            _ if self.orders_remaining(unit) == 0 && !self.comes_free(unit, verb) => {
                Err(Refusal::Unit(unit, "has no orders left"))
            }
            _ => Ok(()),
        }
    }

    fn smashes_again(&self, unit: UnitId) -> bool {
        self.taken(unit).last() == Some(&Verb::Smash) && self.has(unit, Ability::SecondSmash)
    }

    pub(crate) fn comes_free(&self, unit: UnitId, verb: Verb) -> bool {
        let dashed = self.taken(unit).last() == Some(&Verb::Dash);
        match counts_as(verb) {
            Verb::Engage => dashed,
            Verb::Smash => dashed || self.smashes_again(unit),
            _ => false,
        }
    }

    fn follow_ups(&self, unit: UnitId) -> impl Iterator<Item = Verb> {
        FOLLOW_UPS.into_iter().filter(move |verb| self.able_to(unit, *verb).is_ok())
    }

    /// Whether the active unit has no kind of order left.
    pub(crate) fn is_spent(&self, unit: UnitId) -> bool {
        !self.table.piece(unit).alive() || (self.orders_remaining(unit) == 0 && self.follow_ups(unit).next().is_none())
    }

    /// Whether it has no order left that there is anything to pick for. This costs more to ask.
    pub(crate) fn is_finished(&self, unit: UnitId) -> bool {
        self.is_spent(unit)
            || (self.orders_remaining(unit) == 0
                && !self.follow_ups(unit).any(|verb| self.can_complete(Offer { unit, verb })))
    }
}
