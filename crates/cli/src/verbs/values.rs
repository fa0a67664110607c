//! The values that options of several verbs take.

use farside_engine::{RulesetId, environment::listed};
use std::{ops::RangeInclusive, str::FromStr};

pub fn game(word: &str) -> Result<RulesetId, String> {
    let named = RulesetId::ALL.into_iter().find(|game| word.eq_ignore_ascii_case(game.id()));
    named.ok_or_else(|| format!("give {}", listed(RulesetId::ALL.map(RulesetId::id), "or")))
}

/// Such as `48x36`.
pub fn sides<T: FromStr + PartialOrd>(text: &str, range: &RangeInclusive<T>) -> Option<[T; 2]> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| range.contains(side));
    let (wide, deep) = text.split_once(['x', 'X', '×'])?;
    Some([side(wide)?, side(deep)?])
}
