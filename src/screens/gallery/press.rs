//! Paints a page of panels and tables with no window, for a picture on disk.

use super::viewer::hurry_textures;
use crate::hud::theme;
use crate::offscreen::{Offscreen, Picture};
use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use std::path::Path;

/// Fonts, shaders and scrolling each take a frame to settle.
pub const SETTLING_FRAMES: usize = 4;

pub trait Page: 'static {
    fn paint(&mut self, ctx: &egui::Context);
}

pub struct Press(Offscreen);

impl Press {
    /// `scale` is the pixels to a point.
    pub fn new<P: Page>(page: P, pixels: UVec2, scale: f32) -> Self {
        let mut press = Offscreen::new(|app| {
            app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, hurry_textures))
                .add_systems(EguiPrimaryContextPass, paint::<P>)
                .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
        });
        press.load_film(pixels, scale);
        // Until egui has learnt the film's size, it would ask for tables of any size at all.
        (0..SETTLING_FRAMES).for_each(|_| press.app.update());
        press.app.insert_non_send(page);
        Self(press)
    }

    pub fn page<P: Page>(&mut self) -> Mut<'_, P> {
        self.0.app.world_mut().non_send_mut()
    }

    pub fn pull(&mut self, updates: usize) -> Result<Picture, String> {
        (0..updates).for_each(|_| self.0.app.update());
        self.0.develop().ok_or_else(|| "the graphics driver failed to draw the picture".into())
    }
}

fn paint<P: Page>(mut contexts: EguiContexts, page: Option<NonSendMut<P>>, mut dressed: Local<bool>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *dressed, true) {
        theme::dress(ctx);
    }
    if let Some(mut page) = page.filter(|_| theme::ready(ctx)) {
        page.paint(ctx);
    }
    Ok(())
}

/// Whether the file could be written, so that a slip in its path is told before the work and not after.
pub fn check_path(path: &Path) -> Result<(), String> {
    let opened = if path.is_dir() { Err(std::io::ErrorKind::IsADirectory.into()) } else { AtomicWriteFile::open(path) };
    opened.and_then(AtomicWriteFile::discard).map_err(|error| unwritable(path, error))
}

/// The file is written whole or not at all.
pub fn save(encoded: std::io::Result<Vec<u8>>, path: &Path) -> Result<(), String> {
    let bytes = encoded.map_err(|error| unwritable(path, error))?;
    farside_engine::files::write_bytes(&bytes, path).map_err(|problem| problem.to_string())
}

fn unwritable(path: &Path, error: std::io::Error) -> String {
    format!("{}: cannot be saved: {error}", path.display())
}
