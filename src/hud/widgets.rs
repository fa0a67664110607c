//! Small pieces that several panels draw.

use super::conditions::all_figures;
use super::theme::{self, ACCENT, DANGER, GOOD, LINE, MARGIN, MUTED, PANEL, TEXT, bold, color};
use crate::{palette, play::Atlas, settings};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui, vec2};
use farside_engine::environment::World;
use farside_engine::game::{Berth, Die, Player, Post, Side, Table, UnitId};
use farside_engine::lists::Load;

/// The whole window, under every panel.
pub fn root(ctx: &egui::Context) -> Ui {
    Ui::new(
        ctx.clone(),
        "root".into(),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect()),
    )
}

/// A panel pinned to an edge or a corner of the window.
pub fn pinned<R>(ctx: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::Area::new(egui::Id::new(name)).anchor(corner, corner.to_sign() * -MARGIN).fade_in(false);
    area.show(ctx, |ui| theme::panel().show(ui, contents).inner).inner
}

pub fn file_dialog(title: &str) -> egui_file_dialog::FileDialog {
    let dialog = egui_file_dialog::FileDialog::new().title(title).default_size([700.0, 420.0]);
    dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).resizable(false)
}

/// Any text that may give a length, which it then does in the player's unit.
pub fn prose(text: impl Into<String>) -> RichText {
    RichText::new(settings::localized(text))
}

/// As a bare number, in the player's unit.
pub fn length(inches: f64) -> String {
    farside_engine::figure::tidy(settings::lengths().figure(inches)).to_string()
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    prose(text).font(bold(size))
}

pub fn muted(text: impl Into<String>) -> RichText {
    prose(text).small().color(MUTED)
}

pub fn caption(text: &str) -> RichText {
    strong(text.to_uppercase(), 10.5).color(MUTED).extra_letter_spacing(0.8)
}

pub fn primary(text: &str) -> egui::Button<'static> {
    egui::Button::new(strong(text, 14.0).color(PANEL)).fill(ACCENT).min_size(vec2(0.0, 32.0))
}

pub fn secondary(text: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).size(14.0)).min_size(vec2(0.0, 32.0))
}

/// Outlined, since an empty one is otherwise hard to see on a panel.
pub fn checkbox(ui: &mut Ui, ticked: &mut bool, text: &str) -> Response {
    let shown = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.bg_stroke, state.corner_radius) = (Stroke::new(1.0, MUTED), 2.into());
        }
        ui.checkbox(ticked, text)
    });
    shown.inner
}

pub fn side_color(side: Side) -> Color32 {
    color(palette::banner(side))
}

pub use farside_cli::capitalized as sentence;

/// A circle for the first side and a diamond for the second, so that colour is never the only difference.
pub fn paint_emblem(painter: &Painter, centre: Pos2, radius: f32, side: Side, hollow: bool) {
    let (fill, stroke) = if hollow {
        (Color32::TRANSPARENT, Stroke::new(1.3, side_color(side)))
    } else {
        (side_color(side), Stroke::NONE)
    };
    let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
    match side {
        Side::First => painter.circle(centre, radius * 0.88, fill, stroke),
        Side::Second => {
            painter.add(Shape::convex_polygon(corners.map(|out| centre + out * radius * 1.12).to_vec(), fill, stroke))
        }
    };
}

pub fn emblem(ui: &mut Ui, side: Side) {
    let (rect, _) = ui.allocate_exact_size(vec2(11.0, ui.spacing().interact_size.y), Sense::hover());
    paint_emblem(ui.painter(), rect.center(), 5.0, side, false);
}

/// One pip for each point, lit for those that are left.
pub fn paint_pips(painter: &Painter, rect: Rect, left: u32, full: u32, lit: Color32) {
    let pitch = rect.width() / full.max(1) as f32;
    let gap = if pitch > 3.0 { 1.0 } else { 0.0 };
    for pip in 0..full {
        let place = Rect::from_min_size(rect.min + vec2(pitch * pip as f32, 0.0), vec2(pitch - gap, rect.height()));
        painter.rect_filled(place, 0.0, if pip < left { lit } else { LINE });
    }
}

