//! From the words after `referee` to a ruling. Whether it can be carried out is for the game to say.

use super::names;
use super::words::{one_of, same};
use crate::terminal::Objection;
use crate::{folders::Own, unit_spec, wording};
use farside_engine::RulesetId;
use farside_engine::files::Rulebook;
use farside_engine::game::{Berth, Health, Ruling, Status, Table, UnitId};
use farside_engine::geometry::Point;
use farside_engine::id::Id;
use heck::ToKebabCase;

/// Where the units and rules that a referee adds come from.
pub struct Supplies {
    pub catalogs: Vec<String>,
    pub own: Own,
}

/// Each kind of ruling, with what must follow it.
const FORMS: [(&str, &str); 12] = [
    ("move", "UNIT X,Y"),
    ("face", "UNIT WAY"),
    ("health", "UNIT HEALTH"),
    ("mark", "UNIT MARKER"),
    ("unmark", "UNIT MARKER"),
    ("release", "UNIT"),
    ("remove", "UNIT"),
    ("add", "SIDE UNIT X,Y"),
    ("hazard", "RULE X,Y"),
    ("mine", "SIDE X,Y"),
    ("score", "SIDE POINTS"),
    ("dice", "3,5,1"),
];

pub fn read(kind: &str, words: &[&str], table: &Table, supplies: &Supplies) -> Result<Ruling, Objection> {
    let (kind, form) = one_of(kind, &FORMS.map(|(name, form)| (name, (name, form))))?;
    let (unit, side) = (|word| names::unit(word, table), |word| names::side(word, table));
    let ruleset = table.stage.ruleset;
    let form = form.replace("HEALTH", &wording::health_is(ruleset).to_uppercase());
    let point = |word| names::place(word, table)?.point(None, table);
    Ok(match (kind, words) {
        ("move", [what, to]) => match names::marker(what, table) {
            Some(marker) => Ruling::MoveHazard { marker: marker.id, to: point(to)? },
            None => Ruling::Place { unit: unit(what)?, model: None, to: point(to)? },
        },
        ("move", [name, model, at, to]) if same(at, "at") => {
            Ruling::Place { unit: unit(name)?, model: Some(model_of(unit(name)?, model, table)?), to: point(to)? }
        }
        ("face", [name, way]) => {
            let unit = unit(name)?;
            Ruling::Face { unit, facing: names::facing(way, table.piece(unit).at(), table)? }
        }
        ("health", [name, points]) => {
            let unit = unit(name)?;
            Ruling::SetHealth { unit, model: only_model(unit, table)?, health: health(points, ruleset)? }
        }
        ("health", [name, model, points]) => Ruling::SetHealth {
            unit: unit(name)?,
            model: names::index(model, "model")?,
            health: health(points, ruleset)?,
        },
        ("mark" | "unmark", [name, marker @ ..]) if !marker.is_empty() => {
            Ruling::Mark { unit: unit(name)?, status: status(marker, ruleset)?, on: kind == "mark" }
        }
        ("release", [name]) => Ruling::Release(unit(name)?),
        ("remove", [what]) => match (names::token(what, table), names::marker(what, table)) {
            (Some(token), _) => Ruling::RemoveToken(token.id),
            (_, Some(marker)) => Ruling::RemoveHazard(marker.id),
            _ => Ruling::Remove(unit(what)?),
        },
        ("add", [to, spec, rest @ ..]) => {
            let (place, name) = match rest {
                [place @ .., called, name] if same(called, "as") => (place, Some(*name)),
                place => (place, None),
            };
            let (side, recruits) =
                (side(to)?, unit_spec::recruits(spec, name, ruleset, &supplies.catalogs, &supplies.own)?);
            let at = match place {
                [at] => point(at)?,
                [] if recruits.miniatures().all(|miniature| miniature.opening.berth == Berth::OffTable) => {
                    Point::default()
                }
                _ => return Err(format!("write it as `referee add {form}`")),
            };
            Ruling::Add { side, recruits, at }
        }
        ("hazard", [name, at]) => {
            let other = || Rulebook::with(&supplies.own.rules())?.open(name).map(|file| file.rule);
            let rule = table.stage.rule(&Id::new(name)).cloned().map_or_else(other, Ok);
            Ruling::AddHazard { rule: Box::new(rule.map_err(|problems| problems.to_string())?), at: point(at)? }
        }
        ("mine", [owner, at]) => Ruling::AddMine { side: side(owner)?, at: point(at)? },
        ("score", [scorer, points]) => {
            let points = points.parse().map_err(|_| format!("`{points}` is not a number of points"))?;
            Ruling::SetScore { side: side(scorer)?, points }
        }
        ("dice", [off]) if same(off, "off") => Ruling::Dice(Vec::new()),
        ("dice", [_, ..]) => {
            let faces = words.iter().flat_map(|word| word.split(','));
            let faces = faces.map(|face| face.parse().map_err(|_| format!("`{face}` is not a face of a die")));
            Ruling::Dice(faces.collect::<Result<_, _>>()?)
        }
        _ => return Err(format!("write it as `referee {kind} {form}`; `referee` alone lists every form")),
    })
}

fn model_of(unit: UnitId, word: &str, table: &Table) -> Result<usize, Objection> {
    let model = names::index(word, "model")?;
    let standing = table.piece(unit).standing().any(|(index, _)| index == model);
    standing.then_some(model).ok_or_else(|| format!("{} has no model {word} left", table.name(unit)))
}

fn only_model(unit: UnitId, table: &Table) -> Result<usize, Objection> {
    match table.piece(unit).models.len() {
        1 => Ok(0),
        models => Err(format!("{} has {models} models: give one's number before its points", table.name(unit))),
    }
}

fn health(word: &str, ruleset: RulesetId) -> Result<Health, Objection> {
    let example = wording::health(Health { armor: 4, structure: 6 }, ruleset);
    let is = wording::health_is(ruleset);
    wording::read_health(word, ruleset).ok_or_else(|| format!("`{word}` is not {is}, such as {example}"))
}

/// By its own name, or as `units` shows it.
fn status(words: &[&str], ruleset: RulesetId) -> Result<Status, Objection> {
    let (words, all) = (words.join(" "), Status::all(ruleset).iter().copied());
    let ids: Vec<String> = all.clone().map(|status| format!("{status:?}").to_kebab_case()).collect();
    let named: Vec<(&str, Status)> = ids.iter().map(String::as_str).zip(all.clone()).collect();
    all.clone().find(|status| same(&words, &status.to_string())).map_or_else(|| one_of(&words, &named), Ok)
}
