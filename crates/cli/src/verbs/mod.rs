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
mod values;
mod world;

pub use demo::{Demo, in_words};
pub use preview::{Photograph, Preview};
pub use {
    audit::Audit, campaign::Campaign, check::Check, completions::Completions, edit::Edit, generate::Generate,
    import::Import, list::List, nation::Nation, odds::Odds, play::Play, replay::Replay, run::Run, show::Show, sim::Sim,
    travel::Travel, world::World,
};
