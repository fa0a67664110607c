//! `farside demo RULE -o FILE`: the gallery's own view of a demo, drawn with no window.

use super::pair::Pair;
use super::viewer::{TICKS_A_SECOND, hurry_textures};
use super::{formats, spread};
use crate::graphics::Graphics;
use crate::hud::theme::{self, MUTED, PANEL};
use crate::hud::widgets::root;
use crate::offscreen::{Offscreen, Picture};
use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use farside_engine::demo::{Demo, Variation};
use std::{io::Write, path::Path};

/// In points.
const PAGE: Vec2 = Vec2::new(960.0, 600.0);
const PNG_SCALE: f32 = 1.5;
const FRAMES_A_SECOND: u32 = 10;
/// A longer demo is sped up to fit.
const MOST_FRAMES: u32 = 150;
/// Fonts, shaders and scrolling each take a frame to settle.
const SETTLING_FRAMES: usize = 4;

struct Page {
    title: String,
    caption: String,
    pair: Pair,
}

/// Whether the file could be written, so that a slip in its path is told before the work and not after.
pub fn check_path(path: &Path) -> Result<(), String> {
    let opened = if path.is_dir() { Err(std::io::ErrorKind::IsADirectory.into()) } else { AtomicWriteFile::open(path) };
    opened.and_then(AtomicWriteFile::discard).map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: std::io::Error) -> String {
    format!("{}: cannot be saved: {error}", path.display())
}

/// The file is written whole or not at all.
pub fn export(demo: &Demo, path: &Path) -> Result<(), String> {
    let comparison = demo.run(&Variation::default()).map_err(|problems| problems.to_string())?;
    let caption = [demo.caption.clone()].into_iter().chain(comparison.alike).collect::<Vec<_>>().join(" ");
    // Nobody waits on a picture's frames, so it is drawn as a graphics card would draw it.
    let mut pair = Pair::new([comparison.without, comparison.with], Graphics::Hardware);
    pair.time();
    let length = pair.length();
    let mut press = Offscreen::new(|app| {
        app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, hurry_textures))
            .add_systems(EguiPrimaryContextPass, draw)
            .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
    });

    let animated = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gif"));
    let scale = if animated { 1.0 } else { PNG_SCALE };
    press.load_film((PAGE * scale).as_uvec2(), scale);
    // Until egui has learnt the film's size, it would ask for tables of any size at all.
    (0..SETTLING_FRAMES).for_each(|_| press.app.update());
    press.app.insert_non_send(Page { title: demo.title.clone(), caption, pair });
    let result = frame(&mut press, length, SETTLING_FRAMES)?;
    let bytes = if animated {
        let stride = (TICKS_A_SECOND / FRAMES_A_SECOND).max(length.div_ceil(MOST_FRAMES));
        let moments = (0..length).step_by(stride as usize).map(|tick| frame(&mut press, tick, 1));
        formats::gif(&moments.chain([Ok(result)]).collect::<Result<Vec<_>, _>>()?, (100 / FRAMES_A_SECOND) as u16)
    } else {
        formats::png(&result)
    };
    let written = bytes.and_then(|bytes| {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&bytes)?;
        file.commit()
    });
    written.map_err(|error| unwritable(path, error))
}

fn frame(press: &mut Offscreen, tick: u32, updates: usize) -> Result<Picture, String> {
    press.app.world_mut().non_send_mut::<Page>().pair.seek(tick);
    (0..updates).for_each(|_| press.app.update());
    press.develop().ok_or_else(|| "the graphics driver failed to draw the demo".into())
}

fn draw(mut contexts: EguiContexts, page: Option<NonSendMut<Page>>, mut dressed: Local<bool>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *dressed, true) {
        theme::dress(ctx);
    }
    if let Some(page) = page.filter(|_| theme::ready(ctx)).as_deref_mut() {
        let margin = egui::Margin { left: 14, right: 14, top: 10, bottom: 18 };
        egui::CentralPanel::default().frame(egui::Frame::new().fill(PANEL).inner_margin(margin)).show(
            &mut root(ctx),
            |ui| {
                spread::heading(ui, (&page.title, &page.caption), &page.pair);
                spread::sides(ui, &mut page.pair, default(), true, |_| ());
            },
        );
        let corner = ctx.viewport_rect().right_bottom() - egui::vec2(14.0, 4.0);
        root(ctx).painter().text(corner, egui::Align2::RIGHT_BOTTOM, "FARSIDE", theme::bold(10.0), MUTED);
    }
    Ok(())
}
