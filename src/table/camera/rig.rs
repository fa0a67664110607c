//! Where the camera is, where it is going, and the views that it can be sent to.

use super::Vantage;
use super::lens::{FIELD_OF_VIEW, Lens};
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

const OVERHEAD: f32 = FRAC_PI_2 - 0.001;
const HOME_PITCH: f32 = 0.86;
/// In extra rows of the top bar. From any lower, towers would hide the streets.
const MOST_STOOP: f32 = 2.2;
/// In radians, and the inches over which it comes about.
const EYE_WIDENING: f32 = 0.65;
const EYE_APPROACH: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    focus: Vec3,
    /// 0 looks north.
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// How far right of the window's middle the focus appears, as a share of the distance.
    aside: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { focus: Vec3::ZERO, yaw: 0.0, pitch: HOME_PITCH, distance: 60.0, aside: 0.0 }
    }
}

impl Pose {
    fn transform(&self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.focus + rotation * Vec3::new(-self.aside, 0.0, 1.0) * self.distance)
            .with_rotation(rotation)
    }

    fn is_near(&self, other: &Self) -> bool {
        let eyes = self.transform().translation.distance(other.transform().translation);
        eyes + self.focus.distance(other.focus) < 0.03 && (self.yaw - other.yaw).abs() < 0.002
    }

    fn towards(&self, goal: &Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(goal.focus, share),
            yaw: self.yaw.lerp(goal.yaw, share),
            pitch: self.pitch.lerp(goal.pitch, share),
            distance: self.distance.lerp(goal.distance, share),
            aside: self.aside.lerp(goal.aside, share),
        }
    }
}

#[derive(Resource, Default)]
pub struct Rig {
    now: Pose,
    goal: Pose,
    home: Pose,
    table: Vec3,
    /// The extra rows of the top bar, which the table must be framed under.
    rows: f32,
    framing: Framing,
    /// The seconds of shaking that are left.
    tremor: f32,
    /// It never shakes, and it cuts to each new view.
    pub steady: bool,
    /// It goes to where things happen.
    pub follows: bool,
    /// The player's own view, while it is away following.
    left: Option<Pose>,
    /// How much further off a game is seen from, as a share, to fit between enlarged panels. Their top bar is folded.
    stood_back: Option<f32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Framing {
    #[default]
    Game,
    /// The table is a backdrop for the menu.
    Showcase,
    /// The table stands between the two panels of the world screen.
    Between,
    /// Close on whatever stands in the middle, beside the force builder.
    Portrait,
    /// North is up, between the editor's two panels.
    Plan,
    /// Wherever [`Rig::hold`] put it.
    Held,
}

impl Rig {
    /// Radians round, and up.
    pub fn orbit(&mut self, by: Vec2) {
        self.goal.yaw += by.x;
        self.goal.pitch = (self.goal.pitch + by.y).clamp(0.08, OVERHEAD);
    }

    /// Right and down the screen, in heights of the window.
    pub fn pan(&mut self, by: Vec2) {
        let inches = by * self.goal.distance * 2.0 * (FIELD_OF_VIEW / 2.0).tan();
        let step =
            Quat::from_rotation_y(self.goal.yaw) * Vec3::new(inches.x, 0.0, inches.y / self.goal.pitch.sin().max(0.4));
        self.look_at(self.goal.focus + step);
    }

    fn look_at(&mut self, place: Vec3) {
        self.goal.focus = place.clamp(Vec3::ZERO, self.table.with_y(10.0));
    }

    /// Above 1 moves in, keeping `towards` where it is on the screen.
    pub fn zoom(&mut self, factor: f32, towards: Option<Vec3>) {
        let distance =
            (self.goal.distance / factor).clamp(11.0, self.home.distance.max(11.0) * 1.8 * (1.0 + self.allowance().1));
        if let Some(place) = towards {
            self.look_at((place + Vec3::Y).lerp(self.goal.focus, distance / self.goal.distance));
        }
        self.goal.distance = distance;
    }

    pub fn is_overhead(&self) -> bool {
        self.goal.pitch >= OVERHEAD
    }

