//! The pointer and the keyboard.

pub mod keys;
pub mod picking;
pub mod pointer;
pub mod shortcuts;
pub mod steering;
