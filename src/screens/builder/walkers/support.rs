//! Editing a support asset: its models, their weapons and their passengers.

use crate::hud::theme::RAISED;
use crate::hud::widgets::{caption, gauge, muted, prose, strong};
use bevy_egui::egui::{self, Align, Layout, Ui};
use farside_engine::id::Id;
use farside_engine::steel_rift::catalog::{AssetEntry, Count, Formation, Listed, ModelEntry, look_up};
use farside_engine::steel_rift::{Appraisal, Catalog, Design, MOST_MODELS, ModelDesign, Support};

pub fn edit(ui: &mut Ui, support: &mut Support, appraisal: &Appraisal, force: &[Design], catalog: &Catalog) {
    let Some(asset) = look_up(&catalog.assets, &support.kind) else { return };
    ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.label(strong(format!("{}, {} t", asset.name, asset.tons), 14.0));
    appraisal.loads.iter().for_each(|load| gauge(ui, *load));
    if asset.formation == Formation::OffTable {
        ui.label("It is called in place of an activation, once a round, and needs a unit with a Target Designator to spot for it.");
        ui.label(muted(about(&asset.models[0], catalog)));
        return;
    }
    let before = catalog.models_of(asset, support).into_owned();
    let mut models = before.clone();
    let short = matches!(asset.count, Count::Exactly(count) if models.len() != usize::from(count));
    let adjustable = asset.count == Count::ByTons || short;
    let mut removed = None;
    for (index, design) in models.iter_mut().enumerate() {
        egui::Frame::new().stroke((1.0, RAISED)).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.push_id(index, |ui| {
                removed = model(ui, design, asset, catalog, adjustable && before.len() > 1).then_some(index).or(removed)
            });
        });
    }
    if let Some(changed) = (0..models.len()).find(|index| asset.alike && models[*index].kind != before[*index].kind) {
        models = vec![models[changed].clone(); models.len()];
    }
    if let Some(index) = removed {
        models.remove(index);
    }
    if adjustable && models.len() < MOST_MODELS && ui.button("+ Model").clicked() {
        models.push(catalog.stock_model(&asset.models[0]));
    }
    if models != before {
        support.models = models;
    }
    if !asset.pods.is_empty() {
        ui.label(caption("Pod, on every model"));
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut support.pod, None, "None");
            for pod in &asset.pods {
                let abilities = pod.abilities.iter().map(|ability| ability.meaning());
                let meaning: Vec<String> =
                    pod.weapons.iter().map(|id| weapon_line(id, catalog)).chain(abilities).collect();
                ui.selectable_value(&mut support.pod, Some(pod.id.clone()), &pod.name)
                    .on_hover_text(meaning.join("\n"));
            }
        });
    }
    let transports: Vec<&Design> = force.iter().filter(|other| catalog.can_haul(other, support)).collect();
    if !transports.is_empty() || support.aboard.is_some() {
        ui.label(caption("It starts"));
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut support.aboard, None, "On the table");
            for transport in transports {
                ui.selectable_value(
                    &mut support.aboard,
                    Some(transport.name().into()),
                    format!("Aboard {}", transport.name()),
                );
            }
        });
    }
}

fn weapon_line(id: &Id, catalog: &Catalog) -> String {
    look_up(&catalog.auxiliary_weapons, id)
        .map_or(id.to_string(), |entry| format!("{}: {}.", entry.name, super::in_brief(&catalog.fit(entry, 0))))
}

fn about(entry: &ModelEntry, catalog: &Catalog) -> String {
    let weapons = entry.weapons.iter().map(|id| weapon_line(id, catalog));
    let lines: Vec<String> = weapons
        .chain(entry.abilities.iter().map(|ability| format!("{}: {}", ability.name(), ability.meaning())))
        .collect();
    lines.join("\n")
}

