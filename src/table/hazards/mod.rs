//! Hazard markers: how they come, travel, go off and leave.

mod bodies;
mod plots;
mod poses;

pub use plots::Kink;

use super::playback::{Busy, Cue, Cut};
use super::space::{flat, world};
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::environment::{HazardLook, Marker, MarkerId, Shape};
use farside_engine::game::{Event, Table};
use farside_engine::geometry::{Footprint, Point};
use std::f32::consts::{PI, TAU};

/// The way back up a meteor's path.
pub const METEOR_APPROACH: Vec3 = Vec3::new(-0.6, 0.74, -0.3);
/// The height of a storm's clouds.
pub const CLOUD_BASE: f32 = 8.0;
/// Inches a second.
const SPEED: f32 = 6.0;
/// How far a tornado or a beast weaves to either side of its path, as a share of its radius.
const WEAVE: f32 = 0.3;
const FADE_SECONDS: f32 = 0.35;
const FIRING_SECONDS: f32 = 0.9;
/// For a line to run across the table, for its zones to spread, and for it to cool into a scar.
const OPENING_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cue_markers, lay_out_markers).chain().in_set(Frame::Cue))
        .add_systems(Update, (drift_clouds, wander_tornadoes, age_markers).in_set(Frame::Animate));
}

pub fn looks(app: &mut App) {
    app.add_systems(Update, poses::dress_markers.after(Frame::Cue).before(Frame::Animate))
        .add_systems(Update, poses::pose_bodies.after(Frame::Animate));
}

/// Its transform is the centre of what it covers, at the level of the open ground.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct HazardMarker {
    pub id: MarkerId,
    pub look: HazardLook,
    pub shape: Shape,
    /// What it covered when it was laid out, less its flanks.
    footprint: Footprint,
    /// Of a line through it the way that it heads, measured from its centre.
    ends: [Point; 2],
    flanks: [f64; 2],
    /// From 0 to 1 as its flanks widen.
    pub spread: f32,
    /// From 1 to 0 as it becomes a scar.
    pub heat: f32,
    scar: bool,
    /// The way that it last went or struck.
    pub facing: Point,
    /// From 0 to 1 as it appears, and back as it leaves.
    pub presence: f32,
    leaving: bool,
    /// From 0 to 1 as it goes off.
    firing: Option<f32>,
}

impl HazardMarker {
    pub fn of(table: &Table, marker: &Marker) -> Option<Self> {
        let (hazard, facing) = (table.stage.hazard(&marker.rule)?, marker.heading.direction());
        let footprint = hazard.swath(&Marker { flanks: [0.0; 2], ..marker.clone() }, table.board()).footprint;
        let ends = match marker.ends(table.board()).filter(|_| hazard.shape == Shape::Line) {
            Some(ends) => ends.map(|end| end - marker.at),
            None => [-1.0, 1.0].map(|way| facing * way * hazard.reach(marker, table.board())),
        };
        Some(Self {
            id: marker.id,
            look: hazard.look,
            shape: hazard.shape,
            footprint,
            ends,
            flanks: marker.flanks,
            spread: 1.0,
            heat: if marker.scar { 0.0 } else { 1.0 },
            scar: marker.scar,
            facing,
            presence: 1.0,
            leaving: false,
            firing: None,
        })
    }

    pub fn centre(&self) -> Vec3 {
        world(self.footprint.centre(), 0.0)
    }

    fn is_changing(&self) -> bool {
        self.leaving
            || self.presence < 1.0
            || self.firing.is_some()
            || self.spread < 1.0
            || (self.scar && self.heat > 0.0)
    }
}

#[derive(Clone, Copy)]
struct Journey {
    from: Vec3,
    to: Vec3,
    covered: f32,
}

impl Journey {
    /// The share done.
    fn go(&mut self, seconds: f32) -> f32 {
        self.covered += SPEED * seconds;
        (self.covered / self.from.distance(self.to).max(1e-3)).min(1.0)
    }
}

#[derive(Component)]
#[require(Busy)]
struct Drifting(Journey);

#[derive(Component)]
#[require(Busy)]
struct Wandering(Journey);

fn spawn(commands: &mut Commands, table: &Table, marker: &Marker, presence: f32) {
    if let Some(shown) = HazardMarker::of(table, marker) {
        let place = Transform::from_translation(shown.centre());
        commands.spawn((HazardMarker { presence, ..shown }, place));
    }
}

/// After a cut, or a change to the rules or to a marker's size.
fn lay_out_markers(
    mut commands: Commands,
    (mut cuts, mut cues): (MessageReader<Cut>, MessageReader<Cue>),
    play: Res<Play>,
    old: Query<Entity, With<HazardMarker>>,
) {
    let amendments =
        cues.read().filter(|Cue(record)| matches!(record.event, Event::RuleAdded { .. } | Event::HazardResized { .. }));
    if cuts.read().count() + amendments.count() > 0 {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        play.shown.table().markers.iter().for_each(|marker| spawn(&mut commands, play.shown.table(), marker, 1.0));
    }
}

