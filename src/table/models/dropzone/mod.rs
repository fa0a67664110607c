//! Dropzone Commander's models, one for each chassis.

pub mod armour;
pub mod behemoths;
pub mod fauna;
pub mod gravcraft;
pub mod platoons;
pub mod rotorcraft;
pub mod skimmers;
pub mod striders;
