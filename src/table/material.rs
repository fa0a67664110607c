//! Farside's own material. `StandardMaterial` costs ten times as much a pixel where there is no GPU.

use super::ground::Survey;
use super::kit::Paint;
use super::light::Light;
use super::playback::NewStage;
use crate::app::Frame;
use crate::graphics::Graphics;
use crate::pacing::Pacing;
use crate::palette;
use crate::play::Play;
use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use farside_engine::game::{BySide, Side};

const SHADER: Handle<Shader> = uuid_handle!("6f1c7a52-3b0e-4c59-9d57-0b6a4f2e81d3");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/paint.wgsl"), "paint.wgsl");
    let inserted = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    inserted.expect("a handle made from a UUID is always valid");
    app.add_plugins(MaterialPlugin::<TableMaterial>::default())
        .init_resource::<Coats>()
        .add_systems(Update, light_the_stage.in_set(Frame::Stage).in_set(Lighting));
}

/// Whatever builds on a new stage runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lighting;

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

/// The material in each finish, lit for the present world.
#[derive(Resource, Default)]
pub struct Coats {
    pub solid: Handle<TableMaterial>,
    pub model: Handle<TableMaterial>,
    pub silhouette: BySide<Handle<TableMaterial>>,
    /// For a unit that has activated.
    pub spent: Handle<TableMaterial>,
    pub glow: Handle<TableMaterial>,
    pub decal: Handle<TableMaterial>,
    pub mist: Handle<TableMaterial>,
    pub blast: Handle<TableMaterial>,
    pub veil: Handle<TableMaterial>,
    pub vapor: Handle<TableMaterial>,
    pub ghost: Handle<TableMaterial>,
    pub sky: Handle<TableMaterial>,
}

pub type Coat = fn(&Coats) -> &Handle<TableMaterial>;

/// What it takes to put a mesh in the scene.
#[derive(SystemParam)]
pub struct Workshop<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub coats: Res<'w, Coats>,
}

impl Workshop<'_> {
    pub fn part(&mut self, mesh: Mesh, coat: Coat) -> (Mesh3d, MeshMaterial3d<TableMaterial>) {
        (Mesh3d(self.meshes.add(mesh)), MeshMaterial3d(coat(&self.coats).clone()))
    }
}

/// A coat with a picture laid over it, if there is one.
pub fn pictured(
    coat: &Handle<TableMaterial>,
    picture: &Option<Handle<Image>>,
    materials: &mut Assets<TableMaterial>,
) -> Handle<TableMaterial> {
    match materials.get(coat).filter(|_| picture.is_some()).cloned() {
        Some(plain) => materials.add(TableMaterial { picture: picture.clone(), ..plain }),
        None => coat.clone(),
    }
}

pub fn picture(size: UVec2, bytes: Vec<u8>, format: TextureFormat) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, bytes, format, RenderAssetUsages::RENDER_WORLD)
}

/// The map in use, with what it was baked from, and the one that is baking.
#[derive(Default)]
struct Oven {
    baked: Option<(Survey, Handle<Image>)>,
    baking: Option<(Survey, Task<Image>)>,
}

impl Oven {
    /// Unless it must `wait`, this gives nothing until the map has been baked off the main thread.
    fn map(&mut self, survey: Survey, wait: bool, images: &mut Assets<Image>) -> Option<Handle<Image>> {
        // Set-up lays the same ground again and again as its sliders move.
        if self.baked.as_ref().is_none_or(|(old, _)| *old != survey) {
            let image = match &mut self.baking {
                _ if wait => survey.bake(),
                Some((wanted, task)) if *wanted == survey => check_ready(task)?,
                _ => {
                    self.baking =
                        Some((survey.clone(), AsyncComputeTaskPool::get().spawn(async move { survey.bake() })));
                    return None;
                }
            };
            self.baked = Some((survey, images.add(image)));
        }
        self.baking = None;
        self.baked.as_ref().map(|(_, map)| map.clone())
    }
}

/// A new stage gets new coats. When its ground or its weather changes, those in use are lit again.
fn light_the_stage(
    (play, graphics, mut new_stage): (Res<Play>, Res<Graphics>, MessageReader<NewStage>),
    (mut coats, mut pacing): (ResMut<Coats>, ResMut<Pacing>),
    mut materials: ResMut<Assets<TableMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut lit: Local<(Light, usize)>,
    mut oven: Local<Oven>,
    windows: Query<(), With<Window>>,
) {
    let table = play.shown.table();
    let (light, changes, is_new) = (Light::of(table), table.board().revision(), new_stage.read().count() > 0);
    if is_new && play.retouched {
        lit.1 = usize::MAX;
        coats.set_changed();
    }
    let is_new = is_new && !play.retouched;
    if *lit == (light, changes) && !is_new {
        return;
    }
    pacing.keep_drawing();
    // A scene with no window is drawn only when asked, so it has no later frame to finish in.
    let Some(map) = oven.map(Survey::of(&table.stage), is_new || windows.is_empty(), &mut images) else { return };
    *lit = (light, changes);
    if !is_new {
        for (_, material) in materials.iter_mut() {
            material.light = light;
            if material.finish != Finish::Backdrop {
                material.map = map.clone();
            }
        }
        return;
    }
    let shadowed = graphics.casts_shadows();
    let mut coat = |finish, tint| {
        materials.add(TableMaterial { tint, shadowed, ..TableMaterial::new(finish, light, map.clone()) })
    };
    *coats = Coats {
        solid: coat(Finish::Solid, Vec4::ZERO),
        model: coat(Finish::Model, Vec4::ZERO),
        silhouette: BySide(Side::BOTH.map(|side| coat(Finish::Silhouette, Paint::of(palette::banner(side)).0))),
        spent: coat(Finish::Model, Vec4::new(0.035, 0.038, 0.045, 0.45)),
        glow: coat(Finish::Glow, Vec4::ZERO),
        decal: coat(Finish::Decal, Vec4::ZERO),
        mist: coat(Finish::Mist, Vec4::ZERO),
        blast: coat(Finish::Blast, Vec4::ZERO),
        veil: coat(Finish::Veil, Vec4::ZERO),
        vapor: coat(Finish::Vapor, Vec4::ZERO),
        sky: coat(Finish::Sky, Vec4::ZERO),
        ghost: coat(Finish::Ghost, Vec4::new(0.6, 0.9, 1.0, 0.22)),
    };
}
