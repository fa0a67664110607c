//! What the pointer does on the table. One button is enough for all of it but panning, which the keys also do.

use super::picking;
use super::steering::{orbit_by_drag, zoom_by_scroll};
use crate::hud::Desk;
use crate::play::Pointer;
use crate::table::Lens;
use bevy::prelude::{Ray3d, Vec2};
use bevy_egui::egui::{PointerButton, Pos2, Rect, Response};
use farside_engine::board::Board;
use farside_engine::game::{Aim, UnitId};
use farside_engine::geometry::Point;

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    Orbit,
    Pan,
    /// The selected unit, to wherever it is let go.
    Carry,
    /// From a destination, towards what the unit should face.
    Face(Point),
    Measure,
    /// One model of a squadron that is being arranged, or what a referee has picked.
    Adjust,
}

impl Drag {
    /// What it points at once it has left the table.
    fn past_the_rim(self, ray: Ray3d, board: &Board) -> Option<Point> {
        let (at, size) = (picking::level(ray)?, board.size());
        match self {
            Self::Face(_) => Some(at),
            Self::Carry | Self::Measure => Some(Point::new(at.x.clamp(0.0, size.x), at.y.clamp(0.0, size.y))),
            Self::Orbit | Self::Pan | Self::Adjust => None,
        }
    }
}

pub fn handle(table: &Response, lens: Lens, tags: &[(UnitId, Rect)], desk: &mut Desk) {
    let (modifiers, press) = table.ctx.input(|input| (input.modifiers, input.pointer.press_origin()));
    let pick = |at: Pos2, desk: &Desk| {
        let (ray, shown) = (lens.ray(Vec2::new(at.x, at.y)), desk.play.shown.table());
        let tagged =
            || tags.iter().find(|(unit, rect)| rect.contains(at) && unit.0 < shown.pieces.len()).map(|(unit, _)| *unit);
        let ground = picking::ground(ray, shown.board()).or_else(|| desk.view.drag?.past_the_rim(ray, shown.board()));
        let exact = desk.intent.wants_ground() || desk.view.referee.is_some() || desk.view.ruler.is_some();
        let near = || picking::unit_near(ground.filter(|_| !exact)?, shown);
        let unit = picking::unit(ray, shown).or_else(tagged).or_else(near).filter(|_| !modifiers.command);
        Pointer { ground, unit, anchor: None }
    };
    // A dialog may have opened in the middle of a drag, and taken its end.
    desk.view.drag.take_if(|_| !table.dragged() && !table.drag_stopped());
    if let Some(press) = press.filter(|_| table.drag_started()) {
        desk.view.drag = Some(match () {
            _ if modifiers.shift || table.dragged_by(PointerButton::Middle) => Drag::Pan,
            _ if table.dragged_by(PointerButton::Secondary) => Drag::Orbit,
            _ => begin_drag(pick(press, desk), desk),
        });
    }
    let here = table.interact_pointer_pos().or(table.hover_pos()).map(|at| pick(at, desk)).unwrap_or_default();
    let moved = Vec2::new(table.drag_delta().x, table.drag_delta().y);
    desk.intent.pointer = match (desk.view.drag, &mut desk.view.ruler) {
        (Some(Drag::Orbit), _) => {
            orbit_by_drag(table, desk);
            Pointer::default()
        }
        (Some(Drag::Pan), _) => {
            desk.rig.pan(-moved / table.rect.height());
            Pointer::default()
        }
        (Some(Drag::Measure), Some(ruler)) => {
            ruler.stretch(here);
            Pointer::default()
        }
        (_, Some(_)) => Pointer::default(),
        (Some(Drag::Face(anchor)), _) => Pointer { anchor: Some(anchor), unit: None, ..here },
        (Some(Drag::Carry | Drag::Adjust), _) => Pointer { unit: None, ..here },
        _ => Pointer { unit: here.unit.or(desk.view.named), ..here },
    };
    if let Some(referee) = &mut desk.view.referee {
        referee.pointer = desk.intent.pointer;
    }
    desk.intent.update(&desk.play);

    let finished = table.drag_stopped().then(|| desk.view.drag.take()).flatten();
    if matches!(finished, Some(Drag::Carry | Drag::Face(_))) {
        desk.intent.commit(&mut desk.play);
    } else if finished == Some(Drag::Adjust) {
        put_down(here, desk);
    } else if table.secondary_clicked() {
        super::keys::cancel(desk);
    } else if table.clicked() && desk.view.ruler.is_none() {
        click(here, desk);
    }
    if table.hovered() {
        zoom_by_scroll(table, here.ground, desk);
    }
}

