//! The plots of wins, causes and weapons. Each has a row for each thing, named on its left and figured on its right.

use crate::hud::theme::{ACCENT, GOOD, LINE, MUTED, TEXT};
use crate::hud::widgets::{self, muted, player_name, side_color, strong};
use bevy_egui::egui::{self, Align2, Color32, RichText, Stroke, Ui};
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotPoint, PlotUi, Points, Polygon, Text, VLine};
use farside_ai::lab::{Arm, Estimate, FAIR_UP_TO, Measure, Outcome, Question, Study};
use farside_engine::game::{Side, possessive};

const AXIS: f32 = 26.0;
const MOST_ROWS: usize = 14;
/// On each side of a drawn game.
const MOST_BARS: i32 = 12;

/// It stands still: nothing is gained by dragging or zooming these.
pub fn still<'a>(name: &str) -> Plot<'a> {
    let plot = Plot::new(name).allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    plot.allow_axis_zoom_drag(false).show_crosshair(false).show_x(false).show_y(false).grid_color(LINE)
}

/// Row `n` is at a height of `-n`.
fn rows<'a>(
    ui: &mut Ui,
    name: &str,
    labels: Vec<String>,
    (most, unit): (f64, &'a str),
    tallest: f32,
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) {
    let count = labels.len();
    let plot =
        still(name).height((count as f32 * tallest + AXIS).min(ui.available_height() - 4.0)).show_grid([true, false]);
    let marks = move |_| (0..count).map(|row| GridMark { value: -(row as f64), step_size: 1000.0 }).collect();
    let plot = plot
        .y_grid_spacer(marks)
        .y_axis_formatter(move |mark, _| labels.get(-mark.value as usize).cloned().unwrap_or_default());
    plot.x_axis_formatter(move |mark, _| format!("{}{unit}", farside_engine::figure::tidy(mark.value))).show(
        ui,
        move |plot| {
            plot.set_plot_bounds_x(-0.015 * most..=most);
            plot.set_plot_bounds_y(0.4 - count as f64..=0.6);
            draw(plot);
        },
    );
}

fn figure(plot: &mut PlotUi, at: [f64; 2], anchor: Align2, text: String) {
    plot.text(
        Text::new("", PlotPoint::from(at), RichText::new(format!("  {text}  ")).size(12.0)).color(TEXT).anchor(anchor),
    );
}

fn intervals(ui: &mut Ui, shares: &[Share]) {
    let labels = shares.iter().map(|(label, ..)| label.clone()).collect();
    rows(ui, "shares", labels, (103.0, "%"), 44.0, move |plot| {
        let (fair, [top, foot]) = ([100.0 - 100.0 * FAIR_UP_TO, 100.0 * FAIR_UP_TO], [1.0, -(shares.len() as f64)]);
        let band = vec![[fair[0], top], [fair[1], top], [fair[1], foot], [fair[0], foot]];
        plot.polygon(
            Polygon::new("", band).fill_color(GOOD.gamma_multiply(0.1)).stroke(Stroke::NONE).allow_hover(false),
        );
        plot.vline(VLine::new("", 50.0).color(MUTED).allow_hover(false));
        for (row, (_, share, measure)) in shares.iter().enumerate() {
            let ink = match *measure {
                Measure::SeatShare(side) => side_color(side),
                Measure::PlayerShare(_) => ACCENT,
                _ => TEXT,
            };
            let [low, value, high] = [share.low, share.value, share.high].map(|share| [share * 100.0, -(row as f64)]);
            plot.line(Line::new("", vec![low, high]).stroke((4.0, ink.gamma_multiply(0.7))).allow_hover(false));
            plot.points(Points::new("", value).radius(6.0).color(ink).allow_hover(false));
            let (end, anchor) =
                if 1.0 - share.high >= share.low { (high, Align2::LEFT_CENTER) } else { (low, Align2::RIGHT_CENTER) };
            figure(plot, end, anchor, share.in_percent());
        }
    });
}

