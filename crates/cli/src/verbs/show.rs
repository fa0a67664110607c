use crate::{Console, failure::Failure};
use farside_engine::files::{CATALOG_ID, Problem, Shelf, Source, catalog_source};
use farside_engine::id::suggestion;
use serde_json::json;

#[derive(clap::Args)]
pub struct Show {
    /// The id of a built-in scenario, force, world, rule or mission; or steel-rift, for the catalogue
    id: String,
    /// Print an object with the file as its `text`
    #[arg(long)]
    json: bool,
}

pub(super) fn built_in(id: &str) -> Option<Source> {
    let shelved = Shelf::ALL.into_iter().find_map(|shelf| shelf.built_in(id));
    shelved.or_else(|| id.eq_ignore_ascii_case(CATALOG_ID).then(catalog_source))
}

impl Show {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let source = built_in(&self.id).ok_or_else(|| {
            let hint = suggestion(&self.id, Shelf::ALL.into_iter().flat_map(Shelf::ids).chain([CATALOG_ID]));
            Problem::new(&self.id, format!("no built-in file has this id{hint}"))
        })?;
        if self.json {
            console
                .print(json!({ "id": source.name, "kind": source.check(&Default::default())?, "text": source.text }));
        } else {
            console.print(source.text.trim_end());
        }
        Ok(())
    }
}
