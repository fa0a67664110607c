mod check;
mod import;
mod list;
mod odds;
mod play;
mod replay;
mod run;
mod show;

pub use {check::Check, import::Import, list::List, odds::Odds, play::Play, replay::Replay, run::Run, show::Show};
