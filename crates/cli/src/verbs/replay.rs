use crate::{Console, failure::Failure, log::Log};
use farside_engine::files::load_save;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Replay {
    /// The path of a save
    save: PathBuf,
    /// Print a line of JSON for each event
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let session = load_save(&self.save)?;
        Log::begin(&session, self.json, console).catch_up(&session, console);
        Ok(())
    }
}
