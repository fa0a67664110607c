//! The categories, each with its ranks.

use super::Topic;
use crate::hud::theme::{ACCENT, LINE, MUTED, PANEL, RAISED, TEXT, bold};
use crate::hud::widgets::{caption, muted, strong};
use crate::screens::destiny::{spread, stepper};
use bevy_egui::egui::{Align, Align2, Layout, Sense, Stroke, StrokeKind, Ui, vec2};
use farside_campaign::nation::{Category, Charter, Nation, Standing};

/// Where there is no top rank, this is the last with a box.
const LAST_BOX: i32 = 7;
const BOX: f32 = 24.0;
const MOST_POINTS: u16 = 40;

pub fn show(ui: &mut Ui, charter: &mut Charter, nation: &Nation, topic: &mut Topic) {
    ui.spacing_mut().item_spacing.y = 6.0;
    spread(ui, caption("Category"), muted("Each box is a rank, with its cost. Click one, or count the points."));
    for category in Category::ALL {
        let row =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Center), |ui| {
                let points = &mut charter.points[category];
                *points = stepper(ui, *points, *points < MOST_POINTS);
                ui.add_space(6.0);
                *points = ranks(ui, category, nation).unwrap_or(*points);
                ui.with_layout(Layout::top_down(Align::Min), |ui| words(ui, category, nation));
            });
        topic.follow(&row.response, Topic::Category(category));
    }
}

fn words(ui: &mut Ui, category: Category, nation: &Nation) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 16.0);
    let (Standing { wasted, .. }, modifier) =
        (nation.standing(category), nation.charter().population.modifier(category));
    ui.horizontal(|ui| {
        ui.label(strong(category.name(), 13.5));
        if wasted > 0 {
            ui.label(strong(format!("{wasted} wasted"), 11.5).color(ACCENT));
        } else if modifier != 0 {
            ui.label(muted(format!("{modifier:+} by population")));
        }
    });
    ui.label(muted(nation.gives(category)));
}

/// Gives back the points that buy the rank that was clicked.
fn ranks(ui: &mut Ui, category: Category, nation: &Nation) -> Option<u16> {
    let (population, held) = (nation.charter().population, nation.rank(category));
    let (strip, _) = ui.allocate_exact_size(vec2((BOX + 2.0) * (LAST_BOX + 1) as f32, BOX), Sense::hover());
    let (modifier, mut bought) = (population.modifier(category), None);
    for (index, rank) in (modifier.min(0)..=category.top_rank().unwrap_or(LAST_BOX)).enumerate() {
        let price = (category.cost(rank)? - modifier).max(0) as u16;
        let rect = Align2::LEFT_TOP.anchor_size(strip.min + vec2((BOX + 2.0) * index as f32, 0.0), vec2(BOX, BOX));
        let response = ui.interact(rect, ui.id().with((category, rank)), Sense::click());
        let (fill, ink) = match rank.cmp(&held) {
            std::cmp::Ordering::Less => (ui.visuals().selection.bg_fill, TEXT),
            std::cmp::Ordering::Equal => (ACCENT, PANEL),
            std::cmp::Ordering::Greater => (RAISED, MUTED),
        };
        let edge = Stroke::new(
            1.0,
            if response.hovered() || response.has_focus() { TEXT } else { fill.lerp_to_gamma(LINE, 0.2) },
        );
        ui.painter().rect(rect, 4.0, fill, edge, StrokeKind::Inside);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, price, bold(12.0), ink);
        let hint = format!("Rank {rank}: {}", category.gives(rank, population.bonus(category)));
        bought = bought.or(response.on_hover_text(hint).clicked().then_some(price));
    }
    bought
}
