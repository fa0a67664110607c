//! One unit's line in the list.

use super::{Bench, Builder};
use crate::hud::theme::{ACCENT, DANGER, LINE, MUTED, RAISED, TEXT, bold};
use bevy_egui::egui::{self, Align2, Color32, FontId, Sense, Stroke, Ui, vec2};
use farside_engine::lists::Design;

pub enum Detail {
    /// Words for a second line. The unit's kind stands beside its name.
    Below(Vec<(String, Color32)>),
    /// Words in place of its kind, on a single line.
    Beside(String),
}

pub fn show<C: Bench>(ui: &mut Ui, builder: &mut Builder<C>, index: usize, detail: Detail) {
    let (Some(design), Some(appraisal)) =
        (builder.draft.force.units.get(index), builder.review.muster.units.get(index))
    else {
        return;
    };
    let (height, beside, below) = match detail {
        Detail::Below(words) => (44.0, appraisal.recruits.first().map(|unit| unit.miniature.kind.clone()), words),
        Detail::Beside(words) => (26.0, Some(words), Vec::new()),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let (painter, inner) = (ui.painter_at(rect), rect.shrink2(vec2(9.0, 5.0)));
    let edge = match () {
        _ if index == builder.selected => ACCENT,
        _ if response.hovered() => MUTED,
        _ => LINE,
    };
    painter.rect(rect, 5.0, RAISED, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    let (sign, ink) = if appraisal.faults.is_empty() { ("", TEXT) } else { ("⚠ ", DANGER) };
    let cost = format!("{sign}{} {}", appraisal.cost, C::RULESET.words().cost_short);
    let cost = painter.text(inner.right_top(), Align2::RIGHT_TOP, cost, bold(12.5), ink);
    let room = painter.with_clip_rect(rect.with_max_x(cost.left() - 4.0));
    let name = room.text(inner.left_top(), Align2::LEFT_TOP, design.name(), bold(13.5), TEXT);
    if let Some(beside) = beside {
        room.text(
            name.right_bottom() + vec2(7.0, -1.0),
            Align2::LEFT_BOTTOM,
            beside,
            FontId::proportional(11.0),
            MUTED,
        );
    }
    let mut place = inner.left_bottom();
    for (text, ink) in below {
        place.x = painter.text(place, Align2::LEFT_BOTTOM, text, FontId::proportional(11.5), ink).right() + 10.0;
    }
    if index == builder.selected && builder.scrolled_to.replace(index) != Some(index) {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        builder.selected = index;
    }
}
