//! The replay timeline, which takes the place of the orders.

use super::Desk;
use super::input::shortcuts::Command;
use super::theme::{ACCENT, GOOD, LINE, MUTED, PANEL, TEXT, bold};
use super::widgets::{primary, secondary, side_color, strong};
use crate::hud::widgets::warning;
use crate::play::{Play, Review};
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use farside_engine::game::{Event, Order, Step, Table};

/// The fewest points between the numbers of two rounds.
const ROUND_ROOM: f32 = 26.0;

/// What became of the last request for a branch.
pub type Branching = Result<String, String>;

pub fn toggle(desk: &mut Desk) {
    if desk.play.review.is_some() { desk.play.stop_reviewing() } else { go_to(usize::MAX, desk) }
}

pub fn go_to(steps: usize, desk: &mut Desk) {
    if desk.view.referee.is_some() {
        super::referee::toggle(desk);
    }
    desk.play.review_at(steps);
    desk.view.branching = None;
    desk.forget_units();
}

pub fn step_back(desk: &mut Desk) {
    desk.play.review.into_iter().for_each(|review| go_to(review.steps - 1, desk));
}

pub fn show(ui: &mut Ui, review: Review, desk: &mut Desk) {
    let (history, table) = (desk.play.session.history(), desk.play.session.game().table());
    let last = history.len();
    ui.horizontal(|ui| {
        ui.label(strong(format!("Replay, {} of {}:", review.steps - 1, last - 1), 14.0).color(ACCENT))
            .on_hover_text("Click or drag along the line. A notch under it is a model lost.");
        ui.add(egui::Label::new(told(&history[review.steps - 1], table)).truncate());
    });
    if let Some(steps) = track(ui, review.steps, &desk.play).filter(|steps| *steps != review.steps) {
        go_to(steps, desk);
    }
    ui.horizontal(|ui| {
        let mut button = |name: &str, possible: bool, hint: String| {
            ui.add_enabled(possible, secondary(name).min_size(vec2(54.0, 32.0))).on_hover_text(hint).clicked()
        };
        let more = review.steps < last;
        if button("Start", review.steps > 1, "Go to the start of the game".into()) {
            go_to(1, desk);
        }
        if button("Back", review.steps > 1, Command::StepBack.hint("One order back")) {
            step_back(desk);
        }
        if button(if review.running { "Pause" } else { "Watch" }, last > 1, "Play the orders one after another".into())
        {
            if !more && !review.running {
                go_to(1, desk);
            }
            desk.play.review.iter_mut().for_each(|now| now.running = !review.running);
        }
        if button("Next", more, Command::StepOn.hint("One order on")) {
            desk.play.review_next();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let hint = Command::Replay.hint("Back to the game as it stands");
            if ui.add(secondary("Close")).on_hover_text(hint).clicked() {
                desk.play.stop_reviewing();
            }
            let hint = "Start a branch here, with new dice. The game as it stands is first saved in a file of its own.";
            let button = ui.add_enabled(more, primary("Play on from here")).on_hover_text(hint);
            if button.on_disabled_hover_text("Go back first: this is the game as it stands.").clicked() {
                branch(desk);
            }
        });
    });
    if review.running {
        desk.pacing.keep_drawing();
    }
}

fn branch(desk: &mut Desk) {
    desk.view.branching = Some(match desk.play.branch(&desk.folder) {
        Ok((branch, kept)) => {
            desk.lay(branch);
            Ok(kept.file_stem().unwrap_or_default().to_string_lossy().into())
        }
        Err(problem) => Err(problem.to_string()),
    });
}

/// Until the player gives the branch its first order.
pub fn report(ui: &mut Ui, desk: &mut Desk) {
    let session = &desk.play.session;
    let mut orders = session.history().iter().rev().map_while(|step| step.order.as_ref());
    let begun = orders.any(|(author, _)| *author == farside_engine::game::Author::Human);
    desk.view.branching.take_if(|result| desk.play.review.is_none() && (begun || result.is_err()));
    let text = match &desk.view.branching {
        Some(Ok(name)) => RichText::new(format!("A new branch. The original is saved as “{name}”.")).color(GOOD),
        Some(Err(problem)) => warning(format!("No branch was made. {problem}")),
        None => return,
    };
    ui.label(text.small());
}

fn told(step: &Step, table: &Table) -> RichText {
    let text = match (&step.order, step.records.first().map(|record| &record.event)) {
        (Some((_, Order::Act(action))), _) => {
            let verb = if step.records.iter().any(|record| record.round == 0) {
                "deploys".into()
            } else {
                action.verb.to_string()
            };
            let text = format!("{} · {verb}", table.name(action.unit));
            return strong(text, 14.0).color(side_color(table.side(action.unit)));
        }
        (Some((_, Order::Decline)), _) => "a pass",
        (Some((_, Order::Rule(_))), _) => "a referee's ruling",
        (None, Some(Event::Rewound { .. })) => "a rewind",
        (None, Some(Event::Branched { .. })) => "a new branch",
        (None, _) => "the start of the game",
    };
    strong(text, 14.0)
}

/// A mark for each round, and a notch for each loss. Gives back the step that is pressed on.
fn track(ui: &mut Ui, shown: usize, play: &Play) -> Option<usize> {
    let (history, table) = (play.session.history(), play.session.game().table());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 34.0), Sense::CLICK | Sense::DRAG);
    let (span, level, gaps) = (rect.x_range().shrink(8.0), rect.bottom() - 11.0, (history.len() - 1).max(1) as f32);
    let place = |steps: usize| pos2(egui::lerp(span, (steps - 1) as f32 / gaps), level);
    let (painter, mut numbered) = (ui.painter(), f32::MIN);
    let bar = Rect::from_x_y_ranges(span, level - 2.5..=level + 2.5);
    painter.rect_filled(bar, 2.5, LINE);
    painter.rect_filled(bar.with_max_x(place(shown).x), 2.5, ACCENT);
    for (at, record) in
        (1..).zip(history).flat_map(|(steps, step)| step.records.iter().map(move |record| (place(steps), record)))
    {
        match record.event {
            Event::RoundBegan { round } if at.x - numbered >= ROUND_ROOM => {
                painter.vline(at.x, level - 9.0..=level - 3.0, Stroke::new(1.0, MUTED));
                painter.text(at - vec2(0.0, 10.0), Align2::CENTER_BOTTOM, format!("R{round}"), bold(10.5), MUTED);
                numbered = at.x;
            }
            Event::Destroyed { unit, .. } => {
                painter.vline(at.x, level + 4.0..=level + 10.0, Stroke::new(2.0, side_color(table.side(unit))));
            }
            _ => {}
        }
    }
    painter.circle(place(shown), 7.0, TEXT, Stroke::new(2.0, PANEL));
    let pressed = response.interact_pointer_pos()?;
    Some(1 + (egui::remap_clamp(pressed.x, span, 0.0..=gaps).round() as usize).min(history.len() - 1))
}
