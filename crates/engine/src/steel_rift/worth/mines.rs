//! Where a mine is worth having, when to set it off, and what the enemy's cost.

use super::attack::blast;
use super::life::{Life, bite};
use super::{IN_HAND, Intel, acts_again};
use crate::figure::Detail::Bare;
use crate::game::{Action, Event, Needs, Question, Token, TokenKind, UnitId, Verb};
use crate::geometry::Point;
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Ability;

/// The chance that an enemy ends an order near a mine: where it stands now, at its goal, and on its way there.
const UNDERFOOT: f64 = 0.6;
const AT_ITS_GOAL: f64 = 0.55;
const ON_ITS_WAY: f64 = 0.3;
/// What is left of a mine's worth when a friend stands in its blast.
const AMONG_FRIENDS: f64 = 0.5;
/// Walking into a mine at least uses it up.
const TRIPPED: f64 = 0.8;
/// The cost of a mine close by to a unit that has not stirred, beside one that has.
const LURKING: f64 = 0.25;

fn harm(game: &SteelRift, mine: &Token, target: UnitId) -> f64 {
    Life::of(game, target).loss(bite(game, target, &game.mine_shot(mine, target, Bare).hit).0)
}

/// What a mine is expected to do to the enemy that is likeliest to meet it.
fn promise(game: &SteelRift, mine: &Token) -> f64 {
    let table = &game.table;
    let prey = table
        .enemies(mine.owner)
        .filter(|enemy| !game.flies(*enemy) && !game.has(*enemy, Ability::ImmuneToMines) && acts_again(game, *enemy));
    let best = prey.map(|enemy| match meeting(game, mine, enemy) {
        0.0 => 0.0,
        chance => chance * harm(game, mine, enemy),
    });
    let mut friends = table.friends(mine.owner).filter(|friend| *friend != mine.owner && !game.flies(*friend));
    let crowded = friends.any(|friend| table.bases(friend).any(|(_, base)| mine.touches(base)));
    best.fold(0.0, f64::max) * if crowded { AMONG_FRIENDS } else { 1.0 }
}

/// The chance that an enemy ends an order near a mine. It makes for an objective, or with none for the mine's side.
fn meeting(game: &SteelRift, mine: &Token, enemy: UnitId) -> f64 {
    let (table, from) = (&game.table, game.table.piece(enemy).at());
    if table.bases(enemy).any(|(_, base)| mine.touches(base)) {
        return UNDERFOOT;
    }
    let Some(speed) = game.speed(enemy, Verb::Move, Bare) else { return 0.0 };
    let moves_away = (from.distance(mine.at).0 - mine.reach.0).max(0.0) / speed.value;
    if moves_away > f64::from(game.table.rounds_after() + 1) {
        return 0.0;
    }
    let objectives = &table.stage.objectives;
    let quarry = table.enemies(enemy).filter(|_| objectives.is_empty()).map(|unit| table.piece(unit).at());
    let chances = objectives.iter().map(|objective| objective.at).chain(quarry).map(|goal| {
        let nearness = |distance: f64| (1.5 - distance / mine.reach.0).clamp(0.0, 1.0);
        (AT_ITS_GOAL * nearness(mine.at.distance(goal).0))
            .max(ON_ITS_WAY * nearness(mine.at.distance_to_segment(from, goal)))
    });
    chances.fold(0.0, f64::max) / (1.0 + moves_away / 2.0)
}

pub fn laying(game: &SteelRift, unit: UnitId, at: Point) -> f64 {
    let paid_for = game.is_off_table(unit) && !game.taken(unit).is_empty();
    let scarce = game.order_uses_left(unit, Verb::LayMine).is_some_and(|uses| uses <= game.table.rounds_after());
    promise(game, &game.new_token(TokenKind::Mine, unit, at)) - if scarce && !paid_for { IN_HAND } else { 0.0 }
}

pub fn shifting(game: &SteelRift, unit: UnitId, to: Point) -> Option<f64> {
    let Event::TokenMoved { token, .. } = game.shift_mine(unit, to).ok()? else { return None };
    Some(promise(game, &Token { at: to, ..token }) - promise(game, &token))
}

pub fn sweeping(game: &SteelRift, unit: UnitId, at: Point) -> Option<f64> {
    let sweep = game.sweep(unit, at, Bare).ok()?;
    let underfoot = game.mines_near(unit).any(|mine| mine.id == sweep.mine.id);
    let threat = if underfoot { TRIPPED * harm(game, &sweep.mine, unit) } else { promise(game, &sweep.mine) };
    Some(game.sweep_chance(unit, &sweep) * threat)
}

pub fn detonating(game: &SteelRift, intel: &Intel) -> Option<f64> {
    let (Question::Mine { mine, on }, owner) = game.reaction_due()? else { return None };
    let mine = game.table.token(mine)?;
    let kept = if game.table.rounds_after() > 0 { IN_HAND } else { 0.0 };
    Some(harm(game, mine, on) + blast(game, owner, &game.mine_shot(mine, on, Bare), intel) - kept)
}

fn all_near(game: &SteelRift, unit: UnitId) -> f64 {
    TRIPPED * game.mines_near(unit).map(|mine| harm(game, mine, unit)).sum::<f64>()
}

/// What mines cost a unit where it stands. They are only set off by an order, so most of all if it has just come.
pub fn danger(game: &SteelRift, unit: UnitId) -> f64 {
    let arrived = game.taken(unit).iter().any(|verb| verb.needs() == Needs::Place);
    all_near(game, unit) * if arrived { 1.0 } else { LURKING }
}

/// What they cost a unit that takes its first order without leaving them behind.
pub fn stirring(game: &SteelRift, &Action { unit, verb, .. }: &Action) -> f64 {
    let free = matches!(verb, Verb::Done | Verb::Vent | Verb::Overdrive | Verb::ReturnFire | Verb::Detonate);
    let stirs = !free && verb.needs() != Needs::Place && game.taken(unit).is_empty();
    if stirs { (1.0 - LURKING) * all_near(game, unit) } else { 0.0 }
}
