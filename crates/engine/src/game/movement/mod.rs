//! How units get from place to place, in any game.

mod places;

pub(crate) use places::spiral;
