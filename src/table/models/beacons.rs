//! A beacon for each objective, which nothing bumps into: on a pad, over a building to search, or over its bearer.

use crate::app::Frame;
use crate::palette::GOLD;
use crate::play::Play;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::lighting::coats::Workshop;
use crate::table::motion::flight::stature;
use crate::table::motion::units::Unit;
use crate::table::playback::OfStage;
use crate::table::space::on_ground;
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::game::{Scope, Table, UnitId};

/// Clear of a garrison's heads, and of their tags.
const QUESTION_HEIGHT: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (raise_beacons, move_beacons).chain().after(Frame::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guise {
    Hidden,
    Open,
    Carried(UnitId),
}

impl Guise {
    /// None once it is gone.
    pub fn of(table: &Table, objective: usize) -> Option<Self> {
        let prize = table.prizes.get(objective).filter(|prize| !prize.gone)?;
        let bearer = prize.holder.filter(|_| table.stage.mission.has_cargo());
        Some(bearer.map_or(if prize.hidden { Self::Hidden } else { Self::Open }, Self::Carried))
    }

    pub fn lies_still(self) -> bool {
        !matches!(self, Self::Carried(_))
    }
}

#[derive(Component)]
#[require(OfStage, Transform, Visibility)]
struct Beacon {
    objective: usize,
    guise: Guise,
}

/// It is turned to the camera.
#[derive(Component)]
struct Sign;

fn gem(kit: &mut Kit, foot: f32, size: f32) {
    let gold = Paint::of(GOLD);
    kit.scaled(Vec3::Y * foot, size, |kit| {
        kit.band(&ring(0.0, 0.0, 4), &ring(0.32, 0.45, 4), [gold.times(0.55).alpha(0.95), gold.alpha(0.95)]);
        kit.band(&ring(0.32, 0.45, 4), &ring(0.0, 0.9, 4), [gold.alpha(0.95), Paint::of([255, 250, 225])]);
    });
}

/// A question mark on a dark disc, facing +z.
fn question(kit: &mut Kit) {
    let (gold, hook) = (
        Paint::of(GOLD),
        [(-0.3, -0.22), (-0.2, -0.46), (0.04, -0.53), (0.27, -0.42), (0.29, -0.18), (0.0, 0.04), (0.0, 0.24)],
    );
    kit.raised(std::f32::consts::FRAC_PI_2, |kit| {
        kit.face(&ring(0.98, 0.0, 16), gold);
        kit.face(&ring(0.86, 0.01, 16), Paint::of([24, 26, 34]));
        for leg in hook.map(|(x, z)| vec3(x, 0.02, z)).windows(2) {
            kit.stripe(leg[0].lerp(leg[1], -0.12), leg[1].lerp(leg[0], -0.12), 0.18, gold);
        }
        kit.at(Vec3::Z * 0.5, |kit| kit.face(&ring(0.125, 0.02, 6), gold));
    });
}

fn raise_beacons(mut commands: Commands, play: Res<Play>, beacons: Query<(Entity, &Beacon)>, mut workshop: Workshop) {
    let (table, gold) = (play.shown.table(), Paint::of(GOLD));
    let is_true = |beacon: &Beacon| Guise::of(table, beacon.objective) == Some(beacon.guise);
    beacons.iter().filter(|(_, beacon)| !is_true(beacon)).for_each(|(entity, _)| commands.entity(entity).despawn());
    let points = table.stage.objectives.iter().enumerate().filter(|(_, goal)| matches!(goal.scope, Scope::Within(_)));
    for (objective, _) in points {
        let raised = beacons.iter().any(|(_, beacon)| beacon.objective == objective && is_true(beacon));
        let Some(guise) = Guise::of(table, objective).filter(|_| !raised) else { continue };
        let mut beacon = commands.spawn(Beacon { objective, guise });
        let light = Kit::build(|kit| match guise {
            Guise::Hidden => kit.band(
                &ring(0.42, 0.08, 6),
                &ring(0.1, QUESTION_HEIGHT - 0.7, 6),
                [gold.alpha(0.15), gold.alpha(0.7)],
            ),
            Guise::Open => {
                kit.band(&ring(0.42, 0.08, 6), &ring(0.3, 1.9, 6), [gold.alpha(0.4), gold.alpha(0.0)]);
                gem(kit, 0.85, 1.0);
            }
            Guise::Carried(_) => gem(kit, 0.15, 1.4),
        });
        beacon.with_child(workshop.part(light, |coats| &coats.glow));
        if guise.lies_still() {
            let pad = Kit::build(|kit| {
                kit.rod(Vec3::ZERO, Vec3::Y * 0.07, [0.75, 0.66], 6, Paint::of([48, 52, 62]));
                kit.band(&ring(0.54, 0.08, 6), &ring(0.42, 0.08, 6), [gold.glowing(); 2]);
                kit.face(&ring(0.2, 0.08, 6), gold.glowing());
            });
            beacon.with_child(workshop.part(pad, |coats| &coats.solid));
        }
        if guise == Guise::Hidden {
            let place = Transform::from_xyz(0.0, QUESTION_HEIGHT, 0.0);
            beacon.with_child((Sign, place, workshop.part(Kit::build(question), |coats| &coats.glow)));
        }
    }
}

type Fixture = (Without<Beacon>, Without<Sign>);

fn move_beacons(
    mut beacons: Query<(&Beacon, &mut Transform), Without<Sign>>,
    mut signs: Query<&mut Transform, With<Sign>>,
    models: Query<(&Unit, &Transform), Fixture>,
    camera: Single<&Transform, (With<Camera3d>, Fixture)>,
    play: Res<Play>,
) {
    let table = play.shown.table();
    for (&Beacon { objective, guise }, mut transform) in &mut beacons {
        let mut place = on_ground(table.place_of(objective), table.board());
        if let Guise::Carried(unit) = guise {
            let (id, model) = table.bearer(unit, table.leader(unit));
            let bearer = models.iter().find(|(unit, _)| **unit == Unit { id, model });
            place = bearer.map_or(place, |(_, place)| place.translation) + Vec3::Y * stature(table, id);
        }
        transform.set_if_neq(Transform::from_translation(place));
    }
    signs.iter_mut().for_each(|mut sign| sign.rotation = camera.rotation);
}
