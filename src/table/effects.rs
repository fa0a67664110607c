//! Shots, sparks, smoke and scorch marks. None of them holds up the game.

use super::kit::{Kit, Paint};
use super::material::Workshop;
use super::models::hover_height;
use super::playback::{Cue, Cut};
use super::space::{Gravity, hash, on_ground};
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::game::{Event, Family, Fate, Table, UnitId};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (clear_effects, cue_effects).chain().in_set(Frame::Cue))
        .add_systems(Update, move_motes.in_set(Frame::Animate));
}

#[derive(Component)]
struct Effect;

/// A short-lived thing that flies on a parabola, and shrinks away.
#[derive(Component, Clone, Copy, Default)]
struct Mote {
    from: Vec3,
    velocity: Vec3,
    gravity: f32,
    /// Negative until it appears.
    age: f32,
    life: f32,
    swells: bool,
}

struct Stagehand<'a, 'w, 's, 'v> {
    commands: Commands<'w, 's>,
    workshop: Workshop<'v>,
    table: &'a Table,
}

impl Stagehand<'_, '_, '_, '_> {
    fn heart(&self, unit: UnitId, model: usize) -> Vec3 {
        let miniature = self.table.miniature(unit);
        let height = if miniature.flying { hover_height(miniature) } else { miniature.height.0 as f32 * 0.6 };
        on_ground(self.table.piece(unit).models[model].at, self.table.board()) + Vec3::Y * height
    }

    fn hearts(&self, unit: UnitId) -> Vec<Vec3> {
        self.table.piece(unit).standing().map(|(model, _)| self.heart(unit, model)).collect()
    }

    fn launch(&mut self, mesh: Mesh, soft: bool, motes: impl Iterator<Item = Mote>) {
        let look = if soft {
            self.workshop.part(mesh, |coats| &coats.mist)
        } else {
            self.workshop.part(mesh, |coats| &coats.glow)
        };
        for mote in motes {
            self.commands.spawn((Effect, mote, look.clone(), Transform::from_scale(Vec3::ZERO)));
        }
    }

