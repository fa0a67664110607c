//! Legs that stride and tuck, turrets that aim, jets that light, wings that bank, and shadows that stay on the ground.

use crate::play::Play;
use crate::table::effects::sites::bullseye;
use crate::table::lighting::light::shade_is_a_rule;
use crate::table::lighting::material::TableMaterial;
use crate::table::motion::falls::Falling;
use crate::table::motion::flight::{Altitude, Flight, hover_height};
use crate::table::motion::jumps::{Jump, Landing};
use crate::table::motion::units::{Unit, is_loaded};
use crate::table::motion::walks::Walk;
use crate::table::playback::Cue;
use crate::table::space::{flat, on_ground, turned, world};
use bevy::prelude::*;
use farside_engine::game::{Event, Gait, Gear, Status};
use farside_engine::geometry::Circle;
use std::f32::consts::{PI, TAU};

/// Inches. The legs of small models would be a blur at their true pace.
const SHORTEST_STRIDE: f32 = 1.6;
/// The share of its height that a crouching walker's hips keep.
const CROUCH: f32 = 0.7;
/// As a share of the model's own speed, which would strobe.
const CLEAT_SPEED: f32 = 0.2;
/// Radians a second.
const ROTOR_SPEED: f32 = 13.0;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Base,
    Torso,
    /// 1 for the right, and -1 for the left.
    Leg(f32),
    /// One of four legs, by its signs to the right and to the rear.
    Strut(Vec2),
    /// Whatever rolls or stands: a vehicle, or the lower body of a walker that is not a biped.
    Hull,
    /// They run along a track, and are so many inches apart.
    Cleats(f32),
    Turret,
    Troops,
    Drone,
    Flame,
    Craft,
    /// 1 or -1, for the way that it turns.
    Rotor(f32),
    /// Shown while it has passengers.
    Cargo,
    Stand,
    Shadow,
}

impl Part {
    pub fn is_body(self) -> bool {
        !matches!(self, Self::Base | Self::Flame | Self::Stand | Self::Shadow)
    }
}

#[derive(Component)]
pub struct Pivot(pub Vec3);

/// The place that a model last fired at.
#[derive(Component)]
pub struct Aim(Vec3);

pub fn aim_turrets(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    units: Query<(Entity, &Unit)>,
    play: Res<Play>,
) {
    for Cue(record) in cues.read() {
        let table = play.shown.table();
        let (id, model, at) = match record.event {
            Event::Attacked { attacker: Some(unit), target, .. } => (unit, None, Some(table.piece(target).at())),
            Event::Fired { by: Some((unit, model)), at, .. } => {
                (unit, Some(model), bullseye(table, at, None).map(flat))
            }
            Event::MineAttacked { unit, mine, .. } => (unit, None, Some(mine.at)),
            Event::Moved { unit, .. } => (unit, None, None),
            _ => continue,
        };
        for (entity, _) in units.iter().filter(|(_, unit)| unit.id == id && model.is_none_or(|one| one == unit.model)) {
            match at {
                Some(at) => commands.entity(entity).try_insert(Aim(world(at, 0.0))),
                None => commands.entity(entity).try_remove::<Aim>(),
            };
        }
    }
}

type Bearer = (
    &'static Unit,
    &'static Transform,
    Option<&'static Walk>,
    (Option<&'static Jump>, Option<&'static Landing>),
    Option<&'static Flight>,
    Option<&'static Aim>,
    Option<&'static Altitude>,
    Has<Falling>,
);

