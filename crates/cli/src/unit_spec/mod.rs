//! A unit in one word, for `odds` and for the referee.

pub mod dropzone;
pub mod steel_rift;

use crate::folders::Own;
use farside_engine::RulesetId;
use farside_engine::files::{load_catalog, summarize_force};
use farside_engine::game::Recruits;
use farside_engine::id::Id;
use farside_engine::lists::look_up;

/// The game that a unit is from. One that no game knows is taken for Steel Rift's.
pub fn game_of(spec: &str, catalogs: &[String], own: &Own) -> RulesetId {
    if let Some((_, force)) = spec.split_once('@') {
        return summarize_force(&own.force(force)).map_or(RulesetId::SteelRift, |force| force.ruleset);
    }
    let kind = Id::new(spec.split(':').next().unwrap_or(spec));
    match load_catalog::<farside_engine::dropzone::Catalog>(catalogs) {
        Ok(catalog) if look_up(&catalog.units, &kind).is_some() => RulesetId::Dropzone,
        _ => RulesetId::SteelRift,
    }
}

pub fn recruits(
    spec: &str,
    name: Option<&str>,
    game: RulesetId,
    catalogs: &[String],
    own: &Own,
) -> Result<Recruits, String> {
    let unread = |problems: farside_engine::files::Problems| problems.to_string();
    Ok(match game {
        RulesetId::SteelRift => {
            Recruits::SteelRift(steel_rift::build(spec, name, &*load_catalog(catalogs).map_err(unread)?, own)?.recruits)
        }
        RulesetId::Dropzone => {
            Recruits::Dropzone(vec![dropzone::build(spec, name, &*load_catalog(catalogs).map_err(unread)?, own)?])
        }
    })
}
