//! What an order would do and what it would risk, for showing before it is given.

use crate::dropzone::Dropzone;
use crate::dropzone::fire::{Delivery, Salvo, Shot, Spare};
use crate::dropzone::profile::Trait;
use crate::environment::{Forecast, Harm, listed};
use crate::figure::{Detail, Figure, percent, tidy};
use crate::game::{
    Action, Aim, Attack, Gait, Mark, News, Preview, Risk, Severity, ShotLine, Stat, Status, Track, Travel, UnitId,
    Verb, Volley, chance_of, weather_risks,
};
use crate::geometry::Point;

fn note(text: impl Into<String>) -> Risk {
    Risk::new(Severity::Note, text)
}

fn danger(text: impl Into<String>) -> Risk {
    Risk::new(Severity::Danger, text)
}

pub(crate) fn preview(game: &Dropzone, action: &Action, forecast: &Forecast) -> Preview {
    let Action { unit, verb, .. } = *action;
    let checked = game.validate(&action.clone().into());
    let mut preview = Preview { refusal: checked.as_ref().err().copied(), ..Preview::default() };
    match (verb, &action.aim, checked) {
        (_, Aim::Place { .. }, Ok(Some(travel))) => {
            let mut after = game.clone();
            after.suppose_action(action, Some(&travel));
            preview.risks = of_flight(game, unit, verb, &travel.tracks);
            preview.risks.extend(of_place(game, &after, unit, &travel, forecast));
            preview.travel = Some((travel, after.table.piece(unit).facing));
        }
        (Verb::React, Aim::Target(attack), Ok(_)) => {
            if let Ok((share, salvos)) = game.interception(unit, attack, Detail::Explained) {
                preview.volley = Some(volley(&game.in_mid_flight(share), unit, attack, &salvos));
            }
        }
        (Verb::Shoot, Aim::Target(attack), checked) if can_aim(game, unit, attack) => {
            let spare = if checked.is_ok() { Spare::Diverted } else { Spare::Held };
            let salvos = game.salvos(unit, verb, attack, spare, Detail::Explained);
            (preview.volley, preview.risks) =
                (Some(volley(game, unit, attack, &salvos)), of_volley(game, unit, &salvos));
            let template = shots(&salvos)
                .find_map(|shot| if let Delivery::Template { area, .. } = shot.delivery { Some(area) } else { None });
            preview.area = template;
        }
        (Verb::Demolish, Aim::Spot(at), Ok(_)) => preview.risks = of_demolition(game, unit, *at).unwrap_or_default(),
        (Verb::Harness, Aim::Spot(at), Ok(_)) => {
            let Ok(behemoth) = game.may_call_down(unit, *at) else { return preview };
            let mut landed = game.clone();
            landed.table.pieces[behemoth.0].models[0].at = *at;
            let dice = landed.landing_dice(behemoth, Detail::Explained);
            preview.area = Some(game.spread(behemoth, *at));
            preview.risks.extend(crushed(game, behemoth, *at, "2D3 E12"));
            preview.risks.push(match dice.count() {
                0 => note("It lands unhurt"),
                _ => danger(format!("Up to {dice} dice for its landing ({}); each 1 or 2 costs a DP", dice.working())),
            });
        }
        (Verb::Embark, Aim::Friend(carrier), Ok(_)) => {
            preview.risks.push(note(format!("It gets into {}, and cannot shoot this round", game.table.name(*carrier))))
        }
        (Verb::Leave, _, Ok(_)) => preview.risks = of_flight(game, unit, verb, &game.way_out(unit)),
        (Verb::Search, _, Ok(_)) => preview.risks.extend(game.search(unit, Detail::Explained).map(|search| {
            let chance = percent(chance_of(search.need.count()));
            note(format!("Found on {}+, {chance}: {}", search.need, search.need.working()))
        })),
        _ => {}
    }
    preview
}

fn can_aim(game: &Dropzone, unit: UnitId, attack: &Attack) -> bool {
    game.table.knows(unit) && game.table.piece(unit).in_play() && game.well_aimed(unit, attack).is_ok()
}

fn shots(salvos: &[Salvo]) -> impl Iterator<Item = &Shot> {
    salvos.iter().flat_map(|salvo| &salvo.shots).flatten()
}

