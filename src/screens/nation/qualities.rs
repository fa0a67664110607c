//! Advantages and disadvantages.

use super::Topic;
use crate::hud::theme::{ACCENT, DANGER};
use crate::hud::widgets::{caption, checkbox, muted};
use crate::play::draw_seed;
use crate::screens::destiny::spread;
use bevy_egui::egui::{Button, Ui, vec2};
use farside_campaign::nation::{Advantage, Category, Charter, Disadvantage, MOST_CHOSEN_DISADVANTAGES, Nation};
use farside_engine::environment::listed;
use std::fmt::Display;

pub fn show(ui: &mut Ui, charter: &mut Charter, nation: &Nation, topic: &mut Topic) {
    let (taken, paid) = (charter.advantages.len(), nation.rank(Category::Advantages) as usize);
    let count = muted(format!("{taken} taken, {paid} paid for"));
    spread(ui, caption("Advantages"), if taken > paid { count.color(DANGER) } else { count });
    let is_open = |it: &Advantage| nation.bar_to_advantage(it).is_none();
    let pointed = toggles(ui, Advantage::all(), &mut charter.advantages, is_open);
    *topic = pointed.map_or(topic.clone(), Topic::Advantage);

    ui.add_space(8.0);
    let heading =
        spread(ui, caption("Disadvantages"), muted(format!("Points returned: {}", nation.disadvantage_rank())));
    topic.follow(&heading, Topic::Draw);
    let has_room = !charter.hellhole && charter.disadvantages.len() < MOST_CHOSEN_DISADVANTAGES;
    let is_open = |it: &Disadvantage| has_room && nation.bar_to_disadvantage(it).is_none();
    let pointed = toggles(ui, Disadvantage::all(), &mut charter.disadvantages, is_open);
    *topic = pointed.map_or(topic.clone(), Topic::Disadvantage);

    ui.add_space(2.0);
    let row = ui.horizontal(|ui| {
        if checkbox(ui, &mut charter.hellhole, "A hellhole: 4 points, and five are drawn").changed() {
            charter.disadvantages.clear();
        }
        if !nation.drawn().is_empty() && ui.button("Draw again").clicked() {
            charter.seed = draw_seed();
        }
    });
    topic.follow(&row.response, Topic::Draw);
    if !nation.drawn().is_empty() {
        let drawn = ui.label(muted(format!("Drawn: {}.", listed(nation.drawn(), "and"))).color(ACCENT));
        topic.follow(&drawn, Topic::Draw);
    }
}

/// Two columns of switches, with any others that a file has named. Gives back the one under the pointer.
fn toggles<T: Clone + Display + PartialEq>(
    ui: &mut Ui,
    mut all: Vec<T>,
    taken: &mut Vec<T>,
    is_open: impl Fn(&T) -> bool,
) -> Option<T> {
    let others: Vec<T> = taken.iter().filter(|it| !all.contains(it)).take(8).cloned().collect();
    all.extend(others);
    let (size, mut pointed) = (vec2((ui.available_width() - 6.0) / 2.0, 27.0), None);
    for pair in all.chunks(2) {
        ui.horizontal(|ui| {
            for it in pair {
                let on = taken.contains(it);
                let button = Button::new(format!("{}{it}", if on { "✔ " } else { "" })).selected(on).truncate();
                let shown = ui.add_enabled_ui(on || is_open(it), |ui| ui.add_sized(size, button)).inner;
                match (shown.clicked(), on) {
                    (true, true) => taken.retain(|other| other != it),
                    (true, false) => taken.push(it.clone()),
                    _ => {}
                }
                pointed = pointed.take().or(shown.contains_pointer().then(|| it.clone()));
            }
        });
    }
    pointed
}
