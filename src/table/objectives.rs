//! A flat pad for each objective, with a beacon of light that nothing bumps into.

use super::kit::{Kit, Paint, ring};
use super::material::{Lighting, Workshop};
use super::playback::{NewStage, OfStage};
use super::space::on_ground;
use crate::app::Frame;
use crate::palette::GOLD;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::game::Scope;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_objectives.in_set(Frame::Stage).after(Lighting).run_if(on_message::<NewStage>));
}

fn place_objectives(mut commands: Commands, play: Res<Play>, mut workshop: Workshop) {
    let stage = &play.shown.table().stage;
    let gold = Paint::of(GOLD);
    for objective in stage.objectives.iter().filter(|objective| matches!(objective.scope, Scope::Within(_))) {
        let place = Transform::from_translation(on_ground(objective.at, &stage.board));
        let pad = Kit::build(|kit| {
            kit.rod(Vec3::ZERO, Vec3::Y * 0.07, [0.75, 0.66], 6, Paint::of([48, 52, 62]));
            kit.band(&ring(0.54, 0.08, 6), &ring(0.42, 0.08, 6), [gold.glowing(); 2]);
            kit.face(&ring(0.2, 0.08, 6), gold.glowing());
        });
        let beacon = Kit::build(|kit| {
            kit.band(&ring(0.42, 0.08, 6), &ring(0.3, 1.9, 6), [gold.alpha(0.4), gold.alpha(0.0)]);
            kit.band(&ring(0.0, 0.85, 4), &ring(0.32, 1.3, 4), [gold.times(0.55).alpha(0.95), gold.alpha(0.95)]);
            kit.band(&ring(0.32, 1.3, 4), &ring(0.0, 1.75, 4), [gold.alpha(0.95), Paint::of([255, 250, 225])]);
        });
        commands.spawn((OfStage, place, workshop.part(pad, |coats| &coats.solid)));
        commands.spawn((OfStage, place, workshop.part(beacon, |coats| &coats.glow)));
    }
}
