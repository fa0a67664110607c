//! A preview's odds, as a table or as JSON.

use crate::wording;
use farside_engine::RulesetId;
use farside_engine::game::{Action, Odds, ShotLine, Table, Verb, Volley};
use serde_json::{Value, json};

const LONGEST_BAR: f64 = 30.0;

pub struct Report<'a> {
    /// Of the attacker and the target. The table numbers one of them if they are the same.
    names: [String; 2],
    table: &'a Table,
    action: &'a Action,
    volley: &'a Volley,
    odds: &'a Odds,
}

/// To two places. It never rounds a doubt to 0% or 100%.
fn fine_percent(chance: f64) -> String {
    match format!("{:.2}%", chance * 100.0) {
        shown if shown == "0.00%" && chance > 0.0 => "<0.01%".into(),
        shown if shown == "100.00%" && chance < 1.0 - 1e-12 => ">99.99%".into(),
        shown => shown,
    }
}

impl<'a> Report<'a> {
    pub fn new(names: [String; 2], table: &'a Table, action: &'a Action, volley: &'a Volley) -> Option<Self> {
        Some(Self { names, table, action, volley, odds: volley.odds.iter().find(|odds| odds.target == volley.target)? })
    }

    pub fn text(&self) -> String {
        let Self { table, action, volley, odds, .. } = *self;
        let [attacker, target] = &self.names;
        let range = if action.verb == Verb::Strike { String::new() } else { format!(" at {}", volley.distance) };
        let models = table.piece(volley.target).models.iter();
        let health: Vec<String> = models.map(|model| wording::health(model.health, table.stage.ruleset)).collect();
        let mut lines = vec![format!(
            "{attacker}: {} on {target} ({}){range}, on {}",
            action.verb,
            health.join(" "),
            table.stage.world.name
        )];
        lines.extend(volley.shots.iter().map(|shot| format!("  {}", wording::shot(shot, "", table))));

        lines.push("\nDamage   Chance  At least".into());
        let likeliest = odds.damage.iter().copied().fold(0.0, f64::max);
        for (points, chance) in odds.damage.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            let (exactly, at_least) = (fine_percent(*chance), fine_percent(odds.damage[points..].iter().sum()));
            let bar = "#".repeat((chance / likeliest * LONGEST_BAR).round() as usize);
            lines.push(format!("{points:>6}  {exactly:>7}  {at_least:>8}  {bar}").trim_end().into());
        }
        lines.push(format!("\nMean damage: {:.2}\nChance to kill: {}", odds.mean(), fine_percent(odds.destroyed)));
        lines.extend(odds.shove.map(|shove| {
            format!("Chance to {}: {}", if shove.drag { "drag" } else { "shove" }, fine_percent(shove.chance))
        }));
        let bystanders = volley.odds.iter().filter(|other| other.target == action.unit);
        lines.extend(bystanders.map(|own| format!("{attacker} is caught in its own Blast: {own}")));
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let Self { table, action, volley, odds, .. } = *self;
        let shots = volley.shots.iter().map(|ShotLine { weapon, dice, then, .. }| match dice {
            Ok((shots, accuracy)) if table.stage.ruleset == RulesetId::Dropzone => {
                let then = then.iter().map(|stat| json!({ "name": stat.name, "figure": stat.figure }));
                json!({ "weapon": weapon, "shots": shots, "accuracy": accuracy, "then": then.collect::<Value>() })
            }
            Ok((pool, defence)) => json!({ "weapon": weapon, "pool": pool, "defence": defence }),
            Err(refusal) => json!({ "weapon": weapon, "refused": refusal.explain(table) }),
        });
        json!({
            "attacker": self.names[0],
            "target": self.names[1],
            "order": action.verb.to_string().to_lowercase(),
            "ruleset": table.stage.ruleset.id(),
            "world": table.stage.world.id,
            "shots": shots.collect::<Value>(),
            "damage": odds.damage,
            "mean": odds.mean(),
            "kill": odds.destroyed,
            "shove": odds.shove.map_or(0.0, |shove| shove.chance),
        })
    }
}
