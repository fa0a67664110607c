//! Force lists saved by the Hangar, the publisher's list builder.

mod assets;
mod hevs;
mod ids;
mod json;
mod link;
mod reader;

pub use link::is_hangar_link;

use super::{Problem, Problems, Source};
use crate::steel_rift::{Catalog, Force};
use ids::in_words;
use json::{Node, Object};
use reader::Reader;

const NEWEST_SCHEMA: u64 = 5;
const USUAL_TONS: u16 = 100;
const WHOLE_LIST: &str = "the list";

/// A saved list or a share link, as a force that can be played. What has no effect in Farside is named in its
/// `not_simulated`. If it is over a limit it has `waive_limits`, and [`Catalog::muster`] and set-up name the excess.
pub fn import_hangar(source: &Source, catalog: &Catalog) -> Result<Force, Problems> {
    source.within(crate::limits::LARGEST_WRITTEN_MB)?;
    if !is_hangar_link(&source.text) {
        return import_json(&source.as_strict_json(), catalog);
    }
    let json = link::unpack(&source.text).map_err(|cause| Problem::new(&source.name, cause))?;
    import_json(&Source::new(&source.name, json), catalog).map_err(|mut problems| {
        problems.0.iter_mut().for_each(|problem| problem.position = None);
        problems
    })
}

fn import_json(source: &Source, catalog: &Catalog) -> Result<Force, Problems> {
    let (mut list, schema) = open(source)?;
    let (whole, subject) = (list.node, WHOLE_LIST.into());
    let mut reader =
        Reader { source, catalog, schema, subject, problems: Problems::default(), not_simulated: Vec::new() };
    let mut force = reader.heading(&mut list);
    reader.faction(&mut list);
    let mut units = reader.hevs(&mut list);
    reader.subject = WHOLE_LIST.into();
    reader.add_assets(&mut list, &mut units);
    reader.subject = WHOLE_LIST.into();
    reader.finish(list);
    std::mem::take(&mut reader.problems).or(())?;

    let places: Vec<Node>;
    (force.units, places) = units.into_iter().unzip();
    assets::embark(&mut force.units, catalog);
    for (unit, fault) in catalog.muster(&force).faults() {
        force.waive_limits |= fault.waivable;
        if !fault.waivable {
            reader.subject = unit.map_or(WHOLE_LIST, |unit| force.units[unit].name()).into();
            reader.refuse::<()>(unit.map_or(whole, |unit| places[unit]), &fault.cause);
        }
    }
    force.not_simulated = reader.not_simulated;
    reader.problems.or(force)
}

/// The list's keys, and its schema.
fn open(source: &Source) -> Result<(Object<'_>, u64), Problem> {
    const NOT_A_LIST: &str = "this is not a list saved by the Hangar";
    let unsound = |error| source.json_problem(&error, &format!("{NOT_A_LIST}, or it is damaged"));
    let root = Node::root(&source.text).map_err(unsound)?;
    let mut list = root.object().unwrap_or(Object::empty(root));
    let version = list.take("save_schema_version");
    let version =
        version.ok_or_else(|| source.problem_at(0, format!("{NOT_A_LIST}: it has no `save_schema_version`")))?;
    let cause = match version.get() {
        Some(schema @ 1..=NEWEST_SCHEMA) => return Ok((list, schema)),
        Some(newer @ 1..) => format!("this list is schema {newer}, from a newer Hangar"),
        _ => format!("{} is not a schema version", version.excerpt()),
    };
    Err(source.problem_at(version.offset_in(&source.text), format!("{cause}; Farside reads 1 to {NEWEST_SCHEMA}")))
}

impl<'a> Reader<'a> {
    /// The force, with no units yet.
    fn heading(&mut self, list: &mut Object<'a>) -> Force {
        let mut heading = self.section(list, "army-list");
        let name = Some(self.name(&mut heading)).filter(|name| !name.is_empty());
        let tons = heading.take("max_tons").and_then(|node| {
            let tons = node.get().or_else(|| node.get::<String>()?.parse().ok());
            tons.or_else(|| self.refuse(node, format!("{} is not a number of tons", node.excerpt())))
        });
        self.finish(heading);
        let mut counts = self.section(list, "support-asset-counts");
        if let Some(most) = counts.take("custom_max_support_assets") {
            self.leave_out(format!("the list's own limit of {} support assets", most.excerpt()));
        }
        self.finish(counts);
        Force::new(name.unwrap_or("Hangar list".into()), tons.unwrap_or(USUAL_TONS), Vec::new())
    }

    fn faction(&mut self, list: &mut Object<'a>) {
        let mut faction = self.section(list, "faction");
        for (key, what) in [("faction_id", "faction"), ("perk_1_id", "perk"), ("perk_2_id", "perk")] {
            let id = faction.take(key).and_then(|node| self.text(node));
            if let Some(id) = id.filter(|id| !id.is_empty() && id != "NO_FACTION") {
                self.leave_out(format!("the {what} {} ({id})", in_words(&id)));
            }
        }
        self.finish(faction);
    }
}
