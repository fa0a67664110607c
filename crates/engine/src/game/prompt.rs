//! Decisions and results in words, the same in the window and the terminal.

use super::{Decision, Question, Scoring, Table};

/// What a side is being asked.
pub fn prompt(decision: Decision, table: &Table) -> String {
    let unit = decision.unit.map_or("", |unit| table.name(unit));
    match decision.question {
        Question::Deploy => "deploy a unit".into(),
        Question::Activate => "activate a unit".into(),
        Question::NextOrder => format!("give {unit} an order"),
        Question::Overdrive => "take an extra turn, or pass".into(),
        Question::ReturnFire { at } => format!("{} is firing on {unit}. Return fire?", table.name(at)),
        Question::Mine { on, .. } => format!("{} has come near a mine. Set it off?", table.name(on)),
        Question::Shift => format!("shift {unit}, or stay put"),
        Question::CarryOn => "carry on when the referee has finished".into(),
    }
}

/// Why a finished game ended as it did.
pub fn verdict(table: &Table) -> Option<String> {
    let winner = table.outcome?.winner;
    Some(match (winner, table.stage.mission.scoring) {
        (None, _) => "Level on points and on tons destroyed.".into(),
        (Some(side), _) if table.wiped_out(side.other()) && !table.wiped_out(side) => {
            format!("{} has no units left.", table.stage.sides[side.other()])
        }
        (_, Scoring::Attrition) => "More tons destroyed.".into(),
        (Some(side), _) if table.score.leader() != Some(side) => "Level on points, and more tons destroyed.".into(),
        (_, Scoring::Quarters) => "More points from quarters.".into(),
        (_, Scoring::Objectives { .. }) => "More points from objectives.".into(),
    })
}
