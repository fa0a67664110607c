//! What a click would do, beside the pointer: a path and its risks, or each modifier and the odds.

use super::Desk;
use super::theme::{self, ACCENT, DANGER, GOOD, MUTED, TEXT};
use super::widgets::{self, muted, prose, sentence, strong};
use crate::bars;
use crate::play::Proposal;
use crate::table::{Lens, on_ground};
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Sense, Ui, vec2};
use farside_engine::board::Cover;
use farside_engine::figure::percent;
use farside_engine::game::{Gait, Game, Odds, Risk, Severity, ShotLine, Stat, Travel, Verb, Volley};
use farside_engine::geometry::Bearing;

const WIDTH: f32 = 236.0;

pub fn show(ctx: &egui::Context, lens: Lens, desk: &Desk) {
    let (Some(proposal), Some(pointer)) = (&desk.intent.proposal, ctx.pointer_hover_pos()) else { return };
    let idle = desk.intent.arrangement.as_ref().is_some_and(|arrangement| arrangement.held.is_none());
    if matches!(proposal.action.verb, Verb::ReturnFire | Verb::React | Verb::Detonate)
        || idle
        || desk.intent.doubt.is_some()
        || desk.view.dialog.is_some()
    {
        return;
    }
    // On the far side of the pointer from the unit, so that it covers neither the path nor the line of sight.
    let (game, table) = (&desk.play.shown, desk.play.shown.table());
    let (unit, screen) = (proposal.action.unit, ctx.viewport_rect());
    let on_the_panel = desk.intent.pointer.ground.is_none() && pointer.y > screen.bottom() - bars::BOTTOM - 10.0;
    let present = table.piece(table.bearer(unit, table.leader(unit)).0).deployed;
    let origin = lens.project(on_ground(table.whereabouts(unit), table.board())).filter(|_| present);
    // For a target that is named on the order panel, it stands at the side of the window, clear of the shot.
    let pointer = if on_the_panel { egui::pos2(screen.right() - WIDTH - 74.0, screen.center().y) } else { pointer };
    let room = |side: f32| ctx.viewport_rect().x_range().contains(pointer.x + side * (WIDTH + 70.0));
    let side =
        if (origin.is_some_and(|origin| origin.x > pointer.x + 20.0) && room(-1.0)) || !room(1.0) { -1.0 } else { 1.0 };
    let pivot = if side < 0.0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let area = egui::Area::new("proposal".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    let clear_of_bars = screen.with_min_y(bars::top(table)).with_max_y(screen.bottom() - 6.0);
    area.pivot(pivot).fixed_pos(pointer + vec2(side * 46.0, -20.0)).constrain_to(clear_of_bars).show(ctx, |ui| {
        theme::panel().inner_margin(8).show(ui, |ui| contents(ui, game, proposal));
    });
}

fn contents(ui: &mut Ui, game: &Game, proposal: &Proposal) {
    let (table, preview) = (game.table(), &proposal.preview);
    ui.set_max_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 14.0;
    if let Some((travel, facing)) = &preview.travel {
        journey(ui, game, proposal, travel, *facing);
    }
    if let Some(volley) = &preview.volley {
        ui.set_width(WIDTH);
        attack(ui, game, proposal, volley);
    }
    if preview.travel.is_none() && preview.volley.is_none() {
        ui.label(strong(proposal.action.verb.to_string(), 14.0));
    }
    if let Some(refusal) = preview.refusal {
        ui.label(prose(format!("⚠ {}", sentence(&refusal.explain(table)))).color(DANGER));
    }
    if let Some(refusal) = proposal.shortfall {
        ui.label(
            prose(format!("Stops short of the pointer. {}.", sentence(&refusal.explain(table)))).small().color(ACCENT),
        );
    }
    let mut risks: Vec<&Risk> = preview.risks.iter().collect();
    risks.sort_by_key(|risk| std::cmp::Reverse(risk.severity));
    for risk in risks {
        ui.label(match risk.severity {
            Severity::Note => muted(&risk.text),
            Severity::Danger => prose(format!("⚠ {}", risk.text)).small().color(DANGER),
            Severity::Fatal => strong(format!("⚠ {}", risk.text), 13.0).color(DANGER),
        });
    }
}

fn journey(ui: &mut Ui, game: &Game, proposal: &Proposal, travel: &Travel, facing: Bearing) {
    let (unit, verb) = (proposal.action.unit, proposal.action.verb);
    let title = match (travel.gait, game.allowance(unit, verb)) {
        (Gait::Fly, Some(limit)) if verb != Verb::Land => {
            format!("Fly {} of {}", travel.length, widgets::length(limit.value))
        }
        (_, Some(limit)) => format!("{verb} {} of {}", travel.length, widgets::length(limit.value)),
        (_, None) => format!("{verb} {}", game.table().name(unit)),
    };
    ui.label(strong(title, 14.0));
    if let Some(post) = proposal.post {
        let look = game.table().board().scenery()[post.building].look;
        let text = format!("Into the {}, at {}", look.name(), widgets::post_in_words(post));
        ui.label(prose(text).small().color(GOOD));
        return;
    }
    ui.label(muted(format!("To {}, facing {facing}", travel.end())));
    if let Some(enemy) = proposal.contact {
        ui.label(prose(format!("In base contact with {}", game.table().name(enemy))).small().color(GOOD));
    }
}

fn attack(ui: &mut Ui, game: &Game, proposal: &Proposal, volley: &Volley) {
    let table = game.table();
    let words = table.stage.ruleset.words();
    let cover = words.cover[volley.sight.cover as usize];
    ui.label(strong(format!("{}: {}", proposal.action.verb, table.name(volley.target)), 14.0));
    let touching = proposal.action.verb == Verb::Smash && proposal.preview.refusal.is_none();
    ui.label(muted(match volley.spotter {
        Some(spotter) => format!("Spotted by {}", table.name(spotter)),
        None if touching => "Within reach".into(),
        // Each of a squadron's weapons has its own nearest model, and says what cover that gives.
        None if table.piece(proposal.action.unit).standing().count() > 1 && volley.sight.cover != Cover::Hidden => {
            format!("{} away", volley.distance)
        }
        None => format!("{} away, {cover}", volley.distance),
    }));
    let repeats_refusal =
        |shot: &&ShotLine| shot.dice.as_ref().err().is_some_and(|refusal| Some(*refusal) == proposal.preview.refusal);
    for shot in volley.shots.iter().filter(|shot| !repeats_refusal(shot)) {
        ui.horizontal(|ui| {
            let aside =
                if shot.target == volley.target { String::new() } else { format!(" at {}", table.name(shot.target)) };
            ui.label(strong(format!("{}{aside}", shot.weapon), 12.0).color(if shot.dice.is_ok() {
                TEXT
            } else {
                MUTED
            }));
            if let Ok((pool, defence)) = &shot.dice {
                let need = if defence.count() > 1 { format!("{} {defence}+", words.dice_do) } else { "no roll".into() };
                let dice = format!("{}, {need}", widgets::dice(pool.count()));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(prose(dice).size(12.0)));
            }
        });
        match &shot.dice {
            Ok((pool, defence)) => {
                let then =
                    shot.then.iter().map(|Stat { name, figure, suffix }| format!("{name}\u{a0}{figure}{suffix}"));
                then.reduce(|a, b| a + ", " + &b).into_iter().for_each(|then| drop(ui.label(prose(then).small())));
                let figures = [("dice", pool), (words.dice_do, defence)].into_iter();
                let figures = figures.chain(shot.then.iter().map(|stat| (stat.name, &stat.figure)));
                for (name, figure) in figures.filter(|(_, figure)| figure.terms.len() > 1) {
                    ui.label(muted(format!("{}: {}", sentence(name), figure.working())));
                }
            }
            Err(refusal) => drop(ui.label(muted(sentence(&refusal.explain(table))))),
        }
    }
    for odds in &volley.odds {
        if odds.target != volley.target {
            let friend = table.side(odds.target) == table.side(proposal.action.unit);
            let line = prose(format!("{}: {odds}", table.name(odds.target))).small();
            ui.label(line.color(if friend { DANGER } else { TEXT }));
            continue;
        }
        ui.separator();
        ui.label(strong(odds.to_string(), 13.0).color(ACCENT));
        histogram(ui, odds);
        if let Some(shove) = odds.shove {
            let result = match (shove.drag, shove.fatal) {
                (false, true) => "to shove it over the edge",
                (false, false) => "to shove it back",
                (true, true) => "to drag it over the edge",
                (true, false) => "to drag it nearer",
            };
            ui.label(strong(format!("{} {result}", percent(shove.chance)), 12.5).color(GOOD));
        }
    }
}

