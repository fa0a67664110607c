//! Editing a squad: its size, battlegroup, commander and transport.

use super::roster::next_group;
use crate::hud::theme::{LINE, MUTED};
use crate::hud::widgets::{caption, checkbox, muted, prose, strong};
use crate::screens::builder::Draft;
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::dropzone::army::{COMMANDER_POINTS, GameSize, GroupKind, Muster};
use farside_engine::dropzone::catalog::{Category, StatCard, UnitEntry};
use farside_engine::dropzone::{Catalog, Squad};
use farside_engine::id::Id;
use farside_engine::lists::Design;

pub fn show(ui: &mut Ui, draft: &mut Draft<Catalog>, index: usize, muster: &Muster) {
    let Some(entry) = &draft.catalog.entry(&draft.force.units[index]).cloned() else { return };
    let (card, squad) = (&entry.card, &mut draft.force.units[index]);
    ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.horizontal(|ui| {
        ui.label(strong(&card.name, 14.0));
        ui.label(muted(format!("{}, {} pts a model", card.category, card.points)));
    });
    stat_line(ui, entry);
    let strength = squad.strength(entry);
    if entry.squad_sizes != [strength] {
        choices(ui, "Models", |ui| {
            for size in &entry.squad_sizes {
                if chip(ui, *size == strength, size.to_string(), "").clicked() {
                    squad.models = Some(*size);
                }
            }
        });
    }
    if card.category == Category::Command || squad.commander > 0 {
        choices(ui, "Commander", |ui| commander(ui, squad));
    }
    if entry.profile.body().is_some() || squad.harness {
        ui.add_space(4.0);
        checkbox(ui, &mut squad.harness, "It comes down by drop-harness")
            .on_hover_text(prose("It cannot walk on. An infantry squad calls it down, on a point within 6 in"));
    }
    if squad.strength(entry) != strength {
        refit_transport(draft, index);
    }
    battlegroup(ui, draft, (index, entry), muster);
    if entry.profile.size.is_some() || draft.force.units[index].aboard.is_some() {
        transport(ui, draft, index);
    }
    if entry.profile.is_transport() {
        let own = Some(Id::new(draft.force.units[index].name()));
        let cargo = draft.force.units.iter().filter(|other| other.aboard.as_deref().map(Id::new) == own);
        choices(ui, "It carries", |ui| match cargo.map(Squad::name).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => drop(ui.label(muted("Nobody yet. Select a squad, and put it aboard."))),
            names => drop(ui.label(names)),
        });
    }
    ui.add_space(4.0);
}

/// A transport squad that carries nobody else grows and shrinks with its cargo.
fn refit_transport(Draft { force, catalog, .. }: &mut Draft<Catalog>, cargo: usize) {
    let berth = |squad: &Squad| squad.aboard.as_deref().map(Id::new);
    let (own, offers) = (berth(&force.units[cargo]), catalog.transports_for(&force.units[cargo]));
    let alone = force.units.iter().filter(|other| berth(other) == own).count() == 1;
    if let Some(carrier) = force.units.iter_mut().find(|other| alone && Some(Id::new(other.name())) == own) {
        carrier.models =
            offers.iter().find(|offer| offer.unit == carrier.unit).map_or(carrier.models, |offer| offer.models);
    }
}

fn choices(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(4.0);
    ui.label(caption(title));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        contents(ui)
    });
}

fn chip(ui: &mut Ui, chosen: bool, name: String, price: &str) -> egui::Response {
    let button = match price {
        "" => egui::Button::new(name),
        price => egui::Button::new((name, RichText::new(price).size(11.0).color(MUTED))),
    };
    ui.add(button.selected(chosen).wrap_mode(egui::TextWrapMode::Extend))
}

fn commander(ui: &mut Ui, squad: &mut Squad) {
    let ranks =
        (1..).zip(COMMANDER_POINTS).map(|(value, points)| (value, format!("CV {value}"), format!("{points} pts")));
    for (value, name, price) in [(0, "None".into(), String::new())].into_iter().chain(ranks) {
        let hint = "The best Command Value on the table is added to the roll for first go";
        if chip(ui, squad.commander == value, name, &price).on_hover_text(hint).clicked() {
            squad.commander = value;
        }
    }
}

