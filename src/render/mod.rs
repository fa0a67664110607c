//! Draws the scene and the panels straight into the window. Bevy's own passes draw into a texture and then copy it,
//! which takes a tenth of a frame where there is no GPU.

mod panels;

use bevy::core_pipeline::core_3d::{AlphaMask3d, Opaque3d, Transparent3d};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::pbr::{EARLY_SHADOW_PASS, early_gpu_preprocess, per_view_shadow_pass};
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp, TextureFormat};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use panels::Coat;

/// Runs in place of `Core3d`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct IntoWindow;

pub fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin);
    let aim = aim_at_window
        .after(RenderSystems::ExtractCommands)
        .before(RenderSystems::PrepareAssets)
        .before(RenderSystems::CreateViews);
    app.sub_app_mut(RenderApp)
        .add_systems(Render, aim)
        .add_systems(IntoWindow, (early_gpu_preprocess, per_view_shadow_pass::<EARLY_SHADOW_PASS>, draw).chain());
}

fn aim_at_window(mut cameras: Query<(&mut ExtractedCamera, &mut ExtractedView)>, windows: Res<ExtractedWindows>) {
    // Until its first frame a window does not say, and nearly all are this.
    let format = windows.values().find_map(|window| window.swap_chain_texture_view_format);
    for (mut camera, mut view) in &mut cameras {
        (camera.schedule, view.target_format) = (IntoWindow.intern(), format.unwrap_or(TextureFormat::Bgra8UnormSrgb));
    }
}

/// False in a frame whose pipelines were made for another format than the window's.
fn fits(target: &ViewTarget) -> bool {
    target.out_texture_view_format() == Some(target.main_texture_format())
}

fn draw(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque3d>>,
    masked: Res<ViewBinnedRenderPhases<AlphaMask3d>>,
    blended: Res<ViewSortedRenderPhases<Transparent3d>>,
    clear: Res<ClearColor>,
    mut context: RenderContext,
) {
    let (entity, (view, target, depth)) = (view.entity(), view.into_inner());
    let window = fits(target).then(|| target.out_texture_color_attachment(Some(clear.0.into())));
    let Some(mut color) = window.flatten() else { return };
    if let Some(samples) = target.sampled_main_texture_view() {
        (color.view, color.resolve_target, color.ops.store) = (samples, Some(color.view), StoreOp::Discard);
    }
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("window"),
        color_attachments: &[Some(color)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    let view = &view.retained_view_entity;
    panels::draw(&mut pass, world, entity, &[Coat::Mask]);
    let drawn = [
        opaque.get(view).map(|phase| phase.render(&mut pass, world, entity)),
        masked.get(view).map(|phase| phase.render(&mut pass, world, entity)),
        blended.get(view).map(|phase| phase.render(&mut pass, world, entity)),
    ];
    drawn.into_iter().flatten().filter_map(Result::err).for_each(|error| error!("drawing the scene: {error}"));
    panels::draw(&mut pass, world, entity, &[Coat::Fills, Coat::Details]);
}
