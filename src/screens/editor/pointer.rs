//! What the pointer does on the table.

use super::handles::{self, Grip};
use super::pages::Stroke;
use super::picking::{at_height, lies_flat};
use super::{Editor, Held, Page};
use crate::hud::sketch::Canvas;
use crate::hud::{Desk, orbit_by_drag, picking, zoom_by_scroll};
use crate::table::world;
use bevy::prelude::{Ray3d, Vec2};
use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Rect, Response};
use farside_engine::editing::{Cell, Item, Snap};
use farside_engine::files::Part;
use farside_engine::geometry::{Bearing, Point};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Pointer {
    /// The ground under it, and the same when snapped.
    pub ground: Option<Point>,
    pub spot: Option<Point>,
    pub part: Option<Part>,
    pub grip: Option<Grip>,
    /// The box that is being dragged out.
    pub marquee: Option<Rect>,
    drag: Option<Drag>,
}

struct Drag {
    kind: Kind,
    pressed: Pos2,
    /// The level plane that the pointer is followed on, and where it began there.
    height: f64,
    from: Point,
}

enum Kind {
    Move,
    Stretch {
        grip: Point,
        side: Point,
    },
    Turn(Point),
    Marquee,
    Paint {
        cells: BTreeSet<Cell>,
        last: Point,
    },
    /// What is held is set down where the button is let go.
    Carry,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }
}

impl Editor {
    /// Gives up a drag, or else puts away what is held, or else selects nothing.
    pub(super) fn cancel(&mut self) {
        if self.pointer.drag.take().is_some() {
            self.draft.abandon();
        } else if self.held.take().is_none() {
            self.draft.selection.clear();
        }
    }
}

fn ray(canvas: &Canvas, at: Pos2) -> Ray3d {
    canvas.lens.ray(Vec2::new(at.x, at.y))
}

pub fn handle(table: &Response, canvas: &Canvas, editor: &mut Editor, desk: &mut Desk) {
    let (modifiers, press) = table.ctx.input(|input| (input.modifiers, input.pointer.press_origin()));
    let snap = if modifiers.alt { Snap::FREE } else { editor.draft.snap };
    let here = table.interact_pointer_pos().or(table.hover_pos());
    point(here, snap, canvas, editor);
    if table.dragged_by(PointerButton::Middle) || (table.dragged_by(PointerButton::Secondary) && modifiers.shift) {
        desk.rig.pan(-Vec2::new(table.drag_delta().x, table.drag_delta().y) / table.ctx.viewport_rect().height());
    } else if table.dragged_by(PointerButton::Secondary) {
        orbit_by_drag(table, desk);
    } else if table.secondary_clicked() {
        editor.cancel();
    }
    if table.hovered() {
        zoom_by_scroll(table, editor.pointer.ground, desk);
    }
    let also = desk.holds_shift(&table.ctx) || desk.holds_command(&table.ctx);
    // A click with the brush is a stroke of no length.
    let dab = table.clicked() && editor.page == Page::Ground;
    if let Some(pressed) = press.or(here).filter(|_| dab || table.drag_started_by(PointerButton::Primary)) {
        editor.draft.settle();
        editor.pointer.drag = begin(pressed, canvas, editor);
    } else if table.clicked() {
        click(also, editor);
    }
    if let Some((mut drag, here)) = editor.pointer.drag.take().zip(here) {
        follow(&mut drag, here, snap, canvas, editor, desk);
        match table.dragged_by(PointerButton::Primary) {
            true => editor.pointer.drag = Some(drag),
            false => finish(drag, also, canvas, editor),
        }
    }
    let icon = match &editor.pointer {
        Pointer { drag: Some(Drag { kind: Kind::Move | Kind::Stretch { .. } | Kind::Turn(_), .. }), .. } => {
            CursorIcon::Grabbing
        }
        Pointer { grip: Some(_), .. } => CursorIcon::Grab,
        Pointer { ground: Some(_), .. } if editor.page == Page::Ground || editor.held.is_some() => {
            CursorIcon::Crosshair
        }
        _ => return,
    };
    table.ctx.set_cursor_icon(icon);
}

fn point(here: Option<Pos2>, snap: Snap, canvas: &Canvas, editor: &mut Editor) {
    let size = editor.draft.blueprint().board.size();
    let ground = here.and_then(|here| picking::ground(ray(canvas, here), editor.bench.laid.game.table().board()));
    let spot = ground
        .map(|point| editor.draft.symmetry.centred(snap.point(point), size))
        .map(|at| Point::new(at.x.clamp(0.0, size.x), at.y.clamp(0.0, size.y)));
    let free = here.filter(|_| editor.page != Page::Ground && editor.pointer.drag.is_none());
    let grip = free
        .filter(|_| editor.held.is_none())
        .and_then(|here| handles::under(canvas, editor, here))
        .map(|handle| handle.grip);
    let part =
        free.filter(|_| grip.is_none() && editor.held.is_none()).and_then(|here| editor.part_under(ray(canvas, here)));
    let drag = editor.pointer.drag.take();
    editor.pointer = Pointer { ground, spot, part: part.map(|(part, _)| part), grip, marquee: None, drag };
}

