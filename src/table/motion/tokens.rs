//! Mines and screen emitters: each drops on to the table, and a mine may then hop across it.

use crate::app::Frame;
use crate::play::Play;
use crate::table::playback::{Busy, Cue, Cut};
use crate::table::space::on_ground;
use bevy::prelude::*;
use farside_engine::game::{Event, Token, TokenId};

const DROP_HEIGHT: f32 = 3.0;
const HOP_HEIGHT: f32 = 0.8;
const HOP_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out_tokens, cue_tokens).chain().in_set(Frame::Cue))
        .add_systems(Update, hop.in_set(Frame::Animate));
}

/// It holds the token as it was first seen. Its transform is where the token is now, on the ground.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub struct TokenMarker(pub Token);

#[derive(Component)]
#[require(Busy)]
struct Hop {
    from: Vec3,
    to: Vec3,
    elapsed: f32,
}

fn lay_out_tokens(
    mut commands: Commands,
    mut cuts: MessageReader<Cut>,
    play: Res<Play>,
    old: Query<Entity, With<TokenMarker>>,
) {
    if cuts.read().count() > 0 {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        let table = play.shown.table();
        for token in &table.tokens {
            commands.spawn((TokenMarker(*token), Transform::from_translation(on_ground(token.at, table.board()))));
        }
    }
}

fn cue_tokens(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    play: Res<Play>,
    markers: Query<(Entity, &TokenMarker)>,
) {
    let ground = |at| on_ground(at, play.shown.table().board());
    let find = |id: TokenId| markers.iter().filter(move |(_, marker)| marker.0.id == id).map(|(entity, _)| entity);
    for Cue(record) in cues.read() {
        match record.event {
            Event::TokenPlaced { token } => {
                let (from, to) = (ground(token.at) + Vec3::Y * DROP_HEIGHT, ground(token.at));
                commands.spawn((TokenMarker(token), Transform::from_translation(from), Hop { from, to, elapsed: 0.0 }));
            }
            Event::TokenMoved { token, to } => find(token.id).for_each(|entity| {
                commands.entity(entity).insert(Hop { from: ground(token.at), to: ground(to), elapsed: 0.0 });
            }),
            Event::TokenRemoved { token } => find(token.id).for_each(|entity| commands.entity(entity).despawn()),
            _ => {}
        }
    }
}

fn hop(mut commands: Commands, mut tokens: Query<(Entity, &mut Hop, &mut Transform)>, time: Res<Time>) {
    for (entity, mut hop, mut transform) in &mut tokens {
        hop.elapsed += time.delta_secs();
        let share = (hop.elapsed / HOP_SECONDS).min(1.0);
        transform.translation = hop.from.lerp(hop.to, share) + Vec3::Y * HOP_HEIGHT * 4.0 * share * (1.0 - share);
        if share >= 1.0 {
            commands.entity(entity).remove::<(Hop, Busy)>();
        }
    }
}
