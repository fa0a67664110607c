//! One entity for each model on the table, and the start of each of its motions.

use super::entrances::{Arriving, Leaving, SPECK};
use super::falls::{Doomed, Falling};
use super::flight::{Altitude, Flight, altitude};
use super::jumps::{Jump, Leap};
use super::walks::Walk;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use crate::table::playback::timing::Volley;
use crate::table::playback::{Busy, Cue, Cut};
use crate::table::space::{Gravity, flat, on_ground, turned};
use bevy::prelude::*;
use farside_engine::game::{Berth, Event, Gait, Table, Track, UnitId};
use farside_engine::geometry::{Bearing, Point};

/// How far past the table's edge an aircraft comes into view, and goes out of it.
const OFFING: f64 = 9.0;
pub const ORBIT: f32 = 45.0;
/// Inches a second, for a model whose roof has gone from under it.
const SETTLING_SPEED: f32 = 7.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out_units, cue_units).chain().in_set(Frame::Cue))
        .add_systems(Update, settle_units.in_set(Frame::Animate));
}

/// One model of a unit. Its transform is the centre of its base, on the ground.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Unit {
    pub id: UnitId,
    pub model: usize,
}

type Alive = (Without<Doomed>, Without<Falling>);
type AtRest = (Without<Busy>, Alive);

fn spawn<'a>(commands: &'a mut Commands, table: &Table, unit: Unit, place: Transform) -> EntityCommands<'a> {
    let mut model = commands.spawn((unit, place));
    model.insert_if(Altitude(altitude(table, unit.id)), || table.miniature(unit.id).flying);
    model
}

/// The model that a passenger's model rides in.
pub fn ride(table: &Table, id: UnitId, model: usize) -> Option<Unit> {
    let Berth::Aboard(carrier) = table.piece(id).berth else { return None };
    Some(Unit { id: carrier, model: table.piece(id).models[model].seat })
}

pub fn is_loaded(table: &Table, carrier: Unit) -> bool {
    table.passengers(carrier.id).any(|id| table.piece(id).standing().any(|(_, model)| model.seat == carrier.model))
}

/// Where the door of the model that it rides in is, and how high above the ground.
fn door(table: &Table, Unit { id, model }: Unit) -> Option<(Point, f32)> {
    let carrier = ride(table, id, model)?;
    let height = if table.flies(carrier.id) { altitude(table, carrier.id) * 0.85 } else { 0.0 };
    Some((table.base(carrier.id, carrier.model).centre, height))
}

fn set_moving(model: &mut EntityCommands, table: &Table, id: UnitId, gait: Gait, track: Track, drop: f32) {
    let gravity = Gravity::of(&table.stage);
    match gait {
        Gait::Jump => model.insert(Jump::new(Leap::along(&track, table.board(), gravity))),
        Gait::Fly | Gait::Yield if table.miniature(id).flying => {
            model.insert(Flight::new(track, table.board(), gravity))
        }
        _ => model.insert(Walk::new(track, gait).descending(drop)),
    };
}

/// A model that was not on the table comes from its carrier, from orbit or from past the edge, or else just appears.
fn enter(commands: &mut Commands, table: &Table, unit: Unit, gait: Gait, mut track: Track) {
    let (from, drop) = match (gait, door(table, unit)) {
        (Gait::Muster, Some(door)) => door,
        (Gait::Dropped, _) => (track.start(), ORBIT),
        (Gait::Fly, _) if track.length() > 0.0 => {
            (track.start() + (track.start() - track.at(0.01)).unit() * OFFING, 0.0)
        }
        _ => (track.start(), 0.0),
    };
    track.points.insert(0, from);
    let moves = track.length() > 0.0;
    let facing = if moves { Bearing::between(from, track.at(0.01)) } else { table.piece(unit.id).facing };
    let translation = on_ground(from, table.board()) + Vec3::Y * drop;
    let mut model =
        spawn(commands, table, unit, Transform { translation, rotation: turned(facing), scale: Vec3::splat(SPECK) });
    model.insert(Arriving);
    if moves || drop > 0.0 {
        set_moving(&mut model, table, unit.id, gait, track, drop);
    }
}

/// Into its carrier, or on past the table's edge.
fn exit(table: &Table, unit: Unit, place: &Transform) -> Leaving {
    let onwards = place.translation + place.forward() * if table.flies(unit.id) { OFFING as f32 } else { 1.0 };
    let aboard = door(table, unit).map(|(at, height)| on_ground(at, table.board()) + Vec3::Y * height);
    Leaving::new(place.translation, aboard.unwrap_or(onwards))
}

fn lay_out_units(
    mut commands: Commands,
    mut cuts: MessageReader<Cut>,
    play: Res<Play>,
    old: Query<Entity, With<Unit>>,
) {
    if cuts.read().count() > 0 {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        let table = play.shown.table();
        for (id, piece) in table.in_play().map(|id| (id, table.piece(id))) {
            for (model, standing) in piece.standing() {
                let place = Transform::from_translation(on_ground(standing.at, table.board()));
                spawn(&mut commands, table, Unit { id, model }, place.with_rotation(turned(piece.facing)));
            }
        }
    }
}

fn cue_units(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    (play, volley): (Res<Play>, Res<Volley>),
    units: Query<(Entity, &Unit, &Transform), Alive>,
) {
    let table = play.shown.table();
    let find = |wanted: Unit| units.iter().find(|(_, unit, _)| **unit == wanted).map(|(entity, ..)| entity);
    for Cue(record) in cues.read() {
        match record.event {
            Event::Moved { unit: id, gait, ref tracks, .. } => {
                for (unit, track) in tracks.iter().map(|track| (Unit { id, model: track.model }, track.clone())) {
                    match find(unit) {
                        Some(entity) => set_moving(&mut commands.entity(entity), table, id, gait, track, 0.0),
                        None => enter(&mut commands, table, unit, gait, track),
                    }
                }
            }
            Event::Withdrew { unit: id, .. } => {
                for (entity, unit, place) in units.iter().filter(|(_, unit, _)| unit.id == id) {
                    commands.entity(entity).insert(exit(table, *unit, place));
                }
            }
            Event::Destroyed { unit: id, model, fate } => {
                if let Some(entity) = find(Unit { id, model }) {
                    commands.entity(entity).insert(Doomed { fate, seconds: volley.in_flight() });
                }
            }
            _ => {}
        }
    }
}

/// Swings each model round to the way that it faces in the game, and lowers it when what it stood on has gone.
fn settle_units(
    mut units: Query<(&Unit, &mut Transform), AtRest>,
    play: Res<Play>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    let table = play.shown.table();
    for (unit, mut transform) in &mut units {
        let facing = turned(table.piece(unit.id).facing);
        if transform.rotation.angle_between(facing) > 0.005 {
            transform.rotation = transform.rotation.rotate_towards(facing, 7.0 * time.delta_secs());
            pacing.keep_drawing();
        }
        let ground = on_ground(flat(transform.translation), table.board());
        if transform.translation.distance(ground) > 0.001 {
            transform.translation = transform.translation.move_towards(ground, SETTLING_SPEED * time.delta_secs());
            pacing.keep_drawing();
        }
    }
}
