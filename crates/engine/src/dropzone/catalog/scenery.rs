//! What each kind of scenery is made of, and the other figures of a table.

use crate::board::{Fabric, Footing, Obstacle, Outline, SceneryLook};
use crate::geometry::Inches;

pub const FOOTING: Footing = Footing { step: Inches(0.5), rough_cost: Inches(2.0) };

/// From each other, and from the table's edges.
pub const OBJECTIVE_SPACING: Inches = Inches(6.0);

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub look: SceneryLook,
    pub furnishing: Furnishing,
    /// A piece under both a width and a height has those DP, in place of the furnishing's. The first that fits holds.
    pub smaller: &'static [(f64, f64, u8)],
}

/// What the rules need to know of a piece, beyond its shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Furnishing {
    pub kind: Obstacle,
    pub rough: bool,
    pub fabric: Fabric,
}

const INERT: Fabric =
    Fabric { armour: 0, dp: 0, garrison: false, flammable: false, soft_cover: false, body_cover: false, bare: false };
const LEAFY: Fabric = Fabric { soft_cover: true, ..INERT };
const STOUT: Fabric = Fabric { body_cover: true, ..LEAFY };
const TIMBER: Fabric = Fabric { garrison: true, flammable: true, ..LEAFY };
const MASONRY: Fabric = Fabric { garrison: true, ..STOUT };

const fn solid(look: SceneryLook, fabric: Fabric, smaller: &'static [(f64, f64, u8)]) -> Material {
    Material { look, furnishing: Furnishing { kind: Obstacle::Blocking, rough: false, fabric }, smaller }
}

const fn open(look: SceneryLook, kind: Obstacle, rough: bool, fabric: Fabric) -> Material {
    Material { look, furnishing: Furnishing { kind, rough, fabric }, smaller: &[] }
}

pub const MATERIALS: [Material; 14] = {
    use {Obstacle::*, SceneryLook::*};
    [
        solid(Building, Fabric { armour: 10, dp: 30, ..MASONRY }, &[(4.0, 4.0, 5), (6.0, 6.0, 10), (6.0, 8.0, 20)]),
        solid(Bunker, Fabric { armour: 13, dp: 30, ..MASONRY }, &[(6.0, 8.0, 20)]),
        solid(Shack, Fabric { armour: 8, dp: 10, ..TIMBER }, &[(4.0, 4.0, 5)]),
        solid(Forest, Fabric { armour: 7, dp: 40, ..TIMBER }, &[(4.0, 4.0, 20), (6.0, 8.0, 30)]),
        solid(Containers, Fabric { armour: 10, dp: 10, ..STOUT }, &[(4.0, 4.0, 5)]),
        solid(Tank, Fabric { armour: 8, dp: 10, flammable: true, ..STOUT }, &[(4.0, 4.0, 5)]),
        solid(Rock, STOUT, &[]),
        solid(Hulk, INERT, &[]),
        open(Barricade, Covering, true, Fabric { armour: 10, dp: 5, ..STOUT }),
        open(Crops, Covering, false, Fabric { armour: 5, dp: 15, flammable: true, ..LEAFY }),
        open(Park, Covering, true, LEAFY),
        open(Pipes, Covering, true, STOUT),
        open(Boulders, Covering, true, STOUT),
        open(Rubble, Flat, true, INERT),
    ]
};

impl Furnishing {
    /// A piece is as wide as its longer side.
    pub fn of(look: SceneryLook, shape: Outline, height: Inches) -> Self {
        let Some(Material { mut furnishing, smaller, .. }) = MATERIALS.into_iter().find(|row| row.look == look) else {
            return Self { kind: Obstacle::Blocking, rough: false, fabric: INERT };
        };
        let (Outline::Oblong(wide, deep) | Outline::Round(wide @ deep)) = shape;
        let size = smaller.iter().find(|(width, tall, _)| wide.0.max(deep.0) < *width && height.0 < *tall);
        furnishing.fabric.dp = size.map_or(furnishing.fabric.dp, |(.., dp)| *dp);
        furnishing
    }
}
