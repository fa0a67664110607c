//! egui's triangles, over the scene. bevy_egui keeps their textures, but its own pass cannot draw into a window.

use bevy::prelude::*;
use bevy::render::render_resource::{
    Buffer, BufferInitDescriptor, BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache,
    RenderPassDescriptor, SpecializedRenderPipelines,
};
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy_egui::egui::{self, epaint::Primitive};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiCameraView, EguiPipeline, EguiPipelineKey, EguiViewTarget};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};
use std::ops::Range;

pub fn replace_shader(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/panels.wgsl"), "panels.wgsl");
    let inserted = app.world_mut().resource_mut::<Assets<Shader>>().insert(&EGUI_SHADER_HANDLE, shader);
    inserted.expect("a handle made from a UUID is always valid");
}

/// One frame's triangles.
#[derive(Component)]
pub struct Panels {
    pipeline: CachedRenderPipelineId,
    vertices: Buffer,
    indices: Buffer,
    runs: Vec<Run>,
}

struct Run {
    indices: Range<u32>,
    texture: EguiTextureId,
    /// In pixels.
    clip: URect,
}

pub fn prepare(
    mut commands: Commands,
    outputs: Query<(Entity, &EguiRenderOutput, &EguiPixelsPerPoint, &EguiViewTarget)>,
    views: Query<&ExtractedView>,
    (mut pipelines, layout): (ResMut<SpecializedRenderPipelines<EguiPipeline>>, Res<EguiPipeline>),
    (cache, device): (Res<PipelineCache>, Res<RenderDevice>),
) {
    for (entity, output, scale, camera) in &outputs {
        let Ok(view) = views.get(camera.0) else { continue };
        let pixel = |at: egui::Pos2| (Vec2::new(at.x, at.y) * scale.pixels_per_point).round().as_uvec2();
        let (mut vertices, mut indices, mut runs) = (Vec::new(), Vec::new(), Vec::new());
        for job in &output.paint_jobs {
            let [min, max] = [job.clip_rect.min, job.clip_rect.max].map(|at| pixel(at).min(view.viewport.zw()));
            let (Primitive::Mesh(mesh), true) = (&job.primitive, min.cmplt(max).all()) else { continue };
            let texture = match mesh.texture_id {
                egui::TextureId::Managed(id) => EguiTextureId::Managed(view.retained_view_entity.main_entity, id),
                egui::TextureId::User(id) => EguiTextureId::User(id),
            };
            let first = indices.len() as u32;
            indices.extend(mesh.indices.iter().map(|index| index + vertices.len() as u32));
            vertices.extend_from_slice(&mesh.vertices);
            runs.push(Run { indices: first..indices.len() as u32, texture, clip: URect { min, max } });
        }
        if indices.is_empty() {
            continue;
        }
        let buffer =
            |contents, usage| device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage });
        commands.entity(entity).insert(Panels {
            pipeline: pipelines.specialize(&cache, &layout, EguiPipelineKey { target_format: view.target_format }),
            vertices: buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX),
            runs,
        });
    }
}

pub fn draw(
    view: ViewQuery<(&ExtractedView, &ViewTarget, &EguiCameraView)>,
    panels: Query<&Panels>,
    (transforms, textures): (Res<EguiTransforms>, Res<EguiTextureBindGroups>),
    cache: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (view, target, overlay) = view.into_inner();
    let (Ok(panels), true) = (panels.get(overlay.0), super::fits(target)) else { return };
    let offset = transforms.offsets.get(&view.retained_view_entity.main_entity);
    let (Some(pipeline), Some((_, transform)), Some(offset)) =
        (cache.get_render_pipeline(panels.pipeline), &transforms.bind_group, offset)
    else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("panels"),
        color_attachments: &[target.out_texture_color_attachment(None)],
        ..default()
    });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, transform, &[*offset]);
    pass.set_vertex_buffer(0, panels.vertices.slice(..));
    pass.set_index_buffer(panels.indices.slice(..), IndexFormat::Uint32);
    for Run { indices, texture, clip } in &panels.runs {
        let Some((texture, _)) = textures.get(texture) else { continue };
        pass.set_bind_group(1, texture, &[]);
        pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
        pass.draw_indexed(indices.clone(), 0, 0..1);
    }
}
