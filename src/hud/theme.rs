//! The one look of every panel.

use crate::{app::Screen, palette::Rgb, settings::SettingsFile};
use bevy::prelude::{Local, Res, Result, Single, State, Window};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, CornerRadius, FontData, FontFamily, FontId, Stroke, TextStyle, vec2};
use std::sync::Arc;

pub const PANEL: Color32 = Color32::from_rgb(20, 24, 33);
pub const RAISED: Color32 = Color32::from_rgb(40, 47, 62);
pub const LINE: Color32 = Color32::from_rgb(62, 71, 90);
pub const TEXT: Color32 = Color32::from_rgb(228, 232, 240);
pub const MUTED: Color32 = Color32::from_rgb(152, 162, 182);
pub const ACCENT: Color32 = color(crate::palette::GOLD);
pub const DANGER: Color32 = color(crate::palette::DANGER);
pub const GOOD: Color32 = color(crate::palette::GOOD);
/// Between a panel and the window's edge.
pub const MARGIN: f32 = 10.0;

/// The size, in points, that the panels are laid out for.
pub const DESIGNED_FOR: egui::Vec2 = vec2(1280.0, 720.0);
/// The least that the menu and a game can be used in, with their side panels folded away.
const SMALLEST: egui::Vec2 = vec2(640.0, 360.0);

pub const fn color([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn panel() -> egui::Frame {
    egui::Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(8).inner_margin(10)
}

/// New fonts take effect a pass later, so panels wait for this to be true.
pub fn ready(ctx: &egui::Context) -> bool {
    ctx.fonts(|fonts| fonts.families().contains(&bold(1.0).family))
}

pub fn apply(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    (file, screen): (Res<SettingsFile>, Res<State<Screen>>),
    mut styled: Local<bool>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *styled, true) {
        dress(ctx);
    }
    let size = vec2(window.width(), window.height());
    let least = if matches!(screen.get(), Screen::Menu | Screen::Game) { SMALLEST } else { DESIGNED_FOR };
    let wanted = usual_zoom(size) * file.settings().ui_scale.factor();
    ctx.set_zoom_factor(wanted.min(in_steps((size / least).min_elem())));
    Ok(())
}

/// Panels shrink to fit a small window, and grow more slowly than a large one, which leaves the table more of it.
fn usual_zoom(window: egui::Vec2) -> f32 {
    let fit = (window / DESIGNED_FOR).min_elem();
    in_steps(fit.min(1.0 + (fit - 1.0) * 0.6))
}

fn in_steps(zoom: f32) -> f32 {
    (zoom * 20.0).floor().max(6.0) / 20.0
}

/// The most by which this window lets a player enlarge the panels.
pub fn largest_scale(ctx: &egui::Context) -> f32 {
    let window = ctx.viewport_rect().size() * ctx.zoom_factor();
    in_steps((window / SMALLEST).min_elem()) / usual_zoom(window + vec2(0.5, 0.5))
}

/// The widest that what is in a panel can be.
pub fn room(ctx: &egui::Context) -> f32 {
    ctx.viewport_rect().width() - 2.0 * MARGIN - panel().total_margin().sum().x
}

/// The panels have been enlarged so far that they no longer all fit.
pub fn is_cramped(ctx: &egui::Context) -> bool {
    (ctx.viewport_rect().size() / DESIGNED_FOR).min_elem() < 0.98
}

pub fn dress(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let faces: [(&str, &[u8], FontFamily); 2] = [
        ("Inter", farside_cli::print::INTER, FontFamily::Proportional),
        ("Inter SemiBold", farside_cli::print::INTER_SEMIBOLD, bold(1.0).family),
    ];
    for (name, bytes, family) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [name.into()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn style(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Small, FontId::proportional(11.5)),
        (TextStyle::Heading, bold(18.0)),
    ]);
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.tooltip_width = 300.0;
    // A drop-down list is no taller than this.
    style.spacing.default_area_size.y = 600.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.2;
    style.animation_time = 0.0;

    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.extreme_bg_color, visuals.weak_text_color) =
        (PANEL, Color32::from_rgb(11, 13, 19), Some(MUTED));
    (visuals.window_shadow, visuals.popup_shadow) = (egui::Shadow::NONE, egui::Shadow::NONE);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.selection.bg_fill = Color32::from_rgb(104, 84, 34);
    visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(255, 230, 170));
    // A blinking cursor would keep the window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let lifted = Color32::from_rgb(60, 70, 92);
    let states = [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, lifted),
        (&mut widgets.active, lifted),
        (&mut widgets.open, lifted),
    ];
    for (state, fill) in states {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        (state.fg_stroke.color, state.corner_radius) = (TEXT, CornerRadius::same(5));
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, LINE);
}
