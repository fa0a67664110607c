mod check;
mod list;
mod play;
mod replay;
mod run;
mod show;

pub use {check::Check, list::List, play::Play, replay::Replay, run::Run, show::Show};
