//! A mine drone, and a screen emitter in its smoke. The overlays draw how far each reaches.

use super::Livery;
use crate::play::Play;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::lighting::coats::Workshop;
use crate::table::motion::tokens::TokenMarker;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::game::{Token, TokenKind};

pub fn dress_tokens(
    mut commands: Commands,
    markers: Query<(Entity, &TokenMarker), Added<TokenMarker>>,
    play: Res<Play>,
    mut workshop: Workshop,
) {
    for (entity, TokenMarker(token)) in &markers {
        let livery = Livery::of(play.shown.table().side(token.owner));
        let body = Kit::build(|kit| match token.kind {
            TokenKind::Mine => mine(kit, &livery),
            TokenKind::Screen => emitter(kit, &livery),
        });
        commands.spawn((ChildOf(entity), workshop.part(body, |coats| &coats.model)));
        if token.kind == TokenKind::Screen {
            let smoke = Kit::build(|kit| smoke(kit, (Token::RADIUS + token.reach.0) as f32));
            commands.spawn((ChildOf(entity), Swirl(0.15), workshop.part(smoke, |coats| &coats.mist)));
        }
    }
}

/// One unit across.
pub fn mine(kit: &mut Kit, livery: &Livery) {
    let up = |height: f32| Vec3::Y * height;
    kit.rod(up(0.03), up(0.12), [0.47, 0.42], 8, livery.frame.times(0.5));
    kit.rod(up(0.12), up(0.24), [0.33, 0.22], 8, livery.armor.times(1.3));
    kit.rod(up(0.24), up(0.32), [0.11, 0.06], 6, livery.lamp);
    for foot in ring(0.52, 0.0, 6) {
        kit.rod(foot * 0.55 + up(0.19), foot + up(0.06), [0.075, 0.02], 3, livery.warning);
    }
}

fn emitter(kit: &mut Kit, livery: &Livery) {
    let up = |height: f32| Vec3::Y * height;
    for foot in ring(0.48, 0.0, 3) {
        kit.rod(up(0.35), foot, [0.06, 0.04], 4, livery.frame);
    }
    kit.rod(up(0.15), up(0.62), [0.2; 2], 8, livery.armor.times(1.3));
    kit.rod(up(0.62), up(0.72), [0.14; 2], 8, livery.lamp);
    kit.rod(up(0.72), up(0.86), [0.26, 0.08], 8, livery.trim);
}

/// Low and thin. Mist is drawn before models, so it veils only the ground.
fn smoke(kit: &mut Kit, radius: f32) {
    let paint = Paint::of([226, 230, 238]).alpha(0.3);
    for (index, out) in (0..).zip(ring(radius * 0.6, 0.0, 7)) {
        let size = radius * (0.34 + 0.1 * hash(index, 1));
        kit.ball(out + Vec3::Y * size * 0.4, Vec3::new(size, size * 0.5, size), 10, paint);
    }
    kit.ball(Vec3::Y * 1.2, Vec3::new(0.6, 0.7, 0.6), 10, paint.alpha(0.45));
}

/// Radians a second.
#[derive(Component)]
pub struct Swirl(f32);

pub fn swirl(mut layers: Query<(&Swirl, &mut Transform)>, time: Res<Time>) {
    for (Swirl(speed), mut transform) in &mut layers {
        transform.rotate_y(speed * time.delta_secs());
    }
}
