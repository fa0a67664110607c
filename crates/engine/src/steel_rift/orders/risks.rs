//! What a place or an attack would risk, in words.

use crate::board::Cover;
use crate::environment::Forecast;
use crate::figure::{Detail, tidy};
use crate::game::{
    Action, Attack, Event, Record, Risk, Ruleset, Severity, Travel, UnitId, Verb, possessive, weather_risks,
};
use crate::geometry::Bearing;
use crate::steel_rift::SteelRift;
use crate::steel_rift::attack::Shot;
use crate::steel_rift::catalog::{Ability, Trait};

pub(super) fn of_attack(game: &SteelRift, action: &Action, attack: &Attack, shots: &[Shot]) -> Vec<Risk> {
    let (table, unit) = (&game.table, action.unit);
    let mut risks = Vec::new();
    let mut warn = |severity, text: String| {
        let risk = Risk::new(severity, text);
        if !risks.contains(&risk) {
            risks.push(risk);
        }
    };
    for shot in shots {
        let (name, its) = (table.name(shot.target), possessive(table.name(shot.target)));
        if let Some((armor, answer)) =
            game.backlash(shot.target, unit, Detail::Bare).filter(|_| action.verb == Verb::Smash)
        {
            warn(
                Severity::Danger,
                format!("{its} {armor} strikes back with {} dice if it loses Structure", answer.pool),
            );
        }
        if let Some(need) = shot.hit.shield_on {
            warn(Severity::Note, format!("{its} shield cancels each point on {need}+ while it has Armor"));
        }
        if shot.hit.parry > 0 {
            warn(Severity::Note, format!("{name} parries, and re-rolls up to {} dice", shot.hit.parry));
        }
        if let Some(spotter) = shot.spotter {
            warn(Severity::Note, format!("It spends {} designator marker", possessive(table.name(spotter))));
        }
        let Some(weapon) = shot.weapon.map(|index| &game.profile(unit).weapons[index]) else { continue };
        for friend in
            game.bystanders(shot, Detail::Bare).iter().filter(|other| table.side(other.target) == table.side(unit))
        {
            warn(Severity::Danger, format!("{} blast also catches {}", weapon.name, table.name(friend.target)));
        }
        if let Some(range) = &shot.range {
            warn(Severity::Note, format!("{} has range {range}: {}", weapon.name, range.working()));
        }
        if shot.hit.halved {
            warn(Severity::Note, format!("{} is Light: its damage is halved", weapon.name));
        }
        if weapon.is(Trait::Draining) {
            warn(Severity::Note, format!("{} is Draining: {} will be Redlined", weapon.name, table.name(unit)));
        }
        if action.verb == Verb::Engage && game.may_return_fire(shot.target, unit) {
            let all = game.has(shot.target, Ability::RerollsWhenReturningFire);
            let rerolls = if all { "failed dice" } else { "1s" };
            warn(Severity::Danger, format!("{name} may Return Fire, and then also re-rolls {rerolls}"));
        }
    }
    if action.verb == Verb::ReturnFire {
        let mut answered = game.clone();
        answered.take_in(&Record {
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
pub(super) fn of_place(game: &SteelRift, unit: UnitId, travel: &Travel, forecast: &Forecast) -> Vec<Risk> {
    let table = &game.table;
    if let Some((rule, harm)) = game.table.doom(unit, travel.end()) {
        return vec![Risk::new(
            Severity::Fatal,
            format!("{}: {} {}", rule.name, table.name(unit), harm.words(table.stage.ruleset)),
        )];
    }
    let mut risks = weather_risks(game, unit, travel, game.began_at(unit), forecast);
    for mine in game.mines_near(unit) {
        let odds = game.odds(&[game.mine_shot(mine, unit, Detail::Bare)]);
        risks.extend(
            odds.first()
                .map(|odds| Risk::new(Severity::Danger, format!("The mine at {} can be set off: {odds}", mine.at))),
        );
    }
    let shovers = table.enemies(unit).filter_map(|enemy| Some((enemy, game.melee_weapon(enemy, &[])?.1.shove()?)));
    for (enemy, distance) in shovers.filter(|_| game.profile(unit).is_hev() && table.round > 0) {
        if Bearing::default().round(16).any(|way| game.push(unit, 0, way * distance.0).fatal)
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
            format!("{verb} {}, {} t to {} t", objective.name, tidy(tons[side]), tidy(tons[side.other()])),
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

impl SteelRift {
    /// Whether one order could, as the crow flies, bring a unit into contact with another.
    pub(crate) fn can_charge(&self, unit: UnitId, target: UnitId) -> bool {
        self.table.distance(unit, target).0 <= self.longest_move(unit)
    }

    pub(crate) fn longest_move(&self, unit: UnitId) -> f64 {
        let speeds = [Verb::Move, Verb::Jump].into_iter().filter_map(|verb| self.speed(unit, verb, Detail::Bare));
        speeds.map(|speed| speed.value).fold(0.0, f64::max)
    }
}
