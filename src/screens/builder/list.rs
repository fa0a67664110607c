//! The force as a whole: its name and size, its limits, its units, and what is to be done with it.

use super::{Builder, Dialog, Draft, Setup, trial::Trial};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, GOOD, LINE, MUTED, RAISED, TEXT, bold};
use crate::hud::widgets::{caption, checkbox, gauge, muted, primary, secondary, sentence, strong};
use bevy_egui::egui::{self, Align, Align2, Color32, FontId, Layout, RichText, Sense, Stroke, Ui, vec2};
use farside_engine::game::{Side, UnitId};
use farside_engine::id::LONGEST_NAME;
use farside_engine::steel_rift::{Class, Design, Hev};

pub fn show(ui: &mut Ui, builder: &mut Builder, setup: &mut Setup, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.label(strong("FORCES", 20.0).color(ACCENT).extra_letter_spacing(2.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| files(ui, builder, desk));
    });
    ui.spacing_mut().interact_size.y = 24.0;
    let Draft { force, catalog, .. } = &mut builder.draft;
    let name = egui::TextEdit::singleline(&mut force.name).font(bold(15.0)).char_limit(LONGEST_NAME);
    ui.add(name.desired_width(f32::INFINITY).margin(5));
    ui.horizontal(|ui| {
        ui.label(muted("For a game of"));
        ui.spacing_mut().button_padding.x = 6.0;
        for size in &catalog.sizes {
            ui.selectable_value(&mut force.size, size.tons, format!("{} t", size.tons));
        }
    });
    builder.review.muster.whole.loads.iter().for_each(|load| gauge(ui, *load));
    egui::Panel::bottom("verdict").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
        ui.add_space(6.0);
        verdict(ui, builder);
        actions(ui, builder, setup, desk);
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(caption("Units"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| additions(ui, builder));
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        (0..builder.draft.force.units.len()).for_each(|index| row(ui, builder, index));
    });
}

fn files(ui: &mut Ui, builder: &mut Builder, desk: &Desk) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    if ui.button("Import").on_hover_text("Read a list from the publisher's Hangar").clicked() {
        builder.dialog = Some(Dialog::import());
    }
    ui.menu_button("Open ⏷", |ui| {
        egui::ScrollArea::vertical().max_height(520.0).show(ui, |ui| {
            for listing in &desk.armory.forces {
                let entry = egui::Button::new(listing.title()).wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(entry).on_hover_text(listing.summary()).clicked() {
                    match farside_engine::files::load_force(&listing.reference, &desk.armory.catalog) {
                        Ok(file) => builder.open(Draft::of(file.force, file.catalog, listing.path.clone())),
                        Err(problems) => builder.message = Some(Err(problems.to_string())),
                    }
                }
            }
        });
    });
    if ui.button("New").clicked() {
        builder.open(Draft::blank(&desk.armory.catalog));
    }
}

fn additions(ui: &mut Ui, builder: &mut Builder) {
    let (draft, mut added) = (&mut builder.draft, None);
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
                    egui::Button::new(class.to_string()).right_text(format!("{} t", draft.catalog.classes[class].tons)),
                )
                .clicked()
            {
                added = Some(Design::Hev(Hev { name: draft.fresh_name(), class, ..Hev::default() }));
            }
        }
    });
    if let Some(design) = added {
        builder.selected = draft.force.units.len();
        draft.force.units.push(design);
    }
}

fn row(ui: &mut Ui, builder: &mut Builder, index: usize) {
    let Some(appraisal) = builder.review.muster.units.get(index) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::click());
    let (painter, inner) = (ui.painter_at(rect), rect.shrink2(vec2(9.0, 6.0)));
    let edge = if index == builder.selected {
        ACCENT
    } else if response.hovered() {
        MUTED
    } else {
        LINE
    };
    painter.rect(rect, 5.0, RAISED, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    let name =
        painter.text(inner.left_top(), Align2::LEFT_TOP, builder.draft.force.units[index].name(), bold(13.5), TEXT);
    let (tons, ink) = if appraisal.faults.is_empty() {
        (format!("{} t", appraisal.cost), TEXT)
    } else {
        (format!("⚠ {} t", appraisal.cost), DANGER)
    };
    let tons = painter.text(inner.right_top(), Align2::RIGHT_TOP, tons, bold(12.5), ink);
    if let Some(recruit) = appraisal.recruits.first() {
        let room = painter.with_clip_rect(rect.with_max_x(tons.left() - 4.0));
        room.text(
            name.right_bottom() + vec2(7.0, -1.0),
            Align2::LEFT_BOTTOM,
            &recruit.miniature.kind,
            FontId::proportional(11.0),
            MUTED,
        );
    }
    let mut place = inner.left_bottom();
    for (text, ink) in builder.review.trials.get(index).into_iter().flatten().flat_map(on_this_world) {
        place.x = painter.text(place, Align2::LEFT_BOTTOM, text, FontId::proportional(11.5), ink).right() + 10.0;
    }
    if response.clicked() {
        builder.selected = index;
    }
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

fn verdict(ui: &mut Ui, builder: &mut Builder) {
    let (force, muster) = (&mut builder.draft.force, &builder.review.muster);
    egui::ScrollArea::vertical().id_salt("notes").max_height(150.0).show(ui, |ui| {
        let small = |ui: &mut Ui, text: String, ink| ui.label(RichText::new(text).small().color(ink));
        for (unit, fault) in muster.faults() {
            let name = unit.and_then(|index| force.units.get(index)).map_or(force.name.as_str(), Design::name);
            small(ui, format!("⚠ {name}: {}.", fault.cause), DANGER);
        }
        if !force.not_simulated.is_empty() {
            small(ui, format!("Not simulated: {}.", force.not_simulated.join("; ")), MUTED);
        }
        match &builder.message {
            Some(Ok(message)) => drop(small(ui, message.clone(), MUTED)),
            Some(Err(failure)) => drop(small(ui, sentence(failure), DANGER)),
            None => {}
        }
    });
    if muster.faults().next().is_none() {
        ui.label(strong("✔ A legal force", 13.0).color(GOOD));
    } else if muster.faults().all(|(_, fault)| fault.waivable) {
        checkbox(ui, &mut force.waive_limits, "Play it over its limits");
    }
}

fn actions(ui: &mut Ui, builder: &mut Builder, setup: &mut Setup, desk: &mut Desk) {
    let playable = builder.review.muster.faults().all(|(_, fault)| fault.waivable && builder.draft.force.waive_limits);
    let saved = builder.draft.path.is_some() && !builder.draft.is_changed();
    ui.columns_const(|[play, save, back]| {
        let button = |ui: &mut Ui, enabled, button| {
            ui.add_enabled_ui(enabled, |ui| ui.add_sized(vec2(ui.available_width(), 34.0), button)).inner
        };
        if button(save, !saved, secondary(if saved { "Saved" } else { "Save" })).clicked() {
            builder.save(&mut desk.armory);
        }
        let chosen = button(play, playable, primary("Play it")).on_hover_text("Save it, and give it to the first side");
        if chosen.on_disabled_hover_text("Mend what is marked first").clicked()
            && (saved || builder.save(&mut desk.armory))
        {
            setup.options.forces[Side::First] = builder.draft.path.as_ref().map(|path| path.to_string_lossy().into());
            desk.screen.set(Screen::Menu);
        }
        if button(back, true, secondary("Back")).clicked() {
            desk.screen.set(Screen::Menu);
        }
    });
}
