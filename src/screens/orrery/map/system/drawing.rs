//! One frame of the solar system, from the back to the front.

use super::super::camera::{Lens, Spot};
use super::super::ink::{Ink, light, ring};
use super::super::legend::{Label, Legend};
use super::super::{dust, faces::Face, globe::Globe};
use super::{Berth, RouteMark, Scale, SystemScene};
use crate::hud::theme::{ACCENT, MUTED, TEXT, color};
use bevy::math::Vec3;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Pos2, Stroke, vec2};
use farside_campaign::space::{Body, Date, LIGHT_SECONDS_PER_AU, Moment, Place, Route, SUN_CURB, VOID_AU, World};
use std::f32::consts::TAU;

const SUNLIGHT: Color32 = Color32::from_rgb(255, 186, 96);
const CURB: Color32 = Color32::from_rgb(255, 150, 90);
const VOID: Color32 = Color32::from_rgb(130, 120, 220);

pub(super) fn draw(scene: &SystemScene, scale: Scale, lens: Lens, painter: Painter) -> Legend<World> {
    let mut drawing =
        Drawing { scene, scale, lens, ink: Ink::new(lens), legend: Legend::new(painter.clone()), painter };
    drawing.draw();
    drawing.legend
}

struct Drawing<'a> {
    scene: &'a SystemScene<'a>,
    scale: Scale,
    lens: Lens,
    ink: Ink,
    legend: Legend<World>,
    painter: Painter,
}

/// A world, as it appears.
struct Sighting {
    globe: Globe,
    nearness: f32,
    /// With its curb, its rings and its owner's ring.
    reach: f32,
}

