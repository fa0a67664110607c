//! What a squad's place does for the mission: reaching objectives, bringing them home, and carrying those who do.

use super::{Intel, VICTORY, firepower};
use crate::dropzone::Dropzone;
use crate::dropzone::garrisons::DOORSTEP;
use crate::figure::Detail::Bare;
use crate::game::{Motive, Status, UnitId, Verb, Worth};
use crate::geometry::Point;
use smallvec::SmallVec;

/// What is left of an objective's worth with each round that it takes to get there.
const DELAY: f64 = 0.72;
/// The share of an objective's worth for a squad when a friend is already there.
const BACKING_UP: f64 = 0.3;
/// The share of its cost that a squad loses for each inch short of a fight, and for a round in which it cannot fire.
const ITCH: f64 = 0.012;
const IDLE: f64 = 0.3;

/// How a squad will get about.
#[derive(Clone, Copy)]
struct Going {
    at: Point,
    /// The inches that it can still cover in this round, and in each later one.
    now: f64,
    later: f64,
    /// What getting out of a transport adds, once.
    last_leg: f64,
    /// It will end this round unable to fire or search.
    idle: bool,
}

impl Going {
    fn on_foot(game: &Dropzone, unit: UnitId) -> Self {
        let (table, size) = (&game.table, game.table.board().size());
        let (zone, deployed) = (table.stage.zones[table.side(unit)], table.piece(unit).deployed);
        let at = if deployed {
            table.piece(unit).at()
        } else {
            zone.entry(zone.centre(size), size) - zone.facing(size).direction() * 12.0
        };
        Self { at, now: 0.0, later: game.speed(unit, Bare).value.max(0.5), last_leg: 0.0, idle: !deployed }
    }

    /// `getting_out` is for when the transport is judged, and the passenger has yet to choose.
    fn riding(game: &Dropzone, unit: UnitId, carrier: UnitId, getting_out: bool) -> Self {
        let ride = Self::of(game, carrier, getting_out);
        let stride = game.table.miniature(carrier).radius.0 + DOORSTEP + game.speed(unit, Bare).value;
        let free = game.is_fresh(unit) && game.has_action_for(unit, Verb::Disembark).is_ok();
        let opens =
            game.opens_for(carrier, unit, false).is_ok() || (!ride.idle && game.table.carrier(carrier).is_some());
        let later = if game.profile(carrier).is_aircraft() { game.half_move(carrier) } else { ride.later };
        if getting_out && free && opens {
            // Not quite all of its stride, since things are in the way.
            Self { now: ride.now + 0.85 * stride, later: later.max(1.0), last_leg: 0.0, idle: false, ..ride }
        } else {
            Self { later: later.max(1.0), last_leg: ride.last_leg + 0.85 * stride, idle: true, ..ride }
        }
    }

    fn of(game: &Dropzone, unit: UnitId, getting_out: bool) -> Self {
        game.table
            .carrier(unit)
            .map_or_else(|| Self::on_foot(game, unit), |carrier| Self::riding(game, unit, carrier, getting_out))
    }

    /// The rounds after this one that it takes to cover a distance. Any at all count as one, and a little more.
    fn rounds(self, inches: f64) -> f64 {
        match inches - self.now {
            left if left <= 0.0 && !self.idle => 0.0,
            left => 1.0 + 0.01 * left.max(0.0) + ((left - self.last_leg) / self.later - 0.8).max(0.0),
        }
    }
}

pub fn of(game: &Dropzone, unit: UnitId, intel: &Intel) -> Worth {
    let own = own(game, unit, Going::of(game, unit, false), intel);
    own.and(Motive::Ferrying, cargo(game, unit, intel)).and(Motive::PickUp, pick_up(game, unit))
}

fn cargo(game: &Dropzone, unit: UnitId, intel: &Intel) -> f64 {
    let riders = game.table.passengers(unit);
    riders.map(|rider| own(game, rider, Going::of(game, rider, true), intel).plain() + cargo(game, rider, intel)).sum()
}

