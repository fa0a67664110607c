//! Takes the engine's events from the queue, each once the last has been seen.

pub mod timing;

use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use crate::settings::Tempo;
use bevy::prelude::*;
use farside_engine::game::{Record, Stage};
use std::sync::Arc;
use timing::Volley;

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_message::<Cut>()
        .add_message::<NewStage>()
        .add_message::<Restage>()
        .init_resource::<Pace>()
        .init_resource::<Volley>()
        .add_systems(Update, notice_new_stage.after(Frame::Decide).before(Frame::Stage))
        .add_systems(Update, play_events.in_set(Frame::Advance));
}

/// An event that has just been applied to the shown game.
#[derive(Message, Clone)]
pub struct Cue(pub Record);

/// The shown game has leapt. Whatever stands for its state is to be laid out afresh.
#[derive(Message)]
pub struct Cut;

/// Another table altogether. Everything with [`OfStage`] has just been despawned.
#[derive(Message)]
pub struct NewStage;

/// Asks for the same table to be built again.
#[derive(Message)]
pub struct Restage;

#[derive(Component, Default)]
pub struct OfStage;

/// The next event waits until nothing has this.
#[derive(Component, Default)]
pub struct Busy;

#[derive(Resource, Default)]
pub struct Pace(pub Tempo);

fn notice_new_stage(
    mut commands: Commands,
    play: Res<Play>,
    old: Query<Entity, With<OfStage>>,
    mut staged: Local<Option<Arc<Stage>>>,
    (mut restage, mut new_stage): (MessageReader<Restage>, MessageWriter<NewStage>),
) {
    let stage = play.shown.table().first_stage();
    if restage.read().count() > 0 || !staged.as_ref().is_some_and(|staged| Arc::ptr_eq(staged, stage)) {
        *staged = Some(stage.clone());
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        new_stage.write(NewStage);
    }
}

fn play_events(
    mut play: ResMut<Play>,
    (mut time, pace): (ResMut<Time<Virtual>>, Res<Pace>),
    busy: Query<(), With<Busy>>,
    (mut wait, mut volley): (Local<f32>, ResMut<Volley>),
    (mut cues, mut cuts): (MessageWriter<Cue>, MessageWriter<Cut>),
    mut pacing: ResMut<Pacing>,
) {
    time.set_relative_speed(pace.0.speed());
    *wait -= time.delta_secs();
    volley.tick(time.delta_secs());
    if pace.0 == Tempo::Instant && !play.caught_up() {
        play.skip();
    }
    if play.take_cut() {
        cuts.write(Cut);
        (*wait, *volley, play.animating) = (0.0, default(), false);
        return pacing.keep_drawing();
    }
    let was_animating = play.animating;
    while *wait <= 0.0
        && busy.is_empty()
        && let Some(record) = play.advance()
    {
        *wait = volley.dwell(&record.event, play.upcoming());
        cues.write(Cue(record));
        pacing.keep_drawing();
    }
    play.animating = *wait > 0.0 || !busy.is_empty();
    if play.animating || was_animating {
        pacing.keep_drawing();
    }
}