/// The chance of each amount of damage.
fn histogram(ui: &mut Ui, odds: &Odds) {
    let shown = odds.damage.iter().rposition(|chance| *chance >= 0.002).map_or(1, |last| last + 1);
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 54.0), Sense::hover());
    let (pitch, tallest) = ((WIDTH / shown as f32).min(34.0), odds.damage.iter().copied().fold(1e-9, f64::max));
    let (floor, font) = (rect.bottom() - 13.0, egui::FontId::proportional(10.0));
    for (points, chance) in odds.damage.iter().enumerate().take(shown) {
        let (middle, top) =
            (rect.left() + pitch * (points as f32 + 0.5), floor - 1.0 - (chance / tallest) as f32 * 27.0);
        let bar = Rect::from_x_y_ranges(middle - pitch * 0.4..=middle + pitch * 0.4, top..=floor);
        ui.painter().rect_filled(bar, 1.5, if points == 0 { MUTED } else { ACCENT });
        if pitch > 13.0 || points % 2 == 0 {
            ui.painter().text(egui::pos2(middle, floor + 1.0), Align2::CENTER_TOP, points, font.clone(), MUTED);
        }
        if *chance >= 0.005 && (pitch > 24.0 || *chance == tallest) {
            ui.painter().text(egui::pos2(middle, top), Align2::CENTER_BOTTOM, percent(*chance), font.clone(), TEXT);
        }
    }
}
