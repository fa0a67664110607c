//! The engine against the rules. Expected values come from the rules, never from running the code.

mod armies;
mod audits;
mod blueprints;
mod catalogue;
mod demos;
mod dice;
mod dropzone;
mod editing;
mod environment;
mod files;
mod force_files;
mod forces;
mod generated;
mod hangar;
mod history;
mod manual;
mod mutations;
mod narration;
mod own_things;
mod random_rulings;
mod reference;
mod rulings;
mod stat_cards;
mod steel_rift;
mod support;
mod two_games;
