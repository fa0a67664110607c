//! Changing a [`Blueprint`](crate::files::Blueprint) as a person does: by selecting, dragging and painting, with
//! snapping, symmetry and undo. It knows nothing of any window.

mod arranging;
mod document;
mod draft;
mod ground;
mod parts;
mod recovery;
mod symmetry;
mod table;

pub use arranging::Snap;
pub use document::{Document, Outside};
pub use draft::Draft;
pub use ground::{Brush, Cell, Lift};
pub use parts::{Item, Pose};
pub use recovery::Recovery;
pub use symmetry::{Flip, Symmetry};
