//! From the words of an order to an action. Whether it is legal is for the game to say.

use super::clauses::{self, opens_clause};
use super::names::{self, Place};
use super::words::same;
use crate::terminal::{GAME_OVER, Objection};
use farside_engine::RulesetId;
use farside_engine::environment::Forecast;
use farside_engine::game::{Action, Aim, Game, Needs, Reach, Severity, UnitId, Verb};
use farside_engine::geometry::{Circle, Point};

type Named = (&'static str, Verb);

const IN_EVERY_GAME: [Named; 3] = [("deploy", Verb::Deploy), ("move", Verb::Move), ("done", Verb::Done)];

const STEEL_RIFT: [Named; 24] = [
    ("muster", Verb::Muster),
    ("boost", Verb::Boost),
    ("hunker down", Verb::Hunker),
    ("plow", Verb::Plow),
    ("jump", Verb::Jump),
    ("dash", Verb::Dash),
    ("engage", Verb::Engage),
    ("sweep", Verb::Sweep),
    ("lock on", Verb::LockOn),
    ("smash", Verb::Smash),
    ("dig in", Verb::DigIn),
    ("strike", Verb::Strike),
    ("lay mine", Verb::LayMine),
    ("shift", Verb::Shift),
    ("shift mine", Verb::ShiftMine),
    ("screen", Verb::Screen),
    ("guide", Verb::Guide),
    ("command", Verb::Command),
    ("repair", Verb::Repair),
    ("reload", Verb::Reload),
    ("vent", Verb::Vent),
    ("overdrive", Verb::Overdrive),
    ("return fire", Verb::ReturnFire),
    ("detonate", Verb::Detonate),
];

const DROPZONE: [Named; 12] = [
    ("shoot", Verb::Shoot),
    ("demolish", Verb::Demolish),
    ("react", Verb::React),
    ("hop", Verb::Hop),
    ("land", Verb::Land),
    ("leave", Verb::Leave),
    ("embark", Verb::Embark),
    ("disembark", Verb::Disembark),
    ("search", Verb::Search),
    ("scan", Verb::Scan),
    ("pass", Verb::Pass),
    ("harness", Verb::Harness),
];

/// The second word of an order may be left out, where no order has the first word alone.
pub fn verbs(ruleset: RulesetId) -> impl Iterator<Item = Named> {
    let own: &[Named] = match ruleset {
        RulesetId::SteelRift => &STEEL_RIFT,
        RulesetId::Dropzone => &DROPZONE,
    };
    IN_EVERY_GAME.iter().chain(own).copied()
}

pub struct Typed {
    pub action: Action,
    confirmed: bool,
}

impl Typed {
    /// The action, unless it is certain death and was not confirmed.
    pub fn confirmed(self, game: &Game) -> Result<Action, Objection> {
        if !self.confirmed && self.action.verb.needs() == Needs::Place {
            let risks = game.preview(&self.action, &Forecast::default()).risks;
            if let Some(risk) = risks.iter().find(|risk| risk.severity == Severity::Fatal) {
                return Err(format!("{}. End the order with `confirm` to do it anyway", risk.text));
            }
        }
        Ok(self.action)
    }
}

pub fn word_for(verb: Verb) -> &'static str {
    RulesetId::ALL.into_iter().flat_map(verbs).find(|(_, named)| *named == verb).map_or("", |(phrase, _)| phrase)
}

