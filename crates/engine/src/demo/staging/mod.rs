//! A demo for a rule that has none written: scenes are made from the rule's own figures, and tried until it shows.

mod actors;
mod acts;
mod modifiers;
mod scene;

use super::outcome::contrast;
use super::{games, perform};
use crate::environment::{Filter, Tag, Tweaks};
use crate::files::{DemoFile, Problems};
use crate::game::Game;
use acts::Acts;
use scene::Scene;

/// The most games that are set up or played for one thing that a rule does, and for the whole rule.
const EFFORT_FOR_ONE: u64 = 450;
const EFFORT: u64 = 3000;
/// Once the rule shows, this many more seeds are tried for one on which it shows better.
const POLISH: u64 = 12;
const MOST_SEEDS: u64 = 300;

/// A file with a table, and a seed on which its rule shows if there is one to be found.
pub(super) fn staged(file: DemoFile) -> Result<(DemoFile, u64), Problems> {
    if file.has_table {
        let found = match file.seed {
            Some(seed) => Some(seed),
            None => telling_seed(&file, &games(&file, Tweaks::default(), &[])?, MOST_SEEDS, &mut 0),
        };
        return Ok((file, found.unwrap_or(1)));
    }
    let (acts, mut effort) = (Acts { rule: &file.rule, game: file.ruleset }, 0);
    let (mut dull, mut refusal) = (None, None);
    for scenes in acts.all().into_iter().chain([vec![acts.stroll()]]) {
        let enough = (effort + EFFORT_FOR_ONE).min(EFFORT);
        for scene in scenes {
            if effort >= enough && dull.is_some() {
                break;
            }
            effort += 1;
            let set_up = |draft: DemoFile| Ok((games(&draft, Tweaks::default(), &[])?, draft));
            match file.with_fields(&scene.fields()).and_then(set_up) {
                Ok((games, draft)) if is_well_cast(&scene, &games[0]) => {
                    match telling_seed(&draft, &games, scene.seeds, &mut effort) {
                        Some(seed) => return Ok((draft, seed)),
                        None => _ = dull.get_or_insert(draft),
                    }
                }
                Ok(_) => {}
                Err(problems) => refusal = Some(problems),
            }
        }
    }
    dull.map(|draft| (draft, file.seed.unwrap_or(1))).ok_or(refusal.unwrap_or_default())
}

/// Whether the scene's subject is the kind of unit that the rule asks for.
fn is_well_cast(scene: &Scene, game: &Game) -> bool {
    let (table, Some((name, who))) = (game.table(), &scene.subject) else { return true };
    let fixed: Vec<Filter> = who.iter().copied().filter(|filter| filter.is_fixed()).collect();
    table.units().filter(|unit| table.name(*unit) == name).any(|unit| {
        let has = |tag| if tag == Tag::Flying { table.flies(unit) } else { table.miniature(unit).tags.contains(&tag) };
        Filter::all_match(&fixed, has)
    })
}

/// Only the file's own seed is tried, if it has one.
fn telling_seed(file: &DemoFile, games: &[Game; 2], seeds: u64, effort: &mut u64) -> Option<u64> {
    let mut shows = |seed: u64| {
        *effort += 1;
        let [without, with] = perform(file, games, seed);
        contrast(&without, &with)
    };
    if let Some(seed) = file.seed {
        return (shows(seed) > 0).then_some(seed);
    }
    let first = (1..=seeds).find(|seed| shows(*seed) > 0)?;
    (first..=first + POLISH).rev().max_by_key(|seed| shows(*seed))
}
