//! An army's squads, battlegroup by battlegroup, and the ways to add to them.

use crate::hud::theme::{ACCENT, DANGER, MUTED, TEXT};
use crate::hud::widgets::{caption, muted, prose};
use crate::screens::builder::{Builder, Draft, row};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_engine::dropzone::army::{Battlegroup, GameSize, GroupKind, GroupTally, Slot};
use farside_engine::dropzone::catalog::{Category, UnitEntry};
use farside_engine::dropzone::{Catalog, Squad};

const MENU_WIDTH: f32 = 260.0;

/// The first of that kind that the army does not have yet.
pub fn next_group(kind: GroupKind, groups: &[GroupTally]) -> Battlegroup {
    let mut numbered = (1..=u8::MAX).map(|number| Battlegroup { kind, number });
    numbered.find(|group| groups.iter().all(|tally| tally.group != *group)).unwrap_or(Battlegroup::first(kind))
}

/// A button for each of the army's units that is wanted. Gives back a squad of the one that was clicked.
fn offer(ui: &mut Ui, draft: &Draft<Catalog>, wanted: impl Fn(&UnitEntry) -> bool) -> Option<Squad> {
    let (catalog, mut picked) = (&draft.catalog, None);
    let units: Vec<&UnitEntry> = match catalog.allegiance(&draft.force) {
        Some(army) => catalog.open_to(army).collect(),
        None => catalog.units.iter().collect(),
    };
    for UnitEntry { card, squad_sizes, .. } in units.into_iter().filter(|unit| wanted(unit)) {
        let price = match squad_sizes[0] {
            1 => format!("{} pts", card.points),
            least => format!("{least} × {} pts", card.points),
        };
        let button = egui::Button::new(&card.name).right_text(RichText::new(price).color(ACCENT));
        let weapons: Vec<&str> = card.weapons.iter().map(|weapon| weapon.name.as_str()).collect();
        let hint = format!("{}, Move {}, Armour {}\n{}", card.kind, card.speed, card.armour, weapons.join(", "));
        if ui.add(button.min_size([MENU_WIDTH, 22.0].into())).on_hover_text(prose(hint)).clicked() {
            // The first rank of commander is free.
            let commander = (card.category == Category::Command).into();
            picked = Some(Squad { commander, ..Squad::new(draft.fresh_name(), card.id.as_str()) });
        }
    }
    picked
}

/// The units that each slot takes, under how full it is.
fn offer_slots(ui: &mut Ui, draft: &Draft<Catalog>, group: Battlegroup, slots: &[Slot]) -> Option<Squad> {
    let mut picked = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    for Slot { category, used, most, .. } in slots {
        ui.label(caption(&format!("{category}, {used} of {most}")));
        let shown = ui.add_enabled_ui(used < most, |ui| offer(ui, draft, |unit| unit.card.category == *category));
        picked = picked.or(shown.inner);
    }
    picked.map(|squad| Squad { group: Some(group), ..squad })
}

pub fn additions(ui: &mut Ui, builder: &mut Builder<Catalog>) {
    let (draft, mut added) = (&builder.draft, None);
    ui.menu_button("+ Auxiliary", |ui| {
        added = offer(ui, draft, |unit| unit.card.category == Category::Auxiliary && !unit.profile.is_transport());
        ui.label(muted("To buy a transport, select the squad that it is for."));
    });
    ui.menu_button("+ Battlegroup", |ui| {
        let (groups, size) =
            (draft.catalog.battlegroups(&draft.force, &builder.review.muster), GameSize::of(draft.force.size));
        for kind in GroupKind::ALL {
            let (count, most) =
                (groups.iter().filter(|tally| tally.group.kind == kind).count(), *size.allows(kind).end());
            let mut slots = kind.empty_slots();
            // Its first squad is one that it cannot do without, if there is such a one.
            if slots.iter().any(|slot| slot.least > 0) {
                slots.retain(|slot| slot.least > 0);
            }
            ui.add_enabled_ui(count < most, |ui| {
                ui.menu_button(format!("{}, {count} of {most}", kind.name()), |ui| {
                    added = added.take().or(offer_slots(ui, draft, next_group(kind, &groups), &slots));
                })
            });
        }
    });
    added.into_iter().for_each(|squad| builder.add(squad));
}

pub fn show(ui: &mut Ui, builder: &mut Builder<Catalog>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 20.0;
    let groups = builder.draft.catalog.battlegroups(&builder.draft.force, &builder.review.muster);
    let mut added = None;
    for tally in &groups {
        added = added.or(ui.horizontal(|ui| heading(ui, &builder.draft, tally)).inner);
        tally.squads.iter().for_each(|index| squad(ui, builder, *index));
    }
    let grouped = |index: &usize| groups.iter().any(|tally| tally.squads.contains(index));
    let others: Vec<usize> = (0..builder.draft.force.units.len()).filter(|index| !grouped(index)).collect();
    if !others.is_empty() {
        ui.horizontal(|ui| ui.label(caption("Auxiliary").color(TEXT)));
    }
    others.into_iter().for_each(|index| squad(ui, builder, index));
    added.into_iter().for_each(|squad| builder.add(squad));
}

fn heading(ui: &mut Ui, draft: &Draft<Catalog>, tally: &GroupTally) -> Option<Squad> {
    ui.label(caption(&tally.group.to_string()).color(TEXT));
    ui.label(match tally.most_points {
        Some(most) => {
            muted(format!("{} of {most} pts", tally.points)).color(if tally.points > most { DANGER } else { MUTED })
        }
        None => muted(format!("{} pts", tally.points)),
    });
    if tally.slots.iter().all(|slot| slot.used >= slot.most) {
        return None;
    }
    let menu = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding = egui::vec2(7.0, 1.0);
        ui.menu_button(RichText::new("+ Squad").small(), |ui| offer_slots(ui, draft, tally.group, &tally.slots)).inner
    });
    menu.inner.flatten()
}

fn squad(ui: &mut Ui, builder: &mut Builder<Catalog>, index: usize) {
    let Some(squad) = builder.draft.force.units.get(index) else { return };
    let words = builder.draft.catalog.entry(squad).map_or(squad.unit.to_string(), |entry| {
        let riding = squad.aboard.as_ref().map_or(String::new(), |carrier| format!(", in {carrier}"));
        // A name such as "Mattock Battle Tank" would leave no room for its transport.
        let name =
            entry.card.name.split_once(' ').filter(|_| squad.aboard.is_some()).map_or(&*entry.card.name, |name| name.1);
        match squad.strength(entry) {
            1 => format!("{name}{riding}"),
            models => format!("{models} × {name}{riding}"),
        }
    });
    row::show(ui, builder, index, row::Detail::Beside(words));
}
