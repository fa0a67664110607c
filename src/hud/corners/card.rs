//! The card of the unit that is pointed at, or else of the one that is selected.

use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, RAISED, color};
use crate::hud::widgets::{self, caption, muted, paint_pips, prose, strong};
use crate::palette::STRUCTURE;
use bevy_egui::egui::{self, Align, Align2, Layout, RichText, Sense, Ui, vec2};
use farside_engine::figure::tidy;
use farside_engine::game::{Berth, Game, Stat, Table, UnitId, WeaponLine};

pub fn show(ctx: &egui::Context, desk: &Desk) {
    let picked = desk.view.referee.as_ref().and_then(|referee| referee.unit());
    let Some(unit) =
        desk.view.named.or(desk.intent.pointer.unit).or(desk.intent.selected).or(picked).or(desk.view.inspected)
    else {
        return;
    };
    super::drawer(ctx, "card", Align2::LEFT_BOTTOM, |ui| {
        ui.set_width(super::conditions::WIDTH);
        let table = desk.play.shown.table();
        ui.horizontal(|ui| {
            widgets::emblem(ui, table.side(unit));
            ui.add(egui::Label::new(strong(table.name(unit), 17.0)).truncate());
        });
        figures(ui, &desk.play.shown, unit);
    });
}

/// All of a card but its name.
pub fn figures(ui: &mut Ui, game: &Game, unit: UnitId) {
    let tallest = (ui.ctx().viewport_rect().height() - 200.0).max(300.0);
    ui.spacing_mut().interact_size.y = 14.0;
    egui::ScrollArea::vertical()
        .id_salt(unit)
        .max_height(tallest)
        .min_scrolled_height(tallest)
        .show(ui, |ui| card(ui, game, unit));
}

/// Each model of a mixed squadron, where the unit is, and whom the unit carries or is carried by.
fn make_up(ui: &mut Ui, table: &Table, unit: UnitId) {
    let (figurines, piece) = (&table.miniature(unit).figurines, table.piece(unit));
    if figurines.len() > 1
        && figurines.iter().any(|figurine| figurine.full.armor > 0 || figurine.kind != table.miniature(unit).kind)
    {
        let models = piece.standing().map(|(index, model)| {
            format!(
                "{}\u{a0}{}/{}",
                figurines[index].kind.replace(' ', "\u{a0}"),
                model.health.armor,
                model.health.structure
            )
        });
        ui.label(muted(models.collect::<Vec<_>>().join(", ")))
            .on_hover_text("Each model, with its Armor and Structure");
    }
    let place = match (piece.post, piece.berth) {
        (Some(post), _) => Some(format!("Inside, at {}", widgets::post_in_words(post))),
        _ if piece.deployed || !piece.alive() || table.round == 0 => None,
        (_, Berth::Readiness) => Some("In Readiness, off the table".into()),
        (_, Berth::Reserve) => Some("In Reserve until the round ends".into()),
        _ => None,
    };
    place.into_iter().for_each(|place| drop(ui.label(muted(place).color(ACCENT))));
    let passengers: Vec<&str> = table.passengers(unit).map(|passenger| table.name(passenger)).collect();
    if let Some(carrier) = table.carrier(unit) {
        ui.label(muted(format!("Aboard {}", table.name(carrier))).color(ACCENT));
    }
    if !passengers.is_empty() {
        ui.label(muted(format!("Carries {}", passengers.join(", "))).color(ACCENT));
    }
}

fn card(ui: &mut Ui, game: &Game, unit: UnitId) {
    let (table, card) = (game.table(), game.card(unit));
    let (miniature, badges) = (table.miniature(unit), table.badges(unit));
    if miniature.opening.berth == Berth::OffTable {
        ui.label(muted(format!("{} · off the table", miniature.kind)));
    } else {
        let models = table.piece(unit).standing().count();
        let count = if miniature.figurines.len() > 1 { format!(" ×{models}") } else { String::new() };
        let cost = format!("{} {}", tidy(table.cost(unit)), table.stage.ruleset.words().cost_short);
        let group = miniature.group.as_ref().map_or(String::new(), |group| format!(" · {group}"));
        ui.label(muted(format!("{}{count} · {cost}{group}", miniature.kind)));
    }
    let whole = widgets::health(table, unit).map(|(name, left, full, lit)| (name.to_owned(), left, full, lit));
    let whole = whole.into_iter().filter(|(_, _, full, _)| *full > 0 && card.gauges.is_empty());
    let parts = card
        .gauges
        .iter()
        .map(|gauge| (format!("{:?}", gauge.part), gauge.left.into(), gauge.full.into(), color(STRUCTURE)));
    for (name, left, full, lit) in whole.chain(parts) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
            let (label, bar) = rect.split_left_right_at_x(rect.left() + 96.0);
            ui.painter().text(
                label.left_center(),
                Align2::LEFT_CENTER,
                format!("{name} {left}/{full}"),
                egui::FontId::proportional(12.0),
                lit,
            );
            paint_pips(ui.painter(), bar.shrink2(vec2(0.0, 2.5)), left, full, lit);
        });
    }
    make_up(ui, table, unit);
    if !card.stats.is_empty() {
        ui.columns(card.stats.len(), |columns| {
            columns.iter_mut().zip(&card.stats).for_each(|(ui, entry)| stat(ui, entry))
        });
    }
    if !card.weapons.is_empty() {
        ui.separator();
    }
    card.weapons.iter().for_each(|line| weapon(ui, line));
    if !card.notes.is_empty() || !badges.is_empty() {
        ui.separator();
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(5.0, 1.0);
        let statuses =
            badges.into_iter().map(|badge| (badge.name, badge.meaning, if badge.harmful { DANGER } else { GOOD }));
        for (name, meaning, ink) in
            statuses.chain(card.notes.iter().map(|(name, meaning)| (name.clone(), meaning.clone(), MUTED)))
        {
            ui.add(
                egui::Button::new(RichText::new(name).small().color(ink))
                    .sense(Sense::hover())
                    .wrap_mode(egui::TextWrapMode::Extend),
            )
            .on_hover_text(prose(meaning));
        }
    });
}

/// A figure that something has changed is in the accent colour.
fn stat(ui: &mut Ui, Stat { name, figure, suffix }: &Stat) {
    let shown = egui::Frame::new().fill(RAISED).corner_radius(5).inner_margin(vec2(0.0, 4.0)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let value = strong(format!("{figure}{suffix}"), 14.0);
            let value = if value.text().len() > 6 { value.size(12.0).line_height(Some(17.0)) } else { value };
            ui.label(if figure.terms.len() > 1 { value.color(ACCENT) } else { value });
            ui.label(muted(*name).size(10.5));
        });
    });
    shown.response.on_hover_text(prose(format!("{name} {figure}{suffix} = {}", figure.working())));
}

fn weapon(ui: &mut Ui, line: &WeaponLine) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.label(strong(&line.name, 12.5));
        if let Some(uses) = line.uses_left {
            ui.label(muted(format!("{uses} left")).color(if uses == 0 { DANGER } else { MUTED }));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match &line.damage {
            Some(damage) if damage.count() == 0 => ui.label(caption("lost").color(DANGER)),
            Some(damage) => {
                ui.label(RichText::new(widgets::dice(damage.count())).size(12.5)).on_hover_text(damage.working())
            }
            None => ui.label(caption("melee")),
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        for (name, meaning) in &line.traits {
            ui.add(egui::Label::new(muted(name)).extend()).on_hover_text(prose(meaning));
        }
    });
    ui.add_space(3.0);
}
