//! What a squad may still do with its two actions.

use crate::dropzone::Dropzone;
use crate::dropzone::behemoths::drop_sites;
use crate::dropzone::movement::Mover;
use crate::dropzone::profile::Special;
use crate::figure::{Detail, figure_of};
use crate::game::{Event, Needs, Question, Reach, Refusal, Status, UnitId, Verb};
use crate::geometry::{Circle, Inches, Point};

const ACTIONS: u8 = 2;
/// As a squad's buttons list them.
const REPERTOIRE: [Verb; 14] = {
    use Verb::*;
    [Deploy, Disembark, Move, Land, Hop, Leave, Shoot, Demolish, Embark, Search, Scan, Pass, Harness, Done]
};

/// A squad's two actions must differ in this.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sort {
    Moving,
    Shooting,
    /// It takes both.
    Task,
    Free,
}

impl Sort {
    pub fn of(verb: Verb) -> Self {
        use Verb::*;
        match verb {
            Deploy | Move | Land | Hop | Leave | Embark | Disembark => Self::Moving,
            Shoot | Demolish => Self::Shooting,
            Search | Scan | Harness => Self::Task,
            _ => Self::Free,
        }
    }

    pub fn actions(self) -> u8 {
        match self {
            Self::Moving | Self::Shooting => 1,
            Self::Task => ACTIONS,
            Self::Free => 0,
        }
    }
}

impl Dropzone {
    pub(crate) fn actions_left(&self, unit: UnitId) -> u8 {
        let deeds = self.deeds(unit);
        let staggered = deeds.began.map_or(self.table.piece(unit).has(Status::Stagger), |_| deeds.staggered);
        (ACTIONS - u8::from(staggered)).saturating_sub(deeds.actions)
    }

    /// Whether it only goes on with a move in which the squad has landed.
    pub(crate) fn flies_on(&self, unit: UnitId, verb: Verb) -> bool {
        self.deeds(unit).went == Some(Verb::Land) && matches!(verb, Verb::Move | Verb::Land)
    }

    pub(crate) fn verbs_for(&self, unit: UnitId) -> Vec<Verb> {
        match self.decision_due().map(|decision| decision.question) {
            None | Some(Question::CarryOn) => Vec::new(),
            Some(Question::Deploy) => vec![Verb::Deploy],
            Some(Question::AntiAir { .. }) => vec![Verb::React],
            Some(_) => REPERTOIRE.into_iter().filter(|verb| self.has_order(unit, *verb)).collect(),
        }
    }

    /// Whether a kind of order is for a squad at all, as it stands.
    fn has_order(&self, unit: UnitId, verb: Verb) -> bool {
        let (profile, table) = (self.profile(unit), &self.table);
        let (aboard, fast) = (table.carrier(unit).is_some(), profile.fast().is_some());
        let hidden = || table.prizes.iter().any(|prize| prize.hidden && !prize.gone);
        match verb {
            Verb::Done => true,
            _ if profile.lair().is_some() => verb == Verb::Deploy && !table.piece(unit).deployed,
            Verb::Disembark => aboard,
            Verb::Shoot => !profile.weapons.is_empty(),
            _ if aboard => false,
            Verb::Move => profile.speed.0 > 0.0,
            Verb::Land => profile.is_aircraft() && !fast,
            Verb::Hop => profile.find(figure_of!(Special::Hop)).is_some(),
            Verb::Leave => fast && table.piece(unit).deployed,
            Verb::Demolish => !profile.weapons.is_empty() && table.piece(unit).deployed,
            Verb::Embark => {
                let carries = |other: UnitId| {
                    other != unit && self.profile(other).is_transport() && self.in_one_group(unit, other)
                };
                profile.size.is_some() && !profile.is_aircraft() && table.in_play().any(carries)
            }
            Verb::Search => {
                self.can_hold(unit) && hidden() && (profile.is_infantry() || self.is_near_something_hidden(unit))
            }
            Verb::Scan => profile.is_transport() && !profile.is_aircraft() && hidden(),
            Verb::Pass => table.stage.mission.has_cargo() && self.held_by(unit).is_some(),
            Verb::Harness => profile.is_infantry() && self.waiting_in_harness(unit).is_some(),
            _ => false,
        }
    }

    pub(crate) fn has_action_for(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let (deeds, sort, left) = (self.deeds(unit), Sort::of(verb), self.actions_left(unit));
        Err(Refusal::Unit(
            unit,
            match sort {
                _ if self.flies_on(unit, verb) && (verb == Verb::Move || deeds.legs < 3) => return Ok(()),
                Sort::Moving if deeds.went.is_some() => "has moved",
                Sort::Shooting if deeds.has_shot => "has fired",
                Sort::Task if left < ACTIONS => "needs both of its actions for that",
                _ if left < sort.actions() => "has no actions left",
                Sort::Shooting if left == 1 && self.must_fly(unit) => "must fly with its one action",
                _ => return Ok(()),
            },
        ))
    }

