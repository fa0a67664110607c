//! The audit in the editor: an overlay that keeps up with the board, its warnings, a model's view, and the generator.

mod eye;
mod generator;
mod legend;
mod overlay;
mod page;
mod warnings;

pub use generator::Generator;
pub use {eye::handle as handle_eye, generator::show as generator_page, page::show as page};

use super::{Editor, Page, options};
use crate::app::{Frame, Screen};
use crate::hud::{Desk, sketch::Canvas};
use crate::table::Charted;
use bevy::prelude::*;
use bevy_egui::egui;
use farside_engine::audit::{Audit, Pace, Query};
use farside_engine::files::Trial;
use farside_engine::game::Side;
use farside_engine::geometry::Point;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, overlay::lay_on_the_table.in_set(Frame::Animate).run_if(in_state(Screen::Editor)))
        .add_systems(OnExit(Screen::Editor), |mut charted: ResMut<Charted>| charted.0 = None);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Sight,
    Exposure,
    Reach,
    Risk,
}

pub struct Auditor {
    /// The board that the lists of classes and rules are for.
    trial: Arc<Trial>,
    audit: Audit,
    subject: Option<Subject>,
    /// With none, the typical one.
    class: Option<usize>,
    side: Side,
    pace: Pace,
    /// With none, all together.
    rule: Option<usize>,
    eye: eye::Eye,
    overlay: overlay::Overlay,
    warnings: warnings::Warnings,
}

impl Auditor {
    pub fn new(trial: Arc<Trial>) -> Self {
        Self {
            audit: Audit::of(&trial.game),
            trial,
            subject: None,
            class: None,
            side: Side::First,
            pace: Pace::Jumping,
            rule: None,
            eye: default(),
            overlay: default(),
            warnings: default(),
        }
    }

    /// Whether the camera is at a model's eye, where nothing is edited.
    pub fn is_peering(&self) -> bool {
        self.eye.gaze.is_some()
    }

    pub fn warning_count(&self) -> usize {
        self.warnings.found.len()
    }

    fn class(&self) -> usize {
        self.class.filter(|class| *class < self.audit.classes().len()).unwrap_or(self.audit.yardstick())
    }

    /// It starts before the first side's zone, and stays on a table that shrinks.
    fn eye_at(&self) -> Point {
        let (stage, size) = (self.audit.stage(), self.audit.stage().board.size());
        let at = self.eye.at.unwrap_or(stage.zones[Side::First].centre(size).lerp(size * 0.5, 0.25));
        Point::new(at.x.clamp(0.0, size.x), at.y.clamp(0.0, size.y))
    }

    fn query(&self) -> Option<Query> {
        let (class, side, pace) = (self.class(), self.side, self.pace);
        // From the ground, a wash would hide what it is about.
        Some(match self.subject.filter(|_| !self.is_peering())? {
            Subject::Sight => Query::Sight { class, from: self.eye_at() },
            Subject::Exposure => Query::Exposure(side),
            Subject::Reach => Query::Advance { class, side, pace },
            Subject::Risk => {
                Query::Risk(self.rule.filter(|rule| self.audit.risky_rules().any(|(own, _)| own == *rule)))
            }
        })
    }
}

/// Over the table: fire lanes, the eye, the places of warnings, and the legend.
pub fn draw(ui: &egui::Ui, canvas: &Canvas, editor: &mut Editor) {
    if !editor.auditor.is_peering() {
        overlay::draw_lanes(canvas, &editor.auditor);
        if editor.page == Page::Audit {
            warnings::draw(canvas, &editor.auditor);
        }
        eye::drag(ui, canvas, &mut editor.auditor);
    }
    legend::show(ui.ctx(), canvas.painter.clip_rect(), editor);
}

/// Sends off whatever has changed to be worked out. What is slow waits until the player is no longer `busy` with a drag.
pub fn follow(editor: &mut Editor, busy: bool, desk: &Desk) {
    let Editor { auditor, bench, draft, .. } = editor;
    if !busy && !Arc::ptr_eq(&auditor.trial, &bench.trial) {
        (auditor.trial, auditor.audit) = (bench.trial.clone(), Audit::of(&bench.trial.game));
    }
    let query = auditor.query();
    auditor.overlay.follow(query, (draft, &bench.trial), busy, &options(desk));
    auditor.warnings.follow(&auditor.trial, busy);
}