fn cue_markers(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    play: Res<Play>,
    mut markers: Query<(Entity, &mut HazardMarker, &Transform)>,
) {
    let table = play.shown.table();
    let find = |id: MarkerId| table.markers.iter().find(|marker| marker.id == id);
    for Cue(record) in cues.read() {
        if let Event::HazardPlaced { marker, .. } = record.event {
            find(marker).into_iter().for_each(|marker| spawn(&mut commands, table, marker, 0.0));
        }
        for (entity, mut shown, &Transform { translation: from, .. }) in &mut markers {
            let marker = find(shown.id);
            let swath = marker.and_then(|marker| table.swath(marker));
            match record.event {
                Event::HazardMoved { marker, at } if marker == shown.id => {
                    let marker_now = find(marker).and_then(|marker| HazardMarker::of(table, marker));
                    shown.ends = marker_now.map_or(shown.ends, |now| now.ends);
                    let to = marker_now.map_or(world(at, 0.0), |now| now.centre());
                    let journey = Journey { from, to, covered: 0.0 };
                    shown.facing = if to == from { shown.facing } else { flat(to - from).unit() };
                    match (shown.look, shown.shape) {
                        (HazardLook::Funnel(_) | HazardLook::Beast(_), Shape::Circle { .. }) => {
                            commands.entity(entity).insert(Wandering(journey))
                        }
                        _ => commands.entity(entity).insert(Drifting(journey)),
                    };
                }
                Event::HazardFired { ref markers } if markers.contains(&shown.id) => shown.firing = Some(0.0),
                Event::HazardStruck { unit }
                    if marker.is_some_and(|marker| Some(&marker.rule) == record.rule.as_ref()) =>
                {
                    let prey = table.bases(unit).find(|(_, base)| swath.is_some_and(|swath| swath.touches(*base)));
                    if let (Some((_, base)), HazardLook::Beast(_)) = (prey, shown.look) {
                        let way = base.centre - flat(from);
                        shown.facing = if way.length() > 0.1 { way.unit() } else { shown.facing };
                        shown.firing = shown.firing.or(Some(0.0));
                    }
                }
                Event::HazardWidened { marker, flanks } if marker == shown.id => {
                    (shown.flanks, shown.spread) = (flanks, 0.0)
                }
                Event::HazardSpent { marker } if marker == shown.id => shown.scar = true,
                Event::HazardRemoved { marker, .. } if marker == shown.id => shown.leaving = true,
                _ => {}
            }
        }
    }
}

fn age_markers(
    mut commands: Commands,
    mut markers: Query<(Entity, &mut HazardMarker)>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut marker) in &mut markers {
        if marker.is_changing() {
            pacing.keep_drawing();
            let (opening, fade) = (time.delta_secs() / OPENING_SECONDS, time.delta_secs() / FADE_SECONDS);
            let change = match marker.shape {
                _ if marker.leaving => -fade,
                Shape::Line => opening,
                _ => fade,
            };
            marker.spread = (marker.spread + opening).min(1.0);
            marker.heat = (marker.heat - if marker.scar { opening } else { 0.0 }).max(0.0);
            marker.presence = (marker.presence + change).clamp(0.0, 1.0);
            marker.firing =
                marker.firing.map(|share| share + time.delta_secs() / FIRING_SECONDS).filter(|share| *share < 1.0);
        }
        if marker.leaving && marker.presence == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn drift_clouds(mut commands: Commands, mut clouds: Query<(Entity, &mut Drifting, &mut Transform)>, time: Res<Time>) {
    for (entity, mut drifting, mut transform) in &mut clouds {
        let share = drifting.0.go(time.delta_secs());
        transform.translation = drifting.0.from.lerp(drifting.0.to, SmoothStepCurve.sample_clamped(share));
        if share >= 1.0 {
            commands.entity(entity).remove::<(Drifting, Busy)>();
        }
    }
}

fn wander_tornadoes(
    mut commands: Commands,
    mut tornadoes: Query<(Entity, &HazardMarker, &mut Wandering, &mut Transform)>,
    time: Res<Time>,
) {
    for (entity, marker, mut wandering, mut transform) in &mut tornadoes {
        let share = wandering.0.go(time.delta_secs());
        let Journey { from, to, covered } = wandering.0;
        let weave = (covered * TAU / 4.0).sin() * (PI * share).sin() * WEAVE * marker.plots()[0].radius as f32;
        transform.translation = from.lerp(to, share) + (to - from).normalize_or_zero().cross(Vec3::Y) * weave;
        if share >= 1.0 {
            commands.entity(entity).remove::<(Wandering, Busy)>();
        }
    }
}
