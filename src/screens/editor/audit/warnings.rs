//! The audit's warnings: a list, and a numbered pin for each on the table.

use super::{Auditor, Subject};
use crate::chore::Chore;
use crate::hud::theme::{ACCENT, GOOD, PANEL, RAISED, TEXT, bold};
use crate::hud::widgets::{muted, prose, strong};
use crate::hud::{Desk, sketch::Canvas};
use crate::table::on_ground;
use bevy_egui::egui::{self, Align2, Shape, Stroke, Ui, vec2};
use farside_engine::audit::{Audit, Pace, Trouble, Warning};
use farside_engine::files::Trial;
use farside_engine::geometry::Circle;
use std::sync::Arc;

#[derive(Default)]
pub struct Warnings {
    pub found: Vec<Warning>,
    /// The board that was last sent off.
    asked: Option<Arc<Trial>>,
    job: Option<Chore<Vec<Warning>>>,
    picked: Option<Warning>,
}

impl Warnings {
    /// It gives way to a drag, whose overlay needs the processor.
    pub fn follow(&mut self, trial: &Arc<Trial>, busy: bool) {
        Chore::collect(&mut self.job).into_iter().for_each(|found| self.found = found);
        if busy && self.job.take().is_some() {
            self.asked = None;
        } else if !busy && !self.asked.replace(trial.clone()).is_some_and(|asked| Arc::ptr_eq(&asked, trial)) {
            let trial = trial.clone();
            self.job =
                Some(Chore::start(move |work| Audit::of(&trial.game).abandoned_by(work.stop.clone()).warnings()));
        }
    }
}

pub fn list(ui: &mut Ui, auditor: &mut Auditor, desk: &mut Desk) {
    let Warnings { found, job, picked, .. } = &auditor.warnings;
    if found.is_empty() && job.is_some() {
        ui.label(muted("Looking the board over…"));
    } else if found.is_empty() {
        ui.label(strong("✔ Nothing unfair was found", 13.0).color(GOOD));
        ui.label(muted(
            "It looks for head starts, objectives out of reach, stranded units, zones in plain sight and uneven risk.",
        ));
    }
    let entries = found.iter().enumerate().filter(|(index, warning)| {
        let edge = Stroke::new(1.0, if picked.as_ref() == Some(warning) { ACCENT } else { RAISED });
        let card = egui::Frame::new().fill(RAISED).stroke(edge).corner_radius(5).inner_margin(7).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(strong(format!("{}. {}", index + 1, warning.trouble.title()), 13.0).color(ACCENT));
            ui.label(prose(&warning.text).size(12.0));
        });
        let card = ui.interact(card.response.rect, ui.id().with(("warning", index)), egui::Sense::CLICK);
        card.on_hover_cursor(egui::CursorIcon::PointingHand)
            .on_hover_text(prose(format!("Show me. It is at {}", warning.at)))
            .clicked()
    });
    if let Some(warning) = entries.last().map(|(_, warning)| warning.clone()) {
        go_to(warning, auditor, desk);
    }
}

/// With the overlay that explains it.
fn go_to(warning: Warning, auditor: &mut Auditor, desk: &mut Desk) {
    auditor.subject = Some(match warning.trouble {
        Trouble::Unreachable | Trouble::Stranded | Trouble::HeadStart => Subject::Reach,
        Trouble::PlainSight => Subject::Exposure,
        Trouble::UnevenRisk => Subject::Risk,
    });
    (auditor.side, auditor.pace, auditor.eye.gaze) = (warning.against.unwrap_or_default(), Pace::Jumping, None);
    (auditor.class, auditor.rule) = (warning.class, warning.rule);
    desk.rig.close_in(on_ground(warning.at, &auditor.audit.stage().board));
    auditor.warnings.picked = Some(warning);
}

pub fn draw(canvas: &Canvas, auditor: &Auditor) {
    let table = auditor.trial.game.table();
    for (index, warning) in auditor.warnings.found.iter().enumerate() {
        if auditor.warnings.picked.as_ref() == Some(warning) {
            canvas.ring(Circle::new(warning.at, 2.2), table, ACCENT);
            warning
                .lane
                .iter()
                .for_each(|lane| canvas.line(lane.ends.map(|end| on_ground(end, table.board())), 2.5, ACCENT));
        }
        let Some(foot) = canvas.point(on_ground(warning.at, table.board())) else { continue };
        let earlier =
            auditor.warnings.found[..index].iter().filter(|other| other.at.distance(warning.at).0 < 2.0).count();
        let head = foot + vec2(26.0 * earlier as f32, -36.0);
        canvas.painter.line_segment([foot, head], (3.5, PANEL));
        canvas.painter.line_segment([foot, head], (1.5, TEXT));
        let corners = [vec2(0.0, -15.0), vec2(14.0, 9.0), vec2(-14.0, 9.0)].map(|out| head + out);
        canvas.painter.add(Shape::convex_polygon(corners.to_vec(), ACCENT, Stroke::new(1.5, PANEL)));
        canvas.painter.text(head + vec2(0.0, 1.0), Align2::CENTER_CENTER, index + 1, bold(11.5), PANEL);
    }
}
