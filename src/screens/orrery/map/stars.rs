//! The near stars, over the plane of the galaxy.

use super::camera::{Camera, Pose};
use super::ink::{Ink, light, ring};
use super::legend::{Label, Legend, canvas, corner_controls};
use super::{FleetMark, Hit, Pointed, dust};
use crate::hud::theme::{ACCENT, DANGER, GOOD, MUTED, TEXT, bold};
use bevy::math::{Vec2, Vec3};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, Ui, vec2};
use farside_campaign::space::{Drive, DriveClass, Jump, Star, Voyage, Voyages, strength_after};
use farside_engine::figure::percent;

const UNITS_A_LIGHT_YEAR: f32 = 0.6;
/// Tyche would otherwise be lost in the Sun.
const TYCHE_LIGHT_YEARS: f32 = 1.3;
const GRID: Color32 = Color32::from_rgb(96, 132, 200);
const POST: Color32 = Color32::from_rgb(104, 232, 226);

/// All that the chart shows. Start from [`Self::from`].
pub struct StarScene<'a> {
    /// What the rings of range, and the voyages, are drawn from.
    pub origin: Star,
    /// Shows every star that it reaches, and how.
    pub drive: Option<Drive>,
    pub posts: &'a [Star],
    pub owners: &'a [(Star, Color32)],
    pub fleets: &'a [FleetMark<Star>],
    /// With a drive, the voyage to it is picked out.
    pub selected: Option<Star>,
}

impl From<Star> for StarScene<'_> {
    fn from(origin: Star) -> Self {
        Self { origin, drive: None, posts: &[], owners: &[], fleets: &[], selected: None }
    }
}

pub struct StarChart {
    camera: Camera,
}

impl Default for StarChart {
    fn default() -> Self {
        let home = Pose { focus: Vec3::new(0.0, 0.0, -0.5), yaw: 0.35, pitch: 0.62, zoom: 1.0 };
        Self { camera: Camera::new(home, 0.7..=6.0) }
    }
}

/// For a share of combat value.
pub fn strength_color(strength: f64) -> Color32 {
    match strength {
        1.0.. => GOOD,
        0.5.. => ACCENT,
        _ => DANGER,
    }
}

fn point(star: Star) -> Vec3 {
    let at = star.position();
    let at = Vec3::new(at.x as f32, at.y as f32, at.z as f32);
    UNITS_A_LIGHT_YEAR * if star == Star::TYCHE { at.normalize() * TYCHE_LIGHT_YEARS } else { at }
}

/// Its colour, and its radius in points.
fn look(star: Star) -> (Color32, f32) {
    let ([red, green, blue], radius) = match star.spectral_type().chars().next() {
        Some('A') => ([190, 212, 255], 7.0),
        Some('F') => ([255, 246, 226], 6.2),
        Some('G') => ([255, 222, 140], 5.5),
        Some('K') => ([255, 176, 96], 4.6),
        Some('M') => ([255, 118, 84], 3.4),
        Some(_) => ([190, 84, 120], 2.8),
        None => ([150, 118, 230], 2.4),
    };
    (Color32::from_rgb(red, green, blue), radius)
}

