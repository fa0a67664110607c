//! egui's triangles. bevy_egui keeps their textures, but its own pass cannot draw into a window.

mod layers;

use bevy::asset::{AssetEventSystems, load_internal_asset, uuid_handle};
use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    Buffer, BufferInitDescriptor, BufferUsages, CachedRenderPipelineId, ColorWrites, CompareFunction,
    DepthStencilState, IndexFormat, PipelineCache, RenderPipelineDescriptor, SpecializedRenderPipeline, TextureFormat,
    VertexFormat, VertexStepMode,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::{self, epaint::Primitive};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EguiCameraView, EguiPipeline, EguiPipelineKey, EguiViewTarget};
use bevy_egui::{EguiPixelsPerPoint, EguiPostUpdateSet, EguiRenderOutput};
use layers::{Layers, Run};
use std::collections::HashMap;

const SHADER: Handle<Shader> = uuid_handle!("0d3f5c1e-8a47-4b6d-b2c9-5e71a90f34c8");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/panels.wgsl", Shader::from_wgsl);
    // The fonts' texture is replaced whenever it grows. Were that announced a frame late, no panel would be drawn.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.sub_app_mut(RenderApp).add_systems(Render, prepare.in_set(RenderSystems::Prepare));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    /// The depth of the fills, drawn before the scene so that none of it is shaded only to be covered.
    Mask,
    /// What is opaque, and so needs no blending and no texture.
    Fills,
    Details,
}

impl Coat {
    fn pipeline(self, egui: &EguiPipeline, target_format: TextureFormat, edges: Msaa) -> RenderPipelineDescriptor {
        let mut pipeline = egui.specialize(EguiPipelineKey { target_format });
        let depths = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, [VertexFormat::Float32]);
        pipeline.vertex.buffers.push(depths.offset_locations_by(3));
        pipeline.vertex.shader = SHADER;
        pipeline.fragment.iter_mut().for_each(|fragment| fragment.shader = SHADER);
        pipeline.multisample.count = edges.samples();
        pipeline.depth_stencil = Some(DepthStencilState {
            format: CORE_3D_DEPTH_FORMAT,
            depth_write_enabled: Some(self == Self::Mask),
            depth_compare: Some(CompareFunction::GreaterEqual),
            stencil: default(),
            bias: default(),
        });
        if let Some(fragment) = pipeline.fragment.as_mut().filter(|_| self != Self::Details) {
            let write_mask = if self == Self::Mask { ColorWrites::empty() } else { ColorWrites::ALL };
            fragment.entry_point = Some("fs_fill".into());
            for target in fragment.targets.iter_mut().flatten() {
                (target.blend, target.write_mask) = (None, write_mask);
            }
        }
        pipeline
    }
}

/// One frame's triangles.
#[derive(Component)]
struct Panels {
    /// For each [`Coat`].
    pipelines: [CachedRenderPipelineId; 3],
    vertices: Buffer,
    depths: Buffer,
    /// Those of the fills, and then from `first_detail` the rest.
    indices: Buffer,
    first_detail: u32,
    runs: Vec<Run>,
}

fn prepare(
    mut commands: Commands,
    outputs: Query<(Entity, &EguiRenderOutput, &EguiPixelsPerPoint, &EguiViewTarget)>,
    views: Query<(&ExtractedView, &Msaa)>,
    (egui, cache, device): (Res<EguiPipeline>, Res<PipelineCache>, Res<RenderDevice>),
    mut made: Local<HashMap<(TextureFormat, Msaa), [CachedRenderPipelineId; 3]>>,
) {
    for (entity, output, scale, camera) in &outputs {
        let Ok((view, edges)) = views.get(camera.0) else { continue };
        let pixel = |at: egui::Pos2| (Vec2::new(at.x, at.y) * scale.pixels_per_point).round().as_uvec2();
        let mut layers = Layers::default();
        for job in &output.paint_jobs {
            let [min, max] = [job.clip_rect.min, job.clip_rect.max].map(|at| pixel(at).min(view.viewport.zw()));
            if let (Primitive::Mesh(mesh), true) = (&job.primitive, min.cmplt(max).all()) {
                layers.add(mesh, URect { min, max });
            }
        }
        let indices = [&layers.fills[..], &layers.details].concat();
        if indices.is_empty() {
            continue;
        }
        let queue = |coat: Coat| cache.queue_render_pipeline(coat.pipeline(&egui, view.target_format, *edges));
        let buffer =
            |contents, usage| device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage });
        commands.entity(entity).insert(Panels {
            pipelines: *made
                .entry((view.target_format, *edges))
                .or_insert_with(|| [Coat::Mask, Coat::Fills, Coat::Details].map(queue)),
            vertices: buffer(bytemuck::cast_slice(&layers.vertices), BufferUsages::VERTEX),
            depths: buffer(bytemuck::cast_slice(&layers.depths), BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX),
            first_detail: layers.fills.len() as u32,
            runs: layers.runs,
        });
    }
}

pub fn draw<'w>(pass: &mut TrackedRenderPass<'w>, world: &'w World, camera: Entity, coats: &[Coat]) -> Option<()> {
    let (view, overlay) = (world.get::<ExtractedView>(camera)?, world.get::<EguiCameraView>(camera)?);
    let (panels, owner) = (world.get::<Panels>(overlay.0)?, view.retained_view_entity.main_entity);
    let (transforms, textures) = (world.resource::<EguiTransforms>(), world.resource::<EguiTextureBindGroups>());
    pass.set_bind_group(0, &transforms.bind_group.as_ref()?.1, &[*transforms.offsets.get(&owner)?]);
    pass.set_vertex_buffer(0, panels.vertices.slice(..));
    pass.set_vertex_buffer(1, panels.depths.slice(..));
    pass.set_index_buffer(panels.indices.slice(..), IndexFormat::Uint32);
    for coat in coats {
        pass.set_render_pipeline(
            world.resource::<PipelineCache>().get_render_pipeline(panels.pipelines[*coat as usize])?,
        );
        for Run { fills, details, texture, clip } in &panels.runs {
            let indices = match coat {
                Coat::Mask | Coat::Fills => fills.clone(),
                Coat::Details => panels.first_detail + details.start..panels.first_detail + details.end,
            };
            let texture = textures.get(&match *texture {
                egui::TextureId::Managed(id) => EguiTextureId::Managed(owner, id),
                egui::TextureId::User(id) => EguiTextureId::User(id),
            });
            let Some((texture, _)) = texture.filter(|_| !indices.is_empty()) else { continue };
            pass.set_bind_group(1, texture, &[]);
            pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
            pass.draw_indexed(indices, 0, 0..1);
        }
    }
    pass.set_scissor_rect(0, 0, view.viewport.z, view.viewport.w);
    Some(())
}
