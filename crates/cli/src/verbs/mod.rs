mod audit;
mod campaign;
mod check;
mod completions;
mod demo;
mod edit;
mod generate;
mod import;
mod list;
mod nation;
mod odds;
mod play;
mod preview;
mod replay;
mod run;
mod show;
mod sim;
mod travel;
mod world;

pub use campaign::Campaign;
pub use completions::Completions;
pub use edit::Edit;
pub use preview::{Photograph, Preview};
pub use sim::Sim;
pub use {
    audit::Audit, check::Check, demo::Demo, demo::in_words, generate::Generate, import::Import, list::List, odds::Odds,
    play::Play, replay::Replay, run::Run, show::Show, world::World,
};
pub use {nation::Nation, travel::Travel};
