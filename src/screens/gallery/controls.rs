//! Under a demo: its timeline, the slider for its world, and the way from it to a game.

use super::exhibit::{Exhibit, Subject};
use super::viewer::TICKS_A_SECOND;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, LINE, MUTED, PANEL, TEXT};
use crate::hud::widgets::{muted, primary, secondary, strong};
use crate::play::draw_seed;
use crate::screens::world::Scale;
use bevy_egui::egui::{self, Align, Key, Layout, Modifiers, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use farside_engine::demo::Variation;
use farside_engine::environment::Measure;
use farside_engine::figure::tidy;
use farside_engine::game::{BySide, Player};

pub const HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, exhibit: &mut Exhibit, desk: &mut Desk) {
    ui.add_space(4.0);
    let hint = match exhibit.demo() {
        Some(_) => "Drag a unit to start it elsewhere. Drag the table to turn it, and scroll to zoom.",
        None => "Drag the table to turn it, and scroll to zoom.",
    };
    let notice = exhibit.notice.as_ref().map(|notice| RichText::new(format!("⚠ {notice}")).small().color(ACCENT));
    ui.add(egui::Label::new(notice.unwrap_or(muted(hint))).truncate());
    ui.horizontal(|ui| {
        transport(ui, exhibit);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            changes(ui, exhibit, desk);
            timeline(ui, exhibit);
        });
    });
    if exhibit.demo().is_some() {
        ui.add_space(2.0);
        ui.horizontal_top(|ui| slider(ui, exhibit, desk));
    }
}

fn transport(ui: &mut Ui, exhibit: &mut Exhibit) {
    let verb = match () {
        _ if exhibit.playing => "Pause",
        _ if exhibit.pair.is_over() => "Replay",
        _ => "Play",
    };
    let mut button = |text: &str, width: f32, hint: &str, key: Key| {
        let pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        ui.add(secondary(text).min_size(vec2(width, 32.0))).on_hover_text(hint).clicked() || pressed
    };
    if button(verb, 70.0, "Space", Key::Space) {
        exhibit.toggle();
    }
    if button("⏮", 34.0, "A step back (Left)", Key::ArrowLeft) {
        exhibit.step(false);
    }
    if button("⏭", 34.0, "A step on (Right)", Key::ArrowRight) {
        exhibit.step(true);
    }
}

/// From right to left.
fn changes(ui: &mut Ui, exhibit: &mut Exhibit, desk: &mut Desk) {
    let hint = "A game against the veteran bot, on the right-hand table. A game in progress is kept as a save.";
    if ui.add(primary("Play it as a game")).on_hover_text(hint).clicked() {
        let mut session = exhibit.pair.takes[1].session.again(draw_seed());
        session.players = BySide([Player::Human, Player::Veteran]);
        desk.begin(session);
    }
    let Subject::Rule { variation, .. } = &exhibit.subject else { return };
    let reset = ui.add_enabled(*variation != Variation::default(), secondary("Reset"));
    if reset.on_hover_text("The demo's own dice, places and world").clicked() {
        exhibit.vary(|variation| *variation = Variation::default());
        exhibit.present();
    }
    let key = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::R));
    if ui.add(secondary("Re-roll")).on_hover_text("The same again, with other dice (R)").clicked() || key {
        exhibit.vary(|variation| variation.seed = Some(draw_seed()));
        exhibit.present();
    }
}

fn timeline(ui: &mut Ui, exhibit: &mut Exhibit) {
    let (clock, length) = (exhibit.pair.clock(), exhibit.pair.length());
    let seconds = if length == 0 { String::new() } else { format!("{:.1} s", clock as f32 / TICKS_A_SECOND as f32) };
    ui.add_sized([44.0, 32.0], egui::Label::new(muted(seconds)));
    let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::CLICK | Sense::DRAG);
    let (track, painter) = (Rect::from_center_size(whole.center(), vec2(whole.width() - 18.0, 5.0)), ui.painter());
    if let Some(held) = response.interact_pointer_pos() {
        exhibit.pause_at(((held.x - track.left()) / track.width() * length as f32).round() as u32);
    }
    let along = |tick: u32| egui::lerp(track.x_range(), if length == 0 { 1.0 } else { tick as f32 / length as f32 });
    let now = along(exhibit.pair.clock());
    for stop in exhibit.pair.stops() {
        painter.vline(along(*stop), track.y_range().expand(3.5), Stroke::new(1.0, MUTED));
    }
    painter.rect_filled(track, 2.0, LINE);
    painter.rect_filled(track.with_max_x(now), 2.0, ACCENT);
    painter.circle(
        pos2(now, track.center().y),
        7.0,
        if response.hovered() { TEXT } else { ACCENT },
        Stroke::new(1.5, PANEL),
    );
}

fn name(measure: Measure) -> &'static str {
    match measure {
        Measure::Gravity => "Gravity",
        Measure::Atmosphere => "Pressure",
        Measure::Radiation => "Radiation",
        Measure::Temperature => "Temperature",
    }
}

fn slider(ui: &mut Ui, exhibit: &mut Exhibit, desk: &Desk) {
    let stage = exhibit.pair.takes[1].session.game().table().stage.clone();
    ui.spacing_mut().interact_size.y = 26.0;
    egui::ComboBox::from_id_salt("measure").width(116.0).selected_text(name(exhibit.measure)).show_ui(ui, |ui| {
        for measure in Measure::ALL {
            ui.selectable_value(&mut exhibit.measure, measure, name(measure));
        }
    });
    let (measure, figure) = (exhibit.measure, exhibit.measure.of(&stage.world));
    ui.add_sized(
        [92.0, 26.0],
        egui::Label::new(strong(format!("{} {}", tidy(figure), measure.unit()), 14.0)).truncate(),
    );
    let scale = Scale::of(measure, desk.atlas.rules.of_game(stage.ruleset));
    if let Some(figure) = scale.show(ui, figure) {
        exhibit.vary(|Variation { tweaks, .. }| *tweaks = scale.moved(figure, *tweaks).unwrap_or(*tweaks));
    }
}
