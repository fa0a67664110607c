//! One table of the gallery: the game's own scene, in an app of its own, with a clock that is stepped by hand.

use crate::graphics::Graphics;
use crate::hud::callouts::{self, Callouts};
use crate::offscreen::Offscreen;
use crate::pacing::Pacing;
use crate::play::{Intent, Play};
use crate::table::{self, Lens, Rig, Unit, Vantage};
use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::time::{TimeUpdateStrategy, time_system};
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureOptions};
use farside_engine::game::{Record, Session, Table};
use std::time::Duration;

pub const TICKS_A_SECOND: u32 = 60;

/// Left to itself, bevy_egui sends a new texture to the renderer a frame late, and these last only a frame.
pub fn hurry_textures(app: &mut App) {
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

pub struct Viewer {
    scene: Offscreen,
    records: Vec<Record>,
    /// How many of them the table has been given.
    given: usize,
    /// What the texture shows. None once the scene has moved on.
    taken: Option<Shot>,
    texture: Option<TextureHandle>,
}

#[derive(Clone, PartialEq)]
pub struct Shot {
    pub vantage: Vantage,
    /// In points.
    pub size: egui::Vec2,
    pub smooth: bool,
}

impl Viewer {
    pub fn new(session: &Session, graphics: Graphics) -> Self {
        let scene = Offscreen::new(|app| {
            app.insert_resource(graphics)
                .insert_resource(Play::still(session.game().restarted()))
                .init_resource::<Pacing>()
                .init_resource::<Intent>()
                .add_plugins((crate::app::order_frame, table::plugin, callouts::plugin, crate::app::run_on_one_thread));
        });
        Self { scene, records: Vec::new(), given: 0, taken: None, texture: None }
    }

    fn world(&self) -> &World {
        self.scene.app.world()
    }

    fn play(&mut self) -> Mut<'_, Play> {
        self.scene.app.world_mut().resource_mut()
    }

    /// Lays the table as it stands after the first `count` records.
    pub fn lay(&mut self, session: &Session, count: usize) {
        (self.records, self.given) = (session.records().cloned().collect(), 0);
        *self.play() = Play::still(session.game().restarted());
        self.play().forecast_shown = false;
        self.give(count);
        self.play().skip();
        // The scene takes two frames to follow a leap of the game.
        (0..2).for_each(|_| self.run(Duration::ZERO));
    }

    /// Lets the table play on as far as the record with this count.
    pub fn give(&mut self, count: usize) {
        let more = self.records.get(self.given..count.min(self.records.len())).unwrap_or_default().to_vec();
        self.given += more.len();
        self.play().queue_up(more);
    }

    pub fn tick(&mut self) {
        self.run(Duration::from_secs(1) / TICKS_A_SECOND);
    }

    /// Only the scene's own systems. Bevy's messages keep until the next whole frame, so the renderer misses nothing.
    fn run(&mut self, lapse: Duration) {
        let world = self.scene.app.world_mut();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(lapse));
        world.run_system_cached(time_system).expect("every app has a clock");
        world.run_schedule(RunFixedMainLoop);
        world.run_schedule(Update);
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.taken = None;
    }

    pub fn caught_up(&self) -> bool {
        self.world().resource::<Play>().caught_up()
    }

    /// How many records have been shown.
    pub fn played(&self) -> usize {
        self.given - self.world().resource::<Play>().queued()
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn table(&self) -> &Table {
        self.world().resource::<Play>().shown.table()
    }

    pub fn callouts(&self) -> &Callouts {
        self.world().resource()
    }

    /// Where each model is at this moment.
    pub fn models(&self) -> Vec<(Unit, Vec3)> {
        let Some(mut models) = self.world().try_query::<(&Unit, &Transform)>() else { return Vec::new() };
        let mut models: Vec<_> = models.iter(self.world()).map(|(unit, place)| (*unit, place.translation)).collect();
        models.sort_by_key(|(unit, _)| (unit.id, unit.model));
        models
    }

    /// It is drawn only if something has changed. There is no texture if the graphics driver has failed.
    pub fn shoot(&mut self, ctx: &egui::Context, shot: Shot) -> (Option<TextureHandle>, Lens) {
        let screen = Vec2::new(shot.size.x, shot.size.y).max(Vec2::ONE);
        let new_film = self.scene.load_film((screen * ctx.pixels_per_point()).round().as_uvec2().max(UVec2::ONE), 1.0);
        if new_film || self.taken.as_ref() != Some(&shot) {
            let world = self.scene.app.world_mut();
            world.resource_mut::<Rig>().hold(&shot.vantage, screen.x / screen.y);
            for mut edges in world.query::<&mut Msaa>().iter_mut(world) {
                edges.set_if_neq(if shot.smooth { Msaa::Sample4 } else { Msaa::Off });
            }
            (0..if new_film { 3 } else { 1 }).for_each(|_| self.scene.app.update());
            self.texture = self.scene.develop().map(|picture| {
                let image = ColorImage::from_rgba_premultiplied(picture.size.as_usizevec2().into(), &picture.rgba);
                ctx.load_texture("table", image, TextureOptions::LINEAR)
            });
            self.taken = Some(shot);
        }
        (self.texture.clone(), self.world().resource::<Rig>().lens(screen))
    }
}
