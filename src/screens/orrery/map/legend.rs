//! What goes over a map: names that keep clear of each other, fleets' markers, and what can be clicked.

use super::{FleetMark, Hit, Pointed, SPACE};
use crate::hud::theme::{ACCENT, LINE, MUTED, TEXT, bold};
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, vec2,
};

/// How far outside a body still counts as pointing at it.
const SLACK: f32 = 7.0;
const PIP: f32 = 8.0;

pub struct Label<Body> {
    pub of: Option<Body>,
    pub center: Pos2,
    /// What it must keep clear of, round that.
    pub radius: f32,
    pub name: String,
    pub ink: Color32,
    pub size: f32,
    /// A second, smaller line.
    pub note: Option<(String, Color32)>,
    /// A square for each world here: its owner's colour, or hollow.
    pub pips: Vec<Option<Color32>>,
}

impl<Body> Label<Body> {
    pub fn new(of: Option<Body>, center: Pos2, radius: f32, name: impl Into<String>) -> Self {
        Self { of, center, radius, name: name.into(), ink: TEXT, size: 12.0, note: None, pips: Vec::new() }
    }
}

pub struct Legend<Body> {
    painter: Painter,
    taken: Vec<Rect>,
    discs: Vec<(Hit<Body>, Pos2, f32)>,
    plates: Vec<(Hit<Body>, Rect)>,
}

impl<Body: Copy + PartialEq> Legend<Body> {
    pub fn new(painter: Painter) -> Self {
        Self { painter, taken: Vec::new(), discs: Vec::new(), plates: Vec::new() }
    }

    /// Names keep off it. Give all of these before any name or fleet.
    pub fn body(&mut self, body: Option<Body>, center: Pos2, radius: f32) {
        self.keep_off(Rect::from_center_size(center, egui::Vec2::splat(radius * 1.8)));
        self.discs.extend(body.map(|body| (Hit::Body(body), center, radius)));
    }

