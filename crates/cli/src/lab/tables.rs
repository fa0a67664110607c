//! A study as CSV. Every row begins with its arm.

use farside_ai::lab::{Arm, Measure, Study, Toll};
use farside_engine::figure::tidy;
use farside_engine::files::{Problem, write_bytes};
use farside_engine::game::Side;
use std::path::Path;

type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;
/// The names of its columns, and an arm's rows.
type Table = for<'a> fn(&'a Study, &'a Arm) -> (&'static str, Rows<'a>);

pub const ALL: [(&str, Table); 5] = [
    ("summary.csv", summary),
    ("games.csv", games),
    ("causes.csv", causes),
    ("weapons.csv", weapons),
    ("deaths.csv", deaths),
];

/// Without this mark, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: &str = "january february march april may june july august september october november december";

macro_rules! row {
    ($($cell:expr),*) => { vec![$($cell.to_string()),*] };
}

/// A name, after an apostrophe if a spreadsheet would take it for a formula, a number, a date or a truth value.
fn text(name: &str) -> String {
    let lower = name.to_lowercase();
    let word = lower.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let dated =
        word.len() >= 3 && name.contains(char::is_numeric) && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mistaken = (word.is_empty() && !name.is_empty()) || dated || ["true", "false"].contains(&lower.trim());
    format!("{}{name}", if mistaken { "'" } else { "" })
}

pub fn write(table: Table, study: &Study, path: &Path) -> Result<(), Problem> {
    let fill = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        for (index, arm) in study.arms.iter().enumerate() {
            let (columns, rows) = table(study, arm);
            if index == 0 {
                file.write_record(["arm"].into_iter().chain(columns.split(' ')))?;
            }
            rows.into_iter().try_for_each(|row| file.write_record([text(&arm.label)].into_iter().chain(row)))?;
        }
        Ok(file.into_inner()?)
    };
    write_bytes(&fill().map_err(|error| Problem::new(path.display(), error))?, path)
}

fn summary<'a>(study: &'a Study, arm: &'a Arm) -> (&'static str, Rows<'a>) {
    let findings = study.findings([arm]);
    let seats = Side::BOTH
        .map(|side| ("side", study.sides[side].clone(), findings.wins_by_seat[side], Measure::SeatWins(side)));
    let players = Side::BOTH
        .map(|side| ("player", study.rota.players[side].to_string(), findings.wins[side], Measure::PlayerWins(side)));
    let draws = ("draw", String::new(), findings.draws, Measure::Draws);
    let rows = seats.into_iter().chain(players).chain([draws]).map(move |(kind, name, count, measure)| {
        let rate = study.estimate(arm, measure);
        let [rate, low, high] = [rate.value, rate.low, rate.high].map(|share| format!("{share:.4}"));
        row![kind, text(&name), findings.games, count, rate, low, high]
    });
    ("kind name games wins rate low high", Box::new(rows))
}

pub fn games<'a>(study: &'a Study, arm: &'a Arm) -> (&'static str, Rows<'a>) {
    let rows = study.played(arm).map(|(number, seating, outcome)| {
        let winner = outcome.winner.map_or(String::new(), |side| text(&study.sides[side]));
        let ([first, second], score, lost) = (study.rota.seated(seating).0, outcome.score.0, outcome.lost.0);
        row![
            number,
            seating.seed,
            first,
            second,
            u8::from(seating.ends_swapped),
            winner,
            outcome.rounds,
            score[0],
            score[1],
            lost[0],
            lost[1]
        ]
    });
    ("game seed player_1 player_2 ends_swapped winner rounds score_1 score_2 lost_1 lost_2", Box::new(rows))
}

fn toll(study: &Study, side: Side, name: &str, toll: Toll) -> Vec<String> {
    row![
        text(&study.sides[side]),
        text(name),
        toll.damage,
        toll.models,
        tidy(toll.value()),
        tidy(study.a_game(toll.value()))
    ]
}

fn causes<'a>(study: &'a Study, arm: &'a Arm) -> (&'static str, Rows<'a>) {
    let causes = arm.tally.ranked_causes().into_iter();
    let rows = causes.flat_map(|(name, tolls)| Side::BOTH.map(|side| toll(study, side, name, tolls[side])));
    ("side cause damage models value value_a_game", Box::new(rows))
}

fn weapons<'a>(study: &'a Study, arm: &'a Arm) -> (&'static str, Rows<'a>) {
    let rows = Side::BOTH.into_iter().flat_map(move |side| {
        let weapons = arm.tally.ranked_weapons(side).into_iter();
        weapons.map(move |(name, used)| [toll(study, side, name, used.toll), row![used.attacks]].concat())
    });
    ("side weapon damage models value value_a_game attacks", Box::new(rows))
}

fn deaths<'a>(_: &'a Study, arm: &'a Arm) -> (&'static str, Rows<'a>) {
    let rows = arm.tally.deaths.squares().map(|(square, lost)| {
        let middle = square.least.lerp(square.most, 0.5);
        row![tidy(middle.x), tidy(middle.y), lost[Side::First], lost[Side::Second]]
    });
    ("x y models_1 models_2", Box::new(rows))
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_is_marked() {
        for name in ["=1+1", "+Guard", "-Guard", "@Guard", " =A1", "007", "3-1", "May 5", "SEPT2", "TRUE"] {
            assert_eq!(text(name), format!("'{name}"));
        }
        for name in ["Ångström's \"Own\"", "Mars 2", "May", "Truest", ""] {
            assert_eq!(text(name), name);
        }
    }
}
