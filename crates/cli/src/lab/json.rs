//! What `farside sim --json` prints.

use farside_ai::lab::{Arm, Findings, Measure, Study, Toll};
use farside_engine::game::Side;
use serde_json::{Value, json};

fn counts(Findings { games, orders, wins, wins_by_seat, draws }: Findings, more: Value) -> Value {
    let counts =
        json!({ "games": games, "orders": orders, "wins": wins, "wins_by_seat": wins_by_seat, "draws": draws });
    let fields =
        [counts, more].into_iter().filter_map(|part| if let Value::Object(part) = part { Some(part) } else { None });
    Value::Object(fields.flatten().collect())
}

fn toll(side: Side, name: &str, toll: Toll) -> Value {
    json!({ "side": side, "name": name, "damage": toll.damage, "models": toll.models, "value": toll.value() })
}

fn arm(study: &Study, arm: &Arm) -> Value {
    let (tally, both) =
        (&arm.tally, |measure: fn(Side) -> Measure| Side::BOTH.map(|side| study.estimate(arm, measure(side))));
    let causes = tally
        .ranked_causes()
        .into_iter()
        .flat_map(|(name, tolls)| Side::BOTH.map(|side| toll(side, name, tolls[side])));
    let weapons = Side::BOTH.into_iter().flat_map(|side| {
        tally.ranked_weapons(side).into_iter().map(move |(name, used)| {
            let mut weapon = toll(side, name, used.toll);
            weapon["attacks"] = used.attacks.into();
            weapon
        })
    });
    let deaths = tally.deaths.squares().map(|(square, lost)| {
        let middle = square.least.lerp(square.most, 0.5);
        json!({ "x": middle.x, "y": middle.y, "models": lost })
    });
    let more = json!({
        "label": arm.label,
        "win_rate": both(Measure::PlayerWins),
        "win_rate_by_seat": both(Measure::SeatWins),
        "share_by_seat": both(Measure::SeatShare),
        "share_by_end": study.rota.swap_ends.then(|| both(Measure::EndShare)),
        "losses": study.estimate(arm, Measure::Losses),
        "rounds": study.estimate(arm, Measure::Rounds),
        "causes": causes.collect::<Vec<_>>(),
        "weapons": weapons.collect::<Vec<_>>(),
        "deaths": deaths.collect::<Vec<_>>(),
    });
    counts(study.findings([arm]), more)
}

pub fn summary(study: &Study) -> Value {
    let verdict = study.verdict();
    let change = study.compared().map(|arms| {
        json!({
            "first_seat_share": study.change(arms, Measure::SeatShare(Side::First)),
            "first_player_share": study.change(arms, Measure::PlayerShare(Side::First)),
            "losses": study.change(arms, Measure::Losses),
            "rounds": study.change(arms, Measure::Rounds),
        })
    });
    let more = json!({
        "scenario": study.scenario,
        "ruleset": study.ruleset.id(),
        "sides": study.sides,
        "players": study.rota.players.0.map(|player| player.to_string()),
        "numbers": study.numbers,
        "verdict": verdict.headline,
        "details": verdict.details,
        "change": change,
        "arms": study.arms.iter().map(|each| arm(study, each)).collect::<Vec<_>>(),
    });
    counts(study.findings(&study.arms), more)
}