    pub fn keep_off(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// The first of the places round a body that is clear, or else the least covered.
    fn room(&mut self, center: Pos2, radius: f32, size: egui::Vec2, sides: &[Align2]) -> Rect {
        let beside = |side: &Align2| {
            let way = -side.to_sign();
            side.anchor_size(center + way.normalized() * (radius + 2.0), size)
        };
        let overlap = |a: Rect, b: Rect| if a.intersects(b) { a.intersect(b).area() } else { 0.0 };
        let covered = |rect: &Rect| {
            let outside = rect.area() - overlap(*rect, self.painter.clip_rect());
            (self.taken.iter().map(|other| overlap(*rect, *other)).sum::<f32>() + outside * 0.5) as u32 / 8
        };
        let rect = sides.iter().map(beside).min_by_key(covered).unwrap_or(Rect::NOTHING);
        self.taken.push(rect.expand(1.0));
        rect
    }

    pub fn label(&mut self, label: Label<Body>) {
        use Align2 as A;
        if !self.painter.clip_rect().expand(label.radius).contains(label.center) {
            return;
        }
        let name = self.painter.layout_no_wrap(label.name, bold(label.size), label.ink);
        let note = label.note.map(|(text, ink)| self.painter.layout_no_wrap(text, FontId::proportional(11.0), ink));
        let pips = vec2(label.pips.len() as f32 * PIP, if label.pips.is_empty() { 0.0 } else { PIP });
        let rows = [name.size(), note.as_ref().map_or(egui::Vec2::ZERO, |note| note.size()), pips];
        let size = rows.iter().fold(egui::Vec2::ZERO, |all, row| vec2(all.x.max(row.x), all.y + row.y));
        let sides = [
            A::CENTER_TOP,
            A::CENTER_BOTTOM,
            A::LEFT_CENTER,
            A::RIGHT_CENTER,
            A::LEFT_TOP,
            A::RIGHT_TOP,
            A::LEFT_BOTTOM,
            A::RIGHT_BOTTOM,
        ];
        let rect = self.room(label.center, label.radius, size, &sides);
        let mut top = rect.top();
        for text in [Some(name), note].into_iter().flatten() {
            let corner = egui::pos2(rect.center().x - text.size().x / 2.0, top);
            top += text.size().y;
            self.painter.galley_with_override_text_color(corner + vec2(1.0, 1.0), text.clone(), SPACE);
            self.painter.galley(corner, text, TEXT);
        }
        for (index, owner) in label.pips.iter().enumerate() {
            let corner = egui::pos2(rect.center().x - pips.x / 2.0 + index as f32 * PIP + 1.0, top + 1.0);
            let (pip, edge) = (Rect::from_min_size(corner, vec2(PIP - 2.0, PIP - 2.0)), owner.unwrap_or(MUTED));
            self.painter.rect(pip, 0.0, owner.unwrap_or(SPACE), Stroke::new(1.0, edge), StrokeKind::Inside);
        }
        self.plates.extend(label.of.map(|body| (Hit::Body(body), rect)));
    }

    /// A tag beside whatever the fleet is at.
    pub fn fleet<At>(&mut self, index: usize, fleet: &FleetMark<At>, center: Pos2, radius: f32) {
        use Align2 as A;
        if !self.painter.clip_rect().expand(radius).contains(center) {
            return;
        }
        let text = self.painter.layout_no_wrap(fleet.label.clone(), bold(10.5), TEXT);
        let size = vec2(text.size().x + if fleet.label.is_empty() { 15.0 } else { 19.0 }, 15.0);
        let sides = [
            A::LEFT_BOTTOM,
            A::RIGHT_BOTTOM,
            A::LEFT_CENTER,
            A::RIGHT_CENTER,
            A::CENTER_BOTTOM,
            A::LEFT_TOP,
            A::RIGHT_TOP,
        ];
        let is_clear = |out: &f32| {
            let beside = |side: &A| side.anchor_size(center - side.to_sign().normalized() * (radius + out + 2.0), size);
            sides.iter().map(beside).any(|rect| !self.taken.iter().any(|other| other.shrink(1.5).intersects(rect)))
        };
        let out = [0.0, 12.0, 24.0, 38.0].into_iter().find(is_clear).unwrap_or(0.0);
        let rect = self.room(center, radius + out, size, &sides);
        if out > 0.0 {
            let start = center + (rect.center() - center).normalized() * radius;
            self.painter.line_segment([start, rect.center()], Stroke::new(1.0, fleet.color.gamma_multiply(0.6)));
        }
        let edge = if fleet.selected {
            Stroke::new(2.0, ACCENT)
        } else {
            Stroke::new(1.0, LINE.lerp_to_gamma(fleet.color, 0.6))
        };
        self.painter.rect(rect, 4.0, SPACE.lerp_to_gamma(fleet.color, 0.16), edge, StrokeKind::Middle);
        self.ship(rect.left_center() + vec2(7.5, 0.0), -egui::Vec2::Y, 5.0, fleet.color);
        self.painter.galley(rect.left_center() + vec2(15.0, -text.size().y / 2.0), text, TEXT);
        self.plates.push((Hit::Fleet(index), rect.expand(2.0)));
    }

    /// A fleet that is under way is an arrowhead, with a tag only if it has a label.
    pub fn fleet_under_way<At>(&mut self, index: usize, fleet: &FleetMark<At>, at: Pos2, heading: egui::Vec2) {
        self.ship(at, heading, 10.5, if fleet.selected { ACCENT } else { SPACE });
        self.ship(at, heading, 7.5, fleet.color);
        self.discs.push((Hit::Fleet(index), at, 6.0));
        self.taken.push(Rect::from_center_size(at, vec2(12.0, 12.0)));
        if !fleet.label.is_empty() {
            self.fleet(index, fleet, at, 8.0);
        }
    }

    fn ship(&self, at: Pos2, heading: egui::Vec2, size: f32, color: Color32) {
        let (nose, tail) = (at + heading * size, at - heading * size * 0.4);
        for side in [-1.0, 1.0] {
            let wing = at - heading * size * 0.85 + heading.rot90() * size * 0.8 * side;
            self.painter.add(Shape::convex_polygon(vec![nose, wing, tail], color, Stroke::NONE));
        }
    }

    /// Four corners round what is selected.
    pub fn brackets(&self, center: Pos2, radius: f32) {
        for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
            let (tip, arm) = (center + corner * radius, (radius * 0.45).min(9.0));
            let points = vec![tip - vec2(corner.x * arm, 0.0), tip, tip - vec2(0.0, corner.y * arm)];
            self.painter.add(Shape::line(points, Stroke::new(1.6, ACCENT)));
        }
    }

    /// Marks whatever is under the pointer. A body itself comes before a tag, and a tag before a near miss.
    pub fn finish(self, response: Response) -> Pointed<Body> {
        let pointer = response.hover_pos().filter(|_| !response.dragged());
        let disc = |slack: f32| {
            let pointer = pointer?;
            let near = self.discs.iter().filter(|(_, center, radius)| center.distance(pointer) < radius + slack);
            near.min_by_key(|(_, center, _)| (center.distance(pointer) * 16.0) as u32).map(|(hit, ..)| *hit)
        };
        let plate = || self.plates.iter().find(|(_, rect)| pointer.is_some_and(|at| rect.contains(at))).map(|it| it.0);
        let hovered = disc(0.0).or_else(plate).or_else(|| disc(SLACK));
        if let Some((_, center, radius)) = self.discs.iter().find(|(hit, ..)| Some(*hit) == hovered) {
            self.painter.circle_stroke(*center, radius + 3.5, Stroke::new(1.2, TEXT));
        }
        let response = if hovered.is_some() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        Pointed { hovered, response }
    }
}

/// Takes the rest of a `Ui` for a map, and paints it black.
pub fn canvas(ui: &mut Ui) -> (Response, Painter) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::CLICK | egui::Sense::DRAG);
    painter.rect_filled(response.rect, 0.0, SPACE);
    (response, painter)
}

/// A row of small buttons in a map's top right corner, laid from right to left.
pub fn corner_controls(ui: &mut Ui, map: Rect, contents: impl FnOnce(&mut Ui)) {
    let row = map.shrink(8.0).with_max_y(map.top() + 32.0);
    let mut ui =
        ui.new_child(egui::UiBuilder::new().max_rect(row).layout(egui::Layout::right_to_left(egui::Align::Center)));
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    ui.spacing_mut().item_spacing.x = 4.0;
    contents(&mut ui);
}
