//! What an order would do and what it would risk, for showing before it is given.

use super::SteelRift;
use super::catalog::{Ability, Trait};
use super::targeting::Glimpse;
use super::volley::Shot;
use crate::board::Cover;
use crate::environment::{Filter, Forecast, Harm};
use crate::figure::{Detail, percent};
use crate::game::{
    Action, Aim, Attack, Event, Needs, Preview, Record, Risk, Ruleset, Severity, ShotLine, Travel, UnitId, Verb, Volley,
};
use crate::geometry::{Bearing, Circle};

/// A sampled chance below this is noise, and not worth a warning.
const NEGLIGIBLE: f64 = 0.005;

pub(super) fn of(game: &SteelRift, action: &Action, forecast: &Forecast) -> Preview {
    let checked = game.validate(&action.clone().into());
    let mut preview = Preview { refusal: checked.as_ref().err().copied(), ..Preview::default() };
    match (&action.aim, checked) {
        (Aim::Place { .. }, Ok(Some(travel))) => {
            let mut after = game.clone();
            after.suppose(action, Some(&travel));
            preview.risks = risks_of_place(&after, action.unit, &travel, forecast);
            preview.travel = Some((travel, after.table.piece(action.unit).facing));
        }
        (Aim::Target(attack), _) if can_aim(game, action, attack) => {
            let shots = game.shots(action.unit, action.verb, attack, Detail::Explained).unwrap_or_default();
            preview.risks = risks_of_attack(game, action, attack, &shots);
            preview.volley = volley(game, action, attack, &shots);
        }
        _ => {}
    }
    preview
}

fn can_aim(game: &SteelRift, action: &Action, attack: &Attack) -> bool {
    action.verb.needs() == Needs::Target
        && game.table.knows(action.unit)
        && game.table.piece(action.unit).in_play()
        && game.well_aimed(action.unit, action.verb, attack).is_ok()
}

fn volley(game: &SteelRift, action: &Action, attack: &Attack, shots: &[Shot]) -> Option<Volley> {
    let Action { unit, verb, .. } = *action;
    let (profile, target) = (game.profile(unit), attack.target);
    let Glimpse { mut sight, distance, .. } = game.telling_glimpse(unit, target)?;
    if verb == Verb::Smash && sight.cover != Cover::Hidden {
        (sight.cover, sight.obstacle) = (Cover::Open, None);
    }
    let lines = match verb {
        Verb::LockOn => Vec::new(),
        Verb::Smash => (shots.iter())
            .map(|shot| ShotLine {
                weapon: profile.melee_weapon().map_or("Smash".into(), |weapon| weapon.name.clone()),
                target,
                dice: Ok((shot.pool.clone(), shot.defence.clone())),
            })
            .collect(),
        _ => (game.aim_weapons(unit, attack, Detail::Explained).into_iter())
            .map(|(index, target, shot)| ShotLine {
                weapon: profile.weapons[index].name.clone(),
                target,
                dice: shot.map(|shot| (shot.pool, shot.defence)),
            })
            .collect(),
    };
    Some(Volley { target, distance, sight, shots: lines, odds: game.odds(unit, shots) })
}

fn risks_of_attack(game: &SteelRift, action: &Action, attack: &Attack, shots: &[Shot]) -> Vec<Risk> {
    let (table, unit) = (&game.table, action.unit);
    let mut risks = Vec::new();
    let mut warn = |severity, text: String| {
        let risk = Risk::new(severity, text);
        if !risks.contains(&risk) {
            risks.push(risk);
        }
    };
    for shot in shots {
        let Some(weapon) = shot.weapon.map(|index| &game.profile(unit).weapons[index]) else { continue };
        let name = table.name(shot.target);
        for friend in game
            .bystanders(unit, shot, Detail::Bare)
            .iter()
            .filter(|other| table.side(other.target) == table.side(unit))
        {
            warn(Severity::Danger, format!("{} blast also catches {}", weapon.name, table.name(friend.target)));
        }
        if shot.hit.halved {
            warn(Severity::Note, format!("{} is Light: its damage is halved", weapon.name));
        }
        if weapon.is(Trait::Draining) {
            warn(Severity::Note, format!("{} is Draining: {} will be Redlined", weapon.name, table.name(unit)));
        }
        if action.verb == Verb::Engage && game.may_return_fire(shot.target, unit) {
            let all = game.profile(shot.target).has(Ability::RerollsWhenReturningFire);
            let rerolls = if all { "failed dice" } else { "1s" };
            warn(Severity::Danger, format!("{name} may Return Fire, and then also re-rolls {rerolls}"));
        }
    }
    if action.verb == Verb::ReturnFire {
        let mut answered = game.clone();
        answered.absorb(&Record {
            round: table.round,
            rule: None,
            event: Event::FireAnswered { unit, attack: Some(attack.clone()) },
        });
        if let (Some(holding), Some(returning)) = (game.incoming(unit), answered.incoming(unit)) {
            warn(Severity::Danger, format!("Incoming: {holding}. With the re-rolls: {returning}"));
        }
    }
    if action.verb == Verb::LockOn && game.orders_remaining(unit) < 2 {
        warn(
            Severity::Danger,
            format!("No order is left to Engage {}, so this would be wasted", table.name(attack.target)),
        );
    }
    risks
}

