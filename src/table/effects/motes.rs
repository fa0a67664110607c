//! Short-lived things that fly on a parabola and shrink away, and the simplest effects made of them.

use super::{Effect, Stagehand};
use crate::pacing::Pacing;
use crate::table::kit::{Kit, Paint};
use crate::table::space::{Gravity, hash};
use bevy::prelude::*;

#[derive(Component, Clone, Copy, Default)]
pub struct Mote {
    pub from: Vec3,
    pub velocity: Vec3,
    pub gravity: f32,
    /// Negative until it appears.
    pub age: f32,
    pub life: f32,
    pub swells: bool,
}

impl Stagehand<'_, '_, '_, '_> {
    /// Whatever is launched meanwhile appears so many seconds later.
    pub fn after(&mut self, seconds: f32, stage: impl FnOnce(&mut Self)) {
        let before = self.delay;
        self.delay += seconds;
        stage(self);
        self.delay = before;
    }

    pub fn launch(&mut self, mesh: Mesh, soft: bool, motes: impl IntoIterator<Item = Mote>) {
        let look = if soft {
            self.workshop.part(mesh, |coats| &coats.blast)
        } else {
            self.workshop.part(mesh, |coats| &coats.glow)
        };
        for mote in motes {
            let mote = Mote { age: mote.age - self.delay, ..mote };
            self.commands.spawn((Effect, mote, look.clone(), Transform::from_scale(Vec3::ZERO)));
        }
    }

    /// Something that stands still, and is gone all at once.
    pub fn flash(&mut self, mesh: Mesh, at: Vec3, life: f32) {
        self.launch(mesh, false, [Mote { from: at, life, ..default() }]);
    }

    pub fn sparks(&mut self, at: Vec3, count: i32, speed: f32) {
        let gravity = Gravity::of(&self.table.stage).0;
        let mesh = Kit::build(|kit| kit.chip(Vec3::ZERO, Vec3::new(0.09, 0.09, 0.3), Paint::of([255, 214, 120])));
        let motes = (0..count).map(|index| {
            let way = Vec3::new(hash(index, 1) - 0.5, hash(index, 2) * 0.8, hash(index, 3) - 0.5).normalize_or(Vec3::Y);
            Mote {
                from: at,
                velocity: way * speed * (0.5 + hash(index, 4)),
                gravity,
                life: 0.35 + 0.4 * hash(index, 5),
                ..default()
            }
        });
        self.launch(mesh, false, motes);
    }

    pub fn billow(&mut self, at: Vec3, size: f32, paint: Paint, life: f32) {
        let motes = (0..5).map(|index| {
            let way = Vec3::new(hash(index, 6) - 0.5, 0.3 + hash(index, 7) * 0.5, hash(index, 8) - 0.5);
            Mote {
                from: at,
                velocity: way * size * 2.4 / life,
                age: -0.04 * index as f32,
                life,
                swells: true,
                ..default()
            }
        });
        self.launch(puff(size, paint), true, motes);
    }

    pub fn explosion(&mut self, at: Vec3, size: f32) {
        self.billow(at, size * 1.4, Paint::of([255, 122, 30]).times(1.5), 0.7);
        self.pop(at + Vec3::Y * size, size * 1.1, Paint::of([255, 240, 180]).times(1.5), 0.45);
        self.after(0.35, |hand| hand.billow(at, size * 1.2, Paint::of([40, 36, 36]).alpha(0.85), 1.5));
        self.sparks(at, (24.0 * size.min(1.0)) as i32, 9.0 * size.min(1.0).sqrt());
    }

    /// Puffs left one after another along a line, over so many seconds.
    pub fn dust(&mut self, from: Vec3, to: Vec3, size: f32, seconds: f32) {
        let motes = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| Mote {
            from: from.lerp(to, share),
            velocity: Vec3::Y,
            age: -seconds * share,
            life: 0.7,
            swells: true,
            ..default()
        });
        self.launch(puff(size, Paint::of([190, 180, 166]).alpha(0.6)), true, motes);
    }
}

pub fn puff(size: f32, paint: Paint) -> Mesh {
    Kit::build(|kit| kit.ball(Vec3::ZERO, Vec3::splat(size), 8, paint))
}

pub fn move_motes(
    mut commands: Commands,
    mut motes: Query<(Entity, &mut Mote, &mut Transform)>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut mote, mut transform) in &mut motes {
        pacing.keep_drawing();
        mote.age += time.delta_secs();
        let (age, share) = (mote.age, mote.age / mote.life);
        if share >= 1.0 {
            commands.entity(entity).despawn();
        } else if age >= 0.0 {
            let fall = Vec3::Y * mote.gravity * age;
            let scale = match mote.swells {
                true => Vec3::splat((share.sqrt() * std::f32::consts::PI).sin().max(0.01)),
                false if mote.velocity == Vec3::ZERO => Vec3::ONE,
                false => Vec2::splat(1.0 - share.powi(3)).extend(1.0),
            };
            let place = Transform::from_translation(mote.from + (mote.velocity - fall / 2.0) * age);
            *transform = place.looking_to(mote.velocity - fall, Vec3::Y).with_scale(scale);
        }
    }
}
