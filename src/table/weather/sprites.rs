//! What each kind of weather is made of. Each shape must tell what it is while standing still.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::environment::{Landscape, Precipitation, Weather, WeatherKind, World};
use std::f32::consts::{PI, TAU};

/// The way that everything is blown.
const DOWNWIND: Vec3 = Vec3::new(0.96, 0.0, 0.28);
/// In kPa. Less than this carries no fumes.
const THIN_AIR: f64 = 60.0;

pub struct Style {
    /// At strength 1, on a table 36 across.
    pub count: u32,
    /// The lowest and the highest over the ground, half way through a sprite's life.
    pub heights: (f32, f32),
    /// Inches a second, and the seconds that each sprite lives. None for what lies on the ground.
    pub drift: Option<Vec4>,
    /// Makes the one of that number.
    pub draw: fn(&mut Kit, Paint, i32),
}

impl Style {
    pub fn of(Weather { kind, strength, .. }: Weather, world: &World, landscape: Option<Landscape>) -> Self {
        let style = |count, heights, velocity: Vec3, life, draw| Self {
            count,
            heights,
            drift: Some(velocity.extend(life)),
            draw,
        };
        let gale = DOWNWIND * (5.0 + 5.0 * f32::from(strength));
        match kind {
            WeatherKind::Dust => style(150, (0.6, 5.0), gale * 0.6, 0.9, dust),
            WeatherKind::Wind => style(22, (1.0, 6.0), gale, 0.6, gust),
            WeatherKind::Fog => style(7, (1.6, 2.6), DOWNWIND * 0.5, 12.0, wisp),
            WeatherKind::Fumes => {
                style(if world.pressure_kpa.0 < THIN_AIR { 0 } else { 5 }, (1.0, 2.0), DOWNWIND * 0.4, 12.0, wisp)
            }
            WeatherKind::Embers => style(45, (0.8, 5.0), DOWNWIND * 0.5 + Vec3::Y * 1.1, 3.0, ember),
            WeatherKind::Spores => style(60, (0.8, 3.5), DOWNWIND * 0.35 + Vec3::Y * 0.1, 5.0, ember),
            WeatherKind::Drips => style(22, (4.0, 6.0), Vec3::NEG_Y * 7.0, 1.3, drip),
            WeatherKind::Floating => style(40, (0.6, 2.6), Vec3::Y * 0.14, 8.0, pebble),
            WeatherKind::Sinking => style(26, (0.7, 0.9), Vec3::NEG_Y * 1.1, 1.2, chevrons),
            WeatherKind::Shimmer => style(30, (0.9, 1.2), Vec3::Y * 0.45, 2.4, shimmer),
            WeatherKind::Sparks => style(56, (0.4, 4.5), Vec3::new(0.5, -0.9, 0.2), 0.7, spark),
            WeatherKind::Frost => Self { count: 40, heights: (0.035, 0.035), drift: None, draw: crystal },
            WeatherKind::Precipitation => match falling_on(world, landscape) {
                Precipitation::Rain => style(300, (4.0, 5.0), DOWNWIND * 4.0 - Vec3::Y * 18.0, 0.5, raindrop),
                Precipitation::Snow => style(300, (3.0, 5.0), DOWNWIND - Vec3::Y * 2.0, 4.0, snowflake),
                Precipitation::Ash => style(300, (3.0, 5.0), DOWNWIND - Vec3::Y * 1.4, 5.0, cinder),
            },
        }
    }
}

fn falling_on(world: &World, landscape: Option<Landscape>) -> Precipitation {
    match (landscape, world.look.precipitation, world.temperature_c.0) {
        (Some(Landscape::Jungle | Landscape::Cavern), ..) => Precipitation::Rain,
        (Some(Landscape::Volcanic), ..) => Precipitation::Ash,
        (_, Some(own), _) => own,
        (Some(Landscape::Snow), ..) | (.., ..0.0) => Precipitation::Snow,
        (.., ..100.0) => Precipitation::Rain,
        _ => Precipitation::Ash,
    }
}

fn phase(index: i32) -> f32 {
    hash(index, 42)
}

fn diamond(kit: &mut Kit, index: i32, half: Vec2, paint: Paint) {
    kit.sprite(phase(index), &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|out| (out * half, paint)));
}

/// An oval that fades from its middle to nothing.
fn smudge(kit: &mut Kit, index: i32, half: Vec2, paint: Paint) {
    let rim = (0..=8).map(|step| (Vec2::from_angle(TAU * step as f32 / 8.0) * half, paint.alpha(0.0)));
    kit.sprite(phase(index), &[(Vec2::ZERO, paint)].into_iter().chain(rim).collect::<Vec<_>>());
}

/// A brush stroke along a curve from 0 to 1, which swells in the middle.
fn stroke(kit: &mut Kit, index: i32, steps: u8, width: f32, paint: Paint, curve: impl Fn(f32) -> Vec2) {
    let across = |step: u8| {
        let share = f32::from(step) / f32::from(steps);
        let swell = (PI * share).sin().max(0.0);
        let side = (curve(share + 0.01) - curve(share - 0.01)).perp().normalize_or_zero() * width * (0.2 + 0.3 * swell);
        [-side, side].map(|side| (curve(share) + side, paint.alpha(paint.0.w * swell.sqrt())))
    };
    for step in 0..steps {
        let ([a, d], [b, c]) = (across(step), across(step + 1));
        kit.sprite(phase(index), &[a, b, c, d]);
    }
}

