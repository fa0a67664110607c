//! The order that the pointer stands for.

use super::riposte::Riposte;
use crate::play::{Intent, Play};
use farside_engine::game::{
    Action, Aim, Attack, Decision, Game, Needs, Offer, Post, Preview, Question, Reach, Refusal, Status, Travel, UnitId,
    Verb,
};
use farside_engine::geometry::{Bearing, Circle, Point};

/// A place this near to base contact with an enemy is taken to mean contact.
const MAGNET: f64 = 0.6;
/// A shorter drag is a shaky click, and sets no facing.
const FACING_DRAG: f64 = 0.8;
/// An illegal point this near to a legal one is taken to mean that one.
const SNAP: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Proposal {
    pub action: Action,
    pub preview: Preview,
    /// Why the order goes somewhere short of the pointer.
    pub shortfall: Option<Refusal>,
    /// The enemy that the move ends in contact with, or in one building with.
    pub contact: Option<UnitId>,
    /// The place in a building that the move ends at.
    pub post: Option<Post>,
    pub riposte: Option<Riposte>,
}

impl Proposal {
    pub(super) fn of(intent: &Intent, play: &Play, decision: Decision) -> Option<Self> {
        let (game, unit, pointer) = (&play.shown, intent.selected?, intent.pointer);
        let table = game.table();
        let attack = |verb, target| {
            let chosen = intent.verb == Some(verb) || decision.question.reaction().is_some();
            let aim = Aim::Target(if chosen { intent.choices.against(target) } else { Attack::on(target) });
            Self::new(play, Action { unit, verb, aim })
        };
        if let Some(arrangement) = &intent.arrangement {
            let tried = pointer.ground.and_then(|at| arrangement.with_held_at(at));
            let shortfall = tried.as_ref().and_then(|action| game.check(&action.clone().into()).err());
            let action = tried.filter(|_| shortfall.is_none()).unwrap_or(arrangement.action.clone());
            return Some(Self { shortfall, ..Self::new(play, action) });
        }
        let pointed = pointer.unit.filter(|_| pointer.anchor.is_none());
        let enemy = pointed.filter(|other| table.side(*other) != decision.side && table.round > 0);
        if let Some((verb, at)) = decision.question.reaction() {
            return Some(attack(verb, at));
        }
        // A click on a transport's name only selects it.
        let boards = |carrier: &UnitId| {
            let embark = Action::against(unit, Verb::Embark, *carrier);
            pointer.ground.is_some() && intent.guess(play).can(unit, Verb::Embark) && game.check(&embark.into()).is_ok()
        };
        // An aircraft that cannot be picked must not hide the roof that it hovers over.
        let in_the_way = |other: UnitId| {
            table.carrier(unit) == Some(other)
                || (table.flies(other) && intent.usable.iter().all(|offer| offer.unit != other))
        };
        match (decision.question, intent.verb.map(|verb| (verb, verb.needs())), enemy) {
            (Question::Mine { .. }, ..) => Some(Self::new(play, Action::plain(unit, Verb::Detonate))),
            (_, Some((verb, Needs::Spot)), _) => Some(Self::spot(play, Offer { unit, verb }, pointer.ground?)),
            (_, Some((verb, Needs::Friend)), None) => Some(Self::new(play, Action::against(unit, verb, pointed?))),
            (_, armed, Some(enemy)) => {
                let unarmed = || game.card(unit).weapons.iter().all(|weapon| weapon.damage.is_none());
                let verb = intent.attack(play)?.verb;
                let brawls = verb == Verb::Engage && intent.verb != Some(verb) && game.may(unit, Verb::Smash).is_ok();
                let direct = attack(if brawls && unarmed() { Verb::Smash } else { verb }, enemy);
                let closing = match (direct.preview.refusal, armed) {
                    (Some(Refusal::NotInContact { .. }), _) => Self::charge(play, unit, enemy),
                    (Some(_), Some((verb, Needs::Place))) => Self::storm(play, Offer { unit, verb }, enemy),
                    _ => None,
                };
                Some(closing.unwrap_or(direct))
            }
            _ if pointed.as_ref().is_some_and(boards) => {
                Some(Self::new(play, Action::against(unit, Verb::Embark, pointed?)))
            }
            (_, Some((Verb::Move, _)), _) if pointed == Some(unit) && table.piece(unit).has(Status::Landed) => {
                pointer.ground.map(|_| Self::new(play, Action::to(unit, Verb::Move, table.piece(unit).at(), None)))
            }
            (_, Some((verb, Needs::Place)), _) if pointed.is_none_or(in_the_way) => {
                let wanted = pointer.anchor.or(pointer.ground)?;
                let dragged = pointer.anchor.and(pointer.ground).filter(|to| wanted.distance(*to).0 > FACING_DRAG);
                Some(Self::travel(play, unit, verb, wanted, dragged))
            }
            _ => None,
        }
    }