    pub fn toggle_overhead(&mut self) {
        let was_overhead = self.is_overhead();
        self.go_home();
        if !was_overhead && self.framing == Framing::Plan {
            self.goal = Pose { focus: self.table / 2.0, pitch: OVERHEAD, ..self.goal };
        } else if !was_overhead {
            let (yaw, (rows, back)) = (self.nearest_turn(0.0), self.allowance());
            let focus = self.table / 2.0 - Vec3::Z * self.table.z * (0.005 + 0.04 * rows - 0.3 * back);
            let distance = self.table.max_element() * (2.48 + 0.16 * rows) * (1.0 + back);
            self.goal = Pose { focus, yaw, pitch: OVERHEAD, distance, aside: 0.0 };
        }
    }

    pub fn go_home(&mut self) {
        self.left = None;
        let yaw = self.nearest_turn(self.home.yaw);
        self.goal = match self.framing {
            Framing::Portrait => Pose {
                focus: self.table / 2.0 + Vec3::Y * (self.table.x / 8.0 - 1.1),
                yaw: self.nearest_turn(2.6),
                pitch: 0.36,
                distance: self.table.x * 5.0 / 3.0,
                aside: 0.235,
            },
            Framing::Showcase => {
                Pose { yaw: yaw - 0.5, pitch: 0.46, distance: self.home.distance * 1.03, aside: 0.145, ..self.home }
            }
            Framing::Between => {
                Pose { yaw: yaw - 0.25, pitch: 0.7, distance: self.home.distance * 1.5, aside: 0.045, ..self.home }
            }
            Framing::Plan => Pose {
                focus: self.table / 2.0 + Vec3::Z * self.table.z * 0.03,
                yaw: self.nearest_turn(0.0),
                pitch: 0.98,
                distance: (self.table.x * 1.68 + self.table.z * 0.32).max(self.table.z * 1.95) + 6.0,
                aside: 0.0,
            },
            Framing::Game => self.square_on(yaw, self.allowance()),
            Framing::Held => Pose { yaw, ..self.home },
        };
    }

    pub fn stand_back(&mut self, share: Option<f32>) {
        if std::mem::replace(&mut self.stood_back, share) != share {
            self.go_home();
        }
    }

    /// The extra rows of the top bar, and the share by which it stands back.
    fn allowance(&self) -> (f32, f32) {
        self.stood_back.map_or((self.rows, 0.0), |back| (0.0, back))
    }

    /// The whole table, between the two bars.
    fn square_on(&self, yaw: f32, (rows, back): (f32, f32)) -> Pose {
        let span = self.table.max_element();
        let nearer = span * (0.09 - 0.026 * rows + 0.2 * back);
        // Under a taller bar it stoops, which keeps the models large, and only then backs away.
        let stoop = rows.min(MOST_STOOP);
        Pose {
            focus: self.table / 2.0 + Quat::from_rotation_y(yaw) * Vec3::Z * nearer,
            yaw,
            pitch: HOME_PITCH - 0.073 * stoop,
            distance: span * (1.82 + 0.012 * stoop + 0.14 * (rows - stoop)) * (1.0 + back),
            aside: 0.0,
        }
    }

    pub fn shake(&mut self) {
        self.tremor = if self.steady { 0.0 } else { 1.0 };
    }

    /// Moves in on something that is `span` inches across, until [`Self::come_back`].
    pub(super) fn visit(&mut self, place: Vec3, span: f32) {
        let own = *self.left.get_or_insert(self.goal);
        self.look_at(place);
        self.goal.distance = (30.0 + span * 1.6).min(own.distance.max(self.home.distance));
    }

    pub(super) fn come_back(&mut self) {
        if let Some(Pose { focus, distance, .. }) = self.left.take() {
            self.goal = Pose { focus, distance, ..self.goal };
        }
    }

    /// The yaw at which no panel covers the sky, from where the camera rests.
    pub fn open_sky(&self) -> f32 {
        match self.framing {
            Framing::Game => self.home.yaw + 0.44,
            Framing::Showcase => self.home.yaw - 0.84,
            Framing::Between => self.home.yaw - 0.15,
            Framing::Portrait => 2.25,
            Framing::Plan | Framing::Held => 0.23,
        }
    }

    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = framing;
        self.go_home();
    }