fn own(game: &Dropzone, unit: UnitId, going: Going, intel: &Intel) -> Worth {
    let (table, profile) = (&game.table, game.profile(unit));
    if game.held_by(unit).is_some() && table.stage.mission.has_cargo() {
        return Worth::of(Motive::Homeward, homeward(game, unit));
    }
    let each = (0..table.prizes.len()).map(|objective| objective_worth(game, unit, objective, going, intel));
    let (taking, holding) =
        each.fold((0.0, 0.0), |best, next| if next.0 + next.1 > best.0 + best.1 { next } else { best });
    let fights = intel.on(unit).firepower > 0.0;
    let short = if fights { (firepower::shortfall(game, unit, going.at, intel) - going.now).max(0.0) } else { 0.0 };
    let on_its_way =
        || taking + holding > 0.0 && profile.is_infantry() && table.piece(table.bearer(unit, 0).0).deployed;
    Worth::of(Motive::Approach, taking)
        .and(Motive::Holding, holding)
        .and(Motive::Closing, -table.cost(unit) * ITCH * short)
        .and(Motive::Idling, if going.idle && !on_its_way() { -table.cost(unit) * IDLE } else { 0.0 })
}

/// What is left after so many steps that each leave a share. It is `libm`'s, so that every platform agrees.
fn dwindled(share: f64, steps: f64) -> f64 {
    libm::exp(libm::log(share) * steps)
}

fn homeward(game: &Dropzone, unit: UnitId) -> f64 {
    if game.is_home(unit) {
        return 3.2 * VICTORY;
    }
    let (bearer, distance) = (game.table.bearer(unit, game.table.leader(unit)).0, game.distance_home(unit));
    let limit = game
        .allowance_for(bearer, Verb::Move, Bare)
        .filter(|_| bearer != unit && game.is_fresh(bearer) && game.has_action_for(bearer, Verb::Move).is_ok());
    let rounds =
        ((distance - 1.0 - limit.map_or(0.0, |limit| limit.value)) / game.speed(bearer, Bare).value.max(0.5)).max(0.0);
    let in_time = rounds.ceil() <= game.table.rounds_after().into();
    VICTORY * (2.0 + if in_time { dwindled(0.9, rounds) - 0.004 * distance } else { 0.0 })
}

/// From a point to where a squad counts as at an objective.
fn gap(game: &Dropzone, objective: usize, from: Point) -> f64 {
    let at = game.table.place_of(objective);
    let walls = game.garrison_at(at).map(|piece| game.table.board().patches()[piece].footprint);
    (walls.map_or(from.distance(at).0, |walls| walls.distance_to(from)) - DOORSTEP).max(0.0)
}

/// How well placed a squad is to take an objective.
#[derive(Clone, Copy)]
pub struct Bid {
    there: bool,
    /// Infinite for all but infantry that have come on.
    gap: f64,
}

pub fn bids(game: &Dropzone, unit: UnitId) -> SmallVec<[Bid; 3]> {
    let table = &game.table;
    let free = game.can_hold(unit) && game.held_by(unit).is_none() && table.piece(unit).alive();
    let afoot = game.profile(unit).is_infantry() && table.piece(table.bearer(unit, table.leader(unit)).0).deployed;
    let bid = |objective| Bid {
        there: game.is_at(unit, objective),
        gap: if afoot { gap(game, objective, table.whereabouts(unit)) } else { f64::INFINITY },
    };
    (0..table.prizes.len()).filter(|_| free).map(bid).collect()
}

/// For taking it, and for outweighing the enemy near it.
fn objective_worth(game: &Dropzone, unit: UnitId, objective: usize, going: Going, intel: &Intel) -> (f64, f64) {
    let (table, prize) = (&game.table, game.table.prizes[objective]);
    let cargo = table.stage.mission.has_cargo();
    let indoors = || game.garrison_at(table.place_of(objective)).is_some();
    let friend_holds = prize.holder.is_some_and(|holder| holder != unit && table.side(holder) == table.side(unit));
    let takes = !prize.gone && game.can_hold(unit) && (game.profile(unit).is_infantry() || !indoors()) && !friend_holds;
    let rounds_left = f64::from(game.table.rounds_after());
    let (mut taking, mut holding) = (0.0, 0.0);
    if takes {
        let (there, gap) = (game.is_at(unit, objective), gap(game, objective, going.at));
        let rounds = if there { 0.0 } else { 0.3 + going.rounds(gap.max(if going.now > 0.0 { 0.0 } else { 0.1 })) };
        let bearer = table.bearer(unit, table.leader(unit)).0;
        let rivals =
            table.force(table.side(unit)).filter(|other| *other != unit && intel.notes(*other).bearer != bearer);
        let ahead = |other: UnitId| {
            let bid = intel.notes(other).bids.get(objective);
            bid.is_some_and(|bid| (bid.there && (!there || other < unit)) || bid.gap + 2.0 < gap.min(12.0))
        };
        let share = if { rivals }.any(ahead) { BACKING_UP } else { 1.0 }
            * if prize.holder.is_some_and(|holder| holder != unit) { 0.5 } else { 1.0 };
        let in_time = rounds + f64::from(u8::from(prize.hidden)) <= rounds_left + 0.9;
        taking =
            VICTORY * if cargo { 1.4 } else { 1.0 } * share * dwindled(DELAY, rounds) * if in_time { 1.0 } else { 0.2 };
    }
    if !cargo && game.profile(unit).fast().is_none() {
        let (tug, side, own) = (&intel.tugs[objective], table.side(unit), game.presence(unit, objective));
        let lead = tug.sides[side].claim - tug.units[unit.0].claim - tug.sides[side.other()].claim;
        let place = &table.stage.objectives[objective];
        let rounds = if own > 0.0 && table.piece(unit).deployed {
            0.0
        } else {
            going.rounds((going.at.distance(place.at).0 - place.radius()).max(0.1))
        };
        let cost = table.cost(unit);
        let swing = (cost / (cost + lead.abs() + 40.0)).min(0.6) / (1.0 + 0.5 * rounds_left);
        holding = 2.0 * VICTORY * swing * dwindled(DELAY, rounds) * if rounds <= rounds_left + 0.5 { 1.0 } else { 0.1 };
    }
    (taking, holding)
}

