//! Legs that stride and tuck, jets that light, wings that bank, and shadows that stay on the ground.

use crate::play::Play;
use crate::table::falls::Falling;
use crate::table::flight::Flight;
use crate::table::ground::SUN;
use crate::table::jumps::Jump;
use crate::table::material::{Coats, TableMaterial};
use crate::table::space::{flat, on_ground};
use crate::table::units::Unit;
use crate::table::walks::Walk;
use bevy::prelude::*;
use farside_engine::game::{Gait, Status};
use std::f32::consts::{FRAC_PI_4, PI, TAU};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Base,
    Torso,
    /// 1 for the right, and -1 for the left.
    Leg(f32),
    Flame,
    Craft,
    Stand,
    Shadow,
}

impl Part {
    pub fn is_body(self) -> bool {
        matches!(self, Self::Torso | Self::Leg(_) | Self::Craft)
    }
}

#[derive(Component)]
pub struct Pivot(pub Vec3);

type Bearer = (
    &'static Unit,
    &'static Transform,
    Option<&'static Walk>,
    Option<&'static Jump>,
    Option<&'static Flight>,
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
        let Ok((unit, place, walk, jump, flight, falling)) = bearers.get(child_of.parent()) else { continue };
        let height = table.miniature(unit.id).height.0 as f32;
        let stride =
            walk.filter(|walk| walk.gait == Gait::Walk).map_or(0.0, |walk| (walk.covered / height * TAU * 0.8).sin());
        let reeling = f32::from(falling || walk.is_some_and(|walk| walk.gait != Gait::Walk));
        let tuck = jump.map_or(0.0, |jump| (PI * jump.progress()).sin());
        let swoop = flight.map_or(0.0, |flight| (TAU * flight.progress()).sin());
        let posed = Transform::from_translation(*pivot);
        transform.set_if_neq(match *part {
            Part::Torso | Part::Flame => {
                posed.with_rotation(Quat::from_euler(EulerRot::YXZ, stride * 0.1, reeling * 0.35 - tuck * 0.22, 0.0))
            }
            Part::Leg(hand) => {
                posed.with_rotation(Quat::from_rotation_x(hand * (stride * 0.42 + reeling * 0.25) - tuck * 0.35))
            }
            Part::Craft => {
                let bob = (time.elapsed_secs() * 1.7 + unit.model as f32 * 1.9).sin() * 0.06;
                Transform::from_translation(*pivot + Vec3::Y * bob).with_rotation(Quat::from_euler(
                    EulerRot::XZY,
                    swoop * 0.3,
                    swoop * 0.35,
                    0.0,
                ))
            }
            Part::Shadow => {
                let under = on_ground(flat(place.translation), table.board());
                let mass = if table.miniature(unit.id).flying { 0.0 } else { height * 0.45 };
                let cast = under - SUN.with_y(0.0) / SUN.y * mass + Vec3::Y * 0.035;
                let in_the_world = Transform::from_translation(cast).with_rotation(Quat::from_rotation_y(-FRAC_PI_4));
                GlobalTransform::from(in_the_world).reparented_to(&(*place).into())
            }
            Part::Base | Part::Stand => posed,
        });
        let shown = match part {
            Part::Flame => jump.is_some_and(|jump| !(0.45..0.75).contains(&jump.progress())),
            Part::Stand => !falling && flight.is_none(),
            Part::Shadow => !falling,
            _ => true,
        };
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub fn dim_spent_units(
    mut parts: Query<(&Part, &ChildOf, &mut MeshMaterial3d<TableMaterial>)>,
    units: Query<&Unit>,
    play: Res<Play>,
    coats: Res<Coats>,
) {
    for (part, child_of, mut material) in &mut parts {
        if part.is_body()
            && let Ok(unit) = units.get(child_of.parent())
        {
            let spent = play.shown.table().piece(unit.id).has(Status::Activated);
            let coat = if spent { &coats.spent } else { &coats.model };
            if material.0 != *coat {
                material.0 = coat.clone();
            }
        }
    }
}
