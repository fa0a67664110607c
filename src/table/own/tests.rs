use super::carving::{Carving, allowance};
use super::*;
use crate::offscreen::Offscreen;
use crate::play::Intent;
use crate::table::Unit;
use crate::table::kit::Paint;
use bevy::camera::primitives::MeshAabb;
use farside_engine::files::{Options, load_scenario};
use std::path::PathBuf;

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = std::env::temp_dir().join(format!("farside-own-{name}-{}", std::process::id()));
        std::fs::create_dir_all(path.join("inner")).unwrap();
        Self(path)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> OwnFile {
        std::fs::write(self.0.join(name), bytes).unwrap();
        self.0.join(name).as_path().into()
    }

    fn carve(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Carving<Image>, String> {
        Carving::read(&self.write(name, bytes), Graphics::Software)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

fn faces(shape: impl Into<Mesh>) -> Vec<[Vec3; 3]> {
    shape.into().triangles().unwrap().map(|face| face.vertices).collect()
}

/// 10 mm wide, 20 deep and 40 high, with z up.
fn tower() -> Vec<[Vec3; 3]> {
    faces(Cuboid::new(10.0, 20.0, 40.0))
}

/// Its header begins as a text file's does.
fn binary_stl(faces: &[[Vec3; 3]]) -> Vec<u8> {
    let face = |corners: &[Vec3; 3]| [&[0; 12], bytemuck::cast_slice::<Vec3, u8>(corners), &[0; 2]].concat();
    let head = [format!("{:80}", "solid model\n").as_bytes(), &(faces.len() as u32).to_le_bytes()].concat();
    head.into_iter().chain(faces.iter().flat_map(face)).collect()
}

fn text_stl(faces: &[[Vec3; 3]]) -> String {
    let corners = |face: &[Vec3; 3]| face.map(|Vec3 { x, y, z }| format!("vertex {x} {y} {z}\r\n")).concat();
    let facet = |face| format!("facet normal 0 0 0\r\nouter loop\r\n{}endloop\r\nendfacet\r\n", corners(face));
    format!("\u{feff}solid\r\n{}endsolid", faces.iter().map(facet).collect::<String>())
}

/// One triangle with a texture. `nodes` is the JSON of its nodes.
fn glb(uri: &str, nodes: &str) -> Vec<u8> {
    let json = format!(
        r#"{{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": {nodes},
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "TEXCOORD_0": 1}}, "material": 0}}]}}],
        "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}}}],
        "textures": [{{"source": 0}}], "images": [{{"uri": "{uri}"}}],
        "buffers": [{{"byteLength": 36}}], "bufferViews": [{{"buffer": 0, "byteLength": 36}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}},
            {{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}}]}}"#
    );
    let corners = bytemuck::cast_slice(&[Vec3::ZERO, Vec3::X, Vec3::Y]).to_vec();
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    gltf::Glb { header, json: json.into_bytes().into(), bin: Some(corners.into()) }.to_vec().unwrap()
}