    /// The same bearing as `yaw`, but the short way round from here.
    fn nearest_turn(&self, yaw: f32) -> f32 {
        yaw + ((self.goal.yaw - yaw) / std::f32::consts::TAU).round() * std::f32::consts::TAU
    }

    /// `screen` is the window's size, in whatever units the caller draws in.
    pub fn lens(&self, screen: Vec2) -> Lens {
        Lens { camera: self.now.transform(), screen, field_of_view: self.field_of_view() }
    }

    /// From 0 to 1, as the camera comes down to a model's eye.
    fn closeness(&self) -> f32 {
        (1.0 - self.now.distance / EYE_APPROACH).max(0.0)
    }

    pub(super) fn field_of_view(&self) -> f32 {
        FIELD_OF_VIEW + EYE_WIDENING * self.closeness()
    }

    /// Whatever is not much further off than this would be drawn over the panels, and an eye may be beside a wall.
    pub(super) fn near(&self) -> f32 {
        0.5_f32.lerp(0.01, self.closeness())
    }

    /// Looks out from a place. `gaze` is the yaw, and the pitch downwards.
    pub fn peer(&mut self, eye: Vec3, gaze: Vec2) {
        self.goal = Pose { focus: eye, yaw: self.nearest_turn(gaze.x), pitch: gaze.y, distance: 0.0, aside: 0.0 };
    }

    /// The usual view, but nearer, and with a place in its middle.
    pub fn close_in(&mut self, place: Vec3) {
        self.go_home();
        self.look_at(place);
        self.goal.distance *= 0.75;
    }

    /// Goes there at once, and stays. `aspect` is the picture's width over its height.
    pub fn hold(&mut self, &Vantage { ref places, yaw, pitch, zoom }: &Vantage, aspect: f32) {
        let turn = Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0);
        let seen = || places.iter().map(|place| turn.inverse() * *place);
        // For each side of the picture, how far out the plane lies that the outermost place is on.
        let slope = (FIELD_OF_VIEW / 2.0).tan() * Vec2::new(aspect, 1.0) * 0.96;
        let bound = |way: f32| seen().map(|place| place.xy() * way + slope * place.z).fold(Vec2::MIN, Vec2::max);
        let (across, back) =
            ((bound(1.0) - bound(-1.0)) / 2.0, ((bound(1.0) + bound(-1.0)) / 2.0 / slope).max_element());
        let depth = seen().map(|place| place.z).sum::<f32>() / places.len().max(1) as f32;
        let pose =
            Pose { focus: turn * across.extend(depth), yaw, pitch, distance: (back - depth) / zoom, ..default() };
        (self.now, self.goal, self.home, self.framing) = (pose, pose, pose, Framing::Held);
    }

    /// Makes its home square to a table of that size, under a top bar with so many extra rows.
    pub(super) fn frame(&mut self, table: Vec3, rows: f32, yaw: f32) {
        let resized = std::mem::replace(&mut self.table, table) != table;
        (self.home, self.rows) = (self.square_on(yaw, (rows, 0.0)), rows);
        // Each change to a unit or a world brings a new table, and the player's view of it should stay.
        if !matches!(self.framing, Framing::Portrait | Framing::Between | Framing::Plan) || resized {
            self.go_home();
        }
        if resized {
            self.now = self.goal;
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.now != self.goal || self.tremor > 0.0
    }

    /// Goes on for so many seconds, and gives the camera's place.
    pub(super) fn ease(&mut self, seconds: f32) -> Transform {
        let (now, goal) = (self.now, self.goal);
        let haste = if self.left.is_some() { 4.0 } else { 14.0 };
        let arrived = self.steady || now.is_near(&goal);
        self.now = if arrived { goal } else { now.towards(&goal, 1.0 - (-haste * seconds.min(0.06)).exp()) };
        self.tremor = (self.tremor - seconds).max(0.0);
        let jolt = Vec3::new((self.tremor * 47.0).sin(), (self.tremor * 61.0).sin(), 0.0) * self.tremor;
        self.now.transform() * Transform::from_translation(jolt * self.now.distance * 0.004)
    }
}
