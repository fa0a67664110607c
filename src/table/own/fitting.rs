//! Stands a carving upright, and sizes it to what the rules measure.

use super::carving::Carving;
use super::shell::{Corner, Shell};
use crate::table::kit::Paint;
use crate::table::space::turned;
use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use farside_engine::game::{Axis, Sculpt};
use std::f32::consts::{FRAC_PI_2, PI};

/// The room that a sculpt has, about the middle of its foot.
#[derive(Clone, Copy)]
pub struct Fit {
    pub size: Vec3,
    /// Scenery is stretched to the very box that is judged, and faces south. A model keeps its shape, and faces north.
    pub scenery: bool,
    /// For what is bare.
    pub paint: Paint,
}

pub struct Piece {
    pub mesh: Mesh,
    pub picture: Option<Handle<Image>>,
}

pub fn fit(carving: &Carving<Handle<Image>>, sculpt: &Sculpt, Fit { size, scenery, paint }: Fit) -> Vec<Piece> {
    let upright = Quat::from_rotation_x(if sculpt.up() == Axis::Z { -FRAC_PI_2 } else { 0.0 });
    let turn = turned(sculpt.turn) * Quat::from_rotation_y(if scenery { 0.0 } else { PI }) * upright;
    let places = carving.shells.iter().flat_map(|shell| &shell.corners).map(|corner| turn * corner.place);
    let (least, most) = places.fold((Vec3::MAX, Vec3::MIN), |(least, most), at| (least.min(at), most.max(at)));
    let stretch = size / (most - least).max(Vec3::splat((most - least).max_element() * 1e-3));
    let scale = if scenery { stretch } else { Vec3::splat(stretch.min_element()) };
    let foot = least.midpoint(most).with_y(least.y);
    let piece = |shell: &Shell| {
        let each = |value: &dyn Fn(&Corner) -> Vec3| shell.corners.iter().map(value).collect::<Vec<_>>();
        let places = each(&|corner| (turn * corner.place - foot) * scale);
        let color = |(corner, place): (&Corner, &Vec3)| match shell.bare {
            // As if sprayed from above.
            true => paint.times(corner.color.x * (0.65 + 0.6 * place.y / ((most.y - least.y) * scale.y).max(1e-6))).0,
            false => corner.color.extend(1.0),
        };
        let colors: Vec<Vec4> = shell.corners.iter().zip(&places).map(color).collect();
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_NORMAL,
                each(&|corner| (turn * corner.normal / scale).normalize_or(Vec3::Y)),
            )
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_UV_0,
                shell.corners.iter().map(|corner| corner.uv).collect::<Vec<_>>(),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
            .with_inserted_indices(Indices::U32(shell.indices.clone()));
        Piece { mesh, picture: shell.picture.and_then(|picture| carving.pictures.get(picture).cloned()) }
    };
    carving.shells.iter().map(piece).collect()
}