/// A choice among entries. True if it was changed.
fn pick<'a, T: Listed + 'a>(
    ui: &mut Ui,
    salt: usize,
    chosen: &mut Id,
    entries: impl Iterator<Item = &'a T> + Clone,
    hint: impl Fn(&T) -> String,
) -> bool {
    let (was, current) = (chosen.clone(), entries.clone().find(|entry| entry.id() == chosen));
    let combo = egui::ComboBox::from_id_salt(salt).width(124.0).selected_text(current.map_or("Choose…", Listed::name));
    let shown = combo.show_ui(ui, |ui| {
        for entry in entries {
            ui.selectable_value(chosen, entry.id().clone(), entry.name()).on_hover_text(prose(hint(entry)));
        }
    });
    if let Some(entry) = current {
        shown.response.on_hover_text(prose(hint(entry)));
    }
    *chosen != was
}

/// True if it is to be removed.
fn model(ui: &mut Ui, design: &mut ModelDesign, asset: &AssetEntry, catalog: &Catalog, removable: bool) -> bool {
    let mut remove = false;
    ui.horizontal(|ui| {
        let changed = pick(ui, 0, &mut design.kind, asset.models.iter(), |entry| about(entry, catalog));
        let Some(entry) = look_up(&asset.models, &design.kind) else { return };
        if changed {
            *design = catalog.stock_model(entry);
        }
        let tons = if asset.count == Count::ByTons { format!("{} t, ", entry.tons) } else { String::new() };
        ui.label(muted(format!(
            "{tons}Speed {}, Armor {}, Structure {}",
            entry.speed.0, entry.health.armor, entry.health.structure
        )));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            remove = removable && ui.small_button("×").on_hover_text("Take it out").clicked()
        });
    });
    let Some(entry) = look_up(&asset.models, &design.kind) else { return remove };
    let weapons =
        entry.weapons.iter().filter_map(|id| look_up(&catalog.auxiliary_weapons, id)).map(|weapon| weapon.name.clone());
    let mut kit: Vec<String> = weapons.chain(entry.abilities.iter().map(|ability| ability.name())).collect();
    kit.dedup();
    if !kit.is_empty() {
        ui.label(muted(kit.join(", "))).on_hover_text(about(entry, catalog));
    }
    if !entry.choices.is_empty() {
        ui.horizontal(|ui| choices(ui, design, entry, catalog));
    }
    if let Some((seats, squads)) =
        entry.seats.as_ref().and_then(|(seats, kind)| Some((usize::from(*seats), look_up(&catalog.assets, kind)?)))
    {
        ui.horizontal(|ui| {
            ui.label(muted(format!("Carries {} of {seats}", design.carries.len())));
            if ui.add_enabled(!design.carries.is_empty(), egui::Button::new("−").small()).clicked() {
                design.carries.pop();
            }
            if ui.add_enabled(design.carries.len() < seats, egui::Button::new("+").small()).clicked() {
                design.carries.push(squads.models[0].id.clone());
            }
        });
        for (row, passengers) in design.carries.chunks_mut(3).enumerate() {
            ui.horizontal(|ui| {
                for (seat, passenger) in passengers.iter_mut().enumerate() {
                    pick(ui, 100 + row * 3 + seat, passenger, squads.models.iter(), |entry| about(entry, catalog));
                }
            });
        }
    }
    remove
}

fn choices(ui: &mut Ui, design: &mut ModelDesign, entry: &ModelEntry, catalog: &Catalog) {
    for (index, choice) in entry.choices.iter().enumerate() {
        let mut chosen = design.weapons.iter().find(|id| choice.contains(id)).cloned().unwrap_or_default();
        let options = choice.iter().filter_map(|id| look_up(&catalog.auxiliary_weapons, id));
        if pick(ui, 1 + index, &mut chosen, options, |weapon| weapon_line(&weapon.id, catalog)) {
            design.weapons.retain(|id| !choice.contains(id) && entry.choices.iter().any(|other| other.contains(id)));
            design.weapons.insert(index.min(design.weapons.len()), chosen);
        }
    }
}
