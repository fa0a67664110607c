use crate::{Console, Launch, failure::Failure};
use farside_engine::editing::Document;

#[derive(clap::Args)]
pub struct Edit {
    /// A built-in scenario to start from, a path, or a name in your scenarios folder. With none, it asks
    scenario: Option<String>,
}

impl Edit {
    pub fn launch(self, console: &Console) -> Result<Launch, Failure> {
        let document = self.scenario.map(|name| Document::open(&console.own.scenario(&name))).transpose()?;
        Ok(Launch::Edit(document.map(Box::new)))
    }
}
