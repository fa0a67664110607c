//! Hazard markers, and the two ways that they travel.

use super::playback::{Busy, Cue, Cut};
use super::space::world;
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::environment::{Hazard, HazardLook, Marker, MarkerId};
use farside_engine::game::{Event, Table};
use std::f32::consts::{PI, TAU};

const CLOUD_SPEED: f32 = 6.0;
const TORNADO_SPEED: f32 = 6.0;
/// How far a tornado weaves to either side of its path, as a share of its radius.
const WEAVE: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out_markers, cue_markers).chain().in_set(Frame::Cue))
        .add_systems(Update, (drift_clouds, wander_tornadoes).in_set(Frame::Animate));
}

/// Its transform is the marker's centre, at the level of the open ground.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct HazardMarker {
    pub id: MarkerId,
    pub look: HazardLook,
    pub radius: f32,
}

#[derive(Clone, Copy)]
struct Journey {
    from: Vec3,
    to: Vec3,
    covered: f32,
}

impl Journey {
    /// The share done.
    fn go(&mut self, inches: f32) -> f32 {
        self.covered += inches;
        (self.covered / self.from.distance(self.to).max(1e-3)).min(1.0)
    }
}

#[derive(Component)]
#[require(Busy)]
struct Drifting(Journey);

#[derive(Component)]
#[require(Busy)]
struct Wandering(Journey);

fn spawn(commands: &mut Commands, table: &Table, marker: &Marker) {
    if let Some(hazard @ Hazard { look, .. }) = table.stage.hazard(&marker.rule) {
        let component = HazardMarker { id: marker.id, look: *look, radius: hazard.radius(table.board()) as f32 };
        commands.spawn((component, Transform::from_translation(world(marker.at, 0.0))));
    }
}

fn lay_out_markers(
    mut commands: Commands,
    mut cuts: MessageReader<Cut>,
    play: Res<Play>,
    old: Query<Entity, With<HazardMarker>>,
) {
    if cuts.read().count() > 0 {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        play.shown.table().markers.iter().for_each(|marker| spawn(&mut commands, play.shown.table(), marker));
    }
}

fn cue_markers(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    play: Res<Play>,
    markers: Query<(Entity, &HazardMarker, &Transform)>,
) {
    let table = play.shown.table();
    let find = |id: MarkerId| markers.iter().filter(move |(_, marker, _)| marker.id == id);
    for Cue(record) in cues.read() {
        match record.event {
            Event::HazardPlaced { marker: id, .. } => {
                table
                    .markers
                    .iter()
                    .filter(|marker| marker.id == id)
                    .for_each(|marker| spawn(&mut commands, table, marker));
            }
            Event::HazardMoved { marker: id, at } => {
                for (entity, marker, transform) in find(id) {
                    let journey = Journey { from: transform.translation, to: world(at, 0.0), covered: 0.0 };
                    match marker.look {
                        HazardLook::Cloud { .. } => commands.entity(entity).insert(Drifting(journey)),
                        _ => commands.entity(entity).insert(Wandering(journey)),
                    };
                }
            }
            Event::HazardRemoved { marker: id, .. } => {
                find(id).for_each(|(entity, ..)| commands.entity(entity).despawn())
            }
            _ => {}
        }
    }
}

fn drift_clouds(mut commands: Commands, mut clouds: Query<(Entity, &mut Drifting, &mut Transform)>, time: Res<Time>) {
    for (entity, mut drifting, mut transform) in &mut clouds {
        let share = drifting.0.go(CLOUD_SPEED * time.delta_secs());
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
        let share = wandering.0.go(TORNADO_SPEED * time.delta_secs());
        let Journey { from, to, covered } = wandering.0;
        let weave = (covered * TAU / 4.0).sin() * (PI * share).sin() * WEAVE * marker.radius;
        transform.translation = from.lerp(to, share) + (to - from).normalize_or_zero().cross(Vec3::Y) * weave;
        if share >= 1.0 {
            commands.entity(entity).remove::<(Wandering, Busy)>();
        }
    }
}
