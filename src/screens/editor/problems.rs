//! The list of what stops the board from being played, and of what players should know.

use super::{Editor, Page};
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED};
use crate::hud::widgets::{caption, muted, prose, sentence, strong};
use bevy_egui::egui::{self, Ui};
use farside_engine::files::{Defect, Part};
use farside_engine::game::Concern;

const TALLEST: f32 = 190.0;

/// Those of one part together.
pub fn grouped(defects: &[Defect]) -> Vec<(Option<Part>, Vec<&Defect>)> {
    let mut groups: Vec<(Option<Part>, Vec<&Defect>)> = Vec::new();
    for defect in defects {
        match groups.iter_mut().find(|(part, _)| part.is_some() && *part == defect.part) {
            Some((_, group)) => group.push(defect),
            None => groups.push((defect.part, vec![defect])),
        }
    }
    groups
}

/// At the foot of a panel.
pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let trial = editor.bench.trial.clone();
    let (groups, notices) = (grouped(&trial.defects), &trial.game.table().stage.notices);
    let height = if groups.is_empty() && notices.is_empty() { 28.0 } else { TALLEST };
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
    egui::Panel::bottom("editor problems").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
        ui.label(match groups.len() {
            0 => strong("✔ Ready to play", 13.0).color(GOOD),
            1 => caption("1 problem").color(DANGER),
            count => caption(&format!("{count} problems")).color(DANGER),
        });
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, (part, group)) in groups.iter().enumerate() {
                let more = if group.len() > 1 { format!(", and {} more", group.len() - 1) } else { String::new() };
                let text =
                    prose(format!("{}. {}{more}", index + 1, sentence(&group[0].cause))).size(12.0).color(DANGER);
                let all: Vec<String> = group.iter().map(|defect| sentence(&defect.cause)).collect();
                let entry = ui.add(egui::Label::new(text).sense(egui::Sense::CLICK));
                if entry.on_hover_text(prose(all.join("\n") + "\nClick to go to it")).clicked() {
                    go_to(*part, &group[0].field, editor);
                }
            }
            for notice in notices {
                ui.label(muted(&notice.text).color(if notice.about == Concern::Other { MUTED } else { ACCENT }));
            }
        });
    });
}

fn go_to(part: Option<Part>, field: &str, editor: &mut Editor) {
    editor.turn_to(match (part, field) {
        (Some(Part::Scenery(_)), _) => Page::Scenery,
        (Some(Part::Unit(..)), _) | (None, "sides" | "") => Page::Forces,
        (Some(_), _) | (None, "objectives" | "areas") => Page::Places,
        (None, "world" | "climate" | "rules" | "without") => Page::World,
        (None, _) => Page::Table,
    });
    editor.draft.selection = part.into_iter().collect();
}
