//! From the words of an order to an action. Whether it is legal is for the game to say.

use super::names::{self, Place};
use super::words::{one_of, same};
use super::{GAME_OVER, Objection};
use farside_engine::environment::Forecast;
use farside_engine::game::{Action, Aim, Attack, Game, Needs, Question, Severity, Twist, UnitId, Verb};
use farside_engine::geometry::{Bearing, Point};

pub const VERBS: [(&str, Verb); 9] = [
    ("deploy", Verb::Deploy),
    ("move", Verb::Move),
    ("jump", Verb::Jump),
    ("engage", Verb::Engage),
    ("lock", Verb::LockOn),
    ("smash", Verb::Smash),
    ("overdrive", Verb::Overdrive),
    ("return", Verb::ReturnFire),
    ("done", Verb::Done),
];

const TWISTS: [(&str, Twist); 3] = [("left", Twist::Left), ("right", Twist::Right), ("away", Twist::Away)];

#[derive(Clone, Copy)]
enum Clause {
    Face,
    Confirm,
    Hold,
    Twist,
}

const PLACE_CLAUSES: [(&str, Clause); 2] = [("face", Clause::Face), ("confirm", Clause::Confirm)];
const TARGET_CLAUSES: [(&str, Clause); 2] = [("hold", Clause::Hold), ("twist", Clause::Twist)];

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
    VERBS.iter().find(|(_, named)| *named == verb).map_or("", |(word, _)| word)
}

pub fn read(verb: Verb, words: &[&str], game: &Game) -> Result<Typed, Objection> {
    let table = game.table();
    let words = match words {
        [on, rest @ ..] if verb == Verb::LockOn && same(on, "on") => rest,
        [fire, rest @ ..] if verb == Verb::ReturnFire && same(fire, "fire") => rest,
        _ => words,
    };
    let (unit, rest) = subject(verb, words, game)?;
    let (aim, confirmed) = match (verb.needs(), rest, game.decision().map(|decision| decision.question)) {
        (Needs::Nothing, [], _) => (Aim::Nothing, false),
        (Needs::Place, [place, clauses @ ..], _) => travel(unit, verb, place, clauses, game)?,
        (Needs::Target, _, Some(Question::ReturnFire { at })) if rest.is_empty() || opens_clause(rest) => {
            (Aim::Target(attack(at, rest, game)?), false)
        }
        (Needs::Target, [target, clauses @ ..], _) => {
            (Aim::Target(attack(names::unit(target, table)?, clauses, game)?), false)
        }
        _ => {
            game.may(unit, verb).map_err(|refusal| refusal.explain(table))?;
            return Err(form(verb));
        }
    };
    Ok(Typed { action: Action { unit, verb, aim }, confirmed })
}

fn form(verb: Verb) -> Objection {
    let rest = match verb.needs() {
        Needs::Nothing => "",
        Needs::Place | Needs::Spot => " X,Y",
        Needs::Target | Needs::Friend => " TARGET",
    };
    format!("write it as `{} UNIT{rest}`", word_for(verb))
}

fn opens_clause(words: &[&str]) -> bool {
    let keyword = |word: &&str| PLACE_CLAUSES.iter().chain(&TARGET_CLAUSES).any(|(name, _)| same(word, name));
    words.first().is_some_and(keyword) || words.get(1).is_some_and(|word| same(word, "at"))
}

/// The unit that an order is for, and the words after its name. It may go unnamed if there is no choice.
fn subject<'w>(verb: Verb, words: &'w [&'w str], game: &Game) -> Result<(UnitId, &'w [&'w str]), Objection> {
    let (table, decision) = (game.table(), game.decision().ok_or(GAME_OVER)?);
    let offers = game.offers();
    let only = offers.first().map(|offer| offer.unit).filter(|unit| offers.iter().all(|offer| offer.unit == *unit));
    let operands = (0..words.len()).take_while(|start| !opens_clause(&words[*start..])).count();
    let first = words.first().filter(|_| operands > 0).map(|word| (word, names::unit(word, table)));
    match (first, decision.unit.or(only)) {
        (Some((_, Ok(unit))), _) if operands > 1 || table.side(unit) == decision.side => Ok((unit, &words[1..])),
        (Some((_, unit)), _) if verb.needs() == Needs::Nothing => Ok((unit?, &words[1..])),
        (Some((word, Err(unknown))), _) if operands > 1 && names::place(word, table).is_err() => Err(unknown),
        (_, Some(unit)) => Ok((unit, words)),
        (_, None) => Err(format!("say which unit: {}", form(verb))),
    }
}

fn travel(unit: UnitId, verb: Verb, place: &str, mut clauses: &[&str], game: &Game) -> Result<(Aim, bool), Objection> {
    let place = names::place(place, game.table())?;
    let to = destination(unit, verb, place, game)?;
    let mut confirmed = false;
    let mut facing = match place {
        Place::Unit(other) => Some(Bearing::between(to, game.table().piece(other).at())),
        _ => None,
    };
    while let [word, rest @ ..] = clauses {
        clauses = match (one_of(word, &PLACE_CLAUSES)?, rest) {
            (Clause::Face, [way, rest @ ..]) => {
                facing = Some(names::facing(way, to, game.table())?);
                rest
            }
            (Clause::Confirm, _) => {
                confirmed = true;
                rest
            }
            _ => return Err("say which way to face, such as `face NE`".into()),
        };
    }
    Ok((Aim::Place { to, facing, posts: Vec::new() }, confirmed))
}

fn destination(unit: UnitId, verb: Verb, place: Place, game: &Game) -> Result<Point, Objection> {
    let (table, from) = (game.table(), game.table().piece(unit).at());
    let reach = || game.may(unit, verb).and_then(|()| game.reach(unit, verb)).map_err(|refusal| refusal.explain(table));
    match place {
        Place::Point(point) => Ok(point),
        Place::Here => Ok(from),
        Place::Objective(at) => {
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

fn attack(target: UnitId, mut clauses: &[&str], game: &Game) -> Result<Attack, Objection> {
    let mut attack = Attack::on(target);
    while let [word, rest @ ..] = clauses {
        if let [at, other, rest @ ..] = rest
            && same(at, "at")
        {
            attack.split.push((weapon(word)?, Some(names::unit(other, game.table())?)));
            clauses = rest;
            continue;
        }
        clauses = match (one_of(word, &TARGET_CLAUSES)?, rest) {
            (Clause::Twist, [way, rest @ ..]) => {
                attack.twist = one_of(way, &TWISTS)?;
                rest
            }
            (Clause::Hold, [_, ..]) => {
                let held = (1..rest.len()).find(|start| opens_clause(&rest[*start..])).unwrap_or(rest.len());
                for number in &rest[..held] {
                    attack.split.push((weapon(number)?, None));
                }
                &rest[held..]
            }
            _ => return Err("write `hold 2` to hold a weapon, or `twist left` to choose a turn".into()),
        };
    }
    Ok(attack)
}

fn weapon(word: &str) -> Result<usize, Objection> {
    let index = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| format!("`{word}` is not a weapon's number; `show UNIT` lists them"))
}
