//! Farside's own material. `StandardMaterial` costs ten times as much a pixel where there is no GPU.

use super::light::Light;
use bevy::asset::{RenderAssetUsages, load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::ShaderRef;

const SHADER: Handle<Shader> = uuid_handle!("6f1c7a52-3b0e-4c59-9d57-0b6a4f2e81d3");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/paint.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<TableMaterial>::default());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Lit and shadowed.
    Solid,
    /// The same, but drawn after silhouettes, so that only terrain brings those out.
    Model,
    /// Drawn only where something nearer has been.
    Silhouette,
    /// Its own colour, and see-through by its alpha.
    Glow,
    /// The same, but only where it lies on the ground.
    Decal,
    /// Fades towards its outline.
    Mist,
    /// The same, but drawn over models, for what is soon gone.
    Blast,
    /// `Glow` and `Mist` that fade out past the table's edge.
    Veil,
    Vapor,
    /// Weather, which the shader turns to the eye and moves.
    Sprite,
    Ghost,
    Backdrop,
    /// Its own colour, and opaque.
    Sky,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[bind_group_data(Recipe)]
pub struct TableMaterial {
    #[uniform(0)]
    pub light: Light,
    /// Its colour is mixed in by its alpha.
    #[uniform(0)]
    pub tint: Vec4,
    /// A sprite's inches a second, and its life in seconds.
    #[uniform(0)]
    pub drift: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub map: Handle<Image>,
    /// The player's own, which its meshes must have coordinates for.
    #[texture(3)]
    #[sampler(4)]
    pub picture: Option<Handle<Image>>,
    pub finish: Finish,
    /// It reads the shadow map.
    pub shadowed: bool,
}

impl TableMaterial {
    pub fn new(finish: Finish, light: Light, map: Handle<Image>) -> Self {
        Self { light, tint: Vec4::ZERO, drift: Vec4::ZERO, map, picture: None, finish, shadowed: false }
    }
}

/// All that a material's shader depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    finish: Finish,
    shadowed: bool,
    pictured: bool,
}

impl From<&TableMaterial> for Recipe {
    fn from(material: &TableMaterial) -> Self {
        Self { finish: material.finish, shadowed: material.shadowed, pictured: material.picture.is_some() }
    }
}

impl Material for TableMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.finish {
            Finish::Solid => AlphaMode::Opaque,
            // Masked meshes are drawn after opaque ones, so none of the backdrop is shaded only to be covered.
            Finish::Backdrop | Finish::Sky | Finish::Silhouette => AlphaMode::Mask(0.0),
            _ => AlphaMode::Blend,
        }
    }

    fn depth_bias(&self) -> f32 {
        // Mist comes before models and the rules' lines, so that it never veils them.
        match self.finish {
            Finish::Decal => -1200.0,
            Finish::Sprite => -1000.0,
            Finish::Mist | Finish::Vapor => -800.0,
            Finish::Model => -400.0,
            Finish::Glow | Finish::Veil | Finish::Blast => -100.0,
            _ => 0.0,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Recipe { finish, shadowed, pictured } = key.bind_group_data;
        let words: &[&str] = match finish {
            Finish::Solid => &["SOLID", "MAPPED"],
            Finish::Model => &["SOLID", "MAPPED", "MODEL"],
            Finish::Silhouette => &["SILHOUETTE"],
            Finish::Decal => &["DECAL", "MAPPED"],
            Finish::Backdrop => &["BACKDROP", "MAPPED"],
            Finish::Mist | Finish::Blast => &["MIST"],
            Finish::Ghost => &["GHOST"],
            Finish::Veil => &["CONFINED"],
            Finish::Vapor => &["MIST", "CONFINED"],
            Finish::Sprite => &["SPRITE"],
            Finish::Glow | Finish::Sky => &[],
        };
        let extras = [shadowed.then_some("SHADOWED"), pictured.then_some("PICTURED")];
        let definitions = || words.iter().copied().chain(extras.into_iter().flatten()).map(Into::into);
        descriptor.vertex.shader_defs.extend(definitions());
        descriptor.fragment.iter_mut().for_each(|fragment| fragment.shader_defs.extend(definitions()));
        match (finish, &mut descriptor.depth_stencil) {
            (Finish::Model, Some(depth)) => depth.depth_write_enabled = Some(true),
            (Finish::Silhouette, Some(depth)) => {
                (depth.depth_write_enabled, depth.depth_compare) = (Some(false), Some(CompareFunction::Less));
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn picture(size: UVec2, bytes: Vec<u8>, format: TextureFormat) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, bytes, format, RenderAssetUsages::RENDER_WORLD)
}