pub fn pose_parts(
    mut parts: Query<(&Part, &Pivot, &ChildOf, &mut Transform, &mut Visibility)>,
    bearers: Query<Bearer, Without<Part>>,
    play: Res<Play>,
    time: Res<Time>,
) {
    let table = play.shown.table();
    for (part, Pivot(pivot), child_of, mut transform, mut visibility) in &mut parts {
        let Ok((unit, place, walk, (jump, landing), flight, aim, altitude, falling)) = bearers.get(child_of.parent())
        else {
            continue;
        };
        let height = table.miniature(unit.id).height.0 as f32;
        let covered = walk.filter(|walk| walk.is_willing()).map(|walk| walk.covered);
        let pace = covered.map(|covered| covered / height.max(SHORTEST_STRIDE) * TAU * 0.8);
        let (stride, lift) = pace.map_or((0.0, 0.0), f32::sin_cos);
        let reeling = match walk {
            Some(walk) if walk.gait == Gait::Dragged => -1.0,
            _ => f32::from(falling || walk.is_some_and(|walk| !walk.is_willing())),
        };
        let rolls = table.miniature(unit.id).figurines[unit.model].gear.contains(&Gear::Tracks);
        let hunkered = f32::from(table.piece(unit.id).has(Status::Hunkered));
        let sprung = jump.map_or(0.0, Jump::crouch).max(landing.map_or(0.0, Landing::crouch));
        let crouch = 1.0.lerp(CROUCH, hunkered.max(sprung));
        let tuck = jump.map_or(0.0, |jump| (PI * jump.progress()).sin());
        let swoop = flight.map_or(0.0, |flight| (TAU * flight.progress()).sin());
        let posed = Transform::from_translation(pivot.with_y(pivot.y * if part.is_body() { crouch } else { 1.0 }));
        let bent = posed.with_scale(Vec3::new(1.0, crouch, 1.0));
        let jolt = Quat::from_rotation_x(stride * 0.025 + reeling * 0.15);
        let (hover, aloft) = (hover_height(table.miniature(unit.id)), table.flies(unit.id));
        let airframe = altitude.map_or(Transform::IDENTITY, |Altitude(height)| {
            let bob = (time.elapsed_secs() * 1.7 + unit.model as f32 * 1.9).sin() * 0.06 * f32::from(aloft);
            let bank = Quat::from_euler(EulerRot::XZY, swoop * 0.3, swoop * 0.35, 0.0);
            Transform::from_xyz(0.0, height + bob, 0.0).with_rotation(bank) * Transform::from_xyz(0.0, -hover, 0.0)
        });
        let pose = match *part {
            Part::Torso | Part::Flame => {
                let sway = if rolls { 0.0 } else { stride * 0.1 };
                posed.with_rotation(Quat::from_euler(EulerRot::YXZ, sway, reeling * 0.35 - tuck * 0.22, 0.0))
            }
            Part::Leg(hand) => {
                bent.with_rotation(Quat::from_rotation_x(hand * (stride * 0.42 + reeling * 0.25) - tuck * 0.35))
            }
            Part::Strut(corner) => {
                // Legs at opposite corners step together, and each is lifted as it swings forward.
                let step = corner.x * corner.y;
                let raised = (lift * step).max(0.0) * 0.25 - tuck * 0.4;
                let turn = Quat::from_euler(EulerRot::YZX, stride * corner.y * 0.35, raised * corner.x, 0.0);
                bent.with_rotation(turn)
            }
            Part::Hull => posed.with_rotation(jolt),
            Part::Cleats(pitch) => {
                let run = Vec3::NEG_Z * (covered.unwrap_or(0.0) * CLEAT_SPEED % pitch);
                Transform::from_translation(*pivot + run).with_rotation(jolt)
            }
            Part::Turret => {
                let way = aim.map_or(Vec3::NEG_Z, |Aim(at)| place.rotation.inverse() * (*at - place.translation));
                posed.looking_to(way.with_y(0.0), Vec3::Y)
            }
            Part::Troops => Transform::from_translation(*pivot + Vec3::Y * stride.abs() * 0.08).with_rotation(jolt),
            Part::Drone => {
                let (rise, drift) = (time.elapsed_secs() * 1.9 + unit.id.0 as f32).sin_cos();
                Transform::from_translation(*pivot + Vec3::new(drift * 0.04, rise * 0.07, 0.0))
            }
            Part::Rotor(way) => {
                posed.with_rotation(Quat::from_rotation_y(way * ROTOR_SPEED * time.elapsed_secs() * f32::from(aloft)))
            }
            Part::Shadow => {
                let under = on_ground(flat(place.translation), table.board());
                let mass = if table.miniature(unit.id).flying { 0.0 } else { height * 0.45 };
                let sun = table.stage.world.sun;
                let cast = under - world(sun.bearing.direction() * sun.shadow_length().min(1.0), 0.0) * mass;
                let in_the_world =
                    Transform::from_translation(cast + Vec3::Y * 0.035).with_rotation(turned(sun.bearing));
                GlobalTransform::from(in_the_world).reparented_to(&(*place).into())
            }
            Part::Base | Part::Stand | Part::Craft | Part::Cargo => posed,
        };
        transform.set_if_neq(if part.is_body() { airframe * pose } else { pose });
        let shown = match part {
            Part::Flame => jump.is_some_and(Jump::is_burning),
            Part::Stand => !falling && flight.is_none() && aloft,
            Part::Cargo => is_loaded(table, *unit),
            // Where shade is a rule, only terrain may cast it.
            Part::Shadow => {
                let on_the_table = table.board().holds(Circle::new(flat(place.translation), 0.0));
                !falling && on_the_table && !shade_is_a_rule(&table.stage)
            }
            _ => true,
        };
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// A part's coats before its unit has activated, and after.
#[derive(Component)]
pub struct Dress {
    pub fresh: Handle<TableMaterial>,
    pub spent: Handle<TableMaterial>,
}

pub fn dim_spent_units(
    mut parts: Query<(&Dress, &ChildOf, &mut MeshMaterial3d<TableMaterial>)>,
    units: Query<&Unit>,
    play: Res<Play>,
) {
    for (Dress { fresh, spent }, child_of, mut material) in &mut parts {
        let Ok(unit) = units.get(child_of.parent()) else { continue };
        let coat = if play.shown.table().piece(unit.id).has(Status::Activated) { spent } else { fresh };
        if material.0 != *coat {
            material.0 = coat.clone();
        }
    }
}
