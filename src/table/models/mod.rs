//! Gives each unit and marker its model, and keeps the model's parts posed.

mod aircraft;
mod poses;
mod silhouettes;
mod walker;
mod weapons;
mod weather;

use super::kit::{Kit, Paint};
use super::material::Workshop;
use super::units::Unit;
use crate::app::Frame;
use crate::palette;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::game::{Chassis, Miniature};
use poses::Part;

const BASE_HEIGHT: f32 = 0.12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (dress_units, weather::dress_markers).after(Frame::Cue).before(Frame::Animate))
        .add_systems(
            Update,
            (poses::pose_parts, poses::dim_spent_units, silhouettes::show_silhouettes, weather::swirl)
                .after(Frame::Animate),
        );
}

/// The paints of one side's models.
struct Livery {
    armor: Paint,
    trim: Paint,
    frame: Paint,
    steel: Paint,
    lamp: Paint,
}

impl Livery {
    fn of(miniature: &Miniature) -> Self {
        Self {
            armor: Paint::of(palette::livery(miniature.side)),
            trim: Paint::of([[232, 236, 240], [246, 206, 120]][miniature.side as usize]),
            frame: Paint::of([58, 62, 72]),
            steel: Paint::of([146, 152, 162]),
            lamp: Paint::of([[140, 250, 255], [255, 244, 150]][miniature.side as usize]).glowing(),
        }
    }
}

/// How far above its base an aircraft rides, inside its silhouette.
pub fn hover_height(miniature: &Miniature) -> f32 {
    miniature.height.0 as f32 * 0.78
}

/// Each part of one model, built about its own pivot.
fn parts(miniature: &Miniature, model: usize) -> Vec<(Part, Vec3, Mesh)> {
    let (livery, arms) = (Livery::of(miniature), &miniature.figurines[model].arms);
    let (radius, height) = (miniature.radius.0 as f32, miniature.height.0 as f32);
    if miniature.figurines[model].chassis == Chassis::Aircraft {
        let craft = Kit::build(|kit| {
            kit.within(Transform::from_scale(Vec3::splat(radius * 2.0)), |kit| aircraft::build(kit, arms, &livery))
        });
        let stand = Kit::build(|kit| aircraft::stand(kit, radius, hover_height(miniature), &livery));
        return vec![(Part::Craft, Vec3::Y * hover_height(miniature), craft), (Part::Stand, Vec3::ZERO, stand)];
    }
    let build = walker::Build::of(miniature.figurines[model].chassis);
    let scale = height - BASE_HEIGHT;
    let sized = |make: &dyn Fn(&mut Kit), hand: f32| {
        Kit::build(|kit| kit.within(Transform::from_scale(Vec3::new(hand, 1.0, 1.0) * scale), make))
    };
    let hip = |hand: f32| Vec3::new(build.stance * hand, build.hip, 0.0) * scale + Vec3::Y * BASE_HEIGHT;
    let mut parts = vec![
        (Part::Base, Vec3::ZERO, Kit::build(|kit| base(kit, radius, &livery))),
        (
            Part::Torso,
            hip(0.0),
            sized(
                &|kit| {
                    build.torso(
                        kit,
                        arms,
                        miniature.figurines[model].gear.contains(&farside_engine::game::Gear::Jets),
                        &livery,
                    )
                },
                1.0,
            ),
        ),
    ];
    parts.extend([1.0, -1.0].map(|hand| (Part::Leg(hand), hip(hand), sized(&|kit| build.leg(kit, &livery), hand))));
    parts.extend(
        miniature.figurines[model]
            .gear
            .contains(&farside_engine::game::Gear::Jets)
            .then(|| (Part::Flame, hip(0.0), sized(&|kit| build.flames(kit), 1.0))),
    );
    parts
}

/// The front half of its rim is in the side's colour, with an arrow dead ahead.
fn base(kit: &mut Kit, radius: f32, livery: &Livery) {
    const SIDES: usize = 24;
    let (outer, inner) = (super::kit::ring(radius, 0.0, SIDES), super::kit::ring(radius - 0.13, BASE_HEIGHT, SIDES));
    for index in 0..SIDES {
        let next = (index + 1) % SIDES;
        let front = outer[index].z + outer[next].z < 0.01;
        let paint = if front { livery.armor.times(1.5).alpha(0.5) } else { livery.frame.times(0.5) };
        kit.face(&[outer[index], outer[next], inner[next], inner[index]], paint);
    }
    kit.face(&inner, Paint::of([44, 47, 55]));
    let tip = Vec3::new(0.0, BASE_HEIGHT + 0.01, 0.14 - radius);
    kit.face(&[tip, tip + Vec3::new(-0.22, 0.0, 0.27), tip + Vec3::new(0.22, 0.0, 0.27)], livery.trim.alpha(0.4));
}

/// The meshes of a see-through copy of a model, each with its place.
pub fn ghost(miniature: &Miniature, model: usize) -> impl Iterator<Item = (Vec3, Mesh)> {
    parts(miniature, model).into_iter().filter(|(part, ..)| *part != Part::Flame).map(|(_, pivot, mesh)| (pivot, mesh))
}

fn dress_units(
    mut commands: Commands,
    units: Query<(Entity, &Unit), Added<Unit>>,
    play: Res<Play>,
    mut workshop: Workshop,
) {
    for (entity, unit) in &units {
        let miniature = play.shown.table().miniature(unit.id);
        for (part, pivot, mesh) in parts(miniature, unit.model) {
            let look = match part {
                Part::Stand | Part::Flame => workshop.part(mesh, |coats| &coats.glow),
                _ => workshop.part(mesh, |coats| &coats.model),
            };
            let silhouette = (look.0.clone(), MeshMaterial3d(workshop.coats.silhouette[miniature.side].clone()));
            let mut spawned = commands.spawn((ChildOf(entity), part, poses::Pivot(pivot), look));
            if part.is_body() {
                spawned.with_child((silhouettes::Silhouette(entity), silhouette));
            }
        }
        let (dark, radius) = (Paint::of([8, 8, 20]), miniature.radius.0 as f32);
        let shadow = Kit::build(|kit| {
            kit.within(Transform::from_scale(Vec3::new(0.85, 1.0, 1.45)), |kit| {
                kit.disc(Vec3::ZERO, radius * 0.6, 12, [dark.alpha(0.6); 2]);
                kit.band(
                    &super::kit::ring(radius * 1.15, 0.0, 12),
                    &super::kit::ring(radius * 0.6, 0.0, 12),
                    [dark.alpha(0.0), dark.alpha(0.6)],
                );
            });
        });
        commands.spawn((
            ChildOf(entity),
            Part::Shadow,
            poses::Pivot(Vec3::ZERO),
            workshop.part(shadow, |coats| &coats.decal),
        ));
    }
}
