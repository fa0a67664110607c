//! A file's text: reading it, parsing it, and finding the line of whatever is wrong with it.

mod explain;
mod json;
mod kind;
mod locate;
mod problem;
mod source;
pub(super) mod syntax;
pub(super) mod tidy;
mod version;

pub use kind::Kind;
pub use problem::{Problem, Problems};
pub use source::Source;
pub(super) use source::ron_options;
pub use version::Version;
