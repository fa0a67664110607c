//! An orbiting camera, and the way between the screen and the scene.

use super::playback::NewStage;
use super::space::world;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;
use farside_engine::game::{Player, Side};
use std::f32::consts::FRAC_PI_2;

const FIELD_OF_VIEW: f32 = 0.6;
const OVERHEAD: f32 = FRAC_PI_2 - 0.001;
const HOME_PITCH: f32 = 0.86;
/// In extra rows of the top bar. From any lower, towers would hide the streets.
const MOST_STOOP: f32 = 2.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, frame_the_table.in_set(Frame::Stage).run_if(on_message::<NewStage>))
        .add_systems(Update, ease_camera.in_set(Frame::Animate));
}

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
    /// How much further off a game is seen from, as a share, to fit between enlarged panels.
    stood_back: f32,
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
            (self.goal.distance / factor).clamp(11.0, self.home.distance.max(11.0) * 1.8 * (1.0 + self.stood_back));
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
        if !was_overhead {
            let yaw = self.nearest_turn(0.0);
            let focus = self.table / 2.0 - Vec3::Z * self.table.z * (0.005 + 0.04 * self.rows);
            let distance = self.table.max_element() * (2.48 + 0.16 * self.rows) * (1.0 + self.stood_back);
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
            Framing::Game => Pose { yaw, distance: self.home.distance * (1.0 + self.stood_back), ..self.home },
            Framing::Held => Pose { yaw, ..self.home },
        };
    }

    pub fn stand_back(&mut self, share: f32) {
        let before = std::mem::replace(&mut self.stood_back, share.max(0.0));
        self.goal.distance *= (1.0 + self.stood_back) / (1.0 + before);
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
            Framing::Held => 0.23,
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
        Lens { camera: self.now.transform(), screen }
    }
}

/// A view that takes in all of some places.
#[derive(Clone, PartialEq)]
pub struct Vantage {
    pub places: Vec<Vec3>,
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Rig {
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
}

#[derive(Clone, Copy)]
pub struct Lens {
    camera: Transform,
    screen: Vec2,
}

impl Lens {
    fn focal_length(&self) -> f32 {
        self.screen.y / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    /// None for a place behind the camera.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let local = self.camera.rotation.inverse() * (place - self.camera.translation);
        (local.z < -0.5).then(|| self.screen / 2.0 + Vec2::new(local.x, -local.y) * self.focal_length() / -local.z)
    }

    /// So near the level that models stand in front of the far rim.
    pub fn is_grazing(&self) -> bool {
        self.camera.forward().y > -0.45
    }

    pub fn pixels_per_inch(&self, place: Vec3) -> f32 {
        self.focal_length() / place.distance(self.camera.translation)
    }

    pub fn ray(&self, pixel: Vec2) -> Ray3d {
        let offset = pixel - self.screen / 2.0;
        let direction = self.camera.rotation * Vec3::new(offset.x, -offset.y, -self.focal_length());
        Ray3d::new(self.camera.translation, Dir3::new(direction).unwrap_or(Dir3::NEG_Y))
    }
}

fn spawn_camera(mut commands: Commands, clusters: Option<ResMut<GlobalClusterSettings>>) {
    // The material uses none of Bevy's lights.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.5, far: 3000.0, ..default() }),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::None,
        // Culling a few dozen meshes on the GPU costs more than it saves, above all where the GPU is software.
        NoIndirectDrawing,
    ));
}

/// Looks from behind the first person's side, square to the table.
fn frame_the_table(mut rig: ResMut<Rig>, play: Res<Play>) {
    let stage = &play.shown.table().stage;
    let side = Side::BOTH.into_iter().find(|side| play.session.players[*side] == Player::Human).unwrap_or_default();
    let facing = stage.zones[side].facing(stage.board.size()).degrees() as f32;
    let yaw = -((facing - 1.0) / 90.0).round() * FRAC_PI_2;
    let before = rig.table;
    rig.table = world(stage.board.size(), 0.0);
    rig.rows = crate::bars::extra_rows(play.shown.table());
    let span = rig.table.max_element();
    let focus = rig.table / 2.0 + Quat::from_rotation_y(yaw) * Vec3::Z * span * (0.07 - 0.024 * rig.rows);
    // Under a taller bar it stoops, which keeps the models large, and only then backs away.
    let stoop = rig.rows.min(MOST_STOOP);
    let (pitch, distance) = (HOME_PITCH - 0.073 * stoop, span * (1.82 + 0.14 * (rig.rows - stoop)));
    rig.home = Pose { focus, yaw, pitch, distance, aside: 0.0 };
    // Each change to a unit or a world brings a new table, and the player's view of it should stay.
    if !matches!(rig.framing, Framing::Portrait | Framing::Between) || rig.table != before {
        rig.go_home();
    }
    if rig.table != before {
        rig.now = rig.goal;
    }
}

fn ease_camera(
    mut rig: ResMut<Rig>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
) {
    let (now, goal) = (rig.now, rig.goal);
    if now != goal {
        let haste = if rig.left.is_some() { 4.0 } else { 14.0 };
        let share = 1.0 - (-haste * time.delta_secs().min(0.06)).exp();
        let near =
            now.transform().translation.distance(goal.transform().translation) + now.focus.distance(goal.focus) < 0.03;
        let eased = Pose {
            focus: now.focus.lerp(goal.focus, share),
            yaw: now.yaw.lerp(goal.yaw, share),
            pitch: now.pitch.lerp(goal.pitch, share),
            distance: now.distance.lerp(goal.distance, share),
            aside: now.aside.lerp(goal.aside, share),
        };
        rig.now = if rig.steady || (near && (now.yaw - goal.yaw).abs() < 0.002) { goal } else { eased };
        pacing.keep_drawing();
    }
    if rig.tremor > 0.0 {
        rig.tremor = (rig.tremor - time.delta_secs()).max(0.0);
        pacing.keep_drawing();
    }
    let jolt =
        Vec3::new((rig.tremor * 47.0).sin(), (rig.tremor * 61.0).sin(), 0.0) * rig.tremor * rig.now.distance * 0.004;
    camera.set_if_neq(rig.now.transform() * Transform::from_translation(jolt));
}
