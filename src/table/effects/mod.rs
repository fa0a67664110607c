//! Shots, sparks, smoke and scorch marks. None of them holds up the game.

mod havoc;
mod motes;
mod outbursts;
mod shots;
pub mod sites;

use super::camera::Rig;
use super::kit::{Kit, Paint};
use super::lighting::coats::Workshop;
use super::motion::units::Unit;
use super::motion::walks::SKIDDING_SPEED;
use super::playback::timing::Volley;
use super::playback::{Cue, Cut};
use super::space::{hash, on_ground};
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::board::{Ground, Obstacle};
use farside_engine::environment::HazardLook;
use farside_engine::game::{Berth, Chassis, Event, Family, Fate, Gait, Status, Table, UnitId};
use farside_engine::geometry::Point;
use sites::{bullseye, heart, hearts, lines_of_fire, nearest, wrecks};

/// However many tiles change at once.
const MOST_UPHEAVALS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (clear_effects, cue_effects).chain().in_set(Frame::Cue))
        .add_systems(Update, motes::move_motes.in_set(Frame::Animate));
}

#[derive(Component)]
struct Effect;

struct Stagehand<'a, 'w, 's, 'v> {
    commands: Commands<'w, 's>,
    workshop: Workshop<'v>,
    table: &'a Table,
    /// Seconds until what is launched appears.
    delay: f32,
}

impl Stagehand<'_, '_, '_, '_> {
    fn just_above(&self, at: Point) -> Vec3 {
        on_ground(at, self.table.board()) + Vec3::Y * 0.25
    }

    fn fire(&mut self, unit: UnitId, family: Family, targets: &[Vec3]) {
        for (from, to) in lines_of_fire(self.table, unit, family, targets) {
            self.shoot(from, to, family);
        }
    }

    fn attack(&mut self, attacker: Option<UnitId>, from: Option<Point>, target: UnitId, family: Family) {
        let (targets, from) = (hearts(self.table, target), from.map(|from| self.just_above(from)));
        let Some(to) = from.map_or(targets.first().copied(), |from| nearest(&targets, from)) else { return };
        match attacker {
            Some(unit) if self.table.piece(unit).berth == Berth::OffTable => {
                self.strike(from.map(|edge| edge.with_y(edge.y.max(to.y))), to, family)
            }
            Some(unit) => self.fire(unit, family, &targets),
            None => from.into_iter().for_each(|from| self.shoot(from, to, family)),
        }
    }

    fn destroy(&mut self, unit: Unit) {
        let miniature = self.table.miniature(unit.id);
        let (Some(heart), size) = (heart(self.table, unit.id, unit.model), miniature.radius.0 as f32) else { return };
        match miniature.figurines[unit.model].chassis {
            Chassis::Infantry | Chassis::Riflemen | Chassis::Grenadiers | Chassis::Acolytes | Chassis::Wardens => {
                self.billow(heart, size, Paint::of([120, 112, 104]).alpha(0.8), 1.2)
            }
            Chassis::Beast | Chassis::Pack | Chassis::Swarm => {
                self.billow(heart, size, Paint::of([150, 210, 70]).alpha(0.8), 1.0)
            }
            _ => self.explosion(heart, size),
        }
        if wrecks(self.table).any(|wreck| wreck == unit) {
            self.scorch(unit);
        } else if self.table.flies(unit.id) {
            self.smoke_trail(heart, size);
        }
    }

