//! Motion along the ground: a walk, a skid after a shove or on a line, a dash from a carrier, or a drop from orbit.

use super::units::Unit;
use crate::app::Frame;
use crate::play::Play;
use crate::table::playback::Busy;
use crate::table::space::{turned, world};
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::{Gait, Track};
use farside_engine::geometry::Bearing;

const WALKING_SPEED: f32 = 7.0;
pub const SKIDDING_SPEED: f32 = 9.0;
const MUSTER_SECONDS: f32 = 0.8;
pub const DROP_SECONDS: f32 = 1.3;
/// Up or down the wall of a building.
const CLIMBING_SPEED: f32 = 16.0;
/// Whatever stands higher than this in the middle of a walk is waded through, and not ridden over.
const HIGHEST_HURDLE: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, walk.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Busy)]
pub struct Walk {
    track: Track,
    pub gait: Gait,
    /// Inches so far.
    pub covered: f32,
    /// How far above the ground it starts.
    drop: f32,
    /// The height of its feet, but for that. None until it sets off.
    level: Option<f64>,
}

impl Walk {
    pub fn new(track: Track, gait: Gait) -> Self {
        Self { track, gait, covered: 0.0, drop: 0.0, level: None }
    }

    pub fn descending(self, drop: f32) -> Self {
        Self { drop, ..self }
    }

    /// It goes under its own power.
    pub fn is_willing(&self) -> bool {
        matches!(self.gait, Gait::Walk | Gait::Muster | Gait::Yield | Gait::Fled)
    }

    fn length(&self) -> f32 {
        (self.track.length() as f32).hypot(self.drop).max(1e-6)
    }

    fn speed(&self) -> f32 {
        match self.gait {
            Gait::Muster => (self.length() / MUSTER_SECONDS).min(SKIDDING_SPEED),
            Gait::Dropped => self.length() / DROP_SECONDS,
            Gait::Walk | Gait::Yield => WALKING_SPEED,
            _ => SKIDDING_SPEED,
        }
    }

    fn share(&self) -> f64 {
        f64::from(self.covered / self.length())
    }

    /// The height that the feet of a model so tall should be at. It steps over what it does not end on.
    fn footing(&self, board: &Board, tall: f64) -> f64 {
        let ground = board.level(self.track.at(self.share()));
        let Some(level) = self.level.filter(|level| !board.is_step(*level, ground)) else { return ground };
        let hurdle = ground - board.level(self.track.start()).max(board.level(self.track.end()));
        if hurdle > HIGHEST_HURDLE || (hurdle > 0.0 && hurdle < tall / 2.0) { level } else { ground }
    }

    /// Goes on for so many seconds. At a wall it climbs first. Says whether it has arrived.
    fn advance(&mut self, seconds: f32, board: &Board, tall: f64) -> bool {
        if *self.level.get_or_insert(board.level(self.track.start())) == self.footing(board, tall) {
            self.covered += self.speed() * seconds;
        }
        let (goal, reach) = (self.footing(board, tall), f64::from(CLIMBING_SPEED * seconds));
        let climber = self.level.filter(|level| self.is_willing() && !board.is_step(*level, goal));
        self.level = Some(climber.map_or(goal, |level| goal.clamp(level - reach, level + reach)));
        self.share() >= 1.0 && self.level == Some(goal)
    }
}

/// The way that a model was last going, for a fall to carry on with.
#[derive(Component, Clone, Copy)]
pub struct Momentum(pub Vec3);

fn walk(
    mut commands: Commands,
    mut walkers: Query<(Entity, &Unit, &mut Walk, &mut Transform)>,
    play: Res<Play>,
    time: Res<Time>,
) {
    let table = play.shown.table();
    for (entity, unit, mut walk, mut transform) in &mut walkers {
        let arrived = walk.advance(time.delta_secs(), table.board(), table.miniature(unit.id).height.0);
        let (here, ahead) = (walk.track.at(walk.share()), walk.track.at(walk.share() + 0.02));
        let aloft = walk.drop * (1.0 - walk.share() as f32).max(0.0).powi(2);
        transform.translation = world(here, walk.level.unwrap_or_default()) + Vec3::Y * aloft;
        match walk.gait {
            _ if walk.is_willing() && here != ahead => {
                let heading = turned(Bearing::between(here, ahead));
                transform.rotation = transform.rotation.rotate_towards(heading, 10.0 * time.delta_secs());
            }
            Gait::Thrown => transform.rotate_y(14.0 * time.delta_secs()),
            _ => {}
        }
        if arrived {
            let heading = world((walk.track.end() - walk.track.start()).unit(), 0.0);
            commands.entity(entity).remove::<(Walk, Busy)>().insert(Momentum(heading * walk.speed() * 0.35));
        }
    }
}
