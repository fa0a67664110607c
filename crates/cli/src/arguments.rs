use crate::verbs::{
    Audit, Campaign, Check, Completions, Demo, Edit, Generate, Import, List, Nation, Odds, Play, Preview, Replay, Run,
    Show, Sim, Travel, World,
};
use clap::{Parser, Subcommand};

/// A 3D tabletop for miniatures skirmishes on other worlds. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "farside", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub call: Option<Call>,
}

#[derive(Subcommand)]
pub enum Call {
    /// Play a scenario or a save in the window
    Play(Play),
    /// Play a scenario or a save in the terminal
    Run(Run),
    /// Show what a rule does: the same action with it and without it
    Demo(Demo),
    /// Design a board in the window
    Edit(Edit),
    /// Write a set-up as a 3D picture, a plan, or pages to lay a real table out from
    Preview(Preview),
    /// Play many games between bots: is a scenario fair, what does a rule change, where is a force good?
    Sim(Sim),
    /// Print a save's log
    Replay(Replay),
    /// Validate any of Farside's files, a list from the Hangar, a sculpt or a mat
    Check(Check),
    /// List what is built in, and your own scenarios, forces, rules, worlds and nations
    List(List),
    /// Print a built-in file, to start your own from
    Show(Show),
    /// Say what a world does to a game, or invent one from four numbers
    World(World),
    /// Make a fair board for any world, from a seed
    Generate(Generate),
    /// Say whether a board is fair: sight, fire lanes, reach, risk and warnings
    Audit(Audit),
    /// Turn a list saved by the Steel Rift Hangar, or its share link, into a force
    Import(Import),
    /// Give an attack's exact damage distribution and chance to kill
    Odds(Odds),
    /// Check a Solar Destiny nation, and print its sheet in Markdown
    Nation(Nation),
    /// Give the route between two places or stars, and its days
    Travel(Travel),
    /// Play a Solar Destiny campaign in the terminal, or have bots play one
    Campaign(Campaign),
    /// Print a script with which a shell completes Farside's verbs and options
    Completions(Completions),
}
