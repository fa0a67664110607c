//! The solar system.

mod drawing;

use super::camera::{Camera, Pose};
use super::legend::{canvas, corner_controls};
use super::{FleetMark, Hit, Pointed};
use bevy::math::Vec3;
use bevy_egui::egui::{Button, Color32, Ui};
use farside_campaign::space::{Moment, Place, Route, Vector, World};

const HOME: Pose = Pose { focus: Vec3::new(0.0, -0.9, 0.0), yaw: 0.0, pitch: 0.7, zoom: 1.0 };

/// Where a fleet is. One on a route is drawn as far along it as the date has brought it.
#[derive(Clone, Copy)]
pub enum Berth {
    At(Place),
    Sailing(Route),
}

#[derive(Clone)]
pub struct RouteMark {
    pub route: Route,
    pub color: Color32,
    /// Such as its days. It may be empty.
    pub label: String,
}

/// All that the map shows. Start from [`Self::on`].
pub struct SystemScene<'a> {
    pub when: Moment,
    pub owners: &'a [(World, Color32)],
    pub fleets: &'a [FleetMark<Berth>],
    /// A fleet's own route is drawn, faintly, without being listed here.
    pub routes: &'a [RouteMark],
    pub selected: Option<World>,
    /// Places that cast no mass shadow, and so have no curb.
    pub bare: &'a [Place],
}

impl SystemScene<'_> {
    pub fn on(when: impl Into<Moment>) -> Self {
        Self { when: when.into(), owners: &[], fleets: &[], routes: &[], selected: None, bare: &[] }
    }

    fn owner(&self, world: World) -> Option<Color32> {
        self.owners.iter().find(|(held, _)| *held == world).map(|(_, color)| *color)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    /// Bearings from the Sun are true, and distances and heights are squeezed so that every place is in sight.
    Squeezed,
    True,
}

impl Scale {
    fn radius(self, au: f64) -> f32 {
        let power = (au as f32).powf(0.65);
        if self == Self::True { au as f32 / 5.0 } else { 10.4 * power / (power + 3.0) }
    }

    fn point(self, position: Vector) -> Vec3 {
        let height = position.z * if self == Self::True { 1.0 } else { 0.45 };
        Vec3::new(position.x as f32, position.y as f32, height as f32).normalize_or_zero()
            * self.radius(position.length())
    }

    fn camera(self) -> Camera {
        Camera::new(HOME, if self == Self::True { 0.04..=600.0 } else { 0.7..=14.0 })
    }

    /// What a world's usual size is multiplied by.
    fn swell(self, zoom: f32) -> f32 {
        if self == Self::True { (0.45 * zoom.powf(0.25)).max(0.3) } else { 1.08 * zoom.powf(0.62) }
    }
}

pub struct SystemMap {
    camera: Camera,
    scale: Scale,
    /// The place that the camera stays on, and where that was.
    following: Option<(Place, Vec3)>,
}

impl Default for SystemMap {
    fn default() -> Self {
        Self { camera: Scale::Squeezed.camera(), scale: Scale::Squeezed, following: None }
    }
}

impl SystemMap {
    pub fn show(&mut self, ui: &mut Ui, scene: &SystemScene) -> Pointed<World> {
        let (response, painter) = canvas(ui);
        self.following.take_if(|(_, was)| was.distance(self.camera.goal.focus) * self.camera.goal.zoom > 3.0);
        if let Some((place, was)) = &mut self.following {
            let now = self.scale.point(place.position(scene.when));
            self.camera.shift(now - std::mem::replace(was, now));
        }
        let lens = self.camera.steer(ui, &response);
        let pointed = drawing::draw(scene, self.scale, lens, painter).finish(response);
        if let (Some(Hit::Body(world)), true) = (pointed.hovered, pointed.response.double_clicked()) {
            self.go_to(world.place(), scene.when);
        }
        corner_controls(ui, lens.rect, |ui| {
            self.camera.buttons(ui);
            let hint = "Distances as they are. Otherwise they are squeezed, so that every place is in sight.";
            if ui.add(Button::new("True scale").selected(self.scale == Scale::True)).on_hover_text(hint).clicked() {
                let scale = if self.scale == Scale::True { Scale::Squeezed } else { Scale::True };
                *self = Self { camera: scale.camera(), scale, following: None };
            }
        });
        pointed
    }

    /// Closes in on a place, and stays with it as the date changes.
    pub fn go_to(&mut self, place: Place, when: Moment) {
        let focus = self.scale.point(place.position(when));
        let zoom = if self.scale == Scale::True { 60.0 } else { 4.5 };
        (self.following, self.camera.goal) = (Some((place, focus)), Pose { focus, zoom, ..self.camera.goal });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy_egui::egui::{Context, Event, Pos2, RawInput, Rect, vec2};
    use farside_campaign::space::{Date, Pace};

    /// The size of the map in a window of 1280 by 720.
    const SCREEN: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(956.0, 626.0) };

    fn on_screen(position: Vector) -> Pos2 {
        super::super::camera::Lens::new(HOME, SCREEN).project(Scale::Squeezed.point(position)).unwrap().at
    }

    fn under(pointer: Pos2, scene: &SystemScene) -> Option<Hit<World>> {
        let (ctx, mut map, mut hit) = (Context::default(), SystemMap::default(), None);
        crate::hud::theme::dress(&ctx);
        for _ in 0..3 {
            let events = vec![Event::PointerMoved(pointer)];
            let input = RawInput { screen_rect: Some(SCREEN), events, ..RawInput::default() };
            ctx.run_ui(input, |ui| hit = map.show(ui, scene).hovered).textures_delta.clear();
        }
        hit
    }

    #[test]
    fn every_place_is_in_sight_and_can_be_pointed_at() {
        for place in Place::ALL {
            let at = on_screen(place.position(Date::START));
            assert!(SCREEN.shrink(12.0).contains(at), "{place}");
            assert_eq!(under(at, &SystemScene::on(Date::START)), Some(Hit::Body(place.into())));
        }
    }

    #[test]
    fn a_fleet_under_way_is_where_its_route_has_brought_it() {
        let (route, today) =
            (Route::plan(Place::Earth, Place::Neptune, Date::START, Pace::Military), Date::START.plus(5));
        let fleets =
            [FleetMark { at: Berth::Sailing(route), color: Color32::RED, label: "40".into(), selected: false }];
        let (scene, at) = (SystemScene { fleets: &fleets, ..SystemScene::on(today) }, on_screen(route.position(today)));
        assert_eq!((under(at, &scene), under(SCREEN.min + vec2(9.0, 9.0), &scene)), (Some(Hit::Fleet(0)), None));
    }
}
