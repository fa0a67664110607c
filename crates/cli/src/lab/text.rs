//! A study for the terminal: its verdict, and then the figures behind it.

use crate::columns::aligned;
use farside_ai::lab::{Arm, DeathMap, Measure, Question, Study};
use farside_engine::environment::listed;
use farside_engine::game::Side;

const MOST_WEAPONS: usize = 8;
/// From the fewest losses to the most.
const SHADES: [char; 5] = ['.', ':', '*', '#', '@'];

fn table(title: &str, rows: Vec<Vec<String>>) -> String {
    format!("\n{title}\n  {}", aligned(&rows).join("\n  "))
}

fn cells<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

fn wins(study: &Study) -> String {
    let players = Side::BOTH.into_iter().filter(|_| !study.rota.is_mirror());
    let players = players.map(|side| (format!("{} bot", study.rota.players[side]), Measure::PlayerWins(side)));
    let seats = Side::BOTH.map(|side| (study.sides[side].clone(), Measure::SeatWins(side)));
    let columns: Vec<(String, Measure)> =
        seats.into_iter().chain(players).chain([("Drawn".into(), Measure::Draws)]).collect();
    let arms: Vec<&Arm> = match study.question {
        Question::Worlds(_) => study.ranked_arms().into_iter().map(|(arm, _)| arm).collect(),
        _ => study.arms.iter().collect(),
    };
    let heads = [String::new()].into_iter().chain(columns.iter().map(|(name, _)| name.clone())).collect();
    let rows = arms.into_iter().map(|arm| {
        let rates = columns.iter().map(|(_, measure)| study.estimate(arm, *measure).in_percent());
        [arm.label.clone()].into_iter().chain(rates).collect()
    });
    table("Wins, with 95% intervals", [heads].into_iter().chain(rows).collect())
}

fn causes(study: &Study, arm: &Arm, which: &str) -> String {
    let (cost, average) = (study.ruleset.words().cost_short, |sum: f64| format!("{:.1}", study.a_game(sum)));
    let heads = [String::new()].into_iter().chain(study.sides.0.clone()).collect();
    let rows = arm.tally.ranked_causes().into_iter().map(|(cause, tolls)| {
        let tolls = tolls.0.map(|toll| {
            let [value, damage, models] = [toll.value(), toll.damage as f64, toll.models as f64].map(average);
            format!("{value} {cost}, {damage} damage, {models} models")
        });
        [cause.to_owned()].into_iter().chain(tolls).collect()
    });
    table(&format!("What each side loses in a game{which}"), [heads].into_iter().chain(rows).collect())
}

fn weapons(study: &Study, arm: &Arm, which: &str) -> String {
    let cost = study.ruleset.words().cost_short;
    let rows = Side::BOTH.into_iter().flat_map(|side| {
        let heads =
            cells([&study.sides[side], &format!("{cost} a game"), &format!("{cost} an attack"), "kills a game"]);
        let weapons = arm.tally.ranked_weapons(side).into_iter().take(MOST_WEAPONS).map(|(name, used)| {
            let value = used.toll.value();
            let figures =
                [study.a_game(value), value / used.attacks.max(1) as f64, study.a_game(used.toll.models as f64)];
            [format!("  {name}")].into_iter().chain(figures.map(|figure| format!("{figure:.2}"))).collect()
        });
        [heads].into_iter().chain(weapons)
    });
    table(&format!("The weapons that do most{which}"), rows.collect())
}

fn map(deaths: &DeathMap, which: &str) -> Option<String> {
    let sum = |lost: [u64; 2]| lost[0] as f64 + lost[1] as f64;
    let (most, (columns, rows)) = (deaths.squares().map(|(_, lost)| sum(lost.0)).reduce(f64::max)?, deaths.size());
    let mut picture = vec![vec![' '; columns]; rows];
    for (square, lost) in deaths.squares() {
        let [column, row] = [square.least.x, square.least.y].map(|inches| (inches / deaths.cell).round() as usize);
        *picture.get_mut(row)?.get_mut(column)? =
            SHADES[(sum(lost.0) / most * SHADES.len() as f64).ceil() as usize - 1];
    }
    let edge = format!("  +{}+", "--".repeat(columns));
    let lines =
        picture.iter().map(|row| format!("  |{}|\n", row.iter().flat_map(|shade| [shade; 2]).collect::<String>()));
    Some(format!(
        "\nWhere models are lost{which}, from . to @, with north at the top\n{edge}\n{}{edge}",
        lines.collect::<String>()
    ))
}

pub fn report(study: &Study) -> String {
    let (verdict, [first, second]) = (study.verdict(), study.rota.players.0);
    let mut parts = [vec![verdict.headline], verdict.details].concat();
    if study.games() > 0 {
        let numbers = listed(study.numbers.iter().map(|range| format!("{} to {}", range.start, range.end - 1)), "and");
        let each = if study.arms.len() > 1 { " of each version" } else { "" };
        parts.push(format!(
            "\n{}: {} games{each}, numbers {numbers}, {first} against {second}.",
            study.scenario,
            study.games()
        ));
        parts.extend(["A side's share counts a draw as half.".into(), wins(study)]);
    }
    for arm in study.arms.iter().filter(|_| study.games() > 0 && !matches!(study.question, Question::Worlds(_))) {
        let which = if study.arms.len() > 1 { format!(", {}", arm.label) } else { String::new() };
        parts.extend([causes(study, arm, &which), weapons(study, arm, &which)]);
        parts.extend(map(&arm.tally.deaths, &which));
    }
    parts.join("\n")
}
