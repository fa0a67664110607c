//! The left column: who the nation is, what it comes to, and what is wrong with it.

use super::{Founder, Topic};
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, TEXT, bold};
use crate::hud::widgets::{caption, gauge, muted, sentence, strong};
use crate::screens::destiny::spread;
use crate::screens::orrery::map::portrait;
use crate::screens::parts;
use bevy_egui::egui::{self, ComboBox, RichText, TextEdit, Ui, vec2};
use farside_campaign::nation::{Charter, Nation, Population};
use farside_campaign::space::Place;
use farside_engine::limits::LONGEST_BLURB;
use farside_engine::{id::LONGEST_NAME, lists::Load};

pub fn show(ui: &mut Ui, founder: &mut Founder, nation: &Nation) {
    ui.spacing_mut().interact_size.y = 24.0;
    identity(ui, &mut founder.draft.charter, &mut founder.topic);
    ui.separator();
    figures(ui, nation, &mut founder.topic);
    ui.separator();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        parts::message(ui, &founder.message);
        verdict(ui, nation);
    });
}

fn identity(ui: &mut Ui, charter: &mut Charter, topic: &mut Topic) {
    let name = TextEdit::singleline(&mut charter.name).font(bold(18.0)).char_limit(LONGEST_NAME).hint_text("Its name");
    ui.add(name.desired_width(f32::INFINITY).margin(5));
    ui.horizontal_top(|ui| {
        portrait(ui, charter.home.into(), vec2(108.0, 102.0));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let width = ui.available_width();
            let list = |name, text: &str| ComboBox::from_id_salt(name).width(width).height(520.0).selected_text(text);
            ui.label(caption("Home"));
            let home = list("home", charter.home.short_name()).show_ui(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.spacing_mut().item_spacing.y = 1.0;
                for place in Place::ALL {
                    ui.selectable_value(&mut charter.home, place, place.name());
                }
            });
            topic.follow(&home.response, Topic::Home);
            ui.add_space(4.0);
            ui.label(caption("Population"));
            let population = list("population", charter.population.name()).show_ui(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for it in Population::ALL {
                    let entry = ui.selectable_value(
                        &mut charter.population,
                        it,
                        format!("{}, {} points", it.name(), it.points()),
                    );
                    topic.follow(&entry, Topic::Population(it));
                }
            });
            topic.follow(&population.response, Topic::Population(charter.population));
        });
    });
    egui::ScrollArea::vertical().id_salt("blurb").max_height(68.0).min_scrolled_height(68.0).show(ui, |ui| {
        let blurb = TextEdit::multiline(&mut charter.blurb).hint_text("A few words about it, for its sheet");
        ui.add(
            blurb
                .char_limit(LONGEST_BLURB)
                .font(egui::TextStyle::Small)
                .desired_rows(4)
                .desired_width(f32::INFINITY)
                .margin(5),
        );
    });
}

fn figures(ui: &mut Ui, nation: &Nation, topic: &mut Topic) {
    let (left, wasted) = (nation.points_left(), nation.wasted());
    let tallies = [
        (
            left.unsigned_abs(),
            if left < 0 { "⚠ Points over" } else { "Points left" },
            [DANGER, GOOD, ACCENT][(left.signum() + 1) as usize],
        ),
        (wasted, "Wasted", if wasted > 0 { ACCENT } else { MUTED }),
        (nation.construction(), "Construction", TEXT),
    ];
    ui.columns(tallies.len(), |columns| {
        for (ui, (count, name, ink)) in columns.iter_mut().zip(tallies) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(strong(count.to_string(), 28.0).color(ink));
            ui.label(muted(name));
        }
    });
    ui.add_space(2.0);
    let loads = [
        ("points", nation.spent().into(), nation.budget(), Topic::Building),
        ("military points", nation.forces_cost(), nation.military_points(), Topic::Forces),
        ("support", nation.upkeep().forces, nation.military_support(), Topic::Upkeep),
    ];
    for (what, used, most, about) in loads {
        let shown = ui.scope(|ui| gauge(ui, Load { what, used: used.ceil() as i64, most: most.into() }));
        topic.follow(&shown.response, about);
    }
}

fn verdict(ui: &mut Ui, nation: &Nation) {
    let flaws = nation.flaws();
    match flaws.len() {
        0 => drop(ui.label(strong("✔ A legal nation", 13.0).color(GOOD))),
        count => drop(spread(ui, strong("Not yet legal", 13.0).color(DANGER), muted(format!("{count} to mend")))),
    }
    for flaw in flaws {
        ui.label(RichText::new(format!("⚠ {}.", sentence(&flaw.cause))).small().color(DANGER));
    }
    nation.notices().iter().for_each(|notice| drop(ui.label(muted(sentence(notice) + "."))));
}
