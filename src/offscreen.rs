//! An app with no window, which is stepped by hand and draws into memory.

use bevy::app::{PanicHandlerPlugin, PluginsState, TerminalCtrlCHandlerPlugin};
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::settings::WgpuSettings;
use bevy::render::texture::GpuImage;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use std::time::Duration;

/// Rows from the top, in sRGB, four bytes a pixel.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: UVec2,
    pub rgba: Vec<u8>,
}

pub struct Offscreen {
    pub app: App,
    film: Option<(UVec2, Handle<Image>)>,
}

impl Offscreen {
    /// `build` must spawn one camera. Tests need no graphics driver: there it runs, and draws nothing.
    pub fn new(build: impl FnOnce(&mut App)) -> Self {
        let settings = WgpuSettings::default();
        let settings = WgpuSettings { backends: settings.backends.filter(|_| !cfg!(test)), ..settings };
        let bevy = DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                close_when_requested: false,
                ..default()
            })
            .set(RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation: true, ..default() })
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            // A process has only one of each of these.
            .disable::<LogPlugin>()
            .disable::<PanicHandlerPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins(bevy).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        build(&mut app);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        app.update();
        Self { app, film: None }
    }

    /// Gives the camera a film of this size, and says whether it needed a new one.
    pub fn load_film(&mut self, size: UVec2, scale_factor: f32) -> bool {
        if self.film.as_ref().is_some_and(|(loaded, _)| *loaded == size) {
            return false;
        }
        let world = self.app.world_mut();
        let mut film = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        film.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let handle = world.resource_mut::<Assets<Image>>().add(film);
        for mut target in world.query::<&mut RenderTarget>().iter_mut(world) {
            *target = RenderTarget::Image(ImageRenderTarget { handle: handle.clone(), scale_factor });
        }
        self.film = Some((size, handle));
        true
    }

    /// What the last update drew. None if the graphics driver failed.
    pub fn develop(&self) -> Option<Picture> {
        let ((size, film), renderer) = (self.film.as_ref()?, self.app.get_sub_app(RenderApp)?.world());
        let (device, queue) = (renderer.get_resource::<RenderDevice>()?, renderer.get_resource::<RenderQueue>()?);
        let texture = &renderer.resource::<RenderAssets<GpuImage>>().get(film)?.texture;
        let row = size.x as usize * 4;
        let padded = RenderDevice::align_copy_bytes_per_row(row);
        let buffer = device.wgpu_device().create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: padded as u64 * u64::from(size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(padded as u32), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&default());
        let into = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), into, texture.size());
        queue.submit([encoder.finish()]);
        let (sender, mapped) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        mapped.recv().ok()?.ok()?;
        let mut rgba = Vec::with_capacity(row * size.y as usize);
        buffer.get_mapped_range(..).chunks(padded).for_each(|line| rgba.extend_from_slice(&line[..row]));
        Some(Picture { size: *size, rgba })
    }
}