    fn spot(play: &Play, offer: Offer, wanted: Point) -> Self {
        let literal = Self::new(play, Action::at(offer.unit, offer.verb, wanted));
        let Some(refusal) = literal.preview.refusal else { return literal };
        let near = play.shown.spots(offer).into_iter().filter(|spot| spot.distance(wanted).0 < SNAP);
        match near.min_by(|a, b| a.distance(wanted).0.total_cmp(&b.distance(wanted).0)) {
            Some(spot) => {
                Self { shortfall: Some(refusal), ..Self::new(play, Action::at(offer.unit, offer.verb, spot)) }
            }
            None => literal,
        }
    }

    fn new(play: &Play, action: Action) -> Self {
        let preview = play.shown.preview(&action, &play.forecast);
        let post = preview.travel.as_ref().and_then(|(travel, _)| {
            let mut after = play.shown.clone();
            after.suppose(&action, Some(travel));
            after.table().piece(action.unit).post
        });
        Self { riposte: Riposte::to(&action, &play.shown), preview, action, shortfall: None, contact: None, post }
    }

    /// A move into the building of an enemy that cannot be fired at from here.
    fn storm(play: &Play, Offer { unit, verb }: Offer, enemy: UnitId) -> Option<Self> {
        let table = play.shown.table();
        let building = table.piece(enemy).post?.building;
        let inside = table.piece(unit).post.is_some_and(|post| post.building == building);
        let entry = Self::new(play, Action::to(unit, verb, table.board().scenery()[building].at, None));
        entry.post.filter(|_| !inside).map(|_| Self { contact: Some(enemy), ..entry })
    }

    /// The first half of a Smash on an enemy that is not yet in contact.
    fn charge(play: &Play, unit: UnitId, enemy: UnitId) -> Option<Self> {
        let (game, table) = (&play.shown, play.shown.table());
        let from = table.piece(unit).at();
        let (_, base) =
            table.bases(enemy).min_by(|a, b| a.1.centre.distance(from).0.total_cmp(&b.1.centre.distance(from).0))?;
        let mut verbs =
            [Verb::Dash, Verb::Move, Verb::Jump, Verb::Plow].into_iter().filter(|verb| game.may(unit, *verb).is_ok());
        verbs.find_map(|verb| {
            let to = game.reach(unit, verb).ok()?.contact(base, from)?.end();
            let action = Action::to(unit, verb, to, Some(Bearing::between(to, base.centre)));
            (game.orders_left(unit) > 1 || verb == Verb::Dash)
                .then(|| Self { contact: Some(enemy), ..Self::new(play, action) })
        })
    }

    fn travel(play: &Play, unit: UnitId, verb: Verb, wanted: Point, face: Option<Point>) -> Self {
        let game = &play.shown;
        let literal = Action::to(unit, verb, wanted, None);
        let Ok(reach) = game.reach(unit, verb) else { return Self::new(play, literal) };
        let magnetic = game.table().stage.ruleset.measures_from_bases();
        let touching = magnetic.then(|| touching(game, unit, reach.as_ref(), wanted)).flatten();
        let contact = touching.as_ref().map(|(enemy, _)| *enemy);
        let carrier = game.table().carrier(unit).and_then(|carrier| game.table().bases(carrier).next());
        let nearest = || reach.nearest(wanted).or_else(|| reach.contact(carrier?.1, wanted));
        let Some(to) = touching.map(|(_, travel)| travel).or_else(nearest).map(|travel| travel.end()) else {
            return Self::new(play, literal);
        };
        let shortfall = (contact.is_none() && to != wanted).then(|| game.check(&literal.into()).err()).flatten();
        let face = face.map(|point| Bearing::between(wanted, point));
        let face = face.or(contact.map(|enemy| Bearing::between(to, game.table().piece(enemy).at())));
        Self { shortfall, contact, ..Self::new(play, Action::to(unit, verb, to, face)) }
    }
}

fn touching(game: &Game, unit: UnitId, reach: &dyn Reach, wanted: Point) -> Option<(UnitId, Travel)> {
    let table = game.table();
    let own = Circle::new(wanted, table.miniature(unit).radius.0);
    let on_foot = |unit: UnitId| !table.miniature(unit).flying;
    table.enemies(unit).filter(|enemy| on_foot(*enemy) && on_foot(unit)).find_map(|enemy| {
        let (_, base) = table.bases(enemy).find(|(_, base)| base.gap(own).0 < MAGNET)?;
        let travel = reach.contact(base, wanted)?;
        (travel.end().distance(wanted).0 < base.radius + own.radius).then_some((enemy, travel))
    })
}
