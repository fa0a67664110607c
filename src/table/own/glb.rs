//! Binary glTF: the triangles of its scene at rest, with their base colours and pictures.

use super::carving::{Carving, MOST_TRIANGLES, too_many_triangles};
use super::pictures;
use super::shell::{Corner, Shell};
use bevy::prelude::*;
use farside_engine::game::{Medium, OwnFile};
use gltf::{Gltf, Primitive, image::Source, mesh::Mode};
use std::collections::BTreeMap;
use std::path::{Component, Path};

const MOST_PARTS: usize = 10_000;
const MOST_PICTURES: usize = 16;

pub fn read(bytes: Vec<u8>, file: &OwnFile) -> Result<Carving<Image>, String> {
    if !bytes.starts_with(b"glTF") {
        return Err("is not a GLB file".into());
    }
    let gltf = Gltf::from_slice(&bytes)
        .map_err(|error| format!("is not a GLB file that Farside can read: {:.120}", error.to_string()))?;
    drop(bytes);
    if gltf.buffers().any(|buffer| matches!(buffer.source(), gltf::buffer::Source::Uri(_))) {
        return Err("keeps its shape in another file; export it as one GLB".into());
    }
    let scene = gltf.default_scene().or(gltf.scenes().next());
    let mut waiting: Vec<_> = scene.iter().flat_map(gltf::Scene::nodes).map(|node| (node, Mat4::IDENTITY)).collect();
    // By the index of their picture in the file, and whether they are bare.
    let mut shells: BTreeMap<(Option<usize>, bool), Shell> = BTreeMap::new();
    let (mut parts, mut corners) = (0, 0);
    while let Some((node, outer)) = waiting.pop() {
        let frame = outer * Mat4::from_cols_array_2d(&node.transform().matrix());
        waiting.extend(node.children().map(|child| (child, frame)));
        parts += 1 + node.mesh().map_or(0, |mesh| mesh.primitives().len());
        if parts + waiting.len() > MOST_PARTS {
            return Err(format!("has more than the limit of {MOST_PARTS} parts"));
        }
        for primitive in
            node.mesh().iter().flat_map(gltf::Mesh::primitives).filter(|part| part.mode() == Mode::Triangles)
        {
            let lists = primitive.attributes().map(|(_, list)| list).chain(primitive.indices());
            corners = lists.map(|list| list.count()).max().unwrap_or(0).saturating_add(corners);
            if corners > 3 * MOST_TRIANGLES {
                return Err(too_many_triangles());
            }
            let mut part =
                shell_of(&primitive, frame, gltf.blob.as_deref()).ok_or("is damaged: a part has no corners")?;
            part.check()?;
            let whole = shells.entry((part.picture, part.bare)).or_default();
            whole.indices.extend(part.indices.iter().map(|index| index + whole.corners.len() as u32));
            whole.corners.append(&mut part.corners);
        }
    }
    let mut carving = Carving { shells: Vec::new(), pictures: Vec::new() };
    for ((image, bare), shell) in shells {
        let picture = image.map(|_| carving.pictures.len());
        if picture == Some(MOST_PICTURES) {
            return Err(format!("has more than the limit of {MOST_PICTURES} textures"));
        }
        carving.pictures.extend(
            image
                .and_then(|image| gltf.images().nth(image))
                .map(|image| picture_of(&image, &gltf, file))
                .transpose()?,
        );
        carving.shells.push(Shell { picture, bare, ..shell });
    }
    Ok(carving)
}

/// Its `picture` is an index among the file's.
fn shell_of(primitive: &Primitive, frame: Mat4, blob: Option<&[u8]>) -> Option<Shell> {
    let (reader, paint) = (primitive.reader(|_| blob), primitive.material().pbr_metallic_roughness());
    let color = Vec4::from(paint.base_color_factor()).truncate();
    let corner = |place: [f32; 3]| Corner { color, ..Corner::at(frame.transform_point3(place.into())) };
    let mut corners: Vec<Corner> = reader.read_positions()?.map(corner).collect();
    let (tints, texture) = (reader.read_colors(0), paint.base_color_texture());
    let uvs = texture.as_ref().and_then(|texture| reader.read_tex_coords(texture.tex_coord()));
    let picture = texture.filter(|_| uvs.is_some()).map(|texture| texture.texture().source().index());
    let bare = primitive.material().index().is_none() && tints.is_none();
    let (tints, uvs) =
        (tints.into_iter().flat_map(|tints| tints.into_rgb_f32()), uvs.into_iter().flat_map(|uvs| uvs.into_f32()));
    corners.iter_mut().zip(tints).for_each(|(corner, tint)| corner.color *= Vec3::from(tint));
    corners.iter_mut().zip(uvs).for_each(|(corner, uv)| corner.uv = uv.into());
    let indices =
        reader.read_indices().map_or_else(|| (0..corners.len() as u32).collect(), |list| list.into_u32().collect());
    let mut shell = Shell { corners, indices, picture, bare };
    if frame.determinant() < 0.0 {
        shell.turn_inside_out();
    }
    Some(shell)
}

fn picture_of(image: &gltf::Image, gltf: &Gltf, file: &OwnFile) -> Result<Image, String> {
    match image.source() {
        Source::View { view, .. } => {
            let bytes = gltf.blob.as_ref().and_then(|blob| blob.get(view.offset()..)?.get(..view.length()));
            pictures::decode(bytes.unwrap_or_default(), pictures::TEXTURE)
                .map_err(|cause| format!("has a texture that {cause}"))
        }
        Source::Uri { uri, .. } => beside(file, uri)
            .and_then(|picture| pictures::decode(&picture.read(Medium::Picture)?, pictures::TEXTURE))
            .map_err(|cause| format!("has a texture, {uri:.60}, that {cause}")),
    }
}

/// A sculpt may name only pictures in its own folder, or in one within it.
fn beside(file: &OwnFile, uri: &str) -> Result<OwnFile, String> {
    let named = OwnFile::from(uri.replace("%20", " "));
    let within = named.path().components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir));
    if !within || uri.contains(':') {
        return Err("is not in the sculpt's own folder".into());
    }
    Ok(file.path().parent().unwrap_or(Path::new("")).join(named.path()).as_path().into())
}
