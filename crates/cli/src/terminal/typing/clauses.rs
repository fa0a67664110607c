//! What may follow an order's place or target.

use super::names::{self, Place};
use super::words::{one_of, same};
use crate::terminal::Objection;
use crate::wording::ZONES;
use farside_engine::RulesetId;
use farside_engine::game::{Aim, Attack, Table, Twist, UnitId};
use farside_engine::geometry::{Bearing, Point};

const TWISTS: [(&str, Twist); 3] = [("left", Twist::Left), ("right", Twist::Right), ("away", Twist::Away)];

#[derive(Clone, Copy)]
enum OfPlace {
    Face,
    Confirm,
}

#[derive(Clone, Copy)]
enum OfTarget {
    Hold,
    Twist,
    Spotter,
    Boost,
    Share,
    Zone,
}

const OF_PLACE: [(&str, OfPlace); 2] = [("face", OfPlace::Face), ("confirm", OfPlace::Confirm)];

/// A game's clauses, and how they are written.
fn of_target(ruleset: RulesetId) -> (&'static [(&'static str, OfTarget)], &'static str) {
    use OfTarget::*;
    match ruleset {
        RulesetId::SteelRift => (
            &[("hold", Hold), ("twist", Twist), ("spotter", Spotter), ("boost", Boost), ("share", Share)],
            "`hold 2`, `twist left`, `spotter UNIT`, `boost 2` or `share 3`",
        ),
        RulesetId::Dropzone => (&[("hold", Hold), ("zone", Zone)], "`hold 2` or `zone legs`"),
    }
}

pub fn opens_clause(words: &[&str]) -> bool {
    let of_targets = RulesetId::ALL.into_iter().flat_map(|ruleset| of_target(ruleset).0).map(|(name, _)| *name);
    let mut keywords = OF_PLACE.map(|(name, _)| name).into_iter().chain(of_targets);
    match words {
        [_, at, ..] if same(at, "at") => true,
        [word, ..] => keywords.any(|name| same(word, name)),
        [] => false,
    }
}

pub struct Journey {
    pub aim: Aim,
    pub confirmed: bool,
}

/// `place` is what was typed, and `to` is where that takes the unit.
pub fn journey(place: Place, to: Point, mut clauses: &[&str], table: &Table) -> Result<Journey, Objection> {
    let (mut confirmed, mut posts) = (false, Vec::new());
    let mut facing = match place {
        Place::Unit(other) => Some(Bearing::between(to, table.piece(other).at())),
        _ => None,
    };
    while let [word, rest @ ..] = clauses {
        if let [at, post, rest @ ..] = rest
            && same(at, "at")
        {
            posts.push((names::index(word, "model")?, names::place(post, table)?.point(None, table)?));
            clauses = rest;
            continue;
        }
        clauses = match (one_of(word, &OF_PLACE)?, rest) {
            (OfPlace::Face, [way, rest @ ..]) => {
                facing = Some(names::facing(way, to, table)?);
                rest
            }
            (OfPlace::Face, []) => return Err("say which way to face, such as `face NE`".into()),
            (OfPlace::Confirm, _) => {
                confirmed = true;
                rest
            }
        };
    }
    Ok(Journey { aim: Aim::Place { to, facing, posts }, confirmed })
}

pub fn attack(target: UnitId, mut clauses: &[&str], table: &Table) -> Result<Attack, Objection> {
    let (mut attack, (own, forms)) = (Attack::on(target), of_target(table.stage.ruleset));
    while let [word, rest @ ..] = clauses {
        if let [at, other, rest @ ..] = rest
            && same(at, "at")
        {
            attack.split.push((names::index(word, "weapon")?, Some(names::unit(other, table)?)));
            clauses = rest;
            continue;
        }
        let (clause, Some((operand, after))) = (one_of(word, own)?, rest.split_first()) else {
            return Err(format!("write {forms}"));
        };
        clauses = after;
        match clause {
            OfTarget::Twist => attack.twist = one_of(operand, &TWISTS)?,
            OfTarget::Zone => attack.zone = Some(one_of(operand, &ZONES)?),
            OfTarget::Spotter => attack.spotter = Some(names::unit(operand, table)?),
            OfTarget::Boost => attack.boost = Some(names::index(operand, "weapon")?),
            OfTarget::Share => {
                attack.share = Some(operand.parse().map_err(|_| format!("`{operand}` is not a number of dice"))?)
            }
            OfTarget::Hold => {
                let held = (1..rest.len()).find(|start| opens_clause(&rest[*start..])).unwrap_or(rest.len());
                for number in &rest[..held] {
                    attack.split.push((names::index(number, "weapon")?, None));
                }
                clauses = &rest[held..];
            }
        }
    }
    Ok(attack)
}
