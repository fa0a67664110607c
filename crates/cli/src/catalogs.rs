//! The player's own weapons, units and corrections.

use crate::{Console, folders::Own};

#[derive(clap::Args)]
pub struct Catalogs {
    /// Lay a catalogue of your own weapons, units or figures over ours. Repeatable
    #[arg(long = "catalog", value_name = "FILE")]
    pub given: Vec<String>,
}

impl Catalogs {
    /// Those in the player's folder, then those of the call.
    pub fn paths(&self, own: &Own) -> Vec<String> {
        own.catalogs().into_iter().chain(self.given.iter().cloned()).collect()
    }

    /// As [`Self::paths`], naming those that apply unasked.
    pub fn announce(&self, console: &mut Console) -> Vec<String> {
        console.own.catalogs().iter().for_each(|path| console.tell(format_args!("Using your catalogue {path}")));
        self.paths(&console.own)
    }
}
