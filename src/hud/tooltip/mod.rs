//! What a click would do, beside the pointer: a path and its risks, or each modifier and the odds.

mod attack;

use super::Desk;
use super::theme::{self, ACCENT, GOOD};
use super::widgets::{self, muted, prose, sentence, strong};
use crate::bars;
use crate::hud::widgets::warning;
use crate::play::Proposal;
use crate::table::{Lens, on_ground};
use bevy_egui::egui::{self, Align2, Ui, vec2};
use farside_engine::game::{Action, Aim};
use farside_engine::game::{Gait, Game, Travel, Verb};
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
    let free = screen.with_min_x(super::guide::reach(ctx, desk));
    let room = |side: f32| free.x_range().contains(pointer.x + side * (WIDTH + 70.0));
    let side =
        if (origin.is_some_and(|origin| origin.x > pointer.x + 20.0) && room(-1.0)) || !room(1.0) { -1.0 } else { 1.0 };
    let pivot = if side < 0.0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let area = egui::Area::new("proposal".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    let clear_of_bars = screen.with_min_y(super::score::depth(ctx)).with_max_y(screen.bottom() - 6.0);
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
        attack::heading(ui, table, proposal, volley);
        // Odds would only mislead, for an order that cannot be given on any target.
        if let Err(refusal) = game.may(proposal.action.unit, proposal.action.verb) {
            ui.label(warning(sentence(&refusal.explain(table))));
            return;
        }
        attack::shots(ui, table, proposal, volley);
    }
    if preview.travel.is_none() && preview.volley.is_none() {
        let Action { verb, aim, .. } = &proposal.action;
        let title =
            if let Aim::Friend(friend) = aim { format!("{verb}: {}", table.name(*friend)) } else { verb.to_string() };
        ui.label(strong(title, 14.0));
    }
    if let Some(refusal) = preview.refusal {
        ui.label(warning(sentence(&refusal.explain(table))));
    }
    if let Some(refusal) = proposal.shortfall {
        ui.label(
            prose(format!("Stops short of the pointer. {}.", sentence(&refusal.explain(table)))).small().color(ACCENT),
        );
    }
    widgets::risks(ui, &preview.risks);
    proposal.riposte.iter().for_each(|riposte| attack::riposte(ui, table, riposte));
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