fn volley(game: &Dropzone, unit: UnitId, attack: &Attack, salvos: &[Salvo]) -> Volley {
    let target = attack.target;
    let telling = shots(salvos).find(|shot| matches!(shot.at, Mark::Model(other, _) if other == target));
    let glimpse = telling.map_or_else(|| game.best_glimpse(unit, target), |shot| shot.glimpse);
    let lines = salvos.iter().flat_map(|salvo| {
        let (weapon, target) = (&game.profile(unit).weapons[salvo.weapon].name, salvo.target.unwrap_or(target));
        let line = |dice, then| ShotLine { weapon: weapon.clone(), target, dice, then };
        let mut fired: Vec<&Shot> = salvo.shots.iter().flatten().collect();
        let figures =
            |shot: &Shot| (shot.accuracy.as_ref().map(Figure::count), shot.energy.count(), shot.armour.count());
        fired.sort_by_key(|shot| figures(shot));
        let alike = fired.chunk_by(|a, b| figures(a) == figures(b)).map(|same| {
            let dice =
                Figure::new(Detail::Explained, same.iter().map(|shot| f64::from(shot.shots)).sum::<f64>(), "shots");
            let mut need = same[0].accuracy.clone().unwrap_or(Figure::new(Detail::Explained, 1, "automatic"));
            if same[0].accuracy.is_some() {
                need.set(need.value.clamp(2.0, 6.0), "since a 1 misses and a 6 hits");
            }
            line(Ok((dice, need)), damage_roll(same[0]))
        });
        alike.chain(salvo.shots.as_ref().err().map(|refusal| line(Err(*refusal), Vec::new()))).collect::<Vec<_>>()
    });
    Volley {
        target,
        distance: glimpse.distance,
        sight: glimpse.view.sight,
        spotter: telling.and_then(|shot| shot.spotter),
        shots: lines.collect(),
        odds: game.odds(&shots(salvos).collect::<Vec<_>>()),
    }
}

fn damage_roll(shot: &Shot) -> Vec<Stat> {
    let blow = shot.blow();
    let (damage_on, critical_on) = blow.needs(0);
    let needs =
        [("damage", Some(damage_on)), ("critical", Some(critical_on)), ("save", blow.passive), ("dodge", blow.dodge)];
    let needs = needs.into_iter().filter_map(|(name, need)| {
        Some(Stat {
            name,
            figure: Figure::new(Detail::Explained, need.filter(|need| *need <= 6)?, "base"),
            suffix: "+",
        })
    });
    let sums = [("Energy", &shot.energy), ("Armour", &shot.armour)].map(|(name, figure)| Stat {
        name,
        figure: figure.clone(),
        suffix: "",
    });
    sums.into_iter().chain(needs).collect()
}

fn of_volley(game: &Dropzone, unit: UnitId, salvos: &[Salvo]) -> Vec<Risk> {
    let mut risks = Vec::new();
    for salvo in salvos.iter().filter(|salvo| salvo.shots.is_ok()) {
        let weapon = &game.profile(unit).weapons[salvo.weapon];
        if weapon.anti_air().is_some() && !weapon.is(Trait::Indirect) {
            risks.push(note(format!("{} can then make no reaction fire this round", weapon.name)));
        }
        match weapon.move_and_fire.filter(|_| game.has_action_for(unit, Verb::Move).is_ok()) {
            Some(most) if most.0 == 0.0 => {
                risks.push(note(format!("Having fired its {}, it cannot move", weapon.name)))
            }
            Some(most) => risks.push(note(format!("Having fired its {}, it can move only {most}", weapon.name))),
            None => {}
        }
    }
    risks.extend(
        shots(salvos)
            .any(|shot| shot.blow().hampered)
            .then(|| danger("It has just stormed in, so dice that damage are rolled again")),
    );
    risks
}

fn of_demolition(game: &Dropzone, unit: UnitId, at: Point) -> Option<Vec<Risk>> {
    let (table, piece) = (&game.table, game.destructible_at(at)?);
    let (scenery, salvos) = (&table.board().scenery()[piece], game.demolition(unit, piece, Detail::Explained));
    let mut expected = 0.0;
    shots(&salvos).for_each(|shot| shot.means(|_| u8::MAX, |_, mean| expected += mean));
    let (left, armour) = (game.dp_of(Mark::Scenery(piece)), scenery.fabric.armour);
    let mut risks =
        vec![note(format!("{:?}: Armour {armour}, {left} DP left. Expect to do {:.1}", scenery.look, expected))];
    for other in table.garrison(piece) {
        let severity = if table.side(other) == table.side(unit) { Severity::Danger } else { Severity::Note };
        risks.push(Risk::new(severity, format!("{} is inside", table.name(other))));
    }
    risks.extend(of_volley(game, unit, &salvos));
    Some(risks)
}

fn crushed(game: &Dropzone, behemoth: UnitId, at: Point, hits: &str) -> Option<Risk> {
    let marks = game.underfoot(behemoth, game.spread(behemoth, at));
    let names = marks.iter().map(|mark| match *mark {
        Mark::Model(unit, _) => game.table.name(unit).to_owned(),
        Mark::Scenery(piece) => game.table.board().scenery()[piece].name(),
    });
    (!marks.is_empty()).then(|| danger(format!("{hits} hits on {}", listed(names, "and"))))
}

