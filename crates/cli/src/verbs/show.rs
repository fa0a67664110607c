use crate::{Console, examples, failure::Failure, folders::Own};
use farside_engine::RulesetId;
use farside_engine::files::{Problem, Shelf, Source, catalog_source, load_rule};
use farside_engine::id::{Id, suggestion};
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub struct Show {
    /// The id of a built-in scenario, force, world, rule, mission or nation, of an example house rule, or of a file in
    /// your folder; or steel-rift or dropzone, for that game's catalogue
    id: String,
    /// Print an object with the file as its `text`
    #[arg(long)]
    json: bool,
}

/// Ours, or else the player's own, or else an example.
pub(super) fn by_id(id: &str, own: &Own) -> Option<Source> {
    let shelved = Shelf::ALL.into_iter().find_map(|shelf| shelf.built_in(id));
    let ours = shelved
        .or_else(|| RulesetId::ALL.into_iter().find(|game| id.eq_ignore_ascii_case(game.id())).map(catalog_source));
    let named = [own.force(id), own.world(id), own.nation(id), own.scenario(id)].into_iter().find(|path| path != id);
    ours.or_else(|| Source::read(Path::new(&named.or_else(|| house_rule(id, own))?)).ok())
        .or_else(|| examples::open(id))
}

/// The path of the player's rule of that id. A file that cannot be read is passed over: the shell has just emptied
/// the one that this is being saved to.
fn house_rule(id: &str, own: &Own) -> Option<String> {
    own.rules().into_iter().find(|path| load_rule(path).is_ok_and(|rule| rule.id == Id::new(id)))
}

impl Show {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let source = by_id(&self.id, &console.own).ok_or_else(|| {
            let known = Shelf::ALL
                .into_iter()
                .flat_map(Shelf::ids)
                .chain(RulesetId::ALL.map(RulesetId::id))
                .chain(examples::ids());
            Problem::new(
                &self.id,
                format!("no file, built in or in your folder, has this id{}", suggestion(&self.id, known)),
            )
        })?;
        if let Some(path) = house_rule(&self.id, &console.own).filter(|path| *path != source.name) {
            console.tell(format_args!("This is the built-in file. In your games, {path} takes its place."));
        }
        if self.json {
            console.print(json!({ "id": Id::new(&self.id), "kind": super::check::kind_of(&source, &console.own.options())?, "text": source.text }));
        } else {
            console.print(source.text.trim_end());
        }
        Ok(())
    }
}
