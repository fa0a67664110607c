use crate::{Console, Launch, failure::Failure};
use farside_engine::editing::Document;

#[derive(clap::Args)]
pub struct Edit {
    /// A built-in scenario to start from, a path, or a name in your scenarios folder. With none, it asks
    scenario: Option<String>,
    /// Drag its first piece of scenery about for N frames, print their timings as JSON, and exit
    #[arg(long, value_name = "N", requires = "scenario", value_parser = clap::value_parser!(u32).range(1..))]
    measure_frames: Option<u32>,
}

impl Edit {
    pub fn launch(self, console: &Console) -> Result<Launch, Failure> {
        let document = self.scenario.map(|name| Document::open(&console.own.scenario(&name))).transpose()?;
        Ok(Launch::Edit { document: document.map(Box::new), measure_frames: self.measure_frames })
    }
}