fn begin(pressed: Pos2, canvas: &Canvas, editor: &mut Editor) -> Option<Drag> {
    let (ray, board) = (ray(canvas, pressed), editor.bench.laid.game.table().board());
    let level = picking::ground(ray, board).map_or(0.0, |point| board.level(point));
    // An area or a zone is dragged only once it is selected, or no box could be begun on it.
    let is_loose = |(part, _): &(Part, f64)| !lies_flat(*part) || editor.draft.selection.contains(part);
    let (kind, height) = match (handles::under(canvas, editor, pressed), editor.part_under(ray).filter(is_loose)) {
        _ if editor.page == Page::Ground => {
            (Kind::Paint { cells: BTreeSet::new(), last: at_height(ray, level)? }, level)
        }
        _ if editor.held.is_some() => (Kind::Carry, level),
        (Some(handle), _) => match handle.grip {
            Grip::Side(grip, side) => (Kind::Stretch { grip, side }, handle.height),
            Grip::Turn => (Kind::Turn(editor.draft.pivot()?), handle.height),
        },
        (None, Some((part, height))) => {
            editor.draft.grab(part);
            (Kind::Move, height)
        }
        (None, None) => (Kind::Marquee, 0.0),
    };
    Some(Drag { kind, pressed, height, from: at_height(ray, height).unwrap_or_default() })
}

fn follow(drag: &mut Drag, here: Pos2, snap: Snap, canvas: &Canvas, editor: &mut Editor, desk: &Desk) {
    let (draft, from) = (&mut editor.draft, drag.from);
    match (&mut drag.kind, at_height(ray(canvas, here), drag.height)) {
        (Kind::Marquee, _) => editor.pointer.marquee = Some(Rect::from_two_pos(drag.pressed, here)),
        (Kind::Paint { cells, last }, Some(to)) => {
            let (board, tools, before) = (&draft.blueprint().board, &editor.tools, cells.clone());
            match tools.stroke {
                Stroke::Pen => cells.extend(board.trail(std::mem::replace(last, to), to, tools.width)),
                Stroke::Box => *cells = board.block(from, to),
                Stroke::Fill if cells.is_empty() => *cells = board.region(from),
                Stroke::Fill => {}
            }
            if *cells != before {
                draft.paint(cells, tools.brush(), &desk.atlas.rules);
            }
        }
        // A press that is merely held must not snap anything out of its place.
        _ if here == drag.pressed && draft.is_settled() => {}
        (Kind::Move, Some(to)) => draft.drag(to - from, snap),
        (Kind::Stretch { grip, side }, Some(to)) => draft.stretch(*grip, *side + to - from, snap),
        (Kind::Turn(pivot), Some(to)) => {
            draft.swing(Bearing::between(*pivot, from).turn_to(Bearing::between(*pivot, to)), snap)
        }
        (Kind::Carry, _) | (_, None) => {}
    }
}

fn finish(drag: Drag, also: bool, canvas: &Canvas, editor: &mut Editor) {
    match (drag.kind, editor.pointer.marquee.take()) {
        (Kind::Carry, _) => click(also, editor),
        (Kind::Paint { cells, .. }, _) if !cells.is_empty() && editor.draft.is_settled() => {
            editor.tell("Those tiles are like that already. Pick another ground, or a height.")
        }
        (_, Some(marquee)) => {
            let is_inside = |part: &Part| {
                let middle = editor.body_of(*part).map(|body| world(body.pose.at, body.foot.midpoint(body.top)));
                !matches!(part, Part::Zone(_))
                    && middle.and_then(|at| canvas.point(at)).is_some_and(|at| marquee.contains(at))
            };
            let inside: Vec<Part> = editor.draft.parts().filter(is_inside).collect();
            editor.draft.selection.retain(|part| also && !inside.contains(part));
            editor.draft.selection.extend(inside);
        }
        _ => {}
    }
}

/// Scenery stays in hand, to set down more of.
fn click(also: bool, editor: &mut Editor) {
    let Editor { draft, held, pointer, .. } = editor;
    match (held.clone(), pointer.spot, pointer.part) {
        (Some(Held::New(item)), Some(at), _) => {
            held.take_if(|_| !matches!(item, Item::Scenery(_)));
            draft.add(item.moved_to(at));
        }
        (Some(Held::Unit(part)), Some(at), _) => {
            *held = None;
            draft.place_unit(part, at);
        }
        (Some(_), None, _) => {}
        (None, _, Some(part)) => draft.pick(part, also),
        (None, _, None) if also || pointer.grip.is_some() => {}
        (None, _, None) => draft.selection.clear(),
    }
}
