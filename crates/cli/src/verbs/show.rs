use crate::{Console, failure::Failure};
use farside_engine::files::{Problem, Shelf};
use farside_engine::id::suggestion;
use serde_json::json;

#[derive(clap::Args)]
pub struct Show {
    /// The id of a built-in scenario, world, rule or mission
    id: String,
    /// Print an object with the file as its `text`
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let source = Shelf::ALL.into_iter().find_map(|shelf| shelf.built_in(&self.id)).ok_or_else(|| {
            let hint = suggestion(&self.id, Shelf::ALL.into_iter().flat_map(Shelf::ids));
            Problem::new(&self.id, format!("no built-in scenario, world, rule or mission has this id{hint}"))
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
