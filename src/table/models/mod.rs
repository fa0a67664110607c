//! Gives each unit and token its model, and keeps the model's parts posed.

mod assembly;
pub mod beacons;
mod dropzone;
mod poses;
mod silhouettes;
mod steel_rift;
mod tokens;

use super::kit::{Kit, Paint, ring};
use super::lighting::coats::{Workshop, pictured};
use super::lighting::material::TableMaterial;
use super::motion::units::Unit;
use super::own::{Cabinet, Piece};
use crate::app::Frame;
use crate::graphics::Graphics;
use crate::palette;
use crate::play::Play;
use assembly::parts;
use bevy::prelude::*;
use farside_engine::game::{Chassis, Family, Gear, Miniature, Side};
use poses::Part;

pub fn plugin(app: &mut App) {
    app.add_plugins(beacons::plugin)
        .add_systems(
            Update,
            (dress_units, tokens::dress_tokens, poses::aim_turrets).after(Frame::Cue).before(Frame::Animate),
        )
        .add_systems(
            Update,
            (poses::pose_parts, poses::dim_spent_units, silhouettes::show_silhouettes, tokens::swirl)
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
    warning: Paint,
    /// What a transport shows while it is loaded.
    cargo: Paint,
}

impl Livery {
    fn of(side: Side) -> Self {
        Self {
            armor: Paint::of(palette::livery(side)),
            trim: Paint::of([[232, 236, 240], [246, 206, 120]][side as usize]),
            frame: Paint::of([58, 62, 72]),
            steel: Paint::of([146, 152, 162]),
            lamp: Paint::of([[140, 250, 255], [255, 244, 150]][side as usize]).glowing(),
            warning: Paint::of([240, 190, 40]),
            cargo: Paint::of([255, 204, 48]).alpha(0.7),
        }
    }

    /// Pearl, tinted with its colour, and light that stands out from both.
    fn sleek(side: Side) -> Self {
        let plain = Self::of(side);
        Self {
            trim: Paint::of([240, 236, 240]).mix(plain.armor, 0.3),
            frame: Paint::of([40, 36, 58]),
            lamp: Paint::of([[190, 255, 250], [96, 255, 206]][side as usize]).glowing(),
            ..plain
        }
    }
}

/// All that decides how one model looks.
struct Outfit<'a> {
    chassis: Chassis,
    arms: &'a [Family],
    gear: &'a [Gear],
    livery: Livery,
    /// Counts from 0 through the kinds in a squadron that would otherwise look the same.
    pattern: usize,
}

impl<'a> Outfit<'a> {
    fn of(miniature: &'a Miniature, model: usize) -> Self {
        let own = &miniature.figurines[model];
        let twins = miniature.figurines.iter().filter(|other| other.arms == own.arms && other.gear == own.gear);
        let mut earlier: Vec<_> = twins.map(|twin| &twin.kind).filter(|kind| **kind < own.kind).collect();
        earlier.sort();
        earlier.dedup();
        let livery = Livery::of(miniature.side);
        Self { chassis: own.chassis, arms: &own.arms, gear: &own.gear, livery, pattern: earlier.len() }
    }

    fn has(&self, gear: Gear) -> bool {
        self.gear.contains(&gear)
    }

    /// For a turret or a breastplate, so that patterns can be told apart.
    fn badge(&self) -> Paint {
        [self.livery.armor, self.livery.trim, self.livery.warning, self.livery.steel][self.pattern % 4]
    }
}

/// The meshes of a see-through copy of a model, each with its place.
pub fn ghost(miniature: &Miniature, model: usize, cabinet: &Cabinet) -> impl Iterator<Item = (Vec3, Mesh)> {
    let lasting =
        parts(miniature, model, cabinet).into_iter().filter(|(part, ..)| !matches!(part, Part::Flame | Part::Cargo));
    lasting.map(|(_, pivot, piece)| (pivot, piece.mesh))
}

fn dress_units(
    mut commands: Commands,
    units: Query<(Entity, Ref<Unit>)>,
    worn: Query<(Entity, &ChildOf), With<Part>>,
    (play, graphics, cabinet): (Res<Play>, Res<Graphics>, Res<Cabinet>),
    (mut workshop, mut materials): (Workshop, ResMut<Assets<TableMaterial>>),
) {
    for (entity, unit) in &units {
        let miniature = play.shown.table().miniature(unit.id);
        if cabinet.is_changed() && miniature.sculpt.is_some() {
            worn.iter()
                .filter(|(_, owner)| owner.parent() == entity)
                .for_each(|(part, _)| commands.entity(part).despawn());
        } else if !unit.is_added() {
            continue;
        }
        for (part, pivot, Piece { mesh, picture }) in parts(miniature, unit.model, &cabinet) {
            let look = match part {
                Part::Stand | Part::Flame => workshop.part(mesh, |coats| &coats.glow),
                _ => workshop.part(mesh, |coats| &coats.model),
            };
            let silhouette = (look.0.clone(), MeshMaterial3d(workshop.coats.silhouette[miniature.side].clone()));
            let mut spawned = commands.spawn((ChildOf(entity), part, poses::Pivot(pivot), look));
            if part.is_body() {
                let [fresh, spent] =
                    [&workshop.coats.model, &workshop.coats.spent].map(|coat| pictured(coat, &picture, &mut materials));
                spawned.insert(poses::Dress { fresh, spent }).with_child((silhouettes::Silhouette(entity), silhouette));
            }
        }
        if !graphics.casts_shadows() {
            let blob = workshop.part(Kit::build(|kit| blob(kit, miniature.radius.0 as f32)), |coats| &coats.decal);
            commands.spawn((ChildOf(entity), Part::Shadow, poses::Pivot(Vec3::ZERO), blob));
        }
    }
}

fn blob(kit: &mut Kit, radius: f32) {
    let (dark, core) = (Paint::of([8, 8, 20]).alpha(0.6), ring(radius * 0.6, 0.0, 8));
    kit.within(Transform::from_scale(Vec3::new(0.85, 1.0, 1.45)), |kit| {
        kit.face(&core, dark);
        kit.band(&ring(radius * 1.15, 0.0, 8), &core, [dark.alpha(0.0), dark]);
    });
}
