//! A piece of scenery that collapses breaks into blocks, which tumble under rapier. Its ruin is already on the board.

use super::city::Style;
use super::flora;
use super::form::{Form, pane, site};
use crate::play::Play;
use crate::table::ground::{Landmark, scenery};
use crate::table::kit::Kit;
use crate::table::lighting::coats::Workshop;
use crate::table::motion::falls::Falling;
use crate::table::playback::{Cue, Cut, OfStage};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::math::vec2;
use bevy::prelude::*;
use bevy_rapier3d::prelude::{Collider, Friction, RigidBody, Velocity};
use farside_engine::board::{Obstacle, Scenery, SceneryLook};
use farside_engine::game::Event;

/// About how large a block is, and the most that there are along each side of a piece.
const BLOCK: f32 = 1.4;
const MOST_BLOCKS: Vec3 = Vec3::new(3.0, 5.0, 3.0);

#[derive(Component)]
#[require(OfStage, Visibility, Falling)]
pub struct Debris {
    /// What it was part of.
    piece: Scenery,
    size: Vec3,
}

pub fn break_up(
    mut commands: Commands,
    (mut cues, mut cuts): (MessageReader<Cue>, MessageReader<Cut>),
    landmarks: Query<(Entity, &Landmark)>,
    debris: Query<Entity, With<Debris>>,
) {
    if cuts.read().count() > 0 {
        debris.iter().for_each(|entity| commands.entity(entity).try_despawn());
    }
    for Cue(record) in cues.read() {
        let Event::Collapsed { piece: fallen, .. } = record.event else { continue };
        for (entity, Landmark { piece, top, .. }) in landmarks.iter().filter(|(_, old)| old.index == fallen) {
            commands.entity(entity).despawn();
            if piece.kind == Obstacle::Blocking {
                shatter(&mut commands, piece, *top);
            }
        }
    }
}

/// The ground floor is blown out, and the rest topples to one side as it drops.
fn shatter(commands: &mut Commands, piece: &Scenery, top: f64) {
    let (form, site) = (Form::of(piece), site(piece, top));
    let whole = (form.clearing() * 2.0).with_y(form.size.y);
    let counts = (whole / BLOCK).round().clamp(Vec3::splat(2.0), MOST_BLOCKS);
    let (cell, lean) = (whole / counts, Quat::from_rotation_y(form.luck(30) * 6.3) * Vec3::X);
    let block = |index: i32| {
        let [across, deep] = [counts.x, counts.z].map(|count| count as i32);
        let slot = IVec3::new(index % across, index / across / deep, index / across % deep).as_vec3();
        let luck = Vec3::from_array([1, 2, 3].map(|salt| hash(form.seed + index, salt)));
        let (centre, grounded) = ((slot + 0.5) * cell - whole.with_y(0.0) / 2.0, slot.y == 0.0);
        let size = cell * if grounded { 0.25 + 0.2 * luck } else { 0.5 + 0.38 * luck };
        let out = site.rotation * centre.with_y(0.0).normalize_or_zero();
        let linear = out * if grounded { 5.0 } else { 1.0 + 2.5 * luck.x } + lean * centre.y * 0.45;
        (
            Debris { piece: piece.clone(), size },
            site * Transform::from_translation(centre),
            (
                RigidBody::Dynamic,
                Collider::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0),
                Friction::coefficient(0.25),
            ),
            Velocity { linear, angular: (luck - 0.5) * 7.0 },
        )
    };
    commands.spawn_batch((0..counts.element_product() as i32).map(block).collect::<Vec<_>>());
}

pub fn paint_debris(
    mut commands: Commands,
    play: Res<Play>,
    debris: Query<(Entity, &Debris), Added<Debris>>,
    mut workshop: Workshop,
) {
    let setting = Setting::of(play.shown.table());
    for (entity, &Debris { ref piece, size }) in &debris {
        let (block, foot) = (Form { size, round: false, seed: 0 }, Vec3::NEG_Y * size.y / 2.0);
        let mesh = Kit::build(|kit| match piece.look {
            SceneryLook::Forest => kit.lump(foot, size * Vec3::new(0.65, 1.0, 0.65), flora::foliage(&setting)),
            SceneryLook::Building => {
                let [wall, glass] = Style::of(&Form::of(piece), &setting).paints();
                kit.chip(Vec3::ZERO, size, wall);
                block.walls(kit, |kit, half, _| {
                    pane(kit, vec2(-half * 0.7, size.y * -0.2), vec2(half * 0.7, size.y * 0.2), 0, glass)
                });
            }
            _ => kit.chip(Vec3::ZERO, size, scenery::masonry(piece, &setting)),
        });
        commands.entity(entity).try_insert(workshop.part(mesh, |coats| &coats.solid));
    }
}
