//! Figures as each game writes them.

use farside_engine::RulesetId;
use farside_engine::figure::Figure;
use farside_engine::game::{Health, Part, ShotLine, Stat, Table};

pub const ZONES: [(&str, Part); 3] = [("hull", Part::Hull), ("legs", Part::Legs), ("weapons", Part::Weapons)];

/// What the figures of [`health`] are.
pub fn health_is(ruleset: RulesetId) -> &'static str {
    match ruleset {
        RulesetId::SteelRift => "Armor/Structure",
        RulesetId::Dropzone => "DP",
    }
}

pub fn health(Health { armor, structure }: Health, ruleset: RulesetId) -> String {
    match ruleset {
        RulesetId::SteelRift => format!("{armor}/{structure}"),
        RulesetId::Dropzone => structure.to_string(),
    }
}

/// The reverse of [`health`]. A comma does for a slash.
pub fn read_health(word: &str, ruleset: RulesetId) -> Option<Health> {
    let (armor, structure) = match ruleset {
        RulesetId::SteelRift => word.split_once(['/', ','])?,
        RulesetId::Dropzone => ("0", word),
    };
    Some(Health { armor: armor.trim().parse().ok()?, structure: structure.trim().parse().ok()? })
}

pub fn stat(Stat { name, figure, suffix }: &Stat) -> String {
    let working = if figure.terms.len() > 1 { format!(" = {}", figure.working()) } else { String::new() };
    format!("{name} {figure}{suffix}{working}")
}

fn shots(count: &Figure) -> String {
    format!("{count} {}", if count.count() == 1 { "shot" } else { "shots" })
}

/// The dice on a weapon's card.
pub fn firepower(dice: &Figure, ruleset: RulesetId) -> String {
    match ruleset {
        RulesetId::SteelRift => format!("damage {dice}"),
        RulesetId::Dropzone => shots(dice),
    }
}

/// One weapon's part in a volley. `at` follows its name.
pub fn shot(ShotLine { weapon, dice, then, .. }: &ShotLine, at: &str, table: &Table) -> String {
    let (pool, need): &(Figure, Figure) = match dice {
        Ok(dice) => dice,
        Err(refusal) => return format!("{weapon} does not fire: {}", refusal.explain(table)),
    };
    let (rolled, needed) = (pool.working(), need.working());
    let first = match table.stage.ruleset {
        RulesetId::SteelRift => format!("pool {pool} ({rolled}), evaded on {need}+ ({needed})"),
        RulesetId::Dropzone if need.value < 2.0 => format!("{}, hitting without a roll", shots(pool)),
        RulesetId::Dropzone => format!("{}, hitting on {need}+ ({needed})", shots(pool)),
    };
    let rolls: Vec<String> = [first].into_iter().chain(then.iter().map(stat)).collect();
    format!("{weapon}{at}: {}", rolls.join("; "))
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