/// The squads of its battlegroup that have an objective to bring home or may soon, and that it has room for.
fn fares(game: &Dropzone, unit: UnitId) -> impl Iterator<Item = UnitId> {
    let table = &game.table;
    let waiting = move |other: &UnitId| {
        let searching = |objective: usize| {
            table.prizes[objective].hidden && !table.prizes[objective].gone && game.is_at(*other, objective)
        };
        (game.held_by(*other).is_some() || (0..table.prizes.len()).any(searching))
            && game.seats_for(*other, unit).is_ok()
    };
    let fetches = table.stage.mission.has_cargo() && game.profile(unit).is_transport();
    let friends = table.friends(unit).take(if fetches { usize::MAX } else { 0 });
    friends.filter(move |other| game.can_hold(*other) && game.in_one_group(unit, *other)).filter(waiting)
}

/// Whether a transport has passengers, or a squad with an objective that could still get in.
pub fn has_business(game: &Dropzone, unit: UnitId) -> bool {
    game.table.passengers(unit).next().is_some()
        || fares(game, unit).any(|fare| game.held_by(fare).is_some() && game.is_fresh(fare))
}

fn pick_up(game: &Dropzone, unit: UnitId) -> f64 {
    let (table, piece) = (&game.table, game.table.piece(unit));
    let each = fares(game, unit).filter(|_| piece.deployed).map(|fare| {
        let (base, walls) = (
            table.base(unit, table.leader(unit)),
            game.building_of(fare).map(|piece| table.board().patches()[piece].footprint),
        );
        let short = match walls {
            Some(walls) => walls.distance_to(base.centre) - base.radius - 2.0 * DOORSTEP,
            None => table.gap(base, fare).0 - DOORSTEP - 0.7 * game.speed(fare, Bare).value,
        };
        let open = !game.profile(unit).is_aircraft()
            || (piece.has(Status::Landed) && game.opens_for(unit, fare, true).is_ok());
        match game.held_by(fare) {
            Some(_) if short <= 0.0 && open && game.is_fresh(fare) => 0.8,
            // Within half its Move is near enough, and safer.
            _ => 0.35 * dwindled(0.93, (short - 0.6 * game.half_move(unit)).max(0.0)),
        }
    });
    VICTORY * each.fold(0.0, f64::max)
}

/// The places that a squad has reason to head for.
pub fn goals(game: &Dropzone, unit: UnitId) -> Vec<Point> {
    let (table, size) = (&game.table, game.table.board().size());
    let carries = |squad: UnitId| game.held_by(squad).is_some() && table.stage.mission.has_cargo();
    if carries(unit) || table.passengers(unit).any(carries) {
        let (zone, at) = (table.stage.zones[table.side(unit)], table.whereabouts(unit));
        let inward = zone.facing(size).direction();
        let home = |aside: f64| {
            zone.entry(at + inward.right() * aside, size) + inward * (table.miniature(unit).radius.0 + 0.3)
        };
        return [0.0, 3.0, -3.0, 7.0, -7.0].map(home).into();
    }
    let loose =
        (0..table.prizes.len()).filter(|objective| !table.prizes[*objective].gone || !table.stage.mission.has_cargo());
    loose.map(|objective| table.place_of(objective)).collect()
}