/// The kind of order that a line begins with, and the rest of the line.
pub fn verb_of<'w>(words: &'w [&'w str], ruleset: RulesetId) -> Option<(Verb, &'w [&'w str])> {
    let whole = |length: usize| {
        let (phrase, rest) = words.split_at_checked(length)?;
        verbs(ruleset).find(|(name, _)| same(&phrase.join(" "), name)).map(|(_, verb)| (verb, rest))
    };
    whole(2).or_else(|| whole(1)).or_else(|| {
        let (first, rest) = words.split_first()?;
        let begun = verbs(ruleset).find(|(name, _)| name.split_once(' ').is_some_and(|(word, _)| same(first, word)));
        begun.map(|(_, verb)| (verb, rest))
    })
}

pub fn read(verb: Verb, words: &[&str], game: &Game) -> Result<Typed, Objection> {
    if verb == Verb::Shoot && words.last().is_some_and(|word| names::scenery(word, game.table()).is_some()) {
        return read(Verb::Demolish, words, game);
    }
    let (table, (unit, rest)) = (game.table(), subject(verb, words, game)?);
    let mut confirmed = false;
    let aim = match (verb.needs(), rest, game.decision().and_then(|decision| decision.question.reaction())) {
        (Needs::Nothing, [], _) => Aim::Nothing,
        (Needs::Place, [], _) if gets_out(verb) => {
            let reach = reach(unit, verb, game)?;
            // A squad may go on from where it is put down, but has not been told to.
            let beside = (verb == Verb::Disembark).then(|| reach.contact(seat(unit, game), table.board().size() * 0.5));
            let travel = beside.flatten().or_else(|| reach.anywhere()).ok_or("there is no room beside its carrier")?;
            Aim::Place { to: travel.end(), facing: None, posts: Vec::new() }
        }
        (Needs::Place, [place, rest @ ..], _) => {
            let place = names::place(place, table)?;
            let journey = clauses::journey(place, destination(unit, verb, place, game)?, rest, table)?;
            confirmed = journey.confirmed;
            journey.aim
        }
        (Needs::Spot, [spot], _) => Aim::Spot(names::place(spot, table)?.point(Some(unit), table)?),
        (Needs::Friend, [friend], _) => Aim::Friend(names::unit(friend, table)?),
        (Needs::Target, _, Some((_, at))) if rest.is_empty() || opens_clause(rest) => {
            Aim::Target(clauses::attack(at, rest, table)?)
        }
        (Needs::Target, [target, rest @ ..], _) => {
            Aim::Target(clauses::attack(names::unit(target, table)?, rest, table)?)
        }
        _ => {
            game.may(unit, verb).map_err(|refusal| refusal.explain(table))?;
            return Err(form(verb));
        }
    };
    Ok(Typed { action: Action { unit, verb, aim }, confirmed })
}

fn gets_out(verb: Verb) -> bool {
    matches!(verb, Verb::Muster | Verb::Disembark)
}

/// The base of the model that a unit's leader rides in.
fn seat(unit: UnitId, game: &Game) -> Circle {
    let (carrier, model) = game.table().bearer(unit, game.table().leader(unit));
    game.table().base(carrier, model)
}

fn form(verb: Verb) -> Objection {
    let rest = match verb.needs() {
        Needs::Nothing => "",
        Needs::Place | Needs::Spot => " X,Y",
        Needs::Target => " TARGET",
        Needs::Friend => " FRIEND",
    };
    format!("write it as `{} UNIT{rest}`", word_for(verb))
}

/// The unit that an order is for, and the words after its name. It may go unnamed if there is no choice.
fn subject<'w>(verb: Verb, words: &'w [&'w str], game: &Game) -> Result<(UnitId, &'w [&'w str]), Objection> {
    let (table, decision) = (game.table(), game.decision().ok_or(GAME_OVER)?);
    let offers = game.offers();
    let sole = |units: Vec<UnitId>| units.first().copied().filter(|first| units.iter().all(|unit| unit == first));
    let able = offers.iter().filter(|offer| offer.verb == verb).map(|offer| offer.unit).collect();
    let implied = decision.unit.or(sole(able)).or(sole(offers.iter().map(|offer| offer.unit).collect()));
    // A unit may be called Spotter.
    let is_operand = |at: &usize| {
        !opens_clause(&words[*at..]) || (*at == 0 && table.units().any(|unit| same(words[0], table.name(unit))))
    };
    let operands = (0..words.len()).take_while(is_operand).count();
    let first = words.first().filter(|_| operands > 0).map(|word| (word, names::unit(word, table)));
    // A friend's name alone is what the order is aimed at, if it cannot be the unit that is to take it.
    let aimed_at = |unit: UnitId| match verb.needs() {
        Needs::Friend => implied.is_some(),
        Needs::Place | Needs::Spot => decision.unit.is_some_and(|active| active != unit) && !gets_out(verb),
        Needs::Target | Needs::Nothing => false,
    };
    match (first, implied) {
        (Some((_, Ok(unit))), _) if operands > 1 || (table.side(unit) == decision.side && !aimed_at(unit)) => {
            Ok((unit, &words[1..]))
        }
        (Some((_, unit)), _) if verb.needs() == Needs::Nothing => Ok((unit?, &words[1..])),
        (Some((word, Err(unknown))), _) if operands > 1 && names::place(word, table).is_err() => Err(unknown),
        (_, Some(unit)) => Ok((unit, words)),
        (_, None) => Err(format!("say which unit: {}", form(verb))),
    }
}

fn reach(unit: UnitId, verb: Verb, game: &Game) -> Result<Box<dyn Reach + '_>, Objection> {
    game.may(unit, verb).and_then(|()| game.reach(unit, verb)).map_err(|refusal| refusal.explain(game.table()))
}

fn destination(unit: UnitId, verb: Verb, place: Place, game: &Game) -> Result<Point, Objection> {
    let (table, from) = (game.table(), game.table().piece(unit).at());
    let reach = || reach(unit, verb, game);
    match place {
        Place::Point(point) => Ok(point),
        Place::Here => Ok(from),
        Place::Landmark(at) if reach()?.travel(at).is_ok() => Ok(at),
        Place::Landmark(at) => {
            let nearest = reach()?.nearest(at).ok_or_else(|| format!("{} can get no nearer", table.name(unit)))?;
            Ok(nearest.end())
        }
        Place::Unit(other) => {
            let reach = reach()?;
            let travel = table.bases(other).find_map(|(_, base)| reach.contact(base, from)).ok_or_else(|| {
                let (name, gap, limit) = (table.name(other), table.distance(unit, other), reach.extent().1);
                format!("no safe place touching {name} is in reach: it is {gap} away, and the {verb} is {limit:.1}")
            })?;
            Ok(travel.end())
        }
    }
}