    /// Whether a squad that is free to act may be given a kind of order.
    pub(crate) fn able_to(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let (piece, deeds, refuse) =
            (self.table.piece(unit), self.deeds(unit), |reason| Err(Refusal::Unit(unit, reason)));
        if !self.has_order(unit, verb) {
            return refuse("does not have that order");
        }
        self.has_action_for(unit, verb)?;
        match (verb, self.table.carrier(unit)) {
            (Verb::Done, _) if self.must_fly(unit) => refuse("is Fast, and must fly"),
            (Verb::Done | Verb::Deploy, _) => Ok(()),
            (Verb::Disembark, Some(carrier)) => self.opens_for(carrier, unit, false),
            (_, Some(_)) => refuse("is aboard, and must Disembark first"),
            (Verb::Embark, _) if deeds.has_fired_any() => refuse("has fired, and cannot embark in the same round"),
            (Verb::Move | Verb::Land | Verb::Hop, _) if deeds.held_to == Some(Inches(0.0)) && !self.must_fly(unit) => {
                refuse("has fired a weapon that forbids moving")
            }
            (Verb::Move | Verb::Land | Verb::Hop | Verb::Embark, _) => Ok(()),
            _ if !piece.deployed => refuse("must move on to the table first"),
            (Verb::Shoot | Verb::Demolish, _) if deeds.high => refuse("has flown high, and cannot shoot"),
            (Verb::Leave, _) if !self.may_leave(unit) => refuse("cannot reach the table's edge"),
            (Verb::Search, _) => self.search(unit, Detail::Bare).map(drop),
            (Verb::Scan, _) if piece.has(Status::Scanning) => refuse("is scanning already"),
            (Verb::Scan, _) if !self.is_near_something_hidden(unit) => {
                refuse("is not within 2 in of a hidden objective")
            }
            _ => Ok(()),
        }
    }

    /// House rule: a Fast aircraft with nowhere to end its move may always leave.
    fn may_leave(&self, unit: UnitId) -> bool {
        let (table, step) =
            (&self.table, self.table.piece(unit).facing.direction() * self.speed(unit, Detail::Bare).value);
        table.bases(unit).any(|(_, base)| !table.board().holds(Circle { centre: base.centre + step, ..base }))
            || Mover::new(self, unit, Verb::Move)
                .is_ok_and(|mover| mover.landmarks().into_iter().all(|place| mover.safe(place).is_none()))
    }

    pub(crate) fn legal_spots(&self, unit: UnitId, verb: Verb) -> impl Iterator<Item = Point> {
        let pieces = self.table.board().scenery().iter().map(|piece| piece.at).filter(move |at| {
            let piece = self
                .destructible_at(*at)
                .filter(|piece| verb == Verb::Demolish && self.building_of(unit) != Some(*piece));
            piece.is_some_and(|piece| Self::fires(&self.demolition(unit, piece, Detail::Bare), None).is_ok())
        });
        let sites = drop_sites(self.table.piece(unit).at())
            .filter(move |at| verb == Verb::Harness && self.may_call_down(unit, *at).is_ok());
        pieces.chain(sites)
    }

    /// Whether there is anything to pick for an order that a squad is able to take. A move is taken to have somewhere.
    pub(crate) fn has_a_use_for(&self, unit: UnitId, verb: Verb) -> bool {
        let table = &self.table;
        match verb.needs() {
            Needs::Nothing | Needs::Place => true,
            Needs::Spot => self.legal_spots(unit, verb).next().is_some(),
            Needs::Target => table.enemies(unit).any(|enemy| self.bears_on(unit, verb, enemy)),
            Needs::Friend if verb == Verb::Pass => {
                table.friends(unit).any(|friend| self.may_pass(unit, friend).is_ok())
            }
            Needs::Friend => table.friends(unit).any(|friend| self.boarding(unit, friend).is_ok()),
        }
    }

    pub(crate) fn has_anything_to_do(&self, unit: UnitId) -> bool {
        REPERTOIRE
            .into_iter()
            .any(|verb| verb != Verb::Done && self.able_to(unit, verb).is_ok() && self.has_a_use_for(unit, verb))
    }

    /// The start of a squad's activation, and of its battlegroup's.
    pub(crate) fn opening_events(&self, unit: UnitId) -> Vec<Event> {
        let staggered = self.table.piece(unit).has(Status::Stagger);
        let mut events = Vec::from_iter(self.group.is_none().then_some(Event::GroupBegan { unit }));
        if self.deeds(unit).began.is_none() {
            events.push(Event::ActivationBegan { unit, overdrive: false, staggered });
            events.extend(staggered.then_some(Event::Unmarked { unit, status: Status::Stagger }));
        }
        events
    }
}