fn dust(kit: &mut Kit, paint: Paint, index: i32) {
    let luck = hash(index, 43);
    match index % 15 {
        0 => smudge(kit, index, Vec2::new(1.0, 4.0 + 2.0 * luck), paint.times(1.25).alpha(0.42)),
        _ => diamond(
            kit,
            index,
            Vec2::new(0.05, 0.2 + 0.5 * luck),
            paint.times(0.25 + 1.5 * hash(index, 44)).alpha(0.75),
        ),
    }
}

fn gust(kit: &mut Kit, paint: Paint, index: i32) {
    let length = 4.0 + 4.0 * hash(index, 43);
    stroke(kit, index, 8, 0.11, paint.alpha(0.6), |share| {
        Vec2::new(0.17 * (share * 5.0 + index as f32).sin(), (share - 0.5) * length)
    });
}

fn wisp(kit: &mut Kit, paint: Paint, index: i32) {
    smudge(kit, index, Vec2::new(1.9, 5.0 + 3.0 * hash(index, 43)), paint.times(1.2).alpha(0.36));
}

/// Two wavy lines side by side, as over a hot dish.
fn shimmer(kit: &mut Kit, paint: Paint, index: i32) {
    for side in [-0.15, 0.15] {
        stroke(kit, index, 7, 0.09, paint.mix(Paint::of([255; 3]), 0.3).alpha(0.65), |share| {
            Vec2::new(side + 0.1 * (share * 9.0 + index as f32).sin(), (share - 0.5) * 1.4)
        });
    }
}

fn spark(kit: &mut Kit, paint: Paint, index: i32) {
    let size = 0.18 + 0.3 * hash(index, 43).powi(2);
    smudge(kit, index, Vec2::splat(size * 0.9), paint.times(0.6).alpha(0.7));
    diamond(kit, index, Vec2::new(0.045, size * 1.5), paint.times(1.5));
    diamond(kit, index, Vec2::new(size, 0.045), paint.times(1.5));
}

fn ember(kit: &mut Kit, paint: Paint, index: i32) {
    let size = 0.06 + 0.07 * hash(index, 43).powi(2);
    smudge(kit, index, Vec2::splat(size * 3.5), paint.alpha(0.45));
    diamond(kit, index, Vec2::splat(size), paint.times(1.8));
}

fn drip(kit: &mut Kit, paint: Paint, index: i32) {
    let outline = [(0.0, -0.5), (0.09, 0.1), (0.0, 0.22), (-0.09, 0.1)];
    kit.sprite(phase(index), &outline.map(|corner| (Vec2::from(corner), paint.times(1.3).alpha(0.8))));
}

/// With a lit face and a shaded one.
fn pebble(kit: &mut Kit, paint: Paint, index: i32) {
    let (size, turn) = (0.09 + 0.12 * hash(index, 43).powi(2), Vec2::from_angle(index as f32));
    for (side, light) in [(1.0, 1.1), (-1.0, 0.25)] {
        let face = [Vec2::Y * -side, Vec2::new(0.8, -0.3) * side, Vec2::new(0.6, 0.6) * side, Vec2::Y * side];
        kit.sprite(phase(index), &face.map(|corner| (turn.rotate(corner) * size, paint.times(light))));
    }
}

/// Two arrowheads, which point the way that they go.
fn chevrons(kit: &mut Kit, paint: Paint, index: i32) {
    for back in [0.0, 0.22] {
        stroke(kit, index, 4, 0.1, paint.alpha(0.55), |share| {
            Vec2::new((share - 0.5) * 0.6, -back - (share - 0.5).abs() * 0.45)
        });
    }
}

fn raindrop(kit: &mut Kit, paint: Paint, index: i32) {
    diamond(kit, index, Vec2::new(0.036, 0.5 + 0.3 * hash(index, 43)), paint.alpha(0.6));
}

fn snowflake(kit: &mut Kit, paint: Paint, index: i32) {
    diamond(kit, index, Vec2::splat(0.07 + 0.08 * hash(index, 43)), paint.times(1.25).alpha(0.9));
}

fn cinder(kit: &mut Kit, paint: Paint, index: i32) {
    let paint = if index % 12 == 0 { Paint::of([255, 140, 50]) } else { paint.times(0.03 + 0.12 * hash(index, 44)) };
    diamond(kit, index, Vec2::new(0.07, 0.09 + 0.1 * hash(index, 43)), paint.alpha(0.9));
}

/// Six arms on a patch of rime.
fn crystal(kit: &mut Kit, paint: Paint, index: i32) {
    let (size, paint) = (0.18 + 0.26 * hash(index, 43).powi(2), paint.times(1.3));
    kit.disc(Vec3::ZERO, size * 2.6, 7, [paint.alpha(0.2), paint.alpha(0.0)]);
    kit.within(Transform::from_rotation(Quat::from_rotation_y(index as f32)), |kit| {
        for tip in ring(size, 0.0, 6).into_iter().take(3) {
            kit.stripe(-tip, tip, 0.055, paint.alpha(0.5));
        }
    });
}
