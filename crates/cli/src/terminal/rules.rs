//! The rules in force: saying what they are, and reading their files again.

use super::{Objection, typing::referee::Supplies};
use crate::setting::in_figures;
use farside_engine::environment::Rule;
use farside_engine::files::changed_rules;
use farside_engine::game::{Author, Ruling, Session, Table};
use farside_engine::id::{Id, suggestion};

/// The index of one that is in force.
pub fn named(word: &str, table: &Table) -> Result<usize, Objection> {
    let rules = &table.stage.rules;
    rules.iter().position(|rule| rule.id == Id::new(word)).ok_or_else(|| {
        format!("no rule `{word}` is in force{}", suggestion(word, rules.iter().map(|rule| rule.id.as_str())))
    })
}

fn heading(rule: &Rule, table: &Table) -> String {
    let dormant = if rule.holds_in(table.round) { "" } else { ", not in this round" };
    format!("{} ({}{dormant}): {}", rule.name, rule.id, rule.summary_in(table.stage.ruleset))
}

pub fn all(table: &Table) -> String {
    let stage = &table.stage;
    let mut lines = vec![in_figures(&stage.world)];
    lines.extend(stage.areas.iter().map(|area| format!("{}, around {}: {}", area.name, area.at, area.temperature_c)));
    lines.extend(stage.rules.iter().map(|rule| heading(rule, table)));
    lines.extend(stage.notices.iter().map(ToString::to_string));
    let last = if stage.rules.is_empty() { "No environment rule is in force." } else { "`rules ID` spells one out." };
    lines.push(last.into());
    lines.join("\n")
}

pub fn one(index: usize, table: &Table) -> String {
    let rule = &table.stage.rules[index];
    let file =
        table.stage.rule_file(&rule.id).map(|path| format!("From {path}. After editing it, type `reload rules`."));
    [heading(rule, table)]
        .into_iter()
        .chain(rule.mechanics_in(table.stage.ruleset))
        .chain(file)
        .collect::<Vec<_>>()
        .join("\n  ")
}

/// The game with every edited rule taken up, or none if no file has changed. If any is bad, none is taken up.
pub fn reloaded(session: &Session, supplies: &Supplies) -> Result<Option<Session>, Objection> {
    let house_rules = supplies.own.rules();
    if session.game().table().stage.rule_files.is_empty() && house_rules.is_empty() {
        return Err("no rule in force is from a file of yours; start the game with --with FILE".into());
    }
    let changed = changed_rules(session.game(), &house_rules, &supplies.catalogs);
    let (changed, mut amended) = (changed.map_err(|problems| problems.to_string())?, session.clone());
    for rule in &changed {
        let played = amended.play(Ruling::Amend(Box::new(rule.clone())).into(), Author::Human).map(drop);
        played.map_err(|refusal| format!("{}: {}", rule.id, refusal.explain(session.game().table())))?;
    }
    Ok((!changed.is_empty()).then_some(amended))
}