impl Drawing<'_> {
    fn draw(&mut self) {
        let (scene, scale) = (self.scene, self.scale);
        dust::sky(&mut self.ink, 1.0);
        self.bounds();
        Place::ALL.into_iter().for_each(|place| self.orbit(place));
        dust::belts(&mut self.ink, scene.when, |position| scale.point(position));
        for fleet in scene.fleets {
            if let Berth::Sailing(route) = &fleet.at {
                self.route(route, fleet.color.gamma_multiply(if fleet.selected { 0.9 } else { 0.55 }), 1.2);
            }
        }
        scene.routes.iter().for_each(|mark| self.route(&mark.route, mark.color, 2.2));
        let mut sightings: Vec<_> = Place::ALL.into_iter().flat_map(|place| self.sight(place)).collect();
        sightings.sort_by(|a, b| a.nearness.total_cmp(&b.nearness));
        let sun = self.lens.project(Vec3::ZERO);
        let behind = sightings.partition_point(|it| sun.is_some_and(|sun| it.nearness < sun.scale));
        self.ink.flush(&self.painter);
        sightings[..behind].iter().for_each(|it| self.world(it));
        sun.into_iter().for_each(|spot| self.sun(spot));
        sightings[behind..].iter().for_each(|it| self.world(it));
        sightings.sort_by_key(|it| it.globe.world);
        self.annotate(&sightings);
    }

    /// Where speeds change: the Sun's curb, and the edge of the deep void.
    fn bounds(&mut self) {
        let [curb, void] = [SUN_CURB / LIGHT_SECONDS_PER_AU, VOID_AU].map(|au| self.scale.radius(au));
        if let Some(sun) = self.lens.project(Vec3::ZERO).filter(|sun| sun.scale * curb < 2000.0) {
            let radius = sun.scale * curb;
            let stops = [(0.8, 0.0), (0.95, 0.06), (1.0, 0.15)];
            self.ink.halo(sun.at, &stops.map(|(out, glow)| (out * radius, light(CURB, glow))));
            self.ink.dashed_circle(sun.at, radius, light(CURB, 0.5));
            self.caption(sun.at - vec2(0.0, radius + 7.0), "Sun's curb", CURB, radius > 40.0);
        }
        self.ink.dashed_line(ring(Vec3::ZERO, void, 96), 4.0, 1.0, light(VOID, 0.5));
        let nearest = bevy::math::Vec2::from_angle(self.lens.pose.yaw - TAU / 4.0).extend(0.0) * void;
        if let Some(edge) = self.lens.project(nearest) {
            self.caption(edge.at + vec2(0.0, 9.0), "The deep void, past 50 AU", VOID, edge.scale * void > 80.0);
        }
    }

    fn caption(&mut self, at: Pos2, text: &str, ink: Color32, has_room: bool) {
        if has_room {
            let rect = self.painter.text(
                at,
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(10.5),
                ink.gamma_multiply(0.85),
            );
            self.legend.keep_off(rect);
        }
    }

    /// It is brightest just behind the body, like a wake. One that is out of the plane stands on a stalk.
    fn orbit(&mut self, place: Place) {
        if place.body() == Body::Swarm {
            return;
        }
        let (orbit, scale, steps) =
            (place.orbit(self.scene.when), self.scale, if self.lens.pose.zoom > 2.0 { 160 } else { 72 });
        let tint = color(Face::of(place.into()).colors[1]).lerp_to_gamma(Color32::from_rgb(150, 176, 226), 0.5);
        let picked = self.scene.selected.is_some_and(|world| world.place() == place);
        let least = if picked {
            0.55
        } else if place > Place::Neptune {
            0.09
        } else {
            0.27
        };
        let point = |step: i32| {
            let lap = step as f32 / steps as f32;
            (scale.point(orbit.point(lap.into())), light(tint, least + (0.8 - least) * lap.powi(7)))
        };
        self.ink.line((0..=steps).map(point), 1.1);
        let body = point(0).0;
        if body.z.abs() > 0.06 * body.length() && place > Place::Neptune {
            self.ink.dashed_line([body, body.with_z(0.0)], 2.0, 1.0, light(tint, 0.45));
            self.ink.line(ring(body.with_z(0.0), body.length() * 0.008, 8).map(|it| (it, light(tint, 0.5))), 1.0);
        }
    }

    /// It is dotted where a curb slows it, and ends in a ring where its target will be.
    fn route(&mut self, route: &Route, color: Color32, width: f32) {
        let scale = self.scale;
        for (zone, points) in route.lines() {
            let points = points.into_iter().map(|position| scale.point(position));
            match zone.speed() > 1.0 {
                true => self.ink.line(points.map(|point| (point, color)), width),
                false => self.ink.dashed_line(points, 2.5, width, color),
            }
        }
        if let Some(end) = self.lens.project(scale.point(route.position(route.arrives()))) {
            self.ink.halo(end.at, &[(3.0, color), (3.0 + width, color)]);
        }
    }

    /// The place and its moons. Draws their curb and their orbits.
    fn sight(&mut self, place: Place) -> Vec<Sighting> {
        let position = place.position(self.scene.when);
        let point = self.scale.point(position);
        let Some(spot) = self.lens.project(point) else { return Vec::new() };
        if point.length() * spot.scale < 12.0 {
            // It is lost in the Sun's glare.
            return Vec::new();
        }
        let swell = self.scale.swell(self.lens.pose.zoom) * (self.lens.rect.height() / 600.0).clamp(0.8, 1.6);
        let days = self.scene.when.days_since(Date::START);
        let globe = |world, center| Globe {
            world,
            center,
            radius: Face::of(world).radius * swell,
            // The light is bent towards the eye, so that a world on the near side of the Sun is more than a crescent.
            to_sun: (self.lens.turned(-point.normalize()) + Vec3::Z * 0.95).normalize_or(Vec3::Z),
            elevation: 0.1 + self.lens.pose.pitch * 0.4,
            spin: (days * 0.02).rem_euclid(TAU.into()) as f32,
        };
        let (planet, moons) = (globe(place.into(), spot.at), place.worlds().skip(1).collect::<Vec<_>>());
        // A curb is smaller than its world is drawn, except from close by at true scale.
        let curb = if self.scene.bare.contains(&place) { 0.0 } else { place.curb() };
        let true_curb =
            (self.scale.radius(position.length() + curb / LIGHT_SECONDS_PER_AU) - point.length()) * spot.scale;
        let curb_ring = true_curb.max(planet.radius + (2.5 + curb.sqrt() as f32 * 0.55) * swell);
        if curb > 0.0 && (self.scene.owner(planet.world).is_none() || curb_ring > planet.radius + 5.0) {
            self.ink.dashed_circle(spot.at, curb_ring, light(CURB, 0.5));
        }
        let reach = if curb > 0.0 { curb_ring.min(planet.radius * 2.0) } else { planet.radius * 1.5 + 2.0 };
        let mut sightings = vec![Sighting { globe: planet, nearness: spot.scale, reach }];
        let inmost = (planet.radius * Face::of(planet.world).extent()).max(reach) + 5.0 * swell;
        for (index, moon) in moons.into_iter().enumerate() {
            let angle =
                [2.75, 0.3, 3.65, 5.75][index] - self.lens.pose.yaw + (days * 0.01 / (1.0 + index as f64)) as f32;
            let (out, way) = (inmost + 2.5 * swell * index as f32, egui::Vec2::angled(angle));
            let globe = globe(moon, spot.at + vec2(way.x, -way.y * (0.45 + 0.55 * self.lens.pose.pitch.sin())) * out);
            sightings.push(Sighting { globe, nearness: spot.scale * (1.0 - way.y * 1e-4), reach: globe.radius + 2.0 });
        }
        sightings
    }

    fn sun(&mut self, Spot { at, .. }: Spot) {
        let radius =
            15.0 * self.scale.swell(self.lens.pose.zoom).powf(if self.scale == Scale::True { 1.4 } else { 1.0 });
        self.ink.glow(at, (radius * 6.0).min(radius + 170.0), SUNLIGHT, 1.0);
        let disc = [(0.0, [255, 255, 248]), (0.72, [255, 248, 214]), (1.0, [255, 214, 128])];
        let [heart, middle, limb] = disc.map(|(out, paint)| (out * radius, color(paint)));
        self.ink.halo(at, &[heart, middle, limb, (radius * 1.35, light(SUNLIGHT, 0.0))]);
        self.ink.flush(&self.painter);
        self.legend.body(None, at, radius * 1.2);
    }

    fn world(&mut self, Sighting { globe, .. }: &Sighting) {
        let swarm = if globe.world.place().body() == Body::Swarm { 1.6 } else { 1.0 };
        if let Some(owner) = self.scene.owner(globe.world) {
            self.painter.circle_stroke(globe.center, globe.radius * swarm + 2.2, Stroke::new(1.6, owner));
        }
        globe.paint(&self.painter);
        self.legend.body(Some(globe.world), globe.center, globe.radius * swarm + 1.0);
    }

    fn annotate(&mut self, sightings: &[Sighting]) {
        let scene = self.scene;
        let sun = self.lens.project(Vec3::ZERO).map(|spot| spot.at);
        let crowded = self.scale == Scale::True;
        let is_lost = |it: &&Sighting| crowded && sun.is_some_and(|sun| sun.distance(it.globe.center) < 30.0);
        for Sighting { globe, reach, .. } in sightings.iter().filter(|it| !is_lost(it)) {
            let (world, place, selected) = (globe.world, globe.world.place(), scene.selected == Some(globe.world));
            if selected {
                self.legend.brackets(globe.center, reach + 1.0);
            }
            if world.is_moon() && globe.radius < 5.0 && !selected {
                continue;
            }
            let minor = world.is_moon() || matches!(place.body(), Body::Minor | Body::Swarm);
            let name = if world.is_moon() { world.name() } else { place.short_name() };
            let pips: Vec<_> = place.worlds().map(|it| scene.owner(it)).collect();
            let has_pips = !world.is_moon() && pips.len() > 1 && pips.iter().any(Option::is_some);
            self.legend.label(Label {
                ink: if selected {
                    ACCENT
                } else if minor {
                    MUTED.lerp_to_gamma(TEXT, 0.3)
                } else {
                    TEXT
                },
                size: if minor { 11.0 } else { 12.5 },
                pips: if has_pips { pips } else { Vec::new() },
                ..Label::new(Some(world), globe.center, *reach, name)
            });
        }
        for (index, fleet) in scene.fleets.iter().enumerate() {
            match &fleet.at {
                Berth::At(place) => {
                    let seen = sightings.iter().find(|it| it.globe.world == (*place).into()).filter(|it| !is_lost(it));
                    seen.into_iter().for_each(|it| self.legend.fleet(index, fleet, it.globe.center, it.reach));
                }
                Berth::Sailing(route) => {
                    let day = scene.when.days_since(route.departs).clamp(0.0, route.days);
                    if let [Some(at), Some(before), Some(after)] =
                        [0.0, -0.05, 0.05].map(|on| self.along(route, day + on))
                    {
                        self.legend.fleet_under_way(index, fleet, at, (after - before).normalized());
                    }
                }
            }
        }
        for RouteMark { route, color, label } in scene.routes.iter().filter(|mark| !mark.label.is_empty()) {
            let points: Vec<_> = route.lines().flat_map(|(_, points)| points).collect();
            let middle = points.get(points.len() / 2).and_then(|it| self.lens.project(self.scale.point(*it)));
            middle
                .into_iter()
                .for_each(|it| self.legend.label(Label { ink: *color, ..Label::new(None, it.at, 4.0, label) }));
        }
    }

    fn along(&self, route: &Route, day: f64) -> Option<Pos2> {
        Some(self.lens.project(self.scale.point(route.position(Moment::from(route.departs).plus(day))))?.at)
    }
}
