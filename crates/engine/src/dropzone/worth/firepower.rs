//! A quick guess at what squads can do to each other, from their leaders' places alone.

use super::Intel;
use super::notes::Gun;
use crate::dropzone::Dropzone;
use crate::dropzone::fire::{Blow, Hits, speck};
use crate::game::{Post, Siege, Travel, UnitId, Verb};
use crate::geometry::{Point, Point3};
use std::cell::OnceCell;

/// The share of its fire that a squad gets off when it must first move to see, or to come in range.
const AFTER_MOVING: f64 = 0.4;

/// A squad as a target.
#[derive(Clone, Copy)]
struct Posture {
    unit: UnitId,
    at: Point,
    post: Option<Post>,
    aloft: bool,
}

impl Posture {
    fn of(game: &Dropzone, unit: UnitId) -> Self {
        let piece = game.table.piece(unit);
        Self { unit, at: piece.at(), post: piece.post, aloft: will_be_aloft(game, unit) }
    }

    fn is_with(self, other: Self) -> bool {
        self.post.zip(other.post).is_some_and(|(own, other)| own.building == other.building)
    }

    fn is_sheltered(self) -> bool {
        self.post.is_some_and(|post| post.wall.is_none())
    }
}

/// The DP that a weapon takes from a squad on average, with a penalty to hit.
fn bite(gun: &Gun, target: Posture, together: bool, penalty: u8, intel: &Intel) -> f64 {
    let (hull, reached) = (intel.notes(target.unit).hull, gun.close || gun.flame);
    if gun.close != together || (target.aloft && gun.anti_air.is_none()) || (target.is_sheltered() && !reached) {
        return 0.0;
    }
    let covered = u8::from(target.post.is_some() && !reached);
    let evasion = hull.evasion.saturating_sub(gun.anti_air.unwrap_or(0));
    let on = gun.accuracy.map(|need| (need + 2 * covered + penalty).saturating_add(evasion).clamp(2, 6));
    let hits = on.map_or(Hits::Sure(1), |on| Hits::Rolled { shots: 1, on, destroys_on: None });
    let blow = Blow {
        criticals: !gun.close && !hull.resilient,
        penetrative: gun.penetrative,
        passive: hull.passive,
        ..Blow::new(hits, gun.energy, hull.armour.saturating_add(covered))
    };
    gun.dice * blow.mean(hull.dp) * if gun.area && hull.infantry { 4.0 } else { 1.0 }
}

/// A transport that has landed to load or unload takes off again before anyone can fire.
pub fn will_be_aloft(game: &Dropzone, unit: UnitId) -> bool {
    let flies_on = || game.is_under_way(unit) && game.has_action_for(unit, Verb::Move).is_ok();
    game.table.flies(unit)
        || (game.profile(unit).is_aircraft() && flies_on() && super::errands::has_business(game, unit))
}

fn top(game: &Dropzone, unit: UnitId, towards: Point) -> Point3 {
    game.windows(unit, towards).map_or_else(
        || {
            let body = game.silhouette(unit, game.table.leader(unit));
            body.base.centre.at_height(body.feet + body.height * 0.8)
        },
        |windows| windows[0],
    )
}

fn sees(game: &Dropzone, from: Point3, to: Point3) -> bool {
    game.table.board().view(from, &speck(to)).share > 0.0
}

/// Two squads, whose sight of each other is worked out only if it matters.
struct Pair<'a> {
    game: &'a Dropzone,
    intel: &'a Intel<'a>,
    own: Posture,
    enemy: Posture,
    seen: OnceCell<bool>,
}

impl<'a> Pair<'a> {
    fn of(game: &'a Dropzone, own: Posture, enemy: UnitId, intel: &'a Intel) -> Self {
        Self { game, intel, own, enemy: Posture::of(game, enemy), seen: OnceCell::new() }
    }

    fn seen(&self) -> bool {
        let Self { game, own, enemy, .. } = *self;
        *self.seen.get_or_init(|| sees(game, top(game, own.unit, enemy.at), top(game, enemy.unit, own.at)))
    }

    /// The DP that one could take from the other when it next acts, moving up to `stride`; and those without moving.
    fn threat(&self, from: Posture, target: Posture, stride: f64) -> (f64, f64) {
        let (distance, hull) = (from.at.distance(target.at).0, self.intel.notes(target.unit).hull);
        let (together, mut all, mut at_once) = (from.is_with(target), 0.0, 0.0);
        for gun in &self.intel.notes(from.unit).guns {
            let (range, stride) = (gun.range(hull), gun.stride.min(stride));
            let dp = if distance > range + stride { 0.0 } else { bite(gun, target, together, 0, self.intel) };
            let share = match dp == 0.0 || gun.close || self.seen() {
                true if distance <= range => 1.0,
                true => AFTER_MOVING + 0.3,
                false if gun.indirect => AFTER_MOVING,
                false => AFTER_MOVING * (stride / 12.0).min(1.0),
            };
            all += dp * share;
            at_once += if share == 1.0 { dp } else { 0.0 };
        }
        (all, at_once)
    }