    /// Flat, because a wreck is no obstacle.
    fn scorch(&mut self, Unit { id, model }: Unit) {
        let (base, soot) = (self.table.base(id, model), Paint::of([14, 12, 12]));
        let (radius, livery) = (base.radius as f32, Paint::of(crate::palette::livery(self.table.side(id))));
        let place = Transform::from_translation(on_ground(base.centre, self.table.board()) + Vec3::Y * 0.03)
            .with_rotation(Quat::from_rotation_y((id.0 * 3 + model) as f32));
        let mesh = Kit::build(|kit| {
            kit.disc(Vec3::ZERO, radius * 1.5, 14, [soot.alpha(1.0), soot.alpha(0.0)]);
            for piece in 0..9 {
                let at = Vec3::new(hash(piece, 12) - 0.5, 0.03, hash(piece, 13) - 0.5) * radius * 1.5;
                let along = Quat::from_rotation_y(piece as f32 * 2.0) * Vec3::X * 0.4 * radius;
                kit.stripe(at, at + along, 0.22 * radius, livery.times(0.15 + 0.35 * hash(piece, 14)));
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
    let mut hand = Stagehand { commands, workshop, table, delay: 0.0 };
    old.iter().for_each(|entity| hand.commands.entity(entity).despawn());
    wrecks(table).for_each(|wreck| hand.scorch(wreck));
}

fn cue_effects(
    commands: Commands,
    mut cues: MessageReader<Cue>,
    (play, volley): (Res<Play>, Res<Volley>),
    workshop: Workshop,
    mut rig: ResMut<Rig>,
) {
    let table = play.shown.table();
    let mut hand = Stagehand { commands, workshop, table, delay: 0.0 };
    for Cue(record) in cues.read() {
        // What a shot does is seen when it lands.
        hand.delay = if matches!(record.event, Event::Fired { .. }) { 0.0 } else { volley.in_flight() };
        match record.event {
            Event::Fired { by, at, family, .. } => {
                let gun = by.and_then(|(unit, model)| heart(table, unit, model));
                if let Some(to) = bullseye(table, at, gun) {
                    hand.hit(gun.zip(family), to, at);
                }
            }
            Event::Burst { at, radius } => hand.burst_at(at, radius.0 as f32),
            Event::SceneryWorn { piece, lost: 1.., .. } => hand.chip_away(piece),
            Event::ZoneDamaged { unit, zone, .. } => hand.wound(unit, zone),
            Event::Collapsed { piece, ref ruin } => {
                hand.dust_cloud(ruin);
                if table.first_stage().board.scenery().get(piece).is_some_and(|first| first.kind == Obstacle::Blocking)
                {
                    rig.shake();
                }
            }
            Event::SceneryAdded { ref scenery } => {
                hand.dust_cloud(scenery);
                rig.shake();
            }
            Event::Moved { unit, gait: Gait::Jump, ref tracks, .. } => {
                tracks.iter().for_each(|track| hand.kick_up_dust(track, table.miniature(unit).radius.0 as f32))
            }
            Event::Moved { unit, gait: Gait::Dropped, .. } => hand.planetfall(unit),
            Event::Marked { unit, status: Status::Landed } | Event::Unmarked { unit, status: Status::Landed } => {
                hand.downwash(unit)
            }
            Event::Objective { objective, .. } => {
                hand.ripple(hand.just_above(table.place_of(objective)), 2.5, Paint::of(crate::palette::GOLD))
            }
            Event::Attacked { attacker, from, target, family: Some(family), .. } => {
                hand.attack(attacker, from, target, family)
            }
            Event::MineAttacked { unit, mine, family, .. } => hand.fire(unit, family, &[hand.just_above(mine.at)]),
            Event::TokenRemoved { token } => {
                hand.billow(hand.just_above(token.at), 0.45, Paint::of([150, 146, 142]).alpha(0.7), 0.8)
            }
            Event::Moved { unit, gait: Gait::Shoved | Gait::Dragged | Gait::Thrown, ref tracks, .. } => {
                for track in tracks {
                    let (from, to) = (hand.just_above(track.start()), hand.just_above(track.end()));
                    hand.dust(
                        from,
                        to,
                        table.miniature(unit).radius.0 as f32 * 0.7,
                        from.distance(to) / SKIDDING_SPEED,
                    );
                }
            }
            Event::Damaged { unit, model, lost, .. } => {
                let count = 6 + 3 * lost.total().min(6) as i32;
                heart(table, unit, model).into_iter().for_each(|heart| hand.sparks(heart, count, 5.0));
            }
            Event::HazardFired { ref markers } => {
                for marker in table.markers.iter().filter(|marker| markers.contains(&marker.id)) {
                    hand.set_off(marker);
                    if table
                        .stage
                        .hazard(&marker.rule)
                        .is_some_and(|hazard| matches!(hazard.look, HazardLook::Tremor(_) | HazardLook::Chasm(_)))
                    {
                        rig.shake();
                    }
                }
            }
            Event::FlightTested { unit, model, passed, .. } => {
                let look = record.rule.as_ref().and_then(|rule| table.stage.hazard(rule)).map(|hazard| hazard.look);
                heart(table, unit, model).into_iter().for_each(|craft| hand.buffet(craft, look, passed));
            }
            Event::GroundChanged { ref tiles, .. } => {
                for tile in tiles.iter().step_by(tiles.len().div_ceil(MOST_UPHEAVALS).max(1)) {
                    hand.upheaval(hand.just_above(*tile), table.board().tile_size() as f32 / 2.0);
                }
            }
            Event::GroundMet { unit, ground: Ground::Lava, .. } => {
                hearts(table, unit)
                    .into_iter()
                    .for_each(|heart| hand.billow(heart, 0.9, Paint::of([255, 130, 30]), 0.9));
            }
            Event::HazardStruck { unit } => {
                let look =
                    record.rule.as_ref().and_then(|rule| table.stage.hazard(rule)).map(|hazard| hazard.look.color());
                for (heart, color) in hearts(table, unit).into_iter().zip(look.into_iter().cycle()) {
                    hand.billow(heart, 0.9, Paint::of(color.0).alpha(0.8), 1.0);
                }
            }
            Event::Destroyed { unit, fate: Fate::Trapped, .. } if !table.piece(unit).deployed => {}
            Event::Destroyed { unit, model, fate: Fate::Wrecked | Fate::Trapped } => {
                hand.destroy(Unit { id: unit, model })
            }
            _ => {}
        }
    }
}
