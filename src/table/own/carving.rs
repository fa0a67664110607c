//! A sculpt, read from its file and made light enough to draw.

use super::shell::Shell;
use super::{glb, stl};
use crate::graphics::Graphics;
use bevy::prelude::*;
use farside_engine::game::{Medium, OwnFile};

pub const MOST_TRIANGLES: usize = 5_000_000;

/// In its file's own axes and units.
pub struct Carving<Picture> {
    pub shells: Vec<Shell>,
    pub pictures: Vec<Picture>,
}

/// The triangles that are kept of one sculpt.
pub fn allowance(graphics: Graphics) -> usize {
    match graphics {
        Graphics::Hardware => 40_000,
        Graphics::Software => 2_500,
    }
}

pub fn too_many_triangles() -> String {
    format!("has more than the limit of {} million triangles", MOST_TRIANGLES / 1_000_000)
}

impl Carving<Image> {
    pub fn read(file: &OwnFile, graphics: Graphics) -> Result<Self, String> {
        let bytes = file.read(Medium::Sculpt)?;
        let mut carving = if file.ends_in("glb") { glb::read(bytes, file)? } else { stl::read(bytes)? };
        carving.shells.iter().try_for_each(Shell::check)?;
        let triangles: usize = carving.shells.iter().map(Shell::triangles).sum();
        for shell in &mut carving.shells {
            shell.snap();
            shell.simplify((shell.triangles() as f64 / triangles as f64 * allowance(graphics) as f64) as usize);
            shell.shade();
        }
        carving.shells.retain(|shell| shell.triangles() > 0);
        if carving.shells.is_empty() { Err("has nothing in it to draw".into()) } else { Ok(carving) }
    }
}
