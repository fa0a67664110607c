//! What stands on the table, and how events change it.

mod changes;
mod miniature;
mod piece;
mod prize;
mod recruit;
mod stage;
mod status;
mod table;
mod zone;

pub use miniature::{Berth, Chassis, Family, Figurine, Gear, Miniature, Post};
pub use piece::{Health, MOST_MODELS, Model, Piece, UnitId};
pub use prize::{News, Prize, Wear};
pub(crate) use recruit::enlist;
pub use recruit::{Recruit, Refers};
pub use stage::{Area, Concern, Mission, Notice, Objective, Scope, Scoring, Stage, Start};
pub use status::{Affliction, Badge, Lasting, Link, LinkKind, Status, Token, TokenId, TokenKind};
pub use table::{Outcome, Table};
pub use zone::Zone;