/// A unit's Armor and its Structure over all its models: each with its name, what is left, the most, and its colour.
pub fn health(table: &Table, unit: UnitId) -> [(&'static str, u32, u32, Color32); 2] {
    let (piece, miniature) = (table.piece(unit), table.miniature(unit));
    let tally = |name, points: fn(farside_engine::game::Health) -> u8, paint| {
        let left = piece.standing().map(|(_, model)| u32::from(points(model.health))).sum();
        let full = miniature.figurines.iter().map(|figurine| u32::from(points(figurine.full))).sum();
        (name, left, if miniature.opening.berth == Berth::OffTable { 0 } else { full }, color(paint))
    };
    [
        tally("Armor", |health| health.armor, palette::ARMOR),
        tally(table.stage.ruleset.words().structure, |health| health.structure, palette::STRUCTURE),
    ]
}

/// Armor above Structure. A unit that never had Armor has one row, with a gap between its models.
pub fn paint_health(painter: &Painter, rect: Rect, table: &Table, unit: UnitId) {
    let (rows, figurines) = (health(table, unit), &table.miniature(unit).figurines);
    if let [(_, _, 0, _), (_, _, 1.., lit)] = rows {
        let pitch = (rect.width() + 1.0) / figurines.len() as f32;
        for (index, (figurine, model)) in figurines.iter().zip(&table.piece(unit).models).enumerate() {
            let corner = rect.left_center() + vec2(pitch * index as f32, -2.0);
            let left = if model.fate.is_some() { 0 } else { model.health.structure };
            let place = Rect::from_min_size(corner, vec2(pitch - 1.0, 4.0));
            paint_pips(painter, place, left.into(), figurine.full.structure.into(), lit);
        }
        return;
    }
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (row, (_, left, full, lit)) in [upper, lower].into_iter().zip(rows) {
        paint_pips(painter, row.shrink2(vec2(0.0, 0.5)), left, full, lit);
    }
}

/// The objective that a unit holds.
pub fn prize_of(table: &Table, unit: UnitId) -> Option<usize> {
    table.prizes.iter().position(|prize| prize.holder == Some(unit))
}

pub fn paint_prize(painter: &Painter, centre: Pos2) {
    painter.circle_filled(centre, 6.5, PANEL);
    painter.text(centre, Align2::CENTER_CENTER, "★", bold(12.0), ACCENT);
}

/// A die that met its number is solid, and one that missed is hollow.
pub fn paint_die(painter: &Painter, rect: Rect, die: Die) {
    let (fill, ink) = match die.passed {
        Some(true) => (GOOD, PANEL),
        Some(false) => (PANEL, DANGER),
        None => (TEXT, PANEL),
    };
    let edge = if die.passed == Some(false) { DANGER } else { fill };
    painter.rect(rect, 3.0, fill, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, die.face, bold(rect.height() * 0.72), ink);
}

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::Human => "Human",
        Player::Gentle => "Gentle bot",
        Player::Rookie => "Rookie bot",
        Player::Veteran => "Veteran bot",
        Player::Ace => "Ace bot",
        Player::Random => "Random bot",
    }
}

fn player_blurb(player: Player) -> &'static str {
    match player {
        Player::Human => "You, or a friend at this screen.",
        Player::Gentle => "For a first game. It plays sensibly, but often misses its best order.",
        Player::Rookie => "It makes the most of each activation, and takes everything at face value.",
        Player::Veteran => "It has learnt from thousands of games what matters, and decides quickly.",
        Player::Ace => "A veteran that plays its likeliest plans ahead before it chooses. It sees no real dice.",
        Player::Random => "Any legal order at all, fatal ones included.",
    }
}

pub fn player_picker(ui: &mut Ui, side: Side, player: &mut Player) -> Response {
    picker_of(ui, side, player, Player::ALL.into())
}

pub fn picker_of(ui: &mut Ui, side: Side, player: &mut Player, choices: Vec<Player>) -> Response {
    let picker = egui::ComboBox::from_id_salt(("player", side)).width(112.0).selected_text(player_name(*player));
    let shown = picker.show_ui(ui, |ui| {
        for choice in choices {
            ui.selectable_value(player, choice, player_name(choice)).on_hover_text(player_blurb(choice));
        }
    });
    shown.response
}

pub fn dice(count: u8) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// Gives back the id or the path of the world that was picked.
pub fn world_picker(ui: &mut Ui, atlas: &Atlas, current: &World, width: f32) -> Option<String> {
    let picker = egui::ComboBox::from_id_salt("world").width(width).height(560.0).selected_text(&current.name);
    let shown = picker.show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        let picked = atlas.worlds.iter().filter(|entry| {
            let (chosen, hint) = match &entry.world {
                Ok(world) => (world.id == current.id, format!("{}\n{}", world.blurb, all_figures(world))),
                Err(problems) => (false, problems.clone()),
            };
            ui.selectable_label(chosen, entry.title()).on_hover_text(hint.trim()).clicked()
        });
        picked.reduce(|first, _| first).map(|entry| entry.reference.clone())
    });
    shown.inner.flatten()
}

/// How much of a limit is used, in words over a bar.
pub fn gauge(ui: &mut Ui, Load { what, used, most }: Load) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let (over, share) = (used > most, (used as f32 / most.max(1) as f32).clamp(0.0, 1.0));
    let text = format!("{}{used} of {most} {what}", if over { "⚠ " } else { "" });
    ui.painter().text(rect.left_top(), Align2::LEFT_TOP, text, bold(12.0), if over { DANGER } else { TEXT });
    let bar = rect.with_min_y(rect.bottom() - 5.0);
    ui.painter().rect_filled(bar, 2.0, LINE);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 2.0, if over { DANGER } else { ACCENT });
}

/// "the north wall", or "the centre".
pub fn post_in_words(post: Post) -> String {
    post.wall.map_or("the centre".into(), |wall| format!("the {wall} wall"))
}
