//! The builder's bench for Dropzone Commander.

mod editor;
mod roster;

use super::bench::{Bench, Importer};
use super::{Builder, Draft};
use crate::hud::widgets::muted;
use crate::play::Armory;
use bevy_egui::egui::{self, Ui};
use farside_engine::dropzone::army::{GameSize, Muster};
use farside_engine::dropzone::catalog::Category;
use farside_engine::dropzone::{Army, Catalog, Squad};

const USUAL_POINTS: [u16; 7] = [500, 750, 999, 1250, 1500, 1750, 2500];
const MOST_POINTS: u16 = 9999;

/// The squads that every army must have, each in a transport if there is one for it.
pub fn starter(catalog: &Catalog, army: &str) -> Army {
    let mut squads = Vec::new();
    for (category, name, carrier) in [(Category::Troops, "Aegis", "Banshee"), (Category::Standard, "Cinder", "Drover")]
    {
        let Some(unit) = catalog.open_to(army).find(|unit| unit.card.category == category) else { continue };
        let squad = Squad::new(name, unit.card.id.as_str());
        let transport =
            catalog.transports_for(&squad).pop().map(|transport| Squad { name: carrier.into(), ..transport });
        squads.push(Squad { aboard: transport.as_ref().map(|transport| transport.name.clone()), ..squad });
        squads.extend(transport);
    }
    Army::new("New army", 999, squads)
}

impl Bench for Catalog {
    const DRAFT_FILE: &str = "unsaved-army.draft";
    const INVITATION: &str = "Add a battlegroup to begin.";
    const IMPORTER: Option<Importer<Self>> = None;

    fn of(armory: &Armory) -> &Self {
        &armory.squads
    }

    fn blank(&self) -> Army {
        starter(self, self.armies().first().copied().unwrap_or_default())
    }

    fn heading(ui: &mut Ui, builder: &mut Builder<Self>) {
        let (Draft { force, catalog, .. }, mut fresh) = (&mut builder.draft, None);
        ui.horizontal(|ui| {
            let own = catalog.allegiance(force);
            let picker = egui::ComboBox::from_id_salt("army").width(122.0).truncate();
            let picked = picker.selected_text(own.unwrap_or("Any army")).show_ui(ui, |ui| {
                for army in catalog.armies() {
                    if ui.selectable_label(own == Some(army), army).clicked() && own != Some(army) {
                        fresh = Some(Draft::of(starter(catalog, army), catalog.clone(), None));
                    }
                }
            });
            picked.response.on_hover_text("Choosing another army starts a new list");
            ui.menu_button(format!("{} ⏷", GameSize::of(force.size)), |ui| {
                for points in USUAL_POINTS {
                    let entry = egui::Button::selectable(force.size == points, format!("{points} pts"));
                    if ui.add(entry.right_text(muted(GameSize::of(points).to_string()))).clicked() {
                        force.size = points;
                    }
                }
            });
            let field = egui::DragValue::new(&mut force.size).range(GameSize::Skirmish.least_points()..=MOST_POINTS);
            ui.add(field.clamp_existing_to_range(false).update_while_editing(false))
                .on_hover_text("The points of the game. Click to type any number");
        });
        if let Some(draft) = fresh {
            builder.open(draft);
        }
    }

    fn additions(ui: &mut Ui, builder: &mut Builder<Self>) {
        roster::additions(ui, builder);
    }

    fn roster(ui: &mut Ui, builder: &mut Builder<Self>) {
        roster::show(ui, builder);
    }

    fn edit(ui: &mut Ui, draft: &mut Draft<Self>, index: usize, muster: &Muster) {
        editor::show(ui, draft, index, muster);
    }
}