/// With its label, and what it is a share of.
type Share = (String, Estimate, Measure);

pub struct Wins {
    shares: Vec<Share>,
    /// The greatest lead of either side in any game, and how many leads share a bar.
    widest: i32,
    step: i32,
    /// For each arm, the games in each bar.
    margins: Vec<[f64; 2 * MOST_BARS as usize + 1]>,
}

impl Wins {
    pub fn of(study: &Study) -> Self {
        let lead = |outcome: &Outcome| i32::from(outcome.score[Side::First]) - i32::from(outcome.score[Side::Second]);
        let widest = study.arms.iter().flat_map(|arm| &arm.outcomes).map(|game| lead(game).abs()).fold(1, i32::max);
        let step = (widest + MOST_BARS - 1) / MOST_BARS;
        let margins = |arm: &Arm| {
            let mut counts = [0.0; _];
            for lead in arm.outcomes.iter().map(lead) {
                counts[(MOST_BARS + (lead + lead.signum() * (step - 1)) / step) as usize] += 1.0;
            }
            counts
        };
        let shares = if study.games() == 0 { Vec::new() } else { shares(study) };
        Self { shares, widest, step, margins: study.arms.iter().map(margins).collect() }
    }

    pub fn show(&self, ui: &mut Ui, study: &Study) {
        let whose = if study.arms.len() > 1 { possessive(&study.sides[Side::First]) } else { "Each side's".into() };
        ui.label(muted(format!(
            "{whose} share of the games, counting a draw as half. The line is the 95% interval, and the green band is fair."
        )));
        intervals(ui, &self.shares);
        if !matches!(study.question, Question::Worlds(_)) && ui.available_height() > 110.0 {
            ui.add_space(6.0);
            ui.columns(study.arms.len(), |columns| {
                columns.iter_mut().enumerate().for_each(|(arm, ui)| margins(ui, study, self, arm))
            });
        }
    }
}

fn shares(study: &Study) -> Vec<Share> {
    let first = Measure::SeatShare(Side::First);
    let share = |arm: &Arm, label: String, measure| (label, study.estimate(arm, measure), measure);
    match (&study.question, &study.arms[..]) {
        (Question::Worlds(_), _) => {
            study.ranked_arms().into_iter().map(|(arm, share)| (arm.label.clone(), share, first)).collect()
        }
        (_, [arm]) => {
            let both = |holds: bool| Side::BOTH.into_iter().filter(move |_| holds);
            let seats = both(true).map(|side| share(arm, study.sides[side].clone(), Measure::SeatShare(side)));
            let players = both(!study.rota.is_mirror())
                .map(|side| share(arm, player_name(study.rota.players[side]).into(), Measure::PlayerShare(side)));
            let ends = both(study.rota.swap_ends)
                .map(|side| share(arm, format!("{} end", possessive(&study.sides[side])), Measure::EndShare(side)));
            seats.chain(players).chain(ends).collect()
        }
        (_, arms) => arms.iter().map(|arm| share(arm, arm.label.clone(), first)).collect(),
    }
}

/// How close the games were.
fn margins(ui: &mut Ui, study: &Study, &Wins { widest, step, ref margins, .. }: &Wins, arm: usize) {
    let (counts, arm) = (margins[arm], &study.arms[arm]);
    let bars = (-MOST_BARS..).zip(counts).filter(|(_, games)| *games > 0.0).map(|(bar, games)| {
        let ink = [side_color(Side::Second), MUTED, side_color(Side::First)][(bar.signum() + 1) as usize];
        Bar::new(f64::from(bar * step), games).width(f64::from(step) * 0.85).fill(ink).stroke(Stroke::NONE)
    });
    let which = if study.arms.len() > 1 { format!(", {}", arm.label) } else { String::new() };
    ui.label(muted(format!(
        "Games by {} lead in {}{which}",
        possessive(&study.sides[Side::First]),
        study.ruleset.words().score
    )));
    let (chart, reach) = (BarChart::new("", bars.collect()).allow_hover(false), f64::from(widest + step));
    let plot = still(&arm.label)
        .height(ui.available_height() - 4.0)
        .include_x(-reach)
        .include_x(reach)
        .show_grid([false, true]);
    let marks = (-MOST_BARS..=MOST_BARS)
        .step_by(2)
        .map(|bar| GridMark { value: f64::from(bar * step), step_size: 4.0 * reach });
    plot.x_grid_spacer(move |_| marks.clone().filter(|mark| mark.value.abs() < reach).collect())
        .show(ui, |plot| plot.bar_chart(chart));
}

