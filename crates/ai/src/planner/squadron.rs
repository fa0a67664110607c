//! Moves for units of several models, which cost far more to work out than their leader's alone.

use super::{Mind, foremost};
use farside_engine::environment::Forecast;
use farside_engine::game::{Action, Aim, Counsel, Offer, Track, Travel, Worth};
use farside_engine::geometry::{Bearing, Circle, Point};

/// A base this near to an enemy's was meant to touch it.
const TOUCHING: f64 = 0.05;
/// The arc between neighbours round an enemy, in diameters. It is longer than the chord that keeps them apart.
const ELBOW_ROOM: f64 = 1.15;

/// The leader's travels, the best first, each judged as if the whole unit stood where its leader does.
pub(super) fn ranked<G: Counsel>(
    mind: &Mind<G>,
    game: &G,
    Offer { unit, verb }: Offer,
    leads: Vec<Travel>,
) -> Vec<(Point, Worth)> {
    let judge = |mut travel: Travel| {
        let (end, toll) = (travel.end(), game.toll(unit, &travel, mind.intel));
        travel.tracks = game.table().bases(unit).map(|(model, _)| Track { model, points: vec![end] }).collect();
        let mut after = game.clone();
        after.suppose(&Action::to(unit, verb, end, None), Some(&travel));
        let (standing, opening) = mind.standing(&after, unit);
        let worth = standing + toll;
        (mind.score(&worth) + if game.orders_left(unit) > 1 { opening } else { 0.0 }, (end, worth))
    };
    let judged: Vec<(f64, (Point, Worth))> = leads.into_iter().map(judge).collect();
    let order = foremost(&judged, |(score, _)| *score, |one, other| mind.are_alike(one.1.0, other.1.0));
    order.map(|index| judged[index].1).collect()
}

/// A move that brings the leader against an enemy, with as many of the rest as can posted round that enemy too.
pub fn surrounding(game: &impl Counsel, Offer { unit, verb }: Offer, to: Point) -> Option<(Action, Travel)> {
    let table = game.table();
    let leader = Circle::new(to, table.miniature(unit).radius.0);
    let mut enemies = table.enemies(unit).flat_map(|enemy| table.bases(enemy));
    let (_, enemy) = enemies.find(|(_, base)| leader.gap(*base).0 <= TOUCHING)?;
    let (side, apart) = (Bearing::between(enemy.centre, to), enemy.centre.distance(to).0);
    let step = (ELBOW_ROOM * 2.0 * leader.radius / apart).to_degrees();
    let mut places = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0]
        .into_iter()
        .map(|steps| enemy.centre + side.turned(steps * step).direction() * apart);

    let with = |posts| Action { unit, verb, aim: Aim::Place { to, facing: None, posts } };
    let mut posts = Vec::new();
    for (model, _) in table.bases(unit).skip(1) {
        let fits = |place: &Point| game.check(&with([&posts[..], &[(model, *place)]].concat()).into()).is_ok();
        let post = places.find(fits);
        posts.extend(post.map(|place| (model, place)));
    }
    let action = with(Some(posts).filter(|posts| !posts.is_empty())?);
    let (travel, _) = game.preview(&action, &Forecast::default()).travel?;
    Some((action, travel))
}
