//! Steel Rift's models, each put together from the weapons and gear that it has.

pub mod aircraft;
pub mod gear;
pub mod troops;
pub mod undercarriage;
pub mod vehicles;
pub mod walker;
mod weapons;