/// Each bar has its row, its thickness, its length, its ink and its words.
fn bars(
    ui: &mut Ui,
    name: &str,
    labels: Vec<String>,
    unit: &str,
    tallest: f32,
    bars: Vec<(f64, f64, f64, Color32, String)>,
) {
    let longest = bars.iter().map(|(_, _, length, ..)| *length).fold(0.1, f64::max);
    let room = f64::from(ui.available_width() - 130.0);
    rows(ui, name, labels, (longest * room / (room - 230.0).max(room / 3.0), unit), tallest, move |plot| {
        for (row, thickness, length, ink, words) in bars {
            let bar = Bar::new(-row, length).width(thickness).fill(ink).stroke(Stroke::NONE);
            plot.bar_chart(BarChart::new("", vec![bar]).horizontal().allow_hover(false));
            figure(plot, [length, -row], Align2::LEFT_CENTER, words);
        }
    });
}

pub fn side_name(ui: &mut Ui, study: &Study, side: Side) {
    widgets::emblem(ui, side);
    ui.add(egui::Label::new(strong(&study.sides[side], 13.0).color(side_color(side))).truncate());
}

pub fn causes(ui: &mut Ui, study: &Study, arm: &Arm) {
    let words = study.ruleset.words();
    ui.horizontal(|ui| {
        ui.label(muted(format!(
            "What each side loses in a game, in {}, counting wounds. The upper bar is",
            words.cost
        )));
        side_name(ui, study, Side::First);
        ui.label(muted("and the lower"));
        side_name(ui, study, Side::Second);
    });
    let mut causes = arm.tally.ranked_causes();
    causes.truncate(MOST_ROWS);
    let each = causes.iter().enumerate().flat_map(|(row, (_, tolls))| {
        Side::BOTH.map(|side| {
            let [value, damage, models] = [tolls[side].value(), tolls[side].damage as f64, tolls[side].models as f64]
                .map(|sum| study.a_game(sum));
            let text = format!("{value:.1} {}: {damage:.1} damage, {models:.1} models", words.cost_short);
            (row as f64 + [-0.2, 0.2][side as usize], 0.36, value, side_color(side), text)
        })
    });
    let labels = causes.iter().map(|(cause, _)| (*cause).into()).collect();
    bars(ui, "causes", labels, &format!(" {}", words.cost_short), 60.0, each.collect());
}

pub fn weapons(ui: &mut Ui, study: &Study, arm: &Arm) {
    let words = study.ruleset.words();
    ui.label(muted(format!(
        "The {} of the enemy that each weapon takes in a game, counting what it pushes to its death.",
        words.cost
    )));
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            ui.horizontal(|ui| side_name(ui, study, side));
            let mut weapons = arm.tally.ranked_weapons(side);
            weapons.truncate(MOST_ROWS);
            let each = weapons.iter().enumerate().map(|(row, (_, used))| {
                let (value, an_attack) =
                    (study.a_game(used.toll.value()), used.toll.value() / used.attacks.max(1) as f64);
                (row as f64, 0.7, value, side_color(side), format!("{value:.1}, or {an_attack:.1} an attack"))
            });
            let labels = weapons.iter().map(|(name, _)| (*name).into()).collect();
            bars(ui, &format!("{side:?}"), labels, "", 32.0, each.collect());
        }
    });
}
