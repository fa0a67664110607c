//! What an order would do and what it would risk, for showing before it is given.

use super::risks;
use crate::board::Cover;
use crate::environment::Forecast;
use crate::figure::{Detail, percent};
use crate::game::{
    Action, Aim, Attack, Event, Needs, Preview, Question, Record, Risk, Ruleset, Severity, ShotLine, Token, Verb,
    Volley, narrate,
};
use crate::geometry::{Circle, Point};
use crate::steel_rift::SteelRift;
use crate::steel_rift::attack::{Glimpse, Shot};

pub(crate) fn preview(game: &SteelRift, action: &Action, forecast: &Forecast) -> Preview {
    let Action { unit, verb, .. } = *action;
    let checked = game.validate(&action.clone().into());
    let mut preview = Preview { refusal: checked.as_ref().err().copied(), ..Preview::default() };
    match (&action.aim, checked) {
        (Aim::Place { .. }, Ok(Some(travel))) => {
            let mut after = game.clone();
            after.suppose(action, Some(&travel));
            preview.risks = risks::of_place(&after, unit, &travel, forecast);
            preview.travel = Some((travel, after.table.piece(unit).facing));
        }
        (Aim::Target(attack), _) if can_aim(game, action, attack) => {
            let shots = game.shots(unit, verb, attack, Detail::Explained).unwrap_or_default();
            preview.risks = risks::of_attack(game, action, attack, &shots);
            preview.volley = volley(game, action, attack, &shots);
        }
        (Aim::Spot(at), Ok(_)) => (preview.area, preview.risks) = spot(game, action, *at),
        (Aim::Friend(friend), Ok(_)) => {
            let event = game.favour(unit, verb, *friend).ok();
            let line = event.and_then(|event| narrate(&Record { round: 0, rule: None, event }, &game.table));
            preview.risks.extend(line.map(|line| Risk::new(Severity::Note, format!("Result: {}", line.text))));
        }
        (Aim::Nothing, Ok(_)) if verb == Verb::Detonate => {
            (preview.area, preview.risks) = detonation(game).unwrap_or_default()
        }
        _ => {}
    }
    if let Some(Ok(Some(with))) =
        (preview.refusal.is_none() && game.task(unit, verb).is_some()).then(|| game.task_timing(unit, verb))
    {
        let text = if with == Verb::Support {
            "It takes the Support order".into()
        } else {
            format!("Its next order must then be {with}")
        };
        preview.risks.push(Risk::new(Severity::Note, text));
    }
    preview
}

fn can_aim(game: &SteelRift, action: &Action, attack: &Attack) -> bool {
    action.verb.needs() == Needs::Target
        && game.table.knows(action.unit)
        && (game.table.piece(action.unit).in_play() || game.is_off_table(action.unit))
        && game.well_aimed(action.unit, action.verb, attack).is_ok()
}

fn volley(game: &SteelRift, action: &Action, attack: &Attack, shots: &[Shot]) -> Option<Volley> {
    let Action { unit, verb, .. } = *action;
    let (profile, target) = (game.profile(unit), attack.target);
    let spotter = shots.iter().filter(|shot| shot.target == target).find_map(|shot| shot.spotter);
    let Glimpse { mut sight, mut distance, .. } = game.telling_glimpse(spotter.unwrap_or(unit), target)?;
    if matches!(verb, Verb::Smash | Verb::Strike) && sight.cover != Cover::Hidden {
        (sight.cover, sight.obstacle) = (Cover::Open, None);
    }
    if spotter.is_some() && !game.is_off_table(unit) {
        distance = game.table.distance(unit, target);
    }
    let line = |weapon: Option<usize>, target, shot: Result<Shot, _>| ShotLine {
        weapon: weapon.map_or("Smash".into(), |index| profile.weapons[index].name.clone()),
        target,
        dice: shot.map(|shot| (shot.pool, shot.defence)),
        then: Vec::new(),
    };
    let lines = match verb {
        Verb::Engage | Verb::ReturnFire => {
            let aimed = game.aim_weapons(unit, attack, Detail::Explained).into_iter();
            aimed.map(|(index, target, shot)| line(Some(index), target, shot)).collect()
        }
        _ => shots.iter().map(|shot| line(shot.weapon, shot.target, Ok(shot.clone()))).collect(),
    };
    Some(Volley { target, distance, sight, spotter, shots: lines, odds: game.odds(shots) })
}

fn area(token: &Token) -> Circle {
    Circle::new(token.at, Token::RADIUS + token.reach.0)
}

fn spot(game: &SteelRift, action: &Action, at: Point) -> (Option<Circle>, Vec<Risk>) {
    let Action { unit, verb, .. } = *action;
    if let (Verb::Sweep, Ok(sweep)) = (verb, game.sweep(unit, at, Detail::Bare)) {
        let text = format!("{} to destroy the mine", percent(game.sweep_chance(unit, &sweep)));
        return (Some(sweep.mine.base()), vec![Risk::new(Severity::Note, text)]);
    }
    let token = game.spot_events(unit, verb, at).into_iter().flatten().find_map(|event| match event {
        Event::TokenPlaced { token } => Some(token),
        Event::TokenMoved { token, to } => Some(Token { at: to, ..token }),
        _ => None,
    });
    let Some(token) = token else { return (None, Vec::new()) };
    let table = &game.table;
    let near: Vec<&str> = table
        .in_play()
        .filter(|other| table.bases(*other).any(|(_, base)| token.touches(base)))
        .map(|other| table.name(other))
        .collect();
    let text =
        (!near.is_empty()).then(|| Risk::new(Severity::Note, format!("Within {}: {}", token.reach, near.join(", "))));
    (Some(area(&token)), text.into_iter().collect())
}

fn detonation(game: &SteelRift) -> Option<(Option<Circle>, Vec<Risk>)> {
    let (Question::Mine { mine, on }, owner) = game.reaction_due()? else { return None };
    let (table, mine) = (&game.table, game.table.token(mine)?);
    let risks = game.odds(&[game.mine_shot(mine, on, Detail::Bare)]).into_iter().map(|odds| {
        let severity = if table.side(odds.target) == table.side(owner) { Severity::Danger } else { Severity::Note };
        Risk::new(severity, format!("{}: {odds}", table.name(odds.target)))
    });
    Some((Some(area(mine)), risks.collect()))
}