fn of_flight(game: &Dropzone, unit: UnitId, verb: Verb, tracks: &[Track]) -> Vec<Risk> {
    let table = &game.table;
    if verb == Verb::Deploy || !matches!(game.gait(unit, verb), Gait::Fly | Gait::Jump) {
        return Vec::new();
    }
    let guns = game.interceptors(unit, tracks).into_iter().filter_map(|(enemy, salvos)| {
        let odds = game.odds(&shots(&salvos).collect::<Vec<_>>()).into_iter().find(|odds| odds.target == unit)?;
        Some(danger(format!("{} may fire on it on the way: {odds}", table.name(enemy))))
    });
    let tested = verb == Verb::Hop || table.piece(unit).has(Status::Landed) || game.deeds(unit).began.is_none();
    let tests = table.active_rules().filter(|_| tested).filter_map(|rule| {
        let harms = table.harms(unit, table.leader(unit), rule, &rule.aloft);
        (!harms.is_empty())
            .then(|| danger(format!("{}: each model {}", rule.name, Harm::all(harms, table.stage.ruleset))))
    });
    guns.chain(tests).collect()
}

/// `after` has the squad at its destination.
fn of_place(game: &Dropzone, after: &Dropzone, unit: UnitId, travel: &Travel, forecast: &Forecast) -> Vec<Risk> {
    let table = &after.table;
    let mut risks = weather_risks(after, unit, travel, after.deeds(unit).began.unwrap_or(travel.end()), forecast);
    if let Some(post) = table.piece(unit).post {
        risks.push(note(match post.wall {
            Some(_) => "At a wall of the building: it can fire out on that side, and has cover",
            None => "At the centre of the building: it cannot fire out, and only Flame can reach it",
        }));
        let enemies: Vec<&str> = table
            .garrison(post.building)
            .filter(|other| table.side(*other) != table.side(unit))
            .map(|other| table.name(other))
            .collect();
        risks.extend(
            (!enemies.is_empty()).then(|| danger(format!("At close quarters with {}", listed(enemies, "and")))),
        );
    }
    if game.is_outnumbered(unit) && after.building_of(unit) != game.building_of(unit) {
        risks.push(danger("It is outnumbered, and must pass a Fortitude test to leave unhurt"));
    }
    if after.profile(unit).body().is_some() && travel.gait == Gait::Walk {
        let waded = game.waded(unit, &travel.tracks[0].points).len();
        risks.extend((waded > 0).then(|| {
            danger(format!("It wades through {waded} of the scenery, and each hit that fails costs it a DP"))
        }));
        risks.extend(crushed(game, unit, travel.end(), "D3 E10"));
    }
    if after.profile(unit).is_aircraft() && table.passengers(unit).next().is_some() {
        let ready: Vec<&str> = table
            .passengers(unit)
            .filter(|rider| after.opens_for(unit, *rider, false).is_ok())
            .map(|rider| table.name(rider))
            .collect();
        risks.push(note(if ready.is_empty() {
            "Nobody can get out unless it Lands".into()
        } else {
            format!("{} can then get out", listed(ready, "and"))
        }));
    }
    risks.extend(after.deeds(unit).high.then(|| danger("It flies high, and then cannot shoot")));
    for (index, objective) in table.stage.objectives.iter().enumerate() {
        risks.extend(match after.news_of(index) {
            Some(News::Taken(taker)) if taker == unit => Some(note(format!("Claims {}", objective.name))),
            Some(News::TakenHome(_)) => Some(note(format!("Takes {} home, for 2 points", objective.name))),
            None if table.prizes[index].hidden
                && !table.prizes[index].gone
                && after.can_hold(unit)
                && after.is_at(unit, index) =>
            {
                Some(note(format!("It can search for {} in its next activation", objective.name)))
            }
            _ if after.presence(unit, index) > 0.0 && !table.stage.mission.has_cargo() => {
                let (near, side) = (after.presences(index), table.side(unit));
                Some(note(format!(
                    "Near {}: {} points to {}",
                    objective.name,
                    tidy(near[side]),
                    tidy(near[side.other()])
                )))
            }
            _ => None,
        });
    }
    if after.has_action_for(unit, Verb::Shoot).is_ok()
        && table.enemies(unit).next().is_some()
        && table.round > 0
        && !after.profile(unit).weapons.is_empty()
    {
        let fires = |enemy: &UnitId| after.bears_on(unit, Verb::Shoot, *enemy);
        let targets: Vec<&str> = table.enemies(unit).filter(fires).map(|enemy| table.name(enemy)).collect();
        risks.push(note(format!(
            "Can then fire at {}",
            if targets.is_empty() { "no enemy".into() } else { targets.join(", ") }
        )));
    }
    risks
}