fn begin_drag(pressed: Pointer, desk: &mut Desk) -> Drag {
    if let Some(ruler) = &mut desk.view.ruler {
        ruler.begin(pressed);
        return Drag::Measure;
    }
    if desk.view.referee.is_some() || desk.intent.arrangement.is_some() {
        return if pick_up(pressed, desk) { Drag::Adjust } else { Drag::Orbit };
    }
    if let (Some(unit), Some(decision)) = (pressed.unit, desk.play.asking()) {
        if desk.intent.selected != Some(unit) && desk.play.shown.table().side(unit) == decision.side {
            desk.intent.pick(unit, &desk.play);
        }
        return if desk.intent.selected == Some(unit) && desk.intent.placing() { Drag::Carry } else { Drag::Orbit };
    }
    desk.intent.pointer = pressed;
    desk.intent.update(&desk.play);
    let legal = desk
        .intent
        .proposal
        .as_ref()
        .is_some_and(|proposal| proposal.preview.travel.is_some() && proposal.shortfall.is_none());
    pressed.ground.filter(|_| legal).map_or(Drag::Orbit, Drag::Face)
}

/// For a referee, or in an arrangement. False if there is nothing there.
fn pick_up(at: Pointer, desk: &mut Desk) -> bool {
    match (&mut desk.view.referee, &mut desk.intent.arrangement) {
        (Some(referee), _) => referee.pick(at, desk.play.shown.table()),
        (None, Some(arrangement)) => at.ground.is_some_and(|ground| arrangement.grip(ground)),
        (None, None) => false,
    }
}

fn put_down(at: Pointer, desk: &mut Desk) {
    let intent = &mut *desk.intent;
    match (&mut desk.view.referee, &mut intent.arrangement, &intent.proposal) {
        (Some(referee), ..) => referee.put(at, &mut desk.play),
        (None, Some(arrangement), Some(proposal)) => {
            (arrangement.action, arrangement.held) = (proposal.action.clone(), None)
        }
        _ => {}
    }
}

fn click(here: Pointer, desk: &mut Desk) {
    if desk.view.referee.is_some() || desk.intent.arrangement.is_some() {
        let holding = desk.intent.arrangement.as_ref().is_some_and(|arrangement| arrangement.held.is_some());
        if holding || !pick_up(here, desk) {
            put_down(here, desk);
        }
        return;
    }
    let on_ground = desk
        .intent
        .proposal
        .as_ref()
        .is_some_and(|proposal| matches!(proposal.action.aim, Aim::Place { .. } | Aim::Spot(_)));
    match here.unit {
        _ if on_ground && desk.intent.wants_ground() => desk.intent.commit(&mut desk.play),
        Some(unit) => click_unit(unit, desk),
        None => desk.view.inspected = None,
    }
}

/// A click on a unit's name in a panel, which the pointer may have reached only in this frame.
pub fn click_name(unit: UnitId, desk: &mut Desk) {
    desk.intent.pointer = Pointer { unit: Some(unit), ..Pointer::default() };
    desk.intent.update(&desk.play);
    click_unit(unit, desk);
}

/// Gives the order that is proposed on it, and otherwise selects it or shows its card.
fn click_unit(unit: UnitId, desk: &mut Desk) {
    if let Some(referee) = &mut desk.view.referee {
        return referee.pick_unit(unit, None, desk.play.shown.table());
    }
    let aimed_at = desk.intent.proposal.as_ref().is_some_and(|proposal| match &proposal.action.aim {
        Aim::Target(attack) => attack.target == unit,
        Aim::Friend(friend) => *friend == unit,
        _ => proposal.contact == Some(unit),
    });
    match desk.play.asking() {
        Some(_) if aimed_at => desk.intent.commit(&mut desk.play),
        Some(decision) if desk.play.shown.table().side(unit) == decision.side => desk.intent.pick(unit, &desk.play),
        _ => desk.view.inspected = Some(unit),
    }
}
