//! STL, in text or in binary. It has shape and nothing else.

use super::carving::{Carving, MOST_TRIANGLES, too_many_triangles};
use super::shell::{Corner, Shell};
use bevy::prelude::*;

const HEADER: usize = 84;
const FACE: usize = 50;

pub fn read(mut bytes: Vec<u8>) -> Result<Carving<Image>, String> {
    // The reader goes by the first word alone, and many a binary file begins as text does.
    let count = bytes.get(HEADER - 4..).and_then(<[u8]>::first_chunk).map(|count| u32::from_le_bytes(*count) as usize);
    if count.is_some_and(|count| bytes.len() == HEADER + FACE * count) {
        bytes[0] = 0;
    } else if bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start().starts_with(b"solid") {
        let word = bytes.iter().position(|byte| *byte == b's').unwrap_or_default();
        bytes.splice(..word + "solid".len(), *b"solid ");
    }
    let mesh = stl_io::read_stl(&mut std::io::Cursor::new(bytes)).map_err(|error| match error.kind() {
        std::io::ErrorKind::UnexpectedEof => "is cut short, or is not an STL file".into(),
        _ => format!("is not a sound STL file: {error:.80}", error = error.to_string()),
    })?;
    if mesh.faces.len() > MOST_TRIANGLES {
        return Err(too_many_triangles());
    }
    let mut shell = Shell {
        corners: mesh.vertices.iter().map(|vertex| Corner::at(vertex.0.into())).collect(),
        indices: mesh.faces.iter().flat_map(|face| face.vertices.map(|index| index as u32)).collect(),
        picture: None,
        bare: true,
    };
    let hub = shell.corners.iter().map(|corner| corner.place).sum::<Vec3>() / shell.corners.len() as f32;
    let volume = shell.faces().map(|[a, b, c]| f64::from((a.place - hub).dot((b.place - hub).cross(c.place - hub))));
    if volume.sum::<f64>() < 0.0 {
        shell.turn_inside_out();
    }
    Ok(Carving { shells: vec![shell], pictures: Vec::new() })
}
