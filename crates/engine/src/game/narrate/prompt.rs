//! Decisions and results in words, the same in the window and the terminal.

use crate::game::{Decision, Question, Scoring, Table};

/// What a side is being asked.
pub fn prompt(decision: Decision, table: &Table) -> String {
    let unit = decision.unit.map_or("", |unit| table.name(unit));
    match decision.question {
        Question::Deploy => "deploy a unit".into(),
        Question::Activate => "activate a unit".into(),
        Question::FirstGo => "activate a battlegroup, or hand over the first go".into(),
        Question::Battlegroup => "activate a battlegroup".into(),
        Question::NextSquad { .. } => "give the battlegroup's squads their orders".into(),
        Question::AntiAir { at } => format!("{} is flying within reach of {unit}. Fire on it?", table.name(at)),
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
    let (winner, cost) = (table.outcome?.winner, table.stage.ruleset.words().cost);
    let score = table.stage.ruleset.words().score;
    Some(match (winner, table.stage.mission.scoring) {
        (None, _) => format!("Level on {score} and on {cost} destroyed."),
        (Some(side), _) if table.wiped_out(side.other()) && !table.wiped_out(side) => {
            format!("{} has no units left.", table.stage.sides[side.other()])
        }
        (_, Scoring::Attrition) => format!("More {cost} destroyed."),
        (Some(side), _) if table.score.leader() != Some(side) => {
            format!("Level on {score}, and more {cost} destroyed.")
        }
        (_, Scoring::Quarters) => "More points from quarters.".into(),
        (_, Scoring::Objectives { .. } | Scoring::Recovery { .. } | Scoring::Strongpoints { .. }) => {
            "More points from objectives.".into()
        }
    })
}