impl StarChart {
    pub fn show(&mut self, ui: &mut Ui, scene: &StarScene) -> Pointed<Star> {
        let (response, painter) = canvas(ui);
        let lens = self.camera.steer(ui, &response);
        let (mut ink, mut legend) = (Ink::new(lens), Legend::new(painter.clone()));
        let all = scene.drive.map(|drive| Voyages::from(scene.origin, drive, scene.posts));
        let voyages: Vec<Option<Voyage>> = Star::all().map(|star| all.as_ref()?.to(star)).collect();
        dust::sky(&mut ink, 0.6);
        ranges(&mut ink, &painter, scene);
        let mut jumps: Vec<&Jump> = voyages.iter().flatten().flat_map(|voyage| &voyage.jumps).collect();
        jumps.sort_by_key(|it| (it.from, it.to, it.dry_systems));
        jumps.dedup_by_key(|it| (it.from, it.to));
        jumps.into_iter().for_each(|it| jump(&mut ink, it, false));
        let picked = scene.selected.and_then(|star| voyages[star.index()].as_ref());
        picked.iter().flat_map(|voyage| &voyage.jumps).for_each(|it| jump(&mut ink, it, true));

        let seen = |star| Some((star, lens.project(point(star))?.at, look(star).1 * lens.pose.zoom.powf(0.4)));
        let stars: Vec<(Star, Pos2, f32)> = Star::all().filter_map(seen).collect();
        let is_reached = |star: Star| all.is_none() || voyages[star.index()].is_some();
        for &(star, at, radius) in &stars {
            let (tint, brightness) = (look(star).0, if is_reached(star) { 1.0 } else { 0.55 });
            ink.glow(at, radius * 5.5, tint, brightness);
            let heart = tint.lerp_to_gamma(Color32::WHITE, 0.85 * brightness);
            ink.halo(at, &[(0.0, heart), (radius * 0.6, heart), (radius * 1.15, light(tint, 0.3))]);
            legend.body(Some(star), at, radius + 4.0);
        }
        ink.flush(&painter);
        for &(star, at, radius) in &stars {
            if let Some((_, owner)) = scene.owners.iter().find(|(held, _)| *held == star) {
                painter.circle_stroke(at, radius + 3.5, Stroke::new(1.8, *owner));
            }
            let has_post = scene.posts.contains(&star);
            if has_post {
                let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
                painter.add(Shape::closed_line(corners.map(|out| at + out * (radius + 7.5)).into(), (1.4, POST)));
            }
            let selected = scene.selected == Some(star);
            if selected {
                legend.brackets(at, radius + 7.0);
            }
            legend.label(Label {
                ink: if selected {
                    ACCENT
                } else if is_reached(star) {
                    TEXT
                } else {
                    MUTED
                },
                size: if star == scene.origin { 13.0 } else { 11.0 },
                note: voyages[star.index()].as_ref().and_then(note),
                ..Label::new(Some(star), at, radius + if has_post || selected { 7.0 } else { 3.0 }, star.name())
            });
        }
        for (index, fleet) in scene.fleets.iter().enumerate() {
            let host = stars.iter().find(|(star, ..)| *star == fleet.at);
            host.into_iter().for_each(|(_, at, radius)| legend.fleet(index, fleet, *at, radius + 6.0));
        }
        let pointed = legend.finish(response);
        if let (Some(Hit::Body(star)), true) = (pointed.hovered, pointed.response.double_clicked()) {
            self.camera.goal = Pose { focus: point(star), zoom: 1.8, ..self.camera.goal };
        }
        corner_controls(ui, lens.rect, |ui| self.camera.buttons(ui));
        pointed
    }
}

fn note(voyage: &Voyage) -> Option<(String, Color32)> {
    let strength = voyage.strength();
    let text = match voyage.jumps.len() {
        0 => return None,
        1 => "1 jump".into(),
        jumps => format!("{jumps} jumps, {}", percent(strength)),
    };
    Some((text, strength_color(strength)))
}

/// A ring round the origin for each class's range, and a stalk from that plane to each star.
fn ranges(ink: &mut Ink, painter: &Painter, scene: &StarScene) {
    let center = point(scene.origin);
    for class in DriveClass::ALL {
        let radius = class.light_years() as f32 * UNITS_A_LIGHT_YEAR;
        let own = scene.drive.is_some_and(|drive| drive.class == class);
        let paint = light(GRID, if own { 1.0 } else { 0.42 });
        ink.line(ring(center, radius, 64).map(|it| (it, paint)), if own { 1.8 } else { 1.0 });
        let side = Vec2::from_angle(ink.lens.pose.yaw - 0.25).extend(0.0) * radius;
        if let Some(spot) = ink.lens.project(center + side) {
            let paint = if own { TEXT } else { GRID };
            painter.text(spot.at + vec2(3.0, 0.0), Align2::LEFT_CENTER, class, bold(10.5), paint);
        }
    }
    for star in Star::all().map(point) {
        let (foot, paint) = (star.with_z(center.z), light(GRID, 0.34));
        match star.z > center.z {
            true => ink.line([(star, paint), (foot, paint)], 1.0),
            false => ink.dashed_line([star, foot], 2.5, 1.0, paint),
        }
        ink.line(ring(foot, 0.05, 6).map(|it| (it, paint)), 1.0);
    }
}

/// It is dashed if it takes a booster, and has the colour of the strength that is left after it.
fn jump(ink: &mut Ink, jump: &Jump, picked: bool) {
    let color = strength_color(strength_after(jump.dry_systems)).gamma_multiply(if picked { 1.0 } else { 0.5 });
    let (ends, width) = ([jump.from, jump.to].map(point), if picked { 2.8 } else { 1.2 });
    match jump.boosted {
        true => ink.dashed_line(ends, 6.0, width, color),
        false => ink.line(ends.map(|end| (end, color)), width),
    }
}
