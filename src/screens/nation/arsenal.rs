//! Superweapons and fuelling posts.

use super::Topic;
use crate::hud::theme::{self, ACCENT, DANGER, bold};
use crate::hud::widgets::{caption, muted, strong};
use crate::screens::destiny::spread;
use bevy_egui::egui::{Align, Button, ComboBox, Layout, RichText, TextEdit, TextStyle, Ui, vec2};
use farside_campaign::nation::{
    Charter, FUELLING_POST_COST, JUMP_ABILITY, MOST_ABILITIES, MOST_SUPERWEAPONS, Nation, PLANETBOUND, SlotChoice,
    Superweapon, Tier,
};
use farside_campaign::space::Star;
use farside_engine::figure::tidy;
use farside_engine::id::{Id, LONGEST_NAME, unused_name};

/// Offered for the player to write over.
const ABILITIES: [&str; MOST_ABILITIES] = [
    "beam",
    "shields",
    "stealth",
    "long range",
    "self-repair",
    "jamming",
    "speed",
    "boarding",
    "mass driver",
    "drones",
    "hardened",
    "point defence",
];
const DEFICIENCIES: [&str; 4] = [PLANETBOUND, "slow to fire", "fragile", "unreliable"];

pub fn show(ui: &mut Ui, charter: &mut Charter, nation: &Nation, topic: &mut Topic) {
    let shown = ui.scope(|ui| superweapons(ui, charter, nation));
    topic.follow(&shown.response, Topic::Superweapons);
    ui.add_space(8.0);
    let shown = ui.scope(|ui| posts(ui, &mut charter.posts, nation));
    topic.follow(&shown.response, Topic::Posts);
}

fn superweapons(ui: &mut Ui, charter: &mut Charter, nation: &Nation) {
    let (arsenal, tiers) = (nation.arsenal(), || nation.charter().superweapons.iter().map(|weapon| weapon.tier));
    spread(
        ui,
        caption("Superweapons"),
        muted(format!("{}, at {}% of list price", arsenal.slots, arsenal.price_percent)),
    );
    if let Some(current) = nation.slot_choice().or(charter.superscience) {
        ui.horizontal(|ui| {
            ui.label("Superscience");
            ComboBox::from_id_salt("superscience").selected_text(current.name()).show_ui(ui, |ui| {
                ui.selectable_value(&mut charter.superscience, None, "Whichever suits best");
                for choice in SlotChoice::ALL {
                    ui.selectable_value(&mut charter.superscience, Some(choice), choice.name());
                }
            });
        });
    }
    if let lacking @ 1.. = arsenal.slots.lacking(tiers()) {
        let surcharge = arsenal.surcharge_percent(tiers());
        ui.label(
            muted(format!("With {lacking} lacking a slot, all cost {surcharge}% more to buy and to keep."))
                .color(ACCENT),
        );
    }
    let (weapons, mut index) = (&mut charter.superweapons, 0);
    weapons.retain_mut(|weapon| {
        index += 1;
        let price = arsenal.price_among(weapon, tiers());
        index > MOST_SUPERWEAPONS + 1
            || ui.push_id(index, |ui| theme::panel().show(ui, |ui| card(ui, weapon, price)).inner).inner
    });
    ui.horizontal(|ui| {
        for tier in Tier::ALL {
            let price = tidy(arsenal.price_to_build(&Superweapon::plain("", tier), tiers()));
            let has_room = arsenal.allows(weapons.len() + 1) && weapons.len() < MOST_SUPERWEAPONS;
            if ui.add_enabled(has_room, Button::new(format!("+ {}, {price}", tier.name()))).clicked() {
                let name = unused_name("Project", &weapons.iter().map(|it| Id::new(&it.name)).collect::<Vec<_>>());
                let abilities = ABILITIES[..2].iter().map(ToString::to_string).collect();
                weapons.push(Superweapon { abilities, ..Superweapon::plain(name, tier) });
            }
        }
    });
}

/// Whether it is to be kept.
fn card(ui: &mut Ui, weapon: &mut Superweapon, price: f64) -> bool {
    let heading = ui.horizontal(|ui| {
        ui.add(
            TextEdit::singleline(&mut weapon.name)
                .font(bold(13.0))
                .char_limit(LONGEST_NAME)
                .desired_width(150.0)
                .margin(4),
        );
        ComboBox::from_id_salt("tier").width(90.0).selected_text(weapon.tier.name()).show_ui(ui, |ui| {
            for tier in Tier::ALL {
                ui.selectable_value(&mut weapon.tier, tier, tier.name());
            }
        });
        let end = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let scrap = ui.button("Scrap").clicked();
            ui.label(strong(tidy(price).to_string(), 14.0).color(ACCENT));
            scrap
        });
        end.inner
    });
    ui.style_mut().override_text_style = Some(TextStyle::Small);
    (ui.spacing_mut().button_padding, ui.spacing_mut().interact_size.y) = (vec2(5.0, 2.0), 19.0);
    ui.horizontal_wrapped(|ui| {
        words(ui, &mut weapon.abilities, false);
        words(ui, &mut weapon.deficiencies, true);
    });
    ui.horizontal(|ui| {
        let can_jump = weapon.tier.jump_drive().is_some();
        offer(ui, "+ Ability", &ABILITIES, &mut weapon.abilities);
        offer(ui, "+ Jump drive", if can_jump { &[JUMP_ABILITY] } else { &[] }, &mut weapon.abilities);
        offer(ui, "+ Deficiency", &DEFICIENCIES, &mut weapon.deficiencies);
    });
    !heading.inner
}

fn words(ui: &mut Ui, words: &mut Vec<String>, are_faults: bool) {
    let mut shown = 0;
    words.retain_mut(|word| {
        shown += 1;
        let entry = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            let field = TextEdit::singleline(word).char_limit(LONGEST_NAME).desired_width(96.0);
            ui.add(field.text_color_opt(are_faults.then_some(DANGER)));
            !ui.button("×").clicked()
        };
        shown > MOST_ABILITIES + 1 || ui.allocate_ui(vec2(122.0, 19.0), entry).inner
    });
}

/// A button that adds the first of some words that a list lacks.
fn offer(ui: &mut Ui, name: &str, stock: &[&str], list: &mut Vec<String>) {
    let fresh = stock.iter().find(|word| !list.iter().any(|had| had.eq_ignore_ascii_case(word)));
    let fresh = fresh.filter(|_| list.len() < MOST_ABILITIES);
    if ui.add_enabled(fresh.is_some(), Button::new(name)).clicked() {
        list.extend(fresh.map(ToString::to_string));
    }
}

fn posts(ui: &mut Ui, posts: &mut Vec<Star>, nation: &Nation) {
    let is_barred = nation.bar_to_post(Star::TYCHE).is_some();
    let price = format!("{} each", FUELLING_POST_COST * nation.starting_factor());
    spread(ui, caption("Fuelling posts"), muted(if is_barred { "They need outsystem rank 1" } else { &price }));
    ui.horizontal_wrapped(|ui| {
        let mut shown = 0..Star::COUNT;
        posts.retain(|star| shown.next().is_none() || !ui.button(RichText::new(format!("{star}  ×"))).clicked());
        ui.add_enabled_ui(!is_barred, |ui| {
            ComboBox::from_id_salt("post").height(320.0).selected_text("Add one at…").show_ui(ui, |ui| {
                let free = Star::all().filter(|star| !posts.contains(star) && nation.bar_to_post(*star).is_none());
                let picked = free.filter(|star| ui.selectable_label(false, star.name()).clicked()).min();
                posts.extend(picked);
            });
        });
    });
}