    fn sparks(&mut self, at: Vec3, count: i32, speed: f32) {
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

    fn billow(&mut self, at: Vec3, size: f32, paint: Paint, life: f32) {
        let mesh = Kit::build(|kit| kit.ball(Vec3::ZERO, Vec3::splat(size), 10, paint));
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
        self.launch(mesh, true, motes);
    }

    fn shoot(&mut self, from: Vec3, to: Vec3, family: Family) {
        let (color, rounds, girth, length, arc) = match family {
            Family::Cannon
            | Family::Artillery
            | Family::Flame
            | Family::Tether
            | Family::Rifle
            | Family::Mine
            | Family::Dozer => ([255, 214, 120], 3, 0.09, 0.9, 0.0),
            Family::Rotary => ([255, 236, 170], 9, 0.045, 0.6, 0.0),
            Family::Energy => ([206, 160, 255], 2, 0.2, 0.7, 0.0),
            Family::Rockets | Family::Missiles => ([255, 170, 90], 4, 0.11, 0.8, 0.22),
            Family::Laser | Family::Rail => {
                let paint = Paint::of(if family == Family::Laser { [255, 80, 100] } else { [160, 220, 255] });
                let mesh = Kit::build(|kit| kit.rod(Vec3::ZERO, Vec3::NEG_Z * from.distance(to), [0.09; 2], 5, paint));
                return self.launch(
                    mesh,
                    false,
                    [Mote { from, velocity: (to - from) * 1e-4, life: 0.45, ..default() }].into_iter(),
                );
            }
            Family::Hammer | Family::Blade | Family::Fist => return self.sparks(from.midpoint(to), 14, 7.0),
        };
        const LIFE: f32 = 0.3;
        let gravity = 8.0 * arc * from.distance(to) / (LIFE * LIFE);
        let mesh = Kit::build(|kit| kit.rod(Vec3::Z * length, Vec3::ZERO, [girth * 0.3, girth], 5, Paint::of(color)));
        let motes = (0..rounds).map(|round| {
            let miss = Vec3::new(hash(round, 9), hash(round, 10), hash(round, 11)) * 0.5 - 0.25;
            let velocity = (to + miss - from) / LIFE + Vec3::Y * gravity * LIFE / 2.0;
            Mote { from, velocity, gravity, age: -0.25 * round as f32 / rounds as f32, life: LIFE, swells: false }
        });
        self.launch(mesh, false, motes);
    }

    /// Flat, because a wreck is no obstacle.
    fn scorch(&mut self, unit: UnitId) {
        let miniature = self.table.miniature(unit);
        let (radius, soot) = (miniature.radius.0 as f32, Paint::of([14, 12, 12]));
        let place =
            Transform::from_translation(on_ground(self.table.piece(unit).at(), self.table.board()) + Vec3::Y * 0.03);
        let mesh = Kit::build(|kit| {
            kit.disc(Vec3::ZERO, radius * 1.5, 14, [soot.alpha(1.0), soot.alpha(0.0)]);
            for piece in 0..9 {
                let at = Vec3::new(hash(piece, 12) - 0.5, 0.03, hash(piece, 13) - 0.5) * radius * 1.5;
                let paint = Paint::of(crate::palette::livery(miniature.side)).times(0.15 + 0.35 * hash(piece, 14));
                kit.stripe(at, at + Quat::from_rotation_y(piece as f32 * 2.0) * Vec3::X * 0.4, 0.22, paint);
            }
        });
        self.commands.spawn((Effect, place, self.workshop.part(mesh, |coats| &coats.decal)));
    }
}

fn clear_effects(
    commands: Commands,
    mut cuts: MessageReader<Cut>,
    old: Query<Entity, With<Effect>>,
    play: Res<Play>,
    workshop: Workshop,
) {
    if cuts.read().count() == 0 {
        return;
    }
    let table = play.shown.table();
    let mut hand = Stagehand { commands, workshop, table };
    old.iter().for_each(|entity| hand.commands.entity(entity).despawn());
    let wrecked =
        |unit: &UnitId| !table.miniature(*unit).flying && table.piece(*unit).models[0].fate == Some(Fate::Wrecked);
    table.units().filter(wrecked).for_each(|unit| hand.scorch(unit));
}

fn cue_effects(commands: Commands, mut cues: MessageReader<Cue>, play: Res<Play>, workshop: Workshop) {
    let table = play.shown.table();
    let mut hand = Stagehand { commands, workshop, table };
    for Cue(record) in cues.read() {
        match record.event {
            Event::Attacked { attacker: Some(unit), target, family: Some(family), .. } => {
                let carriers = table.piece(unit).standing().filter(|(model, _)| {
                    family == Family::Fist || table.miniature(unit).figurines[*model].arms.contains(&family)
                });
                for (model, _) in carriers {
                    let from = hand.heart(unit, model);
                    let nearest =
                        hand.hearts(target).into_iter().min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
                    nearest.into_iter().for_each(|to| hand.shoot(from, to, family));
                }
            }
            Event::Damaged { unit, model, lost, .. } => {
                hand.sparks(hand.heart(unit, model), 6 + 3 * lost.total().min(6) as i32, 5.0)
            }
            Event::HazardStruck { unit } => {
                let look =
                    record.rule.as_ref().and_then(|rule| table.stage.hazard(rule)).map(|hazard| hazard.look.color());
                for (heart, color) in hand.hearts(unit).into_iter().zip(look.into_iter().cycle()) {
                    hand.billow(heart, 0.9, Paint::of(color.0).alpha(0.8), 1.0);
                }
            }
            Event::Destroyed { unit, model, fate: Fate::Wrecked } => {
                let (heart, size) = (hand.heart(unit, model), table.miniature(unit).radius.0 as f32);
                hand.billow(heart, size * 1.2, Paint::of([40, 36, 36]).alpha(0.85), 1.8);
                hand.billow(heart, size * 1.4, Paint::of([255, 170, 50]).times(1.5), 0.7);
                hand.sparks(heart, 24, 9.0);
                if !table.miniature(unit).flying {
                    hand.scorch(unit);
                }
            }
            _ => {}
        }
    }
}

fn move_motes(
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
                false => Vec2::splat(1.0 - share.powi(3)).extend(1.0),
            };
            let place = Transform::from_translation(mote.from + (mote.velocity - fall / 2.0) * age);
            *transform = place.looking_to(mote.velocity - fall, Vec3::Y).with_scale(scale);
        }
    }
}
