//! The builder's bench for Steel Rift.

mod hev;
mod support;

use super::bench::{Bench, Importer};
use super::{Builder, Draft, row, trial::Trial};
use crate::hud::theme::{ACCENT, DANGER, MUTED};
use crate::hud::widgets::{dice, muted};
use crate::play::Armory;
use bevy_egui::egui::{self, Color32, Ui};
use farside_engine::files::import_hangar;
use farside_engine::game::UnitId;
use farside_engine::id::Id;
use farside_engine::steel_rift::{Catalog, Class, Design, Force, Hev, Muster, Weapon};

impl Bench for Catalog {
    const DRAFT_FILE: &str = "unsaved.draft";
    const INVITATION: &str = "Add an HE-V or a support asset to begin.";
    const IMPORTER: Option<Importer<Self>> = Some(import_hangar);

    fn of(armory: &Armory) -> &Self {
        &armory.catalog
    }

    fn blank(&self) -> Force {
        let first = Hev { name: "Aegis".into(), weapons: vec![Id::new("autocannon")], ..Hev::default() };
        Force::new("New force", 100, vec![Design::Hev(first)])
    }

    fn heading(ui: &mut Ui, builder: &mut Builder<Self>) {
        let Draft { force, catalog, .. } = &mut builder.draft;
        ui.horizontal(|ui| {
            ui.label(muted("For a game of"));
            ui.spacing_mut().button_padding.x = 6.0;
            for size in &catalog.sizes {
                ui.selectable_value(&mut force.size, size.tons, format!("{} t", size.tons));
            }
        });
    }

    fn additions(ui: &mut Ui, builder: &mut Builder<Self>) {
        let (draft, mut added) = (&builder.draft, None);
        ui.menu_button("+ Support", |ui| {
            for asset in draft.catalog.support_assets() {
                if ui
                    .add(
                        egui::Button::new(&asset.name)
                            .right_text(format!("{} t", asset.tons))
                            .wrap_mode(egui::TextWrapMode::Extend),
                    )
                    .clicked()
                {
                    added = Some(Design::Support(draft.catalog.stock_asset(asset, &draft.fresh_name())));
                }
            }
        });
        ui.menu_button("+ HE-V", |ui| {
            for class in Class::ALL {
                if ui
                    .add(
                        egui::Button::new(class.to_string())
                            .right_text(format!("{} t", draft.catalog.classes[class].tons)),
                    )
                    .clicked()
                {
                    added = Some(Design::Hev(Hev { name: draft.fresh_name(), class, ..Hev::default() }));
                }
            }
        });
        if let Some(design) = added {
            builder.add(design);
        }
    }

    fn roster(ui: &mut Ui, builder: &mut Builder<Self>) {
        for index in 0..builder.draft.force.units.len() {
            let distances = builder.review.trials.get(index).into_iter().flatten().flat_map(on_this_world).collect();
            row::show(ui, builder, index, row::Detail::Below(distances));
        }
    }

    fn edit(ui: &mut Ui, draft: &mut Draft<Self>, index: usize, muster: &Muster) {
        let (others, appraisal) = (draft.force.units.clone(), &muster.units[index]);
        match &mut draft.force.units[index] {
            Design::Hev(design) => hev::edit(ui, design, appraisal, &draft.catalog),
            Design::Support(design) => support::edit(ui, design, appraisal, &others, &draft.catalog),
        }
    }
}

/// Its dice and traits, in a line.
fn in_brief(weapon: &Weapon) -> String {
    let traits = weapon.described().into_iter().map(|(name, _)| name);
    weapon.is_gun().then(|| dice(weapon.damage)).into_iter().chain(traits).collect::<Vec<_>>().join(", ")
}

/// A unit's distances, in the accent colour where the world has changed them.
fn on_this_world(Trial { game, barred }: &Trial) -> Vec<(String, Color32)> {
    if barred.is_some() {
        return vec![("✖ Barred on this world".into(), DANGER)];
    }
    let distances = game.card(UnitId(0)).stats.into_iter().filter(|stat| stat.suffix == " in");
    let words = distances.map(|stat| match stat.figure.value - stat.figure.terms[0].amount {
        _ if stat.figure.terms.len() == 1 => (format!("{} {}", stat.name, stat.figure), MUTED),
        _ if stat.figure.terms.len() > 2 => (format!("{} {} here", stat.name, stat.figure), ACCENT),
        change => (format!("{} {} ({change:+} here)", stat.name, stat.figure), ACCENT),
    });
    let mut words: Vec<_> = words.collect();
    if words.is_empty() {
        words.push(("Does not move".into(), MUTED));
    }
    if game.table().stage.notices.iter().any(|notice| notice.side.is_some()) {
        words.push(("⚠".into(), DANGER));
    }
    words
}