fn png(wide: u32, high: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(wide, high).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Its least and greatest corners.
fn fitted(carving: Carving<Image>, sculpt: &Sculpt, size: Vec3, scenery: bool) -> [Vec3; 2] {
    let carving = Carving { shells: carving.shells, pictures: Vec::new() };
    let pieces = fitting::fit(&carving, sculpt, Fit { size, scenery, paint: Paint(Vec4::ONE) });
    let bounds = pieces[0].mesh.compute_aabb().unwrap();
    [bounds.min(), bounds.max()].map(|corner| (Vec3::from(corner) * 100.0).round() / 100.0)
}

#[test]
fn an_stl_of_either_kind_stands_upright_and_keeps_its_shape_within_its_base_and_height() {
    let (folder, sculpt) = (Folder::new("stl"), Sculpt::new(String::from("a.stl").into()));
    for bytes in [binary_stl(&tower()), text_stl(&tower()).into()] {
        let within = |size| fitted(folder.carve("a.STL", &bytes).unwrap(), &sculpt, size, false);
        assert_eq!(within(Vec3::new(2.0, 9.0, 2.0)), [Vec3::new(-0.5, 0.0, -1.0), Vec3::new(0.5, 4.0, 1.0)]);
        assert_eq!(within(Vec3::splat(2.0))[1], Vec3::new(0.25, 2.0, 0.5));
    }
}

#[test]
fn scenery_is_stretched_to_the_box_that_is_judged() {
    let (folder, sculpt) = (Folder::new("scenery"), Sculpt::new(String::from("a.stl").into()));
    let bounds = fitted(folder.carve("a.stl", binary_stl(&tower())).unwrap(), &sculpt, Vec3::new(6.0, 3.0, 4.0), true);
    assert_eq!(bounds, [Vec3::new(-3.0, 0.0, -2.0), Vec3::new(3.0, 3.0, 2.0)]);
}

#[test]
fn a_dense_sculpt_that_is_inside_out_becomes_a_light_one_of_the_same_shape() {
    let ball: Vec<_> = faces(Sphere::new(10.0).mesh().uv(120, 60)).into_iter().map(|[a, b, c]| [a, c, b]).collect();
    let carving = Folder::new("dense").carve("ball.stl", binary_stl(&ball)).unwrap();
    let (shell, most) = (&carving.shells[0], allowance(Graphics::Software));
    assert!((most / 2..=most).contains(&shell.triangles()), "{}", shell.triangles());
    let astray: Vec<_> = shell.corners.iter().filter(|corner| corner.normal.dot(corner.place / 10.0) <= 0.9).collect();
    assert!(astray.is_empty(), "{} such as {:?}", astray.len(), &astray[..astray.len().min(4)]);
}

#[test]
fn a_broken_sculpt_says_what_is_wrong() {
    let (folder, whole) = (Folder::new("broken"), text_stl(&tower()));
    for (name, bytes, cause) in [
        ("a.stl", Vec::new(), "cut short"),
        ("a.stl", whole[..whole.find("endloop").unwrap()].into(), "cut short"),
        ("a.stl", binary_stl(&[]), "nothing in it"),
        ("a.stl", binary_stl(&[[Vec3::NAN, Vec3::X, Vec3::Y]]), "damaged"),
        ("a.glb", whole.clone().into(), "not a GLB"),
        ("a.glb", glb("a.png", r#"[{"children": [0]}]"#), "limit of 10000 parts"),
        ("a.obj", whole.clone().into(), "does not end in .stl or .glb"),
    ] {
        let found = folder.carve(name, bytes).err();
        assert!(found.as_ref().is_some_and(|found| found.contains(cause)), "{found:?} for {cause}");
    }
}

#[test]
fn a_sculpt_or_a_mat_with_random_bytes_in_it_is_refused_or_read() {
    use rand::{RngExt, SeedableRng};
    let (folder, mut rng) = (Folder::new("mutants"), rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    folder.write("skin.png", png(4, 2));
    for (name, medium, sound) in [
        ("a.stl", Medium::Sculpt, binary_stl(&tower())),
        ("b.stl", Medium::Sculpt, text_stl(&tower()).into()),
        ("a.glb", Medium::Sculpt, glb("skin.png", r#"[{"mesh": 0}]"#)),
        ("a.png", Medium::Picture, png(4, 2)),
    ] {
        assert_eq!(inspect(&folder.write(name, &sound), medium), Ok(()));
        let refusals = (0..200).filter_map(|_| {
            let mut mutant = sound.clone();
            mutant[rng.random_range(0..sound.len())] = rng.random();
            mutant.truncate(rng.random_range(0..4 * sound.len()));
            inspect(&folder.write(name, mutant), medium).err()
        });
        let refusals: Vec<String> = refusals.collect();
        assert!(!refusals.is_empty() && refusals.iter().all(|cause| !cause.is_empty()), "{name}");
    }
}

#[test]
fn a_glb_takes_a_texture_from_its_own_folder_and_from_nowhere_else() {
    let folder = Folder::new("glb");
    let [_, outside] = ["inner/my skin.png", "outside.png"].map(|name| folder.write(name, png(4, 2)));
    let with = |uri: &str| folder.carve("inner/a.glb", glb(uri, r#"[{"mesh": 0}]"#));
    let carving = with("my%20skin.png").unwrap();
    assert_eq!((carving.shells[0].picture, carving.pictures[0].size()), (Some(0), UVec2::new(4, 2)));
    for uri in ["../outside.png".into(), String::from(outside.clone()), format!("file:{}", outside.path().display())] {
        assert!(with(&uri).err().unwrap().contains("not in the sculpt's own folder"), "{uri}");
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_and_a_large_one_is_shrunk() {
    assert!(pictures::decode(&png(10_001, 1), pictures::MAT).unwrap_err().contains("limit of 10000 pixels"));
    assert_eq!(pictures::decode(&png(2048, 4), pictures::TEXTURE).unwrap().size(), UVec2::new(1024, 2));
}

#[test]
fn a_scene_with_no_window_has_its_sculpts_at_once_and_stock_models_for_those_that_are_missing() {
    let folder = Folder::new("scene");
    folder.write("inner/a.stl", binary_stl(&tower()));
    let scenario = folder.write(
        "game.ron",
        r#"Scenario(version: 1, name: "Test", ruleset: SteelRift, world: "earth", mission: "attrition",
        board: (tile: 12, rows: ["..", ".."]), deployment: Edges(West), sides: [
            (name: "A", units: [Hev(name: "Own", class: Light, sculpt: (file: "inner/a.stl"), at: (3, 3))]),
            (name: "B", units: [Hev(name: "Lost", class: Light, sculpt: (file: "b.stl"), at: (20, 3))])])"#,
    );
    let game = load_scenario(&String::from(scenario), &Options::default()).unwrap();
    let mut scene = Offscreen::new(|app| {
        app.insert_resource(Graphics::Software).insert_resource(Play::still(game));
        app.init_resource::<Pacing>()
            .init_resource::<Intent>()
            .add_plugins((crate::app::order_frame, crate::table::plugin));
    });
    let world = scene.app.world_mut();
    let models: Vec<_> =
        world.query::<(&Unit, &Children)>().iter(world).map(|(unit, parts)| (unit.id.0, parts.to_vec())).collect();
    for (unit, parts) in &models {
        let meshes = parts.iter().filter_map(|part| world.resource::<Assets<Mesh>>().get(world.get::<Mesh3d>(*part)?));
        assert_eq!(meshes.filter(|mesh| mesh.triangles().unwrap().count() == 12).count(), [1, 0][*unit]);
    }
    let troubles = world.resource::<Cabinet>().troubles();
    assert!(
        models.len() == 2
            && troubles.len() == 1
            && troubles[0].ends_with("b.stl is missing. The stock model stands in.")
    );
}
