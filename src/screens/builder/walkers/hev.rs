//! Editing an HE-V.

use crate::hud::theme::{ACCENT, MUTED};
use crate::hud::widgets::{caption, gauge, muted, prose, strong};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_engine::steel_rift::catalog::{Ability, Fitting, UpgradeEntry, WeaponEntry, look_up};
use farside_engine::steel_rift::{Appraisal, Catalog, Class, Hev, Plating};

const FITTINGS: [(Fitting, &str); 4] = [
    (Fitting::Slot, "Upgrades, a slot each"),
    (Fitting::Legs, "Legs, a slot"),
    (Fitting::Compact, "Compact, no slot"),
    (Fitting::ArmorPackage, "Armour package, no slot"),
];

pub fn edit(ui: &mut Ui, hev: &mut Hev, appraisal: &Appraisal, catalog: &Catalog) {
    ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
    ui.columns(Class::ALL.len(), |columns| {
        for (ui, class) in columns.iter_mut().zip(Class::ALL) {
            let button = egui::Button::new(class.to_string()).selected(hev.class == class);
            if ui
                .add_sized([ui.available_width(), 26.0], button)
                .on_hover_text(format!("{} t", catalog.classes[class].tons))
                .clicked()
            {
                hev.class = class;
            }
        }
    });
    ui.columns(2, |columns| columns.iter_mut().zip(&appraisal.loads).for_each(|(ui, load)| gauge(ui, *load)));
    let step = catalog.figures.plating;
    egui::Grid::new("plating").show(ui, |ui| {
        for (name, plating) in [("Armor", &mut hev.armor), ("Structure", &mut hev.structure)] {
            ui.label(name);
            ui.selectable_value(plating, Plating::Stripped, format!("Stripped −{step}"))
                .on_hover_text(format!("It gives back {step} t"));
            ui.selectable_value(plating, Plating::Standard, "Standard");
            ui.selectable_value(plating, Plating::Reinforced, format!("Reinforced +{step}"))
                .on_hover_text(format!("It costs {step} t"));
            ui.end_row();
        }
    });
    weapons(ui, hev, catalog);
    for (fitting, title) in FITTINGS {
        ui.add_space(2.0);
        ui.label(caption(title));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            catalog.upgrades.iter().filter(|entry| entry.fitting == fitting).for_each(|entry| upgrade(ui, entry, hev));
        });
    }
    drone(ui, hev, catalog);
}

fn open_to(only: &[Class], class: Class) -> bool {
    only.is_empty() || only.contains(&class)
}

/// It in brief, and each trait's meaning.
fn describe(entry: &WeaponEntry, class: Class, catalog: &Catalog) -> (String, String) {
    let weapon = catalog.mount(entry, class);
    let meanings: Vec<String> = weapon.described().iter().map(|(name, meaning)| format!("{name}: {meaning}")).collect();
    (super::in_brief(&weapon), meanings.join("\n"))
}

fn weapons(ui: &mut Ui, hev: &mut Hev, catalog: &Catalog) {
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.label(caption("Weapons"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (title, melee) in [("+ Melee", true), ("+ Gun", false)] {
                ui.menu_button(title, |ui| {
                    egui::ScrollArea::vertical().max_height(470.0).show(ui, |ui| rack(ui, hev, catalog, melee))
                });
            }
        });
    });
    let mut removed = None;
    for (index, id) in hev.weapons.iter().enumerate() {
        let entry = look_up(&catalog.weapons, id);
        ui.horizontal(|ui| {
            ui.label(strong(entry.map_or(id.as_str(), |entry| &entry.name), 13.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.small_button("×").on_hover_text("Take it off").clicked() {
                    removed = Some(index);
                }
                let Some(entry) = entry else { return };
                let earlier = hev.weapons[..index].iter().filter(|other| *other == id).count();
                ui.label(format!("{} t", entry.price(hev.class, earlier)));
                let (line, meanings) = describe(entry, hev.class, catalog);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(muted(line)).truncate()).on_hover_text(prose(meanings))
                });
            });
        });
    }
    if let Some(index) = removed {
        hev.weapons.remove(index);
        hev.drone_on.take_if(|served| !hev.weapons.contains(served));
    }
}

fn rack(ui: &mut Ui, hev: &mut Hev, catalog: &Catalog, melee: bool) {
    ui.set_width(420.0);
    let class = hev.class;
    for entry in catalog.weapons.iter().filter(|entry| (entry.melee[class] > 0) == melee && open_to(&entry.only, class))
    {
        let (line, meanings) = describe(entry, class, catalog);
        let price = entry.price(class, hev.weapons.iter().filter(|id| **id == entry.id).count());
        let button = egui::Button::new((strong(&entry.name, 12.5), muted(line)))
            .right_text(RichText::new(format!("{price} t")).color(ACCENT));
        if ui.add(button.min_size([420.0, 22.0].into())).on_hover_text(prose(meanings)).clicked() {
            hev.weapons.push(entry.id.clone());
        }
    }
}

fn upgrade(ui: &mut Ui, entry: &UpgradeEntry, hev: &mut Hev) {
    let fitted = hev.upgrades.contains(&entry.id);
    if !fitted && !open_to(&entry.only, hev.class) {
        return;
    }
    let label = (
        RichText::new(&entry.name).size(12.0),
        RichText::new(format!("{} t", entry.cost[hev.class])).size(11.0).color(MUTED),
    );
    let meaning: Vec<String> = entry.abilities_on(hev.class).map(Ability::meaning).collect();
    if ui
        .add(egui::Button::new(label).selected(fitted).wrap_mode(egui::TextWrapMode::Extend))
        .on_hover_text(meaning.join(" "))
        .clicked()
    {
        hev.upgrades.retain(|id| *id != entry.id);
        hev.upgrades.extend((!fitted).then(|| entry.id.clone()));
    }
}

fn drone(ui: &mut Ui, hev: &mut Hev, catalog: &Catalog) {
    let fitted = hev.upgrades.iter().filter_map(|id| look_up(&catalog.upgrades, id));
    if !fitted.flat_map(|entry| entry.abilities_on(hev.class)).any(|ability| matches!(ability, Ability::Drone(_))) {
        return;
    }
    let mut guns: Vec<&WeaponEntry> = hev
        .weapons
        .iter()
        .filter_map(|id| look_up(&catalog.weapons, id))
        .filter(|entry| entry.melee[hev.class] == 0)
        .collect();
    guns.sort_by_cached_key(|entry| hev.weapons.iter().position(|id| *id == entry.id));
    guns.dedup_by_key(|entry| &entry.id);
    ui.horizontal_wrapped(|ui| {
        ui.label("The drone serves");
        for (index, gun) in guns.into_iter().enumerate() {
            if ui.selectable_label(hev.drone_on.as_ref().map_or(index == 0, |id| *id == gun.id), &gun.name).clicked() {
                hev.drone_on = Some(gun.id.clone());
            }
        }
    });
}