/// `game` already has the unit at its destination.
fn risks_of_place(game: &SteelRift, unit: UnitId, travel: &Travel, forecast: &Forecast) -> Vec<Risk> {
    let table = &game.table;
    if let Some((rule, harm)) = game.doom(unit, travel.end()) {
        return vec![Risk::new(Severity::Fatal, format!("{}: {} {harm}", rule.name, table.name(unit)))];
    }
    let mut risks = hazard_risks(game, unit, forecast);
    let shovers = table.enemies(unit).filter_map(|enemy| Some((enemy, game.profile(enemy).melee_weapon()?.shove()?)));
    for (enemy, distance) in shovers.filter(|_| game.profile(unit).is_hev() && table.round > 0) {
        if Bearing::default().round(16).any(|way| game.push(unit, way * distance.0).fatal)
            && game.can_charge(enemy, unit)
        {
            risks.push(Risk::new(
                Severity::Danger,
                format!("Near the edge, where {} could shove it off", table.name(enemy)),
            ));
        }
    }
    for objective in table.stage.objectives.iter().filter(|objective| table.claim(unit, objective) > 0.0) {
        let (tons, side) = (table.claims(objective), table.side(unit));
        let verb = if tons.leader() == Some(side) { "Holds" } else { "Contests" };
        risks.push(Risk::new(
            Severity::Note,
            format!("{verb} {}, {} t to {} t", objective.name, tons[side], tons[side.other()]),
        ));
    }
    let seen: Vec<String> = (table.enemies(unit))
        .filter_map(|enemy| {
            game.view(unit, enemy).ok()?;
            let cover = match game.sight(unit, enemy)?.cover {
                Cover::Covered => " (Covered)",
                Cover::Blocked => " (Blocked)",
                Cover::Open | Cover::Hidden => "",
            };
            Some(format!("{}{cover}", table.name(enemy)))
        })
        .collect();
    if table.enemies(unit).next().is_some() {
        risks.push(Risk::new(
            Severity::Note,
            format!("Sees {}", if seen.is_empty() { "no enemy".into() } else { seen.join(", ") }),
        ));
    }
    risks
}

fn hazard_risks(game: &SteelRift, unit: UnitId, forecast: &Forecast) -> Vec<Risk> {
    let bases: Vec<Circle> = game.table.bases(unit).map(|(_, base)| base).collect();
    let risks = forecast.prospects.iter().filter_map(|prospect| {
        let hazard = game.table.stage.rules.get(prospect.rule)?.hazard.as_ref()?;
        let likelihood = match prospect.chance(&bases) {
            chance if chance < NEGLIGIBLE => return None,
            chance if chance > 1.0 - 1e-9 => "will reach here".into(),
            chance => format!("may reach here (about {})", percent(chance)),
        };
        let matching =
            hazard.effects.iter().filter(|effect| Filter::all_match(&effect.who, &|tag| game.tagged(unit, tag)));
        let harms: Vec<&Harm> = matching.map(|effect| &effect.what).collect();
        Some(if harms.is_empty() {
            let who: Vec<_> = hazard.effects.iter().flat_map(|effect| &effect.who).map(Filter::to_string).collect();
            Risk::new(
                Severity::Note,
                format!("{} {likelihood}, but harms only units {}", hazard.marker, who.join(", ")),
            )
        } else {
            let harms: Vec<_> = harms.iter().map(ToString::to_string).collect();
            Risk::new(
                Severity::Danger,
                format!("{} {likelihood}: {} {}", hazard.marker, game.table.name(unit), harms.join(", and ")),
            )
        })
    });
    risks.collect()
}

impl SteelRift {
    /// Whether one order could, as the crow flies, bring a unit into contact with another.
    pub(super) fn can_charge(&self, unit: UnitId, target: UnitId) -> bool {
        let speeds = [Verb::Move, Verb::Jump].into_iter().filter_map(|verb| self.speed(unit, verb, Detail::Bare));
        self.table.distance(unit, target).0 <= speeds.map(|speed| speed.value).fold(0.0, f64::max)
    }
}