    /// The points that the squad could take from the enemy, moving up to `stride`.
    fn takings(&self, stride: f64) -> f64 {
        let (own, enemy, victim) = (self.own, self.enemy, self.intel.notes(self.enemy.unit));
        let walled_in = own.is_sheltered() && !self.game.share_a_building(own.unit, enemy.unit);
        if walled_in { 0.0 } else { self.threat(own, enemy, stride).0.min(victim.dp) * victim.per_dp }
    }
}

/// What a squad and all its enemies could do to each other.
#[derive(Default)]
pub struct Exchange {
    /// Shares of the squad that could be destroyed: by all, by those that have yet to act, and with no enemy moving.
    pub lost: f64,
    pub to_fresh: f64,
    pub at_once: f64,
    /// By those in its building, by those to whom it is the nearest enemy, and by the worst one alone.
    pub hand_to_hand: f64,
    pub as_nearest: f64,
    pub worst: f64,
    pub siege: Siege,
    /// The points that it could take from its best target, were it to stay where it is, and from each in turn.
    pub prospects: f64,
    pub covered: f64,
    /// The same as the first, were it to move.
    pub sortie: f64,
}

pub fn exchange(game: &Dropzone, unit: UnitId, intel: &Intel) -> Exchange {
    let (own, whole, mut sum) = (Posture::of(game, unit), intel.notes(unit).dp, Exchange::default());
    for (enemy, _) in intel.enemies(&game.table, unit) {
        let (pair, fresh) = (Pair::of(game, own, enemy, intel), intel.on(enemy).fresh);
        let takings = pair.takings(0.0);
        sum.prospects = sum.prospects.max(takings);
        sum.covered += takings;
        sum.sortie = sum.sortie.max(if takings > 0.0 { takings } else { pair.takings(intel.on(unit).speed) });
        if fresh || game.table.rounds_after() > 0 {
            let (all, at_once) = pair.threat(pair.enemy, own, game.profile(enemy).speed.0);
            let lost = (all / whole).min(1.0);
            sum.lost += lost;
            sum.to_fresh += if fresh { lost } else { 0.0 };
            sum.at_once += (at_once / whole).min(1.0);
            sum.hand_to_hand += if own.is_with(pair.enemy) { lost } else { 0.0 };
            sum.as_nearest += if lost > 0.0 && intel.is_nearest(&game.table, unit, enemy) { lost } else { 0.0 };
            sum.worst = sum.worst.max(lost);
            sum.siege.add(unit, enemy, lost, intel);
        }
    }
    sum
}

pub fn menace(game: &Dropzone, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
    let pair = Pair::of(game, Posture::of(game, unit), target, intel);
    pair.threat(pair.own, pair.enemy, game.profile(unit).speed.0).0 / intel.notes(target).dp
}

/// With a little leeway, since models other than the leaders may see or reach.
pub fn promise(game: &Dropzone, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
    Pair::of(game, Posture::of(game, unit), target, intel).takings(3.0)
}

/// The share of a squad that reaction fire is expected to destroy.
pub fn on_the_way(game: &Dropzone, unit: UnitId, travel: &Travel, intel: &Intel) -> f64 {
    let (table, own) = (&game.table, intel.notes(unit));
    let (target, mut dp) = (Posture { aloft: true, ..Posture::of(game, unit) }, 0.0);
    let points = [1.0, 0.66, 0.33, 0.0].map(|share| travel.tracks[0].at(share));
    for (enemy, _) in intel.enemies(table, unit) {
        for gun in intel.notes(enemy).guns.iter().filter(|gun| gun.on_watch) {
            let reaches = |at: &Point| {
                let eye = top(game, enemy, *at);
                eye.flat.distance(*at).0 <= gun.range(own.hull) + 1.5
                    && sees(game, eye, at.at_height(table.board().level(*at) + 2.5))
            };
            dp += if points.iter().any(reaches) { bite(gun, target, false, 2, intel) } else { 0.0 };
        }
    }
    0.8 * dp / own.dp
}

/// How far a squad is from having the nearest enemy that it can hurt within range.
pub fn shortfall(game: &Dropzone, unit: UnitId, at: Point, intel: &Intel) -> f64 {
    /// Nothing further off than this is likely to be in sight in a city.
    const USEFUL: f64 = 16.0;
    let table = &game.table;
    let short_of = |(enemy, place): (UnitId, Point)| {
        let (hull, guns) = (intel.notes(enemy).hull, intel.notes(unit).guns.iter());
        let useful = guns.filter(|gun| {
            gun.energy.saturating_add(5) >= hull.armour && (gun.anti_air.is_some() || !table.flies(enemy))
        });
        let reach = useful.map(|gun| match gun.indirect {
            _ if gun.close => 2.0,
            true => gun.range(hull).min(36.0),
            false => gun.range(hull).min(USEFUL),
        });
        Some((at.distance(place).0 - 0.8 * reach.reduce(f64::max)?).max(0.0))
    };
    let to_the_middle = || (at.distance(table.board().size() * 0.5).0 - 8.0).max(0.0);
    intel.enemies(table, unit).into_iter().filter_map(short_of).reduce(f64::min).unwrap_or_else(to_the_middle)
}
