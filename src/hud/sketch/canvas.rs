//! Drawing on the screen, at places in the scene.

use crate::hud::theme::{ACCENT, DANGER, GOOD, PANEL, bold};
use crate::table::{Lens, world};
use bevy::prelude::{Vec2, Vec3};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use farside_engine::board::Patch;
use farside_engine::board::{Cover, Sight};
use farside_engine::game::Table;
use farside_engine::geometry::{Bearing, Circle};

pub struct Canvas {
    pub painter: Painter,
    pub lens: Lens,
}

impl Canvas {
    pub fn point(&self, place: Vec3) -> Option<Pos2> {
        self.lens.project(place).map(|Vec2 { x, y }| pos2(x, y))
    }

    /// With a dark edge, so that it shows on any ground.
    pub fn line(&self, places: impl IntoIterator<Item = Vec3>, width: f32, ink: Color32) {
        let mut points: Vec<Pos2> = places.into_iter().filter_map(|place| self.point(place)).collect();
        points.dedup();
        self.painter.add(Shape::line(points.clone(), Stroke::new(width + 2.0, Color32::from_black_alpha(170))));
        self.painter.add(Shape::line(points, Stroke::new(width, ink)));
    }

    /// Level with the ground at its centre.
    pub fn ring(&self, circle: Circle, table: &Table, ink: Color32) {
        let height = table.board().level(circle.centre);
        let ways = Bearing::default().round(48).chain([Bearing::default().direction()]);
        self.line(ways.map(|out| world(circle.centre + out * circle.radius, height)), 2.0, ink);
    }

    pub fn dot(&self, place: Vec3, ink: Color32) {
        if let Some(centre) = self.point(place) {
            self.painter.circle(centre, 3.5, ink, Stroke::new(1.0, PANEL));
        }
    }

    pub fn cross(&self, place: Vec3, ink: Color32) {
        let Some(centre) = self.point(place) else { return };
        for stroke in [Stroke::new(5.0, PANEL), Stroke::new(3.0, ink)] {
            for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
                self.painter.line_segment([centre - arm, centre + arm], stroke);
            }
        }
    }

    pub fn arrow(&self, from: Vec3, to: Vec3, ink: Color32) {
        let (back, side) =
            ((from - to).normalize_or_zero() * 0.55, (to - from).cross(Vec3::Y).normalize_or_zero() * 0.38);
        self.line([from, to], 2.0, ink);
        self.line([to + back + side, to, to + back - side], 2.0, ink);
    }

    pub fn label(&self, centre: Pos2, text: impl ToString, size: f32, ink: Color32) -> Rect {
        let galley = self.painter.layout_no_wrap(crate::settings::localized(text.to_string()), bold(size), ink);
        let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(size * 0.4, size * 0.12)), size * 0.35, PANEL);
        self.painter.galley(rect.min, galley, ink);
        rect
    }

    /// Round the top of a piece of terrain.
    pub fn roof(&self, patch: &Patch, width: f32, ink: Color32) {
        let outline = patch.footprint.outline(20);
        self.line(outline.iter().chain(outline.first()).map(|point| world(*point, patch.top)), width, ink);
    }

    /// With an outline round whatever is in its way.
    pub fn sight(&self, sight: &Sight, table: &Table) {
        let obstacle = sight.obstacle.and_then(|index| table.board().patches().get(index));
        obstacle.into_iter().for_each(|patch| self.roof(patch, 3.0, DANGER));
        let [from, to] = sight.line.map(|end| world(end.flat, end.height));
        let ink = match sight.cover {
            Cover::Open => GOOD,
            Cover::Covered | Cover::Blocked => ACCENT,
            Cover::Hidden => DANGER,
        };
        self.line([from, to], 2.0, ink);
        if sight.cover == Cover::Hidden { self.cross(to, ink) } else { self.dot(to, ink) }
    }
}