/// Those of the army's that take its category, and a new one of each such kind that there is room for.
fn battlegroup(ui: &mut Ui, draft: &mut Draft<Catalog>, (index, entry): (usize, &UnitEntry), muster: &Muster) {
    let Some(own) = draft.force.units[index].battlegroup(entry) else { return };
    let (groups, size) = (draft.catalog.battlegroups(&draft.force, muster), GameSize::of(draft.force.size));
    let suits = |kind: GroupKind| kind.takes(entry.card.category);
    let has_room = |kind| groups.iter().filter(|tally| tally.group.kind == kind).count() < *size.allows(kind).end();
    let present = groups.iter().map(|tally| tally.group).filter(|group| suits(group.kind) || *group == own);
    let fresh = GroupKind::ALL.into_iter().filter(|kind| suits(*kind) && has_room(*kind));
    let named = present.map(|group| (group, group.to_string()));
    let offered = named.chain(fresh.map(|kind| (next_group(kind, &groups), format!("A new {}", kind.name()))));
    choices(ui, "Battlegroup", |ui| {
        for (group, name) in offered {
            if chip(ui, group == own, name, "").clicked() {
                draft.force.units[index].group = Some(group);
            }
        }
    });
}

fn transport(ui: &mut Ui, draft: &mut Draft<Catalog>, index: usize) {
    let (fresh_name, Draft { force, catalog, .. }) = (draft.fresh_name(), draft);
    let aboard = force.units[index].aboard.as_deref().map(Id::new);
    choices(ui, "It starts", |ui| {
        if chip(ui, aboard.is_none(), "By itself".into(), "").clicked() {
            force.units[index].aboard = None;
        }
        for carrier in 0..force.units.len() {
            let name = force.units[carrier].name().to_owned();
            let chosen = aboard == Some(Id::new(&name));
            if (chosen || catalog.can_board(&force.units, index, carrier))
                && chip(ui, chosen, format!("Aboard {name}"), "").clicked()
            {
                force.units[index].aboard = Some(name);
            }
        }
    });
    let offers = catalog.transports_for(&force.units[index]);
    if aboard.is_some() || offers.is_empty() {
        return;
    }
    choices(ui, "Or buy it a transport", |ui| {
        for offer in offers {
            let Some(carrier) = catalog.entry(&offer) else { continue };
            let (models, StatCard { name, points, capacity, .. }) = (offer.strength(carrier), &carrier.card);
            let button = chip(ui, false, format!("{models} × {name}"), &format!("{} pts", u16::from(models) * points));
            if button.on_hover_text(format!("Each carries {capacity}")).clicked() {
                force.units[index].aboard = Some(fresh_name.clone());
                force.units.insert(index + 1, Squad { name: fresh_name.clone(), ..offer });
            }
        }
    });
}

/// As its card prints it, before any world has changed it.
fn stat_line(ui: &mut Ui, UnitEntry { card, dp, .. }: &UnitEntry) {
    egui::Frame::new().stroke((1.0, LINE)).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 14.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        let (armour, dp) = (card.armour.to_string(), dp.to_string());
        let figures = [("Move", &card.speed), ("CM", &card.cm), ("Armour", &armour), ("DP", &dp), ("Type", &card.kind)];
        egui::Grid::new("figures").min_col_width(0.0).spacing([22.0, 2.0]).show(ui, |ui| {
            figures.iter().for_each(|(name, _)| drop(ui.label(caption(name))));
            ui.end_row();
            figures
                .iter()
                .for_each(|(_, figure)| drop(ui.label(strong(if figure.is_empty() { "-" } else { figure }, 13.0))));
        });
        let notes = [("", &card.special), ("Size: ", &card.size), ("Carries: ", &card.capacity)];
        let notes = notes.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!("{name}{text}."));
        ui.label(muted(notes.collect::<Vec<_>>().join(" ")));
        for weapon in &card.weapons {
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(&weapon.name, 12.0));
                ui.label(muted(&weapon.stats))
                    .on_hover_text("M&F, arc, R(F)/R(C), shots, accuracy, Energy, special rules");
            });
        }
    });
}
